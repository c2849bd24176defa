"""What is said to be paid: "for two mana", "paying 2 life", "I paid the kicker", "he doesn't pay"."""

from kb.oracle.casting.costs import Life, Mana
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, announcing, cards, costs, demands, ways
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.mana import DISCOUNTS, letter_of_a_land, letters_of
from kb.questions.stories.modes import take_the_modes
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.pieces import Piece
from kb.questions.stories.referring import COLORS, is_creature
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Scene, Thing
from kb.questions.stories.spending import EXTRAS, is_mana_looked_at, pay_mana, pay_with_its_mana, state_its_mana
from ontology.messages import say
from ontology.values import replace

_LIFE_PER_SYMBOL = 2


def _is_mana(phrase: Phrase) -> bool:
    is_a_color = phrase.kind == "quality" and phrase.value in (*COLORS, "colorless")
    return phrase.is_("noun", "mana") or phrase.kind in ("symbols", "number") or is_a_color


def _is_a_plain_land(phrase: Phrase) -> bool:
    if phrase.named:
        return "basic" in Thing(phrase.span, phrase.named).kinds
    return phrase.values("thing") == ["land"] and not phrase.has("quality", "nonbasic")


def _is_a_price(phrase: Phrase) -> bool:
    is_a_cost = phrase.is_("noun", "cost") and not (phrase.of or phrase.has("keyword"))
    return _is_mana(phrase) or _is_a_plain_land(phrase) or phrase.is_("noun", "life") or is_a_cost


def _amount_of(phrase: Phrase) -> int | None:
    if phrase.kind == "symbols":
        return len(letters_of(phrase) or ())
    is_one = phrase.has("det", "a") or phrase.kind == "quality"
    return phrase.count if phrase.count is not None else 1 if is_one else None


def _letters_of(phrase: Phrase) -> list[str] | None:
    """A colour with no number is one mana."""
    if phrase.is_("number"):
        return [""] * (phrase.count or 0)
    if _is_a_plain_land(phrase):
        return [letter_of_a_land(ways.card_of(phrase))] * (_amount_of(phrase) or 0)
    return letters_of(phrase if phrase.kind == "symbols" else replace(phrase, count=_amount_of(phrase)))


def take_the_price(roles: Roles) -> None:
    """Of the clause's own deed, once its other phrases are taken."""
    scene, clause = roles.scene, roles.clause
    deed = next((each for each in reversed(scene.deeds) if each.span == clause.span and each.thing), None)
    if deed is None or roles.russian:
        return
    for prep in ("with", "on", "in", "for"):
        take_the_modes(roles, deed, prep)
    _take_its_copies(roles, deed)
    pay_with_its_mana(roles, deed)
    costs.take_the_others_that_are_there(roles, deed)
    for word in (each for each in DISCOUNTS if clause.marks.get(f"helped_by_{each}") and not deed.is_asked):
        acts.require(roles, cards.has_keyword(_used(deed), word) and clause.mark(f"helped_by_{word}"))
        deed.is_priced, deed.helped_by = True, word
    start, end = clause.marks.get("free", (0, 0))
    if deed.kind == "play_land" and demands.asks_for_payment(_used(deed)):
        # "I play it untapped."
        state = clause.take_one(lambda each: each.is_("state", "tapped", "untapped") and not each.prep)
        scene.payments |= {deed.player: state.value == "untapped"} if state else {}
    is_free = clause.mark("free") or clause.take_one(lambda each: each.prep == "for" and _is_nothing(each))
    if is_free:
        _pay_nothing(roles, deed, says_no_more=end - start == len("without paying"))
    makes_mana = deed.kind == "activate" and any(each.adds_mana for each in cards.activations_of(_used(deed)))
    makes_mana = makes_mana or (deed.kind == "activate" and "land" in _used(deed).kinds and "tap" in deed.selectors)
    preps = ("paying", "with", "using", "thanks", *["for"] * (not makes_mana))
    prices = [each for each in clause.phrases if each.prep in preps and _is_a_price(each)]
    if prices := [each for each in prices if each.prep != "for" or not _is_a_plain_land(each)]:
        _pay(roles, deed, prices)


def _take_its_copies(roles: Roles, deed: Deed) -> None:
    """ "Grapeshot with four copies" says how many spells came before."""
    scene = roles.scene
    if scene.deeds == [deed] and cards.has_keyword(_used(deed), "storm"):
        copies = roles.clause.take_one(
            lambda each: each.is_("noun", "copy") and each.prep in ("with", "for") and each.count
        )
        scene.players[deed.player] |= {"spells_cast": copies.count} if copies else {}


