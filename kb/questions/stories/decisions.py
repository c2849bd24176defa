"""Clauses in which a player decides something: to name a word, to pick a target, to concede."""

from kb.questions.stories import acts, announcing, cards, demands, results
from kb.questions.stories.glosses import said_of
from kb.questions.stories.referring import is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, is_untouched
from kb.questions.stories.targeting import read_targeting


def read_being_eliminated(roles: Roles) -> bool:
    """ "Then Marco died", "she killed Marco": where others play on, it only matters that he has left."""
    scene, clause = roles.scene, roles.clause
    people = [each for each in clause.phrases if each.kind in ("name", "person") or each.is_("pronoun", "i")]
    is_the_subject = clause.verb in ("die", "lose", "leave") or (clause.verb == "kill" and clause.is_passive)
    victims = [each for each in people if not each.prep and each.before_verb == is_the_subject]
    rest = [each for each in clause.phrases if each not in people and not each.is_("noun", "damage", "game")]
    rest = [
        each for each in rest if not (each.is_("pronoun", "he", "they") and each.before_verb and not is_the_subject)
    ]
    is_plain = clause.marks.keys() <= {"be", "past", "just", "in_combat", "turns_later", "next_turn", "now", "sequel"}
    if not (is_the_subject or clause.verb == "kill") or len(scene.seats) < 3 or rest or len(victims) != 1:
        return False
    if not is_plain or clause.link in ("clause", "because") or victims[0].is_("pronoun"):
        return False
    clause.phrases = []
    clause.mark("in_combat")
    roles.do("leave", None, player_of(scene, victims[0]))
    return True


def read_conceding(roles: Roles) -> None:
    acts.require(roles, not roles.is_permission)
    roles.do("leave")


def _read_what_it_names(roles: Roles) -> bool:
    """ "Their Pithing Needle names Sol Ring": what was chosen as it entered."""
    scene, clause = roles.scene, roles.clause
    if len(clause.phrases) != 2 or not (clause.phrases[0].named and clause.phrases[0].before_verb):
        return False
    things = roles.subjects()
    acts.require(roles, len(things) == 1 and bool(clause.phrases))
    thing, choice = things[0], clause.phrases.pop()
    if not cards.enters_as_more_than_printed(thing) or not is_untouched(scene, thing) or choice.prep:
        raise roles.unclear()
    if not (choice.named or choice.is_person or choice.kind == "quality" or len(choice.values("subtype")) == 1):
        raise roles.unclear()
    word = choice.named.name if choice.named else player_of(scene, choice) if choice.is_person else choice.value
    word = word or choice.values("subtype")[0]
    thing.facts |= {"chosen": word, "is_present": True}
    if choice.named and roles.following and roles.following.link == "relative":
        roles.things([choice])
    return True


def _is_given_up(roles: Roles, deed: Deed) -> bool:
    """ "And he picks his Dragon", to an edict."""
    assert deed.thing is not None
    said = said_of(deed.thing.named, with_activations=False) if deed.thing.named else frozenset()
    if "sacrifice" not in said or deed.kind != "cast" or roles.stated_player() in (None, deed.player):
        return False
    things = roles.objects(lambda each: is_permanent(each) and each.controller in (None, roles.player))
    acts.require(roles, bool(things))
    for thing in things:
        thing.controller = thing.controller or roles.player
        roles.scene.checks.append(Asked("events", roles.clause.span, [thing], detail="sacrificed"))
    return True


def read_choosing(roles: Roles) -> None:
    """ "And name blue"."""
    if _read_what_it_names(roles):
        return
    scene, clause, deed = roles.scene, roles.clause, roles.scene.last("cast", "activate", "play_land")
    if deed is None or deed.thing is None or roles.is_permission:
        raise roles.unclear()
    if demands.chooses_a_word(deed.thing):
        word = clause.take_one(lambda each: not each.prep and not each.is_person and each.kind != "pronoun")
        if word is None or roles.actor() != deed.player:
            raise roles.unclear()
        announcing.name_a_word(deed, word)
        clause.mark("instead")
    elif _is_given_up(roles, deed):
        return
    elif not results.read_taking_from_a_hand(roles):
        acts.require(roles, not deed.targets and not scene.is_asking)
        read_targeting(roles)
