"""Deeds that are responses though no word of their own says so."""

from kb.questions.stories import cards
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Scene, Thing
from ontology.messages import say


def go_on_responding(roles: Roles, deed: Deed, thing: Thing) -> None:
    """In "in response he casts Opt and then Shock", both are responses. With a verb of its own, the second may be."""
    scene = roles.scene
    last = scene.deeds[-2] if len(scene.deeds) > 1 else None
    if last is None or last.player != deed.player or last.timing not in ("response", "trigger") or deed.step:
        return
    is_after_it = deed.is_loosely_later or (deed.timing == "later" and last.span == deed.span)
    if is_after_it and not (cards.is_slow(thing) or roles.is_permission or deed.turn_of or deed.begins_a_turn):
        has_no_verb = deed.span[0] >= thing.span[0] or last.span == deed.span
        if has_no_verb or not scene.fork(say("ask-open-timing")):
            deed.timing, deed.is_loosely_later = "next" if deed.is_loosely_later else "response", False


def keep_it_on_the_stack(scene: Scene, deed: Deed, spell: Thing) -> None:
    """What was done since a spell that is now aimed at was done in response to it."""
    casts = [each for each in scene.deeds_of(spell, "cast") if deed.timing == "response"]
    for each in scene.deeds[scene.deeds.index(casts[-1]) + 1 : scene.deeds.index(deed)] if casts else ():
        if (
            each.kind in ("cast", "activate")
            and not each.timing
            and not (each.kind == "cast" and each.thing and cards.is_slow(each.thing))
        ):
            each.timing = "response"


def aim_it_like_the_last(scene: Scene, deed: Deed, spell: Thing) -> None:
    """In "my Bears got Giant Growth, then Shock", both befall the Bears."""
    last = scene.deeds[-2] if len(scene.deeds) > 1 else None
    victims = [each for each in last.targets if isinstance(each, Thing)] if last and last.kind == "cast" else []
    is_befallen = (
        last is not None and last.thing is not None and len(victims) == 1 and victims[0].span < last.thing.span
    )
    if is_befallen and deed.span[0] >= spell.span[0] and cards.slots_of(cards.spell_program(spell)):
        deed.aimed_like = last
