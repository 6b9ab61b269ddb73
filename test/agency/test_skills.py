"""Reading, checking and running skills, with tools that only record their calls."""

import asyncio
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aurora.agency.skills.checking import Repertoire
from aurora.agency.skills.expressions import Condition, filled, literal
from aurora.agency.skills.library import Library
from aurora.agency.skills.reading import plan_as_skill, read_skill
from aurora.agency.skills.runner import OutOfSteps, Runner
from aurora.agency.tools.registry import Registry
from aurora.contracts.errors import BadInput
from aurora.contracts.tool_settings import ToolSettings
from aurora.contracts.tools import Parameter, ToolResult, ToolSpec

TOOLS = [
    ToolSpec(name=name, description="", parameters={key: Parameter(type=kind)}, may=may)
    for name, key, kind, may in [
        ("go_to", "place", "place", ["move"]),
        ("inspect", "place", "place", ["move"]),
        ("check_door", "door", "place", ["move"]),
        ("say", "text", "text", []),
        ("wait", "seconds", "number", []),
    ]
]


class Performer:
    """`results` are what each tool gives in turn. Beyond them, it works."""

    def __init__(self, **results):
        self.calls, self.results = [], results

    async def perform(self, tool, arguments, timeout_s):
        self.calls.append((tool.spec.name, *arguments.values()))
        await asyncio.sleep(arguments.get("seconds", 0))
        return (self.results.get(tool.spec.name) or [ToolResult()]).pop(0)

    def abandon_step(self, why):
        pass

    def robot(self):
        return {"battery": 50, "visited": [call[1] for call in self.calls]}


def repertoire():
    return Repertoire(Registry.declaring(TOOLS), Library(None), ToolSettings())


def skill_of(text, name="job.yaml"):
    Path(name).write_bytes(text.encode())
    repertoire().admit(skill := read_skill(Path(name)))
    return skill


def run(text, performer, facts=(), **arguments):
    async def values_of(_):
        return [*facts]

    return asyncio.run(Runner(repertoire(), performer, values_of).run(skill_of(text), arguments))


def test_the_manuals_example_takes_a_parameter_from_a_fact():
    page = (Path(__file__).parents[2] / "docs/skills.md").read_text()
    performer = Performer(
        inspect=[ToolResult(ok=False), ToolResult(text="A stove.")],
        check_door=[ToolResult(values={"open": True})],
    )
    result = run(re.search(r"(?s)```yaml\n(.*?)```", page)[1], performer, ["study"])
    assert (result.ok, result.text) == (True, "A stove.")
    assert performer.calls == [
        *(("inspect", room) for room in ("kitchen", "kitchen", "hall")),
        ("check_door", "back door"),
        ("say", "The back door is open."),
        ("go_to", "study"),
    ]


def test_steps_that_all_work_are_no_success_unless_the_check_holds():
    result = run("steps: [go_to: hall]\nsuccess: '\"study\" in robot.visited'", Performer())
    assert (result.ok, result.text) == (False, 'The check of job failed: "study" in robot.visited.')


def test_a_loop_ends_by_its_condition_its_count_or_the_limit():
    text = "steps:\n- repeat: 3\n  until: d.open\n  steps: [{check_door: gate, as: d}]"
    for states, count in ([False, True], 2), ([False] * 9, 3):
        performer = Performer(check_door=[ToolResult(values={"open": s}) for s in states])
        assert run(text, performer).ok and len(performer.calls) == count
    idle = "steps: [{repeat: 500, steps: [{repeat: 500, steps: [{if: false, then: [say: a]}]}]}]"
    with pytest.raises(OutOfSteps):
        run(idle, Performer())


