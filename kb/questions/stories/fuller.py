"""What a card counts, where the story says nothing of it, is tried as none and as plenty.

Whoever asks about a Kird Ape doesn't mean that there is no Forest, unless they say so.
"""

from functools import lru_cache

from kb.oracle.subtypes import BASIC_LAND_TYPES, card_type_of
from kb.oracle.terms import Compare, Count, Devotion, Has, InZone, Not, Stat, Variety, Who
from kb.oracle.type_lines import CARD_TYPES
from kb.oracle.walking import walk
from kb.questions.engine import Json
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.scene import Scene, Thing, is_untouched
from ontology.messages import say
from ontology.values import Value

_PLENTY = 7
_BURIED = ("creature", "land", "instant", "sorcery")


class _Counted(Value):
    zone: str
    # Types and subtypes. With none, any card counts.
    words: frozenset[str]
    is_of_its_side: bool
    is_basic: bool = False
    # It counts only some of the permanents of a type.
    is_narrow: bool = True


def _parts_of(card: Thing) -> list[object]:
    watched = [part for each in cards.triggers_of(card) for part in walk(each.trigger)]
    return [*cards.everything_of(card), *watched]


@lru_cache(maxsize=1024)
def _counted_by(named: Named) -> tuple[_Counted, ...]:
    card, found = Thing((0, 0), named), list[_Counted]()
    for count in _parts_of(card):
        if isinstance(count, Devotion):
            found.append(_Counted("devotion", frozenset(), is_of_its_side=True))
        if not isinstance(count, Count | Variety):
            continue
        terms = list(walk(count, closed=Not))
        words = {each.word for each in terms if isinstance(each, Has) and each.aspect in ("types", "subtypes")}
        is_basic = Has("supertypes", "basic") in terms
        words |= {"land"} if is_basic else set()
        is_own = Who.YOU in terms or (Who.THAT in terms and not card.is_spell)
        zones = {each.zone for each in terms if isinstance(each, InZone)}
        if zones == {"graveyard"} or (zones == {"battlefield"} and words):
            is_narrow = any(isinstance(each, Has) and each.aspect != "types" for each in walk(count))
            found.append(_Counted(zones.pop(), frozenset(words), is_own, is_basic, is_narrow))
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def _lives_watched_by(named: Named) -> tuple[int, ...]:
    tests = [each for each in _parts_of(Thing((0, 0), named)) if isinstance(each, Compare)]
    on_life = [each for each in tests if isinstance(each.left, Stat) and each.left.stat == "life"]
    return tuple(each.right for each in on_life if isinstance(each.right, int) and each.right > 1)


def counts_land_types(thing: Thing) -> bool:
    counted = _counted_by(thing.named) if thing.named else ()
    return any(not each.words.isdisjoint(BASIC_LAND_TYPES) for each in counted)


def _at_work(scene: Scene) -> list[tuple[Thing, Named]]:
    if scene.is_listed_whole or scene.denied or not scene.asked:
        return []
    there = [
        each for each in scene.things if each.zone in ("", "battlefield") or scene.deeds_of(each, "cast", "play_land")
    ]
    return [(each, each.named) for each in there if each.named and not cards.has_a_counted_size(each)]


def _type_of(word: str) -> str:
    return word if word in CARD_TYPES else card_type_of(word)


def _is_told(scene: Scene, card: Thing, counted: _Counted) -> bool:
    side = [each for each in scene.things if each.controller == card.controller or not counted.is_of_its_side]
    if counted.zone == "graveyard":
        is_sized = any("cards_in_graveyard" in each for each in scene.players.values())
        return is_sized or any(each.zone == "graveyard" for each in side)
    there = [each for each in side if not each.is_spell and each.zone in ("", "battlefield")]
    types = set(map(_type_of, counted.words))
    vague = [each for each in there if not (each.named or each.size or each.prop) and each.words <= CARD_TYPES]
    vague = [each for each in vague if each.facts.get("is_not") != {"basic"} or counted.words != {"land"}]
    if counted.is_narrow and any(each.words & (types or each.words - {"land"}) for each in vague):
        # "Three creatures" may be Goblins.
        return False
    if counted.zone == "devotion":
        return bool(scene.deeds_of(card, "cast")) or any(each is not card for each in there)
    if "land" in types:
        return any("land" in each.kinds and each is not card for each in there)
    come = [each for each in side if scene.deeds_of(each, "cast") and not each.is_spell]
    makes_some = any(cards.makes_tokens(each) for each in scene.things if each is not card)
    return makes_some or any(types & each.kinds for each in (*there, *come))


def _stock_for(counted: _Counted) -> list[Json]:
    if counted.zone == "devotion":
        return [{"type_line": "Enchantment", "mana_cost": "{W}{U}{B}{R}{G}"}]
    stock = []
    for kind in sorted(set(map(_type_of, counted.words))) or _BURIED:
        subtypes = {each for each in counted.words if each != kind and _type_of(each) == kind}
        subtypes |= set(BASIC_LAND_TYPES) if kind == "land" else set()
        line = " — ".join(filter(None, (kind, " ".join(sorted(subtypes))))).title()
        sizes: Json = {"creature": {"power": 1, "toughness": 1}, "planeswalker": {"counters": {"loyalty": 3}}}
        stock.append(
            {"type_line": f"{'Basic ' * counted.is_basic}Snow {line}", "zone": counted.zone, **sizes.get(kind, {})}
        )
    return stock


def try_it_as_one_of_those_counted(scene: Scene) -> None:
    """In "I have three Goblins and tap Krenko", he may be one of the three."""
    there = [each for each in scene.things if each.zone in ("", "battlefield") and not each.prop]
    for card in [each for each in there if each.named and not each.is_spell]:
        words = {word for each in (_counted_by(card.named) if card.named else ()) for word in each.words} & card.kinds
        alike = [
            each
            for each in there
            if each.facts.get("is_counted") and not (each.named or each.size) and each.words and each.words <= words
            if each.controller == card.controller and is_untouched(scene, each) and each in scene.things
            if each.facts["is_first_told_in"] < card.facts.get("is_first_told_in", 0)
            or (each.span < card.span and each.mentioned == 0)
        ]
        is_idle = alike and not any(alike[-1] in pair for deed in scene.deeds for pair in deed.pairs)
        if is_idle and not (scene.asked and alike[-1] in scene.asked.things) and scene.fork(say("ask-open-number")):
            scene.things.remove(alike[-1])


def what_is_counted(scene: Scene) -> Json:
    """The objects that this reading adds."""
    untold = [
        (card, each)
        for card, named in _at_work(scene)
        for each in _counted_by(named)
        if not _is_told(scene, card, each)
    ]
    if not (untold and scene.fork(say("ask-open-counted"))):
        return {}
    objects: Json = {}
    for card, counted in untold:
        for player in [card.controller] if counted.is_of_its_side else scene.seats[:2]:
            for each in _stock_for(counted):
                name = f"{player}: {each['type_line']}, {counted.zone}"
                objects[name] = each | {"controller": player, "text": "", "count": _PLENTY}
    return objects


def try_the_life_that_is_watched(scene: Scene) -> None:
    """Of a Bloodghast or a Serra Ascendant, where no life total is told."""
    lives = [life for _, named in _at_work(scene) for life in _lives_watched_by(named)]
    is_told = any("life" in each for each in scene.players.values())
    if lives and not is_told and scene.fork(say("ask-open-life")):
        for player in scene.seats:
            scene.players.setdefault(player, {})["life"] = lives[0]
