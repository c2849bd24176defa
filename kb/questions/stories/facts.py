"""Clauses that say how things stand: who has what, where it is, and whose turn it is."""

from dataclasses import replace

from kb.oracle.type_lines import CARD_TYPES
from kb.questions.choices import UnclearError
from kb.questions.stories.cards import may_enter_as_a_copy
from kb.questions.stories.objects import fill_the_graveyard
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.qualities import be_so, give, needed
from kb.questions.stories.referring import (
    anything,
    is_permanent,
    player_of,
    things_of,
)
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, TWO_HEADED, YOU, Asked, Deed, Thing, is_untouched, opponent_at, other
from kb.questions.vocabulary import Sense
from ontology.messages import say

_COUNTED_ZONES = ("hand", "library")


def read_state(roles: Roles) -> None:
    """ "Have", "control", "be", or no verb at all."""
    scene, clause = roles.scene, roles.clause
    is_past = clause.mark("past") or clause.form == "past"
    clause.mark("be", "on", "do", "sometime", "sequel", "first", "at_once")
    if not clause.sees(
        lambda each: each.kind in ("keyword", "noun", "number") or (each.kind == "state" and each.value != "out")
    ):
        clause.mark("last_turn", "earlier")
    if clause.take_one(lambda each: each.is_("pronoun", "we") and each.prep in ("", "near")):
        clause.take_one(lambda each: each.is_("pronoun", "both"))
        if (total := roles.amount("life")) is None or scene.deeds:
            raise roles.unclear()
        for player in [YOU] if scene.variant_played == TWO_HEADED else scene.seats:
            scene.players[scene.seat(player)]["life"] = total
        return
    if clause.verb in ("have", "control") and clause.marks.get("in_total") and _of_several_opponents(roles):
        return
    holder = clause.take_one(lambda each: each.prep == "near")
    owns = clause.verb in ("have", "control", "hold", "get")
    if (
        holder
        and not holder.is_person
        and (holder.value != "third" or (bool(clause.bare) and all(each.kind == "keyword" for each in clause.bare)))
    ):
        give(roles, things_of(scene, holder, is_permanent), list(clause.bare))
        return
    roles.player = player_of(scene, holder) if holder else None
    if (
        holder
        or roles.stated_player(or_pronoun=not clause.sees(_is_a_quality))
        or (
            owns
            and not _has_a_subject(roles)
            and not clause.sees(lambda each: each.kind == "zone" and each.before_verb and not each.prep)
        )
        or _goes_on_of_a_player(roles)
    ):
        _of_a_player(roles, roles.actor(), is_past=is_past)
    elif owns and (place := clause.take_one(lambda each: each.kind == "zone" and each.before_verb and each.owner)):
        # "My graveyard has four cards."
        clause.phrases.append(replace(place, prep="in", before_verb=False))
        _of_a_player(roles, player_of(scene, place.owner or place), is_past=is_past)
    elif owns:
        give(roles, needed(roles, roles.subjects(is_permanent)), list(clause.bare))
    else:
        _of_things(roles)
    _of_the_moment(roles)


def _of_several_opponents(roles: Roles) -> bool:
    """ "My opponents control six between them": one may have them all, or they may be shared out."""
    scene, clause = roles.scene, roles.clause
    if scene.deeds or not clause.take_one(
        lambda each: each.is_("person", "opponent") and each.plural and not each.count
    ):
        return False
    known = len(scene.things)
    clause.mark("in_total")
    _of_a_player(roles, OPPONENT, is_past=False)
    second = scene.seat(opponent_at(2))
    for thing in scene.things[known::2] if scene.fork(say("ask-open-players")) else ():
        thing.controller = second
    return True


def _goes_on_of_a_player(roles: Roles) -> bool:
    """ "And am at 3 life"."""
    clause = roles.clause
    return (
        clause.link == "and"
        and bool(clause.phrases)
        and all(each.prep == "at" and each.count is not None for each in clause.phrases)
    )


def _is_a_quality(phrase: Phrase) -> bool:
    return phrase.kind in ("keyword", "state") or phrase.is_("noun", "counter", "loyalty", "damage")


def _has_a_subject(roles: Roles) -> bool:
    clause = roles.clause
    if clause.link == "relative" or clause.sees(lambda each: each.prep == "on" and each.is_("pronoun", "host", "it")):
        return True
    carried = (clause.link != "stop" or clause.continues) and roles.scene.last_subjects and clause.form == "present"
    return clause.sees(lambda each: each.is_thing and each.before_verb and not each.prep) or bool(
        carried and clause.sees(_is_a_quality)
    )


