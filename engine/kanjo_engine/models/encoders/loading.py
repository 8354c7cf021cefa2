"""Load an encoder from data alone: no remote code, hub kernel, adapter or pickle."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
import transformers
from llvmlite.binding import get_host_cpu_features
from safetensors import SafetensorError
from safetensors.torch import load_file

from kanjo_contracts.encoder_recipes import EncoderSettings
from kanjo_contracts.errors import InputError
from kanjo_engine.models.encoders import memory
from kanjo_engine.models.encoders.encoder import Encoder
from kanjo_engine.models.encoders.sources import WEIGHT_FILES, locate

# Transformers otherwise prints a table of the pretraining heads that it leaves out, at every load.
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def load(settings: EncoderSettings, depth: float = 1.0) -> Encoder:
    """The encoder with this share of its layers. An imported model may name any, so each load is checked."""
    folder, revision = locate(settings.encoder, settings.revision)
    with memory.reporting_exhaustion(f"loading the encoder {settings.encoder!r}", memory.SMALLER_ENCODER):
        dtype = torch.bfloat16 if settings.precision == "bfloat16" and _has_bfloat16() else torch.float32
        tokenizer, network = _on_the_device(settings.encoder, folder, revision, dtype, depth)
    return Encoder(tokenizer, network, min(settings.max_tokens, _longest_input(network)))


def _has_bfloat16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(get_host_cpu_features().get("avx512bf16"))


def _longest_input(network: Any) -> int:
    # RoBERTa and its kin number their positions from just above the padding index.
    table = getattr(getattr(network, "embeddings", None), "position_embeddings", None)
    padding = getattr(table, "padding_idx", None)
    return int(network.config.max_position_embeddings - (0 if padding is None else padding + 1))


@lru_cache(maxsize=2)
def _on_the_device(
    name: str, folder: Path, revision: str, dtype: torch.dtype, depth: float
) -> tuple[Any, Any]:
    """`revision` serves the cache alone, which must forget a folder whose files have changed."""
    try:
        tokenizer, network = _read(folder, dtype, depth)
    except (OSError, ValueError, KeyError, ImportError, RuntimeError, SafetensorError) as error:
        if memory.is_of_the_host(error):
            raise
        cause = str(error).strip().partition("\n")[0].rstrip(".")[:200]
        raise InputError(
            f"The encoder {name!r} cannot be loaded: {cause}. "
            "Choose a text encoder that is built into Transformers and has safetensors weights."
        ) from error
    # What goes wrong from here on is the device's fault, and not the encoder's.
    device = "cuda" if torch.cuda.is_available() else "cpu"
    return tokenizer, network.to(device).eval().requires_grad_(False)


def _read(folder: Path, dtype: torch.dtype, depth: float) -> tuple[Any, Any]:
    files = [file for pattern in WEIGHT_FILES for file in folder.glob(pattern)]
    if not files:
        raise ValueError("it has no model.safetensors")
    config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
    if type(config) not in transformers.MODEL_FOR_MASKED_LM_MAPPING or config.is_encoder_decoder:
        raise ValueError(f"{config.model_type} is not an encoder like BERT")
    if getattr(config, "quantization_config", None):
        raise ValueError("its weights are quantised")
    config.num_hidden_layers = max(1, round(depth * config.num_hidden_layers))
    # Handed weights in place of a folder, Transformers opens no file that the config might point it to.
    network, report = transformers.MODEL_MAPPING[type(config)].from_pretrained(
        None,
        config=config,
        state_dict={name: weight for file in files for name, weight in load_file(file).items()},
        dtype=dtype,
        attn_implementation=None,
        output_loading_info=True,
    )
    if missing := sorted(name for name in report["missing_keys"] if not name.startswith("pooler.")):
        raise ValueError(f"its weights lack {missing[0]}")
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ValueError("it has no vocabulary")
    return tokenizer, network
