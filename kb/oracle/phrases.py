"""Noun phrases as filters: the slots `<objects>`, `<players>` and `<anything>`."""

import re
from typing import Literal

from kb.oracle.grammar import Grammar
from kb.oracle.nouns import HEADS, singular_subtypes
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    AllOf,
    Ambiguous,
    AnyOf,
    Condition,
    Filter,
    Has,
    InZone,
    Marked,
    Measures,
    Not,
    PlayerOf,
    Ref,
    Related,
    Remembered,
    State,
    Such,
    That,
    Unstated,
    Who,
    all_of,
    any_of,
    in_any_zone,
    is_pronoun,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from kb.oracle.walking import walk

OBJECTS: Grammar[Filter] = Grammar("objects")
PLAYERS: Grammar[Filter] = Grammar("players")
ANYTHING: Grammar[Filter] = Grammar("anything")
# One object that the text points at: "~", "enchanted creature", "it".
THE_OBJECT: Grammar[Filter] = Grammar("the_object")
# "your", "an opponent's", "their".
WHOSE: Grammar[Filter] = Grammar("whose")
# What follows the head: "you control", "with flying", "in your graveyard".
QUALIFIERS: Grammar[Filter] = Grammar("qualifier")
_QUALIFIER_RUNS: Grammar[tuple[Filter, ...]] = Grammar("qualifiers")
DESCRIPTIONS: Grammar[Filter] = Grammar("description")

ANY_TARGET = any_of(
    Who.ANY, all_of(BATTLEFIELD, any_of(CREATURE, Has("types", "planeswalker"), Has("types", "battle")))
)
_HOST = re.compile(r"(?:the )?(?:enchanted|equipped|fortified) (\w+)")
_LONGEST_HEAD = 30
_ONLY_OF_CREATURES = re.compile(r"with(?:out)? (?!mana value|an? |no |the )")

THE_OBJECT.means(Ref.SELF, "~")
THE_OBJECT.means(Ref.IT, "it|itself")
THE_OBJECT.means(That("", plural=True), "they|them|(?:each|all|both) of them|themselves")
THE_OBJECT.means(That("rest"), "the other")
THE_OBJECT.means(That("permanent or player"), "that player or planeswalker")
THE_OBJECT.means(That("rest", plural=True), "the (?:rest|others)(?: of (?:the|those) (?:revealed |exiled )?cards)?")


# A target's phrase is replaced by such a mark before its sentence is read: see `casting.targets`.
@THE_OBJECT.form(r"(?:each of )?⟦([oe])(\d+)⟧")
@PLAYERS.form(r"(?:each of )?⟦([pe])(\d+)⟧")
def _target(kind: str, number: str) -> Filter:
    return Remembered(f"target{number}", "object" if kind == "o" else "player" if kind == "p" else "either")


@THE_OBJECT.form(
    "(?:each of |all of )?(?:the|each(?= [a-z]+ed )) "
    "(?:(sacrificed|exiled|discarded|revealed|chosen|milled|tapped|returned|copied) )?"
    r"(\w+(?: card)?)"
)
@THE_OBJECT.form(r"(?:each of |all of |both of )?th(?:at|ose)() (\w+(?: card| token| spell| or \w+)?)")
def _pointing_back(participle: str | None, words: str) -> Filter | None:
    noun = (
        words.rpartition(" ")[2]
        if " or " not in words
        else "permanent"
        if set(words.split(" or ")) <= PERMANENT_TYPES
        else ""
    )
    if participle == "tapped" and noun != "creature":
        return None
    if words in ("copy", "copies", "ability", "spell or ability", "permanent or player", "creature or player"):
        return That({"copies": "copy"}.get(words, words), words == "copies")
    if HEADS.read(words) is None:
        return None
    is_plural = noun.endswith("s") and noun != "plains"
    return That(singular_subtypes().get(noun) or (noun[:-1] if is_plural else noun), is_plural, participle or "")


@PLAYERS.form("<the_object>'s? (controller|owner)s?")
def _player_of(of: Filter, role: Literal["controller", "owner"]) -> Filter:
    return PlayerOf(role, of)


@THE_OBJECT.form(r"(?:the )?(?:enchanted|equipped|fortified) (\w+)")
def _host(noun: str) -> Filter | None:
    return Ref.HOST if HEADS.read(noun) is not None and (not noun.endswith("s") or noun == "plains") else None


@OBJECTS.form("<the_object>")
def _pointed_at(pointed: Filter) -> Filter:
    return pointed


