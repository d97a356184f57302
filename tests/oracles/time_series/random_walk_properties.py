import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.exam_tables import table_phi
from tests.oracles.forecasts import chained
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in, truths_of


@solved("238213f6")
def random_walk_moments(seen):
    g = seen.given
    return chained(g.mu, 1, g.y0, g.t), chained(g.sigma**2, 1, 0, g.t)


@solved("a3900b91")
def random_walk_tail_probability(seen):
    g = seen.given
    steps = g.later - g.now
    return table_phi((g.current + steps * g.mu - g.target) / np.sqrt(steps * g.sigma**2))


@solved("58c76cbd")
def identify_random_walk(seen):
    (_, drift), (_, change_sd), (series_r, change_r) = table_body(seen)
    trending = abs(drift) > 2 * change_sd / np.sqrt(100)
    if series_r > 0.8 and abs(change_r) < 0.2:
        return seen.choice("with drift" if trending else "without drift")
    if trending:
        return seen.choice("linear trend")
    return seen.choice("about a constant" if abs(series_r) < 0.2 else "Stationary, but")


@solved("67d96d83")
def random_walk_probability_from_moments(seen):
    g = seen.given
    mean = np.polyval(np.polyfit([g.a, g.b], [g.ma, g.mb], 1), g.t)
    return table_phi((g.target - mean) / np.sqrt(g.t * g.covariance / g.a))


@solved("974b2e13")
def statements_on_a_random_walk(seen):
    g = seen.given
    early, late = (g.sigma * (np.arange(g.b) < t) for t in (g.a, g.b))
    return truths_of(
        seen,
        {
            "its expected value": g.seen + (g.b - g.a) * g.mu > last_number(seen, "its expected"),
            "is nonstationary": g.mu != 0,
            "is stationary": g.mu == 0,
            "has variance": np.sum((late - early) ** 2) == g.claimed,
            "standard deviation": np.linalg.norm(late) > g.limit,
            "other than": early @ late != last_number(seen, "covariance"),
            "have covariance": early @ late == last_number(seen, "covariance"),
        },
    )


def last_number(seen, phrase):
    """The number that ends the statement with that phrase, if there is such a statement."""
    return next((numbers_in(each)[-1] for each in seen.statements if phrase in each), np.nan)
