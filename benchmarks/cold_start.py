"""With an empty cache: from the server's first answer to the computer's first move."""

import os
import tempfile
import time
from unittest.mock import patch

from benchmarks.load import parlour


def first_move() -> tuple[float, float]:
    """The seconds of the server's own start, and those after it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, PARLOUR_CACHE=folder),
        parlour(f"{folder}/parlour.db") as server,
    ):
        began = time.perf_counter()
        table, _ = server.table(("computer:3", "human"))
        while not server.http.get(f"/tables/{table}").json()["state"]["moves"]:
            time.sleep(0.02)
        return server.seconds_to_answer, time.perf_counter() - began
