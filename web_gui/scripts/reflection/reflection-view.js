import { button, capitalised, element } from "../dom.js";
import { quotes } from "../memory/quotes.js";
import { moment } from "../time.js";

// A dry run can foresee only these.
const WORK = { scored: "Weighed", summarised: "Summaries", merged: "Merged", faded: "Faded" };
const FULL_WORK = {
  ...WORK,
  distilled: "Read for facts",
  facts_learnt: "Facts learnt",
  conflicts_closed: "Conflicts closed",
  model_calls: "Model calls",
};
const STATE = {
  said: "Said",
  seen: "Seen",
  in_dumps: "Kept in dumps",
  facts: "Facts",
  conflicts: "Conflicts",
  size_mb: "Megabytes",
};

/** The report of one run. */
export class ReflectionView {
  handle = element("summary");
  #details = element("details", "", this.handle);
  root = element("li", "reflection", this.#details);
  #onRevive;
  #shown = null;

  constructor(onRevive) {
    this.#onRevive = onRevive;
  }

  /** The newest starts open. After that, the owner decides. */
  render(reflection, newest) {
    const { at, dry_run: dryRun, weekly, day, notes, plots, leaving, dumps, report } = reflection;
    const when = moment(Date.parse(at));
    const shown = JSON.stringify([when, leaving]);
    if (shown === this.#shown) return;
    this.#details.open ||= newest && this.#shown === null;
    this.#shown = shown;
    this.root.dataset.dryRun = dryRun;

    const kinds = [dryRun && "Dry run", weekly && "Weekly", day && `${capitalised(day)} day`];
    const tags = kinds.filter(Boolean).map((kind) => element("span", "tag", kind));
    this.handle.replaceChildren(element("h3", "", when), ...tags);
    const body = element(
      "div",
      "",
      ...notes.map((note) => element("p", "remark", note)),
      ...section(
        dryRun ? "What she would do" : "What she did",
        numbers(reflection, dryRun ? WORK : FULL_WORK),
      ),
      ...section("Among what would be merged or fade", quotes(leaving, "What would leave")),
      ...section(dryRun ? "Her memory now" : "Her memory afterwards", numbers(reflection, STATE)),
      element("div", "plots", ...plots.map(figure)),
      ...dumps.map((path) => this.#dump(path)),
      report
        ? element(
            "p",
            "file",
            element("span", "", "On the robot, this report is ", element("code", "", report)),
          )
        : "",
    );
    this.handle.nextSibling?.remove();
    this.#details.append(body);
  }

  #dump(path) {
    const name = path.split("/").at(-1);
    const file = Object.assign(element("code", "", name), { title: path });
    const revive = button("quiet", "Bring these back…", () => this.#onRevive(name));
    return element("p", "file", element("span", "", "What faded is in ", file), revive);
  }
}

const section = (title, content) => (content ? [element("h4", "", title), content] : []);

function numbers(reflection, labels) {
  const entries = Object.entries(labels).map(([key, label]) => {
    const number = reflection[key].toLocaleString("en", { maximumFractionDigits: 1 });
    const entry = element("div", "", element("dt", "", label), element("dd", "", number));
    entry.dataset.number = key;
    return entry;
  });
  return element("dl", "numbers", ...entries);
}

/** As an image, an SVG can run no script and load nothing. */
function figure({ title, svg }) {
  const image = element("img");
  image.alt = title;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return image;
}
