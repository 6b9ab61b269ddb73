import { find, onEscape, setText } from "../dom.js";
import { periodOf } from "../time.js";
import { showSample } from "./quotes.js";
import { memories } from "./report.js";

/** Forgetting by phrase or by dates. Only a selection that was previewed can be confirmed. */
export class ForgetForm {
  #form = find("#forget");
  #store;
  #report;
  #previewed = null;
  #serial = 0;
  #working = false;

  constructor(store, report) {
    this.#store = store;
    this.#report = report;
    find("#forget-open").addEventListener("click", () => this.#toggle(this.#form.hidden));
    find("#forget-cancel").addEventListener("click", () => this.#toggle(false));
    find("#forget-confirm").addEventListener("click", () => this.#forget());
    onEscape(this.#form, () => this.#toggle(false));
    // A preview that was left behind would go stale.
    addEventListener("hashchange", () => this.#toggle(false));
    this.#form.addEventListener("input", () => this.#show(""));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#preview();
    });
  }

  #toggle(open) {
    if (this.#working) return;
    const focused = this.#form.contains(document.activeElement);
    this.#form.reset();
    this.#show("");
    this.#form.hidden = !open;
    find("#forget-open").setAttribute("aria-expanded", open);
    if (open) find("#forget-phrase").focus();
    else if (focused) find("#forget-open").focus();
  }

  /** Throws, in words for the owner, if the fields select nothing. */
  #selection() {
    const { by, phrase, first, last } = this.#form.elements;
    if (by.value === "phrase") {
      if (!phrase.value.trim()) throw new Error("Type the words to forget.");
      return { phrase: phrase.value.trim() };
    }
    const period = periodOf(first, last);
    if (!first.value && !last.value) throw new Error("Choose a first day, a last day, or both.");
    return period;
  }

  async #preview() {
    const serial = this.#show("Looking…");
    try {
      const selection = this.#selection();
      const { count, episodes } = await this.#store.preview(selection);
      if (serial !== this.#serial) return;
      if (!count) return this.#show("Nothing matches, so there is nothing to forget.");
      const sample = episodes.length < count ? ` Here are ${episodes.length} of them.` : "";
      this.#show(`${memories(count)} would go, for good.${sample}`, episodes, selection);
      setText(find("#forget-confirm"), `Forget ${memories(count)}`);
      find(".choices", this.#form).scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (serial === this.#serial) this.#show(error.message);
    }
  }

  async #forget() {
    const selection = this.#previewed;
    this.#show("Forgetting. In a big memory this can take minutes.");
    this.#form.focus();
    this.#work(true);
    try {
      this.#report.forgot(await this.#store.forget(selection));
      this.#work(false);
      this.#toggle(false);
    } catch (error) {
      this.#report.failed(error);
      this.#work(false);
      this.#show("");
    }
  }

  #work(working) {
    this.#working = working;
    find(".pulse", this.#form).hidden = !working;
    for (const control of [...this.#form.elements, find("#forget-open")]) control.disabled = working;
  }

  /** Returns a serial number, by which a preview can tell that it is out of date. */
  #show(status, episodes = [], selection = null) {
    this.#previewed = selection;
    setText(find("#forget-status"), status);
    showSample(find("#forget-sample"), episodes);
    find("#forget-confirm").hidden = !selection;
    return ++this.#serial;
  }
}
