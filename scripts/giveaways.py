"""Score guessers who know no statistics, on single statements and on mock exams.

python scripts/giveaways.py [EXAMS]
"""

import re
import sys
from collections import Counter, defaultdict

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from srmtutor.audit.giveaways import ABSOLUTE, BEST_SCORE, HEDGED, scores_by_look
from srmtutor.bank.catalog import Bank
from srmtutor.render.records import problem_record
from srmtutor.study.exam.blueprint import assemble

BEST_EXAM_SCORE = 0.25
NUMBER = re.compile(r"-?\d+\.?(\d*)")


def classified(facts):
    """Each statement's chance of being true, by word counts learned from other skills."""
    texts = [text for fact in facts for text in (fact.right, fact.wrong)]
    skills = [fact.skill for fact in facts for _ in range(2)]
    model = make_pipeline(CountVectorizer(), LogisticRegression(max_iter=1000))
    chances = cross_val_predict(
        model, texts, [1, 0] * len(facts), groups=skills, cv=GroupKFold(10), method="predict_proba"
    )
    return dict(zip(texts, chances[:, 1], strict=True))


def by_statements(chance):
    """Rate each choice by how likely its claims are, given each statement's chance."""

    def rate(problem, choices):
        chances = [chance(each.text) for each in problem.statements]
        if problem.recipe.form in ("true", "false"):
            return [each if problem.recipe.form == "true" else -each for each in chances]
        if problem.recipe.form != "three":
            return [0] * len(choices)
        claims = [re.findall(r"\bI+\b", text) for text in choices[:4]]
        pairs = list(zip(problem.statements, chances, strict=True))
        rates = [np.prod([p if s.marker in claim else 1 - p for s, p in pairs]) for claim in claims]
        return [*rates, (1 - sum(rates)) / 4]

    return rate


def on_numbers(rate):
    """A strategy for choices that are single numbers, which guesses elsewhere."""

    def applied(_, choices):
        found = [NUMBER.fullmatch(text.rstrip("%")) for text in choices]
        return rate(found) if all(found) else [0] * len(choices)

    return applied


def odd_decimals(found):
    decimals = [len(each[1].rstrip("0")) for each in found]
    return [-decimals.count(each) for each in decimals]


def nearest_neighbour(found):
    values = np.array([float(each[0]) for each in found])
    return -np.sort(abs(values[:, None] - values))[:, 1:3].sum(axis=1)


def commonest_parts(_, choices):
    times = Counter(part for text in choices for part in text.split("; "))
    return [sum(times[part] for part in text.split("; ")) for text in choices]


def echoes(problem, choices):
    asked = set(re.findall(r"[a-z]{4,}", problem_record(problem)["question"].lower()))
    return [len(asked.intersection(re.findall(r"[a-z]{4,}", text.lower()))) for text in choices]


def strategies(chances):
    return {
        "the longest choice": lambda _, choices: list(map(len, choices)),
        "the shortest choice": lambda _, choices: [-len(text) for text in choices],
        "long statements are true": by_statements(lambda text: min(len(text) / 220, 0.99)),
        "hedged statements are true": by_statements(lambda t: 0.6 if HEDGED.search(t) else 0.45),
        "absolute statements are false": by_statements(
            lambda t: 0.4 if ABSOLUTE.search(t) else 0.55
        ),
        "the word-count classifier": by_statements(chances.get),
        "the middle number": on_numbers(lambda _: [0, 0, 1, 0, 0]),
        "the odd number of decimals": on_numbers(odd_decimals),
        "the number with the nearest neighbors": on_numbers(nearest_neighbour),
        "the commonest value of each part": commonest_parts,
        "the choice that echoes the question": echoes,
    }


def main(exams):
    bank = Bank()
    facts = [fact for skill in bank.entries for fact in bank.skill(skill).facts]
    chances = classified(facts)
    right = [(chances[fact.right] > 0.5, chances[fact.wrong] <= 0.5) for fact in facts]
    singles = scores_by_look(facts) | {"the word-count classifier": np.mean(right)}
    problems = [problem for seed in range(exams) for problem in assemble(bank, seed)]
    scores = defaultdict(float)
    for problem in problems:
        choices = problem_record(problem)["choices"]
        for name, rate in strategies(chances).items():
            rates = np.array(rate(problem, choices))
            best = rates == rates.max()
            scores[name] += best[problem.key] / best.sum() / len(problems)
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


if __name__ == "__main__":
    sys.exit(int(main(int(sys.argv[1]) if sys.argv[1:] else 200)))
