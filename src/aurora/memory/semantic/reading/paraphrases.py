"""Turns of phrase, put into the plain words that the patterns know."""

import re

from aurora.memory.semantic.reading.values import NAME

_SOMEONE = rf"(?:[Mm]y \w+|{NAME})"
_PLAINLY = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (rf"(?:^|(?<=, ))(?:{_SOMEONE} and [Ii]|[Mm]e and {_SOMEONE})\b", "we"),
        # Anybody may move the owner's choir, or change the owner's tablets.
        (
            r"\b(?i:they|the [a-z]+) (?=(?:has |have )?(?:changed|switched|moved|shifted) (?!to ))",
            "we ",
        ),
        (rf"({_SOMEONE}) (?:has )?decided (?:that )?(?:his|her) (?=fav)", r"\1's "),
        (rf"({NAME}),? (?:and )?it (?=is (?:\w+ )?my (?:new )?fav)", r"\1, \1 "),
        (r" (?:these days|nowadays|at the new place|here)(?= (?:is|are) )", ""),
        (
            r"(?i)(?:^|(?<=, ))(?:(?:it is|today was) )?(?:my )?first (?:day|week|shift) at ",
            "started at ",
        ),
        (rf"({NAME})(?:'s| had (?:his|her)) first (?:day|week|shift) at ", r"\1 started at "),
        (rf"^({NAME}) is (?:our |my )?(?:new )?home(?= now| these days|$)", r"we now live in \1"),
        (r"^(?i:(?:you can |just |\w+ (?:\w+ )?)?calls? me) (?=[A-Z])", "I go by "),
        (r"^(?i:my (?:new )?job is) (?:at|with) ", "I now work at "),
        (r"\b(?:switched|changed) jobs and (?=now )", ""),
        (r"(?i)\bdate of birth\b", "birthday"),
        (r"^(?i:as) (an? [a-z ]+?),? I (?!was|used|had)", r"I am \1, I "),
        (r"^(?i:(?:it|this|that) is|meet) (?=[A-Z]\w+, my )", ""),
    )
]


def plainly(sentence: str) -> str:
    for pattern, plain in _PLAINLY:
        sentence = pattern.sub(plain, sentence)
    return sentence
