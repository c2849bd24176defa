"""Asking whether one card affects another."""

from kb.oracle.abilities import Clause as Effects
from kb.oracle.casting.effects import SpellCostChange
from kb.oracle.changes import GainAbilities, ModifySize
from kb.questions.stories import acts, cards, exercises, pairings, permanents
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.fates import bring_about, subjects
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.objects import DESCRIPTION
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing
from kb.questions.stories.sources import damage_dealt


def boosted(roles: Roles, things: list[Thing], boost: Phrase) -> Asked:
    """ "Does it get +1/+1?" is settled if it ends just that much bigger than it is printed, or no bigger."""
    clause = roles.clause
    clause.take_one(
        lambda each: (
            each.kind == "keyword"
            and each.prep in ("from", "with", "thanks", "for")
            and cards.has_keyword(things[0], each.value)
        )
    )
    for source in roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "thanks"))):
        source.likely = source.likely or things[0].controller or YOU
    for thing in (each for each in things if not each.named and not each.size and not each.facts.get("is_made")):
        thing.size = ("1/1", "3/3")[roles.scene.fork(DESCRIPTION)]
    return Asked("boost", clause.span, things, detail=boost.values("counter")[0])


def _are_alike(things: list[Thing]) -> bool:
    return len({(each.named, each.size, each.controller, frozenset(each.words)) for each in things}) == 1


def _only_changes_costs(thing: Thing) -> bool:
    effects = [each.effect for each in cards.everything_of(thing) if isinstance(each, Effects)]
    return bool(effects) and all(isinstance(each, SpellCostChange) for each in effects) and not cards.triggers_of(thing)


def _is_an_anthem(thing: Thing) -> bool:
    """Only its static ability changes sizes, whatever else it does."""
    is_static = any(isinstance(each.effect, ModifySize) for each in cards.clauses_of(thing))
    return is_static and not any(each.does("pump") or each.does("put") for each in exercises.uses_of(thing))


def influence(roles: Roles, source: Thing, thing: Thing) -> Asked | None:
    """ "Does Thalia affect it?": a card that only changes costs is asked about a cost."""
    scene = roles.scene
    is_wanted = all(each.is_wanted and each.thing is thing and not each.targets for each in scene.deeds)
    if not _only_changes_costs(source) or not is_wanted or thing.facts.get("is_present"):
        return None
    acts.require(roles, bool(thing.named) and not cards.has_x(thing, in_life=False) and "land" not in thing.kinds)
    scene.deeds.clear()
    thing.zone, thing.controller = thing.zone or "hand", thing.controller or YOU
    return Asked("cost", roles.clause.span, [thing], thing.controller, without=source)


def _granting(roles: Roles, keyword: str) -> Asked:
    """ "Does the Chieftain give his Goblins haste?" """
    scene, sources = roles.scene, subjects(roles, lambda _: True)
    things = roles.things(
        roles.clause.take(lambda each: each.is_thing and each.prep in ("", "to")),
        lambda each: each not in sources and is_permanent(each),
    )
    acts.require(roles, len(sources) == 1 and bool(things))
    source = sources[0]
    is_static = any(isinstance(each.effect, GainAbilities) for each in cards.clauses_of(source))
    is_loose = is_worn(source) and not source.host
    acts.require(
        roles, bool(scene.deeds_of(source, "cast", "activate")) or (is_static and not (is_loose or source.is_spell))
    )
    source.likely = source.likely or YOU
    for thing in things:
        thing.likely = thing.likely or source.controller or source.likely
    return Asked("has", roles.clause.span, things, qualities=[keyword], owed_to=source)


