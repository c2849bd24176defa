"""Commanders during the game: which objects are one, and what may join the game from outside."""

from corpus.errors import BadInputError
from kb.game.requests.claims import IsCommander, Refer
from kb.game.requests.table import BringIn
from kb.game.state import Game, GameObject
from kb.legality.decks.commanders import VEHICLES_LEAD_SINCE
from kb.legality.decks.identity import color_words
from kb.legality.decks.profile import profile_of
from kb.legality.table.card_text import as_controlled
from kb.legality.table.judging import judged
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.rulings.findings import Findings, holds, missing_card, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("903.3", "903.3b", "903.3c", "2014-02-01/903.3", on=IsCommander)
def commander_is_the_card_itself(game: Game, claim: IsCommander) -> Findings:
    found = game.objects[claim.object]
    if parts := claim.melded_from + claim.merged_from:
        because = Words(
            f"{found.label} is a commander just if one of the cards that make it up is.",
            f"«{found.label}» — командир, только если командиром является одна из составляющих его карт.",
        )
        is_one = found.commander or any(game.objects[part].commander for part in parts)
        yield judged(because, fits=is_one, rule="903.3c" if claim.merged_from else "903.3b")
        return
    because = Words(
        "Being a commander belongs to the card: no change of characteristics takes it away, and no copy has it.",
        "Статус командира принадлежит самой карте: он не теряется при смене характеристик и не копируется.",
    )
    yield judged(because, fits=found.commander, rule="2014-02-01/903.3" if game.edition < VEHICLES_LEAD_SINCE else "")


@predicate("903.3d", "903.3e", on=Refer)
def commander_is_found_by_its_zone_or_owner(game: Game, refer: Refer) -> Findings:
    if refer.words not in ("commander_you_control", "your_commander"):
        return
    game = as_controlled(game)
    you = game.objects[refer.source].controller
    for name in refer.to:
        if (found := game.objects.get(name)) is None:
            raise BadInputError(f"the game has no object {name!r}", field="action.to")
        if refer.words == "your_commander":
            because = Words(
                f"“Your commander” is the one that {you} owns, in whatever zone it is.",
                f"«Ваш командир» — тот, которым владеет {you}, в какой бы зоне он ни находился.",
            )
            yield judged(because, fits=found.commander and found.owner == you, rule="903.3e")
        else:
            because = Words(
                f"It must be a commander on the battlefield that {you} controls, whoever owns it.",
                f"Это должен быть командир на поле битвы под контролем игрока {you}, кто бы им ни владел.",
            )
            yield judged(because, fits=found.commander and found.zone == "battlefield" and found.controller == you)


@predicate("903.4", "903.4f", on=Refer)
def commanders_colors_need_a_commander(game: Game, refer: Refer) -> Findings:
    if refer.words != "commander_color":
        return
    you = game.objects[refer.source].controller
    if strange := [word for word in refer.to if word not in COLOR_LETTERS]:
        raise BadInputError(f"{strange[0]!r} is no colour", field="action.to", suggestions=list(COLOR_LETTERS))
    if "commander" in game.casual or _commanders_of(game, you):
        yield from _within_identity(game, you, frozenset(COLOR_LETTERS[word] for word in refer.to))
    else:
        because = Words(
            f"{you} has no commander, so its colours are undefined.",
            f"У игрока {you} нет командира, поэтому его цвета не определены.",
        )
        yield violated(because, rule="903.4f", firm=True)


@predicate("903.11", on=BringIn)
def outside_cards_need_a_way_in(game: Game, bring: BringIn) -> Findings:
    if "commander" not in game.casual:
        raise BadInputError("this question is about Commander games: list commander", field="game.casual")
    because = Words(
        "Only a companion, or an effect that speaks of Commander games, brings a card in from outside.",
        "Извне карту можно ввести только как спутника или эффектом, где прямо сказано о партиях в Командира.",
    )
    yield judged(because, fits=bring.by != "effect")


@predicate("903.11a", on=BringIn)
def outside_card_fits_the_deck(game: Game, bring: BringIn) -> Findings:
    card, player = game.cards.find(bring.card).card, bring.player
    if card is None:
        yield missing_card(Words(f"The card {bring.card} isn't in the data.", f"Карты «{bring.card}» нет в данных."))
        return
    owned = (each.match.card for each in game.objects.values() if each.owner == player and not each.token)
    if bring.in_starting_deck or any(each is not None and each.name == card.name for each in owned):
        because = Words(f"{player} already has a card named {card.name}.", f"У игрока {player} уже есть «{card.name}».")
        yield violated(because, firm=True)
        return
    profile = profile_of(card)
    if not profile.identity_is_whole:
        yield undecided(Words(f"The colour identity of {card.name}.", f"Цветовая принадлежность карты «{card.name}»."))
    yield from _within_identity(game, player, profile.identity)
    unique = Words(f"The starting deck had no {card.name}.", f"В начальной колоде не было карты «{card.name}».")
    yield holds(Words("No card of theirs has its name.", "Других карт с таким именем у игрока нет."), assuming=[unique])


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
        yield holds(Words("The commander has each of these colours.", "Все эти цвета есть у командира."))
    elif is_whole:
        lacking = color_words(colors - identity)
        because = Words(
            f"The commander's colour identity lacks {lacking.en}.",
            f"В цветовую принадлежность командира не входит {lacking.ru}.",
        )
        yield violated(because, firm=True)
    else:
        yield undecided(
            Words(
                f"The colour identity of the commander of {player}.",
                f"Цветовая принадлежность командира игрока {player}.",
            )
        )
