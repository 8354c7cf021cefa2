"""`python -m kanjo_cli.precompile`: fill Numba's cache with the kernels of every preset, for an image.

It runs real jobs, because a kernel is compiled for the exact types that it is called with.
"""

from collections.abc import Sequence
from tempfile import TemporaryDirectory

import kanjo
from kanjo_contracts.defaults import MOST_DENSE_LABELS
from kanjo_contracts.presets import PRESETS
from kanjo_schema.settings import Settings
from kanjo_service.service import Service

_WORDS = ("good film", "dull plot", "良い映画", "悪い脚本", "ﾌｧｲﾝ ａｃｔｉｎｇ")


def main() -> None:
    presets = [name for name, preset in PRESETS.items() if not preset.recipe.uses_encoder]
    with TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{folder}/kanjo.db", redis_url=None, concurrency=1)
        with kanjo.Client(Service(settings)) as k:
            # Two labels, several, sets of them, and so many that weights are sparse, take different kernels.
            for labels in (2, 5):
                _run_jobs(k, [str(n % labels) for n in range(200)], presets)
            for labels in (5, MOST_DENSE_LABELS + 1):
                _run_jobs(
                    k, [[str(n % labels), str(n % 2)] for n in range(2 * MOST_DENSE_LABELS)], ["default"]
                )


def _run_jobs(k: kanjo.Client, labels: Sequence[str | list[str]], presets: Sequence[str]) -> None:
    k.add_dataset(
        "rows", [{"text": f"{_WORDS[n % len(_WORDS)]} {n}", "label": own} for n, own in enumerate(labels)]
    )
    for preset in presets:
        k.cross_validate("rows", folds=2, recipe=preset).result()
        k.train("rows", name="model", recipe=preset).result()
        k.submit({"kind": "predict", "model": "model", "texts": _WORDS, "explain": True}).result()
        k.evaluate("model", "rows").result()


if __name__ == "__main__":
    main()
