from tests.oracles.searches import only
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

KINDS = {
    "non-parametric": ("K-nearest", "tree", "forest"),
    "parametric": ("polynomial", "Least squares", "Logistic", "Poisson", "Ridge", "lasso"),
}
DIAGNOSES = {
    "Parametric, and too rigid": ("linear in age", "a clear arch"),
    "Parametric, and about right": ("close to the variance of the noise",),
    "Parametric, and too flexible": ("degree 14", "70 predictors"),
    "Non-parametric, and too rigid": ("nearly constant",),
    "Non-parametric, and too flexible": ("each leaf holds one", "makes no training errors"),
}


@solved("ebcfbd51")
def pick_parametric_or_not(seen):
    return only(seen.choices, lambda method: f"is {judged(method, KINDS)}" in seen.text)


@solved("3fe43cbf")
def diagnose_the_approach(seen):
    return judged(seen.text, DIAGNOSES)
