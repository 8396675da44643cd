"""Pupils who share a tablet, lose one, or have the same name, and the host who sorts it out."""

from tests.support.browsing import PHONE, choose, expect, next_page, set_name, table_of
from tests.support.rooms import Room
from tests.support.server import Server


def join(page, room, name):
    page.goto(room.link)
    page.fill("#join-name", name)
    page.tap("#join-room")
    page.wait_for_selector("#waiting-room")
    return page


def type_code(page, room):
    page.goto(f"{room.server.url}/r")
    page.fill("#room-code", room.code)
    page.keyboard.press("Enter")


def test_the_next_child_at_a_tablet_is_not_the_last(server, visitor):
    room = Room.opened(server)
    tablet = join(visitor(PHONE), room, "Sam")
    type_code(tablet, room)
    expect(tablet.locator("#known-here button")).to_have_text(["I am Sam"])
    tablet.fill("#join-name", "Tia")
    tablet.tap("#join-room")
    expect(tablet.locator("#me-here")).to_have_text("Tia")
    tablet.tap("#not-me")
    expect(tablet.locator("#known-here button")).to_have_text(["I am Sam", "I am Tia"])
    tablet.tap("text=I am Sam")
    expect(tablet.locator("#me-here")).to_have_text("Sam")

    # Another tab may be Tia's, and this one stays Sam's.
    other = tablet.context.new_page()
    other.goto(server.url)
    with next_page(other):
        other.tap("#faces [data-head=cat]")
    tablet.goto(server.url)
    tablet.wait_for_selector("#to-room")

    # Once it is handed to Tia too, Sam has left.
    with next_page(tablet):
        tablet.tap("#faces [data-head=cat]")
    uli = room.join("Uli").json()["member"]
    assert [board["members"] for board in room.act("start_round")["overview"]["boards"]] == [[uli, None]]
    assert (tablet.url, tablet.locator("#to-room").count()) == (f"{server.url}/", 0)


def ticket_link(room, member):
    return f"{room.link}#ticket={room.act('move', member=member)['desk']['tickets'][str(member)]}"


def name_at_board(page, room):
    page.wait_for_selector("#resign")
    table = table_of(page, room.server)
    return table.view()["seats"][0 if page.inner_text("#headline") == "Your turn" else 1]["name"]


def test_a_ticket_moves_its_member_and_nobody_else(server, visitor):
    room = Room.opened(server)
    old = join(visitor(PHONE), room, "Sam")
    set_name(lous := visitor(PHONE), server.url, "Lou")
    join(lous, room, "Lou")
    lous.goto(ticket_link(room, 0))
    expect(lous.locator("#me-here")).to_have_text("Sam")
    expect(old.locator("#why-shut")).to_contain_text("not on this device any more")
    lous.tap("#not-me")
    expect(lous.locator("#known-here button")).to_have_text(["I am Lou", "I am Sam"])
    lous.tap("text=I am Lou")
    expect(lous.locator("#me-here")).to_have_text("Lou")

    old.goto(ticket_link(room, 0))
    expect(old.locator("#me-here")).to_have_text("Sam")
    room.act("start_round")
    assert [name_at_board(page, room) for page in (old, lous)] == ["Sam", "Lou"]
    room.move(0)
    expect(old.locator("#why-shut")).to_contain_text("not on this device any more")


def hosting(visitor, room):
    page = visitor()
    page.goto(f"{room.link}/host#token={room.host}")
    page.wait_for_selector("#inside")
    return page


def test_the_host_sees_who_is_away_and_no_single_tap_costs_anything(server, visitor):
    room = Room.opened(server)
    first, second = (join(visitor(PHONE), room, "Emma") for _ in range(2))
    host = hosting(visitor, room)
    host.click("#start-round")
    assert [name_at_board(page, room) for page in (first, second)] == ["Emma", "Emma (2)"]
    room.act("rename", member=0, name="Eva")
    expect(second.locator("main")).to_contain_text("Eva")
    first.close()

    for buttons in (["#end-round"], ["#roll .name >> nth=1", "#remove-member"]):
        for button in (*buttons, ".undo"):
            host.click(button)
    expect(host.locator("#held-up p")).to_have_text("Eva is away in the middle of a game.")
    assert (room.view()["status"], room.scores()) == ("playing", {0: 0, 1: 0})
    host.click("#held-up >> text=End this game now")
    expect(host.locator("#headline")).to_have_text("Round 1 is over")
    assert "½" not in host.inner_text("main").replace("a draw ½", "")
    for button in ("#roll .name >> nth=0", "#correcting summary"):
        host.click(button)
    choose(host, "#member-results", "1")
    host.keyboard.press("Escape")
    host.check("#show-points")
    expect(host.locator("#roll .total")).to_have_text(["1", "0"])
    host.reload()
    expect(host.locator("#roll th[scope=col]")).to_have_text(["Name"])
    host.click("#move-room")
    expect(host.locator("#hand-words")).to_be_visible()
    expect(host.locator("#hand-code")).to_be_hidden()


