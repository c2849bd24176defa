"""Clauses on what a player has: life, mana, and cards in any zone."""

from kb.oracle.type_lines import CARD_TYPES
from kb.questions.choices import UnclearError
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.glosses import printed_on, said_of
from kb.questions.stories.mana import take_the_mana
from kb.questions.stories.objects import fill_the_graveyard
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, TWO_HEADED, YOU, Asked, Thing, is_untouched, opponent_at
from kb.questions.stories.sizes import settle_the_bound
from kb.questions.stories.zones import count_the_cards
from kb.questions.vocabulary import Sense
from ontology.messages import say
from ontology.values import replace

COUNTED_ZONES = ("hand", "library", "graveyard")
_DESIGNATIONS = {"monarch": "monarch", "initiative": "initiative", "blessing": "city's blessing"}
_OF_A_PLAYER = ("energy", "experience", "rad")
# A total that is only said to be over some number is tried at so much more.
_ABOVE = (1, 15)
_DELIRIUM, _NO_DELIRIUM = (4, 6), (1, 3)


def read_what_several_have(roles: Roles, *, is_past: bool) -> bool:
    """ "We are both at 2", "each opponent has a Bear Cub", "my opponents control six between them"."""
    scene, clause = roles.scene, roles.clause
    who = next((each for each in clause.phrases if each.prep in ("", "near")), None)
    is_everyone = who is not None and who.is_("pronoun", "we", "everyone")
    are_opponents = who is not None and who.is_("person", "opponent") and (who.plural or who.has("det", "each", "all"))
    if (
        who is None
        or not (is_everyone or are_opponents)
        or (are_opponents and clause.verb not in ("have", "control", "be"))
    ):
        return False
    clause.phrases.remove(who)
    is_each = bool(clause.take_one(lambda each: each.is_("pronoun", "both") and not each.prep))
    is_each = is_each or who.has("det", "each", "all", "both")
    is_shared = clause.mark("in_total") or not (is_each or is_everyone or clause.verb == "be")
    if who.value == "we" and scene.variant_played == TWO_HEADED:
        read_what_one_has(roles, YOU)
        return True
    has_things = clause.sees(lambda each: each.is_thing and not each.has("det", "no"))
    if (who.value == "we" and has_things and not is_each and who.span[1] - who.span[0] == len("we")) or (
        is_shared and who.count
    ):
        raise roles.unclear()
    if are_opponents:
        totals = sum(each.is_("number") or each.is_("noun", "life") for each in clause.phrases)
        scene.seat(opponent_at(who.count or (max(totals, 2) if who.plural else 1)))
        scene.may_have_more_players &= not (who.has("det", "only") or totals > 1)
    players = [each for each in scene.seats if is_everyone or each.startswith(OPPONENT)][: who.count]
    if is_shared:
        known = len(scene.things)
        read_what_one_has(roles, OPPONENT)
        for thing in scene.things[known::2] if scene.fork(say("ask-open-players")) else ():
            thing.controller = opponent_at(2)
        return True
    if scene.may_have_more_players or (scene.is_commander and not scene.player_count):
        # It speaks of all the players, so there must be no others.
        is_counted = bool(who.count) or who.has("det", "both") or who.value == "we"
        if not is_counted and scene.fork(say("ask-open-players")):
            scene.seat(opponent_at(3))
            players = [each for each in scene.seats if is_everyone or each.startswith(OPPONENT)]
        scene.player_count, scene.may_have_more_players = len(scene.seats), bool(who.count)
    phrases, marks = clause.phrases, clause.marks
    if len(phrases) == len(players) > 1 and all(each.is_("number") or each.is_("noun", "life") for each in phrases):
        # "My opponents are at 10, 10 and 1".
        for player, total in zip(players, phrases, strict=True):
            clause.phrases, clause.marks = [replace(total, prep="at")], dict(marks)
            read_what_one_has(roles, scene.seat(player), is_past=is_past)
        return True
    for player in players:
        clause.phrases, clause.marks = [replace(each, mods=list(each.mods)) for each in phrases], dict(marks)
        read_what_one_has(roles, scene.seat(player), is_past=is_past)
    return True


