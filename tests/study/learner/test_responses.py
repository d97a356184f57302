import pytest

from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.statements import FACTS_IN
from srmtutor.study.learner.responses import chances_of_choice


def posed(bank, form, seed):
    facts = tuple(f"ols-assumptions-f{n + 1}" for n in range(FACTS_IN[form]))
    return draw(bank, Recipe(seed, form=form, facts=facts))


@pytest.mark.parametrize("form", FACTS_IN)
def test_some_choice_is_always_picked_and_knowing_all_picks_the_key(synthetic, form):
    for seed in range(12):
        problem = posed(synthetic, form, seed)
        tables = [chances_of_choice(problem, each) for each in range(len(problem.choices))]
        assert [sum(column) for column in zip(*tables, strict=True)] == pytest.approx(
            [1] * 2 ** FACTS_IN[form]
        )
        assert tables[problem.key][-1] == 1


def test_three_coin_tosses_name_a_listed_choice_one_time_in_eight(synthetic):
    problem = posed(synthetic, "three", 0)
    blind = [chances_of_choice(problem, each)[0] for each in range(5)]
    assert blind == [1 / 8, 1 / 8, 1 / 8, 1 / 8, 1 / 2]
