"""Reads one message of the owner's, clause by clause."""

import re

from aurora.memory.semantic.claims import ME, Claim, Mention
from aurora.memory.semantic.reading import deeds, fillers, frames, things, values
from aurora.memory.semantic.reading.clauses import (
    PAST_VERBS,
    Clause,
    Predicate,
    clauses,
    has_verb,
    predicate,
)
from aurora.memory.semantic.reading.sentences import asserted
from aurora.memory.semantic.reading.subjects import Cast, Knowledge
from aurora.memory.semantic.relations import is_link, kind_of
from aurora.memory.semantic.vocabulary import head_in, is_role, plain_role

MAX_SUBJECT_WORDS = 7

CHANGE = re.compile(
    r"\b(?:now(?:adays)?|these days|new(?! [A-Z])|instead|actually|as of|going forward|no longer"
    r"|anymore|for good|this (?:year|term|season)|moved|switched|changed?|swapped|started|used to"
    r"|correction|i meant|i was wrong|my mistake|promot\w+|retired|taken over)\b",
    re.I,
)
_PASSING = re.compile(
    r"\b(?<!as of )(?:today|tonight|tomorrow|right now|for now|this (?:morning|afternoon|evening"
    r"|week|weekend)|next \w+|temporarily|(?:un)?till?|for (?:the|a) (?:day|night|week|weekend))\b",
    re.I,
)
_SOMEONE = rf"(?:[Mm]y \w+|{values.NAME})"
_WE = re.compile(rf"(?:^|(?<=, ))(?:{_SOMEONE} and [Ii]|[Mm]e and {_SOMEONE})\b")
_FILLER = re.compile(r" (?:these days|nowadays|at the new place|here)(?= (?:is|are) )")
_CALL_ME = re.compile(r"(?:you can |just |\w+ (?:\w+ )?)?calls? me (.+)", re.I)
# "I have changed GP" leaves the next clause to say to whom.
_OPENS_TOPIC = re.compile(
    r"\b(?:changed|switched|new|different|another) (?:my |our |the )?"
    r"(?P<what>[a-z-]+(?: [a-z-]+){0,2})(?:, (?P<value>.+))?",
    re.I,
)
_GIVES_VALUE = re.compile(
    r"(?:(?:it|he|she|(?:his|her|its|the) name) is(?: called)?|(?:(?:i|we) )?(?:(?:am|are) with"
    r"|go to|use|(?:have )?(?:joined|bought|got|went with|gone (?:over to|with)|switched to))) (.+)",
    re.I,
)


