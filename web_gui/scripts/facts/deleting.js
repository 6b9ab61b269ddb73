import { memories } from "../memory/report.js";

/** A fact's `sources`, and all the `episodes` that would go with them, such as her replies. */
export async function previewWords(fact, store) {
  const episodes = new Map();
  for (const id of fact.sources) {
    for (const episode of (await store.preview({ id })).episodes) episodes.set(episode.id, episode);
  }
  const sources = fact.sources.map((id) => episodes.get(id)).filter(Boolean);
  return { sources, episodes: [...episodes.values()] };
}

/** The fact goes first, since forgetting any of its words may give it another id. */
export async function deleteWithWords(fact, sources, { store, factStore, report }) {
  await factStore.delete(fact);
  report.working("Forgetting. In a big memory this can take minutes.");
  const gone = new Set();
  const backups = new Set();
  try {
    for (const episode of sources) {
      if (gone.has(episode.id)) continue;
      const result = await store.delete(episode);
      for (const id of result.ids) gone.add(id);
      for (const name of result.backups_not_purged) backups.add(name);
    }
  } catch (error) {
    throw new Error(
      `${error.message} The fact is deleted, but its words may remain: check the timeline.`,
    );
  }
  report.done(`Deleted the fact, and forgot ${memories(gone.size)}.`, {
    backups_not_purged: [...backups],
  });
}
