"""Gradient descent on the top layers of an encoder and a linear head."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from kanjo_contracts.encoder_recipes import Bert
from kanjo_contracts.errors import InputError
from kanjo_engine import execution
from kanjo_engine.models.encoders.encoder import Encoder, as_array
from kanjo_engine.models.encoders.tokens import Tokens, padded_length
from kanjo_engine.task import Labels

_WARM_UP = 0.1
_LAYER_DECAY = 0.9
_HEAD_BOOST = 20
_PIECE_TOKENS = 4096


class Tuner:
    """AdamW on float32 copies of the weights, since a step is too small to move a bfloat16 number."""

    def __init__(self, base: Encoder, settings: Bert, labels: Labels, steps: int, rng: np.random.Generator):
        layers = base.top_layers(settings.layers)
        if not layers:
            raise InputError(f"The layers of {settings.encoder!r} share weights. Choose another encoder.")
        self.encoder = base.with_weights(
            {name: as_array(own) for layer in layers for name, own in layer.items()}
        )
        layers = self.encoder.top_layers(settings.layers)
        self.weights = {name: weight for layer in layers for name, weight in layer.items()}
        self._exact = {name: weight.detach().float().clone() for name, weight in self.weights.items()}
        # The last row is the bias.
        head = rng.normal(0, 0.02, (base.width + 1, len(labels.names)))
        self._multi_label = labels.task.multi_label
        if self._multi_label:
            # Otherwise the first steps would go to learning that most labels are rare.
            head[-1] = np.log((labels.sizes + 0.5) / (len(labels) - labels.sizes + 0.5))
        self.head = torch.tensor(head, dtype=torch.float32, device=base.network.device, requires_grad=True)

        rate = settings.learning_rate
        groups = [
            {"params": [self._exact[name] for name in layer], "lr": rate * _LAYER_DECAY**depth}
            for depth, layer in enumerate(layers)
        ]
        groups.append({"params": [self.head], "lr": rate * _HEAD_BOOST})
        self._optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, fused=True)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimizer,
            lambda step: min(1, (step + 1) / (_WARM_UP * steps), (steps - step) / ((1 - _WARM_UP) * steps)),
        )
        for exact in self._exact.values():
            exact.grad = torch.zeros_like(exact)

    def step(
        self, batch: Sequence[Tokens], truths: NDArray[np.bool_], row_weights: NDArray[np.float64]
    ) -> None:
        """Learn from one batch, in pieces that bound the memory that long texts take."""
        size = max(1, _PIECE_TOKENS // max(1, *(len(text.ids) for text in batch)))
        for start in range(0, len(batch), size):
            execution.checkpoint()
            piece = slice(start, start + size)
            width = padded_length(max(len(text.ids) for text in batch[piece]))
            logits = (
                self.encoder.pool(*self.encoder.padded(batch[piece], width)) @ self.head[:-1] + self.head[-1]
            )
            truth = logits.new_tensor(truths[piece])
            if self._multi_label:
                losses = binary_cross_entropy_with_logits(logits, truth, reduction="none").sum(1)
            else:
                losses = cross_entropy(logits, truth, reduction="none")
            torch.autograd.backward(losses @ logits.new_tensor(row_weights[piece]) / len(batch))
        for name, weight in self.weights.items():
            if weight.grad is not None and (gradient := self._exact[name].grad) is not None:
                gradient.copy_(weight.grad)
            weight.grad = None
        torch.nn.utils.clip_grad_norm_([self.head, *self._exact.values()], 1.0, foreach=True)
        self._optimizer.step()
        self._schedule.step()
        self.head.grad = None
        with torch.no_grad():
            for name, weight in self.weights.items():
                weight.copy_(self._exact[name])
