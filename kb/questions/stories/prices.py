"""Asking what a spell, an ability or an attack costs."""

from kb.oracle.combat import Toll
from kb.questions.stories import acts, aimable, announcing, cards, costs, demands, ways
from kb.questions.stories.background import take_the_background
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import said_of
from kb.questions.stories.modes import take_the_modes
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.purposes import held_spells
from kb.questions.stories.referring import is_creature, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Scene, Thing, other
from kb.questions.stories.statements import read_a_deed
from kb.questions.vocabulary import Sense
from ontology.values import replace

FREE = "{0}"
_HELPERS = ("convoke", "delve", "improvise")
_SELECTORS = {"equip": "equip", "cycle": "cycling"}
_USES = ("activate", "equip", "cycle", "attack", "regenerate", "animate")


def may_be_paid_otherwise(thing: Thing) -> bool:
    """Its total cost isn't then the mana that it takes."""
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    return any(cards.has_keyword(thing, each) for each in _HELPERS) or "/P" in ((face and face.mana_cost) or "")


def _tolls(scene: Scene) -> list[Toll]:
    return [each for thing in scene.things for each in cards.everything_of(thing) if isinstance(each, Toll)]


def asks_only_mana_to_attack(scene: Scene) -> bool:
    return not any(each.life or each.other for each in _tolls(scene))


def is_on_a_price(roles: Roles) -> bool:
    """ "How much is it?", "how much mana do I need?", "what is the total?", said of a card that is to be cast."""
    scene, clause = roles.scene, roles.clause
    if clause.verb in ("cost", "pay") or clause.sees(lambda each: each.is_("noun", "cost")):
        return True
    last = scene.deeds[-1] if scene.deeds else None
    is_in_view = (last is not None and last.is_wanted) or (
        not scene.deeds and any(each.zone in ("hand", "command") for each in scene.things)
    )
    if roles.russian or clause.wh != "many" or clause.verb not in ("be", "", "take"):
        return False
    subjects = [each for each in clause.bare if not each.is_("noun", "mana")]
    if ways.way_told(clause) and [bool(each.named) for each in subjects] == [True]:
        return True
    if [bool(each.named) or each.is_("noun", "ability") for each in subjects] == [True] and clause.verb == "be":
        return bool(scene.things) or ways.card_of(subjects[0]).is_spell
    is_on_mana = len(subjects) < len(clause.bare) or clause.verb != "take"
    return is_in_view and is_on_mana and all(each.is_("pronoun", "it", "that", "he") for each in subjects)


def _as_played(roles: Roles, deed: Deed) -> Asked:
    """The deed is done, and play stops there."""
    scene, clause = roles.scene, roles.clause
    acts.require(roles, deed is scene.deeds[-1])
    acts.require(roles, asks_only_mana_to_attack(scene) if deed.kind == "attack" else deed.thing is not None)
    # An attack that nothing taxes costs its victim life.
    acts.require(roles, deed.kind != "attack" or clause.verb == "pay" or bool(_tolls(scene)))
    acts.require(roles, deed.x is not None or not cards.has_x(deed.thing, in_life=False) or deed.kind != "cast")
    if deed.kind == "cast" and deed.paid_with and deed.thing and demands.has_its_own_alternative_cost(deed.thing):
        deed.method = deed.method or ways.ALTERNATIVE
    # What convokes may pay for a coloured symbol.
    acts.require(roles, not (deed.helpers and deed.thing and cards.has_keyword(deed.thing, "convoke")))
    # Which of two abilities of one name is meant isn't told.
    others = [each.named for each in scene.things if each.named and not cards.has_keyword(each, "equip")]
    is_given = "equip" in deed.selectors and any("equip {" in (each.card.faces[0].text or "") for each in others)
    acts.require(roles, not is_given)
    scene.mana_left.pop(deed.player, None)
    asked = Asked("paid", clause.span, [deed.thing] if deed.thing else [], deed.player, helped=len(deed.helpers))
    if not clause.wh:
        # "Do I have to pay the 2?"
        amount = roles.amount("mana")
        acts.require(roles, deed.kind == "attack" and clause.verb == "pay")
        asked.equals, asked.is_negated = (f"{{{amount}}}", False) if amount else (FREE, True)
    return asked


