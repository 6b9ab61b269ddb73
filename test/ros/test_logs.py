import logging

from aurora.ros import logs


def passed(repeats, *lines):
    records = [logging.makeLogRecord({"msg": "%s", "args": (line,)}) for line in lines]
    return [record.getMessage() for record in records if repeats.filter(record)]


def test_a_lasting_fault_is_logged_ever_more_rarely_and_afresh_after_a_rest(monkeypatch):
    repeats, full, blind = logs.Repeats(), "The disk is 100% full.", "No scan."
    lines = passed(repeats, *[full, blind] * 1024, "Something new.")
    assert lines[:8] == [full, blind] * 4 and len(lines) == 25
    assert lines[-3:] == [f"{full} (1024 times)", f"{blind} (1024 times)", "Something new."]

    monkeypatch.setattr(logs, "FORGOTTEN_S", -1)
    assert passed(repeats, full) == [full]


def test_a_malformed_call_is_left_to_the_handler():
    assert logs.Repeats().filter(logging.makeLogRecord({"msg": "%d", "args": ("a",)}))
