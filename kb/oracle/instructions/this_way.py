"""Conditions on what became of the cards that an earlier instruction handled."""

from kb.oracle.conditions import CONDITIONS
from kb.oracle.instructions.grammars import SEQUELS, Revision, swapped
from kb.oracle.programs import If, Sentence, Step, Steps
from kb.oracle.quantities import Bound
from kb.oracle.terms import (
    BATTLEFIELD,
    DONE,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    InZone,
    Not,
    Ref,
    Shares,
    Such,
    That,
    all_of,
    exists,
    in_any_zone,
)
from kb.oracle.walking import walk
from ontology.values import replace


def _is_now_in(place: str) -> Filter:
    return InZone("hand") if "hand" in place else BATTLEFIELD


_PUT = "(onto the battlefield|into your hand)"
for _place in _PUT.strip("()").split("|"):
    for _words, _card in {
        "it": Ref.IT,
        "th(?:e|at) card": That("card"),
        "the revealed card": That("card", participle="revealed"),
    }.items():
        CONDITIONS.means(
            Fits(_card, Not(_is_now_in(_place))), f"you (?:don't|didn't) put {_words} {_place}(?: this way)?"
        )
    _put_there = exists(all_of(That("group", True), _is_now_in(_place)))
    CONDITIONS.means(Not(_put_there), f"you (?:don't|didn't) put a card {_place} this way")
CONDITIONS.means(Not(exists(That("", True, "cast"))), "you (?:don't|didn't) cast (?:it|that card|a spell this way)")


@CONDITIONS.form("two <description> that share a (color|card type) (?:are|were) (milled|discarded|revealed) this way")
def _two_alike(cards: Filter, aspect: str, participle: str) -> Condition:
    group = all_of(That("", True, participle), cards)
    alike = Shares("colors" if aspect == "color" else "types", Ref.IT)
    return exists(all_of(group, Such(Compare(Count(all_of(group, alike)), ">=", 2))))


@CONDITIONS.form(
    "(?:you|they|th(?:e|at) player) (doesn't |don't |didn't )?"
    "(discard|sacrifice|mill)s? <how_many> <description> this way"
)
def _they_do_so_this_way(denied: str | None, verb: str, bound: Bound, objects: Filter) -> Condition:
    did = Compare(Count(all_of(That("", True, f"{verb.removesuffix('e')}ed"), in_any_zone(objects))), *bound)
    return Not(did) if denied else did


def _asks_about(step: Step) -> set[str]:
    parts = walk(step.condition) if isinstance(step, If) else ()
    return {part.participle for part in parts if isinstance(part, That) and part.participle}


@SEQUELS.form("(?=if [^,]*(?:discard|sacrific|mill|reveal|exile)[^,]* this way, )(?!.* instead)<instruction>")
def _beside_the_last_test(steps: Steps) -> Revision:
    """Two tests of the same cards stand side by side, unless the first itself does such a thing again."""

    def revise(earlier: Steps) -> Steps | None:
        last = next((each for each in reversed(earlier) if isinstance(each, Sentence) and each.steps), None)
        shared = _asks_about(last.steps[-1]) & _asks_about(steps[0]) if last else set()
        inner = (
            word for each in walk(last.steps[-1] if last else None) if isinstance(each, Step) for word in each.called()
        )
        return (
            swapped(earlier, last, replace(last, steps=last.steps + steps))
            if last and shared.difference(inner)
            else None
        )

    return revise


CONDITIONS.means(DONE, "you pay")
CONDITIONS.means(Not(DONE), "you don't or can't make an exchange")


@CONDITIONS.form("you (?:put|return) <how_many> <description> (?:on|in)?to (the battlefield|your hand) this way")
def _arrives_this_way(bound: Bound, objects: Filter, place: str) -> Condition:
    put_there = That("", True, f"put to {place.rpartition(' ')[2]}")
    return Compare(Count(all_of(put_there, in_any_zone(objects), _is_now_in(place))), *bound)


NOTHING_WAS_CREATED = Not(exists(That("", True, "created")))
CONDITIONS.means(NOTHING_WAS_CREATED, "you didn't create a token this way")


@CONDITIONS.form("you (don't |didn't )?(draw|copy|cast) (?:an? |one or more )?(?:cards?|spell) this way")
def _did_it_this_way(denied: str | None, verb: str) -> Condition:
    did = exists(That("", True, {"draw": "drawn", "copy": "copied"}.get(verb, verb)))
    return Not(did) if denied else did


@CONDITIONS.form("you (lost|gained) life this way")
def _life_changed_this_way(participle: str) -> Condition:
    return Compare(That("amount", participle=participle), ">=", 1)


@CONDITIONS.form("an? <description> is put onto the battlefield this way")
def _one_arrives_this_way(permanent: Filter) -> Condition:
    return _arrives_this_way(Bound(">=", 1), permanent, "the battlefield")
