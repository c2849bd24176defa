"""The OpenAPI document.

Routes name no body types, for two reasons: FastAPI would validate each body a second time, and the server couldn't
start before the engine is imported. So the types are listed here, and added to FastAPI's outline of the routes.
"""

from copy import deepcopy
from functools import lru_cache
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel, TypeAdapter

from kb.cards.page import CardPage
from kb.checker.coverage import CoveragePage
from kb.decks import DeckRequest, DeckRuling
from kb.editions.academy_ruins import RulesDiff, TraceItem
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
from service.batch import BatchAnswers, BatchRequest
from service.http import examples
from service.http.responses import SCHEMAS
from service.http.routes.finding import Completions
from service.problems import Problem

REQUESTS: dict[str, tuple[type[BaseModel], dict[str, Any]]] = {
    "/v1/adjudicate": (AdjudicateRequest, examples.ADJUDICATE),
    "/v1/resolve": (ResolveRequest, examples.RESOLVE),
    "/v1/play": (PlayRequest, examples.PLAY),
    "/v1/decks/check": (DeckRequest, examples.DECK),
    "/v1/ask": (AskRequest, examples.ASK),
    "/v1/table": (GameRequest, examples.TABLE),
    "/v1/penalty": (PenaltyRequest, examples.PENALTY),
    "/v1/batch": (BatchRequest, examples.BATCH),
}

ANSWERS: dict[str, Any] = {
    "/v1/adjudicate": Ruling,
    "/v1/resolve": Resolution,
    "/v1/play": Playing,
    "/v1/decks/check": DeckRuling,
    "/v1/ask": Answer,
    "/v1/table": TableOverview,
    "/v1/batch": BatchAnswers,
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
    "/cr/unofficial-glossary": dict[str, academy_ruins.GlossaryTerm],
    "/cr/trace/{number}": list[TraceItem],
    "/diff/cr": RulesDiff,
    "/cr/example/{number}": academy_ruins.RuleExamples,
    "/cr/{number}": academy_ruins.RuleText,
}


@lru_cache(1)
def document_of(app: FastAPI) -> dict[str, Any]:
    document = deepcopy(app.openapi())
    kinds = dict.fromkeys([Problem, *ANSWERS.values(), *(model for model, _ in REQUESTS.values())])
    schemas, definitions = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in kinds], ref_template=f"{SCHEMAS}{{model}}"
    )
    document.setdefault("components", {}).setdefault("schemas", {}).update(definitions["$defs"])
    for path, answer in ANSWERS.items():
        (operation,) = document["paths"][path].values()
        operation["responses"]["200"]["content"] = {"application/json": {"schema": schemas[answer, "validation"]}}
    for path, (model, samples) in REQUESTS.items():
        named = {name: {"summary": name, "value": value} for name, value in samples.items()}
        content = {"application/json": {"schema": schemas[model, "validation"], "examples": named}}
        document["paths"][path]["post"]["requestBody"] = {"required": True, "content": content}
    return document
