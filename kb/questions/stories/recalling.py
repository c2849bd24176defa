"""Clauses with a verb of casting that tell of no new cast, but say more of one that is known."""

from kb.questions.stories.acts import aim, is_simply_there, require
from kb.questions.stories.aimable import is_aimable
from kb.questions.stories.bounced import is_back_in_hand
from kb.questions.stories.cards import has_keyword
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.ways import take_the_way
from ontology.messages import say

_WHEN_IT_CAME = frozenset({"this_turn", "just", "last_turn", "earlier"})


def is_only_recalled(roles: Roles, phrases: list[Phrase]) -> bool:
    """ "He countered it. I cast it, though"."""
    scene, clause = roles.scene, roles.clause
    if len(phrases) != 1 or clause.phrases or clause.link not in ("stop", "clause", "because") or roles.is_permission:
        return False
    (phrase,) = phrases
    casts = [each for each in scene.deeds if each.kind == "cast" and each.player == roles.player and each.thing]
    casts = [each for each in casts if each.thing and phrase.named in (None, each.thing.named)]
    is_the_same = phrase.is_("pronoun", "it") or (phrase.named is not None and phrase.has("det", "the"))
    if (
        len(casts) != 1
        or not is_the_same
        or not clause.marks.keys() <= {"do", "past", "sometime"}
        or clause.form == "ing"
    ):
        return False
    held = [each for each in scene.things if each.zone in ("hand", "graveyard") and not scene.deeds_of(each, "cast")]
    thing = casts[0].thing
    assert thing is not None
    if held or is_back_in_hand(scene, thing) or casts[0].is_wanted:
        return False
    thing.mentioned = scene.clause
    return True


def is_told_of_again(roles: Roles) -> bool:
    """ "The Mage that they are casting", "the Lions that I cast from my hand"."""
    scene, clause = roles.scene, roles.clause
    things = scene.last_named
    if len(things) != 1 or not (
        scene.deeds_of(things[0], "cast") or (things[0].facts.get("is_present") and clause.form != "ing")
    ):
        return False
    if not scene.deeds_of(things[0], "cast") and _says_when_it_came(roles):
        return False
    clause.take_one(lambda each: each.is_("zone", "hand") and each.prep == "from")
    things[0].controller = things[0].controller or roles.actor()
    return things[0].controller == roles.actor()


def _says_when_it_came(roles: Roles) -> bool:
    following = roles.following
    is_placed = following is not None and following.link in ("after", "before") and not following.leads
    return is_placed or bool(roles.clause.marks.keys() & _WHEN_IT_CAME)


def there_already(roles: Roles, phrases: list[Phrase]) -> list[Thing]:
    """ "I have Elves. I cast them this turn" tells how a permanent came to be there."""
    scene, clause = roles.scene, roles.clause
    if len(phrases) != 1 or not _says_when_it_came(roles) or roles.is_permission or "want" in clause.marks:
        return []
    (phrase,) = phrases
    is_definite = phrase.is_("pronoun", "it", "he", "they") or (phrase.named and phrase.has("det", "the"))
    there = [each for each in scene.things if not (each.zone or each.is_spell or each.host or each.prop)]
    there = [
        each for each in there if each.named and phrase.named in (None, each.named) and "commander" not in each.facts
    ]
    latest = max((each.mentioned for each in scene.things if each.mentioned < scene.clause), default=0)
    there = [each for each in there if phrase.named or each.mentioned == latest]
    there = [each for each in there if each.controller in (None, roles.player or each.controller)]
    if not is_definite or len(there) != 1 or (clause.form == "present" and "last_turn" not in clause.marks):
        return []
    (thing,) = there
    thing.mentioned = scene.clause
    if not (is_simply_there(thing) and clause.marks.keys() & {"last_turn", "earlier"}):
        thing.zone, thing.facts["is_present"] = "hand", False
        clause.looks_back = clause.looks_back or bool(scene.deeds)
    return there


def says_more_of_the_cast(roles: Roles, phrases: list[Phrase]) -> bool:
    """ "I cast it and kicked it", "and aimed it at her"."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    method = next((each for each in clause.marks if each.startswith("method.")), "")
    if not (deed and deed.thing) or deed.kind != "cast" or roles.is_permission or deed.is_wanted or len(phrases) != 1:
        return False
    is_named = phrases[0].named == deed.thing.named and phrases[0].has("det", "the")
    is_latest = deed.thing.mentioned >= max(each.mentioned for each in scene.things if each.is_spell or each.zone)
    if not (is_named or (phrases[0].is_("pronoun", "it") and is_latest)):
        return False
    is_more = method or clause.sees(lambda each: each.prep in ("at", "on", "targeting", "for") and each.kind != "time")
    if not is_more or "again" in clause.marks or method in ("method.flashback", "method.escape", "method.madness"):
        return False
    require(roles, roles.actor() == deed.player and not (method and deed.method))
    take_the_way(roles, deed)
    if x := clause.take_one(lambda each: each.is_("noun", "x") and deed.x is None):
        deed.x = x.count
    targets = roles.aims(is_aimable(deed.thing))
    require(roles, not (targets and deed.targets))
    aim(roles, deed, targets)
    for each in deed.targets:
        if isinstance(each, Thing):
            each.mentioned = scene.clause
    deed.timing = "response" if clause.mark("response") else deed.timing
    clause.span = deed.span
    return True


def another_like_the_last(roles: Roles, phrases: list[Phrase]) -> list[Thing]:
    """ "And cast another" is another copy of the card that this player cast last, or just another spell."""
    scene = roles.scene
    if len(phrases) != 1 or not roles.clause.mark("likewise"):
        return []
    casts = [each.thing for each in scene.deeds if each.kind == "cast" and each.player == roles.actor()]
    last = casts[-1] if casts else None
    had = [each for each in scene.things if each.named and each.controller == roles.actor()]
    if last is None and had:
        # "I have a Warden, and cast another."
        if len({each.named for each in had}) > 1:
            raise roles.unclear()
        return [scene.add(Thing(phrases[0].span, had[0].named))]
    if last is None or not last.named or scene.fork(say("ask-open-description")):
        return []
    return [scene.add(Thing(phrases[0].span, last.named))]


def is_cast_as_it_is_discarded(roles: Roles, things: list[Thing]) -> bool:
    """Madness casts it as a trigger resolves, which is no step of its own."""
    scene, clause, (thing, *others) = roles.scene, roles.clause, things
    is_discarded = thing.zone == "hand" and thing.facts.get("is_used") and not scene.deeds_of(thing, "cast")
    if others or roles.is_permission or not (is_discarded and scene.deeds and has_keyword(thing, "madness")):
        return False
    require(roles, roles.actor() == thing.controller and (clause.mark("method.madness") or clause.link != "stop"))
    if targets := roles.aims(is_aimable(thing)):
        scene.aimed.append((thing, targets))
    scene.decided.append(("may", thing, True))
    scene.checks.append(Asked("resolves", clause.span, [thing]))
    scene.next_timing = "later"
    return True
