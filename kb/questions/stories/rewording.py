"""Other words for a cast or an activation: "I pay the buyback on it", "I Clone it", "Toxic Deluge for 8"."""

from itertools import pairwise, zip_longest

from kb.oracle.casting.costs import Life
from kb.oracle.casting.effects import MayCast
from kb.oracle.steps import Create, Move
from kb.questions.stories import cards, costs, demands, ways
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import words_of
from kb.questions.stories.mana import letters_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Thing
from kb.questions.stories.ways import BY_MEANS_OF, card_of, cards_in, in_view, is_the_subject, way_told

_DONE_TO_A_TARGET = ("kill", "destroy", "exile", "bounce", "hit", "tap", "untap", "steal")


def _take_back_a_cast(roles: Roles) -> None:
    """ "He pays 1 for the Study" is retold as a cast, but that card is there already and asks for it."""
    scene, clause = roles.scene, roles.clause
    price = next((each for each in clause.phrases if each.prep == "paying" and each.count), None)
    named = [each for each in clause.bare if each.named and not each.has("det", "a", "other")]
    if (
        clause.verb != "cast"
        or price is None
        or len(named) != 1
        or not demands.asks_for_payment(card := card_of(named[0]))
    ):
        return
    is_there = any(
        each.named == card.named and (not each.zone or scene.deeds_of(each, "cast")) for each in scene.things
    )
    cost = demands.mana_cost_of(card)
    if scene.deeds and (is_there or (cost and cost.mana_value() != price.count)):
        roles.things(named)
        clause.verb, price.prep, named[0].prep = "pay", "", "for"


def name_what_is_paid_for(roles: Roles) -> None:
    """ "I pay the buyback on Capsize", "can I pay 4 life for Dismember?", "can I pay the kicker?"."""
    scene, clause, word = roles.scene, roles.clause, way_told(roles.clause)
    _take_back_a_cast(roles)
    if clause.verb != "pay" or clause.wh or not clause.marks.keys().isdisjoint(("not", "must")):
        return
    bought = next((each for each in clause.phrases if each.named and each.prep in ("for", "on", "in")), None)
    prices = [each for each in clause.bare if not is_the_subject(each)]
    ability = next(
        (each for each in clause.phrases if each.is_("noun", "ability") and each.prep == "for" and each.of), None
    )
    if ability and prices and cards.activations_of(card_of(ability)) and not demands.asks_for_payment(card_of(ability)):
        is_used = any(
            each.thing and each.thing.named == card_of(ability).named and each.kind == "activate"
            for each in scene.deeds
        )
        for phrase in prices if not is_used else ():
            clause.verb, ability.prep, phrase.prep = "activate", "", "paying"
        return
    if bought is None and word and clause.is_asked:
        able = [each for each in in_view(scene) if ways.has_the_way(each, word)]
        clause.take_one(lambda each: len(able) == 1 and each.prep in ("for", "on") and each.is_("pronoun", "it"))
        bought = Phrase(clause.span, "thing", named=able[0].named) if len(able) == 1 else None
        clause.phrases += [bought] if bought else []
    if bought is None or not (word or prices):
        return
    card, known = card_of(bought), [each for each in scene.things if each.named == bought.named]
    is_in_life = any(each.is_("noun", "life") for each in prices)
    parts = [part for each in cards.activations_of(card) for option in each.cost for part in option]
    if is_in_life and Life in map(type, parts) and not any(scene.deeds_of(each, "activate") for each in known):
        clause.verb = "activate"
    elif bought.prep == "in" and cards.activations_of(card) and not cards.has_x(card, in_life=False):
        # "I pay {R}{R} into my Dragon."
        for phrase in prices:
            phrase.kind, phrase.value, phrase.mods, phrase.count = (
                "noun",
                "time",
                [],
                len(letters_of(phrase) or ()) or phrase.count,
            )
        clause.verb, clause.marks["invested"], bought.prep = "activate", clause.span, ""
        return
    elif any(not (each.zone or each.is_spell) or scene.deeds_of(each, "cast", "play_land") for each in known) or (
        not word and demands.asks_for_payment(card) and "land" not in card.kinds and not bought.has("det", "a")
    ):
        return
    else:
        clause.verb = "play" if "land" in card.kinds else "cast"
    clause.mark("in_total")
    bought.prep = ""
    for phrase in prices:
        phrase.prep = "paying"


