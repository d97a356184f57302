import math

from tests.oracles.displays import curves
from tests.oracles.stamp import solved


@solved("aab584a8")
def forest_usual_candidates(seen):
    p = seen.given.p
    return p - (p // 3 if "for regression" in seen.text else math.isqrt(p))


@solved("801fa605")
def forest_choose_m_from_curves(seen):
    best = min(curves(seen).values(), key=lambda curve: curve.y[-1]).label
    return f"Use {best}, which is {'' if best == f'm = {seen.given.p}' else 'not '}bagging"
