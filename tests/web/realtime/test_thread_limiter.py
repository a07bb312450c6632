import asyncio
import threading

from tablekeep.web.realtime.thread_limiter import MAX_ACTIVE_THREADS, ThreadLimiter


def test_slow_call_releases_its_slot_and_still_completes():
    async def run_scenario():
        limiter, release_event = ThreadLimiter(), threading.Event()
        slow_tasks = [
            asyncio.create_task(limiter.run_in_thread(release_event.wait))
            for _ in range(MAX_ACTIVE_THREADS + 1)
        ]
        await asyncio.sleep(0)
        try:
            assert await asyncio.wait_for(limiter.run_in_thread(lambda: "quick"), 30) == "quick"
        finally:
            release_event.set()
        assert await asyncio.gather(*slow_tasks) == [True] * len(slow_tasks)

    asyncio.run(run_scenario())
