import { find, setHidden } from "../dom.js";

const NEAR_END_PX = 40;

/** Follows the end of the conversation, unless the reader has scrolled up. */
export class Scrolling {
  #scroller = find("#scroller");
  #following = true;
  #top = 0;

  constructor() {
    const scroller = this.#scroller;
    scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#follow(true);
      else if (scrollTop < this.#top) this.#follow(false);
      this.#top = scrollTop;
    });
    // What the reader unfolds must stay where it is, and not be scrolled past.
    scroller.addEventListener("click", ({ target }) => {
      const summary = target.closest("summary");
      if (summary && !summary.closest(".turn:last-child")) this.#following = false;
    });
    const observer = new ResizeObserver(() => this.#following && this.toEnd());
    observer.observe(scroller);
    observer.observe(find("#transcript"));
    find("#latest").addEventListener("click", () => {
      this.toEnd();
      scroller.focus();
    });
  }

  toEnd() {
    this.#follow(true);
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  follow() {
    this.#follow(true);
  }

  /** Keep `anchor` still on the screen while `change` adds turns above it. */
  holding(anchor, change) {
    if (this.#following || !anchor) return change();
    const before = anchor.getBoundingClientRect().bottom;
    change();
    if (anchor.isConnected) {
      this.#scroller.scrollTop += anchor.getBoundingClientRect().bottom - before;
    }
  }

  #follow(following) {
    this.#following = following;
    setHidden(find("#latest"), following);
  }
}
