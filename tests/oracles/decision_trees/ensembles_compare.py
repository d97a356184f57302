from tests.oracles.displays import curves
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase

BAGGING, FOREST, BOOSTING = "Bagging only", "The random forest only", "Boosting only"
BOOTSTRAPPED = "Bagging and the random forest only"


@solved("98c853d3")
def ensemble_which_methods(seen):
    methods = {
        "learning rate": BOOSTING,
        "out-of-bag": BOOTSTRAPPED,
        "bars some": FOREST,
        "by importance": "All three",
        "sampled predictors": FOREST,
        "bootstrap sample": BOOTSTRAPPED,
        "overfit": BOOSTING,
        "regression and classification": "All three",
        "earlier trees": BOOSTING,
        "unpruned": BOOTSTRAPPED,
        "separate computers": BOOTSTRAPPED,
        "consider every predictor": BAGGING,
    }
    return by_phrase(seen, methods)


@solved("95b344b3")
def ensemble_identify_curves(seen):
    errors = {name: curve.y for name, curve in curves(seen).items()}
    boosting = max(errors, key=lambda name: errors[name][-1] - min(errors[name]))
    forest, bagging = sorted(errors.keys() - {boosting}, key=lambda name: errors[name][-1])
    return f"{bagging}, {forest}, {boosting}"
