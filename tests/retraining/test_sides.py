"""Which feedback teaches, and which judges."""

from datetime import UTC, datetime, timedelta

from kanjo_schema.store.registry.retrainings import Audit
from kanjo_worker.retraining.sides import Lesson, Texts, split
from tests.decisions.samples import reviews


def test_an_audit_teaches_in_full_once_a_far_newer_one_is_finished():
    lessons = {
        day: [Lesson(row["text"], (row["label"],), row["id"]) for row in reviews(20, seed=day)]
        for day in (0, 20, 40)
    }
    every = [each for some in lessons.values() for each in some]

    def days_that_judge(last_answered):
        audits = [
            Audit(
                [(each.id, each.text) for each in some],
                last_answered if day == 40 else 1,
                datetime(2020, 1, 1, tzinfo=UTC) + timedelta(days=day),
            )
            for day, some in lessons.items()
        ]
        found = split(every, audits, Texts(["something else"]))
        assert len(found.teaching) + len(found.held_out) + found.unfinished_audit_rows == len(every)
        return [day for day, some in lessons.items() if set(some) & set(found.held_out)]

    assert (days_that_judge(0.5), days_that_judge(1)) == ([0, 20], [20, 40])