def _take_a_total(roles: Roles, player: str, phrase: Phrase, *, is_past: bool) -> None:
    """A total that is told after some deeds was so from the start, if they leave it as it is."""
    scene, facts = roles.scene, roles.scene.players[player]
    total, count = "poison" if phrase.value == "poison" else "life", phrase.count or 0
    if phrase.has("det", "over", "at least"):
        if total not in facts:
            scene.margin = _ABOVE[scene.fork(say("ask-open-number"))] if scene.margin is None else scene.margin
            facts[total] = count + scene.margin - phrase.has("det", "at least")
            scene.roughly_known.add(player)
        return
    has_changed = scene.has_connected or any(deed.is_past or deed.kind == "effect" for deed in scene.deeds)
    is_corrected = not scene.deeds and not is_past and "now" in roles.clause.marks
    is_told_twice = total in facts and player not in scene.roughly_known and not is_corrected
    if is_told_twice and not scene.deeds:
        raise UnclearError(need=say("ask-when-it-is-so"))
    now = Asked(total, phrase.span, player=player, is_counted=True, equals=count)
    if is_told_twice or (has_changed and not is_past):
        # What "is" so after what "was" done came of it.
        is_what_came_of_it = any(deed.is_past for deed in scene.deeds) and roles.clause.link != "relative"
        # An attack's damage is still to come.
        is_what_came_of_it = is_what_came_of_it and not (
            scene.deeds[-1].kind in ("attack", "block") and not scene.has_connected
        )
        scene.says_so |= roles.clause.link != "stop" or is_what_came_of_it
        scene.states.append((len(scene.deeds), now))
    elif scene.deeds and not is_past and roles.clause.link != "relative":
        scene.totals.append((len(scene.deeds), now))
    facts[total] = facts[total] if is_told_twice else count
    scene.roughly_known.discard(player)


def _is_given_to_them(roles: Roles, player: str, keyword: Phrase) -> bool:
    """ "I have hexproof" only repeats what a card of the story does."""
    own = [each.named for each in roles.scene.things if each.named and each.controller == player]
    word = keyword.value.split()[0]
    is_of_players = word in ("hexproof", "shroud", "protection") and not roles.clause.sees(
        lambda each: each.prep == "on"
    )
    return is_of_players and any(word in said_of(each, with_activations=False) - printed_on(each) for each in own)


def _take_what_is_no_thing(roles: Roles, player: str, *, is_past: bool) -> None:
    scene, clause, facts = roles.scene, roles.clause, roles.scene.players[player]
    follows_a_total = any("life" in each for each in scene.players.values())
    for phrase in (each for each in list(clause.phrases) if each in clause.phrases):
        sign = "".join(phrase.values("sign"))
        if sign[1:].isdecimal() and sign[0] == "-" and (phrase.is_("noun", "life") or phrase.prep == "at"):
            phrase.kind, phrase.value, phrase.count, phrase.mods = "noun", "life", int(sign), []
        is_a_total = phrase.is_("number") and (
            phrase.prep in ("at", "on") or ((follows_a_total or phrase.has("det", "over")) and not phrase.prep)
        )
        is_denied = "not" in clause.marks or phrase.has("det", "no")
        if (phrase.is_("noun", "life", "poison") or is_a_total) and phrase.count is not None:
            if phrase.has("det", "under") or is_denied:
                continue
            _take_a_total(roles, player, phrase, is_past=is_past)
        elif (
            phrase.is_("zone", *COUNTED_ZONES)
            and not is_denied
            and (phrase.has("state", "empty") or clause.take_one(lambda each: each.is_("state", "empty")))
        ) or (phrase.is_("zone", *COUNTED_ZONES) and phrase.has("det", "no") and not phrase.prep):
            count_the_cards(scene, player, phrase.value, 0, phrase.span)
        elif is_denied and phrase.is_("noun", "poison", "delirium", *_DESIGNATIONS):
            if phrase.value == "delirium" and not any(each.zone == "graveyard" for each in scene.things):
                fill_the_graveyard(scene, _NO_DELIRIUM[scene.fork(say("ask-open-number"))], phrase.span, player)
        elif phrase.is_("noun", *_DESIGNATIONS) and not scene.deeds:
            facts.setdefault("designations", []).append(_DESIGNATIONS[phrase.value])
        elif phrase.is_("noun", "delirium") and not any(each.zone == "graveyard" for each in scene.things):
            fill_the_graveyard(scene, _DELIRIUM[scene.fork(say("ask-open-number"))], phrase.span, player)
        elif (
            phrase.is_("noun", "counter") and phrase.has("counter", *_OF_A_PLAYER) and phrase.count and not scene.deeds
        ):
            facts.setdefault("counters", {})[phrase.values("counter")[0]] = phrase.count
        elif phrase.is_("noun", "devotion") and phrase.count is not None and not is_denied:
            scene.devotion.append((player, phrase.count, len(scene.deeds), phrase.span))
        elif (
            phrase.is_("noun", "power") and phrase.count and not (is_denied or phrase.of or phrase.mods or scene.deeds)
        ):
            scene.power.append((player, phrase.count, phrase.span))
            clause.take_one(lambda each: each.is_("zone", "battlefield"))
        elif phrase.kind == "keyword" and not is_denied and _is_given_to_them(roles, player, phrase):
            pass
        elif not take_the_mana(scene, clause, player, phrase):
            continue
        clause.phrases.remove(phrase)


