"""Flip cards (710)."""

from corpus.cards.records import CardMatch
from kb.oracle.instructions.faces import Flip
from kb.play.following import verb
from kb.play.frames import Frame, take
from kb.play.play import Play
from kb.play.settling import settle
from kb.rulings.findings import Weight
from kb.rulings.needs import unknown_card
from ontology.messages import say


@verb(Flip, "710.2", "710.1b", "710.4")
def permanent_flips(play: Play, frame: Frame, step: Flip) -> None:
    for name in take(play, frame, step, "battlefield"):
        found = play.game.objects[name]
        card = play.board[name].object.match.card
        if card is None or card.layout != "flip" or found.match.face:
            continue
        if not card.complete:
            play.lacks(unknown_card(card.name))
        if card is not found.match.card:
            play.lacks(say("permanents-copy-flips", card=found.label))
        play.update(name, match=CardMatch(card, 1))
        play.tell(say("permanents-flips", card=found.label, face=play.label(name)), name, weight=Weight.BASIC)
    settle(play)
