"""Schedules, retraining, and verdicts that outlast their jobs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)
FIGURES = ("difference", "low", "high", "p_value")


def upgrade() -> None:
    create_schedules()
    create_taught_rows()
    op.add_column("job_records", sa.Column("schedule", sa.Text))
    op.add_column("job_records", sa.Column("holdout_id", ID))
    for name, columns in (("schedule", ["schedule", "created_at"]), ("holdout", ["holdout_id"])):
        is_set = sa.text(f"{columns[0]} IS NOT NULL")
        op.create_index(
            f"job_records_by_{name}", "job_records", columns, sqlite_where=is_set, postgresql_where=is_set
        )
    copy_verdicts_from_jobs(create_verdicts())


def create_schedules() -> None:
    op.create_table(
        "schedule_records",
        sa.Column("name", sa.Text),
        sa.Column("spec", sa.JSON, nullable=False),
        sa.Column("every", sa.Text, nullable=False),
        sa.Column("starting", sa.Text, nullable=False),
        sa.Column("next_run_at", MOMENT),
        sa.Column("last_run_at", MOMENT),
        sa.Column("error", sa.Text),
        sa.Column("skipped", sa.Integer, nullable=False, server_default="0"),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("name", name="schedule_records_pk"),
    )


def create_taught_rows() -> None:
    op.create_table(
        "taught_rows",
        sa.Column("dataset_id", ID, autoincrement=False),
        sa.Column("position", sa.Integer, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("former_label", sa.Text),
        sa.PrimaryKeyConstraint("dataset_id", "position", name="taught_rows_pk"),
    )


def create_verdicts() -> sa.Table:
    verdicts = op.create_table(
        "verdict_records",
        sa.Column("id", ID),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "alias", "kind")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("version", "against_version")),
        sa.Column("promoted", sa.Boolean, nullable=False),
        sa.Column("verdict", sa.Text),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("dataset", sa.Text),
        sa.Column("row_count", sa.Integer),
        *(sa.Column(name, sa.Double) for name in FIGURES),
        sa.Column("result", sa.JSON, nullable=False),
        sa.Column("job_id", ID, nullable=False),
        sa.Column("decided_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="verdict_records_pk"),
        sqlite_autoincrement=True,
    )
    for column in ("name", "job_id"):
        op.create_index(f"verdict_records_by_{column}", "verdict_records", [column])
    return verdicts


def copy_verdicts_from_jobs(verdicts: sa.Table) -> None:
    promotions = sa.text("""
        SELECT id, finished_at, result FROM job_records
        WHERE kind = 'promote' AND state = 'succeeded' ORDER BY finished_at, id
    """).columns(finished_at=MOMENT, result=sa.JSON)
    rows = [
        verdict_of(job.result) | {"job_id": job.id, "decided_at": job.finished_at}
        for job in op.get_bind().execute(promotions).all()
        if job.result["comparison"]
    ]
    if rows:
        op.get_bind().execute(verdicts.insert(), rows)


def verdict_of(result: dict[str, Any]) -> dict[str, Any]:
    comparison = result["comparison"]
    model, against, dataset, verdict = (comparison[key] for key in ("model", "against", "dataset", "verdict"))
    found = "is not shown to be better" if verdict == "unclear" else f"is {verdict}"
    return {
        **{key: result[key] for key in ("name", "alias", "promoted")},
        **{key: comparison["unseen"][key] for key in ("row_count", *FIGURES)},
        "kind": "promote",
        "version": int(model.rpartition(":")[2]),
        "against_version": int(against.rpartition(":")[2]),
        "verdict": verdict,
        "reason": f"{model} {found} than {against} on {dataset}.",
        "dataset": dataset,
        "result": result,
    }
