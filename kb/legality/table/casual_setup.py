"""Set-up: the casual variants, and how they combine with a table."""

from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.wording import players_counted
from kb.legality.table.options import options_beyond_the_usual
from kb.rulings.findings import Findings, assumed, holds, missing_card, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_ANY_NUMBER = (
    ("planechase", "901.2", Words("Planechase", "Погоня по мирам")),
    ("vanguard", "902.2", Words("Vanguard", "Авангард")),
    ("commander", "903.2", Words("Commander", "Командир")),
)


@predicate("901.2", "902.2", "903.2", "903.12a", on=Setup)
def casual_variant_takes_any_table(game: Game, _: Setup) -> Findings:
    for casual, rule, name in _ANY_NUMBER:
        if casual in game.casual:
            because = Words(
                f"{name.en} may be played by two players or by more.",
                f"В вариант «{name.ru}» можно играть и вдвоём, и большим числом игроков.",
            )
            yield holds(because, rule=rule)
    if "brawl" in game.casual:
        yield holds(Words("Brawl is a way to play Commander.", "Схватка — разновидность Командира."), rule="903.12a")


@predicate("901.15a", "901.12a", on=Setup)
def planar_decks_suit_the_game(game: Game, _: Setup) -> Findings:
    if game.table.single_planar_deck and "planechase" not in game.casual:
        because = Words(
            "A single planar deck is an option of Planechase, which isn't being played.",
            "Общая колода миров — опция Погони по мирам, а в этой партии её нет.",
        )
        yield violated(because, firm=True)
    elif game.table.single_planar_deck:
        yield holds(Words("The players may share one planar deck.", "Колода миров может быть одна на всех."))
    elif "planechase" in game.casual and game.variant == "two_headed_giant":
        because = Words("Each head has a planar deck of their own.", "У каждого игрока своя колода миров.")
        yield holds(because, rule="901.12a")


@predicate("902.3", on=Setup)
def each_player_has_a_vanguard(game: Game, _: Setup) -> Findings:
    if "vanguard" not in game.casual:
        return
    if not any(player.vanguard for player in game.players.values()):
        yield assumed(Words("Each player has a vanguard card.", "У каждого игрока есть карта авангарда."))
        return
    for name, player in game.players.items():
        card = game.cards.find(player.vanguard).card if player.vanguard else None
        if player.vanguard and card is None:
            yield missing_card(
                Words(f"The card {player.vanguard} isn't in the data.", f"Карты «{player.vanguard}» нет в данных.")
            )
        elif card and "vanguard" in card.faces[0].type_line.lower():
            yield holds(Words(f"The vanguard of {name} is {card.name}.", f"Авангард игрока {name} — «{card.name}»."))
        else:
            yield violated(Words(f"{name} has no vanguard card.", f"У игрока {name} нет карты авангарда."), firm=True)


@predicate("904.2a", "904.2", "904.2b", on=Setup)
def archenemy_stands_alone(game: Game, _: Setup) -> Findings:
    table = game.table
    if "archenemy" not in game.casual or game.variant == "free_for_all":
        return
    sides = len(table.teams)
    if sides != 2 or game.variant not in ("team_vs_team", "two_player"):
        because = Words(
            "Archenemy is played as Team vs. Team, between exactly two teams.",
            "В Заклятого врага играют по варианту «Команда против команды», и команд ровно две.",
        )
        yield violated(because, rule="904.2", firm=True)
    if len(table.archenemies) == 1 and len(table.team_of(table.archenemies[0]).members) == 1:
        (archenemy,), others = table.archenemies, players_counted(len(table.players) - 1)
        yield holds(
            Words(f"{archenemy}, the archenemy, is a team of one.", f"Заклятый враг {archenemy} играет в одиночку.")
        )
        yield holds(
            Words(f"The other side may have {others.en}.", f"На другой стороне может быть {others.ru}."), rule="904.2b"
        )
    else:
        because = Words(
            "Exactly one player must be the archenemy, with no teammate.",
            "Заклятым врагом должен быть ровно один игрок, и без напарников.",
        )
        yield violated(because, firm=True)


@predicate("904.12a", "904.12b", on=Setup)
def everyone_is_a_supervillain(game: Game, _: Setup) -> Findings:
    if "archenemy" not in game.casual or game.variant != "free_for_all":
        return
    yield holds(
        Words(
            "Archenemy as Free-for-All is a Supervillain Rumble.",
            "Заклятый враг без команд — это Разборка суперзлодеев.",
        )
    )
    others = [name for name, player in game.players.items() if player.role != "archenemy"]
    if 0 < len(others) < len(game.players):
        names = listed(others)
        because = Words(
            f"In a Supervillain Rumble everyone is an archenemy, and that leaves out {names.en}.",
            f"В Разборке суперзлодеев заклятый враг — каждый, а здесь этой роли нет у игроков: {names.ru}.",
        )
        yield violated(because, rule="904.12b", firm=True)
    else:
        yield holds(Words("Every player is an archenemy.", "Каждый игрок — заклятый враг."), rule="904.12b")


@predicate("904.2", "904.12a", "904.13a", on=Setup)
def archenemy_takes_no_other_option(game: Game, _: Setup) -> Findings:
    if "archenemy" not in game.casual:
        return
    for option in options_beyond_the_usual(game):
        because = Words(
            f"Archenemy goes without the {option.en} option.", f"В Заклятом враге опция «{option.ru}» не используется."
        )
        yield violated(because, rule="904.12a" if game.variant == "free_for_all" else "904.2", firm=True)
    if "commander" in game.casual:
        because = Words(
            "Commander may be played by the Archenemy rules.", "В Командира можно играть по правилам Заклятого врага."
        )
        yield holds(because, rule="904.13a")
