import subprocess
import sys

import pytest

from tests.tui.fixed import ROOT

LAUNCH = """
import sys
from srmtutor.cli.commands import practice
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui import app
from tests.tui.fixed import ADJUST, bank

async def look(pilot):
    await pilot.pause()
    pilot.app.exit([pilot.app.screen.skill, *pilot.app.bank._skills, *sys.modules])

app.Tutor.on_ready = lambda self: None
print(*app.Tutor(bank(), ([ADJUST], Rules())).run(headless=True, auto_pilot=look))
"""


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT.parents[2],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def test_the_first_question_waits_for_no_slow_library_and_no_other_skill():
    loaded = python("-c", LAUNCH).stdout.split()
    assert loaded[:2] == ["fit", "fit"]
    assert not {"sympy", "scipy", "fsrs", "ideas", "srmtutor.tui.home.screen"} & set(loaded)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((), "needs a terminal"), (("practice", "adjusted-r"), "Did you mean 'adjusted-r2'?")],
)
def test_the_app_is_refused_in_one_line(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("SRMTUTOR_HOME", str(tmp_path))
    result = python("-m", "srmtutor", *arguments)
    [line] = result.stderr.splitlines()
    assert cause in line
    assert result.returncode == 2
