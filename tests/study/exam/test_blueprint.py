import shutil
from collections import Counter
from statistics import mean

import pytest

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.problems.names import items_of
from srmtutor.study.exam import sitting
from srmtutor.study.exam.blueprint import assemble, exam_notice
from srmtutor.study.levels import suggested_level
from srmtutor.study.store import exams
from srmtutor.study.store.suspensions import suspend
from tests.study.answering import at


def items(problems):
    return [item for each in problems for item in items_of(each.recipe)]


def bank_of(synthetic, folder, *patterns):
    shutil.copy(synthetic.root / "syllabus.yaml", folder)
    for path in (path for pattern in patterns for path in synthetic.root.glob(pattern)):
        (folder / path.parent.name).mkdir(exist_ok=True)
        shutil.copy(path, folder / path.parent.name)
    return Bank(folder)


def test_every_full_exam_has_the_real_ones_shape(synthetic):
    forms = Counter()
    for seed in range(15):
        exam = assemble(synthetic, seed)
        topics = Counter(each.topic for each in exam)
        for topic in synthetic.topics:
            assert topic.weight[0] <= 100 * topics[topic.id] / 35 <= topic.weight[1]
        assert Counter(e.kind for e in exam) == {"concept": 21, "calculation": 9, "figure": 5}
        assert all(len(each.choices) == 5 and not each.outside for each in exam)
        assert len(set(items(exam))) == len(items(exam))
        assert len({each.skill for each in exam if each.kind == "concept"}) == 21
        forms.update(each.recipe.form for each in exam)
    assert forms["three"] / (15 * 35) == pytest.approx(24 / 72, abs=0.06)
    assert forms["three"] > forms["true"] > forms["false"] > 0


@pytest.mark.parametrize(
    ("level", "difficulties"),
    [("easier", {1: 9, 2: 5}), ("exam", {1: 1, 2: 11, 3: 2}), ("harder", {2: 7, 3: 7})],
)
def test_a_level_sets_the_difficulties_and_is_stored(store, synthetic, level, difficulties):
    exam = sitting.start_exam(store, synthetic, at(), 1, level=level)
    worked = [each for each in exams.problems_of(store, exam) if each.kind != "concept"]
    assert Counter(each.difficulty for each in worked) == difficulties
    stored = exams.load_exam(store, exam.id)
    assert stored.level == level
    assert level in stored.title


@pytest.mark.parametrize(
    ("score", "level"), [(None, "exam"), (0.3, "easier"), (0.65, "exam"), (0.9, "harder")]
)
def test_the_suggested_level_follows_the_expected_score(score, level):
    assert suggested_level(score) == level


def test_four_in_five_statements_are_core_though_a_third_of_the_facts_are_not(synthetic):
    for seed in range(5):
        facts = [fact for each in assemble(synthetic, seed) for fact in each.recipe.facts]
        assert 0.8 <= sum(synthetic.item(fact).core for fact in facts) / len(facts) < 0.95


def test_skills_that_the_exam_leans_on_come_up_more_often(synthetic):
    asked = Counter(each.skill for seed in range(15) for each in assemble(synthetic, seed))
    skills = synthetic.skills_under("linear-models")
    staples = [asked[each.id] for each in skills if each.samples]
    others = [asked[each.id] for each in skills if not each.samples and not each.outside]
    assert mean(staples) > 1.4 * mean(others)


@pytest.mark.parametrize(
    ("questions", "shares"), [(1, [0, 1, 0, 0, 0]), (10, [1, 5, 1, 2, 1]), (16, [1, 7, 2, 4, 2])]
)
def test_a_short_exam_keeps_the_weights_by_largest_remainders(synthetic, questions, shares):
    exam = assemble(synthetic, 3, questions)
    assert [sum(each.topic == topic.id for each in exam) for topic in synthetic.topics] == shares
    assert sum(each.kind == "concept" for each in exam) >= questions / 2


def test_an_exam_depends_only_on_the_seed_and_the_bank(synthetic):
    assert assemble(Bank(synthetic.root), 7) == assemble(synthetic, 7) != assemble(synthetic, 8)


def test_five_exams_in_a_row_share_no_fact_even_with_one_seed(store, synthetic):
    sat = [sitting.start_exam(store, synthetic, at(day), 1) for day in range(5)]
    facts = [f for e in sat for each in exams.problems_of(store, e) for f in each.recipe.facts]
    assert len(set(facts)) == len(facts) > 250


def test_suspended_items_and_own_skills_stay_out(store, synthetic):
    first = assemble(synthetic, 1)
    for problem in first[:10]:
        suspend(store, problem, items_of(problem.recipe)[0], at())
    own = [synthetic.entries[each.skill].path for each in first[10:20]]
    second = sitting.mock_problems(store, Bank(synthetic.root, own), 1)
    assert not {items_of(each.recipe)[0] for each in first[:10]} & set(items(second))
    assert not {each.skill for each in first[10:20]} & {each.skill for each in second}


def test_the_part_of_an_empty_topic_is_shared_out_with_a_notice(synthetic, tmp_path):
    bank = bank_of(synthetic, tmp_path, "basics/*", "linear-models/*")
    assert Counter(each.topic for each in assemble(bank, 1)) == {"basics": 5, "linear-models": 30}
    assert "Time series" in exam_notice(bank)
    assert exam_notice(synthetic) == ""


def test_a_tiny_bank_gives_a_short_exam_and_an_empty_one_a_refusal(synthetic, tmp_path, store):
    with pytest.raises(TutorError, match="no questions"):
        assemble(bank_of(synthetic, tmp_path), 1)
    exam = sitting.start_exam(store, bank_of(synthetic, tmp_path, "*/vif.yaml"), at(), 1)
    assert f"only {len(exam.responses)} of the 35" in exam.notice
    assert exam.seconds_left(at()) == 360 * len(exam.responses)
