"""What a story says of cards that it only counts, and of those that may be in either of two zones."""

from kb.oracle.changes import ModifySize, SetSize
from kb.oracle.terms import Devotion
from kb.questions.choices import MisfitError, Span, UnclearError
from kb.questions.stories import cards, demands
from kb.questions.stories.objects import Json
from kb.questions.stories.scene import Asked, Scene, Thing, is_untouched
from ontology.messages import say

_MOST_CARDS = 60
_MOST_SINCE = 2
_LAND: Json = {"type_line": "Basic Land — Forest"}
_INSTANT: Json = {"type_line": "Instant", "mana_cost": "{U}"}
_CREATURE: Json = {"type_line": "Creature — Elf", "mana_cost": "{4}{G}", "power": 5, "toughness": 5}
_OTHERS: list[Json] = [{"type_line": each, "mana_cost": "{2}"} for each in ("Sorcery", "Artifact", "Enchantment")]
# Cards that are only counted are tried as each of these, taken in turn.
_FILLINGS = ([_LAND], [_INSTANT], [_CREATURE, _INSTANT, _LAND, *_OTHERS])
_WHEN = say("ask-open-when-counted")


def count_the_cards(scene: Scene, player: str, zone: str, count: int, span: Span) -> None:
    """A count that follows some deeds may be of before them or of after. The latter is checked against the play."""
    done = [each for each in scene.deeds if not each.is_asked]
    own = [each.thing for each in done if each.kind in ("cast", "play_land") and each.player == player and each.thing]
    now = Asked("count", span, player=player, detail=zone, is_counted=True, equals=count)
    key = f"cards_in_{zone}"
    if key in scene.players[player] or count > _MOST_CARDS * 2:
        if not done:
            raise UnclearError(span)
        scene.states.append((len(scene.deeds), now))
        return
    starts = [count]
    if done and zone == "graveyard":
        starts += [count - each for each in range(1, _MOST_SINCE + 1) if count >= each]
    elif zone == "hand" and (played := sum(each.zone == "hand" for each in own)):
        starts = [count + played]
    elif done and any(each.thing and demands.looks_at_hidden_cards(each.thing) for each in done):
        starts += [count + 1]
    start = starts[scene.fork(_WHEN, len(starts))]
    if start != count and (
        zone != "hand" or any(each.thing and demands.looks_at_hidden_cards(each.thing) for each in done)
    ):
        scene.states.append((len(scene.deeds), now))
    scene.players[player][key] = start
    scene.counted_at[player, zone] = (len(scene.deeds), span)


def _listed(scene: Scene, player: str, zone: str) -> list[Thing]:
    return [each for each in scene.things if each.zone == zone and each.controller == player]


def settle_the_counts(scene: Scene) -> None:
    """The cards that are named are among those that are counted."""
    _settle_the_devotion(scene)
    _settle_the_power(scene)
    _settle_the_totals(scene)
    for (player, zone), (place, span) in scene.counted_at.items():
        facts, listed = scene.players[player], _listed(scene, player, zone)
        named = sum((each.prop or {}).get("count", 1) for each in listed)
        if zone == "graveyard":
            _fill_the_graveyard(scene, player, facts.pop("cards_in_graveyard") - named, span)
            continue
        # "I cast it with two cards in hand" may not count the spell.
        is_beside_a_cast = zone == "hand" and any(
            deed.kind == "cast" and deed.thing in listed and deed.span[0] <= span[0] < deed.span[1]
            for deed in scene.deeds[place : place + 1]
        )
        if is_beside_a_cast and (facts["cards_in_hand"] < named or scene.fork(_WHEN)):
            facts["cards_in_hand"] += 1
        if facts[f"cards_in_{zone}"] < named and not (scene.act and scene.act.thing in listed):
            raise MisfitError(span)
    _must_not_be_paid_by_choice(scene)


def _settle_the_totals(scene: Scene) -> None:
    """In "I Bolt him. He is at 9. Then I Shock him", the 9 stands only if the Bolt leaves it as it is."""
    for place, total in scene.totals:
        last, following = scene.deeds[place - 1], next(iter(scene.deeds[place:]), None)
        if following:
            is_over = following.timing == "later" or (following.player == last.player and not following.timing)
        else:
            is_over = scene.asked is not None and scene.asked.what in ("size", "has", "cost")
        if is_over and last.kind not in ("attack", "block"):
            scene.states.append((place, total))


def _must_not_be_paid_by_choice(scene: Scene) -> None:
    """With cards in the graveyard, what a spell with delve "costs" is up to its player."""
    priced = scene.asked.things if scene.asked and scene.asked.what == "cost" else []
    for thing in (each for each in priced if cards.has_keyword(each, "delve")):
        if _listed(scene, thing.controller or "", "graveyard"):
            raise UnclearError(need=say("ask-open", points=say("ask-open-choice")))


def _settle_the_devotion(scene: Scene) -> None:
    """What the named permanents don't give is another's. One that is being cast may be counted or not."""
    for player, count, place, span in scene.devotion:
        own = [each for each in scene.things if each.controller == player and not each.is_spell]
        parts = [part for each in scene.things for part in cards.everything_of(each)]
        colors = {each.colors for each in parts if isinstance(each, Devotion)}
        if len(colors) != 1 or len(scene.devotion) > 1 or place > 1:
            raise UnclearError(span)
        wanted = colors.pop()
        coming = [each for each in own if scene.deeds_of(each, "cast")]
        there = [each for each in own if each.zone in ("", "battlefield")]
        there += coming if coming and scene.fork(_WHEN) else []
        costs = [each.reading.mana_cost for each in there if each.reading and each.reading.mana_cost]
        rest = count - sum(bool(symbol.colors & wanted) for cost in costs for symbol in cost.symbols)
        if not 0 <= rest <= _MOST_CARDS or (
            rest and scene.is_listed_whole and coming and not set(coming) <= set(there)
        ):
            raise MisfitError(span)
        fields = {"type_line": "Enchantment", "mana_cost": f"{{{min(wanted)}}}" * rest}
        scene.things += [Thing(span, words={"enchantment"}, controller=player, prop=fields)] * bool(rest)


