"""Which GPUs a worker has, and which of them a slot uses. Neither question imports PyTorch."""

import ctypes
import os
from importlib.util import find_spec
from pathlib import Path

_VARIABLE = "CUDA_VISIBLE_DEVICES"
# A GPU encodes a CPU's shard in less time than it takes to claim and commit it.
_SHARD_FACTOR = 50

_own: str | None = None


def visible() -> list[str]:
    """The GPUs that PyTorch could use here, each as CUDA_VISIBLE_DEVICES would name it.

    This starts CUDA's driver, after which a fork of the process cannot use it.
    """
    count = _count_devices() if _torch_has_cuda() else 0
    # The driver has already left out whatever the operator's list lacks or misnames.
    names = os.environ[_VARIABLE].split(",") if _VARIABLE in os.environ else range(count)
    return [str(name).strip() for name in names[:count]]


def use_only(gpu: str) -> None:
    """Hide every other GPU from this process, which must not have used CUDA yet."""
    global _own
    _own = os.environ[_VARIABLE] = gpu


def shard_characters(on_a_cpu: int) -> int:
    """How much text a part should encode, if the slots that run it are like the one that plans it."""
    return on_a_cpu if _own is None else on_a_cpu * _SHARD_FACTOR


def _torch_has_cuda() -> bool:
    torch = find_spec("torch")
    return bool(
        torch and torch.origin and Path(torch.origin).with_name("lib").joinpath("libtorch_cuda.so").exists()
    )


def _count_devices() -> int:
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return 0
    count = ctypes.c_int()
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return 0 if failed else count.value
