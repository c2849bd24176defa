"""A source deals damage: whom it reaches, and what it does to them."""

from collections.abc import Iterable
from typing import Literal

from corpus.errors import BadInputError
from kb.game.layers import Board, Characteristics, Truth, board_of, closed_world, grounds_of, some
from kb.game.state import GameObject
from kb.game.table.ranges import exempts_from_range, in_range, range_grounds
from kb.oracle.abilities import Topic
from kb.play.card_text import Asking, certain, must_be_read
from kb.play.course import Course
from kb.play.life import gain_life, get_poison, lose_life
from kb.play.prevention import DAMAGEABLE, Blow, effects_modify_the_damage, is_dealt_with
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# The first edition that we know in which planeswalkers are dealt damage directly, and are legendary.
MODERN_PLANESWALKERS_SINCE = "2019-01-25"


def is_a(found: Characteristics, kind: str) -> Truth:
    """An object given with a toughness and no type line is a creature; with neither, of no particular kind."""
    face = found.object.face
    if face is not None and not face.type_line:
        return kind == "creature" and face.toughness is not None
    return found.is_a(kind)


def deal_damage(course: Course, blows: Iterable[Blow]) -> Findings:
    """All at once, from one source."""
    waiting = list(blows)
    yield from must_be_read(course, Topic.DAMAGE, about=[each.source for each in waiting[:1]])
    dealt: list[Blow] = []
    shields: set[str] = set()
    while waiting:
        blow = waiting.pop(0)
        yield from damage_needs_a_recipient(course, blow)
        yield from range_stops_the_damage(course, blow)
        if blow.amount and course.game.edition < MODERN_PLANESWALKERS_SINCE:
            yield from damage_may_go_to_a_planeswalker(course, blow)
        if blow.amount:
            yield from effects_modify_the_damage(course, blow, waiting, shields)
        if blow.amount:
            dealt.append(blow)
    if not dealt:
        return
    course.damage_dealt += sum(blow.amount for blow in dealt)
    # The results are simultaneous, so each looks at the board as it was.
    board = board_of(course.game)
    yield from lifelink_gains_life(course, board, dealt)
    for blow in dealt:
        if blow.recipient in course.game.players:
            yield from damage_to_a_player(course, board, blow)
            yield from commander_damage_adds_up(course, blow)
        else:
            yield from damage_to_a_creature(course, board, blow)
            yield from damage_removes_counters(course, board, blow)


@predicate("120.8", "800.4e", "104.5", "120.1a")
def damage_needs_a_recipient(course: Course, blow: Blow) -> Findings:
    game, name = course.game, course.game.label(blow.recipient)
    if not blow.amount:
        yield holds(Words(f"0 damage to {name} is no damage.", f"0 повреждений для «{name}» — это не повреждения."))
    elif blow.recipient in game.players:
        if game.table.has_left(blow.recipient):
            blow.amount = 0
            yield holds(
                Words(
                    f"{name} has left the game, and takes no damage.",
                    f"Игрока {name} уже нет в партии: повреждений нет.",
                ),
                rule="800.4e" if blow.combat else "104.5",
            )
    else:
        found = board_of(game)[blow.recipient]
        fits = some(found.is_a(kind) for kind in DAMAGEABLE) if is_a(found, "creature") is not True else True
        if found.object.zone != "battlefield" or not (yield from certain(fits)):
            blow.amount = 0
            yield holds(
                Words(
                    f"{name} is no permanent of a kind that can be dealt damage.",
                    f"«{name}» — не такой перманент, которому можно нанести повреждения.",
                ),
                rule="120.1a",
            )


