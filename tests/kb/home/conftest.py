import shutil

import pytest

from kb.home import Home
from kb.library.later import LATER
from tests.made_up_texts import write_corpus
from tests.real_texts import library_of, made_up_home


@pytest.fixture
def corpus(tmp_path):
    return write_corpus(tmp_path / "corpus")


@pytest.fixture(scope="session")
def lenders():
    return [made_up_home().path, library_of().home]


@pytest.fixture
def home(tmp_path, lenders):
    """An empty data folder. It borrows parts by hard link, so a test that damages files needs `own_home`."""
    yield Home(tmp_path / "home", borrow_from=list(lenders))
    # Later tests import the same files again.
    lenders.append(tmp_path / "home")


@pytest.fixture
def own_home(tmp_path):
    """A private copy of the home that holds the made-up corpus, without what other tests may be making in it."""
    shutil.copytree(made_up_home().path, tmp_path / "own", ignore=shutil.ignore_patterns(LATER))
    return Home(tmp_path / "own")
