import pytest

from tests.support import browsing
from tests.support.browsing import PHONE, Fingers, Mouse


@pytest.fixture(scope="module")
def browser():
    why = "browser tests need Chromium and Playwright: install Chromium, then `uv run --group browser pytest`"
    api = pytest.importorskip("playwright.sync_api", reason=why)
    if not browsing.chromium_path():
        pytest.skip(why)
    api.expect.set_options(timeout=20_000)
    with api.sync_playwright() as playwright:
        yield browsing.launch(playwright)


@pytest.fixture
def visitor(browser, request):
    """Makes a person with their own browser. No page may throw, break its policy, or ask another host."""
    contexts, faults = [], []
    usual = {} if request.node.get_closest_marker("animated") else browsing.STILL

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))

    def check_host(request):
        if not request.url.removeprefix("blob:").startswith(
            ("http://127.0.0.1:", f"http://{browsing.HOME_NAME}:")
        ):
            faults.append(request.url)

    def arrive(device=browsing.DESKTOP, **options):
        contexts.append(browser.new_context(**device, **usual | options))
        contexts[-1].add_init_script(browsing.ON_EVERY_PAGE)
        contexts[-1].on("page", watch)
        # No other host resolves, so a request to one fails. Hearing of every request would be slow.
        contexts[-1].on("requestfailed", check_host)
        return contexts[-1].new_page()

    yield arrive
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=["desktop", "phone"])
def hand(request, visitor):
    return Mouse(visitor()) if request.param == "desktop" else Fingers(visitor(PHONE))
