"""`python -m benchmarks [NAME...]`: run these benchmarks, or all, on a machine that is doing nothing else."""

import sys
from importlib import import_module

from benchmarks import tables

NAMES = (
    "speed",
    "accuracy",
    "multi_label",
    "rare_labels",
    "few_labels",
    "labelling",
    "unfamiliar",
    "monitoring",
    "footprint",
    "importing",
    "exporting",
    "versions",
    "deleting",
    "retraining",
    "scaling",
    "live",
    "following",
    "throughput",
    "latency",
    "stored_predictions",
    "in_process",
    "tutorials",
    "dashboard",
    "features",
    "loop",
    "encoder_recipes",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    raise SystemExit(f"There is no benchmark {unknown.pop()}. Choose from: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    text = import_module(f"benchmarks.{name}").run()
    print(text, end="\n\n")
    tables.write(name, text)
