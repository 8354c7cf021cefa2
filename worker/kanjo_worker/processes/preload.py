"""Imported once by the fork server, so that every slot starts at once, with its kernels loaded."""

import gc
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from numba.core import event

from kanjo_contracts.errors import InputError
from kanjo_engine import warming
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database

_MODULES = (
    "celery.worker.consumer",
    "celery.worker.components",
    "celery.worker.strategy",
    "celery.app.amqp",
    "celery.app.control",
    "celery.app.events",
    "celery.backends.base",
    "celery.concurrency.solo",
    "celery.loaders.app",
    "kombu.transport.redis",
    "kanjo_worker.processes.slot",
    "kanjo_worker.runner",
)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    printed = False

    def on_start(self, _: Any) -> None:
        if not self.printed:
            self.printed = True
            print(
                "kanjo: compiling its kernels. This happens once, and takes some seconds.",
                file=sys.stderr,
            )

    def on_end(self, _: Any) -> None:
        pass


# Ctrl-C during a compilation ends this process without a traceback.
signal.signal(signal.SIGINT, signal.SIG_DFL)
gc.disable()
with event.install_listener("numba:compile", _CompileNotice()):
    warming.warm_up()
for _module in _MODULES:
    import_module(_module)
# This loads the database's driver, and opens nothing. A bad setting is the supervisor's to report.
with suppress(InputError):
    Database(Settings.load())
# What is loaded by now lives for good. Freezing it keeps its pages shared, and collections short.
gc.freeze()
# Result rows are tuples by the ten thousand, none of them in a cycle.
gc.set_threshold(100_000)
gc.enable()
