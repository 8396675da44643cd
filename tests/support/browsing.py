"""Playing in a real browser, as a person's hands would."""

import json
import os
import re
import shutil

from tests.support.cards import cover
from tests.support.processes import SEED
from tests.support.referees import cells_of, pushed
from tests.support.server import ROOT, Table, until

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 1024, "height": 768}}
STILL = {"reduced_motion": "reduce"}
"""With no GPU, drawing animations is half of a browser's work."""
AXE = ROOT / "node_modules/axe-core/axe.min.js"
FINGER_LIFT = 52
HOME_NAME = "parlour.test"
ON_EVERY_PAGE = f"""
  let chance = {SEED} % 2147483646 + 1;
  Math.random = () => (chance = (chance * 48271) % 2147483647) / 2147483647;
  window.everSpoken = [];
  new MutationObserver((changes) => {{
    for (const {{ target, addedNodes }} of changes)
      if (target.id === "spoken") everSpoken.push(...[...addedNodes].map((line) => line.textContent));
  }}).observe(document, {{ childList: true, subtree: true }});
"""


def chromium_path():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("PARLOUR_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_options():
    rules = f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": chromium_path(), "args": [rules, "--no-proxy-server"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def next_page(page):
    """Waits for a new document. `expect_navigation` would settle for a `replaceState` on the way out."""
    page.wait_for_load_state()
    return page.expect_event("load")


def sit(page, table, *seats):
    page.goto(table.link + "#" + "&".join(f"seat={table.tokens[seat]}" for seat in seats))
    page.wait_for_selector("main[data-status]")
    return page


def set_up_trap(page, url, rival, **choices):
    """Starts a game from Trap's own page. Each choice is a group of pictures, and the value to choose."""
    page.goto(f"{url}/trap/play")
    for name, value in {"rival": rival, **choices}.items():
        page.check(f"[name={name}][value='{value}']")
    page.click("#start")
    page.wait_for_selector("main[data-status]")


def set_name(page, url, name):
    page.goto(f"{url}/players")
    page.fill("#name", name)
    with next_page(page):
        page.click("#done")


def table_of(page, server):
    page.wait_for_url("**/t/*")
    return Table(server, page.url.rsplit("/", 1)[1])


def tap_picture(page, name):
    page.locator(f":is(a, button):visible [data-icon={name}]").first.tap()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Mouse:
    is_finger = False

    def __init__(self, page):
        self.page = page

    def tap(self, point):
        self.page.mouse.click(*point)

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()


class Fingers:
    is_finger = True

    def __init__(self, page):
        self.page, self._down = page, {}
        self._session = page.context.new_cdp_session(page)

    def _send(self, kind, fingers):
        size = self.page.viewport_size
        assert all(0 <= x < size["width"] and 0 <= y < size["height"] for x, y in fingers.values()), (
            "off the screen"
        )
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, point, finger=0):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def slide(self, ends):
        starts = dict(self._down)
        for share in (0.5, 1):
            for finger, end in ends.items():
                self._down[finger] = [a + share * (b - a) for a, b in zip(starts[finger], end, strict=True)]
            self._send("touchMove", self._down)

    def release(self, finger=0):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", {})

    def tap(self, point):
        self.press(point)
        self.release()

    def drag(self, start, end):
        self.press(start)
        self.slide({0: end})
        self.release()


def square(page, name):
    return page.locator(f"[data-square={name}]")


def slide(hand, move):
    hand.drag(centre(square(hand.page, move[:2])), centre(square(hand.page, move[2:])))


def wait_for_turn(page):
    page.wait_for_function("() => document.title.startsWith('●') || main.dataset.status === 'over'")
    return page.locator("main").get_attribute("data-status") != "over"


def tile_of(page, laid):
    return page.locator(f"[data-tile={laid['colour']}-{laid['tile']}]")


def described_cells(tile):
    return cells_in_label(tile.get_attribute("aria-label"))


def cells_in_label(label):
    """The squares that a screen reader is told, in any language."""
    rows = re.findall(r"(\d+)\s?: \D+ ([\d, ]+)", label)
    return {(int(row) - 1, int(column) - 1) for row, columns in rows for column in columns.split(",")}


def seen_from_table(cells, quarter):
    for _ in range(quarter):
        cells = [(column, -row) for row, column in cells]
    return pushed(cells)


