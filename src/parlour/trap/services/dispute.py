"""What a move takes on a wooden board, of which only the balls that matter need be shown."""

from pydantic import Field

from parlour.core.models import InputModel, OutputModel
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.core.text import N_, InputError
from parlour.trap import describe
from parlour.trap.fields import Uci
from parlour.trap.moves import SQUARE_NAMES, IllegalMoveError, Move
from parlour.trap.position import BALL_BITS, BALLS, DARK, LIGHT, Position


class DisputeRequest(InputModel):
    light: list[str] = Field(max_length=81, examples=[["c5", "e1"]])
    dark: list[str] = Field(max_length=81, examples=[["d5"]])
    move: Uci = Field(examples=["e1e5"])


class Ruling(OutputModel):
    is_legal: bool
    taken: list[str]
    why: str


def _balls(squares: list[str]) -> int:
    if len(squares) > BALLS:
        raise InputError(N_("A side has at most 9 balls, not {count}."), count=len(squares))
    if not {*squares} <= {*SQUARE_NAMES}:
        raise InputError(N_("A square is a letter from a to i, and a digit from 1 to 9."))
    return sum(BALL_BITS[SQUARE_NAMES.index(each)] for each in {*squares})


def _why(position: Position, move: Move) -> list[str]:
    trapped, entered = position.capture(move)
    reasons = [
        *[N_("Trapping: the row lies between the ball that moved and another of its colour.")]
        * bool(trapped),
        *[N_("Entering: the same number go from both sides, as many as the shorter row has.")]
        * bool(entered),
    ]
    nothing = N_(
        "It closes no trap, and it lands in no gap between two of the other’s balls. "
        "Only the ball that moves can take, and an edge traps nothing."
    )
    return reasons or [nothing]


def dispute(request: DisputeRequest, context: ServiceContext) -> Ruling:
    move, light = Move.from_uci(request.move), _balls(request.light)
    turn = LIGHT if SQUARE_NAMES[move.from_square] in request.light else DARK
    position = Position(light, _balls(request.dark) & ~light, turn, 0, 1)
    try:
        position.check_move(move)
    except IllegalMoveError as error:
        return Ruling(is_legal=False, taken=[], why=error.translated(context.translate))
    why = " ".join(map(context.translate, _why(position, move)))
    return Ruling(is_legal=True, taken=describe.names(position.capture(move).squares()), why=why)


SERVICES: tuple[AnyService, ...] = (
    Service(path="dispute", request=DisputeRequest, function=dispute, budget="actions"),
)
