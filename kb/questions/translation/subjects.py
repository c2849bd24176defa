"""The subject of a Russian clause, which may stand anywhere or be left out."""

from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.predicates import finite_word
from kb.questions.translation.referents import Referents, anything, is_permanent, it, may_die, me, require, the_opponent
from ontology.values import replace

INTRANSITIVE = (
    *("die", "trigger", "enter", "work", "fizzle", "come back", "fall off", "get through", "go", "stay", "win"),
    *(
        "lose the game",
        "begin",
        "lie",
        "fly at",
        "cost",
        "become",
        "suffice",
        "concede",
        "go off",
        "grow",
        "trade",
        "transform",
        "cease to exist",
        "stack",
    ),
)
_OF_PLAYERS = (
    *("cast", "play", "activate", "use", "sacrifice", "discard", "pay", "control", "equip", "attach", "concede"),
    *("win", "lose the game", "pass the turn", "respond", "crew", "cycle", "animate", "hold", "draw", "say"),
)
_OF_THINGS = (
    *("trigger", "enter", "work", "fizzle", "come back", "fall off", "get through", "go", "lie", "fly at", "cost"),
    *(
        "become",
        "stop",
        "prevent",
        "save",
        "affect",
        "suffice",
        "fight",
        "help",
        "stay",
        "let",
        "force",
        "grow",
        "reduce",
        "raise",
    ),
)
_DONE_TO_THINGS = (
    *(
        "kill",
        "destroy",
        "exile",
        "counter",
        "bounce",
        "return",
        "blink",
        "steal",
        "reanimate",
        "block",
        "tap",
        "untap",
    ),
    *("pump", "remove", "target", "copy", "turn", "regenerate", "put", "animate", "enchant", "ping", "give", "eat"),
)
_PLAYERS_GET = ("life", "poison")
_GENDERS = ("masc", "femn", "neut")


def take_the_subject(
    referents: Referents, clause: Clause, verb: str, carried: Group | None, *, is_passive: bool
) -> tuple[Group | None, bool]:
    """None where English has none either. With it, whether the clause is impersonal, as «его убили» is."""
    finite = finite_word(clause)
    assert finite is not None
    agrees, form = finite.verb.agrees, finite.verb.form
    if nobody := clause.take(lambda each: each.is_("pronoun", "nobody") and not each.prep):
        require(clause.word("not"))
        return nobody, False
    is_given = verb in ("accrue", "fly at") and clause.counted is not None
    if is_given and (whom := clause.take(lambda each: each.is_player and (each.must_be("datv") or each.prep == "in"))):
        # «Сколько мне капнет?»
        return replace(whom, prep=""), False
    if is_given and verb == "accrue" and not (clause.groups or referents.knows_the_opponent):
        return me(), False
    if verb == "die" and (doomed := clause.take(lambda each: not each.prep and each.is_thing and each.must_be("datv"))):
        # «Титану конец?»
        return doomed, False
    if verb == "proceed":
        return None, False
    if verb == "suffice" and (enough := clause.take(lambda each: not each.prep and each.may_be("gent"))):
        clause.take(lambda each: each.is_("pronoun", "i") and not each.prep)
        return referents.settled(enough), False
    if stated := clause.take(lambda each: _is_a_stated_player(each, agrees)):
        return stated, False
    if agrees in ("i", "we"):
        return me(), False
    has_a_modal = clause.has("can") or clause.has("must")
    if form == "ing" or (form == "base" and not has_a_modal and clause.link in ("purpose", "and", "then")):
        return None, False
    is_open = clause.has("can", "impersonal") or (form == "base" and not clause.has("must", "own"))
    if is_open and verb not in _OF_THINGS:
        return _who_is_to(referents, clause, verb), False
    is_a_players = verb in _OF_PLAYERS and not is_passive
    is_undergone = is_passive or (verb == "resolve" and finite.verb.is_reflexive)
    if found := _stated(clause, verb, agrees, is_passive=is_undergone, carried=carried):
        clause.groups.remove(found)
        return _settled(referents, clause, found, verb, is_a_players=is_a_players), False
    if (
        clause.counted
        and (verb in INTRANSITIVE or is_passive or verb == "survive")
        and agrees in ("sing", "neut", "plur")
    ) and not clause.counted.is_("noun", "time", "mana"):
        return None, False
    has_a_spell = clause.sees(lambda each: each.is_spell or (each.owner and each.owner.is_("owner", "self")))
    if carried and not carried.is_player and verb in _DONE_TO_THINGS and not is_passive and agrees in _GENDERS:
        # «Он разрешился, потом блинканул их Сдвигом».
        carried = referents.doer if has_a_spell and referents.doer else carried
    return _left_out(referents, clause, verb, agrees, carried, is_passive=is_undergone)


