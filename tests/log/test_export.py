import csv
import io
import re
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from pandas.testing import assert_frame_equal

import memorylab as ml
from memorylab.common import limits
from memorylab.log.columns import TASK_KIND_OF, describe
from memorylab.tables.frame import rounds_frame
from tests.log.files import logged, scores, strict, typed, workbook
from tests.rounds import round_record

pytestmark = strict

NAMES = [
    "=1+1",
    "+Ada",
    "-Ben",
    "@Cy",
    "'=Di",
    "<b>Eve</b>",
    "007",
    "7",
    "NA",
    "1/2",
    "TRUE",
    'Zoë "Z"; King, Jr',
    "Total",
]
ANSWERS = [*NAMES[:9], " padded ", "two\r\nlines", "\t=tab", "_x0041_\x07", "#N/A", '="x"', ""]


def answered(answers, learner="Ada", **fields):
    record = round_record(learner, study_measured=60.004, seed=2**31 - 1, strict=True, **fields)
    record["tiles"] |= {"answer": answers, "answer_time": [1.125] * 15 + [None], "overruled": [True, False] * 8}
    return record


@pytest.fixture
def table():
    logged(None, *(answered(ANSWERS, name, q_sleep="7.125", q_Mood="=ok", note="-a story") for name in NAMES))
    return ml.results()


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".XLSX"])
def test_an_export_comes_back_unchanged(table, tmp_path, suffix):
    assert (table["learner"].unique().tolist(), table["answer"][:16].tolist()) == (NAMES, ANSWERS)
    assert_frame_equal(ml.results(ml.export(table, tmp_path / f"class{suffix}")), table)
    assert_frame_equal(ml.results(tmp_path), table)


@settings(max_examples=15)
@given(st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8), min_size=16, max_size=16))
def test_any_answers_come_back_unchanged(tmp_path_factory, answers):
    table, folder = rounds_frame([answered(answers)]), tmp_path_factory.mktemp("export")
    for name in ("a.csv", "a.xlsx"):
        assert ml.results(ml.export(table, folder / name))["answer"].tolist() == answers


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_paper_rounds_a_selection_and_an_empty_table_come_back_unchanged(tmp_path, suffix):
    paper = typed(tmp_path / "paper.csv", "learner,tileset,round,score,age\nBen,words,3,12,11\nBen,words,4,9,\n")
    table = ml.results([logged(None, round_record(), round_record()), paper])
    for part in (table, table[table["attempt"] > 1].reset_index(drop=True)):
        assert_frame_equal(ml.results(ml.export(part, tmp_path / f"out{suffix}")), part)
    with pytest.warns(ml.LogWarning, match="No rounds"):
        assert_frame_equal(ml.results(ml.export(ml.results([]), tmp_path / f"out{suffix}")), ml.results([]))


def test_no_cell_can_run_as_a_formula(table, tmp_path):
    data = ml.export(table, tmp_path / "class.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbflearner,")
    assert not [
        cell
        for row in csv.reader(io.StringIO(data.decode(), newline=""))
        for cell in row
        if re.match(r"\s*[=+@-]", cell)
    ]
    sheet = load_workbook(ml.export(table, tmp_path / "class.xlsx"))["results"]
    assert {cell.data_type for row in sheet for cell in row if cell.value is not None} == {"s", "n", "b"}
    assert [cell.value for cell in sheet["A"][1::16]] == NAMES


@pytest.mark.parametrize(
    ("true", "false", "separator", "encoding"),
    [
        ("WAHR", "FALSCH", ";", "cp1252"),
        ("VRAI", "FAUX", ";", "utf-8-sig"),
        ("VRAI", "FAUX", ";", "utf-8"),
        ("WAHR", "FALSCH", "\t", "utf-16"),
    ],
)
def test_an_export_saved_again_by_a_german_or_french_excel_is_the_same_table(
    table, tmp_path, true, false, separator, encoding
):
    def local(cell):
        return {"True": true, "False": false}.get(cell) or re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell).removesuffix(",0")

    with ml.export(table, tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [list(map(local, row)) for row in csv.reader(file)]
    with (tmp_path / "again.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    assert_frame_equal(ml.results(tmp_path / "again.csv"), table)


def test_a_csv_export_saved_as_a_workbook_loses_its_apostrophes(table, tmp_path):
    with ml.export(table[:16], tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [[cell.replace("\x07", "") for cell in row] for row in csv.reader(file)]
    assert ml.results(workbook(tmp_path / "again.xlsx", rows=rows))["answer"][:9].tolist() == NAMES[:9]


def test_exports_joined_end_to_end_count_each_round_once(table, tmp_path):
    path = ml.export(table, tmp_path / "class.csv")
    path.write_bytes(path.read_bytes() * 2)
    assert_frame_equal(ml.results(path), table)


def test_a_round_that_a_cut_off_export_holds_only_part_of_is_skipped(tmp_path):
    path = ml.export(logged(None, round_record("Ada"), round_record("Ben")), tmp_path / "class.csv")
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:28]) + b"Ben,wo")
    with pytest.warns(ml.LogWarning, match="cut off"):
        assert scores(path) == [("Ada", "words", 1, 10, 16)]


