import { find } from "../dom.js";
import { newId } from "../link/ids.js";
import { TELEOP } from "../link/topics.js";

const REPEAT_MS = 50;
const SPEED = 0.3;
const REVERSE_SPEED = 0.15;
const TURN = 1;
// By position, so that they lie together on any layout.
const KEYS = {
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "forward",
  KeyS: "back",
  KeyA: "left",
  KeyD: "right",
};

/** She moves while something is held. Whatever could hide its release counts as one. */
export class Driving {
  #link;
  #body;
  #sender = newId();
  /** Each finger or key that is down, and its direction. */
  #held = new Map();
  #timer = null;
  #buttons = [...find("#drive").children];

  constructor(link, body) {
    this.#link = link;
    this.#body = body;
    for (const button of this.#buttons) {
      button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        button.setPointerCapture(event.pointerId);
        this.#press(event.pointerId, button.value);
      });
      // A long touch would open a menu.
      button.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    for (const area of [find("#map-frame"), find("#drive")]) {
      area.addEventListener("keydown", (event) => this.#onKey(event));
      area.addEventListener("focusout", () => this.#release((key) => typeof key === "string"));
    }
    for (const name of ["pointerup", "pointercancel", "lostpointercapture"]) {
      addEventListener(name, ({ pointerId }) => this.#release((key) => key === pointerId));
    }
    addEventListener("keyup", ({ code }) => this.#release((key) => key === code));
    for (const name of ["blur", "pagehide", "hashchange"]) {
      addEventListener(name, () => this.#release());
    }
    document.addEventListener("visibilitychange", () => this.#release());
    for (const event of ["tick", "latch"]) body.on(event, () => this.#check());
    this.#check();
  }

  get #allowed() {
    return this.#body.live && !this.#body.emergencyStop;
  }

  #check() {
    if (!this.#allowed) this.#release();
    // Not `disabled`, which would take the focus away.
    const disabled = String(!this.#allowed);
    for (const button of this.#buttons) {
      if (button.ariaDisabled !== disabled) button.ariaDisabled = disabled;
    }
  }

  #onKey(event) {
    // While Command is down, macOS reports no key's release.
    if (event.metaKey || event.ctrlKey || event.altKey) return this.#release();
    const pushes = event.code === "Space" || event.code === "Enter";
    const direction = pushes ? event.target.value : KEYS[event.code];
    if (!direction) return;
    event.preventDefault();
    // A key that stays down through a lost link must not start her again.
    if (!event.repeat) this.#press(event.code, direction);
  }

  #press(key, direction) {
    if (!this.#allowed) return;
    this.#held.set(key, direction);
    this.#timer ??= setInterval(() => this.#send(), REPEAT_MS);
    this.#send();
  }

  #release(matches = () => true) {
    const keys = [...this.#held.keys()].filter(matches);
    if (!keys.length) return;
    for (const key of keys) this.#held.delete(key);
    if (!this.#held.size) {
      clearInterval(this.#timer);
      this.#timer = null;
    }
    this.#send();
  }

  #send() {
    const held = new Set(this.#held.values());
    for (const button of this.#buttons) button.toggleAttribute("data-held", held.has(button.value));
    const along = held.has("forward") - held.has("back");
    const sent = this.#link.publish(TELEOP, {
      sender: this.#sender,
      stamp: performance.now() / 1000,
      linear: along * (along > 0 ? SPEED : REVERSE_SPEED),
      angular: TURN * (held.has("left") - held.has("right")),
    });
    if (!sent) this.#release();
  }
}
