import { capitalised, find, fromTemplate, onEscape, setText } from "../dom.js";
import { showSample } from "../memory/quotes.js";
import { Reading } from "../memory/reading.js";
import { memories } from "../memory/report.js";
import { deleteWithWords, previewWords } from "./deleting.js";
import { relationOf } from "./wording.js";

// The robot names no more than this for one fact.
const MOST_SOURCES = 50;

/** Correct, pin and delete. It asks in place, since a modal dialog would disable Stop. */
export class FactActions {
  root = fromTemplate("#fact-actions-template");
  #fields = this.root.elements;
  #fact;
  #shared;
  /** What would be forgotten. Only what has been shown can be confirmed. */
  #preview;
  #working = false;

  constructor(fact, shared) {
    this.#shared = shared;
    this.#preview = new Reading(() => previewWords(this.#fact, shared.store));
    this.#preview.on("change", () => this.#draw());
    this.#part("amend").addEventListener("click", () => this.#enter("editing"));
    this.#part("delete").addEventListener("click", () => this.#enter("deleting"));
    this.#part("pin").addEventListener("click", () => this.#pin());
    this.#part("keep").addEventListener("click", () => this.#leave());
    this.#fields.value.addEventListener("input", () => this.#draw());
    this.#fields.words.addEventListener("change", async () => {
      await this.#look();
      this.#reveal();
    });
    onEscape(this.root, (event) => this.#leave() && event.stopPropagation());
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#confirm();
    });
    this.render(fact);
  }

  render(fact) {
    this.#fact = fact;
    setText(this.#part("pin span"), fact.pinned ? "Unpin" : "Pin");
    setText(this.#part("correction span"), capitalised(relationOf(fact)));
    this.#look();
  }

  get #editing() {
    return this.root.dataset.mode === "editing";
  }

  #look() {
    const wanted = this.#fields.words.checked && !this.#working;
    return wanted ? this.#preview.refresh() : this.#preview.clear();
  }

  #enter(mode) {
    this.root.dataset.mode = mode;
    this.#fields.value.value = this.#editing ? this.#fact.value : "";
    this.#draw();
    (this.#editing ? this.#fields.value : this.#part("keep")).focus();
    if (this.#editing) this.#fields.value.select();
    this.#reveal();
  }

  #reveal() {
    this.#part("decision").scrollIntoView({ block: "nearest" });
  }

  /** Whether there was something to leave. */
  #leave() {
    if (this.#working || this.root.dataset.mode === "reading") return false;
    const opener = this.#part(this.#editing ? "amend" : "delete");
    const focused = this.root.contains(document.activeElement);
    this.root.dataset.mode = "reading";
    this.root.reset();
    this.#look();
    if (focused) opener.focus();
    return true;
  }

  #draw() {
    const { question, verb, ready } = this.#decision();
    setText(this.#part("decision p"), this.#working ? "" : question);
    setText(this.#part("confirm"), verb);
    showSample(this.#part("doomed"), this.#preview.value?.episodes ?? []);
    for (const control of this.#fields) control.disabled = this.#working;
    this.#part("confirm").disabled ||= !ready;
    this.#part("confirm").classList.toggle("danger", !this.#editing);
    this.#part("pulse").hidden = !this.#working;
  }

  #decision() {
    if (this.#editing) {
      const question =
        "This replaces the wrong value, as if it had always held. For a change, just tell her.";
      return { question, verb: "Save", ready: Boolean(this.#fields.value.value.trim()) };
    }
    if (!this.#fields.words.checked) {
      return {
        question: "Delete this fact? Your words stay, and what it replaced holds again.",
        verb: "Delete",
        ready: true,
      };
    }
    const { value, problem } = this.#preview;
    const verb = "Delete and forget";
    if (!value) return { question: problem || "Looking…", verb, ready: false };
    const question = `${memories(value.episodes.length)} would go for good, with any other fact from the same words.`;
    const rest =
      this.#fact.sources.length < MOST_SOURCES
        ? ""
        : " You may have said it more often: “Forget…” takes a phrase.";
    return { question: question + rest, verb, ready: true };
  }

  #pin() {
    const { store, report } = this.#shared;
    store.pin({ fact: this.#fact.id }, !this.#fact.pinned).catch((error) => report.failed(error));
  }

  async #confirm() {
    const typed = this.#fields.value.value.trim();
    if (this.#editing && typed === this.#fact.value) return this.#leave();
    const words = this.#preview.value?.sources;
    // A button loses the focus when it is disabled.
    this.root.focus();
    this.#work(true);
    try {
      if (this.#editing) await this.#correct(typed.toWellFormed?.() ?? typed);
      else await (words ? deleteWithWords(this.#fact, words, this.#shared) : this.#delete());
      this.#work(false);
      this.#leave();
    } catch (error) {
      this.#shared.report.failed(error);
      this.#work(false);
    }
  }

  async #correct(value) {
    const { factStore, report, onCorrected } = this.#shared;
    onCorrected(await factStore.correct(this.#fact, value));
    report.done("Corrected.");
  }

  async #delete() {
    await this.#shared.factStore.delete(this.#fact);
    this.#shared.report.done("Deleted the fact. Your words are still in the timeline.");
  }

  #work(working) {
    this.#working = working;
    this.#look();
  }

  #part(name) {
    return find(`.${name}`, this.root);
  }
}