def _send_a_plain_creature(roles: Roles, attack: Clause, player: str | None) -> None:
    """ "Does he have to pay to attack my Jace?" is asked of any one attacker."""
    if not (
        roles.clause.wh or any(is_creature(each) and each.controller in (None, player) for each in roles.scene.things)
    ):
        attack.phrases.append(Phrase(attack.span, "thing", prep="with", mods=[Sense("det", "a"), Sense("size", "2/2")]))
        roles.scene.last_player = player


def _use_asked_about(roles: Roles, player: str | None) -> Deed | None:
    """ "To equip", "for that attack", or an ability or an attack that is the last thing told of."""
    scene, clause, purpose = roles.scene, roles.clause, roles.following
    last = scene.deeds[-1] if scene.deeds else None
    if purpose and purpose.link == "purpose" and purpose.verb in _USES:
        roles.following = None
        if not (last and last.kind == ("attack" if purpose.verb == "attack" else "activate") and not purpose.phrases):
            if not purpose.phrases and purpose.verb != "attack":
                named = roles.things(clause.take(lambda each: each.named and not each.prep))
                fitting = named or [each for each in scene.things if cards.activations_of(each)]
                acts.require(roles, len(fitting) == 1)
                selectors = [_SELECTORS[purpose.verb]] if purpose.verb in _SELECTORS else []
                acts.activate(roles, fitting[0], fitting[0].controller or YOU, *selectors)
            else:
                purpose.link, purpose.form = "stop", "base"
                if purpose.verb == "attack" and not purpose.sees(lambda each: each.prep == "with"):
                    _send_a_plain_creature(roles, purpose, player)
                take_the_background(Roles(scene, purpose))
                read_a_deed(Roles(scene, purpose))
                clause.phrases += purpose.phrases
                clause.marks |= purpose.marks
        for thing in (
            each for each in scene.things if purpose.verb == "attack" and Toll in map(type, cards.everything_of(each))
        ):
            thing.likely = thing.likely or other(scene.deeds[-1].player)
        return scene.deeds[-1]
    if (
        last is None
        or last.kind not in ("activate", "attack")
        or any(each.kind == "thing" and each.named != (last.thing and last.thing.named) for each in clause.phrases)
    ):
        return None
    # The ability may only help to pay for a spell.
    acts.require(roles, not any(each.kind == "cast" and each.is_wanted for each in scene.deeds))
    is_named = clause.take_one(lambda each: each.is_("noun", "ability") and each.prep in ("", "for") and not each.of)
    return last if (last.is_wanted or is_named or (last.kind == "attack" and not held_spells(scene, None))) else None


