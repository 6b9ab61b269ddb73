"""Maps, skills, settings, imports and a project's files."""

import asyncio
import json
import os
from pathlib import Path

from PIL import Image

from aurora.agency.planning.timetable import parse_when
from aurora.agency.skills.checking import Repertoire
from aurora.agency.skills.library import Library
from aurora.agency.skills.reading import read_skill
from aurora.agency.skills.runner import Runner
from aurora.agency.tools.files import file_tools
from aurora.agency.tools.registry import Registry
from aurora.body.loading import load_world
from aurora.body.saved_map import SavedMap
from aurora.cli.sim_brain import _lines, _observation
from aurora.contracts import maps
from aurora.contracts.configuration import load_settings
from aurora.contracts.errors import AuroraError
from aurora.contracts.tool_settings import ToolSettings
from aurora.contracts.tools import Parameter, ToolResult, ToolSpec
from limiting.table import awkward, file, grown, limit, padded
from support.damage import ninefold
from support.parsers import NOW, PARSERS, saved, stage


def world(name, changes=0):
    load_world(str(name), changes).after(10**9)


def square(side, symbol=".", more=""):
    return "\n".join(["AB" + symbol * (side - 2), *[symbol * side] * (side - 1), more])


def moving_ai(side):
    return f"type octile\nheight {side}\nwidth {side}\nmap\n" + ("." * side + "\n") * side


def map_server(width, height, resolution, mode="L"):
    Image.new(mode, (width, height), "white").save("map.png", compress_level=1)
    return saved(maps.PICTURE, f"image: map.png\nresolution: {resolution}\n")


def long_image(size):
    description = map_server(100, 100, 0.05)
    grown(Path("map.png"), size)
    return description


def doors(count, cells=1):
    return square(200, ".").replace("." * 200, "+" * 200, cells // 200).replace(
        "." * 200, "+" * (cells % 200) + "." * (200 - cells % 200), 1
    ) + "".join(f"@{n} close 0,1\n" for n in range(count))


