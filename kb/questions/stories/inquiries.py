"""Finding the clause that asks, and which kind of question it is."""

import itertools

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.stories import acts, cards
from kb.questions.stories.aims import read_the_purpose
from kb.questions.stories.asking import read_asked
from kb.questions.stories.attempts import read_the_duty
from kb.questions.stories.choosing import read_what_is_seen
from kb.questions.stories.clauses import Clause
from kb.questions.stories.fates import ACTIONS
from kb.questions.stories.glosses import said_of
from kb.questions.stories.maxims import read_the_mulligans
from kb.questions.stories.means import asker_of
from kb.questions.stories.permissions import ask_what_is_stopped, read_the_act
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.possibilities import read_a_possibility, read_where_an_aura_goes
from kb.questions.stories.question_forms import simplify_the_question
from kb.questions.stories.referring import is_creature
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, Asked
from kb.questions.stories.triggering import read_triggering
from kb.questions.stories.undoing import Bookmark
from ontology.values import replace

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
    "keep",
    "drain",
    "stay",
    *ACTIONS,
)
_CAUSED = ("lose", "draw", "discard", "gain", "take", "mill")
_ON_THE_STORY = ("work", "suffice", "bypass", "help", "punish", "scale")
_POSSIBLE = ("drain", "survive", "trigger", "die", "draw", "gain", "get", "search", "return", *ACTIONS)
_RESULTS = ("survive", "search", "rid", "finish", "exclude", "save", "kill", "stop", "counter", "destroy", "exile")


def settle_the_question(clauses: list[Clause]) -> None:
    simplify_the_question(clauses)
    _move_the_question_off_a_gerund(clauses)
    _drop_what_is_told_again(clauses)
    _join_what_is_counted(clauses)
    _ask_what_is_caused(clauses)
    _bring_the_conditions_forward(clauses)
    ask_what_is_stopped(clauses)


def _join_what_is_counted(clauses: list[Clause]) -> None:
    """ "What is the most damage that gets through?" is one clause."""
    for clause, following in list(itertools.pairwise(clauses)):
        is_open = clause.wh == "many" and not clause.verb and all(each.is_("noun") for each in clause.phrases)
        if is_open and following.link in ("relative", "chain") and following.verb and not following.wh:
            clause.verb, clause.marks = following.verb, clause.marks | following.marks
            clause.phrases += following.phrases
            clause.span = (clause.span[0], following.span[1])
            clauses.remove(following)


def _ask_what_is_caused(clauses: list[Clause]) -> None:
    """ "Does it make me lose life?" is "do I lose life from it?"."""
    for clause, following in list(itertools.pairwise(clauses)):
        is_caused = clause.is_asked and clause.verb == "create" and following.link == "chain" and not clause.wh
        phrases = [*clause.phrases, *(each for each in following.phrases if each.before_verb)]
        if (
            is_caused
            and len(phrases) == 2
            and phrases[0].named
            and not phrases[1].is_person
            and following.form == "base"
        ):
            clause.verb, clause.phrases, clause.is_asked = "cause", phrases[:1], False
            following.phrases = [
                replace(phrases[1], before_verb=True),
                *(each for each in following.phrases if not each.before_verb),
            ]
            following.link, following.is_asked, following.continues = "comma", True, False
        elif is_caused and following.verb in _CAUSED and len(phrases) == 2 and phrases[1].is_person:
            cause, player = phrases
            rest = [each for each in following.phrases if not each.before_verb]
            following.phrases = [
                replace(player, before_verb=True),
                *rest,
                replace(cause, prep="from", before_verb=False),
            ]
            following.link, following.is_asked, following.continues = clause.link, True, False
            following.marks |= clause.marks
            clauses.remove(clause)


def _bring_the_conditions_forward(clauses: list[Clause]) -> None:
    """ "Does it work if his only creature has hexproof?" can be read only once the story is known."""
    asked = next((each for each in clauses if each.is_asked), None)
    if asked is None or "can" in asked.marks:
        return
    place = clauses.index(asked)
    later = clauses[place + 1 :]
    needs_them = (
        asked.verb in _ON_THE_STORY
        or (asked.verb == "trigger" and "again" in asked.marks)
        or (asked.verb == "return" and any(each.link == "after" for each in later))
        or (asked.verb == "deal" and asked.wh == "many")
        or (asked.verb in ("tap", "untap") and len(asked.bare) == 2)
        or asked.sees(lambda each: each.kind == "keyword" and each.before_verb)
        or (asked.verb == "trigger" and not asked.sees(lambda each: each.is_thing or each.of))
    )
    pronouns = [each for one in later for each in one.phrases if each.kind == "pronoun" and not each.is_person]
    named = [each.of or each for each in asked.phrases if (each.of or each).named]
    named = named[1:] if asked.verb in ("tap", "untap") else named
    is_free = not pronouns or (len(named) == 1 and pronouns[0].is_("pronoun", "it"))
    if (
        needs_them
        and later
        and later[0].link in ("if", "when", *{"return": ["after"], "work": ["while"]}.get(asked.verb, ()))
        and all(each.sentence == asked.sentence for each in later)
        and is_free
    ):
        for pronoun in pronouns[:1]:
            pronoun.kind, pronoun.value, pronoun.named, pronoun.owner = "thing", "", named[0].named, named[0].owner
            pronoun.extras, named[0].extras = named[0].extras, []
        later[0].link, asked.link = "stop" if asked.link == "stop" else "if", "comma"
        clauses[place:] = [*later, asked]


