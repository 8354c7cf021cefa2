"""A pretrained network that turns each text into one vector."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.attention import SDPBackend, sdpa_kernel

from kanjo_contracts.errors import InputError
from kanjo_engine import execution
from kanjo_engine.models.encoders import memory
from kanjo_engine.models.encoders.head import MISMATCH
from kanjo_engine.models.encoders.tokens import Tokens, batches, full_batches, padded_length, tokenize

# On a CPU, larger batches spill out of the cache and run slower.
_CPU_BATCH_TOKENS, _GPU_BATCH_TOKENS = 1024, 32768
_TEXTS_IN_A_CHUNK = 2048
# Not cuDNN's attention, which spends longer on planning for each new shape than a whole batch takes.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@dataclass(frozen=True, slots=True)
class Encoder:
    """The network is shared by every model in the process, so nothing may change it: see `with_weights`."""

    tokenizer: Any
    network: Any
    max_tokens: int

    @property
    def width(self) -> int:
        return int(self.network.config.hidden_size)

    @property
    def is_on_a_gpu(self) -> bool:
        return bool(self.network.device.type == "cuda")

    @property
    def batch_tokens(self) -> int:
        return _GPU_BATCH_TOKENS if self.is_on_a_gpu else _CPU_BATCH_TOKENS

    def tokenize(self, texts: Sequence[str]) -> list[Tokens]:
        return tokenize(self.tokenizer, texts, self.max_tokens)

    def tensor(self, array: NDArray[Any]) -> torch.Tensor:
        """The array on the network's device. The copy does not wait for the work that is queued there."""
        return torch.from_numpy(array).to(self.network.device, non_blocking=True)

    def padded(self, batch: Sequence[Tokens], width: int) -> tuple[torch.Tensor, torch.Tensor]:
        """The texts' ids in rows of this width, and which of those are no padding."""
        lengths = np.array([len(text.ids) for text in batch])
        present = np.arange(min(width, self.max_tokens)) < lengths[:, None]
        ids = np.full(present.shape, self.tokenizer.pad_token_id or 0)
        ids[present] = np.concatenate([text.ids for text in batch])
        return self.tensor(ids), self.tensor(present)

    def pool(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """The mean of the network's output over each text's tokens, in float32."""
        torch.set_num_threads(execution.threads())
        with sdpa_kernel(_ATTENTION):
            states: torch.Tensor = self.network(input_ids=ids, attention_mask=mask.long()).last_hidden_state
        total = (states * mask[..., None]).sum(1, dtype=torch.float32)
        return total / mask.sum(1, keepdim=True).clamp(min=1)

    def read(self, texts: Sequence[str]) -> tuple[list[Tokens], NDArray[np.float32]]:
        """Each text's tokens and vector. A GPU encodes some texts while the CPU tokenises the next."""
        if not self.is_on_a_gpu or len(texts) <= _TEXTS_IN_A_CHUNK:
            tokens = self.tokenize(texts)
            return tokens, self.encode(tokens)
        # Texts of like length go together, so that a chunk needs as little padding as the whole would.
        order = np.argsort([len(text) for text in texts], kind="stable")
        chunks = np.array_split(order, -(-len(texts) // _TEXTS_IN_A_CHUNK))
        found: dict[int, Tokens] = {}
        vectors = np.empty((len(texts), self.width), np.float32)

        def tokenize_chunk(rows: NDArray[np.intp]) -> list[Tokens]:
            return self.tokenize([texts[row] for row in rows.tolist()])

        helper = ThreadPoolExecutor(1)
        try:
            for rows, tokens in zip(chunks, helper.map(tokenize_chunk, chunks), strict=True):
                execution.checkpoint(len(found) / len(texts))
                vectors[rows] = self.encode(tokens, report=False)
                found.update(zip(rows.tolist(), tokens, strict=True))
        finally:
            helper.shutdown(cancel_futures=True)
        return [found[row] for row in range(len(texts))], vectors

    def encode(self, tokens: Sequence[Tokens], *, report: bool = True) -> NDArray[np.float32]:
        """A vector for each text, in order. `report` is false where this is a small step of a longer task."""
        grouped = full_batches if self.is_on_a_gpu else batches
        done, total = 0, max(1, sum(len(text.ids) for text in tokens))
        with memory.reporting_exhaustion("encoding texts", memory.SHORTER_TEXTS), torch.inference_mode():
            vectors = torch.empty((len(tokens), self.width), device=self.network.device)
            for rows in grouped(tokens, self.batch_tokens):
                execution.checkpoint(done / total if report else None)
                batch = [tokens[row] for row in rows]
                lengths = [len(text.ids) for text in batch]
                pooled = self.pool(*self.padded(batch, padded_length(max(lengths))))
                vectors[self.tensor(np.array(rows))] = pooled
                done += sum(lengths)
            return np.asarray(vectors.cpu())

    def release_memory(self) -> None:
        """Hand back what PyTorch keeps for reuse on a GPU, which the slot for small predictions shares."""
        if self.is_on_a_gpu:
            torch.cuda.empty_cache()

    def top_layers(self, count: int) -> list[dict[str, torch.Tensor]]:
        """The named weights of each of the top layers, the topmost first."""
        depth = self.network.config.num_hidden_layers
        for path, module in self.network.named_modules():
            if isinstance(module, torch.nn.ModuleList) and len(module) == depth:
                layers = [dict(layer.named_parameters(f"{path}.{n}")) for n, layer in enumerate(module)]
                return list(layers[::-1][:count])
        return []

    def with_weights(self, arrays: Mapping[str, NDArray[Any]]) -> "Encoder":
        """An encoder that has these weights in place of its own, and shares the others with this one."""
        weights = dict(self.network.named_parameters())
        chosen = {id(weight): weight for weight in weights.values()}
        for name, array in arrays.items():
            if name not in weights or array.shape != weights[name].shape:
                raise InputError(MISMATCH)
            with memory.reporting_exhaustion("loading the tuned layers", "Lower model.layers"):
                chosen[id(weights[name])] = torch.nn.Parameter(_as_tensor(array).to(weights[name]))
        return replace(self, network=deepcopy(self.network, chosen))


def as_array(tensor: torch.Tensor) -> NDArray[Any]:
    """A copy to keep or store. NumPy has no bfloat16, so its bits travel as int16."""
    tensor = tensor.detach().to("cpu", copy=True)
    return np.asarray(tensor.view(torch.int16) if tensor.dtype == torch.bfloat16 else tensor)


def as_float16(array: NDArray[np.float32]) -> NDArray[np.float16]:
    """The same rounding as NumPy's, which converts one number at a time."""
    return np.asarray(torch.from_numpy(array).half())


def _as_tensor(array: NDArray[Any]) -> torch.Tensor:
    tensor = torch.tensor(array)
    return tensor.view(torch.bfloat16) if tensor.dtype == torch.int16 else tensor
