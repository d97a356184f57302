import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.study.backup.restoring import restore
from srmtutor.study.backup.transfer import export_progress, import_progress
from srmtutor.study.records import Attempt
from srmtutor.study.store import ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.derived import DERIVED
from srmtutor.study.store.file.backups import back_up, damage_in, list_backups
from srmtutor.study.store.file.errors import DamagedError
from srmtutor.study.store.history import count_attempts, take_back
from tests.study.answering import answer, at, do_everything, everything, numeric

PAGE = 4096


@pytest.fixture
def sixty(store, synthetic):
    """Sixty answers, with no backup yet."""
    first = answer(store, numeric(synthetic), at())
    ledger.enter(store, (replace(first, id=f"a{n}", at=at(0, n)) for n in range(1, 60)))
    return store


def root_page(store, name):
    return store.run("SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def page_of(store, attempt):
    """Return the page that holds an attempt, and how many attempts it holds."""
    ((packed,),) = store.run("SELECT attempt FROM attempts WHERE id = ?", attempt)
    content = store.path.read_bytes()
    start = content.index(packed) // PAGE * PAGE
    return start // PAGE + 1, int.from_bytes(content[start + 3 : start + 5])


def spoil_page(store, number):
    store.close()
    with store.path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def reasons(store):
    return [each.reason for each in list_backups(store.path)]


def test_the_first_opening_of_a_day_makes_the_one_backup_of_that_day(sixty, synthetic):
    for _ in range(2):
        sixty.close()
        sixty.open()
        sixty.wait_for_backup()
        answer(sixty, numeric(synthetic), at(1))
    (backup,) = list_backups(sixty.path)
    with closing(Store(backup.path, backups=False)) as copy:
        assert (backup.day, count_attempts(copy)) == (str(date.today()), 60)


def test_an_empty_file_is_not_backed_up(store):
    store.back_up("daily")
    assert reasons(store) == []


def test_only_the_last_seven_days_are_kept_whatever_the_clock_said(sixty):
    back_up(sixty.path, "upgrade", date(2027, 1, 1))
    days = [date(2027, 3, 20) - timedelta(n) for n in range(9)]
    for day in days:
        back_up(sixty.path, "daily", day)
    kept = [each.day for each in reversed(list_backups(sixty.path))]
    assert kept == ["2027-01-01", *map(str, days[2:])]


def test_an_import_can_be_undone_and_so_can_the_restore(sixty, other, synthetic, tmp_path):
    do_everything(other, synthetic)
    export_progress(other, tmp_path / "other.json")
    before = everything(sixty)
    import_progress(sixty, tmp_path / "other.json")
    after = everything(sixty)
    kept = restore(sixty, None, at()).kept
    assert everything(sixty) == before
    restore(sixty, kept, at())
    assert everything(sixty) == after


def test_a_damaged_file_is_reported_and_never_becomes_a_backup(sixty, capsys):
    back_up(sixty.path, "daily", date(2020, 1, 1))
    spoil_page(sixty, page_of(sixty, "a30")[0])
    sixty.open()
    sixty.close()
    assert "No backup was made today" in capsys.readouterr().err
    assert [each.name[:10] for each in sixty.path.parent.glob("backups/*")] == ["0001-daily"]


def test_one_changed_byte_in_a_record_is_found(sixty):
    ((packed,),) = sixty.run("SELECT attempt FROM attempts WHERE id = 'a30'")
    sixty.close()
    changed = packed[:200] + bytes([packed[200] ^ 1]) + packed[201:]
    sixty.path.write_bytes(sixty.path.read_bytes().replace(packed, changed))
    assert damage_in(sixty.path)


def test_an_export_saves_all_but_the_bad_page_and_counts_the_rest(sixty, other, tmp_path):
    page, lost = page_of(sixty, "a30")
    spoil_page(sixty, page)
    exported = export_progress(sixty, tmp_path / "rest.json")
    assert (exported.attempts, *map(str, exported.losses)) == (60 - lost, f"Answers: {lost}.")
    assert import_progress(other, tmp_path / "rest.json").attempts == 60 - lost


def test_an_export_of_a_file_cut_short_saves_its_beginning(sixty, tmp_path):
    page, _ = page_of(sixty, "a30")
    sixty.close()
    sixty.path.write_bytes(sixty.path.read_bytes()[: page * PAGE])
    exported = export_progress(sixty, tmp_path / "rest.json")
    assert exported.attempts >= 31
    assert exported.attempts + exported.losses[0].count == 60


def test_a_restore_keeps_later_answers_and_withdrawals_that_can_be_read(sixty, synthetic):
    sixty.back_up("daily")
    later = answer(sixty, numeric(synthetic), at(1))
    take_back(sixty, "a1", at(1))
    spoil_page(sixty, page_of(sixty, "a30")[0])
    damaged = sixty.path.read_bytes()
    restored = restore(sixty, None, at(2))
    ids = {each.id for each in ledger.stored(sixty, Attempt)}
    assert (len(ids), ids & {"a1", "a30", later.id}) == (60, {"a30", later.id})
    assert (restored.salvaged, restored.kept.read_bytes()) == (1, damaged)


@pytest.mark.parametrize("name", [*DERIVED, "sqlite_autoindex_attempts_1"])
def test_damage_outside_the_record_loses_nothing_even_with_no_backup(store, synthetic, name):
    do_everything(store, synthetic)
    before = everything(store)
    spoil_page(store, root_page(store, name))
    assert restore(store, None, at()).losses == ()
    assert everything(store) == before


def test_a_damaged_file_of_format_1_is_left_alone_until_it_is_restored(tmp_path):
    sample = Path(__file__).parents[1] / "store" / "formats" / "1.sql"
    with closing(sqlite3.connect(tmp_path / "old")) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))
        connection.executescript("UPDATE attempts SET attempt = 'torn' WHERE rowid = 9")
    before = (tmp_path / "old").read_bytes()
    with closing(Store(tmp_path / "old")) as store:
        assert export_progress(store, tmp_path / "rest.json").attempts == 8
        assert store.path.read_bytes() == before
        restore(store, None, at())
        assert count_attempts(store) == 8


