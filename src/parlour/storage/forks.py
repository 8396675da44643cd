"""Forking a room and its tables under new ids, for an import whose logs diverge from the stored ones."""

import hashlib
import re
from collections.abc import Collection, Mapping

from parlour.core.room_codes import code_from, log_id


def ids_of_fork(room_id: str, ids: Collection[str], number: int) -> dict[str, str]:
    """By present id. They depend on no move, so a later export of the same line finds its fork again."""
    digests = {each: hashlib.sha256(f"{each} {number}".encode()) for each in {*ids, room_id}}
    room = log_id(code_from(digests[room_id].digest()))
    return {each: digest.hexdigest()[:22] for each, digest in digests.items()} | {room_id: room}


def with_ids(body: str, ids: Mapping[str, str]) -> str:
    """A room's entries name its tables, and a table's first entry names its room."""
    return re.sub(r'(?<=")[\w.-]+(?=")', lambda word: ids.get(word[0], word[0]), body)