def _used(deed: Deed) -> Thing:
    assert deed.thing is not None
    return deed.thing


def _is_nothing(phrase: Phrase) -> bool:
    return _is_mana(phrase) and (phrase.count == 0 or phrase.has("det", "no"))


def _pay_nothing(roles: Roles, deed: Deed, *, says_no_more: bool) -> None:
    scene, thing = roles.scene, _used(deed)
    if deed.is_wanted and not (deed.is_asked or scene.is_on_permission):
        # "I want to cast it for free. What do I pay?"
        is_its_own = demands.has_its_own_alternative_cost(thing)
        acts.require(roles, deed.kind == "cast" and (is_its_own or ways.may_be_free(scene, thing)))
        deed.method = ways.FOR_FREE
        if is_its_own:
            _pay_another_way(roles, deed)
    elif deed.is_asked or deed.is_wanted:
        acts.require(roles, deed.kind == "cast" and scene.mana_left.get(deed.player, (0, 0))[1] == 0)
        scene.mana_left[deed.player] = (scene.deeds.index(deed), 0)
    elif deed.kind == "cast" and demands.has_its_own_alternative_cost(thing) and not deed.method:
        _pay_another_way(roles, deed)
    elif deed.kind == "cast" and thing.zone == "hand" and ways.may_be_free(scene, thing) and not deed.method:
        deed.method = ways.FOR_FREE
        if is_mana_looked_at(scene):
            scene.checks.append(Asked("paid", deed.span, [thing], deed.player, equals="{0}"))
    elif deed.kind == "cast" and any("plot" in each.selectors for each in scene.deeds_of(thing, "activate")):
        return
    elif thing.zone != "library" and says_no_more and any(map(demands.asks_for_payment, scene.things)):
        acts.require(roles, scene.payments.setdefault(deed.player, False) is False)
    else:
        acts.require(roles, deed.kind == "cast" and thing.zone == "library")


def _pay_another_way(roles: Roles, deed: Deed) -> None:
    deed.method = ways.ALTERNATIVE
    if demands.takes_cards_from_the_hand(_used(deed)) and not deed.paid_with:
        announcing.stock(roles, deed.player, "hand")


def _pay(roles: Roles, deed: Deed, prices: list[Phrase]) -> None:
    scene, clause = roles.scene, roles.clause
    clause.phrases = [each for each in clause.phrases if each not in prices]
    lives = [each for each in prices if each.is_("noun", "life")]
    for each in lives:
        _pay_life(roles, deed, _amount_of(each))
    mana = [each for each in prices if _is_mana(each)]
    lands = [each for each in prices if _is_a_plain_land(each)]
    amounts = [_amount_of(each) for each in mana or lands]
    amount = sum(each or 0 for each in amounts) if amounts and None not in amounts else None
    if deed.is_asked or deed.is_wanted:
        # Whether that is enough is just what is asked.
        letters = [letter for each in mana for letter in _letters_of(each) or ["?"]]
        acts.require(roles, not lands and (amount is None or deed.player not in scene.mana_left))
        acts.require(roles, "?" not in letters or not any(each.has("quality") for each in mana))
        if amount is not None:
            scene.mana_left[deed.player], scene.mana_colors[deed.player] = (
                (scene.deeds.index(deed), amount),
                "".join(letters),
            )
        return
    named = scene.last_named
    for land in roles.things([each for each in lands if each.named]):
        land.controller, land.mentioned = land.controller or deed.player, 0
    scene.last_named = named
    if (mana or lands) and not lives:
        letters = [letter for each in mana or lands for letter in _letters_of(each) or [""]]
        deed.mana = "".join(letters) if all(letters) else ""
        is_bare = all(each.is_("number") and each.prep == "for" for each in mana) and bool(mana)
        pay_mana(roles, deed, amount, is_bare=is_bare)


