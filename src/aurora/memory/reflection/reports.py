"""The memory's state after a reflection, and the reports that are kept."""

from collections import Counter
from typing import Any

from sqlite_utils import Database

from aurora.contracts.home import write_private
from aurora.contracts.reflection import Plot, Reflection
from aurora.memory import episodic
from aurora.memory.reflection import dumps, importance, plots, report_page
from aurora.memory.store import Store

KEPT = 60
PLOTTED = 14
BINS = 10
IDS_AT_ONCE = 5000


def latest(db: Database, limit: int) -> list[Reflection]:
    rows = db.execute("SELECT * FROM reflections ORDER BY id DESC LIMIT ?", [limit])
    return [Reflection.decode(report).model_copy(update={"id": id_}) for id_, report in rows]


def conclude(store: Store, done: Reflection, today: int) -> Reflection:
    """Adds the state and the plots. Unless it is of a dry run, it is kept."""
    census, files = _census(store, today), dumps.Dumps(store.path)
    with store.read() as db:
        state, earlier = _knowledge(db), latest(db, PLOTTED - 1)
    state |= {kind: census[kind] for kind in ("said", "seen")}
    state |= {"in_dumps": files.count(), "size_mb": round(store.size_bytes() / 1e6, 2)}
    report = done.model_copy(update=state)
    report = report.model_copy(update={"plots": _plots([*earlier[::-1], report], census)})
    if report.dry_run:
        return report
    if report.weekly:
        path = files.path(report.at.date(), weekly=True).with_suffix(".html")
        dumps.make_folder(path.parent)
        write_private(path, report_page.html(report, earlier))
        report = report.model_copy(update={"report": str(path)})
    with store.write() as db:
        id_ = db.execute("INSERT INTO reflections (report) VALUES (?)", [report.encode()]).lastrowid
        db.execute("DELETE FROM reflections WHERE id <= ? - ?", [id_, KEPT])
    return report.model_copy(update={"id": id_})


def _knowledge(db: Database) -> dict[str, Any]:
    day = db.execute(
        """SELECT novel FROM summaries WHERE level = 'day' AND NOT stale
            AND since <= (SELECT at FROM episodes ORDER BY id DESC LIMIT 1) ORDER BY since DESC"""
    ).fetchone()
    facts, conflicts = db.execute(
        "SELECT count(*) - count(valid_until), count(rival) FROM facts"
    ).fetchone()
    return {"day": day and ("routine", "novel")[day[0]], "facts": facts, "conflicts": conflicts}


def _census(store: Store, today: int) -> Counter[object]:
    """How many episodes there are of each kind, and in each tenth of importance and retention."""
    counts: Counter[object] = Counter()
    with store.read() as db:
        last_id = episodic.last_id(db)
    for after in range(0, last_id, IDS_AT_ONCE):
        with store.read() as db:
            rows = db.execute(
                """SELECT kind, importance, fresh_on, memory_strength, recall_count FROM episodes
                    WHERE id > ? AND id <= ?""",
                [after, after + IDS_AT_ONCE],
            ).fetchall()
        for kind, weight, fresh_on, strength, recalls in rows:
            counts[kind] += 1
            if weight is not None:
                left = importance.retention(today - fresh_on, strength, recalls)
                counts["importance", min(int(weight * BINS), BINS - 1)] += 1
                counts["retention", min(int(left * BINS), BINS - 1)] += 1
    return counts


def _plots(runs: list[Reflection], census: Counter[object]) -> list[Plot]:
    days = [f"{run.at.day} {run.at:%b}" for run in runs]
    tenths = [f"{number / BINS:.1f}" for number in range(BINS)]

    def over_runs(*names: str) -> dict[str, list[int]]:
        return {name: [getattr(run, name) for run in runs] for name in names}

    def spread(name: str) -> dict[str, list[int]]:
        return {"episodes": [census[name, number] for number in range(BINS)]}

    return [
        plots.bars("Episodes in memory after each reflection", days, over_runs("said", "seen")),
        plots.bars("Episodes moved to the dumps", days, over_runs("faded", "merged")),
        plots.bars("Importance, from 0 to 1", tenths, spread("importance")),
        plots.bars("Retention: under 0.05 fades, unless protected", tenths, spread("retention")),
    ]
