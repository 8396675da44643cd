"""Opening a database, and bringing it to the current format."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Connection, Engine, event, exc, func, select, text

from parlour.core.text import InputError
from parlour.storage import sqlite_files
from parlour.storage.schema import REVISIONS, VERSION_TABLE, clock, metadata, tables

_MIGRATION_LOCK = 0x7061726C
_OLDEST_SQLITE = (3, 35)
_POSTGRES_SETTINGS = {
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "tcp_user_timeout": 5_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}


def _sqlite(path: Path, is_only_read: bool) -> Engine:
    if is_only_read and not path.exists():
        raise InputError("There is no database at {path}.", path=path)
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        message = "This Python has SQLite {found}, and Parlour needs 3.35. Use a newer Python, or PostgreSQL."
        raise InputError(message, found=sqlite3.sqlite_version)
    if is_only_read:
        mode = sqlite_files.reading_mode(path) | {"uri": "true"}
        return sqlalchemy.create_engine(URL.create("sqlite", database=path.resolve().as_uri(), query=mode))
    sqlite_files.create(path)
    engine = sqlalchemy.create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # a plain fsync does not reach the disk on macOS
        connection.execute("PRAGMA secure_delete = ON")  # deleted names are not left in the file

    return engine


def _postgres(url: URL) -> Engine:
    settings = {name: value for name, value in _POSTGRES_SETTINGS.items() if name not in url.query}
    try:
        engine = sqlalchemy.create_engine(
            url.set(drivername="postgresql+psycopg"), connect_args=settings, hide_parameters=True
        )
    except ImportError:
        raise InputError("PostgreSQL needs the postgres extra: uv run --extra postgres parlour …") from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        # SQL_ASCII keeps any bytes as they come. Other encodings would refuse some names.
        if (encoding := connection.execute("SHOW server_encoding").fetchone()[0]) not in (
            "UTF8",
            "SQL_ASCII",
        ):
            message = (
                "The database’s encoding is {encoding}, which cannot hold every name. Create it with UTF8."
            )
            raise InputError(message, encoding=encoding)
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        # A server that freezes in the middle of a commit must not keep its locks from the others.
        connection.execute("SET idle_in_transaction_session_timeout = '5s'")
        connection.commit()

    return engine


def _engine(where: str | None, is_only_read: bool) -> Engine:
    if where is None or "://" not in where:
        return _sqlite(Path(where).expanduser() if where else sqlite_files.default_path(), is_only_read)
    url = sqlalchemy.make_url(where)
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgres(url)
    if url.get_backend_name() == "sqlite" and url.database:
        return _sqlite(Path(url.database), is_only_read)
    raise InputError("The database is a file’s path or a postgresql:// address.")


def revision_of(connection: Connection) -> str | None:
    if not sqlalchemy.inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision not in (None, *REVISIONS):
        message = (
            "The database has format {found}, which is newer than this Parlour’s {known}. Upgrade Parlour."
        )
        raise InputError(message, found=revision, known=REVISIONS[-1])
    return revision


def migration_settings(connection: Connection) -> Any:
    from alembic.config import Config  # slow to import, and seldom needed

    settings = Config(attributes={"connection": connection})
    settings.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    return settings


def _migrate(connection: Connection) -> None:
    from alembic import command

    # Of two servers that start together, the second waits here and then finds nothing to do.
    if connection.dialect.name == "sqlite":
        connection.execute(text("BEGIN IMMEDIATE"))
        if (revision := revision_of(connection)) and revision != REVISIONS[-1]:
            sqlite_files.keep_copy(Path(str(connection.engine.url.database)), revision)
    else:
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
    command.upgrade(migration_settings(connection), "head")
    connection.commit()


def _use_write_ahead_log(connection: Connection) -> None:
    # Unlike other statements, this one does not wait for a lock by itself.
    for tries_left in reversed(range(50)):
        try:
            connection.execute(text("PRAGMA journal_mode = WAL")).all()
            return
        except exc.OperationalError as error:
            if not tries_left or getattr(error.orig, "sqlite_errorcode", 0) != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.1)


def _check_readable(connection: Connection) -> None:
    """What a server reads as it starts. Damage deeper in costs only the tables that it touches."""
    for table in metadata.sorted_tables:
        if connection.execute(select(table).limit(1)).first() is None and table is clock:
            raise ValueError("its clock is missing")
    for column in (tables.c.due, tables.c.expires):
        connection.execute(select(func.min(column))).all()


def error_summary(error: Exception) -> str:
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


@contextmanager
def database_errors(template: str) -> Iterator[None]:
    """Turn a database's failure into an `InputError`, with its cause as `why`."""
    try:
        yield
    except (InputError, BrokenPipeError):
        raise
    except (exc.SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
        raise InputError(template, why=error_summary(error)) from None


def open_database(where: str | None) -> Engine:
    """`where` is a path, a URL, or None for the user's data folder. Raises `InputError`."""
    with database_errors("Cannot open the database: {why}"):
        engine = _engine(where, is_only_read=False)
        with engine.connect() as connection:
            if revision_of(connection) != REVISIONS[-1]:
                _migrate(connection)
            if connection.dialect.name == "sqlite":
                sqlite_files.make_private(Path(str(engine.url.database)))
                _use_write_ahead_log(connection)
            _check_readable(connection)
        return engine


@contextmanager
def reading_database(where: str | None) -> Iterator[Engine]:
    """A database of any known format, left as it is. Raises `InputError`."""
    with database_errors("Cannot open the database: {why}"):
        engine = _engine(where, is_only_read=True)
    try:
        with database_errors("Cannot open the database: {why}"), engine.connect() as connection:
            if revision_of(connection) is None:
                raise InputError("That is not a Parlour database.")
        yield engine
    finally:
        engine.dispose()
