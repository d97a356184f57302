import re

from tests.oracles.stamp import solved


@solved("4e427845")
def classify_variance_equation(seen):
    left, right = re.search(r"variance\. (.*) = (.*) Determine", seen.text).groups()
    terms = [
        (side_sign * float(sign + size), symbol)
        for side_sign, side in ((-1, left), (1, right))
        for sign, size, symbol in re.findall(r"([+-]) ([0-9.]+)([εσ]²?)", side)
    ]
    if not terms:
        return seen.choice("constant variance")
    if any(weight < 0 or "²" not in symbol for weight, symbol in terms):
        return seen.choice("Invalid")
    if sum(weight for weight, _ in terms) >= 1:
        return seen.choice("no finite")
    lagged = any(symbol == "σ²" for _, symbol in terms)
    return seen.choice("Stationary GARCH" if lagged else "Stationary ARCH")
