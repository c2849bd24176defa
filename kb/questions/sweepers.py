"""A nickname that only says what sort of card the next name is: "he casts a wrath, Anger of the Gods"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kb.oracle.programs import Pick
from kb.oracle.reading import read_face, spell_program
from kb.oracle.terms import CREATURE
from kb.oracle.walking import walk
from kb.questions.names import is_a_spell

if TYPE_CHECKING:
    from kb.questions.lexemes import Lexeme


def _is_a_sweeper(lexeme: Lexeme) -> bool:
    card = lexeme.named.card if lexeme.named else None
    if card is None or not is_a_spell(card):
        return False
    parts = list(walk(spell_program(read_face(card.faces[0]).abilities).steps))
    return CREATURE in parts and Pick not in map(type, parts)


def name_the_sweeper(lexemes: list[Lexeme], question: str) -> None:
    """The name has to end its clause, and no list may go on after it."""
    for at in reversed(range(len(lexemes) - 2)):
        sort, name = lexemes[at], lexemes[at + 2]
        if not (sort.named and name.named) or question[sort.span[1] : name.span[0]].strip() not in (*",:(—-",):
            continue
        is_a_nickname = " " in sort.named.name and " " not in question[slice(*sort.span)]
        is_listed = any(each.named for each in lexemes[at + 4 : at + 5]) and question[name.span[1] :][:1] == ","
        is_closed = question[name.span[1] :][:1] in ",.)?" and not is_listed
        if is_a_nickname and is_closed and _is_a_sweeper(sort) and _is_a_sweeper(name):
            name.span = (sort.span[0], name.span[1])
            del lexemes[at : at + 2]
