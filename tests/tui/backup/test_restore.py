from contextlib import closing
from datetime import date, datetime

from srmtutor.problems.draw import draw
from srmtutor.study.store.connection import Store
from srmtutor.study.store.file.backups import back_up
from srmtutor.study.store.history import count_attempts
from tests.study.answering import answer
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST, bank


def backed_up_answer():
    with closing(Store()) as store:
        answer(store, draw(bank(), ADJUST), datetime.now())
    back_up(store.path, "daily", date(2020, 1, 2))
    return store.path


async def restore(learner):
    await learner.press("ctrl+r")
    await learner.app.workers.wait_for_complete()
    await learner.press()


async def test_a_damaged_file_is_restored_when_asked_and_the_question_is_then_saved():
    path = backed_up_answer()
    path.write_bytes(b"not a database" * 100)
    async with opened(ADJUST) as learner:
        await learner.press("enter")
        assert "from 2020-01-02" in " ".join(learner.sees.split())
        assert path.read_bytes().startswith(b"not a database")
        await restore(learner)
        assert "Answers: 1." in " ".join(learner.sees.split())
        await learner.press("enter")
        await learner.type("0.7992", "enter")
        assert count_attempts(learner.app.store) == 2


async def test_damage_that_only_the_days_backup_meets_is_offered_a_restore_too():
    backed_up_answer()
    with closing(Store(backups=False)) as store:
        store.run("UPDATE attempts SET attempt = x'00'")
    async with opened(ADJUST) as learner:
        learner.app.store.wait_for_backup()
        await learner.press()
        await restore(learner)
        assert "Answers: 1." in " ".join(learner.sees.split())
