"""How much combat damage a creature assigns, and to what (510.1)."""

from kb.game.layers import Board, Number, Unknown, closed_world, grounds_of, grounds_of_effect, needs
from kb.game.requests.combat import AssignDamage
from kb.game.state import Game
from kb.legality.combat.scene import combat_board, defends_as_a_team, some_of
from kb.legality.wording import saying
from kb.oracle.abilities import Topic
from kb.oracle.changes import ModifySize
from kb.oracle.combat import Assigns
from kb.oracle.terms import These
from kb.rulings.findings import Finding, Findings, Weight, assumed, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, as_card, say

# The first edition without a damage assignment order.
FREE_DIVISION_SINCE = "2024-11-08"


def recipients(assignment: AssignDamage) -> list[str]:
    return [name for name, amount in assignment.to.items() if amount]


def opposite(board: Board, source: str) -> list[str]:
    """The creatures that block it, or that it blocks."""
    blocked = [
        name for name in dict.fromkeys(board[source].object.blocking) if board[name].object.zone == "battlefield"
    ]
    return blocked or board.blockers_of(source)


def reaches_what_it_attacks(board: Board, source: str, names: list[str]) -> bool:
    """Whether these are just the attacked player or permanent; against a team of old, any one of its players."""
    target = board[source].object.attacking
    as_team = target in board.game.players and defends_as_a_team(board.game)
    return len(names) == 1 and names[0] in (board.game.table.side(target) if target and as_team else (target,))


@predicate("510.1", on=AssignDamage)
def damage_is_assigned_in_its_step(game: Game, assignment: AssignDamage) -> Findings:
    if game.step != "combat_damage":
        because = say("assign-wrong-step")
        yield violated(because, firm=True)
    elif not game.stated.states("step"):
        yield assumed(say("assign-step-assumed"))


@predicate("510.1a", on=AssignDamage)
def creature_assigns_its_power(game: Game, assignment: AssignDamage) -> Findings:
    board, source, total = combat_board(game, assignment), assignment.source, sum(assignment.to.values())
    found = board[source]
    if not (found.object.attacking or opposite(board, source)):
        need = missing_fact(say("assign-whether-in-combat", card=found.label), field="attacking")
        because = say("assign-not-in-combat", card=found.label)
        in_combat = any(each.attacking for each in game.objects.values())
        yield violated(because) if in_combat and total else undecided(need)
        return
    amount, grounds = combat_damage_of(board, source)
    no_counters = say("assign-no-counters", card=found.label)
    uncounted = [] if found.object.states("counters") else [no_counters]
    if isinstance(amount, Unknown):
        yield from needs(amount)
        return
    is_its_power = amount == found.power and not any(each.rule == "613.11" for each in grounds)
    gist = _missed_by_a_stated_effect(game, found.label, source)
    if total == max(amount, 0):
        because = say("assign-whole-amount", card=found.label, total=total)
        since = say("assign-since-power", power=amount) if is_its_power else say("assign-since-an-effect", total=total)
        weight = Weight.IN_DOUBT if (grounds or gist) and len(opposite(board, source)) < 2 else Weight.ROUTINE
        yield holds(because, weight=weight, since=since, given=grounds, assuming=uncounted, gist=gist)
        return
    because = say("assign-wrong-amount", card=found.label, amount=max(amount, 0), total=total)
    if is_its_power:
        because = say("assign-not-its-power", card=found.label, power=amount, amount=max(amount, 0), total=total)
    yield violated(because, given=grounds, assuming=uncounted, gist=gist)


def _missed_by_a_stated_effect(game: Game, label: str, source: str) -> Sayable | None:
    """One with no targets, which the asker may expect to reach this creature too."""
    reached: dict[str, bool] = {}
    for each in game.lasting:
        subject, is_stated = each.clause.subject, each.place is not None
        if (
            is_stated
            and isinstance(each.clause.effect, ModifySize)
            and not game.stated.effects[each.place or 0].targets
        ):
            is_missed = isinstance(subject, These) and source not in subject.names
            reached[each.label] = reached.get(each.label, False) or not is_missed
    effect = next((name for name, is_reached in reached.items() if not is_reached), None)
    return say("assign-effect-misses", card=as_card(label), source=as_card(effect)) if effect else None


