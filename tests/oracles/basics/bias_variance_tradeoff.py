from tests.oracles.searches import model_ranking, only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, numbers_in

EFFECTS = {
    "Squared bias falls and variance rises": (
        "cut from 60",
        "degree 5",
        "to nearly zero",
        "X₂ is added",
        "3 bands to 30",
        "stops predicting",
    ),
    "Squared bias rises and variance falls": (
        "the 50 nearest",
        "horizontal line",
        "well toward zero",
        "degree 3 is replaced",
        "60 groups to 3",
    ),
    "Squared bias rises and variance rises": ("fitted to 20 of them", "the 3 nearest"),
    "Squared bias holds and variance falls": (
        "500 such fits",
        "sample grows",
        "degree 9",
        "halves",
    ),
    "Squared bias holds and variance rises": (
        "is doubled",
        "pure noise",
        "degree 6",
        "lost at random",
    ),
}


@solved("bdceab60")
def effect_on_bias_and_variance(seen):
    return judged(seen.text, EFFECTS)


@solved("69f1c287")
def rank_models_by_bias_or_variance(seen):
    loosens = judged(seen.text, {1: ("tree", "polynomial"), -1: ("K-nearest", "ridge")})
    follows = judged(seen.text, {1: ("the variance",), -1: ("squared bias", "training MSE")})
    return model_ranking(loosens * follows * seen.given.value)


@solved("18898198")
def statements_about_bias_and_variance(seen):
    g = seen.given
    reducible = g.bias2 + g.variance

    def is_true(statement):
        model, *other = (int(number) - 1 for number in numbers_in(statement))
        if "At least half" in statement:
            return reducible[model] >= g.noise
        if "More than half" in statement:
            return reducible[model] < g.noise
        if "to a quarter" in statement:
            return model == only_least(g.bias2 + g.variance / 4)
        if "the lowest" in statement:
            return model == only_least(reducible)
        return (reducible[model] > reducible[other[0]]) == ("higher" in statement)

    return tuple(map(is_true, seen.statements))
