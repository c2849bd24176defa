"""The same things in other words: "two tokens, a Soldier and a Goblin", "my Tarmogoyf (3/4)"."""

from itertools import accumulate, dropwhile, takewhile

from kb.oracle.type_lines import CARD_TYPES
from kb.questions.stories.cards import TOKEN_TYPES
from kb.questions.stories.clauses import Clause
from kb.questions.stories.looks import may_describe
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Scene, Thing
from kb.questions.vocabulary import Sense
from ontology.messages import say
from ontology.values import replace

_Told = tuple[Clause, Phrase]
_CARD, _INCLUDED = Sense("thing", "card"), Sense("det", "included")
# A comma, a colon, a dash or a bracket, and no "and".
_NARROW = len(" ( ")


def take_the_appositions(scene: Scene, clauses: list[Clause]) -> None:
    """Where it may as well be a longer list, that is tried too."""
    row = [(clause, each) for clause in clauses for each in clause.phrases]
    for at, (where, heading) in enumerate(row):
        if heading.kind != "thing" or heading not in where.phrases or heading.has("det", "no"):
            continue
        after = list(
            dropwhile(lambda each: each[1].kind in ("zone", "state") or each[1].value == "host", row[at + 1 :])
        )
        items = list(takewhile(lambda each: _is_beside(heading, where, each), after))  # noqa: B023
        if not items:
            continue
        gap = items[0][1].span[0] - row[row.index(items[0]) - 1][1].span[1]
        if items[0][1].has("det", "included"):
            _count_them_in(heading, [each for _, each in items])
        elif _has_a_cause(after[1:2]):
            continue
        elif (gap <= _NARROW or [each.kind for each in items[0][1].mods] == ["size"]) and (
            same := _the_same_as(scene, heading, items)
        ):
            is_last = heading.is_listed and heading.span[0] - row[at - 1][1].span[1] > _NARROW
            if _is_surely_so(heading, same, items, is_last=is_last) or not scene.fork(say("ask-open-number")):
                for clause, each in items[: len(same)]:
                    clause.phrases.remove(each)
                rename(where, heading, heading, same)


def _has_a_cause(told: list[_Told]) -> bool:
    """ "(3/3 with the King)" is a clause of its own."""
    return any(each.prep in ("with", "thanks", "from") and each.has("det", "the") for _, each in told)


def _is_beside(heading: Phrase, where: Clause, told: _Told) -> bool:
    clause, item = told
    is_bare = not (clause.verb or clause.is_asked or clause.wh) and clause.sentence == where.sentence
    is_bare = is_bare and clause.link not in ("then", "after", "before")
    return item.kind == "thing" and item.prep in ("", heading.prep) and (item.is_listed if clause is where else is_bare)


def _count_them_in(heading: Phrase, items: list[Phrase]) -> None:
    """ "Three creatures, including A"."""
    total = sum(each.count or 1 for each in takewhile(lambda each: _may_be_of(heading, each), items))
    if heading.named or not 0 < total < (heading.count or 0):
        return
    items[0].mods.remove(_INCLUDED)
    # A zone's count takes in the cards that are named in it.
    if heading.values("thing") != ["card"] or len(heading.mods) > 1 + heading.has("det", "only"):
        heading.count, heading.mods = (heading.count or 0) - total, [*heading.mods, Sense("det", "other")]


def _the_same_as(scene: Scene, heading: Phrase, items: list[_Told]) -> list[Phrase]:
    """The first of the items that are as many as the heading, if each may be of it."""
    fitting = list(takewhile(lambda each: _may_be_of(heading, each), (each for _, each in items)))
    if not fitting or (heading.plural and not (heading.count or heading.named)):
        return []
    if fitting[0].has("det", "both", "all", "each") and heading.count and fitting[0].count in (None, heading.count):
        return [replace(fitting[0], count=heading.count)]
    if any(each.plural and not (each.count or each.named) for each in fitting):
        return []
    totals = list(accumulate(each.count or 1 for each in fitting))
    if (count := heading.count or 1) not in totals or (scene.russian and count == 1):
        return []
    return fitting[: totals.index(count) + 1]


def _as_a_thing(phrase: Phrase) -> Thing:
    words = {*phrase.values("thing"), *phrase.values("subtype")}
    return Thing(phrase.span, phrase.named, words, size="".join(phrase.values("size")[:1]))


def _may_be_of(heading: Phrase, item: Phrase) -> bool:
    """It tells more of what the heading names, and nothing else."""
    if item.has("det", "other", "no") or (item.owner and heading.owner and item.owner.value != heading.owner.value):
        return False
    if item.named:
        return not heading.named and may_describe(heading.mods, item.named)
    whole, part = _as_a_thing(heading), _as_a_thing(item)
    is_bare = [each.kind for each in item.mods] == ["size"]
    if heading.named:
        face = heading.named.card.faces[max(heading.named.face, 0)]
        is_its_size = part.size == f"{face.power}/{face.toughness}" or "*" in f"{face.power}{face.toughness}"
        return (
            bool(part.size)
            and may_describe(item.mods, heading.named)
            and bool(is_bare or is_its_size or heading.extras)
        )
    if whole.size:
        return bool(part.size) and bool(heading.extras or (is_bare and heading.has("det")))
    subtypes, others = set(heading.values("subtype")), set(item.values("subtype"))
    is_a_token = whole.words == {"token"} and not TOKEN_TYPES.isdisjoint(others)
    is_of_its_types = is_a_token or (whole.kinds & CARD_TYPES <= part.kinds and (not others or subtypes <= others))
    tells_more = bool(part.size or others - subtypes or part.words - whole.words - {"card", "permanent", "spell"})
    return is_of_its_types and tells_more


def _is_surely_so(heading: Phrase, same: list[Phrase], items: list[_Told], *, is_last: bool) -> bool:
    """ "Two creatures, A and B" may be a list of three. One that "and" has ended, or "two other creatures", is not."""
    if same[0].has("det", "both", "all", "each") or (len(same) > 1 and sum(each.count or 1 for each in same) > 2):
        return True
    is_a_heading = is_last or heading.has("det", "other", "only") or heading.values("thing") == ["card"]
    return is_a_heading and len(same) == len(items)


def rename(where: Clause, first: Phrase, subject: Phrase, said: list[Phrase]) -> None:
    kept = [each for each in first.mods if each.kind != "det" or each.value == "only"]
    kept += [each for each in subject.mods if each.kind not in ("det", "thing") and each not in kept]
    renamed = [
        replace(
            first,
            named=each.named or first.named,
            count=each.count,
            plural=each.plural,
            span=first.span if len(said) == 1 else each.span,
            owner=first.owner or subject.owner or each.owner,
            mods=[
                *kept,
                *(mod for mod in each.mods if mod.kind != "det"),
                *[_CARD] * (len(said) > 1 and bool(each.named)),
            ],
            extras=[*first.extras, *each.extras],
            is_listed=first.is_listed or at > 0,
        )
        for at, each in enumerate(said)
    ]
    for name in ("named", "count", "plural", "owner", "mods", "extras"):
        setattr(first, name, getattr(renamed[0], name))
    if renamed[1:]:
        after = where.phrases.index(first) + 1
        where.phrases[after:after] = renamed[1:]
