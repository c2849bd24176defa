"""Whether an effect's words are about this spell, or this ability."""

from typing import Any

from kb.game.layers import InForce, Truth, Unknown, View, board_of, both, every, some
from kb.game.state import Game, GameObject
from kb.legality.casting.proposals import AbilityProposal
from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import TapSymbol
from kb.oracle.casting.effects import Abilities, Origin, Spells
from kb.oracle.events import EventPattern, Happened, Kind
from kb.oracle.terms import AllOf, Compare, ExiledWith, Filter, State, These
from kb.rulings.needs import missing_fact
from ontology.messages import Sayable, say
from ontology.values import replace

# Since then, an ability that moves a card to or from a library is no mana ability (605.1a).
LIBRARY_CLAUSE_SINCE = "2026-08-07"


def comes_from(before: Game, card: GameObject, player: str, origin: Origin, view: View) -> Truth:
    is_own = card.controller == player
    if card.zone not in origin.zones or (origin.own and card.zone != "exile" and not is_own):
        return False
    if origin.exiled_with_source or origin.cards is not None:
        return board_of(before).matches(origin.cards or ExiledWith(), card.id, view)
    if not origin.top_card:
        return True
    return [each for each in before.in_zone("library") if each.owner == card.owner][-1] is card


def on_top(card: GameObject) -> tuple[Sayable, ...]:
    """The one card that a request lists in a library is taken for the top one."""
    fact = say("cast-assumed-on-top", card=card.label)
    return (fact,) if card.zone == "library" else ()


def is_about_the_spell(game: Game, before: Game, spell: str, force: InForce[Any], spells: Spells) -> Truth:
    board, player = board_of(game), game.objects[spell].controller
    view = replace(force.view, that_player=player)
    fits = board.matches(spells.filter, spell, view)
    if fits is False or not board.reaches(view, player):
        return False
    if spells.origin is not None:
        fits = both(fits, comes_from(before, before.objects[spell], player, spells.origin, view))
    if spells.ordinal and fits is not False:
        reached = cast_at_least(game, spell, spells.filter, view, spells.ordinal - 1)
        passed = cast_at_least(game, spell, spells.filter, view, spells.ordinal)
        fits = every((fits, reached, passed if isinstance(passed, Unknown) else not passed))
    return fits


def cast_at_least(game: Game, spell: str, such: Filter, view: View, count: int) -> Truth:
    """Whether the caster has already cast so many such spells this turn. Their spells on the stack are among those."""
    board, player = board_of(game), game.players[game.objects[spell].controller]
    if game.history_known:
        cast = Happened(EventPattern(Kind.CAST, what=such, who=These(frozenset({player.name}))))
        return board.holds(Compare(cast, ">=", count), view)
    waiting = [
        each.id
        for each in game.in_zone("stack")
        if each.id != spell and each.kind == "spell" and each.controller == player.name
    ]
    casts = (game.past.get(each.what or "") for each in game.log if each.kind is Kind.CAST and each.who == player.name)
    known = [*waiting, *(each.object.id for each in casts if each and not each.object.unlisted)]
    if not next(each for each in game.stated.players if each.name == player.name).states("spells_cast") and count:
        fact = say("cast-assumed-no-other-spells", player=player.name)
        board.assumptions[fact] = None
    resolved = max(0, player.spells_cast - len(known))
    truths = [board.matches(such, each, view) for each in known]
    parts = such.parts if isinstance(such, AllOf) else (such,)
    any_spell = all(part is State.SPELL or getattr(part, "how", "") == "controlled by" for part in parts)
    if sum(truth is True for truth in truths) + resolved * any_spell >= count:
        return True
    if sum(truth is not False for truth in truths) + resolved < count:
        return False
    return Unknown((missing_fact(say("cast-which-spells", player=player.name), field="spells_cast"),))


def is_mana_ability(game: Game, ability: Activation) -> bool:
    return ability.adds_mana and not (ability.moves_library_cards and game.edition >= LIBRARY_CLAUSE_SINCE)


def is_about_the_ability(game: Game, proposal: AbilityProposal, force: InForce[Any], abilities: Abilities) -> Truth:
    board, ability = board_of(game), proposal.ability
    kinds = {"", ability.kind}
    if is_mana_ability(game, ability):
        kinds.add("mana")
    if any(TapSymbol() in option for option in ability.cost):
        kinds.add("{t}")
    if abilities.kind not in kinds or not kinds.isdisjoint(abilities.spared):
        return False
    view = replace(force.view, that_player=proposal.player)
    fits = board.matches(abilities.sources, proposal.source, view)
    if abilities.activated_by is not None:
        fits = both(fits, board.matches(abilities.activated_by, proposal.player, view))
    if abilities.targeting is not None and proposal.slots:
        if proposal.targets is None:
            return both(fits, Unknown((missing_fact(say("activate-which-targets"), field="targets"),)))
        return both(fits, some(board.matches(abilities.targeting, target, view) for target in proposal.targets))
    return abilities.targeting is None and fits
