"""Madness (702.35)."""

from kb.game.happenings import Entry, Event
from kb.game.layers.characteristics import Characteristics, Held
from kb.oracle.casting.ways import CastsBy, own_effects
from kb.oracle.events import Kind, tagged
from kb.oracle.meanings.casting_from_elsewhere import cast_at_its_cost
from kb.oracle.programs import If
from kb.oracle.steps import Move
from kb.oracle.terms import DONE, Not, Ref
from kb.play.events import after
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces
from kb.play.spells.following_up import arrivals, set_off
from kb.rulings.findings import Weight
from ontology.messages import quoted, say, term


def _ways(found: Characteristics) -> list[tuple[Held, CastsBy]]:
    ways = ((held, way) for held in found.abilities for way in own_effects(held.ability, CastsBy))
    return [(held, way) for held, way in ways if way.keyword == "madness"]


@replaces(Kind.MOVE, "702.35a")
def card_with_madness_is_discarded_into_exile(play: Play, event: Event) -> list[Candidate]:
    if "discarded" not in event.tags or event.what not in play.game.objects:
        return []

    def apply(discard: Event) -> list[Event]:
        play.tell(
            say("spell-madness", card=play.label(discard.what)), discard.what, rule="702.35a", weight=Weight.EXCEPTION
        )
        return [discard.but(to="exile", entry=Entry.of(), tags=discard.tags | tagged("madness", "untold"))]

    has_it = any(play.sure(held.sure) for held, _ in _ways(play.board[event.what or ""]))
    return [Candidate("madness", term("madness"), apply, word="madness")] if has_it else []


@after(Kind.MOVE, "702.35a")
def its_owner_may_cast_it(play: Play, events: list[Event]) -> None:
    for event in events:
        for card in arrivals(play, [event], "madness", "exile"):
            ways = _ways(play.game.past[event.what or ""])
            held, way = play.choose(
                card.owner, "ability", ways, label=lambda each: quoted(each[0].ability.text), about=card.id
            )
            otherwise = If(Not(DONE), (Move(Ref.SELF, "graveyard", key="declined"),))
            set_off(play, card.id, held.ability.text, "702.35a", (*cast_at_its_cost(way), otherwise))


@after(Kind.MOVE, "400.7k")
def discarded_card_is_found_where_madness_left_it(play: Play, events: list[Event]) -> None:
    declined = [
        each for each in events if each.origin == "exile" and each.source == each.what and each.to == "graveyard"
    ]
    for move in (
        each for each in declined if any("madness" in old.tags and old.new == each.what for old in play.game.log)
    ):
        for item in list(play.game.in_zone("stack")):
            found = {
                key: tuple(move.new or name if name == move.what else name for name in names)
                for key, names in item.memory.items()
                if isinstance(names, tuple)
            }
            play.update(item.id, memory=item.memory.updated({**found}))
