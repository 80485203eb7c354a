"""What a game leaves in the log, and the tables that come from it."""

import shutil
from pathlib import Path
from random import Random

import pytest

import memorylab as ml
from memorylab.log.files import Log
from memorylab.log.journal import Journal
from memorylab.sessions.game.session import GameSession
from tests.game.tables import Room
from tests.logs import append, log_files
from tests.rounds import round_record

SAMPLE = Path(__file__).parent / "samples" / "format-1"


def answers():
    return ml.results(include="games")


def name(room, player, *said):
    for space, text in enumerate(said, start=1):
        room.send("name", player, space=space, text=text)


def test_a_bidders_answers_are_marked_with_the_option_and_kept_out_of_full_board_results():
    append("round", round_record(learner="Cy"))
    room = Room(1)
    layout = room.study()
    room.bid(Ada=3, Ben=2)
    name(room, "Ada", layout[0].upper(), layout[5], "")
    rows = answers().query("learner == 'Ada'")
    assert rows[["position", "outcome", "activity", "bid"]].to_numpy().tolist() == [
        [1, "exact", "option-1", 3],
        [2, "misplaced", "option-1", 3],
        [3, "blank", "option-1", 3],
    ]
    assert set(ml.results()["learner"]) == set(ml.accuracy()["learner"]) == {"Cy"}


def test_an_overrule_changes_the_score_and_is_recorded_while_correct_stays_strict():
    room = Room(1)
    layout = room.study()
    room.bid(Ada=2, Ben=1)
    name(room, "Ada", layout[0], "the furry one")
    assert ml.bids()[["outcome", "points"]].to_numpy().tolist() == [["missed", 0], ["outbid", 1]]
    room.send("overrule", "Ada", space=2, counts=True)
    assert ml.bids()[["outcome", "points"]].to_numpy().tolist() == [["clean", 2], ["outbid", 0]]
    assert answers()[["correct", "counted", "overruled"]].to_numpy().tolist() == [
        [True, True, False],
        [False, True, True],
    ]
    room.send("overrule", "Ada", space=2, counts=False)
    assert not answers()["overruled"].any()


def test_bids_show_ties_and_a_turn_that_was_cut_short():
    room = Room(1, ["Ada", "Ben", "Cy"])
    layout = room.study()
    room.bid(Ada=4, Ben=4, Cy=4)
    room.send("next")
    room.bid(Ada=7, Ben=7, Cy=3)
    name(room, "Cy", layout[0])
    room.send("stop")
    table = ml.bids()
    assert table["auction"].tolist() == [1, 1, 1, 2, 2, 2]
    assert table["outcome"].tolist() == ["tied"] * 5 + ["unfinished"]
    assert table["n_right"].isna().all()
    assert answers()["tile"].tolist() == layout[:1]


def test_an_empty_table_of_bids_has_the_same_columns_and_types():
    room = Room(1)
    room.study()
    room.bid(Ada=1, Ben=2)
    assert ml.Game().bids.empty
    assert ml.Game().bids.dtypes.equals(ml.bids().dtypes)


@pytest.mark.parametrize("option", [1, 2, 3])
def test_every_answer_of_a_person_is_in_the_results_once_and_none_of_a_computers(option):
    room, luck = Room(option, ["Ada"], computers=["forgetful"], quick=True), Random(2)
    while not room.game.over:
        room.random_move(luck)
    room.restart()
    moves = [entry.move for entry in room.game.logged.entries if entry.move.player == "Ada"]
    rows = answers()
    assert set(rows["learner"]) == {"Ada"}
    assert set(ml.bids()["learner"]) <= {"Ada"}
    given = [(space, answer.text) for move in moves for space, answer in move.answers.items()]
    assert sorted(zip(rows["position"], rows["answer"], strict=True)) == sorted(given)
    assert not rows.duplicated(["round_id", "position"]).any()


def test_each_writers_real_wait_is_recorded():
    room = Room(3)
    room.study()
    room.write("Ada", ["cat"])
    room.clock.now += 45
    room.write("Ben", ["cat"])
    waits = answers().groupby("learner")["delay_measured"].first()
    assert waits.to_dict() == pytest.approx({"Ada": 60, "Ben": 105}, abs=0.1)


def test_a_sheet_that_timed_out_unattended_is_no_zero():
    room = Room(3)
    room.study()
    room.write("Ada", [], timedOut=True, interrupted=True)
    room.write("Ben", [], timedOut=True)
    assert set(answers()["learner"]) == {"Ben"}


@pytest.mark.parametrize("tiles", ["shapes", "vehicles"])
@pytest.mark.parametrize("option", [1, 2, 3])
def test_a_kid_scores_with_either_feature_and_an_adult_needs_both(option, tiles):
    for player, gain in (("Kim", 2 if option == 3 else 1), ("Ada", 0)):
        other = ({"Kim", "Ada"} - {player}).pop()
        room = Room(option, [player, other], kids="Kim", tiles=tiles)
        layout, space = room.study(), 1
        if option == 1:
            room.bid(**{player: 1, other: 1})
            room.send("next")
            room.bid(**{player: 2, other: 1})
            room.send("name", player, space=2, text=layout[1])
            gain *= 2
        elif option == 2:
            room.send("roll", player)
            space = room.view()["pawn"]["space"]
        colour = room.tiles[layout[space - 1]].features["colour"]
        if option == 3:
            room.write(player, [colour])
            room.write(other, [])
        else:
            room.send("name", player, space=space, text=colour)
        mine = room.view()["players"][0]
        assert mine["total"] + mine["gain"] == gain
        [row] = answers().query("learner == @player and answer == @colour").itertuples()
        assert (row.correct, row.counted, row.feature_colour, row.kid) == (False, bool(gain), True, player == "Kim")


def test_a_kids_half_right_answer_takes_away_anothers_unique_one():
    room = Room(3, ["Ada", "Kim"], kids="Kim", tiles="shapes")
    layout = room.study()
    room.write("Ada", layout[:1])
    room.write("Kim", [layout[0].split()[1]])
    assert [player["gain"] for player in room.view()["players"]] == [1, 1]


@pytest.mark.parametrize(
    ("option", "phase", "totals"), [(1, "ready", [1, 0, 6]), (2, "roll", [1, 4, 0]), (3, "ready", [1, 9, 4])]
)
def test_games_saved_in_the_first_format_resume_and_are_read(option, phase, totals):
    log = Log()
    shutil.copytree(SAMPLE, log.folder)
    game = GameSession.resume(f"sample-{option}", ml.TileSet.load("shapes"), Journal(log))
    assert (game.state.phase, list(game.state.totals.values())) == (phase, totals)
    assert f"option-{option}" in set(answers()["activity"])
    assert ml.bids()["bid"].tolist() == [3, 3, 6, 3]


def test_bids_and_answers_follow_a_hand_in_a_rename_and_an_erasure(tmp_path):
    room = Room(1, ["Ada", "Benedict"])
    layout = room.study()
    room.bid(Ada=1, Benedict=2)
    name(room, "Benedict", *layout[:2])
    ml.hand_in("Benedict", to=tmp_path / "in" / "ben.jsonl")
    assert ml.bids(tmp_path / "in")[["learner", "n_right"]].to_numpy().tolist() == [["Benedict", 2]]
    corrections = ml.Corrections(room.log.folder)
    corrections.rename("Ada", "Ada King")
    corrections.erase("Benedict")
    assert ml.bids()["learner"].tolist() == ["Ada King"]
    assert not any("Benedict" in path.read_text(encoding="utf-8") for path in log_files(room.log))
    assert ml.Game()._lobby.view()["offers"] == []