def name_the_cast(roles: Roles) -> None:
    """ "Toxic Deluge for 8", "and then with flashback", "he picks the damage mode of Brotherhood's End"."""
    scene, clause = roles.scene, roles.clause
    first = next((each for each in clause.phrases if not each.is_person), None)
    last = scene.deeds[-1].thing if scene.deeds and scene.deeds[-1].kind == "cast" else None
    if clause.verb == "choose" and first and first.is_("noun", "mode") and len(cards_in(clause)) == 1:
        (card,) = cards_in(clause)
        is_its_own = bool(first.of) or clause.sees(lambda each: each.named and each.prep in ("of", "on", "from", "for"))
        program, is_anothers = cards.spell_program(card), last is not None and demands.offers_a_choice(last)
        is_modal = is_its_own and not (clause.is_asked or is_anothers) and program and program.choice
        if is_modal and not any(each.thing and each.thing.named == card.named for each in scene.deeds):
            first.of = first.of or clause.take_one(lambda each: each.named and each.prep in ("of", "on", "from", "for"))
            clause.verb = "cast"
            if first.of:
                first.of.prep = ""
    if clause.verb == "choose" and first and first.before_verb and card_of(first).is_spell and not clause.is_asked:
        is_new = not any(each.named == first.named for each in scene.things)
        if is_new and demands.chooses_a_word(card_of(first)):
            # "Extinction Event naming even."
            clause.verb = "cast"
            for phrase in clause.bare:
                phrase.prep, phrase.before_verb = "" if phrase is first else "naming", False
    if (
        any(cards.aims_only_at_the_stack(cards.spell_program(each)) for each in cards_in(clause))
        and len(cards_in(clause)) > 1
    ):
        clause.take_one(lambda each: clause.verb != "be" and each.is_("zone", "stack") and each.prep == "on")
    is_anothers = first is not None and cards.aims_only_at_players(cards.spell_program(card_of(first)))
    if first and clause.verb == "cast" and is_anothers and not costs.prices_of(card_of(first), "cast", "discard"):
        # "I discard it to Mind Rot."
        for phrase in (each for each in clause.phrases if each.prep == "discarding"):
            clause.verb, phrase.prep, first.prep = "discard", "", "to"
    if clause.verb or clause.wh or clause.is_asked or "not" in clause.marks:
        return
    if first is None and last and clause.link == "then" and ways.zone_of(last, way_told(clause)) == "graveyard":
        clause.phrases.append(Phrase(clause.span, "thing", named=last.named))
        clause.verb = "cast"
    elif first and first.named and not first.prep and sum(each.is_thing for each in clause.bare) == 1:
        card = card_of(first)
        has_x = cards.has_x(card, in_life=False) and clause.sees(
            lambda each: each.is_("noun", "x") or (each.is_("number") and each.prep == "for")
        )
        is_placed = clause.sees(lambda each: each.kind in ("zone", "state"))
        if (has_x or ways.has_the_way(card, way_told(clause) or "-")) and not is_placed:
            is_an_ability = has_x and not (
                card.is_spell or (card.reading and card.reading.mana_cost and card.reading.mana_cost.has_x)
            )
            clause.verb, first.before_verb = "activate" if is_an_ability else "cast", False


