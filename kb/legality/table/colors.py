"""Colours: choosing one, and telling an object's."""

import re

from kb.game.layers import Unknown, board_of, closed_world, grounds_of, needs
from kb.game.layers.grounds import color_words
from kb.game.requests.claims import HasColor
from kb.game.requests.table import Choose
from kb.game.state import Game
from kb.legality.table.judging import judged
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.rulings.findings import Findings, supports
from kb.rulings.registry import predicate
from ontology.messages import say

_RUSSIAN = {"W": "бел", "U": "син", "B": "ч[её]рн", "R": "красн", "G": "зел[её]н", "C": "бесцветн"}
_ENGLISH = {**{letter: word for word, letter in COLOR_LETTERS.items()}, "C": "colou?rless"}
_COLOR = re.compile(
    "|".join(
        rf"(?P<{letter}>{english}|\{{?{letter.lower()}\}}?|{_RUSSIAN[letter]}(?:[ыи]й|ая|яя|[ое]е|о|е))"
        for letter, english in _ENGLISH.items()
    )
)
_COUNTS = {
    "colorless": ("105.2c", range(1)),
    "monocolored": ("105.2a", range(1, 2)),
    "multicolored": ("105.2b", range(2, 6)),
}
_FIVE = say("color-five")


def read_color(word: str) -> str | None:
    """A letter of WUBRGC, from an English or Russian word or a mana symbol."""
    found = _COLOR.fullmatch(word.strip().lower())
    return found.lastgroup if found else None


@predicate("105.4", "105.1", on=Choose)
def chosen_color_is_one_of_five(game: Game, choose: Choose) -> Findings:
    if choose.of == "color":
        fits = read_color(choose.choice) not in (None, "C")
        one = "color-is-one" if fits else "color-is-none"
        because = say(one, choice=choose.choice)
        yield judged(because, fits=fits, given=[supports(_FIVE, rule="105.1")])


@predicate("105.5", on=Choose)
def color_pair_is_two_colors(game: Game, choose: Choose) -> Findings:
    if choose.of == "color_pair":
        colors = [read_color(word) for word in re.split(r"\s+(?:and|и)\s+|\s*[-,/]\s*|\s+", choose.choice.strip())]
        because = say("color-pair")
        yield judged(because, fits=len(colors) == len(set(colors) - {None, "C"}) == 2)


@predicate("106.1b", "106.1a", on=Choose)
def mana_has_six_types(game: Game, choose: Choose) -> Findings:
    if choose.of == "mana_type":
        because = say("color-mana-types")
        colors = say("color-of-mana")
        yield judged(because, fits=read_color(choose.choice) is not None, given=[supports(colors, rule="106.1a")])


@predicate("105.2", "105.2a", "105.2b", "105.2c", "105.3", on=HasColor)
def object_has_its_colors(game: Game, claim: HasColor) -> Findings:
    found = board_of(game)[claim.object]
    colors = found.colors.known
    if isinstance(colors, Unknown):
        yield from needs(colors)
    else:
        grounds = grounds_of(game, claim.object, "colors")
        if grounds:
            changed = say("color-replaced")
            grounds.append(supports(changed, rule="105.3"))
        rule, counts = _COUNTS.get(claim.color, ("105.2", None))
        words = color_words(colors)
        yield judged(
            say("color-of-object", card=found.label, words=words),
            fits=len(colors) in counts if counts else COLOR_LETTERS[claim.color] in colors,
            firm=False,
            rule=rule,
            given=grounds,
        )
    yield from closed_world(game, about=[claim.object])
