"""A clause that tells of no new deed may tell what came of the last one: "and lived", "and got my token"."""

from collections.abc import Callable

from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, results
from kb.questions.stories.asking import read_asked
from kb.questions.stories.combat import attack_with
from kb.questions.stories.glosses import said_of, words_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing
from kb.questions.stories.statements import read_a_statement
from kb.questions.stories.undoing import Bookmark
from ontology.messages import say

_BEFALLING = (
    *("survive", "die", "get", "gain", "lose", "take", "deal", "draw", "create", "return", "fizzle", "work", "enter"),
    *("become", "stay", "go", "kill", "destroy", "exile", "bounce", "counter", "sacrifice", "discard", "connect"),
)
_DONE_BY_ANY_SPELL = ("take", "steal", "put", "get", "play", "enter", "search", "choose", "save", "bring", "keep")
_IN_PASSING = ("and", "relative", "comma", "chain", "then")
_OF_A_MOMENT = ("survives", "size", "has", "tapped", "zone", "counters", "life", "poison", "boost", "count")
_HEDGES = frozenset({"want", "must", "can", "do", "not", "last_turn", "earlier", "next_turn"})


def read_what_is_told(roles: Roles, finish: Callable[[Roles], None]) -> None:
    """The first reading that takes every word. If none does, the first one's complaint stands."""
    clause = roles.clause
    is_vouched_for = clause.link in _IN_PASSING or (clause.form == "past" and clause.link == "stop")
    is_vouched_for = is_vouched_for or (clause.link == "clause" and not clause.is_inferred and clause.verb == "survive")
    is_a_result = roles.scene.deeds and is_vouched_for and _HEDGES.isdisjoint(clause.marks) and not clause.looks_back
    readings = [_read_its_aim, *_RETELLINGS] if is_a_result else []
    readings += [_read_as_the_spell] if clause.sees(_is_an_unaimed_spell) else []
    if not readings:
        read_a_statement(roles)
        return
    bookmark, complaints = Bookmark(roles), []
    for read in (read_a_statement, *readings):
        try:
            read(roles)
            finish(roles)
        except UnclearError as unclear:
            complaints.append(unclear)
            bookmark.go_back()
        else:
            return
    raise complaints[0]


def _is_an_unaimed_spell(phrase: Phrase) -> bool:
    if not phrase.named or phrase.prep not in ("with", "using", "from", "thanks"):
        return False
    program = cards.spell_program(Thing(phrase.span, phrase.named))
    return program is not None and not (program.choice or cards.slots_of(program))


def _read_as_the_spell(roles: Roles) -> None:
    """ "I get a land with Rampant Growth", "he takes a card with Impulse": the rest only says what the spell does."""
    scene, clause = roles.scene, roles.clause
    acts.require(roles, clause.verb in _DONE_BY_ANY_SPELL and clause.marks.keys().isdisjoint(("not", "can", "want")))
    player = roles.stated_player()
    spell, *others = roles.things(clause.take(_is_an_unaimed_spell))
    acts.require(roles, not others and spell.named is not None and not roles.is_permission and not roles.russian)
    assert spell.named is not None
    said = said_of(spell.named, with_activations=False) | {"card"}
    told = [each for each in clause.phrases if each.kind in ("thing", "zone", "state") and not each.count]
    is_a_search = "search" in said or {"reveal", "reanimate"} <= said
    sought = [each for each in told if each.kind == "thing" and each.values("thing") != ["card"] and is_a_search]
    rest = [each for each in told if each not in sought]
    acts.require(roles, all(not each.named and words_of(each) <= said | {"battlefield", "hand"} for each in rest))
    acts.require(roles, not any(each.kind == "thing" and each.values("thing") != ["card"] for each in rest))
    clause.phrases = [each for each in clause.phrases if each not in told]
    roles.player = player or spell.controller or YOU
    if not scene.deeds_of(spell, "cast"):
        acts.cast(roles, spell, roles.player)
    if sought:
        found = roles.things(sought, is_new=True)
        for thing in (each for each in found if each.words == {"land"} and "basic" in said):
            thing.words.add("basic")
        results.read_finding(roles, found)
    scene.next_timing = "later"


def _read_its_aim(roles: Roles) -> None:
    """ "I cast Oblivion Ring and took his Giant"."""
    clause, deed = roles.clause, roles.scene.deeds[-1]
    acts.require(roles, clause.verb in ("take", "get", "search", "hit") and clause.link in ("and", "comma", "chain"))
    acts.require(roles, deed.kind == "cast" and not (deed.targets or deed.is_asked or clause.is_passive))
    assert deed.thing is not None
    programs = [cards.spell_program(deed.thing), *(each.does.value for each in cards.own_entering_triggers(deed.thing))]
    acts.require(roles, sum(len(cards.slots_of(each)) for each in programs) == 1)
    acts.require(
        roles, roles.actor() == deed.player and all(map(cards.aims_only_at_things, filter(cards.slots_of, programs)))
    )
    acts.require(roles, len(clause.phrases) == 1 and clause.phrases[0].kind == "thing" and not clause.phrases[0].prep)
    acts.aim(roles, deed, list(roles.objects(is_permanent)))


