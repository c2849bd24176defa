"""Which of a card's activated abilities a question may mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from corpus.cards.records import CardMatch
from kb.game.requests.game import StatedGame
from kb.game.requests.table import Concede
from kb.game.scene import build_game
from kb.legality.casting.abilities import activated_abilities
from kb.oracle.casting.activations import Activation, activations_of
from kb.oracle.casting.costs import Objects, TapSymbol
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.programs import Sentence, Step
from kb.oracle.reading import read_face
from kb.oracle.steps import AddMana, DealDamage
from kb.oracle.walking import walk
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.scene import Thing
from kb.questions.names import Named
from kb.questions.vocabulary import Sense
from ontology.messages import as_card, say

Numbered = tuple[int, Activation]


class _OneCard(NamedTuple):
    named: Named

    def find(self, _: str, /, *, suggest: bool = True) -> CardMatch:
        return CardMatch(self.named.card, max(self.named.face, 0))


@lru_cache(512)
def _abilities(named: Named) -> list[Numbered]:
    """Those that the card has alone on the battlefield, as `activate` counts them."""
    stated = StatedGame.model_validate({"players": ["A", "B"], "objects": {"it": {"card": "it", "controller": "A"}}})
    game = build_game(stated, Concede(type="concede", player="A"), _OneCard(named), "")
    return [(number, each.ability) for number, each in enumerate(activated_abilities(game, "it"), 1)]


def colors_made(named: Named) -> set[str] | None:
    """None unless its mana abilities always make the same: no condition, count, choice or other face has a say."""
    parts = [part for _, each in _abilities(named) if each.adds_mana for part in walk(each.program.steps)]
    adding = [part for part in parts if isinstance(part, AddMana)]
    is_fixed = all(isinstance(part, Sentence | AddMana | DealDamage) for part in parts if isinstance(part, Step))
    if not (
        adding and is_fixed and len(named.card.faces) == 1 and all(isinstance(each.amount, int) for each in adding)
    ):
        return None
    letters = "".join(option for each in adding for option in each.options)
    return {color for color, letter in COLOR_LETTERS.items() if letter in letters}


def has_targets(ability: Activation) -> bool:
    return any(part.slots or part.unread for part in ability.program.every_part)


def pays_with(ability: Activation, verb: str) -> bool:
    parts = [part for option in ability.cost for part in option]
    return any(isinstance(part, Objects) and part.verb == verb for part in parts)


def abilities_meant(source: Thing, selectors: list[Sense], *, aimed: bool) -> list[Numbered]:
    every = _abilities(source.named) if source.named else []
    meant = [each for each in every if all(_fits(each, selector, every) for selector in selectors)]
    meant = [each for each in meant if has_targets(each[1]) or not aimed]
    if not meant:
        name = source.named.name if source.named else ""
        need = say("ask-no-such-ability", card=as_card(name))
        # "Its ability" is some other card's, if this one has nothing that could be taken for it.
        is_idle = source.named and not every and not re.search(r"\b(?:when|whenever|at the|may)\b|:", source.text)
        raise (MisfitError if is_idle else UnclearError)(need=need if name else None)
    return meant


def _fits(numbered: Numbered, selector: Sense, every: list[Numbered]) -> bool:
    (number, ability), (kind, value) = numbered, selector
    cost, _, effect = ability.text.lower().replace("−", "-").strip("[").partition(":")
    if kind == "ordinal":
        return number == int(value)
    if kind == "sign":
        is_signed = {"plus": cost.startswith("+"), "minus": cost.startswith("-"), "last": number == len(every)}
        return ability.kind == "loyalty" and is_signed.get(value, cost.strip("]") == value)
    if kind == "color":
        return f"{{{COLOR_LETTERS[value].lower()}}}" in effect or "any color" in effect
    if kind == "effect":
        return re.search(rf"\b{value}", effect) is not None
    if value == "tap":
        return any(TapSymbol() in option for option in ability.cost) or (kind == "cost" and pays_with(ability, "tap"))
    if kind == "cost":
        return pays_with(ability, value)
    return ability.adds_mana if value == "mana" else ability.kind == value


def counts_only_activated(source: Thing) -> bool:
    """Whether "its second ability" is the same one however its abilities are counted."""
    abilities = read_face(source.face).abilities if source.face else ()
    return all(activations_of(each) for each in abilities)
