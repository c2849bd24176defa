"""The cards that help to pay for a spell: "delving five cards", "tapping two tokens for convoke"."""

from kb.questions.stories import cards
from kb.questions.stories.made import made_token
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Thing
from ontology.messages import say
from ontology.values import replace

_MOST_CARDS = 12
_KEYWORDS = {"delve": "delving", "convoke": "tapping", "improvise": "tapping"}
# Cards that are only counted are tried as each of these.
_DELVED = ({"type_line": "Basic Land — Forest"}, {"type_line": "Instant", "mana_cost": "{U}"})


def take_the_helpers(roles: Roles, deed: Deed) -> None:
    scene, clause, spell = roles.scene, roles.clause, deed.thing
    if spell is None or deed.kind != "cast":
        return
    preps = [prep for word, prep in _KEYWORDS.items() if cards.has_keyword(spell, word)]
    for phrase in clause.take(lambda each: each.prep in preps and each.is_thing):
        if phrase.prep == "tapping":
            # Whether they may all help is whether one may.
            is_any = phrase.plural and phrase.count is None and roles.is_permission
            one = made_token(scene, replace(phrase, plural=False), deed.player) if is_any else None
            helpers = [one] if one else roles.things([phrase], lambda each: is_permanent(each) and each is not spell)
            if any(each.facts.get("is_made") and "is_called" not in each.facts for each in helpers):
                raise roles.unclear()
        elif phrase.values("thing") == ["card"] and not phrase.named and 0 < (phrase.count or 0) <= _MOST_CARDS:
            fields = _DELVED[scene.fork(say("ask-open-hidden"))]
            helpers = [
                scene.add(Thing(phrase.span, words={"card"}, prop=dict(fields))) for _ in range(phrase.count or 0)
            ]
        else:
            helpers = roles.things([phrase], lambda each: each.zone == "graveyard")
        for thing in helpers:
            thing.controller, thing.mentioned = thing.controller or deed.player, 0
            thing.zone = "graveyard" if phrase.prep == "delving" else thing.zone
        deed.helpers += helpers
    if deed.helpers:
        clause.mark("helped_by_delve", "method.convoke")
