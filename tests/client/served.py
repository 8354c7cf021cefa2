"""A server in this process, and a client of it."""

from contextlib import contextmanager
from threading import Thread

import kanjo
from kanjo.remote.transport import Remote
from kanjo_server import serving

TOKEN = "open-sesame"


@contextmanager
def served(client):
    with serving.listen("127.0.0.1", 0) as listener:
        server = serving.server_for(client, TOKEN)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        url = serving.address(listener)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


class OverHttp(kanjo.Client):
    """Tests check what it does by looking at the database directly."""

    def __init__(self, url, direct):
        super().__init__(Remote(url, TOKEN))
        self.url, self.direct, self.sql = url, direct, direct.sql

    @property
    def service(self):
        return self.direct.service
