"""Trap's commands for those who work on engines: matches, training, endings and puzzles."""

import itertools
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from parlour.core.files import check_may_write, writing
from parlour.core.terminal import say
from parlour.core.text import InputError
from parlour.trap.commands.playing import LoseAt, WinningLead
from parlour.trap.position import BALLS
from parlour.trap.rules import Rules

app = typer.Typer()

_CORES = os.cpu_count() or 1
_JOBS_PER_WORKER = 6
Workers = Annotated[int, typer.Option(min=1, help="Processes here, or how many the cluster has.")]
Scheduler = Annotated[str | None, typer.Option(help="A Dask scheduler's address.")]
UciOptions = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A UCI option; may be repeated.")
]


def _options(pairs: list[str] | None) -> dict[str, str]:
    if odd := next((pair for pair in pairs or () if "=" not in pair), None):
        raise InputError("Write an option as NAME=VALUE, not “{text}”.", text=odd)
    return dict(pair.split("=", 1) for pair in pairs or ())


@app.command()
def match(
    first: Annotated[str, typer.Argument(help="A UCI command, in quotes.")],
    second: str,
    games: Annotated[int, typer.Option(min=2, help="An odd number is rounded up to a pair.")] = 60,
    movetime: Annotated[int, typer.Option(min=1, help="Milliseconds a move.")] = 50,
    nodes: Annotated[int | None, typer.Option(min=1, help="Nodes a move, in place of time.")] = None,
    odds: Annotated[
        list[int] | None, typer.Option(min=0, max=7, help="Balls that dark gives: 0, 2 and 4.")
    ] = None,
    sprt: Annotated[
        tuple[float, float] | None, typer.Option(metavar="ELO0 ELO1", help="Stop once it is clear.")
    ] = None,
    pgn: Annotated[Path | None, typer.Option(help="Add the games to this file.")] = None,
    first_option: UciOptions = None,
    second_option: UciOptions = None,
    seed: int = 1,
    lose_at: LoseAt = 1,
    winning_lead: WinningLead = None,
) -> None:
    """Play two UCI engines against each other, each opening from both sides."""
    from parlour.trap.engine import Limit
    from parlour.trap.engine.uci.player import UciPlayer
    from parlour.trap.training.match import play_pairs
    from parlour.trap.training.openings import ODDS
    from parlour.trap.training.statistics import SPRT_BOUND, MatchStats

    if sprt and not -1000 < sprt[0] < sprt[1] < 1000:
        raise InputError("Give --sprt two Elo differences, the lower first.")
    odds = odds or [given for given in ODDS if BALLS - given > lose_at]
    if BALLS - max(odds) <= lose_at:
        raise InputError("Giving {count} balls, dark would have lost already.", count=max(odds))
    limit = Limit(nodes=nodes) if nodes else Limit(time=movetime / 1000)
    total, by_odds = MatchStats(), {given: MatchStats() for given in odds}
    rules, ratio = Rules(lose_at=lose_at, winning_lead=winning_lead), 0.0
    with ExitStack() as stack:
        out = stack.enter_context(check_may_write(pgn).open("a", encoding="utf-8")) if pgn else None
        one = stack.enter_context(UciPlayer(first, _options(first_option)))
        other = stack.enter_context(UciPlayer(second, _options(second_option)))
        for pair in play_pairs(one, other, limit, (games + 1) // 2, seed, odds, rules):
            total.pairs.append(pair.points)
            by_odds[pair.odds].pairs.append(pair.points)
            for game, names in zip(pair.games, ((first, second), (second, first)), strict=True):
                if game.forfeit:
                    say(f"Forfeit: {game.forfeit}")
                if out:
                    print(game.record(*names), file=out, flush=True)
            say(f"{2 * len(total.pairs)} of {games}: {total}")
            if sprt and abs(ratio := total.likelihood_ratio(*sprt)) >= SPRT_BOUND:
                break
    for given, tally in by_odds.items():
        if tally.pairs:
            print(f"Dark gives {given}: {tally}")
    print(f"In all: {total}")
    if sprt:
        verdict = "undecided" if abs(ratio) < SPRT_BOUND else "passed" if ratio > 0 else "failed"
        print(f"SPRT: {verdict}, log-likelihood ratio {ratio:+.2f} of ±{SPRT_BOUND:.2f}")


@app.command()
def train(
    folder: Annotated[Path, typer.Argument(help="Holds the run. Run again to resume it.")],
    generations: Annotated[int, typer.Option(min=1)] = 10,
    positions: Annotated[int, typer.Option(min=1, help="New positions a generation.")] = 400_000,
    nodes: Annotated[int, typer.Option(min=1, help="Nodes a move in self-play and tests.")] = 4_000,
    steps: Annotated[int, typer.Option(min=10, help="Steps of fitting a generation.")] = 4_000,
    test_pairs: Annotated[int, typer.Option(min=1, help="Pairs of games against the best so far.")] = 120,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Do not start from the shipped weights.")
    ] = False,
    workers: Workers = _CORES,
    scheduler: Scheduler = None,
) -> None:
    """Generate games, fit the evaluation and test it, generation after generation."""
    try:
        from parlour.trap.training import generations as loop
    except ImportError:
        raise InputError(
            "Training needs the train extra: uv run --extra train parlour trap train …"
        ) from None

    from parlour.trap.training.workers import worker_pool

    with worker_pool(workers, scheduler) as pool:
        print(
            loop.train(
                folder, loop.Plan(generations, positions, nodes, steps, test_pairs, from_scratch), pool, say
            )
        )


