"""A server's periodic task for its families."""

from parlour.families import devices
from parlour.storage.store import DatabaseStore


async def expire_families(store: DatabaseStore) -> None:
    if store.may_expire:
        await store.write(devices.expire, store.queries.engine, store.now())
