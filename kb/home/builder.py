"""Derives from the imported files, a part at a time, what every look-up and ruling reads."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import orjson

from corpus.digest import REFERENCE_EDITION, digest_edition, load_digest
from corpus.errors import SourceError
from corpus.records import Edition
from kb.cards.building import build_from_staged
from kb.checker.digest_pins import fit_digest, fit_to_itself
from kb.checker.pins import locate_pins, pinned_editions
from kb.checker.policy_pins import SHIPPED_POLICY_PINS, policy_reviews_path, read_policy_pins
from kb.checker.reviews import read_reviews, reviews_path
from kb.editions.history import Lineages
from kb.editions.numbers import wordings_of
from kb.editions.russian import alignment_notes, russian_rules
from kb.graph.layout import DIGEST, MODEL
from kb.graph.policy import StatedFact
from kb.graph.policy_layout import POLICY
from kb.home import deriving, program, reading
from kb.home.citations import read_citations, read_locations
from kb.home.manifest import Source
from kb.home.parts import Workshop
from kb.home.policy import write_policy
from kb.home.reports import Contents
from kb.home.rivals import RIVALRY, Rivalry, passages_of, settle
from kb.library import later
from kb.library.pages import EditionSummary
from kb.policy.infractions import all_facts
from kb.policy.predicates import PREDICATES
from ontology.messages import Versions, in_both, say


class Builder:
    def __init__(self, home: Path, workshop: Workshop) -> None:
        self._home = home
        self._shop = workshop
        self._files = workshop.files
        self._contents: dict[str, Contents] = {}
        self._rivalry = Rivalry(notes=[], replaced={})
        self._problems: list[Versions] = []
        self._editions: dict[str, Source] = {}

    def build(self, sources: Sequence[Source], new: Sequence[Source], fingerprint: str) -> None:
        """A fault in one of the `new` sources stops the build. An older one that is now unusable is left out."""
        # Small files first, so that a bad one is refused early.
        by_size = sorted(sources, key=lambda source: (source.size, source.sha256))
        sound = {source for source in by_size if self._read(source, is_new=source in new)}
        usable: dict[str, list[Source]] = defaultdict(list)
        for source in filter(sound.__contains__, sources):
            usable[source.kind].append(source)
        self._choose_editions(usable["edition"])
        self._relate(usable["translation"])
        self._shop.part(
            DIGEST,
            lambda folder: deriving.write_digest(load_digest(), folder),
            inputs=None,
            code=program.DIGEST,
            doing=say("progress-digest"),
        )
        summaries = [self._edition(edition) for edition in self._editions] or [self._stand_in()]
        if usable["cards"]:
            self._cards([source for source in by_size if source in usable["cards"]])
        self._policy(usable["policy"])
        self._take_over([summary["id"] for summary in summaries])
        self._files.index.update(
            fingerprint=fingerprint,
            sources=[asdict(source) for source in sources],
            contents=self._contents,
            editions=summaries,
            edition_sources={edition: source.sha256 for edition, source in self._editions.items()},
            translations=len(usable["translation"]),
            notes=[*self._problems, *self._rivalry["notes"]],
            replaced=self._rivalry["replaced"],
            problems=[problem["en"] for problem in self._problems],
        )
        self._shop.finish()

    def _read(self, source: Source, *, is_new: bool) -> bool:
        part = f"sources/{source.id}"
        try:
            if not source.is_intact(self._home):
                raise SourceError(say("source-copy-damaged", file=source.name))
            make = partial(reading.write_source, source, self._home)
            inputs = source.sha256, source.name, source.kind
            self._shop.part(
                part, make, inputs=inputs, code=program.TEXTS, doing=say("progress-reading", file=source.name)
            )
        except SourceError as error:
            if is_new:
                raise
            problem = _left_out(source, error)
            self._problems.append(problem)
            self._contents[source.sha256] = Contents(
                description=in_both(say("source-left-out")), notes=[problem], left_out=True
            )
            return False
        self._contents[source.sha256] = self._files.load(part, MODEL)
        return True

    def _choose_editions(self, sources: Sequence[Source]) -> None:
        files: dict[str, list[Source]] = defaultdict(list)
        for source in sources:
            files[self._contents[source.sha256]["edition"]].append(source)
        for edition, rivals in sorted(files.items()):
            self._editions[edition] = rivals[0]
            if len(rivals) > 1:
                passages = {one: passages_of(reading.read_edition(one, self._home)) for one in rivals}
                self._editions[edition] = settle(passages, say("import-edition", edition=edition), self._rivalry)

    def _take_rivalry(self, part: str) -> None:
        found: Rivalry = self._files.load(part, RIVALRY)
        self._rivalry["notes"] += found["notes"]
        self._rivalry["replaced"] |= found["replaced"]

    def _record(self, edition: str) -> Edition:
        return reading.read_edition(self._editions[edition], self._home)

    def _relate(self, translations: Sequence[Source]) -> None:
        def make(folder: Path) -> None:
            records = {source: reading.read_translation(source, self._home) for source in translations}
            editions = deriving.LazyEditions(list(self._editions), self._record)
            deriving.write_editions(editions, records, self._shop.progress, folder)

        self._shop.part(
            "editions",
            make,
            inputs=([one.sha256 for one in self._editions.values()], [(one.sha256, one.name) for one in translations]),
            code=program.LINEAGE,
            doing=say("progress-relating"),
        )
        self._rivalry["notes"] += alignment_notes(self._files.folder / "editions")
        self._take_rivalry("editions")

    def _edition(self, edition: str) -> EditionSummary:
        source = self._editions[edition]
        related = self._files.folder / "editions"
        lineages = Lineages(related)
        self._shop.part(
            f"english/{edition}",
            partial(reading.write_imported_edition, source, self._home),
            inputs=source.sha256,
            code=program.TEXTS,
            doing=say("progress-rules", edition=edition),
        )
        if russian := russian_rules(related, edition):
            make = partial(deriving.write_translations, edition, russian)
            doing = say("progress-russian", edition=edition)
            self._shop.part(f"translations/{edition}", make, inputs=russian, code=program.LINEAGE, doing=doing)
        self._pins(edition, lineages)
        self._links(edition)
        contents = self._contents[source.sha256]
        return EditionSummary(
            id=edition,
            rules=contents["rules"],
            examples=contents["examples"],
            glossary=contents["glossary"],
            source="official",
            translated=sum("." in number for number in russian),
        )

    def _stand_in(self) -> EditionSummary:
        edition = digest_edition(load_digest())
        make = partial(reading.write_digest_edition, edition)
        doing = say("progress-digest-rules")
        self._shop.part(f"english/{edition.id}", make, inputs=edition, code=program.TEXTS, doing=doing)
        self._pins(REFERENCE_EDITION, None)
        self._links(REFERENCE_EDITION)
        return EditionSummary(
            id=edition.id,
            rules=edition.rule_count,
            examples=edition.example_count,
            glossary=len(edition.glossary),
            source="digest",
            translated=0,
        )

    def _pins(self, edition: str, lineages: Lineages | None) -> None:
        reviews = reviews_path(self._home)

        def make(folder: Path) -> None:
            if lineages is None:
                places = read_locations()
            else:
                places = locate_pins(edition, wordings_of(self._record(edition)), reviews, lineages)
            (folder / MODEL).write_bytes(orjson.dumps(places, default=list))

        inputs = None
        if lineages is not None:
            traced = [lineages.counterparts(one, edition) for one in pinned_editions() if one in self._editions]
            inputs = self._editions[edition].sha256, traced, repr(read_reviews(reviews))
        doing = say("progress-pins", edition=edition)
        self._shop.part(f"pins/{edition}", make, inputs=inputs, code=program.PINS, doing=doing)

    def _links(self, edition: str) -> None:
        predicates = read_citations()

        def make(folder: Path) -> None:
            digest = load_digest()
            present = self._files.load(f"english/{edition}", MODEL)["rules"]
            places = self._files.load(f"pins/{edition}", MODEL)
            numbers = {reference: number for reference, (number, _) in places.items() if number in present}
            if edition in self._editions:
                fits = fit_digest(digest, self._record(edition), numbers)
            else:
                fits = fit_to_itself(digest, numbers)
            deriving.write_links(numbers, fits, predicates, folder)

        inputs = self._shop.keys_of((f"english/{edition}", f"pins/{edition}")), predicates
        self._shop.part(
            f"links/{edition}", make, inputs=inputs, code=program.LINKS, doing=say("progress-links", edition=edition)
        )

    def _cards(self, sources: Sequence[Source]) -> None:
        files = [(source.name, source.sha256) for source in sources]
        make = partial(build_from_staged, [self._files.folder / "sources" / source.id for source in sources])
        self._shop.part("cards", make, inputs=files, code=program.CARDS, doing=say("progress-cards"))

    def _policy(self, sources: Sequence[Source]) -> None:
        pins = [*read_policy_pins(SHIPPED_POLICY_PINS), *read_policy_pins(policy_reviews_path(self._home))]
        predicates, facts = {each.name: each.rules for each in PREDICATES}, [StatedFact(*fact) for fact in all_facts()]
        inputs = [(each.sha256, each.name) for each in sources], repr(pins), predicates, repr(facts)
        make = partial(write_policy, sources, self._home, pins, predicates, facts)
        self._shop.part(POLICY, make, inputs=inputs, code=program.POLICY, doing=say("progress-policy"))
        self._take_rivalry(POLICY)

    def _take_over(self, editions: Sequence[str]) -> None:
        self._shop.later(later.CARD_NAMES, parts=["cards"], code=program.SEARCH)
        self._shop.later(later.DECK_PROFILES, parts=["cards"], code=program.DECKS)
        self._shop.later(later.POLICY_INDEX, parts=[POLICY], code=program.SEARCH)
        for edition in editions:
            # Of the links, search reads only the digest's places, which follow from the other parts.
            shown = [DIGEST, *(f"{kind}/{edition}" for kind in ("english", "translations", "pins"))]
            self._shop.later(later.search_index(edition), parts=shown, code=program.SEARCH)


def _left_out(source: Source, error: SourceError) -> Versions:
    causes = in_both(error).items()
    return {lang: say("source-unusable", cause=why.rstrip("."), id=source.id).in_(lang) for lang, why in causes}