def combat_damage_of(board: Board, source: str) -> tuple[Number, list[Finding]]:
    found, grounds = board[source], grounds_of(board.game, source, "size")
    amount = 0 if found.power is None else found.power
    for how, instead in (("by toughness", 0 if found.toughness is None else found.toughness), ("nothing", 0)):
        for force, truth in board.affecting(Assigns, source):
            if force.effect.how == how and truth is True:
                amount = instead
                grounds += grounds_of_effect(board.game, force, source) + effect_changes_the_amount(saying(force))
            elif force.effect.how == how and amount != instead:
                amount = truth
    return amount, grounds


@predicate("613.11")
def effect_changes_the_amount(says: Sayable) -> Findings:
    because = say("assign-effect-changes-amount", says=says)
    yield supports(because, gist=say("assign-as-it-says", says=says))


@predicate("510.1b", "2014-02-01/810.7f", on=AssignDamage)
def unblocked_creature_hits_what_it_attacks(game: Game, assignment: AssignDamage) -> Findings:
    board, source, names = combat_board(game, assignment), assignment.source, recipients(assignment)
    found = board[source]
    if found.object.attacking is None or opposite(board, source):
        return
    target, label = board.label(found.object.attacking), found.label
    rule = "2014-02-01/810.7f" if defends_as_a_team(game) else "510.1b"
    unblocked = [say("assign-assumed-unblocked", card=label)]
    because = say("assign-unblocked", card=label, target=target)
    attacked = game.objects.get(found.object.attacking)
    if attacked is not None and attacked.zone != "battlefield":
        yield undecided(say("assign-what-became-of-it", card=target))
    elif not names or reaches_what_it_attacks(board, source, names):
        yield holds(
            because, weight=Weight.BASIC, since=say("assign-all-to-what-it-attacks"), rule=rule, assuming=unblocked
        )
    else:
        yield violated(because, rule=rule, subject=source, assuming=unblocked)


def _among_those_in_combat(game: Game, assignment: AssignDamage, blocked: str, blocking: str) -> Findings:
    board, source = combat_board(game, assignment), assignment.source
    if not (others := opposite(board, source)):
        return
    label, names, among = board.label(source), some_of(board, others), set(others)
    rule = blocking if board[source].object.blocking else blocked
    because = say("assign-among-those-in-combat", card=label, names=names)
    if among.issuperset(recipients(assignment)):
        is_free = len(others) > 1 and game.edition >= FREE_DIVISION_SINCE
        yield holds(because, weight=Weight.BASIC, since=say("assign-freely-divided") if is_free else None, rule=rule)
    else:
        yield violated(because, rule=rule, subject=source)


@predicate("510.1c", "510.1d", on=AssignDamage, since=FREE_DIVISION_SINCE)
def damage_is_divided_freely_in_combat(game: Game, assignment: AssignDamage) -> Findings:
    return _among_those_in_combat(game, assignment, "510.1c", "510.1d")


@predicate("2014-02-01/510.1c", "2014-02-01/510.1d", on=AssignDamage, before=FREE_DIVISION_SINCE)
def damage_goes_to_the_creatures_in_combat(game: Game, assignment: AssignDamage) -> Findings:
    return _among_those_in_combat(game, assignment, "2014-02-01/510.1c", "2014-02-01/510.1d")


@predicate("510.1", on=AssignDamage, stage=9)
def every_sentence_on_assigning_is_read(game: Game, assignment: AssignDamage) -> Findings:
    yield from closed_world(combat_board(game, assignment).game, Topic.DAMAGE_ASSIGNMENT, about=(assignment.source,))
