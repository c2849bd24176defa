"""A story that runs over two turns: "I Bolted it last turn, and Bolt it again now"."""

from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.scene import Scene
from kb.questions.stories.steps import Move, is_slow
from ontology.messages import say


def where_a_turn_begins(scene: Scene) -> int | None:
    """The place of the first deed of the later turn, or the number of deeds where the question itself is in it."""
    deeds = scene.deeds
    ends = [place for place, deed in enumerate(deeds) if deed.ends_a_turn]
    places = {place for place, deed in enumerate(deeds) if deed.begins_a_turn} | (
        {len(deeds)} if scene.has_passed else set()
    )
    if ends:
        # What follows in the past tense may be of either turn.
        later = deeds[ends[-1] + 1 :]
        if ends != list(range(len(ends))) or (
            later and later[0].is_past and not (later[0].is_this_turn or later[0].begins_a_turn)
        ):
            raise UnclearError(need=say("ask-one-turn"))
        places.add(ends[-1] + 1)
    if not places:
        return None
    # The turns in between would have steps and draws that the question doesn't tell of.
    watches = any(cards.triggers_on(each, "step") or cards.watches_draws(each) for each in scene.things)
    is_timed = scene.act or scene.until or scene.active or any(deed.turn_of for deed in deeds)
    if (
        len(places) > 1
        or 0 in places
        or watches
        or is_timed
        or any("cards_in_library" in each for each in scene.players.values())
    ):
        raise UnclearError(need=say("ask-one-turn"))
    return places.pop()


def later_turn(moves: list[Move], place: int, active: str) -> int:
    """Pins what is left to the next turn in which it can be done. Gives that turn."""
    slow = {move.deed.player for move in moves[place:] if is_slow(move.deed)}
    if len(slow) > 1 or len({move.deed.player for move in moves[:place] if is_slow(move.deed)}) > 1:
        raise UnclearError(need=say("ask-one-turn"))
    turn = 3 if slow == {active} else 2
    for way in moves[place].ways if place < len(moves) else ():
        way.pop("in_response", None)
        way |= {"turn": turn} | ({} if way["type"] in ("attack", "block") else {"step": way.get("step", "main")})
    return turn
