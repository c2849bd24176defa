"""Questions that set one card against another and tell no play: "Does Leyline of Sanctity stop Thoughtseize?"."""

from kb.oracle.abilities import Clause
from kb.oracle.effects.players import CantLose, CantLoseLife, SurvivesWithoutLife
from kb.questions.stories import acts, cards, demands, exercises, permanents, purposes
from kb.questions.stories.objects import label_of
from kb.questions.stories.referring import is_creature
from kb.questions.stories.remedies import Remedy, bestow
from kb.questions.stories.roles import Roles, may_aim_at_a_player
from kb.questions.stories.scene import YOU, Asked, Deed, Thing, other
from ontology.messages import Sayable, say

_SHIELDS = ("hexproof", "shroud", "indestructible", "protection from ", "ward", "shield counter")


def suppose_a_bearer(roles: Roles, keyword: str, card: Thing) -> tuple[Thing, Deed]:
    """The card is used on what has the keyword. If nothing in the story has, a plain creature does."""
    scene = roles.scene
    bearers = [each for each in scene.things if each is not card and cards.has_keyword(each, keyword)]
    is_shield = keyword.startswith(_SHIELDS) or bool(bearers)
    acts.require(roles, is_shield and not scene.deeds and roles.is_the_last and len(bearers) < 2)
    acts.require(roles, bool(bearers) or scene.things == [card])
    every = exercises.uses_of(card)
    uses = [
        each
        for each in every
        if any(map(cards.slots_of, each.programs)) or (each.how == "cast" and "aura" in card.kinds)
    ]
    use = exercises.one_of(roles, uses or [each for each in every if "dies" in each.sorts and each.programs])
    is_elsewhere = any(cards.aims_at_the_stack(each) or cards.aims_only_at(each, "graveyard") for each in use.programs)
    acts.require(roles, not is_elsewhere and (bool(uses or bearers) or purposes.sweeps_every_creature(card)))
    player = card.controller or other(next((each.controller for each in bearers if each.controller), YOU))
    wanted = [
        cards.types_aimed_at(each)
        for each in use.programs
        if not cards.slots_of(each)[:1] or not cards.slots_of(each)[0].is_any_target
    ]
    word = next((min(each) for each in wanted if each and "creature" not in each), "creature")
    bearer = bearers[0] if bearers else exercises.a_plain_one(roles, other(player), word)
    bearer.controller = bearer.controller or other(player)
    # Were it one's own, hexproof and ward would be no bar.
    acts.require(roles, bearer.controller != player)
    if not bearers:
        bestow(bearer, "ward 2" if keyword == "ward" else keyword)
    deed = exercises.put_to_work(roles, card, use, player, bearer)
    acts.require(roles, deed is not None and deed.thing is card)
    assert deed is not None
    acts.require(roles, purposes.may_remove(deed) or bool(deed.targets))
    return bearer, deed


def _is_plain(spell: Thing) -> bool:
    """It does the same whatever is in the other zones, and however it is cast."""
    is_open = cards.has_x(spell, in_life=False) or cards.has_x(spell, in_life=True) or demands.offers_a_choice(spell)
    return not (is_open or demands.looks_at_hidden_cards(spell) or cards.looks_into_graveyards(spell))


def _works_at_any_time(remedy: Thing) -> bool:
    """Otherwise that it stops nothing may be owed to the turn, the life totals or what was cast before."""
    parts = cards.everything_of(remedy)
    is_on_life = any(isinstance(each, CantLose | CantLoseLife | SurvivesWithoutLife) for each in parts)
    clauses = [each for each in parts if isinstance(each, Clause)]
    is_open = any(each.condition is not None or permanents.is_on_playing(each.effect) for each in clauses)
    return not (is_on_life or is_open or cards.triggers_of(remedy) or demands.chooses_a_word(remedy))


def _target_of(spell: Thing) -> Sayable:
    return say("ask-open-target", card=label_of(spell))


def suppose_its_cast(roles: Roles, remedy: Remedy, spell: Thing) -> None:
    """Against the player who has the remedy, or a plain creature of theirs, or on one in the caster's graveyard."""
    scene, program, shield = roles.scene, cards.spell_program(spell), remedy.thing
    if scene.deeds or not spell.is_spell or shield is None or len(scene.things) != 2 or cards.activations_of(shield):
        return
    is_at_a_card = cards.aims_only_at(program, "graveyard") and cards.types_aimed_at(program) == {"creature"}
    is_settled = not shield.is_spell and (is_at_a_card or cards.aims_only_at_players(program))
    is_hostile = cards.is_hostile(program) and not cards.aims_at_the_stack(program) and len(cards.slots_of(program)) < 2
    is_for_spells = cards.aims_only_at_the_stack(cards.spell_program(shield))
    if not (is_settled or (is_hostile and _is_plain(spell) and not is_for_spells)) or roles.clause.phrases:
        return
    acts.require(roles, roles.is_the_last)
    caster = spell.controller or other(remedy.player or YOU)
    shield.controller = shield.controller or other(caster)
    is_open = not (is_settled or cards.slots_of(program) or spell.controller or shield.is_spell)
    # A sweeper may be the player's own.
    deed = acts.cast(roles, spell, shield.controller if is_open and scene.fork(say("ask-open-caster")) else caster)
    deed.is_supposed, deed.targets = True, [other(caster)]
    if is_at_a_card:
        deed.targets = [scene.add(Thing(roles.clause.span, words={"creature"}, zone="graveyard", controller=caster))]
    if is_settled:
        return
    is_for_a_creature = cards.slots_of(cards.spell_program(shield)) or "aura" in shield.kinds
    is_either = any(each.is_any_target for each in cards.slots_of(program)) and not is_for_a_creature
    if is_for_a_creature or not may_aim_at_a_player(spell) or (is_either and scene.fork(_target_of(spell))):
        victim = scene.add(Thing(roles.clause.span, words={"creature"}, controller=other(caster)))
        deed.targets = [victim] if cards.slots_of(program) else []
        acts.require(roles, bool(deed.targets) or purposes.sweeps_every_creature(spell))
    scene.is_only_a_yes_settled = not _works_at_any_time(shield)


def suppose_its_death(roles: Roles, asked: Asked) -> None:
    """ "Does it stop the Finks from coming back?" """
    buried = [each for each in asked.things if not each.zone and cards.triggers_on(each, "dies")]
    if asked.what == "returns" and not roles.scene.deeds and roles.is_the_last and len(buried) == 1:
        exercises.let_it_die(roles, buried[0])


def suppose_its_trigger(roles: Roles, remedy: Remedy) -> None:
    """The other card enters or dies, if that is all that its triggers wait for."""
    scene = roles.scene
    others = [each for each in scene.things if each is not remedy.thing]
    if scene.deeds or remedy.thing is None or remedy.thing.is_spell or len(others) != 1 or not is_creature(others[0]):
        return
    (source,) = others
    triggers = cards.triggers_of(source)
    if cards.activations_of(remedy.thing) or not triggers or not roles.is_the_last:
        return
    source.controller = source.controller or other(remedy.player or YOU)
    remedy.thing.controller = remedy.thing.controller or other(source.controller)
    if triggers == cards.own_entering_triggers(source):
        acts.cast(roles, source, source.controller)
    elif triggers == cards.triggers_on(source, "dies"):
        exercises.let_it_die(roles, source)
