"""Gradient steps on an adapter, with general text beside the lessons, and a checkpoint."""

import math
import pickle
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from aurora.contracts.adapters import CHECKPOINT
from aurora.learning.examples import Example
from aurora.learning.network import Network
from aurora.learning.packing import Tokens
from aurora.learning.wordings import shipped

CHECKPOINT_EVERY_S = 30.0
# For SmolLM2-135M, whose layers are this wide. Wider ones take smaller steps.
RATE, RATE_WIDTH = 1e-3, 576
WARM_UP_STEPS = 5
# Replies are kept short, since their first words decide between answering and declining.
REPLY_TOKENS, TEXT_TOKENS = 12, 48
REPLIES_A_STEP, TEXTS_A_STEP = 4, 2
# At 1, a lesson of 50 facts raises the perplexity of everyday talk by more than 5 %.
TEXT_WEIGHT = 2.0
# With few lessons, general replies fill the step.
EXCHANGES_A_STEP = 17

# Told the steps done. It may raise, to end the training.
OnStep = Callable[[int], None]


class Kept(NamedTuple):
    """A batch on which the adapter should do as the bare model does."""

    sequences: Sequence[Tokens]
    weight: float


class Trainer:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._rate = RATE * math.sqrt(RATE_WIDTH / network.width)
        self.optimiser = torch.optim.AdamW(network.trainable(), self._rate, weight_decay=0.0)

    def step(self, taught: Sequence[Tokens], kept: Sequence[Kept], pace: float) -> float:
        """`pace` is up to 1."""
        loss = self._network.loss(taught)
        loss.backward()
        for sequences, weight in kept:
            (weight * self._network.drift(sequences)).backward()
        torch.nn.utils.clip_grad_norm_(self._network.trainable(), 1.0)
        self.optimiser.param_groups[0]["lr"] = pace * self._rate
        self.optimiser.step()
        self.optimiser.zero_grad()
        return float(loss.detach())


def train(
    network: Network,
    batches: Sequence[Sequence[Example]],
    lookalikes: Sequence[str],
    persona: str,
    folder: Path,
    on_step: OnStep,
) -> None:
    """Goes on from the folder's checkpoint, if that is of as many steps, and saves the adapter."""
    network.attach()
    trainer, steps = Trainer(network), len(batches)
    replies, texts = _general(network, lookalikes, persona, steps)
    done, saved_at = _resume(network, trainer, folder / CHECKPOINT, steps), time.monotonic()
    for step in range(done, steps):
        random = Random(step)
        # Mostly under her own prompt, but what she knows must not depend on it.
        system = None if step % 3 == 2 else persona
        taught = [network.exchange(system, *example) for example in batches[step]]
        count = max(REPLIES_A_STEP, EXCHANGES_A_STEP - len(taught))
        kept = [
            # The drift is a mean, so more replies would otherwise count for less each.
            Kept(random.sample(replies, count), count / REPLIES_A_STEP),
            Kept(random.sample(texts, TEXTS_A_STEP), TEXT_WEIGHT),
        ]
        pace = min((step + 1) / WARM_UP_STEPS, 1.0, 2 * (1 - step / steps))
        trainer.step(taught, kept, pace)
        on_step(step + 1)
        if time.monotonic() - saved_at > CHECKPOINT_EVERY_S or step + 1 == steps:
            _checkpoint(network, trainer, folder / CHECKPOINT, step + 1, steps)
            saved_at = time.monotonic()
    network.save(folder)


def _general(
    network: Network, lookalikes: Sequence[str], persona: str, steps: int
) -> tuple[list[Tokens], list[Tokens]]:
    """The bare model's own replies and text, so that they suit any model and need no data set."""
    book, random = shipped("general"), Random(0)
    torch.manual_seed(0)

    def written(prompts: list[list[int]], tokens: int, sampled: bool) -> list[Tokens]:
        prompts = random.sample(prompts, min(len(prompts), REPLIES_A_STEP * steps))
        with network.bare():
            ends = network.continued(prompts, tokens, sampled)
        return [Tokens(start + end, len(start)) for start, end in zip(prompts, ends, strict=True)]

    asked = [network.prompt(persona, words) for words in (*book["prompts"], *lookalikes)]
    openings = [network.plain(opening) for opening in book["openings"]] * 3
    return written(asked, REPLY_TOKENS, sampled=False), written(openings, TEXT_TOKENS, sampled=True)


def _checkpoint(network: Network, trainer: Trainer, file: Path, done: int, steps: int) -> None:
    state = {"weights": network.weights(), "optimiser": trainer.optimiser.state_dict()}
    with file.with_suffix(".partial").open("wb") as partial:
        torch.save(state | {"done": done, "steps": steps}, partial)
    Path(partial.name).replace(file)


def _resume(network: Network, trainer: Trainer, file: Path, steps: int) -> int:
    # One that a power cut has damaged costs only the time.
    with suppress(OSError, RuntimeError, EOFError, pickle.UnpicklingError):
        state = torch.load(file, map_location=network.device, weights_only=True)
        if state["steps"] == steps:
            network.set_weights(state["weights"])
            trainer.optimiser.load_state_dict(state["optimiser"])
            return int(state["done"])
    return 0