def read_what_one_has(roles: Roles, player: str, *, is_past: bool = False) -> None:
    scene, clause = roles.scene, roles.clause
    scene.last_subjects = []
    _count_the_same(roles)
    _take_what_is_no_thing(roles, player, is_past=is_past)
    is_denied = clause.mark("not")
    clause.mark(*["just"] * (not clause.sees(lambda each: each.is_thing)))
    for phrase in clause.phrases if clause.verb == "be" else ():
        is_a_hand = phrase.prep in ("at", "on") and phrase.values("thing") == ["card"] and bool(phrase.count)
        phrase.prep = "" if is_a_hand or (phrase.prep == "with" and phrase.is_thing) else phrase.prep
    while phrases := clause.take(lambda each: each.is_thing and not each.prep):
        # In "an Angel and no cards in hand", the zone is only the cards'.
        is_apart = phrases[-1].has("det", "no") or (phrases[-1].values("thing") == ["card"] and not phrases[-1].named)
        others = phrases[:-1] if is_apart and not (phrases[-1].has("det", "other") and phrases[-1].count) else []
        for phrase in others:
            have(roles, player, phrase, "hand" if clause.verb == "hold" else "", is_denied=is_denied)
        phrases = phrases[len(others) :]
        roles.player = player
        zone = take_the_zone(roles)
        # A graveyard is often spoken of as had by one who only has a use for it.
        holder = roles.player if zone not in ("", "battlefield") else player
        is_open = zone in COUNTED_ZONES and clause.verb != "hold"
        # What he "is sitting on" may be in either zone.
        is_either = not zone and phrases[0].has("det", "perhaps")
        zone = "hand" if is_either else zone
        # In "a Knight in play, three lands, and a Forest in my graveyard", each item may have a place of its own.
        goes_on_a_list = clause.link == "comma" and len(phrases) == 2
        for phrase in phrases:
            is_open = (is_either or (is_open and phrase is not phrases[-1])) and _may_be_on_the_battlefield(
                phrase, is_likely=zone == "hand" or goes_on_a_list
            )
            for thing in have(roles, holder, phrase, "" if is_open else zone, is_denied=is_denied):
                thing.facts |= {"is_perhaps_in": zone, "is_present": False} if is_open else {}
                thing.facts["is_held"] = zone == "hand"
                is_placed = zone or clause.verb == "control" or clause.sees(lambda each: each.is_("state", "out"))
                thing.facts["is_only_had"] = not is_placed and thing.span == phrase.span and "tapped" not in thing.facts
    roles.player = player
    for thing in scene.last_named if clause.sees(lambda each: each.prep == "as" and each.has("det", "only")) else ():
        thing.facts["is_all_there_is"] = True
    role = clause.take_one(lambda each: each.prep == "as" and each.has("thing", "commander"))
    if role and scene.last_named:
        scene.last_named[0].facts["commander"] = scene.is_commander = True
    while clause.take_one(lambda each: each.is_("state", "out", "left") and not each.prep):
        pass


def _may_be_on_the_battlefield(phrase: Phrase, *, is_likely: bool) -> bool:
    if phrase.has("thing", "card", "instant", "sorcery", "spell"):
        return False
    return not Thing(phrase.span, phrase.named).is_spell and bool(phrase.named or is_likely or phrase.has("size"))


def _count_the_same(roles: Roles) -> None:
    """In "I have two creatures and they have four", the four are creatures too."""
    scene, clause = roles.scene, roles.clause
    number = next((each for each in clause.bare if each.is_("number") and not each.has("det", "over")), None)
    last = scene.things[-1] if scene.things and scene.things[-1].mentioned == scene.clause - 1 else None
    last = last or (scene.denied if scene.denied and scene.denied.mentioned == scene.clause - 1 else None)
    if number and last and not last.named and clause.link != "stop":
        if last.size or last.keywords or last.zone or any("life" in each for each in scene.players.values()):
            raise UnclearError(number.span)
        number.kind = "thing"
        number.mods += [
            Sense("thing" if word in (*CARD_TYPES, "token") else "subtype", word) for word in sorted(last.words)
        ]


def take_the_zone(roles: Roles) -> str:
    """The zone that follows the phrases that were just taken, or that opens the clause."""
    clause = roles.clause
    later = [each.span for each in clause.phrases if each.is_thing and not each.prep]
    place = clause.take_one(
        lambda each: each.kind == "zone" and each.prep in ("in", "on") and not (later and each.span > later[0])
    )
    if place and place.owner:
        roles.player = player_of(roles.scene, place.owner, roles.player)
    return place.value if place else "hand" if clause.verb == "hold" else ""


