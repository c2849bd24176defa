"""From a question's clauses to a scene. A phrase or a mark that no reading takes makes the question unclear."""

import itertools
from collections.abc import Callable

from kb.questions.choices import Choices, UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories import acts, cards, combat, facts, happenings
from kb.questions.stories.asking import read_asked
from kb.questions.stories.clauses import Clause, read_clauses
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing
from kb.questions.stories.settings import without_the_setting
from kb.questions.stories.triggering import read_triggering
from ontology.messages import say

_OUTCOMES = (
    "die",
    "survive",
    "trigger",
    "return",
    "win",
    "lose",
    "fail",
    "work",
    "draw",
    "gain",
    "get",
    "fizzle",
)
_EARLIER = ("if", "when", "while", "after", "because")
_IDLE_MARKS = ("want", "be", "past", "do", "sequel", "priority", "enough_mana", "all_alive")


def read_story(lexemes: list[Lexeme], choices: Choices, *, russian: bool) -> Scene:
    scene = Scene(choices, russian)
    clauses = read_clauses(without_the_setting(scene, lexemes), russian=russian)
    _move_the_question_off_a_gerund(clauses)
    asking = [each for each in clauses if each.is_asked]
    if len(asking) != 1:
        raise UnclearError(need=say("ask-one-question"))
    pending, main = list(clauses), 0
    while pending:
        clause = pending.pop(0)
        is_earlier = (
            clause.link in _EARLIER and scene.clause and clauses[clauses.index(clause) - 1].sentence == clause.sentence
        )
        is_earlier = is_earlier and not any(each.sentence == clause.sentence and each.is_asked for each in pending)
        before = len(scene.deeds)
        _read(scene, clause, pending)
        if is_earlier and main < before < len(scene.deeds):
            _put_first(scene, clause, main, before)
        elif clause.link not in ("and", "relative", "chain", "purpose") or clause.is_asked:
            main = before
        if clause.link in ("after", "while") and not is_earlier and len(scene.deeds) > before:
            scene.next_timing = "later" if clause.link == "after" else "response"
    return scene


def _move_the_question_off_a_gerund(clauses: list[Clause]) -> None:
    """ "Does casting Opt trigger it?" is "I cast Opt. Does it trigger?"."""
    for clause, following in itertools.pairwise(clauses):
        if clause.is_asked and clause.verb == "create" and following.verb == "cost" and following.link == "chain":
            # "Does Thalia make it cost more?"
            clause.is_asked, following.is_asked, clause.verb = False, True, "be"
            following.phrases[:0] = clause.take(lambda each: not each.before_verb)
        if clause.is_asked and clause.form == "ing" and "do" in clause.marks and following.link == "chain":
            clause.is_asked, following.is_asked, following.wh, clause.wh = False, True, clause.wh, ""
            following.continues = False
            clause.phrases += following.take(lambda each: each.before_verb)
            for phrase in clause.phrases:
                phrase.before_verb = False


def _put_first(scene: Scene, clause: Clause, main: int, before: int) -> None:
    """What "if", "when" or "after" brings in comes before the clause that it follows."""
    first, *_ = later = scene.deeds[main:before]
    scene.deeds[main:] = [*scene.deeds[before:], *later]
    if clause.link == "after":
        first.timing = first.timing or "later"
    elif clause.link == "while":
        first.timing = first.timing or "response"


def _read(scene: Scene, clause: Clause, pending: list[Clause]) -> None:
    scene.clause += 1
    roles = Roles(scene, clause)
    roles.following = pending[0] if pending else None

    def read_question(following: Clause) -> Asked:
        scene.clause += 1
        asked = read_asked(Roles(scene, following))
        _finish(Roles(scene, following))
        return asked

    roles.read_question = read_question
    _take_the_background(roles)
    if clause.mark("has_drawn"):
        scene.has_drawn = True
    if "not" in clause.marks and (
        clause.is_asked or (clause.link != "purpose" and clause.verb not in ("block", "have", "control", "be", "pay"))
    ):
        raise UnclearError(clause.marks["not"])
    if clause.verb in ("put", "attach", "go", "return") and (
        home := clause.take_one(lambda each: each.is_("zone", "command") and each.prep in ("in", "to"))
    ):
        _read_going_home(roles, home)
    elif clause.is_asked and "can" in clause.marks and _is_on_the_combat(roles):
        roles.stated_player()
        scene.asked = Asked(
            "dies", clause.span, roles.objects(is_creature), is_a_possibility=clause.mark("can", "asks")
        )
    elif (
        clause.is_asked
        and not clause.verb
        and not clause.wh
        and clause.sees(lambda each: each.kind == "keyword")
        and scene.deeds
    ):
        # "Do I still get to cascade?"
        clause.mark("can", "asks")
        scene.asked = read_triggering(roles)
    elif clause.is_asked and "can" in clause.marks and not clause.wh and clause.verb not in _OUTCOMES:
        _read_the_act(roles)
    elif clause.is_asked:
        scene.is_asking = True
        clause.mark(*(("can",) if clause.verb in ("survive", "trigger", "die", "draw", "gain", "get") else ()))
        scene.asked = read_asked(roles)
        scene.is_asking = False
    elif clause.link == "purpose" and scene.act:
        _read_the_purpose(roles)
    else:
        _read_a_statement(roles)
    if pending and roles.following is None:
        pending.pop(0)
    _finish(roles)


