"""A host, the wall, and pupils on phones."""

import re

import pytest

from tests.support.browsing import (
    AXE,
    PHONE,
    TALL_PHONE,
    Fingers,
    axe_faults,
    choose,
    expect,
    fits_the_screen,
    set_name,
    slide,
    solve_card,
    table_of,
    wait_for_race,
)

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
NAMES = ["Ada", "<b>Bo</b>", "Łucja", "Dev", "Eli"]


class Lesson:
    def __init__(self, server, visitor, game, **choices):
        if not AXE.exists():
            pytest.skip("accessibility tests need axe-core: run `npm install`")
        self.server, self.visitor, self.pupils = server, visitor, []
        self.host = host = visitor(reduced_motion="reduce")
        host.goto(server.url)
        host.click("#to-rooms")
        for name, label in choices.items():
            host.locator(f"#{game}-room-{name}").get_by_label(label, exact=True).check()
        self.check(host)
        host.click(f"#{game}-room")
        self.code = host.inner_text("#code:visible")
        host.wait_for_selector("#to-wall[href*=token]")
        self.wall = visitor(PROJECTOR, reduced_motion="reduce")
        self.wall.goto(server.url + host.get_attribute("#to-wall", "href"))
        expect(self.wall.locator(".room-code")).to_have_text(self.code)

    @staticmethod
    def check(*pages):
        for page in pages:
            page.evaluate(AXE.read_text("utf-8"))
            assert axe_faults(page) == {}, page.url
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    def arrive(self, name, device=TALL_PHONE, **options):
        page = self.visitor(device, reduced_motion="reduce", **options)
        page.goto(f"{self.server.url}/r")
        page.fill("#room-code", f" {self.code[:3].lower()} {self.code[3:]}")
        page.keyboard.press("Enter")
        page.fill("#join-name", name)
        page.tap("#join-room")
        expect(page.locator("#me-here")).to_have_text(name)
        self.pupils.append(page)
        return page

    def start_round(self):
        self.host.click("#start-round")
        for page in self.pupils:
            page.wait_for_selector("main[data-status=playing]")

    def finish(self):
        for button in ("#finish", "#really-finish"):
            self.host.click(button)

    def totals(self):
        self.host.check("#show-points")
        return self.host.locator("#roll .total")


