import re

from tests.oracles.searches import only
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

GOALS = {
    "inference": (
        "effect of",
        "rates differ",
        "related to",
        "linked to",
        "link between",
        "garage adds",
        "goes with",
        "go with",
    ),
    "prediction": (
        "sale price",
        "cost of each",
        "most likely to",
        "Flagging",
        "Scoring",
        "tomorrow",
        "photograph",
    ),
}
SOURCES = {
    "irreducible": ("freak hailstorm", "with the true f still miss", "not recorded"),
    "reducible with more data": ("samples of 35", "eight observations", "25 observations"),
    "reducible only with another form": ("every large sample", "a million", "all the records"),
}


@solved("9f0e24cf")
def pick_the_goal(seen):
    return only(seen.choices, lambda task: f"one of {judged(task, GOALS)}," in seen.text)


@solved("9e505882")
def source_of_prediction_error(seen):
    first, second = re.search(r"\(i\)(.*)\(ii\)(.*)Determine", seen.text).groups()
    return f"(i) {judged(first, SOURCES)}; (ii) {judged(second, SOURCES)}"


@solved("a5f32adb")
def expected_error_of_a_fixed_fit(seen):
    g = seen.given
    misses = g.a + g.c * g.x**2 - (g.b0 + g.b1 * g.x)
    return g.w @ ((misses + g.sigma) ** 2 + (misses - g.sigma) ** 2) / 2
