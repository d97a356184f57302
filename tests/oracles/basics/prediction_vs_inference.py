from tests.oracles.searches import only
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

GOALS = {
    "inference": ("effect of", "rates differ", "are related to", "linked to", "link between"),
    "prediction": ("sale price", "cost of each", "likely to lapse", "Flagging", "Scoring"),
}
SOURCES = {
    "Irreducible error": ("freak hailstorm", "with the true f itself"),
    "Reducible error, from variance": ("only 35 observations", "right on average"),
    "Reducible error, from bias": ("in every large sample", "a million observations"),
}


@solved("182c1fc9")
def pick_the_goal(seen):
    return only(seen.choices, lambda task: f"one of {judged(task, GOALS)}," in seen.text)


@solved("e8f5b9a8")
def source_of_prediction_error(seen):
    return judged(seen.text, SOURCES)
