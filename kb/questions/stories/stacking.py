"""Clauses on the order of a player's triggered abilities: "battle cry resolves first"."""

from kb.oracle.abilities import Triggered
from kb.questions.stories import cards
from kb.questions.stories.glosses import concepts_in, words_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Thing

_KIND = "trigger-order"
_LONGEST_OPTION = 200
_HAPPENING = ("resolve", "work", "go", "")


def read_the_order(roles: Roles) -> bool:
    """False for any other clause."""
    scene, clause = roles.scene, roles.clause
    is_ordered = any(kind == _KIND for kind, _, _ in scene.decided)
    is_second = is_ordered and ("resolved" in clause.marks or clause.link == "then" or "last" in clause.marks)
    if roles.russian or not (is_second or clause.marks.keys() & {"first", "last"}):
        return False
    every = [(thing, each) for thing in scene.things for each in cards.triggers_of(thing)]
    phrases = [each for each in clause.phrases if not each.is_person and each.kind != "time"]
    is_of_a_player = clause.sees(lambda each: each.is_person)
    if len(every) < 2 or len(phrases) != 1 or (is_of_a_player and clause.verb != "resolve"):
        return False
    meant = [pair for pair in every if _is_meant(roles, phrases[0], *pair)]
    others = [pair for pair in every if pair not in meant and _may_come_together(pair, meant)]
    if len(meant) != 1 or not others or ("last" in clause.marks and not is_ordered and len(others) > 1):
        return False
    if not is_second:
        thing, trigger = others[0] if "last" in clause.marks else meant[0]
        scene.decided.append((_KIND, thing, trigger.text[:_LONGEST_OPTION]))
    clause.phrases = [each for each in clause.phrases if each.kind == "time"]
    if clause.phrases:
        scene.reached = roles.moment()
        scene.opening = scene.opening if scene.deeds else scene.reached
    clause.mark("first", "last", "resolved")
    return True


def _may_come_together(pair: tuple[Thing, Triggered], meant: list[tuple[Thing, Triggered]]) -> bool:
    return any(len({thing.controller, pair[0].controller} - {None}) < 2 for thing, _ in meant)


def _is_meant(roles: Roles, phrase: Phrase, thing: Thing, trigger: Triggered) -> bool:
    clause, card = roles.clause, (phrase.of or phrase).named
    if card and (card != thing.named or (not phrase.of and roles.scene.deeds_of(thing, "cast"))):
        return False
    if phrase.kind == "pronoun" or (card and clause.verb not in _HAPPENING):
        return False
    words = {each.removeprefix("does ") for each in words_of(phrase)} - {"trigger", "ability", "effect"}
    words |= set() if clause.verb in _HAPPENING else {clause.verb}
    keywords = {name for name, texts in cards.triggered_keywords(thing).items() if trigger.text in texts}
    known = concepts_in([trigger, *cards.steps_of(trigger.does.value)]) | set(map(cards.sort_of, trigger.trigger.when))
    return words <= known | keywords and bool(words or card or phrase.is_("noun", "trigger"))
