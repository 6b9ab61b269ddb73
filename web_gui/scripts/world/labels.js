import { shape } from "../dom.js";
import { withAge } from "./remembered.js";

const LINE_PX = 13;
const DOT_PX = 3.5;
const GAP_PX = 3;
const ROBOT_PX = 16;
// Kept free on both sides of a name, or two in a row would read as one.
const MARGIN_PX = 6;
const ROOM_STEPS = [0, -1, 1, -2, 2, -3, 3];

/** Draws things and room names into `layer`. A label that fits nowhere is left out. */
export function drawLabels(layer, { things, rooms }, projection) {
  const spots = things.map((thing) => ({ ...thing, ...projection.toPixels(thing) }));
  const taken = spots.map(({ x, y }) => ({ x, y, width: 2 * DOT_PX, height: 2 * DOT_PX }));
  const labels = [
    ...rooms.map((room) => ({
      text: shape("text", { class: "room" }, room.name),
      boxes: aboveSpot(projection.toPixels(room), projection),
    })),
    ...spots.map((spot) => ({
      text: shape("text", {}, spot.name),
      boxes: besideDot(spot, spots),
    })),
  ];
  layer.replaceChildren(
    ...spots.map((spot) =>
      shape("circle", { cx: spot.x, cy: spot.y, r: DOT_PX }, shape("title", {}, withAge(spot))),
    ),
    ...labels.map(({ text }) => text),
  );

  // All measured before any is moved, which costs one layout and not one each.
  const widths = labels.map(({ text }) => text.getComputedTextLength());
  labels.forEach(({ text, boxes }, index) => {
    const free = boxes(widths[index]).filter(
      (box) => inFrame(box, projection) && !taken.some((other) => overlap(box, other)),
    );
    const box = free.find((candidate) => offWalls(candidate, projection)) ?? free[0];
    if (!box) return text.remove();
    taken.push({ ...box, width: box.width + 2 * MARGIN_PX });
    text.setAttribute("x", box.x);
    text.setAttribute("y", box.y);
  });
}

function besideDot({ x, y }, spots) {
  // A label nearer to another dot would be read as that dot's name.
  const unambiguous = (box) => {
    const own = Math.hypot(box.x - x, box.y - y);
    return spots.every((spot) => Math.hypot(box.x - spot.x, box.y - spot.y) >= own);
  };
  return (width) => {
    const across = DOT_PX + GAP_PX + width / 2;
    const down = DOT_PX + GAP_PX + LINE_PX / 2;
    const slant = width / 2 - DOT_PX;
    return [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
      [slant, down],
      [-slant, down],
      [slant, -down],
      [-slant, -down],
    ]
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy, width, height: LINE_PX }))
      .filter(unambiguous);
  };
}

/** Not on it, where she stands when she is sent there. */
function aboveSpot({ x, y }, projection) {
  // On a small map, more would lift the name into the next room.
  const lift = Math.min(ROBOT_PX, projection.metrePx / 2);
  return (width) =>
    ROOM_STEPS.flatMap((down) => ROOM_STEPS.map((across) => [8 * across, 8 * down]))
      .sort((one, other) => Math.hypot(...one) - Math.hypot(...other))
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy - lift, width, height: LINE_PX }))
      .filter((box) => offWalls(box, projection));
}

function overlap(one, other) {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 + 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2 + 1
  );
}

function inFrame({ x, y, width, height }, frame) {
  return (
    x > width / 2 && x < frame.width - width / 2 && y > height / 2 && y < frame.height - height / 2
  );
}

function offWalls({ x, y, width, height }, projection) {
  for (let dx = -width / 2; dx <= width / 2; dx += 2) {
    for (const dy of [-height / 3, 0, height / 3]) {
      if (projection.cellAt({ x: x + dx, y: y + dy }) === "#") return false;
    }
  }
  return true;
}
