"""A control keeps its node, its focus and its press, whatever arrives meanwhile."""

import pytest

from tests.support.browsing import PHONE, Fingers, centre, expect, sit
from tests.support.server import until

NOTING_UPDATES = """() => {
  new MutationObserver(() => { window.drawn = true; }).observe(main, { attributeFilter: ["data-status"] });
}"""
SHUFFLING = """async (orders) => {
  const boot = document.querySelector('[src$="boot.js"]').src;
  const { html, render } = await import(new URL("page/render.js", boot));
  const box = main.appendChild(html("div"));
  const [nodes, seen] = [new Map(), []];
  for (const [step, keys] of orders.entries()) {
    const title = step % 2 ? "odd" : null;
    const button = (key) =>
      html("button", { "data-key": key, title, onclick: () => seen.push(key + step) }, key);
    render(box, `step ${step}`, false, ...[...keys].map(button));
    for (const each of box.children) if (!nodes.has(each.textContent)) nodes.set(each.textContent, each);
    if (!step) nodes.get("b").focus();
    const isKept = [...box.children].every((each) => nodes.get(each.textContent) === each);
    seen.push([box.textContent, isKept, document.activeElement.textContent, nodes.get("b").title].join());
    nodes.get("b").click();
  }
  return seen;
}"""


@pytest.mark.parametrize("means", ["mouse", "finger"])
def test_a_press_on_a_pile_outlasts_another_seats_change(server, visitor, means):
    table = server.table("ubongo")
    page = sit(visitor() if means == "mouse" else visitor(PHONE), table, 0)
    point, fingers = centre(page.locator(".pile[data-colour=red]")), Fingers(page)
    page.evaluate(NOTING_UPDATES)
    if means == "mouse":
        page.mouse.move(*point)
        page.mouse.down()
    else:
        fingers.press(point)
    page.evaluate("window.drawn = false")
    table.act(1, "choose_level", level="advanced")
    page.wait_for_function("() => window.drawn")
    page.mouse.up() if means == "mouse" else fingers.release()
    assert until(lambda: table.state()["cards"][0]) == {"colour": "red"}


def test_one_choice_keeps_its_focus_while_another_follows_the_table(server, visitor):
    table = server.table("ubongo")
    page = sit(visitor(), table, 0)
    page.focus("[name=side][value=simple]")
    table.act(1, "choose_starter", starter=1)
    expect(page.locator("[name=starter][value='1']")).to_be_checked()
    page.keyboard.press("ArrowRight")
    until(lambda: table.state()["levels"][0] == "advanced")


def test_keyed_nodes_are_kept_through_adding_reordering_and_removing(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/t/none")
    assert page.evaluate(SHUFFLING, ["abc", "dabc", "bcad", "b"]) == [
        *("step 0abc,true,b,", "b0", "step 1dabc,true,b,odd", "b1"),
        *("step 2bcad,true,b,", "b2", "step 3b,true,b,odd", "b3"),
    ]
