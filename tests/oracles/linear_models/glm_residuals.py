from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("d988b919")
def name_the_glm_residual(seen):
    return chosen(
        seen,
        {
            "Raw": ["add up to zero", "spread grows"],
            "Anscombe": ["applies a power"],
            "Pearson": ["estimate the dispersion", "divides each gap"],
            "Deviance": ["twice the gap", "two nested fits"],
        },
    )


@solved("c5e9e734")
def act_on_glm_residuals(seen):
    return chosen(
        seen,
        {
            "Keep": ["raw residuals fan out", "curved bands"],
            "one record": ["One of them is 14"],
            "squared": ["the young and the old", "smooth arch"],
            "variable": ["not used in the fit"],
            "overdispersion": ["variance is about 3"],
        },
    )
