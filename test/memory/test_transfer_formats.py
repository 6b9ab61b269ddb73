import io
import json
import sqlite3
from contextlib import closing, suppress
from datetime import timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aurora.contracts.errors import BadInput
from aurora.memory.transfer import agi, jsonl, spreadsheet
from aurora.memory.transfer.rows import COLUMNS, record_of
from support.commands import memory, memory_json

AWKWARD = st.text("'\"=+-@,;|\t\r\n\0 a\\é🐕{}:", max_size=12)


def lines(text):
    return io.StringIO(text, newline="")


@given(AWKWARD.filter(str.strip), st.none() | AWKWARD)
def test_any_cell_reads_back(text, source_id):
    fields = dict.fromkeys(COLUMNS) | {"text": text, "source_id": source_id}
    [row] = spreadsheet.read(lines(spreadsheet.HEADER + spreadsheet.line_of(fields)))
    assert (row.fields["text"], row.fields.get("source_id")) == (text, source_id)


@given(AWKWARD, st.none() | st.integers() | st.floats() | st.text("0123456789-/:T+ .Z"))
def test_any_row_is_a_record_or_a_named_problem(text, at):
    rows = [*jsonl.read([text, json.dumps({"text": text, "at": at})])]
    for row in rows + list(spreadsheet.read(lines(f"text,at\n{text},{at}"))):
        assert row.place.startswith("line ")
        with suppress(BadInput):
            assert record_of(row, timezone.utc, None).text.strip()


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [('text\n"one\ntwo"\n"open\nmore', "quotes"), ("text\none\ntwo\nHi, you", "more cells")],
)
def test_a_broken_row_is_named_by_its_first_line(sheet, problem):
    row = list(spreadsheet.read(lines(sheet)))[-1]
    assert row.place == "line 4"
    assert problem in row.problem


def test_a_fenced_sheet_with_a_serial_date():
    [row] = spreadsheet.read(lines("```csv\ntext,at\nTea,45433.3958333333\n```\n"))
    assert record_of(row, timezone.utc, None).at.isoformat() == "2024-05-21T09:30:00+00:00"


@given(AWKWARD, AWKWARD, st.data())
def test_an_agi_row_cut_anywhere_keeps_what_is_left(asked, replied, data):
    asked, replied = f"Q{asked}", f"A{replied}"
    whole = json.dumps({"user": json.dumps({"text": asked}), "assistant": replied})
    cut = whole[: data.draw(st.integers(whole.index("Q") + 1, len(whole)))]
    found = dict(agi.messages(cut, None))
    assert asked.startswith(found["user"])
    assert replied.startswith(found.get("assistant", ""))
    assert cut != whole or found == {"user": asked.strip(), "assistant": replied.strip()}


PAIR = json.dumps(
    {"user": '{"text": "Hi", "web_search": false}', "assistant": "<think>x</think>Yo"}
)
HI, YO = ("user", "Hi"), ("assistant", "Yo")
GENERATIONS = {
    "roles": {
        "episodes": [{"role": "user", "content": '{"text": "Hi"}'}],
        "em_buffer": [
            {"role": "user", "content": "copied", "processed": 1},
            {"role": "assistant", "content": "Yo", "processed": 0},
        ],
    },
    "speakers": {
        "episodes": [{"speaker": "user", "content": "Hi"}],
        "episodic_buffer": [{"speaker": "assistant", "content": "Yo", "processed": 0}],
    },
    "plain pairs": {"episodes": [{"content": "user: Hi\nassistant: Yo"}]},
    "JSON pairs": {"emc_storage": [{"content": PAIR}], "emc_staging": [{"content": PAIR}]},
    "mixed": {
        "episodes": [{"content": '{"user": "Hi", "assis'}],
        "emc_staging": [{"content": '{"user": "[context missing]", "assistant": "Yo\\ud83d\\ud'}],
    },
}


@pytest.mark.parametrize("tables", GENERATIONS.values(), ids=GENERATIONS)
def test_every_generation_of_agi(tables, tmp_path):
    (tmp_path / "agi").mkdir()
    path = tmp_path / "agi" / "engram.db"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA journal_mode = WAL")
        for first_id, (table, rows) in enumerate(tables.items()):
            db.execute(f"CREATE TABLE {table} (id, timestamp, {', '.join(rows[0])})")
            for number, row in enumerate(rows, first_id):
                values = [number, "2026-03-30T14:05:09.123456", *row.values()]
                db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(values))})", values)
    before = path.read_bytes()
    memory("import", path)
    assert memory_json("import", path)["added"] == 0
    found = memory_json("list")[::-1]
    assert [(episode["speaker"], episode["text"]) for episode in found] == [HI, YO]
    assert {episode["at"] for episode in found} == {"2026-03-30T14:05:09.123456+00:00"}
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


def test_a_row_with_no_end_is_refused_and_a_long_name_is_cut():
    cell = f"{'a' * 100_000}\n"
    assert len([*spreadsheet.read(["text\n", *[cell] * 60])]) == 60
    with pytest.raises(BadInput, match="row at line 2 is over the limit of 5,000,000"):
        [*spreadsheet.read(["text\n", '"\n', *[f'","{cell}'] * 60])]
    [row] = jsonl.read([json.dumps({"a" * 1000: 1})])
    assert row.fields == {"a" * 200: 1}
