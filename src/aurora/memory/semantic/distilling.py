"""Facts that the model reads where code could not. It only proposes: the words must agree."""

import re
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from sqlite_utils import Database

from aurora.contracts.episodes import OWNER
from aurora.contracts.facts import Proposal, Proposals
from aurora.contracts.text import capitalised
from aurora.memory import episodic
from aurora.memory.semantic import deriving, ledger, relations
from aurora.memory.semantic.claims import ME, Claim, in_words
from aurora.memory.semantic.reading import fillers
from aurora.memory.semantic.reading.message import CHANGE, Reading
from aurora.memory.semantic.reading.sentences import asserted
from aurora.memory.store import Store, get_meta, set_meta

if TYPE_CHECKING:
    from aurora.memory.bank import Bank

MAX_CHARS = 400
# The episodes that are looked through at once.
STRETCH = 2000
# The odds, as a logarithm, that the checker must give a fact of following from its sentence.
FOLLOWS = 0.0

# For each relation that the model may propose: its check in `fillers`, and words of which the
# sentence must have one.
_RELATIONS = {
    relation: (filler, re.compile(rf"\b(?:{cues})", re.I))
    for relation, filler, cues in (
        ("home", "home", r"li(?:ve|ving)\b|home\b|moved?\b|settled|address|resident|relocat"),
        ("origin", "origin", r"born\b|gr[eo]w(?:ing)? up|native|hometown|raised|childhood"),
        ("employer", "firm", r"work|job\b|employ|hired|joined|shifts?\b|career"),
        ("job", "trade", r"work|job\b|career|living\b|profession|qualified|being an?\b"),
        ("school", "classes", r"school|college|universit|enrol|student"),
        ("allergy", "allergy", r"allerg|intoleran|anaphyla"),
        ("condition", "condition", r"diagnos|suffer|my \w+(?:itis|osis)|my (?:asthma|diabetes)"),
        ("likes", "likes", r"favou?rite|passion|fan\b|adore|obsess|soft spot|weakness for"),
        ("hobby", "hobby", r"hobb|pastime|lessons|been \w+ing|t(?:ook|aken) up|playing|passion"),
        ("car", "model_of_car", r"car\b|driv(?:e|ing)\b|truck"),
    )
}
_NOT_SO = re.compile(
    r"\b(?:not|no|never|nor|used to|will|going to|was|were|had|ago|visit\w*|interview\w*|appl\w+"
    r"|should|need|try\w*|you|your)\b|¤",
    re.I,
)
# "Home for us is Perth", and "Perth has become home". Not "Costco after work".
_LINKS = r"is|are|am|has|have|been|become|became|means|now|still|really|these days|for (?:me|us)"
_JOINS = re.compile(
    rf"\w*(?: (?:{_LINKS}|is an? \w+(?: \w+)? in|at|in|to|for|of|on|by|as|with(?! an? )|an?|the|my"
    r"|\w+ed))* ",
    re.I,
)
_JOINS_BACK = re.compile(
    rf"(?: (?:{_LINKS}|gives? me|where (?:I|we)))+(?: (?:an?|my|our|real|big))* ", re.I
)
_SOMEBODY_ELSE = re.compile(r"\b(?:he|she|they|his|her|their|someone|people|everyone)\b", re.I)


class Pending(NamedTuple):
    id: int
    text: str


def pending(db: Database, limit: int) -> list[Pending]:
    """The next of the owner's messages that code read nothing in, and that may hold a fact."""
    rows = db.execute(
        """SELECT id, text FROM episodes WHERE id > ? AND id <= ? AND +speaker = ? AND kind = 'said'
            AND length(text) <= ? AND NOT EXISTS (SELECT 1 FROM claims
                WHERE episode_id = episodes.id AND (fact_id IS NOT NULL OR struck)) ORDER BY id""",
        [*_stretch(db), OWNER, MAX_CHARS],
    )
    found = (
        Pending(id_, ". ".join(parts) + ".") for id_, text in rows if (parts := _promising(text))
    )
    return list(islice(found, limit))


