"""What `aurora doctor` finds out about the models: for chat, for embedding and for reading."""

import asyncio
from importlib.util import find_spec
from pathlib import Path

import aiohttp

from aurora.cli.finding import Finding
from aurora.contracts.errors import AuroraError
from aurora.contracts.providers import offer
from aurora.contracts.settings import EMBEDDED_MODEL, Settings


def examine_models(settings: Settings) -> list[Finding]:
    return [
        _embedded_model(settings) if settings.model.is_embedded() else _served_model(settings),
        *_provider(settings),
        _embedder(settings),
        _reader(settings),
    ]


def _served_model(settings: Settings) -> Finding:
    from aurora.reasoning.client import ModelClient

    async def probe() -> str:
        async with aiohttp.ClientSession() as http:
            client = ModelClient.for_settings(http, settings.model)
            await client.check_key()
            served = await client.probe()
            return f"{served.name} at {client.address}, with {served.context:,} tokens."

    try:
        return Finding("model", "ok", asyncio.run(probe()))
    except AuroraError as error:
        mend = "launch/cosmos.sh starts Cosmos on vLLM."
        if settings.model.provider:
            mend = "docs/models.md says how to set up a provider."
        return Finding("model", "error", str(error), mend)


def _provider(settings: Settings) -> list[Finding]:
    provider = settings.model.hosted()
    if provider is None:
        return [Finding("provider", "ok", text)] if (text := offer(settings)) else []
    if settings.model.url and settings.set_by_owner("model.url"):
        mend = "model.url is not used until you unset model.provider."
        return [Finding("provider", "warn", provider.notice(), mend)]
    return [Finding("provider", "ok", provider.notice())]


def _embedded_model(settings: Settings) -> Finding:
    from aurora.reasoning.embedded import is_installed, is_prepared

    name = settings.model.name or EMBEDDED_MODEL
    if not is_installed():
        mend = "Install the `embedded` extra (`make setup` does), or set model.url."
        return Finding("model", "error", "The embedded model's engine is missing.", mend)
    if not is_prepared(name):
        return Finding("model", "warn", f"{name} is not here yet.", "`aurora up` downloads it.")
    return Finding("model", "ok", f"{name}, embedded.")


def _embedder(settings: Settings) -> Finding:
    from huggingface_hub import try_to_load_from_cache

    from aurora.memory.embedders.catalogue import NO_EMBEDDER, card_for

    card = card_for(settings.embedder.model)
    if card.name == NO_EMBEDDER:
        return Finding("embedder", "warn", "Recall is by text alone.", "Set embedder.model.")
    source, file = card.name, "config.json"
    if card.runs_on_onnx(settings.embedder.backend):
        source, file = card.onnx_repo or card.name, "tokenizer.json"
    elif not find_spec("sentence_transformers"):
        mend = "Install the `sentence-transformers` extra."
        return Finding("embedder", "error", f"{card.name} cannot run here.", mend)
    try:
        here = source.startswith("/") or isinstance(try_to_load_from_cache(source, file), str)
    except ValueError:
        mend = "Set embedder.model to a Hugging Face name or a folder."
        return Finding("embedder", "error", f"There is no model {card.name}.", mend)
    if not here:
        mend = "`aurora up` downloads it; until then, recall is by text alone."
        return Finding("embedder", "warn", f"{card.name} is not here yet.", mend)
    return Finding("embedder", "ok", f"{card.name}.")


def _reader(settings: Settings) -> Finding:
    from huggingface_hub import try_to_load_from_cache

    from aurora.memory.pairs.heads import CHECKER, RATER

    name, without = settings.memory.reader, "she answers fewer questions from memory"
    if name.lower() == "none":
        return Finding("reader", "warn", f"It is off, so {without}.", "Set memory.reader.")
    for part in name, RATER, CHECKER:
        try:
            weights = try_to_load_from_cache(part, "model.safetensors")
        except ValueError:
            weights = None
        if not (isinstance(weights, str) or Path(part, "model.safetensors").expanduser().is_file()):
            mend = f"`aurora up` downloads it; until then, {without}."
            return Finding("reader", "warn", f"{part} is not here yet.", mend)
    return Finding("reader", "ok", f"{name}.")
