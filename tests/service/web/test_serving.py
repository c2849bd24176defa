import re

import pytest

from service.http.forms import request_forms
from tests.real_texts import real_library
from tests.servers import ROOT

WEB = ROOT / "service" / "web"


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("/", "text/html"), ("/page/scripts/main.js", "text/javascript"), ("/page/styles/base.css", "text/css")],
)
def test_files_are_served_under_a_strict_policy(bare, path, media_type):
    response = bare.get(path)
    policy = response.headers["content-security-policy"]
    assert response.headers["content-type"] == f"{media_type}; charset=utf-8"
    assert response.headers["x-content-type-options"] == "nosniff"
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert bare.get(path, headers={"If-None-Match": response.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("path", ["missing.js", "scripts", "..%2Fapi.py", "%2e%2e/problems.py"])
def test_only_the_pages_own_files_are_served(bare, path):
    response = bare.get(f"/page/{path}")
    assert (response.status_code, response.headers["content-type"]) == (404, "application/problem+json")


def test_the_page_is_no_part_of_the_openapi_document(bare):
    assert [path for path in bare.get("/openapi.json").json()["paths"] if path == "/" or "page" in path] == []


def test_no_script_turns_text_into_markup():
    scripts = {path.name: path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}
    sink = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(")
    assert "main.js" in scripts
    assert [name for name, script in scripts.items() if sink.search(script)] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_an_uploaded_deck_is_decoded(bare, encoding):
    text = "Колода\n4 Медный Чайник\n20 Остров\n"
    assert bare.post("/page/deck-text", content=text.encode(encoding)).json()["text"].strip() == text.strip()


def test_an_upload_that_is_too_large_is_refused(bare):
    response = bare.post("/page/deck-text", content=b"1 Island\n" * 120_000)
    assert response.status_code == 422
    assert "too large" in response.json()["detail"]


def test_a_section_is_read_with_its_subrules_and_a_chapter_without(tea):
    section, chapter = (tea.get(f"/page/reading/{number}").json() for number in ("800", "8"))
    subrule = tea.get("/page/reading/801.2a").json()
    assert [rule["number"] for rule in section["below"]] == ["800.1", "800.2"]
    assert [rule["number"] for rule in chapter["below"]] == ["800", "801"]
    assert [rule["number"] for rule in subrule["above"]] == ["8", "801", "801.2"]
    assert [rule["number"] for rule in subrule["citing"]] == ["100.1a"]


def test_a_sections_history_counts_the_changes_under_it(tea):
    def within(number):
        return [stage["changes_within"] for stage in tea.get(f"/v1/rules/{number}/history").json()["history"]]

    assert within("801") == [{}, {"added": 1, "moved": 1, "reworded": 1}]
    assert within("801.2") == [{}, {"reworded": 1}]
    assert within("702") == within("801.2b") == [{}, {}]


def test_the_glossary_is_listed_with_or_without_an_imported_one(tea, bare):
    assert [each["term"] for each in tea.get("/page/glossary").json()["terms"]] == ["Cup, Mug", "Reach"]
    terms = {each["term"].lower(): each["term_ru"].lower() for each in bare.get("/page/glossary").json()["terms"]}
    assert terms["emperor"] == "император"


def test_forms_say_what_names_a_player_or_an_object():
    forms = request_forms()
    attack = forms["action"]["attack"]["fields"]
    assert attack["player"] == {"kind": "player", "required": True}
    assert (attack["attackers"]["key"], attack["attackers"]["value"]) == ({"kind": "object"}, {"kind": "target"})
    assert forms["action"]["exchange_life"]["fields"]["with"]["kind"] == "player"
    ability = forms["action"]["activate"]["fields"]["ability"]
    assert (ability["kind"], ability["numeric"], ability["default"]) == ("text", True, 1)
    assert forms["action"]["cast"]["fields"]["x"]["min"] == 0
    assert forms["action"]["act_in_order"]["fields"]["players"]["fewest"] == 2


def test_cards_faces_and_tokens_are_named_in_russian(tea, monkeypatch):
    monkeypatch.setattr("service.http.routes.page.library_of", lambda _: real_library())
    asked = ["Serra Angel", "Insectile Aberration", "goblin token", "Serra Angle", "bear"]
    assert tea.get("/page/russian-names", params={"names": "\n".join(asked)}).json()["names"] == {
        "Serra Angel": "Ангел Серры",
        "Insectile Aberration": "Насекомовидная Тварь",
        "goblin token": "Гоблин (фишка)",
    }
