from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("2e6367dd")
def name_the_predictor_relationship(seen):
    return chosen(
        seen,
        {
            "suppressor": ["both gives 0.78", "from 1.2 to 9.5"],
            "imperfect": ["barely change", "neither t statistic"],
            "interaction": ["smoking dummy", "rows with low"],
            "orthogonal": ["paired equally often", "exactly as they were"],
            "exact linear": ["their total", "cannot invert"],
        },
    )
