"""Prepositions, whose English depends on the case and on the verb."""

from kb.questions.pronouns import aims_only_at_players
from kb.questions.stories.roles import may_aim_at_a_player
from kb.questions.stories.scene import Thing
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import Referents, anything, is_permanent, may_die, require
from kb.questions.translation.words import Word
from ontology.values import replace

_MOVING = ("return", "put", "go", "bounce", "come back", "reanimate", "play", "exile", "discard")
_REACHING = ("get through", "deal", "sacrifice", "redirect", "connect")
_AS_THEY_ARE = {
    "from": "from", "for": "for", "using": "with", "under": "under", "thanks": "thanks to", "without": "without",
    "targeting": "targeting", "naming": "naming", "paying": "paying", "copying": "as a copy of", "as": "as",
    "to": "to", "against": "against", "during": "during", "response": "in response to", "after": "after",
    "before": "before", "by": "by", "instead": "instead of", "sacrificing": "sacrificing", "despite": "despite",
    "into": "into",
}  # fmt: skip


def is_an_aim(group: Group) -> bool:
    is_a_party = group.is_thing or group.is_player or group.is_pronoun
    return is_a_party and (
        group.prep in ("targeting", "at")
        or (group.prep in ("in", "on") and (group.may_be("accs") or (group.is_pronoun and not group.may_be("loct"))))
    )


def aimed_at(referents: Referents, group: Group, source: Group | None) -> Group:
    """«В него» is the opponent only where the card can be aimed at a player, and he isn't the one who aims it."""
    named = source.head.named if source and source.head else None
    is_mine = referents.subject is None or not referents.subject.is_("person")
    may_hit_him = is_mine and (named is None or may_aim_at_a_player(Thing((0, 0), named)))
    fits = is_permanent if may_hit_him and named else anything
    if source and "equipment" in source.types:
        fits, may_hit_him = may_die, False
    elif may_hit_him and named and aims_only_at_players(named):
        fits = lambda _: False  # noqa: E731
    meant = referents.settled(
        group, lambda each: fits(each) and not (source and each.core is source.core), may_be_a_player=may_hit_him
    )
    return meant if meant is group else replace(meant, cases=None)


def adjunct(referents: Referents, group: Group, verb: str) -> str:
    if group.head is None and group.prep in ("on", "for") and [each.kind for each in group.mods] == ["quality"]:
        # «На зелёную».
        group = replace(group, head=Word("noun", "mana"))
    if group.prep == "from" and group.of and group.has("kind", "ping"):
        # «Урон от пинга Пироманта» is its damage.
        group = replace(group.of, prep="from")
    if group.is_("time", "ending") and group.of and group.of.is_("time", "turn") and verb in ("keep", "get"):
        return "at end of turn"
    if group.prep == "at" and group.is_bare_number and verb == "pay":
        # «Платить по 2».
        return f"{group.count} each"
    if group.prep == "before" and group.head is None and group.has("size"):
        # «Раскачали до 4/4».
        return f"to {group.mods[-1].english}"
    prep = _preposition(group, verb)
    if group.is_pronoun and prep in ("to", "from", "for", "with"):
        group = referents.settled(group, may_be_a_player=prep != "with")
    is_definite = (prep in ("on", "to", "in response to", "from") and referents.may_know(group)) or None
    return f"{prep} {referents.worded(group, is_definite=is_definite)}".strip()


def _preposition(group: Group, verb: str) -> str:
    prep, is_a_party = group.prep, group.is_thing or group.is_player or group.is_pronoun
    if group.is_("time") and prep in ("in", "on", "for"):
        return "on" if group.is_("time", "turn") else "in"
    if group.is_("zone") and prep in ("in", "on"):
        if verb in _MOVING and group.may_be("accs"):
            return "onto" if group.is_("zone", "battlefield") and verb in ("put", "play") else "to"
        return "on" if group.is_("zone", "battlefield", "stack") else "in"
    if prep == "with":
        is_a_source = group.is_("zone") or not group.may_be("ablt") or (verb in ("gain", "get", "draw", "trigger"))
        # «Игрок с Талией» has her, and does nothing with her.
        is_a_source = is_a_source or (group.cases is None and (verb in ("stop", "double") or group.is_spell))
        is_a_source = is_a_source or (group.cases is None and verb in ("enter", "give", "cast", "counter", "create"))
        if not is_a_source and group.before_verb and group.is_("card") and verb != "fight":
            # «С Дриадой моя Башня даёт красную ману?»
            return "under"
        require(is_a_source or not is_a_party or verb in ("be", "cost", "have", "pay", "fight", "deal"))
        return "from" if is_a_source or (is_a_party and verb == "deal") else "with"
    if prep == "at" and group.is_("keyword"):
        return "from"
    if prep == "at" and group.is_spell and verb in ("fight", "bite", "draw", "search for", "return", "put"):
        # «Дерётся по Нападению на Добычу».
        return "with"
    if prep == "on" and is_a_party and not is_an_aim(group) and group.may_be("loct"):
        return "on"
    if prep == "on" and verb == "trigger" and group.is_("noun", "copy"):
        return "for"
    if prep in ("in", "on") and is_a_party and (verb == "transform" or (verb == "tap" and prep == "on")):
        return "into" if verb == "transform" else "for"
    if prep == "in" and group.is_player and verb == "sacrifice":
        return "targeting"
    if prep in ("in", "on", "at") and is_a_party:
        require(is_an_aim(group))
        return "to" if verb in _REACHING else "for" if verb == "trigger" else "" if verb == "attack" else "on"
    if prep == "in":
        require(group.is_("noun", "mode", "game"))
        return "in"
    if prep == "on":
        require(group.is_("noun", "mana", "x", "damage") or group.is_("keyword") or group.is_bare_number)
        require(not group.is_bare_number or group.may_be("nomn"))
        return "on" if verb in ("have", "be") else "for"
    if prep == "before" and (group.has("size") or group.is_bare_number or group.count is not None):
        return "to"
    require(prep in _AS_THEY_ARE)
    return _AS_THEY_ARE[prep]
