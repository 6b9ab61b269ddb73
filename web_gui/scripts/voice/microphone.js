import { announce, base64Of, find, setHidden, setText } from "../dom.js";
import { Emitter } from "../emitter.js";
import { HUSH } from "../link/topics.js";

// A shorter press is a tap, after which it records until the next.
const HOLD_MS = 400;
const LONGEST_MS = 110_000;
const BITS_PER_SECOND = 48_000;
// The first use downloads the model.
const TRANSCRIBE_MS = 600_000;
const NEEDS_HTTPS =
  "Browsers allow the microphone only over HTTPS. Run `aurora config gateway.https true`, restart Aurora, and open the link that it prints.";
const NOTES = {
  recording: "Listening. Let go, or press again, to send.",
  transcribing: "Writing down what you said…",
};
const REFUSALS = {
  NotAllowedError: "The browser was not allowed to use the microphone.",
  NotFoundError: "This device has no microphone.",
};

/** Push to talk. Emits "change". */
export class Microphone extends Emitter {
  /** "idle", "opening", "recording" or "transcribing". */
  state = "idle";
  #parts;
  #button = find("#talk");
  #recorder = null;
  #pressedAt = Infinity;

  constructor(parts) {
    super();
    this.#parts = parts;
    parts.nodes.on("beat", ({ node, details }) => {
      if (node === "voice") setHidden(this.#button, details.hearing === "off");
    });
    this.#button.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      this.#button.setPointerCapture(event.pointerId);
      this.#pressedAt = this.state === "idle" ? event.timeStamp : Infinity;
      this.#toggle();
    });
    for (const release of ["pointerup", "pointercancel"]) {
      this.#button.addEventListener(release, (event) => {
        if (event.timeStamp - this.#pressedAt > HOLD_MS) this.#finish();
      });
    }
    // From the keyboard or a screen reader.
    this.#button.addEventListener("click", (event) => event.detail === 0 && !event.pointerType && this.#toggle());
    this.#button.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.state !== "recording") return;
      event.preventDefault();
      this.#discard();
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.#discard());
  }

  #toggle() {
    if (this.state === "idle") this.#begin();
    else this.#finish();
  }

  async #begin() {
    const { link, nodes, speaker, conversation } = this.#parts;
    if (!navigator.mediaDevices) return this.#become("idle", NEEDS_HTTPS);
    if (!nodes.answering("voice")) return this.#become("idle", "She cannot hear just now.");
    speaker.cut();
    speaker.turn(true);
    link.publish(HUSH, { recording_in: conversation.session });
    this.#become("opening");
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      if (this.state !== "opening") return close(stream);
      this.#record(stream);
    } catch (error) {
      close(stream);
      this.#become("idle", REFUSALS[error.name] ?? `The microphone failed: ${error.message}`);
    }
  }

  #record(stream) {
    const recorder = new MediaRecorder(stream, { audioBitsPerSecond: BITS_PER_SECOND });
    const timer = setTimeout(() => this.#finish(), LONGEST_MS);
    recorder.addEventListener("dataavailable", ({ data }) => {
      clearTimeout(timer);
      close(stream);
      if (recorder === this.#recorder) this.#send(data);
    });
    this.#recorder = recorder;
    recorder.start();
    this.#become("recording");
  }

  #finish() {
    if (this.state === "recording") this.#recorder.stop();
    else if (this.state === "opening") this.#become("idle", "Hold the button while you speak.");
  }

  #discard() {
    if (this.state !== "recording") return;
    this.#recorder.stop();
    this.#recorder = null;
    this.#become("idle");
  }

  async #send(recording) {
    const { requests, conversation, webSearch } = this.#parts;
    this.#become("transcribing");
    try {
      const asked = { audio_base64: await base64Of(recording), session: conversation.session };
      const { text } = await requests.ask("transcribe", asked, TRANSCRIBE_MS);
      if (text) conversation.send(text, { webSearch: webSearch.take() });
      this.#become("idle", text ? "" : "She heard no words.");
    } catch (error) {
      this.#become("idle", error.message);
    }
  }

  #become(state, problem = "") {
    this.state = this.#button.dataset.state = state;
    this.#button.setAttribute("aria-pressed", state === "recording");
    setText(find("#composer-note"), problem);
    setText(find("#talk-note"), NOTES[state] ?? "");
    setHidden(find("#talk-note"), !NOTES[state]);
    if (state === "recording") announce("Listening.");
    this.emit("change");
  }
}

function close(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}
