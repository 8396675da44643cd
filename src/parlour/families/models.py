"""What a browser and the server say to each other about a family."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from parlour.core.models import InputModel, OutputModel
from parlour.families.limits import MAX_RECORD_LETTERS

Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,100}$")]
DeviceKind: TypeAlias = Literal["phone", "tablet", "computer"]


class FamilyRecord(InputModel):
    player: Word
    kind: Word
    id: Word
    body: str | None = Field(max_length=MAX_RECORD_LETTERS, pattern=r"^[^\x00]*$")


class Cursor(InputModel):
    """How far a browser's storage has followed its family."""

    device: Word
    epoch: Word
    version: int = Field(ge=0, lt=2**53)


class SyncRequest(InputModel):
    cursor: Cursor | None = None
    records: list[FamilyRecord] = Field(default_factory=list, description="Taken only from a current cursor.")
    starts: DeviceKind | None = Field(default=None, description="Given to start a family, if there is none.")


class Synced(OutputModel):
    status: Literal["no cookie", "no family", "removed", "restart", "behind", "stored"] = Field(
        description="`restart` and `behind` give records, and take none. The first starts from the beginning."
    )
    cursor: Cursor | None = None
    records: list[FamilyRecord] = Field(default_factory=list)
    has_more: bool = False
    devices: int = 0


class DeviceView(OutputModel):
    id: str
    kind: str
    seen: int = Field(description="Milliseconds since 1970, good to an hour.")
    is_this: bool


class NewCode(InputModel):
    kind: DeviceKind


class JoinRequest(NewCode):
    code: str = Field(max_length=40)


class JoiningCode(OutputModel):
    code: str
    address: str = Field(description="Where another device finds this server.")
    is_local_only: bool
    seconds: int
