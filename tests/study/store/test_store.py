import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import block_text
from srmtutor.study.exam import sitting
from srmtutor.study.learner import evidence
from srmtutor.study.records import Attempt
from srmtutor.study.store import connection, exams, ledger
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.file import database, migrations
from srmtutor.study.store.file.migrations import MIGRATIONS
from srmtutor.study.store.history import count_attempts, past_attempts
from srmtutor.study.store.preferences import load_preferences
from tests.study.answering import (
    answer,
    at,
    logbook_at,
    numeric,
    progress_at,
    tables,
)

SAMPLES = Path(__file__).parent / "formats"
PRELUDE = """
import sys
from pathlib import Path
from tests.study.answering import *
from srmtutor.bank.catalog import Bank
from srmtutor.study.store.connection import Store
store, bank = Store(Path(sys.argv[1])), Bank(Path(sys.argv[2]))
"""


def child(code, path, bank):
    return subprocess.Popen(
        [sys.executable, "-c", PRELUDE + code, str(path), str(bank.root)],
        cwd=Path(__file__).parents[3],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def assert_equal_to_a_rebuild(store):
    kept = tables(store)
    ledger.rebuild(store)
    assert tables(store) == kept


def test_a_kill_while_answering_loses_no_answer_whose_verdict_was_shown(store, synthetic):
    code = "for n in range(9999): print(answer(store, numeric(bank), at(0, n)).id, flush=True)"
    with child(code, store.path, synthetic) as process:
        shown = {process.stdout.readline().strip() for _ in range(15)}
        process.kill()
    assert shown <= {each.id for each in ledger.stored(store, Attempt)}
    assert_equal_to_a_rebuild(store)


def test_a_kill_in_mid_exam_keeps_the_answers_and_the_deadline(store, synthetic):
    code = """
exam = sitting.start_exam(store, bank, at(), 1, 4)
exam = sitting.choose(store, exam, 2, at(0, 40))
exam = sitting.toggle_flag(store, sitting.go_to(store, exam, 3, at(0, 50)), at(0, 60))
with store.transaction():
    sitting.finish(store, exam, at(0, 70))
    print("finishing", flush=True)
    input()
"""
    with child(code, store.path, synthetic) as process:
        assert process.stdout.readline() == "finishing\n"
        process.kill()
        process.wait()
    exam = exams.unfinished_exam(store)
    assert [each.choice for each in exam.responses] == [2, None, None, None]
    assert (exam.position, exam.responses[3].flagged, exam.deadline) == (3, True, at(0, 1440))
    assert count_attempts(store) == 0


def test_two_copies_can_make_the_file_and_write_to_it_at_once(other, synthetic):
    code = """
problem = numeric(bank)
print(flush=True)
input()
for n in range(30): answer(store, problem, at(n), right=n % 3 > 0)
"""
    with child(code, other.path, synthetic) as one, child(code, other.path, synthetic) as two:
        for process in (one, two):
            process.stdout.readline()
        for process in (one, two):
            print(file=process.stdin, flush=True)
    assert (one.returncode, two.returncode) == (0, 0)
    assert progress_at(other, synthetic, at()).attempts == 60
    assert_equal_to_a_rebuild(other)


def run_on(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged.*srmtutor restore"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged.*srmtutor restore"),
        (lambda path: run_on(path, "PRAGMA application_id = 0"), "another program's"),
        (lambda path: run_on(path, "PRAGMA user_version = 99"), "newer srmtutor"),
    ],
)
def test_a_damaged_foreign_or_newer_file_is_left_as_it_is(store, synthetic, spoil, message):
    answer(store, numeric(synthetic), at())
    store.close()
    spoil(store.path)
    before = store.path.read_bytes()
    with pytest.raises(StoreError, match=message):
        answer(store, numeric(synthetic), at(1))
    assert store.path.read_bytes() == before


@pytest.mark.parametrize(
    ("limit", "message"), [("max_page_count = 1", "is full"), ("query_only = 1", "read-only")]
)
def test_a_full_or_read_only_disk_is_named_and_spoils_nothing(store, synthetic, limit, message):
    answer(store, numeric(synthetic), at())
    before = tables(store, ("attempts", "exams", "exam_problems"))
    store.run(f"PRAGMA {limit}")
    with pytest.raises(StoreError, match=message):
        sitting.start_exam(store, synthetic, at(), 1)
    assert tables(store, before) == before


def test_a_home_that_is_a_file_is_refused_plainly(tmp_path):
    (tmp_path / "home").touch()
    with pytest.raises(StoreError, match="SRMTUTOR_HOME"):
        count_attempts(Store(tmp_path / "home" / "progress.sqlite3"))


