"""Choosing targets (601.2c), changing them (115.7), and checking them again on resolution (608.2b)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from kb.game.happenings import Event
from kb.game.layers import Unknown, View, board_of, grounds_of_term
from kb.game.objects import Aimed, GameObject, origin_of, successor
from kb.game.state import Game
from kb.legality.casting.target_fit import bounds_of, holder_of, is_legal, splits_of, targets_go_together, view_of
from kb.legality.casting.targetability import Aim, barriers
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind
from kb.oracle.programs import Program, Slot
from kb.play.events import happen
from kb.play.likeness import MOST_OPTIONS, NAMED, choose_among, one_of_each, selections
from kb.play.play import GAPS, STOPS_SHORT, IllegalError, Play
from kb.rulings.findings import Finding, Status, Weight
from kb.rulings.registry import procedure
from ontology.messages import listed, say
from ontology.values import replace

# A slot with the part of the program that it belongs to.
Placed = tuple[int, Slot]


def slots_of(program: Program, modes: Sequence[int], *, upgraded: bool) -> list[Placed]:
    return [(part, slot) for part, targeting in enumerate(program.parts(modes)) for slot in targeting.asked(upgraded)]


def aim_of(item: GameObject, aims: Sequence[Aimed] = ()) -> Aim:
    """A later target's description may speak of an earlier one."""
    memory = item.memory.updated({each.slot.key: each.targets for each in aims})
    is_spell = item.kind != "ability"
    return Aim(item.controller, item.id if is_spell else item.source or item.id, is_spell, item.x, memory)


def obstacles(play: Play, game: Game, aim: Aim, slot: Slot, target: str) -> list[Finding] | None:
    """None where it is a legal target; otherwise why not, so far as a rule says."""
    board, view = board_of(game), view_of(game, aim, slot)
    if target not in game.objects and target not in game.table.playing:
        return []
    if target == aim.source and (aim.is_spell or slot.other_than == "source"):
        return []
    if slot.other_than == "source" and aim.source in game.past and target == successor(aim.source):
        return []
    if not board.reaches(view, target) or not play.sure(board.matches(slot.filter, target, view)):
        return []
    found = barriers(game, aim, target)
    for gap in (each for each in found if each.status in GAPS):
        if not any(each.status is Status.VIOLATED for each in found) and play.sure(Unknown((gap.because,))):
            return []
    return [each for each in found if each.status is Status.VIOLATED] or None


def legal_targets(play: Play, game: Game, aim: Aim, slot: Slot) -> list[str]:
    if slot.unsure:
        play.cant_read(game.label(aim.source), slot.text)
    fitting = board_of(game).select(slot.filter, view_of(game, aim, slot))
    return [name for name in fitting if obstacles(play, game, aim, slot, name) is None]


def bounds(play: Play, game: Game, aim: Aim, slot: Slot) -> tuple[int, int | None]:
    least, most = bounds_of(game, aim, slot)
    return play.known(least), None if most is None else play.known(most)


def _options(
    play: Play, game: Game, item: GameObject, slot: Slot, earlier: Sequence[Aimed]
) -> Iterator[tuple[str, ...]]:
    aim = aim_of(item, earlier)
    names = [name for name in legal_targets(play, game, aim, slot) if name != item.id]
    taken = {name for each in earlier for name in each.targets}
    if slot.other_than == "earlier":
        names = [name for name in names if name not in taken]
    if slot.for_each is not None:
        players = board_of(game).select(slot.for_each, View(aim.player, aim.source))
        theirs = [one_of_each(game, (name for name in names if _holder(game, name) == player)) for player in players]
        choices = product(
            *([*((name,) for name in some), *([()] if not (slot.least and some) else [])] for some in theirs)
        )
        yield from (tuple(name for one in choice for name in one) for choice in choices)
        return
    least, most = bounds(play, game, aim, slot)
    # One that is already a target is no longer like the others.
    distinct = (
        game.but(notes=game.notes.updated({NAMED: (*game.notes.get(NAMED, ()), *map(origin_of, taken))}))
        if taken
        else game
    )
    for targets in selections(distinct, names, least, most) if len(names) >= least else ():
        split = (*(each.targets for each in earlier), targets)
        is_plain = not (slot.together or slot.of_that_player or slot.group)
        if is_plain or is_legal(targets_go_together(game, aim, [*(each.slot for each in earlier), slot], split)):
            yield targets


