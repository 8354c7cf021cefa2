"""The databases, the Redis and the port that stand for those that a page names."""

import re
from functools import cache

import kanjo
from tests.conftest import postgresql_url
from tests.processes import EXAMPLES
from tests.servers import free_port

_URL_END = r"""[^\s"'`)]*"""


def fill(url):
    """The database of a page that needs `examples`."""
    with kanjo.connect(url, workers=1) as k:
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.add_dataset("reviews-ja", kanjo.read(EXAMPLES / "reviews_ja.csv"))
        k.add_dataset("tickets", kanjo.read(EXAMPLES / "tickets_en.csv"))
        k.cross_validate("reviews").result()  # job 1
        k.train("reviews", name="sentiment").result()  # job 2, and model 1
        k.predict("sentiment", dataset="reviews").result()  # job 3
    return url


class Services:
    """Each is made when it is first named, and is the same for the rest of the page."""

    def __init__(self, request):
        self.port = free_port()
        self.redis = cache(lambda: request.getfixturevalue("redis_server").new_url())
        self.examples = lambda kind: request.getfixturevalue(f"{kind}_examples")
        self._request, self._databases = request, {}

    def postgresql(self, name, **options):
        if name not in self._databases:
            self._databases[name] = postgresql_url(self._request, **options)
        return self._databases[name]

    def redirect(self, code):
        """The code with the addresses of these services in place of its own."""
        assert not re.search(r"(mariadb|mysql|rediss)://", code), "No such server runs for a page."
        code = re.sub(r"(localhost|127\.0\.0\.1):8000", f"127.0.0.1:{self.port}", code)
        code = re.sub(f"redis://{_URL_END}", lambda _: self.redis(), code)
        return re.sub(rf"postgresql://{_URL_END}/(\w+){_URL_END}", lambda url: self.postgresql(url[1]), code)
