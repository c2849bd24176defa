"""Phrases that several rules of the table share."""

from kb.game.requests.game import Variant
from kb.rulings.words import Words, counted

VARIANT_NAMES: dict[Variant, Words] = {
    "two_player": Words("a two-player game", "Партия двух игроков"),
    "free_for_all": Words("Free-for-All", "Каждый сам за себя"),
    "grand_melee": Words("Grand Melee", "Большая схватка"),
    "team_vs_team": Words("Team vs. Team", "Команда против команды"),
    "emperor": Words("Emperor", "Император"),
    "two_headed_giant": Words("Two-Headed Giant", "Двухголовый гигант"),
    "alternating_teams": Words("Alternating Teams", "Чередующиеся команды"),
}
ATTACK_OPTIONS = {
    "multiple": Words("attack multiple players", "атака нескольких игроков"),
    "left": Words("attack left", "атака налево"),
    "right": Words("attack right", "атака направо"),
}


def seats_counted(count: int) -> Words:
    return counted(count, ("seat", "seats"), ("место", "места", "мест"))


def players_counted(count: int) -> Words:
    return counted(count, ("player", "players"), ("игрок", "игрока", "игроков"))


def cards_counted(count: int) -> Words:
    return counted(count, ("card", "cards"), ("карта", "карты", "карт"))
