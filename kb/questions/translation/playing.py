"""Verbs of casting, activating and aiming, whose English depends on the card that is played."""

from collections.abc import Callable

from kb.questions.stories import cards
from kb.questions.translation.adjuncts import aimed_at, is_an_aim
from kb.questions.translation.deeds import Deed
from kb.questions.translation.giving import OF_GIVING
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import me, require, the_opponent
from kb.questions.translation.traits import as_a_thing, speaks_of, takes_one_as_it_enters
from kb.questions.translation.words import Word
from ontology.values import replace


def _cast(deed: Deed) -> None:
    """«Разыграть» is said of lands too."""
    if deed.object and deed.object.is_spell:
        for helper in (each for each in deed.clause.bare if "creature" in each.types and each.must_be("ablt")):
            helper.prep = "using"
    deed.object = deed.object or deed.clause.take(lambda each: each.is_spell and not each.prep and not deed.is_passive)
    if deed.clause.has("adverb", "with flashback"):
        deed.clause.take(lambda each: each.is_("zone", "graveyard") and not each.owner)
    for ward in (each for each in deed.clause.groups if each.head and each.head.english.startswith("protection from")):
        # «На защиту от зелёного».
        assert ward.head is not None
        ward.prep, ward.mods, ward.head = "naming", [Word("quality", ward.head.english.split()[-1])], None
    if deed.object and speaks_of(deed.object.head, "protection", "color"):
        for color in (
            each for each in deed.clause.groups if each.prep == "on" and not each.head and each.has("quality")
        ):
            color.prep = "naming"
    if deed.clause.sees(lambda each: each.is_("zone", "command zone")):
        for word in (each for each in deed.clause.words if each.english == "again" and each.typed in ("второй", "во")):
            word.english = "for the second time"
    given = deed.subject if deed.is_passive else deed.object
    deed.verb = "play" if given and "land" in given.types else "cast"


def _play(deed: Deed) -> None:
    given = deed.subject if deed.is_passive else deed.object
    if deed.clause.sees(is_an_aim) and deed.clause.take(
        lambda each: each.prep == "with" and each.is_("noun", "trigger")
    ):
        # «Ставит Усмирителя с триггером в Носорога».
        for aim in filter(is_an_aim, deed.clause.groups):
            aim.prep = "targeting"
    if given and (given.is_("thing", "token") or any(each.prep == "from" for each in given.extras)):
        deed.verb = "create"
        OF_GIVING["create"](deed)
    elif given and not deed.is_a_players and not deed.is_passive:
        # «Рота выводит Заступника».
        deed.clause.take(lambda each: each.is_("zone", "battlefield"))
        deed.verb, deed.complement = "put", ["onto the battlefield"]
        if deed.subject and deed.subject.is_spell and not deed.clause.is_asked:
            _tell_its_cast(deed, deed.subject)
    elif given is None and (tool := deed.clause.take(lambda each: not each.prep and each.must_be("ablt"))):
        # «Ткнуть Пустошью в Цитадель».
        deed.verb, deed.object = "cast" if tool.is_spell else "use", tool
    elif given and (given.is_("noun", "counter") or given.has("counter") or _is_hung(deed, given)):
        deed.verb = "put"
    elif given and deed.clause.take(lambda each: each.is_("zone", "battlefield") and not each.owner):
        require(not deed.clause.sees(lambda each: each.prep == "using" or each.must_be("ablt")))
    elif given and given.is_spell:
        _cast(deed)
    elif given and given.is_thing and deed.clause.sees(_puts_it_in):
        deed.verb, deed.complement = "put", ["onto the battlefield"]


def _tell_its_cast(deed: Deed, spell: Group) -> None:
    """What a spell does, its caster does."""
    referents = deed.referents
    is_his = referents.is_his(spell)
    require(is_his or spell.owner or not referents.knows_the_opponent)
    deed.subject = the_opponent() if is_his else me()
    deed.clause.word("adverb", "at the same time")
    if not referents.knows(spell):
        referents.prefaces.append(f"{'my opponent casts' if is_his else 'i cast'} {referents.worded(spell)}")


