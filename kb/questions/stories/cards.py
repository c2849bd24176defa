"""What the reading of a card tells of how players speak of it. Nothing here predicts what it will do."""

from collections.abc import Iterator
from functools import lru_cache

from kb.oracle.abilities import (
    Ability,
    Activated,
    Clause,
    Deferred,
    Keyword,
    SpellText,
    Static,
    Triggered,
    parts_of,
    static_clauses,
)
from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import Counters, Loyalty, Objects, TapSymbol
from kb.oracle.casting.mana_uses import AddRestrictedMana
from kb.oracle.changes import Change, ChangeTypes, GainAbilities, GainControl, LoseAbilities, ModifySize
from kb.oracle.events import EventPattern, Kind
from kb.oracle.programs import If, Later, Program, Slot
from kb.oracle.reading import read_text
from kb.oracle.replacements import EnterAs, Replacement
from kb.oracle.steps import (
    Affect,
    Arrival,
    ChooseWord,
    Counter,
    Create,
    DealDamage,
    Destroy,
    Discard,
    Draw,
    LoseLife,
    Mill,
    Move,
    PutCounters,
    Regenerate,
    Sacrifice,
    Search,
    Untap,
)
from kb.oracle.terms import AllOf, AnyOf, Has, InZone, Not, Ref, State, Variable, Who
from kb.oracle.walking import walk
from kb.questions import vocabulary
from kb.questions.names import Named
from kb.questions.staging.props import props_for, zones_of
from kb.questions.stories.scene import Thing

TOKEN_TYPES = frozenset((*vocabulary.TOKEN_TYPES, *vocabulary.ROLES))
_HARMS = (Destroy, DealDamage, Counter, LoseLife, Discard, Mill, Sacrifice, GainControl)


def _abilities(thing: Thing) -> tuple[Ability, ...]:
    return thing.reading.abilities if thing.reading else ()


def clauses_of(thing: Thing) -> list[Clause]:
    return [each for ability in _abilities(thing) for each in static_clauses(ability)]


def static_parts(thing: Thing) -> list[object]:
    return list(walk(tuple(clauses_of(thing))))


def _parts(thing: Thing) -> Iterator[object]:
    return (part for ability in _abilities(thing) for part in parts_of(ability))


def keywords_of(thing: Thing) -> dict[str, Keyword]:
    return {each.name: each for each in _abilities(thing) if isinstance(each, Keyword)}


def has_keyword(thing: Thing, word: str) -> bool:
    printed = [each for name, keyword in keywords_of(thing).items() for each in (name, keyword.text.lower())]
    return word in printed or any(each.startswith(word) for each in thing.keywords)


def triggers_of(thing: Thing) -> list[Triggered]:
    return [part for part in _parts(thing) if isinstance(part, Triggered)]


def activations_of(thing: Thing) -> list[Activation]:
    return [part.activation.value for part in _parts(thing) if isinstance(part, Activated)]


def has_a_static_ability(thing: Thing) -> bool:
    return any(isinstance(each, Static) for each in _abilities(thing))


def spell_program(thing: Thing) -> Program | None:
    return next((part.does.value for part in _parts(thing) if isinstance(part, SpellText)), None)


def slots_of(program: Program | None) -> list[Slot]:
    return [slot for part in program.every_part for slot in part.slots] if program else []


def aims_at_the_stack(program: Program | None) -> bool:
    return any("stack" in zones_of(slot.filter) for slot in slots_of(program))


def steps_of(program: Program | None) -> list[object]:
    if program is None:
        return []
    modes = [mode.program.steps for mode in program.choice.modes] if program.choice else []
    return list(walk((program.steps, *modes)))


