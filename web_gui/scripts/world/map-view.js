import { find, shape } from "../dom.js";
import { drawLabels } from "./labels.js";
import { Projection } from "./projection.js";
import { drawRemembered } from "./remembered.js";

const LONGEST_GLIDE_MS = 400;
const SCALE_BARS_M = [0.5, 1, 2, 5, 10, 20, 50, 100];

export class MapView {
  #svg;
  #map = null;
  #remembered = { track: [], focus: [] };
  #state = null;
  #projection = null;
  #stateAt = 0;
  #heading = 0;

  constructor(svg) {
    this.#svg = svg;
    new ResizeObserver(() => this.#drawMap()).observe(svg.parentElement);
  }

  showMap(map) {
    this.#map = { ...map, rows: withoutZones(map) };
    this.#drawMap();
  }

  showRemembered(remembered) {
    this.#remembered = remembered;
    if (this.#projection) drawRemembered(this.#part("remembered"), remembered, this.#projection);
  }

  showState(state) {
    const first = this.#state === null;
    const interval = performance.now() - this.#stateAt;
    const drawn = ({ pose, goal, path }) => JSON.stringify([pose, goal, path]);
    this.#stateAt += interval;
    if (!first && drawn(state) === drawn(this.#state)) return;
    this.#state = state;
    // Turn the short way round, or crossing ±π would spin her on the screen.
    const turn = -state.pose.yaw - this.#heading;
    this.#heading += Math.atan2(Math.sin(turn), Math.cos(turn));
    this.#glide(first ? 0 : Math.min(1.2 * interval, LONGEST_GLIDE_MS));
    this.#drawRobot();
  }

  /** The place under a pointer, in metres, unless that is off the map. */
  placeAt({ clientX, clientY }) {
    const { left, top } = this.#svg.getBoundingClientRect();
    const pixel = { x: clientX - left, y: clientY - top };
    return this.#projection?.cellAt(pixel) ? this.#projection.toMetres(pixel) : null;
  }

  #part(name) {
    return find(`.${name}`, this.#svg);
  }

  #glide(ms) {
    this.#part("robot").style.transitionDuration = `${ms}ms`;
  }

  #drawMap() {
    const { clientWidth: width, clientHeight: height } = this.#svg.parentElement;
    if (!this.#map || width < 60 || height < 60) return;
    const before = this.#projection;
    const projection = (this.#projection = new Projection(this.#map, width, height));
    const { left, top, cellPx } = projection;
    this.#part("cells").setAttribute("transform", `translate(${left} ${top}) scale(${cellPx})`);
    this.#part("floor").setAttribute("d", outline(this.#map.rows, /[.#]+/g));
    this.#part("walls").setAttribute("d", outline(this.#map.rows, /#+/g));
    this.#drawZones(projection);
    this.showRemembered(this.#remembered);
    drawLabels(this.#part("things"), this.#map, projection);
    this.#drawScale(projection);
    if (before?.left !== left || before?.top !== top || before?.cellPx !== cellPx) this.#glide(0);
    this.#drawRobot();
  }

  #drawZones(projection) {
    const zones = this.#map.keep_out.map(({ west, south, east, north }) => {
      const from = projection.toPixels({ x: west, y: north });
      const to = projection.toPixels({ x: east, y: south });
      const d = `M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}z`;
      return shape("path", { d }, shape("title", {}, "Keep-out zone"));
    });
    this.#part("zones").replaceChildren(...zones);
  }

  #drawScale({ metrePx, height }) {
    const metres = SCALE_BARS_M.find((length) => length * metrePx >= 24) ?? SCALE_BARS_M.at(-1);
    this.#part("scale").setAttribute("transform", `translate(14 ${height - 12})`);
    this.#part("scale path").setAttribute("d", `M0-4v4h${metres * metrePx}v-4`);
    this.#part("scale text").setAttribute("x", metres * metrePx + 6);
    this.#part("scale text").textContent = `${metres} m`;
  }

  #drawRobot() {
    if (!this.#state || !this.#projection) return;
    const { pose, goal, path = [] } = this.#state;
    const pixels = (point) => this.#projection.toPixels(point);
    const at = pixels(pose);
    const route = path.length ? [at, ...path.map(pixels)] : [];
    this.#part("robot").style.transform =
      `translate(${at.x}px, ${at.y}px) rotate(${this.#heading}rad)`;
    // Drawn from the goal backwards, so that its dots stand still as she advances.
    const points = route.reverse().map(({ x, y }) => `${x},${y}`);
    this.#part("route").setAttribute("points", points.join(" "));
    this.#part("goal").style.display = goal ? "inline" : "none";
    if (goal) {
      const { x, y } = pixels(goal);
      this.#part("goal").setAttribute("transform", `translate(${x} ${y})`);
    }
  }
}

/** The map has a zone's cells as walls, which they are not. */
function withoutZones({ rows, origin, cell_m: cell, keep_out: zones }) {
  return rows.map((row, index) => {
    const y = origin.y + (rows.length - 1 - index) * cell;
    const crossed = zones.filter(({ south, north }) => y < north && y + cell > south);
    if (!crossed.length) return row;
    return row.replace(/#/g, (wall, column) => {
      const x = origin.x + column * cell;
      return crossed.some(({ west, east }) => x < east && x + cell > west) ? "?" : wall;
    });
  });
}

/** One path for all matching cells, since separate rectangles would show seams. */
function outline(rows, cells) {
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(cells), ({ index, 0: run }) => {
      return `M${index} ${y}h${run.length}v1h${-run.length}z`;
    }),
  );
  return runs.join("");
}
