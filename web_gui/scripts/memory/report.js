import { counted, element, find } from "../dom.js";

export const memories = (count) => counted(count, "memory", "memories");

/** Says how a change to her memory went. It stays until it is dismissed or replaced. */
export class Report {
  #root = find("#memory-report");

  constructor() {
    find("button", this.#root).addEventListener("click", () => {
      this.#show("");
      find("#memory .pane:not([hidden])").focus();
    });
  }

  forgot({ ids, count = ids.length, ...result }) {
    this.done(count ? `Forgot ${memories(count)}.` : "There was nothing left to forget.", result);
  }

  edited(result) {
    this.done("Saved. The old words are forgotten.", result);
  }

  working(text) {
    this.#show("busy", element("p", "", text));
  }

  failed(error) {
    const doubt = error.unanswered ? " It may still go through: check the list." : "";
    this.#show("error", element("p", "", `That did not finish. ${error.message}${doubt}`));
  }

  done(summary, { backups_not_purged: backups = [] } = {}) {
    if (!backups.length) return this.#show("ok", element("p", "", summary));
    const warning = "These backups could not be purged, and may still hold the words:";
    const names = backups.map((name) => element("li", "", element("code", "", name)));
    this.#show("warn", element("p", "", `${summary} ${warning}`), element("ul", "", ...names));
  }

  #show(level, ...content) {
    this.#root.dataset.level = level;
    find("[role=status]", this.#root).replaceChildren(...content);
  }
}
