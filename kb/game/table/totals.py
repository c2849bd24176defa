"""Life, poison and hand size: the stated totals, or else the ones that the variant starts with."""

from typing import Literal, NamedTuple

from kb.game.naming import name_of_card
from kb.game.state import Game
from kb.rulings.findings import Finding, Findings, assumed, holds, supports, undecided
from kb.rulings.needs import missing_card_data, missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Name, Sayable, people, say

USUAL_LIFE = 20
USUAL_HAND = 7


class Total(NamedTuple):
    """A number and the steps to it. Where it is None, one of them says what is missing."""

    value: int | None
    grounds: list[Finding]


class _Start(NamedTuple):
    life: int | None
    rules: tuple[str, ...]


def life_of(game: Game, player: str) -> Total:
    stated = _stated_total(game, player, "life", shared=game.table.shares_life)
    if stated is not None:
        return Total(stated, [])
    life, grounds = starting_life(game, player)
    if life is None:
        return Total(None, grounds)
    fact = say("totals-assumed-starting-life", player=player, life=life)
    return Total(life, [*grounds, assumed(fact)])


def poison_of(game: Game, player: str) -> int:
    return _stated_total(game, player, "poison", shared=game.table.shares_poison) or 0


def starting_life(game: Game, player: str) -> Total:
    return Total(_start(game, player).life, life_at_the_start(game, player))


def starting_totals(game: Game) -> list[Finding]:
    """The steps to everyone's starting life, with one for all who start alike."""
    groups: dict[object, list[str]] = {}
    for name in game.table.playing:
        start = _start(game, name)
        apart = name if start.life is None else game.table.team_of(name).name if game.table.shares_life else None
        groups.setdefault((start, apart), []).append(name)
    return [step for names in groups.values() for step in life_at_the_start(game, *names)]


def starting_hand_size(game: Game, player: str) -> Total:
    """Without the effects of cards, this is also the maximum hand size. Empty grounds: the usual seven."""
    return Total(_starting_hand(game, player), vanguard_changes_the_hand(game, player))


def vanguard_modifier(game: Game, player: str, kind: Literal["life_modifier", "hand_modifier"]) -> int | None:
    name = game.players[player].vanguard
    card = game.cards.find(name).card if name else None
    try:
        return int((getattr(card.faces[0], kind) or "").replace("\N{MINUS SIGN}", "-")) if card else None
    except ValueError:
        return None


@predicate(
    *("103.4", "103.4a", "103.4b", "103.4c", "103.4d", "103.4e"),
    *("810.4", "810.11", "902.4", "903.7", "903.12f", "904.5", "904.12c", "904.13b"),
)
def life_at_the_start(game: Game, player: str, *alike: str) -> Findings:
    life, rules = _start(game, player)
    if life is None and rules == ("103.4b", "902.4"):
        yield undecided(_vanguard_needed(game, player), rule="902.4")
    elif life is None:
        yield undecided(missing_fact(say("totals-no-starting-life", player=player), field="life"))
    else:
        team = game.table.team_of(player)
        if game.table.shares_life and len(team.members) > 1:
            because = say("totals-team-starts", team=team.name, life=life)
        elif alike:
            names = people((player, *alike))
            because = say("totals-each-starts", names=names, life=life)
        else:
            because = say("totals-starts", player=player, life=life)
        yield from (holds(because, rule=rule) for rule in rules)


@predicate("902.5", "103.5a")
def vanguard_changes_the_hand(game: Game, player: str) -> Findings:
    if "vanguard" not in game.casual:
        return
    size = _starting_hand(game, player)
    if size is None:
        yield undecided(_vanguard_needed(game, player))
        return

    because = say("totals-vanguard-hand", vanguard=_vanguard(game, player), player=player, size=size)
    yield holds(because, rule="103.5a")
    yield holds(because)


@predicate("810.9a", "904.13b")
def team_life_stands_for_the_player(game: Game, player: str) -> Findings:
    table = game.table
    if table.shares_life and len(table.team_of(player).members) > 1:
        if table.is_archenemy_commander:
            yield supports(
                say("totals-archenemy-opponents-share"),
                rule="904.13b",
            )
        yield supports(say("totals-life-is-the-teams", player=player))


def _stated_total(game: Game, player: str, kind: Literal["life", "poison"], *, shared: bool) -> int | None:
    holders = game.table.team_of(player).members if shared else (player,)
    totals: list[int | None] = [getattr(game.players[name], kind) for name in holders]
    return next((total for total in totals if total is not None), None)


def _start(game: Game, player: str) -> _Start:
    """Where two variants each set the total and no rule joins them, there is none."""
    table = game.table
    if table.is_archenemy_commander and not game.casual & {"brawl", "vanguard"}:
        return _Start(60, ("904.13b",))
    starts = []
    if game.variant == "two_headed_giant":
        further_heads = len(table.team_of(player).members) - 2
        starts.append(_Start(30 + 15 * further_heads, ("810.4", "810.11") if further_heads else ("103.4a", "810.4")))
    if "brawl" in game.casual:
        starts.append(_Start(30 if table.is_multiplayer else 25, ("103.4d", "903.12f")))
    elif "commander" in game.casual:
        starts.append(_Start(40, ("103.4c", "903.7")))
    if "vanguard" in game.casual:
        modifier = vanguard_modifier(game, player, "life_modifier")
        starts.append(_Start(None if modifier is None else USUAL_LIFE + modifier, ("103.4b", "902.4")))
    if player in table.archenemies:
        starts.append(_Start(40, ("103.4e", "904.5") if table.has_teams else ("904.12c", "904.5")))
    elif table.archenemies and game.casual - {"archenemy", "planechase"} != {"vanguard"}:
        starts.append(_Start(USUAL_LIFE, ("904.5",)))
    if len(starts) > 1:
        return _Start(None, ())
    return starts[0] if starts else _Start(USUAL_LIFE, ("103.4",))


def _starting_hand(game: Game, player: str) -> int | None:
    modifier = vanguard_modifier(game, player, "hand_modifier") if "vanguard" in game.casual else 0
    return None if modifier is None else max(0, USUAL_HAND + modifier)


def _vanguard(game: Game, player: str) -> Name:
    name = game.players[player].vanguard or ""
    return name_of_card(name, game.cards.find(name))


def _vanguard_needed(game: Game, player: str) -> Sayable:
    if game.players[player].vanguard:
        return missing_card_data(say("totals-which-modifiers", card=_vanguard(game, player), player=player))
    return missing_fact(say("totals-which-vanguard", player=player), field="vanguard")
