"""A player who wins, for tests that need a game won."""

from parlour.trap import Board
from parlour.trap.engine import Limit
from parlour.trap.engine.driver import engine_with
from parlour.trap.engine.kernel.network import shipped_network
from tests.support.browsing import expect, wait_for_turn
from tests.support.processes import SEED
from tests.support.server import until


def beat_the_computer(page, table, play):
    engine = engine_with(shipped_network(), seed=SEED)
    while wait_for_turn(page):
        before = table.state()
        play(
            str(
                engine.play(
                    Board(before["fen"], lose_at=table.view()["options"]["lose_at"]), Limit(nodes=30_000)
                )
            )
        )
        until(
            lambda before=before: (
                len((now := table.state())["moves"]) > len(before["moves"]) + 1 or now["result"] != "*"
            )
        )
        expect(page.locator("#moves li")).to_have_count(len(table.state()["moves"]))
    expect(page.locator("#headline")).to_have_text("You win!")
