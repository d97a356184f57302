"""A lesson's keys, and when each of them applies."""

from textual.binding import Binding

from srmtutor.study.reading.reader import Reader
from srmtutor.study.reading.workout import Workout
from srmtutor.tui.page import BACK, HELP, REFERENCE, SCROLLING, in_order, letter_keys
from srmtutor.tui.paneled import PANEL_KEYS

GLOSSARY = Binding("ctrl+g", "glossary", "Glossary", tooltip="Look a term up in the glossary")
LAB = Binding("l", "lab", "Lab", tooltip="See it in the lab: run this skill's experiment")
KEYS = in_order(
    Binding("enter", "check", "Check", tooltip="Check the answer"),
    Binding("enter", "go_on(True)", "Now without help"),
    Binding("enter", "go_on(False)", "Try one more"),
    Binding("enter", "read_on", "Read on", tooltip="Read on: scroll down, or turn the page"),
    Binding("enter", "practice", "Practice", tooltip="Practice this skill"),
    Binding("enter", "finish", "Go on"),
    Binding("right", "onward", "Next lesson", key_display="→"),
    Binding("left", "turn(-1)", "Previous", key_display="←", tooltip="Previous page"),
    Binding("right", "turn(1)", "Next", key_display="→", tooltip="Next page"),
    Binding("ctrl+t", "another", "Another", tooltip="Another, with new numbers"),
    LAB,
    GLOSSARY,
    Binding("f7", "hint", "Show a hint", show=False),
    Binding("f8", "skip_help", "Try one with no steps done", show=False),
    Binding("home", "jump(0)", "First page", show=False),
    Binding("end", "jump(-1)", "Last page: the summary", show=False),
    Binding("ctrl+n", "lesson_at(1)", "Next lesson", show=False),
    Binding("ctrl+b", "lesson_at(-1)", "Previous lesson", show=False),
    *PANEL_KEYS,
    BACK,
    HELP,
    *REFERENCE,
    *SCROLLING,
    *letter_keys("pick"),
    Binding("t,T", "judge(0)", show=False),
    Binding("f,F", "judge(1)", show=False),
)
ADVICE = (
    "The lesson opens where you left it. The menu lists its pages, so type a word of a title to go"
    " there.",
    "You can turn past any exercise. While an answer box has text in it, ← and → move its cursor.",
)


def applies(
    action: str,
    parameters: tuple[object, ...],
    reader: Reader,
    workout: Workout | None,
    *,
    browsing: bool,
    typing: bool,
    more_below: bool,
) -> bool:
    """Say whether an action can be used on the page as it stands.

    A learner who is `browsing` has no question to go back to. `typing` means text in a box.
    While the page has `more_below`, Enter scrolls to that before it does anything else.
    """
    answered = workout.question.answered if workout else None
    is_open = workout is not None and workout.is_open
    goes_on = workout is not None and workout.goes_on
    at_rest = not (is_open or goes_on)
    is_all_read = reader.at_end and not more_below
    can_practice = browsing and reader.lesson.skill is not None
    edge = reader.position == 0 if parameters == (-1,) else reader.at_end
    usable = {
        "check": is_open,
        "go_on": goes_on and answered is not None and parameters == (answered.correct,),
        "read_on": at_rest and not is_all_read,
        "practice": at_rest and is_all_read and can_practice,
        "finish": at_rest and is_all_read and not can_practice,
        "onward": browsing and reader.at_end and not typing,
        "turn": not (edge or typing),
        "jump": not typing,
        "another": workout is not None and workout.has_others and not goes_on,
        "hint": is_open and workout is not None and bool(workout.question.problem.hint),
        "skip_help": is_open and workout is not None and bool(workout.head_start),
        "pick": is_open and workout is not None and workout.question.by_letter,
        "judge": is_open and workout is not None and workout.question.is_statement,
        "lesson_at": browsing,
        "lab": not is_open,
    }
    return usable.get(action, True)