def _who_is_to(referents: Referents, clause: Clause, verb: str) -> Group:
    """«Ему надо сбрасывать?», «можно атаковать?»"""

    def is_one(each: Group) -> bool:
        is_his = verb in _OF_PLAYERS and each.head is not None and each.head.typed == "ему" and not clause.has("can")
        is_placed = each.before_verb or (verb in ("discard", "sacrifice", "pay", "draw") and not clause.has("can"))
        return not each.prep and (each.is_player or is_his) and each.must_be("datv") and is_placed

    whom = clause.take(is_one)
    if whom is None and verb == "pay" and not clause.is_asked and clause.link not in SUBORDINATE:
        # «Опп кидает Шок, платить нечем».
        return referents.doer or me()
    return me() if whom is None else whom if whom.is_player else the_opponent()


def _is_a_stated_player(group: Group, agrees: str) -> bool:
    is_one = group.is_player and not group.is_("noun") and not group.is_("pronoun", "self")
    return is_one and not group.prep and group.may_be("nomn") and not (agrees == "i" and group.is_("person"))


def _agrees(group: Group, agrees: str) -> bool:
    head = group.head
    if agrees == "plur" and not (group.is_plural or group.is_pronoun or group.has("det", "both", "all")):
        return _may_be_plural(group) and group.count is None
    if head is None or group.count is not None or group.listed or head.typed.isascii() or head.kind == "pronoun":
        return True
    return not (agrees in _GENDERS and head.genders and agrees not in head.genders and not head.named)


def _stated(clause: Clause, verb: str, agrees: str, *, is_passive: bool, carried: Group | None) -> Group | None:
    fitting = [
        each
        for each in clause.bare
        if each.may_be("nomn") and _agrees(each, agrees) and not (each.is_("noun", "time", "x") or each.is_player)
        if each.head is not None or each.owner or each.mods or each.count == 1
    ]
    if pronoun := next((each for each in fitting if each.is_("pronoun", "third") and each.must_be("nomn")), None):
        return pronoun
    if agrees in _GENDERS and sum(each.is_thing for each in fitting) > 1:
        # «Лес оживила Нисса».
        fitting = [each for each in fitting if not (each.head and each.head.genders) or agrees in each.head.genders]
    if verb in _OF_PLAYERS and not is_passive:
        doers = [each for each in fitting if each.is_("card") and (each.before_verb or each.must_be("nomn"))]
        has_an_object = any(each.is_thing and each.may_be("accs") and each not in doers[:1] for each in clause.bare)
        return doers[0] if doers and has_an_object and verb in ("play", "animate", "hold", "crew") else None
    if verb == "block" and carried and not carried.is_player and len(fitting) == 1 == len(clause.bare):
        # «Мой Вурм атакует, блочит 2/1».
        return fitting[0] if fitting[0].before_verb or clause.link == "comma" else None
    if is_passive and verb != "resolve" and carried and not carried.is_player and clause.link == "and":
        # «Он развёрнут и зачарован Pacifism».
        return next((each for each in fitting if each.before_verb), None)
    if verb in INTRANSITIVE or is_passive:
        return next(iter(fitting), None)
    fitting = [each for each in fitting if not each.is_("noun", "life", "mana", "poison", "counter")]
    fitting = [each for each in fitting if not (each.is_("noun", "damage") and verb in ("deal", "get", "prevent"))]
    others = [each for each in clause.bare if each.may_be("accs")]
    if agrees == "plur" and any(each.is_spell and each.cases is None for each in others[1:]) and verb != "survive":
        # «Grizzly Bears изгнали Swords to Plowshares».
        fitting = [each for each in fitting if each.is_spell and each.before_verb]
    if sure := next((each for each in fitting if each.must_be("nomn")), None):
        return sure
    # Of two that stand before the verb and show no case, either may be the subject.
    require(sum(each.before_verb and each.is_thing and not each.is_spell for each in fitting) < 2)
    first = next(iter(fitting), None)
    if first is None:
        return None
    has_another = (
        any(each is not first for each in others) or clause.counted is not None or clause.infinitive is not None
    )
    is_reflexive = clause.verb is not None and clause.verb.verb.is_reflexive
    needs_none = (
        verb == "block"
        or (verb in ("untap", "tap") and is_reflexive)
        or verb not in (*_DONE_TO_THINGS, "get", "search for", "create")
    )
    if agrees == "plur" and not has_another and verb in _DONE_TO_THINGS:
        # «Grizzly Bears заблокировали» may tell of either side.
        is_blocked = clause.sees(lambda each: each is not first and (each.must_be("ablt") or each.prep == "using"))
        if is_blocked:
            return None
        require(verb != "block" or not _may_be_plural(first) or clause.has("can") or _is_present(clause))
        return first if verb == "block" and _may_be_plural(first) else None
    if first.before_verb:
        return first if has_another or needs_none or clause.has("can") or _is_present(clause) else None
    is_inverted = clause.has("asks") or clause.has("can") or clause.counted is not None
    is_inverted = is_inverted or any(
        each.before_verb and not (each.may_be("nomn") or each.is_("time")) for each in clause.bare
    )
    if agrees == "plur" and not is_inverted:
        return first if needs_none and carried is None else None
    if agrees == "plur" and not _may_be_plural(first):
        return None
    return first if is_inverted or (needs_none and verb != "block" and carried is None) else None


def _is_present(clause: Clause) -> bool:
    finite = finite_word(clause)
    return finite is not None and finite.verb.form == "present"


