import pytest

from benchmarks import soak


@pytest.mark.parametrize(
    ("backend", "faults"),
    [
        ("sqlite", ["kill_slot", "flush_redis", "poison", "break_database"]),
        ("postgresql", ["race_last_parts", "break_database", "submit_without_redis", "kill_worker"]),
    ],
)
def test_a_short_soak_loses_doubles_and_changes_nothing(backend, faults):
    report = soak.soak(backend, jobs=60, faults=faults, lease=2, seed=1)
    assert [report[key] for key in ("jobs", "lost", "doubled", "changed")] == [60, 0, 0, 0]
    assert report["attempts"]["lost"] >= 2
