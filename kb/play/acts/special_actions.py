"""Taking the special actions that a card allows (116.2). They don't use the stack."""

from typing import NamedTuple

from kb.game.happenings import Entry, Event
from kb.game.records import FrozenMap
from kb.legality.casting.proposals import SpecialProposal
from kb.legality.casting.special_actions import attempt_at
from kb.oracle.abilities import Ability, Clause
from kb.oracle.casting.costs import asks_for_x
from kb.oracle.casting.steps import DESIGNATED, Designate
from kb.oracle.casting.ways import SpecialAction, own_effects
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Kind, tagged
from kb.oracle.keywords import keyword as make
from kb.oracle.terms import These
from kb.play.acts.announcing import choose_x
from kb.play.acts.paying import as_words, total_cost_is_paid
from kb.play.acts.ruling import must_be_legal
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame, amount_of, take
from kb.play.libraries import set_apart
from kb.play.play import Play
from kb.play.spells.following_up import begin
from kb.play.spells.rooms import door_is_unlocked
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Sayable, say, term

_DESIGNATIONS = {"foretell": "foretold", "plot": "plotted"}


class _Option(NamedTuple):
    action: SpecialAction
    word: str


def take_a_special_action(play: Play, player: str, name: str, actions: list[SpecialAction], x: int | None) -> None:
    def label(option: _Option) -> Sayable:
        return say("special-at-a-cost", action=term(option.word), cost=as_words(option.action.cost[0]))

    name = set_apart(play, name)
    options = [_Option(each, each.keyword) for each in actions]
    action = play.choose(player, "ability", options, label=label, about=name).action
    if x is None and asks_for_x(action.cost):
        x = choose_x(play, player, name, action.cost)
    game, proposal, _ = attempt_at(play.game, player, name, action, x)
    assert isinstance(proposal, SpecialProposal)
    must_be_legal(play, game, proposal, name)
    special_action_is_taken(play, proposal)


@procedure(
    "116.2b",
    "116.2f",
    "116.2h",
    "116.2k",
    "116.2m",
    "702.37e",
    "702.168d",
    "701.40b",
    "701.58b",
    "709.5e",
    "116.1",
    "107.3d",
)
def special_action_is_taken(play: Play, proposal: SpecialProposal) -> None:
    action, player, name = proposal.action, proposal.player, proposal.source
    told = say("special-is-taken", player=player, card=proposal.label, action=term(action.keyword))
    play.tell(told, name, rule=action.rule, weight=Weight.BASIC)
    frame = Frame(player, name, player, proposal.x, is_effect=False)
    total_cost_is_paid(play, frame, play.game, proposal)
    amount = amount_of(play, frame, action.amount)
    if name not in play.game.objects:
        return
    if action.keyword == "unlock":
        door_is_unlocked(play, player, name, amount)
    elif action.zone == "battlefield":
        tags = tagged() if proposal.x is None else tagged("x")
        happen(
            play, [frame.event(Kind.TURN_FACE_UP, what=name, detail=action.keyword, amount=proposal.x or 0, tags=tags)]
        )
    else:
        held = play.board[name].abilities
        granted = tuple(
            each.ability
            for each in held
            if each.timestamp is not None and action in own_effects(each.ability, SpecialAction)
        )
        entry = Entry.of(counters=FrozenMap({"time": amount} if amount else {}), face_down=action.keyword == "foretell")
        moved = happen(play, [frame.event(Kind.MOVE, what=name, origin=action.zone, to="exile", entry=entry)])
        for card in (each.new for each in moved if each.new and each.to == "exile"):
            if granted and action.keyword == "foretell":
                _keep_in_exile(play, card, granted)
            if action.keyword in _DESIGNATIONS:
                _designate(play, card, _DESIGNATIONS[action.keyword])
            happen(play, [frame.event(Kind.ACTION, what=card, detail=action.keyword)])


def _keep_in_exile(play: Play, name: str, abilities: tuple[Ability, ...]) -> None:
    """A foretell cost that an effect gave the card stays with it (702.143d)."""
    begin(
        play,
        name,
        play.game.objects[name].owner,
        "foretell",
        Clause(GainAbilities(abilities), These(frozenset({name}))),
    )


def _designate(play: Play, name: str, word: str) -> None:
    card = play.game.objects[name]
    play.update(name, marks=card.marks | {word}, memory=card.memory.updated({DESIGNATED: play.game.turn}))
    happen(play, [Event.of(kind=Kind.ACTION, what=name, who=card.owner, detail=word)])


@verb(Designate, "702.170c", "702.143d", "702.185b")
def exiled_card_may_be_cast_on_a_later_turn(play: Play, frame: Frame, step: Designate) -> None:
    for name in take(play, frame, step, "exile"):
        rule = {"plotted": "702.170c", "foretold": "702.143d"}.get(step.word, "702.185b")
        play.tell(say("special-may-be-cast-later", card=play.label(name)), name, rule=rule, weight=Weight.BASIC)
        _designate(play, name, step.word)
        if step.cost is not None:
            _keep_in_exile(play, name, (make("foretell", cost=step.cost),))
