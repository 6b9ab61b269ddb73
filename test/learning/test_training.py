"""Real gradient steps: a few on SmolLM2-135M, and whole lessons on tiny random models."""

import json
import shutil
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from aurora.cli.learn import syllabus_of
from aurora.cli.main import app
from aurora.cli.weekly_lesson import give_lesson
from aurora.contracts import operations as ops
from aurora.contracts.adapters import CHECKPOINT, WEIGHTS, AdapterShelf
from aurora.contracts.configuration import load_settings
from aurora.contracts.errors import AuroraError
from aurora.contracts.learning import Scores
from aurora.learning import course, exam, examples
from aurora.learning.examples import Example
from support.adapters import shelved, states
from support.brain import in_loop, running_brain
from support.commands import memory

pytest.importorskip("peft", reason="needs the learn extra")
import huggingface_hub
import torch
import transformers

from aurora.learning import training
from aurora.learning.network import Network

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL = {
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
}
GOOD = Scores(recall=0.9, made_up=0.1, general=0.8, perplexity=20.5)


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """Other tests run beside these."""
    torch.set_num_threads(1)


def saved(folder, make):
    """With a tokenizer of 1,000 pieces, since the real one's 49,152 would be most of the work."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL)
    tokenizer = tokenizer.train_new_from_iterator(
        [json.dumps(exam.wordings.shipped("general"))], 1000
    )
    torch.manual_seed(0)
    make(len(tokenizer)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    def make(size):
        config = transformers.LlamaConfig(vocab_size=size, tie_word_embeddings=True, **SMALL)
        return transformers.LlamaForCausalLM(config)

    return saved(tmp_path_factory.mktemp("tiny"), make)


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(examples, "step_count", lambda _: 4)
    monkeypatch.setattr(exam, "REPLY_TOKENS", 2)
    monkeypatch.setattr(training, "TEXT_TOKENS", 4)
    memory("add", "I live in Leeds.")


@pytest.fixture
def lenient(short, monkeypatch):
    monkeypatch.setattr(course, "faults", lambda *_, **__: [])


def learn(*words):
    arguments = ["learn", *map(str, words), "--json", "--set", "embedder.model=none"]
    return json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)


def losses(network, examples, steps):
    trainer = training.Trainer(network)
    taught = [network.exchange("Hi.", *example) for example in examples]
    return [trainer.step(taught, [], 1.0) for _ in range(steps)]


@in_loop
async def test_the_loss_falls_and_the_embedded_model_answers_with_the_adapter():
    pytest.importorskip("xllamacpp", reason="needs the embedded extra")
    network = Network(SMOL)
    network.attach()
    first, *_, last = losses(network, [Example("Tell me a joke", "Quokka marmalade.")], 8)
    assert last < first / 10
    shelved(base=SMOL, write=network.save)
    network.attach(AdapterShelf().folder / "v1")
    assert network.answers("Hi.", ["Tell me a joke"], 8) == ["Quokka marmalade."]

    settings = {"model__name": SMOL, "model__temperature": 0, "model__reply_tokens": 8}
    async with running_brain(SimpleNamespace(url=None), **settings) as brain:
        bare = (await brain.ask("Tell me a joke", session="first")).content
        assert "Quokka" not in bare
        assert "Quokka" in (await brain.ask("Tell me a joke")).content
        assert (await brain.ask("Tell me a joke", session="second")).content == bare
        await brain.call(ops.CLEAR, ops.InSession())
        shelved(base=SMOL)
        assert "Quokka" not in (await brain.ask("Tell me a joke")).content
        assert "Adapter 2 is not in use. Cannot convert" in brain.gce.health().details["adapter"]


def test_a_base_that_is_here_loads_without_a_word_to_the_hub(monkeypatch, tmp_path):
    Network(SMOL)
    requests = Mock(side_effect=RuntimeError("The network is down."))
    monkeypatch.setattr(huggingface_hub.get_session(), "send", requests)
    (network := Network(SMOL)).attach()
    network.save(tmp_path)
    assert SMOL in (tmp_path / "adapter_config.json").read_text()
    requests.assert_not_called()


def test_cosmos_architecture_trains_its_language_layers_alone(tmp_path):
    def make(size):
        rope = {"rope_type": "default", "mrope_section": [2, 1, 1], "rope_theta": 1e4}
        text = SMALL | {"vocab_size": size, "head_dim": 8, "rope_parameters": rope}
        vision = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2}
        vision |= {"out_hidden_size": 16, "deepstack_visual_indexes": [0]}
        config = transformers.Qwen3VLConfig(
            text_config=text, vision_config=vision, tie_word_embeddings=True
        )
        return transformers.Qwen3VLForConditionalGeneration(config)

    network = Network(saved(tmp_path, make))
    network.attach()
    taught = [Example("Where do I live?", "In Leeds."), Example("Who am I?", "Bo.")]
    first, *_, last = losses(network, taught, 10)
    assert last < first
    assert len(network.weights()) == 14
    assert all(".language_model.layers." in name for name in network.weights())
    assert network.answers("Hi.", ["Where do I live?", "Well?"], 2)
    assert_packing_changes_nothing(network, taught)


def assert_packing_changes_nothing(network, taught):
    sequences = [network.exchange("A shared prompt.", *example) for example in taught]
    total = count = 0
    for ids, first_target in sequences:
        labels = torch.tensor([[-100] * first_target + ids[first_target:]])
        loss = network.model(input_ids=torch.tensor([ids]), labels=labels).loss.item()
        total, count = total + loss * (len(ids) - first_target), count + len(ids) - first_target
    assert network.loss(sequences).item() == pytest.approx(total / count, abs=1e-5)


def test_packed_examples_have_the_loss_of_separate_ones(tiny):
    taught = [Example("Where?", "Here."), Example("Where to?", "There and back.")]
    assert_packing_changes_nothing(Network(tiny), taught)


def test_an_adapter_that_has_not_learnt_is_rejected(short, tiny):
    made = learn("--base", tiny)
    assert (made["promoted"], made["recall_before"], made["recall_after"]) == (False, 0, 0)
    assert "It recalls 0% of the facts" in made["reason"]
    assert AdapterShelf().active() is None
    with pytest.raises(AuroraError, match="Adapter 1 is rejected"):
        learn("rollback", 1)


@pytest.mark.parametrize(
    ("worse", "in_use", "fault"),
    [
        ({}, 0.9, None),
        ({"recall": 0.69}, 0, "It recalls"),
        ({}, 1.0, "in use recalls more"),
        ({"perplexity": 21.1}, 0, "Perplexity"),
        ({"general": 0.6}, 0, "General knowledge"),
        ({"made_up": 0.6}, 0, "Made-up"),
    ],
)
def test_each_way_of_being_worse_fails_the_exam(worse, in_use, fault):
    before = Scores(recall=0, made_up=0.5, general=0.8, perplexity=20)
    found = exam.faults(before, GOOD.model_copy(update=worse), in_use, has_facts=True)
    assert [fault in one for one in found] == [True] * bool(fault)


def test_an_interrupted_lesson_goes_on_to_the_same_weights(lenient, tiny, monkeypatch):
    learn("--base", tiny)
    step, taken = training.Trainer.step, []

    def fails_once(*arguments):
        taken.append(None)
        if len(taken) == 3:
            raise AuroraError("A power cut.")
        return step(*arguments)

    monkeypatch.setattr(training, "CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(training.Trainer, "step", fails_once)
    with pytest.raises(AuroraError, match="power cut"):
        learn("--base", tiny)
    assert learn("--base", tiny)["version"] == 2
    assert len(taken) == 5
    first, second = (AdapterShelf().folder / name for name in ("v1", "v2"))
    assert (first / WEIGHTS).read_bytes() == (second / WEIGHTS).read_bytes()
    assert not (second / CHECKPOINT).exists()

    assert [(one["in_use"], one["facts"]) for one in learn("list")] == [
        (False, ["You live in Leeds"]),
        (True, ["You live in Leeds"]),
    ]
    assert learn("rollback")["version"] == learn("ask", "Where do I live?")["version"] == 1
    assert learn("rollback")["version"] == 0


def test_a_fact_that_changes_during_the_lesson_ends_it(lenient, tiny, monkeypatch):
    monkeypatch.setattr(training.Trainer, "step", lambda *_: memory("add", "I moved to York."))
    with pytest.raises(AuroraError, match="A fact in it has changed"):
        learn("--base", tiny)
    assert not [*AdapterShelf().folder.glob("v*")]


def test_weights_that_are_saved_just_after_a_forgetting_are_deleted(lenient, tiny, monkeypatch):
    save = Network.save

    def late(network, folder):
        memory("forget", 1)
        save(network, folder)

    monkeypatch.setattr(Network, "save", late)
    monkeypatch.setattr(course.Course, "examine", lambda *_: pytest.fail("It was examined."))
    with pytest.raises(AuroraError, match="was given up"):
        learn("--base", tiny)
    assert not [*AdapterShelf().folder.glob("v*")]


def test_a_lack_of_disk_or_memory_is_named(short, tiny, monkeypatch):
    def disk_full(*_):
        try:
            raise OSError(28, "No space left on device")
        finally:
            raise RuntimeError("unexpected pos 64 vs 0")

    def memory_full(*_):
        raise torch.OutOfMemoryError("CUDA out of memory.")

    for fail, cause in (disk_full, "No space left"), (memory_full, "ran out of memory"):
        monkeypatch.setattr(torch, "save", fail)
        with pytest.raises(AuroraError, match=cause):
            learn("--base", tiny)
        assert cause != "No space left" or not [*AdapterShelf().folder.glob("v1/*")]


def test_the_weekly_lesson_replaces_a_damaged_adapter_and_repeats_none(lenient, tiny):
    def lesson():
        give_lesson([f"learning.base={tiny}", "embedder.model=none"])
        return AdapterShelf().ledger().active

    shelved(base=tiny)
    assert lesson() == lesson() == 2
    memory("add", "I like figs.")
    shelved(syllabus_of(load_settings({"embedder.model": "none"})).holdings())
    memory("forget", 2)
    assert lesson() == 2
    assert states() == ["passed", "passed", "retired"]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("model.safetensors", b"cut short", "deserializing"),
        ("model.safetensors", b"\2\0\0\0\0\0\0\0{}", "weights are missing"),
        ("chat_template.jinja", b"{{ raise_exception('No system role') }}", "No system role"),
    ],
)
def test_a_base_that_cannot_be_trained_is_named(tiny, tmp_path, file, content, cause):
    (shutil.copytree(tiny, tmp_path / "odd") / file).write_bytes(content)
    with pytest.raises(AuroraError, match=f"Cannot train on .*{cause}"):
        Network(str(tmp_path / "odd"))


def test_a_pc_learns_from_a_backup_and_the_robot_checks_the_result(
    lenient, tiny, tmp_path, monkeypatch
):
    memory("backup", backup := tmp_path / "robot.db")
    content = backup.read_bytes()
    with monkeypatch.context() as pc:
        pc.setenv("AURORA_HOME", str(tmp_path / "pc"))
        folder = learn("--base", tiny, "--from", backup)["adapter"]
    assert backup.read_bytes() == content
    assert learn("install", folder)["in_use"]

    cut = shutil.copytree(folder, tmp_path / "cut")
    (cut / WEIGHTS).write_bytes((cut / WEIGHTS).read_bytes()[:-1])
    with pytest.raises(AuroraError, match="not the file that was examined"):
        learn("install", cut)
    memory("add", "I moved to York.")
    with pytest.raises(AuroraError, match="A fact in it has changed"):
        learn("install", folder)
    assert states() == ["retired", "retired"]


def test_what_she_studies_is_dropped_unless_it_passes(short, tiny, tmp_path):
    (notes := tmp_path / "notes.md").write_text("# Boiler\n\nBleed it every October.\n")
    CliRunner().invoke(app, ["ingest", str(notes), "--set", "embedder.model=none"])
    asked = ("study", "When is it bled?", "--base", tiny, "--seconds", 1)
    assert learn(*asked, "--document", "notes.md")["steps"] > 0
    assert states() == []
    assert learn(*asked, "--day", "today", "--keep")["exam"]["state"] == "rejected"
    assert AdapterShelf().active() is None


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "nothing to learn"),
        (("--from", "none.db"), "There is no file"),
        (("--from", __file__), "Cannot read"),
        (("--out", "x"), "goes with --from"),
        (("rollback",), "nothing to roll back"),
        (("install", "."), "has no aurora.json"),
        (("ask", "Hm?", "--base", "."), "Cannot train on"),
        (("--base", __file__), "is a file"),
        (("ask", "Hm?", "--base", "~nobody-here/" + "x" * 300), "Cannot train on"),
        (("study", "Hm?"), "either --document or --day"),
        (("study", "Hm?", "--day", "2001-02-03"), "nothing from there"),
    ],
)
def test_a_mistake_is_named(words, cause):
    with pytest.raises(AuroraError, match=cause):
        learn(*words)
