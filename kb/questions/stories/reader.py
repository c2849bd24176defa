"""From a question's clauses to a scene. A phrase or a mark that no reading takes makes the question unclear."""

from kb.questions.choices import Choices, UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories import acts, blocks
from kb.questions.stories.afterwards import tell_it_at_once
from kb.questions.stories.antecedents import call_to_mind
from kb.questions.stories.asking import read_asked
from kb.questions.stories.background import take_the_background
from kb.questions.stories.choosing import read_a_choice
from kb.questions.stories.clauses import Clause
from kb.questions.stories.denials import is_a_denial, read_a_denial
from kb.questions.stories.inquiries import read_the_question, settle_the_question
from kb.questions.stories.joining import read_clauses
from kb.questions.stories.leftovers import take_what_is_left, take_where_it_was
from kb.questions.stories.moments import let_the_damage_wear_off
from kb.questions.stories.occasions import must_not_ask_when_it_triggers
from kb.questions.stories.ordering import Chronicle
from kb.questions.stories.orders import take_the_order
from kb.questions.stories.outcomes import read_what_is_told
from kb.questions.stories.payments import take_the_price
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.plans import SoFar, hand_on_the_aim, is_given_up, read_the_new_aim, read_what_is_given_up
from kb.questions.stories.referring import is_creature, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, other
from kb.questions.stories.seating import seat_the_players
from kb.questions.stories.settings import without_the_setting
from kb.questions.stories.simultaneity import do_them_at_once, do_them_in_turn
from kb.questions.stories.statements import read_a_statement
from kb.questions.stories.sweeps import for_each_opponent, note_the_sweep, whole_in
from kb.questions.stories.totals import take_that_it_is_a_result, take_the_leading_total, take_the_victims_total
from kb.questions.stories.wishes import asks_about_the_wish, drop_what_is_only_wished_for
from ontology.messages import say

_IDLE_MARKS = (
    "sometime",
    "first",
    "on",
    "want",
    "be",
    "past",
    "do",
    "sequel",
    "priority",
    "enough_mana",
    "all_alive",
    "by_a_fetch_land",
    "only_unblocked",
)


def read_story(lexemes: list[Lexeme], mentions: list[Lexeme], choices: Choices, *, russian: bool) -> Scene:
    scene = Scene(choices, russian)
    clauses = read_clauses(take_the_order(scene, without_the_setting(scene, lexemes)), russian=russian)
    seat_the_players(scene, clauses, mentions)
    tell_it_at_once(scene, clauses)
    settle_the_question(clauses)
    asking = [each for each in clauses if each.is_asked]
    if len(asking) != 1:
        raise UnclearError(*(each.span for each in asking[:-1]), need=say("ask-one-question"))
    block = next((each for each in clauses if each.verb == "block" and not each.is_passive), None)
    is_mine = block is not None and (
        block.speaker == "i" or block.sees(lambda each: each.is_("pronoun", "i") and each.before_verb)
    )
    is_on_me = asking[0].sees(lambda each: each.is_("pronoun", "i") and each.before_verb) or asking[0].speaker == "i"
    scene.defender = YOU if is_mine or (is_on_me and asking[0].verb in ("take", "die", "survive")) else None
    scene.may_be_attacked = (is_on_me and asking[0].verb in ("be", "have", "lose", "go")) or asking[0].sees(
        lambda each: each.is_("noun", "life") and each.owner and each.owner.value == "i"
    )
    scene.is_on_permission = "can" in asking[0].marks
    scene.is_on_a_player = bool(asking[0].speaker) or asking[0].sees(lambda each: each.is_person or each.owner)
    is_on_an_amount = asking[0].wh == "many" and asking[0].verb in ("get", "give", "create")
    scene.is_on_mana = is_on_an_amount and asking[0].sees(lambda each: each.is_("noun", "mana"))
    pending, chronicle = list(clauses), Chronicle(scene, clauses)
    while pending:
        clause = pending.pop(0)
        call_to_mind(scene, [each for each in mentions if each.span < clause.span])
        mentions = [each for each in mentions if each.span >= clause.span]
        if chronicle.opens(clause, pending):
            _must_still_be_so(clause, pending)
            whole = whole_in(clause)
            for each, player in for_each_opponent(scene, clause):
                _read(scene, each, pending, player)
                do_them_at_once(scene, each)
                do_them_in_turn(scene, each)
            note_the_sweep(scene, clause, whole)
            chronicle.closes(clause, pending)
    chronicle.close()
    must_not_ask_when_it_triggers(scene, asking[0], clauses)
    if asking[0].form == "past" and scene.step in ("declare_attackers", "declare_blockers") and scene.last("attack"):
        # "Has he taken damage?" is of that step, and the story would be played on past it.
        raise UnclearError(asking[0].span)
    _must_not_be_asked_meanwhile(scene)
    return scene


