"""Which player or object a phrase means: one that was spoken of, or a new one."""

from collections.abc import Callable

from kb.oracle.subtypes import ALL_SUBTYPES
from kb.questions.choices import UnclearError
from kb.questions.stories.antecedents import (
    ROLES,
    all_of_a_side,
    brought_in,
    colors_of,
    has_a_plural_name,
    last_spoken_of,
    one_of_the_namesakes,
    one_of_those_counted,
    spoken_of,
    the_one_called_so,
)
from kb.questions.stories.attaching import harms_its_host, put_on
from kb.questions.stories.cards import TOKEN_TYPES, has_keyword, may_become_a_creature, usual_counter
from kb.questions.stories.made import made_token
from kb.questions.stories.persons import GENDERS, is_said_of_a_card
from kb.questions.stories.persons import player_of as player_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import (
    OPPONENT,
    TEAMMATE,
    YOU,
    Asked,
    Party,
    Scene,
    Thing,
    is_untouched,
    opponent_at,
    other,
)
from kb.questions.stories.sizes import counter_of, give_a_number, let_it_have_grown
from ontology.messages import say

Fits = Callable[[Thing], object]
COLORS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
_DETERMINERS = (
    "a",
    "the",
    "only",
    "own",
    "plain",
    "other",
    "all",
    "each",
    "both",
    "same",
    "new",
    "particular",
    "several",
    "perhaps",
)
_NEGATIONS = ("nonland", "noncreature", "nonbasic", "nonlegendary", "nonartifact")


def anything(_: Thing) -> bool:
    return True


def is_permanent(thing: Thing) -> bool:
    return not thing.is_spell


def is_creature(thing: Thing) -> bool:
    return not thing.kinds.isdisjoint(("creature", "vehicle")) or thing.facts.get("is_animated", False)


def may_die(thing: Thing) -> bool:
    """Whatever was just aimed at may be what "it" is, though it is printed as no creature."""
    return (
        is_creature(thing)
        or "planeswalker" in thing.kinds
        or (thing.is_topic and not thing.is_spell and not thing.host)
    )


def party_of(scene: Scene, phrase: Phrase, actor: str, fits: Fits = anything) -> list[Party]:
    is_a_pronoun = phrase.is_("pronoun", "he", "they")
    if is_a_pronoun and scene.aims_at_things and last_spoken_of(scene, fits):
        return list(things_of(scene, phrase, fits, actor=actor))
    # Whoever acts would be "himself", so "him" is a card, unless it is another opponent.
    is_a_card = phrase.value == "he" and actor not in (YOU, TEAMMATE) and bool(last_spoken_of(scene, fits))
    if is_a_card and (others := tuple(each for each in phrase.players if each != actor)):
        is_a_card, phrase.players = not scene.fork(say("ask-open-pronoun")), others
    if phrase.is_("pronoun", "he") and actor in (YOU, TEAMMATE):
        is_a_card = is_said_of_a_card(scene, phrase, last_spoken_of(scene, fits))
    if phrase.is_("person", "opponent") and phrase.has("det", "both") and actor in (YOU, TEAMMATE):
        scene.seat(opponent_at(2))
        _require(len(opponents := [each for each in scene.seats if each.startswith(OPPONENT)]) == 2, phrase)
        return list(opponents)
    if phrase.is_person and not is_a_card:
        return [player_of(scene, phrase, actor)]
    if phrase.is_("pronoun", "they") and actor == YOU:
        # They may be the Bears, and are never whoever acts.
        may_be_things = any(len(group) > 1 for group in scene.groups) or any(
            map(has_a_plural_name, last_spoken_of(scene, fits))
        )
        if not may_be_things or (not scene.opponents_gender and scene.fork(say("ask-open-pronoun"))):
            return [player_of(scene, phrase, actor)]
    if phrase.is_("pronoun", "third") and not last_spoken_of(scene, fits) and actor == YOU:
        return [OPPONENT]
    return list(things_of(scene, phrase, fits, actor=actor))


def things_of(
    scene: Scene,
    phrase: Phrase,
    fits: Fits = anything,
    *,
    actor: str | None = None,
    is_new: bool = False,
    holder: str | None = None,
) -> list[Thing]:
    """`fits` is what the verb asks of it, which settles a pronoun. `is_new`: it is told of for the first time.

    `holder` is said to have it."""
    if phrase.kind == "pronoun" or phrase.kind == "number":
        found = _by_pronoun(scene, phrase, fits)
    elif phrase.kind == "thing":
        owner = player_of(scene, phrase.owner, actor) if phrase.owner else None
        found = [] if is_new else spoken_of(scene, phrase, owner, fits)
        found = found or ([] if is_new else one_of_those_counted(scene, phrase, owner or holder, is_had=bool(holder)))
        found = found or list(filter(None, [made_token(scene, phrase, owner)])) or brought_in(scene, phrase)
        for thing in found:
            thing.controller = thing.controller or owner or holder
            describe(scene, thing, phrase)
    else:
        raise UnclearError(phrase.span)
    for thing in found:
        thing.mentioned, thing.is_topic = scene.clause, False
    scene.last_named = found
    return found


