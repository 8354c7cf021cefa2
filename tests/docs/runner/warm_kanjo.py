"""Stands for the `kanjo` command in a shell: `warm_kanjo.py SERVER KANJO ARGUMENT...`.

It asks `tests.warm.server` for the process, as `WarmPopen` does, but imports too little to be slow.
"""

import json
import os
import signal
import socket
import sys

NUMBER_BYTES = 4

if __name__ == "__main__":
    request = {"argv": sys.argv[2:], "environment": dict(os.environ), "folder": os.path.realpath(".")}
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(sys.argv[1])
        socket.send_fds(server, [b"\0"], [0, 1, 2])
        server.sendall(json.dumps(request | {"own_group": False, "descriptors": [0, 1, 2]}).encode() + b"\n")
        pid = int.from_bytes(server.recv(NUMBER_BYTES))
        assert pid, "the warm server has died"
        signal.signal(signal.SIGTERM, lambda number, _: os.kill(pid, number))
        sys.exit(os.waitstatus_to_exitcode(int.from_bytes(server.recv(NUMBER_BYTES))))
