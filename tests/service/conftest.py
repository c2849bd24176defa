import pytest
from fastapi.testclient import TestClient

from kb.home import Home
from service.http.app import create_app
from tests.made_up_texts import write_corpus
from tests.real_texts import cached_home


@pytest.fixture(scope="session")
def empty_home():
    return cached_home("empty")


@pytest.fixture(scope="session")
def tea_home(tmp_path_factory):
    """Two made-up editions, a translation of the first, and one card."""
    folder = tmp_path_factory.mktemp("tea")
    write_corpus(folder / "texts")
    home = Home(folder / "home")
    home.import_paths([folder / "texts"])
    return home


@pytest.fixture(scope="session")
def bare(empty_home):
    """A client of a server with nothing imported."""
    with TestClient(create_app(empty_home)) as client:
        yield client


@pytest.fixture(scope="session")
def tea(tea_home):
    with TestClient(create_app(tea_home)) as client:
        yield client
