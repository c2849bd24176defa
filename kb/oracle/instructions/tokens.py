"""Creating tokens and emblems (111, 114), and the exceptions to a copy (707.9)."""

import re
from functools import lru_cache

from corpus.cards.records import Card, CardMatch, Face
from kb.oracle.abilities import Ability, Effect, Idle
from kb.oracle.becoming import IDENTITIES
from kb.oracle.change_forms import SIZE, size_number
from kb.oracle.changes import Change, ChangeColors, ChangeTypes, GainAbilities, Rename, SetSize
from kb.oracle.clauses import Clauses
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, SEQUELS, Revision, revising
from kb.oracle.meanings.predefined_tokens import predefined
from kb.oracle.nouns import singular_subtypes
from kb.oracle.programs import Steps
from kb.oracle.steps import Arrival, Create, GetEmblem, Token
from kb.oracle.terms import Filter, Quantity, is_pronoun
from ontology.values import replace

Changes = tuple[Change, ...]
TOKENS: Grammar[Token] = Grammar("token")
EXCEPTIONS: Grammar[Changes] = Grammar("copy_exceptions")
_CREATIONS: Grammar[Steps] = Grammar("creation")

_NAME = r"((?:(?! with | that| attached | for each |, where )[^\"])+)"
_TYPE_ORDER = ("kindred", "enchantment", "artifact", "land", "creature", "planeswalker")


def _titled(name: str) -> str:
    return re.sub(r"(?<![\w'])(?!(?:of|the|and)\b)\w|^\w", lambda letter: letter[0].upper(), name)


def _named(token: Token, name: str) -> Token | None:
    if token.match is None or token.match.card is None or "~" in name:
        return None
    return replace(token, match=_card_of(replace(token.match.card.faces[0], name=_titled(name))))


def _card_of(face: Face) -> CardMatch:
    return CardMatch(Card(face.name, (face,), layout="token"))


@TOKENS.form("(.+) tokens?")
@lru_cache(maxsize=2048)
def _described(words: str) -> Token | None:
    if (known := predefined(words)) is not None:
        return Token(known)
    effects = IDENTITIES.read(words.removeprefix("legendary ").replace("time lord", "time_lord")) or ()
    types = next((each for each in effects if isinstance(each, ChangeTypes)), None)
    if types is None or not types.types or " with " in words:
        return None
    colors = next((each.colors for each in effects if isinstance(each, ChangeColors)), frozenset[str]())
    size = next((each for each in effects if isinstance(each, SetSize)), None)
    subtypes = [singular_subtypes()[word] for word in words.split() if singular_subtypes().get(word) in types.subtypes]
    kinds = [*(["legendary"] if words.startswith("legendary ") else []), *sorted(types.supertypes)]
    kinds += [kind for kind in _TYPE_ORDER if kind in types.types]
    line = " ".join([*kinds, *(["—"] if subtypes else []), *subtypes]).title()
    is_fixed = size is not None and isinstance(size.power, int) and isinstance(size.toughness, int)
    power, toughness = (str(size.power), str(size.toughness)) if size and is_fixed else (None, None)
    if "creature" in types.types and not is_fixed:
        power = toughness = "0"
    face = Face(
        _titled(" ".join([*subtypes, "token"])), line, "", "", power, toughness, color_indicator=colors, colors=colors
    )
    return Token(_card_of(face), changes=(size,) if size and not is_fixed else ())


@TOKENS.form("<token> with <granted>")
def _with_abilities(token: Token, abilities: tuple[Ability, ...]) -> Token | None:
    return None if token.copy_of else replace(token, changes=(*token.changes, GainAbilities(abilities)))


TOKENS.form(f"<token> named {_NAME}")(_named)


@TOKENS.form("<token> with base power and toughness each equal to <quantity>")
def _of_a_counted_size(token: Token, size: Quantity) -> Token | None:
    return None if token.copy_of else replace(token, changes=(*token.changes, SetSize(size, size)))


