import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.lab.experiments import EXPERIMENTS, degree
from srmtutor.tui.lab.panels import side_by_side

each_experiment = pytest.mark.parametrize("experiment", EXPERIMENTS, ids=lambda each: each.title)
BORNE_OUT = {
    "Fit a degree": "Degree 12",
    "Which criterion finds the truth?": "BIC",
    "Two intervals": "About 30% of the time",
    "Bootstrap": "At an end, near x = -2 or 2",
    "Bias and variance": "Fall, and then rise",
}


@each_experiment
def test_the_opening_run_bears_out_the_right_prediction(experiment):
    for seed in range(5):
        *_, result = experiment.run(seed, **experiment.start)
        assert result.progress == 1
        assert experiment.predictions[result.borne_out] == BORNE_OUT[experiment.title]


@each_experiment
def test_both_ends_of_every_dial_fit_a_small_terminal(experiment):
    for dial in experiment.dials:
        for value in (dial.values[0], dial.values[-1]):
            result = next(experiment.run(1, **experiment.start | {dial.name: value}))
            lines = side_by_side(result.panels, 78, 14)
            assert len(lines) <= 14
            assert max(map(len, lines)) <= 78
            assert lines != side_by_side(result.panels[:1], 78, 14)


def test_each_linked_skill_is_in_the_syllabus_and_has_one_experiment():
    linked = [skill for each in EXPERIMENTS for skill in each.skills]
    assert len(linked) == len(set(linked))
    assert set(linked) <= set(Bank().entries)


def test_the_table_stars_the_best_of_each_column_and_points_at_the_degree_shown():
    [result] = degree.run(3, degree=10, n=30, noise=1)
    rows = result.panels[1].text.splitlines()[1:]
    assert [row[:3] for row in rows if "▶" in row] == ["▶10"]
    columns = zip(*(row[3:].split() for row in rows), strict=True)
    for cells, best in zip(columns, (max, max, min, min, min, min), strict=True):
        [starred] = (float(cell[:-1]) for cell in cells if cell.endswith("*"))
        assert starred == best(float(cell.strip("*>")) for cell in cells)
