"""Russian verbs that are several English ones, of which the clause shows one."""

from collections.abc import Callable
from dataclasses import replace

from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.deeds import Deed
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import anything, is_permanent, it, may_die, require
from kb.questions.translation.words import Word


def settle_the_sense(deed: Deed) -> None:
    if settle := _SENSES.get(deed.verb):
        settle(deed)


def _dative(deed: Deed) -> Group | None:
    return deed.clause.take(lambda each: not each.prep and each.may_be("datv") and not each.is_("noun", "time"))


def _is_a_players(deed: Deed) -> bool:
    return deed.subject is None or deed.subject.is_player


def _cast(deed: Deed) -> None:
    """«Разыграть» is said of lands too."""
    given = deed.subject if deed.is_passive else deed.object
    deed.verb = "play" if given and "land" in given.types else "cast"


def _play(deed: Deed) -> None:
    given = deed.subject if deed.is_passive else deed.object
    if given and (given.is_("noun", "counter") or given.has("counter") or _is_hung(deed, given)):
        deed.verb = "put"
    elif given and deed.clause.take(lambda each: each.is_("zone", "battlefield")):
        require(not deed.clause.sees(lambda each: each.prep == "using" or each.must_be("ablt")))
    elif given and given.is_spell:
        deed.verb = "cast"


def _is_hung(deed: Deed, given: Group) -> bool:
    return "equipment" in given.types and deed.clause.sees(is_an_aim)


def _put(deed: Deed) -> None:
    given = deed.object
    if given and given.is_spell and deed.clause.sees(is_an_aim):
        deed.verb = "cast"
    elif given and given.is_thing and not given.is_worn and _is_a_players(deed):
        is_placed = deed.clause.sees(lambda each: each.is_("zone") or each.prep == "using")
        deed.verb = "put" if is_placed else "play"


def _fly_at(deed: Deed) -> None:
    """«В него летит Шок»."""
    deed.verb, deed.is_passive = "cast", True
    require(deed.subject and (deed.subject.is_spell or deed.subject.is_worn))


def _respond(deed: Deed) -> None:
    if deed.object:
        deed.clause.groups.insert(0, replace(deed.object, prep="using"))
    if spell := deed.clause.take(lambda each: each.prep == "using" or (not each.prep and each.may_be("ablt"))):
        deed.verb, deed.object = "cast", replace(spell, prep="")
        if not deed.clause.has("adverb", "in response"):
            deed.clause.words.append(Word("adverb", "in response"))
        deed.clause.take(lambda each: each.prep == "on" and each.is_("pronoun", "that"))


def _give(deed: Deed) -> None:
    given = deed.object
    if given and _is_a_players(deed) and (given.is_spell or "aura" in given.types):
        deed.verb = "cast"
    elif given and given.is_("noun", "mana"):
        deed.verb = "make"
    elif whom := _dative(deed):
        fits = may_die if given and not given.is_thing else anything
        deed.recipient = deed.referents.settled(whom, fits, may_be_a_player=bool(given and given.is_("noun", "life")))


def _get(deed: Deed) -> None:
    got = deed.object or deed.clause.counted
    if got and (got.is_("noun", "damage") or (got.is_bare_number and not _is_a_players(deed))):
        deed.verb = "take"
    elif got and got.is_("noun", "life"):
        deed.verb = "gain"
    elif got and got.is_spell and got.is_("card") and deed.subject:
        deed.clause.groups.insert(0, replace(deed.subject, prep="in", cases=None))
        deed.verb, deed.subject, deed.object, deed.is_passive = "cast", got, None, True


def _draw(deed: Deed) -> None:
    got = deed.object or deed.clause.counted
    if got and got.is_("noun", "damage"):
        deed.verb = "take"


def _hit(deed: Deed) -> None:
    """«Бить» is to attack, unless a spell does it."""
    doers = [each for each in (deed.subject, *deed.clause.groups) if each and not each.is_player]
    is_struck = deed.object is not None and not deed.object.is_player and "planeswalker" not in deed.object.types
    if not any(each.is_spell or each.is_("noun") for each in doers):
        require(not is_struck)
        deed.verb = "attack"
        _attack(deed)


