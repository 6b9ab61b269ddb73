import { Emitter } from "../emitter.js";
import { sessionIsValid } from "../shell/identity.js";

const PAGE = 30;
const MOST = 999;
const RETRY_MS = 3000;
// An open turn this quiet may have ended while we were not listening.
const QUIET_MS = 10_000;

/** Keeps the conversation in step with the robot's store. Emits "change". */
export class History extends Emitter {
  loaded = false;
  hasOlder = false;
  loadingOlder = false;
  problem = "";
  #requests;
  #conversation;
  #due = false;
  #latest = 0;
  #askedAt = 0;
  #waiting = false;
  #doubted = new WeakSet();

  constructor(requests, link, nodes, conversation) {
    super();
    this.#requests = requests;
    this.#conversation = conversation;
    if (!sessionIsValid) return;
    link.on("open", () => this.#refresh());
    nodes.on("back", (node) => node === "mcc" && this.#refresh());
    nodes.on("tick", () => {
      if (!this.#waiting && nodes.answering("mcc") && this.#stale) this.#refresh();
    });
    // No text means that we connected in the middle of the reply.
    conversation.on("ended", (turn) => {
      this.#due ||= !(turn.text || turn.unasked) || this.#doubted.has(turn);
    });
  }

  /** Drops what the store no longer has. A running reply may cite that, so it is read again. */
  reread() {
    if (!sessionIsValid) return;
    for (const turn of this.#conversation.turns) if (!turn.ended) this.#doubted.add(turn);
    this.#refresh();
  }

  async loadOlder() {
    if (this.loadingOlder) return;
    this.loadingOlder = true;
    this.emit("change");
    try {
      this.#conversation.prepend(this.#trim(await this.#ask(PAGE, this.#storedCount), PAGE));
      // A refresh that is under way asked for too few, and would say that there are older ones.
      if (this.#waiting) this.#refresh();
    } catch (error) {
      this.#failed(error);
    }
    this.loadingOlder = false;
    this.emit("change");
  }

  get #storedCount() {
    return this.#conversation.turns.filter(({ stored }) => stored).length;
  }

  get #stale() {
    const quiet = (since) => performance.now() - since > QUIET_MS;
    if (this.#due) return performance.now() - this.#askedAt > RETRY_MS;
    return (
      quiet(this.#askedAt) &&
      this.#conversation.turns.some((turn) => !turn.ended && quiet(turn.heardAt))
    );
  }

  async #refresh() {
    const serial = ++this.#latest;
    const askedAt = (this.#askedAt = performance.now());
    const count = Math.min(Math.max(PAGE, this.#conversation.turns.length), MOST);
    this.#waiting = true;
    this.#due = false;
    try {
      const records = await this.#ask(count, 0);
      if (serial !== this.#latest) return;
      this.loaded = true;
      this.#conversation.replaceWith(this.#trim(records, count), askedAt);
    } catch (error) {
      if (serial !== this.#latest) return;
      this.#failed(error);
    }
    this.#waiting = false;
    this.emit("change");
  }

  // One more than is wanted, to learn whether there are older ones.
  async #ask(count, offset) {
    const { session } = this.#conversation;
    const { turns } = await this.#requests.ask("history", { session, limit: count + 1, offset });
    this.problem = "";
    return turns;
  }

  #trim(records, count) {
    this.hasOlder = records.length > count;
    return records.slice(-count);
  }

  #failed(error) {
    this.problem = error.message;
    this.#due = true;
  }
}
