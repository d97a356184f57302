import re
from pathlib import Path

import pytest

from scripts.reference import PAGES
from srmtutor.audit.faults import skill_faults
from srmtutor.cli import COMMANDS
from tests.drawn import BANK
from tests.skills import bank_with

PROJECT = Path(__file__).parent.parent
DOCS = PROJECT / "docs"
MANUAL = sorted(DOCS.glob("*.md"))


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


def anchors_in(page):
    """List the anchors that a Markdown viewer gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*sorted(PROJECT.glob("*.md")), *MANUAL], ids=lambda p: p.name)
def test_links_lead_to_files_and_headings(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_links_to_every_page():
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in MANUAL if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_commands_row_has_the_options_of_its_help(command, run):
    _, help_text, _ = run(command, "--help")
    in_help = set(re.findall(r"--[a-z-]+", help_text.partition("Options:")[2])) - {"--help"}
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    (row,) = re.findall(rf"^\| `srmtutor {command}\b.*", page, re.MULTILINE)
    assert set(re.findall(r"--[a-z-]+", row)) == in_help


def test_the_readme_gives_the_banks_size():
    skills = [BANK.skill(name) for name in BANK.entries]
    templates, facts = (
        sum(len(getattr(s, kind)) for s in skills) for kind in ("templates", "facts")
    )
    readme = " ".join((PROJECT / "README.md").read_text(encoding="utf-8").split())
    assert f"{len(skills)} skills, {templates} templates and {facts:,} facts" in readme