def _pay_life(roles: Roles, deed: Deed, amount: int | None) -> None:
    scene, thing = roles.scene, _used(deed)
    cost = demands.mana_cost_of(thing) if deed.kind == "cast" else None
    symbols = sum(each.is_phyrexian for each in cost.symbols) if cost else 0
    fixed = [each.amount for each in cards.everything_of(thing) if isinstance(each, Life)]
    if demands.pays_x_life(thing) and amount is not None and deed.x in (None, amount):
        deed.x = amount
        return
    if fixed and amount in (None, *fixed) and deed.kind == "activate":
        deed.aims |= {str(amount)} if amount else set()
        return
    paid, odd = divmod(amount or _LIFE_PER_SYMBOL, _LIFE_PER_SYMBOL)
    acts.require(roles, not odd and paid <= symbols if symbols else bool(fixed) and amount in (None, *fixed))
    if symbols and deed.is_asked:
        deed.is_paid_in_life = True
    elif symbols:
        paid = paid if amount else 1 + scene.fork(say("ask-open-number"), symbols)
        scene.decided.append(("phyrexian", thing, paid))
    elif demands.has_its_own_alternative_cost(thing):
        _pay_another_way(roles, deed)
    elif demands.asks_for_payment(thing):
        scene.payments[deed.player] = True
    if deed.is_asked:
        acts.require(roles, scene.manner is None and (not deed.method or len(scene.things) > len(deed.targets) + 1))
        # No other life may be lost by then.
        acts.require(
            roles,
            scene.deeds == [deed]
            or ([each.kind for each in scene.deeds] == ["cast"] * 2 and deed.timing == "response"),
        )
        scene.manner = Asked("events", deed.span, [], deed.player, "life_lost", equals=amount)
    elif not deed.is_wanted:
        scene.checks.append(_has_lost_life(deed))


def _has_lost_life(deed: Deed) -> Asked:
    return Asked("events", deed.span, player=deed.player, detail="life_lost")


def read_paying(roles: Roles) -> None:
    """For the payer's last deed, or else because a ward or a Mana Leak asks them to."""
    scene, clause = roles.scene, roles.clause
    player = roles.actor()
    last = scene.deeds[-1] if scene.deeds and scene.deeds[-1].player == player and scene.deeds[-1].thing else None
    prices = [each for each in clause.phrases if _is_a_price(each) and each.prep in ("", "with")]
    if "not" not in clause.marks and (deed := _deed_that_it_stands_for(roles, prices)):
        deed.is_asked = roles.is_permission
        _pay(roles, deed, prices)
        return
    acts.require(roles, not roles.is_permission and bool(scene.deeds or scene.opening[1]))
    cast = next((each for each in reversed(scene.deeds) if each.kind == "cast" and each.player == player), None)
    if method := next((each for each in clause.marks if each.startswith("method.")), None):
        acts.require(roles, cast is not None and not cast.method and clause.mark(method))
        assert cast is not None
        cast.method = "plain" if clause.mark("not") else method.removeprefix("method.")
        ways.take_the_way(roles, cast)
        clause.take_one(lambda each: each.prep in ("for", "on") and each.is_("pronoun", "it"))
        return
    if any(demands.asks_for_payment(each) for _, found in scene.found for each in found if isinstance(each, Thing)):
        # It is for the land that was found.
        last = None
    is_asked_to = any(demands.asks_for_payment(each) for each in scene.things if not last or each is not last.thing)
    in_life = any(each.is_("noun", "life") for each in prices)
    is_its_price = last is not None and (
        (in_life and _takes_life(_used(last))) or not (is_asked_to or demands.asks_for_payment(_used(last)))
    )
    if last and prices and is_its_price and "not" not in clause.marks:
        clause.take_one(lambda each: each.prep == "for" and (each.is_("pronoun", "it", "he") or _is(each, _used(last))))
        _pay(roles, last, prices)
        return
    askers = [each for each in scene.things if demands.asks_for_payment(each)]
    if times := clause.take_one(acts.is_times):
        acts.require(roles, len(askers) == 1 and "not" not in clause.marks and player not in scene.payments)
        scene.times_paid[player], clause.marks["not"] = times.count or 0, times.span
    clause.phrases = [
        each
        for each in clause.phrases
        if not (
            (_is_a_price(each) and not _is_a_plain_land(each))
            or each.is_("keyword", "ward")
            or each.is_("pronoun", "it")
            or each.is_("noun", "trigger", "one")
            or (each.prep == "for" and any(_is(each, one) for one in askers))
        )
    ]
    pays = not clause.mark("not")
    acts.require(roles, bool(askers) or not pays)
    acts.require(roles, scene.payments.setdefault(player, pays) == pays)


def _is(phrase: Phrase, thing: Thing) -> bool:
    return phrase.named is not None and phrase.named == thing.named


def _takes_life(thing: Thing) -> bool:
    cost = demands.mana_cost_of(thing)
    is_phyrexian = cost is not None and any(each.is_phyrexian for each in cost.symbols)
    return is_phyrexian or any(isinstance(each, Life) for each in cards.everything_of(thing))


