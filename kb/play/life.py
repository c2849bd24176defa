"""Gaining, losing and setting life, and poison counters: each player's own, or the team's."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from kb.game.layers import board_of
from kb.game.table.totals import life_of, poison_of, team_life_stands_for_the_player
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import (
    CantGainLife,
    CantGetPoison,
    CantLoseLife,
    GainMoreLife,
    LifeFloor,
    LoseLifeInstead,
    LoseTwiceTheLife,
)
from kb.play.card_text import COUNTERS_ON_PERMANENTS, Asking, affecting, any_holds, must_be_read
from kb.play.course import Course
from kb.rulings.findings import Findings, holds, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

# Beyond so many effects on one event, we don't try every order.
MOST_ORDERED = 5

_BARRED = {
    CantGainLife: ("810.9g", Words("gain life", "получать жизни")),
    CantLoseLife: ("810.9h", Words("lose life", "терять жизни")),
    CantGetPoison: ("810.10c", Words("get poison counters", "получать жетоны яда")),
}


def sharers(course: Course, player: str, *, of_poison: bool = False) -> tuple[str, ...]:
    table = course.game.table
    return table.team_of(player).members if (table.shares_poison if of_poison else table.shares_life) else (player,)


def order_is_needed(player: str, labels: Sequence[str]) -> Words:
    names = listed(labels)
    return Words(
        f"The order in which {player} applies these effects, which changes the result: {names.en}.",
        f"В каком порядке игрок {player} применяет эти эффекты (от него зависит итог): {names.ru}.",
    )


@predicate("101.2", "810.9g", "810.9h", "810.10c")
def effect_bars_it(course: Course, player: str, kind: type[CantGainLife | CantLoseLife | CantGetPoison]) -> Findings:
    rule, deed = _BARRED[kind]
    team = sharers(course, player, of_poison=kind is CantGetPoison)
    for member in team:
        for force in (yield from affecting(course, member, kind))[:1]:
            yield holds(
                Words(
                    f"Because of {force.label}, {member} can't {deed.en}.",
                    f"Из-за эффекта «{force.label}» игрок {member} не может {deed.ru}.",
                )
            )
            if len(team) > 1:
                yield holds(
                    Words(f"So nobody on that team can {deed.en}.", f"Поэтому никто в команде не может {deed.ru}."),
                    rule=rule,
                )
            return


def _is_barred(course: Course, player: str, kind: type[CantGainLife | CantLoseLife | CantGetPoison]) -> Asking[bool]:
    yield from must_be_read(course, Topic.COUNTERS if kind is CantGetPoison else Topic.LIFE, but=COUNTERS_ON_PERMANENTS)
    reasons = effect_bars_it(course, player, kind)
    yield from reasons
    return any_holds(reasons)


def gain_life(course: Course, player: str, amount: int) -> Findings:
    if amount and (yield from _is_barred(course, player, CantGainLife)):
        return
    gain = [amount]
    if amount:
        yield from effects_replace_the_gain(course, player, gain)
    if gain[0] < 0:
        yield from lose_life(course, player, -gain[0])
    else:
        yield from life_total_changes(course, player, gain[0], "119.3")


def lose_life(course: Course, player: str, amount: int, rule: str = "119.3") -> Findings:
    if amount and (yield from _is_barred(course, player, CantLoseLife)):
        return
    loss = [amount]
    if amount:
        yield from effects_double_the_loss(course, player, loss)
    if rule == "120.3a":
        yield from effect_keeps_a_floor(course, player, loss)
    yield from life_total_changes(course, player, -loss[0], rule)


@predicate("614.1a", "616.1")
def effects_replace_the_gain(course: Course, player: str, gain: list[int]) -> Findings:
    """Changes `gain[0]`, which turns negative where life is lost instead."""
    more = yield from affecting(course, player, GainMoreLife)
    losses = yield from affecting(course, player, LoseLifeInstead)
    labels = [force.label for force in (*more, *losses)]
    if not labels:
        return
    results = set()
    is_uniform = len({force.effect for force in more}) < 2
    for order in [more] if is_uniform else permutations(more[:MOST_ORDERED]):
        amount = gain[0]
        for force in order:
            amount = amount and amount * force.effect.times + force.effect.plus
        results.add(amount)
    if len(results) > 1 or (losses and more) or (len(more) > MOST_ORDERED and not is_uniform):
        yield undecided(order_is_needed(player, labels), rule="616.1")
        return
    was, gain[0], names = gain[0], -gain[0] if losses else results.pop(), listed(labels)
    yield holds(
        Words(
            f"Because of {names.en}, a gain of {was} becomes a change of {gain[0]:+}.",
            f"Из-за эффектов ({names.ru}) вместо +{was} число жизней меняется на {gain[0]:+}.",
        )
    )


@predicate("614.1a")
def effects_double_the_loss(course: Course, player: str, loss: list[int]) -> Findings:
    for force in (yield from affecting(course, player, LoseTwiceTheLife)):
        if board_of(course.game).any_of(LifeFloor):
            yield undecided(order_is_needed(player, [force.label]))
        loss[0] *= 2
        yield holds(
            Words(
                f"Because of {force.label}, {player} loses twice as much life: {loss[0]}.",
                f"Из-за эффекта «{force.label}» игрок {player} теряет вдвое больше жизней: {loss[0]}.",
            )
        )


@predicate("614.1a")
def effect_keeps_a_floor(course: Course, player: str, loss: list[int]) -> Findings:
    life = life_of(course.game, player).value
    if life is None or not board_of(course.game).any_of(LifeFloor):
        return
    for force in (yield from affecting(course, player, LifeFloor)):
        if life >= force.effect.life > life - loss[0]:
            loss[0] = life - force.effect.life
            yield holds(
                Words(
                    f"Because of {force.label}, damage takes {player} no lower than {force.effect.life}.",
                    f"Из-за эффекта «{force.label}» повреждения не опускают жизни игрока {player} "
                    f"ниже {force.effect.life}.",
                )
            )
    if len(sharers(course, player)) > 1:
        yield undecided(
            Words(
                "The order in which damage to teammates is taken from a total that an effect protects.",
                "В каком порядке повреждения игроков команды вычитаются из общего числа жизней, защищённого эффектом.",
            )
        )


@predicate("119.3", "120.3a", "119.4", "810.9", "904.13b")
def life_total_changes(course: Course, player: str, change: int, rule: str) -> Findings:
    life, grounds = life_of(course.game, player)
    if life is None:
        yield from grounds
        return
    team, total = sharers(course, player), life + change
    course.change_players(team, life=total)
    verb = Words("loses", "теряет") if change < 0 else Words("gains", "получает")
    yield holds(
        Words(
            f"{player} {verb.en} {abs(change)} life: {life} becomes {total}.",
            f"Игрок {player} {verb.ru} жизни ({abs(change)}): было {life}, стало {total}.",
        ),
        rule=rule,
        given=grounds,
    )
    if len(team) > 1:
        name = course.game.table.team_of(player).name
        because = Words(
            f"That is applied to the total that team {name} shares.",
            f"Это изменение применяется к общему числу жизней команды {name}.",
        )
        if course.game.table.is_archenemy_commander:
            yield supports(because, rule="904.13b")
        yield holds(because, rule="810.9")


@predicate("119.5", "810.9c")
def life_total_is_set(course: Course, player: str, total: int) -> Findings:
    life, grounds = life_of(course.game, player)
    if life is None:
        yield from grounds
        return
    because = Words(
        f"To go from {life} to {total}, {player} gains or loses the difference.",
        f"Чтобы число жизней изменилось с {life} на {total}, игрок {player} получает или теряет разницу.",
    )
    yield holds(because, given=[*grounds, *team_life_stands_for_the_player(course.game, player)])
    if len(sharers(course, player)) > 1:
        yield holds(because, rule="810.9c")
    yield from gain_life(course, player, total - life) if total >= life else lose_life(course, player, life - total)


@predicate("810.9d")
def one_member_stands_for_the_team(course: Course, totals: dict[str, int]) -> Findings:
    """Where a whole team's life totals would be set, strikes out all members but one."""
    table = course.game.table
    for team in table.teams if table.shares_life else ():
        if len(members := [name for name in team.members if name in totals]) < 2:
            continue
        picked = [name for name in members if name in course.choices.affected]
        matters = board_of(course.game).any_of(GainMoreLife, LoseLifeInstead) or _differ(totals, members)
        if len(picked) != 1 and matters:
            yield undecided(
                Words(
                    f"Which member team {team.name} chooses to be affected: `choices.affected`.",
                    f"Кого из игроков выбирает команда {team.name}: `choices.affected`.",
                )
            )
        for name in members:
            if name != (picked or members)[0]:
                del totals[name]
        yield holds(
            Words(
                f"Only one player of team {team.name} is affected, whom the team chooses.",
                f"В команде {team.name} эффект действует только на одного игрока по её выбору.",
            )
        )


def _differ(totals: Mapping[str, int], members: Sequence[str]) -> bool:
    return len({totals[name] for name in members}) > 1


def get_poison(course: Course, player: str, count: int) -> Findings:
    if not (count and (yield from _is_barred(course, player, CantGetPoison))):
        yield from poison_count_changes(course, player, count)


@predicate("122.1", "810.10", "810.10b", "904.13c")
def poison_count_changes(course: Course, player: str, change: int) -> Findings:
    had, team = poison_of(course.game, player), sharers(course, player, of_poison=True)
    total = max(0, had + change)
    course.change_players(team, poison=total)
    yield holds(
        Words(
            f"The poison counters of {player} go from {had} to {total}.",
            f"Число жетонов яда у игрока {player} меняется с {had} на {total}.",
        )
    )
    if len(team) > 1:
        yield holds(
            Words("The team shares its poison counters.", "Жетоны яда у команды общие."),
            rule="810.10b" if change < 0 else "810.10",
        )
    elif course.game.table.is_archenemy_commander:
        yield holds(Words("Poison counters aren't shared here.", "Жетоны яда здесь у каждого свои."), rule="904.13c")