def _of_the_moment(roles: Roles) -> None:
    player, step = roles.moment()
    if (player or step) and roles.scene.deeds:
        # "Now it is his turn."
        if not roles.clause.mark("now") or roles.scene.active:
            raise roles.unclear()
        roles.scene.next_moment = (player, step)
        roles.scene.until_turn_of = player
        return
    roles.scene.active = player or roles.scene.active
    roles.scene.step = step or roles.scene.step


def _of_a_player(roles: Roles, player: str, *, is_past: bool) -> None:
    scene, clause, facts = roles.scene, roles.clause, roles.scene.players[player]
    scene.last_subjects = []
    _count_the_same(roles)
    follows_a_total = any("life" in each for each in scene.players.values())
    for phrase in (each for each in list(clause.phrases) if each in clause.phrases):
        is_a_total = phrase.is_("number") and (phrase.prep in ("at", "on") or (follows_a_total and not phrase.prep))
        if (
            (phrase.is_("noun", "life", "poison") or is_a_total)
            and phrase.count is not None
            and not phrase.has("det", "over", "under")
        ):
            total = "poison" if phrase.value == "poison" else "life"
            has_changed = scene.has_connected or any(deed.is_past or deed.kind == "effect" for deed in scene.deeds)
            if total in facts or (has_changed and not is_past):
                raise UnclearError(need=say("ask-when-it-is-so"))
            facts[total] = phrase.count
        elif phrase.is_("zone", *_COUNTED_ZONES) and (
            phrase.has("state", "empty") or clause.take_one(lambda each: each.is_("state", "empty"))
        ):
            facts[f"cards_in_{phrase.value}"] = 0
        elif phrase.is_("noun", "mana") and phrase.count and not phrase.mods:
            scene.mana_left[player] = (len(scene.deeds), phrase.count)
            clause.take_one(lambda each: each.is_("state", "untapped", "left"))
        elif phrase.is_("noun", "monarch") and not scene.deeds and "not" not in clause.marks:
            facts["designations"] = ["monarch"]
        else:
            continue
        clause.phrases.remove(phrase)
    is_denied = clause.mark("not")
    for phrase in clause.phrases if clause.verb == "be" else ():
        phrase.prep = "" if phrase.prep == "with" and phrase.is_thing else phrase.prep
    while phrases := clause.take(lambda each: each.is_thing and not each.prep):
        # In "an Angel and no cards in hand", the zone is only the cards'.
        others = phrases[:-1] if phrases[-1].values("thing") == ["card"] and not phrases[-1].named else []
        phrases = phrases[len(others) :]
        for phrase in others:
            _have(roles, player, phrase, "", is_denied=is_denied or phrase.has("det", "no"))
        zone = _zone(roles, phrases)
        for phrase in phrases:
            _have(roles, player, phrase, zone, is_denied=is_denied or phrase.has("det", "no"))
    if (
        role := clause.take_one(lambda each: each.prep == "as" and each.has("thing", "commander"))
    ) and scene.last_named:
        scene.last_named[0].facts["commander"] = scene.is_commander = bool(role)
    clause.take_one(lambda each: each.is_("state", "out"))
    if scene.last_named and all("land" in each.kinds for each in scene.last_named):
        clause.take_one(lambda each: each.is_("state", "untapped") and not each.prep)


def _count_the_same(roles: Roles) -> None:
    """In "I have two creatures and they have four", the four are creatures too."""
    scene, clause = roles.scene, roles.clause
    number = next((each for each in clause.bare if each.is_("number")), None)
    last = scene.things[-1] if scene.things and scene.things[-1].mentioned == scene.clause - 1 else None
    if number and last and not last.named and clause.link != "stop":
        if last.size or last.keywords or last.zone or any(scene.players.values()):
            raise UnclearError(number.span)
        number.kind = "thing"
        number.mods += [
            Sense("thing" if word in (*CARD_TYPES, "token") else "subtype", word) for word in sorted(last.words)
        ]


def _zone(roles: Roles, phrases: list[Phrase]) -> str:
    """The zone that follows these phrases, or that opens the clause. In a list, it is only the last one's."""
    clause = roles.clause
    later = [each.span for each in clause.phrases if each.is_thing and not each.prep]
    place = clause.take_one(
        lambda each: each.kind == "zone" and each.prep in ("in", "on") and not (later and each.span > later[0])
    )
    if (
        place
        and place.value != "battlefield"
        and len(phrases) > 1
        and place.span > phrases[0].span
        and phrases[0].named
    ):
        raise UnclearError(place.span)
    if place and place.owner:
        roles.player = player_of(roles.scene, place.owner, roles.player)
    return place.value if place else "hand" if clause.verb == "hold" else ""


