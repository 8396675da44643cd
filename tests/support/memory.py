"""What `Tables` needs, with no database and no other process."""

from parlour.eventlog.store import StoredLog


class MemoryStore:
    outage = 0

    def __init__(self):
        self.rows, self.bodies, self.quarantined = {}, {}, []

    def now(self):
        return 0

    async def entries(self, table_id, after):
        row = self.rows.get(table_id)
        return row and StoredLog(row.epoch, self.bodies[table_id][after:])

    async def append(self, entry):
        bodies = self.bodies.setdefault(entry.id, [])
        if is_next := entry.version == len(bodies) + 1:
            bodies.append(entry.body)
            self.rows[entry.id] = entry
        return is_next

    async def append_redacting(self, entry, bodies):
        if is_added := await self.append(entry):
            for version, body in bodies.items():
                self.bodies[entry.id][version - 1] = body
        return is_added

    async def erase(self, table_id, version):
        if is_current := len(self.bodies.get(table_id, ())) == version:
            del self.rows[table_id], self.bodies[table_id]
        return is_current

    async def quarantine(self, table_id):
        self.quarantined.append(table_id)


class InlinePool:
    async def run(self, _owner, work, *, needs_warm_up=True, priority="answer"):
        return work(0.1)
