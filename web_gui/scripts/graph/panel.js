import { counted, find, onEscape, onLookup, setText } from "../dom.js";
import { FactList } from "../facts/fact-list.js";
import { nameOf } from "../facts/wording.js";
import { showNote } from "../memory/note.js";
import { Paging } from "../memory/paging.js";
import { Reading } from "../memory/reading.js";
import { identity } from "../shell/identity.js";
import { Drawing } from "./drawing.js";
import { entitiesOf, keyOf } from "./entities.js";
import { breadthFirst, matching, nearest, unfold } from "./tree.js";

const MOST_FACTS = 10_000;
const MOST_BOXES = 300;
const PAGE = 50;

export function showGraph(shared) {
  const pane = find("#graph");
  const aside = find("#entity");
  const reading = new Reading(() => shared.factStore.list({}, MOST_FACTS));
  const drawing = new Drawing(choose);
  const list = new FactList(find(".groups", aside), shared);
  const paging = new Paging(aside, PAGE, list, listFacts);
  let chosen = null;
  let drawn = null;

  function choose(name) {
    chosen = name;
    paging.reset();
    listFacts();
    aside.scrollTop = 0;
  }

  function close() {
    choose(null);
    drawing.focus();
  }

  function listFacts() {
    const { facts = [], aliases } = drawn ?? {};
    const about = (part) => facts.filter((fact) => chosen && keyOf(fact[part]) === keyOf(chosen));
    const found = [...new Set([...about("subject"), ...about("value")])];
    list.show(found.slice(0, paging.count), aliases);
    if (!found.length) {
      chosen = null;
      if (aside.contains(document.activeElement)) drawing.focus();
    }
    setText(
      find("#entity-name"),
      chosen ? `${nameOf(chosen)}: ${counted(found.length, "fact")}` : "",
    );
    aside.hidden = !chosen;
    paging.button.hidden = found.length <= paging.count;
    drawing.mark(chosen);
  }

  function draw() {
    drawn = reading.value;
    const roots = drawn
      ? matching(unfold(entitiesOf(drawn)), find("#graph-filter").value.trim())
      : [];
    drawing.render(nearest(roots, MOST_BOXES));
    setText(find("#graph-hint"), drawn ? hint(breadthFirst(roots), drawn) : "");
    find("#graph-frame").hidden = !drawn?.total;
    listFacts();
  }

  onLookup(find("#graph-search"), () => {
    draw();
    find("#graph-frame").scrollTo(0, 0);
  });
  onEscape(pane, close);
  find("header button", aside).addEventListener("click", close);
  reading.on("change", () => reading.value !== drawn && draw());
  showNote(pane, reading, ({ total }) =>
    total
      ? ""
      : `Nobody yet. Tell ${identity.name} about someone, such as “My sister Ana lives in Lisbon”.`,
  );
  shared.parts.follow("graph", reading);
  draw();
}

function hint(nodes, { facts, total }) {
  if (!nodes.length) return "Nothing has that name. Try fewer letters.";
  const notes = [
    "Choose a box to see its facts.",
    nodes.some(({ repeat }) => repeat) && "A dashed one is also drawn elsewhere.",
    nodes.length > MOST_BOXES &&
      `These are ${MOST_BOXES} of ${counted(nodes.length, "box", "boxes")}: find the others by name.`,
    total > facts.length && `Only the first ${counted(facts.length, "fact")} are drawn.`,
  ];
  return notes.filter(Boolean).join(" ");
}
