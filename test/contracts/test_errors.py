import logging

from aurora.contracts.errors import describe
from aurora.ros.logs import Repeats


def test_a_fault_that_keeps_coming_hides_no_other_from_the_log(caplog):
    failures = [lambda: {}["old"]] * 9
    failures += [lambda: [][0], lambda: {}["new"]]
    for fail in failures:
        try:
            fail()
        except LookupError as error:
            assert "the log has the details" in describe(error, logging.getLogger(__name__))
    logged = [repr(record.exc_info[1]) for record in filter(Repeats().filter, caplog.records)]
    assert logged[:-2] == ["KeyError('old')"] * 5
    assert logged[-2].startswith("IndexError") and logged[-1] == "KeyError('new')"
