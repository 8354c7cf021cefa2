"""An app's endpoint on loopback, which checks requests with the reference library of Standard Webhooks."""

import threading
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

SECRET = "whsec_" + b64encode(bytes(range(32))).decode()


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    def verified(self, secret=SECRET):
        return Webhook(secret).verify(self.body, self.headers)


class Receiver(ThreadingHTTPServer):
    """It answers with `status` and `headers`, but only while `open` is set. Meanwhile it trickles."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.status, self.headers, self.requests, self.open = 204, {}, [], threading.Event()
        self.open.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def events(self):
        return [request.verified() for request in self.requests]

    def close(self):
        self.open.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Received(self.path, headers, body))
        with suppress(OSError):
            self.send_response(self.server.status)
            while not self.server.open.wait(0.02):
                self.send_header("x-wait", "1")
                self.flush_headers()
            for name, value in self.server.headers.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass
