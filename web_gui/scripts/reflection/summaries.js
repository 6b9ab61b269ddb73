import { button, element, find, quoted, setText } from "../dom.js";
import { showNote } from "../memory/note.js";
import { Paging } from "../memory/paging.js";
import { quotes } from "../memory/quotes.js";
import { Reading } from "../memory/reading.js";
import { memories } from "../memory/report.js";
import { Rows, Sheet } from "../memory/rows.js";
import { wire } from "../memory/store.js";
import { identity } from "../shell/identity.js";
import { endOf, startOf } from "../time.js";

const PAGE = 31;
const MOST = 999;
const LEVEL_BELOW = { month: "week", week: "day" };

// These are calendar days already, so no zone may shift them.
const format = (options) => new Intl.DateTimeFormat(undefined, { timeZone: "UTC", ...options });
const FORMATS = {
  month: format({ month: "long", year: "numeric" }),
  week: format({ dateStyle: "long" }),
  day: format({ dateStyle: "full" }),
};

export function showSummaries({ store, parts }) {
  const pane = find("#summaries");
  const levels = find("#summary-levels");
  const reading = new Reading(read);
  const rows = new Rows(find("ol", pane), () => new Sheet("summary", build));
  const paging = new Paging(pane, PAGE, rows, () => reading.refresh());
  /** The summary whose period the list keeps to. */
  let within = null;
  /** The keys of the summaries whose highlights are shown. */
  const opened = new Set();

  async function read() {
    const level = find(":checked", levels).value;
    const period = within
      ? wire({ since: startOf(within.first_day), until: endOf(within.last_day) })
      : {};
    const count = Math.min(paging.count, MOST);
    // One more than is wanted, to learn whether there are older ones.
    const { summaries } = await store.ask("summaries", { level, limit: count + 1, ...period });
    const withWords = async (summary) =>
      opened.has(keyOf(summary))
        ? { ...summary, words: await store.episodes(summary.highlights) }
        : summary;
    // If the browser's rules for the zone are not the robot's, a neighbour overlaps by an hour.
    const inside = ({ first_day: day }) =>
      !within || (day >= within.first_day && day <= within.last_day);
    const listed = await Promise.all(summaries.slice(0, count).filter(inside).map(withWords));
    return { summaries: listed, level, hasOlder: summaries.length > count && count < MOST };
  }

  async function narrow(summary) {
    within = summary;
    paging.reset();
    setText(find("#summary-period span"), within ? `In ${titleOf(within)}` : "");
    find("#summary-period").hidden = !within;
    await reading.refresh();
    pane.scrollTop = 0;
  }

  function descend(summary) {
    find(`[value=${LEVEL_BELOW[summary.level]}]`, levels).checked = true;
    pane.focus();
    narrow(summary);
  }

  function toggleWords(summary) {
    if (!opened.delete(keyOf(summary))) opened.add(keyOf(summary));
    reading.refresh();
  }

  function build(summary) {
    const { level, novel, text, episodes, highlights, words } = summary;
    const tag = element("span", novel ? "tag novel" : "tag", novel ? "Novel" : "Routine");
    const author = text && (summary.written_by === "model" ? "In her words" : "Quoted");
    const footer = element(
      "footer",
      "",
      element("span", "", [memories(episodes), author].filter(Boolean).join(" · ")),
    );
    if (highlights.length) {
      footer.append(
        button("quiet", words ? "Hide the sources" : "Sources", () => toggleWords(summary)),
      );
    }
    if (level in LEVEL_BELOW)
      footer.append(button("quiet", `Its ${LEVEL_BELOW[level]}s`, () => descend(summary)));
    return [
      element("h3", "", titleOf(summary), " ", tag),
      text ? quoted("p", "text", linesOf(summary)) : element("p", "aside", "Nothing stood out."),
      footer,
      quotes(words ?? [], "Its sources"),
    ];
  }

  levels.addEventListener("change", () => narrow(null));
  find("#summary-period button").addEventListener("click", () => {
    pane.focus();
    narrow(null);
  });
  reading.on("change", () => {
    const { summaries = [], hasOlder = false } = reading.value ?? {};
    rows.render(summaries.map((one) => ({ key: keyOf(one), draw: (view) => view.render(one) })));
    paging.button.hidden = !hasOlder;
  });
  showNote(pane, reading, ({ summaries, level }) =>
    summaries.length
      ? ""
      : `No ${level} is summarised yet. ${identity.name} does that each night, or on “Reflect now” under Reports.`,
  );
  parts.follow("summaries", reading);
}

/** Quotes are stored in one run, with no stop between them. */
const linesOf = ({ text, written_by: writer }) =>
  writer === "model" ? text : text.replace(/([”.]) (?=\S+ said “|I saw |I was )/g, "$1\n");

const keyOf = ({ level, first_day: first }) => `${level} ${first}`;

const titleOf = ({ level, first_day: first, last_day: last }) =>
  FORMATS[level].formatRange(Date.parse(first), Date.parse(last));
