import { find, setText } from "../dom.js";
import { showNote } from "../memory/note.js";
import { Paging } from "../memory/paging.js";
import { Reading } from "../memory/reading.js";
import { Rows } from "../memory/rows.js";
import { identity } from "../shell/identity.js";
import { ReflectionView } from "./reflection-view.js";
import { ReviveForm } from "./revive-form.js";

const PAGE = 10;
const MOST = 30;
// With a slow model and many days to catch up on.
const REFLECT_MS = 24 * 3_600_000;

export function showReports({ nodes, store, parts, report }) {
  const pane = find("#reports");
  const reviveForm = new ReviveForm(store, report, parts);
  const reading = new Reading(read);
  const progress = new Reading(() => store.ask("reflections", { limit: 0 }));
  const rows = new Rows(
    find("ol", pane),
    () => new ReflectionView((dump) => reviveForm.open(dump)),
  );
  const paging = new Paging(pane, PAGE, rows, () => reading.refresh());
  /** The last dry run, which only this page keeps. */
  let trial = null;
  /** Set while this page waits for a run that it asked for. */
  let giveUp = null;
  /** The step of the run under way, whoever began it. */
  let step = null;

  async function read() {
    const limit = Math.min(paging.count, MOST);
    const { reflections, running } = await store.ask("reflections", { limit });
    const hasOlder = reflections.length === limit && limit < MOST;
    step = running;
    if (!trial) return { reflections, hasOlder };
    // Only the ids are kept, so what is forgotten leaves this list too.
    const shown = { ...trial, leaving: await store.episodes(trial.leaving) };
    return { reflections: [shown, ...reflections], hasOlder };
  }

  async function reflect(dryRun) {
    find("#reflect").focus();
    const interrupted = new Promise((_, reject) => (giveUp = reject));
    showProgress();
    try {
      const options = { dry_run: dryRun, weekly: find("#reflect-weekly").checked };
      const result = await Promise.race([
        store.revise("reflect", options, REFLECT_MS),
        interrupted,
      ]);
      trial = dryRun ? { ...result, leaving: result.leaving.map(({ id }) => id) } : null;
      report.done(
        dryRun ? "The dry run is done, and changed nothing." : `${identity.name} has reflected.`,
      );
      if (parts.current === "reports") await reading.refresh();
      pane.scrollTop = 0;
    } catch (error) {
      report.failed(error);
    }
    giveUp = null;
    showProgress();
  }

  function showProgress() {
    const busy = Boolean(giveUp || step);
    setText(find("#reflect-step"), busy ? `${step ?? "Reflecting"}…` : "");
    find("#reflect .pulse").hidden = !busy;
    find("#reflect-now").disabled = find("#reflect-dry").disabled = busy;
  }

  find("#reflect-now").addEventListener("click", () => reflect(false));
  find("#reflect-dry").addEventListener("click", () => reflect(true));
  // After a restart no answer will come, and the buttons would stay disabled for a day.
  nodes.on("back", (node) => {
    const error = Object.assign(new Error("Her memory was interrupted."), { unanswered: true });
    if (node === "mcc") giveUp?.(error);
  });
  // No topic announces the steps or the end of a run.
  nodes.on("tick", async () => {
    const watched = parts.current === "reports" && (giveUp || step);
    if (!watched || progress.loading || !nodes.answering("mcc")) return;
    await progress.refresh();
    if (step && !progress.value?.running) parts.emit("stale");
    step = progress.value?.running;
    showProgress();
  });
  reading.on("change", () => {
    const { reflections = [], hasOlder = false } = reading.value ?? {};
    const entry = (one, index) => ({
      key: `${one.id} ${one.at}`,
      draw: (view) => view.render(one, index === 0),
    });
    rows.render(reflections.map(entry));
    paging.button.hidden = !hasOlder;
    showProgress();
  });
  showNote(pane, reading, ({ reflections }) =>
    reflections.length
      ? ""
      : `No reports yet. ${identity.name} reflects each night: she summarises, and lets what no longer matters fade. A dry run shows what would change.`,
  );
  parts.follow("reports", reading);
}
