"""The readings' worked examples, typed as they are printed. docs/own-numbers.md gives the count.

Each has its source, a template with any case, the inputs, and what its steps must reach. Where
that is not the book's figure, the book's is in a comment: it worked with other rounding.
"""

import numpy as np
import pytest

from tests.bank.published.working import typed_in

LOTTERY = "n=50 k=1 sst=3,217,281,770"
TERM_LIFE = "b0=2.584 b1=0.494 b2=0.206"
CLAIMS = "observed=6996,455,28,4,0"

EXAMPLES = [
    # 469.7
    (
        "Frees 2.1",
        "slr-line-from-correlation",
        "xbar=9311 sx=11098 ybar=6495 sy=8103 r=0.886",
        "0.647 471.7",
    ),
    ("Frees 2.1", "prediction-from-coefficients", "b0=469.7 b=0.647 x=10000", "6939.7"),
    ("Frees 2.3", "anova-residual-standard-error", f"{LOTTERY} ssreg=2,527,165,015", "3792"),
    ("Frees 2.8", "r2-from-sums", "explained=2527165015 sse=690116755", "0.785"),
    ("Frees 2.8", "overall-f-from-sums", f"{LOTTERY} sse=690,116,755", "175.77"),
    ("Frees 2.5.1", "slr-slope-standard-error", "n=50 s=3792 sx=11098", "0.0488"),
    (
        "Frees 2.8",
        "t-test-bracket-the-p-value:two-sided",
        "n=50 k=1 b=0.647 se=0.0488",
        "13.26 2.011",
    ),
    ("Frees 2.5.2", "slope-interval-from-percentiles", "n=50 b=0.647 se=.0488", "0.549 0.745"),
    # -761.6 and 14,641.0
    (
        "Frees 2.5.3",
        "prediction-interval-from-s",
        "n=50 b0=469.7 b1=0.647 s=3792 xbar=9311 sx=11098 x0=10000 level=95%",
        "-762.2 14641.6",
    ),
    ("Frees 3.2.2", "percent-change-in-log-model", f"{TERM_LIFE} rise=0 added=0.1", "2.08"),
    # 5.06
    ("Frees 3.2.2", "percent-change-in-log-model", f"{TERM_LIFE} rise=10.52% added=0", "5.07"),
    ("Frees 3.3", "anova-residual-standard-error", "n=275 k=3 sst=958.90 ssreg=328.47", "1.525"),
    # 33.6%
    ("Frees 3.3", "adjusted-r2-from-sums", "n=275 k=3 explained=328.47 sse=630.43", "0.335"),
    (
        "Frees 3.4.1",
        "mlr-standard-error-from-diagonal",
        "s=1.525 diagonal=0.307975,0.000648,0.001724,0.002585 j=3",
        "0.078",
    ),
    ("Frees 3.4.1", "t-test-bracket-the-p-value:two-sided", "n=275 k=3 b=0.494 se=0.078", "6.3"),
    ("Frees 3.4.4", "partial-correlation-from-t", "n=37 k=5 b=-6.96 se=2.275", "-0.48"),
    ("Frees 3.5.1", "intercept-of-one-level:intercept", "b0=5.09 effects=-0.800 j=2", "4.29"),
    ("Frees 5.2", "overall-f-decision-from-r2", "n=100 k=2 r2=9.5%", "5.09 3.09"),
    # 0.577
    ("Frees 5.4.2", "cooks-distance-from-standardized", "k=1 r=4.00 h=0.067", "0.5745"),
    ("Frees 5.5.2", "standard-error-from-vif", "n=123 s=6.72 sx=8.157 vif=4.7", "0.162"),
    ("Frees 5.5.4", "r2-from-correlation", "r=0.188", "0.035"),
    # 7.8208
    (
        "Frees 7.2",
        "quadratic-trend-forecast",
        "n=502 lead=1 b0=7.797 b1=-3.68e-4 b2=8.269e-7",
        "7.82",
    ),
    (
        "Frees 7.4",
        "random-walk-interval",
        "n=50 latest=93 drift=-0.14 s=2.703 lead=10",
        "91.6 108.7",
    ),
    (
        "Frees 7.4",
        "random-walk-interval",
        "n=31 latest=0.6407 drift=0.0121 s=0.0101 lead=4",
        "0.6891 0.0202",
    ),
    ("Frees 8.2", "autocorrelation-in-standard-errors", "n=51 r=0.814", "0.140 5.81"),
    ("Frees 8.2", "ar1-autocovariance", "beta1=0.814 k=3", "0.54"),
    ("Frees 9.3", "partial-f-from-r2", "n=67 k=2 q=2 r2_reduced=0.315 r2_full=0.336", "0.98"),
    ("Frees 9.3", "autocorrelation-in-standard-errors", "n=67", "0.122"),
    ("Frees 11.2.4", "odds-ratio-from-probabilities", "p1=0.25", "0.3333"),
    # 2.434
    ("Frees 11.2.4", "odds-ratio-from-probabilities", "p1=10.7% p2=4.7%", "0.120 0.0493 2.43"),
    ("Frees 11.2.4", "odds-ratio-from-coefficient:logistic", "b=0.733 d=1", "2.081"),
    # The statistic is misprinted as 0.36.
    ("Frees 11.4", "lrt-for-added-coefficients", "q=2 l0=-488.78 l1=-488.69", "0.18"),
    ("Frees 11.4", "aic-from-loglik", "loglik=-488.69 k=22", "1021.38"),
    ("Frees 11.5.1", "odds-ratio-from-coefficient:generalized", "b=-0.093 d=1", "0.91"),
    ("Frees 12.1.1", "pearson-fit-of-count-table", CLAIMS, "0.06989 6977.86 41.98"),
    ("Frees 12.1.3", "log-link-percent-change", "b=0.432 d=1", "1.540"),
    # 8.77
    (
        "Frees 12.2",
        "pearson-from-fitted-counts",
        f"{CLAIMS} expected=6986.94,470.30,24.63,1.09,0.04",
        "8.78",
    ),
    ("Frees 12.2", "log-link-ratio-of-two-levels", "first_level=0.729 second_level=0.293", "1.55"),
    # 5.379
    ("Frees 12.2", "lrt-for-added-coefficients", "q=7 l0=-1,779.420 l1=-1,776.730", "5.38"),
    ("Frees 13.4", "aic-from-loglik", "loglik=-1,558.67 k=23", "3163.34"),
    (
        "ISL 3.1.2",
        "coefficient-interval-from-table",
        "n=200 estimates=7.0325,0.0475 errors=0.4578,0.0027 j=0 level=95",
        "7.935",
    ),
    # 312.1
    ("ISL 3.1.3", "overall-f-decision-from-r2", "n=200 k=1 r2=0.612", "312.3"),
    ("ISL 3.3.1", "intercept-of-one-level:mean", "b0=531.00 effects=-12.50,-18.69 j=2", "518.50"),
    # The book gives the slope for any x2, as 0.0191 + 0.0011 x2.
    (
        "ISL 3.3.2",
        "marginal-effect-with-interaction",
        "b0=6.7502 b1=0.0191 b2=0.0289 b3=0.0011 x2=10",
        "0.0301",
    ),
    ("ISL 3.6.5", "partial-f-from-sums", "n=506 k=2 q=1 full=15347 reduced=19472", "135.2"),
    ("ISL 6.1.2", "count-best-subset-models", "p=20", "1048576"),
    (
        "ISL 8.1.1",
        "tree-with-two-splits:log",
        "cut1=4.5 cut2=117.5 values=5.107,5.999,6.740 x1=3",
        "165.174",
    ),
    # 77% are right.
    ("ISL 8.3.1", "error-rate-from-confusion-table", "tn=104 fn=33 fp=13 tp=50", "0.23"),
    # 0.4575
    (
        "ISL 8.3.1",
        "tree-summary-mean-deviance",
        "n=400 leaves=27 errors=36 deviance=170.7",
        "0.4576",
    ),
    ("ISL 8.3.1", "node-deviance-from-shares", "n=400 shares=0.59000,0.41000", "541.5"),
    (
        "ISL 8.3.1",
        "tree-size-from-cv-printout",
        "n=200 size=21,19,14,9,8,5,3,2,1 dev=75,75,75,74,82,83,83,85,82 k=0,1,1.4,2,3,4,9,18",
        "9",
    ),
    # 10.38
    ("ISL 8.3.2", "regression-tree-mean-deviance", "n=253 leaves=7 deviance=2555", "10.386"),
    ("ISL 12.2.1", "second-component-of-two-variables", "a=0.839 b=0.544", "0.544 -0.839"),
    (
        "ISL 12.5.1",
        "cumulative-pve-from-prcomp",
        "p=4 s=1.5748783,0.9948694,0.5971291,0.4164494 m=2",
        "0.87",
    ),
    ("ISL 12.5.1", "pve-from-variances", "v=2.4802416,0.9897652,0.3565632,0.1734301 m=2", "0.247"),
]


@pytest.mark.parametrize(("source", "named", "givens", "figures"), EXAMPLES)
def test_a_worked_example_gives_its_published_figures(source, named, givens, figures):
    template, _, case = named.partition(":")
    problem = typed_in(template, givens, case)
    worked = [*(step.value for step in problem.steps), *problem.derived.values()]
    values = np.concatenate([each for each in map(np.ravel, worked) if each.dtype.kind in "fi"])
    for figure in figures.split():
        half_a_unit = 0.5 * 10 ** -len(figure.partition(".")[2])
        assert np.abs(values - float(figure)).min() <= half_a_unit, source


def test_frees_table_9_2_a_unit_root_is_not_rejected():
    problem = typed_in("dickey-fuller-from-statistic", "statistic=-1.614 critical=-2.624")
    assert problem.choices[problem.key].content.text == "The null, a unit root, is not rejected"
