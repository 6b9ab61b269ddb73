"""BERT, ELECTRA or RoBERTa over pairs of texts, in numpy.

Torch would cost 300 MB for as long as the node lives. Here each matrix is read from the file as it
is needed, so between questions only the tokenizer is held.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import try_to_load_from_cache
from safetensors import safe_open
from tokenizers import Encoding, Tokenizer, models, pre_tokenizers, processors

from aurora.contracts.errors import AuroraError
from aurora.memory.embedders.catalogue import Vectors, locate
from aurora.memory.embedders.native import native_call

MAX_TOKENS = 160
MAX_CHARS = 8 * MAX_TOKENS
FIRST_POSITION = {"bert": 0, "electra": 0, "roberta": 2}

_tokenizers: dict[bytes, Tokenizer] = {}


class PairEncoder:
    def __init__(self, name: str) -> None:
        self._config = json.loads(Path(locate(name, "config.json")).read_bytes())
        self._kind = self._config["model_type"]
        if self._kind not in FIRST_POSITION:
            raise AuroraError(
                f"it is a {self._kind} model, and only BERT, ELECTRA and RoBERTa run here"
            )
        self._file = locate(name, "model.safetensors")
        self._tokenizer = _shared(_tokenizer(name, self._kind))

    def encode(self, texts: Sequence[tuple[str, str]]) -> list[tuple[Encoding, Vectors]]:
        """For each pair of texts, its tokens and their vectors."""
        pairs = [self._tokenizer.encode(one[:MAX_CHARS], two[:MAX_CHARS]) for one, two in texts]
        # The pairs lie end to end, so that one product serves them all with no padding.
        parts = [slice(*ends) for ends in pairwise(np.cumsum([0, *map(len, pairs)]))]
        states = self._embedded(pairs)
        for index in range(self._config["num_hidden_layers"]):
            states = self._layer(f"{self._kind}.encoder.layer.{index}", states, parts)
        return [(pair, states[part]) for pair, part in zip(pairs, parts, strict=True)]

    def label(self, name: str) -> int:
        return int(self._config["label2id"][name])

    def classify(self, texts: Sequence[tuple[str, str]]) -> Vectors:
        """A row of logits for each pair."""
        firsts = np.stack([states[0] for _, states in self.encode(texts)])
        if self._kind == "bert":
            return self.linear("classifier", np.tanh(self.linear("bert.pooler.dense", firsts)))
        squash = _gelu if self._kind == "electra" else np.tanh
        return self.linear("classifier.out_proj", squash(self.linear("classifier.dense", firsts)))

    def linear(self, name: str, values: Vectors) -> Vectors:
        weight, bias = self._weight_and_bias(name)
        return np.asarray(values @ weight.T + bias)

    def _read(self, take: Callable[[Any], Any]) -> Any:
        with native_call(), safe_open(self._file, "np") as weights:
            return take(weights)

    def _weight_and_bias(self, name: str) -> list[Vectors]:
        keys = f"{name}.weight", f"{name}.bias"
        return list(self._read(lambda weights: [weights.get_tensor(key) for key in keys]))

    def _rows(self, table: str, ids: list[int], weights: Any) -> Vectors:
        rows = weights.get_slice(f"{self._kind}.embeddings.{table}_embeddings.weight")
        distinct, places = np.unique(ids, return_inverse=True)
        return np.vstack([rows[row : row + 1] for row in distinct.tolist()])[places]

    def _embedded(self, pairs: Sequence[Encoding]) -> Vectors:
        first, has_types = FIRST_POSITION[self._kind], self._config["type_vocab_size"] > 1
        tables = {
            "word": [token for pair in pairs for token in pair.ids],
            "position": [first + place for pair in pairs for place in range(len(pair))],
            "token_type": [side * has_types for pair in pairs for side in pair.type_ids],
        }
        rows = [self._read(partial(self._rows, table, ids)) for table, ids in tables.items()]
        return self._normalised(f"{self._kind}.embeddings.LayerNorm", np.sum(rows, axis=0))

    def _normalised(self, name: str, values: Vectors) -> Vectors:
        weight, bias = self._weight_and_bias(name)
        centred = values - values.mean(axis=1, keepdims=True)
        variance = (centred * centred).mean(axis=1, keepdims=True)
        return np.asarray(
            centred / np.sqrt(variance + self._config["layer_norm_eps"]) * weight + bias
        )

    def _layer(self, name: str, states: Vectors, parts: Sequence[slice]) -> Vectors:
        shape = len(states), self._config["num_attention_heads"], -1
        query, key, value = (
            self.linear(f"{name}.attention.self.{role}", states).reshape(shape).swapaxes(0, 1)
            for role in ("query", "key", "value")
        )
        attended = np.vstack([_attend(query[:, p], key[:, p], value[:, p]) for p in parts])
        states = states + self.linear(f"{name}.attention.output.dense", attended)
        states = self._normalised(f"{name}.attention.output.LayerNorm", states)
        wide = _gelu(self.linear(f"{name}.intermediate.dense", states))
        states = states + self.linear(f"{name}.output.dense", wide)
        return self._normalised(f"{name}.output.LayerNorm", states)


@native_call()
def _shared(tokenizer: Tokenizer) -> Tokenizer:
    """The reader and the checker have the same one, of 10 MB, though their files differ."""
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return _tokenizers.setdefault(sha256(tokenizer.to_str().encode()).digest(), tokenizer)


def _tokenizer(name: str, kind: str) -> Tokenizer:
    if kind != "roberta" or _is_here(name, "tokenizer.json"):
        whole = locate(name, "tokenizer.json")
        with native_call():
            return Tokenizer.from_file(whole)
    # Older RoBERTa models are published with these two files alone.
    vocabulary, merges = locate(name, "vocab.json"), locate(name, "merges.txt")
    with native_call():
        tokenizer = Tokenizer(models.BPE.from_file(vocabulary, merges))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.post_processor = processors.RobertaProcessing(
        ("</s>", 2), ("<s>", 0), add_prefix_space=False
    )
    return tokenizer


def _is_here(name: str, file: str) -> bool:
    if (folder := Path(name).expanduser()).is_dir():
        return (folder / file).is_file()
    return isinstance(try_to_load_from_cache(name, file), str)


def _attend(query: Vectors, key: Vectors, value: Vectors) -> Vectors:
    scores = query @ key.swapaxes(1, 2) / query.shape[2] ** 0.5
    shares = np.exp(scores - scores.max(axis=2, keepdims=True))
    mixed = shares / shares.sum(axis=2, keepdims=True) @ value
    return np.asarray(mixed.swapaxes(0, 1).reshape(query.shape[1], -1))


def _gelu(x: Vectors) -> Vectors:
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x))))
