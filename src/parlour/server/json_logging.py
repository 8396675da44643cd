"""Logs as a line of JSON each, on standard error. Requests are not logged: a table's id is its invitation."""

import datetime
import logging

import orjson

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "color_message"}


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.datetime.fromtimestamp(record.created, datetime.UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in record.__dict__.items() if name not in _STANDARD},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return orjson.dumps(line, default=str).decode()


def set_up_logs(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    # Only our own logger follows the level, since the libraries would print paths and frames with tokens.
    logging.getLogger("parlour").setLevel(level.upper())
