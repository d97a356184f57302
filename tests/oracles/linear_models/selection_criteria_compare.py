from statsmodels.tools.eval_measures import aic, bic

from tests.oracles.stamp import solved
from tests.oracles.wording import judged

PURPOSES = {
    "Adjusted R²": ("smallest residual standard error", "share of variation"),
    "Likelihood ratio test": ("get a p-value",),
    "Cross-validation": ("test error directly", "without a likelihood"),
    "AIC": ("does not depend on the sample size",),
    "BIC": ("stricter as the sample grows", "heaviest standard charge"),
}


@solved("7ec2fb3e")
def which_selection_tool_fits(seen):
    return judged(seen.text, PURPOSES)


@solved("619f4f6f")
def which_criteria_keep_the_terms(seen):
    g = seen.given
    by_aic, by_bic = (score(g.gain, g.n, 3 + g.m) < score(0, g.n, 3) for score in (aic, bic))
    return ("Neither", "AIC only", "BIC only", "Both")[by_aic + 2 * by_bic]
