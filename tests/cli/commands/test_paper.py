import re
import sys
from contextlib import closing
from pathlib import Path

import pytest

from srmtutor.model.problem import LETTERS
from srmtutor.study.exam.marking import find_paper
from srmtutor.study.records import Attempt
from srmtutor.study.store import exams, ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import ungraded_papers
from tests.render.pdf.pages import pages_of


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store


def printed(run, store, line):
    status, out, err = run(f"print {line}")
    assert status == 0, err
    paper = find_paper(store, re.search(r"Paper (\w+)", out)[1])
    return paper, exams.problems_of(store, paper)


def test_a_printed_paper_is_marked_once_and_its_miss_can_be_printed(run, store):
    paper, problems = printed(run, store, "aic-from-loglik --seed 4 --count 4 --output a.pdf")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")
    assert problems[0].code.startswith("aic-from-loglik:")
    keys = [LETTERS[each.key] for each in problems]
    wrong = LETTERS[problems[3].key - 1]
    status, out, _ = run(f"mark {paper.id.lower()} --{keys[2].lower()} {wrong}")
    said = " ".join(out.split())
    assert status == 0
    assert f"Score: 1 of 4. 1. Blank; the answer is {keys[0]}." in said
    assert f"4. You chose {wrong}; the answer is {keys[3]}." in said
    assert "was graded on" in run(f"mark {paper.id} AAAA")[2]
    assert printed(run, store, "missed -o b.pdf")[1] == (problems[3],)


@pytest.mark.parametrize("line", ["{paper} -{key} --again", "--again {paper} - {key}"])
def test_a_paper_marked_again_has_only_its_new_letters(run, store, line):
    paper, problems = printed(run, store, "aic-from-loglik --seed 4 --count 2 --output a.pdf")
    key = LETTERS[problems[1].key]
    run(f"mark {paper.id} {key}-")
    assert "add --again" in run(f"mark {paper.id} -{key}")[2]
    assert run(f"mark {paper.id} {key} --again")[0] == 2
    assert [each.id for each in ledger.stored(store, Attempt)] == [f"{paper.id}/1"]
    assert "Score: 1 of 2." in run("mark " + line.format(paper=paper.id, key=key))[1]
    (attempt,) = ledger.stored(store, Attempt)
    assert (attempt.id, attempt.correct) == (f"{paper.id}/2", True)


def test_an_exam_is_stored_as_a_mock_with_no_clock(run, store):
    paper, problems = printed(run, store, "EXAM --count 3 --paper A4 -o exam.PDF")
    assert (paper.mock, paper.deadline, len(problems)) == (True, None, 3)
    assert b"/MediaBox[0 0 595." in Path("exam.PDF").read_bytes().replace(b"x [", b"x[")


def test_the_formula_sheet_is_no_paper(run, store):
    assert run("print formulas -o f.pdf") == (0, f"Wrote {Path('f.pdf').absolute()}.\n", "")
    assert ungraded_papers(store) == []


def test_a_file_is_replaced_only_by_force(run, store):
    Path("a.pdf").write_bytes(b"mine")
    status, _, err = run("print aic-from-loglik -o a.pdf")
    assert (status, Path("a.pdf").read_bytes(), ungraded_papers(store)) == (2, b"mine", [])
    assert "--force" in err
    printed(run, store, "aic-from-loglik --count 1 -o a.pdf --force")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")


def test_a_paper_is_not_stored_if_its_file_cannot_be_written(run, store, monkeypatch, tmp_path):
    def locked(*_):
        raise PermissionError(13, "Open in another program")

    monkeypatch.setattr(Path, "replace", locked)
    status, _, err = run("print aic-from-loglik --count 1 -o a.pdf")
    assert (status, ungraded_papers(store), list(tmp_path.iterdir())) == (2, [], [])
    assert "cannot be written: Open in another program" in err


def test_without_typst_it_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    status, _, err = run("print exam -o a.pdf")
    assert status == 2
    assert 'pip install ".[pdf]"' in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print exam -o notes.txt", "ends in .pdf"),
        ("print exam -o nowhere/a.pdf", "There is no folder"),
        ("print exam --count 36 -o a.pdf", "from 1 to 35"),
        ("print aic-from-loglik --count 0 -o a.pdf", "from 1 to 200"),
        ("print formulas --count 3 -o a.pdf", "no questions to count"),
        ("print exam missed -o a.pdf", "by itself"),
        ("print missed -o a.pdf", "no missed problems"),
        ("print aic-from-loglick -o a.pdf", "aic-from-loglik"),
        ("mark NOSUCH ABC", "There is no exam or paper"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, tmp_path, line, cause):
    status, _, err = run(line)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in err


def test_only_an_exam_is_printed_at_a_level(run, store):
    paper, problems = printed(run, store, "exam --level easier --count 8 --seed 1 -o a.pdf")
    assert (paper.level, paper.title) == ("easier", "Mock exam (easier)")
    assert {each.difficulty for each in problems} == {1, 2}
    assert "Only a mock exam has a level" in run("print vif --level easier -o b.pdf")[2]


@pytest.mark.parametrize("kind", ["book", "summary"])
def test_the_course_is_printed_for_the_names_given_and_tells_of_its_stages(run, store, kind):
    status, out, err = run(f"print {kind} r-squared -o a.pdf")
    assert (status, err) == (0, "Working out the lessons...\nTypesetting...\n")
    assert "Wrote" in out
    text = " ".join(pages_of(Path("a.pdf").read_bytes()))
    assert "3.5 R" in text
    assert "3.6 Adjusted" not in text
    assert ungraded_papers(store) == []


def test_the_summary_has_a_skill_from_outside_the_readings_only_if_it_is_named(run):
    run("print summary information-criteria -o unit.pdf")
    run("print summary information-criteria aicc -o named.pdf")
    unit, named = (" ".join(pages_of(Path(f"{x}.pdf").read_bytes())) for x in ("unit", "named"))
    assert "Corrected AIC" in named
    assert "Corrected AIC" not in unit


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print book r-sqared -o a.pdf", "Did you mean 'r-squared'?"),
        ("print r-squared book -o a.pdf", "Put 'book' first"),
        ("print summary --count 3 -o a.pdf", "no questions to count"),
        ("deck r-squared -o a.pdf", "ends in .apkg"),
        ("deck r-sqared -o a.apkg", "Did you mean 'r-squared'?"),
    ],
)
def test_a_bad_order_for_the_course_writes_nothing(run, line, cause):
    status, _, err = run(line)
    assert (status, list(Path().iterdir())) == (2, [])
    assert cause in err


def test_a_deck_replaces_a_file_only_by_force(run):
    Path("a.apkg").write_bytes(b"mine")
    assert "use --force" in run("deck r-squared -o a.apkg")[2]
    assert Path("a.apkg").read_bytes() == b"mine"
    assert run("deck r-squared -o a.apkg --force")[0] == 0
    assert Path("a.apkg").read_bytes().startswith(b"PK")


def test_a_deck_without_its_extra_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "genanki", None)
    status, _, err = run("deck -o a.apkg")
    assert status == 2
    assert 'pip install ".[anki]"' in err
