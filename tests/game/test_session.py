"""Who sees what, who may do what, and carrying on from the log."""

import json
import os
from random import Random

import pytest

from memorylab.log.files import Log
from memorylab.log.journal import Journal
from memorylab.sessions.game.session import GameSession
from memorylab.tasks.settings import Settings
from memorylab.tiles import TileSet
from tests.game.tables import Room
from tests.logs import log_files, written


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def whole_game(option, seed, own_devices):
    """Yield the room after each move."""
    room = Room(option, ["Ada", "Ben"], computers=seed % 2, seed=seed, quick=True, own_devices=own_devices)
    luck = Random(seed)
    while not room.game.over:
        room.random_move(luck)
        yield room


@pytest.mark.parametrize("own_devices", [False, True])
@pytest.mark.parametrize("option", [1, 2, 3])
def test_no_view_holds_a_face_down_tile_or_anothers_sealed_bid_or_sheet(option, own_devices):
    for room in (room for seed in range(4) for room in whole_game(option, seed, own_devices)):
        state = room.game.state
        on_show = {state.tile(space) for space in state.treasure}
        if state.phase in ("study", "review", "over"):
            on_show = set(state.setup.tiles)
        elif state.phase != "write":
            on_show |= {name for claim in state.claims for name in (state.tile(claim.space), claim.answer.text)}
        for viewer in (None, "Ada", "onlooker"):
            view = room.view(viewer)
            assert not [name for name in state.layout if f'"{name}"' in json.dumps(view) and name not in on_show]
            if state.phase == "bid":
                assert {player["name"] for player in view["players"] if player["bid"]} <= {viewer}
            if state.phase == "write":
                assert view["claims"] == []


@pytest.mark.parametrize("own_devices", [False, True])
@pytest.mark.parametrize("option", [1, 2, 3])
def test_a_game_restarted_at_any_move_is_the_same_game_with_the_same_computers(option, own_devices, tmp_path):
    plain, restarted = (
        Room(option, computers=1, quick=True, own_devices=own_devices, log=Log(tmp_path / name)) for name in "ab"
    )
    lucks = [Random(3), Random(3)]
    for turn in range(40):
        if plain.game.over:
            break
        for room, luck in zip((plain, restarted), lucks, strict=True):
            room.random_move(luck)
        if turn % 3 == 0 and (own_devices or plain.view()["phase"] != "study"):
            restarted.restart()
        assert restarted.game.state == plain.game.state


def test_a_restart_during_study_on_a_shared_screen_deals_again():
    room = Room(1)
    room.send("start")
    seen = room.view()["board"]
    room.restart()
    assert (room.view()["phase"], room.view()["round"]) == ("ready", 1)
    assert room.study() != seen


def test_when_two_notebooks_carry_on_one_game_the_further_line_of_play_is_resumed():
    room = Room(1)
    room.study()
    first = room.game
    room.restart()
    room.bid(Ada=3)
    room.game = first
    room.bid(Ada=9, Ben=2)
    room.restart()
    assert room.game.state.bids == {"Ada": 9, "Ben": 2}


def test_a_game_that_is_only_shown_writes_nothing():
    room = Room(1)
    assert log_files(room.log) == []
    assert GameSession.resume(room.game.id, room.tiles, Journal(room.log)) is None


