"""The Python API: every job as a method. The command line is built on it.

Each method imports what it needs, so that a look-up doesn't wait for the engine to load.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, BinaryIO, Literal, ParamSpec, TypeVar

import orjson

from corpus.errors import errors_in
from kb.home import Home, LiveLibrary

if TYPE_CHECKING:
    from kb.cards.page import CardPage
    from kb.checker.check import CheckReport
    from kb.checker.coverage import CoveragePage
    from kb.decks import DeckRuling
    from kb.editions.diff import DiffPage, HistoryPage
    from kb.editions.report import TranslatorsReport
    from kb.home import ImportReport, SourceReport
    from kb.library import Library
    from kb.library.pages import EditionsPage, RulePage
    from kb.play.resolution import Resolution
    from kb.play.stories.playing import Playing
    from kb.policy.bodies import InfractionsPage, PenaltyRuling
    from kb.policy.infractions import Rel
    from kb.policy.lookups import PolicyContents, PolicyDiff, PolicyHistory, PolicyPage
    from kb.policy.tables import RoundsRuling, TimeLimitsRuling
    from kb.questions import Answer
    from kb.rulings.ruling import Ruling
    from kb.search.results import GlossaryPage, SearchResults
    from ontology.messages import Lang

T = TypeVar("T")
P = ParamSpec("P")


def _erring_in_its_language(method: Callable[P, T]) -> Callable[P, T]:
    """An error, and what the data folder tells of its work, is worded in the `lang` of the call, or of its request."""

    @wraps(method)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        asked = next((each for each in (*args, *kwargs.values()) if isinstance(each, Mapping)), kwargs)
        with errors_in(asked.get("lang")):
            return method(*args, **kwargs)

    return call


class Rulechain:
    """The knowledge base in one data folder: by default `$RULECHAIN_HOME`, or the user's data folder.

    Requests and answers are the JSON bodies of the matching routes. `progress` is told about long work.
    """

    def __init__(self, home: str | os.PathLike[str] | None = None, *, progress: Callable[[str], None] | None = None):
        self._home = Home(home)
        self._progress = progress

    @_erring_in_its_language
    def import_files(self, *paths: str | os.PathLike[str], lang: Lang = "en") -> ImportReport:
        """Add rule texts, translations, policy and card files, or folders of them: all, or with an error none."""
        return self._home.import_paths(paths, self._progress)

    @_erring_in_its_language
    def fetch(self, *, rules: bool = True, cards: bool = True, policy: bool = True, lang: Lang = "en") -> ImportReport:
        """Download from the publishers and import. Nothing else here touches the network."""
        return self._home.fetch(self._progress, rules=rules, cards=cards, policy=policy)

    @_erring_in_its_language
    def sources(self, *, lang: Lang = "en") -> list[SourceReport]:
        return self._home.sources(self._progress)

    @_erring_in_its_language
    def remove(self, source: str, *, lang: Lang = "en") -> SourceReport:
        """Undo an import, by the source's id, its file name or its edition."""
        return self._home.remove(source, self._progress)

    @_erring_in_its_language
    def adjudicate(self, request: Mapping[str, Any]) -> Ruling:
        """Is this legal? `request` is `{game, action}`."""
        from service.rulings import adjudicate

        return self._own(adjudicate(self._library, request))

    @_erring_in_its_language
    def resolve(self, request: Mapping[str, Any]) -> Resolution:
        """What happens? `request` is `{game, event}`."""
        from service.rulings import resolve

        return self._own(resolve(self._library, request))

    @_erring_in_its_language
    def play(self, request: Mapping[str, Any]) -> Playing:
        """Play it out. `request` is `{game, steps, until, choices, queries}`."""
        from service.rulings import play

        return self._own(play(self._library, request))

    @_erring_in_its_language
    def check_deck(self, request: Mapping[str, Any]) -> DeckRuling:
        """Is this deck legal? `request` is `{format, list}`."""
        from service.rulings import check_deck

        return self._own(check_deck(self._library, request))

    @_erring_in_its_language
    def ask(
        self, question: str, *, edition: str | None = None, lang: Lang | None = None, brief: bool = False
    ) -> Answer:
        """A question in English or Russian. By default it is answered in its own language.

        With `brief`, a verdict has no `cards` or `related`, which spares loading the search index.
        """
        from service.rulings import ask

        return self._own(
            ask(
                self._library,
                {"question": question, "edition": edition, **({"lang": lang} if lang else {})},
                is_brief=brief,
            )
        )

    @_erring_in_its_language
    def penalty(self, request: Mapping[str, Any]) -> PenaltyRuling:
        """The penalty and the remedy. `request` is `{infraction, rel, earlier, facts}`."""
        from service.policy import penalty

        return self._own(penalty(self._library, request))

    @_erring_in_its_language
    def infractions(
        self, *, rel: Rel = "competitive", edition: str | None = None, lang: Lang = "en"
    ) -> InfractionsPage:
        from kb.policy.penalties import list_infractions

        return list_infractions(self._library, rel, edition, lang)

    @_erring_in_its_language
    def policy(self, section: str, *, edition: str | None = None, lang: Lang = "en") -> PolicyPage:
        """A section of the MTR, IPG or JAR."""
        from kb.policy.lookups import policy_page

        return self._own(policy_page(self._library, section, edition, lang))

    @_erring_in_its_language
    def policy_contents(self, *, edition: str | None = None, lang: Lang = "en") -> PolicyContents:
        from kb.policy.lookups import policy_contents

        return policy_contents(self._library, edition, lang)

    @_erring_in_its_language
    def policy_history(self, section: str, *, edition: str | None = None, lang: Lang = "en") -> PolicyHistory:
        from kb.policy.lookups import policy_history

        return policy_history(self._library, section, edition)

    @_erring_in_its_language
    def policy_diff(self, document: str, old: str, new: str, *, lang: Lang = "en") -> PolicyDiff:
        from kb.policy.lookups import policy_diff

        return policy_diff(self._library, document, old, new)

    @_erring_in_its_language
    def rounds(
        self,
        players: int,
        *,
        draft_playoff: bool | None = None,
        teams: bool = False,
        edition: str | None = None,
        lang: Lang = "en",
    ) -> RoundsRuling:
        from kb.policy.tables import rounds

        return rounds(self._library, players, draft_playoff=draft_playoff, teams=teams, edition=edition, lang=lang)

    @_erring_in_its_language
    def time_limits(self, *, edition: str | None = None, lang: Lang = "en") -> TimeLimitsRuling:
        from kb.policy.tables import time_limits

        return time_limits(self._library, edition=edition, lang=lang)

    def editions(self) -> EditionsPage:
        return self._own(self._library.editions_page())

    @_erring_in_its_language
    def rule(self, number: str, *, edition: str | None = None, lang: Lang = "en") -> RulePage:
        return self._own(self._library.edition(edition).rule_page(number))

    @_erring_in_its_language
    def history(self, number: str, *, edition: str | None = None, lang: Lang = "en") -> HistoryPage:
        from kb.editions.diff import history

        return self._own(history(self._library, number, edition))

    @_erring_in_its_language
    def diff(self, old: str, new: str, *, under: str | None = None, lang: Lang = "en") -> DiffPage:
        from kb.editions.diff import diff

        return diff(self._library, old, new, under)

    @_erring_in_its_language
    def translation(self, *, edition: str | None = None, lang: Lang = "en") -> TranslatorsReport:
        """What is untranslated, outdated, or differs between the languages."""
        from kb.editions.report import translators_report

        return self._own(translators_report(self._library, edition, lang))

    @_erring_in_its_language
    def search(self, words: str, *, limit: int = 10, edition: str | None = None, lang: Lang = "en") -> SearchResults:
        from kb.search import search

        return self._own(search(self._library, edition, words, limit, lang))

    @_erring_in_its_language
    def glossary(self, term: str, *, edition: str | None = None, lang: Lang = "en") -> GlossaryPage:
        from kb.search import glossary

        return self._own(glossary(self._library, edition, term, lang))

    @_erring_in_its_language
    def card(self, name: str, *, edition: str | None = None, lang: Lang = "en") -> CardPage:
        from kb.cards.page import card_page

        library = self._library
        return self._own(card_page(name, library.edition(edition), library.cards, lang))

    @_erring_in_its_language
    def coverage(self, *, edition: str | None = None, lang: Lang = "en") -> CoveragePage:
        from kb.checker.coverage import coverage

        return self._own(coverage(self._library, edition, lang=lang))

    @_erring_in_its_language
    def check(self, *, edition: str | None = None, lang: Lang = "en") -> CheckReport:
        """The checker: the predicates against an edition's rules."""
        from kb.checker.check import check

        return check(self._library, edition, lang=lang)

    @_erring_in_its_language
    def sparql(self, query: str, *, accept: str | None = None, lang: Lang = "en") -> bytes:
        """A read-only query's result, in the media type that `accept` prefers: by default JSON, or Turtle."""
        from kb.graph.sparql import run_query

        library = self._library
        return run_query(library.store(), query, accept).body

    def export(self, output: BinaryIO, *, format: Literal["turtle", "nquads", "jsonld"] = "turtle") -> None:
        self._library.export(output, format)

    @cached_property
    def _live(self) -> LiveLibrary:
        return LiveLibrary(self._home, self._progress)

    @property
    def _library(self) -> Library:
        return self._live.current()

    @staticmethod
    def _own(answer: T) -> T:
        """Answers share rule texts with the read model; the caller gets a copy that is safe to change."""
        copy: T = orjson.loads(orjson.dumps(answer))
        return copy
