import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from service import rulings


@pytest.mark.parametrize(
    ("route", "objects"),
    [
        ("ask", {}),
        ("play", {}),
        ("adjudicate", {"elf": {"count": 5000}}),
        ("adjudicate", {"elf": {"text": "and " * 40}}),
        ("adjudicate", {str(number): {} for number in range(11)}),
    ],
)
def test_a_short_request_that_takes_long_holds_up_no_other(bare, monkeypatch, route, objects):
    monkeypatch.setattr("service.http.routes.rulings.is_warm", lambda: True)
    begun, others_answered = threading.Event(), threading.Event()

    def slow(_library, data):
        if "slow" not in data:
            return {}
        begun.set()
        return {"others_answered": others_answered.wait(60)}

    monkeypatch.setattr(rulings, route, slow)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bare.post, f"/v1/{route}", json={"slow": True, "game": {"objects": objects}})
        assert begun.wait(60)
        assert [bare.get("/v1/health").status_code, bare.post(f"/v1/{route}", json={}).status_code] == [200, 200]
        others_answered.set()
        assert waiting.result().json() == {"others_answered": True}


def test_a_crowd_of_slow_rulings_waits_its_turn_and_holds_up_no_look_up(bare, monkeypatch):
    begun, may_end = threading.Semaphore(0), threading.Event()

    def slow(_library, _data):
        begun.release()
        return {"ended": may_end.wait(60)}

    monkeypatch.setattr(rulings, "play", slow)
    with ThreadPoolExecutor(8) as pool:
        crowd = [pool.submit(bare.post, "/v1/play", json={}) for _ in range(8)]
        assert all(begun.acquire(timeout=60) for _ in range(4))
        is_a_fifth_begun, health = begun.acquire(timeout=0.3), bare.get("/v1/health").status_code
        may_end.set()
        assert [each.result().json() for each in crowd] == [{"ended": True}] * 8
    assert (is_a_fifth_begun, health) == (False, 200)
