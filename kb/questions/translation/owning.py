"""Whose a thing is, where «у» or a dative says so, and what only looks like its owner."""

from typing import TYPE_CHECKING

from kb.questions.translation.adjuncts import is_an_aim
from kb.questions.translation.groups import PARTS, Group
from kb.questions.translation.referents import it, require
from kb.questions.translation.words import Word
from ontology.values import replace

if TYPE_CHECKING:
    from kb.questions.translation.deeds import Deed

_HARMING = ("kill", "destroy", "exile", "counter", "bounce", "tap", "animate", "blink", "remove", "raise", "reduce")


def give_it_its_owner(deed: "Deed") -> None:
    """«У меня умирает Медведь», «увёл у оппа Дракона», «упорство у Прохвостов»."""
    clause = deed.clause
    if (holder := clause.take(lambda each: each.prep == "near")) is None:
        return
    groups = [each for each in (deed.subject, *clause.bare) if each]
    part = next(
        (
            each
            for each in groups
            if each.is_("keyword") or each.has("sign") or each.is_("noun", *PARTS, "counter", "regeneration")
        ),
        None,
    )
    holder = deed.referents.settled(holder, may_be_a_player=part is None)
    if deed.subject and deed.subject.is_("thing", "equipment") and deed.verb == "cost":
        # «Эквип у Косторуба».
        deed.subject, deed.complement = (
            replace(it(), said="it"),
            ["to equip", deed.referents.worded(replace(holder, prep=""))],
        )
        return
    if deed.verb == "cost" and deed.subject and deed.subject.head and deed.subject.is_("keyword"):
        # «Флешбек у Душ».
        clause.words.append(Word("adverb", f"with {deed.subject.head.english}"))
        deed.subject = replace(holder, prep="")
        return
    if not holder.is_player:
        require(part and not part.of)
        assert part is not None
        if deed.verb == "stay" and part is deed.subject:
            deed.verb, deed.subject, deed.object = "keep", replace(holder, prep=""), part
        else:
            part.of = replace(holder, prep="")
        return
    if (
        deed.verb == "stay"
        and deed.referents.has_a_theft
        and deed.subject
        and deed.subject.is_thing
        and not clause.sees(lambda each: each.is_("zone"))
    ):
        # «Он останется у меня?»
        deed.verb, deed.subject, deed.object = "keep", replace(holder, prep=""), deed.subject
        return
    beside = [each for each in clause.groups if each.prep == "under" and each.is_thing]
    groups = [each for each in groups if each.may_be("nomn", "accs", "gent")]
    owned = next((each for each in (*beside, *groups, *clause.groups) if each.is_thing or each.is_("zone")), part)
    owned = clause.take(lambda each: each.is_("zone", "hand", "graveyard", "library")) or owned
    require(owned and holder.head)
    assert owned is not None
    assert holder.head is not None
    clause.groups += [owned] if owned.is_("zone") and owned not in clause.groups else []
    is_mine = holder.is_("pronoun", "i")
    for each in (owned, *owned.listed):
        each.owner = each.owner or (Word("owner", "i") if is_mine else holder.head)


def say_whose_it_is(deed: "Deed") -> None:
    """«Ему в лицо», «мне в руку»."""
    clause = deed.clause
    place = next((each for each in clause.groups if each.is_("noun", "face") or each.is_("zone", "hand")), None)
    whose = place and clause.take(
        lambda each: not each.prep and each.must_be("datv") and (each.is_player or each.is_pronoun)
    )
    if place and whose and whose.head:
        is_mine = whose.is_("pronoun", "i", "self")
        place.owner = Word("owner", whose.head.english) if is_mine else Word("person", "opponent")
    elif deed.verb in _HARMING and (owned := next((each for each in clause.bare if each.is_thing), None)):
        # «Сломать ему землю».
        whose = clause.take(
            lambda each: not each.prep and each.head and each.head.typed in ("ему", "мне", "оппу", "оппоненту")
        )
        if whose:
            owned.owner = Word("owner", "i") if whose.is_("pronoun", "i") else Word("person", "opponent")


def part_the_opponent_from_the_means(deed: "Deed") -> None:
    """«Пингую Адептом оппонента» is done to him, and not with what is his."""
    is_mine = deed.subject is not None and deed.subject.is_("pronoun", "i")
    if (
        deed.object
        or not is_mine
        or deed.verb not in ("ping", "target", "kill", "drain")
        or deed.clause.sees(is_an_aim)
    ):
        return
    for means in (each for each in deed.clause.groups if each.owner and each.owner.kind == "person" and each.is_thing):
        deed.object, means.owner = Group(head=means.owner), None


def part_the_pronoun_from_the_subject(deed: "Deed") -> None:
    """«Убьёт ли его Шок?» has no other object."""
    doer = deed.subject
    if doer and doer.owner and doer.owner.kind == "pronoun" and doer.is_("card") and deed.referents.mentions:
        is_lacking = deed.verb in (*_HARMING, "save", "affect", "block") and not (deed.clause.bare or deed.is_passive)
        if is_lacking:
            deed.clause.groups.append(Group(head=doer.owner, cases=frozenset({"accs"})))
            doer.owner = None


def part_the_target_from_the_spell(deed: "Deed") -> None:
    """«Разыгрываю на блокирующего Обезобразить»."""
    if deed.object or deed.is_passive or deed.verb not in ("cast", "play", "give"):
        return
    for aim in (each for each in deed.clause.groups if is_an_aim(each) and each.is_spell and each.is_("card")):
        if (aim.owner or aim.has("state")) and not deed.referents.knows(aim):
            role = "blocker" if aim.has("state", "blocking") else "attacker" if aim.has("state", "attacking") else ""
            deed.object, aim.head = Group(head=aim.head), Word("thing", role or "creature")
            aim.mods = [] if role else aim.mods
