"""Fill a new progress file with made-up attempts, quickly, for benchmarks.

Usage: python scripts/fill_store.py HOME ATTEMPTS [BANK]
"""

import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.checker.grading import grade_choice
from srmtutor.model.problem import LETTERS
from srmtutor.problems.draw import draw
from srmtutor.problems.names import pick
from srmtutor.study.records import Attempt
from srmtutor.study.store.connection import Store
from srmtutor.study.store.ledger import count_stored_attempts, enter

DAYS = 365
PROBLEMS_A_SKILL = 6
# The share that is known on the first day and on the last.
KNOWN_AT_FIRST, KNOWN_AT_LAST = 0.4, 0.9


def fill_store(home: Path, attempts: int, bank: Bank) -> None:
    """Draw real problems once, and answer them again and again over the year up to yesterday."""
    rng, start = Random(0), datetime.now().astimezone() - timedelta(days=DAYS + 1)
    problems = [
        draw(bank, pick(bank, [entry], seed))
        for entry in bank.entries.values()
        for seed in range(PROBLEMS_A_SKILL)
    ]

    def attempt(number: int) -> Attempt:
        problem = rng.choice(problems)
        known = KNOWN_AT_FIRST + (KNOWN_AT_LAST - KNOWN_AT_FIRST) * number / attempts
        choice = problem.key if rng.random() < known else rng.randrange(len(problem.choices))
        at, verdict = start + timedelta(DAYS * number / attempts), grade_choice(problem, choice)
        return Attempt(
            f"{number:024x}", at, problem, LETTERS[choice], verdict, rng.randint(30, 400)
        )

    with closing(Store(home / "progress.sqlite3")) as store:
        if count_stored_attempts(store):
            raise SystemExit(f"{store.path} already holds attempts.")
        enter(store, map(attempt, range(attempts)))


if __name__ == "__main__":
    root = Path(sys.argv[3]) if len(sys.argv) > 3 else BUILT_IN
    fill_store(Path(sys.argv[1]), int(sys.argv[2]), Bank(root))
