import { Emitter } from "../emitter.js";
import { MEMORY_STATS } from "../link/topics.js";
import { identity } from "../shell/identity.js";

/** The tabs of Memory, and when what they show has to be read again. */
export class Parts extends Emitter {
  /** The name of the part in sight, or null while another view is. */
  current = null;
  #link;

  constructor({ link, nodes, store, watch }) {
    super();
    this.#link = link;
    const stale = () => this.emit("stale");
    link.subscribe(MEMORY_STATS, stale);
    watch.on("doubt", stale);
    store.on("revised", stale);
    identity.on("change", stale);
    link.on("open", () => this.emit("stale", { anew: true }));
    nodes.on("back", (node) => node === "mcc" && this.emit("stale", { anew: true }));
    addEventListener("hashchange", () => this.#turn());
    this.#turn();
  }

  /** Out of sight a part asks for and holds nothing, so it cannot slow the chat or go stale. */
  follow(name, reading) {
    this.keepFresh(reading, () => this.current === name);
  }

  keepFresh(reading, wanted) {
    this.on("stale", (how) => wanted() && this.#link.open && reading.refresh(how));
    this.on("turn", () => (wanted() ? reading.refresh() : reading.clear()));
  }

  #turn() {
    const tabs = [...document.querySelectorAll("#memory-parts a")];
    const chosen = tabs.find(({ hash }) => hash === location.hash) ?? tabs[0];
    for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen && "page");
    for (const node of document.querySelectorAll("#memory > [data-part]")) {
      node.hidden = node.dataset.part !== chosen.dataset.part;
    }
    this.current = document.body.dataset.view === "memory" ? chosen.dataset.part : null;
    // On a narrow phone the tabs scroll.
    chosen.parentElement.scrollLeft = chosen.offsetLeft - chosen.parentElement.clientWidth / 2;
    this.emit("turn");
  }
}
