"""What an encoded pair is used for: finding an answer in a text, rating it, or checking a claim."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from aurora.memory.pairs.encoder import PairEncoder

MAX_SPAN_TOKENS = 16
# Trained on QNLI: does this sentence hold the answer to this question?
RATER = "cross-encoder/qnli-electra-base"
# Trained on SNLI and MultiNLI: does this sentence follow from that one?
CHECKER = "cross-encoder/nli-MiniLM2-L6-H768"


class Reading(NamedTuple):
    span: str
    # By how much that span is likelier than no answer at all, in logits.
    margin: float


class Reader:
    """A model trained on SQuAD 2.0, a third of whose questions are near misses. It comes with a
    rater and a checker, since each of the three is fooled by different ones."""

    def __init__(self, name: str) -> None:
        self._encoder = PairEncoder(name)
        self.read("Ready?", ["Yes."])
        self.rate = Reranker(RATER).rate
        self.check = Checker(CHECKER).check

    def read(self, question: str, texts: Sequence[str]) -> list[Reading]:
        readings = []
        encoded = self._encoder.encode([(question, text) for text in texts])
        for text, (pair, states) in zip(texts, encoded, strict=True):
            starts, ends = self._encoder.linear("qa_outputs", states).T
            inside = np.array([side == 1 for side in pair.sequence_ids])
            allowed = np.tril(np.triu(np.outer(inside, inside)), MAX_SPAN_TOKENS - 1)
            scores = np.where(allowed, starts[:, None] + ends, -100)
            first, last = divmod(int(scores.argmax()), len(pair))
            span = text[pair.offsets[first][0] : pair.offsets[last][1]].strip()
            readings.append(Reading(span, float(scores.max() - starts[0] - ends[0])))
        return readings


class Reranker:
    """A cross-encoder."""

    def __init__(self, name: str) -> None:
        self._encoder = PairEncoder(name)
        self.rate("Ready?", ["Yes."])

    def rate(self, question: str, texts: Sequence[str]) -> list[float]:
        logits = self._encoder.classify([(question, text) for text in texts])
        return [float(logit) for logit in logits[:, -1]]


class Checker:
    """A model of entailment."""

    def __init__(self, name: str) -> None:
        self._encoder = PairEncoder(name)
        self.check([("Yes.", "Yes.")])

    def check(
        self, texts_and_claims: Sequence[tuple[str, str]], label: str = "entailment"
    ) -> list[float]:
        """The odds, as logarithms, that each claim follows from its text, or has another label."""
        logits, wanted = self._encoder.classify(texts_and_claims), self._encoder.label(label)
        others = np.logaddexp.reduce(np.delete(logits, wanted, axis=1), axis=1)
        return [float(odds) for odds in logits[:, wanted] - others]