def turn_to_fit(tile, cells, turn, quarter=0):
    for _ in range(4):
        if pushed(described_cells(tile)) == seen_from_table(cells, quarter):
            return
        turn()
    raise AssertionError("no turn of the tile fits")


def mat_of(page, seat):
    mat = page.locator(f".mat[data-seat='{seat}']")
    return mat, int(mat.evaluate("mat => parseInt(mat.style.rotate)")) // 90


def offset_in_area(card, cells):
    """How many squares down and right of the area's centre that of some cells is."""
    axes = zip(zip(*cells, strict=True), zip(*cells_of(card["area"]), strict=True), strict=True)
    return [(min(part) + max(part) - max(whole)) / 2 for part, whole in axes]


def drop_point(page, seat, card, cells, is_finger):
    """Where a pointer lets go so that a tile lands on some cells."""
    mat, quarter = mat_of(page, seat)
    area = mat.locator(".card > .shape")
    side = mat.evaluate("mat => parseFloat(mat.style.getPropertyValue('--square'))")
    down, right = (side * squares for squares in offset_in_area(card, cells))
    back = 0, 1
    for _ in range(quarter):
        right, down, back = -down, right, (-back[1], back[0])
    (x, y), stage = centre(area), page.locator(".stage").bounding_box()
    x, y = x + right, y + down
    room = [
        stage["y"] + stage["height"] - y,
        x - stage["x"],
        y - stage["y"],
        stage["x"] + stage["width"] - x,
    ][quarter]
    lift = min(FINGER_LIFT, room / 3) * is_finger
    return x + lift * back[0], y + lift * back[1]


def wait_for_race(page):
    page.wait_for_selector(".stage.racing")
    page.wait_for_function(
        "() => document.querySelector('.stage').getAnimations({subtree: true}).length === 0"
    )


def lay(hand, seat, card, laid):
    tile = tile_of(hand.page, laid)
    turn_to_fit(tile, laid["cells"], lambda: hand.tap(centre(tile)), mat_of(hand.page, seat)[1])
    hand.drag(centre(tile), drop_point(hand.page, seat, card, laid["cells"], hand.is_finger))


def solve_card(hand, table, seat):
    wait_for_race(hand.page)
    before = table.state()
    for laid in cover(before["cards"][seat]):
        lay(hand, seat, before["cards"][seat], laid)

    def is_finished():
        state = table.state()
        return not state["progress"][seat] or state["progress"][seat]["time"] is not None

    until(is_finished)


def expect(target):
    from playwright.sync_api import expect  # the tests must still be collected where it is missing

    return expect(target)


def spoken(page):
    """All that a screen reader has been told. The page itself keeps each line for a while only."""
    return page.evaluate("window.everSpoken.join(' ')")


def shown_balls(page):
    return page.locator("[data-square][aria-label*=' ball']").evaluate_all(
        "all => all.map(x => x.dataset.square).sort()"
    )


def axe_faults(page):
    """By rule, the nodes that break it. The page must have axe-core."""
    result = page.evaluate("axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']})")
    assert result["passes"]
    return {each["id"]: [node["html"][:120] for node in each["nodes"]] for each in result["violations"]}


def fits_the_screen(page):
    return page.evaluate(
        """() => [...document.querySelectorAll('main button, .board, .card, #headline')]
          .filter((each) => each.checkVisibility() && !each.closest('.panel'))
          .map((each) => each.getBoundingClientRect())
          .every((box) => box.left >= -1 && box.top >= -1
            && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1)
          && headline.offsetHeight < 60 && document.documentElement.scrollHeight <= innerHeight
          && document.documentElement.scrollWidth <= innerWidth"""
    )


RECORDS = """async () => {
  const opening = indexedDB.open("parlour players");
  const database = await new Promise((done) => { opening.onsuccess = () => done(opening.result); });
  const reading = database.transaction("records").objectStore("records").getAll();
  await new Promise((done) => { reading.onsuccess = done; });
  database.close();
  return JSON.stringify(reading.result);
}"""


def records(page):
    """What the browser has stored of its players, by holder, kind and id, less their ids in the family."""
    stored = [each for each in json.loads(page.evaluate(RECORDS)) if "isFamilys" not in str(each["value"])]
    return {tuple(each["key"]): each["value"] for each in stored if each["key"][0] != "device"}


