"""A question's keys, and when each of them applies."""

from textual.binding import Binding

from srmtutor.study.practice.quiz import Question, Rules
from srmtutor.tui.page import HELP, LESSON, REFERENCE, SCROLLING, in_order, letter_keys

ANOTHER = Binding("ctrl+t", "another", "Try another", tooltip="Try another like it")
FLAG = Binding("ctrl+f", "flag", "Flag", tooltip="Flag this problem for review, or clear its flag")
DISPUTE = Binding("ctrl+k", "dispute", "Key looks wrong", tooltip="Suspend it, and get a report")
NOTE = Binding("ctrl+n", "note", "Note", tooltip="Write a note on this problem")
KEYS = in_order(
    Binding("enter", "enter", "Check", tooltip="Check the answer"),
    Binding("enter", "check", "Try again to save"),
    Binding("ctrl+g", "unsaved", "Go on without saving"),
    Binding("enter", "next", "Next"),
    ANOTHER,
    Binding("ctrl+t", "redraw", "Try another like it instead", show=False),
    FLAG,
    NOTE,
    DISPUTE,
    Binding("f7", "hint", "Hint", tooltip="Show a hint"),
    Binding("f8", "guide", "Steps", tooltip="Work it one step at a time"),
    Binding("f9", "guess", "I guessed", tooltip="Mark the answer as a guess, before checking"),
    Binding("ctrl+o", "switch(True)", "Choices", tooltip="Show lettered choices"),
    Binding("ctrl+o", "switch(False)", "Type it", tooltip="Type the answer instead"),
    Binding("ctrl+n", "skip", "Skip", tooltip="Skip this question"),
    Binding("ctrl+r", "keep", "Keep the box's value as ans, and empty the box", show=False),
    Binding("tab", "tab(True)", show=False),
    Binding("shift+tab", "tab(False)", show=False),
    Binding("escape", "leave", "Leave", tooltip="End the quiz"),
    HELP,
    *REFERENCE,
    LESSON,
    *SCROLLING,
    *letter_keys("pick"),
)
ADVICE = (
    "Each box is a calculator: try -2(-150) + 3ln(100). It knows + - * / ^ %, sqrt, exp, ln,"
    " log10, abs, pi and e, and reads log as ln. ans is the last value kept or checked.",
    "Pick a choice with its letter, the arrows or a click. Enter or a second click checks it.",
)
_WHILE_OPEN = ("enter", "redraw", "hint", "guess", "skip", "keep")
_WHILE_UNSAVED = ("check", "unsaved", "leave", "help", "move")


def applies(
    action: str, parameters: tuple[object, ...], question: Question | None, rules: Rules
) -> bool:
    if question is None:
        return action in ("next", "leave", "help")
    if question.unsaved:
        return action in _WHILE_UNSAVED
    is_open = question.answer is None
    usable = dict.fromkeys(_WHILE_OPEN, is_open) | {
        "check": False,
        "unsaved": False,
        "flag": question.attempt is not None,
        "note": question.attempt is not None,
        "dispute": not is_open,
        "next": not is_open,
        "another": not is_open,
        "guide": is_open and question.can_guide and not rules.feedback_at_end,
        "switch": is_open and question.can_switch and parameters != (question.by_letter,),
        "pick": is_open and question.is_choosing,
    }
    return usable.get(action, True)
