"""The reader and the reranker, with their real weights."""

import pytest

from aurora import Memory
from aurora.memory.pairs.encoder import PairEncoder
from aurora.memory.pairs.heads import CHECKER, RATER, Checker, Reader, Reranker
from aurora.memory.pairs.loading import Lazy

READER = "deepset/roberta-base-squad2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
QUESTION = "Where is the shed key?"
TEXTS = ["I hung the shed key in the pantry.", "Zoë’s 🐕 ate it " * 3, "The shed needs paint."]


def test_numpy_gives_what_torch_gives():
    transformers = pytest.importorskip("transformers")

    def by_torch(kind, name):
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model = kind.from_pretrained(name).requires_grad_(False)
        return [model(**tokenizer(QUESTION, text, return_tensors="pt")) for text in TEXTS]

    for name in (RERANKER, RATER):
        rated = by_torch(transformers.AutoModelForSequenceClassification, name)
        expected = [float(output.logits) for output in rated]
        assert Reranker(name).rate(QUESTION, TEXTS) == pytest.approx(expected, abs=0.05)

    read = by_torch(transformers.AutoModelForQuestionAnswering, READER)[0]
    margin = sum(float(x[0, 1:].max() - x[0, 0]) for x in (read.start_logits, read.end_logits))
    assert Reader(READER).read(QUESTION, TEXTS)[0].margin == pytest.approx(margin, abs=0.1)


def test_the_reader_finds_the_answer_or_none_in_a_text_of_any_length():
    found, _, near_miss, endless = Reader(READER).read(QUESTION, [*TEXTS, "語" * 100_000])
    assert "pantry" in found.span
    assert found.margin > 0 > max(near_miss.margin, endless.margin)


def test_the_checker_tells_a_rewording_from_another_fact():
    claims = ["I repaired the gate.", "I painted the gate."]
    same, other = Checker(CHECKER).check([("I fixed the gate today.", claim) for claim in claims])
    assert same > 0 > other


def test_models_share_a_tokenizer_only_if_it_is_the_same():
    reader, checker, rater = (PairEncoder(name)._tokenizer for name in (READER, CHECKER, RATER))
    assert reader is checker is not rater


def test_the_reranker_adds_its_part_and_keeps_the_order_by_score(tmp_path):
    with Memory(tmp_path / "m.db", embedder="none", reranker=RERANKER) as memory:
        # These outrank the answer by words alone, and the rest are beyond the reranker's depth.
        rivals = [f"Key point {n} about the shed." for n in range(12)]
        for text in [*TEXTS, *rivals, *(f"Shed number {n}." for n in range(20))]:
            memory.remember(text)
        hits = memory.recall(QUESTION, k=25)
    assert len(hits) == 25
    answer = max(hits[:20], key=lambda hit: hit.why["reranker"])
    before = sorted(hits, key=lambda hit: hit.why.get("reranker", 0) - hit.score)
    assert answer.text == TEXTS[0]
    assert hits.index(answer) < before.index(answer)
    assert hits == sorted(hits, key=lambda hit: -round(hit.score, 5))


def test_recall_goes_on_when_a_model_cannot_load(tmp_path, caplog):
    (tmp_path / "config.json").write_text('{"model_type": "t5"}')
    with Memory(tmp_path / "m.db", embedder="none", reranker=str(tmp_path)) as memory:
        memory.remember(TEXTS[0])
        assert [hit.text for hit in memory.recall(QUESTION)] == TEXTS[:1]
    assert "only BERT, ELECTRA and RoBERTa" in caplog.text
    assert "t5" in Lazy("Reranker", str(tmp_path)).why_not_ready()
