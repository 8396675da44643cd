"""A child's first visit to the site and their second, each in a browser just started, on an ordinary line."""

import shutil
import tempfile

from playwright.sync_api import sync_playwright

PLAYING = """async () => {
  const screen = () => document.querySelector("iframe:only-of-type")?.contentDocument;
  const shown = async (selector) => {
    while (!screen()?.querySelector(selector)) await new Promise((done) => setTimeout(done, 10));
    return screen().querySelector(selector);
  };
  const face = await shown("#trap-rival .face"), first = performance.now();
  face.click();
  await shown(".movable");
  const asked = performance.now();
  for (const square of ["e1", "e4"]) (await shown(`[data-square=${square}]`)).click();
  await shown("#moves li:nth-child(2)");
  const times = [first, asked, performance.now() - asked];
  await shown("#kept:not([hidden])");
  return times;
}"""
_STEPS = "to the first screen", "until asked to move", "from that move to its answer"


def two_visits(url: str) -> dict[str, float]:
    """The child taps Trap as soon as it shows, and moves at once."""
    figures = {}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        for visit in ("first", "second"):
            context = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
                viewport={"width": 390, "height": 844},
                locale="de",
            )
            page = context.pages[0]
            page.wait_for_timeout(1000)
            page.goto(url, wait_until="commit")
            for step, milliseconds in zip(_STEPS, page.evaluate(PLAYING), strict=True):
                figures[f"{visit} visit, seconds {step}"] = milliseconds / 1000
            context.close()
    return figures