@pytest.mark.parametrize(
    ("kind", "details", "words"),
    [
        ("name", {"player": "Ada", "space": 1, "text": "cat", "step": 0}, "moved on"),
        ("name", {"player": "Ada", "space": 1, "text": "cat", "game": "an earlier one"}, "moved on"),
        ("name", {"player": "Ben", "space": 1, "text": "cat"}, "Ada’s turn"),
        ("name", {"player": "Ada", "space": 1, "text": "cat", "viewer": "Ben"}, "Only Ada"),
        ("name", {"player": "Ada", "space": 1, "text": "cat", "viewer": None}, "Only Ada"),
        ("name", {"player": "Ada", "space": 17, "text": "cat"}, "no space 17"),
        ("name", {"player": "Ada", "space": 1, "text": "c" * 101}, "at most 100"),
        ("name", {"player": "Ada", "space": "1", "text": "cat"}, "not understood"),
        ("bid", {"player": "Ada", "bid": 3}, "cannot be done"),
        ("stop", {"viewer": "Ada"}, "only on the main screen"),
        ("overrule", {"player": "Ada", "space": 1, "counts": True}, "only on the main screen"),
        ("leave", {"player": "Ada", "viewer": "Ben"}, "Only Ada"),
        ("download", {"viewer": "Ada"}, "not understood"),
    ],
)
def test_an_illegal_or_stale_move_is_refused_and_changes_nothing(kind, details, words):
    room = Room(1, own_devices=True)
    room.study()
    room.bid(Ada=5, Ben=2)
    before = (room.view(), written(room.log))
    with pytest.raises(ValueError, match=words):
        room.send(kind, **details)
    assert (room.view(), written(room.log)) == before


def test_the_tiles_are_not_sent_until_the_countdown_ends():
    room = Room(1, settings=Settings(countdown=3))
    room.send("start")
    assert (room.view()["phase"], any(room.view()["board"])) == ("countdown", False)
    room.run_out()
    assert all(room.view()["board"])


def test_a_players_device_cannot_end_the_study_early_and_one_that_wakes_late_gets_no_look():
    room = Room(1, own_devices=True)
    room.send("start")
    room.run_out("Ada", after=20)
    assert room.send("clock")["left"] == pytest.approx(40, abs=0.1)
    room.clock.now += 50
    assert not any(room.view("Ben")["board"])
    room.run_out("Ada", after=0)
    assert room.view()["phase"] == "bid"


def test_the_table_can_go_on_without_a_missing_player_who_may_come_back():
    room = Room(1, ["Ada", "Ben", "Cy"], own_devices=True)
    room.study()
    room.bid(Ada=1, Ben=2)
    room.send("leave", "Cy", viewer=None)
    assert room.view("Ben")["actor"] == "Ben"
    room.send("return", "Cy")
    assert not any(player["away"] for player in room.view()["players"])


def test_on_one_screen_the_writing_order_rotates_and_nobody_writes_out_of_turn():
    room = Room(3, ["Ada", "Ben", "Cy"])
    for order in (["Ada", "Ben", "Cy"], ["Ben", "Cy", "Ada"]):
        room.study()
        with pytest.raises(ValueError, match="not waiting"):
            room.write(order[1], [])
        for name in order:
            assert (room.view()["phase"], room.view()["actor"], room.view()["timer"]) == ("handover", name, None)
            room.write(name, [])
        room.send("next")


def test_a_lone_person_writes_with_no_hand_over():
    room = Room(3, ["Ada"])
    room.study()
    assert (room.view()["phase"], room.view()["actor"]) == ("write", "Ada")


def test_the_palette_is_the_whole_set_up_to_64_tiles_and_tells_nothing_of_the_deal():
    first, second = (Room(1, seed=seed).send("faces", start=0) for seed in (1, 2))
    assert first == second
    assert first["total"] == len(TileSet.load("animals"))
    assert Room(1, tiles="everyday").send("faces", start=0)["total"] == 64


@pytest.mark.parametrize("option", [1, 2, 3])
def test_games_reach_an_end_and_replay_however_players_come_and_go(option, tmp_path):
    for seed in range(6):
        names, luck = ["Ada", "Ben", "Cy", "Di"], Random(seed)
        room = Room(option, names, quick=True, own_devices=True, seed=seed, log=Log(tmp_path / str(seed)))
        for _ in range(3000):
            if room.game.over:
                break
            if luck.random() < 0.15:
                name = luck.choice(names[1:])
                room.send("return" if name in room.game.state.away else "leave", name)
            else:
                room.random_move(luck)
            assert not any(player["away"] and player["awaited"] for player in room.view()["players"])
        ended = room.game.state
        room.restart()
        assert room.game.over
        assert room.game.state == ended