def _by_pronoun(scene: Scene, phrase: Phrase, fits: Fits) -> list[Thing]:
    groups = [group for group in scene.groups if len(group) > 1 and all(map(fits, group))]
    if phrase.value == "twin":
        namesakes = {each.named for each in last_spoken_of(scene, lambda each: each.named)}
        _require(len(namesakes) == 1, phrase)
        return [scene.add(Thing(phrase.span, namesakes.pop()))]
    if phrase.value == "nth" or (phrase.value == "other" and not groups):
        return one_of_the_namesakes(scene, phrase, fits)
    if phrase.owner and phrase.value == "one":
        own = [each for each in scene.things if each.controller == player_of(scene, phrase.owner) and fits(each)]
        groups = [group for group in groups if set(group) <= set(own)] or [own]
    if phrase.value == "one" and (phrase.count or 1) > 1 and not groups:
        return all_of_a_side(scene, phrase, fits, phrase.count or 0)
    if phrase.kind == "number" or phrase.value in ("one", "other"):
        used = {
            thing
            for deed in scene.deeds
            if deed.kind != "attack"
            for thing in (*deed.targets, *(b for _, b in deed.pairs))
        }
        spare = [each for each in groups[-1] if each not in used] if groups else []
        # "I aim it at two creatures, and he sacrifices one."
        spare = spare or [one for each in scene.deeds[-1:] if groups[-1:] == [each.targets] for one in groups[-1]]
        count = phrase.count or 1
        singled = [each for each in spare if each.facts.get("is_picked_out")]
        if singled and len(singled) < len(spare):
            is_told = phrase.before_verb and not scene.deeds
            is_the_rest = phrase.value == "other" or is_told or scene.fork(say("ask-open-pronoun"))
            spare = [each for each in spare if (each not in singled) == bool(is_the_rest)]
        is_alike = len({(each.named, each.size) for each in spare}) == 1
        if groups and count == len(groups[-1]) > 1 and not phrase.mods:
            return groups[-1]
        if len(spare) < count or not is_alike or phrase.mods:
            raise UnclearError(phrase.span)
        for thing in spare[:count]:
            thing.facts["is_picked_out"] = True
        return spare[:count]
    if phrase.value in ("mine", "theirs"):
        player, fitted = player_of(scene, phrase), fits
        fits = lambda each: fitted(each) and (each.controller or each.likely) == player  # noqa: E731
        namesake = next((each for each in reversed(scene.things) if each.named), None)
        if namesake and not last_spoken_of(scene, fits) and namesake.controller == other(player):
            # "He has a Clone, and I cast mine."
            return [scene.add(Thing(phrase.span, namesake.named, controller=player))]
    found = last_spoken_of(scene, lambda each: fits(each) and not (phrase.value == "he" and each.is_spell))
    if not (scene.is_asking or phrase.before_verb) and any(each.keeper for each in found):
        found = last_spoken_of(scene, lambda each: fits(each) and not each.keeper) or found
    if scene.act and found == [scene.act.thing] and found[0].is_spell:
        # "Can I cast Cancel to counter it?"
        found = last_spoken_of(scene, lambda each: fits(each) and each not in found) or found
    last = scene.deeds[-1] if scene.deeds else None
    if (
        last
        and last.thing
        and last.thing not in found
        and fits(last.thing)
        and scene.is_asking
        and phrase.value != "he"
    ):
        # What was done earlier but told later is no more the topic than the last deed is.
        is_told_late = any(each.thing in found and each.span > last.span for each in scene.deeds)
        found = [*found, last.thing] if is_told_late else found
    is_talked_of = any(each not in scene.things and not each.named and fits(each) for each in scene.talked_of)
    if (
        phrase.value == "he"
        and not is_talked_of
        and (being := the_one_called_so(scene, GENDERS.get(phrase.word, ""), found, fits))
    ):
        return [being]
    if phrase.value in ("both", "they") or (phrase.value == "third" and phrase.plural):
        pair = [each for each in scene.things if fits(each) and not each.prop and not each.host]
        found = pair if phrase.value == "both" and len(pair) == 2 else found
        found = [each for each in found if not each.host] or found
        # "They" may be the Grizzly Bears alone.
        alone = [each for each in found if has_a_plural_name(each)]
        if len(found) > 1 and alone and phrase.value != "both" and len({each.named for each in found}) > 1:
            return [found, *([each] for each in alone)][scene.fork(say("ask-open-pronoun"), 1 + len(alone))]
        groups = [] if alone and phrase.value != "both" and len(found) == 1 else groups
        found = found if len(found) > 1 else groups[-1] if groups else found if phrase.value != "both" else []
        if found or phrase.value == "both":
            return found or all_of_a_side(scene, phrase, fits, 2)
    # "It" is none of several that were named together.
    found = [each for each in found if sum(one.span == each.span for one in found) == 1] or found
    found = (
        [each for each in found if (each.controller or each.likely) == scene.side_aimed_at] or found
        if scene.side_aimed_at
        else found
    )
    topics = [each for each in found if each.is_topic]
    found = topics if len(topics) == 1 and phrase.before_verb else found
    told, latest = [each.named for each in scene.things], max((each.mentioned for each in found), default=-1)
    # A card that only an aside has named since may be meant too.
    heard = {
        each.named: each
        for each in scene.talked_of
        if (each.named not in told if each.named else each not in scene.things)
        and fits(each)
        and each.mentioned >= latest
    }
    if phrase.value in ("it", "that", "he", "host") and heard and (not found or scene.fork(say("ask-open-pronoun"))):
        # A token may be gone by the end, which would leave only the other reading.
        _require((None not in heard and (bool(found) or scene.is_on_permission)) or not scene.is_asking, phrase)
        return [scene.add(list(heard.values())[scene.fork(say("ask-open-pronoun"), len(heard))])]
    if not found or phrase.value not in ("it", "that", "he", "third", "host", "mine", "theirs"):
        raise UnclearError(phrase.span)
    meant = found[scene.fork(say("ask-open-pronoun"), len(found))]
    meant.facts |= {"is_called_by": GENDERS[phrase.word]} if phrase.value == "he" and phrase.word in GENDERS else {}
    return [meant]