def _is_on_the_combat(roles: Roles) -> bool:
    """ "Can I kill both blockers?", with nothing to kill them with but the combat damage."""
    clause = roles.clause
    is_bare = all(not each.prep and not each.is_instrumental for each in clause.phrases)
    return (
        clause.verb == "kill"
        and is_bare
        and sum(each.is_thing for each in clause.phrases) == 1
        and roles.scene.last("block") is not None
    )


def _read_going_home(roles: Roles, zone: Phrase) -> None:
    """Putting a commander into the command zone is its owner's choice, and no deed."""
    scene, clause = roles.scene, roles.clause

    def fits(thing: Thing) -> bool:
        return bool(thing.facts.get("commander"))

    things = roles.objects(fits) if roles.stated_player(or_pronoun=False) else roles.subjects(fits)
    clause.mark("instead", "asks")
    if not things or not all(map(fits, things)) or not scene.deeds:
        raise roles.unclear()
    asked = Asked("zone", zone.span, things, detail="command", is_a_possibility=clause.mark("can"))
    scene.is_every_way = True
    if clause.is_asked:
        scene.asked = asked
    else:
        scene.checks.append(asked)


def _take_what_is_worn(clause: Clause) -> None:
    """ "It attacks with Rancor on it"."""
    wearer = next((each for each in clause.bare if each.kind == "thing"), None)
    if wearer is None or not (clause.verb in ("attack", "block", "be") or clause.wh == "size"):
        return
    for phrase in [each for each in clause.phrases if each.prep == "with" and each.named]:
        if not Thing(phrase.span, phrase.named).kinds.isdisjoint(("aura", "equipment")):
            clause.phrases.remove(phrase)
            clause.take_one(lambda each: each.prep == "on" and each.kind == "pronoun")
            wearer.extras.append(phrase)


def _take_the_background(roles: Roles) -> None:
    """ "With Humility out", "under Blood Moon", "with the Boots on it": a card that is simply there."""
    scene, clause = roles.scene, roles.clause
    _take_what_is_worn(clause)
    speaker = next((each for each in clause.bare if each.is_person), None)
    if speaker and clause.verb not in ("be", "have", "", "stay") and not clause.is_asked:
        total = clause.take_one(
            lambda each: each.is_("noun", "life") and each.count is not None and each.prep in ("at", "on")
        )
        scene.players[player_of(scene, speaker)] |= {"life": total.count} if total else {}
    for place, phrase in enumerate(phrases := list(clause.phrases)):
        after = next((each for each in phrases[place + 1 :] if not each.is_listed), None)
        is_out = after is not None and (
            (after.is_("state", "out") and not after.prep)
            or (after.is_("zone", "battlefield") and after.prep in ("on", "in"))
        )
        is_static = (
            phrase.prep == "with"
            and clause.is_asked
            and len(phrases) > 1
            and (clause.wh in ("size", "what") or clause.verb in ("cost", "trigger", "be", "have"))
        )
        if phrase.kind == "thing" and (
            (phrase.prep == "with" and (is_out or is_static)) or (phrase.prep == "under" and clause.verb != "sacrifice")
        ):
            clause.phrases = [each for each in clause.phrases if each is not phrase and not (is_out and each is after)]
            for thing in things_of(scene, phrase):
                if thing.is_spell or (not is_out and not thing.kinds.isdisjoint(("aura", "equipment"))):
                    raise UnclearError(phrase.span)
                thing.facts["is_present"], thing.mentioned = True, 0
                is_own = phrase.prep == "with" and not (
                    is_out and ("can" in clause.marks or cards.speaks_of_opponents(thing))
                )
                thing.likely = thing.likely or (YOU if is_own else None)


