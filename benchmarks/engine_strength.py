"""300 games against the C baseline at 50 ms a move. Give it a file to keep results in, and it resumes."""

import json
import sys
from pathlib import Path

from benchmarks.peers import baseline
from parlour.trap.engine import Limit
from parlour.trap.training.match import play_pairs
from parlour.trap.training.openings import ODDS
from parlour.trap.training.tally import Tally
from parlour.trap.training.uci_player import OWN_ENGINE, UciPlayer

PAIRS = 150


def main(results: Path) -> None:
    results.touch()
    done = [json.loads(line) for line in results.read_text().splitlines()]
    with UciPlayer(OWN_ENGINE) as ours, baseline() as theirs, results.open("a") as file:
        for number in range(len(done), PAIRS):
            (pair,) = play_pairs(ours, theirs, Limit(time=0.05), 1, number, [ODDS[number % len(ODDS)]])
            done.append(
                {"odds": pair.odds, "points": pair.points, "forfeits": [g.forfeit for g in pair.games]}
            )
            print(json.dumps(done[-1]), file=file, flush=True)
    for odds in ODDS:
        tally = Tally([pair["points"] for pair in done if pair["odds"] == odds])
        print(f"dark gives {odds}: {tally}; won as light: {sum(light == 1 for light, _ in tally.pairs)}")
    print(f"in all: {Tally([pair['points'] for pair in done])}")
    print(f"forfeits: {sum(any(pair['forfeits']) for pair in done)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
