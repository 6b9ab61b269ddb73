"""The weekly health report: one HTML file that loads nothing."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import takewhile

from aurora.contracts.reflection import Reflection

_STYLE = """
body { font: 16px/1.5 sans-serif; color: #222; background: #f6f6f4; margin: 0 auto; padding: 1rem;
  max-width: 62rem }
dl, .plots { display: grid; gap: .75rem; margin: 0 }
dl { grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)) }
.plots { grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
dl div, svg { background: #fff; border: 1px solid #ddd; border-radius: 6px }
dl div { padding: .6rem .8rem }
dt { color: #555; font-size: .875rem }
dd { margin: 0; font-size: 1.5rem }
h2 { font-size: 1.125rem; margin: 1.5rem 0 .5rem }
"""


def html(report: Reflection, earlier: Sequence[Reflection]) -> str:
    """`earlier` is newest first."""
    week = [report, *takewhile(lambda run: not run.weekly, earlier)]
    title = f"Memory health, {report.at:%A} {report.at.day} {report.at:%B %Y}"
    now = {
        "Things said": report.said,
        "Things seen": report.seen,
        "Facts": report.facts,
        "Open conflicts": report.conflicts,
        "In the dumps": report.in_dumps,
        "Store, in MB": round(report.size_mb, 1),
    }
    done = {
        "Reflections": len(week),
        "On novel days": sum(run.day == "novel" for run in week),
        "Faded": sum(run.faded for run in week),
        "Merged": sum(run.merged for run in week),
        "Facts distilled": sum(run.facts_learnt for run in week),
        "Conflicts closed": sum(run.conflicts_closed for run in week),
    }
    notes = list(dict.fromkeys(note for run in week for note in run.notes))
    if report.conflicts:
        notes.append("Some facts conflict. The page lists them, and asks which is right.")
    attention = "".join(f"<li>{escape(note)}</li>" for note in notes)
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><style>{_STYLE}</style>
<h1>{title}</h1>
{f"<ul>{attention}</ul>" if notes else "<p>Nothing needs your attention.</p>"}
<h2>Now</h2>{_figures(now)}
<h2>Since the last weekly report</h2>{_figures(done)}
<h2>Plots</h2><div class="plots">{"".join(plot.svg for plot in report.plots)}</div>
<p>What has faded or been merged is in the dumps until you delete them.
<code>aurora memory revive</code> brings it back.</p>
</html>
"""


def _figures(figures: Mapping[str, float]) -> str:
    cells = (f"<div><dt>{name}</dt><dd>{value:,}</dd></div>" for name, value in figures.items())
    return f"<dl>{''.join(cells)}</dl>"
