import { element, find, fromTemplate, quoted, setData, setText } from "../dom.js";
import { showNote } from "../memory/note.js";
import { quotes } from "../memory/quotes.js";
import { Reading } from "../memory/reading.js";
import { Rows, Sheet } from "../memory/rows.js";
import { FactActions } from "./fact-actions.js";
import { held } from "./wording.js";

/** One fact. Its versions and its controls exist only while it is open. */
export class FactView {
  root = fromTemplate("#fact-template");
  handle = find(".heading", this.root);
  fact;
  #shared;
  #opened = null;

  constructor(shared) {
    this.#shared = shared;
    this.handle.addEventListener("click", () => (this.#opened ? this.#close() : this.open()));
  }

  render(fact) {
    const fresh = fact !== this.fact;
    this.fact = fact;
    setData(this.root, { former: Boolean(fact.valid_until), pinned: fact.pinned });
    setText(find(".statement", this.handle), fact.statement);
    setText(find(".held", this.handle), held(fact));
    if (!fresh) return;
    this.#opened?.actions.render(fact);
    this.#opened?.history.refresh();
  }

  open() {
    if (this.#opened) return;
    const history = new Reading(() => this.#shared.factStore.versions(this.fact));
    const actions = new FactActions(this.fact, this.#shared);
    const list = element("ol", "versions");
    const story = element("div", "", list);
    story.tabIndex = -1;
    const rows = new Rows(list, () => new Sheet("version", version));
    history.on("change", () => {
      const newestFirst = [...(history.value ?? [])].reverse();
      rows.render(newestFirst.map((one) => ({ key: one.id, draw: (view) => view.render(one) })));
    });
    showNote(story, history, () => "");
    history.refresh();
    this.root.append(element("div", "details", story, actions.root));
    this.#opened = { history, actions };
    this.handle.setAttribute("aria-expanded", true);
  }

  #close() {
    this.#opened = null;
    find(".details", this.root).remove();
    this.handle.setAttribute("aria-expanded", false);
  }
}

function version(fact, root) {
  root.dataset.former = Boolean(fact.valid_until);
  const confidence = element("span", "confidence", `${Math.round(100 * fact.confidence)}% sure`);
  return [
    element(
      "header",
      "",
      quoted("b", "value", fact.value),
      element("span", "held", held(fact)),
      confidence,
    ),
    quotes([...fact.words, ...fact.ending], "The words behind it"),
  ];
}