def _holder(game: Game, name: str) -> str:
    found = game.objects[name]
    return found.controller if found.zone in ("battlefield", "stack") else found.owner


def can_be_aimed(play: Play, game: Game, item: GameObject, slots: Sequence[Placed]) -> bool:
    return all(
        next(_options(play, game, item, slot, ()), None) is not None for _, slot in slots if not slot.of_that_player
    )


def _chooser_of(game: Game, item: GameObject, slot: Slot) -> str:
    named = board_of(game).select(slot.chooser, view_of(game, aim_of(item), slot)) if slot.chooser else ()
    return next(iter(named), item.controller)


def choose_targets(play: Play, game: Game, item: GameObject, slots: Sequence[Placed]) -> tuple[Aimed, ...] | None:
    """None where there aren't enough. `game` is one in which the spell or the ability's source stands as it will."""
    aims: list[Aimed] = []
    if slots:
        play.heed(Topic.TARGET)
    for part, slot in slots:
        options = _options(play, game, item, slot, [each for each in aims if each.part == part])
        chooser = None if slot.at_random else _chooser_of(game, item, slot)
        if (targets := choose_among(play, chooser, "targets", options, about=item.source or item.id)) is None:
            return None
        aims.append(Aimed(slot, targets, part=part))
    return tuple(aims)


def as_stated(
    play: Play, game: Game, item: GameObject, slots: Sequence[Placed], targets: tuple[str, ...]
) -> tuple[Aimed, ...] | None:
    """The stated targets, dealt out to the slots so that they are legal if they can be."""
    limits = [(0, None) if slot.for_each else bounds(play, game, aim_of(item), slot) for _, slot in slots]
    splits = [
        tuple(Aimed(slot, some, part=part) for (part, slot), some in zip(slots, split, strict=True))
        for split in islice(splits_of(targets, limits), 100)
    ]
    if len(splits) > 1:
        fitting = [
            aims
            for aims in splits
            if all(
                obstacles(play, game, aim_of(item, aims), each.slot, name) is None
                for each in aims
                for name in each.targets
            )
        ]
        splits = fitting or splits[:1]
    return (
        play.choose(
            item.controller,
            "targets",
            splits,
            label=lambda aims: listed(listed(map(game.label, each.targets)) for each in aims),
            about=item.id,
        )
        if splits
        else None
    )


@procedure("601.2d")
def division_is_announced(
    play: Play, game: Game, item: GameObject, aims: tuple[Aimed, ...]
) -> tuple[Aimed, ...] | None:
    """None where there are more targets than there is to divide."""
    divided = []
    for aimed in aims:
        if aimed.slot.divides is not None and aimed.targets:
            aim = aim_of(item, aims)
            total, count = (
                play.known(board_of(game).amount(aimed.slot.divides, view_of(game, aim, aimed.slot))),
                len(aimed.targets),
            )
            if total < count:
                return None
            cuts = islice(combinations(range(1, total), count - 1), MOST_OPTIONS + 1)
            options = [tuple(end - start for start, end in zip((0, *cut), (*cut, total), strict=True)) for cut in cuts]
            shares = play.choose(
                item.controller,
                "division",
                options,
                open_ended=len(options) > MOST_OPTIONS,
                about=item.source or item.id,
            )
            aimed = replace(aimed, shares=shares)
        divided.append(aimed)
    return tuple(divided)


def aimed_at(aims: tuple[Aimed, ...]) -> dict[str, object]:
    """The fields of a spell or ability with these targets."""
    return {"aims": aims, "targets": tuple(name for each in aims for name in each.targets)}


def becomes_the_target(play: Play, name: str, but_for: Sequence[str] = ()) -> None:
    item = play.game.objects[name]
    targets = [each for each in dict.fromkeys(item.targets) if each not in but_for] if item.zone == "stack" else []
    happen(play, (Event.of(kind=Kind.TARGET, what=target, who=item.controller, by=name) for target in targets))


