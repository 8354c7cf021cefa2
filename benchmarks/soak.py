"""Run the same seeded mix of jobs twice, undisturbed and under faults, and compare what the two stored.

    python -m benchmarks.soak postgresql [--jobs 2000] [--faults 32] [--lease 20] [--seed 0]

Undisturbed, the jobs are submitted one by one. Under faults they go in batches, and the small ones run so.

It starts its own Redis, PostgreSQL and workers, and exits non-zero if a job is lost, doubled or changed,
if memory or descriptors grow, or if work resumes more than 45 s after a kill.
"""

import argparse
import hashlib
import json
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import kanjo
from benchmarks.soak_faults import FAULTS, Timings, cancel_latencies
from kanjo_contracts.errors import DatabaseError
from kanjo_contracts.jobs import parse_spec
from kanjo_service.batching import unless_error
from kanjo_service.submitting import Submission
from tests.faults.deployment import Deployment
from tests.processes import EXAMPLES
from tests.servers import eventually

Spec = dict[str, Any]

_MIX = {"texts": 70, "batch": 8, "evaluate": 8, "cross_validate": 6, "train": 6, "add_dataset": 2}
_RESULTS = (
    "SELECT position, fold, label, probability FROM predictions WHERE job_id = {}",
    "SELECT fold, row_count, accuracy, log_loss FROM fold_metrics WHERE job_id = {}",
    "SELECT fold, actual, predicted, row_count FROM confusion WHERE job_id = {}",
    "SELECT label, threshold, recall FROM threshold_curve WHERE job_id = {}",
    "SELECT name, version FROM models WHERE job_id = {}",
    "SELECT feature, weight FROM weights WHERE model_id = (SELECT max(id) FROM models WHERE job_id = {})",
    "SELECT position, text FROM documents JOIN dataset_records d ON d.id = dataset_id WHERE job_id = {}",
)
_RESUME_SECONDS = 45
_GROWTH = 1.1


def mixed_jobs(seed: int, total: int) -> list[Spec]:
    random = Random(seed)
    texts = [row["text"] for row in kanjo.read(EXAMPLES / "reviews_en.csv")]

    def job(number: int) -> Spec:
        learning = {"dataset": "reviews", "seed": random.randrange(1000)}
        applying = {"model": "sentiment", "dataset": "reviews"}
        some = random.sample(texts, random.randint(1, 20))
        kind = random.choices(list(_MIX), list(_MIX.values()))[0]
        return {
            "texts": {"kind": "predict", "model": "sentiment", "texts": some},
            "batch": {"kind": "predict", **applying},
            "evaluate": {"kind": "evaluate", **applying},
            "cross_validate": {"kind": "cross_validate", "folds": random.randint(2, 5), **learning},
            "train": {"kind": "train", "name": f"model-{number}", **learning},
            "add_dataset": {"kind": "add_dataset", "name": f"rows-{number}", "rows": some},
        }[kind] | {"idempotency_key": f"soak-{number}"}

    return [job(number) for number in range(total)]


@contextmanager
def deployed(backend: str, lease: float, workers: int) -> Iterator[Deployment]:
    with tempfile.TemporaryDirectory() as folder, Deployment(backend, Path(folder), lease) as site:
        site.staff(workers)
        site.client.train("reviews", name="sentiment").result(timeout=240)
        yield site


def submit(site: Deployment, specs: list[Spec]) -> list[int]:
    """As a careful app does: with idempotency keys, again until the database answers."""
    answers = site.client.service.submit_each([Submission(parse_spec(spec), None) for spec in specs])
    if any(isinstance(answer, DatabaseError) for answer in answers):
        time.sleep(0.1)
        return submit(site, specs)
    return [unless_error(answer).job_id for answer in answers]


def drain(site: Deployment) -> None:
    eventually(lambda: not site.value("SELECT count(*) FROM job_records WHERE finished_at IS NULL"), 600)


def fingerprint(site: Deployment, job_id: int) -> tuple[str, int, str]:
    """A job's state, how many result rows it shows, and a digest of them."""
    with site.client.service.database.read() as connection:
        rows = [sorted(map(repr, connection.exec_driver_sql(query.format(job_id)))) for query in _RESULTS]
    digest = hashlib.sha256(repr(rows).encode()).hexdigest()
    return site.client.job(job_id).state, sum(map(len, rows)), digest


