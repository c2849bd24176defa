"""The clause that asks whether an act is allowed, and the one that says what the act is for."""

import itertools

from kb.oracle.changes import Change
from kb.oracle.replacements import Replacement
from kb.questions.stories import acts, cards, costs, happenings, permanents, purposes, results
from kb.questions.stories.aims import read_the_purpose
from kb.questions.stories.attempts import (
    read_attacking_at_all,
    read_blocking_at_all,
    read_granting,
    read_helping_to_pay,
    read_paying_for_it,
    read_removing_a_counter,
    read_tapping_it,
    settle_the_manner,
    take_the_manner,
)
from kb.questions.stories.cards import clauses_of
from kb.questions.stories.clauses import Clause
from kb.questions.stories.means import asker_of, name_the_card, name_the_means
from kb.questions.stories.permanents import patterns_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.remedies import is_in_the_story
from kb.questions.stories.repeating import is_the_last_deed_again
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Thing
from kb.questions.stories.selecting import program_of
from kb.questions.stories.statements import read_a_deed
from ontology.values import replace

ANYTHING = "anything"


def _is_only_activated(phrase: Phrase) -> bool:
    card = Thing(phrase.span, (phrase.of or phrase).named)
    has_more = bool(cards.triggers_of(card)) or cards.has_a_static_ability(card)
    is_a_card = phrase.named is not None and not (has_more or "creature" in card.kinds)
    return (
        phrase.is_("sign")
        or phrase.has("sign")
        or phrase.has("kind", "ping")
        or (phrase.is_("noun", "ability") and bool(cards.activations_of(card)) and not has_more)
        or (is_a_card and len(cards.activations_of(card)) == 1)
    )


def _may_be_spoilt(clauses: list[Clause], card: Phrase) -> bool:
    """Another card may let its ability be activated, and keep that from doing what it is for."""
    names = {one.named for clause in clauses for each in clause.phrases for one in each.parts} - {None, card.named}
    others = [Thing(card.span, each) for each in names]
    effects = [each.effect for one in others for each in clauses_of(one) if not isinstance(each.effect, Replacement)]
    is_a_bar = all(
        isinstance(each, Change) or permanents.is_on_playing(each) or permanents.is_on_combat(each) for each in effects
    )
    return not is_a_bar or any(patterns_of(each) for each in others if clauses_of(each))


def ask_what_is_stopped(clauses: list[Clause]) -> None:
    """ "Does the Cage stop me from casting it?" is "can I cast it?", with the opposite answer."""
    last = clauses[-1] if clauses else None
    if (
        last
        and last.is_asked
        and last.verb == "stop"
        and not last.wh
        and last.phrases
        and not last.phrases[-1].before_verb
        and _is_only_activated(last.phrases[-1])
        and not (last.phrases[-1].named and _may_be_spoilt(clauses, last.phrases[-1]))
    ):
        clauses.append(
            Clause(last.phrases[-1].span, "purpose", last.sentence, "activate", phrases=[last.phrases.pop()])
        )
    if last and last.is_asked and last.verb == "work" and not last.wh and len(last.bare) == 1:
        (card,) = last.bare
        if card.named and _is_only_activated(card) and all(each.prep in ("", "under") for each in last.phrases):
            # "Does the Ring work under the Rod?"
            last.verb, last.marks["can"], card.before_verb, card.cases = "activate", last.span, False, None
            last.mark("do")
    for clause, following in itertools.pairwise(clauses):
        is_an_act = following.verb in (
            "cast",
            "play",
            "tap",
            "activate",
            "use",
            "attack",
            "block",
            "equip",
            "target",
            "crew",
            "animate",
            "sacrifice",
            "cycle",
            "ping",
        )
        is_stopped = clause.verb in ("stop", "keep") and following.link in ("purpose", "chain") and not clause.wh
        if is_an_act and is_stopped and (clause.is_asked or following.is_asked) and following.form in ("ing", "base"):
            doers = clause.take(lambda each: not each.before_verb and not each.prep)
            for phrase in doers:
                phrase.before_verb, phrase.cases = following.verb in ("attack", "block") or phrase.is_person, None
            following.phrases[:0], following.link, following.form = doers, "stop", "base"
            is_its_own = (
                following.verb == "ping" and not any(each.is_person for each in doers) and following.phrases == doers
            )
            following.verb = "activate" if is_its_own else following.verb
            clause.verb, clause.is_asked, following.is_asked, following.marks["can"] = (
                "hinder",
                False,
                True,
                clause.span,
            )
            clause.mark("asks")
            if [each.kind for each in clause.phrases] == ["keyword"]:
                following.phrases.append(replace(clause.phrases[0], prep="hindered", before_verb=False))
                clauses.remove(clause)
                return