def _lack(roles: Roles, player: str | None, phrase: Phrase, zone: str) -> None:
    """What isn't told of isn't there anyway. That it is said closes the scene."""
    scene, words = roles.scene, {*phrase.values("thing"), *phrase.values("subtype")}
    if phrase.has("size") or phrase.count or phrase.kind != "thing":
        raise UnclearError(phrase.span)
    is_plain = all(mod.kind in ("det", "thing") for mod in phrase.mods) and not phrase.has("det", "other")
    has_no_mana = words & {"land", "permanent"} and (is_plain or phrase.has("state", "untapped"))
    if has_no_mana and zone in ("", "battlefield") and not phrase.has("det", "other"):
        scene.mana_left[player or YOU] = (len(scene.deeds), 0)
    is_particular = phrase.named or phrase.has("keyword") or phrase.has("quality") or phrase.has("look")
    if phrase.named and any(each.named == phrase.named for each in scene.things):
        raise UnclearError(phrase.span)
    is_a_land = phrase.named and "land" in Thing(phrase.span, phrase.named).kinds
    scene.is_listed_whole |= bool(is_a_land) or not (is_particular or zone in ("hand", "library") or "spell" in words)
    scene.denied = Thing(phrase.span, words=words - {"card"}, mentioned=scene.clause) if is_plain else None


def have(roles: Roles, player: str | None, phrase: Phrase, zone: str, *, is_denied: bool = False) -> list[Thing]:
    scene, is_denied = roles.scene, is_denied or phrase.has("det", "no")
    if not is_denied:
        settle_the_bound(scene, phrase)
    is_any_card = phrase.values("thing") == ["card"] and not phrase.named
    is_any_card = is_any_card and all(
        mod.kind == "thing" or mod.value in ("no", "a", "only", "other", "perhaps") for mod in phrase.mods
    )
    # "He has two cards."
    zone = zone or ("hand" if is_any_card and player and phrase.count is not None and not phrase.owner else "")
    count = 0 if is_denied else phrase.count if phrase.count is not None else None if phrase.plural else 1
    if is_any_card and zone in COUNTED_ZONES and count is not None and (player or zone == "graveyard"):
        if player is None and count and scene.fork(say("ask-open-player")):
            player = OPPONENT
        if phrase.has("det", "other"):
            beside = [
                each
                for each in scene.things
                if each.controller == player and zone in (each.zone, each.facts.get("is_perhaps_in"))
            ]
            beside = [each for each in beside if not scene.deeds_of(each, "cast", "play_land")]
            for thing in beside:
                thing.zone = zone
            count += len(beside)
        count_the_cards(scene, player or YOU, zone, count, phrase.span)
        return []
    if is_denied:
        _lack(roles, player, phrase, zone)
        return []
    is_new = phrase.kind == "thing" and not phrase.named and not phrase.owner and not phrase.has("det", "the")
    namesakes = [each for each in scene.things if each.named and phrase.named and each.named.card == phrase.named.card]
    is_anothers = player is not None and all(each.controller not in (None, player) for each in namesakes)
    is_new = is_new or (bool(namesakes) and is_anothers and not phrase.owner)
    is_new = is_new or (bool(phrase.named) and not namesakes and zone not in ("", "battlefield"))
    scene.is_listed_whole |= phrase.has("det", "only")
    things = things_of(scene, phrase, actor=player, is_new=is_new, holder=player)
    for thing in things:
        if not is_untouched(scene, thing) and (zone or thing.controller not in (None, player)):
            raise UnclearError(phrase.span)
        is_borrowed = (
            player and thing.controller not in (None, player) and not (zone or thing.is_spell or is_worn(thing))
        )
        # "I have his Thalia on the table" may only say that it is there.
        if is_borrowed and (roles.clause.verb == "control" or scene.fork(say("ask-open-player"))):
            thing.facts["owner"], thing.controller = thing.controller, player
        thing.controller = thing.controller or player
        thing.facts["is_all_there_is"] = phrase.has("det", "only") or (not phrase.named and (phrase.count or 0) > 1)
        thing.facts["is_told_at"] = len(scene.deeds)
        thing.facts["is_one_of_only"] = (
            phrase.has("det", "only") and "land" in thing.kinds and zone in ("", "battlefield")
        )
        put_there(thing, zone)
    return things


def put_there(thing: Thing, zone: str) -> None:
    thing.zone = zone or thing.zone or ("hand" if thing.is_spell else "")
    thing.facts["is_present"] = thing.zone in ("", "battlefield")
