"""Score guessers who know no statistics, on single statements and on mock exams.

python scripts/giveaways.py [EXAMS]          the scores, over 200 mock exams unless told
python scripts/giveaways.py swaps FILE...    the facts whose false twin swaps the true one's halves
"""

import re
import sys
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from srmtutor.audit.giveaways import (
    ABSOLUTE,
    BEST_SCORE,
    FEWEST_FACTS,
    HEDGED,
    TURN,
    scores_by_look,
    swaps_halves,
)
from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.render.json_output import problem_json
from srmtutor.render.terminal.text import block_text
from srmtutor.study.exam.blueprint import assemble

BEST_EXAM_SCORE = 0.25
NUMBER = re.compile(r"-?\d+\.?(\d*)")


def classified(facts, analyzer="word"):
    """Give each statement's chance of being true, by features learned from other skills."""
    texts = [text for fact in facts for text in (fact.right, fact.wrong)]
    skills = [fact.skill for fact in facts for _ in range(2)]
    model = make_pipeline(CountVectorizer(analyzer=analyzer), LogisticRegression(max_iter=1000))
    chances = cross_val_predict(
        model, texts, [1, 0] * len(facts), groups=skills, cv=GroupKFold(10), method="predict_proba"
    )
    return dict(zip(texts, chances[:, 1], strict=True))


def pairs_in_halves(text):
    """List the pairs of words that share a half. Swapping halves changes these, not the words."""
    halves = (sorted(set(re.findall(r"\w{3,}", half))) for half in TURN.split(text.lower()))
    return [" ".join(pair) for words in halves for pair in combinations(words, 2)]


def accuracy(chances, facts):
    return np.mean([(chances[fact.right] > 0.5, chances[fact.wrong] <= 0.5) for fact in facts])


def by_statements(chance):
    """Rate each choice by how likely its claims are, given each statement's chance."""

    def rate(problem, choices):
        chances = [chance(each.text) for each in problem.statements]
        if problem.recipe.form in ("true", "false"):
            return [each if problem.recipe.form == "true" else -each for each in chances]
        if problem.recipe.form not in ("three", "four"):
            return [0] * len(choices)
        claims = [re.findall(r"\bI[IV]*\b", text) for text in choices]
        pairs = list(zip(problem.statements, chances, strict=True))
        rates = [np.prod([p if s.marker in claim else 1 - p for s, p in pairs]) for claim in claims]
        if problem.recipe.form == "three":  # Choice E stands for the four patterns not listed.
            rates[-1] = (1 - sum(rates[:-1])) / 4
        return rates

    return rate


def on_numbers(rate):
    """Make a strategy for choices that are single numbers, which guesses elsewhere."""

    def applied(_, choices):
        found = [NUMBER.fullmatch(text.rstrip("%")) for text in choices]
        return rate(found) if all(found) else [0] * len(choices)

    return applied


def odd_decimals(found):
    decimals = [len(each[1].rstrip("0")) for each in found]
    return [-decimals.count(each) for each in decimals]


def nearest_neighbor(found):
    values = np.array([float(each[0]) for each in found])
    return -np.sort(abs(values[:, None] - values))[:, 1:3].sum(axis=1)


def commonest_parts(_, choices):
    times = Counter(part for text in choices for part in text.split("; "))
    return [sum(times[part] for part in text.split("; ")) for text in choices]


def echoes(problem, choices):
    asked = set(re.findall(r"[a-z]{4,}", block_text(problem.question).lower()))
    return [len(asked.intersection(re.findall(r"[a-z]{4,}", text.lower()))) for text in choices]


def consistent_verdicts(problem, choices):
    """Prefer choices whose verdict follows from their own number, by some one cut-off.

    A verdict must change sides only once as the number grows. Where the choices break that
    rule, those that must be dropped to restore it are taken to contradict themselves.
    """
    kinds = [bool(part.options) for part in problem.parts]
    if sorted(kinds) != [False, True]:
        return [0] * len(choices)
    claims = [
        (abs(float(each.cells[kinds.index(False)].rstrip("%"))), each.cells[kinds.index(True)])
        for each in problem.choices
    ]
    subsets = [each for size in range(len(claims)) for each in combinations(claims, size + 1)]
    consistent = list(filter(has_one_cut_off, subsets))
    largest = [each for each in consistent if len(each) == len(consistent[-1])]
    return [len([each for each in largest if claim in each]) for claim in claims]


