from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

REMEDIES = {
    "Use linear regression": ("straight-line effect", "size and significance"),
    "Use fewer predictors": ("all unrelated to the response",),
    "Increase K": ("The fit is jagged", "many small islands"),
    "Decrease K": ("nearly flat",),
    "Standardize the predictors": ("income in dollars and age in years",),
}


@solved("dcf23895")
def remedy_for_a_knn_fit(seen):
    return judged(seen.text, REMEDIES)


@solved("0c15c4f9")
def neighborhood_width_in_many_dimensions(seen):
    g = seen.given
    return root(lambda width: g.n * width**g.p - g.k, 0, 1)
