"""Keys for numbers that are unlike the usual draws, each worked apart from its template."""

import pytest

from tests.drawn import BANK
from tests.skills import drawn

SERIES = {"start": 10, "latest": 20, "average": 12}
ONE_PART = [
    ("elbow-in-variation", {"w": [100, 20, 15, 14.9]}, 2),
    ("elbow-in-variation", {"w": [300, 200, 110, 100, 99.9]}, 3),
    # The standard error must shrink 70-fold, so n - 1 grows 4,900-fold.
    (
        "slr-sample-size-for-slope-error",
        {"n": 10001, "sx": 7.1, "wider": 7.1, "se1": 0.7, "target": 0.01},
        49_000_001,
    ),
    # The linear predictor is -0.374, which the table reads at -0.37.
    (
        "probit-from-two-probabilities",
        {"x1": 30, "x2": 31, "x3": 60, "p1": 0.1, "p2": 0.103, "b2": 0.4},
        0.3557,
    ),
    ("bias-from-expected-test-mse", {"sigma": 0.1, "variance": 0.29, "mse": 0.3}, 0),
    ("bias-from-expected-test-mse", {"sigma": 1.1, "variance": 0.1, "mse": 1.31}, 0),
    ("slr-intercept-standard-error", {"n": 11, "xbar": 6, "sxx": 0.1, "syy": 0.9, "sxy": 0.3}, 0),
    ("anova-from-slope-and-spreads", {"n": 12, "sx": 3, "sy": 0.3, "b1": 0.1}, 0),
    (
        "anova-s-after-adding-predictors",
        {"n": 12, "k": 1, "s": 0.3, "ssreg": 0.2, "q": 1, "larger": 1.1},
        0,
    ),
    ("mlr-error-variance-from-cross-products", {"d": [10] * 3, "xty": [1] * 3, "yty": 0.3}, 0),
    ("bayes-class-and-error-at-a-point", {"p": [0.4, 0.4]}, 0.6),
    # Each from refitting the line once for every observation.
    ("loocv-error-of-a-line", {"x": [1, 2, 3, 4, 50], "y": [3, 5, 8, 9, 100]}, 7.4753278),
    ("loocv-error-of-a-line", {"x": [1, 2, 3, 4, 15], "y": [3, 5, 8, 9, 30]}, 1.5656590),
    # ln 9 would do, but 12 levels need 12 observations.
    ("sample-size-at-which-bic-disagrees", {"levels": 12, "aic1": 300, "aic2": 299}, 12),
    # A leverage at the cutoff of 0.2 does not exceed it.
    ("count-high-leverage-points", {"n": 30, "k": 1, "h": [0.4, 0.3, 0.2]}, 2),
    ("missing-leverage-from-total", {"k": 1, "h": [0.46, 0.29, 0.18, 0.14, 0.18, 0.29]}, 0.46),
    # Either cut on X1 leaves 0 + 16.
    (
        "split-search-two-predictors",
        {"x1": [1, 2, 3, 1, 2, 3], "x2": [0, 0, 0, 1, 1, 1], "y": [1, 5, 1, 1, 5, 1]},
        16,
    ),
    ("split-second-step", {"x": [1, 2, 3, 4], "y": [1, 3, 11, 13]}, 2),
    # 12 within the types, and 2.5 * 10^2 between two neighbors.
    ("split-categorical-from-summaries", {"n": [5, 5, 5], "m": [10, 20, 30], "s": [1, 1, 1]}, 262),
    # (2*4*16/20 + 2*26*14/40)/60
    ("split-search-qualitative", {"policies": [10] * 6, "lapses": [2, 2, 5, 5, 8, 8]}, 0.41),
    # The labels go by position: Yes, No.
    ("leaf-class-share-from-data", {"x1": [1, 1], "x2": [1, 1], "y": [1, 2], "new": [1, 1]}, 0.5),
    # The fits are 400, 600 and 700, and 600 does not exceed the target.
    ("boost-rounds-to-reach-share", {"lam": 0.5, "average": 800, "target": 600}, 3),
    # The expected numbers are 1.5 and 1.125, and 1.5 is not below the limit.
    ("oob-trees-needed", {"n": 2, "target": 1.5}, 2),
    ("scree-elbow", {"pve": [70, 20, 3, 3, 2, 2]}, 2),
    ("scree-elbow", {"pve": [62, 24.7, 8.9, 4.3]}, 2),
    ("scree-elbow", {"pve": [85, 10, 2, 1.5, 1.5]}, 2),
    ("scree-elbow", {"pve": [80, 8, 6, 4, 2]}, 1),
    (
        "possible-second-loading-vector",
        {"one": [1, 0, 0], "candidates": [(0.019, 0.99, 0), (0.021, 1, 0)]},
        1,
    ),
    (
        "forecast-from-acf-plot",
        {"n": 20, "r": [0.35, 0.1, 0.05, 0, 0, 0, 0, 0], "h": 1, **SERIES},
        12,
    ),
    (
        "forecast-from-acf-plot",
        {"n": 100, "r": [0.05, -0.1, 0.05, 0, 0, 0, 0, 0], "h": 2, **SERIES},
        12,
    ),
    (
        "forecast-from-acf-plot",
        {"n": 2000, "r": [0.95, 0.9, 0.86, 0.81, 0.77, 0.74, 0.7, 0.66], "h": 2, **SERIES},
        12 + 8 * 0.95**2,
    ),
    (
        "seasonal-wave-forecast",
        {"b0": 0, "b1": 0, "bs": 50000, "bc": -86000, "year": 1, "month": 2},
        25000 * 3**0.5 - 43000,
    ),
    ("count-significant-autocorrelations", {"n": 100, "r": [0.5, 0.2, 0.1]}, 1),
    ("kmeans-from-a-cut", {"x": [1, 2, 3, 4, 5, 6, 7, 8, 10], "k": 2}, 42 - 18.75),
    (
        "fusion-height-after-scaling",
        {"premium": [100, 200, 500, 600], "claims": [0, 1, 4, 5]},
        (6 / 17) ** 0.5,
    ),
    ("log-walk-interval-from-data", {"y": [100, 90, 81], "lead": 2}, 81 * 0.9**2),
]


@pytest.mark.parametrize(("template", "givens", "key"), ONE_PART)
def test_own_numbers_get_the_key_that_other_working_gives(template, givens, key):
    (part,) = drawn(BANK, template, **givens).parts
    assert part.key == pytest.approx(key, rel=1e-4 if part.decimals else 0)


@pytest.mark.parametrize(
    ("means", "variances", "family"),
    [
        # Each variance is exactly μ(1 - μ).
        ([0.1, 0.2, 0.3, 0.4], [0.09, 0.16, 0.21, 0.24], "Bernoulli"),
        # The variances are about μ², though the first and last classes alone suggest μ.
        ([10, 40, 80, 11], [100, 1600, 6400, 110], "Gamma"),
    ],
)
def test_a_distribution_is_chosen_from_every_class(means, variances, family):
    problem = drawn(BANK, "choose-distribution-from-variances", means=means, variances=variances)
    assert problem.choices[problem.key].content.text == family


@pytest.mark.parametrize(
    ("means", "sds"), [([10, 20, 5, 11], [5, 10, 2.5, 5]), ([1, 2, 3, 6], [0.5, 1, 1.5, 3])]
)
def test_spread_in_proportion_to_multiplied_means_is_a_gamma_with_a_log_link(means, sds):
    parts = drawn(BANK, "choose-glm-from-class-table", means=means, sds=sds).parts
    assert [part.options[int(part.key) - 1].lower() for part in parts] == ["gamma", "log"]
