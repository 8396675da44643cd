"""A class that lasts: the teacher, the wall, and pupils on phones."""

import pytest

from tests.support.browsing import (
    AXE,
    TALL_PHONE,
    Fingers,
    axe_faults,
    choose,
    expect,
    lay,
    slide,
    wait_for_race,
)  # fmt: skip
from tests.support.rooms import Room
from tests.support.server import Server, until

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
PASTED = "Surname\tFirst name\tBorn\nLee\tAda\t1.2.18\nRoy\tBen\t3.4.18\nNg\t<b>Bo\t5.6.18\nAli\tمريم\t7.8.18"


def check(*pages):
    if not AXE.exists():
        pytest.skip("accessibility tests need axe-core: run `npm install`")
    for page in pages:
        page.evaluate(AXE.read_text("utf-8"))
        assert axe_faults(page) == {}, page.url
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def come_in(page, room, name, animal="cat"):
    page.goto(room.link)
    page.get_by_role("button", name=name, exact=True).tap()
    page.tap(f"#door-animals [data-key={animal}]")
    expect(page.locator("#me-here")).to_have_text(name)
    return page


def lesson(server, visitor, names):
    room, host, wall = Room.of_class(server, names), visitor(), visitor(PROJECTOR)
    host.goto(f"{room.link}/host#token={room.host}")
    wall.goto(f"{room.link}/wall#token={room.view()['desk']['wall']}")
    return room, host, wall


def test_a_class_is_made_from_a_spreadsheet_and_is_back_in_one_tap_at_another_address(visitor, tmp_path):
    host, pupil, sent = visitor(), visitor(TALL_PHONE), []
    host.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    with Server(tmp_path / "db") as server:
        host.goto(f"{server.url}/rooms")
        host.fill("#class-title", "Owls")
        for button in ("#make-class", "#first-names"):
            host.click(button)
        host.fill("#pasted-names", PASTED)
        check(host)
        host.click("#enrol")
        expect(host.locator("#roll .name")).to_have_text(["Ada", "Ben", "<b>Bo", "مريم"])
        assert ("Ada" in str(sent), "Lee" in str(sent)) == (True, False)
        room = Room(server, host.inner_text("#code"), None)
        pupil.goto(room.link)
        expect(pupil.locator("#door-words")).to_contain_text("The door is closed")
        host.click("#start-lesson")
        expect(pupil.locator("#door-names button")).to_have_count(4)
        check(pupil)
        come_in(pupil, room, "Ada")
        host.get_by_label("Undo: that is not Ada").click()
        expect(pupil.locator("#why-shut")).to_contain_text("not in this room")
        pupil.tap("#to-door")
        expect(pupil.locator("#door-names button")).to_have_count(4)
        come_in(pupil, room, "Ben")
        expect(host.locator("#detail")).to_have_text("Here: 1 of 4")
        check(host)
        for button in ("#finish", "#really-finish"):
            host.click(button)
        expect(pupil.locator("#headline")).to_have_text("No lesson is under way.")
    with Server(tmp_path / "db") as server:
        host.goto(f"{server.url}/rooms")
        for button in ("#my-rooms a", "#start-lesson"):
            host.click(button)
        host.uncheck("#lock")
        pupil.goto(f"{server.url}/r/{room.code}")
        pupil.get_by_role("button", name="I am Ben").tap()
        expect(host.locator("#detail")).to_have_text("Here: 1 of 4")
        host.click("#open-key")
        with host.expect_download() as download:
            host.click("#save-key")
        host.click("#forget")
        host.wait_for_url("**/rooms")
        host.goto(f"{server.url}/r/{room.code}/term")
        expect(host.locator("#why-shut")).to_have_text("Only the host can do that.")
        host.goto(f"{server.url}/rooms")
        host.fill(
            "#room-code", download.value.path().read_text("utf-8").split()[-1].replace("127.0.0.1", "old")
        )
        host.keyboard.press("Enter")
        expect(host.locator("#room-title")).to_have_text("Owls")


def test_a_plan_leads_through_the_wall_the_puzzles_and_a_round_with_wooden_boards(server, visitor):
    room, host, wall = lesson(server, visitor, ["Ada", "Ben", "Cleo", "Dev"])
    host.click("#open-plans")
    host.wait_for_selector("#plans[open]")
    check(host)
    host.click("[data-key='trap 1'] .primary")
    expect(wall.locator("#aim")).to_contain_text("Slide and trap")
    ada, ben = (come_in(visitor(TALL_PHONE), room, name) for name in ("Ada", "Ben"))
    for button in ("#all-here", "#next-step"):
        host.click(button)
    for page, move in ((ada, "e1e5"), (ben, "a1a3")):
        page.wait_for_selector(".movable")
        slide(Fingers(page), move)
    expect(wall.locator("#detail")).to_have_text("Answers in: 2 of 2")
    ben.reload()
    expect(ben.locator("#detail")).to_contain_text("Your answer is in")
    host.click("#reveal")
    expect(wall.locator("#question li")).to_have_text(["a1–a31", "e1–e5Right:1"])
    expect(ada.locator("#detail")).to_have_text("You had it right!")
    check(host, wall, ada)
    host.click("#next-question")
    expect(ada.locator("#detail")).to_contain_text("Close this trap")

    host.reload()
    with ada.expect_response("**/puzzles/one*") as asked:
        host.click("#next-step")
    for move in asked.value.json()["moves"][::2]:
        ada.wait_for_selector(".movable")
        slide(Fingers(ada), move)
    expect(ada.locator("#detail")).to_have_text("Solved!")
    ben.tap("#skip")
    expect(wall.locator("#results")).to_have_text("Puzzles done: 2")
    ada.tap("#next")
    expect(ada.locator("#dots .done")).to_have_count(1)
    room.act("end_round")

    host.click("#next-step")
    for page in (ada, ben):
        page.wait_for_selector("main[data-status=playing]")
    expect(wall.locator(".wooden bdi")).to_have_count(2)
    host.locator("#wooden").get_by_label("Dev").check()
    until(lambda: room.scores() == {0: 0.5, 1: 0, 2: 0, 3: 1})
    check(host, wall)
    room.act("end_round")
    host.click("#next-step")
    with host.expect_download() as download:
        host.click("#plan-next [data-key=sheet]")
    assert download.value.path().read_bytes().startswith(b"%PDF")

    host.click("#to-term")
    expect(host.locator("#pupils tbody tr").first).to_contain_text("Solved: 1 of 1")
    check(host)
    assert host.pdf().count(b"/Type /Page\n") == 4
    host.evaluate("print = () => {}")
    host.get_by_label("Certificate: Dev").click()
    expect(host.locator(".certificate .awarded")).to_have_text(["Dev"])


