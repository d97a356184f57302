from collections import Counter
from fractions import Fraction

from srmtutor.audit.templates import template_faults
from srmtutor.checker.grading import grade
from tests.drawn import BANK
from tests.skills import bank_with, drawn, write_skill


def problems_with(folder, *changes, seeds=100):
    bank = bank_with(write_skill(folder, *changes))
    assert list(template_faults(bank, bank.item("own-ratio"), 30)) == []
    return [drawn(bank, "own-ratio", seed) for seed in range(seeds)]


def texts(problem):
    return [choice.content.text for choice in problem.choices]


def test_fractions_are_exact_sorted_and_can_be_typed_back(tmp_path):
    problems = problems_with(tmp_path, "decimals: 3", "decimals: 3, choices: fractions")
    for problem in problems:
        values = list(map(Fraction, texts(problem)))
        assert "." not in "".join(texts(problem))
        assert values == sorted(set(values))
        assert values[problem.key] == Fraction(problem.given["a"], problem.given["b"])
        right = [grade(problem, text).outcome == "correct" for text in texts(problem)]
        assert right == [position == problem.key for position in range(5)]
    assert max(Counter(each.key for each in problems).values()) < 33


def test_rounded_choices_share_their_decimals_and_the_nearest_is_the_key(tmp_path):
    problems = problems_with(tmp_path, "decimals: 3", "decimals: 3, choices: rounded")
    decimals = [{len(text.partition(".")[2]) for text in texts(each)} for each in problems]
    assert all(len(each) == 1 for each in decimals)
    assert {1, 2} <= set.union(*decimals)
    for problem in problems:
        misses = [abs(float(text) - problem.parts[0].key) for text in texts(problem)]
        assert misses[problem.key] * 4 < sorted(misses)[1]


def test_cannot_be_determined_is_always_offered_and_is_the_key_when_its_rule_holds(tmp_path):
    rule = "    undetermined: {if: b > 16, say: The divisor is in doubt.}\n    answer:"
    problems = problems_with(tmp_path, "    answer:", rule)
    for problem in problems:
        a, b = problem.given["a"], problem.given["b"]
        assert "cannot be determined" in texts(problem)[4]
        assert not problem.parts
        if b > 16:
            assert problem.key == 4
            assert [step.say for step in problem.steps] == ["The divisor is in doubt."]
        else:
            assert abs(float(texts(problem)[problem.key]) - a / b) < 0.00051
    assert {each.key for each in problems} == {0, 1, 2, 3, 4}


def test_no_choice_has_a_verdict_that_its_own_statistic_contradicts():
    for seed in range(30):
        problem = drawn(BANK, "partial-f-for-a-factor", seed)
        critical = problem.derived["critical"]
        for statistic, verdict in (choice.cells for choice in problem.choices):
            if float(statistic) != critical:
                assert (float(statistic) > critical) == (verdict == "Significant")


def test_no_choice_has_a_verdict_that_its_own_pick_contradicts():
    for seed in range(30):
        problem = drawn(BANK, "read-training-and-test-curves", seed)
        asked = problem.given["asked"]
        verdicts = {
            (int(best) < asked, verdict) for best, verdict in (c.cells for c in problem.choices)
        }
        assert len(verdicts) == len({side for side, _ in verdicts}) == 2


def test_no_part_of_an_answer_is_the_same_in_every_choice():
    for seed in range(30):
        problem = drawn(BANK, "overall-f-decision-from-r2", seed)
        assert {choice.cells[1] for choice in problem.choices} == {"Reject", "Do not reject"}


def test_a_verdict_that_rests_on_another_step_too_follows_from_its_own_number():
    for seed in range(30):
        problem = drawn(BANK, "added-term-and-adjusted-r2", seed)
        n, k, r2 = (problem.given[name] for name in ("n", "k", "r2"))
        before = round(1 - (1 - r2) * (n - 1) / (n - k - 1), 4)
        for after, verdict in (choice.cells for choice in problem.choices):
            if float(after) != before:
                assert (float(after) > before) == (verdict == "Larger model")
