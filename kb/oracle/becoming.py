"""What an object is said to be: "a 3/3 green Elk creature with trample", "black in addition to its other colors"."""

import re

from kb.oracle.abilities import Ability, Clause, Effect, Idle
from kb.oracle.change_forms import SIZE, size_number
from kb.oracle.changes import CHOSEN, ChangeColors, ChangeTypes, GainAbilities, LoseAbilities, Rename, SetSize
from kb.oracle.clauses import OBJECT_PREDICATES, PARAGRAPHS, STATEMENTS, Clauses, Said
from kb.oracle.grammar import Grammar
from kb.oracle.mana_costs import COLOR_LETTERS, COLORS
from kb.oracle.nouns import plural, singular_subtypes
from kb.oracle.subtypes import BASIC_LAND_TYPES, CREATURE_TYPES, LAND_TYPES, card_type_of
from kb.oracle.terms import Filter, Quantity, Stat
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.oracle.walking import rewritten
from ontology.values import replace

Effects = tuple[Effect, ...]
IDENTITIES: Grammar[Effects] = Grammar("identity")
_EXTRAS: Grammar[Effects] = Grammar("with_extras")

_IS = "(?:is|are|'s|'re|becomes?) "
_TYPE_WORDS = {word: name for name in CARD_TYPES for word in (name, plural(name))}
_IN_ADDITION = (
    r" in addition to (?:its|their) other (colors and types|types and colors|colors|(?:creature |land )?types)"
)
_STILL = r",? (?:that's|that are|and is) still (?:an? )?(?:land|planeswalker|artifact|enchantment)s?"
_WHOLE_WORDS = {
    "all colors": ChangeColors(COLORS),
    "the chosen color": ChangeColors(frozenset({CHOSEN})),
    "every creature type": ChangeTypes(subtypes=CREATURE_TYPES),
    "all creature types": ChangeTypes(subtypes=CREATURE_TYPES),
    "the chosen creature type": ChangeTypes(subtypes=frozenset({CHOSEN}), replaces=frozenset({"creature"})),
    "that color": ChangeColors(frozenset({CHOSEN})),
    "that type": ChangeTypes(subtypes=frozenset({CHOSEN}), replaces=frozenset({"land", "creature"})),
    "every land type": ChangeTypes(subtypes=frozenset(LAND_TYPES)),
    "every basic land type": ChangeTypes(subtypes=frozenset(BASIC_LAND_TYPES)),
    "the chosen type": ChangeTypes(subtypes=frozenset({CHOSEN}), replaces=frozenset({"land", "creature"})),
}


@IDENTITIES.form(rf"(?:an? )?(?:{SIZE} )?([a-z' ,-]+)")
def _identity(power: str | None, toughness: str | None, text: str) -> Effects | None:
    if text in _WHOLE_WORDS:
        return (_WHOLE_WORDS[text],)
    colors: set[str] = set()
    words: dict[str, set[str]] = {"supertypes": set(), "types": set(), "subtypes": set()}
    for word in re.split(r",? and (?:an? )?|, | ", text):
        if word in COLOR_LETTERS or word == "colorless":
            colors.add(COLOR_LETTERS.get(word, ""))
        elif word in SUPERTYPES:
            words["supertypes"].add(word)
        elif word in _TYPE_WORDS:
            words["types"].add(_TYPE_WORDS[word])
        elif word in singular_subtypes():
            words["subtypes"].add(singular_subtypes()[word])
        else:
            return None
    supertypes, types, subtypes = map(frozenset, words.values())
    # "Artifact creature" keeps the other card types (205.1b).
    replaces = {card_type_of(subtype) for subtype in subtypes}
    replaces |= {"types"} if types and types != {"artifact", "creature"} else set()
    effects: list[Effect] = []
    if supertypes or types or subtypes:
        effects.append(ChangeTypes(supertypes, types, subtypes, frozenset(replaces)))
    if colors:
        effects.append(ChangeColors(frozenset(colors - {""})))
    if power and toughness:
        effects.append(SetSize(size_number(power), size_number(toughness)))
    return tuple(effects)


@_EXTRAS.form(f"base power and toughness {SIZE}")
def _with_size(power: str, toughness: str) -> Effects:
    return (SetSize(size_number(power), size_number(toughness)),)


@_EXTRAS.form("(?:base )?power and (?:base )?toughness each equal to <quantity>")
def _with_size_equal_to(quantity: Quantity) -> Effects:
    return (SetSize(quantity, quantity),)


_EXTRAS.means((LoseAbilities(),), "no abilities")
_EXTRAS.means((ChangeTypes(subtypes=CREATURE_TYPES),), "all creature types")