def _must_not_be_asked_meanwhile(scene: Scene) -> None:
    """ "The Anthem is on the stack. How big are my Bears?" may be asked before it resolves, or after."""
    asked, spell = scene.asked, scene.last("cast")
    is_waiting = scene.next_timing == "response" and spell is not None and scene.deeds == [spell]
    if asked and spell and is_waiting and asked.what in ("size", "has") and spell.thing not in asked.things:
        raise UnclearError(asked.span, need=say("ask-open", points=say("ask-open-order")))


def _must_still_be_so(clause: Clause, pending: list[Clause]) -> None:
    """What "was there last turn", or "was there earlier" as against "now", may be gone."""
    was = clause.verb in ("have", "control", "be") and ("past" in clause.marks or clause.form == "past")
    if not was or clause.is_perfect or clause.is_asked or not clause.sees(lambda each: each.named):
        return
    cards = [each.named for each in clause.phrases if each.named]
    victims = (
        [each for each in pending[0].phrases if each.prep in ("", "on", "at") and not each.before_verb]
        if pending
        else []
    )
    is_its_end_told = len(cards) == 1 and any(each.named == cards[0] or each.is_("pronoun", "it") for each in victims)
    if is_its_end_told and pending[0].verb in ("hit", "kill", "destroy", "exile", "bounce") and not pending[0].is_asked:
        return
    is_over = "sometime" in clause.marks and any("now" in each.marks for each in pending)
    if is_over or not clause.marks.keys().isdisjoint(("last_turn", "earlier")):
        raise UnclearError(need=say("ask-may-be-gone"))


def _read(scene: Scene, clause: Clause, pending: list[Clause], player: str | None) -> None:
    scene.clause, scene.side_aimed_at, scene.aims_at_things = scene.clause + 1, None, False
    roles = Roles(scene, clause)
    roles.player, roles.has_a_cause = (
        player,
        player is not None and clause.verb != "cast" and not scene.last("cast", "activate"),
    )
    roles.following, roles.clauses_left = pending[0] if pending else None, len(pending)

    def read_question(following: Clause) -> Asked:
        scene.clause += 1
        asked = read_asked(Roles(scene, following))
        _finish(Roles(scene, following))
        return asked

    roles.read_question = read_question
    if clause.may_be_anothers and scene.last_player and scene.fork(say("ask-open-caster")):
        scene.last_player = other(scene.last_player)
    let_the_damage_wear_off(scene, clause)
    _take_the_contrasts(scene, clause)
    take_the_leading_total(roles)
    take_the_victims_total(roles)
    take_that_it_is_a_result(roles)
    take_the_background(roles)
    if clause.mark("has_drawn"):
        scene.has_drawn, scene.last_player = True, YOU
    is_a_reason = (
        scene.asked is not None
        and clause.verb == "target"
        and len(clause.phrases) == 1
        and not any(each.targets for each in scene.deeds)
    )
    if is_a_reason and clause.mark("not"):
        # "Even though it doesn't target."
        clause.phrases.clear()
        clause.verb = ""
    if clause.is_asked and "can" in clause.marks and (possible := read_a_choice(roles)):
        scene.asked = possible
        clause.mark("resolved")
        _finish(roles)
        return
    if "not" in clause.marks and clause.is_asked:
        raise UnclearError(clause.marks["not"])
    plan, so_far, told = scene.plan, SoFar.before(roles), len(scene.deeds)
    if is_given_up(roles, pending):
        read_what_is_given_up(roles, read_a_statement)
    elif is_a_denial(roles):
        read_a_denial(roles)
    elif read_the_new_aim(roles):
        scene.last_player = roles.player
    elif clause.verb in ("put", "attach", "go", "return", "bring", "attack") and (
        home := clause.take_one(lambda each: each.is_("zone", "command") and each.prep in ("in", "to"))
    ):
        _read_going_home(roles, home)
    elif not (asks_about_the_wish(roles) or read_the_question(roles)):
        read_what_is_told(roles, _finish)
        hand_on_the_aim(roles, plan)
        drop_what_is_only_wished_for(roles, pending)
        if so_far:
            so_far.restore(scene)
    if clause.is_asked and scene.has_given_up and not (scene.act or clause.verb in ("cost", "pay")):
        acts.require(roles, len(scene.deeds) == told)
    scene.plan = None if scene.plan is plan else scene.plan
    if pending and roles.following is None:
        pending.pop(0)
    _finish(roles)


def _take_the_contrasts(scene: Scene, clause: Clause) -> None:
    """ "It" may be what a contrast before the verb names, and never what one after it names."""
    for phrase in clause.contrasts:
        spoken_of, named = {each: each.mentioned for each in scene.things}, scene.last_named
        if not Thing(phrase.span, phrase.named).is_spell:
            for thing in things_of(scene, phrase):
                thing.mentioned = scene.clause if phrase.before_verb else spoken_of.get(thing, 0)
        scene.last_named, scene.clause = named, scene.clause + phrase.before_verb


