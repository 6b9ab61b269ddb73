import { find, setData, setText } from "../dom.js";
import { identity, sessionIsValid } from "../shell/identity.js";

const NOTE_MS = 12_000;

/** A click on the map is an ordinary order. On a phone the chat is hidden, so her word shows here. */
export function sendOnClick(mapView, body, conversation) {
  const note = find("#map-note span");
  let order = null;
  let said = "";
  let saidAt = -Infinity;

  function render() {
    const recent = performance.now() - saidAt < NOTE_MS;
    setData(note, { speaker: recent ? identity.name : "" });
    setText(note, recent ? said : hint(body));
  }

  find("#map").addEventListener("click", (event) => {
    const place = mapView.placeAt(event);
    // An order that waited in the outbox would move her when nobody expects it.
    if (!place || !body.live || !sessionIsValid) return;
    const [x, y] = [place.x, place.y].map((metres) => Math.round(10 * metres) / 10);
    order = conversation.send(`Go to (${x.toFixed(1)}, ${y.toFixed(1)})`);
  });
  conversation.on("ended", (turn) => {
    if (turn !== order && !turn.unasked) return;
    said = turn.error || turn.reply;
    saidAt = performance.now();
    render();
  });
  for (const event of ["tick", "latch"]) body.on(event, render);
  render();
}

function hint({ live, emergencyStop }) {
  if (!live) return "She cannot be sent or driven while she is out of touch.";
  if (emergencyStop) return "Release the emergency stop to send or drive her.";
  return "Pick a spot on the map to send her there, or hold an arrow to drive.";
}
