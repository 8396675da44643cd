import asyncio

import pytest

from parlour.core.refusal import RefusalError
from parlour.tables.worker_pool import MOST_WAITING_EACH, ThinkingProcesses
from tests.support.jobs import die


def with_thinkers(test):
    async def within():
        thinkers = ThinkingProcesses(1, [])
        try:
            await thinkers.run("", float)
            await test(thinkers)
        finally:
            thinkers.close()

    asyncio.run(within())


def test_a_greedy_owner_is_bounded_and_holds_nobody_up():
    async def test(thinkers):
        order = []

        async def job(owner):
            order.append((owner, await thinkers.run(owner, float)))

        jobs = [job("greedy") for _ in range(MOST_WAITING_EACH + 2)] + [job("modest")]
        faults = [fault for fault in await asyncio.gather(*jobs, return_exceptions=True) if fault]
        assert [fault.status for fault in faults] == [429]
        assert order[2][0] == "modest"
        assert order[2][1] < 0.1 < order[-1][1] == 1

    with_thinkers(test)


def test_a_process_that_dies_is_replaced():
    async def test(thinkers):
        with pytest.raises(RefusalError):
            await thinkers.run("", die)
        assert await thinkers.run("", float) == 1

    with_thinkers(test)


def test_computers_that_cannot_start_say_so_and_try_again(tmp_path, monkeypatch):
    async def test():
        thinkers = ThinkingProcesses(1, [(tmp_path / "needed").stat])
        try:
            with pytest.raises(RefusalError, match="cannot start"):
                await thinkers.run("", float)
            assert thinkers.state == "failed"
            (tmp_path / "needed").touch()
            await asyncio.wait_for(thinkers._warming, 30)
            assert (thinkers.state, await thinkers.run("", float)) == ("ready", 1)
        finally:
            thinkers.close()

    monkeypatch.setattr("parlour.tables.worker_pool._RETRY_SECONDS", 0.1)
    asyncio.run(test())


def test_a_move_goes_first_and_in_full_however_many_reviews_wait_at_its_address():
    async def test(thinkers):
        order = []

        async def job(urgency):
            order.append((urgency, await thinkers.run("school", float, urgency=urgency)))

        await asyncio.gather(*map(job, ["refinement"] * (MOST_WAITING_EACH + 1) + ["answer"] * 2 + ["move"]))
        assert [urgency for urgency, _ in order[:5]] == [
            "refinement",
            "move",
            "answer",
            "answer",
            "refinement",
        ]
        assert order[1] == ("move", 1)

    with_thinkers(test)
