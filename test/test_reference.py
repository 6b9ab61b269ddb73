"""The reference is complete. `python test/test_reference.py` rewrites its generated parts."""

import inspect
import re
from pathlib import Path

import pytest
import typer

import aurora
from aurora.cli.main import app
from aurora.contracts import library, missions, operations, topics, uploads
from aurora.contracts.configuration import as_typed, schema

DOCS = Path(__file__).parent.parent / "docs"
MARK = "<!-- Generated from the code by test/test_reference.py. -->\n"
SHARED_OPTIONS = ("--set", "--help")


def settings_table():
    yield "| Key | Default | Meaning |\n|---|---|---|"
    for key, field in schema().items():
        default = as_typed(field.default)
        yield f"| `{key}` | {default and f'`{default}`'} | {field.description} |"


def command_tables(command=None, name="aurora"):
    command = command or typer.main.get_command(app)
    if hasattr(command, "commands"):
        if command.invoke_without_command:
            yield from command_table(command, name)
        for word, subcommand in command.commands.items():
            yield from command_tables(subcommand, f"{name} {word}")
    else:
        yield from command_table(command, name)


def command_table(command, name):
    yield f"### `{name}`\n\n{command.help}\n"
    if parameters := [p for p in command.params if p.opts[0] not in SHARED_OPTIONS]:
        yield "| | |\n|---|---|"
        for parameter in parameters:
            names = ", ".join(f"`{flag}`" for flag in (*parameter.opts, *parameter.secondary_opts))
            if parameter.param_type_name == "argument":
                names = f"`{parameter.metavar or parameter.name.upper()}`"
            yield f"| {names} | {parameter.help} |"
        yield ""


GENERATED = {"settings.md": settings_table, "cli.md": command_tables}


def current(name):
    written = (DOCS / name).read_text().partition(MARK)[0]
    return written + MARK + "\n" + "\n".join(GENERATED[name]()).rstrip() + "\n"


@pytest.mark.parametrize("name", GENERATED)
def test_generated_pages_are_current(name):
    assert (DOCS / name).read_text() == current(name)


def test_every_public_topic_and_operation_is_documented():
    page = (DOCS / "topics.md").read_text()
    names = [topic.name for topic in (*topics.OUTSIDE_PUBLISHES, *topics.OUTSIDE_SUBSCRIBES)]
    names += [
        operation.name
        for module in (operations, missions, library, uploads)
        for operation in vars(module).values()
        if isinstance(operation, operations.Operation)
        and operation not in (*operations.INTERNAL, *library.INTERNAL)
    ]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_every_public_call_is_documented_with_its_arguments():
    page = (DOCS / "memory.md").read_text()
    assert all(re.search(rf"`(aurora\.)?{name}\b", page) for name in aurora.__all__)
    calls = {"Memory": aurora.Memory, **vars(aurora.Memory)}
    for name in (name for name in calls if not name.startswith("_")):
        documented = re.search(rf"\| `{name}\((.*?)\)`", page)[1]
        arguments = [one for one in inspect.signature(calls[name]).parameters if one != "self"]
        assert re.findall(r"(?:^|, )(\w+)", documented) == arguments


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    titles = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    broken = []
    for page in *DOCS.glob("*.md"), *DOCS.parent.glob("*.md"):
        for file, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
    readme = (DOCS.parent / "README.md").read_text()
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in readme] == []


if __name__ == "__main__":
    for name in GENERATED:
        (DOCS / name).write_text(current(name))
