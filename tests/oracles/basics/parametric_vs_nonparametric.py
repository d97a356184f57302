from tests.oracles.stamp import solved
from tests.oracles.wording import judged

APPROACHES = {
    "Parametric": ("of the form", "polynomial", "one coefficient for each"),
    "Non-parametric": ("K-nearest", "within a set distance", "regression tree", "thin-plate"),
}
SYMPTOMS = {
    "too rigid": ("show the same pattern", "far better on both"),
    "about right": ("barely above",),
    "too flexible": ("almost perfect", "quite different"),
}


@solved("a9180271")
def diagnose_the_approach(seen):
    return f"{judged(seen.text, APPROACHES)}, and {judged(seen.text, SYMPTOMS)}"