def read_the_price(roles: Roles) -> Asked:
    """A cast that the question is about is priced, and not played, unless what is chosen for it may matter."""
    scene, clause = roles.scene, roles.clause
    change = clause.mark("dearer") - clause.mark("cheaper")
    margin = clause.take_one(
        lambda each: bool(change) and each.count is not None and not each.is_thing and not each.mods
    )
    is_the_least = clause.mark("least")
    acts.require(roles, not any(each.helped_by for each in scene.deeds))
    acts.require(
        roles, not clause.sees(lambda each: each.count is not None and each.has("det", "other", "over", "under"))
    )
    clause.mark("can") if is_the_least else None
    clause.take_one(lambda each: each.is_("state", "left"))
    causes = roles.things(clause.take(lambda each: each.is_thing and each.prep in ("thanks", "from")))
    player = roles.stated_player(or_pronoun=clause.verb == "pay")
    if clause.verb == "cost" and clause.take_one(lambda each: each.is_("pronoun", "they") and not each.before_verb):
        player = OPPONENT
    cost = clause.take_one(lambda each: each.is_("noun", "cost"))
    mana = clause.take_one(lambda each: each.is_("noun", "mana") and each.count is None)

    def is_an_object(phrase: Phrase) -> bool:
        """ "What does Opt cost him?" """
        return clause.verb == "cost" and not (phrase.before_verb or phrase.prep or roles.russian)

    if payer := clause.take_one(
        lambda each: each.is_person and (each.value != "he" or is_an_object(each)) and each.prep in ("", "for", "near")
    ):
        player = player_of(scene, payer)
    if clause.verb == "pay" and any(map(demands.asks_for_payment, scene.things)):
        # It may be what a ward or a Mana Leak asks for.
        raise roles.unclear()
    if not change and not (cost and cost.of) and (use := _use_asked_about(roles, player)):
        clause.take(lambda each: each.is_thing and each.prep in ("", "for"))
        acts.require(roles, player in (None, use.player))
        asked = _as_played(roles, use)
        asked.quality = "amount" if mana and clause.wh == "many" and use.kind == "attack" else ""
        return asked
    clause.wh = clause.wh or ("what" if cost and not clause.verb else "")
    amount = None if clause.wh or change or clause.verb != "cost" else roles.amount("mana")
    acts.require(roles, (clause.wh in ("many", "what") or amount is not None) != bool(change))
    if ability := clause.take_one(lambda each: each.is_("noun", "ability") and each.prep in ("", "for")):
        told = Clause(ability.span, verb="activate", phrases=[replace(ability, prep="", before_verb=False)])
        read_a_deed(Roles(scene, told))
        acts.require(roles, not told.phrases and bool(clause.wh))
        return _as_played(roles, scene.deeds[-1])
    thing = _card_to_be_cast(roles, cost.of if cost else None)
    # Each half of a split card has its own cost.
    acts.require(roles, not (thing.named and thing.named.face < 0 and thing.named.card.layout == "split"))
    # What a cascade turns up isn't cast for its printed cost.
    acts.require(roles, thing.zone != "library" or scene.shown_by is None)
    acts.require(roles, bool(thing.named or change) and not (is_the_least and may_be_paid_otherwise(thing)))
    is_delved = clause.sees(lambda each: each.prep == "delving") or any(each.helpers for each in scene.deeds)
    if cards.has_keyword(thing, "delve") and any(each.zone == "graveyard" for each in scene.things) and not is_delved:
        # How many cards are exiled is its player's choice.
        raise roles.unclear()
    acts.require(roles, player is None or thing.controller in (None, player))
    method = _way_asked_about(roles, thing)
    if method == "madness" and thing.facts.get("is_used") and [each.told for each in scene.deeds] == ["forced"]:
        # It is priced as it lies in exile.
        scene.deeds, thing.zone = [], "exile"
        del scene.players[thing.controller or YOU]["cards_in_hand"]
    last = scene.deeds[-1] if scene.deeds and scene.deeds[-1].kind == "cast" else None
    modes: list[int] = []
    if last and last.thing is thing and not (last.is_past and thing.facts.get("commander")):
        acts.require(roles, not (method and last.method not in ("", method)))
        method = method or last.method
        acts.require(roles, amount is None or not (last.targets or last.x is not None or last.modes or last.paid_with))
        is_played = last.targets or last.x is not None or last.paid_with or last.times or last.extra or last.helpers
        modes = [] if is_played else sorted(last.modes)
        if is_played and not change:
            last.method = method
            return _as_played(roles, last)
        acts.require(roles, not last.targets and last.x is None)
        scene.deeds.remove(last)
    has_x = clause.sees(lambda each: each.is_("noun", "x") and each.count is not None)
    acts.require(roles, not scene.deeds_of(thing, "cast") and cards.has_x(thing, in_life=False) == has_x)
    _place_it(roles, thing, method, player)
    if clause.sees(_is_chosen_for_it):
        acts.require(roles, bool(clause.wh))
        clause.marks |= {f"method.{method}": clause.span} if method else {}
        deed = acts.cast(roles, thing, thing.controller)
        acts.aim(roles, deed, roles.aims(aimable.is_aimable(thing)))
        take_the_modes(roles, deed, "with")
        return _as_played(roles, deed)
    method = ways.ALTERNATIVE if method == ways.FOR_FREE else method
    asked = Asked("cost", clause.span, [thing], thing.controller, "" if method == "plain" else method, change=change)
    asked.modes = modes
    if amount is not None:
        acts.require(roles, not may_be_paid_otherwise(thing))
        asked.equals = amount
    if change:
        causes = causes or [each for each in scene.things if each is not thing and not each.is_spell]
        acts.require(roles, len(causes) == 1 and not scene.deeds)
        payer_of_it = thing.controller or YOU
        causes[0].likely = causes[0].likely or (payer_of_it if change < 0 else other(payer_of_it))
        asked.without, asked.margin = causes[0], str(margin.count) if margin else ""
    return asked


