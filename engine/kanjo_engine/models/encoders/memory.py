"""Tell running out of memory from PyTorch's other errors, and say what would help."""

from collections.abc import Iterator
from contextlib import contextmanager

from kanjo_contracts.errors import UnavailableError

# PyTorch has a class only for its own GPU allocator's failure. The driver, cuBLAS, the CPU allocator and
# the dynamic loader each fail with a general class, and so are known by their words.
_ON_A_GPU = ("cuda out of memory", "cuda error: out of memory", "_status_alloc_failed")
_ON_THE_HOST = ("can't allocate memory", "cannot allocate memory", "bad_alloc", "failed to map segment")

SMALLER_ENCODER = "Choose a smaller model.encoder"
SHORTER_TEXTS = "Lower model.max_tokens"
SMALLER_STEPS = "Lower model.batch_size, model.max_tokens or model.layers"


@contextmanager
def reporting_exhaustion(task: str, cure: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_of_a_gpu(error):
            raise UnavailableError(
                f"The GPU ran out of memory while {task}. {cure}, or stop other programs that use the GPU. "
                "To use the CPU instead, start the worker with CUDA_VISIBLE_DEVICES=-1."
            ) from None
        if is_of_the_host(error):
            raise UnavailableError(
                f"The worker ran out of memory while {task}. {cure}, "
                "or give the worker more memory or a lower --concurrency."
            ) from None
        raise


def is_of_a_gpu(error: Exception) -> bool:
    return isinstance(error, RuntimeError) and any(words in str(error).lower() for words in _ON_A_GPU)


def is_of_the_host(error: Exception) -> bool:
    return isinstance(error, MemoryError) or any(words in str(error).lower() for words in _ON_THE_HOST)
