"""The state-based actions that make a player lose."""

from kb.game.table.totals import life_of, poison_of
from kb.oracle.effects.players import CantLose, SurvivesWithoutLife
from kb.play.card_text import Asking, any_holds
from kb.play.state_based.check import Check
from kb.play.winning import effect_forbids
from kb.rulings.findings import Findings, assumed, holds, supports
from kb.rulings.registry import predicate
from kb.rulings.words import Words

LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21

_STARTING_LIFE = Words(
    "Life totals that aren't stated are the starting ones.", "Неуказанное число жизней считается начальным."
)


def check_players(check: Check) -> Findings:
    game = check.course.game
    for player in game.table.playing:
        stated = game.players[player]
        if game.table.shares_life or stated.life is not None or "vanguard" in game.casual:
            yield from no_life_loses(check, player)
        if game.table.shares_poison or stated.poison:
            yield from poison_loses(check, player)
        if stated.drew_from_empty_library:
            yield from drawing_from_nothing_loses(check, player)
        if stated.commander_damage and "commander" in game.casual:
            spared = brawl_has_no_commander_damage(check)
            yield from spared or commander_damage_loses(check, player)
    if check.explains and any(game.players[name].life is None for name in game.table.playing):
        yield assumed(_STARTING_LIFE)


def _loses(check: Check, player: str, *spared_by: type[CantLose | SurvivesWithoutLife]) -> Asking[None]:
    for kind in spared_by:
        reasons = effect_forbids(check.course, player, kind)
        yield from reasons
        if any_holds(reasons):
            return
    check.losers.append(player)


def _holder(check: Check, player: str, *, shared: bool) -> Words:
    team = check.course.game.table.team_of(player)
    if shared and len(team.members) > 1:
        return Words(f"Team {team.name}", f"У команды {team.name}")
    return Words(player, f"У игрока {player}")


@predicate("704.5a", "104.3b", "704.6a", "810.8c", "904.13b")
def no_life_loses(check: Check, player: str) -> Findings:
    game, table = check.course.game, check.course.game.table
    life = life_of(game, player).value
    rules = ("704.5a", "104.3b")
    if table.shares_life and len(table.team_of(player).members) > 1:
        rules = ("904.13b", "810.8c") if table.is_archenemy_commander else ("704.6a", "810.8c")
    who = _holder(check, player, shared=table.shares_life)
    if life is not None and life <= 0:
        because = Words(f"{who.en} has {life} life, which loses the game.", f"{who.ru} жизней: {life}. Это поражение.")
        yield from (holds(because, rule=rule) for rule in rules)
        yield from _loses(check, player, CantLose, SurvivesWithoutLife)
    elif check.explains and game.players[player].life is not None:
        yield supports(Words(f"{who.en} still has {life} life.", f"{who.ru} ещё есть жизни: {life}."), rule=rules[0])


@predicate("704.5c", "104.3d", "704.6b", "810.8d", "810.11", "904.13c")
def poison_loses(check: Check, player: str) -> Findings:
    game, table = check.course.game, check.course.game.table
    if not (poison := poison_of(game, player)):
        return
    limit, rules = LETHAL_POISON, ["704.5c", "104.3d"]
    if table.shares_poison:
        further_heads = len(table.team_of(player).members) - 2
        limit, rules = 15 + 5 * further_heads, ["704.6b", "810.8d", *(["810.11"] if further_heads else [])]
    elif table.is_archenemy_commander:
        rules.append("904.13c")
    who = _holder(check, player, shared=table.shares_poison)
    because = Words(
        f"{who.en} has {poison} poison counters, and {limit} lose the game.",
        f"{who.ru} жетонов яда: {poison}, а поражение наступает при {limit}.",
    )
    if poison >= limit:
        yield from (holds(because, rule=rule) for rule in rules)
        yield from _loses(check, player, CantLose)
    elif check.explains or poison != poison_of(check.course.before, player):
        yield from (supports(because, rule=rule) for rule in rules)


@predicate("704.5b", "104.3c")
def drawing_from_nothing_loses(check: Check, player: str) -> Findings:
    because = Words(
        f"{player} had to draw from an empty library, which loses the game.",
        f"Игроку {player} пришлось брать карту из пустой библиотеки. Это поражение.",
    )
    yield from (holds(because, rule=rule) for rule in ("704.5b", "104.3c"))
    yield from _loses(check, player, CantLose)
    check.course.change_players([player], drew_from_empty_library=False)


@predicate("903.12h")
def brawl_has_no_commander_damage(check: Check) -> Findings:
    if "brawl" in check.course.game.casual:
        yield holds(
            Words("In Brawl nobody loses to commander damage.", "В Схватке от повреждений командира не проигрывают.")
        )


@predicate("903.10a", "704.6c", "104.3j")
def commander_damage_loses(check: Check, player: str) -> Findings:
    tally = check.course.game.players[player].commander_damage
    worst = max(tally, key=tally.__getitem__)
    label = check.course.before.label(worst)
    because = Words(
        f"The most combat damage that one commander has dealt {player} is {tally[worst]}, by {label}; 21 loses.",
        f"Больше всего боевых повреждений игроку {player} нанёс командир «{label}»: {tally[worst]}. "
        "Поражение наступает при 21.",
    )
    if tally[worst] >= LETHAL_COMMANDER_DAMAGE:
        yield from (holds(because, rule=rule) for rule in ("704.6c", "104.3j", "903.10a"))
        yield from _loses(check, player, CantLose)
    elif check.explains:
        yield from (supports(because, rule=rule) for rule in ("704.6c", "903.10a"))