def is_hostile(program: Program | None) -> bool:
    """Whether a player would aim it at an opponent, or at what an opponent has."""
    steps = steps_of(program)
    moves = {step.to for step in steps if isinstance(step, Move)}
    shrinks = any(
        isinstance(each, ModifySize) and isinstance(each.toughness, int) and each.toughness < 0 for each in steps
    )
    # What a search puts onto the battlefield only makes amends.
    is_taken_away = bool(moves) and ("battlefield" not in moves or ("exile" in moves and Search in map(type, steps)))
    disarms = LoseAbilities in map(type, steps) and GainAbilities not in map(type, steps)
    return shrinks or disarms or any(isinstance(step, _HARMS) for step in steps) or is_taken_away


def sort_of(pattern: EventPattern) -> str:
    """The word by which players tell a trigger from a card's others."""
    if pattern.kind is Kind.MOVE:
        return "enters" if "battlefield" in pattern.to else "dies" if "graveyard" in pattern.to else "leaves"
    return {Kind.ATTACK: "attacks", Kind.CAST: "cast", Kind.STEP_BEGINS: "step", Kind.DAMAGE: "damage"}.get(
        pattern.kind, ""
    )


def triggers_on(thing: Thing, sort: str) -> list[Triggered]:
    """`sort` may also be the ability word that labels it, such as landfall."""
    return [
        each
        for each in triggers_of(thing)
        if sort in (each.text.partition(" —")[0].lower(), *map(sort_of, each.trigger.when))
    ]


def _names_itself(term: object) -> bool:
    """ "Another creature" speaks of the card only to leave it out."""
    return any(map(_names_itself, term.parts)) if isinstance(term, AllOf | AnyOf) else term is Ref.SELF


def own_entering_triggers(thing: Thing) -> list[Triggered]:
    return [each for each in triggers_on(thing, "enters") if any(_names_itself(one.what) for one in each.trigger.when)]


def selectors_of(activation: Activation) -> set[str]:
    """The words that may pick this ability out from the card's others."""
    parts, steps = [part for option in activation.cost for part in option], steps_of(activation.program)
    words = {activation.kind, "mana" if activation.adds_mana else "no mana"}
    words |= {"restricted"} if AddRestrictedMana in map(type, steps) else set()
    label, dash, _ = activation.text.partition(" —")
    words |= {label.lower()} if dash else set()
    for part in parts:
        if isinstance(part, Objects):
            words.add(f"{part.verb} itself" if Ref.SELF in walk(part.filter) and part.count == 1 else part.verb)
        elif isinstance(part, Loyalty):
            words |= {f"-{part.removes}", "minus"} if part.removes else {f"+{part.adds}", "plus"}
        elif isinstance(part, TapSymbol | Counters):
            words.add("tap" if isinstance(part, TapSymbol) else "remove")
    verbs = {"ping": DealDamage, "regenerate": Regenerate, "animate": ChangeTypes, "pump": ModifySize}
    words |= {verb for verb, kind in verbs.items() if any(isinstance(step, kind) for step in steps)}
    words |= {"untap"} if any(isinstance(step, Untap) and step.what is Ref.SELF for step in steps) else set()
    return words | ({"target"} if slots_of(activation.program) else set())


def aims_only_at(program: Program | None, zone: str) -> bool:
    slots = slots_of(program)
    return bool(slots) and all(zones_of(slot.filter) == {zone} for slot in slots)


def aims_only_at_the_stack(program: Program | None) -> bool:
    return aims_only_at(program, "stack")


def aims_at_abilities(program: Program | None) -> bool:
    return any(
        State.ABILITY in walk(slot.filter) and State.SPELL not in walk(slot.filter) for slot in slots_of(program)
    )


def may_aim_at_abilities(program: Program | None) -> bool:
    return any(State.ABILITY in walk(slot.filter) for slot in slots_of(program))


def types_aimed_at(program: Program | None) -> set[str]:
    """Empty where it may be anything."""
    terms = [term for slot in slots_of(program) for term in walk(slot.filter, closed=Not)]
    return {term.word for term in terms if isinstance(term, Has) and term.aspect == "types"}


