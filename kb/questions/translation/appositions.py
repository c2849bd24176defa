"""One thing told of twice: «два существа: Лев и Труп», «Медведь, на котором Злоба»."""

from kb.questions.choices import UnclearError
from kb.questions.translation.clauses import Clause
from kb.questions.translation.groups import Group
from ontology.values import replace

_BRINGING = ("cast", "play", "put", "create", "enter")
_UNDER_WAY = ("copy", "cast", "play", "attack", "block", "control")


def without_its_apposition(group: Group) -> Group:
    """A sort that is followed by things of that sort is those things, if they are as many."""
    group.listed = [each for each in group.listed if each.head or not each.has("quality", "nontoken")]
    if group.head and group.has("size") and group.count is None and any(each.head is None for each in group.listed):
        # «Существа 5/4 и 2/2» are one of each.
        group = replace(group, head=replace(group.head, plural=False))
    if group.listed and not _is_spelt_out(group):
        rest = without_its_apposition(replace(group.listed[0], listed=group.listed[1:]))
        group.listed = [replace(rest, listed=[]), *rest.listed]
    if not _is_spelt_out(group):
        return group
    parts = group.listed
    count = group.count or (None if group.head and group.head.plural else 1)
    mods = [replace(each, typed="только") for each in group.mods if each.is_("det", "only") and parts[0].is_("card")]
    is_plain = all(each.is_("det", "only", "other") for each in group.mods) and not group.extras
    if count not in (None, sum(each.count or 1 for each in parts)) or not is_plain:
        raise UnclearError
    return replace(
        parts[0],
        prep=group.prep,
        cases=group.cases,
        before_verb=group.before_verb,
        owner=parts[0].owner or group.owner,
        mods=mods + parts[0].mods,
        listed=parts[1:],
    )


def _is_spelt_out(sort: Group) -> bool:
    if not ((sort.is_("thing") or sort.is_bare_number) and sort.listed and sort.listed[0].follows_a_pause):
        return False
    first = sort.listed[0]
    if first.is_("card"):
        return sort.head is None or sort.head.english in (*first.types, "permanent", "card", "blocker")
    # «Пять существ: два моих и три чужих».
    return bool(first.owner and first.count and not sort.owner and sort.head and first.is_("thing", sort.head.english))


def with_relatives_first(clauses: list[Clause]) -> list[Clause]:
    """What a relative clause says is mostly so already, and English is plainest where that is told first."""
    told: list[Clause] = []
    is_broken_off = False
    for clause in clauses:
        host = told[-1] if told else None
        if host and is_broken_off and clause.link == "comma":
            host.merge(clause)
            is_broken_off = False
        elif host and clause.link == "relative" and host.groups and _only_describes(clause, host.groups[-1]):
            is_broken_off = not host.has_a_predicate and not host.is_whole
        elif host and clause.link == "relative" and host.groups and _is_so_already(clause, host):
            _hand_over(host, clause)
            clause.link, clause.is_a_preface, host.opens = "stop" if host.link == "stop" else "comma", True, True
            host.link = "comma" if host.link == "stop" else host.link
            told.insert(-1, clause)
            is_broken_off = not host.has_a_predicate and not host.is_whole
        elif host and len(told) > 1 and told[-2].is_a_preface and _goes_on_with(told[-2], clause, host):
            # «…, которую я положил и оживил».
            clause.is_a_preface = True
            told.insert(-1, clause)
        else:
            if host and clause.link == "relative":
                _bind(host, clause)
            told.append(clause)
            is_broken_off = False
    return told


def _goes_on_with(relative: Clause, clause: Clause, host: Clause) -> bool:
    is_alike = relative.verb and clause.verb and relative.verb.verb == clause.verb.verb and clause.link == "and"
    return bool(is_alike) and not clause.bare and not (host.verb and clause.verb and host.verb.verb == clause.verb.verb)


def _only_describes(clause: Clause, meant: Group) -> bool:
    """«…, которое стоит с прошлого хода» is taken anyway, and «…, снаряжённое Молотом» goes into the group."""
    others, verb = clause.groups[1:], clause.verb
    if verb is None and not others and [each.kind for each in clause.words if each.english != "for a while"] == ["be"]:
        return clause.has("adverb", "for a while") and not clause.groups[0].prep
    is_worn = (
        verb is not None and verb.english in ("equip", "enchant") and verb.verb.form == "done" and not clause.words
    )
    if is_worn and meant.is_thing and [each.is_worn and not each.listed for each in others] == [True]:
        meant.extras.append(replace(others[0], prep="with"))
        return True
    return False


def _is_so_already(clause: Clause, host: Clause) -> bool:
    is_brought = host.verb is not None and host.verb.english in _BRINGING and not host.groups[-1].prep
    is_earlier = clause.verb is None or clause.verb.verb.form in ("past", "done") or clause.verb.english in _UNDER_WAY
    meant = host.groups[-1].of or host.groups[-1]
    return is_earlier and not is_brought and (meant.is_thing or meant.is_("person")) and not host.groups[-1].listed


def _hand_over(host: Clause, clause: Clause) -> None:
    last, pronoun = host.groups[-1], clause.groups[0]
    meant = last.of or last
    if meant.head is None and not meant.has("size"):
        raise UnclearError
    clause.groups[0] = replace(meant, prep=pronoun.prep, cases=pronoun.cases, before_verb=True)
    again = replace(meant, mods=[] if meant.head else meant.mods, extras=[], count=None, is_told_again=meant.is_thing)
    host.groups[-1] = replace(last, of=again) if last.of else again


def _bind(host: Clause, clause: Clause) -> None:
    """«Который» is what stood last in Russian, which needn't stand last in English."""
    meant, pronoun = ((host.infinitive or host).groups or [Group()])[-1], clause.groups[0]
    meant = (meant, *meant.listed)[-1]
    if not meant.is_thing and not meant.is_("noun", "ability", "trigger") and not meant.is_("person"):
        raise UnclearError
    clause.groups[0] = replace(meant, prep=pronoun.prep, cases=pronoun.cases, before_verb=True, listed=[])
    clause.groups[0].is_told_again = not meant.is_player
