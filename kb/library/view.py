"""One edition as requests see it: English, Russian and our links, loaded when first needed."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, cast

from corpus.digest import split_reference
from corpus.errors import NotFoundError
from corpus.numbers import is_number, level_of, parent_of, tidy_number
from corpus.records import Edition, GlossaryEntry, Rule
from corpus.references import find_mentions
from kb.graph.layout import (
    FULL_TEXT,
    MODEL,
    DigestLine,
    DigestModel,
    EnglishModel,
    Fitted,
    LinksModel,
    RuleModel,
    RussianModel,
    Span,
    TermModel,
    slug,
)
from kb.library.files import BuildFiles
from kb.library.pages import BilingualText, ContentsPage, Heading, RulePage, RussianExample, RussianText
from kb.library.sharing import Sharing
from ontology.messages import say

_SUGGESTIONS = 3
_KEPT_PAGES = 400
_LONGEST_NUMBER = 40


class Citation(NamedTuple):
    """A rule reference in one edition. A rule that the edition lacks keeps its reference, as "2026-08-07/801.3"."""

    number: str
    verified: bool
    text: BilingualText


class EditionView:
    """What it returns is shared between requests: copy before changing."""

    def __init__(
        self,
        files: BuildFiles,
        edition_id: str,
        source: Literal["official", "digest"],
        digest: Callable[[], DigestModel],
        sharing: Sharing,
    ) -> None:
        self.id = edition_id
        self.source = source
        self._files = files
        self._digest = digest
        self._sharing = sharing
        self._texts: dict[str, BilingualText] = {}
        # An `lru_cache` of a method would be a cycle, which keeps an old build from being removed.
        self._pages: dict[str, RulePage] = {}
        self._citations: dict[str, Citation] = {}

    def __contains__(self, number: str) -> bool:
        return number in self.rules

    @cached_property
    def rules(self) -> Mapping[str, RuleModel]:
        """The English rules and headings by number, in the order of the text."""
        return self._english["rules"]

    @cached_property
    def translations(self) -> Mapping[str, RussianModel]:
        """The Russian translations, by the numbers that their rules have in this edition."""
        part = f"translations/{self.id}"
        return cast("dict[str, RussianModel]", self._files.load(part, MODEL)) if self._files.has(part) else {}

    @cached_property
    def numbers(self) -> Sequence[str]:
        return tuple(self.rules)

    @property
    def glossary(self) -> Sequence[TermModel]:
        return self._english["glossary"]

    def record(self) -> Edition:
        """The edition as a plain record again."""
        rules = (
            Rule(number, rule["text"], tuple(example["text"] for example in rule["examples"]))
            for number, rule in self.rules.items()
        )
        return Edition(self.id, tuple(rules), tuple(GlossaryEntry(e["term"], e["text"]) for e in self.glossary))

    def full_text(self) -> bytes:
        """The imported file as UTF-8."""
        return self._files.read(f"english/{self.id}", FULL_TEXT)

    def find(self, typed: str) -> str:
        """The number that a person typed, as this edition has it; else `NotFoundError` with the nearest ones."""
        if typed in self.rules:
            return typed
        number = tidy_number(typed[:_LONGEST_NUMBER])
        if number in self.rules:
            return number
        code = "lookup-no-rule-in-the-digest" if self.source == "digest" else "lookup-no-rule"
        message = say(code, typed=repr(typed[:_LONGEST_NUMBER]), edition=self.id)
        raise NotFoundError(message, field="number", suggestions=self._nearest(number))

    def wording(self, number: str) -> str:
        """A rule's English. It loads no links or examples, since a rule's history asks this of every edition."""
        return self.rules[number]["text"] if "rules" in vars(self) else self._wordings[number]

    def text(self, number: str) -> BilingualText:
        text = self._texts.get(number)
        if text is None:
            text = self._texts[number] = self._make_text(number)
        return text

    @cached_property
    def links(self) -> LinksModel:
        return self._sharing.links(self._files.load(f"links/{self.id}", MODEL))

    def summary(self, number: str) -> DigestLine | None:
        return self._line(self.links["rules"].get(number))

    def example_summary(self, number: str, position: int) -> DigestLine | None:
        return self._line(self.links["examples"].get(f"{number}/{position}"))

    def term_summary(self, term: str) -> DigestLine | None:
        return self._line(self.links["terms"].get(slug(term)))

    def predicates(self, number: str) -> list[str]:
        """The names of the predicates that cite a rule."""
        return self.links["predicates"].get(number, [])

    @cached_property
    def locations(self) -> Mapping[str, tuple[str | None, bool]]:
        """What `locate` says of every pinned reference."""
        stored = self._files.load(f"pins/{self.id}", MODEL)
        return {reference: (number, verified) for reference, (number, verified) in stored.items()}

    def locate(self, reference: str) -> tuple[str | None, bool]:
        """A reference's number here (None if the rule is gone), and whether its wording is one that was checked."""
        return self.locations.get(reference, (None, False))

    def cite(self, reference: str) -> Citation:
        citation = self._citations.get(reference)
        if citation is None:
            number, verified = self.locate(reference)
            if number is not None and number in self.rules:
                citation = Citation(number, verified, self.text(number))
            else:
                number = number or "/".join(split_reference(reference))
                citation = Citation(number, verified, self._digest_text(reference, number))
            self._citations[reference] = citation
        return citation

    def rule_page(self, typed: str) -> RulePage:
        number = self.find(typed)
        page = self._pages.get(number)
        if page is None:
            if len(self._pages) >= _KEPT_PAGES:
                self._pages.clear()
            page = self._pages[number] = self._make_page(number)
        return page

    def contents(self) -> ContentsPage:
        def headings(level: str) -> list[Heading]:
            return [
                Heading(number=number, text=self.text(number), children=rule["children"])
                for number, rule in self.rules.items()
                if level_of(number) == level
            ]

        return ContentsPage(edition=self.id, chapters=headings("chapter"), sections=headings("section"))

    @cached_property
    def _english(self) -> EnglishModel:
        return self._sharing.english(self._files.load(f"english/{self.id}", MODEL))

    @cached_property
    def _wordings(self) -> Mapping[str, str]:
        # Interned, because most are the same in the next edition.
        rules = self._files.load(f"english/{self.id}", MODEL)["rules"]
        return {sys.intern(number): sys.intern(rule["text"]) for number, rule in rules.items()}

    @cached_property
    def _positions(self) -> Mapping[str, int]:
        return {number: position for position, number in enumerate(self.numbers)}

    def _line(self, fitted: Fitted | None) -> DigestLine | None:
        if fitted is None or fitted[0] not in self._digest():
            return None
        reference, english, russian = self._digest()[fitted[0]]
        return DigestLine(reference=reference, en=english, ru=russian, status=fitted[1])

    def _make_text(self, number: str) -> BilingualText:
        return BilingualText(en={"text": self.wording(number), "source": self.source}, ru=self._russian_text(number))

    def _russian_text(self, number: str) -> RussianText | None:
        translation, summary = self.translations.get(number), self.summary(number)
        if translation is None:
            return summary and RussianText(text=summary["ru"], source="digest", number=number, status=summary["status"])
        text = RussianText(
            text=translation["text"],
            source="translation",
            number=translation["number"],
            status="current" if translation["status"] == "current" else "outdated",
            edition=translation["edition"],
            translators=translation["translators"],
            date=translation["date"],
            errata=translation["errata"],
        )
        if summary and (text["status"], summary["status"]) == ("outdated", "current"):
            text["digest"] = summary["ru"]
        return text

    def _digest_text(self, reference: str, number: str) -> BilingualText:
        line = self._line(("/".join(split_reference(reference)), "current")) or self.summary(reference)
        english, russian = (line["en"], line["ru"]) if line else ("", "")
        return BilingualText(
            en={"text": english, "source": "digest"},
            ru=RussianText(text=russian, source="digest", number=number, status="current") if russian else None,
        )

    def _make_page(self, number: str) -> RulePage:
        rule, translation = self.rules[number], self.translations.get(number)
        position = self._positions[number]
        return RulePage(
            number=number,
            edition=self.id,
            kind=level_of(number),
            text=self._texts.get(number) or self._make_text(number),
            examples=[example["text"] for example in rule["examples"]],
            examples_ru=self._russian_examples(number),
            parent=rule["parent"],
            children=rule["children"],
            cites=rule["cites"],
            cited_by=rule["cited_by"],
            predicates=self.predicates(number),
            previous=self.numbers[position - 1] if position else None,
            next=self.numbers[position + 1] if position + 1 < len(self.numbers) else None,
            references={
                "en": rule["references"],
                "ru": translation["references"] if translation else self._summary_references(self.summary(number)),
                "examples": [example["references"] for example in rule["examples"]],
            },
        )

    def _russian_examples(self, number: str) -> list[RussianExample]:
        """In the order of the English ones, each translated or else summarised; then those that the edition dropped."""
        translation = self.translations.get(number)
        translated = (
            [cast("RussianExample", {**each, "source": "translation"}) for each in translation["examples"]]
            if translation
            else []
        )
        examples = []
        for position in range(1, len(self.rules[number]["examples"]) + 1):
            line = self.example_summary(number, position)
            if example := next((each for each in translated if each["position"] == position), None):
                if line and (example["status"], line["status"]) == ("outdated", "current"):
                    example["digest"] = line["ru"]
                examples.append(example)
            elif line:
                references = self._summary_references(line)
                examples.append(
                    RussianExample(
                        text=line["ru"],
                        source="digest",
                        position=position,
                        status=line["status"],
                        translators=[],
                        references=references,
                    )
                )
        return examples + [each for each in translated if each not in examples]

    def _summary_references(self, line: DigestLine | None) -> list[Span]:
        """The digest's numbers are those of the edition that it was written for, so each is located again."""
        if line is None:
            return []
        written_for = line["reference"].partition("/")[0]
        prefix = "" if is_number(written_for) else f"{written_for}/"
        return [
            Span(start=mention.start, end=mention.end, rules=[found] if found and found in self.rules else [])
            for mention in find_mentions(line["ru"])
            for found in [self.locate(prefix + mention.first)[0]]
        ]

    def _nearest(self, number: str) -> list[str]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA, Prefix

        close = process.extract(number, self.numbers, scorer=OSA.distance, score_cutoff=2, limit=None)
        # Of equally close numbers, those that begin as the typed one does are the likelier.
        close.sort(key=lambda match: (match[1], -Prefix.similarity(number, match[0])))
        ancestor = parent_of(number) if is_number(number) else None
        while ancestor and ancestor not in self.rules:
            ancestor = parent_of(ancestor)
        nearest = [match[0] for match in close[:_SUGGESTIONS]]
        return nearest if ancestor is None or ancestor in nearest else [*nearest, ancestor]