@predicate("801.10", "801.2", "801.13", "801.13a")
def range_stops_the_damage(course: Course, blow: Blow) -> Findings:
    board = board_of(course.game)
    if not blow.amount:
        return
    if board.reaches(board.view(blow.source), blow.recipient):
        if not in_range(course.game, course.game.objects[blow.source].controller, blow.recipient):
            yield from exempts_from_range(course.game, blow.source)
        return
    blow.amount = 0
    source, name = course.game.objects[blow.source], course.game.label(blow.recipient)
    because = Words(
        f"{name} is out of the range of {source.controller}, so {source.label} deals no damage there.",
        f"«{name}» — вне радиуса влияния игрока {source.controller}, и «{source.label}» не наносит туда повреждений.",
    )
    grounds = range_grounds(course.game, source.controller, blow.recipient)
    rules = ("801.2",) if blow.combat else ("801.13", "801.13a") if blow.spent else ("801.10",)
    yield from (holds(because, rule=rule, given=grounds) for rule in rules)


@predicate("2014-02-01/306.7", before=MODERN_PLANESWALKERS_SINCE)
def damage_may_go_to_a_planeswalker(course: Course, blow: Blow) -> Findings:
    game, player = course.game, blow.recipient
    dealer = game.objects[blow.source].controller
    if blow.combat or player not in game.table.opponents(dealer):
        return
    board = board_of(game)
    theirs = (each for each in game.in_zone("battlefield") if each.controller == player)
    if not (walkers := [each.id for each in theirs if is_a(board[each.id], "planeswalker") is not False]):
        return
    choice = course.choices.redirect.get(player)
    if choice is None:
        yield undecided(
            Words(
                f"Whether {dealer} has the damage dealt to a planeswalker of {player} instead: `choices.redirect`.",
                f"Перенаправляет ли игрок {dealer} повреждения на planeswalker'а игрока {player}: `choices.redirect`.",
            )
        )
    elif choice in walkers:
        blow.recipient = choice
        yield holds(
            Words(
                f"{dealer} has the damage dealt to {game.label(choice)} instead of {player}.",
                f"Игрок {dealer} перенаправляет повреждения с игрока {player} на «{game.label(choice)}».",
            )
        )
    elif choice != player:
        raise BadInputError(f"{choice} is no planeswalker of {player}", field=f"event.choices.redirect.{player}")


@predicate("120.3f", "702.15b")
def lifelink_gains_life(course: Course, board: Board, dealt: list[Blow]) -> Findings:
    source = board[dealt[0].source]
    if (yield from certain(source.has("lifelink"))):
        player, total = source.object.controller, sum(blow.amount for blow in dealt)
        because = Words(
            f"{source.label} has lifelink, and deals {total} damage in all.",
            f"У «{source.label}» есть Цепь жизни, а всего нанесено повреждений: {total}.",
        )
        yield holds(because, given=grounds_of(board.game, source.object.id, "lifelink"))
        yield holds(because, rule="702.15b")
        yield from gain_life(course, player, total)


@predicate("120.3b", "702.90b", "120.3g", "702.164c")
def damage_to_a_player(course: Course, board: Board, blow: Blow) -> Findings:
    source, player = board[blow.source], blow.recipient
    if (yield from is_dealt_with(board, blow, "infect")):
        because = Words(
            f"The {blow.amount} damage from {source.label} is dealt with infect, and gives {player} poison counters.",
            f"Повреждения от «{source.label}» наносятся с Инфекцией: игрок {player} получает яд ({blow.amount}).",
        )
        yield from (holds(because, rule=rule) for rule in ("120.3b", "702.90b"))
        yield from get_poison(course, player, blow.amount)
    else:
        yield from lose_life(course, player, blow.amount, "120.3a")
    toxic = 0
    for keyword, sure, _ in board.keywords(blow.source, "toxic") if blow.combat else ():
        if (yield from certain(sure)):
            toxic += keyword.amount or 0
    if toxic:
        because = Words(
            f"{source.label} has toxic {toxic} in all, and deals combat damage to {player}.",
            f"Общая Токсичность «{source.label}» — {toxic}, и игроку {player} нанесены боевые повреждения.",
        )
        yield from (holds(because, rule=rule) for rule in ("120.3g", "702.164c"))
        yield from get_poison(course, player, toxic)


