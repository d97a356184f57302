import json
from functools import reduce
from operator import getitem, setitem
from pathlib import Path

import pytest

from srmtutor import TutorError
from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.model.verdict import Verdict
from srmtutor.study.backup import json_stream
from srmtutor.study.backup.merging import Merged
from srmtutor.study.backup.transfer import export_progress, import_progress
from srmtutor.study.exam import sitting
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.store import exams
from srmtutor.study.store.connection import StoreError
from srmtutor.study.store.history import count_attempts, past_attempts, set_note
from srmtutor.study.store.suspensions import suspended, unsuspend
from tests.study.answering import (
    answer,
    at,
    do_everything,
    everything,
    numeric,
    record_answer,
    statements,
)


@pytest.fixture
def exported(store, synthetic, tmp_path):
    do_everything(store, synthetic)
    export_progress(store, tmp_path / "all.json")
    return tmp_path / "all.json"


def test_an_export_holds_everything_and_importing_twice_adds_nothing(store, other, exported):
    assert import_progress(other, exported) == Merged(3, 1, 7, 2, readings=1)
    assert import_progress(other, exported) == Merged()
    assert all(rows for name, rows in everything(store).items() if name != "checkpoint")
    assert everything(other) == everything(store)


def test_two_machines_agree_once_each_has_imported_the_other(store, other, synthetic, exported):
    import_progress(other, exported)
    first = past_attempts(other)[-1].attempt.id
    set_note(store, first, "earlier", at(5))
    set_note(other, first, "later", at(6))
    unsuspend(other, "ols-assumptions-f2", at(6))
    answer(other, statements(synthetic), at(-3))
    answer(store, numeric(synthetic), at(7))
    sitting.finish(other, exams.unfinished_exam(other), at(4, 60))
    for source, target in ((store, other), (other, store)):
        export_progress(source, exported, replace=True)
        import_progress(target, exported)
    assert everything(other) == everything(store)
    assert (count_attempts(store), suspended(store), exams.unfinished_exam(store)) == (6, {}, None)
    assert past_attempts(store)[-2].note == "later"


def test_real_problems_and_awkward_text_reach_another_machine_intact(store, other, tmp_path):
    text = "=1+1; \"β̂\", 'é'\r\n−½\t漢😀\\"
    for second, problem in enumerate(assemble(Bank(BUILT_IN), 0, 8)):
        attempt = record_answer(store, problem, text, Verdict("incorrect", text), at(0, second))
        set_note(store, attempt.id, text, at())
    export_progress(store, tmp_path / "é.json")
    import_progress(other, tmp_path / "é.json")
    arrived = past_attempts(other)
    assert (len(arrived), arrived[0].attempt, arrived[0].note) == (8, attempt, text)
    assert everything(other) == everything(store)


def test_an_export_of_format_1_is_imported_whole(other, tmp_path):
    released = Path(__file__).parents[1] / "store" / "formats" / "1.json"
    import_progress(other, released)
    export_progress(other, tmp_path / "new.json")
    old, new = (json.loads(each.read_bytes()) for each in (released, tmp_path / "new.json"))
    assert len(old["attempts"]) == 9
    for name in ("attempts", "recalls", "edits", "exams"):
        assert holds(new[name], old[name])


def holds(new, old):
    """Say whether a value has all that an older one had, though it may have more fields."""
    if isinstance(old, dict):
        wanted = old.keys() - {"version"}  # A problem's version was never read.
        return all(name in new and holds(new[name], old[name]) for name in wanted)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_an_export_is_read_however_it_is_laid_out(store, other, exported, monkeypatch):
    monkeypatch.setattr(json_stream, "_CHUNK", 97)
    laid_out = json.dumps(json.loads(exported.read_bytes()), indent=1, sort_keys=True)
    exported.write_text(laid_out, encoding="utf-8-sig", newline="\r\n")
    import_progress(other, exported)
    assert everything(other) == everything(store)


def changed(change):
    def spoil(text):
        export = json.loads(text)
        change(export)
        return json.dumps(export)

    return spoil


def in_first_attempt(path, value):
    *steps, last = (int(each) if each.isdigit() else each for each in path.split("/"))
    return changed(lambda e: setitem(reduce(getitem, steps, e["attempts"][0]), last, value))


