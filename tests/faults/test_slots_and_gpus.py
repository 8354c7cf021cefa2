"""Which slots a worker starts. CUDA's driver is played by a stand-in that only counts devices."""

import ctypes
import os
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

import kanjo
from kanjo_contracts.queues import Queue
from kanjo_engine import gpus
from kanjo_worker.processes import layout
from tests.processes import WorkerProcess
from tests.servers import eventually

HOOK = """
import os, sys
from kanjo_engine import gpus
from kanjo_service.messaging.broker import Broker

gpus._torch_has_cuda, gpus._count_devices = lambda: True, lambda: 2
connect = Broker.__init__

def noting_devices(*arguments, **options):
    devices, has_torch = os.environ["CUDA_VISIBLE_DEVICES"], "torch" in sys.modules
    os.write(2, f"sees {devices} {'with' if has_torch else 'without'} torch\\n".encode())
    connect(*arguments, **options)

Broker.__init__ = noting_devices
"""


@pytest.fixture
def with_the_extra(monkeypatch):
    monkeypatch.setattr(layout, "find_spec", lambda name: name)


@pytest.mark.parametrize("devices", [[], ["0", "1"]])
@pytest.mark.parametrize("queues", [list(Queue), [Queue.QUICK, Queue.ENCODER_QUICK]])
def test_each_quick_queue_has_slots_that_take_nothing_else(with_the_extra, queues, devices):
    slots = [slot.queues for slot in layout.assign(queues, 2, devices)]
    assert {queue for slot in slots for queue in slot} == set(queues)
    assert all(len(slot) == 1 for slot in slots if any(queue.quick for queue in slot))


def test_each_encoder_queue_has_one_slot_on_each_gpu_whatever_the_concurrency(with_the_extra):
    assert layout.assign(list(Queue), 3, ["4", "6"]) == [
        *[(["bulk"], None)] * 3,
        (["quick"], None),
        (["encoder"], "4"),
        (["encoder"], "6"),
        (["encoder-quick"], "4"),
        (["encoder-quick"], "6"),
    ]


@pytest.mark.parametrize(
    ("listed", "status", "count", "expected"),
    [
        (None, 0, 3, ["0", "1", "2"]),
        ("3, 1", 0, 2, ["3", "1"]),
        ("GPU-8932f937,MIG-c6d4f1ef", 0, 2, ["GPU-8932f937", "MIG-c6d4f1ef"]),
        ("2,-1,0", 0, 1, ["2"]),
        ("", 100, 0, []),
        (None, 803, 1, []),
    ],
)
def test_gpus_keep_the_names_that_the_operator_gave(monkeypatch, listed, status, count, expected):
    def count_devices(pointer):
        ctypes.cast(pointer, ctypes.POINTER(ctypes.c_int))[0] = count

    driver = SimpleNamespace(cuInit=lambda _: status, cuDeviceGetCount=count_devices)
    monkeypatch.setattr(ctypes, "CDLL", lambda _: driver)
    monkeypatch.setattr(os, "environ", {} if listed is None else {"CUDA_VISIBLE_DEVICES": listed})
    monkeypatch.setattr(gpus, "_torch_has_cuda", lambda: True)
    assert gpus.visible() == expected
    monkeypatch.setattr(gpus, "_torch_has_cuda", lambda: False)
    assert gpus.visible() == []


def test_a_build_of_pytorch_is_recognised_without_importing_it():
    torch = pytest.importorskip("torch")
    assert gpus._torch_has_cuda() == (torch.version.cuda is not None)


def test_each_slot_sees_its_own_gpu_before_anything_has_started_cuda(redis_server, tmp_path):
    if not find_spec("transformers"):
        pytest.skip("the bert extra is not installed")
    (tmp_path / "sitecustomize.py").write_text(HOOK)
    urls = {"database_url": f"sqlite:///{tmp_path}/kanjo.db", "redis_url": redis_server.new_url()}
    variables = {"CUDA_VISIBLE_DEVICES": "5,2", "PYTHONPATH": str(tmp_path)}
    options = ("--queue", "encoder", "--concurrency", 8)
    with WorkerProcess(*options, variables=variables, **urls) as worker, kanjo.connect(**urls) as k:
        assert [each.slots for each in k.status().workers] == [2]
        eventually(lambda: all(f"sees {gpu} without torch" in worker.log for gpu in "52"), 20)
