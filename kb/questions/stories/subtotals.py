"""A count that is split up afterwards: "I have six lands. Four of them are Swamps, and the other two are Mountains"."""

from kb.questions.stories.clauses import Clause
from kb.questions.stories.looks import may_describe
from kb.questions.stories.phrases import Phrase
from kb.questions.vocabulary import Sense
from ontology.values import replace


def share_out_the_counts(clauses: list[Clause]) -> None:
    for place, where in enumerate(clauses):
        for whole in [
            each for each in where.phrases if each.kind == "thing" and not each.named and (each.count or 0) > 1
        ]:
            parts = [(each, part) for each in clauses[place + 1 :] if (part := _part_of(whole, each))]
            is_mixed = any(
                each.kind == "thing" and each.count
                for one in clauses[place + 1 :]
                for each in one.phrases
                if one not in [told for told, _ in parts]
            )
            is_at_once = (
                not any(
                    each.verb not in ("have", "control", "be", "")
                    for each in clauses[place : clauses.index(parts[-1][0])]
                )
                if parts
                else False
            )
            if is_at_once and not is_mixed:
                _share_out(where, whole, parts)


def _part_of(whole: Phrase, clause: Clause) -> Phrase | None:
    """What the clause makes of some of them. Its count is None for "the rest"."""
    if clause.verb != "be" or clause.is_asked or len(clause.bare) != 2 or len(clause.phrases) != 2:
        return None
    some, what = clause.phrases
    is_alike = some.kind == "thing" and not some.named and set(some.values("thing")) <= set(whole.values("thing"))
    is_alike = is_alike and bool(some.count) and some.has("det", "the") and not some.has("subtype")
    is_some = is_alike or some.is_("number") or some.is_("pronoun", "one", "other") or some.is_("noun", "one")
    if not is_some or some.owner or not clause.marks.keys() <= {"be", "past"}:
        return None
    count = some.count or (None if some.value == "other" else 1)
    mods = [each for each in whole.mods if each.kind != "det" or each.value == "only"]
    if what.is_("pronoun", "mine", "theirs") and not whole.owner:
        owner = what.owner or replace(what, kind="owner", value="i" if what.value == "mine" else "he")
        return replace(whole, span=some.span, count=count, owner=owner, mods=mods)
    if what.named and not what.owner and may_describe(whole.mods, what.named):
        mods = [each for each in (*mods, *what.mods) if each.kind != "thing" and each != ("det", "a")]
        return replace(whole, span=some.span, count=count, named=what.named, mods=mods, plural=(count or 2) > 1)
    is_described = what.kind in ("thing", "state", "quality") and not (what.named or what.owner or what.count)
    if is_described and not what.has("state", "attacking", "blocking", "unblocked", "out", "dead", "left"):
        mods += [each for each in what.mods if each.kind != "det" and each not in mods]
        return replace(whole, span=some.span, count=count, mods=mods, plural=(count or 2) > 1, extras=what.extras)
    return None


def _share_out(where: Clause, whole: Phrase, parts: list[tuple[Clause, Phrase]]) -> None:
    rest = (whole.count or 0) - sum(each.count or 0 for _, each in parts)
    uncounted = [each for _, each in parts if each.count is None]
    is_owned = any(each.owner is not whole.owner for _, each in parts)
    if (
        rest < len(uncounted)
        or len(uncounted) > 1
        or (rest and not uncounted and (is_owned or whole.extras))
        or (is_owned and where.verb in ("have", "control"))
    ):
        return
    for each in uncounted:
        each.count = rest
    for at, (clause, each) in enumerate(parts):
        each.is_listed = whole.is_listed or at > 0
        clause.verb, clause.phrases, clause.marks = "", [], {}
    at = where.phrases.index(whole)
    others = [*whole.mods, Sense("det", "other")]
    left = [replace(whole, count=rest, plural=rest > 1, mods=others, is_listed=True)] * bool(rest and not uncounted)
    where.phrases[at : at + 1] = [*(each for _, each in parts), *left]
