"""Clauses on a card that an ability takes from a hand: one that is put onto the battlefield, or discarded."""

from kb.oracle.casting.costs import Objects
from kb.oracle.steps import Discard
from kb.questions.stories import acts, announcing, cards, costs, demands
from kb.questions.stories.bringing import BROUGHT_BY
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Thing, is_untouched, other
from kb.questions.stories.ways import card_of
from ontology.messages import say


def read_putting_in(roles: Roles) -> bool:
    """ "I tap it to drop the Bears", "I attack with her and put a Dragon in". False for any other clause."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("put", "play", "cast", "bring") or clause.card or clause.is_passive:
        return False
    means = next(
        (each for each in clause.phrases if each.prep in BROUGHT_BY and demands.puts_from_a_hand(card_of(each))),
        None,
    )
    used = [each for deed in scene.deeds[-1:] for each in (deed.thing, *(one for one, _ in deed.pairs)) if each]
    sources = list(filter(demands.puts_from_a_hand, used))
    is_its_doing = clause.verb == "put" or clause.link == "purpose" or means is not None
    is_its_doing = is_its_doing or "on" in clause.marks or clause.sees(lambda each: each.is_("state", "attacking"))
    # "I tap the Piper and drop Kozilek."
    is_just_used = bool(sources) and scene.deeds[-1].kind == "activate" and clause.link in ("and", "comma", "chain")
    is_a_permanent = any(each.named and not card_of(each).is_spell for each in clause.bare)
    if roles.russian:
        # Its translation is read.
        acts.require(roles, not (is_just_used and is_a_permanent))
        return False
    if is_just_used and is_a_permanent and not is_its_doing and not any(each is sources[0] for each, _ in scene.found):
        is_its_doing = clause.verb != "cast" or not scene.fork(say("ask-open-cast-or-put"))
    is_aimed = clause.sees(lambda each: each.is_thing and each.prep in ("on", "to"))
    if not (is_its_doing and (sources or means)) or is_aimed or clause.sees(lambda each: each.is_("noun", "counter")):
        return False
    roles.stated_player()
    for phrase in (each for each in clause.phrases if each.prep == "in" and each.kind == "thing" and not clause.bare):
        # "I put in the Bears."
        phrase.prep = ""
    if means and not sources:
        clause.phrases.remove(means)
        sources = roles.things([means.of or means])
        acts.require(roles, len(sources) == 1 and (sources[0].is_spell or bool(cards.activations_of(sources[0]))))
        acts.use(roles, sources[0], [])
    acts.require(roles, len(sources) == 1 and (means is None or card_of(means).named == sources[0].named))
    clause.take_one(lambda each: each is means or (each.prep == "with" and each.is_("noun", "trigger", "ability")))
    put_in(roles, sources[0], roles.objects(lambda each: not each.is_spell and each.zone == "hand"))
    return True


def put_in(roles: Roles, source: Thing, things: list[Thing]) -> None:
    scene, clause = roles.scene, roles.clause
    player = roles.player or scene.deeds[-1].player
    _into_the_hand(roles, source, things, player)
    while clause.take_one(
        lambda each: each.is_("zone", "hand", "battlefield") or each.is_("state", "tapped", "attacking")
    ):
        pass
    for thing in things:
        thing.facts["is_put_in_attacking"] = scene.deeds[-1].kind == "attack"
    if chosen := clause.take_one(lambda each: each.prep == "naming"):
        deed = Deed("cast", player, chosen.span, things[0])
        announcing.name_a_word(deed, chosen)
        scene.decided.append((demands.words_chosen(things[0])[0].replace(" ", "-"), things[0], deed.word))
    cost = demands.mana_cost_of(things[0])
    if cost and not source.counters and not source.zone and demands.counts_its_counters(source):
        # Its player knew how many it takes.
        source.counters[cards.usual_counter(source)] = cost.mana_value()
    if clause.link != "purpose" and "want" not in clause.marks:
        scene.checks += [Asked("events", clause.span, [each], detail="enters") for each in things]


def _into_the_hand(roles: Roles, source: Thing, things: list[Thing], player: str) -> None:
    scene = roles.scene
    acts.require(
        roles, bool(things) and all(is_untouched(scene, each) and each.zone in ("", "hand") for each in things)
    )
    acts.require(
        roles, not any(each.facts.get("is_present") or each.controller not in (None, player) for each in things)
    )
    for thing in things:
        thing.zone, thing.controller, thing.facts["is_used"] = "hand", player, True
    scene.found.append((source, list(things)))


def _has_one_discard(thing: Thing) -> bool:
    parts = cards.everything_of(thing)
    return any(isinstance(each, Discard) or (isinstance(each, Objects) and each.verb == "discard") for each in parts)


def read_discarding(roles: Roles) -> None:
    """ "And discarded the Bears", "I discard it to my Mongrel"."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    sources = roles.means(_has_one_discard, "to", "thanks")
    if sources and not scene.deeds_of(sources[0], "cast" if sources[0].is_spell else "activate"):
        is_for_players = cards.aims_only_at_players(cards.spell_program(sources[0]))
        # A spell that makes a player discard is another's.
        roles.player = sources[0].controller or other(player) if is_for_players else player
        acts.require(roles, sources[0].controller in (None, roles.player))
        acts.use(roles, sources[0], [player] * is_for_players, *["discard"] * (not sources[0].is_spell))
        roles.player = scene.last_player = player
    sources = sources or [each.thing for each in scene.deeds if each.thing and _has_one_discard(each.thing)][-1:]
    if not (sources or scene.deeds or roles.is_permission):
        _discard_it_somehow(roles, player)
        return
    acts.require(roles, len(sources) == 1 and not roles.is_permission)
    things = roles.objects(lambda each: each.zone == "hand" and not scene.deeds_of(each, "cast"))
    _into_the_hand(roles, sources[0], things, player)
    scene.checks += [Asked("events", clause.span, [each], detail="affected") for each in things]


