import { announce, capitalised, find, setData, setHidden, setText } from "../dom.js";
import { identity } from "../shell/identity.js";
import { activity } from "../world/activity.js";
import { BRAIN, verdict } from "./nodes.js";

// A reconnection that is over this soon is not worth a notice.
const BLIP_MS = 1500;
const WORST_FIRST = ["silent", "error", "warn"];

/** The line under her name, and the notice by the composer that says what she is waiting for. */
export function showPresence(parts) {
  const presence = find("#presence");
  const notice = find("#notice");
  let announced;
  const render = () => {
    const { level, brief, explanation = "" } = outlook(parts);
    for (const node of [presence, notice]) setData(node, { level });
    setText(find(".text", presence), brief);
    setText(find(".text", notice), explanation);
    setHidden(notice, !explanation);
    // By the brief, because an explanation with a download's progress changes every second.
    if (explanation && brief !== announced) announce(explanation);
    announced = explanation && brief;
  };
  parts.nodes.on("tick", render);
  parts.face.on("change", render);
}

function outlook({ link, nodes, body, face, history }) {
  if (link.state === "locked") return { level: "unknown", brief: "Locked" };
  if (!link.open) {
    if (performance.now() - link.changedAt < BLIP_MS) {
      return { level: "unknown", brief: "Connecting…" };
    }
    return {
      level: "error",
      brief: "Offline, reconnecting…",
      explanation: `Can’t reach ${identity.name}. What you write is kept, and sent when she is back.`,
    };
  }

  const reports = nodes.reports();
  const brain = reports.filter(({ node }) => BRAIN.includes(node));
  if (brain.every(({ level }) => level === "silent")) {
    return {
      level: "error",
      brief: "Not answering",
      explanation: `${identity.name}’s brain is not answering. What you write is kept, and sent when it is back.`,
    };
  }
  // Another node's warning does not hold up the chat, and is left to the health panel.
  const unwell = worst(brain) ?? worst(reports.filter(({ level }) => level !== "warn"));
  if (unwell) return trouble(unwell);
  if (brain.some(({ level }) => level === "unknown")) {
    return { level: "unknown", brief: "Connecting…" };
  }
  if (history.problem) {
    const explanation = `Earlier messages did not load. ${history.problem}`;
    return { level: "warn", brief: "Online", explanation };
  }
  if (face.mood !== "resting") return { level: "ok", brief: `${capitalised(face.mood)}…` };
  return { level: "ok", brief: body.live ? activity(body.state) : "Online" };
}

function worst(reports) {
  // Of equals the last, so that a model that is loading is named before a limited memory.
  const lastAt = (bad) => reports.findLast(({ level }) => level === bad);
  return WORST_FIRST.map(lastAt).find(Boolean);
}

function trouble({ node, title, level, message }) {
  const explanation =
    level === "silent"
      ? `Waiting for her ${title.toLowerCase()} node, which is not answering.`
      : `${title} · ${capitalised(message)}`;
  return { level, brief: `${title} ${verdict({ node, level }).toLowerCase()}`, explanation };
}
