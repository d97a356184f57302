import re
import shutil
import subprocess

import numpy as np
import pytest

from srmtutor.checker.grading import grade
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import parse
from srmtutor.formula.tree import inline
from srmtutor.lab.fit import SAMPLE, plots, report
from srmtutor.lab.fit.disagreement import account
from srmtutor.lab.fit.point import read_point
from srmtutor.lab.fit.quiz import bank_for, quiz_recipes
from srmtutor.lab.fit.r_calls import r_calls
from srmtutor.lab.fit.wording import figures
from srmtutor.lab.fit.working import worked_solution
from srmtutor.model.blocks import Equation
from srmtutor.problems.draw import checked_recipe, draw
from srmtutor.render.terminal.text import block_text
from tests.drawn import BANK
from tests.lab.fit.fitting import EVERY_PREDICTOR, FILIP, POLICIES, fitted, saved


def random_fits(folder, count):
    """Small and noisy, at any scale, so that the criteria often disagree."""
    for seed in range(count):
        rng = np.random.default_rng(seed)
        n = int(rng.integers(9, 40))
        x = rng.uniform(-2, 2, n)
        y = (x + 0.3 * x**2 + rng.normal(size=n)) * 10.0 ** rng.integers(-6, 9)
        groups = rng.permutation(np.resize(list("abc"), n))
        path = saved(folder, y=y, x=x + 2000, z=rng.normal(size=n), g=groups)
        model = fitted(path, "y", *"xzg") if seed % 2 else fitted(path, "y", "x", max_degree=6)
        yield model, model.predict({"x": 2001, "z": 0.5, "g": 1})


def test_the_account_of_the_sample():
    assert account(fitted(SAMPLE, "cost", "age").comparison)[1] == (
        "Going from degree 2 to degree 3 adds 1 coefficient and cuts SSE by 4.62%. That is enough "
        "for adjusted R² (which asks for 2.22%), Cp (which asks for 4.45%) and AIC (which asks for "
        "4.08%), but not for BIC (which asks for 7.75%)."
    )


def test_each_fall_asked_for_is_on_the_side_that_the_account_says(tmp_path):
    seen = 0
    for model, _ in random_fits(tmp_path, 150):
        for paragraph in account(model.comparison):
            if found := re.match(r"Going .* adds [1-9].* by (\S+)%\. (.*)", paragraph):
                enough, _, short = found[2].partition("but not for")
                fall = float(found[1])
                assert all(float(each) < fall for each in re.findall(r"(\S+)%", enough))
                assert all(float(each) > fall for each in re.findall(r"(\S+)%", short))
                assert short or "too few rows for AICc" in paragraph
                seen += 1
            elif found := re.search(r"predictions is (\S+) for .* against (\S+) for", paragraph):
                assert float(found[1]) < float(found[2])
            else:
                assert paragraph.startswith("The picks are") or "leverage 1" in paragraph
    assert seen > 60


def test_each_line_of_working_gives_the_result_that_it_shows(tmp_path):
    for model, prediction in random_fits(tmp_path, 20):
        blocks = [each for step in worked_solution(model, prediction) for each in step.blocks]
        lines = [each.sides for each in blocks if isinstance(each, Equation)]
        assert len(lines) >= 14
        for *_, numbers, result in lines:
            redone = evaluate(parse(inline(numbers).replace("π", "pi")), {})
            assert redone == pytest.approx(float(result.text), rel=1e-4, abs=0)


@pytest.mark.parametrize(
    ("value", "text"),
    [(1234567.8, "1234568"), (0.00123456, "0.001235"), (-4.0296e-5, "-4.030e-5"), (0, "0.000")],
)
def test_numbers_keep_their_figures_at_any_scale(value, text):
    assert figures(value, 4) == text


def test_plots_of_many_rows_keep_the_outlier_and_show_the_curve_that_was_missed(tmp_path):
    rng = np.random.default_rng(1)
    x = rng.uniform(-1, 1, 20_000)
    y = 3 * x + x**2 + rng.normal(size=len(x))
    y[777] = 40
    model = fitted(saved(tmp_path, y=y, x=x), "y", "x", size=1)
    points, means = plots.residual_plot(model).series
    assert len(points.x) <= plots.MOST_POINTS
    assert max(points.y) > 35
    assert min(means.y[0], means.y[-1]) > 0.4 > -0.2 > means.y[10]
    assert "of the 20,000 rows" in " ".join(block_text(report.plot_blocks(model)).split())


