import re

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase

RISES_WITH_ALPHA = {
    "average number of observations in a leaf": True,
    "flexibility of the model": False,
    "number of splits": False,
    "number of leaves": False,
    "variance of the predictions": False,
    "squared bias": True,
    "training RSS": True,
}


@solved("d79b1fc0")
def pruning_effect_of_alpha(seen):
    asked = re.search(r"first on the (.+), and second on the (.+)\.", seen.text).groups()
    raised = seen.given.new > seen.given.old
    first, second = (RISES_WITH_ALPHA[each] == raised for each in asked)
    if first == second:
        return seen.choice("Both", "rise" if first else "fall")
    return seen.choice("first rises" if first else "first falls")


@solved("acb0759e")
def pruning_next_move(seen):
    answers = {
        "200 observations": "Relax",
        "nothing else": "test error",
        "to its root": "lower value",
        "falling steeply": "higher value",
        "pruned to 2 leaves": "lower value",
        "Growth halted": "Relax",
        "60 leaves": "higher value",
    }
    return seen.choice(by_phrase(seen, answers))
