"""Seeded keys, clicks and resizes.

SRMTUTOR_RANDOM_SEEDS=40 runs that many longer sessions on the whole bank, on each tour in turn.
"""

import asyncio
import os
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from textual import events

from srmtutor.bank.catalog import Bank
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.connection import Store
from srmtutor.study.store.file.errors import DamagedError
from srmtutor.study.store.history import Filter, past_attempts
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.home.menu import DESTINATIONS
from srmtutor.tui.home.screen import HomeScreen
from srmtutor.tui.page import Page
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.shell.actions import ActionMenu
from tests.tui.fixed import bank

LONG_SESSIONS = int(os.environ.get("SRMTUTOR_RANDOM_SEEDS", "0"))
SEEDS, MOVES = (range(LONG_SESSIONS), 250) if LONG_SESSIONS else (range(2), 30)
ANY_KEY = [*"abcde1234", *["enter"] * 5, "tab", "up", "down", "space", "backspace", "escape"]
REFERENCE_KEYS = ["f1", "f2", "f3", "f4", "f5", "f6", "ctrl+l", "ctrl+x"]
TEXTS = ["1", "0.5", "1/0", "1;2;3", "[b]x[/", "9^9^9", "ans", "é∑漢", "14 May", "\t3\n4"]
TEXTS += ["aic", "x\ty\r\n1\t2\r\n3\t5\r\n", '"a" OR (', "[/]", "a\0b", "w" * 300]
SIZES = [(80, 24), (80, 24), (100, 30), (139, 24), (160, 45), (60, 15)]
PLACES = [action for action in DESTINATIONS.values() if action != "app.quit"]
PATIENCE = 60
MOVES_A_TOUR = 20
# Screens that chance seldom finds, each with the steps to it from home. A step is a key, an
# @action of the screen, or 'text to paste. The app opens those with no steps when it sees a need.
TOURS = [
    ("TestingOutScreen", "'k-means ctrl+k"),
    ("FindingsScreen", "@checkup ctrl+d ctrl+d escape"),
    ("OwnNumbersScreen", "@solve 'aic enter"),
    ("ResultsScreen", "@lab @start(5) enter enter"),
    ("WelcomeScreen", ""),
    ("RestoreScreen", ""),
    ("CardsScreen", "@cards"),
    ("LessonScreen", "@course ctrl+n right right right right"),
    ("GlossaryScreen", "@glossary"),
    ("FindScreen", "ctrl+x 'leverage"),
    ("ProgressScreen", "@progress"),
    ("BuilderScreen", "@build"),
    ("PaperScreen", "@paper end"),
    ("DrillScreen", "@model_selection ctrl+d ctrl+z"),
    ("SolutionScreen", "@model_selection ctrl+d enter ctrl+b"),
    ("TodayScreen", "@today"),
    ("CheckUpScreen", "@checkup"),
    ("ExamScreen", "@exam enter"),
]


def press(app, key):
    app.post_message(events.Key(key, " " if key == "space" else None))


def click(app, rng):
    x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
    button = rng.choice([1, 1, 1, 3])
    for event in (events.MouseDown, events.MouseUp) * rng.choice([1, 2]):
        app.post_message(event(None, x, y, 0, 0, button, False, False, False))


def own_keys(screen):
    """Less the reference pages, which lead only to each other and would take most of the moves."""
    keys = (each.key.split(",")[0] for each in screen.usable_keys() if each.action != "app.quit")
    return [key for key in keys if key not in REFERENCE_KEYS]


async def go_home(pilot):
    """To a new home screen, with its filter empty and in focus."""
    await pilot.resize_terminal(80, 24)
    while len(pilot.app.screen_stack) > 2:
        await pilot.app.pop_screen()
    await pilot.app.switch_screen(HomeScreen())
    await settle(pilot)


async def take_tour(pilot, screen, steps):
    """Say whether it got there. After some use, the same steps may lead elsewhere."""
    app = pilot.app
    await go_home(pilot)
    if screen == "RestoreScreen":
        return await restore_after_damage(pilot)
    if not steps:
        await app.push_screen(getattr(routes, screen)())
    for step in steps.split():
        if step.startswith("@"):
            app.screen.call_later(app.screen.run_action, step[1:])
        elif step.startswith("'"):
            app.post_message(events.Paste(step[1:]))
        else:
            press(app, step)
        await settle(pilot)
    return screen in (type(each).__name__ for each in app.screen_stack)


