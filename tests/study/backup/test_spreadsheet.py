import csv

import pytest

from srmtutor.model.verdict import Verdict
from srmtutor.study.backup.spreadsheet import guarded
from srmtutor.study.backup.transfer import export_progress
from srmtutor.study.store.history import set_note
from tests.study.answering import answer, at, numeric, record_answer


@pytest.mark.parametrize(
    "cell",
    ["0.6589", "-2.5", "12", ".5", "0", "B", "E", "2*3", "420; 2", "Add 1", "May be", "3K7MXA", ""],
)
def test_a_plain_number_or_plain_text_is_written_as_it_is(cell):
    assert guarded(cell) == cell


@pytest.mark.parametrize(
    "cell", ["=1+1", "-2(-150)", "+A1", "@x", " =1", "\t=1", "\uff1d1", "-1-1"]
)
def test_what_a_spreadsheet_would_run_is_guarded(cell):
    assert guarded(cell) == f"'{cell}"


@pytest.mark.parametrize(
    "cell",
    [
        "3/4",
        "1-2",
        "1:30",
        "5%",
        "(3)",
        "1,5",
        "007",
        "346E79",
        "MAR346",
        "May 3",
        "true",
        "9" * 16,
    ],
)
def test_what_a_spreadsheet_would_retype_is_guarded(cell):
    assert guarded(cell) == f"'{cell}"


def test_each_answer_is_a_row_oldest_first(store, synthetic, tmp_path):
    answer(store, numeric(synthetic), at(1))
    attempt = record_answer(store, numeric(synthetic), "0.50", Verdict("incorrect", ""), at())
    set_note(store, attempt.id, '@x,"y"\n−1', at())
    export_progress(store, tmp_path / "a.CSV")
    assert (tmp_path / "a.CSV").read_bytes().startswith(b"\xef\xbb\xbftime,")
    with (tmp_path / "a.CSV").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["typed"], first["note"]) == ("0.50", '\'@x,"y"\n−1')
    assert (first["time"], first["correct"], second["correct"]) == ("2027-03-01 21:00:00", "0", "1")