@app.command()
def endings(
    out: Annotated[
        Path | None, typer.Argument(help="Where to write the endings that ship with the engine.")
    ] = None,
    four: Annotated[
        bool, typer.Option("--four", help="Solve 4 against 2 as well: 2 GB, and some minutes.")
    ] = False,
) -> None:
    """Solve the small endings, and print the wins by their length in plies."""
    from parlour.trap.engine.ending_file import save_endings
    from parlour.trap.training.endings import SHIPPED_ENDINGS, merged, solve_endings

    if out and not out.parent.is_dir():
        raise InputError("There is no folder {folder}.", folder=out.parent)
    if out:
        check_may_write(out)
    solving = solve_endings([*SHIPPED_ENDINGS, *[(4, 2)] * four], say)
    shipped = list(itertools.islice(solving, len(SHIPPED_ENDINGS)))
    if out:
        with writing(out) as file:
            save_endings(merged(shipped), file)
    for ending in itertools.chain(shipped, solving):
        print(
            f"{ending.attackers}v{ending.defenders}",
            *(f"{plies}:{count}" for plies, count in ending.wins.items()),
        )


@app.command()
def puzzles(
    file: Annotated[Path, typer.Argument(help="Puzzles are added here. Run again to resume.")],
    count: Annotated[int, typer.Option(min=1)] = 400,
    seed: int = 1,
    workers: Workers = _CORES,
    scheduler: Scheduler = None,
) -> None:
    """Mine puzzles from the engine's games, verify them and rate them."""
    from parlour.trap.study.puzzles import read_puzzles
    from parlour.trap.training.mining import mine
    from parlour.trap.training.workers import worker_pool

    with check_may_write(file).open("a", newline="\n") as out:
        try:
            known = read_puzzles(file)
        except ValueError:
            raise InputError("{file} is not a file of puzzles.", file=file) from None
        with worker_pool(workers, scheduler) as pool:
            found = mine(known, count, seed, pool, workers * _JOBS_PER_WORKER)
            for number, puzzle in enumerate(found, len(known) + 1):
                print(puzzle, file=out, flush=True)
                say(f"{number} of {count}: {puzzle.theme}, rated {puzzle.rating}")
