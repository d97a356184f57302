from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("06c9e349")
def shrinkage_effect_of_tuning(seen):
    as_lambda_rises_and_as_budget_rises = {
        "training residual": ("steadily rises", "steadily falls"),
        "squared bias": ("steadily rises", "steadily falls"),
        "training R²": ("steadily falls", "steadily rises"),
        "variance of": ("steadily falls", "steadily rises"),
        "test mean squared": ("falls, then", "falls, then"),
        "large test set": ("rises, then", "rises, then"),
        "irreducible": ("stays", "stays"),
    }
    with_lambda, with_budget = by_phrase(seen, as_lambda_rises_and_as_budget_rises)
    return seen.choice(with_budget if "budget" in seen.text else with_lambda)
