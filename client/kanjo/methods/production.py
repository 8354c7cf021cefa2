"""Use a model in production: live predictions, feedback, audits and followed tables."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from kanjo.audit import Audit
from kanjo.given import Given
from kanjo.prediction_list import Classified
from kanjo_contracts.audits import parse_audit
from kanjo_contracts.feedback import Receipt, parse_feedback
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.forgetting import Forgotten, parse_forget
from kanjo_contracts.live import parse_request
from kanjo_contracts.monitoring import Finding
from kanjo_contracts.rows import Rows
from kanjo_contracts.validation import check_count, parse

if TYPE_CHECKING:
    from kanjo.transports import Transport


class ProductionMethods:
    transport: "Transport"

    # Live predictions

    def classify(
        self,
        model: str,
        texts: Any,
        *,
        text: str | Sequence[str] | None = None,
        id: str | None = None,
        **options: Any,
    ) -> Classified:
        """Label strings, dicts, a frame or a series at once, with no job. Each answer is stored in `served`.

        `text` and `id` choose a frame's columns.
        The options are `min_probability`, `all_probabilities` and `explain`.
        """
        given = Given.of(texts, lambda: self.transport.remembered(model), text=text, id=id)
        return Classified(
            self.transport.classify(model, parse_request({"texts": given.rows, **options})), given
        )

    def delete_served(self, *, older_than_days: float) -> int:
        """Delete old live predictions, and return how many. A job's rows in `served` go with the job."""
        return self.transport.delete_served(older_than_days)

    # Feedback and audits

    def feedback(self, model: str, labels: Any, *, job: int | None = None) -> Receipt:
        """Record the right labels of served rows: all of them, or none.

        A later label replaces an earlier one. `labels` maps ids to labels, or is a table with an id and a
        label: what `kanjo.read` returns, a frame or dicts. `"none of these"` says that no label fits, None
        withdraws the feedback, and a blank changes nothing. With `job`, the ids are those of that predict
        job, and its rows without an id go by their positions.
        """
        return self.transport.feedback(model, labels, parse_feedback({"labels": {}, "job": job}).job)

    def audit(self, model: str, n: int = 200, seed: int = 0, **source: Any) -> Audit:
        """Draw `n` served rows at random for someone to label, and remember the draw for `monitor`.

        They are of the last 30 days, of the period that `days`, `since` and `until` give, or of one predict
        `job`. A bare name draws from all of the model's versions.
        """
        return Audit(self.transport.audit(model, parse_audit({"n": n, "seed": seed, **source})))

    def monitoring_history(self, name: str, limit: int = 20) -> Rows[Finding]:
        """What the newest monitor jobs of a model found, the newest first, even if they have been deleted."""
        check_count(limit)
        return self.transport.monitoring_history(name, limit)

    def delete_feedback(self, name: str, *, older_than_days: float = 0) -> int:
        """Delete a model's feedback, audits and monitoring figures. Returns how many labels went."""
        return self.transport.delete_feedback(name, older_than_days)

    def forget(
        self,
        *ids: str | int,
        dataset: str | None = None,
        model: str | None = None,
        force: bool = False,
        preview: bool = False,
    ) -> Forgotten:
        """Remove the texts that were given under these ids, wherever they are kept, and say where they were.

        `dataset` and `model` narrow it to one name. It refuses an id that seems to stand for several people's
        rows, unless it is forced. A `preview` removes nothing. Trained models keep their vocabularies.
        """
        asked = {"ids": ids, "dataset": dataset, "model": model, "force": force, "preview": preview}
        return self.transport.forget(parse_forget(asked))

    # Following an app's tables

    def follow(self, model: str, *, source: str, table: str, **columns: Any) -> Follow:
        """Keep every row of a table labelled from now on, in the view `followed`. It returns at once.

        The further fields are `id`, `text`, `label`, `changed`, `write_to`, `overwrite` and `name`. To change
        a follow, give it again, whole. Without a Redis, it is followed only while this client is open.
        """
        spec = parse(FollowSpec, {"model": model, "source": source, "table": table, **columns}, "follow")
        made = self.transport.follow(spec)
        if self.transport.embedded:
            logging.getLogger("kanjo").warning(
                "With no Redis, %s is followed only while this client or `kanjo serve` is running.", table
            )
        return made

    def follows(self) -> list[Follow]:
        """List the follows, each with its state, its last error, and how many rows wait for a label."""
        return self.transport.follows.every()

    def pause_follow(self, name: str) -> Follow:
        """Stop reading a follow's table. Its rows in `followed` stay as they are."""
        return self.transport.follows.pause(name)

    def resume_follow(self, name: str) -> Follow:
        """Go on following a table, and catch up with what has changed in it."""
        return self.transport.follows.resume(name)

    def relabel_follow(self, name: str) -> Follow:
        """Label again the rows that other versions of the model labelled. It returns at once."""
        return self.transport.follows.relabel(name)

    def delete_follow(self, name: str) -> None:
        """Stop following a table, and take its rows out of `followed`.

        Its rows in `served`, and what it wrote to the table, stay.
        """
        self.transport.follows.remove(name)
