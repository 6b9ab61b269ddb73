import { find, setHidden, setText } from "../dom.js";

const WRONG_MS = 120_000;

/** With no network, the only true clock around may be that of this device. */
export function offerClock(nodes, requests) {
  const offer = find("#clock");
  let failure = "";

  nodes.on("beat", ({ node, details }) => {
    if (node !== "mcc") return;
    const hers = Date.parse(details.clock);
    setHidden(offer, !(Math.abs(hers - Date.now()) > WRONG_MS));
    if (offer.hidden) return;
    const shown = new Date(hers).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    setText(find("p", offer), failure || `Her clock says ${shown}.`);
  });
  find("button", offer).addEventListener("click", () => {
    requests.ask("set_clock", { now: new Date().toISOString() }).then(
      () => (failure = ""),
      (error) => (failure = error.message),
    );
  });
}
