"""What a clause goes "with": cards in a zone, open mana, a life total."""

from kb.oracle.casting.costs import Objects
from kb.questions.choices import UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.clauses import Clause
from kb.questions.stories.facts import read_state
from kb.questions.stories.holdings import read_what_one_has
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Thing, is_untouched
from kb.questions.vocabulary import Sense
from ontology.messages import say

STATIC = ("", "be", "have", "control", "hold")


def card_in(phrase: Phrase) -> Thing:
    return Thing(phrase.span, phrase.named, words={*phrase.values("thing"), *phrase.values("subtype")})


def list_that_ends_with(clause: Clause, last: Phrase) -> list[Phrase]:
    start = end = clause.phrases.index(last)
    while start and clause.phrases[start].is_listed:
        start -= 1
    return clause.phrases[start : end + 1]


def is_its_means(clause: Clause, phrase: Phrase) -> bool:
    """In "I attack with it", the first "with" is the verb's own."""
    first = next(each for each in clause.phrases if each.prep == "with")
    if clause.verb in (*STATIC, "cast", "play", "cost", "trigger", "die", "enter", "draw", "gain", "lose", "resolve"):
        return False
    has_a_doer = clause.verb in ("attack", "block") and any(
        each.kind == "thing" and each.before_verb for each in clause.bare
    )
    return first is list_that_ends_with(clause, phrase)[0] and not (has_a_doer or first.before_verb)


def holder_of(roles: Roles) -> str:
    """Whose it is that the clause goes "with"."""
    scene, clause = roles.scene, roles.clause
    subject = next((each for each in clause.bare if each.before_verb), None)
    if subject and (subject.is_person or subject.is_("pronoun", "they")):
        return player_of(scene, subject)
    if subject and subject.owner:
        return player_of(scene, subject.owner)
    return (scene.last_player if subject is None and clause.link != "stop" else None) or YOU


def is_what_is_left(roles: Roles, *, is_said: bool) -> bool:
    """In "he casts it with two lands untapped", they may be what pays for it or what is left after."""
    is_spending = roles.clause.verb in ("cast", "play", "activate", "resolve") and not roles.clause.is_asked
    return is_spending and (is_said or bool(roles.scene.fork(say("ask-open-mana"))))


def take_the_circumstances(roles: Roles) -> None:
    """ "With a land and a creature in the graveyard", "with three mana open", "with no creatures"."""
    scene, clause = roles.scene, roles.clause
    for last in [each for each in clause.phrases if each.prep == "with" and not scene.russian]:
        if last not in clause.phrases:
            continue
        at = clause.phrases.index(last)
        after = next(iter(clause.phrases[at + 1 :]), None)
        told = list_that_ends_with(clause, last)
        is_placed = after is not None and after.kind == "zone" and after.prep in ("in", "on") and last.kind == "thing"
        if after and is_placed and after.value not in ("battlefield", "stack"):
            if clause.verb in ("respond", "choose") or (after.value == "exile" and clause.verb not in STATIC):
                continue
            if is_its_means(clause, last) and clause.verb in ("attack", "block"):
                told = [last] if last.is_listed else []
            told += [after] * bool(told)
        elif after and last.is_("noun", "mana") and after.is_("state", "untapped", "left") and not after.prep:
            told = [last, after]
        elif after and (last.is_person or last.is_("pronoun", "they")) and _is_a_total(after) and not scene.deeds:
            # "With me at 6".
            scene.players[player_of(scene, last)]["life"] = after.count
            del clause.phrases[at : at + 2]
            continue
        elif last.kind == "thing" and last.has("det", "no") and not last.has("thing", "blocker", "attacker"):
            told = [last, *([after] if after and (is_placed or after.is_("state", "out")) else [])]
        elif (
            (_is_what_one_has(clause, last) and not (after and after.kind in ("state", "zone")))
            or (last.is_("zone", "hand", "library", "graveyard") and last.has("state", "empty"))
            or (last.is_("noun", "devotion") and last.count is not None)
        ):
            told = [last]
        elif (
            last.is_("noun", "life", "poison")
            and last.count
            and (last.before_verb or clause.verb not in ("pay", "cast", "activate"))
        ):
            told = [last, *([after] if after and after.is_("state", "left") else [])]
        else:
            continue
        is_said = told[-1].is_("state", "left") if told else False
        if told:
            _read_beside(roles, told)
        holder = holder_of(roles) if last.is_("noun", "mana") else ""
        if holder in scene.mana_left and is_what_is_left(roles, is_said=is_said):
            scene.mana_left[holder] = (len(scene.deeds) + 1, scene.mana_left[holder][1])


def _is_a_total(phrase: Phrase) -> bool:
    is_counted = phrase.is_("number") or (phrase.is_("noun", "life") and phrase.count is not None)
    return is_counted and phrase.prep in ("at", "on") and not phrase.mods


