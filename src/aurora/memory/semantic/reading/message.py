"""Reads one message of the owner's, clause by clause."""

import re

from aurora.memory.semantic.claims import ME, Claim, Mention
from aurora.memory.semantic.reading import statements, topics, values
from aurora.memory.semantic.reading.clauses import Clause, clauses, has_verb, is_past, predicate
from aurora.memory.semantic.reading.paraphrases import plainly
from aurora.memory.semantic.reading.sentences import asserted
from aurora.memory.semantic.reading.subjects import Cast, Knowledge, is_someone
from aurora.memory.semantic.relations import is_link, kind_of
from aurora.memory.semantic.vocabulary import is_one_more

MAX_SUBJECT_WORDS = 7

_CORRECTION = re.compile(
    r"\b(?:actually|correction|instead|i meant|i was wrong|my mistake|renamed)\b|, not [A-Z\d]",
    re.I,
)
CHANGE = re.compile(
    r"\b(?:now(?:adays)?|these days|new(?-i:(?! [A-Z]))|as of|going forward|no longer|anymore"
    r"|for good|this (?:year|term|season)|moved|switched|changed?|swapped|started|used to|promot\w+"
    rf"|retired|taken over)\b|{_CORRECTION.pattern}",
    re.I,
)
_PASSING = re.compile(
    r"\b(?<!as of )(?:today|tonight|tomorrow|right now|for now|this (?:morning|afternoon|evening"
    r"|week|weekend)|next \w+|temporarily|(?:un)?till?|for (?:the|a) (?:day|night|week|weekend))\b",
    re.I,
)
_BESIDES = re.compile(r"\w also |\b(?:too|as well|on the side)$")
_MOVED_HOUSE = re.compile(
    r"\b(?:(?:have|has|us|we|just|finally) moved(?: in)?(?:[.,!]|$)|moving day"
    r"|moved (?:house|flat))",
    re.I,
)


class Reading:
    """`cast` may come from the message before, whose people a pronoun can mean."""

    def __init__(self, text: str, knowledge: Knowledge, cast: Cast | None = None) -> None:
        lower_case = text[:1].islower() and not re.search(r"[A-Z]", re.sub(r"\bI\b", "", text))
        self.cast = Cast(knowledge, lower_case, dict(cast.people) if cast else {})
        self.claims: list[Claim] = []
        # What the message has told of so far.
        self._changed = self._corrects = self._moved_house = False
        # What the last clause leaves to the next: its subject, if that is known, whom a "who"
        # would mean, and a fact that still needs its value.
        self._subject: Mention | None = ME
        self._just_named: Mention | None = None
        self._topic: Claim | None = None
        self._was_understood = False
        for sentence in asserted(text):
            self._changed |= bool(CHANGE.search(sentence))
            self._corrects |= bool(_CORRECTION.search(sentence))
            self._moved_house |= bool(_MOVED_HOUSE.search(sentence))
            for clause in clauses(plainly(self.cast.introduced(sentence, self.claims.append))):
                self._read(clause)

    def _read(self, clause: Clause) -> None:
        found = topics.filled(self.cast, self._topic, clause) if self._topic else []
        found = found or self._of_a_subject(clause)
        if _PASSING.search(clause.text):
            found = [claim for claim in found if claim.stance not in ("states", "adds")]
        self.claims += [self._in_context(claim, clause) for claim in found]
        self._was_understood = bool(found)
        if not any(is_link(claim.relation) for claim in found):
            self.cast.notice_others(clause.text, with_names=not found)
        named = [who for who in self.cast.people if clause.text.endswith(who[-1])]
        self._just_named = named[-1] if named else None
        if found:
            ended = (c for c in found if c.stance == "denies" and (c.value or c.mention == ME))
            gap = next((claim for claim in ended if kind_of(claim.relation) == "one"), None)
            self._topic = gap if found[-1].stance == "denies" else None
        is_open = not found or found[-1].relation == "owns"
        if is_open and self._subject and (opening := topics.opened(self._subject, clause.text)):
            self._topic, value = opening
            if value:
                self._read(Clause(",", value))

    def _in_context(self, claim: Claim, clause: Clause) -> Claim:
        """A new dog is one more, but "actually he is called Rex" is a correction."""
        if claim.stance == "states" and _BESIDES.search(clause.text) and not self._changed:
            claim = claim._replace(stance="besides")
        replaces = self._corrects if is_one_more(claim.relation) else self._changed
        if replaces and claim.stance == "states" and kind_of(claim.relation) != "many":
            claim = claim._replace(stance="changes")
        return claim._replace(words=clause.text)

    def _of_a_subject(self, clause: Clause) -> list[Claim]:
        """Any word may be the verb, as "work" is not in "my work number is …"."""
        words = clause.text.split()
        subject = None if has_verb(clause.text) else self._subject
        for length in range(min(len(words), MAX_SUBJECT_WORDS + 1)):
            if not (said := predicate(" ".join(words[length:]), self._changed)):
                continue
            phrase, text = " ".join(words[:length]), values.trimmed(said.text)
            who = self.cast.mention(phrase) if phrase else self._left_out(clause, text)
            if self._moved_house and who == ME:
                text = re.sub(r"^be (?=in )", "live ", text)
            if said.negated and who and (found := statements.denied(self.cast, who, text)):
                return found
            if found := statements.claims(self.cast, phrase, who, text, self._changed):
                last = found[-1]
                # An unknown name reads as a thing, until its predicate shows otherwise.
                is_new_name = last.mention != ME and len(last.mention) == 1
                self._turn_to(last.mention if is_new_name else who, not is_link(last.relation))
                return statements.negated(found, text, clause.text) if said.negated else found
            subject = subject or who
        self._turn_to(subject, True)
        return []

    def _turn_to(self, subject: Mention | None, is_in_focus: bool) -> None:
        self._subject = subject
        if subject and is_in_focus and is_someone(subject):
            self.cast.meet(subject)

    def _left_out(self, clause: Clause, text: str) -> Mention | None:
        """ "Play jazz" is an order, where "Moved to Leeds" is the owner's news."""
        first = clause.text.split()[0].lower()
        if clause.joint == "who":
            return self._just_named
        if first == "put":
            return self._subject if self._changed else None
        is_news = first == "been" or is_past(text) or re.match(r"(?:love|hate) \w+ing\b", text)
        # In "the love and care theme", no verb follows the "and".
        goes_on = clause.joint in ("and", "but") and self._was_understood
        is_of_another = clause.joint in ("and", "but", ",") and first.endswith("s")
        is_of_another = is_of_another and self._subject != ME
        return (
            self._subject
            if is_news or is_of_another or (goes_on and not first.endswith("s"))
            else None
        )
