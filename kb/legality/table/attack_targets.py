"""What can be attacked at all, and which player defends it."""

from typing import NamedTuple

from kb.game.layers import Unknown, board_of, grounds_of
from kb.game.requests.combat import Attack
from kb.game.state import Game, GameObject
from kb.legality.table.card_text import as_controlled
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.rulings.findings import Findings, holds, missing_card, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


class Assault(NamedTuple):
    """One player's creatures going for one player, planeswalker or battle."""

    attacker: str
    defender: str
    target: str

    def refusal(self, game: Game, why: Words) -> Words:
        """`why` says something of the defender."""
        attacker, defender, target = self
        if target == defender:
            return Words(
                f"{attacker} can't attack {defender}, who {why.en}.",
                f"{attacker} не может атаковать игрока {defender}: {defender} {why.ru}.",
            )
        label = game.label(target)
        return Words(
            f"{attacker} can't attack {label}: it is defended by {defender}, who {why.en}.",
            f"{attacker} не может атаковать «{label}»: за этот перманент отвечает {defender}, а этот игрок {why.ru}.",
        )


def assaults(game: Game, attack: Attack) -> list[Assault]:
    """Those with a known attacker and defender who are both still in the game."""
    table, side = game.table, game.table.side(attack.player)
    found = {}
    for creature, target in attack.attackers.items():
        controller = as_controlled(game).objects[creature].controller
        attacker = controller if controller in side else attack.player
        defender = _defender(game, game.objects[target]) if target in game.objects else target
        if defender and not table.has_left(defender) and not table.has_left(attacker):
            found[Assault(attacker, defender, target)] = True
    return list(found)


@predicate("506.3", on=Attack)
def target_can_be_attacked(game: Game, attack: Attack) -> Findings:
    for target in dict.fromkeys(attack.attackers.values()):
        if (found := game.objects.get(target)) is None:
            yield from is_no_longer_in_the_game(game, target)
            continue
        label, types = found.label, _types(game, found)
        if found.zone != "battlefield":
            because = Words(f"{label} isn't on the battlefield.", f"«{label}» не на поле битвы.")
            yield violated(because, firm=True)
        elif types is None:
            need = Words(
                f"Whether {label} is a planeswalker or a battle.", f"Является ли «{label}» planeswalker'ом или битвой."
            )
            yield missing_card(need) if found.card else undecided(need)
        elif types.isdisjoint({"planeswalker", "battle"}):
            yield violated(
                Words(
                    f"{label} can't be attacked: it is no player, planeswalker or battle.",
                    f"«{label}» нельзя атаковать: это не игрок, не planeswalker и не битва.",
                ),
                given=grounds_of(game, target, "types"),
            )
        else:
            yield holds(
                Words(f"{label} is of a type that can be attacked.", f"«{label}» — объект, который можно атаковать.")
            )


@predicate("310.9b", on=Attack)
def battle_is_defended_by_its_protector(game: Game, attack: Attack) -> Findings:
    for target in dict.fromkeys(attack.attackers.values()):
        battle = game.objects.get(target)
        if battle is None or battle.zone != "battlefield" or "battle" not in (_types(game, battle) or ()):
            continue
        label, protector = battle.label, _defender(game, battle)
        if protector is None or game.table.has_left(protector):
            yield undecided(Words(f"Who protects {label}.", f"Кто обороняет битву «{label}»."))
        elif game.table.same_team(attack.player, protector):
            because = Words(
                f"{label} is protected by {protector}, who is no defending player.",
                f"Битву «{label}» обороняет {protector}, а это не защищающийся игрок.",
            )
            yield violated(because, firm=True)
        else:
            yield holds(
                Words(
                    f"An attack on {label} is one on its protector, {protector}, whoever controls it.",
                    f"За битву «{label}» отвечает обороняющий её игрок {protector}, а не контролирующий.",
                )
            )


def _types(game: Game, found: GameObject) -> frozenset[str] | None:
    types = board_of(game)[found.id].types.known
    if not isinstance(types, Unknown):
        return types
    if found.protector or "defense" in found.counters:
        return frozenset({"battle"})
    return frozenset({"planeswalker"}) if "loyalty" in found.counters and not found.card else None


def _defender(game: Game, found: GameObject) -> str | None:
    types = _types(game, found) or frozenset()
    if found.zone != "battlefield":
        return None
    if "battle" not in types:
        return as_controlled(game).objects[found.id].controller if "planeswalker" in types else None
    opponents = game.table.opponents(found.controller)
    is_siege = found.face is not None and "siege" in found.face.type_line.lower()
    return found.protector or (opponents[0] if is_siege and len(opponents) == 1 else None)
