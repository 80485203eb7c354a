"""A room on a school's network, and a teacher who presses the wrong thing."""

import pytest
from playwright.sync_api import expect

import memorylab as ml
from tests.browser.chromium import PHONE, violations
from tests.browser.classroom_pages import give_name, place, unfold
from tests.browser.playing import button, give, start, start_list, wait_for_phase
from tests.browser.proxy import SCHOOL, school_proxy
from tests.browser.test_classroom import is_fit_for_a_phone, pages, room  # noqa: F401
from tests.classroom.conftest import _rooms_of_its_own, open_hall  # noqa: F401

# ruff: noqa: F811

BROKEN_SOCKETS = {
    "hang": "window.WebSocket = class { send() {} close() {} }",
    "are blocked": "window.WebSocket = class extends WebSocket { constructor(url) { super(url + '-blocked') } }",
}


def saved_by(root, label, folder):
    with root.page.expect_download() as download:
        button(root, label).tap()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


@pytest.mark.parametrize("fault", BROKEN_SOCKETS)
def test_where_websockets_fail_a_phone_plays_over_plain_requests_and_outlasts_a_restart(room, pages, fault):
    hall = room(["pictures"], plan={"pace": "together"})
    phone = pages.open(hall.url, **PHONE)
    phone.page.add_init_script(BROKEN_SOCKETS[fault])
    phone.page.reload()
    give_name(phone, "Ada")
    expect(phone).to_contain_text("Your teacher starts the round")
    hall.teacher.do("start", round=1)
    wait_for_phase(phone, "recall")
    hall.restart()
    button(phone, "Done").tap()
    expect(phone).to_contain_text("✓ Saved")
    hall.teacher.do("end")
    expect(phone).to_contain_text("The room has ended")
    assert ml.results()["round_id"].nunique() == 1


def test_a_phone_that_joined_for_boards_keeps_trying_to_fetch_what_the_next_study_needs(room, pages):
    hall = room(["pictures"])
    phone = pages.phone(hall.url, "Ada")
    phone.page.route("**/extras.js?0", lambda route: route.abort())
    listed = {"show": "list", "test": "free", "items": 2, "each": 0.2, "countdown": 0}
    hall.teacher.do("follow", file=hall.put(["words"], consent=True, **listed))
    expect(phone).to_contain_text("Loading…")
    button(phone, "I agree").tap()
    give(phone, start_list(phone)[:1])
    button(phone, "Done").tap()
    expect(phone.get_by_role("list", name="Each tile, and your answer")).to_have_css("display", "grid")
    assert is_fit_for_a_phone(phone)
    assert ml.results()["correct"].tolist() == [True, False]


def test_over_plain_http_downloads_have_names_that_chrome_allows_and_read_back(room, pages, tmp_path):
    hall = room(["pictures"], address=f"http://{SCHOOL}")
    with school_proxy() as port:
        url = f"http://{SCHOOL}:{hall.port}/#{hall.keys.link}"
        phone = pages.phone(url, "Ada", proxy={"server": f"socks5://127.0.0.1:{port}"})
        assert not phone.page.evaluate("isSecureContext")
        place(phone, start(phone)[:2])
        button(phone, "Done").tap()
        wait_for_phase(phone, "review")
        files = [saved_by(phone, label, tmp_path) for label in ("Download my results", "Download a spreadsheet")]
    assert [(file.suffix, ml.results(file)["correct"].sum()) for file in files] == [(".txt", 2), (".csv", 2)]


def test_answers_given_offline_when_the_room_ends_reach_the_teacher_as_a_file(room, pages, tmp_path):
    hall = room()
    phone = pages.phone(hall.url, "Ada")
    place(phone, start(phone)[:3])
    hall.stop()
    phone.page.context.set_offline(True)
    button(phone, "Done").tap()
    hall.start()
    hall.teacher.do("end")
    hall.stop()
    phone.page.context.set_offline(False)
    expect(phone).to_contain_text("the room may have ended")
    assert is_fit_for_a_phone(phone)
    file = saved_by(phone, "Download my answers", tmp_path)

    teacher = room().teachers_page()
    unfold(teacher, "Phones cannot join?")
    teacher.locator("input[type=file][multiple]").set_input_files(file)
    expect(teacher).to_contain_text("memorylab-unsent-Ada.txt: Added 1 round by Ada.")
    assert ml.results()["correct"].sum() == 3


def test_a_game_or_a_poll_is_closed_only_after_a_question_and_a_freed_learners_code_is_shown(room):
    def answer(label, question, reply):
        button(teacher, label).click()
        button(teacher.get_by_role("alertdialog", name=question), reply).click()
        hall.teacher.do("retry")
        return hall.teacher.view["together"]

    hall = room()
    teacher, projector = hall.teachers_page(), hall.projectors_page()
    for name in ("Ada", "Ben"):
        hall.join(name)
    hall.teacher.do("begin", activity={"kind": "game", "option": 1, "tileset": "words", "seats": [1, 2]})
    game = hall.teacher.view["together"]["id"]
    unfold(teacher, "Play together")
    for label in ("Close the game", "Set up the game", "Start the poll"):
        assert answer(label, "Close the game that is being played?", "Keep playing")["id"] == game
    answer("Start the poll", "Close the game that is being played?", "Yes, close it")
    assert answer("Close the poll", "Close the poll that is running?", "Keep it open")["kind"] == "poll"
    answer("Close the poll", "Close the poll that is running?", "Yes, close it")

    button(teacher, "Lock the room").click()
    teacher.get_by_role("button", name="Ada 0 of 2").click()
    button(teacher, "Let rejoin on another device").click()
    expect(teacher).to_contain_text(f"To rejoin, Ada should open {hall.address}, type the code {hall.keys.code}")
    expect(projector).to_contain_text("The room is locked")
    expect(projector).not_to_contain_text(hall.keys.code)
    assert violations(teacher.page) == []
    hall.join("Ada")
    expect(teacher).not_to_contain_text("To rejoin")
