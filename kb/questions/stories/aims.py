"""The clause that says what the act in question is for."""

from kb.questions.probes import puts_in_from_the_hand
from kb.questions.stories import acts, cards, demands, happenings, purposes
from kb.questions.stories.asking import read_asked
from kb.questions.stories.possibilities import close_the_hand
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Thing
from kb.questions.stories.selecting import abilities_meant, program_of
from kb.questions.stories.statements import read_a_statement

_OF_CASTING = ("prowess", "storm", "extort")


def _read_an_open_purpose(roles: Roles, act: Deed) -> None:
    """The act must be whole without it."""
    scene, clause = roles.scene, roles.clause
    (sort,) = (each.removeprefix("motive ") for each in list(clause.marks) if clause.mark(each))
    program = program_of(act)
    is_whole = bool(act.targets) or not (cards.slots_of(program) or (act.thing and "aura" in act.thing.kinds))
    is_whole = is_whole or (
        cards.aims_only_at_the_stack(program) and [each.kind for each in scene.deeds[:-1]] == ["cast"]
    )
    is_open = act.kind == "activate" and program is None
    acts.require(roles, is_whole and not is_open and not (program and program.choice and not act.modes))
    own = purposes.purpose_of(scene, act, clause.span, is_to_finish=True) if act.targets else None
    scene.purpose = Asked("unmeasured", clause.span, detail=sort, parts=[own] if own else [])


def _puts_from_the_hand(act: Deed) -> bool:
    return any(map(puts_in_from_the_hand, abilities_meant(act)))


def read_the_purpose(roles: Roles) -> None:
    """ "To stop it", "to kill it", "to redirect it"."""
    scene, clause = roles.scene, roles.clause
    assert scene.act is not None
    if scene.purpose is not None and not scene.is_named_by_result:
        raise roles.unclear()
    if clause.mark("response"):
        # "Can I tap it to draw in response?"
        scene.act.timing = "response"
    if clause.verb == "pursue":
        _read_an_open_purpose(roles, scene.act)
        return
    if clause.verb in ("save", "keep", "stop", "counter", "redirect", "protect", "exclude") and len(scene.deeds) > 1:
        scene.act.timing = scene.act.timing or "response"
    scene.is_named_by_result, is_negated = False, clause.mark("not")
    scene.last_subjects = []
    if is_negated and clause.verb not in (
        "die",
        "lose",
        "take",
        "get",
        "fail",
        "draw",
        "gain",
        "enter",
        "resolve",
        "trigger",
        "deal",
        "connect",
        "create",
        "exile",
        "destroy",
        "sacrifice",
        "discard",
        "return",
    ):
        raise roles.unclear()
    if is_negated and len(scene.deeds) > 1 and scene.deeds[-2].player != scene.act.player:
        purposes.answer_in_time(scene, scene.act)
    if is_negated and clause.verb in ("enter", "resolve") and len(scene.deeds) > 1:
        clause.verb, scene.act.timing = "resolve", scene.act.timing or "response"
    if clause.verb == "put" and clause.take_one(lambda each: each.is_("zone", "battlefield")):
        scene.purpose = Asked("events", clause.span, roles.objects(lambda each: bool(each.zone)), detail="enters")
        clause.take_one(lambda each: each.prep == "with" and (each.kind == "pronoun" or each.is_("noun", "trigger")))
        acts.require(roles, bool(scene.purpose.things))
        close_the_hand(scene, scene.purpose.things)
        return
    if clause.verb in ("put", "play") and scene.act.kind == "activate" and _puts_from_the_hand(scene.act):
        things = roles.objects(lambda each: each.zone == "hand")
        acts.require(
            roles, len(things) == 1 and things[0].zone in ("", "hand") and not things[0].facts.get("is_present")
        )
        things[0].zone, things[0].controller = "hand", scene.act.player
        turn_of, step = roles.moment()
        scene.act.turn_of, scene.act.step = turn_of or scene.act.turn_of, step or scene.act.step
        close_the_hand(scene, things)
        is_sure = bool(things[0].named) and not demands.counts_its_counters(scene.act.thing or things[0])
        scene.purpose = (
            Asked("events", clause.span, things, detail="enters")
            if is_sure
            else Asked("unmeasured", clause.span, detail="just")
        )
        return
    word = next((each for each in clause.bare if each.kind == "keyword" and clause.verb in ("get", "trigger")), None)
    if word and not is_negated and len(clause.phrases) == 1 and word.value in _OF_CASTING and scene.act.kind == "cast":
        # "Just to trigger prowess" is served by the casting itself.
        clause.phrases.remove(word)
        bearers = [each for each in scene.things if cards.has_keyword(each, word.value)]
        scene.purpose = (
            Asked("triggers", clause.span, bearers) if bearers else Asked("unmeasured", clause.span, detail="just")
        )
        return
    if clause.verb == "keep" and not roles.following:
        scene.is_asking = True
        scene.purpose = Asked("zone", clause.span, roles.objects(is_permanent), detail="battlefield")
        scene.is_asking = False
        acts.require(roles, bool(scene.purpose.things) and len(scene.deeds) > 1)
        return
    if (
        clause.verb == "survive"
        and not clause.phrases
        and "life" in scene.players[scene.act.player]
        and not scene.act.targets
    ):
        # "Can I cast it and survive?"
        purposes.answer_in_time(scene, scene.act)
        scene.purpose = Asked("status", clause.span, player=scene.act.player, detail="lost", is_negated=True)
        return
    if clause.verb == "force":
        # "To force my spell through."
        own = [
            each.thing for each in scene.deeds if each.kind == "cast" and each.player == scene.act.player and each.thing
        ]
        answered = [each for each in scene.act.targets if isinstance(each, Thing) and each.is_spell]
        if len(own) == 1 and len(answered) == 1:
            # The spell isn't told of, only what would counter it.
            scene.purpose = Asked("resolves", clause.span, answered, is_negated=True)
            return
        acts.require(roles, len(own) == 2)
        scene.purpose = Asked("resolves", clause.span, own[:1])
        return
    if clause.verb == "finish":
        # "And be done with it."
        scene.purpose = purposes.purpose_of(scene, scene.act, clause.span, is_to_finish=True)
        acts.require(roles, scene.purpose is not None)
        return
    if clause.verb in ("deal", "ping") and not (scene.act.targets or is_negated):
        read_a_statement(roles)
        return
    if clause.verb == "search":
        clause.take(
            lambda each: (
                each.is_thing and not each.prep and (not each.named or "basic" in Thing(each.span, each.named).kinds)
            )
        )
        scene.act.aims, scene.purpose = {"search"}, Asked("unmeasured", clause.span)
        return
    if clause.verb == "attach" and "equip" in scene.act.selectors:
        clause.take_one(lambda each: each.is_("pronoun", "it") and not each.prep)
        acts.aim(roles, scene.act, roles.aims(is_creature))
        return
    if clause.verb == "redirect" and scene.act.thing:
        spells = roles.objects(
            lambda each: bool(scene.deeds_of(each, "cast")) and each is not scene.act.thing if scene.act else False
        )
        acts.aim(roles, scene.act, [each for each in spells if each not in scene.act.targets])
        scene.purpose = Asked("events", clause.span, [scene.act.thing], detail="targeted")
        return
    if clause.verb in ("kill", "destroy", "exile", "bounce", "counter") and not (scene.act.targets or is_negated):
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
    scene.is_asking = True
    scene.purpose = read_asked(roles)
    scene.is_asking = False
    scene.purpose.is_negated ^= is_negated
