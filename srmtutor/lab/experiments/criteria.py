"""Which criterion finds the truth? The degree that each picks, over many data sets."""

from collections.abc import Iterator

from srmtutor.lab.criteria import NAMES, TRUE_DEGREE, Tally, count_picks
from srmtutor.lab.experiments.experiment import MAX_DEGREE, Dial, Experiment, Result
from srmtutor.model.blocks import Bars

_RIVALS = ("adjusted_r2", "aic", "bic")
_CHARTED = (*_RIVALS, "aicc", "loocv")


def run(seed: int, n: int, cubic: float, datasets: int) -> Iterator[Result]:
    """Chart the degrees that each criterion picks, as the data sets add up."""
    for tally in count_picks(n, datasets, MAX_DEGREE, seed, cubic):
        right = {name: tally.shares[name][TRUE_DEGREE - 1] for name in _CHARTED}
        listed = ", ".join(f"{NAMES[name]} {share:.1%}" for name, share in right.items())
        yield Result(
            tally.datasets / datasets,
            tuple(_chart(tally, name) for name in _CHARTED),
            f"The true degree, {TRUE_DEGREE}, was picked in this share of {tally.datasets:,} "
            f"data sets: {listed}.",
            _RIVALS.index(max(_RIVALS, key=right.__getitem__)),
        )


def _chart(tally: Tally, name: str) -> Bars:
    """Chart one criterion's picks. A last bar, of every data set, gives all charts one scale."""
    shares = tally.shares[name].tolist()
    labels = (
        f"▶ {each}" if each == TRUE_DEGREE else str(each) for each in range(1, MAX_DEGREE + 1)
    )
    captions = (f"{share:.1%}" if share else "" for share in shares)
    return Bars(f"{NAMES[name]} picks", (*labels, "all"), (*shares, 1.0), (*captions, "100.0%"))


EXPERIMENT = Experiment(
    title="Which criterion finds the truth?",
    summary="The degree that each criterion picks, over many data sets from a cubic",
    skills=("selection-criteria-compare", "aic-bic-likelihood", "aic-bic-sse"),
    setup="Each of 1,000 data sets has 30 points from a cubic, y = 2 - 3x + 0.5x² + x³, plus "
    "normal noise. On each one, every criterion picks a degree from 1 to 12.",
    question="Which of these will pick degree 3 most often?",
    predictions=tuple(NAMES[name] for name in _RIVALS),
    dials=(
        Dial("n", "n", (20, 30, 100, 300, 1000, 3000), 30),
        Dial("cubic", "x³ coefficient", (0.05, 0.1, 0.2, 0.5, 1), 1),
        Dial("datasets", "Data sets", (100, 1000, 10_000, 100_000), 1000),
    ),
    run=run,
    suggestion="Raise n to 1,000. Then try n = 100 with a weak x³ coefficient, 0.1.",
    remember=(
        "AIC charges 2 for a parameter and BIC charges ln n, which is more once n is 8 or more. "
        "From there on, with the same data and candidates, BIC never picks a higher degree "
        "than AIC does.",
        "BIC is consistent: if the true model is among a fixed set of candidates, its chance of "
        "picking that model tends to 1 as n grows.",
        "AIC and adjusted R² are not. However large n is, each keeps a real chance of picking "
        "a candidate that has terms to spare.",
        "The heavier charge has a price. BIC is readier to drop a weak but real term, so at a "
        "given n, AIC can find the true degree more often.",
    ),
)
