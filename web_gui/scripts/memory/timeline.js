import { find, onLookup, setText } from "../dom.js";
import { identity } from "../shell/identity.js";
import { dayName } from "../time.js";
import { EpisodeView } from "./episode-view.js";
import { Listing } from "./listing.js";
import { largestPart } from "./reasons.js";
import { memories } from "./report.js";
import { Rows } from "./rows.js";

const RANKED = "Best first, with what raised or lowered each";

export function showTimeline({ store, report, parts }) {
  const listing = new Listing(store);
  const list = new Rows(find("#episode-groups"), () => new EpisodeView(store, report));
  const question = find("#memory-question");
  const day = find("#memory-day");
  const older = find("#memory-older");

  const look = onLookup(find("#memory-search"), async () => {
    const validDay = day.validity.valid ? day.value : "";
    await listing.show({ question: question.value.trim(), day: validDay });
    find("#episodes").scrollTop = 0;
  });
  find("#memory-newest").addEventListener("click", () => {
    day.value = "";
    find("#episodes").focus();
    look();
  });
  find("#memory-retry").addEventListener("click", () => {
    find("#episodes").focus();
    listing.refresh();
  });
  older.addEventListener("click", async () => {
    const known = listing.episodes.length;
    await listing.loadOlder();
    if (listing.episodes.length > known) list.focus(known);
  });

  function render() {
    const { shown, episodes, loading, problem } = listing;
    list.render(entries(episodes, Boolean(shown?.question)));
    setText(find("#memory-note p"), note(listing));
    const hits = shown?.question ? episodes.length : 0;
    setText(find("#memory-hits"), hits ? `Found ${memories(hits)}.` : "");
    find("#memory-note").hidden = episodes.length > 0 && !problem;
    find("#memory-retry").hidden = !problem;
    find("#memory-jump").hidden = Boolean(listing.question);
    find("#memory-newest").hidden = !listing.day;
    find("#episode-groups").setAttribute("aria-busy", loading);
    older.hidden = !listing.hasOlder;
  }
  listing.on("change", render);
  parts.follow("timeline", listing);
  render();
}

function entries(episodes, ranked) {
  const largest = ranked ? largestPart(episodes) : undefined;
  return episodes.map((episode) => ({
    key: episode.id,
    heading: ranked ? RANKED : dayName(Date.parse(episode.at)),
    draw: (view) => view.render(episode, largest),
  }));
}

function note({ shown, episodes, problem }) {
  if (problem) return `Her memory could not be read. ${problem}`;
  if (!shown) return "Waiting for her memory…";
  if (episodes.length) return "";
  if (shown.question) return `${identity.name} remembers nothing relevant to that.`;
  if (shown.day) return `${identity.name} remembers nothing from that day or before.`;
  return `Nothing yet. What you tell ${identity.name}, and what she sees, will be here.`;
}
