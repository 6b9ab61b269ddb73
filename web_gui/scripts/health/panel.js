import { capitalised, element, find, fromTemplate, setChildren, setData, setText } from "../dom.js";
import { verdict } from "./nodes.js";

// These are for other nodes to read.
const HIDDEN_DETAILS = ["clock", "home", "turn"];

export function showHealth(link, nodes) {
  const rows = new Map();
  nodes.on("tick", () => {
    const reports = nodes.reports();
    for (const report of reports) {
      if (!rows.has(report.node)) rows.set(report.node, fromTemplate("#node-template"));
      fill(rows.get(report.node), report);
    }
    setChildren(find("#nodes"), reports.map(({ node }) => rows.get(node)));
    setText(find("#health-summary"), link.open ? summary(reports) : "No connection");
  });
}

function summary(reports) {
  const unwell = reports.filter(({ level }) => level !== "ok" && level !== "unknown").length;
  if (unwell) return unwell === 1 ? "1 part needs attention" : `${unwell} parts need attention`;
  return reports.every(({ level }) => level === "ok") ? "All is well" : "Checking…";
}

function fill(row, { node, title, level, message, details }) {
  setData(row, { node, level });
  setText(find(".title", row), title);
  setText(find("code", row), node === title.toLowerCase() ? "" : node);
  setText(find(".verdict", row), verdict({ node, level }));
  setText(find(".account", row), capitalised(message));

  const list = find("dl", row);
  const cells = Object.entries(details)
    .filter(([key, value]) => !HIDDEN_DETAILS.includes(key) && !neverRestarted(key, value))
    .flatMap(([key, value]) => [label(key), value]);
  if (cells.join("") === list.textContent) return;
  list.replaceChildren(...cells.map((text, index) => element(index % 2 ? "dd" : "dt", "", text)));
}

const neverRestarted = (key, value) => key.endsWith(" restarts") && Number(value) === 0;

function label(key) {
  if (key === "turns") return "Open turns";
  return capitalised(key.replace(/^(.+) restarts$/, "restarts of $1").replaceAll("_", " "));
}
