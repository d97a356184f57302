from concurrent.futures import ThreadPoolExecutor

import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.search import cache
from srmtutor.search.results import load_search
from srmtutor.study.paths import data_folder
from tests.lessons import write_lesson
from tests.skills import write_skill
from tests.tui import fixed


@pytest.fixture
def look(tmp_path):
    """Searches afresh, for the titles found and whether the index had to be built."""
    write_skill(tmp_path, "Two twos", "Two couples")

    def look(typed="couples"):
        shares = []
        search = load_search(Bank(fixed.ROOT, [tmp_path]), shares.append)
        return [each.document.title for each in search.find(typed)], bool(shares)

    return look


FACT = ["Half of four is two."]


def test_the_index_is_built_once(look):
    assert [look(), look()] == [(FACT, True), (FACT, False)]


def test_a_changed_or_added_file_is_indexed(look, tmp_path):
    look()
    write_skill(tmp_path, "Two twos", "Two duos")
    assert look("duos") == (FACT, True)
    write_lesson(tmp_path)
    assert look("piles") == (["Sharing"], True)


def test_another_version_builds_its_own(look, monkeypatch):
    look()
    monkeypatch.setattr(cache, "version", lambda name: "99")
    assert look() == (FACT, True)


@pytest.mark.parametrize(
    "damage",
    [lambda saved: b"", lambda saved: saved[:-1], lambda saved: saved.replace(b"Half", b"Most")],
)
def test_a_damaged_index_is_replaced(look, damage):
    look()
    path = data_folder() / cache.INDEX_FILE
    path.write_bytes(damage(path.read_bytes()))
    assert [look(), look()] == [(FACT, True), (FACT, False)]


def test_an_index_that_cannot_be_saved_is_searched_all_the_same(look):
    (data_folder() / cache.INDEX_FILE).mkdir()
    assert look() == (FACT, True)


def test_searches_that_start_together_leave_one_sound_index(look):
    with ThreadPoolExecutor(4) as pool:
        assert [titles for titles, _ in pool.map(look, ["couples"] * 4)] == [FACT] * 4
    assert [each.name for each in data_folder().iterdir()] == [cache.INDEX_FILE]
    assert look() == (FACT, False)
