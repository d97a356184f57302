from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
import sympy

from srmtutor import TutorError
from srmtutor.lab.fit import SAMPLE
from srmtutor.lab.fit.point import read_point
from tests.lab.fit.fitting import EVERY_PREDICTOR, FILIP, POLICIES, fitted, saved


def powers(degree):
    return " + ".join(f"I(age ** {power})" for power in range(1, degree + 1))


def refitted_error(formula, data):
    """Leave each row out in turn, the slow way."""
    misses = [
        data.cost[row] - smf.ols(formula, data.drop(row)).fit().predict(data.loc[[row]]).iloc[0]
        for row in data.index
    ]
    return np.mean(np.square(misses))


def test_filip_has_nists_certified_values():
    model = fitted(FILIP, "y", "x", size=10)
    assert model.candidate.sse == pytest.approx(0.000795851382, rel=1e-8)
    assert model.coefficients[[0, 10]] == pytest.approx([-1467.48961, -4.02962525e-5], rel=1e-8)
    assert model.standard_errors[[0, 10]] == pytest.approx([298.084531, 8.96632837e-6], rel=1e-8)


@pytest.mark.parametrize(
    "x", [list(range(1990, 2025)), [round(1.35**power) + power for power in range(35)]]
)
def test_years_and_skewed_values_match_exact_fractions(tmp_path, x):
    y = np.random.default_rng(2).integers(0, 1000, len(x)).tolist()
    model = fitted(saved(tmp_path, y=y, x=x), "y", "x", size=10)
    design = sympy.Matrix([[each**power for power in range(11)] for each in x]).to_DM().to_field()
    response = sympy.Matrix(y).to_DM().to_field()
    inverse = (design.transpose() * design).inv()
    exact = inverse * design.transpose() * response
    sse = sum(each**2 for each in (response - design * exact).to_Matrix())
    errors = [float(sse / 24 * each) ** 0.5 for each in inverse.to_Matrix().diagonal()]
    assert model.candidate.sse == pytest.approx(float(sse), rel=1e-8)
    assert model.coefficients == pytest.approx(list(map(float, exact.to_Matrix())), rel=1e-7, abs=0)
    assert model.standard_errors == pytest.approx(errors, rel=1e-7, abs=0)


def test_each_degree_is_scored_as_statsmodels_and_r_count():
    comparison = fitted(SAMPLE, "cost", "age", max_degree=4).comparison
    fits = [smf.ols(f"cost ~ {powers(degree)}", POLICIES).fit() for degree in range(1, 5)]
    for candidate, fit in zip(comparison.candidates, fits, strict=True):
        k = fit.df_model + 2
        assert candidate.scores == pytest.approx(
            {
                "r2": fit.rsquared,
                "adjusted_r2": fit.rsquared_adj,
                "cp": (fit.ssr + 2 * fit.df_model * fits[-1].scale) / 48,
                "aic": fit.aic + 2,
                "aicc": -2 * fit.llf + 2 * k * 48 / (48 - k - 1),
                "bic": fit.bic + np.log(48),
                "loocv": np.mean(fit.get_influence().resid_press ** 2),
            }
        )
    picks = {name: pick.size for name, pick in comparison.picks.items()}
    assert picks == {"r2": 4, "adjusted_r2": 3, "cp": 3, "aic": 3, "aicc": 2, "bic": 2, "loocv": 2}


def test_leave_one_out_error_is_that_of_refitting():
    model = fitted(SAMPLE, "cost", "age", "territory", size=2)
    assert model.candidate.scores["loocv"] == pytest.approx(
        refitted_error("cost ~ age + territory", POLICIES)
    )


