"""The classroom's pages, on a room that listens on loopback."""

import re
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import memorylab as ml
from tests.browser.chromium import PHONE, small_targets, violations
from tests.browser.classroom_pages import Pages, give_name, place, unfold
from tests.browser.playing import QUICK, box, button, cell, skip_ahead, start, wait_for_phase
from tests.classroom.conftest import _rooms_of_its_own, open_hall  # noqa: F401
from tests.logs import written


@pytest.fixture
def pages(browser):
    opened = Pages(browser)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def room(open_hall, pages):  # noqa: F811
    def opened(*args, **options):
        hall = open_hall(*args, **{**QUICK, **options})
        hall.address, hall.url = hall.room.addresses.address, hall.room.addresses.link
        hall.teachers_page = lambda **more: pages.open(f"{hall.address}/teacher#{hall.keys.teacher}", **more)
        hall.projectors_page = lambda: pages.open(hall.teacher.view["teacher"]["projector"])
        return hall

    return opened


def is_fit_for_a_phone(root):
    assert (violations(root.page), small_targets(root)) == ([], [])
    return root.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_learner_types_the_code_plays_sees_the_class_and_downloads_their_rows(room, pages):
    hall = room(["pictures"])
    for name, score in (("Ada", 8), ("Ben", 14)):
        hall.join(name).play(score)
    phone = pages.open(hall.address, **PHONE)
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))
    code = phone.get_by_role("textbox", name="Join code")
    code.fill("wrong")
    give_name(phone, "ada")
    expect(phone).to_contain_text("not this room’s code")
    code.fill(hall.keys.code.lower())
    give_name(phone, "ada")
    expect(phone).to_contain_text("That name is taken")
    assert is_fit_for_a_phone(phone)

    name = "<img src=x onerror=alert(1)>"
    give_name(phone, name)
    wait_for_phase(phone, "ready")
    place(phone, start(phone)[:2])
    assert is_fit_for_a_phone(phone)
    button(phone, "Done").tap()
    expect(phone).to_contain_text("pictures: you had 2 of 16. The class’s mean is 8.0, from 3 learners.")
    expect(phone).to_contain_text("✓ Saved")
    assert is_fit_for_a_phone(phone)
    with phone.page.expect_download() as rows:
        button(phone, "Download a spreadsheet").tap()
    assert rows.value.path().read_text(encoding="utf-8").count(name) == 16
    assert not [url for url in fetched if "together" in url]

    teacher = hall.teachers_page(color_scheme="dark")
    button(teacher, "Reveal results").click()
    button(teacher, "Show names").click()
    expect(teacher.locator(".ml-class-names")).to_contain_text(f"2 {name}")
    assert teacher.locator("img").count() == 0
    assert violations(teacher.page) == []


def test_the_teacher_starts_everyone_together_renames_locks_reveals_and_ends(room, pages):
    hall = room(plan={"pace": "together"}, questions={"sleep": "Hours of sleep?"})
    teacher, projector = hall.teachers_page(), hall.projectors_page()
    expect(projector).to_contain_text("Nobody has joined yet")
    assert "#" not in teacher.page.url + projector.page.url
    [scanned] = zxingcpp.read_barcodes(Image.open(BytesIO(projector.page.screenshot())))
    assert scanned.text == hall.url
    ada, ben = pages.phone(scanned.text, "Ada"), pages.phone(scanned.text, "Ben")
    button(teacher, "Full screen").click()
    expect(teacher.locator(":fullscreen")).to_contain_text("Ben")
    teacher.page.evaluate("document.exitFullscreen()")
    expect(button(ada, "Start")).to_have_attribute("aria-disabled", "true")
    ada.get_by_role("textbox", name="Hours of sleep?").fill("8")

    button(teacher, "Start round 1 together").dblclick()
    for phone in (ada, ben):
        wait_for_phase(phone, "recall")
    expect(projector).to_contain_text("2 joined · 2 playing")
    button(ada, "Done").tap()
    expect(ada).to_contain_text("Your teacher starts the round")
    assert ml.results()["q_sleep"].tolist() == [8] * 16

    teacher.get_by_role("button", name="Ada 1 of 2").click()
    teacher.page.keyboard.press("End")
    teacher.page.keyboard.type(" K\n")
    expect(ada).to_contain_text("Ada K")
    teacher.get_by_role("button", name="Ben 0 of 2").click()
    for label in ("Preview the results", "Play together", "Phones cannot join?"):
        unfold(teacher, label)
    assert (violations(teacher.page), small_targets(teacher), violations(projector.page)) == ([], [], [])
    button(teacher, "Remove").click()
    expect(ben).to_contain_text("taken you out")
    button(teacher, "Lock the room").click()
    button(ben, "Join again").tap()
    give_name(ben, "Ben")
    expect(ben).to_contain_text("This room is locked")

    assert projector.locator(".ml-spread").count() == 0
    button(teacher, "Reveal results").click()
    expect(projector.locator(".ml-spread")).to_be_visible()
    expect(projector).not_to_contain_text("Ada")
    button(teacher, "End the room").click()
    button(teacher, "Yes, end it").click()
    for page in (ada, teacher, projector):
        expect(page).to_contain_text("The room has ended")


