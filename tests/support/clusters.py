"""A Dask cluster on loopback."""

import subprocess
import sys
from contextlib import contextmanager

from tests.support.server import free_port


@contextmanager
def dask_cluster(folder, worker_count):
    """Its address, and its workers' processes."""
    port, quiet = free_port(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": folder}
    dask, address = [sys.executable, "-m", "dask"], f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = [*dask, "worker", address, "--nthreads", "1", "--no-nanny", *local]
    commands = [[*dask, "scheduler", "--port", str(port), *local], *[worker] * worker_count]
    cluster = [subprocess.Popen(command, **quiet) for command in commands]
    try:
        yield address, cluster[1:]
    finally:
        for process in cluster:
            process.kill()
            process.wait()