def describe(scene: Scene, thing: Thing, phrase: Phrase) -> None:
    for kind, value in phrase.mods:
        if kind == "thing" and value in ROLES:
            thing.words |= set() if thing.named else {"creature", *(["legendary"] if value == "commander" else [])}
            thing.facts |= {"commander": True} if value == "commander" else {f"is_{value}": True}
            scene.is_commander |= value == "commander"
        elif (kind, value) == ("det", "large"):
            if usual_counter(thing) == "+1/+1" and not phrase.has("size") and not scene.deeds_of(thing, "cast"):
                thing.facts["is_grown"] = "+1/+1"
        elif kind == "chosen":
            thing.facts["chosen"] = value
        elif (kind, value) == ("state", "adorned"):
            _require(any(each.host is thing for each in scene.things), phrase)
        elif (kind, value) == ("state", "stolen") and thing.controller and not scene.deeds:
            thing.facts["owner"] = other(thing.controller)
        elif (kind, value) == ("state", "out") and not thing.zone and not scene.deeds_of(thing, "cast"):
            thing.facts["is_present"] = True
        elif (kind, value) == ("state", "bare"):
            _require(not thing.host and not any(each.host is thing for each in scene.things), phrase)
        elif kind == "look" or value == thing.facts.get("is_nicknamed"):
            continue
        elif kind == "quality" and value in (*COLORS, "colorless") and thing.named:
            _require(value in colors_of(thing), phrase)
        elif (kind, value) == ("state", "animated"):
            _require("vehicle" in thing.kinds or may_become_a_creature(thing), phrase)
            thing.facts["is_animated"] = thing.facts["is_brought_to_life"] = True
        elif (kind, value) == ("state", "transformed") and thing.named:
            _require(len(thing.named.card.faces) == 2 and is_untouched(scene, thing), phrase)
            thing.named = thing.named._replace(face=1)
            _require(not thing.is_spell and not thing.named.card.faces[1].mana_cost, phrase)
        elif kind in ("thing", "subtype") and (
            value in thing.kinds or value in ("card", "spell", "permanent", "token")
        ):
            thing.words |= {value} if not thing.named or value == "token" else set()
        elif (
            kind in ("thing", "subtype")
            and not thing.named
            and (kind == "thing" or value in ALL_SUBTYPES or value in TOKEN_TYPES)
        ):
            thing.words.add(value)
        elif kind == "size" and not thing.named:
            if thing.size not in ("", value):
                scene.states.append((len(scene.deeds), Asked("size", phrase.span, [thing], equals=value)))
            thing.size = thing.size or value
        elif kind == "size" and thing.named:
            face = thing.named.card.faces[max(thing.named.face, 0)]
            if value != f"{face.power}/{face.toughness}":
                thing.facts["is_animated"] = True
                let_it_have_grown(scene, thing, f"{face.power}/{face.toughness}", value)
                scene.states.append((len(scene.deeds), Asked("size", phrase.span, [thing], equals=value)))
        elif kind == "keyword":
            thing.keywords += [] if has_keyword(thing, value) else [value]
        elif kind == "lacks":
            _require(not has_keyword(thing, value), phrase)
        elif kind == "quality" and value in COLORS and not thing.named:
            thing.colors.add(COLORS[value])
        elif kind == "quality" and value in ("legendary", "basic", "artifact", "nonbasic") and not thing.named:
            thing.words |= {value} - {"nonbasic"}
        elif kind == "state" and value in ("tapped", "untapped", "sick", "fresh") and not scene.deeds_of(thing, "cast"):
            thing.facts |= {"tapped": value == "tapped"} if value.endswith("tapped") else {"summoning_sick": True}
        elif kind == "state" and (
            value == ("face_down" if thing.named else "morph") or (value == "morph" and "face_down" in thing.facts)
        ):
            thing.facts["face_down"] = True
        elif kind == "state" and value in ("attacking", "blocking", "unblocked"):
            thing.facts["is_blocker" if value == "blocking" else "is_attacker"] = True
            scene.is_unblocked |= value == "unblocked"
        else:
            is_known = (kind == "det" and value in _DETERMINERS) or kind == "ordinal"
            _require(
                is_known
                or (kind, value) == ("quality", "nontoken")
                or (
                    value.startswith("non")
                    and bool(thing.named)
                    and value in _NEGATIONS
                    and value[3:] not in thing.kinds
                )
                or value in thing.kinds,
                phrase,
            )
    if phrase.has("det", "only") and phrase.owner and phrase.named and not phrase.is_singled_out:
        # "My only land, a Swamp".
        scene.is_listed_whole = thing.facts["is_all_there_is"] = True
    for extra in phrase.extras:
        give_extra(scene, thing, extra)
    if phrase.host:
        named = scene.last_named
        hosts = phrase.host.meant = phrase.host.meant or things_of(
            scene, phrase.host, lambda each: each is not thing and is_permanent(each), actor=thing.controller
        )
        _require(len(hosts) == 1, phrase.host)
        put_on(scene, thing, hosts[0], phrase.span)
        if thing.host and thing.controller and ("equipment" in thing.kinds or not harms_its_host(thing)):
            hosts[0].likely = hosts[0].likely or thing.controller
        elif thing.keeper and not phrase.owner:
            # "I have it under my Oblivion Ring" says who has the Ring.
            hosts[0].controller, thing.controller = hosts[0].controller or thing.controller, None
        scene.last_named = named


