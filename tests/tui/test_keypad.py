import pytest
from textual._xterm_parser import XTermParser

from tests.tui.driving import opened
from tests.tui.fixed import ADJUST

# The codes of the kitty keyboard protocol, from its specification.
NAMES = [*"0123456789./*-+", "enter", "=", ",", "left", "right", "up", "down"]
CODES = dict(zip(NAMES, range(57399, 57421), strict=True))
NUM_LOCK = ";129"


async def on_the_keypad(learner, keys, modifiers="", with_text=False):
    parser = XTermParser()
    for key in keys:
        text = f";{ord(key)}" if with_text and len(key) == 1 else ""
        for event in parser.feed(f"\x1b[{CODES[key]}{modifiers}{text}u"):
            learner.app.post_message(event)
    await learner.press()
    await learner.press()


@pytest.mark.parametrize("form", [(), (NUM_LOCK,), (NUM_LOCK, True)])
async def test_every_keypad_key_does_what_its_twin_does(form):
    async with opened(ADJUST) as learner:
        await on_the_keypad(learner, "0123456789./*-+=,", *form)
        assert learner.app.focused.value == "0123456789./*-+=,"
        learner.app.focused.clear()
        await on_the_keypad(learner, [*"0.72", "left", *"99", "right", *"*1", "enter"], *form)
        assert "Your answer: 0.7992*1" in learner.sees
        assert "Correct." in learner.sees


async def test_the_keypads_arrows_pick_a_choice():
    async with opened(ADJUST, choices=True) as learner:
        await on_the_keypad(learner, ["down", "down", "down", "up"])
        assert "▶ B)" in learner.sees
