"""The game that a scene starts from. What the question leaves open is a fork, and all the forks must agree."""

from typing import Any

from kb.game.naming import name_of_card
from kb.oracle.abilities import static_clauses
from kb.oracle.changes import ModifySize
from kb.oracle.steps import Arrival
from kb.oracle.terms import Who
from kb.oracle.type_lines import SUPERTYPES
from kb.oracle.walking import walk
from kb.questions.choices import MisfitError, Span, UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.attaching import harms_its_host, takes_from_others
from kb.questions.stories.descriptions import as_described, may_be_stated, what_may_matter
from kb.questions.stories.fuller import counts_land_types, try_it_as_one_of_those_counted, what_is_counted
from kb.questions.stories.made import settle_the_tokens
from kb.questions.stories.scene import OPPONENT, TWO_HEADED, YOU, Scene, Thing, is_untouched, opponent_at, other
from kb.questions.stories.sizes import try_it_as_its_present_size
from ontology.messages import Name, nameless, say

Json = dict[str, Any]
# A creature of no stated size is tried at each of these. The second is also of every colour.
_SIZES = ("1/1", "2/2", "7/7")
DESCRIPTION = say("ask-open-description")
_COUNTERS = (1, 4, 12)
_LOYALTIES = (1, 20)
_POD = 4
_TYPES = ("instant", "creature", "sorcery", "enchantment", "artifact", "planeswalker", "land")


def label_of(thing: Thing, name: str = "") -> Name:
    if thing.named:
        noun = (
            "spell"
            if thing.is_spell
            else next((each for each in ("creature", "land", "artifact") if each in thing.kinds), "card")
        )
        return name_of_card(thing.named.name, thing.named.match, noun)
    return nameless(name or _word_for(thing), "creature" if "creature" in thing.kinds else "object")


def _word_for(thing: Thing) -> str:
    kinds = [
        word
        for word in ("token", "creature", "land", "artifact", "spell")
        if word in thing.kinds or (word == "spell" and thing.is_spell)
    ]
    return thing.size or next(iter(kinds), "permanent")


def ids_of(things: list[Thing]) -> dict[Thing, str]:
    """In a choice, a bare name fits every card of that name, so each of several namesakes has a number."""
    ids: dict[Thing, str] = {}
    for thing in things:
        word = thing.named.name if thing.named else thing.facts.get("is_called") or _word_for(thing)
        is_bare = thing.named is None or sum(each.named == thing.named for each in things) == 1
        mark = "#" * bool(thing.size)
        numbered = (word if number == 1 and is_bare else f"{word} {mark}{number}" for number in range(1, 99))
        ids[thing] = next(each for each in numbered if each not in ids.values())
    return ids


def fill_the_graveyard(scene: Scene, count: int, span: Span, owner: str) -> None:
    """With so many card types. Which they are may matter, so both ends of the list are tried."""
    if count > len(_TYPES):
        raise UnclearError(span)
    for word in (_TYPES, _TYPES[::-1])[scene.fork(DESCRIPTION)][:count]:
        fields = {"type_line": word.title()} | ({"power": 1, "toughness": 1} if word == "creature" else {})
        scene.add(Thing(span, words={word}, controller=owner, zone="graveyard", prop=fields))


def fill_graveyards_by_size(scene: Scene) -> None:
    """ "My 4/5 Tarmogoyf". That it then is that big is checked like any stated size."""
    for state in (each for _, each in scene.states if each.what == "size"):
        is_counted = cards.has_a_counted_size(state.things[0]) and cards.looks_into_graveyards(state.things[0])
        if is_counted and not any(each.zone == "graveyard" for each in scene.things):
            fill_the_graveyard(scene, int(str(state.equals).partition("/")[0]), state.span, YOU)


def settle_counters(scene: Scene) -> None:
    """A creature that enters with so many counters, and has no use for them, ordinarily has them still."""
    _settle_the_chosen_players(scene)
    _settle_whose_step_it_is(scene)
    try_it_as_one_of_those_counted(scene)
    for maker in dict.fromkeys(maker for _, maker in settle_the_tokens(scene)):
        scene.notes.append(say("ask-taken-as-made", card=label_of(maker)))
    for thing in (each for each in scene.things if not each.counters and each.zone in ("", "battlefield")):
        if count := cards.counters_it_enters_with(thing):
            thing.counters["+1/+1"] = count
            scene.notes.append(say("ask-taken-as-it-entered", card=label_of(thing)))