def _finish(roles: Roles) -> None:
    clause = roles.clause
    if clause.take_one(lambda each: each.prep == "as" and each.has("det", "only") and not each.named):
        roles.scene.is_listed_whole = True
    combat.stage_the_roles(roles.scene, roles)
    roles.scene.is_unblocked |= roles.scene.last("attack") is not None and clause.mark("unblocked")
    roles.scene.says_now |= clause.mark("now")
    clause.mark(*_IDLE_MARKS)
    if clause.phrases or clause.marks:
        raise UnclearError(*(each.span for each in clause.phrases), *clause.marks.values())


def _read_the_act(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.mark("can", "asks")
    # "When can I", "can only this one" and "any creature" ask about more than one act; and a Wall is no plain creature.
    is_general = clause.sees(
        lambda each: each.has("det", "any", "all", "each") or (each.has("det", "only") and each.before_verb)
    )
    if (
        clause.link == "when"
        or is_general
        or clause.sees(
            lambda each: (
                each.has("subtype")
                and not (each.named or each.has("size") or each.has("det", "the") or each.has("thing", "token"))
            )
        )
    ):
        raise roles.unclear()
    clause.take_one(
        lambda each: (
            each.is_("pronoun", "it", "that") and "be" in clause.marks and clause.verb in ("be", "") and not each.prep
        )
    )
    if clause.verb in ("be", "") and not clause.phrases and scene.deeds:
        # "Is that legal?"
        scene.act = scene.deeds[-1]
    else:
        roles.is_permission, before = True, list(scene.deeds)
        _read_a_deed(roles)
        own = [each for each in scene.deeds if each not in before and each.span == clause.span and not each.is_implied]
        if len(own) != 1:
            raise roles.unclear()
        scene.act = own[0]
    if scene.act.kind == "effect":
        raise roles.unclear()
    scene.act.is_asked = True


def _read_the_purpose(roles: Roles) -> None:
    """ "To stop it", "to kill it", "to redirect it"."""
    scene, clause = roles.scene, roles.clause
    assert scene.act is not None
    if scene.purpose is not None and not scene.is_named_by_result:
        raise roles.unclear()
    if clause.verb in ("save", "stop", "counter", "redirect") and len(scene.deeds) > 1:
        scene.act.timing = scene.act.timing or "response"
    scene.is_named_by_result, is_negated = False, clause.mark("not")
    scene.last_subjects = []
    if is_negated and clause.verb not in ("die", "lose", "take", "get", "fail"):
        raise roles.unclear()
    if clause.verb == "redirect" and scene.act.thing:
        spells = roles.objects(
            lambda each: bool(scene.deeds_of(each, "cast")) and each is not scene.act.thing if scene.act else False
        )
        acts.aim(roles, scene.act, [each for each in spells if each not in scene.act.targets])
        scene.purpose = Asked("events", clause.span, [scene.act.thing], detail="targeted")
        return
    if clause.verb in ("kill", "destroy", "exile", "bounce", "counter") and not scene.act.targets:
        victims = happenings.victims_of(roles)
        if scene.act.kind == "activate" or (scene.act.thing and cards.slots_of(cards.spell_program(scene.act.thing))):
            acts.aim(roles, scene.act, list(victims))
        _, measure, detail = happenings.RESULTS[clause.verb]
        scene.purpose = Asked(measure, clause.span, victims, detail=detail)
        return
    if not clause.sees(roles.is_subject) or clause.form == "base":
        roles.player = (
            scene.act.player
            if clause.verb in ("draw", "gain", "get", "kill", "destroy", "exile", "counter", "bounce")
            else None
        )
    scene.purpose = read_asked(roles)
    scene.purpose.is_negated ^= is_negated


def _read_a_statement(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.link == "purpose":
        _read_what_it_was_for(roles)
    elif clause.verb == "" and clause.link in ("and_but", "comma") and _is_gapped(roles):
        clause.verb = "have"
        facts.read_state(roles)
    elif clause.verb in ("", "be") and _is_a_bare_cast(roles):
        clause.verb = "cast"
        acts.read_casting(roles)
    elif clause.verb in ("", "be", "have", "control", "hold", "stay", "lie") and not (
        clause.verb == "hold" and _is_held_by_a_thing(clause)
    ):
        facts.read_state(roles)
    elif clause.verb == "trigger":
        clause.mark("together")
        scene.checks.append(read_triggering(roles))
        scene.until_turn_of, scene.until = roles.moment()
    elif clause.verb == "resolve" and not clause.sees(lambda each: each.is_person and roles.is_subject(each)):
        _read_resolving(roles)
    else:
        _read_a_deed(roles)


def _is_held_by_a_thing(clause: Clause) -> bool:
    return clause.sees(lambda each: each.kind == "thing" and each.before_verb)


def _is_gapped(roles: Roles) -> bool:
    """«Оппонент контролирует одно, а я другое»."""
    clause = roles.clause
    return (
        clause.link == "and_but"
        and clause.sees(lambda each: each.is_person and not each.prep)
        and not roles.scene.deeds
    )


def _is_a_bare_cast(roles: Roles) -> bool:
    """«Я в ответ Шок в него»."""
    clause = roles.clause
    is_a_reply = not clause.marks.keys().isdisjoint(("response", "trigger_response"))
    has_a_player = clause.sees(lambda each: each.is_person and not each.prep)
    last = roles.scene.deeds[-1] if roles.scene.deeds else None
    has_a_player = has_a_player or (clause.link == "after" and len(clause.phrases) == 1)
    if (
        last
        and last.kind == "cast"
        and clause.link == "then"
        and not clause.sees(lambda each: each.prep == "near" or each.kind == "zone")
    ):
        has_a_player = True
    return clause.verb == "" and (is_a_reply or has_a_player) and clause.sees(lambda each: each.named and not each.prep)


def _read_what_it_was_for(roles: Roles) -> None:
    """ "I tap it to kill the Bears" aims the deed before."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    if (
        deed is None
        or deed.thing is None
        or deed.targets
        or clause.verb not in ("ping", "hit", "pump", *happenings.RESULTS)
    ):
        raise roles.unclear()
    roles.player = deed.player
    acts.aim(roles, deed, [*happenings.victims_of(roles), *roles.parties(clause.take(lambda each: each.is_person))])


def _read_resolving(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.take_one(lambda each: each.is_("noun", "trigger", "ability") and not each.of)
    if clause.link == "while" or (scene.act and clause.link in _EARLIER):
        raise roles.unclear()
    if scene.deeds:
        clause.take_one(lambda each: each.is_("pronoun", "it", "that", "third"))
    for thing in roles.subjects() if clause.sees(lambda each: each.is_thing and not each.prep) else ():
        if not scene.deeds_of(thing, "cast", "activate"):
            targets = roles.aims(is_permanent)
            acts.use(roles, thing, targets) if thing.is_spell else acts.cast(roles, thing, thing.controller or YOU)
        elif thing.is_spell:
            scene.checks.append(Asked("resolves", clause.span, [thing]))
    if not scene.deeds:
        raise roles.unclear()
    scene.next_timing = "later"


def _read_hitting(roles: Roles) -> None:
    """A creature hits a player in combat; a spell hits whatever it is aimed at."""
    clause = roles.clause
    phrases = [each for each in clause.phrases if each.is_thing]
    is_a_spell = any(
        each.named and not cards.is_a_creature_card(each.named)
        for each in phrases
        if each.prep or each.before_verb or each.is_instrumental
    )
    if is_a_spell:
        happenings.read_result(roles)
    elif roles.russian:
        combat.read_attacking(roles)
    else:
        combat.read_connecting(roles)


def _read_tapping(roles: Roles) -> None:
    clause = roles.clause
    is_for_something = clause.sees(lambda each: each.prep == "for") or (
        roles.following is not None and roles.following.link == "purpose"
    )
    own = next((each for each in clause.bare if each.named), None)
    if is_for_something or (own and own.named and not own.owner and cards.taps_itself(own.named)):
        acts.read_activating(roles)
    else:
        happenings.read_result(roles)


def _read_sacrificing(roles: Roles) -> None:
    if not acts.read_sacrificing(roles):
        happenings.read_result(roles)


def _read_using(roles: Roles) -> None:
    is_an_ability = roles.clause.sees(lambda each: each.is_("noun", "ability") or each.is_("sign"))
    (acts.read_activating if is_an_ability else acts.read_casting)(roles)


def _read_enchanting(roles: Roles) -> None:
    clause = roles.clause
    if clause.is_passive and clause.link != "then":
        facts.read_wearing(roles)
        return
    roles.stated_player()
    auras, hosts = roles.means(), roles.objects(is_permanent)
    if len(auras) != 1 or len(hosts) != 1:
        raise roles.unclear()
    acts.use(roles, auras[0], [hosts[0]])


def _read_saving(roles: Roles) -> None:
    """ "Can I save it with Giant Growth?" """
    scene = roles.scene
    roles.stated_player()
    saviours = roles.means() or ([] if roles.player else roles.subjects())
    things = roles.objects(is_creature)
    if not (roles.is_permission and scene.deeds) or len(saviours) != 1 or len(things) != 1:
        raise roles.unclear()
    last = scene.deeds[-1].thing
    counters = last is not None and cards.aims_only_at_the_stack(cards.spell_program(saviours[0]))
    things[0].likely = things[0].likely or roles.actor()
    deed = happenings.use_for(roles, saviours[0], [last] if last and counters else [things[0]])
    deed.timing = deed.timing or "response"
    scene.purpose, scene.is_named_by_result = Asked("survives", roles.clause.span, things), True


def _read_returning(roles: Roles) -> None:
    """To return it to the hand is to bounce it. That it comes back is a result."""
    scene, clause = roles.scene, roles.clause
    is_done_to_it = (
        clause.verb == "bring"
        or clause.is_passive
        or clause.sees(lambda each: each.is_thing and not each.before_verb and not each.prep)
    )
    if is_done_to_it and clause.sees(lambda each: each.is_("zone", "hand")):
        clause.verb = "bounce"
        happenings.read_result(roles)
    elif scene.deeds and not is_done_to_it and (things := roles.subjects(is_permanent)):
        scene.checks.append(Asked("returns", clause.span, things))
    else:
        raise roles.unclear()


def _read_paying(roles: Roles) -> None:
    """Whether a player pays when a ward or a Mana Leak asks them to."""
    scene, clause = roles.scene, roles.clause
    clause.take_one(
        lambda each: (
            each.is_("keyword", "ward") or each.is_("number") or each.is_("pronoun", "it") or each.is_("noun", "mana")
        )
    )
    if roles.is_permission or not scene.deeds or not any(map(cards.asks_for_payment, scene.things)):
        raise roles.unclear()
    scene.payments[roles.actor()] = not clause.mark("not")


def _read_animating(roles: Roles) -> None:
    acts.read_activating(roles)
    roles.scene.last_named[0].facts["is_animated"] = True


def _read_choosing(roles: Roles) -> None:
    """ "And name blue"."""
    deed, color = roles.scene.last("cast", "activate"), roles.clause.take_one(lambda each: each.kind == "quality")
    if deed is None or color is None or roles.actor() != deed.player or not cards.chooses_a_color(deed.thing):
        raise roles.unclear()
    deed.color = color.value


_DEEDS: dict[str, Callable[[Roles], None]] = {
    **dict.fromkeys(happenings.RESULTS, happenings.read_result),
    **dict.fromkeys(("cast", "play", "respond", "resolve"), acts.read_casting),
    **dict.fromkeys(("activate", "equip", "attach", "crew", "cycle", "ping"), acts.read_activating),
    **dict.fromkeys(("get", "gain", "lose", "give", "put", "draw", "discard", "mill"), happenings.read_change),
    **dict.fromkeys(("deal", "take"), happenings.read_damage),
    **dict.fromkeys(("wear", "hold"), facts.read_wearing),
    "use": _read_using,
    "save": _read_saving,
    "fight": happenings.read_fighting,
    "regenerate": acts.read_activating,
    "pay": _read_paying,
    "return": _read_returning,
    "bring": _read_returning,
    "animate": _read_animating,
    "target": acts.read_targeting,
    "enter": acts.read_entering,
    "enchant": _read_enchanting,
    "sacrifice": _read_sacrificing,
    "tap": _read_tapping,
    "hit": _read_hitting,
    "attack": combat.read_attacking,
    "block": combat.read_blocking,
    "connect": combat.read_connecting,
    "create": happenings.read_creating,
    "choose": _read_choosing,
}


def _read_a_deed(roles: Roles) -> None:
    if (read := _DEEDS.get(roles.clause.verb)) is None:
        raise roles.unclear()
    read(roles)