def take_what_gives_leave(roles: Roles) -> None:
    """ "Can I cast it with Lurrus?": that card is there, and says from where or at what price."""
    scene, clause = roles.scene, roles.clause
    giver = next(
        (each for each in clause.phrases if each.prep in BY_MEANS_OF and ways.leaves_given_by(card_of(each))), None
    )
    if giver is None or clause.verb not in ("cast", "play", "cost", "pay") or card_of(giver).is_spell:
        return
    place = clause.phrases.index(giver)
    if any(each.is_("state", "out") or each.is_("zone", "battlefield") for each in clause.phrases[place + 1 :][:1]):
        return
    clause.phrases.remove(giver)
    doer = next(filter(is_the_subject, clause.phrases), None)
    player, named = roles.parties([doer])[0] if doer and doer.kind != "pronoun" else YOU, scene.last_named
    for thing in things_of(scene, giver.of or giver):
        thing.mentioned, thing.facts["is_present"] = 0, not scene.deeds_of(thing, "cast")
        thing.likely = thing.likely or (
            player if isinstance(player, str) and not (doer and doer.value in ("he", "they")) else None
        )
    scene.last_named, scene.has_found_the_means = named, True
    leaves = ways.leaves_given_by(card_of(giver))
    origins = [each.spells.origin if isinstance(each, MayCast) else each.origin for each in leaves]
    zones = {zone for each in origins for zone in (each.zones if each else ["hand"])}
    if len(zones) != 1:
        raise roles.unclear()
    if zones != {"hand"} and not clause.sees(lambda each: each.kind == "zone"):
        clause.phrases.append(Phrase(giver.span, "zone", zones.pop(), "from"))
    if any(isinstance(each, MayCast) and each.instead is not None for each in leaves):
        clause.marks["free"] = giver.span


def name_what_copies(roles: Roles) -> None:
    """ "I Clone his Bears", "I copy them with Phantasmal Image", "I copy it with Kiki-Jiki"."""
    scene, clause, bare = roles.scene, roles.clause, roles.clause.bare
    is_a_verb = not clause.verb and len(bare) == 3 and is_the_subject(bare[0]) and bare[2].is_thing
    if clause.card and cards.may_enter_as_a_copy(Thing(clause.span, clause.card)):
        clause.phrases.append(copier := Phrase(clause.span, "thing", named=clause.card))
        clause.card = None
    elif is_a_verb and not (bare[1].owner or bare[1].mods or bare[2].is_listed):
        copier = bare[1]
    elif clause.verb == "copy" and not clause.is_passive and clause.sees(lambda each: each.prep in BY_MEANS_OF):
        copier = next(each for each in clause.phrases if each.prep in BY_MEANS_OF)
    elif clause.verb == "copy" and "can" in clause.marks and clause.is_asked and bare and bare[0].named:
        copier = bare[0]
    else:
        return
    card, originals = (
        card_of(copier),
        [each for each in bare if each.is_thing and each is not copier and not is_the_subject(each)],
    )
    is_cast = any(each.thing and each.thing.named == card.named for each in scene.deeds)
    if cards.may_enter_as_a_copy(card) and len(originals) == 1 and not is_cast:
        clause.verb, copier.prep, copier.before_verb, originals[0].prep = "cast", "", False, "copying"
    elif (
        clause.verb == "copy"
        and not clause.is_asked
        and not words_of(copier)
        and any(
            cards.slots_of(each.program) and Create in map(type, cards.steps_of(each.program))
            for each in cards.activations_of(card)
        )
    ):
        clause.verb = "target"


def _is_to_a_hand(clause: Clause) -> bool:
    """ "Can I return it with Raise Dead?" doesn't ask whether it enters."""
    programs = [cards.spell_program(card_of(each)) for each in clause.phrases if each.prep in BY_MEANS_OF]
    places = {
        step.to for each in programs if cards.slots_of(each) for step in cards.steps_of(each) if isinstance(step, Move)
    }
    return places == {"hand"} and not clause.sees(lambda each: each.kind == "zone" and each.prep != "from")


