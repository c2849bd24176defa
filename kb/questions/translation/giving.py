"""Verbs of giving, getting, keeping and costing, whose English depends on what it is that changes hands."""

from collections.abc import Callable

from kb.questions.stories import cards
from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.deeds import Deed
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import anything, is_permanent, it, may_die, require
from kb.questions.translation.traits import as_a_thing, speaks_of
from kb.questions.translation.words import Word
from ontology.values import replace


def is_a_way_to_get_mana(deed: Deed) -> bool:
    """«Можно брать с него ману?», «она тапается на синюю?»"""
    clause, mana = deed.clause, deed.object
    if not clause.is_asked or clause.counted:
        return False
    if deed.verb == "tap" and not deed.is_a_players and clause.sees(lambda each: each.prep in ("on", "for")):
        clause.words += [] if clause.has("can") else [Word("can", "may")]
        return True
    if mana is None or not mana.is_("noun", "mana") or deed.verb not in ("draw", "get", "give", "create", "remove"):
        return False
    maker = clause.take(lambda each: each.prep in ("with", "from")) if deed.is_a_players else deed.subject
    maker = maker and deed.referents.settled(maker, is_permanent)
    abilities = cards.activations_of(as_a_thing(maker.head)) if maker else []
    if maker is None or not ("land" in maker.types or any(each.adds_mana for each in abilities)):
        require(not maker or not deed.is_a_players)
        return False
    deed.verb, deed.subject, deed.object = "tap", replace(maker, prep=""), None
    clause.groups.insert(0, replace(mana, prep="for"))
    clause.words += [] if clause.has("can") else [Word("can", "may")]
    return True


def dative_of(deed: Deed) -> Group | None:
    return deed.clause.take(lambda each: not each.prep and each.may_be("datv") and not each.is_("noun", "time"))


def _give(deed: Deed) -> None:
    given = deed.object
    is_gained = deed.is_impersonal and (deed.clause.counted or (given and not given.is_spell and not given.is_worn))
    if is_gained and (whom := deed.clause.take(lambda each: each.is_player and each.must_be("datv"))):
        # «Дадут ли мне карту?»
        deed.verb, deed.subject, deed.is_impersonal = "get", whom, False
        _get(deed)
    elif given and deed.is_a_players and (given.is_spell or "aura" in given.types):
        deed.verb = "cast"
    elif given and given.is_("noun", "mana"):
        deed.verb = "make"
    elif given and given.is_("card") and deed.clause.sees(is_an_aim):
        deed.verb = "use"
    elif given and given.is_("keyword") and given.of and not deed.clause.bare:
        # «Даю флешбэк Thoughtseize».
        deed.recipient, given.of = given.of, None
    elif whom := dative_of(deed):
        fits = may_die if given and not given.is_thing else anything
        deed.recipient = deed.referents.settled(whom, fits, may_be_a_player=bool(given and given.is_("noun", "life")))


def _get(deed: Deed) -> None:
    got = deed.object or deed.clause.counted or deed.clause.take(lambda each: not each.prep and each.is_spell)
    if got and (got.is_("noun", "damage") or (got.is_bare_number and not deed.is_a_players)):
        deed.verb = "take"
    elif got and got.is_("noun", "life"):
        deed.verb = "gain"
    elif got and got.is_("noun", "poison") and got.has("ordinal"):
        got.head, got.owner, got.mods = (
            Word("noun", "counter"),
            Word("owner", "self"),
            [*got.mods, Word("counter", "poison")],
        )
    elif got and got.is_spell and got.is_("card") and deed.subject:
        deed.clause.take(lambda each: each.is_("noun", "face") and not each.owner)
        deed.clause.groups.insert(0, replace(deed.subject, prep="in", cases=None))
        deed.verb, deed.subject, deed.object, deed.is_passive = "cast", got, None, True


def _draw(deed: Deed) -> None:
    got = deed.object or deed.clause.counted
    if got and got.is_("noun", "damage"):
        deed.verb = "take"
    elif got and got.is_thing and deed.clause.sees(lambda each: speaks_of(each.head, "steal")):
        deed.verb = "steal"
    elif deed.clause.sees(lambda each: each.is_("zone", "hand") and each.prep == "in"):
        # «Берёт в руку» needn't be a draw.
        deed.verb = "put"


def _keep(deed: Deed) -> None:
    """«Он оставит духа?»"""
    left, dead = deed.object, deed.subject
    if left and dead and left.types and not deed.referents.knows(left) and speaks_of(dead.head, "token"):
        deed.verb = "create"


def _accrue(deed: Deed) -> None:
    require(deed.subject and deed.subject.is_player)
    deed.verb = "get"
    _get(deed)


def _benefit(deed: Deed) -> None:
    if deed.subject and (
        lord := deed.clause.take(lambda each: each.prep in ("from", "with", "thanks") and each.is_thing)
    ):
        deed.verb, deed.subject, deed.object = "pump", replace(lord, prep=""), deed.subject


def _pay(deed: Deed) -> None:
    """A bare figure that is paid for a card with Phyrexian mana may be mana or life."""
    paid_for = [each.head.named.card for each in deed.clause.groups if each.head and each.head.named]
    is_open = any("/P}" in (face.mana_cost or "") for card in paid_for for face in card.faces)
    if deed.object and deed.object.is_bare_number:
        require(not is_open)
        deed.object.cases = None


def _have(deed: Deed) -> None:
    if deed.object and deed.object.is_("noun", "bonus"):
        deed.verb = "get"
    elif deed.object and deed.object.is_("noun", "size") and (size := deed.clause.take(lambda each: each.has("size"))):
        deed.verb, deed.object, deed.complement = "be", None, ["a", size.mods[-1].english]
    elif deed.object is None:
        deed.object = deed.clause.take(lambda each: not each.prep and each.is_("keyword"))