def _puts_it_in(means: Group) -> bool:
    """«Выставить через Фиал», «положил Буйным Ростом»."""
    is_a_means = means.prep == "using" or (not means.prep and means.must_be("ablt"))
    return is_a_means and speaks_of(means.head, "reanimate", "search")


def _is_hung(deed: Deed, given: Group) -> bool:
    return "equipment" in given.types and deed.clause.sees(is_an_aim)


def _put(deed: Deed) -> None:
    if deed.is_passive and deed.subject and deed.subject.is_worn and not deed.clause.groups:
        # «Косторуб уже надет».
        deed.verb, deed.is_passive, deed.complement = "be", False, ["on a creature"]
        return
    given = deed.object
    is_aimed = deed.clause.sees(is_an_aim)
    if given and ((given.is_spell and is_aimed) or ("aura" in given.types and deed.is_a_players and not is_aimed)):
        deed.verb = "cast"
    elif given and is_aimed and takes_one_as_it_enters(given.head) and "equipment" in given.types:
        # It attaches itself.
        deed.verb = "put" if deed.referents.knows(given) else "cast"
    elif given and given.is_thing and not given.is_worn and deed.is_a_players:
        is_placed = deed.clause.sees(lambda each: each.is_("zone") or each.prep == "using")
        deed.verb = "put" if is_placed else "play"
        if deed.clause.sees(_puts_it_in) and not deed.clause.sees(lambda each: each.is_("zone")):
            deed.verb, deed.complement = "put", ["onto the battlefield"]
    _attach(deed)


def _attach(deed: Deed) -> None:
    """«Перевесил на другое», «переместил в зону командования»."""
    if deed.verb == "attach" and deed.clause.sees(lambda each: each.is_("zone")):
        deed.verb = "put"
    for host in deed.clause.groups if deed.object and deed.object.is_worn else ():
        if host.prep == "on" and host.head is None and not host.has("size") and (host.mods or host.owner):
            host.head = Word("thing", "creature")


def _fly_at(deed: Deed) -> None:
    """«В него летит Шок», «на меня летит Дракон»."""
    if deed.clause.counted:
        deed.verb = "take"
        return
    if deed.subject and "creature" in deed.subject.types and deed.clause.sees(lambda each: each.is_player):
        deed.verb = "attack"
        return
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


def _aims_only_as_it_enters(permanent: Group) -> bool:
    return takes_one_as_it_enters(permanent.head) and not cards.activations_of(as_a_thing(permanent.head))


def _target(deed: Deed) -> None:
    source, aimer = deed.object, deed.subject
    is_told = not (deed.clause.is_asked or deed.is_passive)
    told = [each.group for each in deed.referents.mentions if each.clause == deed.referents.clause - 1]
    has_means = deed.clause.sees(lambda each: not is_an_aim(each)) or (source and source.is_spell)
    if is_told and aimer and aimer.is_player and len(told) == 1 and not has_means and _aims_only_as_it_enters(told[0]):
        # «Охотник вышел, целю в Титана».
        aimer = deed.referents.again(told[0], by_name=True)
    if is_told and aimer and _aims_only_as_it_enters(aimer):
        deed.subject = Group(head=Word("noun", "trigger"), of=aimer)
    if source and (source.is_spell or source.is_("noun")) and (aim := deed.clause.take(is_an_aim)):
        deed.clause.groups.append(replace(source, prep="using"))
        deed.object = deed.referents.last_aim = aimed_at(deed.referents, replace(aim, prep=""), source)
    elif deed.object is None and not deed.is_passive and (aim := deed.clause.take(is_an_aim)):
        deed.object = aimed_at(deed.referents, replace(aim, prep=""), deed.subject)


