"""The app with no server, from a sub-folder of a plain static host."""

import functools
import json
import os
import re
import shutil
import signal
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from benchmarks.family_line import compressed_size
from benchmarks.in_site import IN_PYTHON
from parlour.cli import main
from parlour.site.runtime import runtime
from parlour.trap import Board, Move
from parlour.trap.engine import Limit
from parlour.trap.engine.driver import engine_with
from parlour.trap.engine.kernel.network import shipped_network
from parlour.trap.study.journey import STEPS
from parlour.trap.study.puzzles import load_puzzles
from parlour.trap.training.solutions import equal_moves
from tests.browser import in_pyodide
from tests.playthroughs.modes import MODES
from tests.playthroughs.record import read_lines, recording_of
from tests.playthroughs.test_playthroughs import comparable, rules_of
from tests.released.files import RELEASED
from tests.support import other_browsers
from tests.support.browsing import (
    AXE,
    DESKTOP,
    ON_EVERY_PAGE,
    STILL,
    TALL_PHONE,
    Mouse,
    choose_language,
    earn_star,
    expect,
    launch_options,
    lay,
    local_storage,
    sent_link,
    set_name,
    sharing,
    slide,
    wait_for_race,
    wait_for_turn,
)
from tests.support.cards import cover
from tests.support.processes import run
from tests.support.server import ROOT, Server, until
from tests.support.sites import Screen, StaticHost
from tests.trap.engine.signature import searches

FAMILY = "https://games.example.org"
BEFORE_A_GAME = ["packages", "parlour", "engines"]
PUTTING = """async ([name, value]) => {
  const opening = indexedDB.open("parlour");
  const database = await new Promise((done) => { opening.onsuccess = () => done(opening.result); });
  const transaction = database.transaction(name, "readwrite");
  transaction.objectStore(name).put(value);
  await new Promise((done) => { transaction.oncomplete = done; });
}"""
FIRST_DATABASE = """async (stores) => {
  const opening = indexedDB.open("parlour", 1);
  opening.onupgradeneeded = () => {
    for (const [name, keyPath] of [["tables", "id"], ["entries", ["id", "version"]], ["views"]]) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const value of stores[name] ?? []) store.add(value);
    }
  };
  await new Promise((done) => { opening.onsuccess = done; });
}"""
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
DIES_OF_GC = """{ const { Instance, instantiate, Module } = WebAssembly;
  const check = (module) => {
    const names = module instanceof Module ? Module.exports(module).map(({ name }) => name) : [];
    if (names.length < 3 && /trampoline|Jsv/.test(names)) throw new Error("the tab has crashed");
    return module; };
  WebAssembly.Instance = new Proxy(Instance, { construct: (_, [m, given]) => new Instance(check(m), given) });
  WebAssembly.instantiate = async (module, given) => instantiate(check(module), given); }"""
MISCALCULATES = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, given) {
  const made = new Instance(...given), search = made.exports.search_root;
  return search ? { exports: { ...made.exports, search_root: (...all) => search(...all) + 1n } } : made;
} })"""
FILLS_UP = """{ const add = IDBObjectStore.prototype.add; self.room = 2;
  IDBObjectStore.prototype.add = function (entry) {
    if (entry.version > self.room) throw new DOMException("", "QuotaExceededError");
    return add.call(this, entry); } }"""


@pytest.fixture(scope="module")
def sites(browser, tmp_path_factory):
    """Two versions, which differ in naming a family's server."""
    if not shutil.which("npm"):
        pytest.skip("building the site needs npm")
    folders = [tmp_path_factory.mktemp("site") for _ in range(2)]
    with patch("parlour.site.runtime.runtime", functools.cache(runtime)):
        for folder, flags in zip(folders, ([], ["--server", FAMILY]), strict=True):
            with (
                patch("sys.argv", ["parlour", "site", str(folder), *flags]),
                pytest.raises(SystemExit, match="0"),
            ):
                main()
    # HTTP dates count whole seconds: of two builds within one, a host would call the second unchanged.
    for path in folders[0].rglob("*"):
        a_minute_earlier = path.stat().st_mtime - 60
        os.utime(path, (a_minute_earlier, a_minute_earlier))
    return folders


@pytest.fixture
def host(sites):
    with closing(StaticHost(sites[0])) as serving:
        yield serving


