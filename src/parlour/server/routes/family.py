"""A family's routes. They are for our own pages, and go by a cookie that no script can read."""

import re
import secrets

from fastapi import APIRouter, Response
from pydantic_core import to_json

from parlour.core.refusal import RefusalError
from parlour.core.room_codes import as_code, new_code
from parlour.core.text import N_
from parlour.families import devices
from parlour.families.limits import CODE_LENGTH, CODE_MS
from parlour.families.models import JoiningCode, JoinRequest, NewCode, Synced, SyncRequest, Word
from parlour.families.sync import sync
from parlour.server.caller import Caller, CallerDep, json_response
from parlour.server.guards.password import check_service_access, with_cookie
from parlour.server.routes.tables import Token
from parlour.tables.table import hash_token

router = APIRouter(prefix="/api/family", include_in_schema=False)

_COOKIE = "parlour_device"


def _secret(caller: Caller) -> str | None:
    secret = caller.connection.cookies.get(_COOKIE, "")
    return secret if re.fullmatch("[0-9a-f]{64}", secret) else None


def _secret_hash(caller: Caller) -> str:
    caller.spend("syncs")
    if (secret := _secret(caller)) is None:
        raise RefusalError(
            "bad_token", N_("This browser refuses cookies, so the server cannot keep its players.")
        )
    return hash_token(secret)


async def _check_may_start(secret_hash: str, token: str | None, caller: Caller) -> None:
    store = caller.tables.store
    if not await store.read(devices.list_devices, store.queries.engine, secret_hash):
        await check_service_access(token, caller)
        caller.spend("families")


@router.post("/sync")
async def exchange(request: SyncRequest, token: Token, caller: CallerDep) -> Response:
    if (secret := _secret(caller)) is None:
        return json_response(Synced(status="no cookie"))
    store, secret_hash = caller.tables.store, _secret_hash(caller)
    if request.starts:
        await _check_may_start(secret_hash, token, caller)
    answer = await store.write(sync, store.queries.engine, secret_hash, request, store.now())
    return with_cookie(json_response(answer), caller.connection, _COOKIE, secret, router.prefix)


@router.post("/cookie")
async def give_cookie(caller: CallerDep) -> Response:
    """It comes first and alone, so that neither a lost answer nor a refused cookie orphans a family.

    A secret that this database does not know is kept: cookies ignore the port, so it may be in use at
    another Parlour on the same computer.
    """
    secret = _secret(caller) or secrets.token_hex(32)
    return with_cookie(Response(status_code=204), caller.connection, _COOKIE, secret, router.prefix)


@router.get("/devices")
async def list_devices(caller: CallerDep) -> Response:
    store = caller.tables.store
    found = []
    if _secret(caller):
        found = await store.read(devices.list_devices, store.queries.engine, _secret_hash(caller))
    return Response(to_json(found), media_type="application/json")


@router.post("/codes")
async def make_code(request: NewCode, token: Token, caller: CallerDep) -> Response:
    store, secret_hash, code = caller.tables.store, _secret_hash(caller), new_code(CODE_LENGTH)
    await _check_may_start(secret_hash, token, caller)
    caller.spend("codes")
    engine = store.queries.engine
    await store.write(devices.set_code, engine, secret_hash, code, request.kind, store.now())
    address, is_local_only = caller.server_address, caller.is_local_only
    return json_response(
        JoiningCode(code=code, address=address, is_local_only=is_local_only, seconds=CODE_MS // 1000)
    )


@router.post("/devices", status_code=204)
async def join_family(request: JoinRequest, caller: CallerDep) -> None:
    store, secret_hash = caller.tables.store, _secret_hash(caller)
    code = as_code(request.code, CODE_LENGTH) or ""
    caller.spend("guesses")
    await store.write(devices.join, store.queries.engine, secret_hash, code, request.kind)
    caller.spend("guesses", -1)


@router.delete("/devices/{device_id}", status_code=204)
async def remove_device(device_id: Word, caller: CallerDep) -> None:
    store = caller.tables.store
    await store.write(devices.remove_device, store.queries.engine, _secret_hash(caller), device_id)


@router.delete("", status_code=204)
async def delete_family(caller: CallerDep) -> None:
    store = caller.tables.store
    await store.write(devices.delete_family, store.queries.engine, _secret_hash(caller))
