"""Whether anything allows this card to be cast, from where it is (601.3)."""

from kb.game.layers import Unknown, board_of, grounds_of, needs
from kb.game.state import Game
from kb.legality.casting.keyword_methods import KEYWORD_RULES
from kb.legality.casting.proposals import SpellProposal
from kb.legality.casting.spell_forms import FORM_RULES
from kb.legality.casting.wording import IN_ZONE, NO_OTHER_PERMISSION
from kb.oracle.terms import BATTLEFIELD, CREATURE, YOURS, Has, all_of, any_of, exists
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_A_LEGEND = exists(
    all_of(BATTLEFIELD, YOURS, Has("supertypes", "legendary"), any_of(CREATURE, Has("types", "planeswalker")))
)


@predicate("601.3", "903.8", on=SpellProposal, stage=-2)
def card_may_be_cast_from_its_zone(game: Game, spell: SpellProposal) -> Findings:
    card, player, label = spell.before.objects[spell.source], spell.player, spell.label
    where = IN_ZONE[card.zone]
    if card.zone == "hand" and card.controller == player and not card.token:
        yield holds(Words(f"{label} is in the hand of {player}.", f"«{label}» — в руке игрока {player}."))
    elif card.zone != "hand" and any(method.opens for method in spell.methods):
        yield holds(
            Words(
                f"{label} is {where.en}, and an ability lets it be cast from there.",
                f"«{label}» находится {where.ru}, и способность позволяет разыграть карту оттуда.",
            )
        )
    elif card.zone == "command" and card.owner == player and card.commander:
        because = Words(
            f"{player} may cast their own commander from the command zone.",
            f"{player} может разыграть своего командира из зоны командования.",
        )
        yield holds(because, rule="903.8")
    elif (
        card.zone == "command" and card.owner == player and "commander" in game.casual and not card.states("commander")
    ):
        yield undecided(Words(f"Whether {label} is a commander.", f"Является ли «{label}» командиром."), rule="903.8")
    else:
        if card.zone == "hand":
            where = Words(f"no card in the hand of {player}", f"не среди карт в руке игрока {player}")
        because = Words(
            f"{label} is {where.en}, and nothing lets {player} cast it from there.",
            f"«{label}» находится {where.ru}, и ничто не позволяет игроку {player} разыграть карту оттуда.",
        )
        yield violated(because, assuming=[NO_OTHER_PERMISSION])
        if card.zone == "command" and card.commander:
            because = Words(
                f"Only its owner, {card.owner}, may cast a commander from the command zone.",
                f"Разыграть командира из зоны командования может только его владелец, {card.owner}.",
            )
            yield violated(because, rule="903.8")


@predicate("601.3", "118.9", *KEYWORD_RULES, *FORM_RULES, on=SpellProposal, stage=-1)
def way_of_casting_is_open(game: Game, spell: SpellProposal) -> Findings:
    for method in spell.methods:
        how, label = method.name, spell.label
        if isinstance(method.available, Unknown):
            yield from needs(method.available, rule=method.rule)
        elif method.available:
            because = Words(f"{label} is cast {how.en}.", f"«{label}» разыгрывается {how.ru}.")
            yield holds(because, rule=method.rule, assuming=method.assuming)
        else:
            because = Words(f"{label} can't be cast {how.en}.", f"«{label}» нельзя разыграть {how.ru}.")
            yield violated(because, rule=method.rule)


@predicate("702.127a", on=SpellProposal)
def aftermath_is_cast_only_from_a_graveyard(game: Game, spell: SpellProposal) -> Findings:
    if spell.zone != "graveyard" and board_of(game).has(spell.source, "aftermath") is True:
        yield violated(
            Words(
                "The half with aftermath can be cast only from a graveyard.",
                "Половину со способностью Последствия можно разыграть только с кладбища.",
            )
        )


@predicate("305.9", on=SpellProposal, stage=-2)
def land_is_not_cast(game: Game, spell: SpellProposal) -> Findings:
    if board_of(game)[spell.source].is_a("land") is True:
        yield violated(
            Words(
                f"{spell.label} is a land: it is played, and can't be cast as a spell.",
                f"«{spell.label}» — земля: её нельзя разыграть как заклинание.",
            ),
            given=grounds_of(game, spell.source, "land"),
        )


@predicate("205.4e", on=SpellProposal)
def legendary_sorcery_needs_a_legend(game: Game, spell: SpellProposal) -> Findings:
    board, player = board_of(game), spell.player
    found = board[spell.source]
    if "legendary" not in found.supertypes.sure or found.types.sure.isdisjoint(("instant", "sorcery")):
        return
    has_one = board.holds(_A_LEGEND, spell.view)
    if isinstance(has_one, Unknown):
        yield from needs(has_one)
    elif has_one:
        yield holds(
            Words(
                f"{player} controls a legendary creature or planeswalker.",
                f"Под контролем игрока {player} есть легендарное существо или легендарный planeswalker.",
            )
        )
    else:
        yield violated(
            Words(
                f"{spell.label} is legendary, and {player} controls no legendary creature or planeswalker.",
                f"«{spell.label}» — легендарное заклинание, а под контролем игрока {player} нет ни легендарного "
                "существа, ни легендарного planeswalker'а.",
            )
        )
