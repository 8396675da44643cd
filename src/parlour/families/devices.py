"""A family's devices, each known by the hash of its cookie. The store runs these in its threads."""

import hashlib
import secrets
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, func, insert, select, true, update

from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.families import limits
from parlour.families.models import DeviceView
from parlour.storage.clock import wall_time
from parlour.storage.expiry import expired
from parlour.storage.queries import flush_deleted
from parlour.storage.schema import families, family_devices, family_records

Device: TypeAlias = Row[Any]


def device_with(connection: Connection, secret_hash: str) -> Device | None:
    return connection.execute(
        select(family_devices).where(family_devices.c.secret_hash == secret_hash)
    ).first()


def count_devices(connection: Connection, family: str) -> int:
    return connection.execute(select(func.count()).where(family_devices.c.family == family)).scalar_one()


def lock_family(connection: Connection, *conditions: ColumnElement[bool]) -> str | None:
    """The id of the family that meets them."""
    locking = update(families).where(*conditions).values(id=families.c.id).returning(families.c.id)
    return connection.execute(locking).scalar_one_or_none()


def server_is_full() -> RefusalError:
    return RefusalError("too_large", N_("This server has no room for more players."))


def _add_device(connection: Connection, family: str, secret_hash: str, kind: str) -> Device:
    row = {"id": secrets.token_hex(16), "family": family, "secret_hash": secret_hash, "kind": kind}
    cursor = {"epoch": secrets.token_hex(8), "version": 0, "seen": wall_time(connection)}
    return connection.execute(insert(family_devices).values(row | cursor).returning(family_devices)).one()


def start_family(connection: Connection, secret_hash: str, kind: str, now: int) -> Device:
    if connection.execute(select(func.count()).select_from(families)).scalar_one() >= limits.MAX_FAMILIES:
        raise server_is_full()
    family = secrets.token_hex(16)
    connection.execute(
        insert(families).values(id=family, version=0, bytes=0, expires=now + limits.LIFETIME_MS)
    )
    return _add_device(connection, family, secret_hash, kind)


def _erase_family(connection: Connection, family: str) -> None:
    connection.execute(delete(families).where(families.c.id == family))
    connection.execute(delete(family_records).where(family_records.c.family == family))
    connection.execute(delete(family_devices).where(family_devices.c.family == family))


def _dismiss(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    dismissing = update(family_devices).where(*conditions)
    return connection.execute(
        dismissing.values(family=None, secret_hash=None, seen=wall_time(connection))
    ).rowcount


def _own_family(connection: Connection, secret_hash: str) -> str:
    """Locked."""
    device = device_with(connection, secret_hash)
    if not (family := device and lock_family(connection, families.c.id == device.family)):
        raise RefusalError("bad_token", N_("This device is in no family here."))
    return family


def list_devices(engine: Engine, secret_hash: str) -> list[DeviceView]:
    with engine.connect() as connection:
        if (own := device_with(connection, secret_hash)) is None:
            return []
        rows = connection.execute(select(family_devices).where(family_devices.c.family == own.family))
        views = [
            DeviceView(id=row.id, kind=row.kind, seen=row.seen, is_this=row.id == own.id) for row in rows
        ]
    return sorted(views, key=lambda view: (not view.is_this, -view.seen))


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def store_code(connection: Connection, family: str, code: str) -> None:
    """It replaces the family's earlier code."""
    values = {"code_hash": _hash(code), "code_expires": wall_time(connection) + limits.CODE_MS}
    connection.execute(update(families).where(families.c.id == family).values(values))


def set_code(engine: Engine, secret_hash: str, code: str, kind: str, now: int) -> None:
    with engine.begin() as connection:
        device = device_with(connection, secret_hash) or start_family(connection, secret_hash, kind, now)
        store_code(connection, device.family, code)


def join(engine: Engine, secret_hash: str, code: str, kind: str) -> None:
    """The device leaves any other family. Its browser brings that one's players along."""
    with engine.begin() as connection:
        is_valid = families.c.code_hash == _hash(code), families.c.code_expires > wall_time(connection)
        if (family := lock_family(connection, *is_valid)) is None:
            raise RefusalError("bad_token", N_("That code is wrong, used or too old. Show a new one."))
        if (before := device_with(connection, secret_hash)) and before.family == family:
            return
        if count_devices(connection, family) >= limits.MAX_DEVICES:
            message = N_("A family has {most} devices at most. Remove one first.")
            raise RefusalError("too_large", message, most=limits.MAX_DEVICES)
        if before:
            connection.execute(delete(family_devices).where(family_devices.c.id == before.id))
            if not count_devices(connection, before.family):
                _erase_family(connection, before.family)
        connection.execute(update(families).where(families.c.id == family).values(code_hash=None))
        _add_device(connection, family, secret_hash, kind)


def remove_device(engine: Engine, secret_hash: str, device_id: str) -> None:
    """A code that it may have seen goes too."""
    with engine.begin() as connection:
        family = _own_family(connection, secret_hash)
        if _dismiss(connection, family_devices.c.family == family, family_devices.c.id == device_id):
            connection.execute(update(families).where(families.c.id == family).values(code_hash=None))
        if not count_devices(connection, family):
            raise RefusalError("against_rules", N_("This is the family’s last device."))


def delete_family(engine: Engine, secret_hash: str) -> None:
    with engine.begin() as connection:
        family = _own_family(connection, secret_hash)
        _dismiss(connection, family_devices.c.family == family)
        _erase_family(connection, family)
    flush_deleted(engine)


def expire(engine: Engine, now: int) -> None:
    """Its devices are not told to forget it. One that comes back after all brings its players in again."""
    with engine.begin() as connection:
        is_expired = expired(connection, true(), limits.LIFETIME_MS, now, table=families)
        for family in (
            gone := connection.scalars(delete(families).where(is_expired).returning(families.c.id)).all()
        ):
            _erase_family(connection, family)
        is_old = family_devices.c.seen < wall_time(connection) - limits.LIFETIME_MS
        connection.execute(delete(family_devices).where(family_devices.c.family.is_(None), is_old))
    if gone:
        flush_deleted(engine)
