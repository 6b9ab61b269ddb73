import { find, onEscape, setText } from "../dom.js";
import { showSample } from "../memory/quotes.js";
import { Reading } from "../memory/reading.js";
import { memories } from "../memory/report.js";
import { PATIENT_MS, wire } from "../memory/store.js";
import { periodOf } from "../time.js";

/** Brings faded memories back, by phrase, days or dump, after showing which. */
export class ReviveForm {
  #form = find("#revive");
  #store;
  #report;
  #preview = new Reading(() => this.#look());
  #dump;
  #working = false;

  constructor(store, report, parts) {
    this.#store = store;
    this.#report = report;
    find("#revive-open").addEventListener("click", () =>
      this.#form.hidden ? this.open() : this.#close(),
    );
    find("#revive-cancel").addEventListener("click", () => this.#close());
    find("#revive-confirm").addEventListener("click", () => this.#revive());
    onEscape(this.#form, () => this.#close());
    parts.on("turn", () => this.#close());
    // A preview may hold what has just been forgotten.
    parts.on("stale", (how) => this.#preview.value && this.#preview.refresh(how));
    this.#form.addEventListener("input", () => this.#preview.clear());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#show();
    });
    this.#preview.on("change", () => this.#draw());
  }

  open(dump) {
    if (this.#working) return;
    this.#toggle(true);
    this.#dump = dump;
    setText(find("#revive-title"), dump ? `Bring back from ${dump}` : "Bring back faded memories");
    (dump ? this.#form : this.#form.elements.phrase).focus();
    if (dump) this.#show();
  }

  #close() {
    if (this.#working) return;
    if (this.#form.contains(document.activeElement)) find("#revive-open").focus();
    this.#toggle(false);
  }

  #toggle(open) {
    this.#form.reset();
    this.#preview.clear();
    this.#form.hidden = !open;
    find("#revive-open").setAttribute("aria-expanded", open);
  }

  async #show() {
    await this.#preview.refresh();
    find(".choices", this.#form).scrollIntoView({ block: "nearest" });
  }

  async #look() {
    const { phrase, first, last } = this.#form.elements;
    const selection = wire({
      dump: this.#dump,
      phrase: phrase.value.trim() || undefined,
      ...periodOf(first, last),
    });
    if (!Object.values(selection).some(Boolean))
      throw new Error("Type a phrase, or choose some days.");
    return {
      selection,
      ...(await this.#store.ask("revive", { ...selection, dry_run: true }, PATIENT_MS)),
    };
  }

  async #revive() {
    const { selection } = this.#preview.value;
    this.#form.focus();
    this.#work(true);
    try {
      const { count } = await this.#store.revise("revive", selection, PATIENT_MS);
      this.#report.done(`Brought back ${memories(count)}.`);
      this.#work(false);
      this.#close();
    } catch (error) {
      this.#report.failed(error);
      this.#work(false);
    }
  }

  #work(working) {
    this.#working = working;
    for (const control of this.#form.elements) control.disabled = working;
    this.#preview.clear();
  }

  #draw() {
    const { count = 0, episodes = [] } = this.#preview.value ?? {};
    setText(find("#revive-status"), this.#status());
    showSample(find("#revive-sample"), episodes);
    setText(find("#revive-confirm"), `Bring back ${memories(count)}`);
    find("#revive-confirm").hidden = !count;
    find(".pulse", this.#form).hidden = !this.#working;
  }

  #status() {
    const { value, loading, problem } = this.#preview;
    if (this.#working) return "Bringing them back…";
    if (!value) return loading ? "Looking…" : problem;
    const { count, episodes } = value;
    if (!count) return "Nothing that has faded matches.";
    const sample = episodes.length < count ? ` Here are ${episodes.length} of them.` : "";
    return `${memories(count)} would return.${sample}`;
  }
}
