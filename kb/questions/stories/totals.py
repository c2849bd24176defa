"""A life total that opens a question and doesn't say whose it is: "at 3, opp Bolts me"."""

from itertools import pairwise

from kb.questions.stories.cards import usual_counter
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Thing
from ontology.messages import say

_STARTING_LIFE = 20


def take_the_leading_total(roles: Roles) -> None:
    """It is the asker's. Where another player acts it may be theirs, unless they act against the asker's life."""
    scene, clause = roles.scene, roles.clause
    total = next(iter(clause.phrases), None)
    if total is None or roles.russian or scene.deeds or not _is_a_total(total, is_first=scene.clause == 1):
        return
    is_its_subject = clause.verb in ("have", "be") and len(clause.bare) < 2 and not total.prep
    if not (total.before_verb or clause.verb == "begin") or is_its_subject or clause.link not in ("stop", "comma"):
        return
    named = [Thing(each.span, each.named) for each in clause.phrases]
    may_be_counters = total.is_("number") and any("planeswalker" in e.kinds or usual_counter(e) for e in named)
    if may_be_counters or (not clause.verb and scene.clause > 1):
        return
    clause.phrases.remove(total)
    subject = next((each for each in clause.bare if each.is_person and each.before_verb), None)
    player = player_of(scene, subject) if subject else YOU
    is_at_me = clause.verb == "attack" or clause.sees(lambda each: (each.owner or each).value == "i")
    is_on_my_life = scene.may_be_attacked or scene.defender == YOU
    if player != YOU and ((is_at_me and is_on_my_life) or scene.fork(say("ask-open-player"))):
        player = YOU
    if "life" in scene.players[player]:
        raise roles.unclear()
    scene.players[player]["life"] = total.count
    clause.verb = "" if clause.verb == "begin" and not clause.phrases else clause.verb


def take_the_victims_total(roles: Roles) -> None:
    """ "He Bolts me at 3"."""
    clause = roles.clause
    for victim, total in list(pairwise(clause.phrases)) if not (roles.russian or roles.scene.deeds) else ():
        is_struck = victim.is_("pronoun", "i", "he") or victim.is_("person", "opponent")
        is_struck = is_struck and not (victim.before_verb or victim.plural) and clause.verb in ("cast", "hit", "attack")
        if is_struck and total.is_("number") and total.prep == "at" and not total.mods:
            total.kind, total.value = "noun", "life"


def take_that_it_is_a_result(roles: Roles) -> None:
    """Whoever "goes to 17" does so by what was told, so an attack's damage is dealt by then."""
    scene, clause = roles.scene, roles.clause
    if not clause.mark("thereby") or not scene.deeds or scene.deeds[-1].kind not in ("attack", "block"):
        return
    scene.has_connected = True
    if (subject := next((each for each in clause.bare if each.is_person), None)) and not scene.is_commander:
        scene.players[player_of(scene, subject)].setdefault("life", _STARTING_LIFE)


def _is_a_total(phrase: Phrase, *, is_first: bool) -> bool:
    if phrase.count is None or phrase.mods or phrase.owner:
        return False
    if phrase.is_("noun", "life"):
        return phrase.prep in ("at", "on") or (is_first and not phrase.prep)
    return is_first and phrase.is_("number") and phrase.prep in ("at", "on")
