"""Cards that another card reaches for: what a search may find, and the copy of an exiled card that is cast."""

from kb.oracle.programs import Pick, TopCards
from kb.oracle.steps import CastNow, Copy, Look, Move, Search
from kb.questions.stories import cards, demands
from kb.questions.stories.acts import require
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Thing, other
from kb.questions.stories.ways import BY_MEANS_OF, card_of

_FINDING = ("search", "get", "take", "hit", "choose", "steal", "discard", "bring", "put")


def _use_that_finds(card: Thing) -> str:
    def finds(steps: list[object]) -> bool:
        return any(isinstance(each, Search | TopCards) for each in steps)

    programs = [cards.spell_program(card), *(each.does.value for each in cards.own_entering_triggers(card))]
    if any(finds(cards.steps_of(each)) for each in programs):
        return "cast"
    return "activate" if sum(finds(cards.steps_of(each.program)) for each in cards.activations_of(card)) == 1 else ""


def _picks_from_a_hand(card: Thing) -> bool:
    program = cards.spell_program(card)
    return (
        cards.aims_only_at_players(program)
        and demands.looks_at_hands(card)
        and Look in map(type, cards.steps_of(program))
    )


def name_what_it_may_find(roles: Roles) -> None:
    """ "Can Farseek get it?" supposes that it is cast, and asks whether its player can find that card."""
    scene, clause = roles.scene, roles.clause
    if not (clause.is_asked and "can" in clause.marks and clause.verb in _FINDING) or clause.wh or clause.is_passive:
        return
    seekers = [each for each in clause.phrases if (each.before_verb and not each.prep) or each.prep in BY_MEANS_OF]
    seekers = [each for each in seekers if _use_that_finds(card_of(each)) or _picks_from_a_hand(card_of(each))]
    sought = [each for each in clause.bare if each.is_thing and not each.before_verb]
    if len(seekers) != 1 or not sought or any(each.owner and each.owner.value != "i" for each in seekers):
        return
    (seeker,), card = seekers, card_of(seekers[0])
    if _picks_from_a_hand(card):
        clause.verb, clause.speaker = "take", "i" if seeker.before_verb else clause.speaker
        seeker.prep, seeker.before_verb = "with", False
        return
    is_aimed = cards.slots_of(cards.spell_program(card)) or any(
        cards.slots_of(each.program) for each in cards.activations_of(card)
    )
    if clause.verb in ("steal", "discard", "put", "bring") or (is_aimed and clause.verb != "search"):
        return
    clause.phrases.remove(seeker)
    doer = next((each for each in clause.bare if each.is_person), None)
    things = things_of(scene, seeker.of or seeker)
    require(roles, len(things) == 1)
    source, player = things[0], player_of(scene, doer) if doer else things[0].controller or YOU
    if not scene.deeds_of(source, "cast", "activate"):
        deed = Deed(_use_that_finds(card), player, seeker.span, source)
        source.controller = player
        if deed.kind == "cast":
            source.zone, source.facts["is_present"] = source.zone or "hand", False
        else:
            deed.aims = {"search" if Search in map(type, cards.everything_of(card)) else "reveal"}
        has_x = cards.has_x(card, in_life=False)
        if has_x and (x := clause.take_one(lambda each: each.is_("noun", "x") or each.is_("number"))):
            deed.x = x.count
        elif deed.kind == "cast" and has_x:
            costs = [each.reading.mana_cost for each in map(card_of, sought) if each.reading]
            deed.x = max((each.mana_value() for each in costs if each), default=0)
        # What else is in the library has no bearing on whether these can be found.
        if not any(each.zone == "library" for each in scene.things):
            scene.players[player].setdefault("cards_in_library", sum(each.count or 1 for each in sought))
        scene.deeds.append(deed)
    clause.verb, source.mentioned = "search", 0


def drop_what_only_sorts_cards(roles: Roles) -> None:
    """ "I Brainstorm and put two back", "he casts Impulse and takes a card": the spell has that done anyway."""
    scene, clause = roles.scene, roles.clause
    last = scene.deeds[-1] if scene.deeds else None
    if not (last and last.thing and last.thing.is_spell) or clause.is_asked or clause.link == "stop":
        return
    if clause.verb not in ("take", "put", "keep", "get") or clause.marks.keys() - {"on", "past"}:
        return
    doers = [each for each in clause.phrases if each.is_person]
    places = [each for each in clause.phrases if each.is_("zone", "hand", "library")]
    rest = [each for each in clause.phrases if each not in (*doers, *places)]
    is_a_card = len(rest) == 1 and (
        rest[0].kind == "number" or rest[0].values("thing") == ["card"] or rest[0].is_("noun", "one")
    )
    if not is_a_card or rest[0].named or rest[0].prep or any(player_of(scene, each) != last.player for each in doers):
        return
    zone = places[0].value if places else "library" if clause.verb == "put" else "hand"
    picks = [
        each.what
        for each in cards.steps_of(cards.spell_program(last.thing))
        if isinstance(each, Move) and each.to == zone and isinstance(each.what, Pick)
    ]
    if any(each.least == each.most == (rest[0].count or 1) for each in picks):
        clause.verb, clause.phrases = "", []


def take_the_copy_that_is_cast(roles: Roles) -> None:
    """ "I activate the Scepter and cast the copy of Shock": that card is exiled with it, and can be cast."""
    scene, clause = roles.scene, roles.clause
    copy = next((each for each in clause.bare if each.is_("noun", "copy")), None)
    last = scene.deeds[-1] if scene.deeds else None
    if not (copy and last and last.thing and last.kind == "activate" and clause.verb in ("cast", "play")):
        return
    if clause.is_asked or not {Copy, CastNow} <= set(map(type, cards.everything_of(last.thing))):
        return
    kept = [each for each in scene.things if each.keeper is last.thing]
    if copy.of and copy.of.named and not kept:
        kept = [scene.add(Thing(copy.span, copy.of.named, controller=last.player, zone="exile", keeper=last.thing))]
    clause.take_one(lambda each: copy.of and each.prep == "on" and each.is_("pronoun", "it", "host"))
    require(roles, len(kept) == 1 and (not copy.of or copy.of.named == kept[0].named))
    clause.phrases.remove(copy)
    program, targets = cards.spell_program(kept[0]), roles.aims()
    require(roles, roles.actor() == last.player)
    if cards.aims_only_at_the_stack(program):
        # It can only be cast at a spell.
        if not any(each.kind == "cast" for each in scene.deeds[-2:]):
            require(roles, scene.deeds == [last] and not cards.types_aimed_at(program))
            fields = {"type_line": "Instant", "mana_cost": "{G}"}
            scene.add(Thing(copy.span, words={"instant"}, controller=other(last.player), zone="stack", prop=fields))
        last.timing = "response"
    else:
        require(roles, bool(targets) or not cards.aims_only_at_things(program))
    scene.aimed += [(kept[0], targets)] if targets else []
    clause.mark("free")
    clause.verb = ""
