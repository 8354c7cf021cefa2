"""How many slots a worker has, and the queues and the GPU of each."""

from collections.abc import Collection, Sequence
from importlib.util import find_spec
from typing import NamedTuple

from kanjo_contracts.errors import InputError
from kanjo_contracts.queues import Queue


class Assignment(NamedTuple):
    queues: Sequence[Queue]
    gpu: str | None = None


def queues_to_take(asked: Collection[Queue], *, embedded: bool) -> list[Queue]:
    # An embedded worker takes everything: failing with what to install beats waiting for ever.
    able = [queue for queue in Queue if embedded or _can_serve(queue)]
    if unable := set(asked) - set(able):
        raise InputError(
            f'The queue "{unable.pop()}" needs the bert extra. Install it: pip install ".[bert]".'
        )
    return [queue for queue in able if queue in asked or not asked]


def assign(queues: Sequence[Queue], concurrency: int, gpus: Sequence[str]) -> list[Assignment]:
    """An encoder's queue gets one slot on each GPU, since each slot holds its own copy of the encoder."""
    on_gpus = [queue for queue in queues if gpus and queue.encoder and _can_serve(queue)]
    on_cpus = _on_cpus([queue for queue in queues if queue not in on_gpus], concurrency)
    return on_cpus + [Assignment([queue], gpu) for queue in on_gpus for gpu in gpus]


def _on_cpus(queues: Sequence[Queue], concurrency: int) -> list[Assignment]:
    """A quick queue shares no slot, since an encoder's small prediction takes seconds."""
    # Without the extra, an encoder's job only fails, which needs no slot of its own.
    quick = [queue for queue in queues if queue.quick and _can_serve(queue)]
    slow = [queue for queue in queues if queue not in quick]
    alone = [Assignment([queue]) for queue in quick]
    return [Assignment(slow)] * concurrency + alone if slow else alone * concurrency


def _can_serve(queue: Queue) -> bool:
    return not queue.encoder or find_spec("transformers") is not None
