"""The legend rule and the world rule."""

from collections.abc import Callable, Iterable

from kb.game.layers import Characteristics, Unknown
from kb.oracle.effects.permanents import EscapesLegendRule
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.play.table.redirection import MODERN_PLANESWALKERS_SINCE
from kb.rulings.findings import Weight
from ontology.messages import Name, Sayable, say


def rivals(keyed: Iterable[tuple[str, Characteristics]]) -> list[list[Characteristics]]:
    groups: dict[tuple[str, str], list[Characteristics]] = {}
    for key, found in keyed:
        groups.setdefault((found.object.controller, key), []).append(found)
    return [group for group in groups.values() if len(group) > 1]


def keep_one(play: Play, check: Check, group: list[Characteristics], told: Callable[[str, Name], Sayable]) -> None:
    player, names = group[0].object.controller, [each.object.id for each in group]
    kept = play.choose(player, "legend", one_of_each(play.game, names), about=names[0])
    play.tell(told(player, play.label(kept)), *names, weight=Weight.IN_DOUBT)
    for found in (each for each in group if each.object.id != kept):
        check.moves(found)


@state_based("704.5j")
def legend_rule(play: Play, check: Check) -> None:
    legends = [each for each in check.permanents if "legendary" in each.supertypes.possible()]
    if len(legends) > 1 and any(isinstance(each.names, Unknown) for each in legends):
        play.assume(say("play-legends-have-their-own-names"))
    for group in rivals(
        (name, each) for each in legends if not isinstance(each.names, Unknown) for name in sorted(each.names)
    ):
        bound = []
        for found in group:
            force = next(
                (
                    force
                    for force, truth in check.board.affecting(EscapesLegendRule, found.object.id)
                    if play.sure(truth)
                ),
                None,
            )
            if force:
                play.explain(say("play-effect-applies", card=force.label, sentence=force.text), found.object.id)
            elif play.sure(found.supertypes.has("legendary")):
                bound.append(found)
        if len(bound) > 1:
            keep_one(play, check, bound, lambda player, card: say("play-legend-rule", player=player, card=card))


@state_based("2014-02-01/704.5j", before=MODERN_PLANESWALKERS_SINCE)
def planeswalker_uniqueness_rule(play: Play, check: Check) -> None:
    walkers = (each for each in check.permanents if "planeswalker" in each.types.sure)
    for group in rivals((subtype, each) for each in walkers for subtype in sorted(each.subtypes.sure)):
        keep_one(
            play, check, group, lambda player, card: say("event-one-planeswalker-of-a-type", player=player, card=card)
        )


@state_based("704.5k", "801.12")
def world_rule(play: Play, check: Check) -> None:
    worlds = sorted(
        (each for each in check.permanents if "world" in each.supertypes.sure), key=lambda each: each.timestamp
    )
    for place, older in enumerate(worlds[:-1]):
        view = check.board.view(older.object.id)
        if any(check.board.reaches(view, each.object.id) for each in worlds[place + 1 :]):
            play.tell(say("play-world-rule", card=older.label), older.object.id, weight=Weight.IN_DOUBT)
            if check.board.limits_range:
                play.explain(say("event-newer-world-in-range", card=older.label), older.object.id, rule="801.12")
            check.moves(older)
        elif check.board.limits_range:
            play.explain(say("play-world-out-of-range", card=older.label), older.object.id, rule="801.12")