def read_the_act(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    clause.mark("can", "asks")
    if not is_the_last_deed_again(roles):
        name_the_card(roles)
    scene.hindrance = ANYTHING * clause.mark("forbidden")
    keywords = clause.take(lambda each: each.kind == "keyword" and each.prep in ("under", "thanks", "hindered"))
    scene.hindrance = next((each.value for each in keywords if each.prep == "hindered"), scene.hindrance)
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
                and each.prep not in ("for", *costs.PREPS.values())
                and not (clause.verb in ("activate", "sacrifice") and each.has("subtype", *cards.TOKEN_TYPES))
                and not any(one.named and each.values("subtype")[0] in one.named.name.lower() for one in scene.things)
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
    manner, last = take_the_manner(roles), scene.deeds[-1] if scene.deeds else None
    if last and last.kind in ("cast", "activate") and last.player != asker_of(roles) and clause.mark("first"):
        clause.marks["response"] = clause.span
    if last and last.thing and clause.verb == "be" and not last.is_wanted:
        # "Is my Counterspell legal?"
        clause.take_one(lambda each: each.owner and each.named and last.thing and each.named == last.thing.named)
    if clause.verb in ("be", "") and scene.deeds and not any(each.kind == "thing" for each in clause.phrases):
        _ask_of_the_last_deed(roles)
    else:
        wanted = scene.deeds.pop() if scene.deeds and scene.deeds[-1].is_wanted else None
        roles.is_permission, before = True, list(scene.deeds)
        if not read_helping_to_pay(roles, wanted):
            name_the_means(roles, wanted)
            _SPECIAL.get(clause.verb, read_a_deed)(roles)
        for deed in scene.deeds[len(before) :] if clause.sees(lambda each: each.prep == "for") else ():
            results.take_what_it_is_for(roles, deed)
        own = [each for each in scene.deeds if each not in before and each.span == clause.span and not each.is_implied]
        if len(own) != 1:
            raise roles.unclear()
        scene.act = own[0]
        if wanted:
            _ask_what_was_wanted(roles, scene.act, wanted)
    assert scene.act is not None
    if scene.act.kind == "effect":
        raise roles.unclear()
    scene.act.is_asked = True
    if scene.forbidder and "aura" in scene.forbidder.kinds and not (scene.forbidder.host or scene.forbidder.zone):
        # "Does Pacifism stop it from attacking?" supposes that it is on it.
        doers = [scene.act.thing] if scene.act.kind == "activate" else [each for each, _ in scene.act.pairs]
        acts.require(roles, len(doers) == 1)
        scene.forbidder.host = doers[0]
    _take_its_number(roles, scene.act)
    for keyword in keywords:
        # "Despite the hexproof" only repeats what the story holds.
        roles.things([keyword.of] if keyword.of else [])
        acts.require(roles, is_in_the_story(scene, keyword.value.partition(" from ")[0]))
    if all(each.is_asked or each.player != scene.act.player for each in scene.deeds):
        clause.mark("instead")
    fighting = [each for each in scene.deeds[-2:-1] if each.kind in ("attack", "block") and not each.ends_a_turn]
    if fighting and scene.act.step == "beginning_of_combat" and not scene.act.begins_a_turn:
        # "In my combat" is the one that is under way.
        scene.act.step = "declare_blockers" if fighting[0].kind == "block" else "declare_attackers"
    harms = [each for each in scene.deeds[-2:-1] if not each.is_past and cards.is_hostile(program_of(each))]
    if any(set(each.targets) & set(scene.act.targets) for each in harms):
        purposes.answer_in_time(scene, scene.act)
    settle_the_manner(roles, scene.act, manner)


def _take_its_number(roles: Roles, act: Deed) -> None:
    """ "As my second land" only repeats how many were played."""
    scene = roles.scene
    earlier = [each for each in scene.deeds if each.kind == "play_land" and each.player == act.player]
    number = str(scene.players[act.player].get("lands_played", 0) + len(earlier))
    if act.kind == "play_land" and not any(each.ends_a_turn or each.begins_a_turn for each in scene.deeds):
        roles.clause.take_one(
            lambda each: each.prep == "as" and (each.has("ordinal", number) or (each.value, number) == ("other", "2"))
        )


def _ask_of_the_last_deed(roles: Roles) -> None:
    """ "Is that legal?", "can I do that in response?" """
    scene, clause, deed = roles.scene, roles.clause, roles.scene.deeds[-1]
    clause.take_one(lambda each: each.is_("pronoun", "that", "it") and not each.prep)
    player = clause.take_one(lambda each: each.is_person and each.prep in ("", "for"))
    wishes = [each for each in scene.deeds if each.is_wanted]
    if len(wishes) == 1 and wishes[0] is not deed and wishes[0].player != deed.player and player:
        # What was wished for is done now, after all that has been told since.
        scene.deeds.remove(deed := wishes[0])
        scene.deeds.append(deed)
    acts.require(roles, player is None or player_of(scene, player) == deed.player)
    acts.require(roles, all(deed.kind == kind for kind in ("attack", "block", "cast") if clause.mark(f"of_the_{kind}")))
    timing = "trigger" if clause.mark("trigger_response") else "response" if clause.mark("response") else deed.timing
    turn_of, step = roles.moment()
    deed.timing, deed.turn_of, deed.step = timing, turn_of or deed.turn_of, step or deed.step
    deed.is_this_turn |= clause.mark("this_turn", "at_once")
    scene.act = deed


def _use_the_means(roles: Roles) -> None:
    """ "Can I stop it with Cancel?", "can I get rid of it with Murder?": the act is named by what it is for."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    tools, threat = roles.means(), scene.deeds[-1] if scene.deeds else None
    acts.require(roles, len(tools) == 1)
    is_for_spells = cards.aims_only_at_the_stack(cards.spell_program(tools[0]))
    scene.act = happenings.use_for(roles, tools[0], [threat.thing] if is_for_spells and threat and threat.thing else [])
    clause.link = "purpose"
    read_the_purpose(roles)
    scene.is_named_by_result = True


def _choose_a_target(roles: Roles) -> None:
    """ "Can I pick the Bears?", "can I touch it with Shock?" """
    clause = roles.clause
    means = [each for each in clause.phrases if each.prep == "with" and each.is_thing]
    is_aimed = all(
        not each.named or cards.slots_of(cards.spell_program(Thing(each.span, each.named))) for each in means
    )
    if means and is_aimed and not roles.russian and any(each.is_thing for each in clause.bare):
        clause.verb = "target"
    read_a_deed(roles)


_SPECIAL = {
    "attack": read_attacking_at_all,
    "block": read_blocking_at_all,
    "give": read_granting,
    "remove": read_removing_a_counter,
    "tap": read_tapping_it,
    "choose": _choose_a_target,
    "affect": _choose_a_target,
    "stop": _use_the_means,
    "rid": _use_the_means,
    "pay": read_paying_for_it,
}


def _ask_what_was_wanted(roles: Roles, act: Deed, wanted: Deed) -> None:
    """ "I want to Bolt it. Can I cast it?" tells of one cast."""
    is_the_same = (act.kind, act.thing, [each for each, _ in act.pairs]) == (
        wanted.kind,
        wanted.thing,
        [each for each, _ in wanted.pairs],
    )
    acts.require(roles, is_the_same)
    act.targets, act.pairs, act.selectors = (
        act.targets or wanted.targets,
        wanted.pairs,
        act.selectors | wanted.selectors,
    )
    act.timing, act.step, act.turn_of = (
        act.timing or wanted.timing,
        act.step or wanted.step,
        act.turn_of or wanted.turn_of,
    )
    act.method, act.x, act.paid_with = act.method or wanted.method, act.x or wanted.x, act.paid_with or wanted.paid_with
