"""Effects put creatures into combat undeclared (508.4, 509.4), and permanents drop out of it (506.4)."""

from kb.game.happenings import Event
from kb.game.objects import GONE
from kb.game.table.defenders import attackable_players, defender_of
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.attacking import BecomeBlocked, CreateAttacking, CreateBlocking, MoveAttacking
from kb.oracle.terms import COMBAT_STEPS, Filter
from kb.play.events import after, happen
from kb.play.following import note_results, verb
from kb.play.frames import Frame, named_by, take
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.settling import at_any_time, remove_from_combat
from kb.play.verbs.moving import objects_are_moved
from kb.play.verbs.tokens import token_has_the_stated_values
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

_AS_TOLD = "attacks what the effect says"


def _attackable(play: Play, player: str) -> list[str]:
    game = play.game
    players = attackable_players(game.table, player)
    permanents = (
        name
        for name, each in play.board.objects.items()
        if each.object.zone == "battlefield" and each.types.sure & {"planeswalker", "battle"}
    )
    return [*players, *(name for name in permanents if defender_of(game, name) in players)]


@after(Kind.CREATE, "508.4")
def each_token_may_attack_another(play: Play, events: list[Event]) -> None:
    """The choice that was made for all of them stands for the first."""
    for event in (each for each in events if each.entry.attacking and _AS_TOLD not in each.tags):
        for token in [play.game.objects[name] for name in event.made[1:] if name in play.game.objects]:
            if token.attacking:
                able = list(dict.fromkeys((token.attacking, *_attackable(play, token.controller))))
                play.update(token.id, attacking=play.choose(token.controller, "attacked", able, ordinary=0))


@procedure("508.4", "508.4a", "506.3b", "506.3c", "508.4c", "508.4d", "506.3d")
def it_enters_attacking_what_the_effect_says(play: Play, frame: Frame, event: Event, whom: Filter) -> Event:
    game, board, player = play.game, play.board, event.entry.controller or frame.actor
    is_attacking = game.step in COMBAT_STEPS and player in game.table.side(game.active or player)
    able = _attackable(play, player) if is_attacking else []
    if not (able := [name for name in able if play.sure(board.matches(whom, name, frame.view))]):
        told = say("turns-nothing-to-attack", card=play.label(frame.source))
        play.explain(told, frame.source, rule="508.4a" if is_attacking else "506.3b", weight=Weight.EXCEPTION)
        return event
    attacked = play.choose(player, "attacked", one_of_each(game, able), ordinary=0)
    play.explain(say("turns-enters-attacking", whom=play.label(attacked)), frame.source, event.what, attacked)
    return event.but(entry=event.entry.but(attacking=attacked), tags=event.tags | tagged(_AS_TOLD))


@verb(CreateAttacking)
def _create_attacking(play: Play, frame: Frame, step: CreateAttacking) -> list[Event]:
    events = token_has_the_stated_values(play, frame, step) or ()
    return [it_enters_attacking_what_the_effect_says(play, frame, each, step.whom) or each for each in events]


@verb(MoveAttacking)
def _move_attacking(play: Play, frame: Frame, step: MoveAttacking) -> list[Event]:
    events = objects_are_moved(play, frame, step) or ()
    return [it_enters_attacking_what_the_effect_says(play, frame, each, step.whom) or each for each in events]


@verb(CreateBlocking, "509.4", "509.4a", "509.4b", "506.3e", "509.3d")
def token_enters_blocking(play: Play, frame: Frame, step: CreateBlocking) -> None:
    attackers = [play.game.objects[name] for name in named_by(play, frame, step.whom) if name in play.game.objects]
    proposed = list(token_has_the_stated_values(play, frame, step) or ())
    done = happen(play, proposed)
    note_results(frame, step, proposed, done)
    for attacker in (each for each in attackers if each.attacking and each.attacking != GONE):
        defenders = play.game.table.side(defender_of(play.game, attacker.attacking or ""))
        tokens = [name for each in done for name in each.made if play.game.objects[name].controller in defenders]
        for name in tokens:
            play.update(name, blocking=(attacker.id,))
            play.update(attacker.id, blocked=True)
            play.tell(say("turns-enters-blocking", card=play.label(name), other=attacker.label), name, attacker.id)
        details = {
            "what": attacker.id,
            "who": attacker.controller,
            "tags": tagged("again") if attacker.blocked else tagged(),
        }
        happen(play, (Event.of(kind=Kind.BLOCKED, by=name, **details) for name in tokens))


@verb(BecomeBlocked, "509.1h", "509.3c")
def effect_makes_it_blocked(play: Play, frame: Frame, step: BecomeBlocked) -> list[Event]:
    attackers = (play.game.objects[name] for name in take(play, frame, step, "battlefield"))
    for found in (unblocked := [each for each in attackers if each.attacking and not each.blocked]):
        play.update(found.id, blocked=True)
        play.tell(say("turns-becomes-blocked", card=found.label), found.id, weight=Weight.BASIC)
    return [Event.of(kind=Kind.BLOCKED, what=each.id, who=each.controller) for each in unblocked]


@at_any_time("506.4c", "506.4d", "506.3f")
def only_the_right_types_stay_in_combat(play: Play) -> None:
    board = play.board
    for found in (board[name] for name in board.in_combat):
        attacked = board.objects.get(found.object.attacking or "")
        if found.is_a("battle") is True:
            remove_from_combat(play, found.object.id)
        elif attacked and attacked.is_a("planeswalker") is False and attacked.is_a("battle") is False:
            play.update(found.object.id, attacking=GONE)
            told = say("turns-no-longer-attacked", card=found.label, whom=attacked.label)
            play.tell(told, found.object.id, attacked.object.id, weight=Weight.EXCEPTION)
