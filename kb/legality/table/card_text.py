"""What the cards in a game may add to a question about the table."""

from collections.abc import Iterator

from kb.game.layers import board_of
from kb.game.naming import name_of_card
from kb.game.state import Game
from kb.oracle.abilities import Effect, Static
from kb.oracle.partial.table_words import Matter, speaks_of
from kb.rulings.findings import Finding, Findings, missing_card, unread
from kb.rulings.needs import unread_sentence

_HIDDEN_ZONES = ("hand", "library", "ante")


def sentences_on(game: Game, *matters: Matter, read_as: type[Effect] | None = None) -> Findings:
    """A closed world for questions that no characteristic bears on: only a sentence on these matters counts."""
    board = board_of(game)
    understood = {force.text for force in board.in_force(read_as)} if read_as else set()
    for label, text in _lasting_texts(game):
        if text not in understood and any(speaks_of(text, matter) for matter in matters):
            yield unreadable(label, text)
    for found in board.objects.values():
        if found.other_abilities is not None and found.object.zone not in _HIDDEN_ZONES:
            yield from map(missing_card, found.other_abilities.needs)
    yield from map(missing_card, game.missing)


def unreadable(label: str, text: str) -> Finding:
    return unread(unread_sentence(label, text))


def _lasting_texts(game: Game) -> Iterator[tuple[str, str]]:
    for found in board_of(game).objects.values():
        if found.object.zone not in _HIDDEN_ZONES and not found.object.face_down:
            yield from (
                (found.label, held.ability.text) for held in found.abilities if isinstance(held.ability, Static)
            )
    for number, effect in enumerate(game.stated.effects, 1):
        card = game.cards.find(effect.card).card if effect.card else None
        texts = [face.text for face in card.faces] if card else [effect.text or ""]
        yield from (
            (name_of_card(effect.card, game.cards.find(effect.card)) if effect.card else f"effect {number}", text)
            for text in texts
        )
