"""What `bert` and `hybrid` do, written with sentence-transformers: at its defaults, or tuned for speed.

Tuned means bfloat16, encoding in batches of 512, and no cuDNN attention, which plans anew for each shape.
Each peer learns from texts and their labels' numbers, and returns a function that predicts.
"""

from copy import deepcopy
from functools import cache

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

EPOCHS, BATCH_SIZE, LAYERS, MAX_TOKENS = 2, 16, 8, 256


@cache
def _load(folder, dtype):
    model = SentenceTransformer(folder, device="cuda", model_kwargs={"dtype": dtype})
    model.max_seq_length = MAX_TOKENS
    return model


def _encode(model, texts, tuned):
    return model.encode(texts, batch_size=512 if tuned else 32, convert_to_tensor=True).float()


def frozen(folder, texts, labels, *, tuned):
    """One logistic regression with a fixed penalty. `hybrid` picks its penalty, and adds a sparse model."""
    torch.backends.cuda.enable_cudnn_sdp(not tuned)
    model = _load(folder, torch.bfloat16 if tuned else torch.float32)
    head = make_pipeline(StandardScaler(), LogisticRegression(C=0.01))
    head.fit(_encode(model, texts, tuned).cpu().numpy(), labels)
    return lambda texts: head.predict(_encode(model, texts, tuned).cpu().numpy())


def fine_tuned(folder, texts, labels, *, tuned):
    """The same layers and steps as `bert`, in a bare loop, since its trainer has no loss for single texts."""
    torch.backends.cuda.enable_cudnn_sdp(not tuned)
    model = deepcopy(_load(folder, torch.float32)).requires_grad_(False).eval()
    layers = model[0].auto_model.encoder.layer[-LAYERS:].requires_grad_(True)
    head = torch.nn.Linear(model[0].auto_model.config.hidden_size, labels.max() + 1, device="cuda")
    weights = [*layers.parameters(), *head.parameters()]
    optimizer = torch.optim.AdamW(weights, 5e-5, fused=True)
    # kanjo holds a tenth of the rows out, and takes no steps on those.
    rows, rng = np.arange(len(texts) * 9 // 10), np.random.default_rng(0)
    if tuned:
        rows = rows[np.argsort([len(texts[row]) for row in rows])]
    batches, truths = np.array_split(rows, -(-len(rows) // BATCH_SIZE)), torch.tensor(labels, device="cuda")
    for number in np.concatenate([rng.permutation(len(batches)) for _ in range(EPOCHS)]):
        batch = batches[number]
        features = model.tokenizer(
            [texts[row] for row in batch], padding=True, truncation=True, return_tensors="pt"
        ).to("cuda")
        with torch.autocast("cuda", torch.bfloat16, enabled=tuned):
            logits = head(model(dict(features))["sentence_embedding"])
        torch.nn.functional.cross_entropy(logits.float(), truths[batch]).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        optimizer.zero_grad()
    torch.cuda.synchronize()
    head.requires_grad_(False)
    if tuned:
        model.to(torch.bfloat16)
    return lambda texts: head(_encode(model, texts, tuned)).argmax(1).cpu().numpy()


PEERS = {"bert": fine_tuned, "hybrid": frozen}
