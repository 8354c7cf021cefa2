"""Serve fakeredis on a Unix socket, for embedded mode.

fakeredis has a server of its own, but that speaks TCP, on which it checks no password, and it polls for
published messages every 10 ms.
"""

import socket
import threading
from contextlib import suppress
from typing import Any

from fakeredis import FakeRedisConnection, FakeServer
from fakeredis._clients._tcp_server import encode_reply

_CLOSED = object()


def serve(listener: socket.socket) -> None:
    """Answer every connection, from daemon threads."""
    server = FakeServer()

    def accept() -> None:
        while True:
            peer, _ = listener.accept()
            # Made side by side, the first two could each get a database of their own: fakeredis has no lock.
            connection = FakeRedisConnection(server=server, protocol=2)
            connection.connect()
            threading.Thread(target=_handle_connection, args=(peer, connection), daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()


def _handle_connection(peer: socket.socket, connection: Any) -> None:
    fake = connection.get_socket()
    replies = fake.responses

    def send_replies() -> None:
        with suppress(OSError):
            for reply in iter(replies.get, _CLOSED):
                peer.sendall(encode_reply(reply, fake._client_info.protocol_version))

    writer = threading.Thread(target=send_replies, daemon=True)
    writer.start()
    with peer, suppress(OSError):
        while request := peer.recv(65_536):
            fake.sendall(request)
    replies.put(_CLOSED)
    connection.disconnect()