def _settle_the_power(scene: Scene) -> None:
    """ "I have ten power on board" is tried as one creature and as many."""
    for player, count, span in scene.power:
        there = [each for each in scene.things if each.zone in ("", "battlefield") and not each.is_spell]
        parts = [part for each in there if cards.has_a_static_ability(each) for part in cards.everything_of(each)]
        has_named = any("creature" in each.kinds and each.controller == player for each in there)
        if has_named or count > _MOST_CARDS or any(isinstance(each, ModifySize | SetSize) for each in parts):
            raise UnclearError(span)
        power, number = ((count, 1), (1, count))[scene.fork(say("ask-open-number"))]
        fields = {"type_line": "Creature", "mana_cost": "{1}", "power": power, "toughness": power, "count": number}
        scene.add(Thing(span, words={"creature"}, controller=player, prop=fields))


def _fill_the_graveyard(scene: Scene, player: str, count: int, span: Span) -> None:
    if not 0 <= count <= _MOST_CARDS:
        raise MisfitError(span)
    scene.is_listed_whole |= not count and not _listed(scene, player, "graveyard")
    filling = _FILLINGS[scene.fork(say("ask-open-hidden"), len(_FILLINGS))][:count] if count else []
    for place, fields in enumerate(filling):
        share = {"count": len(range(place, count, len(filling)))}
        words = set(str(fields["type_line"]).lower().split()) - {"—"}
        scene.add(Thing(span, words=words, controller=player, zone="graveyard", prop={**fields, **share}))


def settle_the_places(scene: Scene) -> None:
    """In "I have a Bear Cub and Shock in hand", the Cub may be in the hand too, unless it takes part in the play."""
    cares = (cards.watches_draws(each) or cards.has_keyword(each, "miracle") for each in scene.things)
    if scene.drawn and (any(cares) or (scene.asked and scene.asked.detail == "draws")):
        raise UnclearError(scene.drawn)
    spells = [
        each
        for each in scene.things
        if each.zone == "graveyard" and each.words == {"spell"} and is_untouched(scene, each)
    ]
    is_mixed = len(spells) > 1 and scene.fork(say("ask-open-hidden"))
    for place, thing in enumerate(spells):
        thing.words = {"sorcery" if is_mixed and place % 2 else "instant"}
    open_ones = []
    for thing in (each for each in scene.things if "is_perhaps_in" in each.facts and not each.zone):
        fights = any(thing in pair for deed in scene.deeds for pair in deed.pairs)
        is_used = any(thing in (*deed.targets, *deed.paid_with) for deed in scene.deeds)
        is_marked = (
            thing.counters or thing.host or "tapped" in thing.facts or any(thing is each.host for each in scene.things)
        )
        is_a_land = "land" in thing.kinds and thing.facts["is_perhaps_in"] == "hand"
        if not (fights or is_used or is_marked or is_a_land or thing.facts.get("is_present")):
            open_ones.append(thing)
    for thing in open_ones[scene.fork(say("ask-open-zone"), len(open_ones) + 1) :]:
        thing.zone = thing.facts["is_perhaps_in"]


def may_lie_idle(scene: Scene, spell: Thing) -> bool:
    """A spell that is had and never cast may be just what the asker means to use, unless they use another."""
    asked = scene.asked
    if scene.act:
        return scene.act.thing is not spell and scene.purpose is None
    if asked and asked.what == "size" and "cards_in_hand" in scene.players.get(spell.controller or "", {}):
        return all(map(demands.looks_at_hands, asked.things))
    if asked and asked.what in ("has", "size") and scene.says_now and not scene.deeds:
        return spell not in asked.things
    if asked is None or spell in asked.things or asked.is_a_possibility or asked.is_the_most or not scene.deeds:
        return False
    if not (spell.facts.get("is_held") and is_untouched(scene, spell)):
        return False
    is_looked_at = any(
        each.thing and each.player != spell.controller and demands.looks_at_hands(each.thing) for each in scene.deeds
    )
    casts_another = any(
        each.kind == "cast" and each.player == spell.controller and each.span > spell.span and each.thing is not spell
        for each in scene.deeds
    )
    return is_looked_at or casts_another or (asked.what == "count" and asked.detail == "hand")


def spare_what_is_shown(scene: Scene, active: str) -> None:
    """A card that is turned up in a later turn lies under the one that is drawn in that turn."""
    casts = scene.deeds_of(scene.shown_by, "cast")[:1] if scene.shown_by else []
    shown = [each for each in scene.things if each.zone == "library"]
    for cast in (each for each in casts if shown and each.turn > 1):
        if cast.turn > 2 or cast.player == active or len(scene.seats) > 2:
            raise UnclearError(cast.span, need=say("ask-one-turn"))
        scene.add(Thing(cast.span, words={"land"}, controller=cast.player, zone="library", prop={"type_line": "Land"}))
