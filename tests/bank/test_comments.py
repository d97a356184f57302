import pytest

from tests.skills import bank_with, drawn, write_skill


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Upside down.", "You divided by item #1, the wrong one.", 15),
        ("Upside down.", "That is ŷ ÷ the # of claims", 15),
        ("Upside down.", "Upside down. #2 goes below.", 15),
        ("Upside down.", "Policy #{a} goes on top.", 15),
        ("Upside down.", "In R, type the # sign", 15),
        ("Upside down.", "You divided by claim # rather than size.", 15),
        ("Upside down.", "You divided by item\n              #1, the wrong one.", 16),
        ("Half of four is two.", "Half of four is the #2 number.", 19),
        ("say: Divide.", "say: Divide.\n        hint: #1 goes on top.", 12),
        ("say: Divide.", "say: Divide.\n        symbol: Claim #", 12),
        ("Anywhere", "Sample question #12", 1),
    ],
)
def test_prose_cut_at_a_hash_is_a_fault(run, tmp_path, old, new, line, encoding):
    path = write_skill(tmp_path, old, new)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    status, out, _ = run("check", path)
    assert status == 1
    assert f"{path}:{line}: YAML takes '#" in out


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("reading:", "# My first skill, #1 of many.\nreading:"),
        ("templates:", "templates: # of which there is one."),
        ("Upside down.", "Upside down. # the usual mistake."),
        ("Upside down.", "Upside down.  #1 among mistakes"),
        ("Upside down.", "Upside down.\n      #2 is to come."),
        ("formula: a/b", "formula: a/b #1 formula of the topic."),
        ("b: integer(3, 19)", "b: integer(3, 19) # of claims"),
        ("    question:", "    require:\n      - a > 0 and not b < 0 # always.\n    question:"),
        ("Anywhere", "Any pricing text # or the notes"),
        ("Anywhere", "Any pricing text # Find a better one."),
        ("Anywhere", "'Sample question #12' # quoted."),
        ("A ratio.", "|\n  Rule #1 is to divide."),
    ],
)
def test_a_real_comment_changes_nothing(tmp_path, old, new):
    clean = drawn(bank_with(write_skill(tmp_path)), "own-ratio")
    assert drawn(bank_with(write_skill(tmp_path, old, new)), "own-ratio") == clean