async def restore_after_damage(pilot):
    """The app offers this only for a damaged file, whose answers it then saves."""
    pilot.app.store.damage = DamagedError(pilot.app.store.path, "by a test")
    await pilot.app.push_screen(routes.RestoreScreen())
    await pilot.app.screen.run_action("restore")
    await settle(pilot)
    return pilot.app.store.damage is None


async def settle(pilot):
    await caught_up(pilot)
    await pilot.pause()
    while any(not each.is_finished for each in pilot.app.workers):
        await pilot.pause(0.05)
    await pilot.pause()


async def make_a_move(pilot, rng):
    """Keys come in bursts, with no wait between them, as they do from a slow connection."""
    app, luck = pilot.app, rng.random()
    if isinstance(app.screen, ActionMenu):
        for key in rng.choice([["escape"], ["down", "enter"], [rng.choice("aehnu"), "enter"]]):
            press(app, key)
    elif not isinstance(app.screen, Page):
        await pilot.resize_terminal(80, 24)
    elif isinstance(app.screen, HomeScreen) and luck < 0.6:
        app.screen.call_later(app.screen.run_action, rng.choice(["today", *PLACES]))
    elif luck < 0.05:
        await pilot.resize_terminal(*rng.choice(SIZES))
    elif luck < 0.08:
        press(app, rng.choice(REFERENCE_KEYS))
    elif luck < 0.12 or (app.screen.IS_REFERENCE and luck < 0.5):
        press(app, "escape")
    elif luck < 0.22:
        click(app, rng)
    elif luck < 0.4:
        app.post_message(events.Paste(rng.choice(TEXTS)))
        press(app, rng.choice("abcde") if app.focused is None else "enter")
        press(app, "enter")
    else:
        kinds = [ANY_KEY, own_keys(app.screen)] if app.screen.is_mounted else [ANY_KEY]
        for _ in range(rng.choice([1, 1, 2, 5])):
            press(app, rng.choice(rng.choice(kinds)))
    await caught_up(pilot)


async def caught_up(pilot):
    read = asyncio.Event()
    pilot.app.call_later(read.set)
    await read.wait()
    await pilot.pause(0)


def verdicts_shown(app):
    quizzes = (each.quiz for each in app.screen_stack if isinstance(each, QuestionScreen))
    recorded = (quiz for quiz in quizzes if quiz.rules.recorded)
    answered = (question.answered for quiz in recorded for question in quiz.questions)
    return {each.attempt.id: each for each in answered if each}


async def use_at_random(seed):
    rng, now = Random(seed), datetime(2027, 3, 1, tzinfo=UTC)
    app = Tutor(Bank() if LONG_SESSIONS else bank(), clock=lambda: now)
    app.exit = lambda: None
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        skills = list(app.bank.entries.values())
        app.push_screen(
            routes.DrillScreen([each.id for each in skills], Rules(5, choices=True), new_seed())
        )
        await pilot.pause()
        await pilot.press("a", "enter")
        shown = verdicts_shown(app)
        assert shown
        for move in range(MOVES):
            if LONG_SESSIONS and move % MOVES_A_TOUR == 0:
                tour = take_tour(pilot, *TOURS[seed % len(TOURS)])
                arrived = await asyncio.wait_for(tour, PATIENCE)
                assert arrived or move > 0
            await asyncio.wait_for(make_a_move(pilot, rng), PATIENCE)
            shown |= verdicts_shown(app)
            now += timedelta(minutes=rng.choice([0] * 30 + [20, 1500]))
    return shown


@pytest.mark.parametrize("seed", SEEDS)
def test_random_use_never_crashes_or_hangs_and_every_verdict_is_stored(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("secrets.randbelow", Random(seed).randrange)
    shown = asyncio.run(use_at_random(seed))
    with closing(Store()) as store:
        attempts = [each.attempt for each in past_attempts(store, Filter(), limit=10_000)]
    stored = {each.id: (each.problem.code, each.verdict.outcome) for each in attempts}
    assert {name: stored.get(name) for name in shown} == {
        name: None if each.taken_back else (each.problem.code, each.verdict.outcome)
        for name, each in shown.items()
    }
