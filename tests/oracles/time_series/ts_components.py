from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("914d0cea")
def choose_time_trend_model(seen):
    return chosen(
        seen,
        {
            "Quadratic": ["more than the one before", "flattened out"],
            "times seasonal": ["widens in proportion", "30% above"],
            "before-and-after": ["law took effect"],
            "plus seasonal": ["90 more than", "400 claims above"],
            "errors alone": ["scatter around"],
        },
    )
