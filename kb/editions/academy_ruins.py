"""Changes between editions in the shapes of Academy Ruins' API. Where it names a set, we give the effective date."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from corpus.errors import NotFoundError
from kb.editions.diff import diff, history
from kb.editions.marking import Run
from kb.library import Library
from ontology.messages import say


class MarkedRule(TypedDict):
    """The words that differ stand between `<<<<` and `>>>>`. A rule that only moved has no text."""

    ruleNumber: str
    ruleText: str | None


class RuleChange(TypedDict):
    old: MarkedRule | None
    new: MarkedRule | None


class Between(TypedDict):
    sourceSet: str
    sourceCode: str
    destSet: str
    destCode: str


class TraceItem(RuleChange):
    action: Literal["created", "edited", "replaced", "moved"]
    diff: Between


class Neighbours(TypedDict):
    prevSourceCode: str | None
    nextDestCode: str | None


Move = TypedDict("Move", {"from": str, "to": str})


class RulesDiff(Between):
    creationDay: str
    changes: list[RuleChange]
    moves: list[Move]
    nav: NotRequired[Neighbours]


def trace(library: Library, number: str, edition: str | None = None) -> list[TraceItem]:
    page = history(library, number, edition)
    items: list[TraceItem] = []
    for before, stage in pairwise(each for each in page["history"] if each["edition"] <= page["edition"]):
        if not (stage["change"] and stage["number"] and stage["text"]):
            continue
        old = None if stage["change"] == "added" else before["number"]
        words = stage["words"] if old else [Run(change="added", text=stage["text"]["en"]["text"])]
        action: Literal["edited", "replaced", "moved"] = (
            "edited" if old == stage["number"] else "replaced" if words else "moved"
        )
        between = _between(before["edition"], stage["edition"])
        items.append({"action": action if old else "created", **_change(old, stage["number"], words), "diff": between})
    return items[::-1]


def rules_diff(library: Library, old: str | None, new: str | None, *, nav: bool = False) -> RulesDiff:
    following = dict(pairwise(library.editions))
    preceding = {later: earlier for earlier, later in following.items()}
    old = old and library.edition(old).id
    new = library.edition(new).id if new or not old else following.get(old)
    old = old or preceding.get(new or "")
    if not (old and new):
        raise NotFoundError(say("academy-no-neighbour"), field="new" if old else "old")
    changes = diff(library, old, new)["changes"]
    body: RulesDiff = {
        "sourceSet": old,
        "sourceCode": old,
        "destSet": new,
        "destCode": new,
        "creationDay": new,
        "changes": [_change(each["old"], each["new"], each["words"]) for each in changes if each["words"]],
        "moves": [{"from": each["old"] or "", "to": each["new"] or ""} for each in changes if not each["words"]],
    }
    if nav:
        body["nav"] = Neighbours(prevSourceCode=preceding.get(old), nextDestCode=following.get(new))
    return body


def _between(old: str, new: str) -> Between:
    return Between(sourceSet=old, sourceCode=old, destSet=new, destCode=new)


def _change(old: str | None, new: str | None, words: Sequence[Run]) -> RuleChange:
    def side(number: str, own: str) -> MarkedRule:
        runs = [run for run in words if run["change"] in ("same", own)]
        text = "".join(_marked(run["text"]) if run["change"] == own and old and new else run["text"] for run in runs)
        return MarkedRule(ruleNumber=number, ruleText=text or None)

    return RuleChange(old=side(old, "removed") if old else None, new=side(new, "added") if new else None)


def _marked(text: str) -> str:
    return text.replace(text.strip(), f"<<<<{text.strip()}>>>>", 1) if text.strip() else text
