import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kanjo_contracts.tokens import ADMIN
from kanjo_server.auth import credentials
from kanjo_server.auth.credentials import Cookies, Credentials
from tests.processes import Command
from tests.server.sites import Site
from tests.servers import RedisServer

TRY = {"model": "sentiment", "text": "great"}


@pytest.fixture
def signed_in(site):
    with site.visitor() as browser:
        browser.get(re.search(r"Sign in: (\S+)", site.log)[1])
        yield browser


def test_the_server_listens_on_loopback_only(site):
    sockets = psutil.Process(site.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


def test_a_given_token_is_never_printed(deployed_site):
    deployed_site.http.get("/sign-in", params={"token": deployed_site.token})
    assert deployed_site.token not in deployed_site.log


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer wrong", "Bearer é"])
def test_everything_but_the_health_check_needs_the_token(site, authorization):
    routes = [(method, path) for path, each in site.get("/openapi.json")["paths"].items() for method in each]
    routes += [
        ("get", path) for path in ("/", "/jobs/1", "/try", "/docs", "/openapi.json", "/sign-in", "/no")
    ]
    with site.visitor(headers={"Authorization": authorization.encode()}) as stranger:
        statuses = {
            path: stranger.request(method, re.sub("{.*?}", "1", path)).status_code for method, path in routes
        }
    assert statuses.pop("/healthz") == 200
    assert set(statuses.values()) == {401}


def test_the_link_signs_in_with_a_cookie_that_is_not_the_token(site):
    with site.visitor() as browser:
        answer = browser.get("/sign-in", params={"token": site.token})
        cookie = answer.headers["set-cookie"]
        assert (answer.headers["location"], site.token in cookie) == ("/", False)
        assert {"httponly", "samesite=lax"} <= set(cookie.lower().split("; "))
        assert browser.get("/").status_code == 200
        browser.post("/sign-out", headers={"Origin": site.url})
        assert browser.get("/").status_code == 401


def test_behind_a_tls_proxy_the_cookie_is_secure_and_forms_are_taken(site):
    proxied = {"Host": "kanjo.example", "X-Forwarded-Proto": "https"}
    with site.visitor(headers=proxied) as proxy:
        answer = proxy.post("/sign-in", data={"token": site.token, "then": "/models"})
        cookie, *attributes = answer.headers["set-cookie"].split("; ")
        assert (answer.headers["location"], "Secure" in attributes) == ("/models", True)
        from_our_page = {"Cookie": cookie, "Origin": "https://kanjo.example"}
        assert proxy.post("/sign-out", headers=from_our_page).headers["location"] == "/sign-in"
        assert proxy.get("/models", headers=from_our_page).status_code == 401


@pytest.mark.parametrize(
    "headers",
    [{}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_a_signed_in_browser_changes_nothing_for_another_site(site, signed_in, headers):
    assert signed_in.post("/try", data=TRY, headers=headers).status_code == 403
    assert signed_in.post("/v1/jobs/1/cancel", headers=headers).status_code == 403
    assert signed_in.post("/try", data=TRY, headers={"Origin": site.url}).status_code == 200


def test_a_session_ends_with_its_time_or_its_token(monkeypatch):
    session = Cookies(b"one").new(ADMIN)
    until, _, signature = session.partition(".")
    assert Cookies(b"one").session(session)
    assert not Cookies(b"two").session(session)
    assert not Cookies(b"one").session(f"9{until}.{signature}")
    assert not Cookies(b"one").session(f"{until}1.{signature}")
    monkeypatch.setattr(credentials, "SESSION_SECONDS", -1)
    assert not Cookies(b"one").session(Cookies(b"one").new(ADMIN))


@given(st.text() | st.from_regex(r"(kanjo_)?\d{1,14}-[0-9a-f]{16}-0\.\w+", fullmatch=True))
def test_no_other_text_passes_for_a_token_or_a_session(embedded, text):
    held = Credentials("open-sesame-7", embedded.service.database)
    with ThreadPoolExecutor(1) as pool:
        assert not pool.submit(asyncio.run, held.token_of(text)).result()
    assert not held.cookies.session(text)


@pytest.mark.parametrize(
    ("path", "megabytes"),
    [("/v1/jobs", 32), ("/v1/datasets/big", 256), ("/try", 1), ("/v1/models/sentiment/predict", 32)],
)
def test_a_body_past_the_limit_is_refused_before_it_is_sent(site, path, megabytes):
    headers = {"Authorization": f"Bearer {site.token}", "Content-Length": megabytes * 2**20 + 1}
    with closing(HTTPConnection(urlsplit(site.url).netloc, timeout=30)) as connection:
        connection.request("POST", path, headers=headers)
        answer = connection.getresponse()
        assert (answer.status, f"{megabytes} MB" in answer.read().decode()) == (413, True)


def test_a_body_of_unstated_length_is_refused_at_the_limit(site):
    assert site.http.post("/v1/jobs", content=(b" " * 2**20 for _ in range(33))).status_code == 413


def test_the_health_check_fails_when_redis_is_out_of_reach(site):
    with closing(RedisServer()) as redis, Site(**site.settings, redis_url=redis.new_url()) as served:
        assert served.http.get("/healthz").status_code == 200
        redis.stop()
        assert served.http.get("/healthz").status_code == 503


def test_a_port_in_use_gets_one_line(site, tmp_path):
    assert "--port" in Command(tmp_path).refusal("serve", "--port", urlsplit(site.url).port)
