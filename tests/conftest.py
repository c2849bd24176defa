import gc
import os

import pytest

# The tests, the engine and the cards are millions of lasting objects, which the collector would keep looking through.
gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    """No test may touch the user's data."""
    monkeypatch.setenv("RULECHAIN_HOME", str(tmp_path_factory.getbasetemp() / "default-home"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _skip_as_failure((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skip_as_failure((yield))


def _skip_as_failure(report):
    if report.skipped and os.environ.get("RULECHAIN_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"no test may skip in this run: {report.longrepr}"
    return report
