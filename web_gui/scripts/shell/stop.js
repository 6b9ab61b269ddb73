import { find, setData, setHidden, setText } from "../dom.js";
import { CANCEL, EMERGENCY_STOP } from "../link/topics.js";
import { tabShelf } from "../storage.js";
import { identity } from "./identity.js";

const CONFIRM_MS = 1500;
// Release ignores presses for this long, so a flurry of taps aimed at Stop cannot hit it.
const RELEASE_GUARD_MS = 1000;

const WORDING = {
  unsent: (name) => [
    "Stop was not sent.",
    `There is no connection, so ${name} may still be moving. Stop her by hand. The stop is sent as soon as the connection is back.`,
  ],
  sending: () => ["Stopping…", "Waiting for her body to confirm."],
  unconfirmed: (name) => [
    "Stop is not confirmed.",
    `Her body is not answering, so ${name} may still be moving. Stop her by hand. This page keeps trying.`,
  ],
  bodiless: () => ["No body answered the stop.", "If one connects, this page will stop it."],
  engaged: (name) => ["Emergency stop is on.", `${name} will not move until you release it.`],
};

/** A stop counts only once the body reports it. Until then it is sent again and again. */
export class EmergencyStop {
  #link;
  #body;
  #wanted = tabShelf.get("stop") === true;
  #pressedAt = -Infinity;
  #sentAt = -Infinity;
  #phaseBeganAt = -Infinity;
  #banner = find("#stop-banner");

  constructor(link, body) {
    this.#link = link;
    this.#body = body;
    find("#stop").addEventListener("click", () => this.#engage());
    find("#release").addEventListener("click", () => this.#release());
    find("#stop-dismiss").addEventListener("click", () => this.#want(false));
    link.on("open", () => this.#wanted && this.#send());
    link.on("state", () => this.#render());
    body.on("latch", (engaged) => {
      if (engaged && this.#wanted) this.#want(false);
      else this.#render();
    });
    setInterval(() => {
      if (this.#wanted && performance.now() - this.#sentAt > 1000) this.#send();
      this.#render();
    }, 250);
    this.#render();
  }

  #engage() {
    this.#send();
    this.#link.publish(CANCEL, {});
    this.#pressedAt = performance.now();
    this.#want(true);
  }

  #release() {
    this.#link.publish(EMERGENCY_STOP, { engaged: false });
  }

  #send() {
    this.#link.publish(EMERGENCY_STOP, { engaged: true });
    this.#sentAt = performance.now();
  }

  #want(wanted) {
    this.#wanted = wanted;
    tabShelf.set("stop", wanted);
    this.#render();
  }

  get #phase() {
    if (!this.#wanted) return this.#body.emergencyStop ? "engaged" : "off";
    if (!this.#link.open) return "unsent";
    const since = Math.max(this.#pressedAt, this.#link.changedAt);
    if (performance.now() - since < CONFIRM_MS) return "sending";
    return this.#body.everHeard ? "unconfirmed" : "bodiless";
  }

  #render() {
    const phase = this.#phase;
    const banner = this.#banner;
    if (phase !== banner.dataset.phase) this.#phaseBeganAt = performance.now();
    if (phase === "off" && banner.contains(document.activeElement)) find("#stop").focus();
    setData(banner, { phase });
    setHidden(banner, phase === "off");
    const [headline, advice] = WORDING[phase]?.(identity.name) ?? ["", ""];
    setText(find("strong", banner), headline);
    setText(find("span", banner), advice);
    setHidden(find("#stop-dismiss"), phase !== "bodiless");
    setHidden(find("#release"), phase !== "engaged");
    find("#release").disabled =
      !this.#link.open || performance.now() - this.#phaseBeganAt < RELEASE_GUARD_MS;
  }
}
