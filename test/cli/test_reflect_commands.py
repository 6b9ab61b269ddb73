import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from aurora import AuroraError
from aurora.memory.reflection import reports
from support.commands import memory, memory_json, remembered

NEWS = "Ben sold the <b>caravan</b> for £900"


@pytest.fixture
def aged(days):
    days.say(NEWS)
    days.say("Try the Comice.", "assistant")
    days.say("Hm")
    days.age(100)
    days.close()


def test_a_dry_run_shows_what_the_run_then_does(aged):
    assert "Try the Comice." in memory("reflect", "--dry-run").stdout
    assert len(remembered()) == 3
    report = memory_json("reflect", "--weekly", "--no-model")
    assert (report["faded"], report["in_dumps"], remembered()) == (1, 1, [NEWS, "Hm"])
    assert memory_json("reports", "-n", "1") == [report]
    assert report["report"] in memory("reports").stdout
    page = Path(report["report"]).read_text()
    assert page.count("<svg") == 4 and "caravan" not in page + json.dumps(report)
    assert NEWS in memory("summaries", "--level", "month").stdout
    assert memory_json("summaries", "--since", "2025-04-01") == []


@pytest.mark.parametrize("way", ["revive", "restore", "import"])
def test_a_dump_comes_back(aged, way):
    [dump] = memory_json("reflect")["dumps"]
    for _ in range(2):
        result = memory(way, *(["--dump"] if way == "revive" else []), dump)
        assert (remembered(), result.stderr) == ([NEWS, "Try the Comice.", "Hm"], "")


@pytest.mark.parametrize(
    ("words", "error"),
    [([], "give an id"), ([99], "No episode 99"), (["--phrase", "*"], "no words")],
)
def test_an_unclear_revival_is_refused(words, error):
    with pytest.raises(AuroraError, match=error):
        memory("revive", *words)


def test_the_model_is_asked_only_when_there_is_work_for_it(model_server):
    model = "--set", f"model.url={model_server.url}"
    assert memory_json("reflect", *model)["notes"] == []
    memory("add", NEWS), memory("add", "Isla passed her exam in York")
    assert "left for later" in memory_json("reflect", "--no-model", *model)["notes"][-1]
    assert model_server.requests == []
    assert memory_json("reflect", *model)["model_calls"] == len(model_server.requests) == 3


def test_plots_are_whole_svg_documents(days):
    days.reflect()
    with days.store.read() as db:
        [report] = reports.latest(db, 5)
    assert {ElementTree.fromstring(plot.svg).tag for plot in report.plots} == {
        "{http://www.w3.org/2000/svg}svg"
    }


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_pin_survives_export_and_import(days, name):
    days.say("Hm")
    days.run("UPDATE episodes SET pinned = 1 WHERE id = ?", days.say(NEWS))
    days.close()
    memory("export", name), memory("import", name, "--session", "other")
    assert [e["pinned"] for e in memory_json("list", "--session", "other")] == [True, False]