def test_a_writer_that_never_lets_go_is_reported(store, synthetic):
    with store.transaction(), closing(Store(store.path, patience=0.01)) as second:
        with pytest.raises(StoreError, match="Another program"):
            answer(second, numeric(synthetic), at())
        assert count_attempts(second) == 0


def test_a_held_file_is_waited_for_once_and_not_at_every_query(store):
    store.run("SELECT 1")
    with closing(Store(store.path, patience=0.2)) as second:
        second.open()
        with store.transaction(large=True), pytest.raises(StoreError, match="Another program"):
            count_attempts(second)
        assert second.run("PRAGMA busy_timeout") == [(50,)]
        assert second.run("PRAGMA busy_timeout") == [(200,)]


def test_a_commit_waits_for_its_journal_to_be_gone_from_the_disk(other):
    assert other.run("PRAGMA synchronous") == [(3,)]


def test_a_large_upgrade_says_so_and_shrinks_the_file(tmp_path, monkeypatch, capsys):
    run_on(tmp_path / "old", (SAMPLES / "1.sql").read_text(encoding="utf-8"))
    double = (
        "INSERT INTO attempts SELECT id || '{0}', json_set(attempt, '$.id', id || '{0}')"
        " FROM attempts;"
    )
    run_on(tmp_path / "old", "".join(map(double.format, "wxyz")))
    before = (tmp_path / "old").stat().st_size
    monkeypatch.setattr(connection, "_BYTES_WORTH_A_NOTICE", before - 1)
    with closing(Store(tmp_path / "old")) as store:
        assert count_attempts(store) == 9 * 16
    assert "upgrading" in capsys.readouterr().err
    assert (tmp_path / "old").stat().st_size < 0.6 * before
    (backup,) = tmp_path.glob("backups/*-upgrade-*")
    assert backup.stat().st_size == before


def add_format(monkeypatch, *statements):
    for module in (connection, database, migrations):
        monkeypatch.setattr(module, "MIGRATIONS", (*MIGRATIONS, statements))


def test_a_migration_keeps_the_attempts_and_a_failed_one_is_undone(store, synthetic, monkeypatch):
    answer(store, numeric(synthetic), at())
    store.close()
    added = "CREATE TABLE later (x)"
    add_format(monkeypatch, added, "NONSENSE")
    with pytest.raises(StoreError):
        count_attempts(store)
    store.damage = None
    add_format(monkeypatch, added)
    assert (count_attempts(store), store.run("SELECT * FROM later")) == (1, [])


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_the_sample_of_each_format_still_opens_and_renders(tmp_path, synthetic, number):
    run_on(tmp_path / "old", (SAMPLES / f"{number}.sql").read_text(encoding="utf-8"))
    with closing(Store(tmp_path / "old")) as store:
        problems = [each.attempt.problem for each in past_attempts(store)]
        problems += exams.problems_of(store, exams.unfinished_exam(store))
        assert {each.kind for each in problems} == {"calculation", "concept", "figure"}
        for problem in problems:
            shown = block_text((*problem.question, *solution_blocks(problem, letters=True)))
            assert "The answer is" in shown
        assert past_attempts(store)[-1].note == "Count the intercept."
        assert load_preferences(store).minutes_a_day == 30
        counted = 9
        assert progress_at(store, synthetic, at(9)).attempts == counted
        answer(store, numeric(synthetic), at(9))
        ledger.rebuild(store)
        assert progress_at(store, synthetic, at(9)).attempts == counted + 1


def test_the_rules_for_derived_tables_change_only_with_the_format(tmp_path):
    """If this fails, add an entry to MIGRATIONS and a sample, so that learners' files follow."""
    run_on(tmp_path / "new", (SAMPLES / f"{len(MIGRATIONS)}.sql").read_text(encoding="utf-8"))
    with closing(Store(tmp_path / "new")) as store:
        kept = tables(store)
        ledger.rebuild(store)
        for name, rows in tables(store).items():
            assert rows == [pytest.approx(row, abs=1e-9) for row in kept[name]]


def test_an_upgrade_applies_new_rules_to_old_answers(store, synthetic, monkeypatch):
    answer(store, numeric(synthetic), at(), hinted=True)
    store.close()
    monkeypatch.setattr(evidence, "_LED_TO_IT", 1.0)
    add_format(monkeypatch)
    assert [each.percents for each in logbook_at(store, at()).today()] == [(100, 100)]


def test_an_upgrade_that_cannot_rebuild_leaves_the_file_as_it_is(store, synthetic, monkeypatch):
    answer(store, numeric(synthetic), at())
    store.run("UPDATE attempts SET attempt = 'torn'")
    store.close()
    before = store.path.read_bytes()
    add_format(monkeypatch)
    for _ in range(2):
        with pytest.raises(StoreError, match="damaged"):
            count_attempts(store)
    assert store.path.read_bytes() == before