@OBJECTS.form("(?:enchanted|equipped) creature or (?=another )<objects>")
def _its_host_or_another(others: Filter) -> Filter:
    return any_of(Ref.HOST, others)


@OBJECTS.form("(?:each |all |an? |any |every )?<description>")
def _described(description: Filter) -> Filter:
    return description


# A new article shows where the list divides: "an instant or sorcery spell you control or a planeswalker".
@OBJECTS.form(
    "<objects>,? and (?=all |each )<objects>",
    "<objects>,? or (?=an? )<objects>",
    "<objects>,? (?:and(?! an? )|or|and/or) <objects>",
    "<objects>, <objects>",
)
@PLAYERS.form("<players> (?:and|or) <players>")
def _either(left: Filter, right: Filter) -> Filter | None:
    return (
        None if left is Ref.IT and not is_pronoun(right) and not isinstance(right, Remembered) else any_of(left, right)
    )


@OBJECTS.form("your commanders?")
def _your_commander() -> Filter:
    return all_of(State.COMMANDER, Related("owned by", Who.YOU))


@DESCRIPTIONS.form(r"(\d{1,4})/(\d{1,4}) (?=creature)(?!.*\b(?:and|or)\b)<description>")
def _of_a_size(power: str, toughness: str, creatures: Filter) -> Filter:
    return all_of(creatures, Measures("power", "==", int(power)), Measures("toughness", "==", int(toughness)))


@DESCRIPTIONS.form(r"([^\"]+)")
def _description(text: str) -> Filter | None:
    if _HOST.match(text) and THE_OBJECT.read(" ".join(text.split(" ")[:2])) and " you control" not in text:
        return None
    if (head := HEADS.read(text)) is not None:
        return head
    for space in reversed([found.start() for found in re.finditer(" ", text)][:_LONGEST_HEAD]):
        head = HEADS.read(text[:space])
        if head is not None and (qualifiers := _QUALIFIER_RUNS.read(text[space + 1 :])) is not None:
            # A spell is on the stack: where it was cast from is not a zone that it is in.
            if "spell" in text[:space] and any(map(_names_a_zone, qualifiers)) and " from " in text:
                return None
            return _qualified(head, qualifiers, text[:space], text[space + 1 :])
    return None


def _qualified(head: Filter, qualifiers: tuple[Filter, ...], head_text: str, rest: str) -> Filter:
    if Not(BATTLEFIELD) in qualifiers and isinstance(head, AnyOf) and BATTLEFIELD in walk(head.parts[0]):
        return any_of(*head.parts[:-1], all_of(head.parts[-1], *qualifiers))
    if any(_names_a_zone(qualifier) or _is_this_way(qualifier) for qualifier in qualifiers):
        if isinstance(head, AnyOf) and _is_a_card(head.parts[-1]) and not all(map(_is_a_card, head.parts)):
            # "Spell, permanent, or card in a graveyard".
            return any_of(*head.parts[:-1], all_of(head.parts[-1], *qualifiers))
        head = in_any_zone(head)
    whole = all_of(head, *qualifiers)
    if not isinstance(head, AnyOf) or not rest.startswith("with"):
        return whole
    last_alone = any_of(*head.parts[:-1], all_of(head.parts[-1], *qualifiers))
    # "Walls and/or creatures with flying": were the Walls to fly too, there would be no need to name them.
    if head.parts[-1] == all_of(BATTLEFIELD, CREATURE) and all(map(_is_a_kind_of_creature, head.parts[:-1])):
        return last_alone if len(qualifiers) == 1 else Ambiguous(f"{head_text} {rest}", (whole, last_alone))
    # "Artifact, enchantment, or creature with flying": only the creature needs to fly.
    if re.search(
        r"(?:artifact|enchantment|land|walker|battle)s?,? (?:and/)?(?:or|and) creatures?( cards?)?$", head_text
    ):
        if _ONLY_OF_CREATURES.match(rest):
            return last_alone if len(qualifiers) == 1 else Ambiguous(f"{head_text} {rest}", (whole, last_alone))
    elif re.search(r"\b(?:cards?|spells?) (?:and/)?(?:or|and) ", head_text):
        return Ambiguous(f"{head_text} {rest}", (whole, last_alone))
    return whole


def _is_this_way(qualifier: Filter) -> bool:
    return isinstance(qualifier.parts[0] if isinstance(qualifier, AllOf) and qualifier.parts else qualifier, That)


