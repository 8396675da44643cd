import asyncio
import multiprocessing

import pytest

from parlour.core.refusal import RefusalError
from parlour.tables.worker_pool import MAX_QUEUED_PER_OWNER, ProcessPool
from tests.support.jobs import die, sleep_for_good


def with_workers(test):
    async def within():
        workers = ProcessPool(1, [])
        try:
            await workers.run("", float)
            await test(workers)
        finally:
            workers.close()

    asyncio.run(within())


def test_a_greedy_owner_is_bounded_and_holds_nobody_up():
    async def test(workers):
        order = []

        async def job(owner):
            order.append((owner, await workers.run(owner, float)))

        jobs = [job("greedy") for _ in range(MAX_QUEUED_PER_OWNER + 2)] + [job("modest")]
        faults = [error for error in await asyncio.gather(*jobs, return_exceptions=True) if error]
        assert [error.status for error in faults] == [429]
        assert order[2][0] == "modest"
        assert order[2][1] < 0.1 < order[-1][1] == 1

    with_workers(test)


def test_a_process_that_dies_is_replaced():
    async def test(workers):
        with pytest.raises(RefusalError):
            await workers.run("", die)
        assert await workers.run("", float) == 1

    with_workers(test)


def test_computers_that_cannot_start_say_so_and_try_again(tmp_path, monkeypatch):
    async def test():
        workers = ProcessPool(1, [(tmp_path / "needed").stat])
        try:
            with pytest.raises(RefusalError, match="cannot start"):
                await workers.run("", float)
            assert workers.state == "failed"
            (tmp_path / "needed").touch()
            await asyncio.wait_for(workers._warming, 30)
            assert (workers.state, await workers.run("", float)) == ("ready", 1)
        finally:
            workers.close()

    monkeypatch.setattr("parlour.tables.worker_pool._RETRY_SECONDS", 0.1)
    asyncio.run(test())


def test_a_move_goes_first_and_in_full_however_many_reviews_wait_at_its_address():
    async def test(workers):
        order = []

        async def job(priority):
            order.append((priority, await workers.run("school", float, priority=priority)))

        await asyncio.gather(
            *map(job, ["refinement"] * (MAX_QUEUED_PER_OWNER + 1) + ["answer"] * 2 + ["move"])
        )
        assert [priority for priority, _ in order[:5]] == [
            "refinement",
            "move",
            "answer",
            "answer",
            "refinement",
        ]
        assert order[1] == ("move", 1)

    with_workers(test)


def test_closing_ends_a_busy_worker_and_no_other_child_of_the_program():
    async def test(workers):
        job = asyncio.ensure_future(workers.run("", sleep_for_good))
        await asyncio.sleep(0.1)
        workers.close()
        with pytest.raises(RefusalError):
            await job

    other = multiprocessing.get_context("spawn").Process(target=sleep_for_good, args=[1])
    other.start()
    try:
        with_workers(test)
        assert other.is_alive()
    finally:
        other.kill()
