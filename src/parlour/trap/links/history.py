"""How a link stands to the game as a device knows it."""

from typing import Literal, TypeAlias

from parlour.trap.fen import parse_fen
from parlour.trap.links.codes import Link
from parlour.trap.moves import PASS

Relation: TypeAlias = Literal["same", "older", "newer", "further", "changed"]
"""`newer` adds only what the other player may. `further` also adds something in this player's name."""


def _is_same_game(known: Link, link: Link) -> bool:
    names = ((one.name, other.name) for one, other in zip(known.players, link.players, strict=True))
    is_renamed = any(one and other and one != other for one, other in names)
    return (known.fen, known.rules) == (link.fen, link.rules) and not is_renamed


def _acts_for(seat: int, known: Link, link: Link) -> bool:
    first = parse_fen(link.fen).turn
    added = enumerate(link.moves[len(known.moves) :], first + len(known.moves))
    has_moved = any(ply % 2 == seat and move != PASS for ply, move in added)
    has_offered = (link.is_agreed or link.offer == seat) and known.offer != seat
    return has_moved or has_offered or link.resigned == seat


def relation(known: Link, link: Link, seat: int) -> Relation:
    common = min(len(known.moves), len(link.moves))
    if not _is_same_game(known, link) or known.moves[:common] != link.moves[:common]:
        return "changed"
    ours, theirs = ((len(each.moves), each.offer, each.resigned, each.is_agreed) for each in (known, link))
    if ours == theirs:
        is_greeting = link.reaction and (link.sender, link.reaction) != (known.sender, known.reaction)
        return "newer" if is_greeting and link.sender != seat else "same"
    if known.is_ended_by_players:
        return "older"
    if len(link.moves) < len(known.moves):
        # A resignation may have crossed with this player's last move.
        has_crossed = link.resigned == 1 - seat and len(known.moves) - len(link.moves) == 1
        return "newer" if has_crossed else "older"
    if len(link.moves) == len(known.moves) and link.offer is None and not link.is_ended_by_players:
        return "older"
    return "further" if _acts_for(seat, known, link) else "newer"
