"""Tournament policy as requests see it: one edition of each document."""

import datetime
import re
from collections.abc import Mapping
from functools import cached_property
from typing import cast

from corpus.errors import NotFoundError
from corpus.policy.records import TITLES, Document, short_title, title_key
from corpus.suggestions import nearest
from kb.graph.layout import MODEL
from kb.graph.policy_layout import POLICY, Bilingual, PolicyEditionModel, PolicyModel, SectionModel, SummaryModel
from kb.library.files import BuildFiles
from kb.library.pages import BilingualText, RussianText
from kb.library.view import Citation
from ontology.messages import listed, say

LONGEST_ID = 200
_DATE = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_TYPED_ID = re.compile(r"(mtr|ipg|jar|мтр|ипг)[\W_]*(?:(?:section|appendix|раздел|приложение)[\W_]*)?(.*)", re.S)
_CYRILLIC = {"мтр": "MTR", "ипг": "IPG"}


class PolicyShelf:
    """Every edition of every document. The digest stands in for a document of which none is imported."""

    def __init__(self, files: BuildFiles) -> None:
        model = cast("PolicyModel", files.load(POLICY, MODEL))
        self.summaries = model["summaries"]
        # Oldest first.
        self.editions = {name: [each for each in model["editions"] if each["document"] == name] for name in TITLES}
        self._views: dict[tuple[str, ...], PolicyView] = {}

    def at(self, date: str | None = None, document: Document | None = None) -> "PolicyView":
        """The editions in effect on a day, by default today. `document` is one that must have been in effect."""
        day = _day(date) if date else datetime.date.today().isoformat()
        if date and document and day < self.editions[document][0]["id"]:
            have = [each["id"] for each in self.editions[document]]
            message = say("policy-no-edition", document=document, date=day, editions=listed(have))
            raise NotFoundError(message, field="edition", suggestions=have[:3])
        chosen = {
            name: next((each for each in reversed(editions) if each["id"] <= day), editions[0])
            for name, editions in self.editions.items()
        }
        key = tuple(each["id"] for each in chosen.values())
        if key not in self._views:
            self._views[key] = PolicyView(chosen, self.summaries)
        return self._views[key]


class PolicyView:
    def __init__(self, editions: Mapping[Document, PolicyEditionModel], summaries: Mapping[str, SummaryModel]) -> None:
        self.editions = editions
        self.summaries = summaries
        self.sections = {name: each for edition in editions.values() for name, each in edition["sections"].items()}

    def edition_of(self, section: str) -> PolicyEditionModel:
        return self.editions[document_of(section)]

    def find(self, typed: str) -> str | None:
        """The id that a person means by "ipg 2,5", "MTR-4.2", "MTR Appendix B" or a heading, whole or begun."""
        if typed in self.sections:
            return typed
        named = _TYPED_ID.fullmatch(typed[:LONGEST_ID].strip().lower())
        document, rest = (_CYRILLIC.get(named[1], named[1].upper()), named[2]) if named else ("", typed[:LONGEST_ID])
        number = re.sub(r"(?<=\d)\W+(?=\d)", ".", rest.strip(" .").upper())
        if f"{document} {number}" in self.sections:
            return f"{document} {number}"
        wanted = title_key(rest)
        titles = {name: keys for name, keys in self._titles.items() if name.startswith(document)}
        exact = [name for name, keys in titles.items() if wanted in keys]
        begun = [name for name, keys in titles.items() if len(wanted) > 3 and any(k.startswith(wanted) for k in keys)]
        return next((found[0] for found in (exact, begun) if len(found) == 1), None)

    def not_found(self, typed: str, field: str = "id") -> NotFoundError:
        typed = typed[:LONGEST_ID]
        alike = [name for name in self.sections if name[4:] == typed.strip() or title_key(typed) in self._titles[name]]
        near = alike or nearest(typed, self.sections)
        return NotFoundError(say("policy-no-section", section=typed), field=field, suggestions=near)

    def title(self, section: str) -> Bilingual:
        model = self.sections[section]
        russian = self.summaries[model["summary"]]["title"]["ru"] if model["summary"] else model["title"]
        return Bilingual(en=model["title"], ru=russian)

    def text(self, section: str) -> BilingualText:
        """The Russian is the digest's, `outdated` where this wording isn't one that it was checked against."""
        model = self.sections[section]
        is_official = self.edition_of(section)["is_official"]
        russian = self._russian(model["summary"], model["verified"]) if model["summary"] else None
        return BilingualText(en={"text": model["text"], "source": "official" if is_official else "digest"}, ru=russian)

    def locate(self, reference: str) -> str | None:
        """The id here of the section that the digest, and our code, call `reference`."""
        return self._located.get(reference)

    def model_of(self, reference: str) -> SectionModel | None:
        return self.sections.get(self.locate(reference) or "")

    def cite(self, reference: str) -> Citation:
        if section := self.locate(reference):
            return Citation(section, self.sections[section]["verified"], self.text(section))
        english = self.summaries[reference]["text"]["en"]
        text = BilingualText(en={"text": english, "source": "digest"}, ru=self._russian(reference, False))
        return Citation(reference, False, text)

    def _russian(self, reference: str, verified: bool) -> RussianText:
        text = self.summaries[reference]["text"]["ru"]
        return RussianText(text=text, source="digest", number=reference, status="current" if verified else "outdated")

    @cached_property
    def _located(self) -> Mapping[str, str]:
        return {each["summary"]: name for name, each in self.sections.items() if each["summary"]}

    @cached_property
    def _titles(self) -> Mapping[str, set[str]]:
        titles = {name: (name[4:], *cast("dict[str, str]", self.title(name)).values()) for name in self.sections}
        return {
            name: {title_key(form) for title in found for form in (title, short_title(title)) if len(form) > 3}
            for name, found in titles.items()
        }


def document_of(section: str) -> Document:
    return cast("Document", section[:3])


def _day(typed: str) -> str:
    found = _DATE.fullmatch(typed.strip())
    try:
        return datetime.date(*map(int, found.groups() if found else (0, 0, 0))).isoformat()
    except ValueError:
        raise NotFoundError(say("policy-bad-date", date=typed[:40]), field="edition") from None
