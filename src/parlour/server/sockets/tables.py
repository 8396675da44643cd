"""A table's WebSocket."""

from fastapi import APIRouter, WebSocket
from typing_extensions import TypedDict

from parlour.core.refusal import parse_model
from parlour.server.caller import Caller
from parlour.server.sockets.connection import Connection, serve_socket
from parlour.tables.live import LiveTable
from parlour.tables.requests import SentAction

router = APIRouter()


class Pong(TypedDict):
    pong: object
    now: int
    away: list[int]
    stored: bool
    warm: bool


class _TableConnection(Connection):
    def __init__(self, socket: WebSocket, caller: Caller, live: LiveTable, seat: int | None) -> None:
        super().__init__(socket, caller, live)
        self.seat, self._live = seat, live
        self._token_hash = None if seat is None else live.table.seats[seat].token_hash

    def notify(self) -> None:
        if self.seat is not None and self._live.table.seats[self.seat].token_hash != self._token_hash:
            self.seat = None  # it was given up, or has moved to another device
        super().notify()

    async def mark_present(self) -> None:
        if self.seat is not None:
            await self._caller.tables.mark_present(self._live, self.seat)

    def _view(self) -> object:
        return self._live.view(self.seat)

    async def _pong(self, ping: object) -> Pong:
        await self.mark_present()
        tables = self._caller.tables
        return {
            "pong": ping,
            "now": self._live.now(),
            "away": tables.presence.away(self._live),
            "stored": tables.store.is_healthy,
            "warm": tables.workers.is_warm,
        }

    async def _act(self, message: object) -> SentAction:
        caller, action = self._caller, parse_model(SentAction, message)
        caller.spend_on(action)
        seat = await caller.tables.seat_of(self._live, None) if self.seat is None else self.seat
        await caller.tables.act(self._live, seat, action, caller.address)
        return action


@router.websocket("/api/tables/{table_id}/live")
async def follow_table(socket: WebSocket, table_id: str) -> None:
    async def connect(caller: Caller, token: str | None) -> Connection:
        live = await caller.tables.find(table_id, fresh=True)
        seat = None if token is None else await caller.tables.seat_of(live, token)
        connection = _TableConnection(socket, caller, live, seat)
        await connection.mark_present()
        return connection

    await serve_socket(socket, connect)
