import subprocess
import sys
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from srmtutor.lab import experiments
from srmtutor.lab.experiments import criteria, degree
from srmtutor.tui.lab import run
from srmtutor.tui.lab.stage import Visit
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch, tmp_path):
    monkeypatch.setenv("SRMTUTOR_HOME", str(tmp_path))
    monkeypatch.setattr(run, "new_seed", iter(range(1, 100)).__next__)


async def until(learner, text):
    for _ in range(500):
        if text in learner.sees:
            return
        await learner.pilot.pause(0.02)
    pytest.fail(f"{text!r} never showed in\n{learner.sees}")


@asynccontextmanager
async def running(experiment, size=(80, 24)):
    async with opened(size=size) as learner:
        await learner.app.push_screen(run.RunScreen(Visit(experiment, "fit"), prediction=2))
        yield learner


async def test_an_experiment_goes_from_prediction_to_what_to_remember_by_keyboard():
    async with opened() as learner:
        await learner.click("Lab")
        await learner.press("enter")
        assert "Which degree will have the highest R²?" in learner.sees
        await learner.press("e", "b")
        await until(learner, "✗  Not as you predicted. The run says: Degree 12.")
        table = [line[-40:] for line in learner.lines[4:17]]
        await learner.press("right")
        await until(learner, "▶ 4")
        assert [line[-40:] for line in learner.lines[4:17]] == table
        assert "predicted" not in learner.sees
        await learner.press("space")
        await until(learner, "Seed 2")
        assert [line[-40:] for line in learner.lines[4:17]] != table
        await learner.press("enter")
        assert "never lowers R²" in learner.sees
        await learner.press("enter")
        assert "Two intervals" in learner.sees


async def test_the_mouse_predicts_and_changes_a_setting():
    async with opened() as learner:
        await learner.click("Lab")
        await learner.click("Two intervals")
        await learner.click("About 30%")
        await until(learner, "✓  As you predicted")
        await learner.click("►")
        assert "[n ◄ 100 ►]" in learner.sees


async def test_a_wide_terminal_charts_two_more_criteria():
    async with running(criteria.EXPERIMENT) as learner:
        await until(learner, "BIC picks")
        assert "LOOCV picks" not in learner.sees
        await learner.resize(150, 36)
        assert "LOOCV picks" in learner.sees


async def test_a_long_run_shows_progress_takes_keys_and_stops(monkeypatch):
    go_on, ended, chunks = threading.Event(), threading.Event(), []

    def held_up(seed, **settings):
        try:
            for result in criteria.run(seed, **settings | {"datasets": 10_000}):
                chunks.append(result)
                yield result
                go_on.wait(20)
        finally:
            ended.set()

    monkeypatch.setattr(run, "_SECONDS_BETWEEN_REPORTS", -1)
    async with running(replace(criteria.EXPERIMENT, run=held_up)) as learner:
        await until(learner, "░ 16%")
        await learner.press("tab")
        assert "[x³ coefficient" in learner.sees
        assert "esc Stop" in learner.sees
        await learner.press("escape")
        go_on.set()
        assert ended.wait(20)
        await learner.pilot.pause()
        assert len(chunks) == 2
        for shown in ("Stopped at 16%", "1,666 data sets", "esc Back"):
            assert shown in learner.sees
        assert "predicted" not in learner.sees
        await learner.press("escape")
        assert "Build a quiz" in learner.sees


async def test_a_run_past_the_limit_is_refused_and_leaves_no_stale_figure():
    n, cubic, datasets = criteria.EXPERIMENT.dials
    dials = (replace(datasets, values=(10, 100_000), start=10), replace(n, start=3000), cubic)
    async with running(replace(criteria.EXPERIMENT, dials=dials)) as learner:
        await until(learner, "BIC picks")
        await learner.press("right")
        await until(learner, "at most 66,666 data sets")
        assert "BIC picks" not in learner.sees


async def test_a_lesson_and_its_experiment_lead_to_each_other_and_to_the_drill(monkeypatch):
    monkeypatch.setattr(experiments, "EXPERIMENTS", [replace(degree.EXPERIMENT, skills=("fit",))])
    async with opened() as learner:
        await learner.type("r2", "f6", "l", "d", "f6")
        assert "Adjusting charges" in learner.sees
        await learner.press("l")
        await until(learner, "As you predicted")
        await learner.press("p")
        assert "1 of 10" in learner.sees


async def test_an_experiment_reached_from_a_question_returns_to_it(monkeypatch):
    monkeypatch.setattr(experiments, "EXPERIMENTS", [replace(degree.EXPERIMENT, skills=("fit",))])
    async with opened(ADJUST) as learner:
        await learner.type("0.79", "f6", "l", "d", "enter")
        assert "What to remember" in learner.sees
        assert "Practice" not in learner.sees
        await learner.press("enter")
        assert learner.app.focused.value == "0.79"


async def test_a_lesson_without_an_experiment_offers_none():
    async with opened(ADJUST) as learner:
        await learner.press("f6", "l")
        assert "Adjusting charges" in learner.sees
        assert "l Lab" not in learner.sees


def test_launch_imports_nothing_of_the_lab():
    launch = (
        "import sys, srmtutor.cli.commands.practice, srmtutor.tui.app, srmtutor.tui.home.screen"
    )
    command = [sys.executable, "-c", f"{launch}; print(*sys.modules)"]
    loaded = subprocess.check_output(command, encoding="utf-8").split()
    assert "srmtutor.tui.home.screen" in loaded
    assert not [name for name in loaded if "lab" in name.split(".")]


async def test_a_runs_menu_gives_the_arrows_their_own_uses():
    async with running(degree.EXPERIMENT) as learner:
        await learner.menu()
        assert "↑ ↓     Choose a dial" in learner.sees
        assert "scroll" not in learner.sees
