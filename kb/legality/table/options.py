"""Set-up: the options that each variant requires, forbids or merely recommends."""

from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.wording import ATTACK_OPTIONS, VARIANT_NAMES
from kb.rulings.findings import Finding, Findings, holds, undecided, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, say

_DEPLOY = say("table-option-deploy")
_SHARED_TURNS = say("table-option-shared-turns")
_LIMITED_RANGE = say("table-option-range")


@predicate("800.2", on=Setup)
def options_are_for_multiplayer_games(game: Game, _: Setup) -> Findings:
    if game.variant == "two_player" and not game.table.is_multiplayer:
        for option in options_beyond_the_usual(game) + [_SHARED_TURNS] * bool(game.options.shared_team_turns):
            because = say("setup-option-for-multiplayer", option=option)
            yield violated(because, firm=True)


@predicate("806.2a", "807.2a", "808.3b", "809.3a", "811.2a", "801.2a", on=Setup)
def ranges_suit_the_variant(game: Game, _: Setup) -> Findings:
    table = game.table
    ranges = {table.range_of(name) for name in table.players}
    if game.variant == "grand_melee":
        because = say("setup-melee-range")
        # A Grand Melee is a Free-for-All, whose ranges are equal whatever they are.
        yield (_by_default if len(ranges) == 1 else _judged)(because, "807.2a", fits=ranges == {1})
    elif game.variant == "free_for_all" and table.limits_range:
        because = say("setup-same-range")
        yield _judged(because, "806.2a", fits=len(ranges) == 1)
    elif table.has_teams and any(table.stated_range(name) is not None for name in table.players):
        if rule := {"team_vs_team": "808.3b", "emperor": "809.3a", "alternating_teams": "811.2a"}.get(game.variant):
            because = say("setup-ranges-by-default")
            yield holds(because, rule=rule)
        if len(ranges) > 1:
            because = say("setup-ranges-may-differ")
            yield holds(because, rule="801.2a")


@predicate("806.2b", "807.2b", "807.2c", "808.3a", "811.2b", on=Setup)
def attack_option_suits_the_variant(game: Game, _: Setup) -> Findings:
    attack = game.table.attack
    if game.variant in ("free_for_all", "alternating_teams"):
        option = ATTACK_OPTIONS[attack]
        because = say("setup-one-attack-option", option=option)
        yield holds(because, rule="806.2b" if game.variant == "free_for_all" else "811.2b")
    elif game.variant == "team_vs_team":
        yield _by_default(_always(game, ATTACK_OPTIONS["multiple"]), "808.3a", fits=attack == "multiple")
    elif game.variant == "grand_melee":
        judge = _by_default if attack == "right" else _judged
        yield judge(_always(game, ATTACK_OPTIONS["left"]), "807.2b", fits=attack == "left")
        if attack == "multiple":
            yield _judged(_never(game, ATTACK_OPTIONS["multiple"]), "807.2c", fits=False)


@predicate("804.1", "806.2c", "807.2c", "808.3b", "809.3b", "811.2c", on=Setup)
def deploying_suits_the_variant(game: Game, _: Setup) -> Findings:
    deploys = game.table.deploy_creatures
    if game.variant == "emperor":
        yield from (_judged(_always(game, _DEPLOY), rule, fits=deploys) for rule in ("804.1", "809.3b"))
    elif deploys and game.variant in ("free_for_all", "grand_melee"):
        yield _judged(_never(game, _DEPLOY), "806.2c" if game.variant == "free_for_all" else "807.2c", fits=False)
    elif deploys and game.table.has_teams:
        yield holds(say("setup-may-add-deploying"))
        if rule := {"team_vs_team": "808.3b", "alternating_teams": "811.2c"}.get(game.variant):
            yield holds(say("setup-unusual"), rule=rule)


@predicate("805.1", "810.2", "904.2", on=Setup)
def shared_turns_suit_the_table(game: Game, _: Setup) -> Findings:
    table = game.table
    if game.variant == "two_headed_giant":
        yield _judged(_always(game, _SHARED_TURNS), "810.2", fits=table.shared_team_turns)
    if table.shared_team_turns:
        because = say("setup-shared-turns-together")
        yield _judged(because, "805.1", fits=all(table.starting_seats.are_together(t.members) for t in table.teams))
    elif table.has_teams and (game.variant == "two_headed_giant" or "archenemy" in game.casual):
        because = say("setup-always-shared-turns")
        yield _judged(because, "805.1", fits=False)
        if "archenemy" in game.casual:
            yield _judged(because, "904.2", fits=False)
    elif game.options.shared_team_turns and table.is_multiplayer:
        because = say("setup-shared-turns-need-teams")
        yield _judged(because, "805.1", fits=False)


def options_beyond_the_usual(game: Game) -> list[Sayable]:
    table = game.table
    used = (
        (_LIMITED_RANGE, table.limits_range),
        (ATTACK_OPTIONS[table.attack], table.attack != "multiple"),
        (_DEPLOY, table.deploy_creatures),
    )
    return [option for option, is_used in used if is_used]


def _judged(because: Sayable, rule: str, *, fits: bool) -> Finding:
    if fits:
        return holds(because, rule=rule)
    because = say("setup-departs", because=because)
    return violated(because, rule=rule, firm=True)


def _by_default(because: Sayable, rule: str, *, fits: bool) -> Finding:
    """For a default that the rules neither insist on nor, as for Emperor's ranges, show being changed."""
    if fits:
        return holds(because, rule=rule)
    need = say("setup-whether-may-depart", because=because)
    return undecided(need, rule=rule)


def _always(game: Game, option: Sayable) -> Sayable:
    name = VARIANT_NAMES[game.variant]
    return say("setup-uses-option", name=name, option=option)


def _never(game: Game, option: Sayable) -> Sayable:
    name = VARIANT_NAMES[game.variant]
    return say("setup-lacks-option", name=name, option=option)
