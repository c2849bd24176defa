"""Clauses that say how things stand: who has what, where it is, and whose turn it is."""

from kb.questions.stories.attaching import put_on
from kb.questions.stories.cards import keywords_of, may_enter_as_a_copy
from kb.questions.stories.causes import take_the_causes
from kb.questions.stories.clauses import Clause
from kb.questions.stories.demands import comes_with_more
from kb.questions.stories.holdings import (
    COUNTED_ZONES,
    have,
    put_there,
    read_what_one_has,
    read_what_several_have,
    take_the_zone,
)
from kb.questions.stories.objects import fill_the_graveyard
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.qualities import be_not_so, be_so, give, needed
from kb.questions.stories.referring import (
    Fits,
    anything,
    is_creature,
    is_permanent,
    player_of,
    things_of,
)
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Scene, Thing, is_untouched, other
from kb.questions.stories.zones import count_the_cards
from ontology.messages import say
from ontology.values import replace


def read_state(roles: Roles) -> None:
    """ "Have", "control", "be", or no verb at all."""
    scene, clause = roles.scene, roles.clause
    # "There is" takes two words.
    start, end = clause.marks.get("be", (0, 0))
    is_said_of_the_last = 0 < end - start <= len("were") and clause.link in ("relative", "and") and not roles.russian
    if "want" in clause.marks and clause.verb in ("have", "control") and not clause.is_asked:
        raise roles.unclear()
    is_past = clause.mark("past") or clause.form == "past"
    if is_past and "first" in clause.marks and len(clause.phrases) == 1 and clause.phrases[0].named:
        # "The Rancor was there first."
        for thing in needed(
            roles, [each for each in roles.subjects() if not (each.is_spell or scene.deeds_of(each, "cast"))]
        ):
            thing.facts["is_the_eldest"] = True
    clause.mark("be", "on", "do", "sometime", "sequel", "first", "at_once")
    if not clause.sees(
        lambda each: each.kind in ("keyword", "noun", "number") or (each.kind == "state" and each.value != "out")
    ):
        clause.mark("last_turn", "earlier")
    clause.mark(*["in_total"] * (clause.verb in ("", "be") and not clause.sees(lambda each: each.is_person)))
    if read_what_several_have(roles, is_past=is_past):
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
        or roles.stated_player(
            or_pronoun=not clause.sees(_is_a_quality) or clause.sees(lambda each: each.is_("noun", "mana", "life"))
        )
        or (
            owns
            and not _has_a_subject(roles)
            and not clause.sees(lambda each: each.kind == "zone" and each.before_verb and not each.prep)
        )
        or _goes_on_of_a_player(roles)
    ):
        read_what_one_has(roles, roles.actor(), is_past=is_past)
    elif owns and (place := clause.take_one(lambda each: each.kind == "zone" and each.before_verb and each.owner)):
        # "My graveyard has four cards."
        clause.phrases.append(replace(place, prep="in", before_verb=False))
        read_what_one_has(roles, player_of(scene, place.owner or place), is_past=is_past)
    elif owns:
        give(roles, needed(roles, roles.subjects(is_permanent)), list(clause.bare))
    else:
        _of_things(roles, is_said_of_the_last=is_said_of_the_last)
    _of_the_moment(roles)


def _goes_on_of_a_player(roles: Roles) -> bool:
    """ "And am at 3 life"."""
    clause = roles.clause
    return (
        clause.link == "and"
        and bool(clause.phrases)
        and all(each.prep == "at" and each.count is not None for each in clause.phrases)
    )


def _is_a_quality(phrase: Phrase) -> bool:
    is_a_state = phrase.kind == "state" and not phrase.is_("state", "left", "out")
    return phrase.kind == "keyword" or is_a_state or phrase.is_("noun", "counter", "loyalty", "damage")


def _has_a_subject(roles: Roles) -> bool:
    clause = roles.clause
    if clause.link == "relative" or clause.sees(
        lambda each: each.prep == "on" and each.is_("pronoun", "host", "it", "he")
    ):
        return True
    carried = (clause.link != "stop" or clause.continues) and roles.scene.last_subjects and clause.form == "present"
    return clause.sees(lambda each: each.is_thing and each.before_verb and not each.prep) or bool(
        carried and clause.sees(_is_a_quality)
    )


def _of_the_moment(roles: Roles) -> None:
    player, step = roles.moment()
    if (player or step) and roles.scene.deeds:
        # "Now it is his turn."
        is_then = roles.clause.mark("now") or (roles.clause.verb == "have" and roles.clause.form != "past" and not step)
        if not is_then or roles.scene.active:
            raise roles.unclear()
        roles.scene.next_moment = (player, step)
        roles.scene.until_turn_of = player
        return
    roles.scene.active = player or roles.scene.active
    roles.scene.step = step or roles.scene.step


