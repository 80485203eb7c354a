import shutil
import zipfile

import pytest

import memorylab as ml
from memorylab.log.journal import Journal
from memorylab.log.reading import read_records
from memorylab.sessions.lesson.answers import answers_file, no_answers, read_answers, write_answers
from memorylab.sessions.round.history import History, score_of
from tests.log.files import handed_in, logged, scores, strict, typed, zipped
from tests.logs import append, log_files
from tests.rounds import round_record

pytestmark = strict


def learners(source=None):
    return [(name, right) for name, _, _, right, _ in scores(source)]


def with_answers(learner, **answers):
    """Return a round with nothing right, and these answers for these tiles."""
    record = round_record(learner, right=0)
    tiles = record["tiles"]
    for tile, answer in answers.items():
        place = tiles["tile"].index(tile)
        tiles["answer"][place], tiles["outcome"][place] = (
            answer,
            "misplaced" if answer in tiles["tile"] else "intrusion",
        )
    return record


def test_a_rename_reaches_every_kind_of_record_and_changes_no_line(tmp_path):
    log = logged(None, round_record("Adda"), round_record("Ben"))
    Journal(log).add({"kind": "run", "learner": "adda"}, {"kind": "game", "learners": ["Ben", "Adda"]})
    before = log_files(log)[0].read_bytes()
    for _ in range(2):
        ml.Corrections().rename("ADDA", "Ada")
    assert learners() == [("Ada", 10), ("Ben", 10)]
    assert (read_records("run")[0]["learner"], read_records("game")[0]["learners"]) == ("Ada", ["Ben", "Ada"])
    assert (len(History.of("Ada", Journal(log)).rounds), learners(ml.hand_in("Ada", to=tmp_path))) == (1, [("Ada", 10)])
    assert log_files(log)[0].read_bytes().startswith(before)
    assert repr(ml.Corrections()).splitlines()[1:] == ["1. 'ADDA' is now 'Ada'."]


def test_a_name_can_change_its_case_go_back_and_change_again():
    logged(None, round_record("ada"))
    for old, new in [("ada", "Ada"), ("Ada", "Eve"), ("Eve", "Ada"), ("Ada", "Eve")]:
        ml.Corrections().rename(old, new)
        assert learners() == [(new, 10)]


def test_a_merge_must_be_meant_numbers_the_attempts_again_and_can_be_undone():
    logged(None, round_record("Ada K", right=1), round_record("Ada", right=2), round_record("A. King", right=4))
    corrections = ml.Corrections()
    with pytest.raises(ValueError, match=r"use merge\('Ada', 'Ada K'\)"):
        corrections.rename("Ada K", "Ada")
    with pytest.raises(ValueError, match=r"Did you mean 'A\. King'"):
        corrections.merge("Ada", "Ada K", "A King")
    assert len(learners()) == 3
    corrections.merge("Ada", "Ada K", "A. King")
    assert ml.results().groupby(["learner", "attempt"])["correct"].sum().to_dict() == {
        ("Ada", 1): 1,
        ("Ada", 2): 2,
        ("Ada", 3): 4,
    }
    corrections.undo(1)
    assert learners() == [("Ada", 6), ("Ada K", 1)]
    corrections.undo()
    with pytest.raises(ValueError, match="no such correction"):
        corrections.undo()


def test_two_sams_can_be_told_apart_or_confirmed_as_one(tmp_path):
    handed_in(tmp_path / "one.jsonl", round_record("Sam", right=1))
    second = handed_in(tmp_path / "two.jsonl", round_record("Sam", right=2)).read_bytes()
    corrections = ml.Corrections(tmp_path)
    corrections.merge("Sam")
    assert learners(tmp_path) == [("Sam", 3)]
    corrections.undo()
    with pytest.raises(ValueError, match=r"No files here are called three\.jsonl"):
        corrections.rename("Sam", "Sam B", file="three.jsonl")
    corrections.rename("Sam", "Sam B", file="two.jsonl")
    assert learners(tmp_path) == [("Sam", 1), ("Sam B", 2)]
    corrections.erase("Sam")
    assert learners(tmp_path) == [("Sam B", 2)]
    assert (tmp_path / "two.jsonl").read_bytes() == second
    corrections.erase("Sam B")
    assert [b"Sam" in path.read_bytes() for path in tmp_path.iterdir()] == [False]


