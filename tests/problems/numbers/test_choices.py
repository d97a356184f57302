from collections import Counter

from scipy.stats import chi2

from tests.drawn import BANK
from tests.skills import bank_with, drawn, write_skill

ANSWER = "    answer: {value: ratio, decimals: 3}\n"


def choices(bank, seed):
    problem = drawn(bank, "own-ratio", seed)
    return problem, [choice.content.text for choice in problem.choices]


def test_numbers_are_sorted_and_the_key_takes_each_rank_alike(tmp_path):
    bank, keys = bank_with(write_skill(tmp_path)), Counter()
    for seed in range(300):
        problem, texts = choices(bank, seed)
        assert texts == sorted(set(texts), key=float)
        keys[problem.key] += 1
    assert all(40 <= keys[rank] <= 80 for rank in range(5))


def test_a_decision_in_a_choice_agrees_with_its_number(tmp_path):
    decision = """\
      - {name: big, say: So., formula: "if(ratio > 5, 1, 2)"}
    answer:
      - {value: ratio, label: Ratio, decimals: 3}
      - {value: big, label: Size, options: [Big, Small]}
"""
    bank = bank_with(write_skill(tmp_path, ANSWER, decision))
    for text in (text for seed in range(40) for text in choices(bank, seed)[1]):
        ratio, size = text.removeprefix("Ratio: ").split("; ")
        assert size == ("Big" if float(ratio) > 5 else "Small")


def test_the_ends_of_a_wrong_interval_stay_about_its_center(tmp_path):
    interval = """\
      - {name: low, say: So., formula: a - ratio}
      - {name: high, say: So., formula: a + ratio}
    answer:
      - {value: low, label: Low, decimals: 3}
      - {value: high, label: High, decimals: 3}
"""
    bank = bank_with(write_skill(tmp_path, ANSWER, interval))
    for seed in range(20):
        problem, texts = choices(bank, seed)
        for text in texts:
            low, high = (float(end.split(": ")[1]) for end in text.split("; "))
            assert abs(low + high - 2 * problem.given["a"]) < 0.002


def test_the_key_is_not_the_commonest_value_of_each_part(tmp_path):
    two_more = """\
      - {name: total, say: So., formula: a + b, mistakes: [{formula: a - b, say: Add.}]}
      - {name: area, say: So., formula: a*b, mistakes: [{formula: 2*a*b, say: Once.}]}
    answer:
      - {value: ratio, label: Ratio, decimals: 3}
      - {value: total, label: Total}
      - {value: area, label: Area}
"""
    bank, found = bank_with(write_skill(tmp_path, ANSWER, two_more)), 0
    for seed in range(150):
        problem, texts = choices(bank, seed)
        times = Counter(part for text in texts for part in text.split("; "))
        shared = [sum(times[part] for part in text.split("; ")) for text in texts]
        found += (shared[problem.key] == max(shared)) / shared.count(max(shared))
    assert found / 150 < 0.35


def test_a_small_count_is_redrawn_until_the_key_can_take_its_rank(tmp_path):
    mostly_five = ("formula: a/b", "formula: min(mod(a, 10), 5)", "decimals: 3}", "range: [0, 5]}")
    bank = bank_with(write_skill(tmp_path, *mostly_five))
    keys = Counter(drawn(bank, "own-ratio", seed).key for seed in range(300))
    assert all(35 <= keys[rank] <= 85 for rank in range(5))


def test_every_critical_value_among_the_choices_is_in_the_table():
    printed = {round(chi2.isf(tail, df), 3) for df in range(1, 20) for tail in (0.05, 0.025)}
    for seed in range(20):
        problem = drawn(BANK, "lrt-against-intercept-only", seed)
        assert {float(choice.cells[1]) for choice in problem.choices} <= printed


def test_a_choice_that_joins_two_mistakes_tells_of_both(tmp_path):
    total = """\
      - {name: total, say: So., formula: a + b, mistakes: [{formula: a - b, say: Add.}]}
    answer:
      - {value: ratio, label: Ratio, decimals: 3}
      - {value: total, label: Total}
"""
    bank = bank_with(write_skill(tmp_path, ANSWER, total))
    problems = (drawn(bank, "own-ratio", seed, a=40, b=8) for seed in range(20))
    both = [each for it in problems for each in it.choices if each.cells == ("0.200", "32")]
    told = {each.mistake.say for each in both if each.mistake}
    assert told == {"Upside down. Add.", "Add. Upside down."}


def test_no_choice_is_a_range_that_ends_before_it_starts():
    for template in ("lambda-range-for-candidate", "one-se-spread-from-choice"):
        for seed in range(20):
            for choice in drawn(BANK, template, seed).choices:
                low, high = map(float, choice.cells)
                assert low <= high
