"""Russian verbs that are several English ones, of which the clause shows one."""

from collections.abc import Callable

from kb.questions.stories import cards
from kb.questions.translation.adjuncts import aimed_at, is_an_aim
from kb.questions.translation.combat import OF_COMBAT, is_damage_to_a_player, sends_it_to_fight
from kb.questions.translation.deeds import Deed
from kb.questions.translation.giving import OF_GIVING, dative_of, is_a_way_to_get_mana
from kb.questions.translation.groups import Group
from kb.questions.translation.inflection import Conjugated
from kb.questions.translation.playing import OF_PLAYING
from kb.questions.translation.referents import is_permanent, it, may_die, me, require, the_opponent
from kb.questions.translation.traits import as_a_thing, speaks_of, takes_a_target
from kb.questions.translation.words import Word
from ontology.values import replace

_COMING = ("идет", "идут", "пошел", "пошла", "пошли", "бежит", "бегут", "прет")


def settle_the_sense(deed: Deed) -> None:
    if deed.verb in ("play", "put", "declare", "deal", "choose") and sends_it_to_fight(deed):
        return
    if is_a_way_to_get_mana(deed):
        return
    if settle := _SENSES.get(deed.verb):
        settle(deed)


def _stop(deed: Deed) -> None:
    if deed.object and deed.object.is_("noun", "mana") and (maker := deed.clause.take(lambda each: each.is_("card"))):
        # «Выключает ману с Кольца».
        deed.object, deed.complement = replace(maker, prep=""), ["from tapping for mana"]
    if deed.object is None and (whom := dative_of(deed)):
        deed.object = deed.referents.settled(whom, may_be_a_player=True)


def _work(deed: Deed) -> None:
    if struck := deed.clause.take(
        lambda each: each.prep == "on" and (each.is_thing or each.is_pronoun or each.is_player)
    ):
        deed.verb, deed.object = "affect", replace(struck, prep="")
        _affect(deed)


def _trigger(deed: Deed) -> None:
    is_aimed = deed.clause.sees(lambda each: each.prep in ("on", "against") and each.is_thing)
    if deed.clause.has("adverb", "for itself"):
        deed.clause.take(lambda each: each.is_("zone", "battlefield"))
    puts_one = deed.subject is not None and speaks_of(deed.subject.head, "put")
    if puts_one and deed.clause.take(lambda each: each.prep == "on" and each.is_("noun", "counter") and not each.count):
        # «Триггернёт на жетон?»
        deed.subject = Group(head=Word("noun", "trigger"), mods=[Word("kind", "counter")], of=deed.subject)
    if (
        deed.subject
        and deed.subject.is_spell
        and (is_aimed or (deed.subject.is_("card") and not cards.triggers_of(as_a_thing(deed.subject.head))))
    ):
        deed.verb = "resolve" if deed.clause.link == "purpose" else "work"
    elif deed.subject and deed.subject.is_("noun", "trigger", "ability"):
        deed.verb = "go off"


def _enter(deed: Deed) -> None:
    clause, subject = deed.clause, deed.subject
    clause.take(lambda each: each.is_("zone", "battlefield") and not each.owner)
    if clause.counted and clause.counted.is_("noun", "damage"):
        deed.verb = "get through"
    elif clause.word("adverb", "from suspend"):
        deed.verb, deed.is_new = "come off suspend", False
    if subject and subject.is_("thing", "token") and not clause.is_asked and not deed.referents.knows(subject):
        maker = the_opponent() if deed.referents.is_his(subject) else me()
        require(subject.owner or not deed.referents.knows_the_opponent)
        deed.verb, deed.subject, deed.object = "create", maker, replace(subject, owner=None)
        return
    if subject and (shower := clause.take(lambda each: each.prep in ("with", "from") and _shows_a_card(each))):
        # «С Наперсника пришёл Красис».
        deed.verb, deed.subject, deed.object, deed.is_new = "reveal", replace(shower, prep=""), subject, False
        return
    if subject and "planeswalker" in subject.types:
        for group in (each for each in clause.groups if each.prep == "with" and each.is_bare_number):
            group.head = Word("noun", "loyalty")
    is_a_token = subject is not None and (subject.is_("subtype") or subject.is_("thing", "token"))
    says_how = clause.has("state") or clause.sees(lambda each: each.has("state"))
    if clause.is_asked and subject and is_a_token and not (says_how or deed.referents.knows(subject)):
        # «Дух появится?»
        require(not subject.owner and not deed.referents.may_give_him_tokens)
        deed.verb, deed.subject, deed.object = "get", me(), subject