def _of_things(roles: Roles, *, is_said_of_the_last: bool) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.sees(lambda each: each.kind == "time" and not each.prep):
        clause.take_one(lambda each: each.is_("pronoun", "it", "that"))
    if empty := clause.take_one(
        lambda each: each.is_("zone", *COUNTED_ZONES) and clause.sees(lambda part: part.is_("state", "empty"))
    ):
        clause.take_one(lambda each: each.is_("state", "empty"))
        is_everyones = not empty.owner and (empty.plural or empty.value == "graveyard")
        for player in scene.seats if is_everyones else [player_of(scene, empty.owner) if empty.owner else YOU]:
            count_the_cards(scene, scene.seat(player), empty.value, 0, empty.span)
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
    if is_said_of_the_last and not clause.sees(lambda each: each.before_verb and not each.prep):
        # "Which is a 3/3", "and is on my Bears".
        scene.last_subjects = scene.last_named if clause.link == "relative" else scene.last_subjects
        is_said_of_the_last = bool(scene.last_subjects)
    else:
        is_said_of_the_last = False
    phrases = [] if is_said_of_the_last else clause.take(lambda each: each.is_thing and not each.prep)
    if host and is_said_of_the_last:
        things, hosts = scene.last_subjects, things_of(scene, host, lambda each: each not in scene.last_subjects)
        for thing in things:
            put_on(scene, thing, needed(roles, hosts if len(hosts) == 1 else [])[0], host.span)
        return
    if host:
        hosts = things_of(scene, host, is_permanent)
        give(roles, hosts, phrases or list(clause.bare))
        for thing in (each for each in scene.things if each.keeper and each.mentioned == scene.clause):
            thing.is_topic, hosts[0].is_topic = True, False
        return
    if not phrases and not clause.phrases:
        return
    if phrases and _only_introduces(phrases[0], [each for each in clause.bare if each.is_thing]):
        _list(roles, phrases[0])
        return
    zone = take_the_zone(roles) if phrases or scene.last_subjects else ""
    if (
        phrases
        and phrases[0].has("det", "no")
        and not phrases[0].has("thing", "card")
        and not (phrases[0].has("thing", "land") and zone in ("", "battlefield"))
    ):
        for phrase in phrases:
            have(roles, roles.player, phrase, zone, is_denied=phrase.has("det", "no") or not phrase.has("det"))
        return
    if phrases and phrases[0].has("thing", "card") and zone in COUNTED_ZONES and not phrases[0].named:
        for phrase in phrases:
            have(roles, roles.player or (None if zone == "graveyard" else YOU), phrase, zone)
        return
    if not phrases and clause.link == "stop":
        return
    if phrases and phrases[0].is_instrumental and phrases[0].named:
        raise roles.unclear()
    is_renamed = phrases and not phrases[0].named and clause.sees(lambda each: each.named and not each.prep)
    if is_renamed and not (phrases[0].has("thing", "commander") or phrases[0].is_("pronoun", "one")):
        raise roles.unclear()
    if any(each.has("ordinal") and each.has("thing", "spell") for each in clause.phrases + phrases):
        # "This is the second spell" tells of a first.
        raise roles.unclear()
    for phrase in phrases:
        phrase.before_verb = True
    fits = _what_may_be_in(scene, phrases[0], zone) if phrases else anything
    fits = _what_may_be_so(scene, clause, fits) if phrases and phrases[0].kind == "pronoun" and not zone else fits
    things = roles.things(phrases, fits) if phrases else scene.last_subjects
    if is_renamed:
        things[0].facts["is_singled_out"] = True
    take_the_causes(roles, things)
    is_only_there = not clause.bare
    for thing in things:
        if thing.zone == "hand" and not scene.deeds and clause.sees(lambda each: each.is_("state", "out")):
            raise roles.unclear()
        thing.is_topic, thing.controller = True, thing.controller or roles.player
        thing.facts["is_held"] = zone == "hand"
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
    if marks := clause.take(lambda each: each.is_("noun", "counter", "damage") and each.prep == "with"):
        give(roles, things, marks)
    if loyalty := clause.take(lambda each: each.is_("noun", "loyalty") and each.prep in ("at", "on", "with")):
        give(roles, things, loyalty)
    if "not" in clause.marks and len(clause.phrases) == 1:
        be_not_so(roles, things, clause.phrases[0])
    for phrase in list(clause.phrases):
        if phrase.is_thing or phrase.kind in ("state", "keyword", "quality"):
            clause.phrases.remove(phrase)
            be_so(roles, things, phrase)


def _what_may_be_in(scene: Scene, subject: Phrase, zone: str) -> Fits:
    if subject.kind != "pronoun":
        return anything
    if zone == "stack" and scene.last("cast"):
        return lambda each: bool(scene.deeds_of(each, "cast"))
    return anything if zone == "stack" else is_permanent


