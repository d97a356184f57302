from srmtutor.problems.statements import FACTS_IN
from tests.drawn import BANK


def test_every_skill_of_the_syllabus_has_a_file():
    assert list(BANK.entries) == [skill.id for unit in BANK.syllabus.units for skill in unit.skills]


def is_deep_enough(entry):
    skill = BANK.skill(entry.id)
    if len({fact.group for fact in skill.facts}) < FACTS_IN["three"] or len(skill.lesson) < 300:
        return False
    if entry.kind == "concept":
        return len(skill.facts) >= 12
    exam_level = any(template.difficulty >= 2 for template in skill.templates)
    return len(skill.templates) >= 2 and len(skill.facts) >= 4 and exam_level


def test_every_skill_has_a_lesson_and_enough_to_practice():
    assert [entry.id for entry in BANK.entries.values() if not is_deep_enough(entry)] == []