def in_model(page, name, script, given=None):
    """Calls a function with the page's own instance of a module in `web/static/model`."""
    address = f"new URL('../../web/static/model/{name}.js', document.querySelector('[src$=\"boot.js\"]').src)"
    return page.evaluate(f"async (given) => ({script})(await import({address}), given)", given)


def started(page):
    page.wait_for_selector("#working:not(.starting)", state="attached")
    return page


def local_storage(url, values):
    """A browser's state, with these texts in its localStorage."""
    items = [{"name": name, "value": value} for name, value in values.items()]
    return {"origins": [{"origin": url, "localStorage": items}]}


def covered_by(page, selector):
    """The clocks and controls that an element lies over."""
    return page.locator(selector).evaluate(
        """(cover) => [...document.querySelectorAll("a, button, select, .clock")].filter((each) => {
          const [one, other] = [cover, each].map((element) => element.getBoundingClientRect());
          return one.left < other.right && other.left < one.right
            && one.top < other.bottom && other.top < one.bottom;
        }).map((each) => each.outerHTML.slice(0, 60))"""
    )


WORDLESS = """addEventListener("DOMContentLoaded", () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent }");
  document.adoptedStyleSheets = [sheet];
})"""


def add_player(page, url, name, animal):
    page.goto(url)
    page.tap("#add-player")
    page.check(f"#new-face [value={animal}]")
    page.fill("#new-name", name)
    with next_page(page):
        page.tap("#make-player")


def switch_to(page, url, animal):
    page.goto(url)
    with next_page(page):
        page.tap(f"#faces [data-head={animal}]")


def hints_kept(page):
    return sum(
        value.get("slips", value.get("hints", 0))
        for key, value in records(page).items()
        if key[1] == "drafts"
    )


SHARE_SHEET = """navigator.share = async (data) => {
  if (top.cancelsSharing) throw new DOMException("", "AbortError");
  top.shared = data.url;
}"""


def sharing(page):
    """With a share sheet, which a headless browser lacks."""
    page.context.add_init_script(SHARE_SHEET)
    return page


def sent_link(page):
    page.evaluate("top.shared = null")
    page.click("#send-link:not(:disabled)")
    return until(lambda: page.evaluate("top.shared"))


def is_synced(page):
    holders = {tuple(each["key"][:2]) for each in json.loads(page.evaluate(RECORDS))}
    return not holders & {("device", "unsent"), ("device", "forgotten")}


def earn_star(page, puzzle):
    fact = "(facts, id) => facts.recordFact('trap.puzzles', id, {version: 1, at: 1})"
    in_model(page, "facts", fact, puzzle)
    in_model(page, "store", "(store) => store.flushed()")


def choose(page, group, value):
    """In a group of radio buttons."""
    page.check(f"{group} [value='{value}']")


def choose_language(page, code):
    page.click("#language")
    page.click(f"#languages [lang={code}]")


def step_button(page, number):
    return page.locator(f"#journey [data-step='{number}'] button")


def earn(page, kind, facts):
    """`facts` are by id, and need no version or time."""
    script = "(model, [kind, facts]) => facts.forEach(([id, fact]) => model.recordFact(kind, id, fact))"
    in_model(
        started(page),
        "facts",
        script,
        [kind, [(key, {"version": 1, "at": 1} | fact) for key, fact in facts.items()]],
    )
    in_model(page, "store", "(store) => store.flushed()")


HEARING = """window.heard = [];
  window.felt = [];
  navigator.vibrate = (pattern) => felt.push(pattern);
  const names = new WeakMap();
  const [read, decode, start] = [Response.prototype.arrayBuffer, BaseAudioContext.prototype.decodeAudioData,
    AudioBufferSourceNode.prototype.start];
  const named = (name) => (made) => (names.set(made, name), made);
  Response.prototype.arrayBuffer = function () {
    return read.call(this).then(named(this.url.split(/[/.]/).at(-2)));
  };
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decode.call(this, bytes).then(named(names.get(bytes)));
  };
  AudioBufferSourceNode.prototype.start = function () {
    heard.push(names.get(this.buffer));
    start.call(this);
  };"""
"""Notes the name of each sound that is really decoded and played, and each vibration."""
