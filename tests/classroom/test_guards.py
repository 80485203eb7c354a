"""What the server refuses. Each test talks only to the room that it has opened on loopback."""

import gzip
import json
import re

import pytest
import websocket

from memorylab.classroom import server
from memorylab.transport import limits
from tests.classroom.hall import Page, TurnedAwayError, fetch, open_socket
from tests.logs import log_files

CONTROLS = [
    {"type": "start", "round": 1},
    {"type": "set", "name": "revealed", "value": True},
    {"type": "rename", "seat": 1, "name": "X"},
    {"type": "remove", "seat": 1},
    {"type": "free", "seat": 1},
    {"type": "download"},
    {"type": "leave"},
    {"type": "end"},
]


def was_hung_up(line):
    try:
        return line.recv() == ""
    except (websocket.WebSocketConnectionClosedException, ConnectionError):
        return True


def test_the_teachers_controls_need_the_teachers_secret(hall):
    for page in (hall.join("Ada"), hall.projector()):
        for intent in CONTROLS:
            with pytest.raises(ValueError, match=r"not understood"):
                page.ask(intent)
        assert hall.keys.teacher not in page.heard
    for secret in (hall.keys.code, hall.keys.link, "", None, "\ud800"):
        with pytest.raises(TurnedAwayError, match="secret"):
            Page(hall.port, secret=secret)
    assert hall.keys.teacher not in hall.teacher.heard


def test_a_learner_hears_nothing_of_anothers_name_answers_or_token_nor_the_teachers_folders(open_hall):
    hall = open_hall(["words"], mode="type")
    ada, ben = hall.join("Ada"), hall.join("Benedict")
    round_id, _ = ben.begin()
    ben.finish(round_id, ["bens-own-answer"])
    hall.teacher.do("set", name="revealed", value=True)
    hall.teacher.do("set", name="named", value=True)
    ada.play()
    ada.round("download")
    for secret in ("Benedict", "bens-own-answer", round_id, ben.hello["token"], hall.keys.projector, hall.options.log):
        assert secret not in ada.heard
    files = [*hall.folder.path.iterdir(), *log_files(hall.room.log.journal.log)]
    assert not any(ben.hello["token"] in path.read_text(encoding="utf-8") for path in files)
    assert not any(
        hall.keys.teacher in path.read_text(encoding="utf-8") for path in log_files(hall.room.log.journal.log)
    )


def test_another_sites_page_or_name_is_refused(hall):
    for origin in ("http://other.example", "null", "http://127.0.0.1"):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            open_socket(hall.port, origin=origin)
    assert fetch(hall.port, Host=f"other.example:{hall.port}").status == 403


def test_the_address_of_a_proxy_is_shown_and_let_in(open_hall):
    hall = open_hall(address="https://memory.example/class/")
    assert hall.teacher.view["invitation"]["link"] == f"https://memory.example/class/#{hall.keys.link}"
    assert fetch(hall.port, Host="memory.example").status == 200
    open_socket(hall.port, origin="https://memory.example").close()


def test_the_released_route_to_the_seat_code_page_still_answers(hall):
    assert b"data-seat-codes" in fetch(hall.port, "/nameless").body


def test_only_the_pages_own_files_are_served_and_all_under_a_policy(hall):
    answers = {path: fetch(hall.port, path) for path in ("/", "/screen", "/join.js", "/room.json", "/../host.js")}
    assert [answer.status for answer in answers.values()] == [200, 200, 200, 404, 404]
    for answer in answers.values():
        policy = answer.getheader("Content-Security-Policy")
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert hall.keys.code.encode() not in answer.body
    assert fetch(hall.port, method="POST").status == 405


@pytest.mark.parametrize(
    ("conditions", "design", "family"),
    [
        (["words"], {"delay": 5, "filler": "sums", "predict": True, "practice": True, "items": 9}, "join-plain"),
        (["words"], {"consent": True}, "join"),
        (["words"], {"test": "free", "mode": "type"}, "join"),
        ("digit-span", {}, "join"),
    ],
)
def test_the_join_page_has_other_tasks_only_if_they_are_used_and_is_under_150_kb(open_hall, conditions, design, family):
    hall = open_hall(conditions, **design)
    page = fetch(hall.port, Accept_Encoding="gzip").body
    needed = re.findall(r'(?:src|href)="([\w.-]+)"', gzip.decompress(page).decode())
    assert sorted(needed) == [f"{family}.css", f"{family}.js"]
    assert hall.join("Ada").view["plain"] == (family == "join-plain")
    assert len(page) + sum(len(fetch(hall.port, f"/{name}", Accept_Encoding="gzip").body) for name in needed) < 150_000


@pytest.mark.parametrize(
    "text", ["not json", "[]", "[" * 5000, json.dumps({"x": "x" * limits.MAX_MESSAGE_BYTES})], ids=len
)
def test_a_malformed_or_oversized_message_ends_only_that_connection(hall, text):
    line = open_socket(hall.port)
    line.send(text)
    assert was_hung_up(line)
    assert hall.join("Ada").view["me"]["name"] == "Ada"


def test_the_longest_answers_fit_in_a_message(open_hall):
    ada = open_hall(["words"], mode="type").join("Ada")
    ada.finish(ada.begin()[0], ["😀" * 100] * 16)
    assert ada.view["round"]["stage"] == "review"


def test_a_page_that_sends_too_fast_is_cut_off_and_others_play_on(hall, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", (5, 0))
    hasty = hall.join("Ada")
    for _ in range(4):
        hasty.round("retry")
    for attempt in (lambda: hasty.round("retry"), hasty.again):
        with pytest.raises(TurnedAwayError, match="hasty"):
            attempt()
    hall.join("Ben").play()


def test_sockets_that_show_no_code_cannot_crowd_out_the_class(hall, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STRANGERS", 3)
    ada = hall.join("Ada")
    strangers = [open_socket(hall.port) for _ in range(4)]
    assert was_hung_up(strangers[0])
    ada.play()
    hall.join("Ben").play()


def test_a_phone_that_has_vanished_shows_as_away_and_a_silent_stranger_is_let_go(open_hall, monkeypatch):
    monkeypatch.setattr(server, "_TICKS_BETWEEN_CHORES", 1)
    hall = open_hall()
    ada, stranger = hall.join("Ada"), open_socket(hall.port)
    hall.teacher.until(lambda view: view["learners"])
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0)
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0)
    hall.teacher.until(lambda view: not view["learners"][0]["here"])
    assert was_hung_up(stranger)
    assert ada.again().view["me"]["name"] == "Ada"


def test_the_phones_scripts_need_nothing_that_plain_http_withholds(hall):
    """Loopback counts as secure, so no browser test here would notice."""
    for name in ("join", "together"):
        assert not re.findall(
            rb"randomUUID|crypto\.subtle|navigator\.(clipboard|locks)", fetch(hall.port, f"/{name}.js").body
        )
