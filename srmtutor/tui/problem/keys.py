"""A question's keys, and when each of them applies."""

from dataclasses import replace

from textual.binding import Binding

from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz
from srmtutor.tui.page import HELP, LESSON, REFERENCE, SCROLLING, in_order, letter_keys
from srmtutor.tui.paneled import PANEL_KEYS

ANOTHER = Binding("ctrl+t", "another", "Try another", tooltip="Try another like it")
FLAG = Binding("ctrl+f", "flag", "Flag", tooltip="Flag this problem for review, or clear its flag")
SUSPEND = Binding("ctrl+k", "suspend", "Key looks wrong: suspend it, and get a report", show=False)
NOTE = Binding("ctrl+n", "note", "Note", tooltip="Write a note on this problem")
OWN_NUMBERS = Binding("ctrl+y", "own_numbers", "Use my numbers", show=False)
UNDO = Binding("ctrl+z", "undo", "Undo", tooltip="Undo: take back the last answer")
DONT_KNOW = Binding(
    "ctrl+d", "dont_know", "I don't know", tooltip="I don't know: count it as not known"
)
KEYS = [
    *in_order(
        Binding("enter", "enter", "Check", tooltip="Check the answer"),
        Binding("enter", "check", "Try again to save"),
        Binding("ctrl+g", "unsaved", "Go on without saving"),
        Binding("enter", "next", "Next", tooltip="Next question"),
        Binding("f8", "flip('rest')", "Rest of question", tooltip="Flip to the rest of it"),
        Binding("f8", "flip('working')", "Working", tooltip="Flip to the steps so far, in full"),
        Binding("f8", "flip('question')", "Question", tooltip="Flip back to the question"),
        ANOTHER,
        DONT_KNOW,
        Binding("f7", "hint", "Hint", tooltip="Show a hint"),
        Binding("f8", "guide", "Steps", tooltip="Work it one step at a time"),
        UNDO,
        FLAG,
        NOTE,
        SUSPEND,
        OWN_NUMBERS,
        Binding("ctrl+o", "switch(True)", "Choices", tooltip="Show lettered choices"),
        Binding("ctrl+o", "switch(False)", "Type it", tooltip="Type the answer instead"),
        Binding("ctrl+n", "skip", "Skip", tooltip="Skip this question"),
        Binding("f9", "guess", "I guessed", tooltip="Mark the answer as a guess, before checking"),
        Binding("ctrl+t", "redraw", "Try another like it instead", show=False),
        Binding("ctrl+r", "keep", "Keep the box's value as ans, and empty the box", show=False),
        Binding("tab", "tab(True)", show=False),
        Binding("shift+tab", "tab(False)", show=False),
        *PANEL_KEYS,
        Binding("escape", "leave", "Leave", tooltip="End the quiz"),
        HELP,
        *REFERENCE,
        replace(LESSON, show=False),
        *SCROLLING,
        *letter_keys("pick"),
        Binding("t,T", "judge(0)", show=False),
        Binding("f,F", "judge(1)", show=False),
        Binding("x,X", "dont_know", show=False),
    ),
    # This is not in order with the rest, so that a box in focus keeps the arrow for its cursor.
    Binding(
        "ctrl+b,left",
        "look_back",
        "Earlier",
        key_display="^b",
        tooltip="Page back through the earlier questions",
    ),
]
ADVICE: tuple[str, ...] = (
    "Each box is a calculator: try -2(-150) + 3ln(100). It knows + - * / ^ %, sqrt, exp, ln,"
    " log10, abs, pi and e, and reads log as ln. ans is the value of the last box or step of this"
    " question, or the value kept with ctrl+r.",
    "Pick a choice with its letter, the arrows or a click. Enter or a second click checks it."
    " T and F pick true and false.",
)
_WHILE_OPEN = ("enter", "redraw", "hint", "guess", "skip", "keep", "dont_know")
_HELP = ("hint", "guide", "lesson", "formulas", "redraw", "skip", "own_numbers", "look_back")
_WHILE_UNSAVED = ("check", "unsaved", "leave", "help", "advice", "move")


def applies(
    action: str, parameters: tuple[object, ...], question: Question | None, quiz: Quiz
) -> bool:
    """Say whether an action can be used on the question as it stands."""
    if question is None:
        return action in ("next", "leave", "help", "advice")
    if question.unsaved:
        return action in _WHILE_UNSAVED
    is_open = question.answered is None
    if quiz.rules.is_a_test and (action == "another" or (is_open and action in _HELP)):
        return False
    is_saved = question.answered is not None and question.answered.saved
    usable = dict.fromkeys(_WHILE_OPEN, is_open) | {
        "check": False,
        "unsaved": False,
        "flag": is_saved,
        "note": is_saved,
        "suspend": not is_open,
        "own_numbers": bool(question.problem.given) and not quiz.rules.feedback_at_end,
        "next": not is_open,
        "another": not is_open,
        "guide": is_open and quiz.can_guide,
        "switch": is_open and question.can_switch and parameters != (question.by_letter,),
        "pick": is_open and question.is_choosing,
        "judge": is_open and question.is_statement,
        "look_back": quiz.can_look_back,
        # Ctrl+Z in a box may be meant for its text, and must not withdraw an answer for good.
        "undo": quiz.can_undo and (not is_open or quiz.rules.feedback_at_end),
        "undo_earlier": quiz.can_undo and is_open and not quiz.rules.feedback_at_end,
    }
    return usable.get(action, True)
