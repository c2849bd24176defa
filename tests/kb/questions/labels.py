"""The labelled questions, and how they are graded."""

from pathlib import Path

import yaml

from kb.questions import AskRequest, ask
from kb.search.words import is_russian

FOLDER = Path(__file__).parent / "labelled"
ACTS = ("abilities", "casting", "combat", "decks", "tables")
TRAPS = ("traps", "lookalikes")
STORIES = ("stories", "mended")


def labelled(name, lang=None, every=1):
    """Each question with its label. The tests take only some, and the benchmark takes them all."""
    groups = yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
    pairs = [(question, label) for label, questions in groups.items() for question in questions]
    return [pair for pair in pairs if lang in (None, "ru" if is_russian(pair[0]) else "en")][::every]


def grade_of(answer, label):
    """A label is a verdict, or `not` and one. An act that is allowed but futile, and an outcome, are neither."""
    # The labels on decks are by the ban lists of the shared card data, which are too old to decide.
    is_only_stale = {reason["code"] for reason in answer["reasons"]} == {"stale_legalities"}
    verdict = (is_only_stale and answer["likely"]) or answer["verdict"]
    if verdict in ("unknown", "depends"):
        return "unknown"
    if verdict == "decided":
        verdict = {True: "legal", False: "illegal"}.get(answer["answer"], verdict)
    if label.startswith("not "):
        return "right" if answer["futile"] or verdict != label.removeprefix("not ") else "wrong"
    return "right" if verdict == label else "wrong"


def grade_of_a_story(answer, label):
    """A label is the answer as it is worded, `futile`, `open` or `undecided`."""
    if answer["verdict"] in ("unknown", "depends"):
        return "right" if label == "undecided" else "unknown"
    value = answer["answer"]
    word = {True: "yes", False: "no"}[value] if isinstance(value, bool) else "open" if value is None else str(value)
    return "right" if label == ("futile" if answer["futile"] else word) else "wrong"


def grade(library, pairs, grade_of=grade_of):
    """The questions that got a right verdict, a wrong one, and none."""
    graded = {"right": [], "wrong": [], "unknown": []}
    for question, label in pairs:
        graded[grade_of(ask(library, AskRequest(question=question)), label)].append(question)
    return graded
