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


@solved("a960080f")
def pruning_next_move(seen):
    compared = r"cross-validation MSE (\d+)\. Another subtree, with (\d+) leaves, has \d+ and (\d+)"
    if found := re.search(r"tree has (\d+) leaves, .*" + compared, seen.text):
        size, error, other_size, other_error = map(int, found.groups())
        assert other_error < error
        return seen.choice("lower value" if other_size > size else "higher value")
    answers = {
        "observations in a leaf": "Relax",
        "no other results": "test error",
        "to its root": "lower value",
        "falling steeply": "higher value",
        "Growth halted": "Relax",
    }
    return seen.choice(by_phrase(seen, answers))