def _read_its_effect(roles: Roles) -> None:
    """ "I tap it and give the Bears flying"."""
    clause, deed = roles.clause, roles.scene.deeds[-1]
    acts.require(roles, clause.link != "stop" and not deed.is_asked and roles.stated_player() in (None, deed.player))
    if clause.verb == "animate" and clause.link == "relative":
        things = roles.objects(is_permanent)
        acts.require(roles, bool(things))
        roles.scene.states.append((len(roles.scene.deeds), Asked("has", clause.span, things, qualities=["creature"])))
        for thing in things:
            thing.facts["is_animated"] = True
        return
    clause.take_one(lambda each: each.is_("pronoun", "it", "that") and each.prep == "with")
    acts.require(roles, not clause.sees(lambda each: each.before_verb and each.is_thing))
    acts.require(roles, bool(clause.verb) and results.read_its_use(roles, deed))


def _read_the_tokens(roles: Roles) -> None:
    """ "And got my Human token, tapped and attacking". What such a token is like is for its card to say."""
    scene, clause = roles.scene, roles.clause
    made = clause.take_one(lambda each: not (each.prep or each.named or each.before_verb) and _is_a_token(each))
    acts.require(roles, clause.verb in ("get", "create", "give") and made is not None)
    assert made is not None
    player = roles.stated_player()
    makers = [*roles.means(_makes_tokens, "from", "thanks")]
    makers += roles.subjects(_makes_tokens) if clause.sees(roles.is_subject) else []
    acts.require(roles, any(map(_makes_tokens, makers or scene.things)))
    clause.take(lambda each: each.is_("state", "tapped", "attacking") or each.is_("pronoun", "i"))
    quality = next(iter(made.values("subtype")), "")
    scene.checks.append(
        Asked("events", clause.span, [], player, "tokens", quality, equals=2 if made.has("det", "both") else made.count)
    )
    scene.next_timing = "later"


def _read_as_a_check(roles: Roles) -> None:
    """It is read as a question would be, to which the answer must be yes."""
    scene, clause = roles.scene, roles.clause
    if clause.verb == "survive" and (time := clause.take_one(lambda each: each.is_("time", "combat", "turn"))):
        _live_through(roles, time.value)
        return
    acts.require(roles, clause.verb in _BEFALLING and not clause.sees(lambda each: each.kind == "time"))
    before = (list(scene.deeds), list(scene.things), scene.until, scene.has_passed)
    is_of_a_player = clause.verb in ("gain", "lose", "draw", "discard") and not clause.sees(roles.is_subject)
    acts.require(roles, not is_of_a_player or scene.last_player == YOU)
    marked = clause.take_one(
        lambda each: each.is_("noun", "damage") and each.prep == "with" and clause.verb == "survive"
    )
    clause.take_one(lambda each: marked and each.prep == "on" and each.kind == "pronoun")
    asked = read_asked(roles)
    if marked:
        damage = Asked("events", marked.span, asked.things, detail="damage", equals=marked.count)
        scene.states.append((len(scene.deeds), damage))
    acts.require(roles, before == (scene.deeds, scene.things, scene.until, scene.has_passed))
    acts.require(roles, not (asked.stopper or asked.without or asked.is_counted))
    if asked.what in _OF_A_MOMENT:
        scene.states.append((len(scene.deeds), asked))
    else:
        scene.checks.append(asked)
    is_of_the_combat = asked.what in ("survives", "dies", "killed") or asked.detail == "damage"
    scene.has_connected |= is_of_the_combat and scene.deeds[-1].kind == "block"
    scene.next_timing = "later"


def _live_through(roles: Roles, time: str) -> None:
    """ "It survives combat" may tell of an attack. After "it survives the turn", a deed is of the next one."""
    scene, clause, following = roles.scene, roles.clause, roles.following
    things = roles.subjects(is_permanent)
    acts.require(roles, bool(things))
    if time == "combat" and not scene.last("attack") and scene.fork(say("ask-open-block")):
        attack_with(roles, things, None)
    scene.has_connected |= scene.last("attack") is not None
    scene.states.append((len(scene.deeds), Asked("survives", clause.span, things)))
    is_of_its_end = following is not None and following.sees(lambda each: each.is_("time", "end", "cleanup"))
    scene.next_timing, scene.has_passed = "later", scene.has_passed or (time == "turn" and not is_of_its_end)


_RETELLINGS = (_read_its_effect, _read_the_tokens, _read_as_a_check)


def _is_a_token(phrase: Phrase) -> bool:
    return (
        phrase.has("thing", "token") or phrase.has("subtype") or (phrase.is_("noun", "copy") and phrase.has("keyword"))
    )


def _makes_tokens(thing: Thing) -> bool:
    said = said_of(thing.named, with_activations=True) if thing.named else frozenset()
    return cards.makes_tokens(thing) or {"create", "token"} <= said
