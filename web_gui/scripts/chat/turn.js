/** One exchange, as far as this page knows it. */
export class Turn {
  text = "";
  /** Base64, of a picture that was sent from this page. */
  image = "";
  /** The id of the episode that has its picture. */
  picture = null;
  /** It was sent from this page with "Search the web" on. */
  webSearch = false;
  at = Date.now();
  channel = "web";
  /** "sending", "queued", "thinking", "waiting", "streaming", "done" or "error". */
  state = "queued";
  detail = "";
  reply = "";
  error = "";
  memories = [];
  /** Above 0 if the owner rated the reply up, and below if down. */
  rating = 0;
  cancelled = false;
  cancelWanted = false;
  /** Her own report, with no words before it. */
  unasked = false;
  /** On the robot's disk. */
  stored = false;
  /** In this browser's outbox, and perhaps nowhere else. */
  unsaved = false;
  heardAt = performance.now();
  knownSince = this.heardAt;

  constructor(fields) {
    Object.assign(this, fields);
  }

  get running() {
    return this.state === "thinking" || this.state === "streaming";
  }

  get ended() {
    return this.state === "done" || this.state === "error";
  }

  applyStatus({ state, text, detail = "" }) {
    this.text = text;
    // Statuses and replies travel on different topics, so a status can arrive late.
    const late = this.state === "streaming" || (this.ended && !this.unsaved);
    if (!late) Object.assign(this, { state, detail, error: "" });
  }

  applyResponse({ type, content = "", memories = [], cancelled = false, unasked = false }) {
    this.unasked = unasked;
    if (memories.length) this.memories = memories;
    if (type === "done") {
      Object.assign(this, { state: "done", reply: content, error: "", cancelled });
    } else if (type === "error") {
      Object.assign(this, { state: "error", error: content });
    } else if (!this.ended) {
      const before = this.state === "streaming" ? this.reply : "…";
      this.reply = type === "start" ? content : before + content;
      this.state = "streaming";
    }
  }

  applyRecord(record, openState) {
    const { text, at, channel, state, reply, error, memories, picture, rating, unasked = false } = record;
    Object.assign(this, { text, at: Date.parse(at), channel, picture, rating, unasked });
    if (state === "open") {
      if (this.unsaved || this.state === "queued") this.state = openState;
      return;
    }
    this.state = state === "error" ? "error" : "done";
    // The store may have forgotten it. A failed turn keeps it for another try.
    if (state !== "error") this.image = "";
    this.cancelled = state === "cancelled";
    this.reply = reply;
    this.error = error;
    // A new list would be drawn afresh, and the reply with it, at each reading of the history.
    if (JSON.stringify(memories) !== JSON.stringify(this.memories)) this.memories = memories;
  }
}