def _have(roles: Roles, player: str | None, phrase: Phrase, zone: str, *, is_denied: bool = False) -> None:
    scene = roles.scene
    is_any_card = (
        phrase.values("thing") == ["card"]
        and not phrase.named
        and all(mod.kind in ("det", "thing") for mod in phrase.mods)
    )
    if is_any_card and zone in _COUNTED_ZONES and player and (is_denied or phrase.count is not None):
        scene.players[player][f"cards_in_{zone}"] = 0 if is_denied else phrase.count
    elif is_denied:
        words = set(phrase.values("thing")) | set(phrase.values("subtype"))
        if phrase.named or is_any_card or phrase.has("size") or phrase.has("keyword"):
            raise UnclearError(phrase.span)
        if words & {"land", "permanent"} and not phrase.has("det", "other"):
            scene.players[player or YOU]["mana"] = ""
        scene.is_listed_whole = True
    else:
        is_new = phrase.kind == "thing" and not phrase.named and not phrase.owner and not phrase.has("det", "the")
        namesakes = [
            each for each in scene.things if each.named and phrase.named and each.named.card == phrase.named.card
        ]
        is_new = is_new or (
            bool(namesakes) and player is not None and all(each.controller not in (None, player) for each in namesakes)
        )
        scene.is_listed_whole |= phrase.has("det", "only")
        for thing in things_of(scene, phrase, actor=player, is_new=is_new):
            if not is_untouched(scene, thing) and (zone or thing.controller not in (None, player)):
                raise UnclearError(phrase.span)
            thing.controller = thing.controller or player
            _place(thing, zone)


def _place(thing: Thing, zone: str) -> None:
    thing.zone = zone or thing.zone or ("hand" if thing.is_spell else "")
    thing.facts["is_present"] = thing.zone in ("", "battlefield")