def _tells_of(clause: Clause, verb: str) -> bool:
    used = [clause.card, *(each.named for each in clause.phrases if clause.verb in ("cast", "respond"))]
    return (clause.verb == verb or bool(clause.card and verb == "cast")) or any(
        verb in said_of(each, with_activations=False) for each in used if each
    )


def _drop_what_is_told_again(clauses: list[Clause]) -> None:
    """ "I regenerate it. Does regenerating save it?" tells of one deed."""
    for clause, following in list(itertools.pairwise(clauses)):
        earlier = [each for each in clauses[: clauses.index(clause)] if _tells_of(each, clause.verb)]
        told = {one.named for each in earlier for one in each.phrases} | {each.card for each in earlier}
        is_known = all(each.kind == "pronoun" or (each.named and each.named in told) for each in clause.phrases)
        if clause.form == "ing" and "do" in clause.marks and following.is_asked and earlier and is_known:
            clauses.remove(clause)
            following.link = "stop"
            following.phrases.insert(0, Phrase(clause.span, "pronoun", "that", before_verb=True))


def _move_the_question_off_a_gerund(clauses: list[Clause]) -> None:
    """ "Does casting Opt trigger it?" is "I cast Opt. Does it trigger?"."""
    for clause, following in itertools.pairwise(clauses):
        if clause.form == "ing" and "do" in clause.marks and following.link == "chain" and following.verb != "cost":
            clause.is_asked, following.is_asked, following.wh, clause.wh = False, True, clause.wh, ""
            following.continues = False
            clause.phrases += following.take(lambda each: each.before_verb)
            for phrase in clause.phrases:
                phrase.before_verb = False


def read_the_question(roles: Roles) -> bool:
    """False for a clause that neither asks nor says what the act in question is for."""
    scene, clause = roles.scene, roles.clause
    if clause.is_asked and "can" in clause.marks and _is_on_the_combat(roles):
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
    elif clause.is_asked and not clause.wh and _is_on_an_act(roles):
        _read_an_act_or_a_choice(roles)
    elif clause.is_asked and not clause.wh and "must" in clause.marks and clause.verb in ("attack", "block"):
        read_the_duty(roles)
    elif clause.is_asked:
        if only := next((each for each in clause.bare if each.is_singled_out and each.count is None), None):
            raise UnclearError(only.span)
        scene.is_asking = True
        may = clause.verb in _POSSIBLE and not clause.wh and clause.mark("can")
        clause.mark("can") if clause.verb in ("keep", "stay") and not clause.wh else None
        subject = [replace(each) for each in clause.bare if each.before_verb]
        bound = _who_is_bound(roles)
        is_meanwhile = _is_while_it_is_on_the_stack(roles)
        scene.asked = read_asked(roles)
        if is_meanwhile:
            acts.require(roles, scene.asked.what == "triggers" and not scene.asked.quality)
            scene.asked.quality = "meanwhile"
        scene.asked.is_a_possibility |= may
        scene.asked.duty_of = bound
        if not may:
            _read_the_second_half(roles, subject)
        scene.is_asking = False
    elif (clause.verb == "trigger" and read_what_is_seen(roles)) or read_the_mulligans(roles):
        pass
    elif clause.verb == "hinder":
        _take_note_of_the_forbidder(roles)
    elif clause.verb == "cause":
        _take_note_of_the_cause(roles)
    elif clause.link == "purpose" and clause.verb == "save" and scene.asked and scene.asked.is_a_permission:
        # What it is for matters only if it is allowed.
        scene.purpose = Asked("unmeasured", clause.span, roles.objects(is_creature))
    elif scene.act and (clause.link == "purpose" or (clause.link == "and" and clause.verb in _RESULTS)):
        read_the_purpose(roles)
    else:
        return False
    return True