def quiz_on(model, prediction):
    bank = bank_for(BANK, model)
    return {each.template: draw(bank, each) for each in quiz_recipes(bank, model, prediction, 1)}


def test_the_quiz_asks_about_the_learners_data_and_leaves_the_bank_alone(tmp_path):
    model = fitted(saved(tmp_path, **POLICIES[:30]), "cost", "age", size=2)
    problems = quiz_on(model, model.predict({"age": 30}))
    assert len(problems) == 5
    assert "30 rows" in " ".join(block_text(problems["adjusted-r2-from-sums"].question).split())
    assert BANK.stories[0]["units"] != "rows"


def test_a_quiz_questions_code_opens_it_without_the_data_file(tmp_path):
    model = fitted(saved(tmp_path, **POLICIES[:30]), "cost", "age", size=2)
    for problem in quiz_on(model, model.predict({"age": 30})).values():
        opened = draw(BANK, checked_recipe(BANK, problem.code))
        assert (opened.given, opened.parts) == (problem.given, problem.parts)


def test_the_fits_own_answers_are_marked_right_in_the_quiz(tmp_path):
    filip = fitted(FILIP, "y", "x", size=10)
    for model, prediction in [(filip, filip.predict({"x": -5})), *random_fits(tmp_path, 12)]:
        scores = model.candidate.scores
        test = model.top_test()
        own = {
            "adjusted-r2-from-sums": scores["adjusted_r2"],
            "cp-from-rss": scores["cp"],
            "bic-from-loglik": scores["bic"],
            "t-statistic-against-a-value": model.t[test.position],
            "partial-f-from-sums": test.f,
            "prediction-limit-from-mean-interval": prediction.prediction_interval[1],
        }
        for template, problem in quiz_on(model, prediction).items():
            if template == "compare-aic-bic":
                picks = [model.comparison.picks[name].size for name in ("aic", "bic")]
                assert [part.key for part in problem.parts] == picks
            else:
                assert grade(problem, f"{own[template]:.12f}").outcome == "correct"
                assert grade(problem, f"{own[template] * 1.1:.12f}").outcome != "correct"


def test_r_is_not_told_to_read_a_file_that_it_would_misread(tmp_path):
    assert "read.csv" in r_calls(fitted(SAMPLE, "cost", "age"), None)
    for text in ("Title\n" + SAMPLE.read_text(), SAMPLE.read_text().replace("City", "CITY", 1)):
        (path := tmp_path / "data.csv").write_text(text)
        assert "read.csv" not in r_calls(fitted(path, "cost", "age", "territory"), None)


def test_r_gets_orthogonal_powers_where_it_would_drop_a_raw_one():
    assert "poly(x, 10)," in r_calls(fitted(FILIP, "y", "x", size=10), None)
    assert "poly(x, 3, raw = TRUE)," in r_calls(fitted(FILIP, "y", "x", size=3), None)


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
@pytest.mark.parametrize(
    ("predictors", "size", "point"),
    [
        (["age"], 3, "40"),
        (["in"], 5, "2030"),
        ([*EVERY_PREDICTOR[:3], "Zone `é`"], 4, "40; 3; 12; rural"),
    ],
)
def test_the_r_calls_give_the_same_in_r(tmp_path, predictors, size, point):
    columns = {"in": POLICIES.age + 1950, "Zone `é`": POLICIES.territory.replace("City", "city")}
    path = saved(
        tmp_path, **POLICIES.assign(cost=POLICIES.cost.mask(POLICIES.age == 79)), **columns
    )
    model = fitted(path, "cost", *predictors, size=size)
    prediction = model.predict(read_point(model.data, [point]))
    calls = r_calls(model, prediction)
    (tmp_path / "calls.R").write_text(
        f"{calls}\ncat('RESULTS', format(c(AIC(fit), BIC(fit), predict(fit, new, interval = "
        "'prediction')[2:3], coef(fit)), digits = 12))",
        encoding="utf-8",
    )
    done = subprocess.run(["Rscript", "calls.R"], cwd=tmp_path, capture_output=True, check=True)
    theirs = list(map(float, done.stdout.partition(b"RESULTS")[2].split()))
    scores = model.candidate.scores
    assert theirs[:4] == pytest.approx(
        [scores["aic"], scores["bic"], *prediction.prediction_interval]
    )
    if "Orthogonal" not in calls:
        assert theirs[4:] == pytest.approx(model.coefficients.tolist())
