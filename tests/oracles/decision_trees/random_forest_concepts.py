import math

from tests.oracles.displays import curves
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("59b73177")
def forest_name_the_procedure(seen):
    answers = {
        "mtry = 12": "Bagging",
        "from the 16": "m < p",
        "penalty": "pruning",
        "from the 9": "Bagging",
        "unexplained": "Boosting",
        "mtry = 4": "m < p",
        "10 parts": "Cross-validation",
    }
    return seen.choice(by_phrase(seen, answers))


@solved("aab584a8")
def forest_usual_candidates(seen):
    p = seen.given.p
    return p - (p // 3 if "for regression" in seen.text else math.isqrt(p))


@solved("801fa605")
def forest_choose_m_from_curves(seen):
    best = min(curves(seen).values(), key=lambda curve: curve.y[-1]).label
    return f"Use {best}, which is {'' if best == f'm = {seen.given.p}' else 'not '}bagging"