def _require(holds: bool, phrase: Phrase) -> None:
    if not holds:
        raise UnclearError(phrase.span)


def give_extra(scene: Scene, thing: Thing, extra: Phrase) -> None:
    """Counters, an Aura or an Equipment that it has as the story begins."""
    if extra.is_thing:
        named = scene.last_named
        for worn in things_of(scene, extra, actor=thing.controller):
            put_on(scene, worn, thing, extra.span)
        scene.last_named = named
        return
    if extra.kind == "zone":
        _require(thing.zone in ("", extra.value) and not thing.facts.get("is_present"), extra)
        thing.zone = extra.value
        thing.controller = thing.controller or (player_of(scene, extra.owner) if extra.owner else None)
        return
    if extra.is_("noun", "power", "toughness", "value"):
        give_a_number(thing, extra)
        return
    if extra.is_("noun", "damage"):
        _require(extra.count is not None and not scene.deeds_of(thing, "cast"), extra)
        thing.facts["damage"] = extra.count
        return
    if (
        extra.count is None
        and extra.plural
        and not extra.has("det", "no")
        and thing.named
        and is_untouched(scene, thing)
    ):
        # "It has a bunch of counters".
        thing.facts["is_grown"] = next(iter(extra.values("counter")), "") or usual_counter(thing)
        _require(thing.facts["is_grown"] == "+1/+1", extra)
        return
    if extra.count is None and extra.plural and extra.has("counter") and not thing.named and not extra.has("det", "no"):
        extra.count = (2, 6)[scene.fork(say("ask-open-number"))]
    kind, count = counter_of(extra)
    kind = kind or ("loyalty" if "planeswalker" in thing.kinds else usual_counter(thing) if count else "")
    _require(not count or (bool(kind) and not scene.deeds_of(thing, "cast")), extra)
    if kind or not count:
        thing.counters[kind] = count