def _attack(deed: Deed) -> None:
    clause, struck = deed.clause, deed.object
    if struck and _is_a_players(deed) and not struck.is_player and struck.types.isdisjoint(("planeswalker", "battle")):
        # An English name shows no case, and nobody attacks a creature.
        require(struck.may_be("ablt"))
        clause.groups.insert(0, replace(struck, prep="using"))
        deed.object = None
    is_mine = deed.subject is not None and deed.subject.is_("pronoun", "i")
    for group in (each for each in clause.groups if is_mine and each.owner and each.owner.kind == "person"):
        # «Атакую Медведем оппа».
        require(deed.object is None and group.prep in ("", "using"))
        deed.object, group.owner = Group(head=group.owner), None


def _block(deed: Deed) -> None:
    blocked, clause = deed.object, deed.clause
    has_means = clause.sees(lambda each: each.prep == "using" or (not each.prep and each.may_be("ablt")))
    if blocked and blocked.is_bare_number:
        deed.object, deed.complement = None, [f"{blocked.count} of them"]
        require(blocked.count and not blocked.has("det", "no"))
    elif blocked and _is_a_players(deed) and not deed.is_impersonal and blocked.may_be("ablt") and not has_means:
        # «Опп блочит Hill Giant» may name the blocker or the attacker.
        require(deed.referents.attackers)
        if not deed.referents.is_attacking(blocked):
            clause.groups.insert(0, replace(blocked, prep="using"))
            deed.object = None


def _get_through(deed: Deed) -> None:
    subject = deed.subject
    if subject and subject.is_spell:
        deed.verb = "resolve"


def _fight(deed: Deed) -> None:
    if foe := deed.clause.take(lambda each: each.prep == "with"):
        deed.object = deed.referents.settled(replace(foe, prep=""), may_die)


def _stop(deed: Deed) -> None:
    if deed.object is None and (whom := _dative(deed)):
        deed.object = deed.referents.settled(whom, may_be_a_player=True)


def _work(deed: Deed) -> None:
    if struck := deed.clause.take(
        lambda each: each.prep == "on" and (each.is_thing or each.is_pronoun or each.is_player)
    ):
        deed.verb, deed.object = "affect", replace(struck, prep="")


def _trigger(deed: Deed) -> None:
    if deed.subject and deed.subject.is_("noun", "trigger", "ability"):
        deed.verb = "go off"


def _enter(deed: Deed) -> None:
    clause, subject = deed.clause, deed.subject
    clause.take(lambda each: each.is_("zone", "battlefield"))
    is_a_token = subject is not None and (subject.is_("subtype") or subject.is_("thing", "token"))
    if clause.is_asked and subject and is_a_token and not (clause.has("state") or deed.referents.knows(subject)):
        # «Дух появится?»
        require(not subject.owner)
        deed.verb, deed.is_passive, deed.is_new = "create", True, True


def _stay(deed: Deed) -> None:
    if deed.clause.word("state", "alive") or deed.clause.take(
        lambda each: each.head is None and each.has("state", "alive")
    ):
        deed.verb = "survive"
    elif deed.subject and deed.subject.is_("keyword"):
        deed.verb, deed.object, deed.subject = "keep", deed.subject, deed.referents.settled(it(), may_die)


def _become(deed: Deed) -> None:
    if what := deed.clause.take(lambda each: each.prep in ("", "in") and each.is_thing):
        deed.object = replace(what, prep="")


def _cost(deed: Deed) -> None:
    deed.clause.take(lambda each: not each.prep and each.is_("pronoun", "i") and each.must_be("datv"))
    if price := deed.clause.take(lambda each: each.prep in ("", "in") and not each.is_thing):
        deed.object = replace(price, prep="")


def _lie(deed: Deed) -> None:
    """«На него ляжет жетон»."""
    host = deed.clause.take(lambda each: each.prep == "on" and not each.is_("zone"))
    deed.verb, deed.object = "get", deed.subject
    deed.subject = deed.referents.settled(replace(host, prep="") if host else it(), is_permanent)


_SENSES: dict[str, Callable[[Deed], None]] = {
    "cast": _cast,
    "play": _play,
    "put": _put,
    "fly at": _fly_at,
    "respond": _respond,
    "give": _give,
    "get": _get,
    "draw": _draw,
    "hit": _hit,
    "attack": _attack,
    "block": _block,
    "get through": _get_through,
    "fight": _fight,
    "stop": _stop,
    "work": _work,
    "trigger": _trigger,
    "enter": _enter,
    "stay": _stay,
    "become": _become,
    "cost": _cost,
    "lie": _lie,
    "help": _stop,
}
