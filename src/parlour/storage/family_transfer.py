"""A family as one line of an export. An import adds to what is there, and takes nothing away."""

import secrets
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, insert, select, update

from parlour.core.models import InputModel
from parlour.storage.expiry import LAST_DAY_MS
from parlour.storage.family_records import FIELDS, Record, write_records
from parlour.storage.schema import clock, families, family_devices, family_records

_Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,100}$")]
_Time = Annotated[int, Field(gt=-(2**60), lt=2**60)]
_Body = Annotated[str, Field(pattern=r"^[^\x00]*$")]


class _Device(InputModel):
    id: _Word
    secret_hash: _Word | None
    kind: _Word
    seen: _Time


class FamilyLine(InputModel):
    family: _Word | None
    """None for the line of the devices that were removed."""
    expires: _Time = 0
    """From now."""
    devices: list[_Device]
    records: list[tuple[_Word, _Word, _Word, _Body | None]] = Field(default_factory=list)


def _devices(connection: Connection, family: str | None) -> list[_Device]:
    columns = [family_devices.c[name] for name in _Device.model_fields]
    query = select(*columns).where(family_devices.c.family == family).order_by(family_devices.c.id)
    return [_Device(**row._asdict()) for row in connection.execute(query)]


def _records(connection: Connection, family: str) -> list[Record]:
    query = select(*FIELDS).where(family_records.c.family == family).order_by(family_records.c.version)
    return [Record(*row) for row in connection.execute(query)]


def family_lines(connection: Connection) -> Iterator[str]:
    left = families.c.expires - select(clock.c.elapsed).scalar_subquery()
    for family, expires in connection.execute(select(families.c.id, left).order_by(families.c.id)).all():
        devices, records = _devices(connection, family), _records(connection, family)
        yield FamilyLine(
            family=family, expires=expires, devices=devices, records=[*records]
        ).model_dump_json()
    if removed := _devices(connection, None):
        yield FamilyLine(family=None, devices=removed).model_dump_json()


def import_family(connection: Connection, line: FamilyLine, now: int) -> None:
    """`now` is the service clock's time from which its lifetime counts."""
    if (family := line.family) is not None:
        expires, is_it = now + max(line.expires, LAST_DAY_MS), families.c.id == family
        if not connection.execute(update(families).where(is_it).values(id=family)).rowcount:
            connection.execute(insert(families).values(id=family, version=0, bytes=0, expires=expires))
        known = set(_records(connection, family))
        new = [record for each in line.records if (record := Record(*each)) not in known]
        write_records(connection, family, new, replacing=False)
        if new:  # these may be older than what a device has, so it must merge them and not just take them
            renewal = update(family_devices).where(family_devices.c.family == family)
            connection.execute(renewal.values(epoch=secrets.token_hex(8), version=0))
    for device in line.devices:
        is_known = family_devices.c.id == device.id
        if device.secret_hash:
            is_known |= family_devices.c.secret_hash == device.secret_hash
        if connection.scalar(select(family_devices.c.id).where(is_known).limit(1)) is None:
            cursor = {"family": family, "epoch": secrets.token_hex(8), "version": 0}
            connection.execute(insert(family_devices).values(dict(device) | cursor))
