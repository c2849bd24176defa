"""One play that is told in other words, or in two clauses. Each is made into one clause of casting or activating."""

from kb.questions.stories import cards, costs, demands, ways
from kb.questions.stories.bringing import name_what_puts_it_in, take_what_grants_flashback
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.rewording import (
    must_be_no_figure_of_speech,
    name_the_cast,
    name_what_copies,
    name_what_is_paid_for,
    name_what_is_used,
    name_whose_mana_it_is,
    take_what_gives_leave,
)
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Thing
from kb.questions.stories.seeking import drop_what_only_sorts_cards, name_what_it_may_find, take_the_copy_that_is_cast
from kb.questions.stories.stifling import name_the_ability
from kb.questions.stories.ways import CASTING, card_of, cards_in, in_view, is_the_subject, way_told

_GIVING_UP = {verb: verb for verb in costs.PREPS} | {"bounce": "return", "bring": "return", "use": "tap"}
_PLAYING = (*CASTING, "activate", "cost", "pay", "counter", "target", "hit", "kill", "destroy", "exile", "bounce", "be")


def fold(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if roles.russian:
        return
    ways.mark_the_way(clause, scene.things)
    name_whose_mana_it_is(clause)
    if clause.is_asked and roles.following and (roles.following.link, roles.following.verb) == ("relative", "resolve"):
        # "Can I counter a creature that has resolved?" isn't asked of a spell.
        raise roles.unclear()
    name_what_puts_it_in(roles)
    if not (_fold_what_it_pays_for(roles) or _fold_what_pays_for_it(roles)):
        _fold_what_says_more(roles)
        _fold_its_price(roles)
    name_what_is_paid_for(roles)
    name_the_cast(roles)
    ways.take_whose_way_it_is(roles)
    take_what_gives_leave(roles)
    take_what_grants_flashback(roles)
    name_what_copies(roles)
    name_what_is_used(roles)
    name_the_ability(roles)
    name_what_it_may_find(roles)
    take_the_copy_that_is_cast(roles)
    drop_what_only_sorts_cards(roles)
    must_be_no_figure_of_speech(roles)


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
    doers = [[each.value for each in one.phrases if is_the_subject(each)] for one in (clause, following)]
    is_another = any(each.before_verb and not each.prep and not is_the_subject(each) for each in following.phrases)
    is_the_same = not doers[1] or doers[1] == (doers[0] or ["i"] * clause.is_asked)
    return following if is_the_same and not is_another and "not" not in following.marks else None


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
    if following and is_for and following.verb in ("cast", "play", "pay", "activate", "use", "equip"):
        rest = [each for each in following.phrases if not is_the_subject(each)]
        bought = next((each for each in rest if each.is_thing and each.prep in ("", "for")), None)
        kinds = {"cast": ("cast",), "play": ("cast",), "activate": ("activate",)}.get(following.verb, kinds)
        name = following.card
    else:
        following, rest, name = None, [], None
        is_read_as_it_is = clause.verb in ("sacrifice", "discard", "use")
        bought = next((each for each in clause.phrases if each.named and each.prep in ("for", "to")), None)
        bought = None if is_read_as_it_is else bought
    offered = [Thing(clause.span, name)] if name else [card_of(bought)] if bought else []
    offered = in_view(scene) if bought and bought.is_("pronoun", "it") and not name else offered
    uses = [(each, use) for each in offered if (use := _use_that_costs(each, verb, kinds))]
    if verb == "tap" and len(given) == len(offered) == 1 and demands.restricted_mana_of(card_of(given[0])):
        uses = [(offered[0], ("equip" if following and following.verb == "equip" else kinds[-1], "using"))]
    if len(uses) != 1:
        return False
    ((card, (kind, prep)),) = uses
    if (kind, prep) == ("cast", "tapping") and any(
        demands.adds_mana(card_of(each)) or "land" in card_of(each).kinds for each in given
    ):
        # It may be tapped for mana.
        return False
    for phrase in given:
        phrase.prep = prep
    clause.take_one(lambda each: verb == "return" and each.is_("zone", "hand"))
    if bought and not name:
        bought.prep = ""
        if bought.kind == "pronoun":
            bought.kind, bought.value, bought.named = "thing", "", card.named
    clause.verb, clause.card = kind, name
    if following:
        _join(roles, rest)
    return True


def _fold_what_pays_for_it(roles: Roles) -> bool:
    """ "I cast Force of Will, pitching Opt", "what does Daze cost if I return an Island?"."""
    clause, following = roles.clause, _next_of_the_same_player(roles)
    if following is None or clause.verb not in _PLAYING or following.card or following.verb == "use":
        return False
    rest = [each for each in following.phrases if not is_the_subject(each)]
    given, verb = [each for each in rest if each.is_thing and not each.prep], _GIVING_UP.get(following.verb, "")
    is_how = (following.link in ("comma", "chain") and following.form == "ing") or (
        following.link == "if" and clause.is_asked
    )
    is_how |= following.link == "and" and any(each.prep in ("for", "to") and each.is_("pronoun", "it") for each in rest)
    if verb == "discard" and is_how and not any(costs.prices_of(each, "cast", verb) for each in cards_in(clause)):
        # "And bins his Wolf for it."
        verb = "sacrifice" if not any(card_of(each).is_spell for each in given) and following.link == "and" else verb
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
        roles,
        [
            each
            for each in rest
            if not (each.prep in ("to", "for") and (each.kind == "zone" or each.is_("pronoun", "it")))
        ],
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
    rest = [each for each in following.phrases if not is_the_subject(each)]
    same = [
        each for each in rest if each.prep in ("", "for") and (each.is_("pronoun", "it", "he") or each.named in names)
    ]
    is_told_how = following.link == "when" and clause.verb == "cast" and not clause.card
    if (
        following.verb in ("cast", "play")
        and len(same) == 1
        and (is_on_a_price or following.link == "if" or is_told_how)
    ):
        _join(roles, [each for each in rest if each not in same])
    elif following.verb in ("cast", "play") and is_on_a_price and not names and cards_in(following):
        _join(roles, rest)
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
    if following is None or following.is_asked or following.sentence != clause.sentence:
        return
    if following.verb == "cast" and following.link == "chain" and [each.value for each in following.phrases] == ["x"]:
        # "Can I counter a Ballista cast for X = 1?"
        _join(roles, following.phrases)
    if following.verb:
        return
    is_a_cast = clause.verb in ("cast", "play") and not clause.is_asked and following.marks.keys() <= {"in_total"}
    if is_a_cast and len(following.phrases) == 1 and (price := following.phrases[0]).count is not None:
        is_mana = price.is_("noun", "mana") and not (price.mods or price.prep) and following.link == "comma"
        if is_mana or price.is_("noun", "x"):
            following.marks, price.prep = {}, "paying" if is_mana else "with"
            _join(roles, [price])
