"""Who makes a choice when the natural chooser is out of range, has left, or is a team."""

from corpus.errors import BadInputError
from kb.game.requests.claims import Decide, DecideForTeam
from kb.game.state import Game
from kb.game.table.ranges import exempts_from_range, range_is_limited
from kb.game.table.turns import turns_are_shared
from kb.legality.table.judging import judged
from kb.rulings.findings import Findings, violated
from kb.rulings.registry import predicate
from ontology.messages import listed, person, say

# Up to 2019-01-25, another player chose for one who had left even whether to pay a cost. A later edition that still
# lacks 800.4f gives `unknown` by its pins.
_UNPAID_COSTS_SINCE = "2019-01-26"


@predicate("800.4f", on=Decide, since=_UNPAID_COSTS_SINCE)
def departed_player_pays_no_cost(game: Game, decide: Decide) -> Findings:
    if decide.about_a_cost and decide.instead_of and game.table.has_left(decide.instead_of):
        because = say("decide-cost-unpaid", instead_of=person(decide.instead_of))
        yield violated(because, firm=True)


@predicate("800.4h", on=Decide)
def next_player_makes_a_rules_choice(game: Game, decide: Decide) -> Findings:
    if decide.source is not None:
        return
    if decide.instead_of is None:
        raise BadInputError(say("request-needs-chooser"), field="action.source")
    chooser = game.table.first_still_in(decide.instead_of)
    because = say("decide-by-turn-order", chooser=person(chooser))
    yield judged(because, fits=decide.player == chooser)


@predicate("800.4g", "801.5c", "801.5a", "608.2d", on=Decide)
def controller_picks_who_chooses(game: Game, decide: Decide) -> Findings:
    if decide.source is None:
        return
    table, controller, first = game.table, game.objects[decide.source].controller, decide.instead_of
    replaced = first is not None and table.has_left(first)
    if replaced and decide.about_a_cost and game.edition >= _UNPAID_COSTS_SINCE:
        return
    wants_opponent = decide.asked_of == "opponent" or (first is not None and not table.same_team(controller, first))
    fit = (table.opponents(controller) if wants_opponent else ()) or table.playing
    is_limited = table.range_of(controller) is not None and not exempts_from_range(game, decide.source)
    near = [name for name in fit if not is_limited or table.reaches(controller, name)]
    if first in near:
        fit, near = (first,), [first]
    names = listed(map(person, fit), "or")
    because = say("decide-only-these", names=names)
    yield judged(because, fits=decide.player in fit, rule="800.4g" if replaced else "608.2d")
    if not is_limited:
        return
    grounds = range_is_limited(game, controller)
    if near:
        because = say("decide-chooser-in-range", controller=controller)
        yield judged(because, fits=table.reaches(controller, decide.player), rule="801.5a", given=grounds)
    else:
        nearest = next(name for name in table.starting_seats.round_from(controller) if name in fit)
        because = say("decide-nearest-chooses", controller=controller, nearest=person(nearest))
        yield judged(because, fits=decide.player == nearest, rule="801.5c", given=grounds)


@predicate("805.2", on=DecideForTeam)
def primary_player_has_the_last_word(game: Game, decide: DecideForTeam) -> Findings:
    if not game.table.shared_team_turns:
        because = say("decide-no-primary-player")
        yield violated(because, firm=True)
        return
    primary = game.table.primary_player(decide.player)
    because = say("decide-primary-player", primary=person(primary))
    yield judged(because, fits=decide.player == primary, given=turns_are_shared(game))
