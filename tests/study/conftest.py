from contextlib import closing

import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.study.store.connection import Store
from tests.study.synthetic_bank import write_bank


@pytest.fixture(scope="session")
def synthetic(tmp_path_factory):
    return Bank(write_bank(tmp_path_factory.mktemp("bank")))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "home" / "progress.sqlite3")) as store:
        store.run("PRAGMA synchronous = OFF")
        yield store


@pytest.fixture
def other(tmp_path):
    """The store on a second machine."""
    with closing(Store(tmp_path / "other" / "progress.sqlite3")) as store:
        yield store
