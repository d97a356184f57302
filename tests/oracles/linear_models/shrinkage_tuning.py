import numpy as np

from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


@solved("7dbe5c5f")
def shrinkage_effect_of_tuning(seen):
    as_shrinkage_grows_and_as_it_eases = {
        "training residual": ("steadily rises", "steadily falls"),
        "squared bias": ("steadily rises", "steadily falls"),
        "equivalent value of λ": ("steadily rises", "steadily falls"),
        "lowest attainable": ("steadily rises", "steadily falls"),
        "training R²": ("steadily falls", "steadily rises"),
        "variance of": ("steadily falls", "steadily rises"),
        "method penalizes": ("steadily falls", "steadily rises"),
        "test mean squared": ("falls, then", "falls, then"),
        "cross-validation error": ("falls, then", "falls, then"),
        "large test set": ("rises, then", "rises, then"),
        "irreducible": ("stays", "stays"),
        "total sum of squares": ("stays", "stays"),
    }
    growing, easing = by_phrase(seen, as_shrinkage_grows_and_as_it_eases)
    return seen.choice(growing if "λ rises" in seen.text or "tightened" in seen.text else easing)


@solved("9eb802c7")
def predict_from_glmnet_output(seen):
    g = seen.given
    best = only_least(g.cv)
    simplest = np.argmax(np.where(g.cv <= g.cv[best] + g.se[best], g.lam, 0))
    predictions = g.b @ np.r_[1, g.x]
    return abs(predictions[best] - predictions[simplest])


@solved("3f0e8edf")
def ridge_loocv_three_points(seen):
    g = seen.given
    misses = []
    for out in range(3):
        x, y = np.delete(g.x, out), np.delete(g.y, out)
        misses.append(g.y[out] - g.x[out] * (x @ y) / (x @ x + g.lam))
    return np.mean(np.square(misses))


@solved("b2c417a5")
def statements_on_shrinkage_fits(seen):
    g = seen.given
    power = 1 if "lasso" in seen.text else 2
    # The larger a fit's penalized sum, the smaller its λ.
    a, b, c = np.sum(abs(np.array([g.b1, g.b2, g.b3])) ** power, axis=0)
    return truths_of(
        seen,
        {
            "A has a larger λ": a < b,
            "A has a smaller λ": a > b,
            "less squared bias": a > c,
            "more squared bias": a < c,
            "higher training RSS": b < c,
            "lower training RSS": b > c,
            "larger budget": b > a,
            "smaller budget": b < a,
            "lowest variance": c < min(a, b),
            "do not settle": True,
            "imply that": False,
        },
    )
