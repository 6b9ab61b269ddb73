import { capitalised, element, find, setData, setHidden, setText } from "../dom.js";
import { activity } from "./activity.js";
import { MapView } from "./map-view.js";
import { sendOnClick } from "./sending.js";

const LOW_ENERGY = 0.2;

export function showWorld({ link, nodes, body, conversation }) {
  const panel = find("#world");
  const mapView = new MapView(find("#map"));

  function renderStatus() {
    const lastSeen = body.state?.room ? ` · last in the ${body.state.room}` : "";
    const outOfTouch = body.state ? `Out of touch${lastSeen}` : "";
    setData(panel, { body: body.live ? "live" : body.state ? "stale" : "absent" });
    panel.toggleAttribute("data-mapped", body.map !== null);
    setText(find("#activity"), body.live ? activity(body.state) : outOfTouch);
    setText(find("#no-body p"), whyNoMap(link, nodes, body));
  }

  body.on("tick", renderStatus);
  body.on("state", (state) => {
    const { x, y } = state.pose;
    setData(panel, { x, y, status: state.emergency_stop ? "stopped" : state.status });
    panel.toggleAttribute("data-recorded", state.world.startsWith("bag:"));
    setText(find("#world-name"), state.world);
    setHidden(find("#world-name"), false);
    showEnergy(state);
    mapView.showState(state);
    renderStatus();
  });
  body.on("map", (map) => {
    renderStatus();
    panel.toggleAttribute("data-sighted", map.things.length > 0);
    showSightings(map.things);
    mapView.showMap(map);
  });
  body.on("remembered", (remembered) => mapView.showRemembered(remembered));
  sendOnClick(mapView, body, conversation);
  renderStatus();
}

function whyNoMap(link, nodes, body) {
  if (!link.open) return "The map appears once she is connected.";
  const { level, details } = nodes.report("body");
  if (body.live || details.world) return "Waiting for the map…";
  if (level === "unknown") return "Looking for her body…";
  return "No body is connected. She can still talk and remember.";
}

function showEnergy({ energy, range_m: range }) {
  const percent = `${Math.round(100 * energy)}%`;
  setData(find("#energy"), { level: energy < LOW_ENERGY ? "error" : "ok" });
  find("#energy .battery span").style.width = percent;
  setText(find("#energy .text"), percent);
  setText(find("#energy .range"), range === undefined ? "" : `Range ${Math.floor(range)} m`);
}

/** The map in words: for screen readers, and for labels that found no room on it. */
function showSightings(things) {
  const rooms = new Map();
  for (const { name, room } of things) rooms.set(room, [...(rooms.get(room) ?? []), name]);
  find("#sightings").replaceChildren(
    ...Array.from(rooms, ([room, names]) =>
      element(
        "div",
        "",
        element("dt", "", capitalised(room ?? (rooms.size > 1 ? "elsewhere" : "seen"))),
        element("dd", "", names.join(", ")),
      ),
    ),
  );
}
