import pytest
from textual.events import Key

from srmtutor.tui.double_enter import EnterGuard
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


def key_at(time, name="enter"):
    event = Key(name, None)
    event.time = time
    return event


def held(first_repeat, every):
    return [0, *(first_repeat + n * every for n in range(40))]


@pytest.mark.parametrize(
    ("times", "meant"),
    [
        ([0, 0.29], [0]),
        ([0, 0.31], [0, 0.31]),
        ([0, 0.5, 1.0, 3], [0, 0.5, 1.0, 3]),
        ([0, 0.5, 0.7], [0, 0.5]),
        (held(0.25, 0.03), [0]),
        (held(0.5, 0.083), [0]),
        ([*held(0.66, 0.04), 9], [0, 9]),
    ],
)
def test_only_the_enters_that_were_meant_are_admitted(times, meant):
    guard = EnterGuard()
    admitted = [event for time in times for event in guard.admit(key_at(time))]
    assert [event.time for event in admitted + guard.release()] == meant


def test_another_key_keeps_its_place_and_shows_that_the_enters_round_it_were_meant():
    guard = EnterGuard()
    keys = [key_at(0), key_at(0.4), key_at(0.41, "a"), key_at(0.42)]
    assert [event for key in keys for event in guard.admit(key)] == keys


async def test_a_double_enter_leaves_the_verdict_in_view_and_a_later_one_goes_on():
    async with opened(ADJUST, ADJUST) as learner:
        await learner.type("5")
        for time in (0, 0.1):
            learner.app.post_message(key_at(time))
        await learner.press()
        await learner.press()
        assert "The answer is" in learner.sees
        learner.app.post_message(key_at(0.6))
        await learner.until("2 of 2")
