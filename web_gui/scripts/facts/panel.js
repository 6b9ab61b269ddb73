import { counted, find, onLookup, setText } from "../dom.js";
import { showNote } from "../memory/note.js";
import { Paging } from "../memory/paging.js";
import { Reading } from "../memory/reading.js";
import { identity } from "../shell/identity.js";
import { FactList } from "./fact-list.js";

const PAGE = 100;

export function showFacts(shared) {
  const pane = find("#facts");
  const reading = new Reading(async () => {
    const about = find("#fact-filter").value.trim() || undefined;
    const query = { about, history: find("#fact-former").checked };
    return { ...(await shared.factStore.list(query, paging.count)), ...query };
  });
  const list = new FactList(find(".groups", pane), shared);
  const paging = new Paging(pane, PAGE, list, () => reading.refresh());

  onLookup(find("#fact-search"), async () => {
    paging.reset();
    await reading.refresh();
    pane.scrollTop = 0;
  });
  reading.on("change", () => {
    const { facts = [], aliases, total = 0 } = reading.value ?? {};
    list.show(facts, aliases);
    setText(find("#fact-total"), total ? `${counted(total, "fact")}.` : "");
    setText(paging.button, `Show more (${(total - facts.length).toLocaleString("en")} left)`);
    paging.button.hidden = facts.length >= total;
    find(".groups", pane).setAttribute("aria-busy", reading.loading);
  });
  showNote(pane, reading, remark);
  shared.parts.follow("facts", reading);
}

function remark({ total, about, history }) {
  if (total) return "";
  if (about)
    return `No fact has those words. Try fewer, and whole ones${history ? "" : ", or tick “Former too”"}.`;
  return `No facts yet. Tell ${identity.name} something plain, such as “I live in Vancouver”.`;
}
