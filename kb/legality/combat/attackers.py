"""Which creatures can be declared as attackers at all (508.1a)."""

from kb.game.layers import Unknown, closed_world, grounds_of, needs
from kb.game.requests.combat import Attack
from kb.game.state import Game
from kb.legality.combat.fitness import unfit
from kb.legality.combat.scene import combat_board, some_of
from kb.oracle.abilities import Topic
from kb.rulings.findings import Findings, assumed, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("508.1", on=Attack)
def attackers_are_declared_in_their_step(game: Game, attack: Attack) -> Findings:
    if game.step != "declare_attackers":
        yield violated(
            Words(
                "Attackers are declared only as the declare attackers step begins.",
                "Атакующих объявляют только в начале шага объявления атакующих.",
            ),
            firm=True,
        )
    elif not game.stated.states("step"):
        yield assumed(Words("The declare attackers step is beginning.", "Начинается шаг объявления атакующих."))


@predicate("508.1a", "506.3", on=Attack)
def attacker_is_an_untapped_creature(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    for name in attack.attackers:
        yield from unfit(board, name, attack.player, "attack", board[name].object.tapped)
    if not attack.attackers:
        yield holds(Words("A player may choose no creature to attack.", "Игрок может не выбирать атакующих существ."))
        return
    names = some_of(board, attack.attackers)
    unsaid = any(not game.objects[name].states("tapped") for name in attack.attackers)
    yield holds(
        Words(
            f"The attackers ({names.en}) must be untapped creatures of the attacking player.",
            f"Атакующие ({names.ru}) должны быть развёрнутыми существами атакующего игрока.",
        ),
        given=[step for name in attack.attackers for step in grounds_of(board.game, name, "creature", "controller")],
        assuming=[Words("The attacking creatures are untapped.", "Атакующие существа развёрнуты.")] if unsaid else [],
    )


@predicate("302.6", on=Attack)
def attacker_is_not_summoning_sick(game: Game, attack: Attack) -> Findings:
    board, unsaid = combat_board(game, attack), False
    for name in attack.attackers:
        found = board[name]
        if found.summoning_sick:
            yield violated(
                Words(
                    f"{found.label} hasn't been under its controller's control since the turn began.",
                    f"Существо «{found.label}» не находится под контролем игрока непрерывно с начала хода.",
                ),
                subject=name,
                given=grounds_of(board.game, name, "haste") if found.has("haste") is False else [],
            )
        unsaid |= not found.summoning_sick and not found.object.states("summoning_sick")
    if unsaid:
        yield assumed(
            Words("The attacking creatures aren't summoning sick.", "У атакующих существ нет болезни вызова.")
        )


@predicate("702.10b", on=Attack, overrides=attacker_is_not_summoning_sick)
def haste_lets_it_attack(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    for name in attack.attackers:
        found = board[name]
        haste = found.summoning_sick and found.has("haste")
        if isinstance(haste, Unknown):
            yield from needs(haste, subject=name)
        elif haste:
            because = Words(f"{found.label} has haste.", f"У существа «{found.label}» есть Ускорение.")
            yield holds(because, subject=name, given=grounds_of(board.game, name, "haste"))


@predicate("508.1c", on=Attack, stage=9)
def every_sentence_on_attacking_is_read(game: Game, attack: Attack) -> Findings:
    yield from closed_world(combat_board(game, attack).game, Topic.ATTACK, about=attack.attackers)
