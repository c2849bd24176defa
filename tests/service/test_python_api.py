import io
import json

import pytest

import rulechain
from service.http import examples

EMPEROR = next(iter(examples.ADJUDICATE.values()))


def test_the_public_names():
    """Released names stay: add to these lists, never take from them."""
    assert set(rulechain.__all__) == {
        *("Rulechain", "Ruling", "RulechainError", "BadInputError", "NotFoundError"),
        *("SourceError", "DownloadError", "StorageError"),
    }
    assert {name for name in vars(rulechain.Rulechain) if not name.startswith("_")} == {
        *(
            "import_files",
            "fetch",
            "sources",
            "remove",
            "adjudicate",
            "resolve",
            "play",
            "check_deck",
            "ask",
            "editions",
        ),
        *("rule", "history", "diff", "translation", "search", "glossary", "card", "coverage", "check", "sparql"),
        *("export", "penalty", "infractions", "rounds", "time_limits"),
        *("policy", "policy_contents", "policy_history", "policy_diff"),
    }


def test_answers_are_the_bodies_of_the_routes(tea_home, tea):
    rules = rulechain.Rulechain(tea_home.path)
    assert rules.editions() == tea.get("/v1/editions").json()
    assert rules.glossary("cup", lang="ru") == tea.get("/v1/glossary/cup?lang=ru").json()
    assert rules.card("Copper Kettle") == tea.get("/v1/cards/Copper Kettle").json()
    assert rules.coverage() == tea.get("/v1/coverage").json()
    assert json.loads(rules.sparql("ASK { ?s ?p ?o }"))["boolean"] is True
    rules.export(graph := io.BytesIO(), format="nquads")
    assert b"Sugar goes left." in graph.getvalue()


def test_changing_an_answer_changes_no_later_one(empty_home):
    rules = rulechain.Rulechain(empty_home.path)
    rules.adjudicate(EMPEROR)["chain"][-1]["text"]["en"]["text"] = "changed"
    assert rules.adjudicate(EMPEROR)["chain"][-1]["text"]["en"]["text"] != "changed"


def test_a_bad_request_raises_with_its_field(empty_home):
    with pytest.raises(rulechain.BadInputError) as caught:
        rulechain.Rulechain(empty_home.path).adjudicate({**EMPEROR, "lang": "rus"})
    assert (caught.value.field, caught.value.suggestions) == ("lang", ("ru",))
