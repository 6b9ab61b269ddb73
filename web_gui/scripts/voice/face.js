import { setData } from "../dom.js";
import { Emitter } from "../emitter.js";
import { VOICE_STATE } from "../link/topics.js";

/** Whether she is "listening", "thinking", "speaking" or "resting". Emits "change". */
export class Face extends Emitter {
  mood = "resting";

  constructor({ link, nodes, conversation, microphone, speaker }) {
    super();
    let robot = {};
    const render = () => {
      if (!nodes.answering("voice")) robot = {};
      const moods = {
        listening: microphone.state === "recording" || robot.listening,
        speaking: speaker.speaking || robot.speaking,
        thinking: microphone.state === "transcribing" || conversation.pondering,
        resting: true,
      };
      const mood = Object.keys(moods).find((name) => moods[name]);
      setData(document.body, { face: mood });
      if (mood === this.mood) return;
      this.mood = mood;
      this.emit("change");
    };
    link.subscribe(VOICE_STATE, (state) => {
      robot = state;
      render();
    });
    microphone.on("change", render);
    speaker.on("change", render);
    nodes.on("tick", render);
    conversation.on("turn", (turn) => turn.state !== "streaming" && render());
  }
}