def test_a_removed_pupil_is_told_at_the_board_and_can_be_brought_back(server, visitor):
    room = Room.opened(server, names=["Ada"])
    pupil, host = join(visitor(PHONE), room, "Rumpel"), hosting(visitor, room)
    room.act("start_round")
    pupil.wait_for_selector("#resign")
    for button in ("#roll .name >> nth=1", "#remove-member"):
        host.click(button)
    expect(pupil.locator("#why-shut")).to_have_text("The host has taken you out of this room.")
    expect(host.locator("main")).not_to_contain_text("Rumpel")
    host.click("#restore")
    expect(host.locator("#roll .name")).to_have_text(["Ada", "Rumpel"])
    pupil.reload()
    pupil.tap("text=I am Rumpel")
    expect(pupil.locator("#to-puzzles")).to_be_visible()
    room.act("finish")
    expect(pupil.locator("#to-puzzles")).to_be_hidden()


def test_the_wall_cuts_no_label_off(server, visitor):
    names = ["Maximiliane-Alexandra", "W" * 40, "Christopher", "Bo"]
    room, wall = Room.opened(server, names=names * 6), visitor()
    wall.goto(f"{room.link}/wall#token={room.host}")
    are_whole = """(names) => names.every((name) => {
        const [own, card] = [name, name.closest("li")].map((each) => each.getBoundingClientRect());
        return name.scrollWidth <= name.clientWidth && own.top >= card.top && own.bottom <= card.bottom; })"""
    for kind in ("chip", "live"):
        expect(labels := wall.locator(f".{kind} bdi")).to_have_count(24)
        assert labels.evaluate_all(are_whole)
        room.send("start_round")


def test_when_all_but_one_tie_the_wall_names_everyone(server, visitor):
    room, wall = Room.opened(server, "ubongo", "ABCDEF"), visitor()
    for kind in ("start_round", "end_round"):
        room.act(kind)
    for member in range(5):
        room.act("correct", member=member, round=1, points=1)
    room.act("finish")
    wall.goto(f"{room.link}/wall#token={room.host}")
    expect(wall.locator(".podium bdi")).to_have_text([*"ABCDEF"])


def test_a_page_waits_for_a_server_that_stops_as_a_game_ends(visitor, tmp_path):
    with Server(tmp_path / "db") as server:
        room = Room.opened(server)
        pupil = join(visitor(PHONE), room, "Ada")
        room.act("start_round")
        pupil.wait_for_selector("#resign")
        board, asked = pupil.url, []
        room.act("end_round")
        pupil.wait_for_selector("#rematch")
        server.kill()
        pupil.on("request", lambda request: asked.append(request.resource_type))
        pupil.wait_for_timeout(8500)  # past the moment at which it would leave
        pupil.tap("#rematch")
        expect(pupil.locator(".toast")).to_contain_text("no connection")
        assert (pupil.url, "document" in asked) == (board, False)
        server.start()
        expect(pupil.locator("#me-here")).to_have_text("Ada")


def test_a_board_can_be_handed_to_the_next_child_and_a_restored_pupil_comes_back_by_itself(server, visitor):
    room = Room.opened(server)
    tablet = join(visitor(PHONE), room, "Sam")
    room.act("remove", member=0)
    expect(tablet.locator("#why-shut")).to_contain_text("taken you out")
    room.act("restore", member=0)
    expect(tablet.locator("#me-here")).to_have_text("Sam")
    room.act("start_round")
    tablet.wait_for_selector("#to-room:not([href])")
    tablet.tap(".icon[data-opens=menu]")
    tablet.tap("#not-me")
    tablet.tap("text=I am Sam")
    tablet.wait_for_selector("#resign")
    tablet.goto(room.link)
    expect(tablet.locator("#known-here button")).to_have_text(["I am Sam"])


def test_a_used_ticket_leaves_the_hosts_screen_and_a_reload_calls_an_ending_off(server, visitor):
    room = Room.opened(server)
    room.join("Sam")
    room.act("start_round")
    host = hosting(visitor, room)
    host.click("#end-round")
    host.reload()
    host.click("#roll .name")
    host.click("#move-member")
    expect(host.locator("#handing-over")).to_be_visible()
    visitor(PHONE).goto(host.input_value("#hand-link"))
    expect(host.locator(".toast")).to_have_text("Sam is on the new device.")
    expect(host.locator("#handing-over")).to_be_hidden()
    expect(host.locator("#end-round")).to_be_visible()
