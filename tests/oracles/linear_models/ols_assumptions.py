import re

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("9a315775")
def ols_which_assumption_fails(seen):
    words = {
        "same weather": "independent",
        "fades slowly": "independent",
        "total premium": "collinear",
        "four indicator": "collinear",
        "very large and positive": "normal",
        "less and less": "linear in",
        "high again": "linear in",
        "many thousands": "same variance",
        "20,000": "same variance",
    }
    return seen.choice(by_phrase(seen, words))


@solved("73e5a1c6")
def ols_which_model_is_not_linear(seen):
    def is_linear(choice):
        """Every term of the mean is one β times something free of βs."""
        mean = choice.removeprefix("y = ").removesuffix(" + ε")
        return all(re.fullmatch("β.[^β]*", term) for term in re.split(r" \+ (?![^(]*\))", mean))

    (answer,) = (choice for choice in seen.choices if not is_linear(choice))
    return answer
