import numpy as np
from scipy.linalg import helmert
from statsmodels.tools.eval_measures import bic

from tests.oracles.least_squares import fit, model_with
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

CALLS = {
    "AIC(fit)": ("same at any sample size", "-2ℓ + 10"),
    "BIC(fit)": ("grows with the sample size", "-2ℓ + 5 ln n"),
    "summary(fit)": ("the adjusted R²", "the p-value", "F statistic", "standard error"),
    "coef(fit)": ("four estimates",),
    "fitted(fit)": ("every x in the training data",),
    "residuals(fit)": ("y - ŷ",),
    "confint(fit)": ("range for the coefficient", "the true intercept"),
    "predict(fit, new)": ("curve at the new x",),
    'predict(fit, new, interval = "confidence")': (
        "the average y",
        "expected cost",
        "s√h",
        "shrink to a point",
    ),
    'predict(fit, new, interval = "prediction")': (
        "one new observation",
        "a single policy",
        "s√(1 + h)",
    ),
}
# The right-hand sides that give each set of terms. Outside I(), ^ and * cross x with itself.
TERMS = {
    "Intercept and x": ("x^2", "x*x", "x + x^2", "x + x^2 + x^3", "poly(x, 1, raw = TRUE)"),
    "Intercept and x²": ("I(x^2)", "I(x*x)"),
    "Intercept, x and x²": (
        "x + I(x^2)",
        "1 + x + I(x^2)",
        "x + I(x*x)",
        "x + I(x^2) + x^3",
        "poly(x, 2, raw = TRUE)",
    ),
    "Intercept, x and x³": ("x + I(x^3)", "x + x^2 + I(x^3)"),
    "Intercept, x, x² and x³": (
        "x + I(x^2) + I(x^3)",
        "poly(x, 3, raw = T)",
        "poly(x, 2, raw = TRUE) + I(x^3)",
    ),
    "Intercept, and x + x² as one term": ("I(x + x^2)",),
    "x², with no intercept": ("I(x^2) - 1",),
    "x and x², with no intercept": (
        "x + I(x^2) - 1",
        "0 + x + I(x^2)",
        "poly(x, 2, raw = TRUE) - 1",
    ),
}


@solved("bc6284cd")
def which_r_call(seen):
    return judged(seen.text, CALLS)


@solved("a748e32e")
def r_formula_terms(seen):
    calls = {terms: [f"lm(y ~ {side})" for side in sides] for terms, sides in TERMS.items()}
    return judged(seen.text, calls)


@solved("e6fa36d3")
def r_bic_from_aic_output(seen):
    g = seen.given
    # R counts the intercept and the error variance.
    parameters = g.degree + 2
    return bic(parameters - g.aic / 2, g.n, parameters)


@solved("bc030e33")
def r_criterion_from_summary(seen):
    g = seen.given
    model = model_with(g.df + g.degree + 1, g.degree, sse=g.df * g.s**2)
    return model.info_criteria("bic" if "BIC(fit)" in seen.text else "aic", dk_params=1)


@solved("81837128")
def r_lower_degree_from_orthogonal_output(seen):
    g = seen.given
    # R's poly gives orthogonal columns of unit length, as Helmert's rows are.
    noise, *columns = helmert(g.n)[: len(g.b)]
    y = g.b[1:] @ np.array(columns) + g.s * np.sqrt(g.n - len(g.b)) * noise
    return np.sqrt(fit(y, *columns[: g.k]).scale)