def is_python(worker):
    return worker.url.endswith("/worker.js")


def python_worker(page):
    (worker,) = filter(is_python, page.workers)
    return worker


def begin_trap(screen, move="e1e4"):
    screen.click("#trap-computer")
    screen.wait_for_selector(".movable")
    slide(Mouse(screen), move)
    screen.wait_for_selector("#moves li:nth-child(2)")
    return screen.page.url


def seconds_in(clock):
    return 60 * int(clock[:-3]) + int(clock[-2:])


def go_home(screen):
    screen.click(".home")
    screen.wait_for_selector("#trap-rival .face")


def test_after_one_visit_and_a_restart_all_is_played_with_no_host(browser, host, tmp_path):
    def start():
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile", **launch_options(), **DESKTOP, **STILL
        )
        context.add_init_script(ON_EVERY_PAGE)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on(
            "requestfailed",
            lambda request: (
                request.url.removeprefix("blob:").startswith(host.url[:22]) or faults.append(request.url)
            ),
        )
        return closing(context)

    faults, engine = [], engine_with(shipped_network(), seed=1)
    with start() as context:
        (page := context.new_page()).goto(f"{host.url}manifest.json")
        page.evaluate(f"caches.open('parlour snapshot {host.url}')")
        Screen(page).open(host.url, "#kept")
        until(lambda: page.evaluate("caches.keys()") == [f"parlour {host.url}"])
    host.close()
    with start() as context:
        screen = Screen(context.new_page()).open(host.url, "#trap-computer")
        mouse = Mouse(screen)
        screen.click("#trap-computer")
        screen.wait_for_selector(".movable")
        while wait_for_turn(screen):
            played = screen.locator("#moves li").count()
            slide(mouse, str(engine.play(screen.board(), Limit(nodes=30_000))))
            screen.wait_for_selector(f"#moves li:nth-child({played + 1})")
        expect(screen.locator("#finale .earned")).to_have_count(1)
        expect(screen.locator("#finale .belt")).to_be_visible()
        screen.click("#review")
        screen.wait_for_selector("#best-move")

        starter = min(load_puzzles(), key=lambda puzzle: puzzle.rating)
        screen.open(f"{host.url}#/trap/puzzles#{starter.id}", ".movable")
        ways = equal_moves(Board(starter.fen), Move.from_uci(starter.moves[0]))
        slide(mouse, next(move for move in map(str, ways) if move != starter.moves[0]))
        expect(screen.locator("#detail")).to_contain_text("just as good")
        screen.click("#to-progress")
        expect(screen.locator("#puzzles-numbers")).to_contain_text("Results counted: 1.")
        screen.open(f"{host.url}#/trap/analysis", "#depth:visible")
        slide(mouse, "a1a5")
        expect(screen.locator("#headline")).to_have_text("Dark to move")

        go_home(screen)
        screen.click("#ubongo-computer")
        for number in range(1, 11):
            expect(screen.locator("#round")).to_have_text(f"Round {number}")
            for button in [".pile:enabled", ".call"][: 1 + number % 2]:
                screen.click(button)
            wait_for_race(screen)
            for laid in cover(card := screen.card()) if number == 1 else ():
                lay(mouse, 0, card, laid)
            if number > 1:
                screen.click("#give-up")
        expect(screen.locator(".podium .winner")).to_contain_text("Sumi")
        expect(screen.locator(".highlight")).to_contain_text("Your quickest card")

        screen.open(f"{host.url}#/ubongo/box", "#seated button")
        for button in (
            "#candidates [data-key=guest]",
            "#start",
            "#call",
            "#give-up",
            "#to-glass-too",
            "#measured",
            "#deal",
        ):
            screen.click(button)
        screen.wait_for_selector(".true-card")
        screen.page.reload()
        expect(screen.locator("#round")).to_have_text("Round 2 of 10")
        screen.open(f"{host.url}#/trap/box", "#seated button").click("#start-computer")
        screen.wait_for_selector(".movable")
        slide(mouse, "e1e2")
        expect(screen.locator("#detail")).to_contain_text("’s ball from")

        screen.open(f"{host.url}#/ubongo/solver", "#grid button")
        for key in ("0,0", "0,1", "0,2", "1,0", "1,1", "A,D"):
            screen.click(f"[data-key='{key}']")
        screen.click("#solve")
        expect(screen.locator("#answer .piece")).to_have_count(2)
        screen.open(f"{host.url}#/ubongo/print", "[name=seed]").fill("[name=seed]", "7")
        with screen.page.expect_download() as download:
            screen.click("form button")
        assert download.value.suggested_filename == "parlour-7.pdf"
        assert download.value.path().read_bytes().startswith(b"%PDF")
        screen.open(f"{host.url}#/trap/worksheet", "[data-service*=worksheet]")
        with screen.page.expect_download() as download:
            screen.click("form button")
        assert download.value.path().read_bytes().startswith(b"%PDF")
    assert faults == []


