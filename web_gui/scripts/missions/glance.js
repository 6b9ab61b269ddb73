import { announce, capitalised, find, setData, setHidden, setText } from "../dom.js";
import { doing, hasEnded, levelOf, stateName } from "./wording.js";

// What needs a person comes before what moves, and that before what rests.
const FIRST = ["waiting", "running", "charging", "planning", "verifying"];

/** What shows of missions in the other views: a line by the composer, and a count on the link. */
export function showGlance(board, nodes) {
  const line = find("#mission-line");
  const badge = find("nav .needed");
  const count = badge.firstChild;

  function render() {
    const { live, current } = board;
    const waiting = live.filter(({ state }) => state === "waiting").length;
    setHidden(badge, !waiting);
    setText(count, String(waiting));

    const [mission = live[0]] = FIRST.flatMap((one) => live.filter(({ state }) => state === one));
    setHidden(line, !mission);
    if (!mission) return;
    setData(line, { level: current ? levelOf(mission.state) : "idle" });
    const aim = capitalised(mission.goal);
    // The only step of a mission is often its goal again.
    const step = doing(mission) === aim ? stateName(mission.state) : doing(mission);
    setText(find(".aim", line), aim);
    setText(find(".doing", line), (current ? "" : "Last heard: ") + step);
    setText(find(".others", line), live.length > 1 ? `+${live.length - 1} more` : "");
  }

  board.on("change", render);
  nodes.on("tick", render);
  // Not each step, which would drown the chat. An ending is announced by her report there.
  board.on("state", (mission) => {
    if (!hasEnded(mission)) announce(`${capitalised(mission.goal)}. ${doing(mission)}`);
  });
}