def test_ubongo_at_the_wall_as_puzzles_and_then_trap_with_nobody_joining_again(server, visitor):
    room, host, wall = lesson(server, visitor, ["Ada", "Ben"])
    host.click("#start-lesson")
    ada, ben = (come_in(visitor(TALL_PHONE), room, name) for name in ("Ada", "Ben"))
    choose(host, "#round-game", "ubongo")
    for button in ("#teach", "#ubongo-lessons [data-key='The awkward tile']"):
        host.click(button)
    for page, index in ((ada, 1), (ben, 0)):
        page.locator(".middle button").nth(index).tap()
        expect(page.locator(".middle .chosen")).to_have_count(1)
    expect(wall.locator("#detail")).to_have_text("Answers in: 2 of 2")
    with ada.expect_response("**/api/ubongo/task*") as asked:
        host.click("#next-question")
    task = asked.value.json()
    wait_for_race(ada)
    lay(Fingers(ada), 0, task["card"], task["starts"][0])
    ben.tap("#skip")
    expect(wall.locator("#detail")).to_have_text("Answers in: 2 of 2")
    host.click("#reveal")
    expect(wall.locator("#question li")).to_have_text(["Right:1", "I am stuck1"])
    check(wall, ada)
    host.click("#clear-wall")

    choose(host, "#round-activity", "puzzles")
    choose(host, "#ubongo-theme", "cover")
    with ada.expect_response("**/api/ubongo/task*") as asked:
        host.click("#start-round")
    task = asked.value.json()
    wait_for_race(ada)
    ada.tap("#hint")
    ada.reload()
    wait_for_race(ada)
    for laid in task["covers"][0]:
        lay(Fingers(ada), 0, task["card"], laid)
    expect(wall.locator("#results")).to_have_text("Puzzles done: 1")
    assert room.get("/term").json()["pupils"][0]["puzzles"]["ubongo"]["solved"] == 0
    room.act("end_round")

    choose(host, "#round-game", "trap")
    choose(host, "#round-activity", "wooden")
    host.click("#start-round")
    for page in (ada, ben):
        expect(page.locator("#headline")).to_have_text("Go to table 1")
    expect(ada.locator("#detail")).to_contain_text("You play against: Ben")
    host.locator("#wooden").get_by_label("Draw").check()
    for button in (
        "#teach",
        "#trap-own summary",
        *(f"[data-square={each}]" for each in ("a1", "b1", "a9", "a9", "c9", "c9")),
        "#trap-ask",
    ):
        host.click(button)
    expect(wall.locator("#headline")).to_have_text("Light to move. What would you play?")
    expect(ben.locator(".ball")).to_have_count(4)


def test_a_tablet_that_goes_round_keeps_a_player_for_each_pupil_and_an_erased_one_is_out(server, visitor):
    room, host, _ = lesson(server, visitor, ["Ada", "Ben"])
    host.click("#start-lesson")
    tablet = come_in(visitor(TALL_PHONE), room, "Ada")
    come_in(tablet, room, "Ben", "dog")
    room.act("finish")
    room.act("start_lesson")
    expect(tablet.locator("#known-here button")).to_have_text(["I am Ada", "I am Ben"])
    tablet.get_by_role("button", name="I am Ada").tap()
    expect(tablet.locator("#me-here")).to_have_text("Ada")
    for button in ("#roll .name:has-text('Ada')", "#erase-member", "#really-erase"):
        host.click(button)
    expect(tablet.locator("#why-shut")).to_contain_text("not in this room")
    expect(host.locator("#roll .name")).to_have_text(["Ben"])
    tablet.goto(f"{server.url}/players")
    expect(tablet.locator("main")).to_contain_text("Ben")
    expect(tablet.locator("main")).not_to_contain_text("Ada")


def test_a_pupil_who_handed_the_tablet_on_sits_at_a_box_and_a_missing_result_is_asked_for(server, visitor):
    room, host, _ = lesson(server, visitor, ["Ada", "Ben"])
    host.click("#start-lesson")
    tablet, sent = visitor(TALL_PHONE), []
    tablet.on(
        "request", lambda request: sent.append(request.post_data if "/api/family" in request.url else None)
    )
    for name, animal in (("Ada", "cat"), ("Ben", "monkey")):
        come_in(tablet, room, name, animal)
    for _ in range(2):
        [board] = room.act("start_round", activity="wooden")["overview"]["boards"]
        assert sorted(board["members"]) == [0, 1]
        room.act("end_round")
    expect(host.locator("#unscored button")).to_have_count(2)
    host.click("#finish")
    expect(host.locator("#left-unscored")).to_contain_text("No result yet for")
    until(lambda: tablet.title() and "monkey" in str(sent))
    assert "Ben" not in str(sent)
