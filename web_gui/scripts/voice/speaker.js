import { find, setHidden } from "../dom.js";
import { Emitter } from "../emitter.js";
import { AUDIENCE, AUDIO, HUSH } from "../link/topics.js";
import { browserShelf } from "../storage.js";

// The robot forgets an audience after 30 s.
const RENEW_MS = 10_000;
const REMEMBERED_TURNS = 50;

/** Plays her replies, sentence after sentence. Emits "change". */
export class Speaker extends Emitter {
  #link;
  #conversation;
  #button = find("#sound");
  #on = browserShelf.get("sound") === true;
  #context = null;
  /** Each sound that is playing or due, with its turn's id. */
  #sounds = new Map();
  #freeAt = 0;
  #decoded = Promise.resolve();
  #heard = [];
  #cut = new Set();

  constructor(link, nodes, conversation) {
    super();
    this.#link = link;
    this.#conversation = conversation;
    link.subscribe(AUDIO, (audio) => this.#receive(audio));
    link.subscribe(HUSH, () => this.cut());
    link.on("open", () => this.#renew());
    nodes.on("back", (node) => node === "voice" && this.#renew());
    nodes.on("beat", ({ node, details }) => {
      if (node === "voice") setHidden(this.#button, details.voice === "off");
    });
    setInterval(() => this.#renew(), RENEW_MS);
    conversation.on("ended", ({ id, cancelled }) => cancelled && this.cut([id]));
    this.#button.addEventListener("click", () => this.turn(!this.#on));
    find("#stop").addEventListener("click", () => this.cut());
    // A browser plays nothing until the page has been touched.
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#on && this.#wake(), { capture: true });
    }
    this.#render();
  }

  get speaking() {
    return this.#sounds.size > 0;
  }

  turn(on) {
    this.#on = on;
    browserShelf.set("sound", on);
    if (on) this.#wake();
    else this.cut();
    this.#renew();
    this.#render();
  }

  /** With the rest of those replies, some of which may be on its way. */
  cut(turnIds = this.#heard) {
    this.#cut = new Set([...this.#cut, ...turnIds].slice(-2 * REMEMBERED_TURNS));
    for (const [sound, turnId] of this.#sounds) {
      if (!this.#cut.has(turnId)) continue;
      sound.stop();
      this.#sounds.delete(sound);
    }
    if (!this.speaking) this.#freeAt = 0;
    this.emit("change");
  }

  #wake() {
    this.#context ??= new AudioContext();
    this.#context.resume();
  }

  #renew() {
    if (this.#on) this.#link.publish(AUDIENCE, { session: this.#conversation.session });
  }

  #receive({ session, turn_id: turnId, wav_base64: wav }) {
    const plays = this.#on && this.#context?.state === "running";
    if (!plays || session !== this.#conversation.session) return;
    if (this.#heard.at(-1) !== turnId) this.#heard = [...this.#heard, turnId].slice(-REMEMBERED_TURNS);
    const bytes = Uint8Array.from(atob(wav), (character) => character.charCodeAt(0));
    this.#decoded = this.#decoded
      .then(() => this.#context.decodeAudioData(bytes.buffer))
      .then((buffer) => this.#cut.has(turnId) || this.#play(buffer, turnId), console.warn);
  }

  #play(buffer, turnId) {
    const sound = new AudioBufferSourceNode(this.#context, { buffer });
    const at = Math.max(this.#context.currentTime, this.#freeAt);
    this.#freeAt = at + buffer.duration;
    sound.connect(this.#context.destination);
    sound.addEventListener("ended", () => this.#sounds.delete(sound) && this.emit("change"));
    sound.start(at);
    this.#sounds.set(sound, turnId);
    this.emit("change");
  }

  #render() {
    this.#button.setAttribute("aria-pressed", this.#on);
    find("use", this.#button).setAttribute("href", this.#on ? "#icon-sound" : "#icon-silent");
  }
}