def _shows_a_card(group: Group) -> bool:
    return not group.is_spell and speaks_of(group.head, "upkeep") and speaks_of(group.head, "reveal")


def _go(deed: Deed) -> None:
    """«В него попал Шок», «урон ушёл в блокера»."""
    subject = deed.subject
    if deed.clause.sees(lambda each: each.is_("keyword", "cascade")) and (found := deed.clause.take(is_an_aim)):
        deed.object = replace(found, prep="")
        _search_for(deed)
        return
    if subject is None and deed.clause.counted and deed.clause.counted.is_("noun", "damage"):
        deed.verb = "get through"
    if deed.clause.take(lambda each: each.is_("zone", "battlefield") and each.prep in ("with", "from")):
        deed.verb = "leave the battlefield"
        return
    if (
        subject
        and len(deed.clause.groups) == 1
        and (sweeper := deed.clause.take(lambda each: each.prep == "under" and each.is_("card")))
    ):
        # «Попасть под Гнев».
        deed.verb, deed.subject, deed.object = "affect", replace(sweeper, prep=""), subject
        return
    struck = [each for each in deed.clause.groups if is_an_aim(each)]
    if deed.clause.sees(lambda each: each.is_("zone") and each.must_be("loct")):
        deed.verb = "end up"
    if is_damage_to_a_player(deed):
        return
    if subject and "creature" in subject.types and deed.clause.verb and deed.clause.verb.typed in _COMING:
        deed.verb = "attack"
    elif subject and "creature" in subject.types and len(struck) == 1 and not struck[0].types - {"planeswalker"}:
        # «Он попал по игроку».
        deed.verb = "get through"
    elif subject and struck:
        require(subject.is_spell or subject.is_("noun", "damage", "trigger"))
        deed.verb = "cast" if subject.is_spell else "deal" if subject.is_("noun", "damage") else "target"
        deed.is_passive = deed.verb != "target"
        OF_PLAYING["target"](deed) if deed.verb == "target" else None


def _get_rid_of(deed: Deed) -> None:
    if deed.object is None and (what := deed.clause.take(lambda each: each.prep == "from" and not each.is_("zone"))):
        deed.object = deed.referents.settled(replace(what, prep=""), is_permanent)


def _eat(deed: Deed) -> None:
    """Only a card in a graveyard is surely exiled by it."""
    eaters = [each for each in (deed.subject, *deed.clause.groups) if each and speaks_of(each.head, "exile")]
    require(eaters or deed.clause.sees(lambda each: each.is_("zone", "graveyard")))
    deed.verb = "exile"


def _suffice(deed: Deed) -> None:
    """«Шока хватит на Гризли?»"""
    clause = deed.clause
    deed.verb, deed.complement = "be", ["enough"]
    is_of_mana = deed.subject is not None and (deed.subject.is_("noun", "mana") or "land" in deed.subject.types)
    if is_of_mana and (spell := clause.take(lambda each: each.is_("card"))):
        # «Хватит маны на Гнев?»
        deed.verb, deed.subject, deed.object, deed.complement = "cast", me(), replace(spell, prep=""), []
        clause.words.append(Word("can", "may"))
    elif victim := clause.take(lambda each: each.prep in ("on", "for") and (each.is_thing or each.is_pronoun)):
        require(deed.subject and deed.subject.is_spell)
        deed.verb, deed.complement = "kill", []
        deed.object = deed.referents.settled(replace(victim, prep=""), may_die)


