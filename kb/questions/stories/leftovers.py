"""The phrases of a told deed that only say how things stood, or what it cost."""

from kb.oracle.type_lines import CARD_TYPES
from kb.questions.stories import cards, demands
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.circumstances import card_in
from kb.questions.stories.copying import take_what_it_copies
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.mana import is_what_it_costs
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.results import counter_it_returns_with
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Scene, Thing, is_untouched
from kb.questions.stories.selecting import concepts_of


def take_what_is_left(roles: Roles) -> None:
    """ "I cast it with my Sheoldred": a permanent that has no way to bring it about is simply there."""
    scene, clause = roles.scene, roles.clause
    deed = next((each for each in reversed(scene.deeds) if each.span == clause.span), None)
    if deed and deed.kind == "cast" and deed.thing:
        _take_its_only_type(roles, deed.thing)
    if deed is None or deed.is_asked or roles.is_permission or deed.kind not in ("cast", "activate", "play_land"):
        return
    clause.mark("instant_speed", "sorcery_speed")
    take_what_it_copies(roles)
    _recall_what_it_counters(roles, deed)
    if scene.plan or not any(
        each.player == deed.player and each.span != deed.span and not each.is_wanted for each in scene.deeds
    ):
        # Else it may take that deed back.
        clause.mark("instead")
    if deed.targets and not roles.russian:
        clause.take_one(
            lambda each: not each.prep and not each.before_verb and each.word in ("myself", "himself", "herself")
        )
    named = scene.last_named
    for phrase in [each for each in clause.phrases if each.named and each.prep in ("with", "thanks")]:
        card = card_in(phrase)
        is_idle = all(concepts_of(each).isdisjoint(("cast", "put", "copy")) for each in cards.activations_of(card)) or (
            phrase.owner is not None and player_of(scene, phrase.owner, deed.player) != deed.player
        )
        brings_it = "cast" in concepts_in(
            part for each in cards.triggers_of(card) for part in cards.steps_of(each.does.value)
        )
        may_be_paid = phrase.prep == "with" and deed.thing is not None and demands.costs_a_sacrifice(deed.thing)
        brings_it = brings_it or cards.has_keyword(card, "cascade")
        if is_idle and not (card.is_spell or is_worn(card) or "land" in card.kinds or brings_it or may_be_paid):
            clause.phrases.remove(phrase)
            for thing in things_of(scene, phrase, actor=deed.player):
                thing.likely, thing.facts["is_present"], thing.mentioned = thing.likely or deed.player, True, 0
    _take_what_stood_by(roles, deed)
    scene.last_named = named
    _take_what_was_paid(roles, deed)


def _take_its_only_type(roles: Roles, card: Thing) -> None:
    """ "I cast it as my creature" makes no choice, where it has no other type."""
    roles.clause.take_one(
        lambda each: (
            each.prep == "as"
            and each.owner
            and not each.named
            and {mod.value for mod in each.mods} == card.kinds & CARD_TYPES
        )
    )


def _take_what_stood_by(roles: Roles, deed: Deed) -> None:
    """ "I played Coat of Arms with my three Goblin tokens", where they can neither pay for it nor be aimed at."""
    card = deed.thing
    if card is None or card.is_spell or deed.kind != "cast" or roles.russian or is_worn(card):
        return
    has_a_use = demands.costs_a_sacrifice(card) or cards.own_entering_triggers(card) or cards.keywords_of(card)
    for phrase in roles.clause.take(
        lambda each: not has_a_use and each.prep == "with" and each.count and not each.named and each.has("size")
    ):
        for thing in things_of(roles.scene, phrase, actor=deed.player):
            thing.controller, thing.facts["is_present"] = thing.controller or deed.player, True


def _recall_what_it_counters(roles: Roles, deed: Deed) -> None:
    """In the question that follows, "it" may be the spell that is countered, though no word has named it again."""
    scene, following = roles.scene, roles.following
    if following is None or not following.is_asked or "can" in following.marks or deed.thing is None:
        return
    for earlier in (each for each in scene.deeds[-2:-1] if each.kind == "cast" and each.player != deed.player):
        is_aimed_so = deed.targets in ([], [earlier.thing])
        if earlier.thing and is_aimed_so and cards.aims_only_at_the_stack(cards.spell_program(deed.thing)):
            earlier.thing.mentioned, earlier.thing.is_topic = scene.clause, True


def _take_what_was_paid(roles: Roles, deed: Deed) -> None:
    """ "I cast it for {G}", "off two Islands": what is left of a clause, if it only says what the deed cost."""
    scene, clause = roles.scene, roles.clause

    def is_mana(each: Phrase) -> bool:
        is_colored = each.kind == "quality" or each.is_("noun", "mana") or each.kind == "symbols"
        is_an_amount = each.is_("number") and not each.mods and each.prep in ("for", "paying")
        is_a_land = each.kind == "thing" and "basic" in card_in(each).kinds and each.prep != "for"
        return each.prep in ("for", "paying", "with", "using", "thanks") and (is_colored or is_an_amount or is_a_land)

    paid = list(filter(is_mana, clause.phrases))
    is_a_choice = deed.thing is not None and (demands.chooses_a_word(deed.thing) or demands.adds_mana(deed.thing))
    if paid and not is_a_choice and is_what_it_costs(scene, deed, paid):
        clause.phrases = [each for each in clause.phrases if each not in paid]


def take_where_it_was(roles: Roles) -> None:
    """ "From my graveyard", "from the battlefield": a zone that is left over, where the clause's card is there."""
    scene, clause = roles.scene, roles.clause
    place = next((each for each in clause.phrases if each.kind == "zone" and each.prep in ("from", "in")), None)
    if place is None or roles.russian or clause.verb in ("", "be", "have", "put", "go", "enter", "stay"):
        return
    things = [each for each in scene.things if each.mentioned == scene.clause and not each.prop]
    holder = player_of(scene, place.owner) if place.owner else None
    things = [each for each in things if holder in (None, each.controller or holder)]
    is_a_return = clause.verb == "return" and clause.is_asked and place.is_("zone", "graveyard") and len(things) == 1
    if is_a_return and place.prep == "from" and _only_waits_in_a_graveyard(scene, things[0]):
        things[0].zone, things[0].controller = "graveyard", things[0].controller or holder
    is_there = any((each.zone or "battlefield") == place.value for each in things if not scene.deeds_of(each, "cast"))
    has_died = is_a_return and any(cards.triggers_on(each, "dies") or counter_it_returns_with(each) for each in things)
    if (is_there and (place.prep == "from" or clause.verb == "activate")) or (has_died and place.prep == "from"):
        clause.phrases.remove(place)


def _only_waits_in_a_graveyard(scene: Scene, thing: Thing) -> bool:
    """It comes back by a trigger that isn't of its own death, and nothing says that it is anywhere else."""
    is_unplaced = not (thing.zone or thing.counters or thing.facts.get("is_present")) and is_untouched(scene, thing)
    is_unplaced = is_unplaced and not any(thing in pair for deed in scene.deeds for pair in deed.pairs)
    raising = [each for each in cards.triggers_of(thing) if "reanimate" in concepts_in(cards.steps_of(each.does.value))]
    return is_unplaced and bool(raising) and not (cards.triggers_on(thing, "dies") or counter_it_returns_with(thing))
