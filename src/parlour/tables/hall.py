"""All the tables of one server, and what a client can do with them."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from parlour.game import Game, Json
from parlour.tables.driver import Driver
from parlour.tables.live import LiveTable, no_such_table, stored_form
from parlour.tables.messages import Action, NewSeat, NewTable, checked_action, level_of
from parlour.tables.presence import Presence
from parlour.tables.refusal import RefusalError, parsed
from parlour.tables.storage.store import Store
from parlour.tables.table import Entry, Seat, Table, hashed, opened
from parlour.tables.thinking import Thinkers
from parlour.text import N_, InputError, excerpt


class Hall:
    """`owner` names whoever causes a change, so that computers' thinking is shared out fairly."""

    def __init__(self, store: Store, games: Mapping[str, Game[Any]], thinking_processes: int) -> None:
        self.store, self._games = store, games
        self.thinkers = Thinkers(
            thinking_processes, [game.warm_up for game in games.values() if game.warm_up]
        )
        self.driver = Driver(self.thinkers)
        self.presence = Presence()
        self.tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def _load(self, table_id: str) -> LiveTable:
        try:
            live = self.tables[table_id] = await LiveTable.load(self.store, self._games, table_id)
        finally:
            del self._loading[table_id]
        self.driver.drive(live, owner="")
        return live

    async def find(self, table_id: str, *, fresh: bool = False) -> LiveTable:
        """With `fresh`, the table includes all that any server has acknowledged."""
        live = self.tables.get(table_id)
        if live is None or live.is_gone:
            if not re.fullmatch("[A-Za-z0-9_-]{1,64}", table_id):
                raise no_such_table()
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        live.used_at = time.monotonic()
        if fresh:
            await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveTable, version: int | None = None) -> None:
        before = live.table
        await live.catch_up(version)
        if live.table is not before:
            self.driver.drive(live, owner=None)

    async def _open(
        self, name: str, options: Json, seats: Sequence[Seat], host: int | None, owner: str
    ) -> LiveTable:
        try:
            dealt = self._games[name].deal(options, len(seats), secrets.randbits(63))
        except InputError as fault:
            raise RefusalError("malformed", fault) from None
        action = {"type": "open", "game": name, "options": options, "dealt": dealt, "host": host}
        entry: Entry = {
            "at": 0,
            "seat": None,
            "id": None,
            "action": action | {"seats": [s._asdict() for s in seats]},
        }
        live = LiveTable(self.store, opened(secrets.token_urlsafe(16), self._games, entry), self.store.now())
        await self.store.append(stored_form(live.table, entry, live.epoch))
        self.tables[live.table.id] = live
        self.driver.drive(live, owner)
        return live

    async def create(self, request: NewTable, owner: str) -> LiveTable:
        if (game := self._games.get(request.game)) is None:
            message = N_("There is no game “{text}”. There are: {games}.")
            raise RefusalError("malformed", message, text=excerpt(request.game), games=", ".join(self._games))
        if len(request.seats) not in game.seat_counts:
            counts = ", ".join(map(str, game.seat_counts))
            raise RefusalError(
                "malformed", N_("The number of seats in this game is: {counts}."), counts=counts
            )
        seats = [Seat(level_of(game, kind)) for kind in request.seats]
        return await self._open(
            request.game, parsed(game.options, request.options).model_dump(), seats, None, owner
        )

    async def join(self, live: LiveTable, request: NewSeat, owner: str) -> tuple[int, str]:
        token = hashed(f"{live.table.id} {request.key}")[:43] if request.key else secrets.token_urlsafe(32)
        token_hash = hashed(token)

        def take_seat(table: Table) -> tuple[int, Json] | None:
            if table.seat_of(token_hash) is not None:
                return None
            if not (free := [seat for seat in table.free_seats() if request.seat in (None, seat)]):
                raise RefusalError("table_full", N_("There is no free seat, but you can watch."))
            return free[0], {"type": "join", "name": request.name, "token_hash": token_hash}

        await live.change(take_seat)
        self.driver.drive(live, owner)
        return await self.seat_of(live, token), token

    async def seat_of(self, live: LiveTable, token: str | None) -> int:
        token_hash = hashed(token or "")
        if token and live.table.seat_of(token_hash) is None:
            await self.catch_up(live)
        if (seat := live.table.seat_of(token_hash)) is None:
            raise RefusalError("bad_token", N_("You have no seat at this table."))
        return seat

    async def _open_rematch(self, table: Table, asker: int, level: int | None, owner: str) -> str:
        """The same players keep their tokens. Play starts when each has come over."""
        order = table.game.rematch_order(len(table.seats))
        seats = [
            Seat(level or seat.level) if seat.level else seat._replace(is_ready=number == asker)
            for number, seat in ((number, table.seats[number]) for number in order)
        ]
        live = await self._open(
            table.opening["game"], table.opening["options"], seats, order.index(asker), owner
        )
        return live.table.id

    async def act(self, live: LiveTable, seat: int, request: Action, owner: str) -> None:
        action = checked_action(live.table.game, request)
        if action["type"] == "rematch":
            await self.catch_up(live)
            if live.table.status != "over":
                raise RefusalError("against_rules", N_("The game is under way."))
            action["table"] = live.table.rematch or await self._open_rematch(
                live.table, seat, action.get("level"), owner
            )

        def decide(table: Table) -> tuple[int, Json] | None:
            if table.seats[seat].level:  # the host gave this seat away while its socket was open
                raise RefusalError("bad_token", N_("You have no seat at this table."))
            is_needless = (
                table.rematch
                if action["type"] == "rematch"
                else action["type"] == "ready" and table.seats[seat].is_ready
            )
            return None if is_needless else (seat, action)

        try:
            await live.change(decide, (seat, request.id))
        finally:
            self.driver.drive(live, owner)
