"""Derives a whole build from the imported files, a part at a time."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path

import orjson

import kb.search
import ontology
from corpus.digest import REFERENCE_EDITION, digest_edition, load_digest, split_reference
from corpus.errors import SourceError
from corpus.numbers import is_number
from corpus.records import Edition
from kb.cards import CardIndex
from kb.cards.building import build_from_staged
from kb.cards.storage import Naming
from kb.checker.claims import own_claims
from kb.checker.digest_pins import fit_digest, fit_to_itself
from kb.checker.evidence import load_evidence
from kb.checker.pins import fingerprints_of, locate_pins, locate_without_texts, pinned_editions
from kb.checker.policy_pins import SHIPPED_POLICY_PINS, policy_reviews_path, read_policy_pins
from kb.checker.reviews import read_reviews, reviews_path
from kb.checker.statuses import statuses
from kb.decks.profiles import write_profiles
from kb.editions.history import Lineages
from kb.editions.numbers import wordings_of
from kb.editions.russian import alignment_notes, russian_rules
from kb.graph.coverage import Checked
from kb.graph.layout import MODEL, STORE, TRIPLES
from kb.graph.named_cards import write_named_cards
from kb.graph.nodes import save
from kb.graph.policy import StatedFact, cited_rules_graph
from kb.graph.policy_layout import POLICY
from kb.graph.store import write_store
from kb.home import deriving, program, reading
from kb.home.manifest import Source
from kb.home.parts import Workshop
from kb.home.policy import write_policy
from kb.home.reports import Contents
from kb.home.rivals import RIVALRY, Rivalry, passages_of, settle
from kb.library import Library
from kb.library.pages import EditionSummary
from kb.policy.infractions import all_facts
from kb.policy.predicates import PREDICATES
from kb.rulings.registry import all_predicates
from ontology.messages import say


class Builder:
    def __init__(self, home: Path, workshop: Workshop) -> None:
        self._home = home
        self._shop = workshop
        self._files = workshop.files
        self._contents: dict[str, Contents] = {}
        self._rivalry = Rivalry(notes=[], replaced={})
        self._problems: list[str] = []
        self._digest = load_digest()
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
        summaries = [self._edition(edition) for edition in self._editions] or [self._stand_in()]
        if usable["cards"]:
            self._cards([source for source in by_size if source in usable["cards"]])
        self._policy(usable["policy"], [summary["id"] for summary in summaries])
        self._store()
        self._files.index.update(
            fingerprint=fingerprint,
            sources=[asdict(source) for source in sources],
            contents=self._contents,
            editions=summaries,
            translations=len(usable["translation"]),
            notes=[*self._problems, *self._rivalry["notes"]],
            replaced=self._rivalry["replaced"],
            problems=self._problems,
        )
        self._search()
        self._shop.finish()

    def _read(self, source: Source, *, is_new: bool) -> bool:
        part = f"sources/{source.id}"
        try:
            if not source.is_intact(self._home):
                raise SourceError(f"The kept copy of {source.name} is damaged or missing")
            make = partial(reading.write_source, source, self._home)
            inputs = source.sha256, source.name, source.kind
            self._shop.part(part, make, inputs=inputs, code=program.TEXTS, doing=f"Reading {source.name}")
        except SourceError as error:
            if is_new:
                raise
            problem = f"{str(error).rstrip('.')}. It is left out: import it again, or remove {source.id}."
            self._problems.append(problem)
            self._contents[source.sha256] = Contents(description="Left out", notes=[problem], left_out=True)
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
            doing="Relating editions and translations",
        )
        self._rivalry["notes"] += [note.message for note in alignment_notes(self._files.folder / "editions")]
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
            doing=f"Building the graph of {edition}",
        )
        previous = max((other for other in self._editions if other < edition), default=None)
        history = edition, lineages.threads(edition), previous, lineages.between(previous, edition) if previous else []
        make = partial(deriving.write_history, *history)
        self._shop.part(
            f"history/{edition}", make, inputs=history, code=program.LINEAGE, doing=f"Adding {edition}'s lineage"
        )
        if russian := russian_rules(related, edition):
            make = partial(deriving.write_translations, edition, russian)
            doing = f"Adding Russian to {edition}"
            self._shop.part(f"translations/{edition}", make, inputs=russian, code=program.LINEAGE, doing=doing)
        self._pins(edition, lineages)
        self._links(edition)
        self._coverage(edition)
        if edition in pinned_editions():
            self._scenarios(edition)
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
        edition = digest_edition(self._digest)
        make = partial(reading.write_digest_edition, edition)
        self._shop.part(f"english/{edition.id}", make, inputs=edition, code=program.TEXTS, doing="Reading the digest")
        self._pins(REFERENCE_EDITION, None)
        self._links(REFERENCE_EDITION)
        self._coverage(REFERENCE_EDITION)
        self._scenarios(REFERENCE_EDITION)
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
                places = locate_without_texts()
            else:
                places = locate_pins(edition, wordings_of(self._record(edition)), reviews, lineages)
            (folder / MODEL).write_bytes(orjson.dumps(places, default=list))

        inputs = None
        if lineages is not None:
            traced = [lineages.counterparts(one, edition) for one in pinned_editions() if one in self._editions]
            inputs = self._editions[edition].sha256, traced, repr(read_reviews(reviews))
        doing = f"Finding cited rules in {edition}"
        self._shop.part(f"pins/{edition}", make, inputs=inputs, code=program.PINS, doing=doing)

    def _links(self, edition: str) -> None:
        predicates = {predicate.name: list(predicate.rules) for predicate in all_predicates()}
        cited = {*self._digest.rules, *(reference for references in predicates.values() for reference in references)}
        present = self._files.load(f"english/{edition}", MODEL)["rules"]
        places = {
            reference: (number, verified)
            for reference, (number, verified) in self._files.load(f"pins/{edition}", MODEL).items()
            if reference in cited and number in present
        }

        def make(folder: Path) -> None:
            numbers = {reference: number for reference, (number, _) in places.items()}
            if edition in self._editions:
                fits = fit_digest(self._digest, self._record(edition), numbers)
            else:
                fits = fit_to_itself(self._digest, numbers)
            deriving.write_links(edition, places, self._digest, fits, predicates, folder)

        inputs = self._files.index["parts"][f"english/{edition}"]["key"], places, [*self._digest], predicates
        self._shop.part(
            f"links/{edition}", make, inputs=inputs, code=program.PINS, doing=f"Linking predicates to {edition}"
        )

    def _coverage(self, edition: str) -> None:
        claims, places = own_claims(), self._files.load(f"pins/{edition}", MODEL)
        numbers = self._files.load(f"english/{edition}", MODEL)["rules"]
        rules = statuses(claims, edition, numbers, lambda reference: places.get(reference, (None, False)))
        predicates = [
            Checked(each.name, each.overrides, fingerprints_of(each.rules), each.name in claims.evidence.bearing)
            for each in claims.predicates
        ]
        by_number = {number: rule["status"] for number, rule in rules.items()}
        make = partial(deriving.write_coverage, edition, by_number, predicates)
        inputs = edition, by_number, list(map(list, predicates))
        self._shop.part(f"coverage/{edition}", make, inputs=inputs, code=program.LINEAGE, doing="Adding coverage")

    def _scenarios(self, edition: str) -> None:
        """Examples aren't pinned, so a scenario is linked only in the edition whose example it was written from."""
        scenarios = load_evidence().examples
        rules = self._files.load(f"english/{edition}", MODEL)["rules"]
        examples = {}
        for scenario in scenarios:
            reference, _, position = scenario["example"].rpartition("/")
            written_for, number = split_reference(reference)
            if written_for == edition and number in rules and int(position) <= len(rules[number]["examples"]):
                examples[scenario["example"]] = number, int(position)
        inputs = edition, scenarios, examples
        make = partial(deriving.write_scenarios, *inputs)
        self._shop.part(f"scenarios/{edition}", make, inputs=inputs, code=program.LINEAGE, doing="Linking scenarios")

    def _cards(self, sources: Sequence[Source]) -> None:
        @cache
        def english_names() -> set[str]:
            with closing(CardIndex(self._files.folder / "cards")) as index:
                return {found.name for found in index.names() if found.lang == "en" and found.naming < Naming.TWIN}

        def name_cards(edition: str, folder: Path) -> None:
            write_named_cards(self._record(edition), english_names(), folder)

        def profile_cards(folder: Path) -> None:
            with closing(CardIndex(self._files.folder / "cards")) as index:
                write_profiles(index, folder)

        files = [(source.name, source.sha256) for source in sources]
        make = partial(build_from_staged, [self._files.folder / "sources" / source.id for source in sources])
        self._shop.part("cards", make, inputs=files, code=program.CARDS, doing="Indexing the cards")
        doing = "Reading the cards for deck checks"
        self._shop.part("decks", profile_cards, inputs=files, code=program.DECKS, doing=doing)
        for edition, source in self._editions.items():
            self._shop.part(
                f"named-cards/{edition}",
                partial(name_cards, edition),
                inputs=(source.sha256, files),
                code=(*program.TEXTS, *program.CARDS),
                doing=f"Finding the cards that examples of {edition} name",
            )

    def _policy(self, sources: Sequence[Source], editions: Sequence[str]) -> None:
        pins = [*read_policy_pins(SHIPPED_POLICY_PINS), *read_policy_pins(policy_reviews_path(self._home))]
        predicates, facts = {each.name: each.rules for each in PREDICATES}, [StatedFact(*fact) for fact in all_facts()]
        inputs = [(each.sha256, each.name) for each in sources], repr(pins), predicates, repr(facts)
        make = partial(write_policy, sources, self._home, pins, predicates, facts)
        self._shop.part(POLICY, make, inputs=inputs, code=program.POLICY, doing="Adding tournament policy")
        self._take_rivalry(POLICY)
        citations = [
            (policy["id"], name, rules, span["target"])
            for policy in self._files.load(POLICY, MODEL)["editions"]
            for rules in [max((each for each in editions if each <= policy["id"]), default=editions[0])]
            for name, section in policy["sections"].items()
            for span in section["references"]
            if is_number(span["target"]) and span["target"] in self._files.load(f"english/{rules}", MODEL)["rules"]
        ]
        self._shop.part(
            "policy-rules",
            lambda folder: save(cited_rules_graph(citations), folder),
            inputs=citations,
            code=program.TEXTS,
            doing="Linking policy to the rules",
        )

    def _store(self) -> None:
        keys = {name: part["key"] for name, part in self._files.index["parts"].items() if TRIPLES in part["files"]}
        triples = [self._files.folder / name / TRIPLES for name in keys]
        turtle = [ontology.VOCABULARY, *sorted(ontology.FOLDER.glob("termbase/**/*.ttl"))]
        self._shop.part(
            STORE,
            partial(write_store, triples=triples, turtle=turtle),
            inputs=keys,
            code=program.STORE,
            doing="Storing the graph",
        )

    def _search(self) -> None:
        library = Library(self._files)
        edition = library.default_edition
        parts = self._files.index["parts"]
        shown = ["cards", *(f"{kind}/{edition}" for kind in ("english", "translations", "pins", "links"))]
        self._shop.part(
            "search",
            lambda _: kb.search.build(library),
            inputs=[parts[name]["key"] for name in shown if name in parts],
            code=program.SEARCH,
            doing="Indexing for search",
        )
        self._shop.part(
            "policy-search",
            partial(kb.search.build_policy, library),
            inputs=parts[POLICY]["key"],
            code=program.SEARCH,
            doing="Indexing policy for search",
        )
