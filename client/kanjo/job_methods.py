"""Make a client's method from a job's spec, so that each field is declared and described once."""

from collections.abc import Callable, Mapping
from functools import partial, wraps
from inspect import Parameter, Signature, getdoc, signature
from typing import Any

from kanjo.given import Given
from kanjo.job import Job
from kanjo.signatures import declare, parameters
from kanjo_contracts import limits
from kanjo_contracts.frames import is_frame, is_series
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.texts import listed


def submits(spec: type[Spec]) -> Callable[..., Job[Any]]:
    """A method whose parameters are the spec's fields, as `help()` shows."""
    own = [name for name in spec.model_fields if name not in (*spec.positional, *Spec.model_fields)]
    common = [name for name in Spec.model_fields if name != "kind"]
    fields = parameters(spec, spec.positional, own + common)
    declared = Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *fields])
    kind = spec.model_fields["kind"].default

    def method(*arguments: Any, **named: Any) -> Job[Any]:
        given = declared.bind(*arguments, **named).arguments
        job: Job[Any] = given.pop("self").submit({"kind": kind, **as_spec_fields(given)})
        return job

    method.__name__, method.__qualname__ = kind, f"Client.{kind}"
    method.__doc__ = f"{getdoc(spec)} Returns the job at once."
    declare(method, declared, spec)
    return method


def taking_frames(submit: Callable[..., Job[Any]]) -> Callable[..., Job[Any]]:
    """Let the method that predicts take a frame or a series, and the names of a frame's columns."""

    @wraps(submit)
    def predict(
        client: Any, /, model: str, texts: Any = None, *, text: Any = None, id: Any = None, **fields: Any
    ) -> Job[Any]:
        if texts is None:
            return submit(client, model, **fields)
        given = Given.of(texts, partial(client.transport.remembered, model), text=text, id=id)
        is_large = len(given.rows) > limits.INLINE_TEXTS and (is_frame(texts) or is_series(texts))
        if is_large and not fields.get("idempotency_key"):
            # A bad option must be refused before the rows are stored.
            parse_spec({"kind": "predict", "model": model, "texts": [], **fields})
            stored = client.transport.add_rows_to_predict(client.model(model).name, given.rows)
            job = submit(client, model, dataset=str(stored), **fields)
        else:
            job = submit(client, model, given.rows, **fields)
        job.given = given
        return job

    columns = parameters(ReadOptions, (), ("text", "id"))
    declare(predict, Signature([*signature(submit).parameters.values(), *columns]), ReadOptions)
    return predict


def as_spec_fields(given: Mapping[str, Any]) -> dict[str, Any]:
    """A Python call may give a recipe's file, and texts as any iterable. A spec holds the values."""
    fields = dict(given)
    if "recipe" in fields:
        from kanjo_files import recipe_files

        fields["recipe"] = recipe_files.inline(fields["recipe"])
    if fields.get("texts") is not None:
        fields["texts"] = listed(fields["texts"])
    return fields