def test_a_damaged_backup_is_passed_over_and_is_refused_by_name(sixty, synthetic):
    sixty.back_up("daily")
    answer(sixty, numeric(synthetic), at(1))
    sixty.back_up("import")
    latest = list_backups(sixty.path)[0].path
    latest.write_bytes(latest.read_bytes()[:9000])
    with pytest.raises(TutorError, match="not a sound backup"):
        restore(sixty, latest, at())
    assert count_attempts(sixty) == 61
    assert restore(sixty, None, at()).attempts == 60


def test_a_journal_left_by_a_crash_does_not_spoil_the_restored_file(sixty, tmp_path):
    sixty.back_up("daily")
    before = everything(sixty)
    journal = Path(f"{sixty.path}-journal")
    ledger.withdraw(sixty, [f"a{n}" for n in range(30)])
    with sixty.transaction():
        sixty.run("DELETE FROM attempts")
        shutil.copy(journal, tmp_path / "journal")
    sixty.close()
    sixty.path.unlink()
    shutil.copy(tmp_path / "journal", journal)
    restore(sixty, None, at())
    assert everything(sixty) == before


def test_an_emptied_file_is_not_taken_for_a_new_one(sixty):
    sixty.back_up("daily")
    sixty.close()
    sixty.path.write_bytes(b"")
    with pytest.raises(DamagedError, match="empty"):
        count_attempts(sixty)
    assert restore(sixty, None, at()).attempts == 60


def test_with_nothing_to_restore_the_file_is_left_as_it_is(tmp_path):
    (tmp_path / "file").write_bytes(b"not a database" * 99)
    with pytest.raises(TutorError, match=r"no sound backup.*start afresh"):
        restore(Store(tmp_path / "file"), None, at())
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"not a database" * 99]


def hold_open(monkeypatch, held):
    """Make a file refuse to be replaced or deleted, as Windows does while it is open."""

    def guarded(act):
        def refusing(*paths, **options):
            if held in paths:
                raise PermissionError(13, "Access is denied")
            return act(*paths, **options)

        return refusing

    for name in ("replace", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))


def contents(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def test_a_restore_over_a_file_in_use_changes_nothing(sixty, monkeypatch):
    sixty.back_up("daily")
    sixty.close()
    Path(f"{sixty.path}-shm").write_bytes(b"another program's")
    before = contents(sixty.path.parent)
    hold_open(monkeypatch, sixty.path)
    with pytest.raises(TutorError, match=r"left as it is\. Close any other copy"):
        restore(sixty, None, at())
    assert contents(sixty.path.parent) == before


def test_an_old_backup_in_use_does_not_fail_a_new_one_and_goes_later(sixty, monkeypatch):
    back_up(sixty.path, "upgrade", date(2027, 1, 1))
    with monkeypatch.context() as patched:
        hold_open(patched, list_backups(sixty.path)[0].path)
        back_up(sixty.path, "upgrade", date(2027, 1, 2))
    assert [each.day for each in list_backups(sixty.path)] == ["2027-01-02", "2027-01-01"]
    back_up(sixty.path, "upgrade", date(2027, 1, 3))
    assert [each.day for each in list_backups(sixty.path)] == ["2027-01-03"]


def test_a_virus_scanners_brief_hold_stops_no_backup_restore_or_export(
    sixty, tmp_path, monkeypatch
):
    scanned, rename = set(), Path.replace

    def refusing_at_first(path, target):
        if path not in scanned:
            scanned.add(path)
            raise PermissionError(13, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "replace", refusing_at_first)
    sixty.back_up("daily")
    assert restore(sixty, None, at()).attempts == 60
    assert export_progress(sixty, tmp_path / "all.json").attempts == 60