limit("map: generated side", 200, "200 cells", lambda n: world(f"generated:1:{n}x{n}"), power=2)
limit("map: text side", 200, "200 x 200|characters", world, file("m", square), far=10, power=2)
limit("map: text characters", 200_000, "00,000 char", world, padded("m", "AB\n"), far=10**5)
limit(
    "map: Moving AI side",
    1024,
    "1,024 cells|characters",
    world,
    file("m", moving_ai),
    far=4,
    power=2,
)
limit(
    "map: map_server side",
    1024,
    "1,024 cells",
    world,
    lambda n: map_server(n, n, 0.45),
    far=4,
    power=2,
)
for mode in "L", "RGBA":
    limit(
        f"map: {mode} pixels",
        25_000_000,
        "25,000,000 pixels",
        world,
        lambda n, mode=mode: map_server(5000, n // 5000, 0.05, mode),
        far=4 * (mode == "L"),
        step=5000,
    )
limit("map: image bytes", 150 * 10**6, "150 MB", world, long_image)
limit("map: scripted changes", 1000, "1,000 changes", world, file("m", doors), far=8)
limit("map: drawn changes", 1000, "1,000", lambda n: world("generated:1:200x200", n))
limit(
    "map: cells in changes",
    10**6,
    "1,000,000 cells",
    world,
    file("m", lambda n: doors(1000, n // 1000)),
    36,
    1000,
)
awkward("map: the finest saved map", SavedMap, lambda: map_server(5000, 5000, 0.001).parent)
awkward(
    "map: floor in a chequer",
    world,
    file(
        "m",
        lambda: moving_ai(1024).replace(
            "." * 1024 + "\n" + "." * 1024, ".@" * 512 + "\n" + "@." * 512
        ),
    ),
)


def observe(path):
    with path.open("rb") as source:
        return [_observation(line) for line in _lines(source)]


OBSERVATION = PARSERS["observation"].samples[0].decode()
limit("protocol: line bytes", 10**6, "1,000,000 bytes", observe, padded("o", OBSERVATION))

SAY = "steps:\n- say: a\n"


class Idle:
    async def perform(self, *_):
        return ToolResult()

    def abandon_step(self, why):
        pass

    def robot(self):
        return {}


def run_skill(path):
    say = ToolSpec(name="say", description="", parameters={"text": Parameter()})
    known = Repertoire(Registry.declaring([say]), Library(None), ToolSettings())
    known.admit(skill := read_skill(path))
    if not (result := asyncio.run(Runner(known, Idle(), None).run(skill, {}))).ok:
        raise AuroraError(result.text)


def skill_limit(name, most, words, text, use=run_skill, **more):
    limit(f"skill: {name}", most, words, use, file("job.yaml", text), **more)


def chain(count):
    """That many skills in the home, of which each calls the next."""
    Path("skills").mkdir()
    for n in range(count):
        saved(f"skills/s{n}.yaml", f"steps: [s{n + 1}]" if n + 1 < count else SAY)
    return saved("job.yaml", "steps: [s0]")


def read_library(_):
    if problems := Library(None).problems:
        raise AuroraError(problems[0])


def skill_folder(size):
    Path("job/assets").mkdir(parents=True)
    padded("job/assets/a", "")(size - len(SAY))
    return saved("job/skill.yaml", SAY)


def nested(depth):
    return "steps:\n- say: " + "[" * (depth - 2) + "]" * (depth - 2)


def filling(value):
    """`$x` in the value is 1,000 characters."""
    inner = f"{{for_each: y, in: {value}, steps: [say: a]}}"
    return f"steps: [{{for_each: x, in: [{'a' * 1000}], steps: [{inner}]}}]"


def loops(turns):
    """A loop is a step itself."""
    rounds, rest = divmod(turns, 500)
    return "steps:\n" + "- {repeat: 499, steps: [say: a]}\n" * rounds + "- say: a\n" * rest


limit("skill: characters", 100_000, "100,000 char", run_skill, padded("j.yaml", SAY), far=10**5)
skill_limit("nesting", 30, "30 deep", nested, far=1600)
skill_limit(
    "values", 20_000, "20,000 values", lambda n: f"steps: [{'a,' * (n - 1)}]", read_skill, far=2
)
skill_limit("repeat", 500, "1 to 500", lambda n: f"steps: [{{repeat: {n}, steps: [say: a]}}]")
skill_limit(
    "digits", 1000, "1,000 digits", lambda n: f"steps: [say: {'9' * n}]", read_skill, far=90
)
skill_limit("condition", 300, "300 char", lambda n: f"{SAY}success: {'1' * (n - 4)} > 0")
skill_limit("retries", 10, "0 to 10", lambda n: f"{SAY}  retries: {n}")
skill_limit("timeout", 7 * 86_400, "a week", lambda n: f"{SAY}timeout: {n}")
skill_limit(
    "list",
    200,
    "200 items",
    lambda n: f"steps: [{{for_each: x, in: {[*range(n)]}, steps: [say: a]}}]",
    far=50,
)
skill_limit("steps taken", 5000, "5,000 times", loops)
skill_limit(
    "filled text",
    100_000,
    "100,000 char",
    lambda n: filling("$x" * (n // 1000)),
    step=1000,
    far=300,
)
skill_limit(
    "filled step",
    10**6,
    "1,000,000 char",
    lambda n: filling(f"[[{'$x,' * (n // 1000)}]]"),
    step=1000,
    far=15,
)
limit("skill: calls", 5, "5 deep", run_skill, chain)
limit("skill: in a folder", 1000, "1,000 skills", read_library, chain, far=20)
limit(
    "skill: folder bytes",
    20_000_000,
    "20,000,000 bytes",
    lambda path: Library(None).install(path, read_skill(path)),
    skill_folder,
)
DOUBLING = """steps:
- {for_each: x, in: [a], steps: [say: a]}
- {repeat: 500, steps: [{for_each: x, in: [[$x, $x]], steps: [say: a]}]}
"""
SPACES = f"steps: [{{for_each: x, in: 'a{' ' * 99_000}b', steps: [say: a]}}]"
awkward("skill: a list that doubles", run_skill, file("j.yaml", lambda: DOUBLING))
awkward(
    "skill: a list that deepens",
    run_skill,
    file("j.yaml", lambda: DOUBLING.replace("$x, $x", "[[[$x]]]")),
)
awkward("skill: a list of spaces", run_skill, file("j.yaml", lambda: SPACES))


def settings(_):
    load_settings()


limit("settings: bytes", 100_000, "100,000 bytes", settings, padded("settings.yaml", "#"), 10**5)
for kind, name, use in (
    ("skill", "job.yaml", read_skill),
    ("settings", "settings.yaml", settings),
    ("map", "map.yaml", world),
):
    for shape, text in {
        "aliases": ninefold("[%s]"),
        "merges": ninefold("{<<: [%s]}"),
        "aliases as keys": ninefold("{[%s]: 1}"),
        "a long text repeated": f"a: &a {'x' * 10_000}\nname: [{'*a,' * 3000}]",
        "brackets": "[" * 19_000,
    }.items():
        awkward(f"{kind}: {shape}", use, file(name, lambda text=text: text))


def wide_row(chars):
    """A text, and blank cells of 1,000 characters that each hold a line's end."""
    cell = ',"' + "\n".rjust(997) + '"'
    return "text\n" + "a" * 999 + cell * (chars // 1000 - 1) + "\n"


limit(
    "import: text",
    100_000,
    "100,000",
    stage,
    file("a.jsonl", lambda n: json.dumps({"text": "a" * n})),
    15,
)
limit("import: line", 1_999_999, "2,000,000 char", stage, padded("a.jsonl", '{"text":"a"}'), 5000)
limit("import: CSV row", 5_000_000, "5,000,000 char", stage, file("a.csv", wide_row), 20, 1000)
for shape, (name, text) in {
    "deep JSON": ("a.jsonl", lambda: '{"text":' + "[" * 10**6),
    "a row with no end": ("a.csv", lambda: "text\n" + '"a\n",' * 20_000_000),
    "a quote with no end": ("a.csv", lambda: 'text\n"' + ("a" * 999 + "\n") * 10**4),
    "wide rows, and no header": ("a.csv", lambda: ("a," * 999_000 + "\n") * 50),
    "long keys": ("a.jsonl", lambda: "".join(f'{{"{n:01000000}":1}}\n' for n in range(200))),
}.items():
    awkward(f"import: {shape}", stage, file(name, text))


def file_tool(name, **arguments):
    os.environ["AURORA_HOME"] = str(Path("home").absolute())
    tools = {tool.spec.name: tool for tool in file_tools(Path.cwd())}
    asyncio.run(tools[name].run(arguments))


limit(
    "file tools: bytes read",
    10**6,
    "1,000,000 bytes",
    lambda path: file_tool("read_file", path=path.name),
    padded("a", "", "a line\n"),
    10**4,
)
limit(
    "file tools: bytes written",
    10**6,
    "1,000,000 bytes",
    lambda text: file_tool("write_file", path="a", content=text),
    lambda n: "a" * n,
)

limit("schedule: days ahead", 366, "a year", lambda n: parse_when(f"in {n} days", NOW))
limit("schedule: runs an hour", 60, "a minute", lambda n: parse_when(f"every {3600 / n} secs", NOW))
