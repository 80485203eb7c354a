"""Files written by release 8d3b7bd still work.

The samples are frozen: never write them again with later code. `expected.json` has what that release showed when each
was left. When the package's insides move, adapt the helpers at the top, and leave the tests and their literals alone.
"""

import json
import shutil
from pathlib import Path
from uuid import uuid4

import pytest

import memorylab as ml
from memorylab.classroom.arguments import make_server_options
from memorylab.classroom.folder import RoomFolder
from memorylab.log.corrections import key_of
from memorylab.log.reading import read_records
from memorylab.sessions.experiment.designing import make_design
from tests.classroom.hall import HOST, Hall, Phone, open_lines, sheet
from tests.logs import written

SAMPLES = Path(__file__).parent / "samples" / "8d3b7bd"

# Some learners are both in the sheet and in a hand-in, on purpose.
pytestmark = pytest.mark.filterwarnings("ignore:The same name comes from more than one hand-in")

# Helpers that use internals.


def exchange(widget, message):
    sent = []
    widget.send = sent.append
    widget._on_message(None, message, [])
    return json.loads(json.dumps(sent[-1]))


def view(widget):
    return exchange(widget, {"type": "hello"})["view"]


def send(widget, **intent):
    reply = exchange(widget, {"type": "intent", "id": uuid4().hex, "intent": intent})["reply"]
    assert reply["ok"], reply


def design_key(conditions, **options):
    return make_design(conditions, **options).key


def record_keys(folder, file):
    """Return the keys of the records in one hand-in."""
    alone = folder.parent / uuid4().hex
    alone.mkdir()
    shutil.copy(folder / file, alone)
    return [key_of(record) for record in written(alone) if record["kind"] != "handin"]


def run_learners(source):
    return {record["learner"] for record in read_records("run", source)}


class RestartedHall(Hall):
    def __init__(self, sample, plan):
        self.options = make_server_options(log=sample / "log", host=HOST, port=0)
        # A room's folder is named after the path of its log, so the sample cannot hold that name.
        self.folder, self.plan, self._owned = RoomFolder.of(self.options), plan, False
        shutil.copytree(sample / "room", self.folder.path)
        self.start()


@pytest.fixture
def hall(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "runtime"))
    monkeypatch.setattr("memorylab.classroom.folder.__version__", "99.0")
    restarted = RestartedHall(copied("classroom", tmp_path), expected("classroom")["plan"])
    yield restarted
    restarted.stop()
    while open_lines:
        open_lines.pop().close()


# Helpers that use only the public classes and what a page sees.


def copied(name, tmp_path):
    return shutil.copytree(SAMPLES / name, tmp_path / name)


def expected(name):
    return json.loads((SAMPLES / "expected.json").read_bytes())[name]


def words(name):
    return ml.TileSet.from_words([f"{name} {letter * 3}" for letter in "abcdefghijklmnopqrst"], name=name)


def study(log):
    conditions = {"first": words("oak"), "second": words("elm")}
    return ml.Experiment(conditions, "Ada", seat=2, practice=words("ash"), questions={"sleep": "Hours?"}, log=log)


def dealt(trial):
    return {"id": trial["id"], "tiles": trial["layout"] and [face["name"] for face in trial["layout"]]}


def play_round(widget, right):
    trial = dealt(view(widget)["trial"])
    send(widget, type="start", id=trial["id"])
    send(widget, type="finish", id=trial["id"], report=sheet(trial["tiles"][:right]))
    return trial


def game(option, log):
    return ml.Game(["Ada", "Ben"], option, tileset=words("oak"), countdown=0, log=log)


def move(widget, kind, **more):
    now = view(widget)
    send(widget, type=kind, game=now["id"], step=now["step"], **more)


def table(widget):
    now = view(widget)
    return {
        **{name: now[name] for name in ("id", "phase", "round", "actor", "board", "emptied")},
        "pawn": now["pawn"] and now["pawn"]["space"],
        "players": [[one[name] for name in ("name", "total", "bid", "pile")] for one in now["players"]],
    }


