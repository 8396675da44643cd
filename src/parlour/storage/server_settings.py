"""What a server remembers of itself. It belongs to its computer, so an export leaves it out."""

from sqlalchemy import Engine, delete, insert, select

from parlour.storage.schema import server_settings


def read_setting(engine: Engine, name: str) -> str | None:
    with engine.connect() as connection:
        query = select(server_settings.c.value).where(server_settings.c.name == name)
        return connection.execute(query).scalar_one_or_none()


def write_setting(engine: Engine, name: str, value: str) -> None:
    with engine.begin() as connection:
        connection.execute(delete(server_settings).where(server_settings.c.name == name))
        connection.execute(insert(server_settings).values(name=name, value=value))
