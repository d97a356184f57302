import asyncio

from tests.tui.driving import opened


async def test_work_that_is_asked_for_as_the_app_quits_is_dropped_without_an_error():
    done = []
    async with opened() as learner:
        await learner.app.in_background(lambda: done.append("in time"))
    late = asyncio.create_task(learner.app.in_background(lambda: done.append("too late")))
    await asyncio.wait([late])
    assert late.cancelled()
    assert done == ["in time"]
