"""The server's peer: the same stack and messages, with no rules and no storage."""

import sys
from collections import defaultdict
from contextlib import suppress

import orjson
import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from parlour.server.run import listen, tune_process
from parlour.server.uvicorn_config import uvicorn_config

app = FastAPI()
_tables: dict[str, list[WebSocket]] = defaultdict(list)
_view = orjson.loads(sys.argv[2])


@app.websocket("/api/tables/{table_id}/live")
async def relay(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    _tables[table_id].append(socket)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.receive_text()
        await socket.send_text(orjson.dumps({"view": _view}).decode())
        while True:
            action = orjson.loads(await socket.receive_text())
            for each in _tables[table_id]:
                await each.send_text(orjson.dumps({"view": _view}).decode())
            await socket.send_text(orjson.dumps({"ack": action["id"]}).decode())


if __name__ == "__main__":
    tune_process()
    uvicorn.Server(uvicorn_config(app)).run([listen("127.0.0.1", int(sys.argv[1]))])
