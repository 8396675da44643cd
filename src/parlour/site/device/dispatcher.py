"""The worker's answers to a page: the same tables and services that a server has, with no network between."""

import asyncio
import functools
import json
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic_core import to_json

from parlour.core.refusal import RefusalError, parse_model, too_large
from parlour.core.service import File, ServiceContext, Stream
from parlour.core.text import N_, InputError
from parlour.games import GAMES
from parlour.site.device.store import DeviceStore, LogDatabase
from parlour.site.device.tables import DeviceTables, InlinePool
from parlour.tables.requests import NewSeat, NewTable, SentAction

Post = Callable[[int, str, Any], None]
"""Takes a request's number, then `event`, `answer`, `file`, `refusal` or `trouble`, and then the content."""
Tell = Callable[[object], None]


@functools.cache
def _words(language: str) -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name(f"{language}.json").read_text("utf-8")))


def _do_without_pillow() -> None:
    """ReportLab imports it for photographs, which we never print."""
    vars(sys.modules.setdefault("PIL", ModuleType("PIL"))).setdefault("Image", None)


class Dispatcher:
    def __init__(self, database: LogDatabase, post: Post) -> None:
        _do_without_pillow()
        self._games, self._post = {game.name: game for game in GAMES}, post
        workers = InlinePool(partial(post, 0, "trouble"))
        self._tables = DeviceTables(
            DeviceStore(database), {game.name: game.table() for game in GAMES}, workers
        )
        self._tasks: dict[int, asyncio.Future[None]] = {}

    def receive(self, number: int, text: str) -> None:
        self._tasks[number] = asyncio.ensure_future(self._respond(number, json.loads(text)))
        self._tasks[number].add_done_callback(lambda _task: self._tasks.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._tasks.get(number):
            task.cancel()

    async def _respond(self, number: int, asked: dict[str, Any]) -> None:
        words = _words(asked["language"])
        context = ServiceContext(
            lambda text: words.get(text, text), [game.add_sheets for game in self._games.values()]
        )

        def send(kind: str, content: object) -> None:
            self._post(number, kind, (content if isinstance(content, bytes) else to_json(content)).decode())

        try:
            answer = await self._answer(asked, context, partial(send, "event"))
        except RefusalError as refusal:
            send("refusal", refusal.body(context.translate).error)
        except InputError as error:
            send("refusal", RefusalError("malformed", error).body(context.translate).error)
        except Exception:
            traceback.print_exc()
            send(
                "refusal",
                {
                    "code": "failed",
                    "message": context.translate(N_("That went wrong. Reload, and try again.")),
                },
            )
        else:
            if isinstance(answer, File) and answer.name:
                self._post(number, "file", answer)
            else:
                send("answer", answer.content if isinstance(answer, File) else answer)

    async def _answer(self, asked: dict[str, Any], context: ServiceContext, tell: Tell) -> object:
        match asked["do"]:
            case "ask":
                return await self._serve(asked["service"], asked["request"], context, tell)
            case "code":
                from parlour.core.qr_codes import QrRequest, qr_rows

                return qr_rows(parse_model(QrRequest, asked["request"]))
            case "follow":
                await self._tables.follow(asked["table"], asked["token"], tell)
            case "catch up":
                await self._tables.on_other_tab_change(asked["table"])
            case _:
                async with self._tables.turn():
                    return await self._at_table(asked)
        return None

    async def _at_table(self, asked: dict[str, Any]) -> object:
        tables = self._tables
        if asked["do"] == "open":
            return (await tables.create(parse_model(NewTable, asked["request"]), "")).view(None)
        if asked["do"] == "leave":
            await tables.delete(asked["table"], asked["token"])
            return None
        live = await tables.find(asked["table"], fresh=asked["do"] == "view")
        if asked["do"] == "join":
            return await tables.join(live, parse_model(NewSeat, asked["request"]), "")
        if asked["do"] == "act":
            seat = await tables.seat_of(live, asked["token"])
            await tables.act(live, seat, parse_model(SentAction, asked["request"]), "")
            return None
        return live.view(None)

    async def _serve(self, name: str, fields: object, context: ServiceContext, tell: Tell) -> File | None:
        game, _, path = name.partition("/")
        (service,) = (each for each in self._games[game].services() if each.path == path)
        if service.max_bytes and len(to_json(fields)) > service.max_bytes:
            raise too_large(service.max_text_bytes or service.max_bytes)
        service.check(request := parse_model(service.request, fields))
        run_in_worker = partial(self._tables.workers.run, "")
        if not isinstance(service, Stream):
            return await service.reply(request, context, run_in_worker)
        async for event in service.events(request, context, run_in_worker):
            tell(event)
        return None
