"""Where the real texts are. They aren't ours to commit, so tests read them in place."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_path(*parts):
    """A path under the shared folder. Without that folder, the calling test skips."""
    if not SHARED.is_dir():
        pytest.skip("needs the real texts in ../shared")
    return SHARED.joinpath(*parts)


def cache_folder(name):
    """A folder that outlives one test run, for what is slow to build from the real texts."""
    root = os.environ.get("RULECHAIN_TEST_CACHE") or Path(__file__).resolve().parents[1] / ".test_cache"
    folder = Path(root) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
