"""Commanders during the game: which objects are one, and what may join the game from outside."""

from corpus.cards.records import CardMatch
from corpus.errors import BadInputError
from kb.game.layers.grounds import color_words
from kb.game.naming import name_of_card
from kb.game.requests.claims import IsCommander, Refer
from kb.game.requests.table import BringIn
from kb.game.state import Game, GameObject
from kb.legality.decks.commanders import VEHICLES_LEAD_SINCE
from kb.legality.table.judging import judged
from kb.oracle.construction.profile import profile_of
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.rulings.findings import Findings, holds, missing_card, undecided, violated
from kb.rulings.needs import missing_card_data, unknown_card
from kb.rulings.registry import predicate
from ontology.messages import person, say


@predicate("903.3", "903.3b", "903.3c", "2014-02-01/903.3", on=IsCommander)
def commander_is_the_card_itself(game: Game, claim: IsCommander) -> Findings:
    found = game.objects[claim.object]
    if parts := claim.melded_from + claim.merged_from:
        because = say("commander-of-parts", card=found.label)
        is_one = found.commander or any(game.objects[part].commander for part in parts)
        yield judged(because, fits=is_one, rule="903.3c" if claim.merged_from else "903.3b")
        return
    because = say("commander-is-the-card")
    yield judged(because, fits=found.commander, rule="2014-02-01/903.3" if game.edition < VEHICLES_LEAD_SINCE else "")


@predicate("903.3d", "903.3e", on=Refer)
def commander_is_found_by_its_zone_or_owner(game: Game, refer: Refer) -> Findings:
    if refer.words not in ("commander_you_control", "your_commander"):
        return
    you = game.objects[refer.source].controller
    for name in refer.to:
        if (found := game.objects.get(name)) is None:
            raise BadInputError(say("request-no-such-object", name=name), field="action.to")
        if refer.words == "your_commander":
            because = say("commander-yours", you=person(you))
            yield judged(because, fits=found.commander and found.owner == you, rule="903.3e")
        else:
            because = say("commander-you-control", you=person(you))
            yield judged(because, fits=found.commander and found.zone == "battlefield" and found.controller == you)


@predicate("903.4", "903.4f", on=Refer)
def commanders_colors_need_a_commander(game: Game, refer: Refer) -> Findings:
    if refer.words != "commander_color":
        return
    you = game.objects[refer.source].controller
    if strange := [word for word in refer.to if word not in COLOR_LETTERS]:
        raise BadInputError(
            say("request-no-such-color", name=strange[0]), field="action.to", suggestions=list(COLOR_LETTERS)
        )
    if "commander" in game.casual or _commanders_of(game, you):
        yield from _within_identity(game, you, frozenset(COLOR_LETTERS[word] for word in refer.to))
    else:
        because = say("commander-none", you=person(you))
        yield violated(because, rule="903.4f", firm=True)


@predicate("903.11", on=BringIn)
def outside_cards_need_a_way_in(game: Game, bring: BringIn) -> Findings:
    if "commander" not in game.casual:
        raise BadInputError(say("request-needs-commander"), field="game.casual")
    because = say("commander-way-in")
    yield judged(because, fits=bring.by != "effect")


@predicate("903.11a", on=BringIn)
def outside_card_fits_the_deck(game: Game, bring: BringIn) -> Findings:
    card, player = game.cards.find(bring.card).card, bring.player
    if card is None:
        yield missing_card(unknown_card(bring.card))
        return
    label = name_of_card(bring.card, CardMatch(card))
    owned = (each.match.card for each in game.objects.values() if each.owner == player and not each.token)
    if bring.in_starting_deck or any(each is not None and each.name == card.name for each in owned):
        because = say("commander-name-taken", player=player, card=label)
        yield violated(because, firm=True)
        return
    profile = profile_of(card)
    if not profile.identity_is_whole:
        yield undecided(missing_card_data(say("commander-which-identity", card=label)))
    yield from _within_identity(game, player, profile.identity)
    unique = say("commander-assumed-not-in-deck", card=label)
    yield holds(say("commander-name-is-free"), assuming=[unique])


def _commanders_of(game: Game, player: str) -> list[GameObject]:
    return [each for each in game.objects.values() if each.commander and each.owner == player]


def _within_identity(game: Game, player: str, colors: frozenset[str]) -> Findings:
    cards = [each.match.card for each in _commanders_of(game, player)]
    profiles = [profile_of(card) for card in cards if card]
    identity = frozenset[str]().union(*(profile.identity for profile in profiles))
    is_whole = len(profiles) == len(cards) > 0 and all(
        each.identity_is_whole and not each.text.chooses_color for each in profiles
    )
    if colors <= identity:
        yield holds(say("commander-has-colors"))
    elif is_whole:
        lacking = color_words(colors - identity)
        because = say("commander-lacks-colors", lacking=lacking)
        yield violated(because, firm=True)
    else:
        yield undecided(say("commander-whose-identity", player=player))