def solo(at_table, log):
    return ml.SoloGame("Ada", at_table=at_table, log=log)


def standing(widget):
    now = view(widget)["game"]
    return {"at": now["at"], "phase": now["phase"], "position": str(widget.position), "still": now["still"]}


def rounds(folder):
    """Return each round's learner and score by its id."""
    return {
        key: (rows["learner"].iloc[0], rows["correct"].sum()) for key, rows in ml.results(folder).groupby("round_id")
    }


@pytest.mark.parametrize(
    ("conditions", "options", "key"),
    [
        (["pictures", "words"], {}, "ce6f1419de6d7f65"),
        (
            {"first": words("oak"), "second": words("elm")},
            {"practice": words("ash"), "questions": {"sleep": "Hours?"}},
            "7555dceca6d7c9a1",
        ),
        (
            {"quiet": "words", "sums": {"tileset": "words", "delay": 30, "filler": "sums"}},
            {"practice": True, "predict": True, "order": "fixed", "seed": 7, "study": 45.5},
            "0857e4236f41749e",
        ),
    ],
)
def test_a_design_keeps_its_key(conditions, options, key):
    assert design_key(conditions, **options) == key


def test_a_half_finished_experiment_resumes_with_the_same_run_round_and_tiles(tmp_path):
    log, was = copied("experiment", tmp_path), expected("experiment")
    widget = study(log)
    progress = view(widget)["progress"]
    assert (progress["done"], progress["total"]) == (2, 3)
    assert play_round(widget, 11) == was["next"]
    assert view(widget)["stage"] == "review"
    results = ml.results(log)
    assert (set(results["run_id"]), set(results["seat"])) == ({was["run_id"]}, {2})
    assert set(results["q_sleep"].astype(float)) == {7}
    assert list(results.groupby("condition", sort=False)["correct"].sum().items()) == [("second", 5), ("first", 11)]


@pytest.mark.parametrize("option", [1, 2, 3])
def test_a_half_finished_game_is_offered_and_resumes_with_the_same_scores_and_board(option, tmp_path):
    widget, was = game(option, copied(f"game-{option}", tmp_path)), expected(f"game-{option}")
    [offer] = [one for one in view(widget)["offers"] if one["intent"]["type"] == "resume"]
    send(widget, **offer["intent"])
    assert (widget.scores, table(widget)) == (was["scores"], was["table"])
    for kind, more in was["moves"]:
        move(widget, kind, **more)
    assert (widget.scores, table(widget)) == (was["scores_after"], was["table_after"])


@pytest.mark.parametrize(("name", "at_table"), [("solo-screen", False), ("solo-table", True)])
def test_a_half_finished_solo_game_resumes_at_the_same_position(name, at_table, tmp_path):
    widget, was = solo(at_table, copied(name, tmp_path)), expected(name)
    assert standing(widget) == was["standing"]
    for text in was["moves"]:
        send(widget, type="move", at=view(widget)["game"]["at"], move=text)
    assert standing(widget) == was["after"]


def test_a_stopped_room_lets_its_learners_back_in_by_token_and_they_go_on(hall, tmp_path):
    was = expected("classroom")
    ada, ben, cy = (Phone(hall.port, token=was["tokens"][name]) for name in ("Ada", "Ben", "Cy"))
    assert [one.view["round"]["progress"]["done"] for one in (ada, ben, cy)] == [1, 0, 0]
    assert [dealt(one.view["round"]["trial"]) for one in (ada, cy)] == [was["Ada"], was["Cy"]]
    # Ben had seen his board, so he gets no second look, and his page's answers still count.
    assert dealt(ben.view["round"]["trial"]) == {"id": was["Ben"]["id"], "tiles": None}
    ben.finish(was["Ben"]["id"], was["Ben"]["tiles"][:6])
    ada.play(9)
    cy.play(3)
    assert ada.view["round"]["stage"] == "review"
    results = ml.results(tmp_path / "classroom" / "log")
    totals = results.groupby(["learner", "seat"])["correct"].sum().to_dict()
    assert totals == {("Ada", 1): 13, ("Ben", 2): 6, ("Cy", 3): 3}
    assert set(results["room"]) == {was["room"]}


