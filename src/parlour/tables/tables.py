"""All the tables in one place, and what a client can do with them."""

import datetime
import re
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from parlour.core.game import AnyGame
from parlour.core.models import Action, InputModel
from parlour.core.refusal import RefusalError, parse_model
from parlour.core.text import N_, InputError
from parlour.eventlog.cache import LogCache
from parlour.eventlog.store import Append, Store
from parlour.tables.actions import Join, Leave, Ready, Rematch, RematchOpened
from parlour.tables.entries import Opening, Seat, editions_of
from parlour.tables.live import LiveTable, to_append
from parlour.tables.requests import NewSeat, NewTable, SentAction, game_named, level_of, parse_action
from parlour.tables.scheduler import Scheduler, WorkerPool
from parlour.tables.seeds import new_seed
from parlour.tables.table import Table, hash_token, make_token, open_table
from parlour.tables.views import Seated


def _no_seat() -> RefusalError:
    return RefusalError("bad_token", N_("You have no seat at this table."))


class Tables:
    """`owner` names whoever causes a change, so that computers' thinking is shared out fairly."""

    def __init__(self, store: Store, workers: WorkerPool, games: Mapping[str, AnyGame]) -> None:
        self.store, self.games = store, games
        self.scheduler = Scheduler(workers)
        self.loaded = LogCache(self._load)

    async def _load(self, table_id: str) -> LiveTable:
        live = await LiveTable.load(self.store, self.games, table_id)
        if live.paused is not None and not live.table.people():  # there is nobody to wait for
            await live.resume()
        self.scheduler.schedule(live, owner="")
        return live

    async def find(self, table_id: str, *, fresh: bool = False) -> LiveTable:
        """With `fresh`, the table includes all that any server has acknowledged."""
        if not re.fullmatch("[A-Za-z0-9_-]{1,64}", table_id):
            raise RefusalError("not_found", LiveTable.not_found)
        live = await self.loaded.find(table_id)
        if fresh:
            await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveTable, version: int | None = None) -> None:
        before = live.table
        await live.catch_up(version)
        if live.table is not before:
            self.scheduler.schedule(live, owner=None)

    def prepare(
        self,
        name: str,
        options: InputModel,
        dealt: InputModel,
        seats: Sequence[Seat],
        host: int | None = None,
        room: str | None = None,
    ) -> tuple[LiveTable, Append]:
        """A new table and its first entry. Once that is stored, `adopt` the table."""
        game, created = self.games[name], datetime.datetime.now(datetime.UTC)
        opening = Opening(name, options, dealt, host, tuple(seats), created, editions_of(game), room)
        table = open_table(secrets.token_urlsafe(16), game, opening)
        live = LiveTable(self.store, table.id, table, self.store.now())
        return live, to_append(live.table, opening.serialise(), live.epoch)

    def adopt(self, live: LiveTable, owner: str) -> None:
        self.scheduler.schedule(self.loaded.setdefault(live.id, live), owner)

    async def _open(
        self, name: str, options: InputModel, seats: Sequence[Seat], host: int | None, owner: str
    ) -> LiveTable:
        try:
            dealt = self.games[name].deal(options, len(seats), new_seed())
        except InputError as error:
            raise RefusalError("malformed", error) from None
        live, entry = self.prepare(name, options, dealt, seats, host)
        await self.store.append(entry)
        self.adopt(live, owner)
        return live

    async def create(self, request: NewTable, owner: str) -> LiveTable:
        game = game_named(request.game, self.games)
        if len(request.seats) not in game.seat_counts:
            counts = ", ".join(map(str, game.seat_counts))
            raise RefusalError(
                "malformed", N_("The number of seats in this game is: {counts}."), counts=counts
            )
        seats = [Seat(level_of(game, kind)) for kind in request.seats]
        return await self._open(
            request.game, parse_model(game.options_model, request.options), seats, None, owner
        )

    async def join(self, live: LiveTable, request: NewSeat, owner: str) -> Seated:
        token = make_token(live.id, request.key)
        token_hash = hash_token(token)

        def take_seat(table: Table) -> tuple[int, Action] | None:
            if table.seat_of(token_hash) is not None:
                return None
            if not (free := [seat for seat in table.free_seats() if request.seat in (None, seat)]):
                raise RefusalError("table_full", N_("There is no free seat, but you can watch."))
            return free[0], Join(
                name=request.name, token_hash=token_hash, animal=request.animal, outfit=request.outfit
            )

        await live.change(take_seat)
        self.scheduler.schedule(live, owner)
        return Seated(seat=await self.seat_of(live, token), token=token)

    async def seat_of(self, live: LiveTable, token: str | None) -> int:
        token_hash = hash_token(token or "")
        if token and live.table.seat_of(token_hash) is None:
            await self.catch_up(live)
        if (seat := live.table.seat_of(token_hash)) is None:
            raise _no_seat()
        return seat

    async def leave(self, live: LiveTable, token: str | None, owner: str) -> None:
        """A seat gives a table up for good. Its name goes, and so does the table with its last person."""
        await self.catch_up(live)
        await self.seat_of(live, token)
        if live.table.opening.room:
            raise RefusalError("forbidden", N_("A room’s games are deleted with the room, by its host."))
        # Before, since a failure here can be retried only while the token holds. After, for a race.
        await self._leave_rematch(live.table, token_hash := hash_token(token or ""), owner)
        await self._vacate(live, token_hash, owner)
        await self._leave_rematch(live.table, token_hash, owner)

    async def _vacate(self, live: LiveTable, token_hash: str, owner: str) -> None:
        await live.change(
            lambda table: None if (seat := table.seat_of(token_hash)) is None else (seat, Leave())
        )
        if live.gone:
            self.scheduler.abandon(live.id)
        else:
            self.scheduler.schedule(live, owner)

    async def _leave_rematch(self, table: Table, token_hash: str, owner: str) -> None:
        """Only one that the player never came to. Any other is a game of its own."""
        if table.rematch is None:
            return
        try:
            live = await self.find(table.rematch, fresh=True)
            if (seat := live.table.seat_of(token_hash)) is not None and not live.table.seats[seat].is_ready:
                await self._vacate(live, token_hash, owner)
        except RefusalError as refusal:
            if refusal.code == "unavailable":
                raise

    @staticmethod
    def _on_return(live: LiveTable, seat: int) -> tuple[int, Action] | None:
        table = live.table
        action = table.game.on_return(table.state, seat, live.now()) if table.status == "playing" else None
        return (seat, action) if action and table.has_capacity_for(action) else None

    def _waits_for(self, live: LiveTable, seat: int) -> bool:
        """Whether hearing from a seat would change its table."""
        if live.paused is not None:
            return live.table.status == "playing"
        return bool(self._on_return(live, seat) or ((wake := live.wake()) and wake.at <= live.now()))

    async def mark_present(self, live: LiveTable, seat: int) -> None:
        """A seat has shown that it is there, which a game may have been waiting for."""
        if self._waits_for(live, seat):
            was_paused = live.paused is not None
            with suppress(RefusalError):  # the next sign of life tries again
                if was_paused:
                    await live.resume()
                await live.change(lambda _table: self._on_return(live, seat))
            self.scheduler.schedule(live, owner="" if was_paused else None)

    async def _open_rematch(self, table: Table, asker: int, asked: Rematch, owner: str) -> str:
        """The same players keep their tokens. Play starts when each has come over."""
        kept = table.game.rematch_options(table.state, table.opening.options)
        options = parse_model(table.game.options_model, kept | (asked.options or {}))
        order = table.game.rematch_order(len(table.seats))
        seats = [
            seat._replace(is_ready=number == asker).wearing(asked.outfit if number == asker else None)
            if seat.token_hash
            else Seat(seat.level and (asked.level or seat.level))
            for number, seat in ((number, table.seats[number]) for number in order)
        ]
        live = await self._open(table.opening.game, options, seats, order.index(asker), owner)
        return live.id

    async def _rematch(self, live: LiveTable, seat: int, asked: Rematch, owner: str) -> RematchOpened:
        await self.catch_up(live)
        if live.table.status != "over":
            raise RefusalError("against_rules", N_("The game is under way."))
        if not live.table.seats[seat].token_hash:
            raise _no_seat()
        if live.table.opening.room:  # it would take names out of the room, which can be deleted
            raise RefusalError("against_rules", N_("In a room, the host starts the next game."))
        table_id = live.table.rematch or await self._open_rematch(live.table, seat, asked, owner)
        return RematchOpened(level=asked.level, table=table_id)

    async def _settle_rematch(self, table: Table, opened_id: str, owner: str) -> None:
        """Leave no name in a rematch that lost a race with another, or with someone's leaving."""
        with suppress(RefusalError):
            live = await self.find(opened_id)
            if table.rematch != opened_id:
                await self.store.erase(opened_id, live.table.version)
                await live.catch_up()
            for seat in live.table.seats:
                if seat.token_hash and table.seat_of(seat.token_hash) is None:
                    await self._leave_rematch(table, seat.token_hash, owner)

    async def act(self, live: LiveTable, seat: int, sent: SentAction, owner: str) -> None:
        action = parse_action(live.table.game, sent)
        holder = live.table.seats[seat].token_hash
        if type(action) is Rematch:
            action = await self._rematch(live, seat, action, owner)

        def decide(table: Table) -> tuple[int, Action] | None:
            if holder is None or table.seats[seat].token_hash != holder:  # it was given away, or up
                raise _no_seat()
            is_settled = (type(action) is RematchOpened and table.rematch) or (
                type(action) is Ready and table.seats[seat].is_ready
            )
            is_playing = table.status == "playing"
            return (
                None
                if is_settled or (is_playing and table.game.is_no_op(table.state, seat, action))
                else (seat, action)
            )

        try:
            await live.change(decide, sent.id, seat)
        finally:
            self.scheduler.schedule(live, owner)
        if type(action) is RematchOpened:
            await self._settle_rematch(live.table, action.table, owner)