def test_unmatched_answers_come_in_one_list_and_some_can_be_accepted():
    log = logged(None, with_answers("Ada", tile1="sofa", tile2="tile3"), with_answers("Ben", tile1=" Sofa", tile4="x"))
    corrections = ml.Corrections()
    unmatched = corrections.unmatched()
    assert unmatched.to_numpy().tolist() == [["words", "tile1", "sofa", 2, 2], ["words", "tile4", "x", 1, 1]]
    corrections.accept(unmatched.loc[[0]])
    corrections.accept("SOFA")
    append("round", with_answers("Cy", tile1="sofa", tile2="sofa"), log)
    assert learners() == learners(ml.results()) == [("Ada", 1), ("Ben", 1), ("Cy", 1)]
    assert ml.results().loc[16, ["answer", "outcome", "reason"]].tolist() == [
        " Sofa",
        "alias",
        "accepted by the teacher",
    ]
    assert score_of(next(iter(History.of("Ada", Journal(log)).rounds.values()))) == 1
    assert len(repr(corrections).splitlines()) == 2
    with pytest.raises(ValueError, match="given for tile1, tile2"):
        corrections.accept("sofa")
    with pytest.raises(ValueError, match="'tile3' is not an unmatched answer"):
        corrections.accept("tile3", tile="tile2")


def test_leaving_a_round_out_twice_does_not_take_the_next_one():
    logged(None, *(round_record(right=right) for right in (1, 2, 4)), round_record(activity="practice"))
    corrections = ml.Corrections()
    with pytest.raises(ValueError, match="matches 3 rounds"):
        corrections.leave_out("Ada", "words")
    for _ in range(2):
        corrections.leave_out("ada", "words", 1)
    assert (learners(), ml.results()["attempt"].unique().tolist()) == ([("Ada", 6)], [2, 3])
    corrections.leave_out(round_id=ml.results()["round_id"][0])
    assert learners() == [("Ada", 4)]


def test_corrections_reach_a_typed_up_table_in_the_folder(tmp_path):
    rows = "Adda,words,1,couch,sofa,0\nAdda,words,2,couch,couch,1\nBen,words,1,couch,couch,1\nCy,words,1,couch,,0"
    path = typed(tmp_path / "paper.csv", f"name,set,round,tile,answer,correct\n{rows}")
    with pytest.raises(ValueError, match="saved in a folder"):
        ml.Corrections(path)
    corrections = ml.Corrections(tmp_path)
    corrections.rename("Adda", "Ada")
    corrections.accept("sofa", tile="couch")
    corrections.leave_out("Cy")
    with pytest.warns(ml.LogWarning, match=r"still written in .*paper\.csv"):
        corrections.erase("Ben")
    assert learners(tmp_path) == [("Ada", 2)]


