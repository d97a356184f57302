from tests.oracles.searches import model_ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

EFFECTS = {
    "Squared bias falls and variance rises": ("cut from 60", "degree 5", "to nearly zero"),
    "Squared bias rises and variance falls": ("using a large λ", "pruned to 3"),
    "Squared bias holds and variance falls": ("500 deep trees", "sample grows"),
    "Squared bias holds and variance rises": ("is doubled", "pure noise"),
}


@solved("5e6e5b63")
def effect_on_bias_and_variance(seen):
    return judged(seen.text, EFFECTS)


@solved("c974bc31")
def rank_models_by_bias_or_variance(seen):
    loosens = judged(seen.text, {1: ("tree", "polynomial"), -1: ("K-nearest", "ridge")})
    follows = judged(seen.text, {1: ("the variance",), -1: ("squared bias", "training MSE")})
    return model_ranking(loosens * follows * seen.given.value)
