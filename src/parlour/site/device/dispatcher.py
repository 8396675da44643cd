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

from parlour.core.refusal import RefusalError, parsed, too_large
from parlour.core.service import Call, File, Stream
from parlour.core.text import N_, InputError
from parlour.games import GAMES
from parlour.site.device.store import DeviceStore, Shelf
from parlour.site.device.tables import DeviceHall, ThinkingHere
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


class Desk:
    def __init__(self, shelf: Shelf, post: Post) -> None:
        _do_without_pillow()
        self._games, self._post = {game.name: game for game in GAMES}, post
        thinkers = ThinkingHere(partial(post, 0, "trouble"))
        self._hall = DeviceHall(DeviceStore(shelf), {game.name: game.table() for game in GAMES}, thinkers)
        self._tasks: dict[int, asyncio.Future[None]] = {}

    def receive(self, number: int, text: str) -> None:
        self._tasks[number] = asyncio.ensure_future(self._respond(number, json.loads(text)))
        self._tasks[number].add_done_callback(lambda _task: self._tasks.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._tasks.get(number):
            task.cancel()

    async def _respond(self, number: int, asked: dict[str, Any]) -> None:
        words = _words(asked["language"])
        call = Call(lambda text: words.get(text, text), [game.add_sheets for game in self._games.values()])

        def send(kind: str, content: object) -> None:
            self._post(number, kind, (content if isinstance(content, bytes) else to_json(content)).decode())

        try:
            answer = await self._answer(asked, call, partial(send, "event"))
        except RefusalError as refusal:
            send("refusal", refusal.body(call.translate).error)
        except InputError as fault:
            send("refusal", RefusalError("malformed", fault).body(call.translate).error)
        except Exception:
            traceback.print_exc()
            send(
                "refusal",
                {"code": "failed", "message": call.translate(N_("That went wrong. Reload, and try again."))},
            )
        else:
            if isinstance(answer, File) and answer.name:
                self._post(number, "file", answer)
            else:
                send("answer", answer.content if isinstance(answer, File) else answer)

    async def _answer(self, asked: dict[str, Any], call: Call, tell: Tell) -> object:
        match asked["do"]:
            case "ask":
                return await self._serve(asked["service"], asked["request"], call, tell)
            case "code":
                from parlour.core.qr_codes import Coded, code_rows

                return code_rows(parsed(Coded, asked["request"]))
            case "follow":
                await self._hall.follow(asked["table"], asked["token"], tell)
            case "catch up":
                await self._hall.hear_of_change(asked["table"])
            case _:
                async with self._hall.turn():
                    return await self._at_table(asked)
        return None

    async def _at_table(self, asked: dict[str, Any]) -> object:
        hall = self._hall
        if asked["do"] == "open":
            return (await hall.create(parsed(NewTable, asked["request"]), "")).view(None)
        if asked["do"] == "leave":
            await hall.delete(asked["table"], asked["token"])
            return None
        live = await hall.find(asked["table"], fresh=asked["do"] == "view")
        if asked["do"] == "join":
            return await hall.join(live, parsed(NewSeat, asked["request"]), "")
        if asked["do"] == "act":
            seat = await hall.seat_of(live, asked["token"])
            await hall.act(live, seat, parsed(SentAction, asked["request"]), "")
            return None
        return live.view(None)

    async def _serve(self, name: str, fields: object, call: Call, tell: Tell) -> File | None:
        game, _, path = name.partition("/")
        (service,) = (each for each in self._games[game].services() if each.path == path)
        if service.most_bytes and len(to_json(fields)) > service.most_bytes:
            raise too_large(service.most_text_bytes or service.most_bytes)
        service.check(request := parsed(service.request, fields))
        think = partial(self._hall.thinkers.run, "")
        if not isinstance(service, Stream):
            return await service.reply(request, call, think)
        async for event in service.events(request, call, think):
            tell(event)
        return None
