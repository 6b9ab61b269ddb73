"""The robot's RAM budget, in `aurora doctor` and in the manual."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from aurora.cli import ram_budget
from aurora.contracts.configuration import load_settings

MAPPING = {"navigation.pose": "tf", "navigation.planner": "nav2"}


@pytest.fixture
def on_a_jetson(monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=7.9e9))
    for why_not in "why_mute", "why_deaf":
        monkeypatch.setattr(ram_budget, why_not, lambda _: "")

    def examine(chosen, running="sshd"):
        process = SimpleNamespace(info={"name": running})
        monkeypatch.setattr("psutil.process_iter", lambda _: [process])
        settings = load_settings({"profile": "robot"} | MAPPING | chosen)
        return ram_budget.examine_budget(settings, up=False)

    return examine


def test_the_whole_robot_fits_only_without_a_desktop(on_a_jetson):
    assert on_a_jetson({}).level == "ok"
    finding = on_a_jetson({}, "gnome-shell")
    assert finding.level == "warn"
    assert "8.6 GB of this computer's 7.9" in finding.detail
    assert "multi-user.target" in finding.mend and "nav2:=false" in finding.mend


@pytest.mark.parametrize(
    ("chosen", "running", "level"),
    [
        ({"sight.model": "HuggingFaceTB/SmolVLM-256M-Instruct"}, "sshd", "warn"),
        ({"embedder.backend": "sentence-transformers"}, "sshd", "warn"),
        ({"model.url": "http://pc.invalid:8000/v1"}, "gnome-shell", "ok"),
        ({"stack.nodes": ["body"]}, "gnome-shell", "ok"),
    ],
)
def test_only_the_parts_on_this_computer_count(on_a_jetson, chosen, running, level):
    assert on_a_jetson(chosen, running).level == level


@pytest.mark.parametrize(
    ("up", "running", "counted"),
    [
        (False, [], {"Nav2", "SLAM"}),
        (True, [None], set()),
        (True, ["async_slam_toolbox_node"], {"SLAM"}),
        (True, ["localization_slam_toolbox_node", "bt_navigator"], {"Nav2", "SLAM"}),
    ],
)
def test_installed_navigation_counts_unless_she_is_up_without_it(monkeypatch, up, running, counted):
    processes = [SimpleNamespace(info={"name": name}) for name in running]
    monkeypatch.setattr("psutil.process_iter", lambda _: processes)
    monkeypatch.setattr(ram_budget, "find_spec", lambda _: True)
    parts = ram_budget.chosen_parts(load_settings({"profile": "robot"}), up)
    assert {"Nav2", "SLAM"}.intersection(parts) == counted


def test_the_manual_has_the_doctors_figures():
    manual = (Path(__file__).parents[2] / "docs" / "robot.md").read_text()
    rows = re.findall(r"^\| (.+) \| ([\d,]+) \| (?:Measured|Estimated)", manual, re.MULTILINE)
    stated = {part.lower(): int(mb.replace(",", "")) for part, mb in rows}
    assert stated == {part.lower(): mb for part, mb in ram_budget.MB.items()}
