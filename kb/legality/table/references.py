"""Whom "you", "the active player" and "the attacking player" mean, where there may be several."""

from corpus.errors import BadInputError
from kb.game.requests.claims import Refer
from kb.game.state import Game
from kb.game.table.table import TEAM_COMBAT_SINCE
from kb.game.table.turns import natural_turn, turns_are_shared
from kb.legality.table.judging import judged
from kb.legality.table.reach import casual_type
from kb.rulings.findings import Findings, assumed
from kb.rulings.registry import predicate
from ontology.messages import people, say


@predicate("109.5", "901.6", "901.12c", "902.6", "904.7", on=Refer)
def you_means_the_controller(game: Game, refer: Refer) -> Findings:
    if refer.words != "you":
        return
    source = game.objects[refer.source]
    kind, meant, rule = casual_type(source), (source.controller,), "109.5"
    if kind in ("vanguard", "scheme"):
        meant, rule = (source.owner,), "902.6" if kind == "vanguard" else "904.7"
    elif kind:
        rule = "901.6"
        if game.variant != "grand_melee" and game.active:
            first = game.table.turn_order(game.active)[0]
            meant = (game.table.primary_player(first) if game.table.shared_team_turns else first,)
    controllers = game.table.side(meant[0]) if rule == "901.6" and game.variant == "two_headed_giant" else meant
    names = people(controllers)
    yield judged(
        say("refer-you-means", card=source.label, names=names),
        fits=_named(game, refer) == set(controllers),
        rule="901.12c" if controllers != meant else rule,
    )


@predicate("102.1", "805.9", on=Refer)
def active_player_is_one_player(game: Game, refer: Refer) -> Findings:
    if refer.words == "active_player":
        rule = "805.9" if game.table.shared_team_turns else "102.1"
        yield from _one_of(game, refer, game.table.side(game.active) if game.active else (), rule)


@predicate("506.2", "805.10c", "2014-02-01/810.7b", on=Refer)
def attacking_player_is_one_player(game: Game, refer: Refer) -> Findings:
    if refer.words != "attacking_player":
        return
    everyone = game.table.side(game.active) if game.active else ()
    if game.variant == "two_headed_giant" and game.edition < TEAM_COMBAT_SINCE:
        one_shot = say("refer-assumed-one-shot")
        yield assumed(one_shot)
        yield from _one_of(game, refer, everyone, "2014-02-01/810.7b")
    else:
        blocked = game.objects[refer.blocker or refer.source].blocking
        attackers = tuple(dict.fromkeys(game.objects[each].controller for each in blocked))
        yield from _one_of(game, refer, attackers or everyone, "805.10c" if game.table.shared_team_turns else "506.2")


def _one_of(game: Game, refer: Refer, candidates: tuple[str, ...], rule: str) -> Findings:
    names, named = people(candidates or ["—"]), _named(game, refer)
    yield judged(
        say("refer-one-player", names=names),
        fits=len(named) == 1 and named <= set(candidates),
        rule=rule,
        given=turns_are_shared(game),
        assuming=natural_turn(game),
    )


def _named(game: Game, refer: Refer) -> set[str]:
    if strangers := [name for name in refer.to if name not in game.players]:
        raise BadInputError(say("request-no-such-player", name=strangers[0]), field="action.to")
    return set(refer.to)