@_EXTRAS.form("<granted>")
def _with_abilities(abilities: tuple[Ability, ...]) -> Effects:
    return (GainAbilities(abilities),)


@_EXTRAS.form("<with_extras>(?:,? and (?:with )?|, )<with_extras>")
@IDENTITIES.form("<identity> with <with_extras>")
def _together(first: Effects, rest: Effects) -> Effects:
    return first + rest


@IDENTITIES.form(r"<identity> named ((?:(?! (?:and|with|in|until) )[a-z' -])+)")
def _named(effects: Effects, name: str) -> Effects:
    return (*effects, Rename(name))


@OBJECT_PREDICATES.form("has the power, toughness, and creature types of <objects>")
def _shaped_like(other: Filter) -> Said:
    types = ChangeTypes(replaces=frozenset({"creature"}), like=other)
    return types, SetSize(Stat("power", other), Stat("toughness", other))


@PARAGRAPHS.form(r"(?=.* creature types of )<sentence>\. it's still an? (\w+)")
def _still_of_that_type(clauses: Clauses, subtype: str) -> Said | None:
    kept = rewritten(
        clauses, lambda part: replace(part, subtypes=frozenset({subtype})) if isinstance(part, ChangeTypes) else None
    )
    return kept if subtype in CREATURE_TYPES else None


def keeping(kept: str, effect: Effect) -> Effect:
    if isinstance(effect, ChangeTypes) and "types" in kept:
        return ChangeTypes(effect.supertypes, effect.types, effect.subtypes, removes=effect.removes)
    return ChangeColors(effect.colors, adds=True) if isinstance(effect, ChangeColors) and "colors" in kept else effect


@IDENTITIES.form(f"<identity>{_IN_ADDITION}")
def _in_addition(effects: Effects, kept: str) -> Effects:
    return tuple(keeping(kept, effect) for effect in effects)


@IDENTITIES.form(f"<identity>{_STILL}")
def _still(effects: Effects) -> Effects:
    return _in_addition(effects, "types")


@OBJECT_PREDICATES.form(f"{_IS}<identity>")
def _is(effects: Effects) -> Said:
    return effects


@OBJECT_PREDICATES.form("(?:is|are) also <identity>")
def _is_also(effects: Effects) -> Said:
    return _still(effects)


@OBJECT_PREDICATES.form("(?:isn't|aren't|'s not|(?:is|are) (?:not|no longer)) (?:an? )?([a-z]+)")
def _is_not(word: str) -> Said | None:
    word = _TYPE_WORDS.get(word, word)
    return ChangeTypes(removes=frozenset({word})) if word in {*CARD_TYPES, *SUPERTYPES, *CREATURE_TYPES} else None


OBJECT_PREDICATES.means(ChangeTypes(subtypes=CREATURE_TYPES), "gains? all creature types")
OBJECT_PREDICATES.means(ChangeTypes(replaces=frozenset({"creature"})), "loses? all (?:other )?creature types")
OBJECT_PREDICATES.means(ChangeTypes(replaces=frozenset({"land"})), "loses? all land types")
OBJECT_PREDICATES.means(
    (LoseAbilities(), ChangeTypes(replaces=frozenset({"land"}))), "loses? all land types and abilities"
)
# Setting a card type removes the others by itself.
OBJECT_PREDICATES.means(LoseAbilities(), "loses? all other (?:card types and abilities|abilities and card types)")
OBJECT_PREDICATES.means(Idle("nothing more"), "loses? all other card types")


@STATEMENTS.form("<sentence>, and it loses all other abilities, card types, and creature types")
def _and_nothing_else(clauses: Clauses) -> Said | None:
    """Becoming an artifact creature would otherwise keep the other card types (205.1b)."""
    first = clauses[0]
    if not isinstance(first.effect, ChangeTypes):
        return None
    only = replace(first.effect, replaces=first.effect.replaces | {"types", "creature"})
    return replace(first, effect=only), *clauses[1:], replace(first, effect=LoseAbilities())


STILL = re.compile(r"(?:it's|they're) still (?:an? )?(?:[a-z]+ )?(?:land|planeswalker|artifact|enchantment)s?")


def keeping_types(clauses: Clauses) -> Clauses:
    """The same clauses when "It's still a land" follows them (205.1b)."""
    return tuple(Clause(keeping("types", each.effect), each.subject, each.condition, each.zones) for each in clauses)


@PARAGRAPHS.form(rf"<sentence>\. {STILL.pattern}", rf"<sentence>(?<=\.\") {STILL.pattern}")
def _and_still(clauses: Clauses) -> Clauses:
    return keeping_types(clauses)
