"""One thing told of twice: «два существа: Лев и Труп», «Медведь, на котором Злоба»."""

from kb.questions.choices import UnclearError
from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import Group
from ontology.values import replace

_BRINGING = ("cast", "play", "put", "create", "enter")
_UNDER_WAY = ("cast", "play", "attack", "block", "control")


def without_its_apposition(group: Group) -> Group:
    """A sort that is followed by cards of that sort is those cards, if they are as many."""
    group.listed = [each for each in group.listed if each.head or not each.has("quality", "nontoken")]
    cards = group.listed
    if group.head and group.has("size") and group.count is None and any(each.head is None for each in cards):
        # «Существа 5/4 и 2/2» are one of each.
        group = replace(group, head=replace(group.head, plural=False))
    is_a_sort = group.is_("thing") or group.is_bare_number
    if not (is_a_sort and cards and cards[0].follows_a_pause and cards[0].is_("card")):
        return group
    if group.head is not None and group.head.english not in (*cards[0].types, "permanent", "card", "blocker"):
        return group
    count = group.count or (None if group.head and group.head.plural else 1)
    if count not in (None, sum(each.count or 1 for each in cards)) or group.extras or group.has("size"):
        raise UnclearError
    is_all = group.has("det", "only")
    mods = [replace(each, typed="только") for each in group.mods if is_all and each.is_("det", "only")]
    if len(mods) < len(group.mods):
        raise UnclearError
    return replace(
        cards[0],
        prep=group.prep,
        cases=group.cases,
        before_verb=group.before_verb,
        owner=cards[0].owner or group.owner,
        mods=mods + cards[0].mods,
        listed=cards[1:],
    )


def with_relatives_first(clauses: list[Clause]) -> list[Clause]:
    """What a relative clause says is mostly so already, and English is plainest where that is told first."""
    told: list[Clause] = []
    is_broken_off = False
    for clause in clauses:
        host = told[-1] if told else None
        if host and is_broken_off and clause.link == "comma":
            host.merge(clause)
            is_broken_off = False
        elif host and clause.link == "relative" and host.groups and _is_so_already(clause, host):
            _hand_over(host, clause)
            clause.link, clause.is_a_preface, host.opens = "stop" if host.link == "stop" else "comma", True, True
            host.link = "comma" if host.link == "stop" else host.link
            told.insert(-1, clause)
            is_broken_off = not host.has_a_predicate and not host.is_whole
        else:
            told.append(clause)
            is_broken_off = False
    return told


def _is_so_already(clause: Clause, host: Clause) -> bool:
    is_brought = host.verb is not None and host.verb.english in _BRINGING and not host.groups[-1].prep
    is_earlier = clause.verb is None or clause.verb.verb.form in ("past", "done") or clause.verb.english in _UNDER_WAY
    return (
        is_earlier
        and not is_brought
        and (host.groups[-1].is_thing or host.groups[-1].is_("person"))
        and not host.groups[-1].listed
    )


def _hand_over(host: Clause, clause: Clause) -> None:
    meant, pronoun = host.groups[-1], clause.groups[0]
    if meant.head is None:
        raise UnclearError
    clause.groups[0] = replace(meant, prep=pronoun.prep, cases=pronoun.cases, before_verb=True)
    host.groups[-1] = replace(meant, mods=[], extras=[], count=None, is_told_again=meant.is_thing)
