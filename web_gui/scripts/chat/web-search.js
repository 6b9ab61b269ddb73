import { find, onEscape } from "../dom.js";

/** "Search the web". It holds for one message, so that no later one leaves the house unasked. */
export class WebSearch {
  #button = find("#web-search");
  #offered = true;
  /** Where it is not offered, a press shows how to turn it on. */
  #pressed = false;

  constructor(nodes, attachment) {
    this.#button.addEventListener("click", () => this.set(!this.#pressed));
    onEscape(find("#composer"), (event) => {
      if (!this.#pressed) return;
      event.preventDefault();
      this.set(false);
    });
    nodes.on("beat", ({ node, details }) => {
      const offered = details.web !== "off";
      if (node !== "cnc" || offered === this.#offered) return;
      this.#offered = offered;
      this.set(this.#pressed && !offered);
    });
    // A message with a picture is about the picture.
    attachment.on("change", () => {
      this.#button.hidden = Boolean(attachment.image);
      if (attachment.image) this.set(false);
    });
  }

  set(pressed) {
    const label = this.#offered ? "Search the web" : "Web search is off: how to turn it on";
    this.#pressed = pressed;
    this.#button.dataset.offered = this.#offered;
    this.#button.title = label;
    this.#button.setAttribute("aria-label", label);
    this.#button.setAttribute("aria-pressed", pressed && this.#offered);
    find("#web-note .armed").hidden = !(pressed && this.#offered);
    find("#web-note .off").hidden = !(pressed && !this.#offered);
  }

  /** Whether the message that is being sent is to search. */
  take() {
    const wanted = this.#pressed && this.#offered;
    if (this.#pressed) this.set(false);
    return wanted;
  }
}
