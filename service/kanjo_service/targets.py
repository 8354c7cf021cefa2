"""Keep a model's precision or recall target through retraining and promotion."""

from kanjo_contracts import labels
from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import ConflictError, InputError
from kanjo_contracts.jobs.train import Train
from kanjo_contracts.records import Model
from kanjo_contracts.targets import Aim
from kanjo_contracts.validation import parse


def inherited(spec: Train, like: Model) -> Train:
    """The spec with the model's target filled in, wherever the spec itself says nothing."""
    if spec.drop_target or not _kind_of_target(like):
        return spec
    if like.target is None and not spec.aim:
        raise InputError(
            f"The model {like} has thresholds, but its file did not record their target. "
            "Give the precision too, or drop_target."
        )
    target = dict(like.target or {})
    if spec.aim:
        target = {name: value for name, value in target.items() if name not in ("precision", "recall")}
    if spec.precision:
        target.pop("positive", None)
    return parse(Train, target | spec.model_dump(exclude_defaults=True) | {"kind": spec.kind}, "train job")


def with_its_label(spec: Train, label_counts: dict[str, int]) -> Train:
    """The spec, naming the label of its recall target as the dataset spells it."""
    if not spec.recall:
        return spec
    if (label := labels.positive(list(label_counts), spec.positive, label_counts)) is None:
        choices = listed(list(label_counts))
        raise InputError(f"A recall target is for one label. Name it as positive, choosing from: {choices}.")
    return spec.model_copy(update={"positive": label})


def check_kept(candidate: Model, serving: Model) -> None:
    """Refuse to replace a model by one that lacks its kind of target."""
    if (wanted := _kind_of_target(serving)) not in (None, _kind_of_target(candidate)):
        raise ConflictError(
            f"{serving} has a {wanted} and {candidate} has none, so promoting it would drop the target. "
            f"Train with --like {serving} to keep it, or promote with --drop-target (drop_target in a spec)."
        )


def _kind_of_target(model: Model) -> str | None:
    aim = Aim(**model.target or {})
    # A multi-label model has thresholds with or without a target.
    if not (model.target if model.multi_label else model.thresholds):
        return None
    return f'recall target for "{aim.positive}"' if aim.recall else "precision target"
