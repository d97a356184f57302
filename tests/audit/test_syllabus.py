import pytest

from srmtutor.audit.syllabus import syllabus_faults
from srmtutor.bank.catalog import Bank


def faults_of(folder, **needs):
    lines = ["topics: [{id: t, title: T, weight: [1, 1]}]", "units:"]
    lines += ["  - id: u", "    title: U", "    topic: t", "    skills:"]
    for name, needed in needs.items():
        lines.append(f"      - {{id: {name}, title: S, kind: concept, needs: [{needed}]}}")
    (folder / "syllabus.yaml").write_text("\n".join(lines))
    return [(fault.place.line, fault.cause) for fault in syllabus_faults(Bank(folder))]


def test_the_built_in_order_teaches_each_skill_after_what_it_needs():
    bank = Bank()
    assert not list(syllabus_faults(bank))
    order = list(bank.entries)
    assert order.index("pca-concepts") < order.index("pcr-pls")


@pytest.mark.parametrize(
    ("needs", "fault"),
    [
        ({"a": "b", "b": ""}, (7, "'a' comes before 'b', which it needs")),
        ({"a": "", "b": "c"}, (8, "'b' needs 'c', which is not a skill")),
        ({"a": "b", "b": "a"}, (7, "These skills need each other in a circle: a > b > a")),
        ({"u": ""}, (7, "The id 'u' is already taken")),
    ],
)
def test_a_broken_order_is_named_with_its_line(tmp_path, needs, fault):
    assert faults_of(tmp_path, **needs) == [fault]
