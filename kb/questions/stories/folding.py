"""One play that is told in other words, or in two clauses. Each is made into one clause of casting or activating."""

from kb.oracle.casting.costs import Life
from kb.oracle.casting.effects import MayCast
from kb.oracle.steps import Create
from kb.questions.stories import cards, costs, demands, ways
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import words_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Scene, Thing
from kb.questions.stories.seeking import drop_what_only_sorts_cards, name_what_it_may_find, take_the_copy_that_is_cast
from kb.questions.stories.stifling import name_the_ability
from kb.questions.stories.ways import CASTING, card_of, cards_in, way_told

_GIVING_UP = {verb: verb for verb in costs.PREPS} | {"bounce": "return", "bring": "return", "use": "tap"}
_PLAYING = (*CASTING, "activate", "cost", "pay", "counter", "target", "hit", "kill", "destroy", "exile", "bounce", "be")
_DONE_TO_A_TARGET = ("kill", "destroy", "exile", "bounce", "hit", "tap", "untap", "steal")
_BY_MEANS_OF = ("with", "using", "thanks")


def fold(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if roles.russian:
        return
    ways.mark_the_way(clause, scene.things)
    if not (_fold_what_it_pays_for(roles) or _fold_what_pays_for_it(roles)):
        _fold_what_says_more(roles)
        _fold_its_price(roles)
    _name_what_is_paid_for(roles)
    _name_the_cast(roles)
    ways.take_whose_way_it_is(roles)
    _take_what_gives_leave(roles)
    _name_what_copies(roles)
    _name_what_is_used(roles)
    name_the_ability(roles)
    name_what_it_may_find(roles)
    take_the_copy_that_is_cast(roles)
    drop_what_only_sorts_cards(roles)


def _is_the_subject(phrase: Phrase) -> bool:
    return phrase.before_verb and not phrase.prep and (phrase.is_person or phrase.is_("pronoun", "they"))


def _join(roles: Roles, phrases: list[Phrase]) -> None:
    """What is left of the next clause is part of this one."""
    assert roles.following is not None
    for phrase in phrases:
        phrase.before_verb = False
    roles.clause.phrases += phrases
    roles.clause.marks |= {name: span for name, span in roles.following.marks.items() if name != "do"}
    roles.following, roles.clauses_left = None, roles.clauses_left - 1


def _next_of_the_same_player(roles: Roles) -> Clause | None:
    clause, following = roles.clause, roles.following
    if following is None or following.sentence != clause.sentence or following.is_asked or following.is_passive:
        return None
    doers = [[each.value for each in one.phrases if _is_the_subject(each)] for one in (clause, following)]
    is_another = any(each.before_verb and not each.prep and not _is_the_subject(each) for each in following.phrases)
    is_the_same = not doers[1] or doers[1] == (doers[0] or ["i"] * clause.is_asked)
    return following if is_the_same and not is_another and "not" not in following.marks else None


def _in_view(scene: Scene) -> list[Thing]:
    """The cards that may yet be cast."""
    wanted = [each.thing for each in scene.deeds[-1:] if each.is_wanted and each.thing]
    held = [each for each in scene.things if each.named and (each.is_spell or each.zone) and not each.prop]
    return wanted or [each for each in held if not scene.deeds_of(each, "cast")]


def _use_that_costs(card: Thing, verb: str, kinds: tuple[str, ...]) -> tuple[str, str] | None:
    """The kind of deed that is paid for so, and the word for what is given up."""
    if "cast" in kinds and verb == "tap" and any(cards.has_keyword(card, each) for each in ("convoke", "improvise")):
        return "cast", "tapping"
    if "cast" in kinds and verb == "exile" and cards.has_keyword(card, "delve"):
        return "cast", "delving"
    return next(((kind, costs.PREPS[verb]) for kind in kinds if costs.prices_of(card, kind, verb)), None)


def _fold_what_it_pays_for(roles: Roles) -> bool:
    """ "Can I return it to cast Daze?", "I tap the Bears for Springleaf Drum"."""
    scene, clause, following = roles.scene, roles.clause, _next_of_the_same_player(roles)
    given = [each for each in clause.bare if each.is_thing and not each.before_verb]
    if (verb := _GIVING_UP.get(clause.verb)) is None or not given or clause.is_passive or "not" in clause.marks:
        return False
    is_for = following is not None and (following.link == "purpose" or following.span < clause.span)
    kinds: tuple[str, ...] = ("activate", "cast")
    if following and is_for and following.verb in ("cast", "play", "pay", "activate", "use"):
        rest = [each for each in following.phrases if not _is_the_subject(each)]
        bought = next((each for each in rest if each.is_thing and each.prep in ("", "for")), None)
        kinds = {"cast": ("cast",), "play": ("cast",), "activate": ("activate",)}.get(following.verb, kinds)
        name = following.card
    else:
        following, rest, name = None, [], None
        is_read_as_it_is = clause.verb in ("sacrifice", "discard", "use")
        bought = next((each for each in clause.phrases if each.named and each.prep in ("for", "to")), None)
        bought = None if is_read_as_it_is else bought
    offered = [Thing(clause.span, name)] if name else [card_of(bought)] if bought else []
    offered = _in_view(scene) if bought and bought.is_("pronoun", "it") and not name else offered
    uses = [(each, use) for each in offered if (use := _use_that_costs(each, verb, kinds))]
    if len(uses) != 1:
        return False
    ((card, (kind, prep)),) = uses
    for phrase in given:
        phrase.prep = prep
    clause.take_one(lambda each: verb == "return" and each.is_("zone", "hand"))
    if bought and not name:
        bought.prep = ""
        bought.kind, bought.value, bought.named = (
            ("thing", "", card.named) if bought.kind == "pronoun" else (bought.kind, bought.value, bought.named)
        )
    clause.verb, clause.card = kind, name
    if following:
        _join(roles, rest)
    return True


def _fold_what_pays_for_it(roles: Roles) -> bool:
    """ "I cast Force of Will, pitching Opt", "what does Daze cost if I return an Island?"."""
    clause, following = roles.clause, _next_of_the_same_player(roles)
    if following is None or clause.verb not in _PLAYING or following.card or following.verb == "use":
        return False
    rest = [each for each in following.phrases if not _is_the_subject(each)]
    given, verb = [each for each in rest if each.is_thing and not each.prep], _GIVING_UP.get(following.verb, "")
    is_how = (following.link in ("comma", "chain") and following.form == "ing") or (
        following.link == "if" and clause.is_asked
    )
    if not (verb and given and (is_how or following.link in ("and", "comma"))):
        return False
    kind = "activate" if clause.verb == "activate" else "cast"
    uses = [(each, use) for each in cards_in(clause) if (use := _use_that_costs(each, verb, (kind,)))]
    if len(uses) != 1 or any(each.owner and each.owner.kind == "person" for each in given):
        return False
    ((card, (_, prep)),) = uses
    is_from_the_hand = any(each.part.zone == "hand" and each.way for each in costs.prices_of(card, kind, verb))
    # "I evoke Solitude, exiling the Angel" may tell what it does.
    does_so = verb == "exile" and not card.is_spell and not following.sees(lambda each: each.kind == "zone")
    if (does_so and any(each.named for each in given) and card_of(given[0]).kinds & {"creature"}) or not (
        is_how or is_from_the_hand
    ):
        return False
    for phrase in given:
        phrase.prep = prep
    _join(
        roles, [each for each in rest if not (each.prep == "to" and (each.kind == "zone" or each.is_("pronoun", "it")))]
    )
    return True


def _fold_what_says_more(roles: Roles) -> None:
    """ "What does it cost if I evoke it?", "can I cast it if I promise the gift?", "can I play it and pay 2 life?"."""
    clause, following = roles.clause, _next_of_the_same_player(roles)
    is_on_a_price = clause.verb in ("cost", "pay") or (clause.wh == "many" and clause.verb == "be")
    is_on_an_act = "can" in clause.marks and clause.verb in _PLAYING
    if following is None or not clause.is_asked or not (is_on_a_price or is_on_an_act) or following.card:
        return
    if is_on_a_price and following.link == "purpose" and following.verb in ("cast", "play"):
        is_named = following.sees(lambda each: each.named and not each.prep)
        clause.take_one(lambda each: is_named and each.is_("pronoun", "it") and each.before_verb)
        is_said = clause.sees(lambda each: each.named and each.prep in ("", "for"))
        _join(roles, [each for each in following.phrases if not (is_said and each.kind == "pronoun" and not each.prep)])
        clause.mark("again")
        return
    if following.link not in ("if", "when", "and", "comma") or following.form == "past":
        return
    names = [each.named for each in cards_in(clause)]
    ways.mark_the_way(following, [*cards_in(clause), *roles.scene.things])
    rest = [each for each in following.phrases if not _is_the_subject(each)]
    same = [
        each for each in rest if each.prep in ("", "for") and (each.is_("pronoun", "it", "he") or each.named in names)
    ]
    if following.verb in ("cast", "play") and len(same) == 1 and (is_on_a_price or following.link == "if"):
        _join(roles, [each for each in rest if each not in same])
    elif following.verb == "pay" and (way_told(following) or [each.value for each in rest] == ["life"]):
        for phrase in (each for each in rest if each.is_("noun", "life")):
            phrase.prep = "paying"
        _join(roles, [each for each in rest if each not in same])
    elif following.verb == "target" and is_on_a_price and names:
        for phrase in (each for each in rest if not each.prep):
            phrase.prep = "targeting"
        _join(roles, rest)


def _fold_its_price(roles: Roles) -> None:
    """ "I kick it, five mana in all", "I cast it for six, so X is 3"."""
    clause, following = roles.clause, roles.following
    if following is None or following.verb or following.is_asked or following.sentence != clause.sentence:
        return
    is_a_cast = clause.verb in ("cast", "play") and not clause.is_asked and following.marks.keys() <= {"in_total"}
    if is_a_cast and len(following.phrases) == 1 and (price := following.phrases[0]).count is not None:
        is_mana = price.is_("noun", "mana") and not (price.mods or price.prep) and following.link == "comma"
        if is_mana or price.is_("noun", "x"):
            following.marks, price.prep = {}, "paying" if is_mana else "with"
            _join(roles, [price])


def _name_what_is_paid_for(roles: Roles) -> None:
    """ "I pay the buyback on Capsize", "can I pay 4 life for Dismember?", "can I pay the kicker?"."""
    scene, clause, word = roles.scene, roles.clause, way_told(roles.clause)
    if clause.verb != "pay" or clause.wh or not clause.marks.keys().isdisjoint(("not", "must")):
        return
    bought = next((each for each in clause.phrases if each.named and each.prep in ("for", "on", "in")), None)
    prices = [each for each in clause.bare if not _is_the_subject(each)]
    if bought is None and word and clause.is_asked:
        able = [each for each in _in_view(scene) if ways.has_the_way(each, word)]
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


def _name_the_cast(roles: Roles) -> None:
    """ "Toxic Deluge for 8", "and then with flashback", "he picks the damage mode of Brotherhood's End"."""
    scene, clause = roles.scene, roles.clause
    first = next((each for each in clause.phrases if not each.is_person), None)
    last = scene.deeds[-1].thing if scene.deeds and scene.deeds[-1].kind == "cast" else None
    if clause.verb == "choose" and first and first.is_("noun", "mode") and len(cards_in(clause)) == 1:
        (card,) = cards_in(clause)
        if card.is_spell and not any(each.thing and each.thing.named == card.named for each in scene.deeds):
            first.of = first.of or clause.take_one(lambda each: each.named and each.prep in ("of", "on", "from", "for"))
            clause.verb = "cast"
            if first.of:
                first.of.prep = ""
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
            clause.verb, first.before_verb = "cast", False


def _take_what_gives_leave(roles: Roles) -> None:
    """ "Can I cast it with Lurrus?": that card is there, and says from where or at what price."""
    scene, clause = roles.scene, roles.clause
    giver = next(
        (each for each in clause.phrases if each.prep in _BY_MEANS_OF and ways.leaves_given_by(card_of(each))), None
    )
    if giver is None or clause.verb not in ("cast", "play", "cost", "pay") or card_of(giver).is_spell:
        return
    place = clause.phrases.index(giver)
    if any(each.is_("state", "out") or each.is_("zone", "battlefield") for each in clause.phrases[place + 1 :][:1]):
        return
    clause.phrases.remove(giver)
    doer = next(filter(_is_the_subject, clause.phrases), None)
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


def _name_what_copies(roles: Roles) -> None:
    """ "I Clone his Bears", "I copy them with Phantasmal Image", "I copy it with Kiki-Jiki"."""
    scene, clause, bare = roles.scene, roles.clause, roles.clause.bare
    is_a_verb = not clause.verb and len(bare) == 3 and _is_the_subject(bare[0]) and bare[2].is_thing
    if clause.card and cards.may_enter_as_a_copy(Thing(clause.span, clause.card)):
        clause.phrases.append(copier := Phrase(clause.span, "thing", named=clause.card))
        clause.card = None
    elif is_a_verb and not (bare[1].owner or bare[1].mods or bare[2].is_listed):
        copier = bare[1]
    elif clause.verb == "copy" and not clause.is_passive and clause.sees(lambda each: each.prep in _BY_MEANS_OF):
        copier = next(each for each in clause.phrases if each.prep in _BY_MEANS_OF)
    else:
        return
    card, originals = (
        card_of(copier),
        [each for each in bare if each.is_thing and each is not copier and not _is_the_subject(each)],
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


def _name_what_is_used(roles: Roles) -> None:
    """ "I destroy it with her -2", "I use my Treasures for mana", "can I Oblivion Ring it?"."""
    scene, clause, bare = roles.scene, roles.clause, roles.clause.bare
    victims = [each for each in bare if each.is_thing and not each.before_verb]
    ability = next(
        (
            each
            for each in clause.phrases
            if each.prep in _BY_MEANS_OF and (each.is_("noun", "ability") or each.is_("sign"))
        ),
        None,
    )
    if clause.verb == "use" and clause.sees(lambda each: each.is_("noun", "mana") and each.prep == "for"):
        clause.verb = "activate"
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
            if each.is_thing and (clause.card or each not in named) and not _is_the_subject(each)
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
                each is rest[0] or each in named or _is_the_subject(each) for each in clause.phrases
            ):
                return
            rest[0].prep, rest[0].before_verb = "", False
            clause.phrases = [
                *filter(_is_the_subject, clause.phrases),
                rest[0],
                Phrase(clause.span, "thing", prep="with", named=card.named),
            ]
            clause.verb, clause.card = "target", None
