"""Which creatures can be declared as attackers at all (508.1a)."""

from itertools import islice

from kb.game.happenings import Event
from kb.game.layers import Unknown, closed_world, grounds_of, needs
from kb.game.layers.board import board_of
from kb.game.layers.forbidding import watches
from kb.game.layers.truth import some
from kb.game.requests.combat import Attack
from kb.game.state import Game
from kb.legality.combat.fitness import creature_for_now, unfit
from kb.legality.combat.scene import broken, combat_board, some_of
from kb.legality.wording import has_keyword
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind
from kb.oracle.replacements import Cancel, Replacement
from kb.rulings.findings import Findings, Weight, as_answer, assumed, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import listed, say


@predicate("508.1", on=Attack)
def attackers_are_declared_in_their_step(game: Game, attack: Attack) -> Findings:
    if game.step != "declare_attackers":
        yield violated(
            say("attack-wrong-step"),
            firm=True,
        )
    elif not game.stated.states("step"):
        yield assumed(say("attack-step-begins"))


@predicate("500.11", on=Attack)
def no_attack_in_a_combat_that_is_skipped(game: Game, attack: Attack) -> Findings:
    """A story skips the phase by itself, and a stated step shows that this combat has begun."""
    if game.history_known or game.stated.states("step"):
        return
    board, begins = board_of(game), Event.of(kind=Kind.STEP_BEGINS, who=attack.player, detail="beginning_of_combat")
    for force in board.in_force(Replacement):
        if any(isinstance(step, Cancel) for step in force.effect.steps):
            skips = some(watches(board, force, pattern, begins) for pattern in force.effect.of)
            because = say("attack-combat-is-skipped", card=force.label, sentence=force.text)
            yield from broken(skips, because) if attack.attackers else ()


@predicate("508.1a", "506.3", on=Attack)
def attacker_is_an_untapped_creature(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    for name in attack.attackers:
        yield from unfit(board, name, attack.player, "attack", board[name].object.tapped)
    if not attack.attackers:
        yield holds(say("attack-with-none"), weight=Weight.BASIC)
        return
    names = some_of(board, attack.attackers)
    unsaid = any(not game.objects[name].states("tapped") for name in attack.attackers)
    yield holds(
        say("attack-untapped-creatures", names=names),
        weight=Weight.BASIC,
        since=say("attack-nothing-holds-back", names=listed(map(board.label, islice(attack.attackers, 2)))),
        given=[step for name in attack.attackers for step in grounds_of(board.game, name, "creature", "controller")],
        gist=creature_for_now(board, attack.attackers),
        assuming=[say("attack-assumed-untapped")] if unsaid else [],
    )


@predicate("302.6", on=Attack)
def attacker_is_not_summoning_sick(game: Game, attack: Attack) -> Findings:
    board, unsaid = combat_board(game, attack), False
    for name in attack.attackers:
        found = board[name]
        if found.summoning_sick:
            yield violated(
                as_answer(say("attack-summoning-sick", card=found.label)),
                subject=name,
                given=grounds_of(board.game, name, "haste") if found.has("haste") is False else [],
            )
        unsaid |= not found.summoning_sick and not found.object.states("summoning_sick")
    if unsaid:
        yield assumed(say("attack-assumed-not-sick"))


@predicate("702.10b", on=Attack, overrides=attacker_is_not_summoning_sick)
def haste_lets_it_attack(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    for name in attack.attackers:
        found = board[name]
        haste = found.summoning_sick and found.has("haste")
        if isinstance(haste, Unknown):
            yield from needs(haste, subject=name)
        elif haste:
            because = say("legality-sentence", clause=has_keyword(found.label, "haste"))
            since = has_keyword(found.label, "haste", alone=len(attack.attackers) == 1)
            yield holds(because, since=since, subject=name, given=grounds_of(board.game, name, "haste"))


@predicate("508.1c", on=Attack, stage=9)
def every_sentence_on_attacking_is_read(game: Game, attack: Attack) -> Findings:
    yield from closed_world(combat_board(game, attack).game, Topic.ATTACK, about=attack.attackers)
