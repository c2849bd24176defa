"""In which turn each deed is done: "I Bolted it last turn", "he passed, I untapped and attacked"."""

from kb.game.prelude import STEPS
from kb.oracle.casting.effects import CastsAsThoughFlash
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.scene import YOU, Deed, Scene, Thing, other
from kb.questions.stories.selecting import is_slow
from ontology.messages import say
from ontology.values import Struct, field

_MOST_ROUNDS = 2


class _Turn(Struct):
    """`player` is None so long as nothing shows whose it is."""

    player: str | None
    deeds: list[Deed] = field(default_factory=list)


def _unclear() -> UnclearError:
    return UnclearError(need=say("ask-one-turn"))


def _whose_it_must_be(scene: Scene, deed: Deed, turn: _Turn) -> str | None:
    """Whether a sorcery may be cast at a stated moment is just what may be asked."""
    if deed.turn_of or not is_slow(deed):
        return deed.turn_of
    if deed.kind == "cast" and turn.player and not deed.begins_a_turn and any(map(_grants_flash, scene.things)):
        return None
    attack = scene.last("attack")
    is_timed = deed.timing in ("response", "trigger") or any(each.turn_of for each in turn.deeds) or scene.active
    is_in_combat = (
        attack is not None and deed.kind != "attack" and attack.player != deed.player and attack in turn.deeds
    )
    return None if deed.is_asked and (is_timed or is_in_combat) and not deed.begins_a_turn else deed.player


def _grants_flash(thing: Thing) -> bool:
    return any(isinstance(each, CastsAsThoughFlash) for each in cards.everything_of(thing))


def _has_gone_by(deed: Deed, turn: _Turn) -> bool:
    """An upkeep that is told of after a main phase is another turn's."""
    is_early = deed.step is not None and STEPS.index(deed.step) < STEPS.index("main")
    is_late = any(is_slow(each) or STEPS.index(each.step or "untap") >= STEPS.index("main") for each in turn.deeds)
    return is_early and is_late and deed.timing not in ("response", "trigger") and not deed.is_this_turn


def _moves_on(deed: Deed, turn: _Turn) -> bool:
    """After what I did, "on their turn" is said to set that turn apart."""
    is_set_apart = deed.turn_of is not None and deed.timing == "later" and not (deed.step or deed.is_this_turn)
    were_anothers = bool(turn.deeds) and all(each.player != deed.turn_of for each in turn.deeds)
    return is_set_apart and were_anothers and turn.player is None and not deed.is_asked


def _turns_of(scene: Scene) -> list[_Turn]:
    # "It is my turn" is said of the turn after what is long past.
    is_of_old = any(each.ends_a_turn for each in scene.deeds[:1])
    turns, last = [_Turn(None if is_of_old else scene.active)], None
    for deed in scene.deeds:
        turn = turns[-1]
        player = _whose_it_must_be(scene, deed, turn)
        player = player and scene.side_of(player)
        is_told = deed.begins_a_turn or (last is not None and last.ends_a_turn and not deed.ends_a_turn)
        if is_told and deed.is_past and not (deed.is_this_turn or deed.begins_a_turn or deed.turn_of):
            # What follows "last turn" in the past tense may be of either turn.
            deed.ends_a_turn = not scene.fork(say("ask-open-turn"))
            is_told = not deed.ends_a_turn
        is_told = is_told or _has_gone_by(deed, turn) or _moves_on(deed, turn)
        is_anothers = player is not None and turn.player not in (None, player)
        is_pinned = deed.timing in ("response", "trigger") or any(each.is_this_turn for each in turn.deeds)
        # "I just played it. Can it block on his turn?"
        is_pinned = is_pinned and not (deed.turn_of and deed.is_asked and not (deed.timing or deed.is_this_turn))
        # What "he played" is there by the time that I would cast my own, though what "he plays" may not be.
        is_after = all(each.thing and not each.thing.is_spell and not each.is_under_way for each in turn.deeds)
        is_now = deed.is_asked and not (deed.turn_of or is_after) and deed.kind != "attack"
        is_pinned = is_pinned or not turn.deeds or is_now
        is_pinned = is_pinned or (len(turns) == 1 and scene.active is not None and not deed.turn_of)
        if (is_anothers and is_pinned and not is_told) or (
            deed.ends_a_turn and (len(turns) > 1 or (last and not last.ends_a_turn))
        ):
            raise _unclear()
        if is_told or is_anothers:
            turns.append(_Turn(scene.active if is_of_old and len(turns) == 1 else None))
            if is_of_old and player and turns[-1].player not in (None, player):
                raise _unclear()
        turns[-1].player = turns[-1].player or player
        turns[-1].deeds.append(deed)
        last = deed
    return turns