def test_one_worker_outlives_links_and_back_and_a_killed_tab_loses_nothing(browser, host, visitor):
    page, workers = visitor(), []
    page.on("worker", lambda worker: is_python(worker) and workers.append(worker))
    screen = Screen(page).open(f"{host.url}index.html", "#me")
    game, moves = begin_trap(screen), screen.inner_text("#moves")
    go_home(screen)
    page.go_back()
    expect(screen.locator("#moves")).to_have_text(moves, use_inner_text=True)
    assert (len(workers), page.url) == (1, game)

    slide(Mouse(screen), "a1a2")
    screen.wait_for_selector("[data-square=a2].last")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with page.expect_event("crash"):
        for each in (each for each in processes if each["type"] == "renderer"):
            with suppress(ProcessLookupError):
                os.kill(each["id"], signal.SIGKILL)
    screen = Screen(page.context.new_page()).open(game, "#moves li:nth-child(4)")
    assert "a1–a2" in screen.inner_text("#moves")

    screen.open(f"{host.url}index.html#/trap/analysis#moves=a1a5+a9a6", "#tree button")
    screen.click("#back")
    screen.wait_for_selector("#headline:has-text('Dark')")
    slide(Mouse(screen), "b9b5")
    screen.wait_for_selector(".variation")
    screen.page.reload()
    screen.wait_for_selector(".variation [aria-current]")
    choose_language(screen, "nl")
    screen.wait_for_selector("#headline:has-text('Licht')")


def test_two_tabs_cannot_fork_a_game_and_a_clock_stands_still_while_the_app_is_away(host, visitor):
    one = Screen(visitor()).open(f"{host.url}#/trap/play", "[value=guest]")
    for control in ("[value=guest]", "summary"):
        one.click(control)
    one.click("#trap-clock [value='3+2']")
    one.click("#start")
    one.wait_for_selector(".movable")
    hide = """(hidden) => { Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange")); }"""
    one.evaluate(hide, True)
    shown = one.evaluate("new Promise((done) => setTimeout(() => done(window['clock-0'].textContent), 300))")
    other = Screen(one.page.context.new_page()).open(host.url, "#kept")
    other.page.wait_for_timeout(5000)
    other.click("#waiting a")
    other.wait_for_selector(".movable")
    assert seconds_in(shown) - seconds_in(other.inner_text("#clock-0")) < 4

    slide(Mouse(other), "a1a5")
    other.wait_for_selector("#moves li")
    slide(Mouse(one), "b1b5")  # it has not heard
    expect(one.locator(".toast")).to_have_text("It is not your turn.")
    one.evaluate(hide, False)
    expect(one.locator("#moves li")).to_have_count(1)
    slide(Mouse(one), "a9a8")
    for screen in (one, other):
        expect(screen.locator("#moves li")).to_have_text([re.compile("a1–a5"), re.compile("a9–a8")])


def version_of(screen):
    return screen.page.evaluate("JSON.parse(document.getElementById('site').textContent).version")


def path_of_part(site, name):
    return re.search(rf'"name": "{name}", "path": "([^"]+)"', (site / "index.html").read_text("utf-8"))[1]


