"""A room runs any task or study, with no code of its own for it."""

import pytest

import memorylab as ml
from memorylab.classroom import server
from memorylab.classroom.arguments import study_in
from memorylab.cli import main
from tests.classroom.hall import HOST, Phone
from tests.logs import log_files

HERE = {"host": HOST, "port": 0}


def charts_with(hall, learners):
    def is_ready(view):
        return all((one["spread"] or {}).get("learners") == learners for one in view["charts"]["conditions"])

    return hall.teacher.until(is_ready)["charts"]


def play_out(phone, respond):
    while phone.view["round"]["stage"] != "review":
        phone.answer(respond)


def test_repeated_lists_with_free_recall_reach_the_charts_the_standings_and_both_downloads(open_hall, tmp_path):
    hall = open_hall(["everyday"], show="list", test="free", items=20, repeats=2)
    ada = hall.join("Ada")
    ada.answer(lambda shown: [shown[-1], "zebra crossing", shown[0]])
    ada.answer(lambda shown: shown[-3:])
    ada.until(lambda view: view["standing"] and view["standing"][0]["score"] == 2.5)
    hall.teacher.do("set", name="named", value=False)
    [chart] = charts_with(hall, 1)["conditions"]
    assert (chart["condition"], chart["scale"]["most"], chart["columns"]) == ("everyday, free recall", 20, None)
    assert (chart["spread"]["mean"], chart["spaces"]) == (2.5, [0.5, *[0] * 16, 0.5, 0.5, 1])
    ada.until(lambda view: [one["score"] for one in view["standing"]] == [2.5])
    columns = ["condition", "position", "tile", "correct", "answer_order", "show", "test", "intrusions"]
    for file in (ada.do("rows"), ada.round("download")):
        (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8", newline="")
        assert "zebra crossing" in file["text"]
        read = ml.results(tmp_path / file["name"])[columns].fillna({"intrusions": ""})
        assert read.to_dict("list") == ml.results()[columns].to_dict("list")


@pytest.mark.parametrize(
    ("settings", "most", "positions", "columns"),
    [({"items": 9}, 9, 9, 3), ({"show": "list", "test": "recognition", "items": 5}, 10, 5, None)],
    ids=["a small board", "recognition"],
)
def test_a_chart_takes_its_size_from_the_task(open_hall, settings, most, positions, columns):
    hall = open_hall(["everyday"], **settings)
    hall.join("Ada").answer(lambda shown: shown if columns else ["old"] * most)
    [chart] = charts_with(hall, 1)["conditions"]
    assert (len(chart["spread"]["counts"]) - 1, chart["spaces"], chart["columns"]) == (most, [1] * positions, columns)


def test_a_study_asks_consent_keeps_its_own_chart_live_and_outlasts_a_restart_in_mid_list(open_hall):
    def with_span(span):
        return lambda shown: shown if len(shown) <= span else shown[::-1]

    hall = open_hall("digit-span")
    projector, phones = hall.projector(), [hall.join(name) for name in ("Ada", "Ben", "Cy")]
    assert projector.view["room"]["title"] == "Digit span"
    for phone, agreed in zip(phones, (True, True, False), strict=True):
        phone.round("consent", agreed=agreed)
    play_out(phones[2], with_span(4))
    phones[0].answer(with_span(5))
    hall.restart()
    for phone, span in zip(phones, (5, 6), strict=False):
        play_out(phone.again(), with_span(span))
    charts = charts_with(hall, 2)
    assert [(one["scale"]["measure"], one["spread"]["mean"]) for one in charts["conditions"]] == [("span", 5.5)] * 2
    assert [point["scores"] for point in charts["study"]["series"][0]["points"]] == [[5, 6]] * 2
    hall.teacher.do("set", name="revealed", value=True)
    assert hall.projector().view["charts"]["study"] == charts["study"]
    assert set(ml.results()["learner"]) == {"Ada", "Ben"}
    assert not any(b'"Cy"' in path.read_bytes() for path in log_files(hall.room.log.journal.log))


def test_a_growing_list_is_one_round_for_the_teacher_and_is_not_held_up_between_lengths(open_hall):
    conditions = {name: {"tileset": "everyday", "grow_to": 4} for name in ("one", "two")}
    hall = open_hall(conditions, plan={"pace": "together"}, show="list", test="serial", items=2)
    ada = hall.join("Ada")
    hall.teacher.do("start", round=1)
    assert [len(ada.answer(lambda shown: shown)) for _ in range(3)] == [2, 3, 4]
    assert (ada.view["pace"]["held"], hall.teacher.view["room"]["rounds"]) == (True, 2)


def test_the_projector_does_not_name_a_test_that_is_not_announced_until_the_results_are_shown(open_hall):
    hall = open_hall(["everyday"], show="list", test="recognition", items=4, announce=False)
    assert "recognition" not in hall.projector().heard
    hall.teacher.do("set", name="revealed", value=True)
    assert hall.projector().view["room"]["title"] == "everyday, recognition"


def test_the_widget_runs_a_study_with_its_group_and_then_any_settings_in_the_same_room():
    with ml.Classroom(ml.Study("digit-span", group="9B"), pace="own", **HERE) as room:
        assert repr(room) == "Classroom('digit-span', group='9B')"
        assert room._teacher.view()["charts"]["study"]["kind"] == "bars"
        ada = Phone.join(room._teacher.client.server.port, room.code, "Ada")
        assert "digits and letters" in ada.view["round"]["consent"]
        ml.Classroom(["everyday"], group="9B", pace="own", show="list", items=7, each=2, shuffle=False, **HERE)
        trial = ada.until(lambda view: view["round"]["trial"])["round"]["trial"]
        assert (trial["test"], trial["size"]) == ("free", 7)


def test_the_command_takes_a_study_by_name_or_file_and_a_tile_sets_file_is_still_a_tile_set(
    tmp_path, monkeypatch, capsys
):
    served = []
    monkeypatch.setattr(server, "run", lambda folder, _, file, *__, **___: served.append(folder.get(file)))
    copy = ml.Study.copy("digit-span", tmp_path / "ours.toml")
    for words in (["digit-span"], [str(copy)], ["everyday", "--show", "list", "--items", "5"]):
        assert main(["classroom", *words]) == 0
    assert [one["figures"] and one["figures"]["name"] for one in served] == ["digit-span", "ours", None]
    assert served[2]["design"]["conditions"][0]["settings"]["items"] == 5
    assert [main(["classroom", *words]) for words in (["digit-spam"], ["digit-span", "words"])] == [1, 1]
    said = capsys.readouterr().err
    assert "Did you mean 'digit-span'" in said
    assert "one study at a time" in said
    (tmp_path / "mine.toml").write_text('name = "mine"\nwords = ["a", "b"]', encoding="utf-8")
    assert study_in(tmp_path / "mine.toml") is None
