"""An effect would move an object, change who controls it, or create one."""

from corpus.cards.records import Card, CardMatch, Face
from kb.game.happenings import Entry, Event, Lasting
from kb.game.objects import GameObject
from kb.game.requests import events
from kb.game.requests.table import Deploy
from kb.oracle.abilities import Clause, Topic
from kb.oracle.changes import GainControl
from kb.oracle.events import Kind, tagged
from kb.oracle.terms import These
from kb.play.events import happen
from kb.play.lacking import program_that_lacks
from kb.play.play import Play
from kb.play.settling import settle
from kb.play.stories.deeds import takes
from kb.play.table.refusing import ImpossibleError
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact, need
from kb.rulings.registry import procedure
from ontology.messages import say

_BLANK = CardMatch(Card("", (Face("", ""),)))


@takes(events.Move)
def _move(play: Play, event: events.Move) -> None:
    found = play.game.objects[event.object]
    if found.kind == "ability" or event.to == found.zone:
        raise ImpossibleError(say("event-cant-move", card=found.label), rule="400.7", field="event.to")
    is_controlled = event.to in ("battlefield", "stack")
    entry = Entry.of(controller=(event.controller or found.owner) if is_controlled else None)
    cards = [play.game.objects[name] for name in dict.fromkeys((found.id, *event.merged_with))]
    moves = (Event.of(kind=Kind.MOVE, what=each.id, who=each.controller, origin=each.zone) for each in cards)
    done = happen(play, (move.but(to=event.to, entry=entry) for move in moves))
    if any(each.to == "exile" for each in done):
        play.explain(say("play-new-object", card=found.label), found.id, rule="400.7")
    if any(each.to == "stack" for each in done):
        play.lacks(need("no_rule", say("event-onto-the-stack", card=found.label)))
    if event.merged_with and event.to in ("hand", "library"):
        only_the_commanders_own_card_returns(play, done)


@procedure("903.9c")
def only_the_commanders_own_card_returns(play: Play, moves: list[Event]) -> None:
    if any(each.to == "command" for each in moves):
        play.explain(say("commander-only-its-own-card"), *(each.what for each in moves))


@takes(events.GainControl)
def _gain_control(play: Play, event: events.GainControl) -> None:
    player_gains_control(play, event.player, play.game.objects[event.object])


@takes(Deploy)
def _deploy(play: Play, action: Deploy) -> None:
    happen(play, [Event.of(kind=Kind.TAP, what=action.object, who=action.player)])
    player_gains_control(play, action.to, play.game.objects[action.object])


@procedure("613.1b", "800.4b")
def player_gains_control(play: Play, player: str, found: GameObject) -> None:
    if found.zone not in ("battlefield", "stack"):
        raise ImpossibleError(say("event-no-controller", card=found.label), rule="613.1b", field="event.object")
    if play.game.table.has_left(player):
        told = say("leaving-stays-with", player=player, card=found.label, controller=found.controller)
        play.tell(told, found.id, rule="800.4b", weight=Weight.EXCEPTION)
        return
    play.heed(Topic.STATE_BASED)
    if player == found.controller:
        play.tell(say("event-keeps-control", player=player, card=found.label), found.id)
    clause = Clause(GainControl(), These(frozenset({found.id})))
    effect = Lasting.of(clause=clause, controller=player, timestamp=play.new_timestamp(), implied=True)
    play.change(lasting=(*play.game.lasting, effect))
    settle(play)


@takes(events.EndControl)
def _end_control(play: Play, event: events.EndControl) -> None:
    found = play.game.objects[event.object]
    forces = (force for force, _ in play.board.affecting(GainControl, found.id))
    theirs = [force.lasting for force in forces if force.view.controller == found.controller]
    if not theirs or None in theirs:
        code = "event-held-by-a-permanent" if theirs else "event-no-control-effect"
        raise ImpossibleError(say(code, card=found.label), rule="613.1b", field="event.object")
    ended = {each.timestamp for each in theirs if each}
    play.change(lasting=tuple(each for each in play.game.lasting if each.timestamp not in ended))
    settle(play)


@takes(events.Create)
@procedure("603.3", "800.4d", "800.4b")
def new_object_needs_a_player(play: Play, event: events.Create) -> None:
    game, player = play.game, event.player
    if event.id in game.players or game.known(event.id):
        raise ImpossibleError(say("event-id-is-taken", name=event.id), rule="603.3", field="event.id")
    new = GameObject.of(id=event.id, match=_BLANK, controller=player, owner=player, default_controller=player)
    if event.kind == "token":
        making = Event.of(kind=Kind.CREATE, who=player, token=new.but(token=True), tags=tagged("named"))
        if happen(play, [making]):
            play.explain(say("event-token-is-theirs", player=player), player, rule="111.2")
        elif game.table.has_left(player):
            play.explain(say("play-no-token-for-the-departed", player=player), player, rule="800.4b")
    elif game.table.has_left(player):
        play.tell(say("play-no-ability-for-the-departed", player=player), player, rule="800.4d")
    else:
        program = program_that_lacks(missing_fact(say("play-which-ability", card=new.label), field="text"))
        ability = new.but(zone="stack", kind="ability", program=program, timestamp=play.new_timestamp())
        play.game = play.game.with_objects(ability)
        play.tell(say("event-ability-is-on-the-stack", player=player, card=ability.label), event.id)
