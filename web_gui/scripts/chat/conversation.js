import { Emitter } from "../emitter.js";
import { newId } from "../link/ids.js";
import { CANCEL, IMAGE_INPUT, INPUT, RESPONSE, REWARD, STOP, TURN_STATUS } from "../link/topics.js";
import { Outbox } from "./outbox.js";
import { Turn } from "./turn.js";

const RESEND_MS = 5000;
// Before a reply this quick, "Thinking" would only flicker, and drawing it would delay the reply.
const QUICK_MS = 150;
// How the store's note for a request to forget begins: see src/aurora/memory/turns.py.
const FORGET_NOTE = "(A request to forget.";
// The body reads no further than this for a stop.
const STOP_CHARACTERS = 301;
const RESPONSE_TYPES = ["start", "delta", "done", "error"];

/**
 * One session's turns, oldest first. Emits "list", and with a turn "added" (at the end), "turn",
 * "sent", "stored" and "ended".
 */
export class Conversation extends Emitter {
  turns;
  #link;
  #outbox;
  #sentAt = 0;

  constructor(link, nodes, session) {
    super();
    this.session = session;
    this.#link = link;
    this.#outbox = new Outbox(session);
    this.turns = this.#outbox.restore().map((kept) => new Turn({ ...kept, unsaved: true }));

    link.subscribe(TURN_STATUS, (status) => this.#onStatus(status));
    link.subscribe(RESPONSE, (response) => this.#onResponse(response));
    link.on("open", () => this.#resend());
    nodes.on("back", (node) => node === "cnc" && this.#resend());
    nodes.on("tick", () => {
      if (nodes.answering("cnc") && performance.now() - this.#sentAt > RESEND_MS) this.#resend();
    });
  }

  get busy() {
    return this.turns.some((turn) => turn.running);
  }

  /** Busy for long enough to show it. */
  get pondering() {
    return this.turns.some((turn) => turn.running && performance.now() - turn.knownSince >= QUICK_MS);
  }

  send(text, { image = "", webSearch = false } = {}) {
    const turn = new Turn({ id: newId(), text, image, webSearch, state: "sending", unsaved: true });
    // First, so that the robot is at work while the page stores and draws.
    this.#publish(turn);
    this.#outbox.keep(turn);
    this.turns.push(turn);
    this.emit("added", turn);
    this.emit("sent", turn);
    return turn;
  }

  /** Words that cannot be a turn still stop her if they say so. Only the body gets them. */
  offerAsStop(text) {
    const start = text.slice(0, STOP_CHARACTERS);
    this.#link.publish(STOP, { text: start.toWellFormed?.() ?? start });
  }

  cancel(turn) {
    turn.cancelWanted = true;
    this.#link.publish(CANCEL, { turn_id: turn.id });
    this.emit("turn", turn);
  }

  /** `sign` is 1 or -1. The same again takes it back. */
  rate(turn, sign) {
    const rating = Math.sign(turn.rating) === sign ? 0 : sign;
    const reward = { reward_type: sign > 0 ? "positive" : "negative", intensity: Math.abs(rating) };
    if (!this.#link.publish(REWARD, { response_id: turn.id, ...reward, timestamp: Date.now() })) return;
    turn.rating = rating;
    this.emit("turn", turn);
  }

  /** Take back words that the robot has not acknowledged. They may be on their way. */
  withdraw(turn) {
    if (!turn.ended) this.#link.publish(CANCEL, { turn_id: turn.id });
    this.#outbox.drop(turn);
    this.turns = this.turns.filter((other) => other !== turn);
    this.emit("list");
  }

  /** From the outbox too, which may hold another tab's words. */
  dropUnsaved(matches) {
    for (const turn of this.turns) if (turn.unsaved && matches(turn)) this.withdraw(turn);
    for (const kept of this.#outbox.restore()) if (matches(kept)) this.#outbox.drop(kept);
  }

  retry(turn) {
    if (turn.unsaved) this.withdraw(turn);
    this.send(turn.text, turn);
  }

  /** The store is the truth: its newest turns replace all that we knew when we asked. */
  replaceWith(records, askedAt) {
    const turns = this.#adopt(records.map((record) => this.#withOpenQuestion(record)));
    for (const turn of this.turns.filter((known) => !turns.includes(known))) {
      const outdated = turn.heardAt < askedAt && !turn.unsaved;
      if (outdated && (turn.stored || turn.state !== "error")) continue;
      const later = turn.ended ? turns.findIndex(({ at }) => at > turn.at) : -1;
      turns.splice(later < 0 ? turns.length : later, 0, turn);
    }
    this.turns = turns;
    this.emit("list");
  }

  prepend(records) {
    const older = this.#adopt(records).filter((turn) => !this.turns.includes(turn));
    this.turns = [...older, ...this.turns];
    this.emit("list");
  }

  /** The store never has her "Shall I forget…?", which must stay readable until it is answered. */
  #withOpenQuestion(record) {
    const last = this.turns.findLast((turn) => !turn.unasked);
    const waiting = last?.id === record.turn_id && record.text.startsWith(FORGET_NOTE);
    if (!waiting || !last.text) return record;
    return { ...record, text: last.text, reply: last.reply || record.reply };
  }

  #adopt(records) {
    const firstOpen = records.find(({ state }) => state === "open");
    return records.map((record) => {
      const turn = this.#find(record.turn_id) ?? new Turn({ id: record.turn_id });
      turn.applyRecord(record, record === firstOpen ? "thinking" : "queued");
      this.#markStored(turn);
      return turn;
    });
  }

  #onStatus(status) {
    this.#update(status, (turn) => {
      turn.applyStatus(status);
      if (!turn.stored) this.emit("stored", turn);
      this.#markStored(turn);
    });
  }

  #onResponse(response) {
    if (!RESPONSE_TYPES.includes(response.type)) return;
    this.#update(response, (turn) => {
      turn.applyResponse(response);
      if (turn.unsaved) {
        // An error with no acknowledgement, as on a full disk, leaves us the only copy.
        if (turn.state === "error") this.#outbox.keep(turn);
        else this.#markStored(turn);
      }
      // A report has no status to say that it is on disk.
      if (turn.unasked && turn.state === "done") this.#markStored(turn);
      if (turn.ended) this.emit("ended", turn);
    });
  }

  #update({ turn_id: id, session, channel }, change) {
    if (session !== this.session || !id) return;
    const known = this.#find(id);
    const turn = known ?? new Turn({ id, channel });
    turn.heardAt = performance.now();
    change(turn);
    if (known) return this.#report(turn);
    this.turns.push(turn);
    this.emit("added", turn);
  }

  #report(turn) {
    const wait = turn.reply || turn.ended ? 0 : turn.knownSince + QUICK_MS - performance.now();
    if (wait > 0) setTimeout(() => this.emit("turn", turn), wait);
    else this.emit("turn", turn);
  }

  #find(id) {
    return this.turns.findLast((turn) => turn.id === id);
  }

  #markStored(turn) {
    if (turn.unsaved) this.#outbox.drop(turn);
    Object.assign(turn, { stored: true, unsaved: false });
  }

  #publish({ id, text, image, webSearch }) {
    const address = { turn_id: id, session: this.session, channel: "web" };
    this.#sentAt = performance.now();
    if (image) this.#link.publish(IMAGE_INPUT, { prompt: text, image_base64: image, ...address });
    else this.#link.publish(INPUT, { text, web_search: webSearch, ...address });
  }

  // Safe to repeat, because the robot ignores a turn id that it already has.
  #resend() {
    this.#sentAt = performance.now();
    for (const turn of this.turns) {
      if (turn.state === "sending") this.#publish(turn);
      else if (turn.cancelWanted && !turn.ended) this.cancel(turn);
    }
  }
}
