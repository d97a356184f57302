import re

from tests.oracles.searches import model_ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

# Each family's flexibility, on a scale that holds only among the methods shown together.
FLEXIBILITY = (
    (r"K = (\d+)", lambda k: -int(k)),
    (r"λ = (\d+)", lambda penalty: 100 - int(penalty)),
    (r"(\d+) leaves", int),
    (r"Least squares on (X.*)", lambda terms: terms.count("X")),
    (r"sets every slope to zero", lambda: 0),
    (r"sets half|drop some|keeping|Subset selection", lambda: 50),
    (r"Least squares|penalty of zero", lambda: 100),
    (r"Boosting|Bagging|random forest", lambda: 1000),
)


def flexibility(method):
    return next(
        score(*found.groups())
        for pattern, score in FLEXIBILITY
        if (found := re.search(pattern, method))
    )


@solved("081905f0")
def rank_methods_by_flexibility(seen):
    (table,) = seen.shown("table")
    sign = -1 if "by interpretability" in seen.text else 1
    return model_ranking([sign * flexibility(method) for _, method in table.rows[1:]])


@solved("739e900d")
def statements_about_pairs_of_methods(seen):
    ranks = {"lasso": 0, "subset": 0, "least squares": 1, "bagging": 2, "boosting": 2, "forest": 2}

    def is_true(statement):
        if "most flexible" in statement:
            return "might not" in statement
        first, second = (ranks[name] for name in re.findall("|".join(ranks), statement))
        assert first != second
        sign = judged(statement, {1: ["less bias", "more flexibility"], -1: ["easier"]})
        return sign * (first - second) > 0

    return tuple(map(is_true, seen.statements))
