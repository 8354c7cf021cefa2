"""The Redis of embedded mode."""

import socket
import time

from fakeredis import FakeServer

from kanjo_worker.processes import fake_redis


def test_the_first_connections_share_their_keys_though_they_come_together(monkeypatch, tmp_path):
    database = type(FakeServer().dbs[0])
    create = database.__init__
    monkeypatch.setattr(database, "__init__", lambda *a, **k: time.sleep(0.05) or create(*a, **k))
    monkeypatch.chdir(tmp_path)
    listener = socket.create_server("redis", family=socket.AF_UNIX)
    with socket.socket(socket.AF_UNIX) as first, socket.socket(socket.AF_UNIX) as second:
        for client in (first, second):
            client.connect("redis")
        fake_redis.serve(listener)
        for client, count in ((first, b":1\r\n"), (second, b":2\r\n")):
            client.sendall(b"*2\r\n$4\r\nINCR\r\n$1\r\nn\r\n")
            assert client.recv(16) == count
