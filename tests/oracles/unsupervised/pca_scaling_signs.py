import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in


@solved("b2033ff6")
def what_changes_in_pca(seen):
    if "standardizing again" in seen.text:
        return seen.choice("stay as they were")
    words = {
        "is added to": "stay as they were",
        "Every variable is then multiplied": "scores grow",
        "from thousands of dollars to dollars": "almost wholly",
        "times the standard deviation": "almost wholly",
        "from dollars to thousands": "hardly at all",
        "repeated with standardized": "more evenly",
    }
    return seen.choice(by_phrase(seen, words))


@solved("e958f050")
def loadings_from_another_program(seen):
    *loadings, _, score = numbers_in(seen.text)
    rebuilt = score * np.array(loadings)

    def rebuilds_the_same(choice):
        *loadings, score = numbers_in(choice)
        return np.allclose(score * np.array(loadings), rebuilt)

    (answer,) = filter(rebuilds_the_same, seen.choices)
    return answer


@solved("4bd22c96")
def dominant_variable_unscaled(seen):
    _, deviations = table_body(seen)
    correlations = 0.5 + 0.5 * np.eye(len(deviations))
    first = np.linalg.eigh(correlations * np.outer(deviations, deviations)).eigenvectors[:, -1]
    return f"X{np.argmax(abs(first)) + 1}"


@solved("1b466c69")
@within_tolerance
def pve_lost_by_standardizing(seen):
    given = seen.given
    covariances = np.array([[given.v1, given.c], [given.c, given.v2]])
    deviations = np.sqrt(np.diag(covariances))
    a, b = (
        np.linalg.eigvalsh(matrix).max() / np.trace(matrix)
        for matrix in (covariances, covariances / np.outer(deviations, deviations))
    )
    return a - b
