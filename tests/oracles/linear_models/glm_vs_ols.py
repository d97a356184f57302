from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("119510b1")
def glm_which_change_is_made(seen):
    words = {
        "normal GLM with its canonical": ("add", "constant"),
        "Poisson GLM with its canonical": ("multiply", "rises with it"),
        "keeps the identity link": ("add", "rises with it"),
        "gamma GLM with the log": ("multiply", "rises with it"),
        "keeps the normal distribution": ("multiply", "constant"),
    }
    return seen.choice(*by_phrase(seen, words))
