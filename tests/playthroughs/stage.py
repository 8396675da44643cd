"""Tables whose clock, chance and timers are worked by hand, so that a game comes out the same each time."""

import json
from unittest.mock import patch

from parlour.core.refusal import RefusalError, parse_model
from parlour.tables.entries import read_action
from parlour.tables.requests import NewSeat, NewTable, SentAction
from tests.support.tables import as_json


class Stage:
    """A step says what happens and when. Performing it gives the lines of a playthrough."""

    def __init__(self, tables):
        self.tables, self.now, self.tokens = tables, 0, {}
        tables.store.now, tables.store.outage = lambda: self.now, 0
        tables.scheduler.schedule = lambda _live, owner: None

    def table(self, table_id):
        return self.tables.loaded[table_id].table

    def view(self, table_id, seat=None):
        return as_json(self.tables.loaded[table_id].view(seat))

    def wakes_at(self, table_id):
        wake = self.table(table_id).wake()
        return wake and self.tables.loaded[table_id].epoch + wake.at

    async def _do(self, step):
        tables, live = self.tables, self.tables.loaded.get(step["table"])
        match step["do"]:
            case "open":
                await tables.create(parse_model(NewTable, step["request"]), "")
            case "join":
                seated = await tables.join(live, parse_model(NewSeat, step["request"]), "")
                self.tokens.setdefault(step["table"], {})[seated.seat] = seated.token
            case "act":
                await tables.act(live, step["seat"], parse_model(SentAction, step["action"]), "")
            case "wait":
                await live.change(lambda _table: None)
            case "think":
                await live.change(
                    lambda table: (table.thought().seat, read_action(step["action"], table.game))
                )

    async def perform(self, step):
        self.now, table_id = step["at"], step["table"]
        before = self.table(table_id).version if table_id in self.tables.loaded else 0
        new_id = table_id if step["do"] == "open" else f"{table_id}-again"
        lines = [{"step": step}]
        with (
            patch("secrets.token_urlsafe", lambda _: new_id),
            patch("secrets.randbits", lambda _: step["seed"]),
        ):
            try:
                await self._do(step)
            except RefusalError as refusal:
                lines.append(as_json(refusal.body(str)))
        if table_id not in self.tables.loaded:
            return lines
        table = self.table(table_id)
        thought = table.thought()
        lines += [
            {"logged": json.loads(body)}
            for body in (await self.tables.store.entries(table_id, before)).bodies
        ]
        lines.append({"wakes_at": self.wakes_at(table_id), "thinks": thought and thought.seat})
        return lines + [{"view": self.view(table_id, seat)} for seat in (None, *range(len(table.seats)))]
