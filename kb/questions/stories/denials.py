"""Clauses on what isn't done: "I don't regenerate it", "it took no damage", "she chose not to draw"."""

from kb.oracle.programs import May
from kb.oracle.walking import walk
from kb.questions.choices import MisfitError
from kb.questions.stories import acts, cards, demands
from kb.questions.stories.asking import read_asked
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Thing, is_untouched
from ontology.values import replace

# Each is done only by a step of the story, which is of these kinds.
_STEPS = {
    **dict.fromkeys(("cast", "play"), ("cast", "play_land")),
    **dict.fromkeys(("activate", "animate", "regenerate", "equip", "attach", "crew", "cycle", "ping"), ("activate",)),
    **dict.fromkeys(("use", "respond", "pump", "save", "tap", "counter", "turn_over"), ("cast", "activate")),
    "attack": ("attack",),
    "target": ("cast", "activate"),
}
# A card may offer these, or bring them about.
_OFFERED = ("sacrifice", "discard", "draw", "search", "create", "gain", "exile", "copy", "mill", "destroy", "bounce")
_BEFALLING = ("die", "survive", "kill", "resolve", "fizzle", "take", "deal", "lose", "leave", "return", "hit")
_OF_ANOTHER_TIME = ("again", "this_turn", "last_turn", "earlier", "this_game", "in_combat", "for_the_turn")
_IDLE_NOUNS = ("ability", "trigger", "effect", "time", "mana", "damage", "life", "one")


def is_a_denial(roles: Roles) -> bool:
    """Also "it took no damage". That a player doesn't block, have or pay is read where those verbs are."""
    clause = roles.clause
    if clause.is_asked or clause.link == "purpose":
        return False
    nothing = next((each for each in clause.bare if each.has("det", "no") and not each.before_verb), None)
    is_of_an_amount = nothing is not None and nothing.is_("noun", "damage", "life") and not roles.russian
    if nothing and is_of_an_amount and clause.verb in ("take", "deal", "gain", "lose") and "not" not in clause.marks:
        nothing.mods, clause.marks["not"] = [], nothing.span
    return "not" in clause.marks and (
        "nobody" in clause.marks or clause.verb not in ("block", "have", "control", "be", "pay")
    )


def read_a_denial(roles: Roles) -> None:
    """What follows "so" or "because" is somebody's reasoning, and no fact."""
    scene, clause = roles.scene, roles.clause
    if _is_a_refusal_to_pay(roles):
        return
    is_able, is_of_nobody = clause.mark("can"), clause.mark("nobody")
    is_an_act = clause.verb in _STEPS and not (clause.verb in ("counter", "tap") and _is_of_a_thing(roles))
    is_reasoned = clause.is_inferred or (clause.link == "because" and not is_an_act) or "must" in clause.marks
    if is_reasoned or (is_able and (scene.is_on_permission or not is_an_act or _is_of_a_thing(roles))):
        raise roles.unclear()
    acts.require(roles, not any(each.startswith("method.") for each in clause.marks) and not clause.card)
    clause.mark("not", "be", "response", "want")
    is_of_another_time = clause.mark(*_OF_ANOTHER_TIME) or (clause.is_perfect and clause.verb not in ("cast", "play"))
    if is_an_act:
        _read_what_is_not_done(roles, is_of_another_time=is_of_another_time, is_of_nobody=is_of_nobody)
    elif clause.verb in (*_OFFERED, *_BEFALLING, "counter", "tap") and not is_of_nobody:
        _read_what_does_not_happen(roles, is_of_another_time=is_of_another_time)
    else:
        raise roles.unclear()


def _is_a_refusal_to_pay(roles: Roles) -> bool:
    """ "Nobody pays", "I decline to discard for ward"."""
    scene, clause = roles.scene, roles.clause
    if clause.verb == "pay" and clause.mark("nobody"):
        players = scene.seats
    elif clause.verb in ("discard", "sacrifice") and clause.take_one(
        lambda each: each.is_("keyword", "ward") and each.prep in ("for", "to")
    ):
        players = [roles.actor()]
        clause.take_one(lambda each: each.is_thing and not (each.named or each.prep))
    else:
        return False
    acts.require(roles, not scene.payments and not scene.may_have_more_players and not scene.is_on_permission)
    scene.payments |= dict.fromkeys(players, False)
    clause.mark("not")
    return True


def _is_of_a_thing(roles: Roles) -> bool:
    clause = roles.clause
    return clause.is_passive or any(
        each.before_verb and each.is_thing and not _is_a_player(each) for each in clause.bare
    )


def _is_a_player(phrase: Phrase) -> bool:
    return phrase.is_person or (phrase.is_("pronoun", "they") and phrase.before_verb)


def _things_spoken_of(roles: Roles) -> list[Thing]:
    """Takes every phrase. What is only described, as in "I didn't cast a creature", isn't there for that."""
    clause, things = roles.clause, list[Thing]()
    for phrase in clause.phrases:
        card = phrase.of or phrase
        is_definite = card.named or card.owner or card.kind == "pronoun" or card.has("det", "the")
        if card.is_thing and is_definite and not _is_a_player(card):
            things += roles.things([card], lambda each: _may_be_meant(roles, each))
        elif phrase.is_("noun", "ability", "trigger") and not phrase.of:
            things += roles.things([Phrase(phrase.span, "pronoun", "it")], lambda each: _has_an_ability(roles, each))
        else:
            is_idle = phrase.kind in ("thing", "time", "zone") or phrase.is_("noun", *_IDLE_NOUNS)
            acts.require(roles, is_idle or _is_a_player(phrase))
    if any(each.before_verb and each.is_thing and not _is_a_player(each) for each in clause.bare):
        roles.scene.last_subjects = things[:1]
    clause.phrases = []
    return things


