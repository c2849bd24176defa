import pytest

from service.http import examples

EMPEROR = next(iter(examples.ADJUDICATE.values()))


def test_with_nothing_imported_a_verdict_quotes_the_digest(bare):
    ruling = bare.post("/v1/adjudicate", json=EMPEROR).json()
    (step,) = [step for step in ruling["chain"] if step["role"] == "decisive"]
    assert (ruling["verdict"], step["rule"], step["verified"]) == ("illegal", "809.3c", True)
    assert [(text["source"], bool(text["text"])) for text in step["text"].values()] == [("digest", True)] * 2


def test_every_example_in_the_openapi_document_is_answered(bare):
    posted = [
        (path, example["value"])
        for path, item in bare.get("/openapi.json").json()["paths"].items()
        if path.startswith("/v1") and "post" in item
        for example in item["post"]["requestBody"]["content"]["application/json"]["examples"].values()
    ]
    assert len(posted) >= 6
    for path, request in posted:
        reply = bare.post(path, json=request)
        assert reply.status_code == 200, reply.text
        assert reply.json().get("verdict") != "unknown", reply.text


def test_a_request_may_be_yaml(bare):
    body = "edition: 2026-08-07\ngame: {players: [A, B]}\naction: {type: concede, player: A}"
    assert (
        bare.post("/v1/adjudicate", content=body, headers={"Content-Type": "application/yaml"}).json()["verdict"]
        == "legal"
    )


def test_editions_and_health(tea):
    assert [(each["id"], each["examples"]) for each in tea.get("/v1/editions").json()["editions"]] == [
        ("2020-03-03", 3),
        ("2021-05-05", 3),
    ]
    assert tea.get("/v1/health").json().items() >= {"status": "ok", "edition": "2021-05-05", "cards": 1}.items()


def test_a_rule_in_the_edition_asked_for(tea):
    page = tea.get("/v1/rules/801.2", params={"edition": "2020-03-03"}).json()
    assert (page["parent"], page["children"]) == ("801", ["801.2a", "801.2b", "801.2c"])
    assert page["text"]["en"] == {"text": "Three things are passed.", "source": "official"}


def test_history_and_diff_follow_a_moved_rule(tea):
    assert [stage["number"] for stage in tea.get("/v1/rules/801.4/history").json()["history"]] == ["801.3", "801.4"]
    changes = tea.get("/v1/diff", params={"from": "2020-03-03", "to": "2021-05-05"}).json()["changes"]
    assert ("801.3", "801.4", "moved") in [(each["old"], each["new"], each["kind"]) for each in changes]


def test_search_glossary_and_cards(tea):
    assert tea.get("/v1/search", params={"q": "sugar"}).json()["hits"][0]["rule"] == "801.2a"
    assert "Cup" in tea.get("/v1/glossary/cup").json()["term"]
    assert tea.get("/v1/cards/copper kettle").json()["name"] == "Copper Kettle"
    assert [each["name"] for each in tea.get("/v1/cards", params={"prefix": "cop"}).json()["names"]] == [
        "Copper Kettle"
    ]


@pytest.mark.parametrize("path", ["/v1/rules/801.2", "/v1/rules/801.2/history", "/v1/rules", "/v1/coverage"])
def test_an_etag_saves_the_body_and_differs_by_edition(tea, path):
    held = {"If-None-Match": tea.get(path).headers["ETag"]}
    assert tea.get(path, headers=held).status_code == 304
    assert tea.get(path, params={"edition": "2020-03-03"}, headers=held).status_code == 200


def test_any_origin_may_ask(bare):
    preflight = {"Origin": "https://judges.example", "Access-Control-Request-Method": "POST"}
    assert bare.options("/v1/adjudicate", headers=preflight).headers["Access-Control-Allow-Origin"] == "*"
    assert (
        bare.get("/v1/rules/0", headers={"Origin": "https://judges.example"}).headers["Access-Control-Allow-Origin"]
        == "*"
    )


def test_head_is_answered_like_get(bare):
    assert bare.head("/v1/health").status_code == 200


