"""The embedded worker: `python -m kanjo_worker FOLDER DESCRIPTOR`, started by a client that has no Redis.

It serves fakeredis on the listening socket that it inherits, and ends when its standard input does.
"""

import os
import shutil
import signal
import socket
import sys
import threading
from contextlib import suppress

from kanjo_worker import forks


def _end_with_the_client() -> None:
    while os.read(0, 1):
        pass
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def main(descriptor: int) -> None:
    context = forks.start_server()
    threading.Thread(target=_end_with_the_client, daemon=True).start()

    from kanjo_worker import fake_redis

    fake_redis.serve(socket.socket(fileno=descriptor))

    from kanjo_schema.settings import Settings
    from kanjo_worker.supervisor import Supervisor

    Supervisor(context, Settings.load(), embedded=True).run()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        main(int(sys.argv[2]))
    shutil.rmtree(sys.argv[1], ignore_errors=True)
    # The client made this process a group of its own. Ending the group ends a fork server that is compiling.
    os.killpg(os.getpid(), signal.SIGKILL)
