import random

import pytest

from srmtutor import TutorError
from srmtutor.audit.faults import skill_faults
from srmtutor.bank.catalog import Bank
from srmtutor.bank.source import BankError, Place
from tests.skills import SKILL, bank_with, drawn, write_skill


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("formula: a/b", "formula: a/c", 12, "'c' is not defined"),
        ("formula: a/b", "formula: a/(b", 12, "never closed"),
        ("formula: a/b", "formula: eval(a)", 12, "no function 'eval'"),
        ("formula: a/b", "formula: [a, b]", 12, "Put quotes"),
        ("say: Divide.", "sya: Divide.", 11, "no such key as 'sya'"),
        ("say: Divide.", "say: Do this: divide.", 11, "not YAML"),
        ("say: Divide.", "say: Divide {a.", 11, "brace has no partner"),
        ("by {b}.", "by {ratio}.", 8, "not known yet"),
        ("    given:", "    hidden:", 12, "hidden"),
        ("      b: integer", "      a: integer", 7, "'a' appears twice"),
        ("      b: integer", "\tb: integer", 7, "tabs"),
        ("decimals: 3", "decimals: many", 16, "whole number"),
        ("decimals: 3", "among: seq(1, 5)", 16, "quote a text with a comma"),
        ("value: ratio", "value: a", 16, "not the name of a step"),
        ("id: own-fact", "id: Own Fact", 18, "words joined by hyphens in 'id'"),
        ("name: ratio", "name: loss ratio", 10, "starts with a letter in 'name'"),
        ("reading:", "```yaml\nreading:", 1, "Remove the ``` lines"),
        ("    why: Two twos are four.\n", "", 18, "needs the key 'why'"),
        ("reading: Anywhere\nlesson: A ratio.", "reading: &r x\nlesson: *r", 2, "Aliases"),
        ("A ratio.", "[" * 25 + "]" * 25, 2, "nested"),
        ("A ratio.", "x" * 200_000, 1, "at most 200,000 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_gives_its_file_line_and_cause(tmp_path, old, new, line, cause):
    path = write_skill(tmp_path, old, new)
    with pytest.raises(BankError, match=cause) as fault:
        bank_with(path).skill("own-skill")
    assert fault.value.place == Place(path, line)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\r\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_files_as_windows_saves_them_load_the_same(tmp_path, encoding, newline):
    path = write_skill(tmp_path, "Divide.", "Divide, as for R².")
    clean = drawn(bank_with(path), "own-ratio")
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert drawn(bank_with(path), "own-ratio") == clean


def test_no_break_spaces_from_a_web_page_count_as_spaces(tmp_path):
    clean = drawn(bank_with(write_skill(tmp_path)), "own-ratio")
    assert drawn(bank_with(write_skill(tmp_path, " ", "\N{NO-BREAK SPACE}")), "own-ratio") == clean


def test_another_encoding_is_named_as_the_cause(tmp_path):
    path = write_skill(tmp_path)
    path.write_text(SKILL.replace("Divide.", "R²."), encoding="cp1252")
    with pytest.raises(BankError, match=":11: Save the file as UTF-8"):
        bank_with(path).skill("own-skill")


def test_yaml_does_not_retype_words_or_numbers(tmp_path):
    path = write_skill(tmp_path, "Upside down.", "no", "integer(3, 19)", "010")
    problem = drawn(bank_with(path), "own-ratio")
    assert (problem.given["b"], problem.mistakes[0].say) == (10, "no")


def test_an_id_is_found_by_parsing_only_its_file(monkeypatch):
    bank, opened = Bank(), []
    monkeypatch.setattr(
        Bank, "skill", lambda _, name, load=Bank.skill: opened.append(name) or load(bank, name)
    )
    assert bank.item("adjusted-r2").skill == "adjusted-r-squared"
    assert opened == ["adjusted-r-squared"]


def test_an_id_named_like_its_skill_is_found_without_scanning_other_files(monkeypatch):
    scanned = []
    monkeypatch.setattr(
        "srmtutor.bank.catalog.read_source",
        lambda path: scanned.append(path.stem) or path.read_bytes(),
    )
    Bank().item("adjusted-r2")
    assert scanned == ["adjusted-r-squared"]


def test_a_misspelt_name_gets_a_near_match():
    with pytest.raises(TutorError, match="Did you mean 'adjusted-r2'"):
        Bank().item("ajusted-r2")


def test_own_skills_stay_out_of_the_exam_unless_they_replace_one(tmp_path):
    write_skill(tmp_path).rename(tmp_path / "My Skill.YML")
    asking = write_skill(tmp_path, "reading:", "replaces: aic-bic-likelihood\nreading:")
    asking.rename(tmp_path / "aic-bic-likelihood.yaml")
    bank = bank_with(tmp_path)
    assert bank.entries["my-skill"].outside
    assert not bank.entries["aic-bic-likelihood"].outside
    assert bank.skill("aic-bic-likelihood").lesson == "A ratio."


def test_a_file_replaces_a_built_in_skill_only_if_it_asks_to(tmp_path):
    with pytest.raises(BankError, match="add the line `replaces: vif`"):
        bank_with(write_skill(tmp_path).rename(tmp_path / "VIF.yml"))
    with pytest.raises(BankError, match=r"name this file vif\.yaml"):
        bank_with(write_skill(tmp_path, "reading:", "replaces: vif\nreading:")).skill("own-skill")


def test_a_built_in_file_can_be_checked_by_itself(run):
    assert run("check --draws 1", Bank().entries["vif"].path)[0] == 0


def test_a_mangled_file_is_sound_or_a_fault_but_never_a_traceback(tmp_path):
    rng, path = random.Random(0), write_skill(tmp_path)
    junk = [*"{}[]:,-'\"#&*|>!\n\t 0", "null", "a", "ratio", "[a]", "'x'", "^999", "seq(1, 3)"]
    bank, outcomes = bank_with(path), set()
    for _ in range(400):
        start = rng.randrange(len(SKILL))
        path.write_text(
            SKILL[:start] + rng.choice(junk) + SKILL[start + rng.randrange(6) :], "utf-8"
        )
        bank._skills.clear()
        outcomes.add(any(skill_faults(bank, bank.entries["own-skill"], 1)))
    assert outcomes == {True, False}
