import { find, onEscape, setText } from "../dom.js";
import { Emitter } from "../emitter.js";
import { identity } from "../shell/identity.js";
import { periodOf } from "../time.js";

/** What a search keeps to. Emits "change" when that changes other than by typing. */
export class Filters extends Emitter {
  #fields = find("#filters");
  #opener = find("#filters-open");
  #document = null;

  constructor() {
    super();
    this.#opener.addEventListener("click", () => this.#toggle(this.#fields.hidden));
    onEscape(find("#memory-search"), (event) => {
      if (this.#fields.hidden || event.target.type === "search") return;
      event.preventDefault();
      this.#toggle(false);
      this.#opener.focus();
    });
    find("#filters-clear").addEventListener("click", () => this.#restart(null));
    find("#scope button").addEventListener("click", () => this.#restart(null));
  }

  /** The arguments that a search gets, as `only`, or else the `problem` with them. */
  read() {
    this.#render();
    try {
      return { only: this.#arguments(), narrowing: this.#count > 0 || this.#document !== null };
    } catch (error) {
      return { problem: error.message };
    }
  }

  keepTo(one) {
    const question = find("#memory-question");
    question.value = "";
    addEventListener("hashchange", () => question.focus(), { once: true });
    location.hash = "#/memory";
    this.#toggle(false);
    this.#restart(one, { focus: false });
  }

  /** For a document that has gone. */
  release(id) {
    if (this.#document?.id === id) this.#restart(null, { focus: false });
  }

  #arguments() {
    const { speaker, place, first, last } = this.#fields.elements;
    const sources = this.#sources.filter(({ checked }) => checked).map(({ value }) => value);
    if (!sources.length) throw new Error("Tick at least one source.");
    return {
      sources,
      speaker: speakerOf(speaker.value.trim()),
      place: place.value.trim() || undefined,
      documents: this.#document ? [this.#document.id] : undefined,
      ...periodOf(first, last),
    };
  }

  /** How many of the fields leave something out. */
  get #count() {
    const { speaker, place, first, last } = this.#fields.elements;
    const someSources = this.#sources.some(({ checked }) => !checked);
    const days = first.value || last.value;
    return [someSources, speaker.value.trim(), place.value.trim(), days].filter(Boolean).length;
  }

  /** Closed, the filters still hold, so their button counts them. */
  #render() {
    setText(find("span", this.#opener), this.#count ? `Filters · ${this.#count}` : "Filters");
    this.#opener.classList.toggle("in-use", this.#count > 0);
    find("#filters-clear").hidden = !this.#count;
    find("#scope").hidden = !this.#document;
    setText(find("#scope b"), this.#document?.name ?? "");
  }

  get #sources() {
    return [...this.#fields.querySelectorAll("[name=source]")];
  }

  #toggle(open) {
    find("#speakers").lastElementChild.value = identity.name;
    this.#fields.hidden = !open;
    this.#opener.setAttribute("aria-expanded", open);
  }

  #restart(one, { focus = true } = {}) {
    this.#document = one;
    for (const source of this.#sources) source.checked = true;
    for (const field of this.#fields.querySelectorAll(".fields input")) field.value = "";
    if (focus) find("#memory-question").focus();
    this.emit("change");
  }
}

/** The rows say "You" and her name, where the store has "user" and "assistant". */
function speakerOf(typed) {
  if (/^(you|me|i)$/i.test(typed)) return "user";
  return typed.toLowerCase() === identity.name.toLowerCase() ? "assistant" : typed || undefined;
}