def read_discarding_as_a_cost(roles: Roles, count: int) -> bool:
    """ "I discard two cards to my Mongrel". False where no such ability is named."""
    clause = roles.clause
    card = next((each for each in clause.phrases if each.prep == "to" and each.named), None)
    abilities = cards.activations_of(Thing(card.span, card.named)) if card else []
    if card is None or roles.is_permission or not any("discard" in cards.selectors_of(each) for each in abilities):
        return False
    clause.phrases.remove(card)
    player, (source, *_) = roles.actor(), roles.things([card])
    clause.phrases += [Phrase(clause.span, "noun", "time", count=count)] * (count > 1)
    acts.repeat(roles, acts.activate(roles, source, player, "discard"))
    if "cards_in_hand" not in roles.scene.players[player]:
        announcing.stock(roles, player, "hand", sum(each.span == clause.span for each in roles.scene.deeds))
    return True


def _discard_it_somehow(roles: Roles, player: str) -> None:
    """Whose effect it is may matter, and is tried both ways unless it is told."""
    scene = roles.scene
    things = roles.objects(lambda each: each.zone == "hand")
    acts.require(roles, len(things) == 1 and things[0].zone in ("", "hand") and not things[0].facts.get("is_present"))
    acts.require(roles, not any(each.zone == "hand" and each is not things[0] for each in scene.things))
    acts.require(
        roles, "cards_in_hand" not in scene.players[player] and not any(map(demands.looks_at_hands, scene.things))
    )
    things[0].zone, things[0].controller, things[0].facts["is_used"] = "hand", player, True
    scene.players[player]["cards_in_hand"] = 1
    causer = other(player) if roles.clause.mark("forced") or scene.fork(say("ask-open-player")) else player
    deed = roles.do("effect", None, causer)
    deed.told, deed.text, deed.targets, scene.last_player = "forced", "Target player discards a card.", [player], player


def read_pitching(roles: Roles) -> bool:
    """ "Force of Will, pitching Opt". False for any other clause."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds and scene.deeds[-1].kind == "cast" else None
    if not (deed and deed.thing and deed.thing.is_spell) or deed.is_asked or deed.method or deed.paid_with:
        return False
    prices = costs.prices_of(deed.thing, "cast", clause.verb) if clause.link in ("comma", "chain", "and") else []
    pitched = [each for each in clause.bare if each.named and not each.owner]
    if len(pitched) != 1 or not any(
        each.way and (each.part.verb, each.part.zone) == ("exile", "hand") for each in prices
    ):
        return False
    pitched[0].prep = "exiling"
    costs.take_what_is_given_up(roles, deed)
    return True
