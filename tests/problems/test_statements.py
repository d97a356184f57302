import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from srmtutor import TutorError
from srmtutor.model.recipe import Recipe
from srmtutor.problems.codes import recipe_of
from srmtutor.problems.draw import draw
from srmtutor.problems.names import items_of, pick, resolve
from srmtutor.problems.numbered import draw_pattern
from srmtutor.study.practice.drill import drill_for_anyone
from srmtutor.study.practice.scope import scope_of
from tests.drawn import BANK
from tests.skills import bank_with, write_skill

SKILL = BANK.skill("adjusted-r-squared")
PROBLEMS = [draw(BANK, pick(BANK, SKILL.facts, seed)) for seed in range(1000)]


def test_the_key_follows_from_the_statements_as_shown():
    true = {fact.right for fact in SKILL.facts}
    for problem in PROBLEMS:
        choices = [choice.content.text for choice in problem.choices]
        if problem.recipe.form in ("three", "four"):
            shown = {i.marker[:-1] for i in problem.question[1:] if i.blocks[0].text in true}
            right = [set(re.findall(r"\bI[IV]*\b", text)) == shown for text in choices]
            if choices[4].startswith("Not given"):
                right[4] = not any(right[:4])
        else:
            right = [(text in true) == ("TRUE" in problem.question[0].text) for text in choices]
        assert right == [position == problem.key for position in range(5)]


def test_no_question_has_two_facts_of_one_group():
    for problem in PROBLEMS:
        groups = [BANK.item(fact).group for fact in problem.recipe.facts]
        assert len(set(groups)) == len(groups)


def test_every_letter_is_the_key_about_as_often():
    assert all(160 < times < 240 for times in Counter(each.key for each in PROBLEMS).values())


def test_a_wrong_choice_names_the_statements_that_it_gets_wrong():
    problem = next(each for each in PROBLEMS if each.recipe.form == "true")
    wrong = (problem.key + 1) % 5
    assert problem.choices[wrong].misjudged == (problem.statements[wrong].fact,)
    assert problem.choices[wrong].mistake.say == f"Statement {'ABCDE'[wrong]} is false."


def test_a_numbered_choice_misjudges_just_the_statements_on_which_it_is_wrong():
    numbered = [each for each in PROBLEMS if each.recipe.form in ("three", "four")]
    assert {len(each.statements) for each in numbered} == {3, 4}
    for problem in numbered:
        for choice in problem.choices[: 4 if problem.recipe.form == "three" else 5]:
            claimed = re.findall(r"\bI[IV]*\b", choice.content.text)
            wrong = [
                each.fact for each in problem.statements if (each.marker in claimed) != each.true
            ]
            assert list(choice.misjudged) == wrong


def test_four_statements_have_an_even_key_and_are_each_true_half_the_time():
    patterns = [draw_pattern(4, Random(seed)) for seed in range(2000)]
    assert all(340 < times < 460 for times in Counter(each.key for each in patterns).values())
    true = Counter(position for each in patterns for position in each.true)
    assert all(920 < true[position] < 1080 for position in range(4))
    assert all(len(set(each.claims)) == 5 for each in patterns)


def test_a_hint_gives_the_reason_behind_a_statement_but_not_the_odd_one_out():
    for problem in PROBLEMS[:100]:
        (explained,) = (each for each in problem.statements if each.why in problem.hint)
        assert explained.marker != "ABCDE"[problem.key]


@pytest.mark.parametrize(
    ("line", "subject"), [("subject: halves\n", "halves"), ("", 'the subject "Own skill"')]
)
def test_a_question_names_its_subject(tmp_path, line, subject):
    bank = bank_with(write_skill(tmp_path, "lesson:", f"{line}lesson:"))
    problem = draw(bank, Recipe(1, form="single", facts=("own-fact",)))
    assert problem.question[0].text == f"Determine whether this statement about {subject} is true."


def test_a_released_code_still_has_its_statements_and_key():
    problem = draw(BANK, recipe_of(BANK, "three:41:ynmct-t4c8e-6zzhs"))
    assert [(each.fact, each.true) for each in problem.statements] == [
        ("partial-f-denominator", True),
        ("partial-f-needs-nesting", False),
        ("partial-f-one-predictor", True),
    ]
    assert problem.key == 2


def test_a_code_gives_back_its_recipe():
    own_numbers = draw(BANK, Recipe(4, "degree-from-aic", (("aic", (-1.5, 1e-7, 20)),)))
    for problem in (*PROBLEMS[:20], own_numbers):
        assert recipe_of(BANK, problem.code) == problem.recipe


def test_a_quiz_does_not_repeat_itself_while_there_is_more_to_ask():
    recipes = list(islice(drill_for_anyone(BANK, scope_of(BANK, ["model-selection"]), 5), 10))
    assert max(Counter(item for recipe in recipes for item in items_of(recipe)).values()) == 1


def test_suspended_items_are_never_picked():
    targets, (kept, *suspended) = resolve(BANK, [SKILL.id]), [item.id for item in SKILL.items]
    assert {pick(BANK, targets, seed, suspended).template for seed in range(20)} == {kept}
    with pytest.raises(TutorError, match="set aside"):
        pick(BANK, targets, 0, [kept, *suspended])


def test_a_short_quiz_on_many_skills_spreads_over_them():
    for seed in range(10):
        recipes = islice(drill_for_anyone(BANK, scope_of(BANK, ["model-selection"]), seed), 5)
        assert len({BANK.item(items_of(recipe)[0]).skill for recipe in recipes}) >= 4


def test_a_single_statement_is_keyed_hinted_and_corrected_by_its_truth(tmp_path):
    bank = bank_with(write_skill(tmp_path))
    true, false = "Half of four is two.", "Half of four is six."
    found = set()
    for seed in range(10):
        problem = draw(bank, Recipe(seed, form="single", facts=("own-fact",)))
        shown, key = problem.question[1].text, problem.choices[problem.key].content.text
        found.add((shown, key, problem.hint.partition(": ")[2], problem.statements[0].right))
    assert found == {(true, "True", false, true), (false, "False", true, true)}