def name_what_is_used(roles: Roles) -> None:
    """ "I destroy it with her -2", "I use my Treasures for mana", "can I Oblivion Ring it?"."""
    scene, clause, bare = roles.scene, roles.clause, roles.clause.bare
    victims = [each for each in bare if each.is_thing and not each.before_verb]
    ability = next(
        (
            each
            for each in clause.phrases
            if each.prep in BY_MEANS_OF and (each.is_("noun", "ability") or each.is_("sign"))
        ),
        None,
    )
    if clause.verb == "use" and clause.sees(lambda each: each.is_("noun", "mana") and each.prep == "for"):
        clause.verb = "activate"
    elif clause.verb in ("return", "bring") and clause.is_asked and "can" in clause.marks and _is_to_a_hand(clause):
        clause.verb = "target"
    elif ability and victims and clause.verb in _DONE_TO_A_TARGET and not clause.is_passive:
        is_told = not clause.is_asked or "can" in clause.marks
        abilities = cards.activations_of(card_of(ability))
        if is_told and abilities and not ability.mods and not cards.triggers_of(card_of(ability)) and ability.of:
            ability.of.prep = "with"
            clause.phrases[clause.phrases.index(ability)] = ability.of
        elif (
            is_told
            and ability.has("sign")
            and all(
                cards.slots_of(each.program)
                for each in abilities
                if set(ability.values("sign")) <= cards.selectors_of(each)
            )
        ):
            clause.verb, ability.prep = "activate", ""
            for phrase in victims:
                phrase.prep = "on"
    elif clause.is_asked and "can" in clause.marks and not scene.deeds and clause.verb in ("", "cast", "use", "play"):
        named = [each for each in bare if each.named and not each.owner][:1]
        card = Thing(clause.span, clause.card or (named[0].named if named else None))
        rest = [
            each
            for each in clause.phrases
            if each.is_thing and (clause.card or each not in named) and not is_the_subject(each)
        ]
        programs = [each.does.value for each in cards.own_entering_triggers(card) if cards.slots_of(each.does.value)]
        is_aimed = len(rest) == 1 and rest[0].prep in (
            ("",) if clause.card or not clause.verb else ("on", "at", "targeting")
        )
        if (
            is_aimed
            and len(programs) == 1
            and not (cards.activations_of(card) or "aura" in card.kinds or way_told(clause))
        ):
            if cards.aims_at_the_stack(programs[0]) or not all(
                each is rest[0] or each in named or is_the_subject(each) for each in clause.phrases
            ):
                return
            rest[0].prep, rest[0].before_verb = "", False
            clause.phrases = [
                *filter(is_the_subject, clause.phrases),
                rest[0],
                Phrase(clause.span, "thing", prep="with", named=card.named),
            ]
            clause.verb, clause.card = "target", None


def name_whose_mana_it_is(clause: Clause) -> None:
    """ "With Cavern of Souls mana" and "with coloured mana from it" are "with Cavern of Souls"."""
    for first, second in list(pairwise(clause.phrases)):
        if (
            second.is_("noun", "mana")
            and not (second.prep or second.count)
            and demands.restricted_mana_of(card_of(first))
        ):
            clause.phrases.remove(second)
        elif (
            first.is_("noun", "mana")
            and second.prep in ("from", "of", "thanks")
            and demands.restricted_mana_of(card_of(second))
        ):
            second.prep = first.prep
            clause.phrases.remove(first)


def must_be_no_figure_of_speech(roles: Roles) -> None:
    """In "I Naturalize it with Reclamation Sage", no Naturalize is cast."""
    clause = roles.clause
    spell = Thing(clause.span, clause.card)
    if not spell.is_spell or len(cards.slots_of(cards.spell_program(spell))) > 1 or demands.costs_a_sacrifice(spell):
        return
    for phrase, after in zip_longest(clause.phrases, clause.phrases[1:]):
        card, is_placed = card_of(phrase), after is not None and after.kind in ("state", "zone")
        may_do_it = cards.own_entering_triggers(card) or any(not each.adds_mana for each in cards.activations_of(card))
        if phrase.prep == "with" and may_do_it and not (is_placed or card.is_spell or "land" in card.kinds):
            raise roles.unclear()