def _lose(deed: Deed) -> None:
    """«Я потеряю существо?»"""
    lost, loser = deed.object, deed.subject
    if lost and loser and loser.is_("pronoun", "i") and "creature" in lost.types:
        deed.verb, deed.subject, deed.object = "die", replace(lost, owner=lost.owner or Word("owner", "i")), None


def _cost(deed: Deed) -> None:
    deed.clause.take(lambda each: not each.prep and each.is_("pronoun", "i") and each.must_be("datv"))
    deed.clause.take(lambda each: not each.prep and each.is_("pronoun", "self"))
    if price := deed.clause.take(lambda each: each.prep in ("", "in") and not each.is_thing):
        deed.object = replace(price, prep="")


def _reduce(deed: Deed) -> None:
    """«Снижает стоимость Шока»."""
    if deed.object and deed.object.head and deed.object.is_("keyword") and deed.object.of:
        # «Удешевляет флешбэк у Душ».
        deed.clause.words.append(Word("adverb", f"with {deed.object.head.english}"))
        deed.object = deed.object.of
    if deed.object and deed.object.is_("noun", "cost") and deed.object.of:
        deed.object = deed.object.of
    require(deed.object and deed.object.is_thing)
    deed.verb = "tax" if deed.verb == "raise" else deed.verb


def _is_what_it_becomes(group: Group) -> bool:
    is_a_sort = (group.is_thing or group.has("quality")) and (not group.is_("card") or "land" in group.types)
    return is_a_sort and not group.prep and group.must_be("ablt")


def _create(deed: Deed) -> None:
    if deed.object and deed.object.has("sign"):
        deed.verb = "activate"
        if whose := dative_of(deed):
            deed.object.of = deed.referents.settled(whose, is_permanent)
        return
    if made := deed.object:
        # «Сделал двух солдат с Тревоги».
        deed.clause.groups += [replace(each, prep="using") for each in made.extras if each.prep == "from"]
        made.extras = [each for each in made.extras if each.prep != "from"]
    is_a_sort = made is not None and made.is_thing and not made.is_("thing", "token")
    if (
        made
        and is_a_sort
        and (
            old := deed.clause.take(
                lambda each: each.prep == "from" and each.may_be("gent") and not (each.is_spell or each.is_("zone"))
            )
        )
    ):
        # «Делает из него лося».
        deed.object = deed.referents.settled(replace(old, prep=""), is_permanent)
        deed.verb, deed.complement = "turn", ["into", deed.referents.worded(made, is_definite=False)]
        deed.referents.mentions.pop()
    elif deed.object and (into := deed.clause.take(_is_what_it_becomes)):
        # «Делает мои земли Болотами».
        require(not (deed.is_a_players and into.is_thing))
        deed.verb, deed.complement = "make", [deed.referents.worded(into, is_definite=False)]
    elif not deed.is_a_players and (whom := dative_of(deed)):
        deed.verb, deed.recipient = "give", whom


def _pump(deed: Deed) -> None:
    """«Пампнул его на +3/+3»."""
    if deed.object and (
        bonus := deed.clause.take(lambda each: each.prep == "on" and each.has("counter") and not each.head)
    ):
        deed.verb, deed.recipient, deed.object = "give", deed.object, replace(bonus, prep="")


def _lie(deed: Deed) -> None:
    """«На него ляжет жетон»."""
    host = deed.clause.take(lambda each: each.prep == "on" and not each.is_("zone"))
    deed.verb, deed.object = "get", deed.subject
    deed.subject = deed.referents.settled(replace(host, prep="") if host else it(), is_permanent)


def _stay(deed: Deed) -> None:
    # «Жетоны на существе» would have to be put there first.
    require(
        not (
            deed.subject
            and deed.subject.is_("noun", "counter")
            and deed.clause.sees(
                lambda each: each.prep == "on" and each.is_("thing") and not deed.referents.knows(each)
            )
        )
    )
    if deed.clause.word("state", "alive") or deed.clause.take(
        lambda each: each.head is None and each.has("state", "alive")
    ):
        deed.verb = "survive"
    elif deed.clause.has("state") and (
        not deed.clause.is_asked or deed.clause.has("state", "attacking", "blocking", "blocked")
    ):
        deed.verb = "be"
    elif what := deed.clause.take(lambda each: not each.prep and each.may_be("ablt") and not each.is_pronoun):
        # «Остаётся легендарной».
        deed.verb, deed.complement = (
            "have" if what.is_("keyword") else "be",
            [deed.referents.worded(what, is_definite=False)],
        )
        deed.clause.words.append(Word("adverb", "still"))
    elif deed.subject and deed.subject.is_("keyword"):
        deed.verb, deed.object, deed.subject = "keep", deed.subject, deed.referents.settled(it(), may_die)


def _become(deed: Deed) -> None:
    if what := deed.clause.take(lambda each: each.prep in ("", "in") and each.is_thing):
        deed.object = replace(what, prep="")


OF_GIVING: dict[str, Callable[[Deed], None]] = {
    "give": _give,
    "get": _get,
    "draw": _draw,
    "stay": _stay,
    "become": _become,
    "cost": _cost,
    "lie": _lie,
    "keep": _keep,
    "pump": _pump,
    "accrue": _accrue,
    "have": _have,
    "pay": _pay,
    "benefit": _benefit,
    "reduce": _reduce,
    "raise": _reduce,
    "lose": _lose,
    "create": _create,
}
