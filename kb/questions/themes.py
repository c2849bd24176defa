"""What a question is about, in a judge's terms, and the rules that settle such questions.

A theme shows in the cards, as they were read, and in the question's own words. Each sign adds to its weight.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kb.oracle.abilities import Clause, Keyword, Trigger
from kb.oracle.changes import Change, LoseAbilities, ModifySize, SetSize
from kb.oracle.events import EventPattern
from kb.questions.lexemes import Lexed
from kb.questions.stories import cards
from kb.questions.stories.scene import Thing

_BOTH, _SEVERAL = 1.0, 0.35


class Theme(NamedTuple):
    """`words` are concepts of the lexicon, and `signs` what the cards have. It takes one of each that is given."""

    rules: str
    weight: float
    words: str = ""
    signs: str = ""
    # How many of the cards must have such a sign.
    cards: int = 1


_TRIGGER = "verb.trigger noun.trigger"
_SIZE = "wh.size noun.size noun.power noun.toughness"
_COST = "verb.cost noun.cost verb.pay"
_RESPONSE = "when.response when.trigger_response prep.response verb.respond"
_REMOVAL = "verb.kill verb.destroy verb.sacrifice verb.exile verb.bounce verb.die verb.blink"
THEMES = (
    Theme("603.2", 0.55, _TRIGGER),
    Theme("603.2c", 0.7, "noun.time when.together", "trigger"),
    Theme("603.6a", 0.6, f"{_TRIGGER} verb.enter", "enters"),
    Theme("603.10a", 0.65, f"{_TRIGGER} verb.die", "dies leaves"),
    Theme("603.4", 0.6, "", "intervening"),
    Theme("603.3b", 0.8, "wh.first when.first", "trigger"),
    Theme("603.3b", 0.4, "", "trigger", cards=2),
    Theme("603.3d", 0.4, "verb.target", "enters"),
    Theme("601.2i", 0.55, _TRIGGER, "cast"),
    Theme("113.7a", 0.55, _RESPONSE, "trigger"),
    Theme("608.2h", 0.45, _REMOVAL, "trigger"),
    Theme("608.2b", 0.7, f"{_RESPONSE} verb.fizzle", "targets"),
    Theme("601.2c", 0.55, "verb.target noun.target prep.targeting", "targets"),
    Theme("115.10a", 0.6, "keyword.hexproof keyword.shroud keyword.protection keyword.ward"),
    Theme("601.2f", 0.85, _COST, "SpellCostChange LeastSpellCost"),
    Theme("601.2f", 0.5, _COST),
    Theme("601.2h", 0.45, f"{_COST} {_RESPONSE}", "Objects"),
    Theme("118.9a", 0.6, "method.overload method.flashback method.alternative fact.free", "CastNow CastsBy CastsAs"),
    Theme("903.8", 0.8, f"{_COST} zone.command", "commander"),
    Theme("903.9a", 0.6, f"{_REMOVAL} zone.command", "commander"),
    Theme("903.10a", 0.8, "noun.damage noun.commander_damage", "commander"),
    Theme("608.2g", 0.5, "verb.cast", "CastNow"),
    Theme("616.1", 0.85, "", "Replacement", cards=2),
    Theme("614.6", 0.45, _TRIGGER, "Replacement"),
    Theme("614.12", 0.45, "verb.enter", "Replacement EntersWith"),
    Theme("101.2", 0.6, "", "can't"),
    Theme("613.7", 0.7, "", "layers", cards=2),
    Theme("613.1f", 0.55, "", "LoseAbilities"),
    Theme("613.1d", 0.45, "", "ChangeTypes"),
    Theme("613.4b", 0.8, _SIZE, "SetSize"),
    Theme("613.4c", 0.7, _SIZE),
    Theme("305.7", 0.75, "thing.land", "ChangeTypes"),
    Theme("707.2", 0.7, "", "EnterAs BecomeCopy"),
    Theme("707.10", 0.65, "noun.copy verb.copy", "Copy"),
    Theme("610.3", 0.5, _REMOVAL, "until"),
    Theme("400.7", 0.5, "verb.blink verb.return"),
    Theme("111.7", 0.5, "verb.blink verb.bounce verb.return zone.hand", "token"),
    Theme("509.1h", 0.6, f"{_REMOVAL} when.after_blocks", "block"),
    Theme("510.1c", 0.4, "noun.damage", "block"),
    Theme("704.5a", 0.65, "verb.fail verb.win", "life"),
    Theme("704.5a", 0.5, "verb.lose verb.survive verb.die", "life"),
    Theme("704.5j", 0.6, "quality.legendary"),
    Theme("117.1a", 0.3, "can.may can.impersonal", "sorcery"),
)
_BY_WORD = {
    "thing.commander": "commander",
    "setting.commander": "commander",
    "thing.token": "token",
    "verb.block": "block",
    "noun.life": "life",
}
_TESTS: dict[str, Callable[[object], object]] = {
    "trigger": lambda part: isinstance(part, Trigger),
    "intervening": lambda part: isinstance(part, Trigger) and part.condition is not None,
    "layers": lambda part: (
        isinstance(part, LoseAbilities | SetSize) or (isinstance(part, Change) and not isinstance(part, ModifySize))
    ),
    "can't": lambda part: isinstance(part, Clause) and type(part.effect).__name__.startswith(("Cant", "Forbidden")),
    "until": lambda part: getattr(part, "to", "") == "exile" and getattr(part, "until", None),
}


def _signs_of(thing: Thing) -> set[str]:
    parts = [*cards.everything_of(thing), *(each.trigger for each in cards.triggers_of(thing))]
    patterns = (
        each for trigger in cards.triggers_of(thing) for each in trigger.trigger.when if isinstance(each, EventPattern)
    )
    signs = {type(part).__name__ for part in parts} | {name for name, test in _TESTS.items() if any(map(test, parts))}
    return (
        signs
        | set(map(cards.sort_of, patterns))
        | thing.kinds
        | ({"targets"} if cards.slots_of(cards.spell_program(thing)) else set())
    )


def themes_of(lexed: Lexed) -> Iterator[tuple[str, float]]:
    """Rules, each with how well its theme fits. A keyword that the question names and a card has fits best of all."""
    words = {f"{kind}.{value}" for each in lexed.lexemes for kind, value in each.senses.items()}
    things = [Thing((0, 0), each) for each in lexed.cards]
    signs = Counter(sign for thing in things for sign in _signs_of(thing))
    signs.update({sign for word, sign in _BY_WORD.items() if word in words})
    for theme in THEMES:
        is_worded = not theme.words or not words.isdisjoint(theme.words.split())
        if is_worded and (not theme.signs or max(signs[each] for each in theme.signs.split()) >= theme.cards):
            yield theme.rules, theme.weight
    for keyword in (
        each for thing in things for each in cards.everything_of(thing) if isinstance(each, Keyword) and each.rule
    ):
        is_named = not words.isdisjoint((f"keyword.{keyword.name}", f"method.{keyword.name}"))
        yield keyword.rule, _BOTH if is_named else _SEVERAL * (keyword.kind != "static")
