import { Emitter } from "../emitter.js";
import { iso } from "../time.js";

const SEARCH_MS = 60_000;
const REVISE_MS = 60_000;
// For what waits until the newest words have been read, or goes through the dumps.
export const PATIENT_MS = 10 * 60_000;
// Erasing rewrites indexes and backups, which takes minutes in a big store.
const ERASE_MS = 30 * 60_000;

/**
 * One session's episodes, on the robot. Emits "erased" with what was to go and the result, and
 * "changed" after any attempt, since one that lost its answer may still have worked. After an
 * attempt at a change that erases nothing, it emits "revised".
 */
export class Store extends Emitter {
  #requests;
  #session;

  constructor(requests, session) {
    super();
    this.#requests = requests;
    this.#session = session;
  }

  async stats() {
    return (await this.ask("stats")).emc;
  }

  async search(question, k) {
    return (await this.ask("search", { question, k }, SEARCH_MS)).hits;
  }

  async list(limit, offset, until) {
    return (await this.ask("list", { limit, offset, ...wire({ until }) })).episodes;
  }

  /** `selection` has an `id`, a `phrase`, or `since` and `until` in milliseconds. */
  preview(selection) {
    return this.ask("forget", { ...wire(selection), dry_run: true }, ERASE_MS);
  }

  forget(selection) {
    return this.#erase("forget", wire(selection), selection);
  }

  delete(episode) {
    return this.#erase("forget", { id: episode.id }, { episode });
  }

  edit(episode, text) {
    return this.#erase("edit", { id: episode.id, text }, { episode });
  }

  /** Those that are still there: any may have faded or been forgotten. */
  async episodes(ids) {
    const unlessGone = (error) => (/no episode/.test(error.message) ? [] : Promise.reject(error));
    return (await Promise.all(ids.map((id) => this.ask("show", { id }).catch(unlessGone)))).flat();
  }

  /** `target` has an episode's `id`, or a `fact`. */
  pin(target, pinned) {
    return this.revise("pin", { ...target, pinned });
  }

  async revise(op, args, timeoutMs = REVISE_MS) {
    try {
      return await this.ask(op, args, timeoutMs);
    } finally {
      this.emit("revised");
    }
  }

  async #erase(op, args, target) {
    try {
      const result = await this.ask(op, args, ERASE_MS);
      this.emit("erased", target, result);
      return result;
    } finally {
      this.emit("changed");
    }
  }

  ask(op, args, timeoutMs) {
    return this.#requests.ask(op, { ...args, session: this.#session }, timeoutMs);
  }
}

export function wire({ since, until, ...rest }) {
  const time = (at) => (at === undefined ? undefined : iso(at));
  return { ...rest, since: time(since), until: time(until) };
}
