from statistics import fmean

import pytest

from scripts import simulated_learner
from scripts.simulated_learner import Learner
from srmtutor.study.exam.blueprint import assemble
from tests.study.answering import numeric, statements


@pytest.mark.parametrize(("known", "score"), [(0, 0.2), (1, 1)])
def test_knowing_nothing_scores_as_guessing_and_everything_in_full(
    synthetic, monkeypatch, known, score
):
    monkeypatch.setattr(simulated_learner, "PRIOR_KNOWLEDGE", (known, known))
    learner = Learner(synthetic, 0)
    problems = [*assemble(synthetic, 0), *(statements(synthetic, seed=n) for n in range(300))]
    chances = [learner.chances(each, 0) for each in problems]
    assert all(sum(each) == pytest.approx(1) for each in chances)
    right = fmean(each[problem.key] for each, problem in zip(chances, problems, strict=True))
    assert right == pytest.approx(score, abs=0.03)


def test_what_is_studied_fades_and_spaced_study_outlasts_cramming(synthetic):
    def studied_on(*days):
        learner = Learner(synthetic, 0)
        for day in days:
            learner.read_solution(numeric(synthetic), day)
        return learner

    assert studied_on(0).knows("vif-t1", 40) < studied_on(0).knows("vif-t1", 1)
    assert studied_on(20, 20, 20).knows("vif-t1", 80) < studied_on(0, 10, 20).knows("vif-t1", 80)
