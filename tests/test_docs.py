import re
from pathlib import Path

import pytest

from scripts.reference import PAGES
from srmtutor.audit.faults import skill_faults
from tests.drawn import BANK
from tests.skills import bank_with

PROJECT = Path(__file__).parent.parent
DOCS = PROJECT / "docs"


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_up_to_date(name):
    assert (DOCS / name).read_text(encoding="utf-8") == PAGES[name](), "run scripts/reference.py"


def test_the_authoring_guides_skill_has_no_faults(tmp_path):
    guide = (DOCS / "writing-questions.md").read_text(encoding="utf-8")
    path = tmp_path / "loss-ratio.yaml"
    path.write_text(re.search("```yaml\n(.*?)```", guide, re.DOTALL)[1], encoding="utf-8")
    bank = bank_with(path)
    assert list(skill_faults(bank, bank.entries["loss-ratio"], 40)) == []


def test_the_lesson_guides_lesson_has_no_faults_or_notes(tmp_path, run):
    for guide, name in (("questions", "loss-ratio.yaml"), ("lessons", "loss-ratio.lesson.yaml")):
        text = (DOCS / f"writing-{guide}.md").read_text(encoding="utf-8")
        example = re.search("```yaml\n(.*?)```", text, re.DOTALL)[1]
        (tmp_path / name).write_text(example, encoding="utf-8")
    assert run("check", tmp_path / "loss-ratio.lesson.yaml") == (0, "No faults. Lessons: 1.\n", "")


@pytest.mark.parametrize(
    "page", [PROJECT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_gives_the_banks_size():
    skills = [BANK.skill(name) for name in BANK.entries]
    templates, facts = (
        sum(len(getattr(s, kind)) for s in skills) for kind in ("templates", "facts")
    )
    readme = " ".join((PROJECT / "README.md").read_text(encoding="utf-8").split())
    assert f"{len(skills)} skills, {templates} templates and {facts:,} facts" in readme
