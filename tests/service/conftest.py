import pytest
from fastapi.testclient import TestClient

from service.http.app import create_app
from tests.real_texts import cached_home, made_up_home


@pytest.fixture(scope="session")
def empty_home():
    return cached_home("empty")


@pytest.fixture(scope="session")
def tea_home():
    """Two made-up editions, a translation of the first, and one card. Tests only read it."""
    return made_up_home()


@pytest.fixture(scope="session")
def bare(empty_home):
    """A client of a server with nothing imported."""
    with TestClient(create_app(empty_home)) as client:
        yield client


@pytest.fixture(scope="session")
def tea(tea_home):
    with TestClient(create_app(tea_home)) as client:
        yield client
