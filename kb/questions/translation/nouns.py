"""The English for a noun group: its article or count, its adjectives and its head."""

from kb.questions.choices import UnclearError
from kb.questions.translation.groups import PARTS, Group
from kb.questions.translation.inflection import with_s
from kb.questions.translation.words import Word
from ontology.values import replace

NUMBERS = ("0", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_UNCOUNTED = (
    "life",
    "damage",
    "mana",
    "poison",
    "loyalty",
    "power",
    "toughness",
    "value",
    "x",
    "commander damage",
    "revolt",
    "delirium",
    "devotion",
)
_DETERMINERS = ("a", "the", "each", "any", "no", "both", "all", "same", "next", "several")
_AFTER_THE_OWNER = ("own", "other", "plain", "next", "new", "particular", "last", "total")


def opening_of(group: Group, owner: str, *, is_definite: bool) -> list[str]:
    determiners = [each.english for each in group.mods if each.kind == "det"]
    if not set(determiners) <= {*_DETERMINERS, *_AFTER_THE_OWNER, "only", "over", "under"}:
        raise UnclearError
    is_single = any(each.typed.startswith("единствен") for each in group.mods)
    words = [
        each for each in determiners if each in ("all", "both", "over", "under") or (each == "only" and not is_single)
    ]
    words = [{"over": "more than", "under": "less than"}.get(each, each) for each in words]
    is_a_figure = not (group.is_thing or group.is_player or group.is_("noun", "counter", "time", "trigger", "copy"))
    count = group.count
    figure = [] if count is None else [str(count) if is_a_figure or count >= len(NUMBERS) else NUMBERS[count]]
    inner = ["only"] * is_single + [each for each in determiners if each in _AFTER_THE_OWNER]
    inner += [_ORDINALS[int(each.english)] for each in group.mods if each.kind == "ordinal"]
    given = [each for each in determiners if each in _DETERMINERS and each not in ("all", "both", "next")]
    given = ["the same" if each == "same" else each for each in given]
    if group.is_("keyword") or group.is_("noun", "x"):
        return [*words, *given, *filter(None, [owner])]
    is_one_of = group.count != 1 or (group.head is not None and group.head.plural)
    if owner and group.count == 1 and not is_one_of:
        return [*words, owner, *inner]
    if owner and (figure or given == ["each"]) and group.is_thing:
        return [*words, *(figure or given), "of", owner, *inner]
    if owner or given or figure:
        return [
            *words,
            *(each for each in given if not (owner and each in ("a", "the"))),
            *filter(None, [owner]),
            *figure,
            *inner,
        ]
    if inner == ["last"] and not group.is_plural:
        return [*words, "the last"]
    if inner == ["second"] and group.is_("card") and not is_definite:
        return [*words, "a second"]
    if inner == ["other"] and not group.is_plural and not is_definite:
        return [*words, "another"]
    if group.is_("card") and any(each.plural for each in group.mods):
        return [*words, *inner]
    if group.is_("card"):
        return [
            *words,
            *(["the" if is_definite or inner else "a"] if inner or _adjectives(group) else []),
            *inner,
        ]
    is_unique = group.is_("zone") or group.is_("time") or group.is_("noun", *PARTS, "game", "mode")
    is_unique = is_unique or (group.is_("thing", "attacker", "blocker") and not group.is_plural) or is_single
    if group.is_("noun", *_UNCOUNTED) or group.is_("zone", "exile", "hand") or group.is_("symbols"):
        return [*words, *inner]
    return [
        *words,
        *(["the"] if is_definite or is_unique else [] if replace(group, listed=[]).is_plural else ["a"]),
        *inner,
    ]


def _adjectives(group: Group) -> list[str]:
    order = ("state", "quality", "size", "keyword", "kind", "sign", "counter", "subtype", "thing")
    mods = sorted((each for each in group.mods if each.kind in order), key=lambda each: order.index(each.kind))
    return [each.english.removeprefix("does ") for each in mods]


def described(group: Group) -> list[str]:
    words, head = _adjectives(group), group.head
    is_several = (head.plural if head else False) if group.count is None else group.count != 1
    is_several = is_several or group.has("det", "both") or (group.has("det", "each") and group.owner is not None)
    if head is None:
        return [*words, "creatures" if is_several else "creature"]
    if head.kind == "keyword":
        return [*words, head.english, *([str(group.count)] if group.count is not None else [])]
    if head.is_("noun", "x"):
        return ["x"] if group.count is None else ["x =", str(group.count)]
    is_made_plural = head.is_several or (
        head.named and "land" in head.types and any(each.plural for each in group.mods)
    )
    is_several = is_several or bool(is_made_plural) or (group.count == 1 and group.owner is not None and head.plural)
    is_fixed = head.kind in ("card", "symbols") or head.english in (*_UNCOUNTED, "exile", "size", "bonus")
    is_fixed = is_fixed and not (is_made_plural and not head.english.endswith("s"))
    name = "mana value" if head.is_("noun", "value") else head.english
    return [*words, with_s(name) if is_several and not is_fixed else name]


def before_of(group: Group) -> str:
    """What goes before "of": "one", "a copy", "the total power"."""
    if group.is_("noun", "share"):
        return (
            "each"
            if group.count is None
            else opening_of(replace(group, head=Word("thing", "")), "", is_definite=False)[0]
        )
    article = [] if group.count else ["a"] if group.is_("noun", "copy") else ["the", "total"]
    return " ".join([*(article or opening_of(group, "", is_definite=False)), *described(group)])


def step_meant(group: Group) -> Group:
    """«В конце хода», «в начале моего апкипа»."""
    step = group.of
    if step is None or step.head is None or group.mods:
        raise UnclearError
    names = {("ending", "turn"): "end step", ("ending", "combat"): "end of combat step"}
    names |= {("beginning", "turn"): "upkeep", ("beginning", "combat"): "beginning of combat"}
    edge = "ending" if group.is_("time", "ending") else "beginning"
    if edge == "ending" and (edge, step.head.english) not in names:
        raise UnclearError
    name = names.get((edge, step.head.english), step.head.english)
    return replace(step, head=Word("time", name), owner=step.owner or group.owner)
