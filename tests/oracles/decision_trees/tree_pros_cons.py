from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("eb68e53c")
def tree_property_at_work(seen):
    answers = {
        "random halves": "variance",
        "last cutpoint": "piecewise",
        "logarithm": "ranks",
        "mistyped": "ranks",
        "aged 30 and 49": "piecewise",
        "unordered levels": "dummy",
        "smoking": "interactions",
        "rows are removed": "variance",
    }
    return seen.choice(by_phrase(seen, answers))
