from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from aurora.contracts.errors import BadInput
from aurora.contracts.times import parse_time

PARIS = ZoneInfo("Europe/Paris")


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-05 14:30",
        "2024-03-05T13:30:00Z",
        "2024/03/05 14:30:00",
        "5.3.2024 14:30",
        " 5 March 2024, 2:30 pm",
        "Mar 5, 2024 14:30 +01:00",
        "1709645400",
        "1709645400000",
    ],
)
def test_spellings_of_one_time(text):
    assert parse_time(text, PARIS) == datetime(2024, 3, 5, 14, 30, tzinfo=PARIS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("05/03/2024", "day first or month first"),
        ("March 2024", "needs a year, a month and a day"),
        ("soon", "not a time"),
        ("2024-03-05 14:30 XYZ", "not a time"),
        ("2024-03-05T14:30+99:00", "not a time"),
        ("5 March 2024 " + "9" * 40 + "m", "not a time"),
    ],
)
def test_what_cannot_be_known_is_not_guessed(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_time(text, PARIS)