def _deed_that_it_stands_for(roles: Roles, prices: list[Phrase]) -> Deed | None:
    """ "I had Toxic Deluge and paid 8 life", "I pay 7 life to draw", "I spend six mana on it"."""
    scene, following, player = roles.scene, roles.following, roles.actor()
    own = [each for each in scene.things if each.controller in (None, player) and each.named]
    held = [each for each in own if each.is_spell and demands.pays_x_life(each) and not scene.deeds_of(each, "cast")]
    if len(held) == 1 and any(each.is_("noun", "life") for each in prices):
        return acts.cast(roles, held[0], player)
    if any(map(demands.asks_for_payment, scene.things)):
        return None
    if deed := _ability_of_that_price(roles, prices, own):
        return deed
    if following is None or following.link != "purpose":
        return None
    able = [
        each
        for each in own
        if not each.is_spell
        and any(following.verb in concepts_in(cards.steps_of(one.program)) for one in cards.activations_of(each))
    ]
    return acts.activate(roles, able[0], player) if len(able) == 1 else None


def _ability_of_that_price(roles: Roles, prices: list[Phrase], own: list[Thing]) -> Deed | None:
    """ "In response I pay 4 life", where only one ability of the player's costs that."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    last = scene.deeds[-1] if scene.deeds else None
    is_for_it = clause.sees(lambda each: each.prep == "for" and (each.is_("noun", "ability") or each.kind == "keyword"))
    is_own_price = last is not None and last.player == player and last.kind in ("cast", "activate", "play_land")
    if not prices or (is_own_price and not (is_for_it or "response" in clause.marks)) or roles.is_permission:
        return None
    kinds = {Life if each.is_("noun", "life") else Mana for each in prices}
    able = [
        (thing, each)
        for thing in own
        for each in cards.activations_of(thing)
        if not (thing.zone or thing.is_spell or each.adds_mana)
        if any({type(part) for part in way} == kinds for way in each.cost)
    ]
    if len(able) != 1 or any(cards.has_keyword(each, "ward") for each in scene.things):
        return None
    ((thing, ability),) = able
    said = concepts_in(cards.steps_of(ability.program))
    clause.take_one(
        lambda each: (
            each.prep == "for"
            and (
                (each.is_("noun", "ability") and (each.of is None or _is(each.of, thing)))
                or (each.kind == "keyword" and each.value in said)
                or _is(each, thing)
            )
        )
    )
    return acts.activate(roles, thing, player, "no mana")


def _is_in_a_graveyard(thing: Thing) -> bool:
    return thing.zone == "graveyard"


def must_have_no_price_that_matters(scene: Scene) -> None:
    for deed in (each for each in scene.deeds if each.helped_by):
        # Which cards paid for it isn't told, so none of them may matter.
        is_a_helper = _is_in_a_graveyard if deed.helped_by == "delve" else is_creature
        own = [each for each in scene.things if each.controller == deed.player and each is not deed.thing]
        if any(map(is_a_helper, own)) or (
            deed.helped_by == "delve"
            and any(cards.looks_into_graveyards(each) for each in scene.things if each is not deed.thing)
        ):
            raise UnclearError(deed.span, need=say("ask-which-mana"))
    asked = scene.asked
    if asked and asked.what == "cost" and any(scene.deeds_of(each, "cast") for each in asked.things):
        # How it is cast was told only after the question.
        told = [each for thing in asked.things for each in scene.deeds_of(thing, "cast") if each.span > asked.span]
        if told and not asked.things[0].facts.get("commander"):
            raise UnclearError(told[0].span)
    priced = [each for each in scene.deeds if each.is_priced]
    is_looked_at = bool(priced) and is_mana_looked_at(scene) and not all(state_its_mana(scene, each) for each in priced)
    if is_looked_at or scene.act in priced or (priced and asked and asked.what in ("cost", "paid")):
        raise UnclearError(priced[0].span, need=say("ask-which-mana"))


def must_have_no_purpose_that_costs_more(scene: Scene, pieces: list[Piece]) -> None:
    """ "I cast Into the Roil on it to draw a card" may be a way of saying that it was kicked."""
    for deed in (each for each in scene.deeds if each.kind == "cast" and not (each.method or each.is_asked)):
        if deed.thing is None or EXTRAS.isdisjoint(cards.keywords_of(deed.thing)):
            continue
        start, end = deed.span
        told = {each.sentence for each in pieces if any(start <= word.span[0] < end for word in each.words)}
        if any(each.is_a_purpose and each.sentence in told for each in pieces) and not scene.is_on_permission:
            raise UnclearError(need=say("ask-open", points=say("ask-open-choice")))