def test_an_unsent_round_outlasts_lost_wifi_a_closed_tab_and_a_restart_and_counts_once(room, pages):
    hall = room()
    phone = pages.phone(hall.url, "Ada")
    context = phone.page.context
    layout = start(phone)
    place(phone, layout[:2])
    phone.page.reload()
    expect(cell(phone, 2)).to_have_accessible_name(f"Space 2: {layout[1]}")

    hall.stop()
    expect(phone).to_contain_text("No connection")
    button(phone, "Done").tap()
    expect(phone).not_to_contain_text("Saved")
    phone.page.close()
    hall.start()
    phone = context.new_page().locator(".ml-root")
    phone.page.goto(hall.address)
    expect(phone).to_contain_text("✓ Saved")

    place(phone, start(phone)[:1])
    context.set_offline(True)
    button(phone, "Done").tap()
    expect(phone).to_contain_text("Not saved yet")
    context.set_offline(False)
    wait_for_phase(phone, "review")
    assert ml.results().groupby("order")["correct"].agg(["size", "sum"]).to_numpy().tolist() == [[16, 2], [16, 1]]


@pytest.mark.parametrize("tileset", ["pictures", "words"])
def test_the_board_the_palette_and_done_fit_a_phone_together(room, pages, tileset):
    phone = pages.phone(room([tileset]).url, "Ada")
    start(phone)
    for part in (phone.get_by_role("grid"), phone.locator(".ml-palette"), button(phone, "Done")):
        expect(part).to_be_in_viewport(ratio=1)


def test_with_the_keyboard_up_the_box_being_typed_in_and_the_clock_stay_in_sight(room, pages):
    phone = pages.phone(room(mode="type").url, "Ada")
    start(phone)
    phone.page.set_viewport_size({"width": 360, "height": 260})
    box(phone, 1).focus()
    for space in range(1, 17):
        expect(box(phone, space)).to_be_focused()
        clock, typed = phone.locator(".ml-layout-head").bounding_box(), box(phone, space).bounding_box()
        assert 0 <= clock["y"] < clock["y"] + clock["height"] <= typed["y"] + 1 < 260 - typed["height"] * 0.7
        phone.page.keyboard.press("Enter")


def set_up_game(teacher, option):
    unfold(teacher, "Play together")
    teacher.get_by_label("Option", exact=True).select_option(str(option))
    if option == 3:
        teacher.get_by_label("Seconds to wait").fill("0")
    button(teacher, "Set up the game").click()
    button(teacher, "Start").click()


def close_game(teacher):
    button(teacher, "Close the game").click()
    button(teacher, "Yes, close it").click()


def study(teacher, projector):
    skip_ahead(teacher, 3)
    wait_for_phase(projector, "study")
    expect(cell(projector, 1)).not_to_have_accessible_name("Space 1: face down")
    names = projector.get_by_role("gridcell").evaluate_all(
        "(cells) => cells.map((one) => one.ariaLabel.split(': ')[1])"
    )
    expect(cell(teacher, 1)).to_have_accessible_name(f"Space 1: {names[0]}")
    skip_ahead(teacher, 60)
    return names


def test_the_three_options_are_played_on_phones_with_the_board_on_the_projector(room, pages):
    hall = room(["pictures"], plan={"pace": "together"})
    teacher, projector = hall.teachers_page(), hall.projectors_page()
    ada, ben = pages.phone(hall.url, "Ada"), pages.phone(hall.url, "Ben")
    expect(teacher).to_contain_text("2 joined")

    set_up_game(teacher, 1)
    layout = study(teacher, projector)
    for phone, bid in ((ada, "2"), (ben, "1")):
        button(phone, bid).tap()
        button(phone, "Seal my bid").tap()
    for space in (1, 2):
        wait_for_phase(ada, "name")
        cell(ada, space).tap()
        button(ada, layout[space - 1]).tap()
        button(ada, "Turn it over").tap()
        expect(cell(projector, space)).to_have_accessible_name(re.compile(layout[space - 1]))
    wait_for_phase(ben, "review")
    assert is_fit_for_a_phone(ben)
    close_game(teacher)

    set_up_game(teacher, 2)
    study(teacher, projector)
    button(ada, "Roll").tap()
    wait_for_phase(projector, "choose")
    button(ada, "Pass").tap()
    expect(button(ben, "Roll")).to_be_visible()
    close_game(teacher)

    set_up_game(teacher, 3)
    layout = study(teacher, projector)
    place(ada, layout[:2])
    place(ben, layout[:1])
    ben.page.reload()
    for phone in (ada, ben):
        button(phone, "Done").tap()
    wait_for_phase(projector, "review")
    rounds = [one for one in hall.room.log.rounds() if one["activity"] == "option-3"]
    assert {one["learner"]: sum(one["tiles"]["correct"]) for one in rounds} == {"Ada": 2, "Ben": 1}
    close_game(teacher)
    expect(ada).to_contain_text("Your teacher starts the round")


