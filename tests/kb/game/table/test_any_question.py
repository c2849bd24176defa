"""Whatever is asked about whatever table, the answer is a ruling or a refusal, never another error."""

import contextlib
from random import Random
from typing import Annotated, Literal, get_args, get_origin

from pydantic import ValidationError

from corpus.errors import BadInputError
from kb.game.requests.base import Refers
from kb.game.requests.bodies import AdjudicateRequest
from kb.game.requests.table import TableAction
from kb.legality.adjudication import adjudicate
from tests.scenarios.runner import BareRulebook, all_scenarios

WORDS = ["red", "Moor Hound", "red and blue"]


def some_value(kind, game, random):
    players = [each if isinstance(each, str) else each["name"] for each in game["players"]]
    objects = list(game.get("objects", ())) or ["nothing"]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        names = {Refers.PLAYER: players, Refers.OBJECT: objects, Refers.EITHER: players + objects}
        refers = next((part for part in parts if isinstance(part, Refers)), None)
        return random.choice(names[refers]) if refers else some_value(parts[0], game, random)
    if origin is Literal:
        return random.choice(parts)
    if origin is tuple:
        return [some_value(parts[0], game, random) for _ in range(random.randint(1, 2))]
    if origin is dict:
        return {some_value(parts[0], game, random): 20 for _ in range(2)}
    if parts:
        return some_value(parts[0], game, random)
    return random.choice({bool: [True, False], int: [0, 1, 2], str: players + objects + WORDS}[kind])


def some_action(kind, game, random):
    return {
        field.alias or name: some_value(field.rebuild_annotation(), game, random)
        for name, field in kind.model_fields.items()
        if field.is_required() or random.random() < 0.5
    }


def test_every_action_on_every_scenarios_table_is_answered_or_refused():
    random, kinds, answered = Random(7), get_args(TableAction), set()
    for scenario in all_scenarios():
        for kind in random.sample(kinds, 10) if scenario.id.startswith("table/") else ():
            game = scenario.data["game"]
            request = {"game": game, "action": some_action(kind, game, random), "lang": random.choice(["en", "ru"])}
            with contextlib.suppress(BadInputError, ValidationError):
                rulebook = BareRulebook(random.choice([BareRulebook.id, "2014-02-01"]))
                ruling = adjudicate(AdjudicateRequest.model_validate(request), rulebook, scenario.cards)
                assert ruling["chain"] or ruling["needs"], request
                assert not any("No encoded rule" in need for need in ruling["needs"]), request
                answered.add(kind)
    assert answered == set(kinds)
