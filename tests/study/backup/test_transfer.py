import csv
import json

import pytest

from srmtutor import TutorError
from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.model.verdict import Verdict
from srmtutor.study.backup.transfer import Imported, export_progress, import_progress
from srmtutor.study.exam import sitting
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.store import exams, ledger
from srmtutor.study.store.connection import StoreError
from srmtutor.study.store.history import count_attempts, past_attempts, record_answer, set_note
from srmtutor.study.store.suspensions import restore, suspended
from tests.study.answering import answer, at, do_everything, numeric, statements, tables


def everything(store):
    names = store.run("SELECT name FROM sqlite_master WHERE type = 'table'")
    return tables(store, [name for (name,) in names])


@pytest.fixture
def exported(store, synthetic, tmp_path):
    do_everything(store, synthetic)
    export_progress(store, tmp_path / "all.json")
    return tmp_path / "all.json"


def send(source, target, folder):
    export_progress(source, folder / "sent.json", replace=True)
    return import_progress(target, folder / "sent.json")


def test_an_export_holds_everything_and_importing_twice_adds_nothing(store, other, exported):
    assert import_progress(other, exported) == Imported(3, 1, 7, 2)
    assert import_progress(other, exported) == Imported(0, 0, 0, 0)
    assert all(everything(store).values())
    assert everything(other) == everything(store)


def test_two_machines_agree_once_each_has_imported_the_other(store, other, synthetic, exported):
    import_progress(other, exported)
    first = past_attempts(other)[-1].attempt.id
    set_note(store, first, "earlier", at(5))
    set_note(other, first, "later", at(6))
    restore(other, "ols-assumptions-f2", at(6))
    answer(other, statements(synthetic), at(-3))
    answer(store, numeric(synthetic), at(7))
    sitting.finish(other, exams.unfinished_exam(other), at(4, 60))
    for source, target in ((store, other), (other, store)):
        export_progress(source, exported, replace=True)
        import_progress(target, exported)
    assert everything(other) == everything(store)
    assert (count_attempts(store), suspended(store), exams.unfinished_exam(store)) == (6, {}, None)
    assert past_attempts(store)[-2].note == "later"


@pytest.mark.parametrize("finished", [False, True])
def test_a_stale_copy_of_an_exam_wipes_no_answers(store, other, synthetic, tmp_path, finished):
    exam = sitting.choose(store, sitting.start_exam(store, synthetic, at(), 1, 3), 0, at(0, 10))
    send(store, other, tmp_path)
    sitting.choose(store, sitting.go_to(store, exam, 1, at(0, 20)), 3, at(0, 30))
    (sitting.finish if finished else sitting.resume)(other, exam, at(0, 99))
    send(other, store, tmp_path)
    assert [each.choice for each in exams.load_exam(store, exam.id).responses] == [0, 3, None]
    assert count_attempts(store) == 2 * finished
    assert send(other, store, tmp_path) == Imported(0, 0, 0, 0)
    send(store, other, tmp_path)
    assert everything(other) == everything(store)


@pytest.mark.parametrize("there", [sitting.resume, sitting.finish])
@pytest.mark.parametrize("here", [sitting.pause, sitting.finish])
def test_a_stale_copy_of_an_exam_undoes_no_change(store, other, synthetic, tmp_path, here, there):
    exam = sitting.start_exam(store, synthetic, at(), 1, 3)
    keys = [each.key for each in exam.responses]
    for place, key in enumerate(keys):
        exam = sitting.go_to(store, exam, place, at(0, 10))
        exam = sitting.choose(store, exam, (key + 1) % 3, at(0, 10))
    send(store, other, tmp_path)
    sitting.choose(store, sitting.go_to(store, exam, 0, at(0, 20)), keys[0], at(0, 20))
    sitting.choose(store, sitting.go_to(store, exam, 1, at(0, 30)), None, at(0, 30))
    sitting.choose(other, exam, keys[2], at(0, 40))
    here(store, exam, at(0, 50))
    there(other, exam, at(0, 99))
    export_progress(other, stale := tmp_path / "stale.json")
    send(store, other, tmp_path)
    import_progress(store, stale)
    assert import_progress(store, stale) == Imported(0, 0, 0, 0)
    for machine in (store, other):
        merged = exams.load_exam(machine, exam.id)
        assert [each.choice for each in merged.responses] == [keys[0], None, keys[2]]
        marks = [each.attempt.correct for each in past_attempts(machine)]
        assert marks == [True, True] * (sitting.finish in (here, there))
        kept = everything(machine)
        ledger.rebuild(machine)
        assert everything(machine) == kept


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


def changed(change):
    def spoil(text):
        export = json.loads(text)
        change(export)
        return json.dumps(export)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-50], "not a whole JSON file.*truncated"),
        (lambda text: "time,topic\n1,2", "not a whole JSON file"),
        (lambda text: '{"attempts": 3}', "not a whole JSON file"),
        (changed(lambda e: e.update(version=3)), "newer srmtutor"),
        (changed(lambda e: e["attempts"][-1].pop("problem")), "damaged"),
        (changed(lambda e: e["exams"][-1]["problems"].pop()), "damaged"),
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


def test_an_import_that_fills_the_disk_is_wholly_undone(other, exported):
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


@pytest.mark.parametrize("typed", ["=1+1", "-2(-150)", "3/4", "0.50", '@x,"y"\n−1'])
def test_typed_text_stays_text_in_a_spreadsheet(store, synthetic, tmp_path, typed):
    attempt = record_answer(store, numeric(synthetic), typed, Verdict("incorrect", ""), at())
    set_note(store, attempt.id, typed, at())
    export_progress(store, tmp_path / "a.CSV")
    assert (tmp_path / "a.CSV").read_bytes().startswith(b"\xef\xbb\xbftime,")
    with (tmp_path / "a.CSV").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["typed"], row["note"]) == (f"'{typed}", f"'{typed}")
    assert (row["time"], row["correct"]) == ("2027-03-01 21:00:00", "0")
