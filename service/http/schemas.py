"""Each route's types, for the OpenAPI document."""

from typing import Any

from pydantic import BaseModel

from kb.cards.page import CardPage
from kb.checker.coverage import CoveragePage
from kb.decks import DeckRequest, DeckRuling
from kb.editions.diff import DiffPage, HistoryPage
from kb.editions.report import TranslatorsReport
from kb.game.requests.bodies import AdjudicateRequest, GameRequest, ResolveRequest
from kb.game.requests.stories import PlayRequest
from kb.game.table.overview import TableOverview
from kb.library import academy_ruins
from kb.library.pages import ContentsPage, EditionsPage, HealthPage, RulePage
from kb.play.resolution import Resolution
from kb.play.stories.playing import Playing
from kb.policy import academy_ruins as mtr
from kb.policy.bodies import InfractionsPage, PenaltyRequest, PenaltyRuling
from kb.policy.lookups import PolicyContents, PolicyDiff, PolicyHistory, PolicyPage
from kb.policy.tables import RoundsRuling, TimeLimitsRuling
from kb.questions import Answer, AskRequest
from kb.rulings.ruling import Ruling
from kb.search.results import GlossaryPage, SearchResults
from service.http import examples
from service.http.routes.finding import Completions
from service.http.routes.policy import PENALTY_EXAMPLES

REQUESTS: dict[str, tuple[type[BaseModel], dict[str, Any]]] = {
    "/v1/adjudicate": (AdjudicateRequest, examples.ADJUDICATE),
    "/v1/resolve": (ResolveRequest, examples.RESOLVE),
    "/v1/play": (PlayRequest, examples.PLAY),
    "/v1/decks/check": (DeckRequest, examples.DECK),
    "/v1/ask": (AskRequest, examples.ASK),
    "/v1/table": (GameRequest, examples.TABLE),
    "/v1/penalty": (PenaltyRequest, PENALTY_EXAMPLES),
}

ANSWERS: dict[str, Any] = {
    "/v1/adjudicate": Ruling,
    "/v1/resolve": Resolution,
    "/v1/play": Playing,
    "/v1/decks/check": DeckRuling,
    "/v1/ask": Answer,
    "/v1/table": TableOverview,
    "/v1/health": HealthPage,
    "/v1/editions": EditionsPage,
    "/v1/rules": ContentsPage,
    "/v1/rules/{number}": RulePage,
    "/v1/rules/{number}/history": HistoryPage,
    "/v1/diff": DiffPage,
    "/v1/translation": TranslatorsReport,
    "/v1/coverage": CoveragePage,
    "/v1/search": SearchResults,
    "/v1/glossary/{term}": GlossaryPage,
    "/v1/cards": Completions,
    "/v1/cards/{name}": CardPage,
    "/v1/penalty": PenaltyRuling,
    "/v1/infractions": InfractionsPage,
    "/v1/policy": PolicyContents,
    "/v1/policy/diff": PolicyDiff,
    "/v1/policy/{id}": PolicyPage,
    "/v1/policy/{id}/history": PolicyHistory,
    "/v1/tournament/rounds": RoundsRuling,
    "/v1/tournament/time-limits": TimeLimitsRuling,
    "/mtr": mtr.Mtr,
    "/mtr/section/{section}": list[mtr.MtrChunk],
    "/mtr/subsection/{section}.{subsection}": mtr.MtrChunk,
    "/mtr/titled/{title}": mtr.MtrChunk,
    "/cr": dict[str, academy_ruins.FullRule],
    "/cr/toc": list[academy_ruins.Section],
    "/cr/keywords": academy_ruins.Keywords,
    "/cr/glossary": dict[str, academy_ruins.GlossaryTerm],
    "/cr/glossary/{term}": academy_ruins.GlossaryTerm,
    "/cr/example/{number}": academy_ruins.RuleExamples,
    "/cr/{number}": academy_ruins.RuleText,
}
