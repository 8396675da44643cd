"""One exchange of records with a browser. It may write only once it has read all that is there.

So the merging happens in browsers, by the rules that they have for a player's file.
"""

import secrets

from sqlalchemy import Connection, Engine, distinct, func, select, update

from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.families import limits
from parlour.families.devices import (
    Device,
    count_devices,
    device_with,
    lock_family,
    server_is_full,
    start_family,
)
from parlour.families.models import Cursor, FamilyRecord, Synced, SyncRequest
from parlour.storage.clock import wall_time
from parlour.storage.family_records import DELETED, FIELDS, Record, write_records
from parlour.storage.queries import flush_deleted
from parlour.storage.schema import families, family_devices, family_records

_PAGE = 500
_SEEN_EVERY_MS = 3_600_000


def _was_removed(connection: Connection, cursor: Cursor | None) -> bool:
    is_it = family_devices.c.id == (cursor and cursor.device), family_devices.c.family.is_(None)
    return connection.scalar(select(family_devices.c.id).where(*is_it)) is not None


def _check_limits(connection: Connection, family: str) -> None:
    rows = family_records.c
    players = select(func.count(distinct(rows.player))).where(rows.family == family, rows.kind != DELETED)
    if connection.execute(players).scalar_one() > limits.MAX_PLAYERS:
        raise RefusalError("too_large", N_("A family has {most} players at most."), most=limits.MAX_PLAYERS)
    size = connection.execute(select(families.c.bytes).where(families.c.id == family)).scalar_one()
    if size > limits.MAX_FAMILY_BYTES:
        message = N_("A family has {most} MB here at most. Delete a player who no longer plays.")
        raise RefusalError("too_large", message, most=limits.MAX_FAMILY_BYTES // 10**6)
    if connection.execute(select(func.sum(families.c.bytes))).scalar_one() > limits.MAX_SERVER_BYTES:
        raise server_is_full()


def _note_visit(connection: Connection, device: Device, cursor: Cursor, now: int) -> None:
    """An idle poll writes nothing."""
    wall = connection.execute(select(wall_time(connection))).scalar_one()
    if (
        abs(wall - device.seen) > _SEEN_EVERY_MS
        or cursor.version > device.version
        or cursor.epoch != device.epoch
    ):
        renewal = update(families).where(families.c.id == device.family)
        connection.execute(renewal.values(expires=now + limits.LIFETIME_MS))
        version = max(cursor.version, device.version) if cursor.epoch == device.epoch else cursor.version
        visit = update(family_devices).where(family_devices.c.id == device.id)
        connection.execute(visit.values(seen=wall, epoch=cursor.epoch, version=version))


def _exchange(connection: Connection, device: Device, request: SyncRequest) -> Synced:
    family, known = device.family, request.cursor
    if known and (known.device, known.epoch) != (device.id, device.epoch):
        known = None
    # A browser that is ahead of what it was given shows that the database is from a backup.
    is_restored = known is not None and known.version > device.version
    epoch = secrets.token_hex(8) if is_restored else device.epoch
    since = None if known is None or is_restored else known.version
    is_current = families.c.id == family, families.c.version == since
    if request.records and since is not None and lock_family(connection, *is_current):
        records = [Record(**dict(each)) for each in request.records]
        if write_records(connection, family, records, replacing=True) > 0:
            _check_limits(connection, family)
        version = connection.execute(select(families.c.version).where(families.c.id == family)).scalar_one()
        return Synced(status="stored", cursor=Cursor(device=device.id, epoch=epoch, version=version))
    later = family_records.c.family == family, family_records.c.version > (since or 0)
    query = select(family_records.c.version, *FIELDS).where(*later).order_by(family_records.c.version)
    rows = connection.execute(query.limit(_PAGE)).all()
    return Synced(
        status="restart" if since is None else "behind",
        cursor=Cursor(device=device.id, epoch=epoch, version=rows[-1].version if rows else since or 0),
        records=[FamilyRecord.model_construct(**Record(*row[1:])._asdict()) for row in rows],
        has_more=len(rows) == _PAGE,
    )


def sync(engine: Engine, secret_hash: str, request: SyncRequest, now: int) -> Synced:
    with engine.begin() as connection:
        if _was_removed(connection, request.cursor):
            return Synced(status="removed")
        if (device := device_with(connection, secret_hash)) is None:
            if request.starts is None:
                return Synced(status="no family")
            device = start_family(connection, secret_hash, request.starts, now)
        answer = _exchange(connection, device, request)
        assert answer.cursor
        _note_visit(connection, device, answer.cursor, now)
        answer.devices = count_devices(connection, device.family)
    if any(each.kind == DELETED for each in request.records):
        flush_deleted(engine)
    return answer
