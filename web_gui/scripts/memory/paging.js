import { find } from "../dom.js";

/** How many rows a list wants, and the button in `pane` that asks for more. */
export class Paging {
  count;
  button;
  #step;

  constructor(pane, step, rows, reload) {
    this.count = this.#step = step;
    this.button = find(":scope > .more", pane);
    this.button.addEventListener("click", async () => {
      const known = rows.views.length;
      this.count = known + step;
      await reload();
      rows.focus(known);
    });
  }

  reset() {
    this.count = this.#step;
  }
}