def test_a_first_visit_has_pairs_to_find_and_its_game_waits_for_the_engine_but_not_the_rest(
    sites, host, visitor
):
    cut = [path_of_part(sites[0], name) for name in ("rest", "engines")]
    host.is_cut = lambda path: path.endswith(tuple(cut))
    screen = Screen(visitor(TALL_PHONE)).open(host.url, "#trap-rival .face")
    screen.click("#ubongo-computer")
    screen.click("#pastime [data-closes]")
    screen.click("#trap-computer")
    screen.wait_for_selector("#pastime[open] #pastime-trouble:has-text('download has stopped')")
    cards, places = screen.locator("#pairs button"), {}
    for index in range(6):
        cards.nth(index).click()
        places.setdefault(cards.nth(index).get_attribute("aria-label"), []).append(index)
    assert [*map(len, places.values())] == [2, 2, 2]
    screen.evaluate(AXE.read_text("utf-8"))
    assert screen.evaluate("axe.run('#pastime').then((result) => result.violations)") == []
    for pair in places.values():
        for index in pair:
            if cards.count() == 6:
                cards.nth(index).click()
    expect(cards).to_have_count(12)
    screen.page.set_viewport_size({"width": 844, "height": 390})
    frame, first, last = (
        each.bounding_box() for each in (screen.locator("#pastime"), cards.first, cards.last)
    )
    assert frame["x"] < first["x"] < last["x"] + last["width"] < frame["x"] + frame["width"]
    screen.page.set_viewport_size(TALL_PHONE["viewport"])

    cut.pop()
    screen.wait_for_selector(".movable")
    slide(Mouse(screen), "e1e4")
    screen.wait_for_selector("#moves li:nth-child(2)")
    go_home(screen)
    expect(screen.locator("#waiting a")).to_have_count(1)
    screen.open(f"{host.url}#/trap/puzzles", "#app-trouble:has-text('download has stopped')")
    cut.pop()
    screen.wait_for_selector(".movable")
    expect(screen.locator("#pastime")).to_be_hidden()


def test_all_of_the_site_is_under_ten_megabytes_compressed(sites):
    assert compressed_size(sites[0]) < 10_000_000


def test_a_download_resumes_and_an_update_arrives_whole_between_games(sites, host, visitor):
    largest = max(sites[0].glob("parts/*.bin"), key=lambda path: path.stat().st_size).name
    host.is_cut = lambda path: largest in path
    screen = Screen(visitor()).open(host.url, "#app-trouble:has-text('download has stopped')")
    expect(screen.locator("#download, #trap-rival .face")).to_have_count(2)
    host.is_cut = lambda _path: False
    screen.wait_for_selector("#kept")
    first, game = version_of(screen), begin_trap(screen)

    look = "navigator.serviceWorker.getRegistration().then((each) => each.update()).then(() => null)"
    state = "navigator.serviceWorker.getRegistration().then((each) => [!!each.installing, !!each.waiting])"
    host.folder, host.is_cut = sites[1], lambda path: "de/players" in path
    for is_whole in (False, True):
        screen.page.evaluate(look)
        until(lambda is_whole=is_whole: screen.page.evaluate(state) == [False, is_whole], 90)
        host.is_cut = lambda _path: False
    screen.page.reload()
    screen.wait_for_selector("#moves li:nth-child(2)")
    assert version_of(screen) == first

    with screen.page.expect_event("load"):
        screen.click(".home")
    screen.click("#waiting a")
    screen.wait_for_selector("#moves li:nth-child(2)")
    assert (version_of(screen) != first, screen.page.url) == (True, game)
    parts = [path for path, _ in host.asked if path.endswith(".bin") and largest not in path]
    assert len(parts) == len({*parts}) == 5

    screen.open(f"{host.url}#/trap/play", "[value=link]")
    for control in ("[value=link]", "#start"):
        screen.click(control)
    expect(screen.locator("#needs-server[open] #to-server")).to_have_attribute("href", f"{FAMILY}/trap/play")
    screen.click("#play-here")
    expect(screen.locator(".player .name")).to_have_text(["Guest", "Panda"])
    screen.open(f"{host.url}#/rooms", "#room-code").fill("#room-code", "cdf hjk")
    screen.click("#enter-code button")
    expect(screen.locator("#needs-server[open] #to-server")).to_have_attribute("href", f"{FAMILY}/r/CDFHJK")
    screen.evaluate(AXE.read_text("utf-8"))
    assert (
        screen.evaluate("axe.run({runOnly: ['wcag2a', 'wcag2aa']}).then((result) => result.violations)") == []
    )


