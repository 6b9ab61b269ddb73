"""Seeded damage to a valid sample: what a bad cable, a slip or another program might do."""

import random
import re

_VALUE = re.compile(rb'"[^"\n]*"|[\w.$+-]+')
_WORDS = """0 -1 1e999 -1e308 1e-320 NaN .nan .inf Infinity 0x 0o9 0b_ 1_ 1:99 99999999999 null
    ~ true "" [] {} [[]] [null] {"a":{}} ² ٣ İ ſ 😀 $ ${ $robot.x "\\ud800" "\\u0000" *a <<
    "\\Uffffffff" 2026-02-30 0001-01-01T00:00+23:00 9999-12-31T23:59-23:00 2026-01-01T00:00+99:00
    ="""
_VALUES = [
    *_WORDS.split(),
    *("&a [*a]", "&a x", "{<<: 1}", "{[[a]]: b}", "{{a: {}}: b}", "? [a]", "9" * 400, "9" * 5000),
    *(f"!!{tag} {value}" for tag in ("bool", "int", "float", "timestamp") for value in ("x", "''")),
    *("!!set {a}", "!!omap [a: 1, a: 2]", "!!pairs [a: 1]", "!!binary x", "!mine x"),
    *("0x" + "f" * 5000, "[" * 1200, "1 Jan 2026 10:00 +9999", "1 Jan 2026 1e99 h"),
]
_MARKS = [
    *"\n\r\t\0\x1b\x85\xa0\u2028\ufeff \"'\\,;:#=@[]{}|>&*!%-",
    "\r\n",
    "---\n",
    "%YAML 1.3\n",
]


def damaged(sample: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.choice((1, 1, 1, 2, 3, 6))):
        sample = _once(sample, chance)
    return sample


def _once(data: bytes, chance: random.Random) -> bytes:
    start = chance.randint(0, len(data))
    end = min(len(data), start + chance.choice((0, 1, 1, 2, 8, 60)))
    values, lines = list(_VALUE.finditer(data)), data.splitlines(keepends=True)
    match chance.randrange(12):
        case 0:
            new = chance.randbytes(chance.randint(0, 4))
        case 1:
            new = chance.choice(_MARKS).encode()
        case 2:
            new = data[start:end] * chance.choice((0, 2, 50))
        case 3:
            new, end = b"", len(data)
        case 4 if lines:
            lines.insert(chance.randrange(len(lines)), chance.choice(lines))
            del lines[chance.randrange(len(lines))]
            return b"".join(lines)
        case 5 | 6 if values:
            (start, end), new = chance.choice(values).span(), chance.choice(values)[0]
        case 7 if values:
            (start, end), new = chance.choice(values).span(), b"%d" % chance.randrange(70)
        case _:
            start, end = chance.choice(values).span() if values else (start, end)
            new = chance.choice(_VALUES).encode()
    return data[:start] + new + data[end:]


def ninefold(form):
    """YAML in which each line holds the one before nine times."""
    lines = (f"a{n + 1}: &a{n + 1} " + form % ", ".join([f"*a{n}"] * 9) for n in range(25))
    return "\n".join(["a0: &a0 {k: v}", *lines])
