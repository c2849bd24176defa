"""Each kind of condition, worked out."""

from kb.game.layers.amounts import census, doubts_among, how_many
from kb.game.layers.choices import chosen_word
from kb.game.layers.evaluation import CONDITIONS, Situation, View, compared, evaluates
from kb.game.layers.truth import Truth, Unknown, both, every, some, unknown
from kb.game.layers.watching import at_least
from kb.oracle.events import Happened, Kind
from kb.oracle.reading import read_face
from kb.oracle.terms import (
    Compare,
    Count,
    Filter,
    Fits,
    InStep,
    Not,
    Quantity,
    Ref,
    Relation,
    Stat,
    Such,
    WasChosen,
    Who,
)
from kb.oracle.walking import walk
from ontology.messages import say
from ontology.values import replace


def compared_with_hands(situation: Situation, left: Quantity, relation: Relation, right: Quantity, view: View) -> Truth:
    """A hand of unstated size holds at least the cards listed in it, which may be enough to tell."""
    sides = [situation.amount(left, view), situation.amount(right, view)]
    truth = compared(sides[0], relation, sides[1])
    for place, (quantity, other) in enumerate(((left, sides[1]), (right, sides[0]))):
        if (
            isinstance(truth, Unknown)
            and isinstance(other, int)
            and isinstance(quantity, Stat)
            and quantity.stat == "hand"
        ):
            holders = situation.select(quantity.of, view)
            if list(holders.values()) == [True] and quantity.fold != "different":
                least = sum(each.controller in holders for each in situation.game.in_zone("hand"))
                sizes = (least, max(least, other), max(least, other) + 1)
                outcomes = {
                    compared(other, relation, size) if place else compared(size, relation, other) for size in sizes
                }
                return outcomes.pop() if len(outcomes) == 1 else truth
    return truth


@evaluates(CONDITIONS, Compare)
def _compare(situation: Situation, term: Compare, view: View) -> Truth:
    if not isinstance(term.left, Count | Happened) or isinstance(right := situation.amount(term.right, view), Unknown):
        return compared_with_hands(situation, term.left, term.relation, term.right, view)
    if isinstance(term.left, Happened):
        least, doubt = at_least(situation, term.left, view)
        counts = (least,) if doubt is None else (least, max(least, right), max(least, right) + 1)
        outcomes = {compared(count, term.relation, right) for count in counts}
        return outcomes.pop() if doubt is None or len(outcomes) == 1 else doubt
    # One sure Island settles "controls an Island", whatever else is in doubt.
    fitting, unlisted = census(situation, term.left.of, view)
    doubts, most = doubts_among(fitting), how_many(situation, fitting)
    least = most - how_many(situation, doubts)
    most = most if unlisted is None else max(right, most) + 1
    outcomes = {compared(count, term.relation, right) for count in (least, most, min(max(right, least), most))}
    return outcomes.pop() if len(outcomes) == 1 else next(iter(doubts.values())) if unlisted is None else unlisted


@evaluates(CONDITIONS, Fits)
def _fits(situation: Situation, term: Fits, view: View) -> Truth:
    if isinstance(term.subject, Ref):
        pointed = situation.pointed_at(term.subject, view)
        if pointed is None and term.subject is not Ref.HOST:
            return unknown(say("layers-who-is-meant", card=situation.label(view.source)))
        return pointed is not None and situation.matches(term.filter, pointed, replace(view, it=pointed))
    if term.subject is Who.DEFENDING and view.defending and len(view.defending) > 1 and _is_negative(term.filter):
        # Of a defending team, a lack is true only if each of its players has it (2014's 810.7b).
        return every(situation.matches(term.filter, player, view) for player in view.defending)
    subjects = situation.select_doers(term.subject, term.filter, view)
    return some(both(fits, situation.matches(term.filter, each, view)) for each, fits in subjects.items())


def _is_negative(term: Filter) -> bool:
    condition = term.condition if isinstance(term, Such) else None
    return isinstance(condition, Not) or (
        isinstance(condition, Compare) and (condition.relation, condition.right) == ("==", 0)
    )


@evaluates(CONDITIONS, InStep)
def _in_step(situation: Situation, term: InStep, view: View) -> Truth:
    game = situation.game
    if term.again:
        # In a shared turn a step begins once for each teammate.
        begun = [each.who for each in game.log if (each.kind, each.detail) == (Kind.STEP_BEGINS, "beginning_of_combat")]
        return game.step in term.steps and len(set(begun)) < len(begun)
    return game.step in term.steps


@evaluates(CONDITIONS, WasChosen)
def _was_chosen(situation: Situation, term: WasChosen, view: View) -> Truth:
    choice = chosen_word(situation, view, "word")
    if isinstance(choice, Unknown) or "chosen word" in view.memory:
        return choice if isinstance(choice, Unknown) else choice == term.word
    face = situation[view.source].object.face if view.source else None
    abilities = read_face(face).abilities if face else ()
    is_an_option = (
        any(WasChosen(choice) in walk(each.when) for each in abilities)
        or "chosen word" in situation[view.source or ""].object.memory
    )
    return choice == term.word or (
        not is_an_option and unknown(say("layers-what-was-chosen-for", card=situation.label(view.source)))
    )