def has_one_cut_off(claims):
    """Say whether the numbers that go with each verdict lie clear of those of the others."""
    spans = defaultdict(list)
    for number, verdict in claims:
        spans[verdict].append(number)
    return all(max(a) < min(b) or max(b) < min(a) for a, b in combinations(spans.values(), 2))


def strategies(chances, pair_chances):
    return {
        "the longest choice": lambda _, choices: list(map(len, choices)),
        "the shortest choice": lambda _, choices: [-len(text) for text in choices],
        "long statements are true": by_statements(lambda text: min(len(text) / 220, 0.99)),
        "hedged statements are true": by_statements(lambda t: 0.6 if HEDGED.search(t) else 0.45),
        "absolute statements are false": by_statements(
            lambda t: 0.4 if ABSOLUTE.search(t) else 0.55
        ),
        "the word-count classifier": by_statements(chances.get),
        "statements with two halves are false": by_statements(
            lambda t: 0.4 if TURN.search(t) else 0.55
        ),
        "the word-pair classifier": by_statements(pair_chances.get),
        "the choice that agrees with itself": consistent_verdicts,
        "the middle number": on_numbers(lambda _: [0, 0, 1, 0, 0]),
        "the odd number of decimals": on_numbers(odd_decimals),
        "the number with the nearest neighbors": on_numbers(nearest_neighbor),
        "the commonest value of each part": commonest_parts,
        "the choice that echoes the question": echoes,
    }


def main(exams):
    bank = Bank()
    facts = [fact for skill in bank.entries for fact in bank.skill(skill).facts]
    chances = classified(facts)
    pair_chances = classified(facts, pairs_in_halves)
    swapped = list(filter(swaps_halves, facts))
    print(f"False twins that swap halves: {len(swapped)} of {len(facts)}")
    singles = scores_by_look(facts) | {
        "the word-count classifier": accuracy(chances, facts),
        "the word-pair classifier": accuracy(pair_chances, facts),
    }
    if len(swapped) >= FEWEST_FACTS:
        singles["the word-pair classifier, on swapped halves"] = accuracy(pair_chances, swapped)
    problems = [problem for seed in range(exams) for problem in assemble(bank, seed)]
    scores = defaultdict(float)
    for problem in problems:
        choices = problem_json(problem)["choices"]
        for name, rate in strategies(chances, pair_chances).items():
            rates = np.array(rate(problem, choices))
            best = np.flatnonzero(rates == rates.max())
            scores[name] += 1 / len(best) / len(problems) if problem.key in best else 0.0
    scores["the most frequent letter"] = max(Counter(p.key for p in problems).values()) / len(
        problems
    )
    for title, found, limit in (
        (f"{2 * len(facts)} single statements", singles, BEST_SCORE),
        (f"{exams} mock exams", scores, BEST_EXAM_SCORE),
    ):
        print(f"{title} (limit {limit:.0%})")
        for name, score in found.items():
            print(f"  {score:5.1%}  {name}")
    return max(singles.values()) > BEST_SCORE or max(scores.values()) > BEST_EXAM_SCORE


def list_swaps(paths):
    bank = Bank(BUILT_IN, paths)
    skills = [bank.skill(entry.id) for entry in bank.entries.values() if entry.own]
    facts = [fact for skill in skills for fact in skill.facts]
    swapped = list(filter(swaps_halves, facts))
    for fact in swapped:
        print(f"{fact.place}: {fact.id}\n  right: {fact.right}\n  wrong: {fact.wrong}")
    print(f"{len(swapped)} of {len(facts)} false twins swap halves.")


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    match sys.argv[1:]:
        case ["swaps", *paths] if paths:
            list_swaps(map(Path, paths))
        case []:
            sys.exit(int(main(200)))
        case [exams] if exams.isdecimal():
            sys.exit(int(main(int(exams))))
        case _:
            sys.exit(__doc__)
