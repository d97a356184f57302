from statsmodels.tools.eval_measures import bic

from tests.oracles.stamp import solved
from tests.oracles.wording import judged

CALLS = {
    "AIC(fit)": ("charges 2 for",),
    "BIC(fit)": ("charges ln n for",),
    "summary(fit)": ("the adjusted R²", "the p-value"),
    "confint(fit)": ("range for the coefficient",),
    'predict(fit, new, interval = "confidence")': ("the average y",),
    'predict(fit, new, interval = "prediction")': ("one new observation",),
}
# The coefficients that R gives each model.
TERMS = {
    "Intercept and x": ("~ x + x^2)",),
    "Intercept and x²": ("~ I(x^2))",),
    "Intercept, x and x²": ("~ poly(x, 2,", "~ x + I(x^2))"),
    "Intercept, x, x² and x³": ("~ poly(x, 3,", "~ x + I(x^2) + I(x^3))"),
    "x and x², with no intercept": ("~ x + I(x^2) - 1)",),
}


@solved("36fe8b4b")
def which_r_call(seen):
    return judged(seen.text, CALLS)


@solved("727922f5")
def r_formula_terms(seen):
    return judged(seen.text, TERMS)


@solved("e6fa36d3")
def r_bic_from_aic_output(seen):
    g = seen.given
    # R counts the intercept and the error variance.
    parameters = g.degree + 2
    return bic(parameters - g.aic / 2, g.n, parameters)