def _way_asked_about(roles: Roles, thing: Thing) -> str:
    clause = roles.clause
    ways.mark_the_way(clause, [thing])
    if hidden := ways.take_that_it_is_face_down(clause, thing):
        return hidden
    word = ways.way_told(clause)
    if not word and thing.counters.pop("time", 0):
        # It is priced as it lies in exile, and the upkeep isn't played.
        roles.scene.opening = (None, None)
        roles.scene.checks = [each for each in roles.scene.checks if each.things != [thing]]
        return "suspend"
    givers = [each.thing for each in roles.scene.deeds if each.thing and thing in each.targets]
    if not word and any(each.named and "flashback" in said_of(each.named, with_activations=True) for each in givers):
        return "flashback"
    if not word and clause.mark("free"):
        return ways.ALTERNATIVE if ways.has_the_way(thing, ways.ALTERNATIVE) else ways.FOR_FREE
    clause.mark(f"method.{word}")
    is_several_times = ways.may_be_repeated(thing, word) and not clause.sees(acts.is_times)
    acts.require(roles, not is_several_times)
    return ways.FOR_FREE if word == ways.ALTERNATIVE and not ways.has_the_way(thing, word) else word


def _is_chosen_for_it(phrase: Phrase) -> bool:
    is_a_party = phrase.is_thing or phrase.is_person
    is_given = is_a_party and phrase.prep in ("targeting", "on", "at", "delving", *costs.PREPS.values())
    return is_given or phrase.is_("noun", "x", "mode") or acts.is_times(phrase)


def _is_to_be_cast(thing: Thing) -> bool:
    return thing.is_spell or thing.zone in ("hand", "command", "graveyard") or bool(thing.facts.get("commander"))


def _card_to_be_cast(roles: Roles, whose: Phrase | None) -> Thing:
    scene, clause, purpose = roles.scene, roles.clause, roles.following
    phrases = [whose] if whose else clause.take(lambda each: each.is_thing and each.prep in ("", "for"))
    if purpose and roles.russian and clause.verb == "cost" and purpose.link == "chain" and purpose.form == "base":
        purpose.link = "purpose"
    is_only_a_pronoun = all(each.kind == "pronoun" for each in phrases)
    is_empty = purpose and purpose.link == "purpose" and purpose.sees(lambda each: each.named) and is_only_a_pronoun
    last = scene.deeds[-1] if scene.deeds and scene.deeds[-1].kind == "cast" else None

    def fits(thing: Thing) -> bool:
        return bool(not thing.facts.get("is_present") or thing.facts.get("commander"))

    is_the_wanted = last is not None and last.is_wanted and is_only_a_pronoun
    is_any_in_view = any(map(_is_to_be_cast, scene.things))
    things = [] if is_empty or is_the_wanted else roles.things(phrases, _is_to_be_cast if is_any_in_view else fits)
    if purpose and purpose.link == "purpose" and purpose.verb in ("cast", "play"):
        roles.following = None
        things = things or roles.things(purpose.take(lambda each: each.kind == "thing" and not each.prep))
        purpose.take_one(lambda each: each.is_("pronoun"))
        purpose.mark("again")
        clause.phrases += purpose.phrases
        clause.marks |= purpose.marks
    held = [
        each
        for each in scene.things
        if each.zone in ("hand", "command") and not each.prop and not scene.deeds_of(each, "cast")
    ]
    things = things or (
        [last.thing]
        if last and last.thing and (last.is_wanted or all(each.mentioned < last.thing.mentioned for each in held))
        else held
    )
    acts.require(roles, len(things) == 1 and fits(things[0]))
    return things[0]


def _place_it(roles: Roles, thing: Thing, method: str, player: str | None) -> None:
    scene, clause = roles.scene, roles.clause
    if thing.facts.get("commander"):
        costs.take_how_often_it_was_cast(roles, thing)
    clause.mark("again")
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("from", "with"))
    if method == ways.ALTERNATIVE and not any(each.prop for each in scene.things):
        announcing.stock(roles, thing.controller or player or YOU, "hand")
    ordinary = ways.zone_of(thing, method) or ("command" if thing.facts.get("commander") else "hand")
    thing.zone, thing.controller = place.value if place else thing.zone or ordinary, thing.controller or player or YOU
