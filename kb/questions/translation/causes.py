"""A card that a question names only as a cause, as in «вырастет ли он от Опта?», is told of before it."""

from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.referents import Referents, require
from kb.questions.translation.traits import takes_a_target
from ontology.values import replace

_BEFALLING = ("become", "lose", "have", "be", "grow", "get", "gain", "come back", "size", "stay")


def with_its_cause_told(referents: Referents, clause: Clause, verb: str, subject: Group | None) -> Group | None:
    """The subject, as it is to be worded after that."""
    if not clause.is_asked or verb not in _BEFALLING or subject is None or not subject.is_thing:
        return subject
    if clause.take(lambda each: each.prep == "after" and each.head and each.head.typed.startswith("активац")):
        referents.prefaces.append(f"i activate {referents.worded(subject)}")
        return referents.again(subject)

    def is_one(each: Group) -> bool:
        is_new = all(one.is_("card") and not referents.knows(one) for one in (each, *each.listed))
        return is_new and each.prep in ("from", "after", "thanks")

    if referents.used or (cause := clause.take(is_one)) is None:
        return subject
    for each in (replace(cause, prep="", listed=[]), *cause.listed):
        if not each.is_spell:
            require(not each.is_worn)
            referents.prefaces.append(f"{referents.worded(each)} is on the battlefield")
        elif takes_a_target(each.head):
            referents.prefaces.append(f"{referents.worded(each)} is cast on {referents.worded(subject)}")
            subject = referents.again(subject, by_name=True)
        else:
            referents.prefaces.append(f"{referents.worded(subject)} is on the battlefield")
            referents.prefaces.append(f"i cast {referents.worded(each)}")
            require(subject.owner is None or subject.owner.english in ("i", "self"))
            subject = referents.again(subject, by_name=True)
    return subject


def tell_what_it_is_under(referents: Referents, clause: Clause, doer: Group | None) -> None:
    """«При Копейщице я разыграл Шок», «опп с четырьмя землями берёт карту»."""
    for means in (each for each in clause.groups if each.prep == "using" and each.is_("card") and not each.is_spell):
        if [each.is_("noun", "counter") for each in means.extras] == [True] and clause.link not in SUBORDINATE:
            # «Через Фиал с одним каунтером».
            held = referents.worded(means.extras.pop())
            referents.prefaces.append(f"{referents.worded(means)} has {held} on it")
    is_his = doer is not None and doer.is_("person") and clause.link not in SUBORDINATE
    if (
        doer
        and is_his
        and (had := clause.take(lambda each: each.prep == "with" and each.before_verb and each.is_thing))
    ):
        referents.prefaces.append(f"{referents.worded(doer)} has {referents.worded(had, is_definite=False)}")
    if (
        clause.is_asked
        or clause.link in SUBORDINATE
        or not clause.verb
        or clause.verb.english not in ("cast", "play", "attack", "sacrifice", "give", "put")
    ):
        return
    if there := clause.take(lambda each: each.prep == "under" and each.is_("card") and not each.is_spell):
        require(not (there.is_worn or there.listed))
        referents.prefaces.append(f"{referents.worded(there)} is on the battlefield")
