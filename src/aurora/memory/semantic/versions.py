"""The versions of a fact follow from its claims alone, whatever the order that they arrived in."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from aurora.contracts.facts import Keep
from aurora.contracts.terms import words
from aurora.memory.semantic.claims import Origin, Stance
from aurora.memory.semantic.relations import grain_of, is_same, kind_of
from aurora.memory.semantic.vocabulary import head_in

# Microseconds, as are all times here.
DAY = 86_400 * 10**6
# Another value this soon after the last, with no word of a change, may be a slip.
TOO_SOON = 30 * DAY
# A change dated this long before the present value was last told is history, not news.
HISTORY = 366 * DAY
# The chance that one telling was misread.
DOUBT: dict[Origin, float] = {"owner": 0.0, "code": 0.1, "model": 0.3}


class Telling(NamedTuple):
    """A stored claim."""

    id: int
    episode_id: int
    at: int
    # Said in chat, so that it came after all that was stored before it, whatever the clock read.
    live: bool
    subject: str
    relation: str
    value: str
    stance: Stance
    lead: int
    origin: Origin
    verdict: Keep | None


@dataclass(eq=False)
class Version:
    first: Telling
    relation: str
    value: str
    since: int
    last_told: int
    until: int | None = None
    successor: "Version | None" = None
    # The older version, while it is unclear whether this one replaces it.
    rival: "Version | None" = None
    doubts: dict[int, float] = field(default_factory=dict)
    # The claims that support or end it.
    claims: list[int] = field(default_factory=list)

    @property
    def confidence(self) -> float:
        doubt = 1.0
        for one in self.doubts.values():
            doubt *= one
        return round((1 - doubt) * (2 / 3 if self.rival else 1), 4)


def versions_of(tellings: Iterable[Telling]) -> list[Version]:
    """Of one slot, oldest first."""
    history = _History()
    for telling in _in_order(tellings):
        history.take(telling)
    return history.versions


def _in_order(tellings: Iterable[Telling]) -> list[Telling]:
    dated, latest = [], None
    for telling in sorted(tellings, key=lambda telling: (telling.episode_id, telling.id)):
        latest = max(telling.at, latest or telling.at)
        telling = telling._replace(at=latest) if telling.live else telling
        dated.append(telling)
    return sorted(dated, key=lambda telling: telling.at)


class _History:
    def __init__(self) -> None:
        self.versions: list[Version] = []
        self._held: list[Version] = []
        self._last_told: Version | None = None

    def take(self, told: Telling) -> None:
        if told.stance == "denies":
            self._deny(told)
        elif same := next((held for held in self._held if _tells_of(told, held)), None):
            self._confirm(same, told)
        elif disputed := next(
            (h for h in self._held if h.rival and _tells_of(told, h.rival)), None
        ):
            self._go_back(disputed, told)
        elif self._held or told.stance != "updates":
            self._begin(told)

    def _deny(self, told: Telling) -> None:
        for held in list(self._held):
            is_the_one = len(self._held) == 1 or kind_of(held.relation) == "one"
            if _tells_of(told, held) if told.value else is_the_one:
                held.claims.append(told.id)
                self._withdraw(held) if held.rival else self._end(held, told.at)
            elif held.rival and told.value and _tells_of(told, held.rival):
                held.rival = None

    def _confirm(self, version: Version, told: Telling) -> None:
        if version.rival and told.episode_id not in version.doubts:
            version.rival = None
        for other in [held for held in self._held if held.rival is version]:
            # "Actually, he is Biscuit" takes back the other name.
            if told.stance == "changes":
                self._withdraw(other)
        version.relation, version.last_told, self._last_told = told.relation, told.at, version
        if len(told.value.split()) > len(version.value.split()):
            version.value = told.value
        version.doubts[told.episode_id] = DOUBT[told.origin]
        version.claims.append(told.id)

    def _go_back(self, disputed: Version, told: Telling) -> None:
        """The old value again, before the question about the new one was answered."""
        old = disputed.rival
        assert old
        if told.stance == "changes" and told.at - disputed.since > TOO_SOON:
            self._begin(told)
        else:
            self._withdraw(disputed)
            self._confirm(old, told)

    def _begin(self, told: Telling) -> None:
        rivals = self._rivals(told)
        if rivals and told.origin == "model" and told.stance != "changes":
            return
        if told.stance == "negates" and rivals:
            rivals[0].claims.append(told.id)
            self._end(rivals[0], told.at)
            return
        last = self._last_told
        new = Version(told, told.relation, told.value, told.at - told.lead, told.at)
        self.versions.append(new)
        self._confirm(new, told)
        if rivals and rivals[0].last_told - new.since > HISTORY:
            new.until, self._last_told = max(new.since, rivals[0].since), last
            return
        if last and kind_of(told.relation) != "few":
            new.since = min(max(new.since, last.last_told + 1, last.until or 0), told.at)
        self._held.append(new)
        if rivals and _is_unclear(told, rivals[0]):
            new.rival = rivals[0]
        if new.rival and told.verdict == "old":
            self._withdraw(new)
            return
        # Another dog stays beside the first, where another flatmate takes the last one's place.
        is_kin = kind_of(told.relation) == "few" and not head_in(told.relation, "company")
        is_beside = new.rival and (told.verdict == "both" or (is_kin and told.verdict != "new"))
        for old in () if is_beside else rivals:
            self._end(old, new.since)
            old.successor = new
        if not rivals and last and last.until and not last.successor and len(self._held) == 1:
            last.successor = new
        if told.verdict:
            new.rival = None

    def _rivals(self, told: Telling) -> list[Version]:
        if kind_of(told.relation) == "few":
            is_sole = len(self._held) == 1 and told.stance != "adds"
            return list(self._held) if is_sole else []
        if told.stance == "besides":
            return []
        is_a_move = told.relation == "home" and told.stance == "changes"
        grain = grain_of(told.relation, told.value)
        return [h for h in self._held if is_a_move or grain_of(h.relation, h.value) == grain]

    def _end(self, version: Version, at: int) -> None:
        version.until, version.rival = max(at, version.since), None
        self._held.remove(version)
        for held in self._held:
            if held.rival is version and kind_of(held.relation) == "few":
                held.rival = None

    def _withdraw(self, slip: Version) -> None:
        """It never held, so the version that it seemed to replace goes on."""
        old = slip.rival
        self._end(slip, slip.since)
        if old and old.successor is slip:
            old.until = old.successor = None
            self._held.append(old)


def _tells_of(told: Telling, version: Version) -> bool:
    are_opposed = {told.relation, version.relation} == {"likes", "dislikes"}
    if are_opposed or not is_same(told.relation, told.value, version.value):
        return False
    # "My new dentist is Dr Ann Lee" is not the Dr Lee that was.
    return told.stance != "changes" or len(words(told.value)) <= len(words(version.value))


def _is_unclear(told: Telling, old: Version) -> bool:
    if told.origin == "model" or told.stance not in ("states", "adds"):
        return told.origin == "model"
    kind = "one" if head_in(told.relation, "company") else kind_of(told.relation)
    return kind in ("fixed", "few") or (kind == "one" and told.at - old.last_told < TOO_SOON)