def _settle_the_chosen_players(scene: Scene) -> None:
    """A Stuffy Doll chose a player as it entered, and each is tried."""
    for thing in (each for each in scene.things if each.zone in ("", "battlefield") and "chosen" not in each.facts):
        if demands.words_chosen(thing) == ["player"]:
            thing.facts["chosen"] = scene.seats[scene.fork(say("ask-open-player"), len(scene.seats))]


def _settle_whose_step_it_is(scene: Scene) -> None:
    """ "In the draw step", of a card that triggers in other players' too."""
    step = scene.until or scene.step
    if scene.deeds or scene.active or scene.until_turn_of or scene.opening[0] or not (step and scene.asked):
        return
    triggers = [
        each
        for thing in scene.things
        for each in cards.triggers_on(thing, "step")
        if any(one.detail == step and one.who is not Who.YOU for one in each.trigger.when)
    ]
    is_on_that_player = all(Who.YOU not in cards.steps_of(each.does.value) for each in triggers)
    if triggers:
        whose = scene.asked.player if is_on_that_player else None
        scene.active = whose or scene.seats[scene.fork(say("ask-open-turn"))]


def _untold_counters(thing: Thing) -> tuple[str, tuple[int, ...]] | None:
    """A Walking Ballista has some, or it would not be there. What enters with three and spends them has up to three."""
    if thing.counters or thing.zone not in ("", "battlefield") or not thing.named or "face_down" in thing.facts:
        return None
    if "is_grown" in thing.facts:
        return thing.facts["is_grown"], _COUNTERS
    kind, face = cards.usual_counter(thing), thing.named.card.faces[max(thing.named.face, 0)]
    if (
        not (kind and demands.comes_with_more(thing))
        or cards.may_enter_as_a_copy(thing)
        or demands.chooses_a_word(thing)
    ):
        return None
    if face.toughness == "0" and kind == "+1/+1":
        return kind, _COUNTERS
    counts = [count for each in cards.everything_of(thing) if isinstance(each, Arrival) for _, count in each.counters]
    most = counts[0] if len(set(counts)) == 1 and isinstance(counts[0], int) else 0
    spends_them = any("remove" in cards.selectors_of(each) for each in cards.activations_of(thing))
    counts_tried = (most, 1, 0 if spends_them else (most + 1) // 2)
    return (kind, counts_tried) if most and thing.kinds.isdisjoint(("planeswalker", "battle", "saga")) else None


def _untold_graveyard(thing: Thing, variant: int) -> Json:
    """For a Tarmogoyf whose size isn't told, it is tried nearly empty, with a few cards and with many."""
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    words = _TYPES[: (int(face is not None and face.toughness == "*"), 3, len(_TYPES))[variant]]
    where = {"controller": thing.controller, "zone": "graveyard", "text": "", "count": _COUNTERS[variant]}
    sizes = {"creature": {"power": 1, "toughness": 1}}
    return {f"{word} card": {"type_line": word.title(), **sizes.get(word, {}), **where} for word in words}


def _side_that_it_serves(scene: Scene, thing: Thing) -> str | None:
    """ "Hardened Scales out" goes with the rest of its list, or is the asker's if it would do nothing for another."""
    if (listed := thing.facts.get("is_listed_at")) is None:
        return None
    fellows = {each.controller for each in scene.things if each.facts.get("is_listed_at") == listed} - {None}
    if len(fellows) == 1 and not thing.named:
        return fellows.pop()
    watched = [part for each in cards.triggers_of(thing) for part in cards.parts_watched_by(each)]
    watched += walk(
        tuple(
            each for ability in (thing.reading.abilities if thing.reading else ()) for each in static_clauses(ability)
        )
    )
    is_alone = all(each.player == YOU for each in scene.deeds) and all(
        each.controller in (None, YOU) or not is_untouched(scene, each) for each in scene.things
    )
    return YOU if is_alone and Who.YOU in watched and Who.OPPONENT not in watched else None


def settle_controllers(scene: Scene) -> None:
    asked = scene.asked.things if scene.asked else []
    for thing in sorted(
        scene.things, key=lambda each: (bool(each.host or each.keeper), "is_listed_at" in each.facts and not each.named)
    ):
        if thing.controller or thing.facts.get("is_made"):
            continue
        if thing.keeper and thing.keeper.controller:
            holder = thing.keeper.controller
            thing.likely = other(holder) if takes_from_others(thing.keeper) else holder
        is_helped = thing.host is not None and not harms_its_host(thing)
        likely = thing.likely or (thing.host.controller if thing.host and is_helped else None)
        likely = likely or (YOU if thing in asked else _side_that_it_serves(scene, thing))
        fellow = next(
            (each for each in scene.things if each.zone == thing.zone == "graveyard" and each.facts.get("is_anyones")),
            None,
        )
        if fellow and not likely:
            thing.controller = fellow.controller
            continue
        thing.facts["is_anyones"] = not likely
        if thing.host and "equipment" in thing.kinds:
            thing.controller = thing.host.controller
        elif likely:
            thing.controller = likely
            scene.notes.append(say("ask-taken-as-theirs", card=label_of(thing), player=likely))
        else:
            twin = next((each for each in scene.things if each.span == thing.span and each.controller), None)
            thing.controller = (
                twin.controller
                if twin
                else (YOU, OPPONENT)[scene.fork(say("ask-open-controller", card=label_of(thing)))]
            )


def players_of(scene: Scene) -> list[Json | str]:
    names, asked = scene.seats, scene.asked
    at_stake = scene.players.setdefault(asked.player, {}) if asked and asked.what == "status" and asked.player else None
    if scene.may_be_low and at_stake is not None and "life" not in at_stake and scene.fork(say("ask-open-life")):
        at_stake["life"] = 1
    if scene.variant_played == TWO_HEADED:
        return [
            {"name": name, "team": 1 + place // 2, **scene.players.get(name, {})} for place, name in enumerate(names)
        ]
    is_on_players = scene.asked is not None and scene.asked.is_counted and len(names) < _POD
    is_open = scene.may_have_more_players or (
        scene.player_count is None and (scene.is_commander or scene.may_be_crowded)
    )
    if is_open and is_on_players and scene.fork(say("ask-open-players")):
        names = [YOU, *map(opponent_at, range(1, _POD))]
    return [{"name": name, **scene.players[name]} if scene.players.get(name) else name for name in names]


def objects_of(scene: Scene, ids: dict[Thing, str]) -> Json:
    for token in (each for each in scene.things if each.facts.get("is_made")):
        if token.counters or not token.facts.keys().isdisjoint(("damage", "summoning_sick")):
            raise UnclearError(token.span)
    things = [each for each in scene.things if not each.facts.get("is_made")]
    described = [
        each for each in things if not each.named and not each.prop and each.words.isdisjoint(cards.TOKEN_TYPES)
    ]
    for thing in (each for each in described if each.facts.get("face_down")):
        # That is the size of any face-down creature, and tells nothing of the card.
        thing.size = "" if thing.size == "2/2" else thing.size
    hidden = [each for each in described if each.facts.get("face_down") and "is_a_morph" not in each.facts]
    for thing in hidden if hidden and scene.fork(DESCRIPTION) else ():
        thing.facts["is_disguised"] = True
    lands = [each for each in described if each.words - SUPERTYPES == {"land"}]
    is_mixed = len(lands) > 1 and any(map(counts_land_types, things)) and scene.fork(DESCRIPTION)
    for land in lands[: len(lands) // 2] if is_mixed else ():
        land.facts["is_of_every_type"] = True
    unsized = [each for each in described if "creature" in each.kinds and not each.size]
    pairs = [pair for deed in scene.deeds for pair in (*deed.pairs, *[deed.targets] * (len(deed.targets) == 2))]
    fighting = [each for each in unsized if any(each in pair for pair in pairs)]
    is_vague = unsized or (any(each.named for each in things) and any("token" not in each.kinds for each in described))
    for thing in described:
        try_it_as_its_present_size(scene, thing)
        thing.facts["is_open_to"] = what_may_matter(scene, thing)
        is_changed = (
            any(isinstance(part, ModifySize) for each in things if not each.zone for part in cards.everything_of(each))
            if "is_sized_as_it_stands" in thing.facts
            else False
        )
        if is_changed or (thing.counters and "is_sized_as_it_stands" in thing.facts):
            # Its size without those isn't told.
            raise UnclearError(need=say("ask-open", points=DESCRIPTION))
    is_vague = is_vague or any("planeswalker" in each.kinds or each.facts["is_open_to"] for each in described)
    uncounted = {each: untold for each in things if (untold := _untold_counters(each))}
    unmeasured = [each for each in things if each.facts.get("is_of_untold_size")][:1]
    is_made_up = bool(unsized or uncounted or unmeasured)
    variant = scene.fork(DESCRIPTION, len(_SIZES) if is_made_up else 2) if is_vague or is_made_up else 0
    scene.variant = variant if is_made_up else None
    for thing, (kind, counts) in uncounted.items():
        thing.counters[kind] = counts[variant]
    odd = fighting[:1] if len(fighting) > 1 and scene.fork(DESCRIPTION) else []
    in_layers = [each for each in things if each.zone in ("", "battlefield") and cards.has_a_say_in_layers(each)]
    if len(in_layers) > 1 and scene.fork(say("ask-open-timestamps")):
        things.reverse()
    things.sort(key=lambda each: "is_the_eldest" not in each.facts)
    if any(things.index(elder) > things.index(younger) for elder, younger in scene.elders):
        raise MisfitError(need=say("ask-in-which-order"))
    buried = _untold_graveyard(unmeasured[0], variant) if unmeasured else {}
    stock = buried | what_is_counted(scene)
    return stock | {
        ids[each]: _stated(each, ids, is_rich=variant == 1, size=_SIZES[variant - (each in odd)]) for each in things
    }


def _stated(thing: Thing, ids: dict[Thing, str], *, is_rich: bool, size: str) -> Json:
    zone = thing.zone or "battlefield"
    if not all(map(may_be_stated, thing.keywords)):
        raise UnclearError(thing.span)
    stated: Json = dict(
        (thing.prop and {"text": ""} | thing.prop)
        or ({"card": thing.named.name} if thing.named else as_described(thing, is_rich=is_rich, size=size))
    )
    stated |= {"controller": thing.controller} | ({"zone": zone} if zone != "battlefield" else {})
    stated |= {"token": True} if "token" in thing.kinds or not thing.words.isdisjoint(cards.TOKEN_TYPES) else {}
    stated |= {"gains": thing.keywords} if (thing.named or "face_down" in thing.facts) and thing.keywords else {}
    counters = {kind: count for kind, count in thing.counters.items() if kind and count}
    if "planeswalker" in thing.kinds and not thing.named and zone == "battlefield":
        counters.setdefault("loyalty", _LOYALTIES[is_rich])
    stated |= {"counters": counters} if counters else {}
    stated |= {"attached_to": ids[thing.host]} if thing.host else {}
    stated |= {"exiled_by": ids[thing.keeper]} if thing.keeper else {}
    if any(
        each and (each.facts.get("is_made") or each.zone not in ("", "battlefield"))
        for each in (thing.host, thing.keeper)
    ):
        raise UnclearError(thing.span)
    stated |= {key: value for key, value in thing.facts.items() if not key.startswith("is_")}
    is_suspended = zone == "exile" and counters.keys() == {"time"}
    if (
        zone != "battlefield"
        and not is_suspended
        and not stated.keys().isdisjoint(("gains", "counters", "tapped", "damage", "attached_to", "face_down"))
    ):
        raise UnclearError(thing.span)
    if zone == "battlefield":
        _must_be_able_to_be_there(thing)
    return stated


def _must_be_able_to_be_there(thing: Thing) -> None:
    """An Aura needs its host, a Clone what it copies, and a Ballista its counters."""
    if thing.is_spell:
        raise UnclearError(thing.span)
    if "aura" in thing.kinds and not thing.host:
        raise UnclearError(need=say("ask-what-it-enchants", card=label_of(thing)))
    if (
        not (thing.counters or "chosen" in thing.facts)
        and "land" not in thing.kinds
        and cards.enters_as_more_than_printed(thing)
    ):
        raise UnclearError(need=say("ask-how-it-entered", card=label_of(thing)))