def test_a_stopped_room_keeps_its_join_code_and_its_teachers_link(hall):
    was = expected("classroom")
    hall.join("Di", was["code"])
    teacher = Phone(hall.port, secret=was["teacher"])
    assert [one["name"] for one in teacher.view["learners"]] == ["Ada", "Ben", "Cy", "Di"]


# By the name as it is typed in the sheet.
TYPED_UP = {
    "Ольга": "paper-5cf9cd16fbfb34065b22",
    "प्रिया": "paper-3281bfbf9fa48ea53b1b",
    "Işıl": "paper-7fdbff3dbe5e8633ad3c",
    "IŞIL": "paper-bf62e3dab03726ba6128",
    "\u0643امران": "paper-eb4257640a159ee0fb89",
    "\u202aNoor\u202c": "paper-70b4dab93df94d7d9d57",
}
# By hand-in: the keys of its run, its step and its round.
KEYS = {
    "olga.jsonl": ["a7d7348676144410e9e3e7c0", "86c04849371b92bb0f27dc4c", "93dee6132accb54191f49cbf238ac61d"],
    "isil.jsonl": ["45b4a9d2f9811cf589c88454", "a833701a69f7d533e3f425ea", "6368f128fe540f4305412ec7162ccc93"],
    "kamran.jsonl": ["b79911b52e166a88807b4c66", "abd08a222b389b8ec172e61b", "4f59a6593e6bb241d4f5b6110ba46383"],
    "noor.jsonl": ["c820e25d736b66eb373ffb2a", "a1a1dd54f10d8ac423ee5ef9", "0d0e1719636267f71ec7887c319662e5"],
}
PERSIAN, MARKED = "\u0643امران", "\u202aNoor\u202c"


def test_typed_up_rounds_keep_their_ids(tmp_path):
    scores = {key: right for key, (_, right) in rounds(copied("class", tmp_path) / "paper.csv").items()}
    assert scores == {key: right for right, key in enumerate(TYPED_UP.values(), start=1)}


def test_handed_in_records_keep_their_keys(tmp_path):
    folder = copied("class", tmp_path)
    shutil.copytree(SAMPLES / "erased", folder, dirs_exist_ok=True)
    assert {file: record_keys(folder, file) for file in KEYS} == KEYS


def test_corrections_take_away_only_the_rounds_that_they_name(tmp_path):
    typed_up = [key for name, key in TYPED_UP.items() if name not in (PERSIAN, "Işıl")]
    assert set(rounds(copied("class", tmp_path))) == {*typed_up, KEYS["isil.jsonl"][-1], KEYS["noor.jsonl"][-1]}


def test_an_erased_learner_stays_erased_in_the_sheet_and_when_their_hand_in_comes_back(tmp_path):
    folder = copied("class", tmp_path)
    before = rounds(folder)
    shutil.copytree(SAMPLES / "erased", folder, dirs_exist_ok=True)
    assert list(rounds(folder / "kamran.jsonl")) == [KEYS["kamran.jsonl"][-1]]
    assert rounds(folder) == before
    assert TYPED_UP[PERSIAN] not in before
    assert run_learners(folder) == {"Ольга", "Işıl K", run_learners(folder / "noor.jsonl").pop()}


def test_rounds_that_were_left_out_stay_out_until_that_is_undone(tmp_path):
    folder, left_out = copied("class", tmp_path), {TYPED_UP["Işıl"], KEYS["olga.jsonl"][-1]}
    before = set(rounds(folder))
    for _ in left_out:
        ml.Corrections(folder).undo()
    assert set(rounds(folder)) - before == left_out


def test_a_rename_in_one_file_still_applies_there_and_nowhere_else(tmp_path):
    names = {key: name for key, (name, _) in rounds(copied("class", tmp_path)).items()}
    renamed = {key: name for key, name in names.items() if name in ("Işıl K", "Noor B")}
    assert renamed == {KEYS["isil.jsonl"][-1]: "Işıl K", TYPED_UP[MARKED]: "Noor B"}
