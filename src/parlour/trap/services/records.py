"""Reading and writing PGN for the analysis page."""

from pydantic import Field

from parlour.core.models import InputModel, OutputModel
from parlour.core.refusal import too_large
from parlour.core.service import AnyService, Service, ServiceContext
from parlour.core.text import InputError
from parlour.trap.pgn.reader import games_and_errors
from parlour.trap.pgn.tree import Tree, from_tree, to_tree

_MAX_ERRORS = 20
_MAX_RECORD_BYTES = 1024 * 1024
_MAX_ESCAPED_BYTES = 6 * _MAX_RECORD_BYTES + 1024
"""JSON may write one byte as six."""
_MAX_TREE_BYTES = 4 * _MAX_RECORD_BYTES
"""A game takes more room as a tree than as text."""


class RecordText(InputModel):
    text: str


def _check_size(request: RecordText) -> None:
    if len(request.text.encode(errors="replace")) > _MAX_RECORD_BYTES:
        raise too_large(_MAX_RECORD_BYTES)


class OpenedRecords(OutputModel):
    games: list[Tree]
    faults: list[str] = Field(description="Why each of the other games cannot be read, for the first 20.")
    fault_count: int


def open_records(request: RecordText, context: ServiceContext) -> OpenedRecords:
    """The good games of a text, and what is wrong with the others. With no good game, it is refused."""
    found = list(games_and_errors(request.text))
    errors = [each for each in found if isinstance(each, InputError)]
    if len(errors) == len(found):
        raise errors[0]
    return OpenedRecords(
        games=[to_tree(each) for each in found if not isinstance(each, InputError)],
        faults=[error.translated(context.translate) for error in errors[:_MAX_ERRORS]],
        fault_count=len(errors),
    )


class WrittenRecord(OutputModel):
    text: str


def write_record(tree: Tree, _context: ServiceContext) -> WrittenRecord:
    return WrittenRecord(text=str(from_tree(tree)))


SERVICES: tuple[AnyService, ...] = (
    Service(
        path="records/open",
        request=RecordText,
        function=open_records,
        runs="worker",
        budget="analysis",
        cost=lambda request: 2 + min(len(request.text), _MAX_RECORD_BYTES) // 8_000,
        check=_check_size,
        max_bytes=_MAX_ESCAPED_BYTES,
        max_text_bytes=_MAX_RECORD_BYTES,
    ),
    Service(
        path="records/write",
        request=Tree,
        function=write_record,
        runs="worker",
        budget="analysis",
        cost=lambda tree: 1 + len(tree.steps) // 1_000,
        max_bytes=_MAX_TREE_BYTES,
    ),
)