def _is_while_it_is_on_the_stack(roles: Roles) -> bool:
    """Takes the clause that says so, where it speaks of the last spell."""
    time, last = roles.following, next(reversed(roles.scene.deeds), None)
    if not (time and last and time.link in ("while", "when") and time.sentence == roles.clause.sentence):
        return False
    if time.verb not in ("be", "") or not any(one.is_("zone", "stack") for each in time.phrases for one in each.parts):
        return False
    waiting = [each for each in time.phrases if not each.is_("zone", "stack")]
    is_the_last = last.thing is not None and all(
        each.named == last.thing.named or each.is_("pronoun", "it") for each in waiting
    )
    acts.require(roles, last.kind == "cast" and is_the_last and "not" not in time.marks)
    roles.following = None
    return True


def _who_is_bound(roles: Roles) -> str | None:
    clause = roles.clause
    is_a_choice = clause.verb in (
        "destroy",
        "exile",
        "sacrifice",
        "draw",
        "discard",
        "bounce",
        "return",
        "search",
        "kill",
    )
    is_of_any = clause.verb not in ("sacrifice", "draw", "discard") and clause.sees(
        lambda each: each.has("det", "a", "any")
    )
    return asker_of(roles) if "must" in clause.marks and is_a_choice and not (clause.wh or is_of_any) else None


def _read_the_second_half(roles: Roles, subject: list[Phrase]) -> None:
    """ "Does it die and come back?" """
    scene, clause, second = roles.scene, roles.clause, roles.following
    if not (second and scene.asked and second.sentence == clause.sentence and not (clause.wh or roles.russian)):
        return
    # In "does it stay blocked?", nothing is told.
    acts.require(roles, second.link != "chain" or bool(second.phrases))
    if second.verb == "pursue":
        scene.purpose, roles.following = Asked("unmeasured", second.span), None
    elif (
        second.link == "and"
        and second.form == "base"
        and second.verb
        and not second.sees(lambda each: each.before_verb)
    ):
        first, second.phrases[:0], second.link = scene.asked, subject, "stop"
        scene.asked = roles.read_following()
        acts.require(roles, not (scene.asked.is_counted or first.is_counted) and first.what != "happens")
        scene.asked.premise = first


def _read_an_act_or_a_choice(roles: Roles) -> None:
    """What no card lets a player do as an act may be what a trigger or a spell lets them choose."""
    if read_where_an_aura_goes(roles):
        return
    bookmark = Bookmark(roles) if roles.scene.deeds else None
    try:
        read_the_act(roles)
    except UnclearError as unclear:
        if bookmark is None or isinstance(unclear, MisfitError):
            raise
        bookmark.go_back()
        if not read_a_possibility(roles):
            raise


def _take_note_of_the_forbidder(roles: Roles) -> None:
    """It must be at work: there, attached, or cast and resolved."""
    scene, things = roles.scene, roles.subjects()
    acts.require(roles, len(things) == 1)
    (thing,), casts = things, scene.deeds_of(things[0], "cast")
    is_there = bool(casts) or not (thing.is_spell or ("aura" in thing.kinds and not thing.host and scene.deeds))
    is_used = any(thing in (*each.targets, *each.paid_with) for each in scene.deeds) or scene.deeds_of(
        thing, "activate"
    )
    acts.require(roles, is_there and not is_used and not any(each.host is thing for each in scene.things))
    scene.forbidder, thing.likely = thing, thing.likely or OPPONENT
    scene.last_subjects, thing.mentioned = [], 0
    scene.next_timing = "later" if casts and casts[-1] is scene.deeds[-1] else scene.next_timing


def _take_note_of_the_cause(roles: Roles) -> None:
    """ "Does Humility make it lose flying?" asks only whether it does. The card must be at work already."""
    scene, known = roles.scene, list(roles.scene.things)
    for thing in roles.subjects():
        is_at_work = bool(scene.deeds_of(thing, "cast", "activate")) or (
            not thing.is_spell
            and all(each.adds_mana for each in cards.activations_of(thing))
            and ("aura" not in thing.kinds or thing.host is not None)
        )
        acts.require(roles, is_at_work and (thing in known or not cards.own_entering_triggers(thing)))
        thing.mentioned, thing.is_topic, scene.cause = 0, False, thing


def _is_on_an_act(roles: Roles) -> bool:
    """ "Does that work?" asks no more of an attack, a block or a land than whether it is allowed."""
    clause, last = roles.clause, next(reversed(roles.scene.deeds), None)
    is_bare = all(each.is_person or each.is_("pronoun", "it", "that") for each in clause.phrases)
    if clause.verb == "work" and is_bare and last and last.is_wanted and last.kind in ("attack", "block", "play_land"):
        clause.verb = "be"
        return True
    is_a_search = clause.verb == "search" and not clause.sees(
        lambda each: each.named or (each.is_thing and not each.before_verb)
    )
    return "can" in clause.marks and clause.verb not in _OUTCOMES and not is_a_search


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
