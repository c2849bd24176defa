"""Questions that set one card against another and tell no play: "Does Leyline of Sanctity stop Thoughtseize?"."""

from kb.questions.stories import acts, cards, happenings, purposes
from kb.questions.stories.referring import is_creature
from kb.questions.stories.remedies import Remedy, suppose_its_use
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Thing, other

_SHIELDS = ("hexproof", "shroud", "indestructible")


def suppose_a_bearer(roles: Roles, keyword: str, spell: Thing) -> tuple[Thing, Deed]:
    """A keyword that no card of the story has is a plain creature's, which the spell is to remove."""
    scene, program = roles.scene, cards.spell_program(spell)
    acts.require(roles, keyword in _SHIELDS and spell.is_spell and not scene.deeds and scene.things == [spell])
    is_on_the_table = not (cards.aims_at_the_stack(program) or cards.aims_only_at(program, "graveyard"))
    acts.require(roles, roles.is_the_last and is_on_the_table and not cards.has_x(spell, in_life=True))
    acts.require(roles, bool(cards.slots_of(program)) or purposes.sweeps_every_creature(spell))
    bearer = scene.add(Thing(roles.clause.span, words={"creature"}))
    bearer.keywords.append(keyword)
    deed = suppose_its_use(roles, spell)
    deed.is_supposed = True
    acts.require(roles, purposes.may_remove(deed))
    return bearer, deed


def suppose_its_cast(roles: Roles, remedy: Remedy, spell: Thing) -> None:
    """Against the player who has the remedy, or on a plain creature in the caster's graveyard."""
    scene, program = roles.scene, cards.spell_program(spell)
    if scene.deeds or not spell.is_spell or remedy.thing is None or remedy.thing.is_spell or len(scene.things) != 2:
        return
    is_at_a_card = cards.aims_only_at(program, "graveyard") and cards.types_aimed_at(program) == {"creature"}
    if cards.activations_of(remedy.thing) or not (is_at_a_card or cards.aims_only_at_players(program)):
        return
    acts.require(roles, roles.is_the_last)
    caster = spell.controller or other(remedy.player or YOU)
    remedy.thing.controller = remedy.thing.controller or other(caster)
    deed = acts.cast(roles, spell, caster)
    deed.is_supposed, deed.targets = True, [other(caster)]
    if is_at_a_card:
        deed.targets = [scene.add(Thing(roles.clause.span, words={"creature"}, zone="graveyard", controller=caster))]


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
        happenings.effect(roles, "die", happenings.RESULTS["die"][0], other(source.controller), [source])
