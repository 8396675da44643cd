"""Perft and search speed beside the C baseline, what a second thread adds, and how soon `stop` acts."""

import re
import time
from functools import partial

import psutil

from benchmarks.peers import baseline, timed
from parlour.trap.engine.uci.player import OWN_ENGINE, UciPlayer
from parlour.trap.fen import STARTING_FEN

POSITIONS = [
    STARTING_FEN,
    "x1x2x2x/2x6/4x2x1/1o7/3x1o3/x8/2o3o2/o3o4/1o3o2o o 0 12",
    "x7x/9/4o4/4x1x2/2ox1xo2/2x6/7o1/1o7/4o4 x 0 20",
    "2x6/6x2/1o7/4x2o1/2o6/5o3/o2x3o1/4o4/7x1 o 0 30",
]


def nodes_a_second(player: UciPlayer) -> float:
    speeds = []
    for fen in POSITIONS:
        player.new_game()
        said = " ".join(player.ask(f"position fen {fen}\ngo movetime 2000", "bestmove"))
        speeds.append(float(re.findall(r"nps (\d+)", said)[-1]))
    return sum(speeds) / len(speeds)


def stop_seconds(player: UciPlayer) -> float:
    player.ask("position startpos\ngo infinite\nisready", "readyok")
    time.sleep(0.3)
    return timed(partial(player.ask, "stop", "bestmove"))[0]


def main() -> None:
    with UciPlayer(OWN_ENGINE) as ours:
        (process,) = psutil.Process().children()
        with baseline() as theirs:
            perfts = [
                timed(partial(each.ask, "position startpos\ngo perft 5", "Nodes"), 2)
                for each in (ours, theirs)
            ]
            assert perfts[0][1] == perfts[1][1]
            seconds, peer_seconds = (each for each, _ in perfts)
            print(f"perft 5: {seconds:.2f} s against {peer_seconds:.2f} s, {peer_seconds / seconds:.2f}×")
            one, peer = nodes_a_second(ours), nodes_a_second(theirs)
        print(f"search: {one / 1e6:.2f} against {peer / 1e6:.2f} million nodes a second, {one / peer:.2f}×")
        print(f"memory: {process.memory_info().rss / 1e6:.0f} MB")
        print(f"stop: {1000 * max(stop_seconds(ours) for _ in range(10)):.1f} ms at worst")
        ours.ask("setoption name Threads value 2\nisready", "readyok")
        print(f"two threads: {nodes_a_second(ours) / one:.2f}× the nodes")


if __name__ == "__main__":
    main()