@TOKENS.form("<token> that(?:'s| is) (?=all |every )<identity>")
def _of_every_kind(token: Token, effects: tuple[Effect, ...]) -> Token | None:
    changes = (each for each in effects if isinstance(each, Change))
    return None if token.copy_of else replace(token, changes=(*token.changes, *changes))


@TOKENS.form("tokens? that(?:'s| are| is) (?:a copy|copies|each a copy) of <selection>")
def _copy_of(original: Filter, exceptions: Changes = ()) -> Token:
    return Token(copy_of=original, changes=exceptions)


TOKENS.form("tokens? that(?:'s| are| is) (?:a copy|copies) of <selection>,? except <copy_exceptions>")(_copy_of)


@EXCEPTIONS.form(f"(?:it's|they're|it is|the token is) {SIZE}")
def _of_another_size(power: str, toughness: str) -> Changes:
    return (SetSize(size_number(power), size_number(toughness)),)


@EXCEPTIONS.form(f"its name is {_NAME}")
def _of_another_name(name: str) -> Changes | None:
    return None if re.search(r",? and |, it", name) else (Rename(name),)


EXCEPTIONS.means((ChangeTypes(removes=frozenset({"legendary"})),), "(?:it's|they're) not legendary")


@EXCEPTIONS.form("<sentence>")
def _said_of_it(clauses: Clauses) -> Changes | None:
    clauses = tuple(each for each in clauses if not isinstance(each.effect, Idle))
    changes = tuple(each.effect for each in clauses if isinstance(each.effect, Change) and each.condition is None)
    return changes if len(changes) == len(clauses) and all(is_pronoun(each.subject) for each in clauses) else None


@EXCEPTIONS.form("<copy_exceptions>(?:,? and |, )<copy_exceptions>")
def _several(first: Changes, rest: Changes) -> Changes:
    return first + rest


@_CREATIONS.form("<so_many> (tapped |tapped and attacking )?<token>")
def _so_many(count: Quantity, how: str | None, token: Token) -> Steps:
    return (Create(count, token, Arrival(tapped=bool(how), attacking="attacking" in (how or ""))),)


@_CREATIONS.form("a number of (tapped )?<token> equal to <quantity>")
def _a_number_of(how: str | None, token: Token, count: Quantity) -> Steps:
    return _so_many(count, how, token)


@_CREATIONS.form("<so_many> <token> (?:that(?:'s| are) |(?=attached))<arrival>")
def _arriving(count: Quantity, token: Token, arrival: Arrival) -> Steps:
    return (Create(count, token, arrival),)


@_CREATIONS.form(r"([\w' -]+(?:, the [\w ]+)?), an? (tapped )?(?=legendary)<token>")
def _a_legend(name: str, how: str | None, token: Token) -> Steps | None:
    named = _named(token, name)
    return _so_many(1, how, named) if named else None


@_CREATIONS.form("<creation>(?:,? and |, )<creation>")
def _and_more(first: Steps, rest: Steps) -> Steps:
    return (*(replace(each, with_the_next=True) if isinstance(each, Create) else each for each in first), *rest)


@ACTIONS.form("create <creation>")
def _create(steps: Steps) -> Steps:
    return steps


@SEQUELS.form("(?:it|they|th(?:e|at|ose) tokens?) ha(?:s|ve) <granted>")
def _it_has(abilities: tuple[Ability, ...]) -> Revision:
    def more(step: Create) -> Create:
        return replace(step, token=replace(step.token, changes=(*step.token.changes, GainAbilities(abilities))))

    return revising(Create, more)


@ACTIONS.form("get an emblem with <granted>")
def _emblem(abilities: tuple[Ability, ...]) -> Steps:
    return (GetEmblem(abilities),)


@SEQUELS.form("([a-z' -]+) enters <arrival>")
def _the_legend_enters(name: str, arrival: Arrival) -> Revision:
    def arriving(step: Create) -> Create | None:
        card = step.token.match and step.token.match.card
        return replace(step, arrival=arrival) if card and card.name.lower() == name else None

    return revising(Create, arriving)
