"""A game by link. These keep nothing: each takes a code, and gives the next with what it shows."""

import secrets
from typing import Annotated, Any

from pydantic import Field

from parlour.core.faces import Person, Reaction
from parlour.core.links import MAX_CODE_LENGTH, Player
from parlour.core.models import InputModel, OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.trap.links import play
from parlour.trap.links.codes import Link, decode, encode
from parlour.trap.links.history import Relation, relation
from parlour.trap.table.actions import Accept, Decline, OfferDraw, Resign, Slide, TrapOptions
from parlour.trap.table.view import TrapState, view_of

Seat = Annotated[int, Field(ge=0, le=1)]
_LETTERS_A_TOKEN = 50


class LinkView(OutputModel):
    id: str
    code: str
    sender: int
    reaction: Reaction | None
    players: tuple[Player, ...]
    options: TrapOptions
    state: TrapState
    winners: list[int] | None = Field(description="Null until the game is over.")
    before: TrapState | None = Field(default=None, description="Before the sender's move.")
    relation: Relation | None = None


def _view(link: Link, **more: Any) -> LinkView:
    state = play.state_of(link)
    return LinkView(
        id=f"{link.id:012x}",
        code=encode(link),
        sender=link.sender,
        reaction=link.reaction,
        players=link.players,
        options=play.options_of(link),
        state=view_of(state, None),
        winners=state.ending and ([] if state.ending.winner is None else [state.ending.winner]),
        **more,
    )


def _seated(link: Link, seat: int, person: Person | None) -> Link:
    """A seat keeps the name and the animal that it has."""
    if person is None:
        return link
    players = [*link.players]
    players[seat] = Player(
        name=players[seat].name or person.name,
        animal=players[seat].animal or person.animal,
        outfit=person.outfit,
    )
    return link._replace(players=tuple(players))


class NewLink(InputModel):
    options: TrapOptions
    seat: Seat
    person: Person


def new_link(request: NewLink, _context: ServiceContext) -> LinkView:
    link = play.new_link(play.id_from(secrets.token_hex()), request.options)
    return _view(_seated(link._replace(sender=request.seat), request.seat, request.person))


class LinkRequest(InputModel):
    code: str
    seat: Seat = 0


class ReadLink(LinkRequest):
    person: Person | None = Field(default=None, description="Takes the seat, if it has no name yet.")
    known: list[str] = Field(
        default_factory=list, max_length=2, description="The game with any unsent move, and without it."
    )


def read_link(request: ReadLink, _context: ServiceContext) -> LinkView:
    link = decode(request.code)
    found = [relation(decode(code), link, request.seat) for code in request.known]
    before = play.before_last_move(link)
    return _view(
        _seated(link, request.seat, request.person),
        before=before and view_of(play.state_of(before), None),
        relation=next((each for each in found if each in ("same", "newer")), found[-1] if found else None),
    )


class LinkAction(LinkRequest):
    action: Annotated[Slide | Resign | OfferDraw | Accept | Decline, Field(discriminator="type")]


def act_in_link(request: LinkAction, _context: ServiceContext) -> LinkView:
    return _view(play.act(decode(request.code), request.seat, request.action))


class LinkReaction(LinkRequest):
    reaction: Reaction


def react_in_link(request: LinkReaction, _context: ServiceContext) -> LinkView:
    return _view(play.sent_by(decode(request.code), request.seat)._replace(reaction=request.reaction))


class LinkRematch(LinkRequest):
    options: dict[str, Any] = Field(default_factory=dict, description="Those that are to change.")


def rematch_by_link(request: LinkRematch, _context: ServiceContext) -> LinkView:
    return _view(play.rematch(decode(request.code), request.seat, request.options))


def _cost(request: LinkRequest) -> int:
    letters = len(request.code) + sum(map(len, getattr(request, "known", ())))
    return 1 + min(letters, 3 * MAX_CODE_LENGTH) // _LETTERS_A_TOKEN


SERVICES: tuple[AnyService, ...] = (
    Service(path="link/new", request=NewLink, function=new_link, budget="actions"),
    Service(path="link/read", request=ReadLink, function=read_link, budget="actions", cost=_cost),
    Service(path="link/act", request=LinkAction, function=act_in_link, budget="actions", cost=_cost),
    Service(path="link/react", request=LinkReaction, function=react_in_link, budget="actions", cost=_cost),
    Service(path="link/rematch", request=LinkRematch, function=rematch_by_link, budget="actions", cost=_cost),
)
