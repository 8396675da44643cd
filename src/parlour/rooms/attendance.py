"""Presence in a room. It is not stored, so after a restart nobody is away at first."""

import time

from parlour.rooms.live import LiveRoom

AWAY_SECONDS = 8.0
"""Long enough for a slow phone to change pages."""


class Attendance:
    def __init__(self, live: LiveRoom) -> None:
        self._live = live
        self._heard_at: dict[int, float] = {}
        self.away: frozenset[int] = frozenset()
        """A member who never opened a page is a program, and is never away."""
        self.missing: frozenset[int] = frozenset()
        """Those with no page open just now, for however short a time."""

    def here(self) -> set[int]:
        """Those with a page open on this server."""
        return {
            each.role for each in self._live.subscribers if isinstance(each.role, int) and each.is_present()
        }

    def take(self, at_tables: set[int]) -> None:
        live, now, here = self._live, time.monotonic(), self.here() | at_tables
        self.missing = frozenset(
            number
            for number, member in live.room.members.items()
            if member.has_page
            and member.is_in
            and not member.has_no_device
            and number not in here
            and not live.tables.presence.is_elsewhere(live.id, number)
        )
        for number in live.room.members:
            if number not in self.missing or number not in self._heard_at:
                self._heard_at[number] = now
        away = frozenset(each for each in live.room.members if self._heard_at[each] < now - AWAY_SECONDS)
        if away != self.away:
            self.away = away
            live.notify_host_and_wall()