def run_in_batches(site: Deployment) -> set[int]:
    batches = re.findall(r"((?:job \d+, )+job \d+) part 0: \S+ done", site.logs)
    return set(map(int, re.findall(r"\d+", " ".join(batches))))


def usage(site: Deployment) -> dict[str, int]:
    family = site.workers[0].family
    return {
        "megabytes": sum(process.memory_full_info().pss for process in family) // 2**20,
        "private megabytes": sum(process.memory_full_info().uss for process in family) // 2**20,
        "descriptors": sum(process.num_fds() for process in family),
        "threads": sum(process.num_threads() for process in family),
    }


def undisturbed(site: Deployment, specs: list[Spec]) -> tuple[list[int], list[dict[str, int]]]:
    """The jobs' ids, and what the worker holds after each quarter of them."""
    ids, samples = [], []
    for quarter in range(4):
        ids += [submit(site, [spec])[0] for spec in specs[len(ids) : len(specs) * (quarter + 1) // 4]]
        drain(site)
        samples.append(usage(site))
    return ids, samples


def disturbed(site: Deployment, specs: list[Spec], faults: list[str], timings: Timings) -> list[int]:
    """Each fault strikes while one share of the jobs is under way, and the next is being submitted."""
    ids: list[int] = []
    shares = count(1)

    def submit_more() -> None:
        ids.extend(submit(site, specs[len(ids) : len(specs) * next(shares) // len(faults)]))

    for number, name in enumerate(faults):
        print(f"{len(ids)} jobs submitted; now: {name}", file=sys.stderr)
        FAULTS[name](site, f"fault-{number}", submit_more, timings)
        site.staff(2)
    drain(site)
    return ids


def soak(backend: str, jobs: int, faults: list[str], lease: float, seed: int) -> dict[str, Any]:
    specs, timings = mixed_jobs(seed, jobs), Timings()
    with deployed(backend, lease, workers=1) as site:
        ids, samples = undisturbed(site, specs)
        expected = [fingerprint(site, job_id) for job_id in ids]
        cancel_latencies(site, timings, rounds=max(1, jobs // 200))
    with deployed(backend, lease, workers=2) as site:
        ids = disturbed(site, specs, faults, timings)
        found = [fingerprint(site, job_id) for job_id in ids]
        keys = site.value("SELECT count(*) FROM jobs WHERE idempotency_key LIKE 'soak-%'")
        outcomes = Counter(row["outcome"] for row in site.client.sql("SELECT outcome FROM attempts"))
        batched = set(ids) & run_in_batches(site)
    pairs = list(zip(found, expected, strict=True))
    return {
        "jobs": len(pairs),
        "run in batches": len(batched),
        "lost": sum(got[0] != "succeeded" or got[1] < wanted[1] for got, wanted in pairs),
        "doubled": sum(got[1] > wanted[1] for got, wanted in pairs) + keys - jobs,
        "changed": sum(got != wanted for got, wanted in pairs),
        "result rows": sum(got[1] for got in found),
        "attempts": dict(outcomes),
        "worker after each quarter": {key: [sample[key] for sample in samples] for key in samples[0]},
        "seconds": {name: sorted(round(each, 2) for each in some) for name, some in timings.items()},
    }


def complaints(report: dict[str, Any]) -> list[str]:
    growth = report["worker after each quarter"].items()
    resumed = [max(some) for name, some in report["seconds"].items() if name.startswith("resume")]
    return [
        *(f"{report[key]} jobs {key}" for key in ("lost", "doubled", "changed") if report[key]),
        *(f"{key} grew: {values}" for key, values in growth if values[-1] > values[1] * _GROWTH),
        *(f"work resumed after {seconds} s" for seconds in resumed if seconds > _RESUME_SECONDS),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("backend", choices=["sqlite", "postgresql"])
    parser.add_argument("--jobs", type=int, default=2000)
    parser.add_argument("--faults", type=int, default=2 * len(FAULTS))
    parser.add_argument("--lease", type=float, default=20)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    faults = Random(given.seed).sample(list(FAULTS) * -(-given.faults // len(FAULTS)), given.faults)
    report = soak(given.backend, given.jobs, faults, given.lease, given.seed)
    print(json.dumps(report))
    sys.exit("; ".join(complaints(report)) or 0)


if __name__ == "__main__":
    main()
