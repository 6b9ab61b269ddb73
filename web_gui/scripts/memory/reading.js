import { Emitter } from "../emitter.js";

/** What `read` last gave. Emits "change". */
export class Reading extends Emitter {
  /** Null until it has loaded, and after a failure, since it may hold what has been forgotten. */
  value = null;
  problem = "";
  #read;
  #run = null;

  constructor(read) {
    super();
    this.#read = read;
  }

  get loading() {
    return this.#run !== null;
  }

  /**
   * Calls that come during a read share one more, so a slow robot is not buried in requests.
   * `anew` gives that read up, for when its answer will never come.
   */
  refresh({ anew = false } = {}) {
    if (this.#run && !anew) {
      this.#run.again = true;
    } else {
      const run = (this.#run = {});
      run.done = this.#load(run);
    }
    return this.#run.done;
  }

  clear() {
    Object.assign(this, { value: null, problem: "" });
    this.#run = null;
    this.emit("change");
  }

  async #load(run) {
    this.emit("change");
    do {
      run.again = false;
      const outcome = await this.#attempt();
      if (run !== this.#run) return;
      Object.assign(this, outcome);
      if (!run.again) this.#run = null;
      this.emit("change");
    } while (run.again);
  }

  async #attempt() {
    try {
      return { value: await this.#read(), problem: "" };
    } catch (error) {
      return { value: null, problem: error.message };
    }
  }
}
