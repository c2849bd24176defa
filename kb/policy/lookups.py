"""A section's page, the contents, and what changed between editions."""

from collections.abc import Iterator
from typing import Literal

from typing_extensions import TypedDict

from corpus.errors import NotFoundError
from corpus.policy.records import TITLES, Document, Penalty, TableKind
from corpus.policy.tables import COLUMNS
from kb.editions.marking import Run, mark_changes
from kb.graph.policy_layout import Bilingual, PartModel, PolicyEditionModel, PolicySpan, SectionModel
from kb.library import Library
from kb.library.pages import BilingualText
from kb.library.policy import PolicyView, document_of
from kb.policy.naming import find_section
from ontology.messages import Lang, listed, say

ChangeKind = Literal["added", "removed", "moved", "reworded"]


class TablePage(TypedDict):
    kind: TableKind
    columns: list[str]
    rows: list[list[str]]


class PolicyPage(TypedDict):
    """`title` is in `lang`. `cites` holds section ids and numbers of the Comprehensive Rules; `references` says where
    they stand in the English text. `parts` and `tables` repeat pieces of that text."""

    id: str
    title: str
    titles: Bilingual
    edition: str
    text: BilingualText
    parent: str | None
    children: list[str]
    cites: list[str]
    cited_by: list[str]
    predicates: list[str]
    previous: str | None
    next: str | None
    references: list[PolicySpan]
    penalty: Penalty | None
    parts: list[PartModel]
    tables: list[TablePage]


class ListedSection(TypedDict):
    id: str
    title: str
    parent: str | None


class ListedDocument(TypedDict):
    id: Document
    title: str
    edition: str
    # Oldest first.
    editions: list[str]
    source: Literal["official", "digest"]
    sections: list[ListedSection]


class PolicyContents(TypedDict):
    documents: list[ListedDocument]


class PolicyChange(TypedDict):
    old: str | None
    new: str | None
    kind: ChangeKind
    title: str
    words: list[Run]


class PolicyStage(TypedDict):
    """`id` and `text` are null in an edition that lacks the section. `change` is since the edition before."""

    edition: str
    id: str | None
    text: BilingualText | None
    change: ChangeKind | None
    words: list[Run]


class PolicyHistory(TypedDict):
    id: str
    history: list[PolicyStage]


PolicyDiff = TypedDict("PolicyDiff", {"document": Document, "from": str, "to": str, "changes": list[PolicyChange]})


def policy_page(library: Library, typed: str, edition: str | None = None, lang: Lang = "en") -> PolicyPage:
    view, name = _find(library, typed, edition)
    section, order = view.sections[name], [None, *view.edition_of(name)["sections"], None]
    return PolicyPage(
        id=name,
        title=view.title(name)[lang],
        titles=view.title(name),
        edition=view.edition_of(name)["id"],
        text=view.text(name),
        parent=section["parent"],
        children=[child for child, each in view.sections.items() if each["parent"] == name],
        cites=_cited(section),
        cited_by=[other for other, each in view.sections.items() if each["references"] and name in _cited(each)],
        predicates=view.summaries[section["summary"]]["predicates"] if section["summary"] else [],
        previous=order[order.index(name) - 1],
        next=order[order.index(name) + 1],
        references=section["references"],
        penalty=section["penalty"],
        parts=section["parts"],
        tables=[
            TablePage(kind=kind, columns=list(COLUMNS[kind]), rows=rows) for kind, rows in section["tables"].items()
        ],
    )


def policy_contents(library: Library, edition: str | None = None, lang: Lang = "en") -> PolicyContents:
    view = library.policy.at(edition)
    documents = [
        ListedDocument(
            id=document,
            title=say(f"policy-title-{document.lower()}").in_(lang),
            edition=shown["id"],
            editions=[each["id"] for each in library.policy.editions[document]],
            source="official" if shown["is_official"] else "digest",
            sections=[
                ListedSection(id=name, title=view.title(name)[lang], parent=each["parent"])
                for name, each in shown["sections"].items()
            ],
        )
        for document, shown in view.editions.items()
    ]
    return PolicyContents(documents=documents)


def policy_history(library: Library, typed: str, edition: str | None = None) -> PolicyHistory:
    view, name = _find(library, typed, edition)
    work, stages = view.sections[name]["work"], []
    editions = library.policy.editions[document_of(name)]
    for before, now in zip([None, *editions], editions, strict=False):
        here = _by_work(now).get(work)
        change = _change(before, _by_work(before).get(work), now, here) if before else None
        text = library.policy.at(now["id"]).text(here) if here else None
        kind, words = (change["kind"], change["words"]) if change else (None, [])
        stages.append(PolicyStage(edition=now["id"], id=here, text=text, change=kind, words=words))
    return PolicyHistory(id=name, history=stages)


def policy_diff(library: Library, document: str, old: str, new: str) -> PolicyDiff:
    name = next((each for each in TITLES if each == document.strip().upper()), None)
    if name is None:
        raise NotFoundError(
            say("policy-no-document", document=document[:40]), field="document", suggestions=list(TITLES)
        )
    before, after = _edition(library, name, old, "from"), _edition(library, name, new, "to")
    return {"document": name, "from": before["id"], "to": after["id"], "changes": list(_changes(before, after))}


def _find(library: Library, typed: str, edition: str | None) -> tuple[PolicyView, str]:
    name = find_section(library, library.policy.at(edition), typed)
    return library.policy.at(edition, document_of(name)), name


def _cited(section: SectionModel) -> list[str]:
    return list(dict.fromkeys(span["target"] for span in section["references"]))


def _edition(library: Library, document: Document, typed: str, field: str) -> PolicyEditionModel:
    editions = {each["id"]: each for each in library.policy.editions[document]}
    if typed.strip() not in editions:
        message = say("policy-no-edition", document=document, date=typed[:40], editions=listed(editions))
        raise NotFoundError(message, field=field, suggestions=list(editions)[:3])
    return editions[typed.strip()]


def _by_work(edition: PolicyEditionModel) -> dict[str, str]:
    return {section["work"]: name for name, section in edition["sections"].items()}


def _changes(before: PolicyEditionModel, after: PolicyEditionModel) -> Iterator[PolicyChange]:
    old, new = _by_work(before), _by_work(after)
    return filter(None, (_change(before, old.get(work), after, new.get(work)) for work in {**new, **old}))


def _change(
    before: PolicyEditionModel, old: str | None, after: PolicyEditionModel, new: str | None
) -> PolicyChange | None:
    was, now = before["sections"].get(old or ""), after["sections"].get(new or "")
    shown = now or was
    if shown is None or (was and now and old == new and was["key"] == now["key"]):
        return None
    kind: ChangeKind = "added" if not was else "removed" if not now else "reworded" if old == new else "moved"
    words = mark_changes(_whole(was), _whole(now)) if not (was and now and was["key"] == now["key"]) else []
    return PolicyChange(old=old, new=new, kind=kind, title=shown["title"], words=words)


def _whole(section: SectionModel | None) -> str:
    """With the heading, where an infraction's penalty stands."""
    if section is None:
        return ""
    penalty = section["penalty"] and say(f"penalty-is-{section['penalty'].replace('_', '-')}").in_("en")
    return "\n".join(filter(None, (section["title"], penalty, section["text"])))