def _may_be_meant(roles: Roles, thing: Thing) -> bool:
    verb = roles.clause.verb
    is_used_by_its_player = verb in ("cast", "play", "use", "activate", "regenerate", "sacrifice", "attack", "crew")
    return not is_used_by_its_player or roles.player in (None, thing.controller or roles.player)


def _has_an_ability(roles: Roles, thing: Thing) -> bool:
    return bool(cards.activations_of(thing) or cards.triggers_of(thing)) and _may_be_meant(roles, thing)


def _offers_of(thing: Thing) -> list[May]:
    programs = [cards.spell_program(thing), *(each.does.value for each in cards.triggers_of(thing))]
    return [step for each in programs for step in cards.steps_of(each) if isinstance(step, May)]


def _read_what_is_not_done(roles: Roles, *, is_of_another_time: bool, is_of_nobody: bool) -> None:
    """It isn't done anyway, in a story that doesn't tell of it. But an ability that is only offered is turned down."""
    scene, verb, known = roles.scene, roles.clause.verb, list(roles.scene.things)
    player = None if _is_of_a_thing(roles) or is_of_nobody else roles.actor()
    is_general = not roles.clause.phrases
    is_face_down = verb == "turn_over" and roles.clause.mark("face_up") and not is_of_another_time
    things = _things_spoken_of(roles)
    deeds = [each for each in scene.deeds if each.kind in _STEPS[verb] and player in (None, each.player)]
    done = [each for each in deeds if {each.thing, *(one for one, _ in each.pairs)} & set(things)]
    done = deeds if is_general and len(_STEPS[verb]) == 1 else done
    for wish in (each for each in done if each.is_wanted and not each.is_asked):
        acts.require(roles, not scene.is_on_permission and wish is scene.deeds[-1])
        scene.deeds.remove(wish)
    if any(not each.is_wanted for each in done) and not is_of_another_time:
        # If it was only said to enter, then it was put there.
        raise MisfitError(roles.clause.span)
    for thing in things:
        is_held = thing.is_spell or thing.zone == "hand"
        if verb in ("cast", "play") and not (is_held or thing.zone or thing.facts.get("commander")):
            # It may be in the hand still, or have been put onto the battlefield.
            acts.require(roles, thing in known and is_of_another_time)
        if is_held and verb in ("cast", "play", "use", "respond"):
            thing.zone, thing.facts["is_used"], thing.mentioned = thing.zone or "hand", True, 0
        elif not (is_held or thing.zone or thing.facts.get("commander")) and is_untouched(scene, thing):
            thing.facts["is_present"] = True
        thing.facts |= {"face_down": True} if is_face_down and is_untouched(scene, thing) else {}
        thing.likely = thing.likely or (player if verb not in ("counter", "ping", "respond", "tap") else None)
    for thing in (each for each in scene.things if _offers_of(each) and verb not in ("attack", "respond")):
        is_meant = thing in things and verb in ("use", "activate") and not cards.activations_of(thing)
        if is_meant and not (is_of_another_time or thing.is_spell):
            scene.decided.append(("may", thing, False))
        else:
            is_offered = verb in concepts_in(walk(tuple(_offers_of(thing)))) or cards.has_keyword(thing, "cascade")
            acts.require(roles, not (is_offered or (thing in things and verb in ("use", "activate"))))
    is_found = verb in ("cast", "play") and any(each.zone == "library" for each in things)
    acts.require(roles, not is_found and not (verb == "cast" and any(map(_casts_by_itself, scene.things))))


def _casts_by_itself(thing: Thing) -> bool:
    return any(cards.has_keyword(thing, each) for each in ("cascade", "madness", "miracle", "rebound", "suspend"))


def _read_what_does_not_happen(roles: Roles, *, is_of_another_time: bool) -> None:
    """It is checked of what was done so far. A card that only offers it is turned down."""
    scene, clause = roles.scene, roles.clause
    is_a_comment = "past" not in clause.marks and clause.form != "past" and clause.link == "stop"
    acts.require(roles, not (is_a_comment and clause.verb in _BEFALLING and not clause.is_perfect))
    offers = [each for each in scene.things if clause.verb in concepts_in(walk(tuple(_offers_of(each))))]
    asks = any(map(demands.asks_for_payment, scene.things)) and clause.verb in ("sacrifice", "discard")
    acts.require(roles, len(offers) < 2 and not asks and not (offers and is_of_another_time))
    scene.decided += [("may", each, False) for each in offers]
    is_chosen = clause.verb in _OFFERED and not (offers or _is_of_a_thing(roles))
    if is_chosen and clause.verb != "sacrifice" and not is_of_another_time:
        # It may be the turn's draw, or one that a card demands.
        acts.require(roles, bool(scene.deeds))
    if offers or is_of_another_time or not scene.deeds or (is_chosen and clause.verb == "sacrifice"):
        acts.require(
            roles, bool(offers) or clause.verb not in ("draw", "resolve", "survive", "return") or bool(scene.deeds)
        )
        acts.require(roles, clause.verb not in ("resolve", "survive", "fizzle"))
        roles.actor() if not _is_of_a_thing(roles) else None
        for thing in _things_spoken_of(roles):
            acts.require(roles, not (thing.is_spell and is_untouched(scene, thing)))
        return
    before = (list(scene.deeds), list(scene.things))
    asked = read_asked(roles)
    acts.require(roles, before == (scene.deeds, scene.things) and not (asked.stopper or asked.is_counted))
    scene.states.append((len(scene.deeds), replace(asked, is_negated=not asked.is_negated)))
