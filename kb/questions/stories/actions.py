"""Keyword actions that a player is said to take: to scry, to search, to transform a permanent."""

from kb.oracle.actions.counters import Proliferate
from kb.oracle.steps import Create, PhaseOut, Scry, Search, Shuffle, Transform
from kb.questions.stories import acts, cards
from kb.questions.stories.happenings import effect
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing, is_untouched
from ontology.messages import say

# A verb's Oracle wording, and the steps of a card that would bring it about.
_OF_A_PLAYER: dict[str, tuple[str, tuple[type, ...]]] = {
    "scry": ("Scry {}.", (Scry,)),
    "surveil": ("Surveil {}.", (Scry,)),
    "proliferate": ("Proliferate.", (Proliferate,)),
    "investigate": ("Investigate.", (Create,)),
    "shuffle": ("Shuffle your library.", (Shuffle, Search)),
    "search": ("Search your library for a card, put it into your hand, then shuffle.", (Search,)),
}
_OF_A_PERMANENT = {
    "transform": ("Transform target permanent.", Transform),
    "phase": ("Target permanent phases out.", PhaseOut),
}
_FETCHES = "Search your library for a land card, put it onto the battlefield"
_FETCH_LANDS = (
    f"{{T}}, Pay 1 life, Sacrifice this land: {_FETCHES}, then shuffle.",
    f"{{T}}, Sacrifice this land: {_FETCHES} tapped, then shuffle.",
)
_BASIC_LAND = {"type_line": "Basic Land — Forest"}
VERBS = ("scry", "surveil", "proliferate", "investigate", "shuffle")


def is_offered_by_a_card(roles: Roles) -> bool:
    verb = roles.clause.verb
    steps = _OF_A_PLAYER[verb][1] if verb in _OF_A_PLAYER else _OF_A_PERMANENT[verb][1]
    return any(isinstance(part, steps) for each in roles.scene.things for part in cards.everything_of(each))


def read_an_action(roles: Roles) -> None:
    """Where a card of the story does that, it is the card's doing, and adds nothing."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    text, steps = _OF_A_PLAYER[clause.verb]
    count = (roles.amount() if "{}" in text else None) or 1
    clause.take_one(lambda each: each.is_("zone", "library") and not each.prep and clause.verb in ("shuffle", "search"))
    if clause.verb == "search":
        # Where the card goes isn't told, so only the search itself may matter.
        clause.take_one(lambda each: each.kind == "thing" and not (each.prep or each.named or each.plural))
        acts.require(roles, not any(cards.triggers_on(each, "enters") for each in scene.things))
    sources = roles.means(lambda each: any(isinstance(part, steps) for part in cards.everything_of(each)), "thanks")
    for source in (each for each in sources if not scene.deeds_of(each, "cast", "activate")):
        acts.use(roles, source, [])
    if not is_offered_by_a_card(roles):
        acts.require(roles, not sources)
        roles.has_a_cause = True
        acts.repeat(roles, effect(roles, clause.verb, text.format(count), player, []))
        return
    acts.require(roles, bool(scene.deeds) and not roles.is_permission and (clause.link != "then" or bool(sources)))
    acts.require(roles, clause.verb != "proliferate" or not clause.phrases)
    scene.next_timing, scene.is_narrowed = "later", True


def read_dredging(roles: Roles) -> None:
    """It replaces a draw that the last deed brings, or else the turn's."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    things = roles.objects(lambda each: cards.has_keyword(each, "dredge"))
    acts.require(roles, len(things) == 1 and not roles.is_permission and cards.has_keyword(things[0], "dredge"))
    (card,) = things
    acts.require(roles, card.zone in ("", "graveyard") and not card.facts.get("is_present"))
    clause.take_one(lambda each: each.is_("zone", "graveyard", "hand") or each.is_("time", "draw"))
    clause.mark("instead", "for_the_turn")
    card.zone, card.controller = "graveyard", player
    if scene.deeds:
        acts.require(roles, cards.draws_cards(scene.deeds[-1].thing) or scene.deeds[-1].told == "draws")
    else:
        scene.opening, scene.reached = (player, "draw"), (player, "draw")
    scene.decided.append(("may", card, True))
    scene.checks.append(Asked("events", clause.span, things, detail="affected"))
    scene.next_timing = "later"


def read_a_fetch(roles: Roles) -> None:
    """ "I crack a fetch": a land of either usual sort, which finds a basic land."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    acts.require(roles, not roles.is_permission)
    text = _FETCH_LANDS[scene.fork(say("ask-open-description"))]
    land = scene.add(Thing(clause.span, words={"land"}, controller=player, prop={"type_line": "Land", "text": text}))
    clause.take_one(lambda each: each.values("thing") == ["land"] and not (each.named or each.plural))
    found = roles.objects(is_new=True) or [scene.add(Thing(clause.span, words={"land"}, prop=dict(_BASIC_LAND)))]
    acts.require(roles, len(found) == 1 and "land" in found[0].kinds)
    acts.activate(roles, land, player)
    found[0].zone, found[0].controller, land.mentioned = "library", player, 0
    scene.found.append((land, list(found)))


def read_turning(roles: Roles) -> None:
    """ "It transforms", "I phase it out", where no card of the story is used for that."""
    scene, clause = roles.scene, roles.clause
    player = roles.stated_player()
    things = roles.objects(is_permanent) if player else roles.subjects(is_permanent)
    acts.require(
        roles, len(things) == 1 and all(is_untouched(scene, each) or clause.verb == "phase" for each in things)
    )
    if clause.verb == "transform":
        # Its own way to transform may do more than that.
        is_plain = not any(cards.activations_of(each) or cards.has_keyword(each, "daybound") for each in things)
        acts.require(
            roles,
            is_plain
            and not scene.deeds
            and all(each.named and each.named.card.layout == "transform" for each in things),
        )
    roles.has_a_cause = True
    effect(roles, clause.verb, _OF_A_PERMANENT[clause.verb][0], player or things[0].controller or YOU, list(things))