def has_x(thing: Thing | None, *, in_life: bool) -> bool:
    """`in_life`: X is the life that is paid, and no mana."""
    if thing is None or thing.reading is None:
        return False
    in_mana = thing.reading.mana_cost is not None and thing.reading.mana_cost.has_x
    is_used = Variable.X in steps_of(spell_program(thing)) or any(each.has_x for each in activations_of(thing))
    return is_used and not in_mana if in_life else in_mana or is_used


def changes_how_it_enters(thing: Thing) -> bool:
    patterns = (each for clause in clauses_of(thing) for each in walk(clause.effect) if isinstance(each, EventPattern))
    return any(sort_of(each) == "enters" and each.what is Ref.SELF for each in patterns)


def triggered_keywords(thing: Thing) -> dict[str, list[str]]:
    """Each with the texts of the abilities that it stands for."""
    stated = [each for word in thing.keywords for each in read_text(word.capitalize()) if isinstance(each, Keyword)]
    keywords = [*keywords_of(thing).values(), *stated]
    texts = {each.name: [part.text for part in each.meaning if isinstance(part, Triggered)] for each in keywords}
    return {name: found for name, found in texts.items() if found}


def written_triggers(thing: Thing) -> list[Triggered]:
    """Without those that a keyword stands for."""
    of_keywords = {text for texts in triggered_keywords(thing).values() for text in texts}
    return [each for each in triggers_of(thing) if each.text not in of_keywords]


def watches_an_opponent(thing: Thing) -> bool:
    return any(Who.OPPONENT in walk(each.trigger.when) for each in triggers_of(thing))


def is_a_creature_card(named: Named) -> bool:
    return "creature" in Thing((0, 0), named).kinds


def taps_itself(named: Named) -> bool:
    return any("tap" in selectors_of(each) for each in activations_of(Thing((0, 0), named)))


def is_slow(thing: Thing) -> bool:
    """It is ordinarily cast or played in its player's own main phase."""
    return "instant" not in thing.kinds and thing.kinds != {"spell"} and not has_keyword(thing, "flash")


def counts_draws(thing: Thing) -> bool:
    """It cares how many cards were drawn earlier in the turn."""
    clauses = clauses_of(thing)
    replaced = [each for clause in clauses for each in walk(clause.effect) if isinstance(clause.effect, Replacement)]
    plain = [each for each in replaced if isinstance(each, EventPattern) and not (each.nth or each.lacks or each.tags)]
    in_statics = (each for each in walk(tuple(clauses)) if not any(each is one for one in plain))
    in_triggers = (each for ability in triggers_of(thing) for each in ability.trigger.when if each.nth)
    return any(isinstance(each, EventPattern) and each.kind is Kind.DRAW for each in (*in_statics, *in_triggers))


def has_a_say_in_layers(thing: Thing) -> bool:
    effects = (clause.effect for each in _abilities(thing) if isinstance(each, Static) for clause in each.clauses)
    return any(isinstance(effect, Change) and not isinstance(effect, ModifySize) for effect in effects)


def enters_as_more_than_printed(thing: Thing) -> bool:
    """It comes with counters, as a copy or with a choice made, so its card alone doesn't say how it stands."""
    parts = static_parts(thing)
    is_marked = any(
        isinstance(each, ChooseWord) or (isinstance(each, Arrival) and each != Arrival(tapped=each.tapped))
        for each in parts
    )
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    return changes_how_it_enters(thing) and (is_marked or (face is not None and face.toughness == "0"))


def draws_cards(thing: Thing | None) -> bool:
    if thing is None:
        return False
    programs = [
        spell_program(thing),
        *(each.program for each in activations_of(thing)),
        *(each.does.value for each in triggers_of(thing)),
    ]
    return any(isinstance(step, Draw) for each in programs for step in steps_of(each))


def everything_of(thing: Thing, *, with_activations: bool = True) -> list[object]:
    """Every part of every ability, as it was read."""
    return list(_everything_of(thing.named, with_activations=with_activations)) if thing.named else []


