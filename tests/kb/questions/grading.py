"""Grading cases in the form of the shared questions, without a server."""

import yaml

from kb.questions import AskRequest, ask
from service import rulings


def cases_in(path):
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))["cases"]


def _is_under(number, wanted):
    return number in wanted or number.rstrip("abcdefghijklmnopqrstuvwxyz") in wanted


def shows_the_rule(case, answer):
    shown = answer["related"][:3] if answer["verdict"] == "unknown" else answer["chain"]
    return any(_is_under(each["rule"], case["finds"]) for each in shown)


def _grade_the_end(library, case, answer):
    if "steps" not in answer["understood"]:
        return "missed"
    queries = [{"ask": "count", "name": each["name"], "zone": each["zone"]} for each in case["then"]]
    played = rulings.play(library, answer["understood"] | {"queries": queries})
    wanted = [each["is"] for each in case["then"]]
    if played["verdict"] == "decided":
        return "right" if played["answers"] == wanted else "wrong"
    is_possible = played["verdict"] == "unknown" or any(each["answers"] == wanted for each in played["outcomes"])
    return "missed" if is_possible else "wrong"


def _grade(library, case, answer):
    verdict = answer["verdict"]
    if "verdict" in case:
        verdict = "unknown" if verdict == "depends" else verdict
        return "right" if verdict == case["verdict"] else "missed" if verdict == "unknown" else "wrong"
    if verdict == "unknown":
        return "missed"
    if verdict == "depends" or case.get("depends"):
        return "wrong" if verdict != "depends" else "right" if case.get("depends") else "missed"
    if case.get("form") == "can" and bool(case.get("futile")) != answer["futile"]:
        return "missed" if verdict == "decided" and answer["answer"] is False else "wrong"
    if "then" in case:
        return _grade_the_end(library, case, answer)
    is_same = answer["answer"] == case.get("answer") and type(answer["answer"]) is type(case.get("answer"))
    return "right" if case.get("futile") or is_same else "wrong"


def graded(library, case):
    """`right`, `missed` or `wrong`, and the answer."""
    answer = ask(library, AskRequest(**case["request"]))
    return _grade(library, case, answer), answer