def _what_may_be_so(scene: Scene, clause: Clause, fits: Fits) -> Fits:
    """ "It is an artifact" is said of a card that is one, if there is such a card."""
    said = [each for each in clause.bare if each.kind in ("thing", "keyword") and not each.named]
    words = {
        word for each in said for word in (*each.values("thing"), *each.values("subtype"), *each.values("keyword"))
    }
    words = {*words, *("creature" for each in said if each.has("size"))} - {"card", "spell", "permanent", "token"}

    def is_so(thing: Thing) -> bool:
        return words <= thing.kinds | keywords_of(thing).keys()

    is_printed = (
        words
        and "now" not in clause.marks
        and not clause.is_inferred
        and any(each.named and is_so(each) for each in scene.things)
    )
    if is_printed and all(
        each.is_spell for deed in scene.deeds for each in deed.targets if isinstance(each, Thing) and not is_so(each)
    ):
        return lambda each: is_so(each) or (not each.named and fits(each))
    if "creature" in words and clause.is_inferred and not scene.deeds:
        last = max((each.said_at for each in scene.things if is_creature(each)), default=0)
        return lambda each: is_creature(each) and each.said_at == last
    return fits


def _be_a_copy(roles: Roles, original: Phrase) -> None:
    """A Clone that is a copy was cast as one, before all else."""
    scene = roles.scene
    things = roles.subjects(may_enter_as_a_copy)
    if len(things) != 1 or not may_enter_as_a_copy(things[0]):
        raise roles.unclear()
    clone, originals = things[0], things_of(scene, original)
    if cast := scene.deeds_of(clone, "cast"):
        cast[-1].chosen = cast[-1].chosen or list(originals)
        return
    model = originals[0]
    is_plain = model.named and len(originals) == 1 and not any(map(comes_with_more, (clone, model)))
    if is_plain and model.named and not any(map(may_enter_as_a_copy, originals)):
        clone.facts |= {"chosen": model.named.name, "is_present": True}
        clone.likely = clone.likely or (None if model.controller is None else other(model.controller))
        model.mentioned, model.is_topic = min(model.mentioned, scene.clause - 1), False
        if not original.owner and model.span == original.span and not scene.fork(say("ask-open-zone")):
            # What it copied need not be there any more.
            scene.things.remove(model)
        scene.last_named = things
        return
    if scene.deeds:
        raise roles.unclear()
    clone.controller, clone.zone, clone.facts["is_present"] = clone.controller or YOU, "hand", False
    for each in originals:
        each.mentioned, each.likely = 0, each.likely or other(clone.controller)
    scene.deeds.append(Deed("cast", clone.controller, roles.clause.span, clone, chosen=list(originals), is_past=True))
    scene.next_timing = "later"


def _only_introduces(phrase: Phrase, listed: list[Phrase]) -> bool:
    is_a_heading = (
        phrase.plural
        and phrase.owner is not None
        and any(each.named or each.count or each.has("det", "a") for each in listed)
    )
    return (
        bool(listed)
        and (phrase.has("det", "only") or (is_a_heading and not phrase.has("thing", "commander")))
        and not phrase.named
        and all(
            mod.kind in ("det", "thing", "keyword") or mod.value in ("untapped", "nonland", "nontoken")
            for mod in phrase.mods
        )
    )


def _list(roles: Roles, heading: Phrase) -> None:
    """ "Their only creature is Wurmcoil", "the only cards in graveyards are a land and an instant"."""
    scene, clause = roles.scene, roles.clause
    place = clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on"))
    owner = heading.owner or (place and place.owner)
    player, zone = player_of(scene, owner) if owner else None, place.value if place else ""
    is_on_cards = heading.values("thing") == ["card"]
    zone = zone or ("hand" if is_on_cards and player else "")
    things = [
        thing
        for phrase in clause.take(lambda each: each.is_thing and not each.prep)
        for thing in have(roles, player, phrase, zone)
    ]
    scene.is_listed_whole |= heading.has("det", "only") and not all(each.zone == "hand" for each in things)
    for thing in things:
        thing.facts |= {"is_all_there_is": heading.has("thing", "land", "permanent"), "is_held": zone == "hand"}
        thing.facts |= {"tapped": False} if heading.has("state", "untapped") else {}
    if is_on_cards and player and zone in ("hand", "library") and heading.mods[-1] == ("thing", "card"):
        count_the_cards(scene, player, zone, len(things), heading.span)


def _be_there(roles: Roles, thing: Thing, zone: str) -> None:
    if zone == "stack":
        if not roles.scene.deeds_of(thing, "cast"):
            thing.zone, thing.controller = "hand", thing.controller or OPPONENT
            roles.do("cast", thing, thing.controller)
        roles.scene.next_timing = "response"
        return
    put_there(thing, zone)
    # «Стоит Пиромант, кастую Шок» is the speaker's own board.
    is_own = roles.russian and not zone and roles.clause.verb == "be"
    thing.likely = thing.likely or (YOU if is_own or zone in ("hand", "command") else None)
    if not (roles.clause.verb or thing.controller or roles.russian) and zone in ("", "battlefield"):
        thing.facts["is_listed_at"] = roles.scene.clause
