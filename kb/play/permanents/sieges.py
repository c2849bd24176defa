"""A Siege that is defeated is exiled, and may be cast transformed (310.12b)."""

from kb.game.happenings import Delayed, Event
from kb.legality.casting.proposals import Method
from kb.oracle.casting.costs import FREE
from kb.oracle.events import Kind
from kb.oracle.programs import Later, Step
from kb.oracle.steps import Move
from kb.oracle.terms import Ref
from kb.play.acts.casting import spell_is_cast
from kb.play.acts.proposing import Offer
from kb.play.events import after
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.triggers import trigger_now
from kb.rulings.findings import Weight
from kb.rulings.needs import unknown_card
from ontology.messages import say


class MayCastTransformed(Step):
    """Of the source, if this ability has exiled it."""


_WHEN_DEFEATED = Later((), (Move(Ref.SELF, "exile", key="step1"), MayCastTransformed()))
_ITS_WORDS = "Once it has no defense counters left, exile it; you may then cast its back face for free."


@after(Kind.REMOVE_COUNTERS, "310.12b")
def defeated_siege_triggers(play: Play, events: list[Event]) -> None:
    for name in dict.fromkeys(each.what for each in events if each.detail == "defense" and not each.total):
        found = play.board.objects.get(name or "")
        if found is None or found.object.zone != "battlefield" or not play.sure(found.subtypes.has("siege")):
            continue
        if not any("every ability" in cause.aspects for cause in found.causes):
            play.tell(say("permanents-siege-is-defeated", card=found.label), name, weight=Weight.IN_DOUBT)
            details = {"controller": found.object.controller, "source": name, "text": _ITS_WORDS}
            trigger_now(play, Delayed.of(later=_WHEN_DEFEATED, rule="310.12b", **details))


@verb(MayCastTransformed, "712.11a")
def card_is_cast_transformed(play: Play, frame: Frame, _: MayCastTransformed) -> None:
    found = play.game.objects.get(frame.followed(frame.source or ""))
    if found is None or found.zone != "exile" or found.token or (card := found.match.card) is None:
        return
    if not card.complete:
        play.lacks(unknown_card(card.name))
    if card.layout in ("battle", "transform") and play.choose(frame.actor, "may", [True, False], ordinary=0):
        play.explain(say("permanents-cast-transformed", card=found.label), found.id)
        name = say("play-as-it-resolves", card=found.label)
        method = Method(name, "601.3", opens=True, instead=FREE, flash=True)
        spell_is_cast(play, frame.actor, found.id, by=Offer(method, frame.view, transformed=True))
