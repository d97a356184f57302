from tests.oracles.stamp import solved
from tests.oracles.wording import judged

DIAGNOSES = {
    "Parametric, and too rigid": ("linear in age", "a clear arch"),
    "Parametric, and about right": ("close to the variance of the noise",),
    "Parametric, and too flexible": ("degree 14", "70 predictors"),
    "Non-parametric, and too rigid": ("nearly constant",),
    "Non-parametric, and too flexible": ("each leaf holds one", "makes no training errors"),
}


@solved("3fe43cbf")
def diagnose_the_approach(seen):
    return judged(seen.text, DIAGNOSES)
