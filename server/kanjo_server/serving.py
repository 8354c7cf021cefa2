"""Listen on a port, and run the site there."""

import asyncio
import gc
import logging
import multiprocessing
import os
import socket
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import uvicorn

from kanjo import Client
from kanjo_contracts.errors import UnavailableError
from kanjo_server import app
from kanjo_server.web.protocol import BufferedHttp

log = logging.getLogger("kanjo")

_GRACE_SECONDS = 3
_RESTART_SECONDS = 1
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise UnavailableError(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --port or --host."
        ) from None
    # Connections inherit this. Without it, a response's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """The URL at which a browser on this machine finds the listener."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(
    client: Client, token: str, listener: socket.socket, processes: int, on_ready: Callable[[], object]
) -> None:
    """Answer requests until the process is interrupted."""
    # At the default of 700, the requests in flight set off full collections, which stall every connection.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # With several processes, this one still builds the site, so that a fault is reported once and at once.
    server = server_for(client, token)
    on_ready()
    if processes == 1:
        server.run([listener])
    else:
        client.close()
        _supervise(client, token, listener, processes)


def server_for(client: Client, token: str, parent: int | None = None) -> uvicorn.Server:
    """It restarts a killed embedded worker, and stops by itself if the process `parent` is killed."""

    async def every_second() -> None:
        if client.service.embedded:
            await asyncio.to_thread(client.service.dispatcher.revive)
        server.should_exit |= parent is not None and os.getppid() != parent

    config = uvicorn.Config(
        app.create(client, token, lambda: server.should_exit),
        # An access log would record the token of every sign-in link.
        access_log=False,
        log_level="warning",
        server_header=False,
        lifespan="off",
        http=BufferedHttp,
        ws="none",
        timeout_graceful_shutdown=_GRACE_SECONDS,
        callback_notify=every_second,
        timeout_notify=0,
    )
    # A malformed form is its sender's mistake, and is answered as one.
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)
    # FastAPI silences this as it declares a route, but kanjo's classes are built later, on first use.
    warnings.filterwarnings("ignore", "The 'alias' attribute with value")
    server: uvicorn.Server = uvicorn.Server(config)
    return server


def _supervise(client: Client, token: str, listener: socket.socket, processes: int) -> None:
    """Keep so many forked processes answering on the one socket."""
    parent = os.getpid()

    def answer() -> None:
        with suppress(KeyboardInterrupt), client:
            server_for(client, token, parent).run([listener])

    children: dict[int, BaseProcess] = {}
    try:
        while True:
            while len(children) < processes:
                child: BaseProcess = multiprocessing.get_context("fork").Process(target=answer)
                child.start()
                children[child.sentinel] = child
            wait(list(children))
            time.sleep(_RESTART_SECONDS)
            for sentinel, child in list(children.items()):
                if not child.is_alive():
                    log.warning("A server process ended with status %s. Starting another.", child.exitcode)
                    del children[sentinel]
    finally:
        for child in children.values():
            child.terminate()
        for child in children.values():
            child.join()
