"""Why the criteria disagree on a data set, in its own numbers.

Between two models, each penalized criterion prefers the larger exactly when the error sum of
squares falls by more than a certain share. Those shares are the whole of their disagreement.
"""

import math

from srmtutor.lab.fit.comparison import NAMES, Candidate, Comparison
from srmtutor.lab.fit.wording import told_apart
from srmtutor.problems.numbered import in_words
from srmtutor.render.wording import counted

_PENALIZED = ("adjusted_r2", "cp", "aic", "aicc", "bic")
_IN_A_SENTENCE = NAMES | {"adjusted_r2": "adjusted R²"}


def account(comparison: Comparison) -> list[str]:
    """Give paragraphs that state the picks, and set each other pick against BIC's."""
    groups = [
        (candidate, names)
        for candidate in comparison.candidates
        if (names := _picked_by(comparison, candidate))
    ]
    picks = "; ".join(
        f"{candidate.label} by {in_words([_IN_A_SENTENCE[name] for name in names])}"
        for candidate, names in groups
    )
    paragraphs = [
        f"The picks are: {picks}. R² charges nothing for a coefficient and never falls when one is "
        f"added, so it always takes the largest model, {comparison.picks['r2'].label}."
    ]
    anchor = comparison.picks["bic"]
    for rival, names in groups:
        if rival is anchor:
            continue
        if penalized := [name for name in names if name in _PENALIZED]:
            paragraphs.append(_by_penalty(comparison, anchor, rival, penalized))
        if "loocv" in names:
            paragraphs.append(_by_leaving_out(anchor, rival))
    return paragraphs


def fall_needed(comparison: Comparison, name: str, small: Candidate, large: Candidate) -> float:
    """Give the share by which SSE must fall for a penalized criterion to prefer `large`."""
    n = comparison.data.n
    added = large.slopes - small.slopes
    if name == "adjusted_r2":
        return added / (n - small.slopes - 1)
    if name == "cp":
        return 2 * added * comparison.variance / small.sse
    before, after = small.scores[name], large.scores[name]
    if before is None or after is None:
        return math.inf
    charge = after - before - n * math.log(large.sse / small.sse)
    return -math.expm1(-charge / n)


def _picked_by(comparison: Comparison, candidate: Candidate) -> list[str]:
    return [name for name, pick in comparison.picks.items() if pick is candidate and name != "r2"]


def _by_penalty(
    comparison: Comparison, anchor: Candidate, rival: Candidate, names: list[str]
) -> str:
    small, large = sorted((anchor, rival), key=lambda candidate: candidate.size)
    needed = {name: fall_needed(comparison, name, small, large) for name in (*names, "bic")}
    unscored = needed.get("aicc") == math.inf
    if unscored:
        del needed["aicc"]
    fall, *shares = told_apart(
        [100 * each for each in (1 - large.sse / small.sse, *needed.values())]
    )
    asks = {
        name: f"{_IN_A_SENTENCE[name]} (which asks for {share}%)"
        for name, share in zip(needed, shares, strict=True)
    }
    of_anchor = [asks.pop("bic")]
    of_rival = list(asks.values())
    enough, short = (of_rival, of_anchor) if rival is large else (of_anchor, of_rival)
    sentences = [
        f"Going from {small.label} to {large.label} adds "
        f"{counted(large.slopes - small.slopes, 'coefficient')} and cuts SSE by {fall}%."
    ]
    if short:
        sentences.append(f"That is enough for {in_words(enough)}, but not for {in_words(short)}.")
    else:
        sentences.append(f"That is enough for {in_words(enough)}.")
    if unscored:
        sentences.append(f"There are too few rows for AICc to score {large.label}.")
    return " ".join(sentences)


def _by_leaving_out(anchor: Candidate, rival: Candidate) -> str:
    opening = "LOOCV has no set charge: it predicts each row from a fit to the others."
    own, other = rival.scores["loocv"], anchor.scores["loocv"]
    if own is None or other is None:
        return f"{opening} It cannot score {anchor.label}, in which a row has leverage 1."
    lower, higher = told_apart([own, other])
    return (
        f"{opening} The mean squared error of those predictions is {lower} for {rival.label}, "
        f"against {higher} for {anchor.label}."
    )
