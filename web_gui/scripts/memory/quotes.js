import { memoryItem } from "../chat/memories.js";
import { element } from "../dom.js";

/** Episodes as the chat cites them. Nothing, if there are none. */
export function quotes(episodes, label) {
  if (!episodes.length) return "";
  const list = element("ul", "", ...episodes.map(memoryItem));
  list.setAttribute("aria-label", label);
  return element("div", "memories", list);
}

export function showSample(list, episodes) {
  list.replaceChildren(...episodes.map(memoryItem));
  list.hidden = !episodes.length;
}