def _copy(deed: Deed) -> None:
    is_a_clone = deed.subject is not None and cards.may_enter_as_a_copy(as_a_thing(deed.subject.head))
    if is_a_clone and deed.clause.is_a_preface and deed.object:
        deed.verb, deed.complement, deed.object = "be", ["a copy of", deed.referents.worded(deed.object)], None
    elif is_a_clone and deed.object:
        deed.clause.groups.insert(0, replace(deed.object, prep="copying"))
        deed.verb, deed.object = "enter", None
    elif deed.object and (clone := deed.clause.take(lambda each: cards.may_enter_as_a_copy(as_a_thing(each.head)))):
        deed.clause.groups.insert(0, replace(deed.object, prep="copying"))
        deed.verb, deed.object = "cast", replace(clone, prep="")


def _wipe(deed: Deed) -> None:
    """«Вайпает стол Гневом»."""
    spell = deed.clause.take(lambda each: each.is_spell) or deed.object
    deed.clause.take(lambda each: each.is_("zone", "battlefield"))
    require(spell and spell.is_spell and (deed.object in (None, spell) or (deed.object and deed.object.is_("zone"))))
    deed.verb, deed.object = "cast", replace(spell, prep="") if spell else None


def _crack(deed: Deed) -> None:
    """«Ломаю фетч в Лес» is done by its own ability."""
    clause, own = deed.clause, deed.object
    if own and own.is_("noun", "regeneration") and own.of:
        deed.verb, deed.object = "regenerate", own.of
        return
    if own is None or not deed.is_a_players or deed.is_impersonal:
        return
    is_a_fetch = own.is_("thing", "fetchland") or ("land" in own.types and speaks_of(own.head, "search"))
    found = [each for each in clause.groups if each.prep in ("in", "on", "for") and "land" in each.types]
    has_means = clause.sees(lambda each: each.is_thing and each not in found)
    is_own = deed.referents.is_his(own) == (deed.subject is not None and deed.subject.is_("person"))
    if is_a_fetch and not has_means and (found or (is_own and deed.verb == "destroy")):
        deed.verb = "crack"
        for land in found:
            land.prep = "for"


def _name(deed: Deed) -> None:
    """«Назвать на Иглу Лилиану»."""
    for namer in (each for each in deed.clause.groups if each.prep in ("on", "for", "in")):
        namer.prep = "using" if speaks_of(namer.head, "card name") else namer.prep


def _tap(deed: Deed) -> None:
    """«Тапнуть их на конвок для Пламени»."""
    clause = deed.clause
    if deed.is_a_players and clause.verb and clause.verb.verb.is_reflexive and not clause.groups:
        # «Опп затапался».
        deed.verb = "tap out"
    spell = next((each for each in clause.groups if each.is_("card") and each.prep in ("for", "on")), None)
    if spell and clause.take(lambda each: each.is_("keyword", "convoke")):
        clause.groups.remove(spell)
        deed.complement = ["to convoke", deed.referents.worded(spell)]


def _enchant(deed: Deed) -> None:
    """«Потом оно было зачаровано Ожаблением» tells of a cast."""
    if not (deed.is_passive and deed.subject and deed.clause.link == "then"):
        return
    if aura := deed.clause.take(lambda each: each.is_("card") and "aura" in each.types):
        deed.clause.groups.insert(0, replace(deed.subject, prep="in", cases=None))
        deed.verb, deed.subject = "cast", replace(aura, prep="")


def _resolve(deed: Deed) -> None:
    if deed.is_impersonal:
        deed.verb = "cast"


OF_PLAYING: dict[str, Callable[[Deed], None]] = {
    "cast": _cast,
    "play": _play,
    "put": _put,
    "fly at": _fly_at,
    "respond": _respond,
    "target": _target,
    "copy": _copy,
    "wipe": _wipe,
    "destroy": _crack,
    "activate": _crack,
    "name": _name,
    "tap": _tap,
    "attach": _attach,
    "resolve": _resolve,
    "enchant": _enchant,
}