def test_academy_ruins_routes(tea):
    assert tea.get("/cr").json()["801.2a"]["fragment"] == "2a"
    assert tea.get("/cr/801.2a").json() == {"ruleNumber": "801.2a", "ruleText": "Sugar goes left."}
    assert tea.get("/cr/702.2", params={"find_definition": "true"}).json()["ruleNumber"] == "702.2b"
    assert tea.get("/cr/example/801.2a").json() == {"ruleNumber": "801.2a", "examples": None}
    assert [section["number"] for section in tea.get("/cr/toc").json()] == [1, 7, 8]
    assert tea.get("/cr/keywords").json()["keywordAbilities"] == ["Piping"]
    term = next(iter(tea.get("/cr/glossary").json()))
    assert tea.get(f"/cr/glossary/{term}").json()["term"].lower() == term
    assert "Sugar goes left." in tea.get("/file/cr").text
    missing = tea.get("/cr/999.9")
    assert (missing.status_code, missing.json()["ruleNumber"]) == (404, "999.9")


def test_academy_ruins_changes_go_by_effective_dates(tea):
    latest = tea.get("/diff/cr", params={"nav": "true"}).json()
    assert (latest["sourceCode"], latest["destCode"]) == ("2020-03-03", "2021-05-05")
    assert (latest["moves"], latest["nav"]["prevSourceCode"]) == ([{"from": "801.3", "to": "801.4"}], None)
    assert [change["new"]["ruleText"] for change in latest["changes"]] == [
        "Milk goes <<<<right, slowly.>>>>",
        "Nobody stands on a chair.",
    ]
    assert tea.get("/diff/cr?old=2020-03-03").json()["changes"] == latest["changes"]
    assert [tea.get(f"/diff/cr?{query}").status_code for query in ("old=2021-05-05", "new=NEO")] == [404, 404]
    traces = {number: tea.get(f"/cr/trace/{number}").json() for number in ("801.2a", "801.2b", "801.3", "801.4")}
    assert [[item["action"] for item in trace] for trace in traces.values()] == [[], ["edited"], ["created"], ["moved"]]
    assert traces["801.4"][0]["old"] == {"ruleNumber": "801.3", "ruleText": None}
    assert "slowly" in tea.get("/link/cr").text
    assert "slowly" not in tea.get("/file/cr/2020-03-03").text
    assert "steep" in tea.get("/cr/unofficial-glossary").json()


ASK = "ASK { ?s ?p ?o }"


@pytest.mark.parametrize(
    ("method", "options"),
    [
        ("GET", {"params": {"query": ASK}}),
        ("POST", {"data": {"query": ASK}}),
        ("POST", {"content": ASK, "headers": {"Content-Type": "application/sparql-query"}}),
    ],
)
def test_the_three_forms_of_the_sparql_protocol(tea, method, options):
    assert tea.request(method, "/sparql", **options).json()["boolean"] is True


def test_sparql_negotiates_its_format(tea):
    query = {"query": "SELECT (1 AS ?one) {}"}
    assert tea.get("/sparql", params=query, headers={"Accept": "text/csv"}).text.split() == ["one", "1"]
    assert tea.get("/sparql", params=query, headers={"Accept": "image/png"}).status_code == 406


@pytest.mark.parametrize(
    "options",
    [
        {"data": {"update": "CLEAR ALL"}},
        {"data": {"query": "CLEAR ALL"}},
        {"content": "CLEAR ALL", "headers": {"Content-Type": "application/sparql-update"}},
    ],
)
def test_sparql_refuses_updates(tea, options):
    assert tea.post("/sparql", **options).status_code == 400
    assert tea.get("/sparql", params={"query": ASK}).json()["boolean"] is True


def test_every_json_route_has_its_schemas(bare):
    for path, item in bare.get("/openapi.json").json()["paths"].items():
        for method, operation in item.items():
            answer = operation["responses"].get("200", {}).get("content", {}).get("application/json")
            assert answer is None or answer["schema"], path
            assert method == "get" or "requestBody" in operation, path
