from service import batch
from service.http import examples

EMPEROR = next(iter(examples.ADJUDICATE.values()))
REQUESTS = [
    {"route": "/v1/adjudicate", "body": EMPEROR},
    {"route": "/v1/adjudicate", "body": {**EMPEROR, "edition": "1999-01-01"}},
    {"route": "/v1/play", "body": {"lang": "ru"}},
    {"route": "/v1/penalty", "body": {"infraction": "GRV"}},
]


def test_each_request_is_answered_as_its_route_would(bare):
    alone = [bare.post(each["route"], json=each["body"]) for each in REQUESTS]
    assert [reply.status_code for reply in alone] == [200, 422, 422, 200]
    answers = bare.post("/v1/batch", json={"requests": REQUESTS}).json()["answers"]
    assert answers == [{"status": reply.status_code, "body": reply.json()} for reply in alone]


def test_a_fault_in_one_request_loses_no_other(bare, monkeypatch):
    monkeypatch.setitem(batch._JOBS, "/v1/play", lambda *_: 1 / 0)
    answers = bare.post("/v1/batch", json={"requests": REQUESTS}).json()["answers"]
    assert [each["status"] for each in answers] == [200, 422, 500, 200]


def test_too_many_requests_are_refused(bare):
    reply = bare.post("/v1/batch", json={"requests": REQUESTS[:1] * (batch.MAX_REQUESTS + 1)})
    assert (reply.status_code, reply.json()["field"]) == (422, "requests")
    assert str(batch.MAX_REQUESTS) in reply.json()["detail"]


def test_every_route_that_takes_a_request_can_be_in_a_batch(bare):
    posted = {path for path, item in bare.get("/openapi.json").json()["paths"].items() if "post" in item}
    assert posted - {"/sparql", "/v1/batch"} == set(batch._JOBS)