def _of_things(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.sees(lambda each: each.kind == "time" and not each.prep):
        clause.take_one(lambda each: each.is_("pronoun", "it", "that"))
    if empty := clause.take_one(
        lambda each: each.is_("zone", *_COUNTED_ZONES) and clause.sees(lambda part: part.is_("state", "empty"))
    ):
        clause.take_one(lambda each: each.is_("state", "empty"))
        scene.players[player_of(scene, empty.owner) if empty.owner else YOU][f"cards_in_{empty.value}"] = 0
    if life := clause.take_one(lambda each: each.is_("noun", "life") and each.owner):
        assert life.owner is not None
        if (total := roles.amount()) is None:
            raise roles.unclear()
        scene.players[player_of(scene, life.owner)]["life"] = total
    if clause.sees(lambda each: each.is_("zone", "stack")) and clause.take_one(
        lambda each: each.is_("noun", "trigger", "ability")
    ):
        clause.take_one(lambda each: each.is_("zone", "stack"))
        scene.next_timing = "trigger"
        return
    if types := clause.take_one(lambda each: each.is_("noun", "type") and each.count):
        if (place := clause.take_one(lambda each: each.is_("zone", "graveyard"))) is None:
            raise roles.unclear()
        fill_the_graveyard(scene, types.count or 0, place.span, player_of(scene, place.owner) if place.owner else YOU)
        return
    original = clause.take_one(lambda each: each.prep == "copying" or (each.is_("noun", "copy") and each.of))
    if original:
        _be_a_copy(roles, original.of or original)
        return
    host = clause.take_one(lambda each: each.is_thing and each.prep in ("on", "to"))
    phrases = clause.take(lambda each: each.is_thing and not each.prep)
    if host:
        give(roles, things_of(scene, host, is_permanent), phrases or list(clause.bare))
        return
    if not phrases and not clause.phrases:
        return
    if phrases and _only_introduces(phrases[0]) and clause.sees(lambda each: each.is_thing and not each.prep):
        _list(roles, phrases[0])
        return
    zone = _zone(roles, phrases) if phrases or scene.last_subjects else ""
    if (
        phrases
        and phrases[0].has("det", "no")
        and not zone.replace("battlefield", "")
        and not phrases[0].has("thing", "land")
    ):
        for phrase in phrases:
            _have(roles, None, phrase, zone, is_denied=True)
        return
    if phrases and phrases[0].has("thing", "card") and zone in _COUNTED_ZONES and not phrases[0].named:
        _have(roles, roles.player or YOU, phrases[0], zone, is_denied=phrases[0].has("det", "no"))
        return
    if not phrases and clause.link == "stop":
        return
    if phrases and phrases[0].is_instrumental and phrases[0].named:
        raise roles.unclear()
    is_renamed = phrases and not phrases[0].named and clause.sees(lambda each: each.named and not each.prep)
    if is_renamed and not (phrases[0].has("thing", "commander") or phrases[0].is_("pronoun", "one")):
        raise roles.unclear()
    for phrase in phrases:
        phrase.before_verb = True
    things = (
        roles.things(phrases, is_permanent if phrases[0].kind == "pronoun" and zone != "stack" else anything)
        if phrases
        else scene.last_subjects
    )
    if is_renamed:
        things[0].facts["is_singled_out"] = True
    is_only_there = not clause.bare
    for thing in things:
        thing.is_topic, thing.controller = True, thing.controller or roles.player
        if zone or is_only_there or clause.sees(lambda each: each.is_("state", "out")):
            if not is_untouched(scene, thing) and not (zone == "stack" and scene.deeds_of(thing, "cast")):
                if zone in ("", "stack") or not ("now" in clause.marks or thing.facts.get("is_resolved")):
                    raise roles.unclear()
                scene.states.append((len(scene.deeds), Asked("zone", clause.span, [thing], detail=zone)))
                continue
            _be_there(roles, thing, zone)
    scene.last_subjects = things
    if zone == "stack" and len(things) == 1 and scene.deeds and not scene.deeds[-1].targets:
        roles.player = scene.deeds[-1].player
        scene.deeds[-1].targets += roles.aims(is_permanent)
        for target in (each for each in scene.deeds[-1].targets if isinstance(each, Thing)):
            target.is_topic, things[0].is_topic = True, False
    clause.take_one(lambda each: each.is_("state", "out"))
    if loyalty := clause.take(lambda each: each.is_("noun", "loyalty") and each.prep in ("at", "on", "with")):
        give(roles, things, loyalty)
    for phrase in list(clause.phrases):
        if phrase.is_thing or phrase.kind in ("state", "keyword", "quality"):
            clause.phrases.remove(phrase)
            be_so(roles, things, phrase)


def _be_a_copy(roles: Roles, original: Phrase) -> None:
    """A Clone that is a copy was cast as one, before all else."""
    scene = roles.scene
    things = roles.subjects(may_enter_as_a_copy)
    if len(things) != 1 or scene.deeds or not may_enter_as_a_copy(things[0]):
        raise roles.unclear()
    (clone,), originals = things, things_of(scene, original)
    clone.controller, clone.zone, clone.facts["is_present"] = clone.controller or YOU, "hand", False
    for each in originals:
        each.mentioned, each.likely = 0, each.likely or other(clone.controller)
    scene.deeds.append(Deed("cast", clone.controller, roles.clause.span, clone, chosen=list(originals), is_past=True))
    scene.next_timing = "later"


def _only_introduces(phrase: Phrase) -> bool:
    return (
        phrase.has("det", "only")
        and not phrase.named
        and all(mod.kind in ("det", "thing") or mod == ("state", "untapped") for mod in phrase.mods)
    )


def _list(roles: Roles, heading: Phrase) -> None:
    """ "Their only creature is Wurmcoil", "the only cards in graveyards are a land and an instant"."""
    scene, clause = roles.scene, roles.clause
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on"))
    owner = heading.owner or (place and place.owner)
    scene.is_listed_whole = True
    for phrase in clause.take(lambda each: each.is_thing and not each.prep):
        _have(roles, player_of(scene, owner) if owner else None, phrase, place.value if place else "")


def _be_there(roles: Roles, thing: Thing, zone: str) -> None:
    if zone == "stack":
        if not roles.scene.deeds_of(thing, "cast"):
            thing.zone, thing.controller = "hand", thing.controller or OPPONENT
            roles.do("cast", thing, thing.controller)
        roles.scene.next_timing = "response"
        return
    _place(thing, zone)
    # «Стоит Пиромант, кастую Шок» is the speaker's own board.
    is_own = roles.russian and not zone and roles.clause.verb == "be"
    thing.likely = thing.likely or (YOU if is_own or zone in ("hand", "command") else None)
