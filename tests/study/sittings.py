"""A learner who sits whole quizzes and papers, on a clock of their own."""

from datetime import timedelta

from srmtutor.model.problem import LETTERS
from srmtutor.study.exam import marking
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.learner.estimate import estimate_score, mastery_of
from srmtutor.study.practice.activities import Teach
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz, Rules
from srmtutor.study.store.history import record_reading
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.today.checkup import RULES, CheckUp
from srmtutor.study.today.sitting import Today
from tests.study.answering import at, printed, wrong_choice

UNTIL_DONE = Rules(length=None, choices=True)


def right(problem):
    return LETTERS[problem.key]


def wrong(problem):
    return LETTERS[wrong_choice(problem)]


def dont_know(problem):
    return "?"


class Candidate:
    def __init__(self, store, bank, **preferences):
        self.bank = bank
        self.now = at(seconds=-8 * 3600)
        self.logbook = Logbook(store, lambda: self.now)
        save_preferences(store, Preferences(**preferences), self.now)

    @property
    def knowledge(self):
        return self.logbook.knowledge(self.bank)

    @property
    def estimate(self):
        return estimate_score(self.knowledge)

    def mastery(self, name):
        return mastery_of(self.knowledge, [each.id for each in self.bank.skills_under(name)])

    def wait(self, **time):
        self.now += timedelta(**time)

    def read(self, skill, minutes=8, summary_only=False):
        self.wait(minutes=minutes)
        store, seconds = self.logbook.store, 60 * minutes
        record_reading(store, skill, self.now, seconds=seconds, summary_only=summary_only)

    def sit(self, steps, reply, rules=UNTIL_DONE, seconds=40):
        """Returns each step taken: a Question, a Teach or a Recite."""
        quiz = Quiz(self.bank, steps, rules, self.logbook, lambda: self.now.timestamp())
        taken = []
        while step := quiz.advance():
            taken.append(step)
            if isinstance(step, Teach):
                self.read(step.skill, 1 if step.summary_only else 8, step.summary_only)
            elif isinstance(step, Question):
                self.wait(seconds=seconds)
                guided, step.walkthrough, step.by_letter = step.walkthrough, None, True
                quiz.submit(reply(step.problem))
                step.walkthrough = guided
        return taken

    def today(self, reply, seed=1, **how):
        return self.sit(Today(self.bank, self.logbook, seed), reply, **how)

    def check_up(self, reply, seed=1, seconds=10):
        return self.sit(CheckUp(self.bank, self.logbook, seed), reply, RULES, seconds)

    def mock(self, letter, seed=1):
        """`letter` takes a problem and its position, and gives a letter or a dash."""
        problems = assemble(self.bank, seed)
        paper = printed(self.logbook.store, "Mock", problems, self.now)
        letters = "".join(letter(problem, place) for place, problem in enumerate(problems))
        self.wait(minutes=1)
        marking.grade_paper(self.logbook.store, paper.id, letters, self.now)
        return problems


def questions(steps):
    return [step for step in steps if isinstance(step, Question)]


def lessons(steps):
    return [step for step in steps if isinstance(step, Teach)]
