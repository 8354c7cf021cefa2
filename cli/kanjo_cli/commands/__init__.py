"""Every command, in the order that `kanjo --help` lists them."""

from typing import NamedTuple


class Command(NamedTuple):
    function: str
    """`module.name` in this package: a function, or a Typer of subcommands."""
    summary: str


class JobCommand(NamedTuple):
    """Submits a job and prints its result. The spec's required fields are arguments, and the rest options."""

    kind: str
    summary: str
    doing: str
    """The progress bar's title."""


COMMANDS: dict[str, Command | JobCommand] = {
    "run": Command("run.run", "Import files, cross-validate, and train a model."),
    "import": Command(
        "datasets.import_files", "Store files, or a source's table, as the next version of a dataset."
    ),
    "preview": Command("datasets.preview", "Print the rows that an import would store, as JSON Lines."),
    "datasets": Command("datasets.datasets", "List datasets."),
    "label": Command("label.label", "Label the most useful rows, at the terminal or in a spreadsheet."),
    "cv": Command("train.cv", "Cross-validate a recipe on a dataset."),
    "train": JobCommand("train", "Train the next version of a model.", "Training"),
    "evaluate": Command("train.evaluate", "Score a model on a labelled dataset."),
    "predict": Command("predict.predict", "Label texts, a file or a dataset."),
    "predictions": Command(
        "predict.predictions", "Print or save a finished job's predictions, or their shares by group."
    ),
    "follow": Command("follow.follow", "Keep every row of a source's table labelled from now on."),
    "follows": Command(
        "follow.follows", "List follows with their backlogs, or pause, resume or relabel one."
    ),
    "tune": JobCommand("tune", "Search for a better recipe, and train the winner.", "Tuning"),
    "compare": Command("decide.compare", "Test whether one model is more accurate than another."),
    "promote": JobCommand("promote", "Point an alias at a model.", "Promoting"),
    "retrain": JobCommand(
        "retrain", "Retrain a model with its feedback, and promote it if better.", "Retraining"
    ),
    "rollback": JobCommand("rollback", "Undo the last promotion.", "Rolling back"),
    "aliases": Command("decide.aliases", "List aliases."),
    "verdicts": Command("decide.verdicts", "List why versions were promoted or refused."),
    "suspects": Command(
        "review.suspects", "List the rows likeliest to be mislabelled, cross-validating first if need be."
    ),
    "correct": Command("review.correct", "Store the next version of a dataset, with some labels changed."),
    "feedback": Command(
        "monitoring.feedback", "Record the right labels of texts that a model has predicted."
    ),
    "audit": Command("monitoring.audit", "Sample a model's predictions at random, for someone to label."),
    "monitor": JobCommand(
        "monitor", "Estimate a model's accuracy in production, and test for drift.", "Monitoring"
    ),
    "models": Command("models.models", "List models."),
    "weights": Command("models.weights", "Show the features that a linear model weighs most."),
    "export-model": Command("models.export_model", "Write a model to one file, for another database."),
    "import-model": Command("models.import_model", "Store an exported model."),
    "import-weights": Command("models.import_weights", "Make a model from a file of weights."),
    "recipes": Command("models.recipes", "List the presets, or print one as TOML."),
    "jobs": Command("jobs.jobs", "List jobs."),
    "wait": Command("jobs.wait", "Wait for a job, and print it as JSON."),
    "cancel": Command("jobs.cancel", "Stop a queued or running job."),
    "retry": Command("jobs.retry", "Submit a failed or cancelled job again, as a new job."),
    "schedule": Command("schedule.app", "Submit a job at intervals."),
    "sql": Command("jobs.sql", "Query the results."),
    "delete": Command("delete.app", "Delete a dataset, a model or jobs, with their results."),
    "forget": Command(
        "forget.forget", "Remove the texts of some rows, by their ids, wherever they are kept."
    ),
    "report": Command("web.report", "Write a job's results as one self-contained HTML file."),
    "serve": Command("web.serve", "Serve the HTTP API and the dashboard. Without Redis, run a worker too."),
    "token": Command("token.app", "Make, list and revoke tokens for the HTTP server."),
    "worker": Command("admin.worker", "Take jobs from Redis until stopped."),
    "status": Command("admin.status", "Show workers and queues. Fails if the service has a problem."),
    "webhook": Command("webhook.app", "List webhooks, or send their failed events again."),
    "db": Command("admin.db", "Upgrade or compact the database, or pair it with Redis."),
}
