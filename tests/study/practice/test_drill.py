from dataclasses import replace
from itertools import islice

from srmtutor.problems.names import items_of, pick, resolve
from srmtutor.study.practice.drill import Drill, drill_by_name, drill_for_anyone
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.practice.scope import scope_of
from tests.study.sittings import Candidate, right


def asked(candidate, scope, count):
    steps = Drill(candidate.bank, candidate.logbook, scope, 1)
    return [each.problem for each in candidate.sit(steps, right, Rules(count, choices=True))]


def test_no_fact_or_group_comes_twice_while_another_is_unseen(store, synthetic):
    problems = asked(Candidate(store, synthetic), scope_of(synthetic, ["ols-assumptions"]), 12)
    facts = [fact for each in problems for fact in each.recipe.facts]
    assert len({synthetic.item(fact).group for fact in facts[:11]}) == 11
    assert len(set(facts[:12])) == 12


def test_what_is_outside_the_readings_comes_only_when_it_is_named(synthetic):
    def outside(*names):
        recipes = islice(drill_for_anyone(synthetic, scope_of(synthetic, names), 1), 60)
        return any(synthetic.item(item).outside for each in recipes for item in items_of(each))

    assert not outside()
    assert not outside("information-criteria")
    assert outside("model-selection")
    assert outside("aicc")


def test_filters_narrow_the_questions(store, synthetic):
    candidate, unit = Candidate(store, synthetic), scope_of(synthetic, ["least-squares"])
    hard = asked(candidate, replace(unit, side="calculation", difficulty=3), 5)
    assert {(each.kind, each.difficulty) for each in hard} == {("calculation", 3)}
    unseen = asked(candidate, replace(unit, side="calculation", unseen=True), 100)
    assert len({each.recipe.template for each in unseen}) == len(unseen) < 100
    assert {each.recipe.template for each in unseen}.isdisjoint(p.recipe.template for p in hard)


def test_a_drill_on_weak_skills_keeps_to_them(store, synthetic):
    candidate = Candidate(store, synthetic)
    candidate.check_up(lambda it: "?" if it.topic == "decision-trees" else right(it))
    problems = asked(candidate, replace(scope_of(synthetic, []), weak=True), 10)
    assert {each.topic for each in problems} == {"decision-trees"}


def test_harder_templates_come_with_mastery(store, other, synthetic):
    scope = replace(scope_of(synthetic, ["vif"]), side="calculation")
    beginner, expert = Candidate(store, synthetic, is_new=True), Candidate(other, synthetic)
    expert.mock(lambda problem, _: right(problem))
    assert [asked(each, scope, 1)[0].difficulty for each in (beginner, expert)] == [1, 3]


def test_a_named_template_opens_as_show_prints_it(store, synthetic):
    candidate = Candidate(store, synthetic)
    candidate.check_up(right)
    drill = drill_by_name(synthetic, candidate.logbook, ["vif-t2"], 7)
    assert next(drill) == pick(synthetic, resolve(synthetic, ["vif-t2"]), 7)
    assert next(drill).template == "vif-t2"
