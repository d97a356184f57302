from contextlib import closing

import pytest

from srmtutor.study.store.connection import Store
from srmtutor.tui import double_enter


@pytest.fixture
def store():
    """The progress file that the app opens."""
    with closing(Store()) as store:
        store.run("PRAGMA synchronous = OFF")
        yield store


@pytest.fixture(autouse=True)
def every_enter_is_meant(request, monkeypatch):
    """Tests press keys faster than any finger. Only those of the guard itself leave it on."""
    if not request.path.name.endswith("double_enter.py"):
        monkeypatch.setattr(double_enter, "DOUBLE", float("-inf"))
        monkeypatch.setattr(double_enter, "FIRST_REPEAT", float("-inf"))
