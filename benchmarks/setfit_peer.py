"""SetFit at its defaults, on one thread. It runs in a Python of its own, and so imports nothing of kanjo's.

Standard input has the encoder, the test texts and some sets of training rows. A line is printed for each set.
"""

import json
import sys
import tempfile
import time

import torch
from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments

torch.set_num_threads(1)
task = json.load(sys.stdin)
for seed, (texts, labels) in enumerate(task["training"]):
    model = SetFitModel.from_pretrained(task["encoder"])
    with tempfile.TemporaryDirectory() as folder:
        arguments = TrainingArguments(
            folder, seed=seed, save_strategy="no", report_to="none", show_progress_bar=False
        )
        started = time.process_time()
        Trainer(model, arguments, Dataset.from_dict({"text": texts, "label": labels})).train()
        seconds = time.process_time() - started
    answers = list(map(str, model.predict(task["test"])))
    print("\nRESULT", json.dumps({"seconds": seconds, "answers": answers}), flush=True)
