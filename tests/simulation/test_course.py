from itertools import repeat
from types import SimpleNamespace

import pytest

from scripts.simulation import results
from scripts.simulation.arms import Job
from scripts.simulation.course import DAYS, Calendar, Morning, minutes_to_gain, mornings


@pytest.mark.parametrize("step", [0.25, 7, 13])
def test_every_arm_gets_the_same_minutes_however_long_its_steps(step):
    learner = SimpleNamespace(true_score=lambda paper, day: 0.5)
    arm = SimpleNamespace(study=lambda day: repeat(step))
    seen = list(mornings(learner, arm, Calendar(30, frozenset(range(10))), None))
    assert len(seen) == DAYS + 1
    assert 80 * 30 <= seen[-1].minutes < 80 * 30 + step


def test_the_minutes_to_a_gain_are_interpolated_where_it_is_first_reached():
    seen = [Morning(0, 0.6), Morning(30, 0.66), Morning(60, 0.72), Morning(90, 0.69)]
    assert minutes_to_gain(seen, 0.1) == pytest.approx(50)
    assert minutes_to_gain(seen, 0.2) is None


def test_results_are_reused_until_their_sources_change(tmp_path, monkeypatch):
    ran = []

    def run(arm, jobs):
        ran.extend(job.seed for job in jobs)
        return ([Morning(job.seed, 0.5)] for job in jobs)

    monkeypatch.setattr(results, "run", run)
    path = tmp_path / "results.json"
    jobs = [Job("beginner", seed, None) for seed in (1, 2)]
    results.results("released", jobs[:1], path)
    assert results.results("released", jobs, path) == [[(1, 0.5)], [(2, 0.5)]]
    assert ran == [1, 2]
    monkeypatch.setattr(results, "RELEASED_COMMIT", "another")
    results.results("released", jobs, path)
    assert ran == [1, 2, 1, 2]