def _may_be_plural(group: Group) -> bool:
    head = group.head
    if head is None or (group.owner and not group.owner.plural and group.owner.kind == "owner"):
        return group.is_plural
    return group.is_plural or head.typed.split()[0].endswith(("ы", "и", "ые", "ие")) or head.typed.endswith("s")


def _settled(referents: Referents, clause: Clause, subject: Group, verb: str, *, is_a_players: bool) -> Group:
    if not subject.is_("pronoun", "third", "which"):
        return referents.twin(subject) if verb == "enter" else subject
    amounts = [each for each in (*clause.bare, clause.counted) if each]
    is_his = any(
        each.is_("noun", *_PLAYERS_GET) or each.is_("thing", "card", "token") or each.is_("subtype") for each in amounts
    )
    has_means = clause.sees(
        lambda each: (
            each.prep == "using" or (not each.prep and (each.is_thing or each.is_pronoun) and each.must_be("ablt"))
        )
    )
    is_his = (is_his and verb in ("get", "gain", "lose", "mill", "take")) or (has_means and verb not in _OF_THINGS)
    is_his = is_his or (clause.has("adverb", "in response") and verb not in _OF_THINGS and verb != "die")
    is_his = is_his or (verb == "give" and any(each.is_spell for each in amounts))
    if (is_a_players or is_his) and subject.head and subject.head.typed in ("он", "она"):
        return replace(subject, head=the_opponent().head)
    fits = (
        anything if verb in (*_OF_THINGS, "resolve", "kill", "destroy", "exile", "counter", "give", "deal") else may_die
    )
    fits = (
        is_permanent
        if verb in ("enter", "trigger", "tap", "untap", "ping", "drain", "stay") and referents.has_a_permanent
        else fits
    )
    is_either = verb in ("get", "lose", "take", "block", "attack") or (
        verb in ("die", "survive") and referents.opponent_has_life
    )
    is_alone = not any(fits(each.group) for each in referents.mentions) and referents.knows_the_opponent
    may_block = [
        each.group for each in referents.mentions if fits(each.group) and not referents.is_attacking(each.group)
    ]
    is_alone = is_alone or (verb == "block" and not may_block and referents.knows_the_opponent)
    if is_alone and (is_either or verb in ("die", "survive")):
        return replace(subject, head=the_opponent().head)
    is_aimed_at = referents.last_aim is not None and referents.last_aim.is_("person") and not referents.last_aim.listed
    if verb in ("get", "take", "lose") and is_aimed_at and subject.head and subject.head.typed == "он":
        return replace(subject, head=the_opponent().head)
    is_he = subject.head is not None and subject.head.typed == "он"
    is_a_bonus = clause.sees(
        lambda each: each.has("counter") or each.is_("keyword") or each.is_("noun", "bonus", "counter")
    )
    if verb in ("get", "take") and is_he and referents.attackers and not (referents.is_blocked or is_a_bonus):
        return replace(subject, head=the_opponent().head)
    if verb in ("get", "take", "lose") and subject.head and subject.head.typed == "он":
        # «Опп блочит Медведем. Сколько урона он получит?»
        require(referents.opponent_at != referents.clause - 1 or not referents.is_blocked)
    return referents.settled(subject, fits, may_be_a_player=is_either)


def _left_out(
    referents: Referents, clause: Clause, verb: str, agrees: str, carried: Group | None, *, is_passive: bool
) -> tuple[Group | None, bool]:
    is_a_things = verb in (*_OF_THINGS, "die", "survive") or is_passive or (verb == "resolve" and agrees != "plur")
    is_a_players = verb in _OF_PLAYERS and not is_passive
    if carried is not None and (is_a_things or is_a_players) and carried.is_player != is_a_players:
        carried = None
    has_an_object = clause.sees(lambda each: each.before_verb and not each.prep)
    goes_on = carried is not None and not carried.is_player and carried.is_plural and not has_an_object
    if agrees == "plur" and not is_a_things and not goes_on:
        if verb in ("attack", "hit", "respond", "pay") and not clause.has("can"):
            return the_opponent(), False
        require(not clause.has("can"))
        return None, True
    is_past = agrees in _GENDERS
    if carried is not None and (is_past or not carried.is_("pronoun", "i")):
        return (carried if carried.is_player else referents.again(carried)), False
    if is_a_things or clause.is_asked:
        require(not is_a_players or is_past)
        fits = may_die if verb in ("die", "survive", "attack", "block") else anything
        fits = is_permanent if verb == "trigger" and referents.has_a_permanent else fits
        return (me() if is_a_players else referents.settled(it(), fits)), False
    require(agrees != "neut")
    if verb == "cast" and not clause.bare and referents.opponent_at == referents.clause - 1 and referents.theirs:
        # «У оппа Баллиста, кастовал за X=4».
        return the_opponent(), False
    # «У оппа Талия, разыграл Шок» doesn't say who did.
    require(not is_past or clause.link == "stop" or referents.opponent_at != referents.clause - 1)
    return (me() if is_past else the_opponent()), False