def test_a_family_server_offers_the_app_with_the_same_players_and_imports_its_games(sites, visitor, tmp_path):
    with Server(tmp_path / "db", "--site", str(sites[0])) as server:
        page = visitor(TALL_PHONE)
        set_name(page, server.url, "Zoë")
        assert (
            page.evaluate("performance.getEntriesByType('resource').filter((each) => /app/.test(each.name))")
            == []
        )
        page.tap("#keep-here")
        screen = Screen(page)
        screen.wait_for_selector("#kept")
        expect(screen.locator("#me")).to_have_text("Zoë")
        damaged = begin_trap(screen)
        go_home(screen)
        sound = begin_trap(screen, "b1b3").rpartition("#")[2]
        page.evaluate(PUTTING, ["entries", {"id": damaged.rpartition("/")[2], "version": 3, "body": "{"}])
        screen.open(damaged, "#trouble:has-text('record is damaged')")

        screen.open(f"{server.url}/app/#/players", "#export-games")
        with page.expect_download() as download:
            screen.click("#export-games")
        page.goto(server.url)
        expect(page.locator("#waiting a")).to_contain_text("On this device")
        expect(page.locator("#waiting a")).to_have_attribute("href", f"/app/#{sound}")
        assert "imported: 2" in run("import", download.value.path(), "--db", server.db).stderr
        page.goto(f"{server.url}/players")
        page.tap(f"#playing-tables [href='{sound}']")
        expect(page.locator("#moves li").first).to_contain_text("b1–b3")
        assert wait_for_turn(page)
        screen.open(f"{server.url}/app/#{sound}", "#moves li:nth-child(2)")

        server.kill()
        for path, ready in (
            ("/", "#app-name"),
            ("/trap/journey", "#journey li"),
            ("/app", "#app-name"),
            (sound, ".toast:has-text('cannot be reached')"),
        ):
            screen.open(server.url + path, ready)


def test_a_game_goes_by_link_between_two_browsers_and_the_host_sees_none_of_it(host, visitor):
    zoe, oma = (Screen(sharing(visitor(service_workers="block"))) for _ in range(2))
    zoe.open(f"{host.url}#/trap/play", "#people label")
    for control in ("label:has-text('Invite a friend')", "#start"):
        zoe.click(control)
    zoe.wait_for_selector(".movable")
    slide(Mouse(zoe), "e1e4")
    link = sent_link(zoe)
    assert re.fullmatch(f"{host.url}#/trap/link/[a-z2-7]+", link)
    oma.open(link, "#link-join:visible").click("#begin")
    oma.wait_for_selector("#headline:has-text('Your turn')")
    slide(Mouse(oma), "d9d6")
    zoe.open(answer := sent_link(oma), "#moves li:nth-child(2)")
    go_home(zoe)
    expect(zoe.locator("#waiting a b")).to_have_text("Your turn")
    assert not [path for path, _ in host.asked if link[-12:] in path or answer[-12:] in path]


def test_after_the_first_star_the_app_offers_to_be_installed_and_an_iphone_carries_the_player(host, visitor):
    def iphone(is_installed):
        page = visitor(TALL_PHONE, service_workers="block")
        page.context.add_init_script(f"Navigator.prototype.standalone = {json.dumps(is_installed)}")
        with_worker_spoilt(page, "delete self.WebAssembly")  # none of this needs Python
        return Screen(page)

    safari = iphone(False).open(f"{host.url}#/players", "#my-face .face")
    safari.fill("#name", "Zoë")
    go_home(safari)
    expect(safari.locator("#install-offer")).to_be_hidden()
    earn_star(safari, next(step["puzzles"][0] for step in STEPS if "puzzles" in step))
    safari.page.reload()
    safari.click("#install")
    safari.wait_for_selector("#installing[open] #apple-steps")
    manifest = "fetch(document.querySelector('link[rel=manifest]').href).then((each) => each.json())"
    assert "start_url" not in safari.page.evaluate(manifest)

    installed = iphone(True)
    for _ in range(2):
        installed.page.goto("about:blank")
        installed.open(safari.page.url, "#trap-stars:has-text('1')")
        expect(installed.locator("#faces .pick")).to_have_text(["Zoë"])
    expect(installed.locator("#install-offer")).to_be_hidden()
    assert not [path for path, _ in host.asked if safari.page.url[-12:] in path]