def _drain(deed: Deed) -> None:
    """«Сколько раз он дрейнит?», «стреляю в него»."""
    if deed.object is None and (aim := deed.clause.take(is_an_aim)):
        deed.object = deed.referents.last_aim = aimed_at(deed.referents, replace(aim, prep=""), deed.subject)
    counted, subject = deed.clause.counted, deed.subject
    if counted and counted.is_("noun", "time") and subject and cards.triggers_of(as_a_thing(subject.head)):
        deed.verb = "trigger"


def _kill(deed: Deed) -> None:
    """«Крысы через Укус убьют Вурма?»"""
    clause, referents, killer, victim = deed.clause, deed.referents, deed.subject, deed.object
    if clause.is_asked and killer and killer.is_player and referents.used and not (clause.groups or clause.has("can")):
        # «Добью?»
        deed.verb, deed.subject, deed.object = "die", victim or referents.settled(it(), may_die), None
        return
    if killer and killer.is_spell and victim and victim.listed:
        clause.word("adverb", "at the same time")
    is_by_a_creature = killer is not None and "creature" in killer.types and clause.is_asked and not clause.has("can")
    if (
        killer
        and victim
        and is_by_a_creature
        and (spell := clause.take(lambda each: each.is_spell and each.prep == "using"))
    ):
        require(not referents.knows(spell) and not referents.is_his(killer))
        said = (referents.worded(replace(each, prep="")) for each in (spell, killer, victim))
        referents.prefaces.append("i cast {} with {} on {}".format(*said))
        deed.verb, deed.subject, deed.object = "die", referents.again(victim, by_name=True), None


def _search_for(deed: Deed) -> None:
    if deed.clause.take(lambda each: each.is_("keyword", "cascade")):
        deed.verb = "cascade into"
    elif deed.subject and deed.subject.is_("keyword", "cascade"):
        deed.verb, deed.subject = "cascade into", deed.referents.doer or me()
    elif deed.object is None and not deed.clause.counted:
        deed.verb = "search"


def _steal(deed: Deed) -> None:
    """«Забрать» is also to exile, or to pick from a hand."""
    sources = [each for each in (deed.subject, *deed.clause.groups, *deed.referents.used) if each and each.is_("card")]
    means = [each for each in deed.clause.groups if each.is_("card")]
    if deed.clause.sees(lambda each: each.is_("zone", "hand") and each.prep == "in"):
        deed.verb = "put"
        return
    if not sources or any(speaks_of(each.head, "steal") for each in sources):
        return
    if means and all(speaks_of(each.head, "exile") for each in means):
        deed.verb = "exile"
        for each in means:
            each.prep = "using"
    elif deed.clause.has("can"):
        deed.verb = "take"


def _discard(deed: Deed) -> None:
    deed.clause.take(lambda each: each.is_("zone", "hand") and not each.owner)
    for spell in (
        each
        for each in deed.clause.groups
        if each.is_("card") and each.prep in ("under", "from", "thanks", "in", "on", "at")
    ):
        spell.prep = "to"
        is_forced = (
            spell.is_spell
            and cards.is_hostile(cards.spell_program(as_a_thing(spell.head)))
            and takes_a_target(spell.head)
        )
        is_mine = deed.subject is not None and deed.subject.is_("pronoun", "i")
        if is_forced and is_mine and not (deed.clause.is_asked or deed.referents.knows(spell) or spell.owner):
            deed.clause.groups.remove(spell)
            deed.referents.prefaces.append(f"my opponent casts {deed.referents.worded(spell)} on me")
            break


def _proceed(deed: Deed) -> None:
    step = deed.clause.take(lambda each: each.is_("time"))
    require(step)
    deed.verb, deed.subject = "begin", replace(step, prep="") if step else None


def _counter(deed: Deed) -> None:
    if deed.object and deed.object.is_("noun", "damage"):
        deed.verb = "prevent"


def _help(deed: Deed) -> None:
    _stop(deed)
    if deed.clause.sees(lambda each: each.prep in ("from", "against")) and not deed.clause.infinitive:
        deed.verb = "save"
        for threat in (each for each in deed.clause.groups if each.prep == "against"):
            threat.prep = "from"


