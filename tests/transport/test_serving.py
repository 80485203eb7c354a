"""The transport by itself, serving a counter behind a key. Each test talks only to the server that it has started."""

import asyncio
import gzip
import json
import socket
from concurrent.futures import Future, ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Thread
from typing import Literal, TypedDict

import pytest

from memorylab.transport import hub, limits, network, polling
from memorylab.transport.listening import serving
from memorylab.transport.service import TurnedAwayError, Visitor, is_key
from tests.classroom import hall
from tests.classroom.hall import HOST, PATIENCE, Page, eventually, fetch


class Add(TypedDict):
    type: Literal["add"]
    by: int


class Counter(Visitor):
    intents = Add
    count = saved = 0

    def admit(self, hello, address):
        if not is_key(hello.get("key"), "sesame"):
            raise TurnedAwayError("key", "That is not the key.")
        return self

    def view(self):
        return {"count": self.count, "saved": self.saved, "title": "Counting"}

    def handle(self, intent):
        self.count += intent["by"]

    def save(self):
        self.saved = self.count

    def refresh(self):
        pass


@pytest.fixture
def counter():
    ready, served = Future(), Counter()
    files = {"": ("text/html", b"Hello", gzip.compress(b"Hello"))}

    async def serve():
        served_hub, sockets, stopping = hub.Hub(served), network.listen(HOST, 0, None), asyncio.Event()
        served.port, loop = sockets[0].getsockname()[1], asyncio.get_running_loop()
        async with serving(served_hub, lambda path, _: files.get(path), sockets):
            ready.set_result(lambda: loop.call_soon_threadsafe(stopping.set))
            await stopping.wait()
            served_hub.close("stopped", "Goodbye.")

    thread = Thread(target=lambda: asyncio.run(serve()), daemon=True)
    thread.start()
    served.stop = ready.result(PATIENCE)
    yield served
    if thread.is_alive():
        served.stop()
    thread.join(PATIENCE)
    while hall.open_lines:
        hall.open_lines.pop().close()


def post(port, body=None, **headers):
    connection = HTTPConnection(HOST, port, timeout=PATIENCE)
    connection.request("POST", "/poll", body, {name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    text = response.read()
    connection.close()
    return json.loads(text) if response.status == 200 else response.status


class PollingPage:
    def __init__(self, port, **hello):
        self.port, self.id = port, post(port)
        self.send(type="hello", **hello)

    def send(self, **message):
        return post(self.port, json.dumps(message), Connection_Id=self.id)

    def take(self):
        return post(self.port, Connection_Id=self.id)


def test_any_session_can_be_served_behind_a_key_and_pages_hear_only_what_is_saved_and_new(counter):
    assert (fetch(counter.port).body, fetch(counter.port, "/other").status) == (b"Hello", 404)
    with pytest.raises(hall.TurnedAwayError, match="not the key"):
        Page(counter.port, key="guess")
    page = Page(counter.port, key="sesame")
    page.do("add", by=2)
    with pytest.raises(ValueError, match="not understood"):
        page.do("add", by="2")
    assert page.view == {"count": 2, "saved": 2, "title": "Counting"}
    assert page.heard.count("Counting") == 1


def test_other_pages_are_redrawn_even_if_a_rush_of_intents_never_pauses(counter, monkeypatch):
    monkeypatch.setattr(hub, "_LULL", 0.2)
    monkeypatch.setattr(Counter, "is_trusted", True)
    busy, onlooker = Page(counter.port, key="sesame"), Page(counter.port, key="sesame")
    with ThreadPoolExecutor() as pool:
        told = pool.submit(onlooker.until, lambda view: view["count"])
        while not told.done():
            busy.do("add", by=1)
    assert 1 <= told.result()["count"] <= counter.count


def test_plain_requests_carry_views_and_intents_and_a_resent_intent_counts_once(counter):
    for _ in range(2):
        page = PollingPage(counter.port, key="sesame")
        assert page.take()[0]["parts"]["title"] == "Counting"
        page.send(type="intent", id="a", intent={"type": "add", "by": 3})
        assert page.take()[0]["replies"] == [{"id": "a", "ok": True, "value": None}]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(page.take)
        Page(counter.port, key="sesame").do("add", by=1)
        assert waiting.result(PATIENCE)[0]["parts"] == {"count": 4, "saved": 4}


def test_a_polling_page_hears_why_it_was_turned_away_and_then_that_its_connection_is_over(counter):
    page = PollingPage(counter.port, key="guess")
    assert page.take() == [{"type": "refused", "why": "key", "words": "That is not the key."}]
    page.send(type="hello", key="sesame")
    assert (page.take(), counter.is_present) == (410, False)


def test_plain_requests_have_the_sockets_guards(counter):
    assert post(counter.port, Origin="http://other.example") == 403
    assert post(counter.port, Connection_Id="made-up") == 410
    assert post(counter.port, Content_Length=str(limits.MAX_MESSAGE_BYTES + 1)) == 400
    page = PollingPage(counter.port, key="sesame")
    page.take()
    post(counter.port, "not json", Connection_Id=page.id)
    assert page.take() == 410


def test_a_polling_page_that_stops_asking_is_let_go(counter, monkeypatch):
    monkeypatch.setattr(polling, "_HOLD_SECONDS", 0.2)
    page = PollingPage(counter.port, key="sesame")
    assert page.take()
    eventually(lambda: not counter.is_present)
    assert page.take() == 410


def test_sockets_past_the_limit_are_refused_in_words_and_the_server_goes_on(counter, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS", 4)
    pages = [Page(counter.port, key="sesame") for _ in range(4)]
    refused = fetch(counter.port)
    assert (refused.status, refused.body[:16]) == (503, b"Too many devices")
    crowd = [socket.create_connection((HOST, counter.port), PATIENCE) for _ in range(30)]
    hall.open_lines.extend(crowd)
    assert crowd[-1].recv(1) == b"", "Even refusals must not hold sockets without limit."
    pages[0].do("add", by=1)
    pages[1].socket.close()

    def is_served():
        try:
            return fetch(counter.port).status == 200
        except ConnectionError:
            return False

    eventually(is_served)