def test_every_column_is_described(table, tmp_path):
    described = dict(
        load_workbook(ml.export(table, tmp_path / "class.xlsx"))["columns"].iter_rows(min_row=2, values_only=True)
    )
    assert list(described) == list(table.columns)
    assert len(set(described.values())) == len(described)
    ml.export(table, tmp_path / "class.csv")
    lines = (tmp_path / "class.columns.txt").read_text(encoding="utf-8").splitlines()
    assert lines[2:] == [f"{name}: {words}" for name, words in described.items()]


def test_any_other_table_is_written_as_it_stands(table, tmp_path):
    path = ml.export(ml.accuracy(table).set_index("learner"), tmp_path / "accuracy.xlsx")
    assert pd.read_excel(path, dtype={"learner": str}, keep_default_na=False).to_dict() == ml.accuracy(table).to_dict()


def test_pseudonyms_leave_no_name_and_the_key_gives_them_back(tmp_path):
    names = [f"Pupil-{letter}" for letter in "ABCDEFGH"]
    logged(None, *(round_record(name, right=right, note=f"I am {name}") for right, name in enumerate(names)))
    path = ml.export(None, tmp_path / "class.csv", pseudonyms=True, key=tmp_path / "key.csv")
    key = pd.read_csv(tmp_path / "key.csv").set_index("pseudonym")["name"]
    assert b"Pupil" not in path.read_bytes()
    assert sorted((key[name], *rest) for name, *rest in scores(path)) == scores(None)
    assert key.tolist() != names
    assert ml.results(path)["learner"].is_monotonic_increasing
    assert ml.export(None, tmp_path / "again.csv", pseudonyms=True).read_bytes() == path.read_bytes()


def test_pseudonyms_come_with_a_warning_of_free_text(table, tmp_path):
    with pytest.warns(ml.LogWarning, match="free text.*: q_Mood\\."):
        ml.export(table, tmp_path / "class.csv", pseudonyms=True)


def test_an_export_that_cannot_be_made_says_why_and_leaves_the_old_file(table, tmp_path, monkeypatch):
    with pytest.raises(ValueError, match=r"must end in \.csv, \.tsv or \.xlsx"):
        ml.export(table, tmp_path / "class.xls")
    with pytest.raises(TypeError, match="table first"):
        ml.export("class.csv", table)
    with pytest.raises(ValueError, match="needs pseudonyms=True"):
        ml.export(table, tmp_path / "class.csv", key=tmp_path / "key.csv")
    monkeypatch.setattr(limits, "MAX_WORKBOOK_ROWS", 10)
    with pytest.raises(ValueError, match="Export it as CSV"):
        ml.export(table, typed(tmp_path / "class.xlsx", "old"))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_the_manual_describes_every_column_as_an_export_does():
    manual = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)` \| [^|]+ \| (?:tile|round) \| (.+) \|$", manual, re.MULTILINE)
    assert listed == [(name, describe(name)) for name in (*ml.results([]), *TASK_KIND_OF)]


@pytest.mark.parametrize("saved_as", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("column", "code"), [("room", "123456789012"), ("room", "1234567890e1"), ("game_id", "12345678901234e5")]
)
def test_an_id_that_happens_to_look_like_a_number_stays_text(tmp_path, saved_as, column, code):
    log = logged(None, round_record("Ada", **{column: code}))
    for source in (log, ml.export(log, tmp_path / f"all.{saved_as}")):
        assert set(ml.results(source)[column]) == {code}


def test_a_teachers_own_room_numbers_are_still_numbers():
    table = pd.DataFrame({"learner": ["Ada"], "tileset": ["words"], "score": [9], "room": ["101"]})
    assert ml.results(table)["room"].tolist() == [101]
