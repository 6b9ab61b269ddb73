import { Rows } from "../memory/rows.js";
import { FactView } from "./fact-view.js";
import { titleOf } from "./wording.js";

/** Facts under whom they are about. */
export class FactList extends Rows {
  #shown = null;
  /** The id of a fact that is to be opened once it is listed. */
  #awaited = null;

  constructor(container, shared) {
    // A correction is a new version, so its row is another.
    const onCorrected = ({ id }) => {
      this.#awaited = id;
      this.#openAwaited();
    };
    super(container, () => new FactView({ ...shared, onCorrected }));
  }

  show(facts, aliases) {
    if (facts === this.#shown) return;
    this.#shown = facts;
    this.render(
      facts.map((fact) => ({
        key: fact.id,
        heading: titleOf(fact.subject, aliases),
        draw: (view) => view.render(fact),
      })),
    );
    this.#openAwaited();
    this.#awaited = null;
  }

  #openAwaited() {
    const view = this.views.find(({ fact }) => fact.id === this.#awaited);
    if (!view) return;
    view.open();
    // Unless the owner has gone on to something else, such as the chat.
    if (view.root.closest(".pane").contains(document.activeElement)) view.handle.focus();
  }
}