def _is_a_kind_of_creature(item: Filter) -> bool:
    parts = item.parts if isinstance(item, AllOf) else (item,)
    return any(part == CREATURE or (isinstance(part, Has) and part.word in CREATURE_TYPES) for part in parts)


def _is_a_card(item: Filter) -> bool:
    return item is State.CARD or (isinstance(item, AllOf) and State.CARD in item.parts)


def _names_a_zone(qualifier: Filter) -> bool:
    if isinstance(qualifier, AllOf | AnyOf):
        return any(map(_names_a_zone, qualifier.parts))
    return isinstance(qualifier, InZone) and qualifier != BATTLEFIELD


@_QUALIFIER_RUNS.form("<qualifier>")
def _last_qualifier(qualifier: Filter) -> tuple[Filter, ...] | None:
    return None if isinstance(qualifier, Unstated) else (qualifier,)


@_QUALIFIER_RUNS.form("<qualifier> (?!(?<=cast )from )(?:and (?=with|that))?<qualifiers>")
def _more_qualifiers(first: Filter, rest: tuple[Filter, ...]) -> tuple[Filter, ...] | None:
    return None if isinstance(first, Unstated) else (first, *rest)


@_QUALIFIER_RUNS.form("<qualifier>")
def _unread_past(qualifier: Filter) -> tuple[Filter, ...]:
    """Words about the past are taken as unknown only where no way of parting them reads them."""
    return (qualifier,)


_SIMPLE_PLAYERS = {
    "you": Who.YOU,
    "(?:an |each |any |one of your |your |all )?opponents?": Who.OPPONENT,
    "(?:a |each |any |all )?players?": Who.ANY,
    "(?:another|each other|other) players?": Who.OTHER,
    "(?:a |each |your )?teammates?": Who.TEAMMATE,
    "your team": Who.TEAM,
    "(?:the )?active player": Who.ACTIVE,
    "(?:the )?attacking player": Who.ATTACKING,
    "(?:the )?defending player": Who.DEFENDING,
    "enchanted (?:player|opponent)": Who.ENCHANTED,
    "the chosen (?:player|opponent)": Who.CHOSEN,
    "th(?:at|e) (?:player|opponent)|they|(?:each of )?those (?:players|opponents)": Who.THAT,
    "(?:its|their) controllers?": Who.ITS_CONTROLLER,
    "(?:its|their) owners?": Who.ITS_OWNER,
    r"(?:enchanted|equipped) \w+'s controller": Who.HOSTS_CONTROLLER,
}
for _pattern, _who in _SIMPLE_PLAYERS.items():
    PLAYERS.means(_who, _pattern)
PLAYERS.means(all_of(Who.ANY, Marked("monarch")), "the monarch")
WHOSE.means(Who.YOU, "your|each of your")
WHOSE.means(Who.OPPONENT, "all opponents'")
WHOSE.means(Who.THAT, "their(?: own)?")
WHOSE.means(Who.ANY, "an?|all|any|each|a single")


@WHOSE.form("<players>'s?", "(?=their owners'|their controllers')<players>'")
def _possessive(players: Filter) -> Filter:
    return players


@PLAYERS.form("<players> who <player_state>")
def _players_who(players: Filter, state: Condition) -> Filter:
    return all_of(players, Such(state))


@PLAYERS.form("<players> other than <players>")
def _players_but(players: Filter, excepted: Filter) -> Filter:
    return all_of(players, Not(excepted))


ANYTHING.means(ANY_TARGET, "any target")


@ANYTHING.form("(?:an opponent|one of your opponents) or (?=an? )<objects> they control")
def _an_opponent_or_theirs(permanents: Filter) -> Filter:
    return any_of(Who.OPPONENT, all_of(permanents, Related("controlled by", Who.OPPONENT)))


@ANYTHING.form("(?=the chosen |enchanted )<players> or (?=an? )<objects> (?:they control|that player controls)")
@ANYTHING.form("(?=your opponents)<players> (?:and/or|or) <objects> they control")
def _they_or_theirs(players: Filter, permanents: Filter) -> Filter:
    return any_of(players, all_of(permanents, Related("controlled by", players)))


@ANYTHING.form("<players>", "<objects>")
def _one_kind(phrase: Filter) -> Filter:
    return phrase


@ANYTHING.form("<players>,? (?:and|or|and/or) <anything>", "<objects>,? (?:and|or|and/or) <players>")
@ANYTHING.form("<players>, <anything>", "<objects>, <anything>")
def _both_kinds(left: Filter, right: Filter) -> Filter:
    return any_of(left, right)
