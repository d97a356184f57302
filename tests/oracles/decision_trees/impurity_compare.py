from scipy.stats import entropy

from tests.oracles.splits import error_rate, gini, weighted
from tests.oracles.stamp import solved


@solved("de410edc")
def split_effect_on_measures(seen):
    g = seen.given
    lowered = tuple(
        weighted(measure, g.left, g.right) < measure(g.left + g.right) - 1e-12
        for measure in (error_rate, gini, entropy)
    )
    effects = {
        (True, True, True): "every one",
        (False, True, True): "lowers Gini and entropy",
        (False, False, False): "unchanged",
    }
    return seen.choice(effects[lowered])
