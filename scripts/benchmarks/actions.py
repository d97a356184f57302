"""How long the running app takes to answer a key, and how much memory it holds."""

import statistics
from collections.abc import Iterator

from benchmarks.figures import Figure, spread
from benchmarks.launches import PLAN, PRACTICE, QUESTION, TUTOR
from benchmarks.trial import Trial
from srmtutor.bank.catalog import Bank
from srmtutor.course.lessons import load_lesson
from srmtutor.tui.double_enter import FIRST_REPEAT
from srmtutor.tui.home.menu import DESTINATIONS

ENTER, TAB, SKIP = "\r", "\t", "\x0e"
DOWN, RIGHT, TOP = "\x1b[B", "\x1b[C", "\x1b[H"
LIMIT = 100
# An Enter that came any sooner would be held back, in case it is a held key's first repeat.
BETWEEN_ENTERS = FIRST_REPEAT + 0.05
LESSONS = ("train-test-error-curves", "deviance", "cp-aic-bic-least-squares")
# Each action of the home screen's menu, with a text that shows that its screen is painted.
SCREENS = {
    "progress": "Most to gain",
    "course": "Page 1 of",
    "build": "All skills",
    "cards": "1 of ",
    "solve": "Solve your own numbers",
    "lab": "Predict what will happen",
    "checkup": "Question 1",
    "exam": "Topics are weighted",
    "paper": "Level",
    "app.find": "Type a word",
    "glossary": "ANOVA",
    "formulas": "Mean squared error",
    "table(0)": "0.5040",
    "review": "1 to 50 of",
    "settings": "Minutes a day",
}
THESE_TEMPLATES = """
import sys
from srmtutor.bank.catalog import Bank
from srmtutor.cli.launch import run_app
from srmtutor.model.recipe import Recipe
from srmtutor.study.practice.quiz import Rules

run_app(Bank(), ((Recipe(1, name) for name in sys.argv[1:]), Rules(None, choices=True)))
"""


def verdict(trial: Trial) -> Iterator[Figure]:
    """Time from Enter until the answer is saved and its solution painted, and then to the next."""
    names, verdicts, nexts = trial.templates(trial.either(full=16, quick=1)), {}, {}
    with trial.app("-c", THESE_TEMPLATES, *names, home=trial.long_history) as terminal:
        terminal.wait_for("Answer with a letter")
        terminal.idle(trial.reading_time)
        for name in names:
            if verdicts:
                terminal.idle(BETWEEN_ENTERS)
                nexts[name] = terminal.time_keys(ENTER, "Answer with a letter")
                terminal.idle(0.3)
            terminal.send("a")
            terminal.idle(0.1)
            verdicts[name] = terminal.time_keys(ENTER, "Your answer:", "The answer is")
    yield Figure("The first verdict of a sitting", verdicts[names[0]], "ms")
    yield from spread("Verdict", verdicts, LIMIT)
    yield from spread("Next question", nexts, LIMIT)


def page_turns(trial: Trial) -> Iterator[Figure]:
    """Time from the arrow key until a lesson's next page is painted, exercises included."""
    times = []
    for skill in trial.either(full=LESSONS, quick=LESSONS[:1]):
        with trial.app(*TUTOR, "lesson", skill) as terminal:
            terminal.wait_for("Page 1 of")
            terminal.idle(trial.reading_time)
            for number in range(2, len(load_lesson(Bank(), skill).pages) + 1):
                times.append(terminal.time_keys(RIGHT, f"Page {number} of"))
                terminal.idle(trial.either(full=0.3, quick=0.1))
    yield Figure(f"Page turn, median of {len(times)}", statistics.median(times), "ms", LIMIT)
    yield Figure("Page turn, slowest", max(times), "ms")


def screens(trial: Trial) -> Iterator[Figure]:
    """Time the first opening of each screen in the home screen's menu, on a long history."""
    places = {action: (place, label) for place, (label, action) in enumerate(DESTINATIONS.items())}
    times = []
    for action in trial.either(full=list(SCREENS), quick=list(SCREENS)[:2]):
        place, label = places[action]
        with trial.app(*TUTOR, home=trial.long_history) as terminal:
            terminal.wait_for(PLAN)
            terminal.send(TAB + TOP + DOWN * place)
            terminal.idle(trial.reading_time)
            times.append(terminal.time_keys(ENTER, SCREENS[action]))
        yield Figure(f"Opening {label!r}", times[-1], "ms", 300)
    yield Figure(f"Opening a screen, median of {len(times)}", statistics.median(times), "ms")


def exam_start(trial: Trial) -> Iterator[Figure]:
    """Time from Enter on the page of rules until a mock exam's first question is painted."""
    times = []
    for seed in range(trial.either(full=3, quick=1)):
        with trial.app(*TUTOR, "exam", "--seed", str(seed)) as terminal:
            terminal.wait_for("the full exam")
            terminal.idle(trial.reading_time)
            times.append(terminal.time_keys(ENTER, "Question 1 of"))
    yield Figure("Starting a mock exam", statistics.median(times), "ms", 300)


def memory(trial: Trial) -> Iterator[Figure]:
    """Find the most that the app holds while it poses questions from all over the bank."""
    with trial.app(*TUTOR, *PRACTICE, "--count", "100") as terminal:
        terminal.wait_for(QUESTION)
        for _ in range(trial.either(full=50, quick=10)):
            terminal.send(SKIP)
            terminal.idle(0.15)
        yield Figure("Peak memory", terminal.stop(), "MB", 200)