def take_the_askers_life(roles: Roles) -> None:
    """ "At 20, crack a fetch land", "how big is my Death's Shadow at 8 life?"."""
    scene, clause = roles.scene, roles.clause
    total = next(filter(_is_a_total, clause.phrases), None)
    is_anothers = any(part.is_person and part.value != "i" for each in clause.bare for part in each.parts)
    if total is None or scene.deeds or is_anothers or "life" in scene.players[YOU]:
        return
    opens_it = total is clause.phrases[0] and total.before_verb and total.prep == "at" and clause.verb not in STATIC
    is_own = not any(each.owner and each.owner.value != "i" for each in clause.bare) and all(
        each.controller != OPPONENT for each in scene.things
    )
    if opens_it and _is_of_the_subject(roles, total):
        return
    if opens_it or (clause.wh == "size" and total.kind == "noun" and is_own):
        clause.phrases.remove(total)
        scene.players[YOU]["life"] = total.count


def _is_of_the_subject(roles: Roles, total: Phrase) -> bool:
    """ "At 2, my Jace is Shocked" counts his loyalty, and may count another card's counters."""
    clause = roles.clause
    subject = next((each for each in clause.bare if each.before_verb and each.kind == "thing"), None)
    if subject is None or not total.is_("number") or subject.extras:
        return False
    is_a_walker = "planeswalker" in card_in(subject).kinds
    if not (is_a_walker or (cards.usual_counter(card_in(subject)) and roles.scene.fork(say("ask-open-number")))):
        return False
    clause.phrases.remove(total)
    subject.extras.append(Phrase(total.span, "noun", "loyalty" if is_a_walker else "counter", count=total.count))
    return True


def _is_what_one_has(clause: Clause, phrase: Phrase) -> bool:
    """ "I have Nightmare with six lands", "I end my turn with eight cards"."""
    is_counted = phrase.kind == "thing" and bool(phrase.count) and not (phrase.owner or clause.is_asked)
    if phrase.values("thing") == ["card"] and not phrase.named:
        return is_counted and clause.verb in ("pass", "begin", "end", "") and clause.sees(lambda each: each.is_person)
    card = card_in(phrase)
    is_beside = bool(phrase.named) and not (card.is_spell or is_worn(card) or phrase.owner or clause.is_asked)
    is_had = clause.verb in ("have", "control") and clause.sees(
        lambda each: each.is_("state", "out") and each.span < phrase.span
    )
    is_plain = bool(phrase.count) and phrase.kind == "thing" and not (phrase.named or phrase.owner or is_worn(card))
    is_on_a_state = clause.verb in STATIC and (clause.wh == "size" or not clause.is_asked)
    if is_plain and is_on_a_state and "land" in card.kinds and clause.bare:
        return True
    if is_counted and is_plain and phrase.has("det", "other") and _takes_no_means(clause):
        # "I activate Krenko with three other Goblins."
        return True
    if is_counted and not phrase.named and (phrase.count or 0) > 1 and not is_worn(card):
        # "It enters with seven lands", "I have the Altar with four tokens", "I Blast it with three artifacts".
        is_a_spell = clause.card is not None and not demands.costs_a_sacrifice(Thing(clause.span, clause.card))
        if (
            ("land" in card.kinds and clause.verb == "enter" and all(map(_brings_no_land, clause.bare)))
            or ("token" in card.kinds and clause.verb in ("have", "control"))
            or (card.words == {"artifact"} and is_a_spell)
        ):
            return True
    return (is_counted and "land" in card.kinds and clause.verb in ("have", "control")) or (is_beside and is_had)


def _takes_no_means(clause: Clause) -> bool:
    used = [card_in(each) for each in clause.bare if each.named]
    costs = [cards.selectors_of(one) for each in used for one in cards.activations_of(each)]
    needs_them = any(each & {"crew", "saddle", "station", "sacrifice"} for each in costs) or any(
        cards.keywords_of(each).keys() & {"convoke", "improvise"}
        or any(isinstance(one, Objects) for one in cards.everything_of(each))
        for each in used
    )
    return (
        bool(used) and not needs_them and clause.verb in ("activate", "tap", "use", "cast", "play", "resolve", "enter")
    )


def _brings_no_land(phrase: Phrase) -> bool:
    card = card_in(phrase)
    return bool(phrase.named) and "land" not in card.kinds and not demands.looks_at_hidden_cards(card)


