"""What a request's `chosen` means. A word that isn't of the kind wanted settles nothing."""

from collections.abc import Iterable

from corpus.suggestions import nearest
from kb.game.layers.evaluation import Situation, View
from kb.game.layers.truth import Unknown, unknown
from kb.game.state import Game
from kb.oracle.abilities import static_clauses
from kb.oracle.changes import BecomeCopy
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.nouns import singular_subtypes
from kb.oracle.steps import ChooseWord
from kb.oracle.subtypes import ALL_SUBTYPES
from kb.oracle.type_lines import CARD_TYPES
from kb.oracle.walking import walk
from kb.rulings.registry import procedure
from ontology.messages import in_english, say

# Stands for every name that no card in the game has.
NO_SUCH_THING = "\0another"
_COLOR_WORDS = {
    **COLOR_LETTERS,
    **{letter.lower(): letter for letter in COLOR_LETTERS.values()},
    "белый": "W",
    "синий": "U",
    "чёрный": "B",
    "черный": "B",
    "красный": "R",
    "зелёный": "G",
    "зеленый": "G",
}


def _become_copies(game: Game) -> set[str]:
    subjects = (each.clause.subject for each in game.lasting if isinstance(each.clause.effect, BecomeCopy))
    return {name for each in subjects for name in getattr(each, "names", ())}


@procedure("607.5a", "208.2a")
def choice_is_undefined(situation: Situation, view: View) -> bool:
    """It is made as its permanent enters, and this isn't on the battlefield, or entered without that ability."""
    stated = situation.game.objects.get(view.source or "")
    if stated is None or any(
        key.startswith("chosen ") and word != stated.memory.get(key) for key, word in view.memory.items()
    ):
        return False
    found = situation[stated.id]
    has_become_a_copy = stated.id in situation.game.derived(_become_copies)
    made_none = (
        stated.incarnation > 0 and not stated.chosen and not any(key.startswith("chosen ") for key in stated.memory)
    )
    if not (has_become_a_copy or (made_none and stated.zone == "battlefield")) and (
        stated.zone in ("battlefield", "stack", "command") or stated.chosen
    ):
        return False
    return any(isinstance(part, ChooseWord) for held in found.abilities for part in walk(static_clauses(held.ability)))


def chosen_word(situation: Situation, view: View, kind: str) -> str | Unknown:
    choice = situation.chosen(view, kind)
    return choice if isinstance(choice, Unknown) else in_english(choice.strip()) or choice.strip().lower()


def _not_a(situation: Situation, view: View, kind: str, valid: Iterable[str] = ()) -> Unknown:
    typed, card = situation.chosen(view, kind), situation.label(view.source)
    if isinstance(typed, str) and typed.strip() and (near := nearest(typed, valid, limit=1)):
        return unknown(say("layers-chosen-not-understood", card=card, word=typed, near=near[0], field="chosen"))
    return unknown(say(f"layers-which-{kind}-was-chosen", card=card, field="chosen"))


def chosen_color(situation: Situation, view: View) -> str | Unknown:
    choice = chosen_word(situation, view, "color")
    color = None if isinstance(choice, Unknown) else _COLOR_WORDS.get(choice.strip("{}"))
    return color or _not_a(situation, view, "color", COLOR_LETTERS)


def chosen_type(situation: Situation, view: View) -> str | Unknown:
    choice = chosen_word(situation, view, "type")
    word = None if isinstance(choice, Unknown) else choice if choice in CARD_TYPES else singular_subtypes().get(choice)
    return word or _not_a(situation, view, "type", CARD_TYPES | ALL_SUBTYPES)


def chosen_player(situation: Situation, view: View) -> str | Unknown:
    choice = situation.chosen(view, "player")
    return choice if isinstance(choice, str) and choice in situation.game.players else _not_a(situation, view, "player")


def chosen_number(situation: Situation, view: View) -> int | Unknown:
    choice = chosen_word(situation, view, "number")
    is_number = isinstance(choice, str) and choice.isascii() and choice.isdigit()
    return int(str(choice)) if is_number else _not_a(situation, view, "number")


def chosen_names(situation: Situation, view: View) -> frozenset[str] | Unknown:
    """The English name of the card that was named, in either language."""
    choice = situation.chosen(view, "card name")
    if choice == NO_SUCH_THING:
        return frozenset()
    match = None if isinstance(choice, Unknown) else situation.game.cards.find(choice)
    if match is None or match.card is None:
        return _not_a(situation, view, "name", match.candidates if match else ())
    return frozenset((match.card.faces[match.face].name.lower(),))
