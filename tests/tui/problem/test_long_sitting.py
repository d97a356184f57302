import gc

from textual.strip import Strip

from srmtutor.tui.widgets.boxes import TextBox
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST

QUESTIONS = 8


def alive(kind):
    gc.unfreeze()
    gc.collect()
    return sum(type(each) is kind for each in gc.get_objects())


async def test_past_questions_leave_no_boxes_or_painted_lines_behind(monkeypatch):
    monkeypatch.setattr("srmtutor.tui.workarounds.collector.pass_over_what_is_loaded", lambda: None)
    async with opened(*[ADJUST] * (QUESTIONS + 2)) as learner:
        await learner.type("9", "enter", "enter")
        boxes, strips = alive(TextBox), alive(Strip)
        for _ in range(QUESTIONS):
            await learner.type("9", "enter", "enter")
        assert alive(TextBox) - boxes < QUESTIONS / 2
        assert alive(Strip) - strips < 100 * QUESTIONS
