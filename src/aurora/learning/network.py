"""A model in torch, with a LoRA adapter on its language layers."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import peft
import psutil
import safetensors.torch
import torch
import transformers
from huggingface_hub import try_to_load_from_cache

from aurora.contracts.adapters import WEIGHTS
from aurora.contracts.errors import AuroraError
from aurora.learning.packing import Pack, Tokens, pack

# vLLM's default limit.
RANK = 16
ANSWERED_AT_ONCE = 32
# Keeps a GPU, or the cache of a long prompt, from running out of memory.
TOKENS_AT_ONCE = 4096
# Weights, activations and the adapter with its optimiser: a multiple of the weights, and more.
WORKING_ROOM, MORE_BYTES = 1.7, 1.5e9


class Network:
    def __init__(self, base: str) -> None:
        self.base = base
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.tokenizer, self.model = _load(base, self.device)
        self._adapted: Any = None

    @property
    def width(self) -> int:
        return int(self.model.get_input_embeddings().embedding_dim)

    def attach(self, folder: Path | None = None) -> None:
        """A new adapter, which changes nothing yet, or the one in that folder."""
        self.detach()
        torch.manual_seed(0)
        decoder = self.model.get_decoder()
        prefix = next(name for name, module in self.model.named_modules() if module is decoder)
        kinds = "|".join(_linear_kinds(self.model))
        config = peft.LoraConfig(
            task_type="CAUSAL_LM",
            r=RANK,
            lora_alpha=2 * RANK,
            # By their whole path, since an image encoder may have layers with the same names.
            target_modules=rf"{prefix}\..*\.(?:{kinds})",
        )
        self._adapted = peft.get_peft_model(self.model, config)
        if folder:
            try:
                self.set_weights(safetensors.torch.load((folder / WEIGHTS).read_bytes()))
            except (OSError, RuntimeError, safetensors.SafetensorError) as error:
                cause = str(error).partition("\n")[0]
                raise AuroraError(f"Cannot load the adapter in {folder}: {cause}") from None

    def detach(self) -> None:
        if self._adapted:
            self.model, self._adapted = self._adapted.unload(), None

    @contextmanager
    def bare(self) -> Iterator[None]:
        with self._adapted.disable_adapter() if self._adapted else nullcontext():
            yield

    def trainable(self) -> list[Any]:
        return [parameter for parameter in self.model.parameters() if parameter.requires_grad]

    def weights(self) -> dict[str, Any]:
        return dict(peft.get_peft_model_state_dict(self._adapted, save_embedding_layers=False))

    def set_weights(self, weights: dict[str, Any]) -> None:
        peft.set_peft_model_state_dict(self._adapted, weights)

    def save(self, folder: Path) -> None:
        self._adapted.peft_config["default"].save_pretrained(folder)
        (folder / WEIGHTS).write_bytes(safetensors.torch.save(self.weights(), {"format": "pt"}))

    def prompt(self, system: str | None, words: str) -> list[int]:
        """With no system message, the template may have its own."""
        messages = [{"role": "system", "content": system}] if system else []
        messages.append({"role": "user", "content": words})
        text = self.tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, tokenize=False
        )
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def plain(self, text: str) -> list[int]:
        return list(
            self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
        )

    def exchange(self, system: str | None, words: str, reply: str) -> Tokens:
        prompt = self.prompt(system, words)
        return Tokens([*prompt, *self.plain(reply), self.tokenizer.eos_token_id], len(prompt))

    def logits(self, packed: Pack) -> Any:
        """Only where there is something to predict: the output layer is a fifth of the work."""
        blocked = torch.zeros(packed.sees.shape, dtype=self.model.dtype)
        blocked.masked_fill_(~packed.sees, torch.finfo(self.model.dtype).min)
        hidden = self.model.get_decoder()(
            input_ids=packed.ids[None].to(self.device),
            position_ids=packed.positions[None].to(self.device),
            attention_mask=blocked[None, None].to(self.device),
            use_cache=False,
        ).last_hidden_state[0]
        return self.model.get_output_embeddings()(hidden[packed.predictors]).float()

    def loss(self, sequences: Sequence[Tokens]) -> Any:
        packed = pack(sequences)
        targets = packed.targets.to(self.device)
        return torch.nn.functional.cross_entropy(self.logits(packed), targets)

    def drift(self, sequences: Sequence[Tokens]) -> Any:
        """How far its predictions are from the bare model's, as a divergence."""
        packed = pack(sequences)
        with torch.no_grad(), self.bare():
            wanted = self.logits(packed).log_softmax(-1)
        given = self.logits(packed).log_softmax(-1)
        return torch.nn.functional.kl_div(given, wanted, reduction="batchmean", log_target=True)

    def perplexity(self, texts: Sequence[str]) -> float:
        sequences = [Tokens(self.plain(text), 1) for text in texts]
        with torch.no_grad():
            total = sum(float(self.loss([one])) * (len(one.ids) - 1) for one in sequences)
        mean = total / sum(len(one.ids) - 1 for one in sequences)
        # A ruined adapter's must still be a number that JSON can hold.
        return math.exp(mean if mean < 50 else 50)

    def answers(self, system: str | None, questions: Sequence[str], tokens: int) -> list[str]:
        replies = self.continued([self.prompt(system, words) for words in questions], tokens)
        return [self.tokenizer.decode(ids, skip_special_tokens=True).strip() for ids in replies]

    def continued(
        self, prompts: Sequence[list[int]], tokens: int, sampled: bool = False
    ) -> list[list[int]]:
        end, found = self.tokenizer.eos_token_id, []
        config = transformers.GenerationConfig(
            max_new_tokens=tokens, do_sample=sampled, eos_token_id=end, pad_token_id=end
        )
        longest = max(map(len, prompts), default=1)
        at_once = max(1, min(ANSWERED_AT_ONCE, TOKENS_AT_ONCE // longest))
        for first in range(0, len(prompts), at_once):
            given = self.tokenizer.pad(
                {"input_ids": prompts[first : first + at_once]},
                padding_side="left",
                return_tensors="pt",
            ).to(self.device)
            written = self.model.generate(**given, generation_config=config)
            for ids in written[:, given["input_ids"].shape[1] :].tolist():
                found.append(ids[: ids.index(end) + 1] if end in ids else ids)
        return found


def _linear_kinds(model: Any) -> list[str]:
    layers = model.get_decoder().named_modules()
    return sorted({n.rpartition(".")[2] for n, one in layers if isinstance(one, torch.nn.Linear)})


def _require_room(weight_bytes: int, device: str) -> None:
    """Otherwise the kernel may end the robot's own processes to make it."""
    free = torch.cuda.mem_get_info()[0] if device == "cuda" else psutil.virtual_memory().available
    if (needed := WORKING_ROOM * weight_bytes + MORE_BYTES) > free:
        raise AuroraError(
            f"Training needs about {needed / 1e9:.1f} GB of memory, and {free / 1e9:.1f} GB is "
            "free. Stop the model's server, or train on a PC with `aurora learn --from BACKUP`."
        )


def _load(base: str, device: str) -> tuple[Any, Any]:
    """The cache is asked first, because a network that is down can take minutes to say so."""
    # A folder's path is no valid name, and a download that was cut off fails to be read.
    with suppress(ValueError, AuroraError):
        if isinstance(config := try_to_load_from_cache(base, "config.json"), str):
            tokenizer, model = _read(str(Path(config).parent), device)
            # peft writes it into the adapter.
            model.name_or_path = base
            return tokenizer, model
    return _read(base, device)


def _read(base: str, device: str) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # Older GPUs only emulate it, and more slowly than they work in float32.
    has_bfloat16 = device == "cuda" and torch.cuda.get_device_capability()[0] >= 8
    try:
        config = transformers.AutoConfig.from_pretrained(base, trust_remote_code=False)
        tokenizer = transformers.AutoTokenizer.from_pretrained(base, trust_remote_code=False)
        if not tokenizer.chat_template:
            raise ValueError("it has no chat template")
        tokenizer.apply_chat_template(
            [{"role": role, "content": "Hello."} for role in ("system", "user")], tokenize=False
        )
        if getattr(config, "quantization_config", None):
            raise ValueError("its weights are quantised; name the model that it was made from")
        sees = hasattr(config, "vision_config")
        kind = (
            transformers.AutoModelForImageTextToText if sees else transformers.AutoModelForCausalLM
        )
        dtype = torch.bfloat16 if has_bfloat16 else torch.float32
        with torch.device("meta"):
            _require_room(kind.from_config(config).num_parameters() * dtype.itemsize, device)
        model, loaded = kind.from_pretrained(base, dtype=dtype, output_loading_info=True)
        if loaded["missing_keys"]:
            raise ValueError("some of its weights are missing")
        if not _linear_kinds(model):
            raise ValueError("it has no linear layers to adapt")
    except AuroraError:
        raise
    # Each library that reads a part of a model has errors of its own.
    except Exception as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise AuroraError(
            f"Cannot train on {base}: {cause}. --base is a chat model on Hugging Face, or its "
            "folder. For a gated one, accept its licence and set HF_TOKEN."
        ) from None
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    # Its own may hold a repetition penalty, which the servers don't apply.
    model.generation_config = transformers.GenerationConfig()
    return tokenizer, model.to(device).eval().requires_grad_(False)
