"""Questions about a topic, from the wordings in `config/learning/`."""

import re
from functools import cache
from random import Random
from typing import Any, Literal

from ruamel.yaml import YAML

from aurora.contracts.home import CONFIG
from aurora.contracts.learning import Topic

Use = Literal["training", "exam"]

_FAVOURITE = re.compile(r"favou?rite (.+)")
_PRONOUNS = {"I": ("me", "my"), "you": ("you", "your"), "he": ("him", "his"), "she": ("her", "her")}
_CAN_CONTRACT = re.compile(r"\b(What|Who|Where|When) is\b")
_IS_PLURAL = re.compile(r"my .*(?:[^su']s|children)")


@cache
def shipped(name: str) -> dict[str, Any]:
    content: dict[str, Any] = YAML(typ="safe").load(CONFIG / "learning" / f"{name}.yaml")
    return content


def frames(topic: Topic, use: Use) -> list[str]:
    book = shipped("wordings")
    kind = "favourite" if is_favourite(topic) else "role" if topic.is_role else "attribute"
    return list(book["relations"].get(topic.relation, book[kind])[use])


def is_favourite(topic: Topic) -> bool:
    return bool(_FAVOURITE.fullmatch(topic.relation))


def roundabout(topic: Topic) -> list[str]:
    """Frames that ask for it without naming it."""
    found = []
    for noun in other_nouns(topic):
        words = noun.split()
        for start in range(len(words)):
            key, before = " ".join(words[start:]), " ".join(words[:start])
            if is_favourite(topic):
                key = f"favourite {key}"
            for frame in shipped("roundabout").get(key, ()):
                # "Who gave birth to me?" does not ask for a foster mother.
                if is_favourite(topic) or bool(before) == ("{of}" in frame):
                    found.append(frame.replace("{of}", before))
    return list(dict.fromkeys(found))


def headed(topic: Topic, reply: str) -> str:
    """The reply after its topic, as in "Your job? You are a nurse."

    Naming the topic and knowing it are then two steps, each far easier than both at once.
    """
    frame = shipped("wordings")["relations"].get(topic.relation, {}).get("heading")
    who = "you" if topic.who == "I" else re.sub(r"^my ", "your ", topic.who)
    heading = filled(frame or "{whose} {noun}", who, topic.relation)
    heading = heading[0].upper() + heading[1:]
    return reply if reply.lower().startswith(f"{heading.lower()} ") else f"{heading}? {reply}"


def filled(frame: str, who: str, noun: str) -> str:
    whom, whose = _PRONOUNS.get(who, (who, f"{who}'s"))
    is_plural = who == "I" or bool(_IS_PLURAL.fullmatch(who))
    return frame.format(
        who=who,
        whom=whom,
        whose=whose,
        do="do" if is_plural else "does",
        be="am" if who == "I" else "are" if is_plural else "is",
        have="have" if is_plural else "has",
        noun=noun,
        thing=_FAVOURITE.sub(r"\1", noun),
    )


def varied(topic: Topic, frame: str, aliases: list[str], name: str, random: Random) -> str:
    """The frame as somebody might type it to the robot called `name`."""
    book = shipped("wordings")
    who, mention = random.choice([topic.who, random.choice(aliases or [topic.who])]), ""
    if (aliases or topic.who.istitle()) and who != "I" and random.random() < 0.25:
        mention, who = (
            f"{filled(random.choice(book['mentions']), who, '')} ",
            random.choice(["he", "she"]),
        )
    text = filled(frame, who, random.choice([topic.relation, *other_nouns(topic)]))
    if frame[0].islower():
        text = random.choice(book["embeddings"]).format(clause=text)
    text = text[0].upper() + text[1:]
    if random.random() < 0.3:
        text = _CAN_CONTRACT.sub(r"\1's", text)
    if random.random() < 0.15:
        text = text.replace(" my ", random.choice([" our ", " the "]))
    if mention:
        return mention + text
    if (chance := random.random()) < 0.25:
        opening = random.choice(book["openings"]).format(name=name)
        goes_on = opening[-1] != "." and not text.startswith(("I ", "I'", who))
        text = f"{opening} {text[0].lower() if goes_on else text[0]}{text[1:]}"
    elif chance < 0.37:
        text = f"{text} {random.choice(book['closings'])}"
    elif chance < 0.43:
        text = text.lower().rstrip("?.")
    return text


def other_nouns(topic: Topic) -> list[str]:
    swapped = [
        topic.relation.removesuffix(word) + other
        for group in shipped("wordings")["synonyms"]
        for word in group
        if f" {topic.relation}".endswith(f" {word}")
        for other in group
    ]
    return list(dict.fromkeys([*topic.nouns, *swapped]))
