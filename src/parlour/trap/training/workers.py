"""Where long jobs run."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

from parlour.core.text import InputError


@contextmanager
def worker_pool(count: int, scheduler: str | None) -> Iterator[Executor]:
    """Local processes, or a Dask cluster, which runs a lost worker's jobs again elsewhere."""
    if scheduler is None:
        with ProcessPoolExecutor(count, get_context("spawn")) as pool:
            yield pool
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs the train extra: uv run --extra train parlour …") from None

    with Client(scheduler) as client:
        yield client.get_executor()
