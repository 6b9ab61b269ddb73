import { capitalised, find, fromTemplate, setData, setHidden, setText } from "../dom.js";
import { linkCited } from "../library/citation.js";
import { identity, session } from "../shell/identity.js";
import { pictureOf, showThumbnail } from "../sight/thumbnails.js";
import { moment } from "../time.js";
import { markdown } from "./markdown.js";
import { showMemories } from "./memories.js";

// Turns closer together than this share one time stamp.
const PAUSE_MS = 20 * 60_000;
// What is stored for a picture that came without words.
const NO_WORDS = "(A picture.)";
const SERVICES = new Map([
  ["telegram", "Telegram"],
  ["slack", "Slack"],
  ["mail", "e-mail"],
]);
const STAGES = {
  sending: "Not delivered yet",
  queued: "Queued",
  thinking: "Thinking",
  waiting: "Waiting",
};

export class TurnView {
  root = fromTemplate("#turn-template");
  #turn;
  #shown = {};

  constructor(turn, actions) {
    this.#turn = turn;
    this.root.dataset.turnId = turn.id;
    for (const [name, act] of Object.entries(actions)) {
      this.#part(name).addEventListener("click", () => act(turn));
    }
  }

  render() {
    const turn = this.#turn;
    setData(this.root, { state: turn.state });
    this.root.toggleAttribute("data-unasked", turn.unasked);
    setHidden(this.#part("said"), !turn.text && !turn.image);
    this.#showPictures();
    this.#part("answer img").alt = `${identity.name}:`;
    setText(this.#part("origin"), origin(turn));
    if (this.#changed("text")) this.#part("words").textContent = turn.text;
    const citesAnew = this.#changed("memories");
    if (citesAnew) showMemories(this.#part("memories"), turn.memories);
    if (this.#changed("reply") || citesAnew) {
      this.#part("reply").replaceChildren(...markdown(turn.reply));
      linkCited(this.#part("reply"), turn.memories);
    }

    const failed = turn.state === "error";
    setHidden(this.#part("failure"), !failed);
    setText(this.#part("failure span"), failed ? turn.error : "");
    setText(this.#part("stage"), stage(turn));
    setHidden(this.#part("cancel"), turn.ended || turn.unsaved || turn.unasked);
    // Its picture is only in the page that sent it, and a guest's words would become the owner's.
    const repeatable = (turn.image || (turn.text && !turn.picture)) && !guestOf(turn);
    setHidden(this.#part("retry"), !failed || !repeatable);
    setHidden(this.#part("edit"), !turn.unsaved);
    // She learns only from her own conversation.
    const rateable = turn.state === "done" && turn.reply && !turn.unasked && session === "default";
    setHidden(this.#part("rating"), !rateable);
    this.#part("good").setAttribute("aria-pressed", turn.rating > 0);
    this.#part("bad").setAttribute("aria-pressed", turn.rating < 0);
    setHidden(this.#part("progress"), turn.state === "done" && !stage(turn));
  }

  stampAfter(previous) {
    const { at } = this.#turn;
    const stamp = this.#part("moment");
    setHidden(stamp, Boolean(previous) && at - previous.at < PAUSE_MS);
    if (stamp.hidden) return;
    stamp.dateTime = new Date(at).toISOString();
    setText(stamp, moment(at));
  }

  /** Draw everything afresh next time, as names and times depend on the identity. */
  invalidate() {
    this.#shown = {};
  }

  #showPictures() {
    const { id, text, image, picture, memories } = this.#turn;
    const cited = memories.find(pictureOf);
    const wasShown = cited?.turn_id === id && cited.text.startsWith("I was shown");
    const shown = image || picture || (wasShown ? cited.id : null);
    showThumbnail(this.#part("shown"), shown);
    showThumbnail(this.#part("recalled"), cited && !wasShown ? cited.id : null);
    setHidden(this.#part("words"), Boolean(shown) && (!text || text === NO_WORDS));
  }

  #part(name) {
    return find(`.${name}`, this.root);
  }

  #changed(field) {
    const changed = this.#shown[field] !== this.#turn[field];
    this.#shown[field] = this.#turn[field];
    return changed;
  }
}

/** A turn does not name its speaker, but each guest has a session: see messaging_settings.py. */
const guestOf = ({ channel }) => SERVICES.has(channel) && session.match(/^guest-(.+)/)?.[1];

function origin(turn) {
  if (turn.channel === "web") return turn.webSearch ? "Web search on" : "";
  const via = `via ${SERVICES.get(turn.channel) ?? turn.channel}`;
  return guestOf(turn) ? `${guestOf(turn)}, ${via}` : via;
}

function stage(turn) {
  if (turn.state === "done" && !turn.cancelled && !turn.reply) return "Reply forgotten";
  if (turn.ended) return turn.cancelled ? "Cancelled" : "";
  if (turn.cancelWanted) return "Cancelling";
  return turn.state in STAGES ? capitalised(turn.detail) || STAGES[turn.state] : "";
}