def with_worker_spoilt(page, script):
    """Returns a list whose one item is the script for each later worker."""
    scripts = [script]

    def spoil(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=f"{scripts[0]};{answer.text()}")

    page.context.route("**/{worker,loader}.js", spoil)
    return scripts


def opening_fails(name):
    return f"indexedDB.open = () => {{ throw new DOMException('', '{name}'); }}"


def test_with_no_webassembly_or_an_unreadable_database_the_page_says_so_and_exports_nothing(host, visitor):
    page = visitor(service_workers="block")
    with_worker_spoilt(page, f"delete self.WebAssembly; {opening_fails('UnknownError')}")
    screen = Screen(page).open(f"{host.url}#/players", "#app-trouble:has-text('need WebAssembly')")
    for button in ("#export-games", "#save-player"):
        screen.evaluate("document.querySelector('.toast')?.remove()")
        screen.click(button)
        expect(screen.locator(".toast")).to_contain_text("cannot be read")


def test_where_storage_is_denied_a_game_lasts_for_the_visit_and_an_apple_browser_gets_no_wasm_gc(
    host, visitor
):
    page = visitor(service_workers="block", user_agent=IPAD)
    with_worker_spoilt(page, f"{opening_fails('SecurityError')}; {DIES_OF_GC}")
    begin_trap(screen := Screen(page).open(host.url, "#me"))
    go_home(screen)
    screen.click("#waiting a")
    screen.wait_for_selector("#moves li:nth-child(2)")
    screen.wait_for_selector("#forgetful")


def test_a_move_that_cannot_be_saved_is_refused_and_the_game_goes_on_once_there_is_room(host, visitor):
    page = visitor(service_workers="block")
    with_worker_spoilt(page, FILLS_UP)
    screen = Screen(page).open(host.url, "#me")
    screen.click("#trap-computer")
    screen.wait_for_selector(".movable")
    slide(Mouse(screen), "e1e4")
    expect(screen.locator(".toast")).to_contain_text("could not save")
    expect(screen.locator("#moves li")).to_have_count(0)
    python_worker(page).evaluate("self.room = 3")
    slide(Mouse(screen), "e1e4")
    expect(screen.locator("#moves li")).to_have_count(1)
    expect(screen.locator("#app-trouble")).to_contain_text("cannot save")
    python_worker(page).evaluate("self.room = 9")
    expect(screen.locator("#moves li")).to_have_count(2)
    expect(screen.locator("#app-trouble")).to_be_empty()
    failing = "new Promise((done) => frameElement.shell.send({do: 'ask', language: 'en'}, done))"
    assert (
        json.loads(screen.evaluate(failing)["content"])["message"]
        == "That went wrong. Reload, and try again."
    )


def test_a_python_that_crashes_is_replaced_and_a_browser_that_miscalculates_is_told(host, visitor):
    page, workers = visitor(service_workers="block"), []
    scripts = with_worker_spoilt(page, "")
    page.on("worker", lambda worker: is_python(worker) and workers.append(worker))
    screen = Screen(page).open(host.url, "#me")
    screen.click("#trap-computer")
    screen.wait_for_selector(".movable")
    workers[0].evaluate("void (performance.now = () => { throw new Error('a fatal error'); })")
    slide(Mouse(screen), "e1e4")
    screen.wait_for_selector("#moves li:nth-child(2)")
    assert len(workers) == 2

    scripts[0] = MISCALCULATES
    page.reload()
    screen.wait_for_selector(".movable")
    slide(Mouse(screen), "a1a2")
    screen.wait_for_selector("#app-trouble:has-text('calculates wrongly')")
    expect(screen.locator("#moves li")).to_have_count(3)


def test_a_first_visit_that_loses_its_connection_stays_on_its_screen(host, visitor):
    page = visitor(service_workers="block")
    with_worker_spoilt(page, "delete self.WebAssembly")
    screen = Screen(page).open(host.url, "#me")
    screen.click("#trap-journey")
    screen.wait_for_selector("#journey li")
    page.context.route("**/*", lambda route: route.abort())
    screen.click(".home")
    expect(screen.locator(".toast")).to_contain_text("no connection")
    page.go_back()
    expect(screen.locator("#app-trouble")).to_contain_text("The connection is lost")
    page.context.unroute("**/*")
    screen.wait_for_selector("#trap-rival .face")


def downloaded(screen, button):
    with screen.page.expect_download() as download:
        screen.click(button)
    return download.value.path()