def _read_beside(roles: Roles, told: list[Phrase]) -> None:
    scene, clause, place = roles.scene, roles.clause, told[-1]
    is_anyones = place.is_("zone", "graveyard") and not place.owner and clause.verb in ("be", "die", "survive")
    holder = None if is_anyones or (place.is_("zone", "graveyard") and place.plural) else holder_of(roles)
    clause.phrases = [each for each in clause.phrases if each not in told]
    for each in (one for one in told if one.prep == "with"):
        each.prep, each.before_verb = "", False
        each.mods = [mod for mod in each.mods if mod != ("det", "only")] + [Sense("thing", "card")] * (
            bool(each.named) and place.kind == "zone"
        )
    told[0].is_listed = False
    beside = Roles(scene, Clause(place.span, verb="have" if holder else "be", phrases=told))
    known, subjects, named = len(scene.things), scene.last_subjects, scene.last_named
    read_what_one_has(beside, holder, is_past=True) if holder else read_state(beside)
    for thing in scene.things[known:]:
        thing.mentioned, thing.is_topic = min(thing.mentioned, scene.clause - 1) if thing.named and holder else 0, False
    scene.last_subjects, scene.last_named = subjects, named
    if beside.clause.phrases:
        raise UnclearError(place.span)


def take_what_is_held(roles: Roles) -> None:
    """ "I am tapped out, holding Daze"."""
    clause = roles.clause
    held = [each for each in clause.phrases if each.prep == "wearing" and each.named and not is_worn(card_in(each))]
    if held and clause.sees(lambda each: each.is_person and each.before_verb) and not clause.is_asked:
        for each in held:
            each.prep = "with"
        _read_beside(roles, [*held, Phrase(held[-1].span, "zone", "hand", "in")])


def take_what_it_bears(roles: Roles) -> None:
    """ "It dies with no counters on it", "he Shocks my Wolf, no counters on it"."""
    clause = roles.clause
    if roles.scene.deeds or roles.russian or clause.verb in (*STATIC, "enter", "return", "bring", "put", "get", "go"):
        return
    is_marked = any(each.counters for each in roles.scene.things) or clause.sees(lambda each: each.extras)
    # Its counter is all that is left of the first time.
    clause.mark(*["again"] * (clause.verb == "die" and is_marked and not clause.is_asked))
    for at, counters in enumerate(clause.phrases):
        is_none = counters.has("det", "no") and counters.prep in ("", "with")
        is_borne = is_none or (counters.prep == "with" and clause.verb in ("die", "attack", "block", "connect"))
        bearer = next((each for each in reversed(clause.phrases[:at]) if each.is_thing and not each.is_person), None)
        if counters.is_("noun", "counter") and is_borne and bearer and not card_in(bearer).is_spell:
            is_on_it = any(each.prep == "on" and each.kind == "pronoun" for each in clause.phrases[at + 1 : at + 2])
            if counters.prep or is_on_it or clause.card:
                bearer.extras.append(counters)
                del clause.phrases[at : at + 1 + is_on_it]
                return


def take_which_land_it_is(roles: Roles) -> None:
    """ "I play my sixth land", "I play it as my seventh". A second or a third may be of the turn."""
    scene, clause = roles.scene, roles.clause
    nth = next((each for each in clause.phrases if each.has("ordinal") and each.prep in ("", "as")), None)
    if nth is None or clause.verb not in ("play", "cast", "hit") or (place := int(nth.values("ordinal")[0])) < 4:
        return
    is_of_a_land = any("land" in card_in(each).kinds for each in clause.bare)
    is_owned = nth.owner or nth.is_("pronoun", "mine", "theirs")
    if (
        not (is_of_a_land and is_owned and nth.values("thing") in ([], ["land"]))
        or nth.named
        or scene.last("play_land")
    ):
        return
    holder = holder_of(roles)
    lands = [each for each in scene.things if "land" in each.kinds and each.controller == holder and not each.zone]
    if len(lands) >= place or not all(is_untouched(scene, each) for each in lands):
        raise UnclearError(nth.span)
    for _ in range(place - 1 - len(lands)):
        scene.add(Thing(nth.span, words={"land"}, controller=holder, facts={"is_present": True})).mentioned = 0
    if nth.prep:
        clause.phrases.remove(nth)
    else:
        clause.verb, nth.owner, nth.mods = "play", None, [Sense("det", "a"), Sense("thing", "land")]


def take_what_its_aim_goes_with(roles: Roles) -> None:
    """In "what do I pay to cast it with Thalia out?", she is out for the whole of it."""
    clause, aim = roles.clause, roles.following
    if clause.wh == "size" and [each.prep for each in clause.phrases] == ["", "on"]:
        clause.take_one(lambda each: each.is_("zone", "battlefield") and not each.owner)
    if not (clause.wh and aim and aim.link == "purpose" and len(aim.phrases) > 2):
        return
    *_, last, place = aim.phrases
    if last.prep == "with" and last.kind == "thing" and (place.is_("state", "out") or place.is_("zone", "battlefield")):
        told = [*list_that_ends_with(aim, last), place]
        clause.phrases, aim.phrases = [*clause.phrases, *told], aim.phrases[: -len(told)]
