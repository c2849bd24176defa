"""The labelled questions, and how they are graded."""

from pathlib import Path

import yaml

from kb.questions import AskRequest, ask
from kb.search.words import is_russian

FOLDER = Path(__file__).parent / "labelled"
ROUNDS = sorted(path.stem for path in FOLDER.glob("round_*.yaml"))


def labelled(name, lang=None):
    """Each question with its label."""
    groups = yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
    pairs = [(question, label) for label, questions in groups.items() for question in questions]
    return [pair for pair in pairs if lang in (None, "ru" if is_russian(pair[0]) else "en")]


def grade(library, pairs):
    """The questions that got a right verdict, a wrong one, and none."""
    graded = {"right": [], "wrong": [], "unknown": []}
    for question, label in pairs:
        answer = ask(library, AskRequest(question=question))
        # The labels on decks are by the ban lists of the shared card data, which are too old to decide.
        is_only_stale = {reason["code"] for reason in answer["reasons"]} == {"stale_legalities"}
        verdict = (is_only_stale and answer["likely"]) or answer["verdict"]
        is_right = verdict != label.removeprefix("not ") if label.startswith("not ") else verdict == label
        graded["unknown" if verdict == "unknown" else "right" if is_right else "wrong"].append(question)
    return graded