def affecting(roles: Roles) -> Asked:
    """A spell affects what it does something to. A permanent pumps what would be smaller without it."""
    scene, clause = roles.scene, roles.clause
    boost = clause.take_one(lambda each: each.kind == "boost")
    if (
        clause.verb == "give"
        and not clause.is_passive
        and (keyword := clause.take_one(lambda each: each.kind == "keyword" and not each.before_verb))
    ):
        return _granting(roles, keyword.value)
    is_at_a_player = clause.sees(lambda each: each.is_person and not each.before_verb and each.value != "he")
    if (
        clause.verb == "hit"
        and is_at_a_player
        and scene.last("attack")
        and not clause.sees(lambda each: each.named and Thing(each.span, each.named).is_spell)
    ):
        clause.verb = "connect"
        return damage_dealt(roles, Asked("events", clause.span))
    if (
        clause.is_passive
        and scene.deeds
        and (spell := scene.deeds[-1].thing)
        and not clause.sees(lambda each: each.prep == "by")
    ):
        # "Is it affected?"
        things, sources = subjects(roles, lambda each: is_permanent(each) and each is not spell), [spell]
        acts.require(roles, len(scene.deeds) == 1)
    elif (
        scene.deeds
        and not clause.is_passive
        and len(clause.bare) == 2
        and clause.bare[0].is_("pronoun", "it", "that")
        and len(spells := [each for each in scene.things if each.is_spell]) == 1
        and boost is None
    ):
        del clause.phrases[clause.phrases.index(clause.bare[0])]
        things, sources = roles.objects(is_permanent), spells
    elif clause.is_passive:
        things, sources = subjects(roles), roles.means()
    elif clause.verb == "benefit":
        things = subjects(roles, is_creature)
        sources = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("from", "thanks")))
        others = [each for each in scene.things if each not in things]
        sources = sources or [each for each in others if not each.is_spell] or others
    else:
        sources = subjects(roles, lambda _: True)
        things = sources if clause.take_one(lambda each: each.is_("pronoun", "itself", "self")) else []
        things = things or roles.things(
            clause.take(lambda each: each.is_thing and each.prep in ("", "to", "on")),
            lambda each: each not in sources and (is_permanent(each) or all(map(_only_changes_costs, sources))),
        )
    if len(sources) == len(things) == 1 and clause.verb == "affect" and (asked := influence(roles, *sources, *things)):
        return asked
    is_a_pair = len(sources) == len(things) == 1 and clause.verb == "affect" and not boost
    if (
        is_a_pair
        and not permanents.only_changes_sizes(sources[0])
        and pairings.may_be_paired(roles, sources[0], things[0])
    ):
        return pairings.read_the_pairing(roles, sources[0], things[0], "on")
    if boost and not things and len(sources) == 1 and sources[0].host and not cards.triggers_of(sources[0]):
        # "Does Bonesplitter still give +2/+0?"
        acts.require(roles, boost.values("counter")[0] in concepts_in(cards.everything_of(sources[0])))
        change = -1 if boost.values("counter")[0].count("-") else 1
        return Asked("size", clause.span, [sources[0].host], without=sources[0], change=change)
    things = things[:1] if _are_alike(things) else things
    if len(sources) != 1 or len(things) != 1 or (clause.verb == "give") != (boost is not None):
        raise roles.unclear()
    (source,) = sources
    if source.is_spell and clause.verb in ("hit", "affect") and not cards.leaves_an_effect(source):
        bring_about(roles, source, things)
        return Asked("works", clause.span, things, source=source)
    if source.is_spell and clause.verb in ("benefit", "pump") and scene.deeds_of(source, "cast"):
        return Asked("size", clause.span, things, without=source, change=1)
    if (
        source.is_spell
        or source in things
        or not (permanents.only_changes_sizes(source) or (clause.verb != "affect" and _is_an_anthem(source)))
        or "aura" in source.kinds
        or scene.deeds_of(source, "cast")
    ):
        if (
            not boost
            and things == sources
            and source.named
            and permanents.only_changes_sizes(source)
            and len(scene.things) == 1
        ):
            face = source.named.card.faces[0]
            acts.require(roles, not source.counters and not cards.has_a_counted_size(source) and not scene.deeds)
            return Asked("size", clause.span, things, equals=f"{face.power}/{face.toughness}", is_negated=True)
        if boost and things == sources and permanents.only_changes_sizes(source):
            return boosted(roles, things, boost)
        raise roles.unclear()
    source.likely = source.likely or YOU
    return Asked("size", clause.span, things, without=source)
