"""The routes' bodies, cut down to what a model needs: one language, no links, and nothing empty."""

from collections.abc import Mapping
from typing import Any

from ontology.messages import Lang

Body = Mapping[str, Any]

_MOST_LINES = 30
_MOST_OUTCOMES = 8
_MOST_QUOTED = 5
_MOST_RELATED = 3
# A rule with more subrules, such as the list of keyword abilities, is shown with the opening of each.
_MOST_SUBRULES = 15
_OPENING = 60
_LONGEST_QUOTE = 1500
_PLAIN_FIELDS = (
    *("verdict", "answer", "answers", "summary", "read_back", "futile", "likely", "failed_step", "more_outcomes"),
    *("needs", "not_understood", "options", "assumptions", "warnings", "game_changers"),
)


def ruling(body: Body, lang: Lang) -> dict[str, Any]:
    """Of a question, a story, an action or a deck."""
    lang = body.get("lang", lang)
    short = {field: _first(body.get(field), _MOST_LINES) for field in _PLAIN_FIELDS}
    short["answers"] = body.get("answers")
    short["read_back"] = short["read_back"] or _first(
        [line["what"] for line in body.get("timeline") or ()], _MOST_LINES
    )
    short["outcomes"] = _first(body.get("outcomes"), _MOST_OUTCOMES)
    if body.get("after") and not body.get("answers") and "understood" not in body:
        short["after"] = _after(body["after"])
    faults = [f"{each['rule']}: {each['because']}" for each in body.get("violations", ())]
    short["violations"] = _first(faults, _MOST_LINES)
    short["rules"] = _chain(body["chain"], lang)
    if body["verdict"] == "unknown":
        short["fields_to_state"] = sorted({each["field"] for each in body["reasons"] if "field" in each})
        short["best"] = body.get("best")
        short["cards"] = [_only(each, "name", "mana_cost", "type_line", "text") for each in body.get("cards", ())]
        short["related"] = [_hit(each, lang) for each in body.get("related", ())[:_MOST_RELATED]]
    short["penalty"] = body.get("penalty") and penalty(body["penalty"], lang)
    short["candidates"] = [_only(each, "id", "name", "sign") for each in body.get("candidates", ())]
    short["policy"] = [_only(each, "id", "title", "snippet") for each in body.get("policy", ())[:_MOST_RELATED]]
    short["edition"] = body["edition"]
    # For `answer`, no and zero are answers.
    return _filled(short) | ({} if short["answer"] is None else {"answer": short["answer"]})


def penalty(body: Body, lang: Lang) -> dict[str, Any]:
    """Without the sections' texts, which run to pages."""
    return _only(body, "verdict", "summary", "penalty", "likely_penalty", "remedy", "needs", "assumptions") | _filled(
        {
            "rules": [_only(step, "rule", "because") for step in body["chain"]],
            "questions": [_only(each, "id", "question", "penalty") for each in body["questions"] if not each["answer"]],
            "edition": body["edition"],
        }
    )


def card(page: Body) -> dict[str, Any]:
    shown = ("name", "mana_cost", "type_line", "text", "power", "toughness", "loyalty", "defense")
    faces = [
        _only(face, *shown)
        | _filled({"unread": [each["text"] for each in face["sentences"] if each["status"] == "unread"]})
        for face in page["faces"]
    ]
    legalities: dict[str, list[str]] = {}
    for name, said in (page["legalities"] or {}).items():
        legalities.setdefault(f"{said['status']} on {said['date']}", []).append(name)
    return _only(page, "name", "russian_name", "color_identity", "game_changer") | _filled(
        {
            "correction": page["correction"] and page["correction"]["message"],
            "faces": faces,
            "legalities": {status: ", ".join(formats) for status, formats in legalities.items()},
            "rulings": [each["text"] for each in page["rulings"]],
        }
    )


def rule(page: Body, subrules: list[Body], lang: Lang) -> dict[str, Any]:
    below = {each["number"]: _quote(each["text"], lang)["text"] for each in subrules}
    if len(below) > _MOST_SUBRULES:
        below = {number: _clipped(text, _OPENING) for number, text in below.items()}
    return _filled(
        {"number": page["number"], **_quote(page["text"], lang), "examples": page["examples"], "subrules": below}
    ) | _only(page, "edition")


def policy(page: Body, lang: Lang) -> dict[str, Any]:
    return _only(page, "id", "title", "penalty") | _quote(page["text"], lang) | _only(page, "children", "edition")


def search(results: Body, lang: Lang) -> dict[str, Any]:
    return _filled(
        {
            "corrected": results["corrected"],
            "glossary": [_term(each) for each in results["glossary"][:_MOST_RELATED]],
            "policy": [_only(each, "id", "title", "snippet") for each in results["policy"][:_MOST_RELATED]],
            "cards": [each["name"] for each in results["cards"]],
        }
    ) | {"rules": [_hit(each, lang) for each in results["hits"]], "edition": results["edition"]}


def _chain(chain: list[Body], lang: Lang) -> list[Any]:
    """The deciding rules come first, and are quoted."""
    steps: list[dict[str, Any]] = []
    quoted: set[str] = set()
    for step in sorted(chain, key=lambda step: step["role"] != "decisive"):
        steps.append(_only(step, "rule", "role", "because"))
        if step["role"] == "decisive" and step["rule"] not in quoted and len(quoted) < _MOST_QUOTED:
            quoted.add(step["rule"])
            steps[-1] |= _quote(step["text"], lang, _LONGEST_QUOTE)
    return list(_first(steps, _MOST_LINES // 2))


def _after(after: Body) -> dict[str, Any]:
    return {
        "players": {
            name: _only(each, "status", "poison") | {"life": each["life"]} for name, each in after["players"].items()
        },
        "zones": {name: each["zone"] for name, each in list(after["objects"].items())[: 2 * _MOST_LINES]},
    }


def _term(entry: Body) -> dict[str, Any]:
    shown = next((text for text in entry["text"].values() if text and text["text"] == entry["definition"]), None)
    source = _only(shown, "source") if shown and shown["source"] != "official" else {}
    return _only(entry, "term", "definition") | source


def _hit(hit: Body, lang: Lang) -> dict[str, Any]:
    return {"rule": hit["rule"], **_quote(hit["text"], lang, _LONGEST_QUOTE)}


def _quote(text: Body, lang: Lang, longest: int | None = None) -> dict[str, Any]:
    """`source` warns of words that aren't the official ones. An outdated translation is never quoted."""
    version = text[lang] or text["en"]
    if version.get("status") == "outdated":
        version = {"text": version["digest"], "source": "digest"} if "digest" in version else text["en"]
    source = {} if version["source"] == "official" else {"source": version["source"]}
    return {"text": _clipped(version["text"], longest), **source}


def _clipped(text: str, longest: int | None) -> str:
    return text if longest is None or len(text) <= longest else f"{text[:longest]}…"


def _first(value: Any, most: int) -> Any:
    return [*value[:most], f"… +{len(value) - most}"] if isinstance(value, list) and len(value) > most else value


def _only(body: Body, *fields: str) -> dict[str, Any]:
    return _filled({field: body.get(field) for field in fields})


def _filled(body: Body) -> dict[str, Any]:
    return {field: value for field, value in body.items() if value or type(value) is int}
