import { button, element, find, quoted, setHidden, setText } from "../dom.js";
import { showNote } from "../memory/note.js";
import { Paging } from "../memory/paging.js";
import { quotes } from "../memory/quotes.js";
import { Reading } from "../memory/reading.js";
import { Rows, Sheet } from "../memory/rows.js";
import { identity } from "../shell/identity.js";

const PAGE = 10;
const MOST_COUNTED = 99;

export function showConflicts({ factStore, parts, report }) {
  const pane = find("#conflicts");
  const reading = new Reading(async () => {
    const all = await factStore.conflicts();
    const conflicts = await Promise.all(all.slice(0, paging.count).map(withWords));
    return { conflicts, total: all.length };
  });
  const rows = new Rows(find("ol", pane), () => new Sheet("conflict", build));
  const paging = new Paging(pane, PAGE, rows, () => reading.refresh());

  async function withWords(conflict) {
    if (conflict.passage) return conflict;
    const [old, recent] = await Promise.all(
      [conflict.old, conflict.new].map((fact) => factStore.withWords(fact)),
    );
    return { ...conflict, old, new: recent };
  }

  function build(conflict, root) {
    const controls = element("fieldset");
    const choice = (keep, label) => button("button", label, () => settle(keep));
    async function settle(keep) {
      root.focus();
      controls.disabled = true;
      try {
        await factStore.settle(conflict, keep);
        report.done("Settled.");
      } catch (error) {
        report.failed(error);
      }
      controls.disabled = false;
    }
    const { question, sides, both } = conflict.passage ? ofDispute(conflict) : ofConflict(conflict);
    for (const { keep, title, statement, words, label } of sides) {
      const parts = [
        element("h4", "", title),
        quoted("p", "statement", statement),
        quotes(words, "The words behind it"),
      ];
      controls.append(element("div", "side", ...parts, choice(keep, label)));
    }
    if (both) controls.append(choice("both", both));
    return [quoted("h3", "", question), controls];
  }

  reading.on("change", () => {
    const { conflicts = [], total = 0 } = reading.value ?? {};
    rows.render(conflicts.map((one) => ({ key: one.id, draw: (view) => view.render(one) })));
    paging.button.hidden = conflicts.length >= total;
  });
  showNote(pane, reading, ({ total }) =>
    total
      ? ""
      : `Nothing to settle. When two things that you said disagree, or a document says otherwise, ${identity.name} asks here.`,
  );
  parts.follow("conflicts", reading);

  // The count is in the navigation, so it is kept up in every view.
  const waiting = new Reading(async () => (await factStore.conflicts()).length);
  waiting.on("change", () => showWaiting(waiting.value));
  parts.keepFresh(waiting, () => true);
}

function ofConflict({ question, can_be_both: canBeBoth, ...facts }) {
  const side = (keep, title) => ({ ...facts[keep], keep, title, label: `Keep “${facts[keep].value}”` });
  const later = canBeBoth ? "Later" : "Later, which she goes by for now";
  const sides = [side("old", "Earlier"), side("new", later)];
  return { question, sides, both: canBeBoth && "Both are true" };
}

function ofDispute({ fact, told, value, sentence, passage }) {
  const other = passage.citation.source === "web" ? "web page" : "document";
  const owner = {
    keep: "owner",
    title: "Yours, which she goes by for now",
    statement: fact.value,
    words: [told],
    label: "Keep mine",
  };
  const read = {
    keep: "document",
    title: `The ${other}’s`,
    statement: value,
    words: [{ ...passage, text: sentence }],
    label: `Keep the ${other}’s`,
  };
  const question = `${fact.statement.replace(/\.$/, "")}, but a ${other} says otherwise.`;
  return { question, sides: [owner, read], both: "Keep both" };
}

function showWaiting(count) {
  for (const badge of document.querySelectorAll("a > .waiting")) {
    setHidden(badge, !count);
    setText(badge.firstElementChild, count > MOST_COUNTED ? `${MOST_COUNTED}+` : `${count ?? 0}`);
  }
}
