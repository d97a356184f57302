import os
import sqlite3
import sys
from contextlib import closing

import pytest

from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import past_attempts
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST, ROOT, bank

APP = """
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.app import Tutor
from tests.tui.fixed import ADJUST, STATEMENT, TWO_PARTS, bank

Tutor(bank(), ([TWO_PARTS, STATEMENT, TWO_PARTS, ADJUST], Rules())).run()
"""


def stored():
    with closing(Store()) as store:
        return [each.attempt for each in reversed(past_attempts(store))]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_burst_of_keys_lands_in_order_and_killing_the_app_loses_none_of_it(monkeypatch):
    from scripts.benchmarks import processes

    monkeypatch.chdir(ROOT.parents[2])
    monkeypatch.setattr(processes, "AS_INSTALLED", {"TERM": "xterm-256color"})
    with processes.running("-c", APP, home=os.environ["SRMTUTOR_HOME"]) as terminal:
        terminal.wait_for("Answer")
        pasted = "\x1b[200~421\r\n1\r\n\x1b[201~"
        # An arrow between two Enters shows that both are meant.
        twice = "\r\x1b[C\r"
        terminal.send(f"429\x7f0\r2{twice}b{twice}{pasted}{twice}0.5\r")
        terminal.wait_for("The answer is 0.7992")
    assert [each.typed for each in stored()] == ["420; 2", "B", "421; 1", "0.5"]


async def test_a_failed_save_holds_the_verdict_back_until_it_is_saved():
    async with opened(ADJUST) as learner:
        learner.app.store.run("PRAGMA query_only = ON")
        await learner.type("0.7992", "f9", "enter")
        assert "Your answer is not saved." in learner.sees
        assert "read-only" in learner.sees
        assert "The answer is" not in learner.sees
        assert stored() == []
        learner.app.store.run("PRAGMA query_only = OFF")
        await learner.press("enter")
        assert "Correct." in learner.sees
    assert [(each.typed, each.guessed) for each in stored()] == [("0.7992", True)]


def damage(path):
    path.write_bytes(b"not a database" * 100)


def upgrade(path):
    stored()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(("spoil", "advice"), [(damage, "backup"), (upgrade, "Upgrade")])
async def test_a_file_that_cannot_be_read_is_explained_and_left_alone(spoil, advice):
    path = Store().path
    spoil(path)
    before = path.read_bytes()
    recipe = Recipe(1, ADJUST.template)
    async with opened(recipe) as learner:
        if spoil is damage:
            await learner.press("escape")  # This declines the offer to restore it.
        await learner.type(f"{draw(bank(), recipe).parts[0].key:.4f}", "enter")
        assert advice in learner.sees
        await learner.press("ctrl+g")
        assert "Not saved" in learner.sees
        assert "Correct." in learner.sees
        assert "Flag" not in learner.sees
        await learner.press("escape")
        assert advice in learner.sees
        places = ("today", "progress", "review", "cards", "suspensions", "settings")
        for place in places if spoil is damage else ():
            await learner.app.screen.run_action(place)
            await learner.press()
            assert advice in learner.sees
            assert "Menu" not in learner.sees
            await learner.press("escape")
    assert path.read_bytes() == before
