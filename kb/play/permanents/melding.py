"""Two cards are melded (701.42). They part again as the components of a merged permanent do."""

from corpus.cards.records import CardMatch
from kb.game.happenings import Entry
from kb.game.layers.characteristics import Characteristics
from kb.game.objects import successor
from kb.game.records import FrozenMap
from kb.oracle.abilities import Triggered
from kb.oracle.events import Kind
from kb.oracle.instructions.melding import OWNED_AND_CONTROLLED, Meld
from kb.oracle.programs import Pick
from kb.oracle.terms import AllOf, Filter, Named, Ref, all_of
from kb.oracle.walking import walk
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame, fitting, named_by
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import unknown_card
from ontology.messages import say


def _named_by_the_trigger(play: Play, frame: Frame, source: Characteristics) -> Filter:
    text = frame.item and frame.item.text
    triggers = (
        each.ability.trigger.when
        for each in source.abilities
        if isinstance(each.ability, Triggered) and each.ability.text == text
    )
    for part in walk(tuple(triggers)):
        if isinstance(part, AllOf) and any(isinstance(each, Named) for each in part.parts):
            return part
    return play.cant_read(source.label, text or "")


def _back_face(play: Play, front: str, words: str) -> CardMatch:
    short = (front.partition(",")[0], front.partition(" ")[0])
    for name in (words.replace("~", each) for each in short):
        if (match := play.game.cards.find(name.title())).card and match.card.layout == "meld":
            return match
    return play.lacks(unknown_card(words.replace("~", short[0])))


@verb(Meld, "701.42a", "701.42b", "701.42c", "712.4a", "712.8g", "712.14c")
def cards_are_melded(play: Play, frame: Frame, step: Meld) -> None:
    if not fitting(play, frame, all_of(Ref.SELF, OWNED_AND_CONTROLLED)):
        return
    source = play.board[frame.source or ""]
    others = named_by(play, frame, Pick(step.counterpart or _named_by_the_trigger(play, frame, source)))
    if not others:
        return
    halves = [source.object, play.board[others[0]].object]
    exiled = happen(play, (frame.event(Kind.MOVE, what=each.id, origin="battlefield", to="exile") for each in halves))
    cards = [play.game.objects[each.new] for each in exiled if each.to == "exile" and each.new]
    if len(cards) < 2 or any(each.token or each.own for each in halves) or source.object.face is None:
        play.tell(say("permanents-cant-meld"), *(each.id for each in halves), rule="701.42c", weight=Weight.EXCEPTION)
        return
    (first, second), back = cards, _back_face(play, source.object.face.name, step.into)
    play.change(
        objects={name: each for name, each in play.game.objects.items() if name != second.id},
        past={**play.game.past, second.id: play.board[second.id]},
    )
    play.tell(say("permanents-melds", card=first.label, other=second.label), first.id, second.id, weight=Weight.BASIC)
    memory = FrozenMap({"melded mana value": sum(play.known(play.board[each.id].mana_value) for each in cards)})
    entry = Entry.of(controller=frame.controller, match=back, is_copy=True, memory=memory)
    melded = successor(first.id)
    play.note(f"components {melded}", (first, second))
    play.note(f"merged {second.origin}", melded)
    happen(play, [frame.event(Kind.MOVE, what=first.id, origin="exile", to="battlefield", entry=entry)])
    if melded not in play.game.objects:
        play.lacks(say("permanents-melded-doesnt-enter", card=first.label))
    play.update(melded, commander=first.commander or second.commander)