def with_too_few_cells(export):
    problem = export["attempts"][0]["problem"]
    problem["parts"] *= 2
    for choice in problem["choices"]:
        choice["cells"] = ["1", "2"]
    problem["choices"][-1]["cells"].pop()


RAGGED_TABLE = {"block": "table", "rows": [["a", "b"], ["c"]]}
HALF_A_FRACTION = {"block": "equation", "sides": [["/", "", [["number", "1"]]]]}
TOO_FEW_MINUTES = {"subject": "preference", "name": "minutes_a_day", "at": 2e9, "value": "5"}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-50], "not a whole JSON file.*truncated"),
        (lambda text: "time,topic\n1,2", "not a whole JSON file"),
        (lambda text: '{"attempts": 3}', "not a whole JSON file"),
        (changed(lambda e: e.update(version=3)), "newer srmtutor"),
        (changed(lambda e: e["attempts"][-1].pop("problem")), "damaged"),
        (changed(lambda e: e["exams"][-1]["problems"].pop()), "damaged"),
        (lambda text: text + "{}", "more after its end"),
        (changed(lambda e: e.pop("edits")), "edits: it is missing"),
        (changed(lambda e: e.update(recalls=3)), "not a list"),
        (in_first_attempt("at", "9999-12-31T23:00:00Z"), "number 1 of its attempts: its date"),
        (in_first_attempt("at", "0001-01-01T00:00:00+05:00"), "date is impossible"),
        (in_first_attempt("problem/parts/0/decimals", 500), "too many decimals"),
        (in_first_attempt("problem/key", 7), "missing choice"),
        (in_first_attempt("verdict/choice", -1), "missing choice"),
        (in_first_attempt("verdict/outcome", "unreadable"), "neither right nor wrong"),
        (in_first_attempt("problem/question/0", RAGGED_TABLE), "cannot be shown"),
        (in_first_attempt("problem/question/0", HALF_A_FRACTION), "cannot be shown"),
        (changed(lambda e: e["attempts"][1]["problem"]["statements"].pop()), "statements do not"),
        (changed(with_too_few_cells), "cannot be shown"),
        (changed(lambda e: e["edits"].insert(0, TOO_FEW_MINUTES)), "number 1 of its edits"),
        (changed(lambda e: e["edits"][0].update(at=1e300)), "date is impossible"),
        (changed(lambda e: e["exams"][0]["exam"].update(position=9)), "do not match"),
        (changed(lambda e: e["edits"][3].update(value="[")), "damaged"),
    ],
)
def test_a_wrong_file_is_refused_and_nothing_is_imported(other, exported, spoil, message):
    exported.write_text(spoil(exported.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(TutorError, match=message):
        import_progress(other, exported)
    assert not any(everything(other).values())


def test_an_export_saved_again_in_another_encoding_is_refused_by_name(other, exported):
    exported.write_text(exported.read_text(encoding="utf-8"), encoding="utf-16")
    with pytest.raises(TutorError, match="not saved as UTF-8"):
        import_progress(other, exported)


def test_an_import_that_fills_the_disk_is_wholly_undone(store, other, exported):
    set_note(store, past_attempts(store)[0].attempt.id, "long " * 2000, at(9))
    export_progress(store, exported, replace=True)
    other.run("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="full"):
        import_progress(other, exported)
    assert not any(everything(other).values())


def test_an_export_replaces_a_file_only_when_told_to(other, exported):
    before = exported.read_bytes()
    with pytest.raises(TutorError, match="already exists"):
        export_progress(other, exported)
    assert exported.read_bytes() == before
    export_progress(other, exported, replace=True)
    assert json.loads(exported.read_bytes())["attempts"] == []


def test_an_export_over_a_file_in_use_says_so_and_leaves_no_draft(other, exported, monkeypatch):
    def as_on_windows(draft, target):
        raise PermissionError(13, "Access is denied")

    before = exported.read_bytes()
    monkeypatch.setattr(type(exported), "replace", as_on_windows)
    with pytest.raises(TutorError, match="another program has it open"):
        export_progress(other, exported, replace=True)
    assert (exported.read_bytes(), list(exported.parent.glob("*.part"))) == (before, [])
