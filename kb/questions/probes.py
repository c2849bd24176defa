"""Trying an act in games a little fuller than the one that was stated.

A request says all that is there, and a question only some of it. The engine is right that a Vehicle can't block,
but whoever asks may mean to crew it.
"""

from collections.abc import Collection, Iterator

from kb.oracle.abilities import Ability, Clause, Keyword
from kb.oracle.casting.activations import Activation
from kb.oracle.replacements import Replacement
from kb.oracle.steps import Move, PutCounters
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import InZone, Ref
from kb.oracle.walking import walk
from kb.questions.engine import Engine, Json
from kb.questions.leeway import Act, other_meaning
from kb.questions.stories import cards, permanents
from ontology.messages import Sayable, quoted, say

_CREATURE = {
    "type_line": "Artifact Creature",
    "mana_cost": "{W}{U}{B}{R}{G}",
    "power": 9,
    "toughness": 9,
    "text": "Changeling",
}
_STOCK: tuple[Json, ...] = (
    _CREATURE | {"count": 3},
    _CREATURE | {"power": 1, "toughness": 1},
    {"type_line": "Legendary Enchantment", "mana_cost": "{W}{U}{B}{R}{G}", "text": ""},
    {"type_line": "Snow Land — " + " ".join(BASIC_LAND_TYPES).title(), "count": 8, "text": ""},
    *({"type_line": line, "zone": "graveyard", "count": 2, "text": ""} for line in ("Instant", "Sorcery", "Land")),
    _CREATURE | {"zone": "graveyard", "count": 2},
)
_A_FULL_TURN = {"spells_cast": 1, "life": 40}
_PLAYS = ("cast", "activate", "attack", "block", "play_land")
_OUTSIDE_COMBAT = ("untap", "upkeep", "draw", "main", "second_main", "end", "cleanup")
_MANY_COUNTERS = 6
LONGEST_ABILITY = 200


def as_a_story(request: Json) -> Json:
    """An action's request, with the action taken at that very moment."""
    if "action" not in request:
        return request
    game, act = request["game"], request["action"]
    is_declared = act["type"] in ("attack", "block", "assign_damage")
    return {"game": game, "steps": [act | ({} if is_declared else {"in_response": True})], "ordinary": True}


def with_objects(request: Json, objects: Json) -> Json:
    return request | {"game": request["game"] | {"objects": request["game"].get("objects", {}) | objects}}


def _verdict(engine: Engine, request: Json) -> str:
    if "action" in request:
        return engine.adjudicate(request)["verdict"]
    verdict = engine.play(request | {"halt": True, "queries": [{"ask": "turn"}], "until": None})["verdict"]
    return verdict if verdict in ("illegal", "unknown") else "legal"


def _stocked(request: Json) -> Json:
    players = [{"name": each} if isinstance(each, str) else each for each in request["game"]["players"]]
    present = [each["name"] for each in players if not each.get("left")][:4]
    stock = {
        f"{player}'s {place}": each | {"controller": player} for player in present for place, each in enumerate(_STOCK)
    }
    fuller = with_objects(request, stock)
    is_alone = all("team" not in each for each in players)
    return fuller | {
        "game": fuller["game"] | {"players": [_A_FULL_TURN | each if is_alone else each for each in players]}
    }


def might_be_allowed(engine: Engine, request: Json, *, is_whole: bool, as_told: Collection[str] = ()) -> Sayable | None:
    """Why an `illegal` may not be the answer.

    `is_whole`: the question says that there is nothing more. `as_told`: it says how these objects stand.
    """
    act = Act(engine, request)
    if not act.things:
        return None
    if doubt := other_meaning(act):
        return doubt
    if act.kind not in _PLAYS:
        return None
    if not is_whole and _verdict(engine, _stocked(request)) != "illegal":
        return say("ask-what-else-there-is")
    for doubt, changed in _other_states(act, as_told):
        if _verdict(engine, changed) != "illegal":
            return doubt
    for ability, story in _with_an_ability_first(act):
        is_another_way = act.kind == "cast" and puts_in_from_the_hand(ability)
        if _may_put_it_in(act, story) if is_another_way else _verdict(engine, story) != "illegal":
            return say("ask-might-use", sentence=ability.text[:1].upper() + ability.text[1:])
    return None


def puts_in_from_the_hand(ability: Activation) -> bool:
    moves = [each for each in cards.steps_of(ability.program) if isinstance(each, Move) and each.to == "battlefield"]
    return any(InZone("hand") in walk((each.what, each.origin)) for each in moves)


def _may_put_it_in(act: Act, story: Json) -> bool:
    """Players also say "play" of a card that an ability puts onto the battlefield."""
    if (card := act.things.get(act.source or "")) is None or card.is_spell:
        return False
    *steps, first, _ = story["steps"]
    name, cost = first["object"], card.reading.mana_cost if card.reading else None
    if (kind := cards.usual_counter(act.things[name])) and "counters" not in act.objects[name] and cost:
        # Counters that aren't told may be just as many as it takes.
        story = with_objects(story, {name: act.objects[name] | {"counters": {kind: cost.mana_value()}}})
    players = [{"name": each} if isinstance(each, str) else each for each in story["game"]["players"]]
    held = sum(each.get("zone") == "hand" and each["controller"] == act.player for each in act.objects.values())
    players = [{"cards_in_hand": held} | each if each["name"] == act.player else each for each in players]
    story = story | {"game": story["game"] | {"players": players}}
    queries = [{"ask": "events", "event": "enters", "object": act.source}]
    played = act.engine.play(story | {"steps": [*steps, first], "queries": queries, "halt": False, "until": None})
    ends = [each["answers"] for each in played["outcomes"]] or [played["answers"] or [0]]
    return played["verdict"] == "unknown" or any(each[0] for each in ends)


