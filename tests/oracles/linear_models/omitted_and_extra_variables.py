from tests.oracles.least_squares import correlated_pair, fit
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("35c54f2d")
def effect_of_wrong_variable_list(seen):
    beta = by_phrase(
        seen, {"z is negative,": -1, "z is zero,": 0, "z is positive,": 1, "z is large,": 5}
    )
    correlation = by_phrase(
        seen, {"negatively": -0.5, "exactly zero": 0, "positively": 0.5, "strongly": 0.9}
    )
    x, z, _ = correlated_pair(10, correlation)
    # Fitting the true means gives the estimates' expectations, and what is left inflates s².
    used = fit(beta * z, x, z) if "includes z" in seen.text else fit(beta * z, x)
    if abs(used.params[1]) > 1e-9:
        return seen.choice("downward") if used.params[1] < 0 else "Biased upward"
    if used.ssr > 1e-9:
        return seen.choice("s² is biased")
    extra = used.normalized_cov_params[1, 1] - fit(z, x).normalized_cov_params[1, 1]
    return seen.choice("has extra" if extra > 1e-9 else "no extra")


@solved("7d3e233f")
def expected_slope_with_omitted_variable(seen):
    g = seen.given
    first, second, _ = correlated_pair(10, g.r)
    x1, x2 = g.s1 * first, g.s2 * second
    return fit(g.beta0 + g.beta1 * x1 + g.beta2 * x2, x1).params[1]