def test_released_games_open_travel_with_their_player_and_are_deleted_with_them(host, visitor):
    kept = json.loads((RELEASED / "0004/browser.json").read_text("utf-8"))
    del kept["parlour.@device.server"]
    players = f"{host.url}#/players"
    one = Screen(
        visitor(service_workers="block", storage_state=local_storage(host.url.split("/games")[0], kept))
    )
    one.page.goto(f"{host.url}manifest.json")
    one.page.evaluate(FIRST_DATABASE, json.loads((RELEASED / "0004/site-database.json").read_text("utf-8")))
    one.open(players, "#playing-tables a")
    export, file = downloaded(one, "#export-games"), downloaded(one, "#save-player")
    assert export.read_bytes() == (RELEASED / "0004/device-export.jsonl").read_bytes()

    other = Screen(visitor(service_workers="block")).open(players, "#my-face .face")
    other.set_input_files("#player-file", export)
    expect(other.locator("#copy-news")).to_contain_text("1 game is on this device now")
    other = Screen(visitor(service_workers="block")).open(players, "#my-face .face")
    other.set_input_files("#player-file", file)
    other.click("#add-copy")
    expect(other.locator("#player-news")).to_contain_text(
        "Zoë is here, with 1 game. 3 more games open only where"
    )
    for screen, move in ((one, "i1i2"), (other, "h1h2")):
        screen.click("#playing-tables a")
        screen.wait_for_selector(".movable")
        expect(screen.locator("#moves li").first).to_contain_text("b1–b3")
        slide(Mouse(screen), move)
        screen.wait_for_selector("#moves li:nth-child(4)")
        screen.open(players, "#playing-tables a")
    file = downloaded(other, "#save-player")
    for _ in range(2):
        one.set_input_files("#player-file", file)
        with one.page.expect_event("framedetached"):
            one.click("#join-copy")
        expect(one.locator("#playing-tables a")).to_have_count(2)

    one.page.on("dialog", lambda question: question.accept())
    one.click("#remove-player")
    one.wait_for_selector("#undo-removal")
    one.click("#removed [data-key=first] [data-key=delete]")
    assert downloaded(one, "#export-games").read_text("utf-8") == '{"parlour_export":2}\n{"tables":0}\n'


def test_the_sites_python_gives_the_recorded_views_and_the_native_nodes_and_decks(host, visitor):
    recordings = [read_lines(recording_of(mode)) for mode in MODES]
    given = {
        "source": "".join(
            (ROOT / "tests" / name).read_text("utf-8")
            for name in ("support/memory.py", "playthroughs/stage.py")
        ),
        "steps": [[line["step"] for line in lines if "step" in line] for lines in recordings],
        "editions": [rules_of(lines)["table"] for lines in recordings],
        "searches": [*searches()][:58],
    }
    program = Path(in_pyodide.__file__).read_text("utf-8")
    program += "await everything(text)"
    page = visitor(service_workers="block")
    page.context.route("**/shell.js", lambda route: route.abort())
    page.goto(host.url)
    games, found, cards = json.loads(page.evaluate(IN_PYTHON, [program, json.dumps(given), BEFORE_A_GAME]))
    assert (found, cards) == (in_pyodide.searched(given["searches"]), in_pyodide.dealt())
    for lines, recorded in zip(games, recordings, strict=True):
        assert [comparable(line, {"created"}) for line in lines] == [
            comparable(line, {"created"}) for line in recorded
        ]


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_site_plays_in_other_browsers(host, tmp_path, name):
    with getattr(other_browsers, name)(tmp_path) as other:
        other.goto(host.url)
        until(lambda: other.ask("#trap-rival .face", "true"), 60)
        other.click("#trap-computer")
        until(lambda: other.ask("#headline") == "Your turn", 120)
        other.drag(*(other.centre(f"[data-square={each}]") for each in ("e1", "e4")))
        until(lambda: other.ask("#moves", "it.children.length") == 2, 60)
        other.goto(f"{host.url}index.html#/ubongo/play")  # a new visit, which the old must not block
        until(lambda: other.ask("#sitters li", "true"))
        other.click("#ubongo-daily")
        assert "The card asks for" in until(lambda: other.ask(".card.face-up", "it.ariaLabel"), 120)
