"""What can be attacked at all, and which player defends it."""

from typing import NamedTuple

from kb.game.layers import Unknown, board_of, grounds_of
from kb.game.requests.combat import Attack
from kb.game.state import Game, GameObject
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.rulings.findings import Findings, as_answer, holds, missing_card, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, person, say


class Assault(NamedTuple):
    """One player's creatures going for one player, planeswalker or battle."""

    attacker: str
    defender: str
    target: str

    def refusal(self, game: Game, why: Sayable) -> Sayable:
        """`why` says something of the defender."""
        attacker, defender, target = self
        if target == defender:
            return as_answer(
                say("attack-player-refused", attacker=person(attacker), defender=person(defender), why=why)
            )
        label = game.label(target)
        return as_answer(
            say("attack-permanent-refused", attacker=person(attacker), card=label, defender=person(defender), why=why)
        )


def assaults(game: Game, attack: Attack) -> list[Assault]:
    """Those with a known attacker and defender who are both still in the game."""
    table, side = game.table, game.table.side(attack.player)
    found = {}
    for creature, target in attack.attackers.items():
        controller = game.objects[creature].controller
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
            because = say("attack-target-off-the-battlefield", card=label)
            yield violated(because, firm=True)
        elif types is None:
            need = say("attack-whether-attackable", card=label)
            yield missing_card(need) if found.card else undecided(need)
        elif types.isdisjoint({"planeswalker", "battle"}):
            yield violated(
                as_answer(say("attack-not-attackable", card=label)),
                given=grounds_of(game, target, "types"),
            )
        else:
            yield holds(say("attack-attackable", card=label))


@predicate("310.9b", on=Attack)
def battle_is_defended_by_its_protector(game: Game, attack: Attack) -> Findings:
    for target in dict.fromkeys(attack.attackers.values()):
        battle = game.objects.get(target)
        if battle is None or battle.zone != "battlefield" or "battle" not in (_types(game, battle) or ()):
            continue
        label, protector = battle.label, _defender(game, battle)
        if protector is None or game.table.has_left(protector):
            yield undecided(missing_fact(say("attack-who-protects", card=label), field="protector"))
        elif game.table.same_team(attack.player, protector):
            because = say("attack-protector-is-no-opponent", card=label, protector=person(protector))
            yield violated(because, firm=True)
        else:
            yield holds(say("attack-on-the-protector", card=label, protector=person(protector)))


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
        return game.objects[found.id].controller if "planeswalker" in types else None
    opponents = game.table.opponents(found.controller)
    is_siege = found.face is not None and "siege" in found.face.type_line.lower()
    return found.protector or (opponents[0] if is_siege and len(opponents) == 1 else None)