def test_two_rounds_of_trap(server, visitor):
    lesson = Lesson(server, visitor, "trap")
    host, wall, pupils = lesson.host, lesson.wall, lesson.pupils
    for name in NAMES[:4]:
        lesson.arrive(name, PHONE, color_scheme="dark")
    expect(wall.locator(".chip")).to_have_text(NAMES[:4])
    lesson.check(host, wall, pupils[0])
    lesson.start_round()
    lights = [page for page in pupils if page.locator("#headline").inner_text() == "Your turn"]
    slide(Fingers(lights[0]), "e1e5")
    expect(wall.locator(".live .trail")).to_have_count(1)
    lights[0].reload()
    expect(lights[0].locator("#moves li")).to_have_count(1)
    expect(lights[0].locator("#to-room")).to_have_text(re.compile(r"\d:\d\d"))
    assert fits_the_screen(lights[0])
    lesson.check(wall, lights[0])

    for button in ("#resign", "#really-resign"):
        lights[0].tap(button)
    late = lesson.arrive(NAMES[4])
    expect(late.locator("#detail")).to_contain_text("opens by itself")
    lights[0].tap("#to-puzzles")
    lights[0].wait_for_selector(".ball")
    expect(wall.locator(".live [data-icon=crown]")).to_have_count(1)
    host.click("#end-round")
    expect(lights[1].locator("#detail")).to_have_text("The game was stopped, so the balls were counted.")
    expect(wall.locator("#headline")).to_have_text("Round 1 is over")
    assert sorted(lesson.totals().all_inner_texts()) == ["0", "0", "1", "½", "½"]

    firsts = [page.url for page in pupils]
    host.click("#start-round")
    for page, before in zip(pupils, firsts, strict=True):
        page.wait_for_url(lambda url, before=before: "/t/" in url and url != before)
        page.wait_for_selector("main[data-status=playing]")
    expect(wall.locator(".live")).to_have_count(3)

    # One pupil's phone runs out, and the host moves them to another in mid-game.
    for button in ("#roll tr:nth-child(3) .name", "#move-member"):
        host.click(button)
    ticket, board = host.inner_text("#hand-ticket:visible"), table_of(pupils[2], server).id
    lesson.check(host)
    host.keyboard.press("Escape")
    pupils[2] = spare = visitor(PHONE)
    spare.goto(f"{server.url}/r/{lesson.code}")
    spare.tap("summary")
    lesson.check(spare)
    spare.fill("#ticket", ticket)
    spare.keyboard.press("Enter")
    spare.wait_for_selector("#resign")
    assert table_of(spare, server).id == board

    host.goto(f"{server.url}/r/{lesson.code}/host?again#token=mistyped")
    expect(host.locator("#why-shut")).to_contain_text("not in this room")
    host.goto(f"{server.url}/rooms")
    host.click("#my-rooms a")
    lesson.finish()
    expect(wall.locator(".step-1")).to_contain_text("1")
    assert (wall.locator(".podium bdi").count() <= 3, wall.locator("#crowd").is_visible()) == (True, False)
    spare.tap("#rematch")
    spare.wait_for_selector(".podium")
    lesson.check(wall, host, spare)
    for button, start in ("#save-scores", "\ufeffName,Points,Round 1,Round 2"), ("#save-games", "[Event"):
        with host.expect_download() as download:
            host.click(button)
        assert download.value.path().read_text("utf-8").startswith(start)
    with host.expect_download() as download:
        host.click(".tools.wide > :first-child")
    assert download.value.suggested_filename == f"parlour-{lesson.code}.xlsx"
    for button in ("#delete-room", "#really-delete"):
        host.click(button)
    for page in (wall, spare):
        expect(page.locator("#why-shut")).to_have_text("This room has been closed.")
    spare.reload()
    expect(spare.locator("#wrong-code")).to_contain_text("no room with that code")


def test_two_races_of_ubongo_towards_a_shared_total(server, visitor):
    lesson = Lesson(server, visitor, "ubongo", goal="Together, to 20 cards")
    host, wall, pupils = lesson.host, lesson.wall, lesson.pupils
    for name in NAMES[:3]:
        lesson.arrive(name)
    set_name(known := visitor(TALL_PHONE, reduced_motion="reduce"), server.url, "Dev")
    known.goto(f"{server.url}/r/{lesson.code}")
    known.tap("#join-room")
    pupils.append(known)
    choose(host, "[aria-label='The cards of Dev']", "advanced")
    known.wait_for_selector("#waiting-room")
    known.reload()
    expect(known.locator("#me-here")).to_have_text("Dev")

    lesson.start_round()
    lesson.arrive(NAMES[4])
    for page in (pupils[0], known):
        wait_for_race(page)
        assert (page.locator(".tile:visible").count(), page.locator("#hint").is_visible()) == (28, False)
        assert len(table_of(page, server).state()["cards"][0]["tiles"]) == 2 + (page is known)
        solve_card(Fingers(page), table_of(page, server), 0)
    expect(wall.locator(".together")).to_have_text("Together: 2 of 20")
    lesson.check(wall, host)
    host.click("#end-round")
    expect(lesson.totals()).to_have_text(["1", "0", "0", "1", "0"])
    expect(known.locator("#my-points")).to_have_text("My points: 1")

    for page in pupils:
        page.wait_for_selector("#waiting-room")
    lesson.start_round()
    solve_card(Fingers(pupils[4]), table_of(pupils[4], server), 0)
    pupils[1].close()
    expect(wall.locator("#detail")).to_contain_text("Away: <b>Bo</b>")
    lesson.finish()
    expect(wall.locator("#headline")).to_have_text("Well played, everyone!")
    expect(wall.locator("#results")).to_have_text("Together: 3 of 20")
