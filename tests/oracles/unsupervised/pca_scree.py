import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def heights(seen):
    (plot,) = seen.shown("plot")
    return np.array(plot.series[0].y)


@solved("d9666793")
def scree_components_for_target(seen):
    return np.flatnonzero(np.cumsum(heights(seen)) >= seen.given.target)[0] + 1


@solved("76821e7b")
def scree_elbow(seen):
    shares = heights(seen)
    return np.argmax(shares[:-1] / shares[1:]) + 1


@solved("adb10cda")
def variance_from_cumulative_plot(seen):
    shares = np.diff(heights(seen), prepend=0) / 100
    return shares[seen.given.m - 1] * len(shares)


@solved("82d46d58")
def error_left_by_a_scree_choice(seen):
    given = seen.given
    running = np.cumsum(heights(seen))
    return given.n * (given.p - running[running / given.p >= given.target / 100][0])


@solved("5f0a0738")
def statements_on_a_scree_plot(seen):
    given, running = seen.given, heights(seen)
    shares = np.diff(running, prepend=0)
    return truths_of(
        seen,
        {
            f"RSS below {100 - given.target}%": running[1] > given.target,
            f"Component {given.m} explains": shares[given.m - 1] > given.share,
            "twice as much": shares[0] > 2 * shares[1],
            "variance above 1": shares[given.m - 1] / 100 * len(shares) > 1,
            "smallest number": np.argmax(running >= given.target) + 1 == given.claimed,
        },
    )
