"""Whose counters or loyalty a question is about."""

from kb.oracle.steps import PutCounters
from kb.oracle.terms import Ref
from kb.questions.stories import acts, cards
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent, may_die
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Thing


def bearers_meant(roles: Roles, noun: str, kind: str) -> list[Thing]:
    clause = roles.clause
    clause.mark("on")
    phrases = clause.take(lambda each: each.is_thing and each.prep in ("", "on", "near") and each.value != "host")
    clause.take_one(lambda each: each.is_("pronoun", "host", "it"))
    for phrase in phrases:
        phrase.before_verb = True
    fits = (lambda each: "planeswalker" in each.kinds) if noun == "loyalty" else may_die
    fits = fits if any(map(fits, roles.scene.things)) or noun == "loyalty" else is_permanent
    own = [each for each in roles.scene.things if kind.isalpha() and cards.usual_counter(each) == kind]
    givers = [each for each in roles.scene.things if PutCounters in map(type, cards.everything_of(each))]
    if (
        not kind
        and len(givers) == 1
        and cards.usual_counter(givers[0])
        and not any(any(each.counters.values()) or each.keywords for each in roles.scene.things)
    ):
        # Only it may get any.
        is_only_its_own = all(
            each.what is Ref.SELF for each in cards.everything_of(givers[0]) if isinstance(each, PutCounters)
        )
        has_a_rival = any(
            cards.usual_counter(each) or cards.keywords_of(each).keys() & {"infect", "wither"}
            for each in roles.scene.things
            if each not in givers
        )
        own = givers if is_only_its_own and not has_a_rival and noun == "counter" else []
    if kind.isalpha() and not (own or phrases):
        own = [
            each
            for each in roles.scene.things
            if each.named and kind in said_of(each.named, with_activations=True) and not each.is_spell and roles.player
        ]
    found = roles.things(phrases or [Phrase(clause.span, "pronoun", "it")], own.__contains__ if own else fits)
    # "How many do I get?" isn't asked of another player's creature.
    acts.require(
        roles,
        bool(phrases)
        or roles.player != YOU
        or clause.verb == "put"
        or all(each.controller in (None, YOU) for each in found),
    )
    return found


def planeswalker_meant(roles: Roles) -> Thing | None:
    """In "what is she at?", of a story in which only a planeswalker is hit."""
    scene = roles.scene
    parties = [one for deed in scene.deeds for one in (deed.thing, *deed.targets, *(each for _, each in deed.pairs))]
    walkers = {each for each in parties if isinstance(each, Thing) and "planeswalker" in each.kinds}
    pronoun = next((each for each in roles.clause.bare if each.is_("pronoun", "he") and each.before_verb), None)
    is_of_a_player = any(isinstance(each, str) and each != YOU for each in parties)
    if pronoun is None or not walkers or is_of_a_player:
        return None
    acts.require(
        roles, len(walkers) == 1 and all("life" not in facts for name, facts in scene.players.items() if name != YOU)
    )
    roles.clause.phrases.remove(pronoun)
    return walkers.pop()