@lru_cache(512)
def _everything_of(named: Named, *, with_activations: bool) -> list[object]:
    thing = Thing((0, 0), named)
    programs = [spell_program(thing), *(each.does.value for each in triggers_of(thing))]
    abilities = [each for ability in _abilities(thing) for each in (ability, *static_clauses(ability))]
    held = [*walk(tuple(abilities), closed=Deferred), *(step for each in programs for step in steps_of(each))]
    activations = activations_of(thing) if with_activations else []
    return [*held, *(step for each in activations for step in (*walk(each.cost), *steps_of(each.program)))]


def parts_watched_by(ability: Triggered) -> list[object]:
    return list(walk((ability.trigger.when, ability.trigger.condition)))


def may_enter_as_a_copy(thing: Thing) -> bool:
    return any(isinstance(each, EnterAs) and each.copy_of is not None for each in everything_of(thing))


def speaks_of_opponents(thing: Thing) -> bool:
    return any(each is Who.OPPONENT for each in everything_of(thing))


def leaves_an_effect(thing: Thing) -> bool:
    return any(isinstance(each, Affect | Later) for each in everything_of(thing))


def has_a_counted_size(thing: Thing) -> bool:
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    return "*" in f"{face.power}{face.toughness}" if face else bool(thing.facts.get("is_of_a_counted_size"))


def looks_into_graveyards(thing: Thing) -> bool:
    return InZone("graveyard") in [each for each in everything_of(thing) if isinstance(each, InZone)]


def may_become_a_creature(thing: Thing) -> bool:
    return "creature" not in thing.kinds and any(isinstance(each, ChangeTypes) for each in everything_of(thing))


def damage_amounts(thing: Thing) -> list[object]:
    return [hit.amount for each in everything_of(thing) if isinstance(each, DealDamage) for hit in each.hits]


def watches_draws(thing: Thing) -> bool:
    patterns = [*everything_of(thing), *(each for trigger in triggers_of(thing) for each in trigger.trigger.when)]
    return any(isinstance(each, EventPattern) and each.kind is Kind.DRAW for each in patterns)


def usual_counter(thing: Thing) -> str:
    """The one kind of counter that it enters with or gives itself, if there is one."""
    parts = everything_of(thing)
    kinds = {kind for each in parts if isinstance(each, Arrival) for kind, _ in each.counters}
    kinds |= {each.kind for each in parts if isinstance(each, PutCounters) and each.what is Ref.SELF}
    return kinds.pop() if len(kinds) == 1 else ""


def aims_only_at_players(program: Program | None) -> bool:
    props = [props_for(slot.filter) for slot in slots_of(program)]
    return bool(props) and all(each and all(one.fields is None for one in each) for each in props)


def aims_only_at_things(program: Program | None) -> bool:
    props = [each for slot in slots_of(program) for each in props_for(slot.filter)]
    return (
        bool(props) and not any(slot.is_any_target for slot in slots_of(program)) and all(each.fields for each in props)
    )


def makes_tokens(thing: Thing) -> bool:
    return any(isinstance(each, Create) for each in everything_of(thing))


def counters_it_enters_with(thing: Thing) -> int:
    """Where that is a fixed number of +1/+1 counters, and nothing else is settled as it enters."""
    parts = static_parts(thing)
    arrivals = [each.counters for each in parts if isinstance(each, Arrival) and each.counters]
    is_plain = len(arrivals) == len(arrivals[0]) == 1 if arrivals else False
    is_plain = is_plain and not any(
        isinstance(each, ChooseWord | If) or (isinstance(each, Clause) and each.condition) for each in parts
    )
    kind, count = arrivals[0][0] if is_plain else ("", 0)
    spends_them = any("remove" in selectors_of(each) for each in activations_of(thing))
    return count if kind == "+1/+1" and isinstance(count, int) and not spends_them else 0


def enchants_a_card(thing: Thing) -> bool:
    enchant = keywords_of(thing).get("enchant")
    return enchant is not None and InZone("graveyard") in list(walk(enchant.quality))
