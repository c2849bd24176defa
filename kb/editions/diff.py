"""What changed between two editions, and what became of one rule."""

from collections import Counter
from typing import Literal
from weakref import WeakKeyDictionary

from typing_extensions import TypedDict

from corpus.errors import BadInputError
from corpus.numbers import is_number, parent_of, tidy_number
from kb.editions.history import Lineages, Link, Relation
from kb.editions.marking import Run, mark_changes
from kb.editions.numbers import is_heading
from kb.library import EditionView, Library
from kb.library.pages import BilingualText
from ontology.messages import say

PART = "editions"
Kind = Literal["added", "removed", "moved", "reworded"]

_KINDS: dict[Relation, Kind] = {
    "added": "added",
    "split": "added",
    "removed": "removed",
    "merged": "removed",
    "moved": "moved",
    "reworded": "reworded",
}
_lineages: WeakKeyDictionary[Library, Lineages] = WeakKeyDictionary()


class Change(TypedDict):
    """`moved` has a new number, reworded or not. `words` is empty where only the number changed."""

    old: str | None
    new: str | None
    kind: Kind
    reworded: bool
    split_from: str | None
    merged_into: str | None
    words: list[Run]


DiffPage = TypedDict(
    "DiffPage",
    {"from": str, "to": str, "counts": dict[Kind, int], "changes": list[Change], "headings": list[Change]},
)


class Stage(TypedDict):
    """The rule in one edition. `change` and `words` compare it with the edition before; null where nothing changed.

    `changes_within` counts, by kind, the changes to the rules and subrules under it.
    """

    edition: str
    number: str | None
    text: BilingualText | None
    change: Kind | None
    reworded: bool
    split_from: str | None
    merged_into: str | None
    words: list[Run]
    changes_within: dict[Kind, int]


class HistoryPage(TypedDict):
    number: str
    edition: str
    history: list[Stage]


def lineages_of(library: Library) -> Lineages:
    # Tables are read lazily, so the files are checked each time: a damaged part is rebuilt in another folder.
    folder = library.part(PART)
    if library not in _lineages or _lineages[library].build != folder:
        _lineages[library] = Lineages(folder)
    return _lineages[library]


def diff(library: Library, old: str, new: str, under: str | None = None) -> DiffPage:
    """Every change from `old` to `new`, or those in one chapter, section or rule, by either edition's numbers."""
    before, after = _edition(library, old, "from"), _edition(library, new, "to")
    if under is not None and not is_number(under := tidy_number(under)):
        raise BadInputError(say("lookup-not-a-number"), field="under")
    links = lineages_of(library).between(before.id, after.id) if before is not after else []
    changes: list[Change] = []
    headings: list[Change] = []
    for link in links:
        if link.relation != "same" and (under is None or _is_under(link.old, under) or _is_under(link.new, under)):
            (headings if is_heading(link.new or link.old or "") else changes).append(_change(link, before, after))
    counts = Counter(change["kind"] for change in changes)
    return {
        "from": before.id,
        "to": after.id,
        "counts": {kind: counts[kind] for kind in _KINDS.values()},
        "changes": changes,
        "headings": headings,
    }


def history(library: Library, number: str, edition: str | None = None) -> HistoryPage:
    """The rule that has this number in `edition`, through every imported edition, oldest first."""
    view = library.edition(edition)
    number = view.find(number)
    stages: list[Stage] = []
    for edition_id in library.editions:
        there = number if edition_id == view.id else lineages_of(library).follow(number, view.id, edition_id)
        stage = Stage(
            edition=edition_id,
            number=there,
            text=library.edition(edition_id).text(there) if there else None,
            change=None,
            reworded=False,
            split_from=None,
            merged_into=None,
            words=[],
            changes_within={},
        )
        if stages and (there or stages[-1]["number"]):
            before = library.edition(stages[-1]["edition"])
            link = lineages_of(library).link(before.id, edition_id, stages[-1]["number"], there)
            if link.relation != "same":
                change = _change(link, before, library.edition(edition_id))
                stage["change"], stage["reworded"] = change["kind"], change["reworded"]
                stage["split_from"], stage["merged_into"] = change["split_from"], change["merged_into"]
                stage["words"] = change["words"] if change["reworded"] else []
            if (was := stages[-1]["number"]) and there:
                stage["changes_within"] = _changes_within(library, before, was, library.edition(edition_id), there)
        stages.append(stage)
    return HistoryPage(number=number, edition=view.id, history=stages)


def _changes_within(library: Library, before: EditionView, old: str, after: EditionView, new: str) -> dict[Kind, int]:
    if not before.rules[old]["children"] and not after.rules[new]["children"]:
        return {}
    changed = (link for link in lineages_of(library).between(before.id, after.id) if link.relation != "same")
    within = (
        link
        for link in changed
        if (link.old != old and _is_under(link.old, old)) or (link.new != new and _is_under(link.new, new))
    )
    return dict(Counter(_KINDS[link.relation] for link in within))


def _edition(library: Library, edition: str, field: str) -> EditionView:
    try:
        return library.edition(edition)
    except BadInputError as error:
        error.field = field
        raise


def _is_under(number: str | None, ancestor: str) -> bool:
    return number is not None and (number == ancestor or _is_under(parent_of(number), ancestor))


def _change(link: Link, before: EditionView, after: EditionView) -> Change:
    kind = _KINDS[link.relation]
    old, new = None if kind == "added" else link.old, None if kind == "removed" else link.new
    reworded = bool(old and new and link.reworded)
    words: list[Run] = []
    if old and new:
        words = mark_changes(before.wording(old), after.wording(new)) if reworded else []
    elif old:
        words = [Run(change="removed", text=before.wording(old))]
    elif new:
        words = [Run(change="added", text=after.wording(new))]
    return Change(
        old=old,
        new=new,
        kind=kind,
        reworded=reworded,
        split_from=link.old if link.relation == "split" else None,
        merged_into=link.new if link.relation == "merged" else None,
        words=words,
    )