def _is_asked_of_a_later_turn(scene: Scene, turn: _Turn) -> bool:
    if scene.has_passed or (turn.deeds and turn.deeds[-1].ends_a_turn):
        return True
    if turn.player and turn.deeds and scene.until_turn_of not in (None, turn.player):
        return True
    is_early = scene.until is not None and STEPS.index(scene.until) < STEPS.index("main")
    return is_early and any(map(is_slow, turn.deeds))


def number_the_turns(scene: Scene) -> tuple[str, int]:
    """Gives each deed its turn. Gives the first turn's player, and the turn that is asked about."""
    turns = _turns_of(scene)
    if _is_asked_of_a_later_turn(scene, turns[-1]):
        is_of_old = len(turns) == 1 and any(each.ends_a_turn for each in turns[0].deeds)
        turns.append(_Turn(scene.active if is_of_old else None))
    if scene.until_turn_of and turns[-1].player not in (None, scene.until_turn_of):
        raise _unclear()
    turns[-1].player = turns[-1].player or scene.until_turn_of
    first = turns[0]
    usual = next((deed.player for deed in first.deeds if deed.kind in ("cast", "activate")), YOU)
    active = player = first.player or (YOU if scene.until and len(turns) == 1 else usual)
    number = 1
    for turn in turns[1:]:
        if any(each.is_turns_later for each in turn.deeds):
            turn.player = turn.player or (player, other(player))[scene.fork(say("ask-open-turn"))]
            number += 0 if turn.player == player else scene.turns_between(player, player)
        number += scene.turns_between(player, turn.player or other(player))
        player = turn.player or other(player)
        for deed in turn.deeds:
            deed.turn = number
    if number > 1:
        _must_be_playable(scene, number)
    return active, number


def _must_be_playable(scene: Scene, last: int) -> None:
    """The turns after "last turn" or "a while ago" would have steps and draws that the question doesn't tell of."""
    watches = any(cards.triggers_on(each, "step") or cards.watches_draws(each) for each in scene.things)
    is_vague = any(deed.ends_a_turn for deed in scene.deeds)
    is_told = scene.has_passed or any(deed.begins_a_turn or deed.turn_of for deed in scene.deeds if deed.turn > 1)
    is_counted = any(each.keys() & {"cards_in_library", "cards_in_hand", "mana"} for each in scene.players.values())
    # Among several players, nobody says who sits where.
    is_crowded = len(scene.seats) > 2 and is_told
    is_long = any(deed.is_turns_later for deed in scene.deeds)
    if (
        last > _MOST_ROUNDS * len(scene.seats) + 1
        or (watches and (is_vague or is_crowded or is_long))
        or (is_counted and (is_told or is_vague or scene.act))
    ):
        raise _unclear()


def must_be_of_the_last_turn(scene: Scene, last: int) -> None:
    """Events are counted in the turn in which a story ends, so those of an earlier turn's attack would not be."""
    asked, attack = scene.asked, scene.last("attack")
    if asked is None or asked.what != "events" or last == 1 or asked.is_of_this_turn:
        return
    if source := asked.source:
        turns = [each.turn for each in scene.deeds if source is each.thing or any(source in one for one in each.pairs)]
        is_over = 0 < max(turns, default=0) < last and not (cards.triggers_of(source) or cards.leaves_an_effect(source))
    else:
        is_over = asked.detail in ("damage", "life_lost") and attack is not None and attack.turn < last
        is_over = is_over and not any(asked.player in each.targets for each in scene.deeds if each.turn == last)
    if is_over:
        raise _unclear()
