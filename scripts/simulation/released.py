"""The arm "released": Today as it was released, with that commit's bank.

`arms.py` runs this as a program in a copy of that commit, whose modules are the ones imported
here. Its arguments are a list of jobs in JSON, and the file of mock exams to score them on. It
prints each job's mornings as a line of JSON.
"""

import json
import sys
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random

from srmtutor.bank.catalogue import Bank
from srmtutor.problems.drawing import draw
from srmtutor.study.cards import rate_card
from srmtutor.study.history import record_answer
from srmtutor.study.preferences import Preferences, save_preferences

from scripts.simulation.answering import Draw, drawing_once, text_of
from scripts.simulation.candidate.learner import Learner
from scripts.simulation.course import EXAM_DATE, START, Calendar, follow
from scripts.simulation.outline import read_outline
from scripts.simulation.paper_file import read_paper
from srmtutor.checker.grading import grade
from srmtutor.study.store import Store
from srmtutor.study.today import Sitting, plan_today


class ReleasedToday:
    """The day's sitting, and then extra ones for as long as the learner has time.

    It has no "I don't know", so those who leave blanks guess.
    """

    def __init__(self, bank: Bank, draw: Draw, learner: Learner, calendar: Calendar) -> None:
        if learner.background.only_topic:
            raise SystemExit("The released Today cannot be kept to one topic.")
        self._bank = bank
        self._draw = draw
        self._learner = learner
        self._rng = Random(f"{learner.name}:released")
        self._store = Store(Path(":memory:"))
        save_preferences(self._store, Preferences(EXAM_DATE, calendar.minutes_a_day), START)

    def study(self, day: int) -> Iterator[float]:
        store, learner = self._store, self._learner
        now = START + timedelta(day)
        while True:
            plan = plan_today(store, self._bank, now)
            sitting = Sitting(store, self._bank, plan, now, self._rng.getrandbits(32))
            for recipe in sitting:
                minutes = 0.0
                if sitting.reason == "new":
                    minutes += learner.read_lesson(sitting.skill, day)
                problem = self._draw(recipe)
                reply = learner.answer(problem, day, typed=True, must_answer=True)
                text = text_of(problem, reply)
                minutes += reply.minutes + learner.read_solution(problem, day)
                now += timedelta(minutes=minutes)
                record_answer(store, problem, text, grade(problem, text, last_try=True), now)
                yield minutes
            for card in sitting.cards():
                recall = learner.read_card(card.skill, day)
                now += timedelta(minutes=recall.minutes)
                rate_card(store, card, "good" if recall.remembered else "again", now)
                yield recall.minutes


def main() -> None:
    bank = Bank()
    outline = read_outline()
    paper = read_paper(Path(sys.argv[2]))
    start = partial(ReleasedToday, bank, drawing_once(partial(draw, bank)))
    for kind, seed, gain in json.loads(sys.argv[1]):
        print(json.dumps(follow(Learner(outline, kind, seed), start, paper, gain)), flush=True)


if __name__ == "__main__":
    main()
