import pytest

from tests.real_texts import library_of, policy_home


@pytest.fixture(scope="session")
def fresh():
    """Nothing is imported, so the digest stands in."""
    return library_of()


@pytest.fixture(scope="session")
def imported():
    return policy_home().open()
