import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.search.results import load_search


@pytest.fixture(scope="package")
def search(tmp_path_factory):
    """The search of the built-in bank."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SRMTUTOR_HOME", str(tmp_path_factory.mktemp("home")))
        return load_search(Bank())