def test_a_failure_or_a_time_out_ends_it_unless_the_step_is_optional():
    for optional, count in ("no", 1), ("yes", 2):
        performer = Performer(go_to=[ToolResult(ok=False, text="Shut.")])
        result = run(f"steps: [{{go_to: hall, optional: {optional}}}, say: hi]", performer)
        assert (result.ok, result.text, len(performer.calls)) == (count == 2, "Shut.", count)
    assert "took over" in run("timeout: 0.01 s\nsteps: [wait: 60]", Performer()).text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("steps:\n- say: a\n- goto: hall", "line 3: .*Did you mean go_to"),
        ("name: a\nstep: []", "line 2: .*Did you mean steps"),
        ("steps:\n- wait: soon", "line 2: wait: seconds must be a number"),
        ("steps:\n- say: $nobody", "line 2: `nobody` is no parameter"),
        ("steps:\n- repeat: 9999\n  steps: [say: a]", "line 2: .*1 to 500"),
        ("steps:\n- say: a\n  timeout: never", "line 3: a time-out"),
        ("steps:\n- say: !!python/object/apply:os.system [id]", "line 2: a tag"),
        ("steps:\n- if: open('x')\n  then: [say: a]", "line 2: a condition has only"),
        ("steps:\n- say: a\n\t- say: b", "line 3: this is not YAML: indent with spaces"),
        ("phrases: [$a]\nparameters: {a: text}\nsteps: [say: a]", "line 1: a phrase needs"),
        ("name: say\nsteps: [say: a]", "line 1: say is a tool's name"),
        ("name: patrol\nsteps: [patrol]", "line 2: patrol would call itself"),
    ],
)
def test_an_error_names_the_file_and_the_line(text, complaint):
    with pytest.raises(BadInput, match=rf"job\.yaml, {complaint}"):
        skill_of(text)


def test_a_skill_pasted_from_a_web_page():
    skill = skill_of("description:\xa0Cafe\u0301\nsteps:\n\xa0\xa0- say:\xa0hello")
    assert (skill.description, skill.steps[0].name) == ("Café", "say")


def test_a_playbook_as_windows_saves_it():
    text = "\ufeff---\nName: Night Round\nlicense: MIT\nsteps:\n- Go To: hall\n---\nText.\n"
    skill = skill_of(text.replace("\n", "\r\n"), "SKILL.md")
    assert (skill.name, skill.steps[0].name, skill.instructions) == (
        "night-round",
        "go_to",
        "Text.",
    )
    with pytest.raises(BadInput, match=r"SKILL\.md, line 5"):
        skill_of(text.replace("Go To", "fly"), "SKILL.md")


def test_a_broken_file_leaves_the_others_and_the_nearest_folder_wins(aurora_home, tmp_path):
    for folder in aurora_home / "skills", tmp_path / ".aurora-workspace/skills":
        folder.mkdir(parents=True)
        (folder / "patrol.yaml").write_text("steps: [say: hi]")
    (folder / "broken.yaml").write_text("steps: [")
    library = Library(tmp_path)
    assert (library.origins["patrol"], library.origins["map-home"]) == ("workspace", "shipped")
    with pytest.raises(BadInput, match=r"broken\.yaml, line"):
        library.named("broken")
    library.remove("patrol")
    assert Library(tmp_path).origins["patrol"] == "home"


_WORDS = st.sampled_from(
    ["if", "then", "for_each", "in", "steps", "repeat", "until", "fail", "say", "as", "$a"]
)
_VALUES = st.recursive(
    _WORDS | st.text(max_size=8) | st.integers() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=40)
@given(st.lists(_VALUES, max_size=2), st.text("ab.()[]'<=- 1$", max_size=12))
def test_any_steps_are_read_or_refused_and_a_literal_stays_as_it_is(steps, condition):
    with suppress(BadInput):
        Condition(condition)
    with suppress(BadInput):
        assert len(plan_as_skill(steps).steps) == len(steps)
    assert filled(literal(steps), {}) == steps


def test_a_list_that_doubles_at_every_turn_fails_its_step():
    doubling = "{for_each: x, in: [[$x, $x]], steps: [say: a]}"
    first = f"{{for_each: x, in: [{'a' * 1000}], steps: [say: a]}}"
    result = run(f"steps: [{first}, {{repeat: 500, steps: [{doubling}]}}]", Performer())
    assert not result.ok and "1,000,000 characters" in result.text


def test_a_list_in_words_may_have_any_spacing():
    text = f"steps: [{{for_each: x, in: 'a , b; and c{' ' * 99}and  d,', steps: [say: $x]}}]"
    assert run(text, performer := Performer()).ok
    assert performer.calls == [("say", item) for item in "abcd"]
