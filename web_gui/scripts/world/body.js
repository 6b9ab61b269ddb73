import { Emitter } from "../emitter.js";
import { BODY_STATE, KNOWN_MAP, OVERLAY } from "../link/topics.js";

const STALE_MS = 5000;
const NO_OVERLAY = { things: [], places: [], track: [], focus: [] };

/** What the body last reported. Emits "state", "map", "remembered", "latch" and "tick". */
export class Body extends Emitter {
  state = null;
  map = null;
  emergencyStop = false;
  #link;
  #nodes;
  #heardAt = -Infinity;
  #texts = {};
  #sensed = null;
  #overlay = null;

  constructor(link, nodes) {
    super();
    this.#link = link;
    this.#nodes = nodes;
    link.subscribe(BODY_STATE, (state) => {
      if (!state.pose) return;
      this.state = state;
      this.#heardAt = performance.now();
      this.emit("state", state);
      this.#hearLatch(state.emergency_stop);
    });
    link.subscribe(KNOWN_MAP, (map) => {
      if (map.rows?.length) this.#sensed = { things: [], rooms: [], keep_out: [], ...map };
      this.#joinMaps();
    });
    link.subscribe(OVERLAY, (overlay) => {
      this.#overlay = overlay;
      this.#joinMaps();
    });
    // A body with no drivers has no state to publish, but it still has the latch.
    nodes.on("beat", ({ node, details }) => {
      if (node !== "body" || this.live || !details.emergency_stop) return;
      this.#hearLatch(details.emergency_stop === "engaged");
    });
    nodes.on("tick", () => this.emit("tick"));
  }

  get live() {
    return this.#link.open && performance.now() - this.#heardAt < STALE_MS;
  }

  get everHeard() {
    return this.state !== null || this.#nodes.everHeard("body");
  }

  /** What the body senses, with what the brain remembers of the same map. */
  #joinMaps() {
    const sensed = this.#sensed;
    if (!sensed) return;
    const fits = this.#overlay?.map === (sensed.map || sensed.world);
    const { things, places, track, focus } = fits ? this.#overlay : NO_OVERLAY;
    const map = {
      ...sensed,
      things: sensed.things.length ? sensed.things : things,
      rooms: [...places, ...sensed.rooms],
    };
    this.map = map;
    // Apart, since her track grows all the time that she drives, and the map is slow to draw.
    this.#emitIfNew("map", map);
    this.#emitIfNew("remembered", { track, focus });
  }

  /** Both topics are repeated for late joiners. */
  #emitIfNew(event, value) {
    const text = JSON.stringify(value);
    if (text === this.#texts[event]) return;
    this.#texts[event] = text;
    this.emit(event, value);
  }

  #hearLatch(engaged) {
    this.emergencyStop = engaged;
    this.emit("latch", engaged);
  }
}