@procedure("115.7d", "115.7a", "115.7b", "707.10c", "115.7f")
def choose_new_targets(
    play: Play, name: str, player: str, *, may_keep: bool, to: str | None = None, every_time: bool = False
) -> None:
    """With `to`, one target is changed to that if it can be, or with `every_time` each."""
    item = play.game.objects[name]
    aims = list(item.aims or ())
    places = [(index, place) for index, each in enumerate(aims) for place in range(len(each.targets))]

    everywhere = places

    def must_differ(one: int, other: int) -> bool:
        return one == other or "earlier" in (aims[one].slot.other_than, aims[other].slot.other_than)

    def others(index: int, place: int) -> list[str]:
        legal = legal_targets(play, play.game, aim_of(item, aims), aims[index].slot)
        # Only the final set must be legal (115.7e), so one may take a target that a later one then gives up.
        settled = places[: places.index((index, place)) + 1] if may_keep and to is None else everywhere
        barred = {name, *(aims[each].targets[spot] for each, spot in settled if must_differ(each, index))}
        return [each for each in legal if each not in barred and to in (None, each)]

    if to is not None and not every_time:
        able = [each for each in places if others(*each)]
        places = (
            [
                play.choose(
                    player, "targets", able, label=lambda each: play.label(aims[each[0]].targets[each[1]]), about=name
                )
            ]
            if able
            else []
        )
    for index, place in places:
        old = aims[index].targets[place]
        earlier = places[: places.index((index, place))]
        is_taken = any(aims[each].targets[spot] == old for each, spot in earlier if must_differ(each, index))
        options = [*([old] if may_keep and not is_taken else []), *one_of_each(play.game, others(index, place))]
        if is_taken and not options:
            raise IllegalError
        options = options or [old]
        if (new := play.choose(player, "targets", options, ordinary=0 if may_keep else None, about=name)) != old:
            aims[index] = replace(
                aims[index],
                targets=tuple(new if each == place else target for each, target in enumerate(aims[index].targets)),
            )
            told = say("play-new-target", card=item.label, old=play.label(old), new=play.label(new))
            play.tell(
                told,
                name,
                old,
                new,
                rule="115.7d" if may_keep else "115.7a" if to is None else "115.7b",
                weight=Weight.IN_DOUBT,
            )
    if aims:
        play.update(name, **aimed_at(tuple(aims)))


def _no_longer_go_together(play: Play, aimed: Aimed) -> list[str]:
    """Those that were to be one player's, or different players', and aren't. One that has left counts as it was."""
    if aimed.slot.together not in ("one player's", "different players'"):
        return []
    holders = [holder_of(play.game, each) for each in aimed.targets]
    for doubt in (each for each in holders if isinstance(each, Unknown)):
        play.lacks(doubt)
    if aimed.slot.together == "one player's":
        return list(aimed.targets) if len(set(holders)) > 1 else []
    return [target for target, holder in zip(aimed.targets, holders, strict=True) if holders.count(holder) > 1]


@procedure("608.2b")
def targets_are_checked_again(play: Play, item: GameObject) -> tuple[Aimed, ...]:
    """What is left of them."""
    aims, checked = item.aims or (), []
    if item.targets:
        play.heed(Topic.TARGET, about=item.targets)
    for aimed in aims:
        aim, legal = aim_of(item, [each for each in aims if each.part == aimed.part]), []
        are_at_odds = _no_longer_go_together(play, aimed)
        for place, target in enumerate(aimed.targets):
            if (
                why := obstacles(play, play.game, aim, aimed.slot, target) if target not in are_at_odds else []
            ) is None:
                legal.append(place)
                continue
            grounds = [replace(each, status=Status.SUPPORTS) for each in why] or grounds_of_term(
                play.game, aimed.slot.filter, target
            )
            if (
                target in play.game.past
                and play.game.past[target].object.kind != "ability"
                and successor(target) in (*play.game.objects, *play.game.past)
                and target not in play.game.phased_out
            ):
                play.explain(say("play-new-object", card=play.label(target)), target, item.id, rule="400.7")
            told = say("play-target-is-illegal", card=item.label, whom=play.label(target))
            play.tell(told, target, item.id, item.source, weight=Weight.EXCEPTION, given=grounds)
        if legal and len(legal) == len(aimed.targets) and STOPS_SHORT in play.game.notes:
            play.explain(say("event-targets-are-legal", card=item.label), item.id)
        shares = tuple(aimed.shares[place] for place in legal) if aimed.shares else ()
        checked.append(replace(aimed, targets=tuple(aimed.targets[place] for place in legal), shares=shares))
    return tuple(checked)
