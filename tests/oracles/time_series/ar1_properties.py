import re

from tests.oracles.stamp import solved


def lagged_coefficient(side):
    term = re.search(r"(- )?([\d.]*)\(?yₜ₋₁", side)
    return float(term[2] or 1) * (-1 if term[1] else 1) if term else 0


@solved("c6f53a2e")
def classify_ar1_equation(seen):
    left, right = re.search(r"zero\. (.*) = (.*) Determine", seen.text).groups()
    slope = lagged_coefficient(right) - lagged_coefficient(left)
    if abs(slope) > 1:
        return seen.choice("Explosive")
    if slope in (0, 1):
        return seen.choice("random walk" if slope else "White noise")
    return seen.choice("> 0" if slope > 0 else "< 0")