def test_the_best_subsets_are_those_of_trying_every_one(tmp_path):
    rng = np.random.default_rng(3)
    columns = {name: rng.normal(size=5000) for name in "ab"}
    columns["c"] = columns["a"] + columns["b"] + rng.normal(0, 0.5, 5000)
    columns["g"] = rng.choice(list("pqrs"), 5000)
    columns["h"] = rng.choice(["yes", "no"], 5000)
    y = columns["a"] + columns["b"] + 0.2 * (columns["g"] == "r") + rng.normal(size=5000)
    path = saved(tmp_path, y=y, **columns)
    data = pd.read_csv(path)
    candidates = fitted(path, "y", *"agbhc").comparison.candidates
    for size, candidate in enumerate(candidates, 1):
        sums = {
            subset: smf.ols(f"y ~ {' + '.join(subset)}", data).fit().ssr
            for subset in combinations("agbhc", size)
        }
        best = min(sums, key=sums.get)
        assert (tuple(term.name for term in candidate.terms), candidate.sse) == (
            best,
            pytest.approx(sums[best]),
        )
    # Forward selection would have kept c.
    assert [[term.name for term in each.terms] for each in candidates[:2]] == [["c"], ["a", "b"]]


@pytest.mark.parametrize(
    ("predictors", "size", "formula", "typed"),
    [
        (["age"], 3, powers(3), ["33"]),
        (["territory", "age", "mileage"], 3, "territory + age + mileage", ["rural,33,9.5"]),
        (["territory", "age"], 2, "territory + age", ["AGE=33", "territory = Rural"]),
    ],
)
def test_coefficients_and_intervals_are_those_of_statsmodels(predictors, size, formula, typed):
    model = fitted(SAMPLE, "cost", *predictors, size=size)
    fit = smf.ols(f"cost ~ {formula}", POLICIES).fit()
    assert model.coefficients == pytest.approx(fit.params.tolist())
    assert model.standard_errors == pytest.approx(fit.bse.tolist())
    assert model.p == pytest.approx(fit.pvalues.tolist())
    prediction = model.predict(read_point(model.data, typed))
    theirs = fit.get_prediction(pd.DataFrame([{"age": 33, "mileage": 9.5, "territory": "Rural"}]))
    assert prediction.mean_interval == pytest.approx(theirs.conf_int()[0].tolist())
    assert prediction.prediction_interval == pytest.approx(theirs.conf_int(obs=True)[0].tolist())
    assert not prediction.warnings


def test_a_categorical_predictor_is_tested_whole():
    test = fitted(SAMPLE, "cost", "age", "territory", size=2).top_test()
    full, reduced = (smf.ols(f"cost ~ {x}", POLICIES).fit() for x in ("age + territory", "age"))
    assert (test.term.name, test.f, test.p) == (
        "territory",
        *map(pytest.approx, full.compare_f_test(reduced)[:2]),
    )


def test_a_point_outside_the_data_is_warned_of(tmp_path):
    model = fitted(SAMPLE, "cost", "age")
    assert model.predict({"age": 80}).warnings == (
        "age = 80 is outside the data, which run from 19 to 79.",
    )
    assert model.predict({"age": 79}).warnings == ()
    path = saved(tmp_path, y=[3, 1, 4, 1, 5, 9], a=[1, 2, 3, 4, 5, 6], b=[1, 2, 4, 4, 5, 6])
    [warning] = fitted(path, "y", "a", "b", size=2).predict({"a": 1, "b": 6}).warnings
    assert "combination is outside the data" in warning


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["40"], "one value for each predictor"),
        (["height=3"], "'height' is not a predictor"),
        (["age=40"], "uses 'mileage', so the point needs its value"),
        (["age=40", "age=41"], "twice"),
        (["age=old"], "'age' needs a number"),
        (["territory=Moon"], "no level 'Moon'. It has 'City', 'Rural', 'Suburb'"),
    ],
)
def test_a_point_that_will_not_do_is_refused(typed, cause):
    model = fitted(SAMPLE, "cost", *EVERY_PREDICTOR)
    with pytest.raises(TutorError, match=cause):
        model.predict(read_point(model.data, typed))


def test_scores_that_are_not_defined_are_none_and_never_picked(tmp_path):
    path = saved(tmp_path, y=[3, 1, 4, 1, 6], x=[1, 2, 3, 5, 4], g=list("aabbc"))
    comparison = fitted(path, "y", "x", "g").comparison
    assert [each.scores["loocv"] for each in comparison.candidates] == [None, None]
    assert {"loocv", "aicc"}.isdisjoint(comparison.picks)