def test_a_whole_classs_scores_fit_the_projector_and_the_teacher_can_read_every_name(room):
    hall = room(["pictures"], plan={"pace": "together"})
    teacher, projector = hall.teachers_page(), hall.projectors_page()
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        hall.join(f"Samira {letter}")
    expect(teacher).to_contain_text("26 joined")
    set_up_game(teacher, 3)
    study(teacher, projector)
    for page in (teacher, projector):
        wait_for_phase(page, "write")
    names = teacher.get_by_role("list", name="Scores").locator("bdi")
    assert names.evaluate_all("(all) => all.map((one) => one.scrollWidth <= one.clientWidth)") == [True] * 26
    expect(projector.get_by_text("To join")).to_be_in_viewport(ratio=1)


def test_everyone_predicts_the_brain_sees_the_spread_and_then_the_walkthrough(room, pages):
    hall = room()
    teacher, projector, ada = hall.teachers_page(), hall.projectors_page(), pages.phone(hall.url, "Ada")
    unfold(teacher, "Play together")
    teacher.get_by_label("Positions").fill("R B G Y | RGBP:YB YYPP:RG | P")
    button(teacher, "Start the poll").click()
    late = pages.phone(hall.url, "Ben")
    for phone, end in ((ada, "Left end"), (late, "Right end")):
        phone.get_by_role("button", name="red on tile 1").tap()
        button(phone, end).tap()
        button(phone, "Send").tap()
        expect(phone).to_contain_text("✓ Sent")
    assert is_fit_for_a_phone(ada)
    hall.restart()
    expect(teacher).not_to_contain_text("cannot be reached")
    expect(projector).to_contain_text("2 answered")
    button(teacher, "Show the answers").click()
    expect(projector.get_by_role("list", name="The class’s answers").get_by_role("listitem")).to_have_count(2)
    button(teacher, "Watch the Brain").click()
    for page in (teacher, ada):
        expect(button(page, "Back")).to_be_visible()
    assert {one["learner"] for one in written(hall.room.log.journal.log) if one.get("activity") == "poll"} == {
        "Ada",
        "Ben",
    }


NOTE_ITEMS = """() => {
    window.items = [];
    new MutationObserver(() => {
        const text = document.querySelector("[data-phase=study] [data-item]:not([hidden])")?.textContent;
        if (text && items.at(-1) !== text) items.push(text);
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


def test_a_list_is_recalled_freely_and_then_a_studys_chart_grows_on_the_projector(open_hall, pages):  # noqa: F811
    settings = {"show": "list", "test": "free", "items": 4, "each": 0.3, "gap": 0.05, "countdown": 0}
    hall = open_hall(["everyday"], plan={"pace": "together"}, **settings)
    projector, phone = (
        pages.open(hall.teacher.view["teacher"]["projector"]),
        pages.open(hall.room.addresses.link, **PHONE),
    )
    give_name(phone, "Ada")
    expect(phone).to_contain_text("Your teacher starts the round")
    phone.page.evaluate(NOTE_ITEMS)
    hall.teacher.do("start", round=1)
    wait_for_phase(phone, "recall")
    for word in phone.page.evaluate("items")[:-3:-1]:
        phone.get_by_role("textbox", name="Answer").fill(word)
        phone.page.keyboard.press("Enter")
    button(phone, "Done").tap()
    expect(phone).to_contain_text("everyday, free recall: you had 2 of 4.")
    assert is_fit_for_a_phone(phone)
    hall.teacher.do("set", name="revealed", value=True)
    expect(projector.get_by_role("img", name="from first shown to last: 0, 0, 100, 100.")).to_be_visible()

    hall.teacher.do("follow", file=hall.put("digit-span"))
    hall.teacher.do("set", name="revealed", value=True)
    expect(button(phone, "I agree")).to_be_visible()
    expect(projector).to_contain_text("How long a list could be given back?")
    expect(projector).not_to_contain_text("5.0")
    ben = hall.join("Ben")
    ben.round("consent", agreed=True)
    while ben.view["round"]["stage"] != "review":
        ben.answer(lambda shown: shown[:5])
    expect(projector).to_contain_text("5.0")
    expect(projector.get_by_text("To join")).to_be_in_viewport(ratio=1)
