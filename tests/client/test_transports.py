"""A client over HTTP gives what a client on the database gives, and so does one for asyncio."""

import asyncio
import dataclasses
import datetime as dt
import inspect
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from decimal import Decimal

import httpx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kanjo
from kanjo.remote.transport import Remote
from kanjo_files import transfer
from kanjo_files.writing.sheet import Block, Sheet
from kanjo_service.service import Service
from tests.client.served import TOKEN
from tests.processes import EXAMPLES

FRAME = pd.DataFrame(
    {
        "ticket": [1, 2**62, 3],
        "text": pd.Series(["love it\u2028really", "壊れた\0\ud83d", None], dtype=object),
        "label": [True, False, True],
        "at": pd.to_datetime(["2027-01-02 03:04:05+09:00", None, "2027-02-01 00:00:00+09:00"]),
        "day": [dt.date(2027, 1, 2), pd.NA, np.int64(7)],
        "price": [Decimal("1.50"), Decimal(3), float("nan")],
        "took": pd.to_timedelta([1, 90, None], "h"),
        "tags": [["a"], {"b": dt.time(3)}, np.array([1.5])],
    }
)


def folder(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")
    return root


STARS = [{"text": f"review {n}", "stars": n} for n in range(1, 6)]
ROWS = {
    "a file": lambda _: (kanjo.read(EXAMPLES / "reviews_ja.csv", label="product"), {}),
    "folders": lambda root: (
        kanjo.read(folder(root, {"良い/a.txt": "x", "bad/b.txt": "y", "bad/.c": "z"})),
        {},
    ),
    "labelled files": lambda root: (
        kanjo.read(*(f"{label}={folder(root, {label: 'a b' + chr(10) + label}) / label}" for label in "xy")),
        {},
    ),
    "a labelled folder of one file": lambda root: (
        kanjo.read("x=" + str(folder(root, {"a.txt": "b\nc"}))),
        {},
    ),
    "a frame": lambda _: (FRAME, {"id": "ticket"}),
    "a generator": lambda _: (({"text": f" {n} ", "labels": ["a", "b"][: n % 3]} for n in range(20)), {}),
    "ratings": lambda _: (STARS, {"label": "stars", "ratings": {1: "bad, sadly", 5: "good"}}),
}


@pytest.mark.parametrize("rows", ROWS)
def test_rows_are_stored_and_given_back_alike(over_http, name, tmp_path, rows):
    seen = []
    for number, client in enumerate([over_http.direct, over_http]):
        given, options = ROWS[rows](tmp_path)
        dataset = client.add_dataset(f"{name}-{number}", given, **options)
        stored = client.sql(
            "SELECT text, label, external_id, metadata FROM documents WHERE dataset_id = ?", [dataset.id]
        )
        predictions = client.predict("sentiment:1", dataset=dataset.name).result()
        predictions.save(file := tmp_path / ".saved.csv")
        table = list(predictions.with_texts())
        seen.append((stored, dataset.report, dataset.label_counts, table, file.read_bytes(), predictions[-1]))
    assert seen[1] == seen[0]


@given(
    st.lists(
        st.none()
        | st.booleans()
        | st.integers()
        | st.floats(allow_nan=False)
        | st.text(st.characters())
        | st.datetimes()
        | st.dates()
        | st.times()
        | st.lists(st.text())
    )
)
def test_any_cells_cross_unchanged(cells):
    lines = transfer.sheet_lines(Sheet(["a"], [Block([cells])], len(cells)))
    assert [row["a"] for row in transfer.sheet_from(lines).records()] == cells


@pytest.mark.parametrize(
    "body", [b"[1]", b"{}\n[", b'{}\n{"text": 1}', b'{}\n{"text": ["a"], "label": []}', b"{}\n{}"]
)
def test_a_damaged_table_is_refused(over_http, name, body):
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": transfer.MEDIA_TYPE}
    answer = httpx.post(f"{over_http.url}/v1/datasets/{name}", content=body, headers=headers)
    assert (answer.status_code, "not a whole table" in answer.text) == (422, True)


def test_rows_that_break_off_store_nothing(k, name):
    def rows():
        yield from ({"text": str(n)} for n in range(10_001))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        k.add_dataset(name, rows())
    assert name not in [each.name for each in k.datasets()]


def test_what_is_looked_up_is_the_same(over_http, name):
    k = over_http
    k.add_dataset(name, kanjo.read(EXAMPLES / "reviews_en.csv", label="product"))
    k.cross_validate(name, folds=2).result()
    k.train(name, recipe="multinomial-nb").result(), k.train(name).result()
    k.promote(f"{name}:1").result()
    promotion = k.promote(f"{name}:2", if_better=name).wait()
    comparison = k.compare(f"{name}:1", "sentiment", name).wait()
    k.schedule(name, {"kind": "monitor", "model": name}, every="1d", starting="2099-01-01")
    label = k.model(name).labels[0]
    calls = [
        *(("model", name), ("dataset", name), ("suspects", name, None), ("weights", name, label)),
        *(("changes", comparison.id), ("alias_history", name), ("verdicts",), ("jobs", 1500), ("schedules",)),
        *(("monitoring_history", "absent"), ("follows",), ("tokens",), ("datasets",), ("models",)),
    ]
    for method, *arguments in calls:
        assert getattr(k, method)(*arguments) == getattr(k.direct, method)(*arguments), method
    assert k.job(promotion.id).record == k.direct.job(promotion.id).record
    assert (k.pause_schedule(name).paused, k.resume_schedule(name).paused) == (True, False)
    assert k.remove_schedule(name).name == name
    assert dataclasses.replace(k.status(), queues=[]) == dataclasses.replace(k.direct.status(), queues=[])


ODD_CALLS = {
    "jobs before the first": lambda k, name, root: k.jobs(before=0),
    "jobs before a huge id": lambda k, name, root: len(k.jobs(1, before=2**64)),
    "a number for a label": lambda k, name, root: k.weights("sentiment", 1),
    "an empty file": lambda k, name, root: k.add_dataset(name, kanjo.read(root / "empty.csv")),
    "many files": lambda k, name, root: k.add_dataset(name, kanjo.read(*[root / "a.csv"] * 1001)).row_count,
    "a lone surrogate": lambda k, name, root: k.add_dataset(name, [{"\ud83d": "x"}], text="\ud83d").report,
    "a gap among labels": lambda k, name, root: k.feedback("sentiment", {name: ["positive", None]}),
}


@pytest.mark.parametrize("call", ODD_CALLS)
def test_odd_values_get_the_same_answer_or_error(over_http, name, tmp_path, call):
    folder(tmp_path, {"empty.csv": "", "a.csv": "text,label\nsome words,x\n"})

    def outcome(client):
        try:
            return ODD_CALLS[call](client, name, tmp_path)
        except kanjo.KanjoError as error:
            return repr(error)

    assert outcome(over_http) == outcome(over_http.direct)


def test_a_page_of_any_size_and_an_empty_choice_of_columns_are_the_same(over_http, monkeypatch):
    monkeypatch.setattr("kanjo.remote.transport._PREDICTIONS_A_PAGE", 128)
    job = over_http.predict("sentiment", dataset="reviews").wait()
    remote, direct = job.predictions(), over_http.direct.job(job.id).predictions()
    assert remote.page(3, 20_000, skip=2) == direct.page(3, 20_000, skip=2)
    assert remote.page(0, 200) == direct.page(0, 200)
    assert list(remote.with_texts([])) == list(direct.with_texts([]))


def test_a_port_out_of_range_is_refused_and_not_wrapped_around():
    with pytest.raises(kanjo.InputError, match="http://HOST:PORT"):
        kanjo.connect("http://127.0.0.1:80000")


def test_a_silent_server_does_not_hold_a_wait_past_its_time_limit(monkeypatch):
    monkeypatch.setattr("kanjo.remote.transport._LATE_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(TimeoutError, match="It goes on"):
        kanjo.Job(Remote(f"http://127.0.0.1:{silent.getsockname()[1]}", "secret"), 1).wait(0.05)


def test_an_audit_is_saved_and_sent_back(k, name, tmp_path):
    k.train("reviews", name=name).result()
    k.classify(name, [{"id": n, "text": f"great {n}"} for n in range(4)])
    audit = k.audit(name, 2, days=1)
    audit.save(file := tmp_path / "audit.xlsx")
    assert k.feedback(name, kanjo.read(file)).blank == 2
    assert (
        k.feedback(name, pd.DataFrame({"id": [1, 1, 2], "label": ["Positive", None, "negative"]})).recorded
        == 2
    )
    assert k.feedback(name, [{"id": 1, "label": each} for each in ("positive", " ", "#N/A")]).recorded == 1
    assert k.feedback(name, {2: None}).withdrawn == 1
    assert k.delete_feedback(name) == 1


def test_a_large_frame_is_stored_until_its_job_goes(k, name, monkeypatch):
    k.train("reviews", name=name).result()
    monkeypatch.setattr("kanjo_contracts.limits.INLINE_TEXTS", 2)
    job = k.predict(name, FRAME, id="ticket")
    assert job.result().to_pandas()["ticket"].equals(FRAME["ticket"])
    assert k.dataset(f"{name}-input").row_count == 3
    k.delete_job(job.id)
    assert f"{name}-input" not in [each.name for each in k.datasets()]


def test_a_file_to_predict_keeps_its_blank_rows_and_needs_no_label(over_http, name):
    content = "text,label,sentiment\ngreat,a,b\n,a,b\nawful,b,a\n"
    url, headers = f"{over_http.url}/v1/datasets/{name}/input", {"Authorization": f"Bearer {TOKEN}"}
    assert httpx.post(url, content=content, headers=headers, trust_env=False).json()["row_count"] == 3


def test_an_async_submission_that_loses_the_server_afterwards_names_its_job(over_http, monkeypatch):
    def lost(_):
        raise kanjo.UnavailableError("The server is gone.")

    async def submit():
        async with kanjo.connect_async(over_http.url, token=TOKEN) as k:
            await k.predict("sentiment", ["great"])

    monkeypatch.setattr(kanjo.Job, "record", property(lost))
    with pytest.raises(kanjo.UnavailableError, match=r"Ask for job \d+ again later"):
        asyncio.run(submit())


def test_a_live_prediction_heeds_the_last_training_and_can_be_forgotten(k, name):
    for version in (1, 2):
        k.train("reviews", name=name).result()
        assert k.classify(name, [{"id": name, "text": "great"}]).model == f"{name}:{version}"
    assert [(each.kind, each.copies) for each in k.forget(name, preview=True).found] == [
        ("live predictions", 2)
    ]


@pytest.mark.parametrize("reference", ["", "..", "a/b", "../tokens", "a?b", "a#b"])
def test_a_name_cannot_lead_to_another_address(k, reference):
    for call in (k.model, k.delete_dataset, k.remove_schedule, k.revoke_token):
        with pytest.raises(kanjo.InputError):
            call(reference)


def test_both_transports_have_all_that_the_client_calls():
    callers = [*kanjo.Client.__bases__, kanjo.client, kanjo.job, kanjo.predictions, kanjo.job_methods]
    source = "".join(map(inspect.getsource, callers))
    used = set(re.findall(r"[._]transport\.(\w+)", source))
    assert len(used) > 40
    assert {name for name in used if not hasattr(Remote, name)} == set()
    assert {name for name in used if not hasattr(Service, name)} == {"follows"}


def test_the_address_and_the_token_come_from_the_environment(over_http, monkeypatch, tmp_path):
    monkeypatch.setenv("KANJO_URL", over_http.url)
    with pytest.raises(kanjo.AccessError, match="set KANJO_API_TOKEN"):
        kanjo.connect().models()
    monkeypatch.setenv("KANJO_API_TOKEN", TOKEN)
    with kanjo.connect() as k:
        assert k.model("sentiment").name == "sentiment"
        with pytest.raises(kanjo.InputError, match="No SQL runs over HTTP"):
            k.sql("SELECT 1")
    monkeypatch.setenv("KANJO_DATABASE_URL", f"sqlite:///{tmp_path}/own.db")
    with kanjo.connect() as k:
        assert k.models() == []


def test_a_server_that_is_not_there_gets_one_line_and_a_wait_outlasts_it(over_http):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        absent = Remote(f"http://127.0.0.1:{unused.getsockname()[1]}", "secret")
        with pytest.raises(kanjo.UnavailableError, match="Check that `kanjo serve` runs there"):
            kanjo.Client(absent).models()
        transport, job = Remote(over_http.url, TOKEN), over_http.predict("sentiment", ["great"])
        answers = iter([absent.job_within, transport.job_within])
        transport.job_within = lambda *asked: next(answers)(*asked)
        assert kanjo.Job(transport, job.id).wait(60).state == "succeeded"


def in_asyncio(coroutine):
    """Playwright may have left a loop running in this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


@pytest.fixture(params=["http", "direct"])
def address(request):
    if request.param == "http":
        return {"database_url": request.getfixturevalue("over_http").url, "token": TOKEN}
    settings = request.getfixturevalue("deployed").service.settings
    return {"database_url": settings.database_url, "redis_url": settings.redis_url}


def test_the_client_for_asyncio_does_the_same(address, name, tmp_path):
    async def main():
        async with kanjo.connect_async(**address) as k:
            await k.add_dataset(name, kanjo.read(EXAMPLES / "reviews_en.csv"))
            job = await k.train(name)
            assert ((await job.result()).reference, job.state) == (f"{name}:1", "succeeded")
            assert not await job.cancel()
            stored = await (await k.predict(name, dataset=name)).result()
            texts = [row["text"] async for row in stored.with_texts()]
            live = await k.classify(name, texts)
            assert [p.label async for p in stored] == [p.label for p in live]
            assert len(stored) == len(await stored.to_pandas()) == 300
            failing = await k.cross_validate(name, group_by="absent")
            with pytest.raises(kanjo.JobFailedError):
                await failing.result()
            assert (await (await failing.retry()).wait()).state == "failed"

    in_asyncio(main())
    public = {name for name in dir(kanjo.Client) if not name.startswith("_")} - {"service"}
    assert all(inspect.iscoroutinefunction(getattr(kanjo.AsyncClient, name)) for name in public)


class SlowClient:
    """It records what is done to it. `models` lasts until the test lets it end."""

    def __init__(self):
        self.done, self.started, self.may_end = [], threading.Event(), threading.Event()

    def open(self):
        self.done.append("open")
        return self

    def models(self):
        self.started.set()
        self.may_end.wait(30)
        self.done.append("models")

    def close(self):
        self.done.append("close")


def test_closing_follows_the_calls_of_cancelled_tasks_even_if_it_is_cancelled_itself():
    """Such a call would otherwise start an embedded worker after the close, which nothing would stop."""
    slow = SlowClient()

    async def main():
        k = kanjo.AsyncClient(slow.open)
        call = asyncio.create_task(k.models())
        await asyncio.to_thread(slow.started.wait)
        call.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(k.close(), 0.05)
        slow.may_end.set()

    in_asyncio(main())
    assert slow.done == ["open", "models", "close"]


def test_the_client_for_asyncio_opens_nothing_before_its_first_use():
    """An app may make it on import and then fork, and a child cannot wait for its parent's thread."""
    slow = SlowClient()
    in_asyncio(kanjo.AsyncClient(slow.open).close())
    assert slow.done == []


def test_many_waits_hold_no_threads_and_leave_room_for_other_calls(migrated_url, redis_server):
    async def main():
        async with kanjo.connect_async(migrated_url, redis_server.new_url()) as k:
            job = await k.submit({"kind": "add_dataset", "name": "waits", "rows": ["no worker takes this"]})
            before = threading.active_count()
            waits = [asyncio.create_task((await k.job(job.id)).wait()) for _ in range(100)]
            with pytest.raises(TimeoutError, match="It goes on"):
                await job.wait(0.1)
            assert threading.active_count() - before < 40
            waits.pop().cancel()
            assert (await job.refresh()).state == "queued"
            assert await job.cancel()
            assert {each.state for each in await asyncio.gather(*waits)} == {"cancelled"}

    in_asyncio(main())
