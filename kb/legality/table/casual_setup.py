"""Set-up: the casual variants, and how they combine with a table."""

from corpus.cards.records import CardMatch
from kb.game.naming import name_of_card
from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.wording import players_counted
from kb.legality.table.options import options_beyond_the_usual
from kb.rulings.findings import Findings, assumed, holds, missing_card, violated
from kb.rulings.needs import unknown_card
from kb.rulings.registry import predicate
from ontology.messages import people, person, say

_ANY_NUMBER = (
    ("planechase", "901.2", say("table-planechase")),
    ("vanguard", "902.2", say("table-vanguard")),
    ("commander", "903.2", say("table-commander")),
)


@predicate("901.2", "902.2", "903.2", "903.12a", on=Setup)
def casual_variant_takes_any_table(game: Game, _: Setup) -> Findings:
    for casual, rule, name in _ANY_NUMBER:
        if casual in game.casual:
            because = say("setup-any-number", variant=name)
            yield holds(because, rule=rule)
    if "brawl" in game.casual:
        yield holds(say("setup-brawl"), rule="903.12a")


@predicate("901.15a", "901.12a", on=Setup)
def planar_decks_suit_the_game(game: Game, _: Setup) -> Findings:
    if game.table.single_planar_deck and "planechase" not in game.casual:
        because = say("setup-planar-deck-without-planechase")
        yield violated(because, firm=True)
    elif game.table.single_planar_deck:
        yield holds(say("setup-single-planar-deck"))
    elif "planechase" in game.casual and game.variant == "two_headed_giant":
        because = say("setup-own-planar-decks")
        yield holds(because, rule="901.12a")


@predicate("902.3", on=Setup)
def each_player_has_a_vanguard(game: Game, _: Setup) -> Findings:
    if "vanguard" not in game.casual:
        return
    if not any(player.vanguard for player in game.players.values()):
        yield assumed(say("setup-assumed-vanguards"))
        return
    for name, player in game.players.items():
        card = game.cards.find(player.vanguard).card if player.vanguard else None
        if player.vanguard and card is None:
            yield missing_card(unknown_card(player.vanguard))
        elif card and "vanguard" in card.faces[0].type_line.lower():
            yield holds(say("setup-has-vanguard", player=name, card=name_of_card("", CardMatch(card))))
        else:
            yield violated(say("setup-no-vanguard", player=name), firm=True)


@predicate("904.2a", "904.2", "904.2b", on=Setup)
def archenemy_stands_alone(game: Game, _: Setup) -> Findings:
    table = game.table
    if "archenemy" not in game.casual or game.variant == "free_for_all":
        return
    sides = len(table.teams)
    if sides != 2 or game.variant not in ("team_vs_team", "two_player"):
        because = say("setup-archenemy-two-teams")
        yield violated(because, rule="904.2", firm=True)
    if len(table.archenemies) == 1 and len(table.team_of(table.archenemies[0]).members) == 1:
        (archenemy,), others = table.archenemies, players_counted(len(table.players) - 1)
        yield holds(say("setup-archenemy-alone", archenemy=person(archenemy)))
        yield holds(say("setup-archenemy-opponents", others=others), rule="904.2b")
    else:
        because = say("setup-one-archenemy")
        yield violated(because, firm=True)


@predicate("904.12a", "904.12b", on=Setup)
def everyone_is_a_supervillain(game: Game, _: Setup) -> Findings:
    if "archenemy" not in game.casual or game.variant != "free_for_all":
        return
    yield holds(say("setup-rumble"))
    others = [name for name, player in game.players.items() if player.role != "archenemy"]
    if 0 < len(others) < len(game.players):
        names = people(others)
        because = say("setup-rumble-leaves-out", names=names)
        yield violated(because, rule="904.12b", firm=True)
    else:
        yield holds(say("setup-all-archenemies"), rule="904.12b")


@predicate("904.2", "904.12a", "904.13a", on=Setup)
def archenemy_takes_no_other_option(game: Game, _: Setup) -> Findings:
    if "archenemy" not in game.casual:
        return
    for option in options_beyond_the_usual(game):
        because = say("setup-archenemy-option", option=option)
        yield violated(because, rule="904.12a" if game.variant == "free_for_all" else "904.2", firm=True)
    if "commander" in game.casual:
        because = say("setup-archenemy-commander")
        yield holds(because, rule="904.13a")
