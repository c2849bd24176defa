"""One card on or under another: an Aura or Equipment that is worn, or a card that a permanent keeps in exile."""

from kb.oracle.abilities import Clause
from kb.oracle.changes import GainAbilities, GainControl, ModifySize
from kb.oracle.programs import Sentence, Step
from kb.oracle.steps import Affect, Draw, Move, Untap
from kb.oracle.terms import Arithmetic, Count, ExiledWith
from kb.questions.choices import Span, UnclearError
from kb.questions.stories import cards
from kb.questions.stories.scene import Scene, Thing, is_untouched, other
from ontology.messages import say


def is_worn(thing: Thing) -> bool:
    return not thing.kinds.isdisjoint(("aura", "equipment"))


def keeps_cards(thing: Thing) -> bool:
    """It exiles cards, and its text has more to say of them."""
    parts = cards.everything_of(thing) if not thing.is_spell else []
    return any(isinstance(each, ExiledWith) or (isinstance(each, Move) and each.until is not None) for each in parts)


def put_on(scene: Scene, thing: Thing, holder: Thing, span: Span) -> None:
    """As the story begins."""
    if scene.deeds_of(holder, "cast") or thing is holder or holder.is_spell:
        raise UnclearError(span)
    if keeps_cards(thing) and takes_from_others(thing) and not (is_worn(thing) or keeps_cards(holder)):
        # "His Oblivion Ring is on my Angel".
        thing, holder = holder, thing
    elif "aura" in holder.kinds and not (is_worn(thing) or keeps_cards(holder)):
        # "My Giant is under a Pacifism".
        thing, holder = holder, thing
    if is_worn(thing) and (not keeps_cards(holder) or not holder.kinds.isdisjoint(("creature", "land"))):
        if thing.host not in (None, holder) or thing.zone not in ("", "battlefield"):
            raise UnclearError(span)
        thing.host = holder
        _let_it_be_stolen(scene, thing, holder)
    elif keeps_cards(holder) and is_untouched(scene, thing) and thing.zone in ("", "exile"):
        thing.zone, thing.keeper, thing.facts["is_present"] = "exile", holder, False
        holder.facts["is_present"] = True
        if thing.controller and not holder.controller:
            holder.likely = other(thing.controller) if takes_from_others(holder) else thing.controller
    else:
        raise UnclearError(span)


def let_it_last(scene: Scene, spell: Thing, things: list[Thing]) -> None:
    """It resolved before the story. Its counters or its damage would not be there, so it must leave only an effect."""
    program = cards.spell_program(spell)
    steps = [each for each in cards.steps_of(program) if isinstance(each, Step) and not isinstance(each, Sentence)]
    is_plain = all(isinstance(each, Affect | Draw | Untap) for each in steps)
    if not (is_plain and steps and len(cards.slots_of(program)) == len(things)):
        raise UnclearError(spell.span)
    scene.effects.append((spell, things))


def takes_from_others(keeper: Thing) -> bool:
    return any(cards.slots_of(each.does.value) for each in cards.triggers_of(keeper))


def _let_it_be_stolen(scene: Scene, aura: Thing, host: Thing) -> None:
    """ "His Angel is under my Control Magic": he owns it."""
    steals = cards.has_a_static_ability(aura) and any(
        isinstance(each, GainControl) for each in cards.everything_of(aura)
    )
    if steals and host.controller and not aura.controller:
        # "My Angel" may be one that I own, or one that I took.
        sides = [host.facts["is_had_by"]] if "is_had_by" in host.facts else [other(host.controller), host.controller]
        aura.controller = sides[scene.fork(say("ask-open-player"), len(sides))]
    if steals and aura.controller:
        owner = host.controller if host.controller != aura.controller else None
        host.facts.setdefault("owner", owner or other(aura.controller))
        host.controller = aura.controller


def _is_no_loss(amount: object) -> bool:
    if isinstance(amount, Arithmetic):
        return amount.operation in "*+" and _is_no_loss(amount.left) and _is_no_loss(amount.right)
    return isinstance(amount, Count) or (isinstance(amount, int) and amount >= 0)


def harms_its_host(aura: Thing) -> bool:
    """Unless all that it does is to give abilities and size."""
    effects = [each.effect for each in cards.everything_of(aura) if isinstance(each, Clause)]
    helps = [
        isinstance(each, GainAbilities)
        or (isinstance(each, ModifySize) and all(map(_is_no_loss, (each.power, each.toughness))))
        for each in effects
    ]
    return not (helps and all(helps))
