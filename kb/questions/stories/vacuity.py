"""A "no" or a 0 is no answer where what would have brought it about may be what wasn't played."""

from kb.oracle.events import EventPattern, Kind
from kb.oracle.terms import Who
from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.glosses import said_of
from kb.questions.stories.pieces import Piece
from kb.questions.stories.referring import is_creature
from kb.questions.stories.rehearsing import Found
from kb.questions.stories.scene import Asked, Scene, Thing, is_untouched
from kb.questions.stories.sources import may_bring_about
from ontology.messages import say

# The verbs that may tell of what a trigger waits for, by its sort.
_OCCASIONS = {
    "enters": {"enter", "cast", "play", "create", "return", "reanimate", "blink"},
    "dies": {"die", "kill", "destroy", "sacrifice"},
    "leaves": {"die", "kill", "destroy", "sacrifice", "exile", "bounce", "blink", "leave"},
    "attacks": {"attack"},
    "cast": {"cast", "play"},
    "damage": {"deal", "connect", "attack"},
}
# What an effect of no card's may do itself, by the verb that tells of it.
_OWN_DOING = {
    "life_lost": ("lose", "deal", "damage", "take", "pay", "drain"),
    "damage": ("deal", "damage", "take", "fight"),
    "life_gained": ("gain",),
    "draws": ("draw",),
    "discarded": ("discard",),
    "tokens": ("create",),
    "searches": ("search", "fetch"),
}
_NO_SPELLS = ("die", "enter", "draw", "gain", "lose", "take", "sacrifice", "discard", "leave")
_WORDS = {"discarded": "discard", "searches": "search"}
# The turn itself brings these about.
_STEPS = {"discarded": ("cleanup",), "draws": ("draw", "main", "end", "cleanup")}


def verbs_passed_over(pieces: list[Piece]) -> set[str]:
    """Of what is told as a fact. An opinion or a reason tells of nothing new."""
    told = [each for each in pieces if each.standing == "passed" and not (each.left or each.tells_a_result)]
    told = [each for each in told if not (each.is_an_opinion or each.is_unreal or each.is_a_reason)]
    return {word.senses["verb"] for each in told for word in each.predicate[:1] if "verb" in word.senses}


def _may_have_missed_its_trigger(scene: Scene, asked: Asked) -> bool:
    patterns = [one for thing in asked.things for each in cards.triggers_of(thing) for one in each.trigger.when]
    return any(scene.verbs_passed_over & _OCCASIONS.get(cards.sort_of(each), set()) for each in patterns)


def _has_an_unnamed_card(scene: Scene) -> bool:
    return any(each.kind == "effect" and each.thing is None and each.told not in _NO_SPELLS for each in scene.deeds)


def _is_life_left_alone(found: Found, asked: Asked) -> bool:
    """The card that isn't named may have cost life, or given some."""
    is_on_life = asked.what == "life" or (asked.detail == "lost" and found.values == [asked.is_negated])
    return is_on_life and all(_has_no_cause(found, each) for each in ("life_lost", "life_gained"))


def _may_see(scene: Scene, watcher: Thing, pattern: EventPattern) -> bool:
    """A card that watches only its own player's spells misses nothing where another player counters one."""
    effects = [each for each in scene.deeds if each.kind == "effect" and each.thing is None]
    is_anothers = all(each.told == "counter" and each.player != watcher.controller for each in effects)
    return pattern.kind is Kind.CAST and not (pattern.who is Who.YOU and is_anothers)


def _may_have_missed_a_spell(scene: Scene, asked: Asked) -> bool:
    """What is told only by its result may have been done by a spell, which a card of the story watches for."""
    if not _has_an_unnamed_card(scene):
        return False
    watchers = [
        thing
        for thing in scene.things
        if any(_may_see(scene, thing, one) for each in cards.triggers_of(thing) for one in each.trigger.when)
    ]
    if asked.what == "events" and asked.detail in _OWN_DOING:
        return any(may_bring_about(scene, each, asked.detail) for each in watchers)
    return asked.what in ("triggers", "size", "boost", "counters") and any(each in watchers for each in asked.things)


def _may_be_the_unnamed(scene: Scene, asked: Asked) -> bool:
    """A creature that is first named in the question, and does nothing, may be "my blocker" of the story."""
    fighters = [each for deed in scene.deeds for pair in deed.pairs for each in pair if isinstance(each, Thing)]
    if all(each.named or each.size for each in fighters) or asked.what not in ("events", "dies", "survives", "killed"):
        return False
    return any(
        each.named and each.span[0] >= asked.span[0] and each not in fighters and not cards.triggers_of(each)
        for each in (*asked.things, *filter(None, [asked.source]))
        if is_creature(each) and is_untouched(scene, each)
    )


def _has_no_cause(found: Found, event: str) -> bool:
    scene, until = found.staged.scene, found.staged.until
    if event in _STEPS and (any(end.turn > 1 for end in found.ends) or (until and until["step"] in _STEPS[event])):
        return False
    is_done = any(each.kind in ("attack", "block") or each.told in _OWN_DOING[event] for each in scene.deeds)
    causes = [each for each in scene.things if each.named or each.text or each.keywords]
    if event in _WORDS:
        texts = [said_of(each.named, with_activations=True) for each in causes if each.named]
        return not is_done and not any(_WORDS[event] in each for each in texts)
    return not is_done and not any(may_bring_about(scene, each, event) for each in causes)


def must_not_be_for_lack_of_a_cause(found: Found, asked: Asked) -> None:
    scene, nothing = found.staged.scene, False if asked.is_counted else asked.is_negated
    if _may_be_the_unnamed(scene, asked):
        raise UnclearError(need=say("ask-open", points=say("ask-open-pronoun")))
    is_so_anyway = asked.what in ("triggers", "events") and not asked.is_counted and asked.equals is None
    if not (is_so_anyway and found.values == [not nothing]) and _may_have_missed_a_spell(scene, asked):
        raise UnclearError(need=say("ask-by-a-spell"))
    if _has_an_unnamed_card(scene) and _is_life_left_alone(found, asked):
        raise UnclearError(need=say("ask-by-a-spell"))
    if found.values != [nothing] or asked.equals is not None or asked.without:
        return
    if asked.what == "triggers":
        is_doubtful = _may_have_missed_its_trigger(scene, asked)
    elif asked.what == "events" and asked.detail == "mana":
        is_doubtful = all(each.player != asked.player for each in scene.deeds) and asked.player is not None
    elif asked.what == "events" and asked.detail in _OWN_DOING:
        is_open = (
            scene.verbs_passed_over or scene.step or any(each.kind == "effect" or each.step for each in scene.deeds)
        )
        is_doubtful = bool(is_open) and _has_no_cause(found, asked.detail)
    else:
        return
    if is_doubtful:
        raise UnclearError(need=say("ask-no-occasion"))
