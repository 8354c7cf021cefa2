"""The embedded worker: `python -m kanjo_worker FOLDER DESCRIPTOR`, for a client without Redis.

It serves fakeredis on the listening socket that it inherits, and ends when its standard input does. It runs
only jobs until a byte on that input says that the client will last. Then it runs schedules and follows too.
"""

import gc
import os
import select
import shutil
import signal
import socket
import sys
import threading

from kanjo_contracts.errors import KanjoError
from kanjo_worker.processes import fork_server


def _heed_stdin(lasting: threading.Event) -> None:
    while os.read(0, 1):
        lasting.set()
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _clean_up_and_exit(folder: str) -> None:
    # A client that is still there keeps the folder, for the worker that it starts next.
    if select.select([0], [], [], 0)[0]:
        shutil.rmtree(folder, ignore_errors=True)
    # The client made this process a group of its own. Ending the group ends a fork server that is compiling.
    os.killpg(os.getpid(), signal.SIGKILL)


def main(folder: str, descriptor: int) -> None:
    # Until the supervisor takes over this signal, there is no work to hand back.
    signal.signal(signal.SIGTERM, lambda *_: _clean_up_and_exit(folder))
    context = fork_server.start()
    # The imports below make many objects and no garbage.
    gc.set_threshold(50_000)
    lasting = threading.Event()
    threading.Thread(target=_heed_stdin, args=[lasting], daemon=True).start()

    from kanjo_worker.processes import fake_redis

    fake_redis.serve(socket.socket(fileno=descriptor))

    from kanjo_schema.settings import Settings
    from kanjo_worker.processes.supervisor import Supervisor

    try:
        Supervisor(context, Settings.load(), embedded=True, lasting=lasting.is_set).run()
    except KanjoError as error:
        sys.exit(str(error))
    _clean_up_and_exit(folder)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