def _animate(deed: Deed) -> None:
    for land in (each for each in deed.clause.groups if each.is_("thing", "land") and each.prep == "with"):
        land.prep = "using"


def _affect(deed: Deed) -> None:
    if not deed.clause.is_asked and deed.subject and deed.subject.is_spell:
        deed.verb = "hit"


def _end_the_game(deed: Deed) -> None:
    deed.clause.take(lambda each: each.is_("noun", "game"))


def _deal(deed: Deed) -> None:
    """Whoever is attacked lets damage through to themselves."""
    is_let_through = deed.clause.verb is not None and deed.clause.verb.typed.startswith("пропу")
    if is_let_through and deed.is_a_players and not deed.clause.sees(is_an_aim):
        require(deed.subject and deed.subject.is_("pronoun", "i") and deed.referents.is_attacked)
        deed.verb = "take"


def _turn(deed: Deed) -> None:
    if into := deed.clause.take(lambda each: each.prep == "in" and each.is_thing):
        if deed.is_a_players and into.is_("thing", "creature") and not into.mods:
            deed.verb = "animate"
        else:
            deed.verb, deed.complement = "make", [deed.referents.worded(replace(into, prep=""), is_definite=False)]


def _remove(deed: Deed) -> None:
    """«Снять» a creature is to kill it."""
    lost = deed.object
    if deed.clause.sees(lambda each: each.is_("zone") and each.prep in ("in", "on")):
        deed.verb = "put"
    elif deed.clause.take(lambda each: each.is_("zone", "battlefield")):
        deed.verb, deed.object = "get rid of", lost or deed.referents.settled(it(), is_permanent)
    elif lost and "creature" in lost.types and not deed.clause.sees(lambda each: each.prep in ("from", "with")):
        deed.verb = "kill"


def _come_back(deed: Deed) -> None:
    """«Вернётся ли оно к оппоненту?»"""
    clause, thing = deed.clause, deed.subject
    if thing is None or clause.sees(lambda each: each.is_("zone", "hand", "graveyard", "library")):
        return
    is_to_me = clause.word("adverb", "under my control")
    if (
        whom := me()
        if is_to_me
        else clause.take(lambda each: each.is_player and (each.prep == "to" or each.must_be("datv")))
    ):
        clause.take(lambda each: each.is_("zone", "battlefield"))
        deed.verb, deed.subject, deed.object, deed.complement = "get", replace(whom, prep=""), thing, ["back"]


def _fall_off(deed: Deed) -> None:
    deed.clause.take(lambda each: each.prep in ("with", "from") and (each.is_pronoun or deed.referents.knows(each)))


def _hold(deed: Deed) -> None:
    """«Свет держит Ангела»."""
    if deed.subject and not deed.is_a_players:
        require(speaks_of(deed.subject.head, "exile") and deed.clause.verb)
        deed.verb = "exile"
        deed.clause.verb = Word("verb", "exile", verb=Conjugated("past", "masc"))


_SENSES: dict[str, Callable[[Deed], None]] = {
    **OF_COMBAT,
    **OF_GIVING,
    **OF_PLAYING,
    "stop": _stop,
    "work": _work,
    "trigger": _trigger,
    "enter": _enter,
    "help": _help,
    "counter": _counter,
    "let": _stop,
    "force": _stop,
    "go": _go,
    "get rid of": _get_rid_of,
    "eat": _eat,
    "suffice": _suffice,
    "turn": _turn,
    "deal": _deal,
    "affect": _affect,
    "win": _end_the_game,
    "lose the game": _end_the_game,
    "animate": _animate,
    "discard": _discard,
    "proceed": _proceed,
    "steal": _steal,
    "remove": _remove,
    "drain": _drain,
    "ping": _drain,
    "kill": _kill,
    "search for": _search_for,
    "come back": _come_back,
    "hold": _hold,
    "fall off": _fall_off,
}