def _other_states(act: Act, as_told: Collection[str]) -> Iterator[tuple[Sayable, Json]]:
    """Each card of the act with its other face up, or with all that it can give itself."""
    for name in act.involved:
        thing, stated = act.things[name], act.objects[name]
        assert thing.named is not None
        faces, parts = thing.named.card.faces, cards.everything_of(thing)
        if (
            thing.named.face == 0
            and name not in as_told
            and len(faces) == 2
            and (stated.get("zone") in (None, "stack") or thing.named.card.layout != "transform")
        ):
            request = with_objects(act.request, {name: stated | {"card": faces[1].name}})
            steps = [
                step | {"face": faces[1].name} if step.get("object") == name and "face" in step else step
                for step in request.get("steps", ())
            ]
            yield say("ask-which-face", card=quoted(faces[1].name)), request | ({"steps": steps} if steps else {})
        gains = {
            each.name for each in parts if isinstance(each, Keyword) and each.when is not None and not each.parameter
        }
        grows = cards.enters_as_more_than_printed(thing) or any(
            isinstance(each, PutCounters) and each.what is Ref.SELF for each in parts
        )
        gains |= {each.name for each in permanents.granted_to_itself(thing)}
        more: Json = {"gains": sorted({*gains, *stated.get("gains", ())})} if gains and not act.story_has_deeds else {}
        more |= (
            {"counters": {"+1/+1": _MANY_COUNTERS}}
            if grows and "counters" not in stated and "creature" in thing.kinds
            else {}
        )
        if more and "zone" not in stated:
            yield say("ask-how-it-stands", card=act.label(name)), with_objects(act.request, {name: stated | more})


def _with_an_ability_first(act: Act) -> Iterator[tuple[Activation, Json]]:
    """The same story with an ability of the actor's activated in good time before the act."""
    story = as_a_story(with_objects(act.request, {"helper": _CREATURE | {"controller": act.player}}))
    game, (*earlier, last) = story["game"], story["steps"]
    last = {key: value for key, value in last.items() if key != "in_response"}
    if last["type"] == "block" and not earlier:
        game = game | {"step": "declare_attackers"}
    elif last["type"] == "attack" and not earlier:
        game = game | {"step": "main", "active": last["player"]}
    is_pinned = "step" in game and not earlier and last["type"] not in ("attack", "block")
    last = {"turn": 1} | ({"step": game["step"]} if is_pinned else {}) | last
    for name, thing in act.things.items():
        stated = act.objects[name]
        is_the_act = name == act.source and act.kind == "activate"
        if stated["controller"] != act.player or is_the_act or stated.get("zone") == "stack" or "attached_to" in stated:
            continue
        for ability in (each for each in cards.activations_of(thing) if not each.adds_mana):
            first = {
                "type": "activate",
                "player": act.player,
                "object": name,
                "ability": ability.text[:LONGEST_ABILITY],
                "turn": 1,
            }
            yield ability, story | {"game": game, "steps": [*earlier, first, last]}


def might_be_forbidden(engine: Engine, request: Json, *, is_whole: bool) -> Sayable | None:
    """Why a `legal` may not be the answer."""
    act = Act(engine, request)
    if act.kind not in _PLAYS:
        return None
    is_in_combat = any(each.keys() & {"attacking", "blocking"} for each in act.objects.values())
    if is_in_combat and request["game"].get("step") in _OUTSIDE_COMBAT:
        return say("ask-contradiction")
    others = [
        cards.everything_of(act.things[name]) for name in act.involved if act.objects[name]["controller"] != act.player
    ]
    is_conditional = any(
        (each.condition if isinstance(each, Clause) else each.when) is not None
        for parts in others
        for each in parts
        if isinstance(each, Clause | Ability)
    )
    if is_conditional and not is_whole and _verdict(engine, _stocked(request)) == "illegal":
        return say("ask-what-else-there-is")
    return None if "steps" in request or _could_be_so(act) else say("ask-may-be-gone")


def _could_be_so(act: Act) -> bool:
    """An action's game is taken as it stands. But a creature may die at once, and a card never reach a graveyard."""
    there = [name for name in act.things if "zone" not in act.objects[name]]
    buried = [name for name, each in act.objects.items() if each.get("zone") == "graveyard"]
    is_replaced = any(
        isinstance(each, Replacement) for thing in act.things.values() for each in cards.everything_of(thing)
    )
    buried = buried if is_replaced else []
    if len(there) < 2 and not buried:
        return True
    game = with_objects(act.request, {name: act.objects[name] | {"zone": "hand"} for name in buried})["game"]
    steps = [{"type": "state_check"}, *({"type": "move", "object": name, "to": "graveyard"} for name in buried)]
    queries = [{"ask": "zone", "object": name} for name in (*there, *buried)]
    zones = act.engine.play({"game": game, "steps": steps, "queries": queries, "ordinary": True, "halt": not buried})[
        "answers"
    ]
    return zones in (None, ["battlefield"] * len(there) + ["graveyard"] * len(buried))
