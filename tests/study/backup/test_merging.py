import pytest

from srmtutor.study.backup.merging import Merged
from srmtutor.study.backup.transfer import export_progress, import_progress
from srmtutor.study.exam import sitting
from srmtutor.study.exam.marking import grade_paper
from srmtutor.study.records import Recall
from srmtutor.study.store import exams, ledger
from srmtutor.study.store.history import count_attempts, past_attempts, record_reading, take_back
from tests.study.answering import answer, at, everything, numeric, printed


@pytest.fixture
def send(tmp_path):
    def send(source, target):
        export_progress(source, tmp_path / "sent.json", replace=True)
        return import_progress(target, tmp_path / "sent.json")

    return send


@pytest.fixture
def exam(store, other, synthetic, send):
    """An exam of 18 minutes with one answer, sent to the other machine as it runs."""
    exam = sitting.choose(store, sitting.start_exam(store, synthetic, at(), 1, 3), 0, at(0, 10))
    send(store, other)
    return exam


def test_what_is_taken_back_stays_so_on_both_machines(store, other, synthetic, send):
    kept = answer(store, numeric(synthetic), at())
    recall = Recall("rated", at(), "vif-t1/vif/1", "vif", "easy")
    ledger.enter(store, [recall])
    slips = [answer(store, numeric(synthetic), at(1)), recall, record_reading(store, "vif", at())]
    send(store, other)
    for slip in slips:
        take_back(store, slip.id, at(2))
    assert send(other, store) == Merged()
    send(store, other)
    assert [each for kind in ledger.TABLES for each in ledger.stored(other, kind)] == [kept]
    assert everything(other) == everything(store)


def test_a_discarded_exam_does_not_come_back(store, other, synthetic, send):
    exam = sitting.start_exam(store, synthetic, at(), 1, 3)
    send(store, other)
    sitting.discard(store, exam)
    send(other, store)
    assert exams.unfinished_exam(store) is None


def test_a_papers_latest_letters_stand_on_both_machines(store, other, synthetic, send):
    paper = printed(store, "Sheet", [numeric(synthetic, seed=seed) for seed in range(3)], at())
    send(store, other)
    grade_paper(store, paper.id, "ABC", at(1))
    grade_paper(other, paper.id, "BCD", at(2))
    grade_paper(store, paper.id, "A-E", at(3), again=True)
    send(other, store)
    send(store, other)
    assert [each.attempt.typed for each in past_attempts(other)] == ["E", "A"]
    assert everything(other) == everything(store)


@pytest.mark.parametrize("there", [sitting.finish, sitting.resume])
@pytest.mark.parametrize("later", [at(0, 60), at(1)])
def test_a_stale_copy_does_not_end_or_start_a_paused_exam(store, other, exam, send, there, later):
    sitting.pause(store, exam, at(0, 30))
    there(other, exam, later)
    merged = send(other, store)
    assert merged.left_open == ((exam.id,) if there is sitting.finish else ())
    assert exams.unfinished_exam(store).seconds_left(at(2)) >= 17 * 60
    assert count_attempts(store) == 0


def test_an_exam_left_open_is_recorded_once_when_it_is_handed_in(store, other, exam, send):
    sitting.pause(store, exam, at(0, 30))
    sitting.finish(other, exam, at(1))
    send(other, store)
    sitting.choose(store, sitting.resume(store, exam, at(2)), 3, at(2, 10))
    sitting.finish(store, exam, at(2, 20))
    send(other, store)
    send(store, other)
    assert [each.attempt.typed for each in past_attempts(other)] == ["D"]
    assert everything(other) == everything(store)


@pytest.mark.parametrize("there", [sitting.finish, sitting.resume])
def test_a_stale_deadline_does_not_cut_a_running_exam_short(store, other, exam, send, there):
    sitting.pause(store, exam, at(0, 30))
    deadline = sitting.resume(store, exam, at(0, 630)).deadline
    there(other, exam, at(0, 1100))
    send(other, store)
    assert exams.unfinished_exam(store).deadline == deadline


def test_an_exam_carried_over_and_handed_in_there_is_finished_here(store, other, exam, send):
    sitting.pause(store, exam, at(0, 30))
    send(store, other)
    sitting.finish(other, sitting.resume(other, exam, at(1)), at(1, 60))
    assert send(other, store) == Merged(attempts=1, exams=1)
    assert everything(other) == everything(store)


@pytest.mark.parametrize("finished", [False, True])
def test_a_stale_copy_of_an_exam_wipes_no_answers(store, other, synthetic, send, finished):
    exam = sitting.choose(store, sitting.start_exam(store, synthetic, at(), 1, 3), 0, at(0, 10))
    send(store, other)
    sitting.choose(store, sitting.go_to(store, exam, 1, at(0, 20)), 3, at(0, 30))
    (sitting.finish if finished else sitting.resume)(other, exam, at(0, 99))
    send(other, store)
    assert [each.choice for each in exams.load_exam(store, exam.id).responses] == [0, 3, None]
    assert count_attempts(store) == (2 if finished else 0)
    assert send(other, store) == Merged()
    send(store, other)
    assert everything(other) == everything(store)


@pytest.mark.parametrize("there", [sitting.resume, sitting.finish])
@pytest.mark.parametrize("here", [sitting.pause, sitting.finish])
def test_a_stale_copy_of_an_exam_undoes_no_change(
    store, other, synthetic, tmp_path, send, here, there
):
    exam = sitting.start_exam(store, synthetic, at(), 1, 3)
    keys = [each.key for each in exam.responses]
    for place, key in enumerate(keys):
        exam = sitting.go_to(store, exam, place, at(0, 10))
        exam = sitting.choose(store, exam, (key + 1) % 3, at(0, 10))
    send(store, other)
    sitting.choose(store, sitting.go_to(store, exam, 0, at(0, 20)), keys[0], at(0, 20))
    sitting.choose(store, sitting.go_to(store, exam, 1, at(0, 30)), None, at(0, 30))
    sitting.choose(other, exam, keys[2], at(0, 40))
    here(store, exam, at(0, 50))
    there(other, exam, at(0, 99))
    export_progress(other, stale := tmp_path / "stale.json")
    send(store, other)
    import_progress(store, stale)
    again = import_progress(store, stale)
    assert (again.attempts, again.exams) == (0, 0)
    assert bool(exams.load_exam(store, exam.id).finished) == (here is sitting.finish)
    for machine in (store, other):
        merged = exams.load_exam(machine, exam.id)
        assert [each.choice for each in merged.responses] == [keys[0], None, keys[2]]
        marks = [each.attempt.correct for each in past_attempts(machine)]
        assert marks == ([True, True] if merged.finished else [])
        kept = everything(machine)
        ledger.rebuild(machine)
        assert everything(machine) == kept