def _read_going_home(roles: Roles, zone: Phrase) -> None:
    """Putting a commander into the command zone is its owner's choice, and no deed."""
    scene, clause = roles.scene, roles.clause

    def fits(thing: Thing) -> bool:
        return bool(thing.facts.get("commander"))

    def may_be_one(thing: Thing) -> bool:
        return fits(thing) or {"legendary", "creature"} <= thing.kinds

    meant = fits if any(map(fits, scene.things)) else may_be_one
    things = roles.objects(meant) if roles.stated_player(or_pronoun=False) else roles.subjects(meant)
    for thing in (each for each in things if may_be_one(each) and not clause.is_asked):
        thing.facts["commander"] = scene.is_commander = True
    clause.mark("instead", "asks")
    if not things or not all(map(fits, things)) or not scene.deeds:
        raise roles.unclear()
    asked = Asked("zone", zone.span, things, detail="command", is_a_possibility=clause.mark("can"))
    scene.is_every_way = True
    if clause.is_asked:
        scene.asked = asked
    else:
        scene.checks.append(asked)


def _may_be_elsewhere(scene: Scene) -> bool:
    """ "Can I cast it from there?" isn't asked of a card that has been in a hand all along."""
    *earlier, last = scene.deeds
    card = last.thing
    return bool(card and (card.zone not in ("", "hand") or card.facts.get("commander") or last.method or earlier))


def _finish(roles: Roles) -> None:
    clause = roles.clause
    take_the_price(roles)
    if clause.take_one(lambda each: each.prep == "as" and each.has("det", "only") and not each.named):
        roles.scene.is_listed_whole = True
    if "unblocked" in clause.marks and not roles.scene.last("attack"):
        spoken_of = [each for each in roles.scene.things if each.mentioned == roles.scene.clause and is_creature(each)]
        is_carried = not spoken_of and not roles.player and clause.link == "and" and clause.verb == "be"
        spoken_of = list(filter(is_creature, roles.scene.last_subjects)) if is_carried else spoken_of
        is_pumped = clause.verb == "cast" and any(set(spoken_of) & set(e.targets) for e in roles.scene.deeds[-1:])
        is_pumped = is_pumped and all(each.controller == roles.player for each in spoken_of)
        for thing in spoken_of if is_pumped or not roles.player else ():
            thing.facts["is_attacker"] = True
        # "They have no blockers" is so whoever attacks later.
        if roles.player and not spoken_of and clause.mark("unblocked"):
            roles.scene.is_listed_whole = True
    blocks.stage_the_roles(roles.scene, roles)
    if roles.russian and clause.verb in ("return", "give"):
        clause.take_one(lambda each: each.is_("pronoun", "i") and each.may_be("datv"))
    if "alone" in clause.marks and not clause.verb and clause.mark("this_turn"):
        # "Nothing else this turn."
        clause.mark("alone")
    roles.scene.is_listed_whole |= clause.mark("alone")
    roles.scene.is_unblocked |= roles.scene.last("attack") is not None and clause.mark("unblocked")
    roles.scene.is_narrowed |= clause.mark("somehow")
    if clause.mark("tapped_out"):
        clause.mark("in_combat", "this_turn")
        roles.scene.mana_left[roles.actor()] = (len(roles.scene.deeds), 0)
    if (
        clause.verb in ("tap", "activate", "use", "attack")
        and sum(each.kind == "activate" for each in roles.scene.deeds) > 1
    ):
        clause.mark("again")
    if len(roles.scene.last_subjects) > 1 and not clause.is_asked:
        clause.take_one(lambda each: each.is_("pronoun", "both") and each.before_verb)
    if clause.verb in ("die", "sacrifice", "connect", "hit", "attack", "block", "blink") and not clause.is_asked:
        clause.take_one(lambda each: each.is_("noun", "time") and each.count == 1 and not each.mods)
    if clause.verb in ("cast", "play") and not clause.is_asked and not roles.russian:
        # "I cast the Shredder itself."
        clause.take_one(lambda each: each.is_("pronoun", "itself") and not each.prep)
    if clause.verb in ("have", "be", "control", ""):
        clause.mark("together")
    if roles.scene.deeds and roles.scene.deeds[-1].kind == "activate":
        clause.mark("noncombat")
    if clause.mark("elsewhere") and clause.verb in ("cast", "play") and roles.scene.deeds:
        acts.require(roles, _may_be_elsewhere(roles.scene))
    roles.scene.says_now |= clause.mark("now")
    take_what_is_left(roles)
    take_where_it_was(roles)
    clause.mark(*_IDLE_MARKS)
    if clause.phrases or clause.marks:
        raise UnclearError(*(each.span for each in clause.phrases), *clause.marks.values())