class Reading:
    """`cast` may come from the message before, whose people a pronoun can mean."""

    def __init__(self, text: str, knowledge: Knowledge, cast: Cast | None = None) -> None:
        lower_case = not re.search(r"[A-Z]", re.sub(r"^\W*\w|\bI\b", "", text))
        self.cast = Cast(knowledge, lower_case and text[:1].islower(), cast.people if cast else {})
        self.claims: list[Claim] = []
        # The subject of the last clause, for one that leaves it out. None if it is not known.
        self._subject: Mention | None = ME
        # A fact whose value the next clause may give.
        self._topic: Claim | None = None
        self._changed = False
        for sentence in asserted(text):
            self._changed = self._changed or bool(CHANGE.search(sentence))
            sentence = _WE.sub("we", self.cast.introduced(sentence, self.claims.append))
            for clause in clauses(_FILLER.sub("", sentence)):
                self._read(clause)

    def _read(self, clause: Clause) -> None:
        found = self._of_the_topic(clause) or self._of_a_subject(clause) or self._set_phrase(clause)
        if _PASSING.search(clause.text):
            found = [claim for claim in found if claim.stance not in ("states", "adds")]
        for claim in found:
            if self._changed and claim.stance == "states" and self._replaces(claim, clause):
                claim = claim._replace(stance="changes")
            self.claims.append(claim._replace(words=clause.text))
        if found:
            self._topic = found[-1] if found[-1].stance == "denies" else None
        if not found or found[-1].relation == "owns":
            self._open_topic(clause)

    @staticmethod
    def _replaces(claim: Claim, clause: Clause) -> bool:
        """A new dog is one more, but "actually he is called Rex" is a correction."""
        is_one_more = head_in(claim.relation, "kin", "pet", "crowd") and " new " in clause.text
        return kind_of(claim.relation) != "many" and not is_one_more

    def _of_the_topic(self, clause: Clause) -> list[Claim]:
        topic, giving = self._topic, _GIVES_VALUE.fullmatch(clause.text)
        if topic is None or not (giving or (clause.joint in ":-," and not has_verb(clause.text))):
            return []
        text = giving[1] if giving else clause.text
        if topic.stance == "denies":
            return deeds.replacing(self.cast, topic._replace(value=""), text) if giving else []
        text = f"called {text}" if " name is" in clause.text else text
        return things.attribute(self.cast, (*topic.mention, topic.relation), text, topic.stance)

    def _open_topic(self, clause: Clause) -> None:
        opening = _OPENS_TOPIC.search(clause.text)
        pet = re.fullmatch(r"(?i:i|we) (?:have|got|adopted) an? ([\w -]+)", clause.text)
        if not (self._subject and (opening or pet)):
            return
        what = plain_role(values.trimmed(opening["what"] if opening else pet[1]))  # type: ignore[index]
        head = head_in(what, "attribute", "vehicle", "school")
        if head or is_role(what):
            is_one_more = head_in(what, "kin", "pet", "crowd")
            what = what.removesuffix("s") if head and not what.endswith(head) else what
            self._topic = Claim(self._subject, what, "", "adds" if is_one_more else "changes")
            if opening and opening["value"]:
                self._read(Clause(",", opening["value"]))

    def _of_a_subject(self, clause: Clause) -> list[Claim]:
        words = clause.text.split()
        subject = self._subject if not has_verb(clause.text) else None
        for length in range(min(len(words), MAX_SUBJECT_WORDS + 1)):
            if not (said := predicate(" ".join(words[length:]), self._changed)):
                continue
            phrase = " ".join(words[:length])
            who = self.cast.mention(phrase) if phrase else self._left_out(clause, said)
            if found := self._claims(phrase, who, said):
                self._subject = self._subject_of(who, found)
                return _negated(found, clause.text) if said.negated else found
            subject = subject or who
        self._subject = subject
        if subject and (len(subject) == 1 or is_role(subject[-1])):
            self.cast.meet(subject)
        return []

    def _subject_of(self, who: Mention | None, found: list[Claim]) -> Mention | None:
        last = found[-1]
        if who and len(who) > 1 and not is_role(who[-1]) and last.mention != who:
            # An unknown name, which reads as a thing until its predicate shows otherwise.
            who = last.mention if len(last.mention) == 1 else who
        if who and (len(who) == 1 or is_role(who[-1])) and not is_link(last.relation):
            self.cast.meet(who)
        return who

    def _left_out(self, clause: Clause, said: Predicate) -> Mention | None:
        """ "Play jazz" is an order, where "Moved to Leeds" is the owner's news."""
        first = clause.text.split()[0].lower()
        is_told = first == "been" or said.text.split()[0] in PAST_VERBS - {"put"}
        is_told = is_told or re.match(r"(?:love|hate) \w+ing\b", said.text)
        goes_on = clause.joint in ("and", "but", "who") and self._subject is not None
        if clause.joint == "who" and self.cast.people:
            return next(reversed(self.cast.people))
        return self._subject if goes_on or is_told or (first == "put" and self._changed) else None

    def _claims(self, phrase: str, who: Mention | None, said: Predicate) -> list[Claim]:
        text = values.trimmed(said.text)
        if who and (len(who) == 1 or is_role(who[-1])):
            found = self._of_a_person(who, text, is_known=True)
            if found or len(who) == 1:
                return found or self._own_name(who, text)
        if who and phrase and (found := things.about(self.cast, who, text, self._changed)):
            is_anybodys = not re.match(r"(?i:my|our|his|her) |.*'s ", phrase)
            is_homely = found[0].relation in ("location", "schedule", "home") or self._changed
            if not is_anybodys or is_homely or head_in(who[-1], *_OF_A_HOME) or is_role(who[-1]):
                return found
        return self._of_a_stranger(phrase, who, text) if phrase else []

    def _of_a_person(self, who: Mention, text: str, is_known: bool) -> list[Claim]:
        done = deeds.about(self.cast, who, text)
        if done and (is_known or is_link(done[0].relation) or "fav" in done[0].relation):
            return done
        for frame, groups in frames.matching(text):
            filled = [fillers.fill(*group, self.cast.lower_case) for group in groups.items()]
            if filled[0][1] and (is_known or frame.personal):
                return [
                    Claim(who, relation, value, frame.stance)
                    for relation, found in filled
                    for value in found
                ]
        return []

    def _of_a_stranger(self, phrase: str, who: Mention | None, text: str) -> list[Claim]:
        """A name that she has not heard: "Priya works at …", or "my sister becca lives in …"."""
        role, _, name = (who[-1] if who else "").rpartition(" ")
        if who and self.cast.lower_case and is_role(role) and values.is_name(name, True):
            found = self._of_a_person((name,), text, is_known=not head_in(role, "pet"))
            found = found or [
                c for c in self._of_a_person((name,), text, True) if c.relation == "age"
            ]
            return [Claim(who[:-1], role, name, "adds"), *found] if found else []
        is_plural = re.search(r"[^s]s$", phrase) and not values.is_name(f"x {phrase}"[2:])
        if values.is_name(phrase, self.cast.lower_case and " " not in phrase) and not is_plural:
            return self._of_a_person((phrase,), text, is_known=False)
        if re.match(r"(?:be|taken over as|became) (?:my|our) (?:new )?fav", text):
            return self._of_a_person((phrase,), text, False) if values.checked(phrase) else []
        return []

    def _own_name(self, who: Mention, text: str) -> list[Claim]:
        name = values.first(re.sub(r"^be (?:called )?", "", text))
        is_own = who == ME and text.startswith("be ") and values.is_name(name)
        return [Claim(ME, "name", name)] if is_own and not head_in(name, "state") else []

    def _set_phrase(self, clause: Clause) -> list[Claim]:
        if (called := _CALL_ME.fullmatch(clause.text)) and values.is_name(values.first(called[1])):
            return [Claim(ME, "nickname", values.first(called[1]))]
        if trade := re.match(r"(?i:as) an? (.+?)(?: I\b.*)?$", clause.text):
            return [Claim(ME, "job", job) for job in fillers.fill("trade", trade[1], False)[1]]
        if start := re.match(r"(?i:(?:my )?first day) at (.+)", clause.text):
            return self._of_a_person(ME, f"started at {values.trimmed(start[1])}", is_known=True)
        return []


_OF_A_HOME = ("attribute", "vehicle")


def _negated(found: list[Claim], words: str) -> list[Claim]:
    """Not to like something that one never liked is to dislike it."""
    is_over = re.search(r"\b(?:anymore|no longer|used to|stopped|never)\b", words)
    return [
        claim._replace(relation="dislikes", stance="negates")
        if claim.relation == "likes" and not is_over
        else claim._replace(stance="denies")
        for claim in found
        if claim.stance in ("states", "adds") or claim.relation in ("location", "schedule")
    ]