def test_erasing_leaves_no_trace_and_an_old_hand_in_cannot_bring_it_back(tmp_path):
    secret = round_record("Quentn", q_mood="secret")
    log = logged(None, secret, round_record("Ben"), round_record("QUENTIN", activity="practice"))
    append("note", {"round_id": secret["round_id"], "note": "secret", "at": "1"}, log)
    Journal(log).add(
        {"kind": "run", "learner": "Quentn"},
        {"kind": "game", "learners": ["Ben", "Quentin"]},
        {"kind": "run", "learner": "Ben"},
    )
    corrections = ml.Corrections()
    corrections.merge("Quentin", "Quentn")
    old = ml.hand_in("Quentin", to=tmp_path)
    bens = ml.hand_in("Ben", to=tmp_path).read_bytes()
    for place in ("Quentin_123", ".ipynb_checkpoints"):
        (log.folder / place).mkdir()
        shutil.copy(old, log.folder / place)
    archive = zipped(log.folder / "all.zip", {"Quentin/": "", "Quentin/a.jsonl": old.read_bytes(), "b.jsonl": bens})
    typed(log.folder / "cut.jsonl", '{"format":1,"kind":"round","learner":"Quentin","note":"secret')

    corrections.erase("quentin")

    with zipfile.ZipFile(archive) as opened:
        assert opened.namelist() == ["b.jsonl"]
        left = opened.read("b.jsonl")
    for path in log.folder.rglob("*"):
        left += path.name.encode() + (path.read_bytes() if path.is_file() else b"")
    assert not [word for word in (b"quent", b"secret") if word in left.lower()]
    shutil.copy(old, log.folder)
    assert ml.results(include="practice")["learner"].unique().tolist() == ["Ben"]
    assert ([run["learner"] for run in read_records("run")], read_records("game")) == (["Ben"], [])
    append("round", round_record("Quentin", right=1))
    assert learners() == [("Ben", 10), ("Quentin", 1)]


def test_erasing_forgets_the_lesson_form_that_names_the_learner_and_no_other():
    log = logged(None, round_record("Ada"), round_record("Ben")).folder
    write_answers(log, {**no_answers(), "name": "ADA"})
    ml.Corrections().erase("Ben")
    assert read_answers(log)[0]["name"] == "ADA"
    ml.Corrections().erase("Ada")
    assert not answers_file(log).exists()


def test_a_learner_with_no_rounds_can_be_erased_and_an_unknown_one_is_refused():
    append("run", {"learner": "Ada"})
    with pytest.raises(ValueError, match=r"no learner 'Zed' here\. There are: Ada"):
        ml.Corrections().erase("Zed")
    ml.Corrections().erase("Ada")
    assert read_records("run") == []


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *(("rename", {"old": "Ada", "new": new}) for new in ("", " \u200b", "A\x00da", "A" * 81, None)),
        ("accept", {"tileset": "words", "tile": round_record("Ada")["tiles"]["tile"][-1], "answer": " "}),
    ],
)
def test_a_correction_that_no_teacher_could_have_made_is_skipped_with_a_warning(kind, fields):
    logged(None, round_record("Ada"))
    append(kind, {"id": "1", **fields})
    with pytest.warns(ml.LogWarning, match=rf"Skipped a correction \({kind}\) in .*jsonl"):
        assert learners() == [("Ada", 10)]
    assert read_records("round")[0]["learner"] == "Ada"


@pytest.mark.parametrize(("end", "encoding"), [("\r", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_a_hand_in_saved_again_by_an_editor_is_read_and_erased_like_any_other(tmp_path, end, encoding):
    path = handed_in(tmp_path / "in" / "ada.jsonl", round_record("Ada"))
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", end).encode(encoding))
    assert (learners(path), len(History.of("Ada", Journal(path.parent)).rounds)) == ([("Ada", 10)], 1)
    ml.Corrections(path.parent).erase("Ada")
    assert not path.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.encode("cp1252"), "not UTF-8"),
        (lambda text: f"[{','.join(text.splitlines())}]".encode(), "one record on each line"),
        (lambda text: text.replace("{", "{\n").encode(), "one record on each line"),
    ],
)
def test_a_hand_in_that_an_editor_has_spoilt_is_skipped_with_the_cause(tmp_path, spoil, cause):
    path = handed_in(tmp_path / "zoe.jsonl", round_record("Zoë"))
    path.write_bytes(spoil(path.read_text(encoding="utf-8")))
    with pytest.warns(ml.LogWarning, match=f"zoe.jsonl, line 1.*{cause}"):
        assert read_records("round", path) == []


def test_the_list_of_corrections_says_whose_round_is_left_out():
    logged(None, round_record("Ada"), round_record("Ada"))
    ml.Corrections().leave_out("Ada", "words", 2)
    assert repr(ml.Corrections()).splitlines()[1:] == ["1. Attempt 2 at 'words' by 'Ada' is left out."]