@predicate("903.10a")
def commander_damage_adds_up(course: Course, blow: Blow) -> Findings:
    game, source = course.game, course.game.objects[blow.source]
    if blow.combat and source.commander and "commander" in game.casual and "brawl" not in game.casual:
        tally = game.players[blow.recipient].commander_damage
        total = tally.get(source.id, 0) + blow.amount
        course.change_players([blow.recipient], commander_damage={**tally, source.id: total})
        yield holds(
            Words(
                f"{source.label}, a commander, has now dealt {blow.recipient} {total} combat damage.",
                f"Всего боевых повреждений от командира «{source.label}» у игрока {blow.recipient}: {total}.",
            )
        )


@predicate("120.3e", "120.3d", "702.80a", "702.90c")
def damage_to_a_creature(course: Course, board: Board, blow: Blow) -> Findings:
    source, found = board[blow.source], course.game.objects[blow.recipient]
    if not (yield from certain(is_a(board[found.id], "creature"))):
        return
    if (yield from certain(source.has("deathtouch"))):
        course.touched_by_deathtouch.add(found.id)
    course.damaged.add(found.id)
    withers = yield from is_dealt_with(board, blow, "wither")
    if withers or (yield from is_dealt_with(board, blow, "infect")):
        yield from closed_world(board.game, Topic.COUNTERS)
        counters = {**found.counters, "-1/-1": found.counters.get("-1/-1", 0) + blow.amount}
        course.change_object(found.id, counters=counters)
        because = Words(
            f"The {blow.amount} damage from {source.label} is put on {found.label} as -1/-1 counters.",
            f"Повреждения от «{source.label}» ({blow.amount}) кладутся на «{found.label}» в виде жетонов -1/-1.",
        )
        yield holds(because, rule="120.3d")
        yield holds(because, rule="702.80a" if withers else "702.90c")
    else:
        course.change_object(found.id, damage=found.damage + blow.amount)
        yield holds(
            Words(
                f"{blow.amount} damage from {source.label} is marked on {found.label}.",
                f"На «{found.label}» отмечаются повреждения от «{source.label}»: {blow.amount}.",
            )
        )


@predicate("120.3c", "120.3h")
def damage_removes_counters(course: Course, board: Board, blow: Blow) -> Findings:
    kinds: tuple[tuple[str, Literal["loyalty", "defense"], str, str], ...] = (
        ("planeswalker", "loyalty", "верности", "120.3c"),
        ("battle", "defense", "обороны", "120.3h"),
    )
    for card_type, kind, russian, rule in kinds:
        found = course.game.objects[blow.recipient]
        if not (yield from certain(is_a(board[found.id], card_type))):
            continue
        had = yield from _counters_or_printed(found, kind, rule)
        left = max(0, had - blow.amount)
        course.change_object(found.id, counters={**found.counters, kind: left})
        if had and not left and kind == "defense":
            course.defeated.add(found.id)
        yield holds(
            Words(
                f"{blow.amount} damage takes the {kind} counters of {found.label} from {had} to {left}.",
                f"От повреждений ({blow.amount}) число жетонов {russian} на «{found.label}» падает с {had} до {left}.",
            ),
            rule=rule,
        )


def _counters_or_printed(found: GameObject, kind: Literal["loyalty", "defense"], rule: str) -> Asking[int]:
    if kind in found.counters:
        return found.counters[kind]
    printed = (getattr(found.face, kind) if found.face else None) or ""
    if not printed.isdecimal():
        yield undecided(
            Words(f"The `{kind}` counters on {found.label}.", f"Число жетонов `{kind}` на «{found.label}»."), rule=rule
        )
        return 0
    yield assumed(
        Words(
            f"{found.label} has as many `{kind}` counters as printed: {printed}.",
            f"Жетонов `{kind}` на «{found.label}» столько, сколько напечатано: {printed}.",
        )
    )
    return int(printed)
