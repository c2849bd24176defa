"""Questions on a number that a card has: its size, its mana value, its X."""

from kb.questions.stories import acts, cards
from kb.questions.stories.census import take_the_number
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import may_die, player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked


def read_mana_value(roles: Roles, value: Phrase) -> Asked:
    """Of a card as it ends up, so never of a spell, whose X counts only on the stack."""
    clause = roles.clause
    whose = value.of or clause.take_one(lambda each: each.is_thing) or Phrase(clause.span, "pronoun", "it")
    things = things_of(roles.scene, whose)
    is_placed = clause.take_one(lambda each: each.is_("zone", "battlefield", "library", "graveyard", "hand", "exile"))
    if is_placed and is_placed.value != "battlefield":
        acts.require(roles, not roles.scene.deeds and all(each.zone in ("", is_placed.value) for each in things))
        for thing in things:
            thing.zone = is_placed.value
    if (
        len(things) != 1
        or not things[0].named
        or (roles.scene.deeds and not is_placed and cards.has_x(things[0], in_life=False))
    ):
        raise roles.unclear()
    if things[0].is_spell:
        things[0].zone = things[0].zone or "graveyard"
    if len(things[0].named.card.faces) > 1 and not (
        roles.scene.deeds or things[0].facts.get("is_present") or is_placed
    ):
        raise roles.unclear()
    amount = None if clause.wh else value.count if value.count is not None else roles.amount()
    acts.require(roles, bool(clause.wh) or amount is not None)
    return Asked("mana_value", clause.span, things, is_counted=True, equals=amount)


def read_x(roles: Roles) -> Asked:
    """ "What is the biggest X?", of the last card with an X that is cast, or turned up to be cast."""
    scene, clause = roles.scene, roles.clause
    if roles.following and roles.following.verb in ("cast", "choose", "pay", "use"):
        # "That I can cast it with off the cascade."
        clause.phrases += roles.following.phrases
        roles.following = None
    clause.phrases = [
        each for each in clause.phrases if not (each.is_person or each.is_("pronoun") or each.is_("keyword", "cascade"))
    ]
    clause.mark("can", "on")
    things = [each for each in scene.things if cards.has_x(each, in_life=False)]
    acts.require(roles, len(things) == 1 and all(each.x is None for each in scene.deeds))
    acts.require(roles, things[0].zone == "library" or bool(scene.deeds_of(things[0], "cast")))
    scene.checks.append(Asked("resolves", roles.clause.span, things))
    return Asked("x", roles.clause.span, things, is_counted=True)


def is_on_size(roles: Roles) -> bool:
    clause = roles.clause
    is_bare = (
        roles.russian
        and clause.wh == "what"
        and clause.verb in ("", "be", "become")
        and all(each.is_thing or each.prep == "near" for each in clause.phrases)
    )
    return is_bare or clause.sees(lambda each: each.is_("noun", "size", "power", "toughness"))


def read_size(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("", "be", "become", "have", "enter", "get", "stay"):
        raise roles.unclear()
    noun = clause.take_one(lambda each: each.is_("noun", "size", "power", "toughness"))
    whose = noun.of if noun else None
    whose = whose or clause.take_one(lambda each: each.is_thing and each.prep in ("", "near", "of"))
    if whose is None and noun and (noun.owner or roles.russian):
        whose = Phrase(noun.span, "pronoun", "it")
    whose = whose or Phrase(clause.span, "pronoun", "it")
    whose.before_verb = True
    things = things_of(scene, whose, may_die)
    acts.suppose_that_they_enter(roles, things)
    if owner := clause.take_one(lambda each: each.prep == "near" and each.is_person):
        things[0].controller = things[0].controller or player_of(scene, owner)
    asked = Asked("size", clause.span, things, detail=noun.value if noun and noun.value != "size" else "")
    if not clause.wh:
        # "Does it have 6 power?", "is its power 6?"
        number = noun if noun and noun.count is not None else clause.take_one(lambda each: each.is_("number"))
        acts.require(roles, number is not None and bool(asked.detail) and clause.verb != "get")
        assert number is not None
        take_the_number(asked, number)
    return asked
