"""A short quiz on one fit: the bank's templates, with the fit's numbers as their givens.

A key follows from the givens as they are shown, which is rounded. So each question is drawn with
more and more figures until its key agrees with the fit itself, and is left out if it never does.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.lab.fit.inference import Model, Prediction
from srmtutor.lab.fit.wording import figures
from srmtutor.model.problem import Part
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw

_FIGURES = (5, 7, 9, 11)
# A key is no test of anything if an answer this far from it, as a share, would be marked right.
_WIDEST_TOLERANCE = 0.02


@dataclass(frozen=True)
class _Ask:
    """A template with a value for each of its givens, and the fit's own answer to each part."""

    template: str
    givens: Mapping[str, float | Sequence[float]]
    answer: tuple[float, ...]


def bank_for(bank: Bank, model: Model) -> Bank:
    """Copy the bank with one story, that of the learner's data, in place of its made-up ones."""
    response = model.data.response.name
    words = {"response": response, "Response": response, "units": "rows", "Units": "Rows"}
    return bank.with_story(words)


def quiz_recipes(
    bank: Bank, model: Model, prediction: Prediction | None, seed: int
) -> list[Recipe]:
    """Give a recipe for each question that can be fairly asked about the fit."""
    recipes = (_recipe(bank, ask, seed) for ask in _asks(model, prediction))
    if fair := [recipe for recipe in recipes if recipe]:
        return fair
    raise TutorError("This model's numbers are too extreme to work by hand.")


def _asks(model: Model, prediction: Prediction | None) -> Iterator[_Ask]:
    comparison = model.comparison
    n = model.data.n
    slopes = model.candidate.slopes
    sse = model.candidate.sse
    scores = {name: score for name, score in model.candidate.scores.items() if score is not None}
    yield _Ask(
        "adjusted-r2-from-sums",
        {"n": n, "k": slopes, "explained": comparison.sst - sse, "sse": sse},
        (scores["adjusted_r2"],),
    )
    yield _Ask(
        "cp-from-rss", {"n": n, "d": slopes, "v": comparison.variance, "rss": sse}, (scores["cp"],)
    )
    yield from _choice_of_model(model)
    test = model.top_test()
    if (count := len(test.term.columns)) == 1:
        givens = {
            "b": model.coefficients[test.position],
            "se": model.standard_errors[test.position],
        }
        yield _Ask("t-statistic-against-a-value", givens | {"d": 0}, (model.t[test.position],))
    else:
        givens = {"n": n, "q": count, "k": slopes, "full": sse, "reduced": test.reduced_sse}
        yield _Ask("partial-f-from-sums", givens, (test.f,))
    if prediction:
        low, high = prediction.mean_interval
        yield _Ask(
            "prediction-limit-from-mean-interval",
            {"k": slopes, "n": n, "s": model.s, "low": low, "high": high},
            (prediction.prediction_interval[1],),
        )


def _choice_of_model(model: Model) -> Iterator[_Ask]:
    """Ask for the picks of AIC and BIC, or for this model's BIC if rounding could sway those."""
    comparison = model.comparison
    n = model.data.n
    counts = [each.slopes + 2 for each in comparison.candidates]
    aic, bic = (
        np.array([each.scores[name] for each in comparison.candidates], dtype=float)
        for name in ("aic", "bic")
    )
    loglik = (np.array(counts) - aic / 2).tolist()
    # People keep four figures as they work, so each score may be out by a unit of the fourth.
    doubt = 2 * 10.0 ** (np.floor(np.log10(abs(np.array([*aic, *bic])).max())) - 3)
    if len(counts) > 1 and all(np.diff(np.sort(each))[0] > doubt for each in (aic, bic)):
        picks = (comparison.picks["aic"].size, comparison.picks["bic"].size)
        yield _Ask("compare-aic-bic", {"loglik": loglik, "k": counts, "n": n}, picks)
    else:
        at = model.candidate.size - 1
        yield _Ask("bic-from-loglik", {"loglik": loglik[at], "k": counts[at], "n": n}, (bic[at],))


def _recipe(bank: Bank, ask: _Ask, seed: int) -> Recipe | None:
    for count in _FIGURES:
        own_numbers = tuple(
            (name, tuple(float(figures(each, count)) for each in np.ravel(value).tolist()))
            for name, value in sorted(ask.givens.items())
        )
        recipe = Recipe(seed, ask.template, own_numbers)
        try:
            problem = draw(bank, recipe)
        except TutorError:
            continue
        if problem.given.keys() == ask.givens.keys() and all(
            _agrees(part, own) for part, own in zip(problem.parts, ask.answer, strict=True)
        ):
            return recipe
    return None


def _agrees(part: Part, own: float) -> bool:
    """Say whether the fit's own answer would be marked right, and one far from it would not."""
    if part.decimals is None:
        return part.key == own
    return abs(part.key - own) <= part.tolerance <= _WIDEST_TOLERANCE * abs(own)