def pass_over_the_rest(store: Store) -> None:
    """Moves on to the first message that is worth the model's time, in short steps."""
    while True:
        with store.read() as db:
            start, end = _stretch(db)
            first = pending(db, 1)
        if start < (end := first[0].id - 1 if first else end):
            with store.write() as db:
                set_meta(db, distilled_to=end)
        if first or start >= end:
            return


def _stretch(db: Database) -> tuple[int, int]:
    start = get_meta(db, "distilled_to", 0)
    return start, min(get_meta(db, "facts_to", 0), start + STRETCH)


def accept(bank: "Bank", read: Pending, proposals: Proposals) -> int:
    """Returns how many were stored."""
    with bank.store.read() as db:
        found = [_supported(db, read.text, proposal) for proposal in proposals.facts]
    claims = [claim for claim in found if claim]
    if claims and (reader := bank.reader.get(None)):
        odds = reader.check([(claim.words, _as_sentence(claim)) for claim in claims])
        claims = [claim for claim, follows in zip(claims, odds, strict=True) if follows > FOLLOWS]
    with bank.store.write() as db:
        set_meta(db, distilled_to=max(read.id, get_meta(db, "distilled_to", 0)))
        # It may have been forgotten meanwhile.
        zone = bank.settings.owner.zone()
        stored = sum(
            ledger.add(db, row, claims, "model", zone) for row in episodic.rows(db, [read.id])
        )
        deriving.settle(db)
    return stored


def _promising(text: str) -> list[str]:
    if not any(cues.search(text) for _, cues in _RELATIONS.values()):
        return []
    return [
        sentence
        for sentence in asserted(text)
        if any(cues.search(sentence) for _, cues in _RELATIONS.values())
        and not _NOT_SO.search(sentence)
        and re.search(r"(?i:\b(?:i|me|my|we|our|us)\b)|. [A-Z]", sentence)
    ]


def _supported(db: Database, text: str, proposal: Proposal) -> Claim | None:
    if proposal.relation not in _RELATIONS or not proposal.value.strip():
        return None
    filler, cues = _RELATIONS[proposal.relation]
    for sentence in _promising(text):
        quoted = re.search(rf"(?<!\w){re.escape(proposal.value.strip(' .'))}(?!\w)", sentence, re.I)
        if not (quoted and _is_tied(sentence, quoted.span(), cues)):
            continue
        cast = Reading(sentence, ledger.Earlier(db)).cast
        values = fillers.fill(filler, quoted[0], cast.lower_case)[1]
        subject = proposal.subject.strip()
        if subject.lower() in ("i", "me", "we", "user", "owner"):
            is_alone = not _SOMEBODY_ELSE.search(sentence) and not cast.others_in(sentence)
            who = ME if is_alone else None
        else:
            who = next((w for w in cast.others_in(sentence) if w == cast.mention(subject)), None)
        if who and values:
            stance = "changes" if CHANGE.search(sentence) else "states"
            return Claim(who, proposal.relation, values[0], stance, sentence)  # type: ignore[arg-type]
    return None


def _is_tied(sentence: str, value: tuple[int, int], cues: re.Pattern[str]) -> bool:
    """Whether only words that join stand between the value and a word for its relation."""
    for cue in cues.finditer(sentence):
        if cue.start() < value[1] and value[0] < cue.end():
            return True
        between = sentence[cue.end() : value[0]] or sentence[value[1] : cue.start()]
        joins = _JOINS if cue.start() < value[0] else _JOINS_BACK
        if joins.fullmatch(between):
            return True
    return False


def _as_sentence(claim: Claim) -> str:
    words = relations.statement(in_words(claim.mention), claim.relation, [claim.value])
    return f"{capitalised(words)}."
