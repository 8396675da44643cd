"""A short cut past ASGI for a table's socket. Its queue and task cost more than a heartbeat's answer."""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

EXTENSION = "parlour.wire"
HEARTBEAT = b'{"ping":0}'
"""What every page sends."""
_TEXT, _MASKED, _MASK_BYTES = 0x81, 0x80, 4
_HEARTBEAT_HEADER, _HEARTBEAT_NUMBER = bytes((_TEXT, _MASKED | len(HEARTBEAT))), int.from_bytes(HEARTBEAT)


def _header(size: int) -> bytes:
    """A text frame's, as RFC 6455 has it where no extension is agreed."""
    if size < 126:
        return bytes((_TEXT, size))
    return bytes((_TEXT, 126 if size < 1 << 16 else 127)) + size.to_bytes(2 if size < 1 << 16 else 8)


def _is_heartbeat(data: bytes) -> bool:
    if len(data) != len(_HEARTBEAT_HEADER) + _MASK_BYTES + len(HEARTBEAT) or data[:2] != _HEARTBEAT_HEADER:
        return False
    return int.from_bytes(data[6:]) ^ int.from_bytes((data[2:6] * 3)[: len(HEARTBEAT)]) == _HEARTBEAT_NUMBER


class Wire(WebSocketsSansIOProtocol):
    """The application finds it in its scope's extensions."""

    on_heartbeat: Callable[[], bool] | None = None
    """Returns whether it has answered. If not, the heartbeat goes the usual way."""

    _is_heard = False
    _unparsed = 0
    """Bytes that have come since the last whole frame. After a rare kind of frame, it stays above zero."""

    def _is_answered(self) -> bool:
        return self.queue.empty() and self.on_heartbeat is not None and self.on_heartbeat()

    def data_received(self, data: bytes) -> None:
        self._is_heard = True
        if self._unparsed or not _is_heartbeat(data) or not self._is_answered():
            self._unparsed += len(data)
            super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        self._unparsed = 0
        if self.response.status_code == 101:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def handle_text(self, event: Frame) -> None:
        self._unparsed -= len(_header(len(event.data))) + _MASK_BYTES + len(event.data)
        super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """Only to a client that has been silent since the last was due."""
        was_heard, self._is_heard = self._is_heard, False
        if was_heard and not self.transport.is_closing():
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def send_now(self, *texts: bytes) -> bool:
        """Returns False, and sends nothing, if the client is behind or the socket is closing."""
        if is_clear := self.writable.is_set() and not self.close_sent and not self.transport.is_closing():
            self.transport.write(b"".join([_header(len(text)) + text for text in texts]))
        return is_clear
