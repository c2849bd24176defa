"""Every case in ../shared/cases, through the routes, graded by that folder's own tool."""

import runpy
from functools import partial

import pytest
import yaml
from fastapi.testclient import TestClient

from service.http.app import create_app
from tests.real_texts import real_home
from tests.shared import shared_path


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(real_home())) as client:
        yield client


@pytest.mark.parametrize("name", ["table", "events", "editions", "cards", "decks", "ask", "rulings", "faults"])
def test_shared_cases(client, name):
    tool = runpy.run_path(str(shared_path("tools", "run-cases")))
    suite = yaml.safe_load(shared_path("cases", f"{name}.yaml").read_text(encoding="utf-8"))
    faults = []
    for case in suite["cases"]:
        reply = client.post(case.get("route") or suite["route"], json=case["request"])
        grade = tool["grade_ruling"] if "verdict" in case else partial(tool["grade_question"], "")
        outcome, why = grade(case, reply.json()) if reply.is_success else ("missed", reply.text)
        if outcome in ("missed", "wrong"):
            faults.append(f"{outcome}: {case['name']}: {why}")
    assert suite["cases"]
    assert not faults, "\n".join(faults)
