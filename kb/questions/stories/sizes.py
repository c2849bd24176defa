"""What a stated size, power or mana value says of a thing."""

from kb.questions.choices import Span, UnclearError
from kb.questions.stories.cards import has_keyword, usual_counter
from kb.questions.stories.modifiers import BOUNDS
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Scene, Thing
from ontology.messages import say

_MANY_MORE = 4


def let_it_have_grown(scene: Scene, thing: Thing, printed: str, size: str) -> None:
    """ "My 5/5 Ajani's Pridemate" may have its own counters. The size is checked either way."""
    if not printed.replace("/", "").isdecimal() or thing.counters or scene.deeds_of(thing, "cast"):
        return
    more = _growth(printed, size)
    is_by_counters = more > 0 and usual_counter(thing) == "+1/+1"
    if is_by_counters and (printed == "0/0" or scene.fork(say("ask-open-number"))):
        thing.counters["+1/+1"] = more


def grow_to(thing: Thing, size: str, span: Span) -> None:
    """ "It is a 4/5 from counters"."""
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    printed = f"{face.power}/{face.toughness}" if face else thing.size
    if not printed.replace("/", "").isdecimal() or thing.counters or (more := _growth(printed, size)) < 1:
        raise UnclearError(span)
    thing.counters["+1/+1"] = more


def _growth(printed: str, size: str) -> int:
    """0 where power and toughness differ by different amounts."""
    more = {int(new) - int(old) for old, new in zip(printed.split("/"), size.split("/"), strict=True)}
    return more.pop() if len(more) == 1 else 0


def give_a_number(thing: Thing, number: Phrase) -> None:
    """ "A creature with 4 power". Of a card that is named, it may only repeat what is printed."""
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    cost = thing.reading.mana_cost if thing.reading else None
    power, _, toughness = (f"{face.power}/{face.toughness}" if face else thing.size).partition("/")
    known = {"power": power, "toughness": toughness, "value": str(cost.mana_value()) if cost else ""}[number.value]
    fits = known == str(number.count) or not (known or thing.named)
    if not fits or thing.facts.get("is_made") or (number.value != "value" and "creature" not in thing.kinds):
        raise UnclearError(number.span)
    thing.facts[f"is_of_{number.value}"] = number.count


def settle_the_bound(scene: Scene, phrase: Phrase) -> None:
    """ "Seven or more" is tried as seven and as many more, and "two or less" as two and as one."""
    bounds = [each for each in phrase.values("det") if each in BOUNDS]
    if len(bounds) == 1 and phrase.count:
        least = phrase.count + (bounds == ["over"])
        counts = (phrase.count, int(phrase.count > 1)) if bounds == ["at most"] else (least, least + _MANY_MORE)
        phrase.count = counts[scene.fork(say("ask-open-number"))]
        phrase.mods = [each for each in phrase.mods if each.value not in BOUNDS]


def counter_it_holds(thing: Thing) -> str:
    """The kind that is meant where none is said."""
    if "army" in thing.kinds:
        return "+1/+1"
    return "charge" if has_keyword(thing, "sunburst") and "creature" not in thing.kinds else usual_counter(thing)


def counter_of(phrase: Phrase) -> tuple[str, int]:
    """The kind, which is empty where none is said, and how many."""
    kinds = [mod.value for mod in phrase.mods if mod.kind != "det"]
    is_plain = len(kinds) < 2 and all(mod.kind in ("det", "counter", "keyword", "subtype") for mod in phrase.mods)
    count = 0 if phrase.has("det", "no") else phrase.count if phrase.count is not None else None if phrase.plural else 1
    if not is_plain or count is None or phrase.has("det", "other"):
        raise UnclearError(phrase.span)
    return "loyalty" if phrase.value == "loyalty" else "".join(kinds), count


def try_it_as_its_present_size(scene: Scene, thing: Thing) -> None:
    """ "A 4/4 with two +1/+1 counters" may be that big with them, unless its size is asked or told besides."""
    more = thing.counters.get("+1/+1", 0) - thing.counters.get("-1/-1", 0)
    if not more or not thing.size.replace("/", "").isdecimal() or "is_as_made" in thing.facts:
        return
    power, toughness = (int(each) - more for each in thing.size.split("/"))
    sized = [each for _, each in scene.states] + ([scene.asked] if scene.asked and not scene.deeds else [])
    if min(power, toughness) < 0 or any(each.what == "size" and thing in each.things for each in sized):
        return
    if scene.fork(say("ask-open-size-with-counters")):
        thing.size = f"{power}/{toughness}"
