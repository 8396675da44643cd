"""Notifications from other servers, by PostgreSQL's LISTEN. A missed one is made up for from the log."""

import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import psycopg
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from parlour.storage.queries import CHANGES, PRESENCE


def listen(engine: Engine, hear: Callable[[str, str], object], stop: threading.Event) -> None:
    """Call `hear` with each channel and payload until `stop` is set, connecting again when cut off."""
    while not stop.is_set():
        with suppress(psycopg.Error, SQLAlchemyError):
            pooled = engine.raw_connection()
            connection: Any = pooled.driver_connection
            pooled.detach()
            with closing(connection):
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANGES}; LISTEN {PRESENCE}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.3):
                        hear(notice.channel, notice.payload)
        stop.wait(0.5)
