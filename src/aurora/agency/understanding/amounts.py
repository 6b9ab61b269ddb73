"""Distances and angles, in figures or in words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WHOLE = {word: value for value, word in enumerate(_SMALL.split())}
_WHOLE |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_WHOLE |= {"fourty": 40, "ninty": 90, "couple": 2, "few": 3, "dozen": 12}
_PARTS = {"half": 1 / 2, "third": 1 / 3, "quarter": 1 / 4, "eighth": 1 / 8, "tenth": 1 / 10}
_SCALES = {"hundred": 100, "thousand": 1000}
STEP_M = 0.3
_METRES = {
    "m|met(?:re|er)s?|mtrs?": 1.0,
    "cms?|centimet(?:re|er)s?": 0.01,
    "mm|millimet(?:re|er)s?": 0.001,
    "km|kilomet(?:re|er)s?": 1000.0,
    "ft|foot|feet": 0.3048,
    "in|inch(?:es)?": 0.0254,
    "yds?|yards?": 0.9144,
    "miles?": 1609.344,
    "steps?|paces?": STEP_M,
}
_DEGREES = {"degrees?|degs?": 1.0, "rad(?:ian)?s?": 57.29578, "turns?|circles?|times?": 360.0}

_FIGURE = r"-?(?:\d*\.)?\d+(?:/[1-9]\d*)?"
_WORD = rf"(?:{_FIGURE}|{'|'.join([*_WHOLE, *_SCALES])}|(?:{'|'.join(_PARTS)})s?|point)"
NUMBER = rf"(?:(?:an? )?{_WORD}(?: (?:and )?(?:an? )?{_WORD}){{0,4}}(?: of)?(?: an?)?|an?)"
_LENGTH = rf"({NUMBER}) ({'|'.join(_METRES)})( and a half)?"
DISTANCE = re.compile(rf"(?<!\S){_LENGTH}\b")
ANGLE = re.compile(rf"(?<!\S)({NUMBER}) ({'|'.join(_DEGREES)})\b")


def number(words: str) -> float:
    """Of something that NUMBER matches."""
    whole, point, decimals = words.partition("point")
    total = last = 0.0
    for word in whole.split():
        if word in _SCALES:
            total, last = (total or 1) * _SCALES[word], 0
        elif (part := _PARTS.get(word.removesuffix("s"))) is not None:
            # "Three quarters" multiplies, and "one and a half" adds.
            total, last = total - last + (last or 1) * part, 0
        elif word in _WHOLE:
            # "One eighty" is 180.
            total = total * 100 if 0 < total < 10 and _WHOLE[word] >= 20 else total
            total += (last := _WHOLE[word])
        elif re.fullmatch(_FIGURE, word):
            above, _, below = word.partition("/")
            total += (last := float(above) / float(below or 1))
        else:
            last = 0
    if point:
        digits = [str(_WHOLE.get(word, word)) for word in decimals.split()]
        return total + float("0." + "".join(filter(str.isdecimal, digits)) + "0")
    return 1.0 if words in ("a", "an") else total


def metres(words: str) -> float | None:
    """The sum of the distances, so that "1 m 20 cm" is one."""
    lengths = [
        (number(amount) + 0.5 * bool(half)) * _unit(_METRES, unit)
        for amount, unit, half in DISTANCE.findall(words)
    ]
    return sum(lengths) if lengths else None


def degrees(words: str) -> float | None:
    found = ANGLE.search(words)
    return number(found[1]) * _unit(_DEGREES, found[2]) if found else None


def _unit(units: dict[str, float], word: str) -> float:
    return next(size for spellings, size in units.items() if re.fullmatch(spellings, word))
