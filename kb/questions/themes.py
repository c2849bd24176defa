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
    # A second sign that it takes, on any of the cards.
    beside: str = ""


_TRIGGER = "verb.trigger noun.trigger"
_SIZE = "wh.size noun.size noun.power noun.toughness"
_COST = "verb.cost noun.cost verb.pay"
_RESPONSE = "when.response when.trigger_response prep.response verb.respond"
_REMOVAL = "verb.kill verb.destroy verb.sacrifice verb.exile verb.bounce verb.die verb.blink"
_FATE = "verb.die verb.kill verb.survive verb.save state.dead state.alive"
_MAY = "can.may can.impersonal legal.yes"
_COMBAT = "verb.attack verb.block thing.attacker thing.blocker"
_AIMING = "verb.target noun.target prep.targeting"
_HOW_MANY = "wh.many noun.time when.together"
THEMES = (
    Theme("603.2", 0.55, _TRIGGER),
    Theme("603.2c", 0.65, _HOW_MANY, "trigger"),
    Theme("603.6a", 0.55, f"{_TRIGGER} verb.enter", "enters"),
    Theme("603.10a", 0.65, f"{_TRIGGER} verb.die", "dies leaves"),
    Theme("603.4", 0.5, "", "intervening"),
    Theme("603.3b", 0.8, "wh.first when.first", "trigger"),
    Theme("603.3b", 0.4, "", "trigger", cards=2),
    Theme("603.3d", 0.4, "verb.target", "enters"),
    Theme("601.2i", 0.55, _TRIGGER, "cast"),
    Theme("113.7a", 0.5, _RESPONSE, "trigger"),
    Theme("608.2h", 0.45, _REMOVAL, "trigger"),
    Theme("608.2b", 0.7, f"{_RESPONSE} verb.fizzle", "targets"),
    Theme("601.2c", 0.55, "verb.target noun.target prep.targeting", "targets"),
    Theme("115.10a", 0.6, "keyword.hexproof keyword.shroud keyword.protection keyword.ward"),
    Theme("601.2f", 0.85, _COST, "SpellCostChange LeastSpellCost"),
    Theme("601.2f", 0.4, _COST),
    Theme("601.2h", 0.35, f"{_COST} {_RESPONSE}", "Objects"),
    Theme("118.9a", 0.6, "method.overload method.flashback method.alternative fact.free", "CastNow CastsBy CastsAs"),
    Theme("903.8", 0.8, f"{_COST} zone.command", "commander"),
    Theme("903.9a", 0.6, f"{_REMOVAL} zone.command", "commander"),
    Theme("903.10a", 0.8, "noun.damage noun.commander_damage", "commander"),
    Theme("608.2g", 0.5, "verb.cast", "CastNow"),
    Theme("616.1", 0.85, "", "Replacement", cards=2),
    Theme("614.6", 0.45, _TRIGGER, "Replacement"),
    Theme("614.12", 0.45, "verb.enter", "Replacement EntersWith"),
    Theme("101.2", 0.5, "", "can't"),
    Theme("613.7", 0.5, "", "layers", cards=2),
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
    Theme("117.1a", 0.3, _MAY, "sorcery"),
    Theme("117.1a", 0.55, "time.end time.upkeep time.combat time.draw", "CastNow MayCast CastsBy"),
    Theme("601.2c", 0.55, _MAY, "targets"),
    Theme("601.2c", 0.6, "verb.work", "targets"),
    Theme("115.1d", 0.5, _AIMING, "aimed-trigger"),
    Theme("603.3d", 0.45, _MAY, "aimed-trigger"),
    Theme("115.7a", 0.8, "", "ChangeTargets"),
    Theme("405.5", 0.6, _RESPONSE, "instant", cards=2),
    Theme("602.2b", 0.45, f"{_MAY} {_RESPONSE}", "Objects", beside="Activated"),
    Theme("602.5", 0.75, "", "CantActivate CantBeActivated"),
    Theme("605.1a", 0.8, "", "CantActivate CantBeActivated keyword.split-second", beside="AddMana"),
    Theme("605.1a", 0.5, "noun.mana", "AddMana"),
    Theme("302.6", 0.8, "state.sick state.fresh keyword.haste"),
    Theme(
        "302.6", 0.6, "when.this_turn when.just when.at_once when.same_turn", "TapSymbol attack", beside="permission"
    ),
    Theme("508.1c", 0.6, "verb.attack", "can't", beside="permission"),
    Theme("509.1b", 0.65, "verb.block", "can't CantBeBlocked"),
    Theme("508.4", 0.7, "state.attacking", "Create Move", beside="attacks"),
    Theme("704.5g", 0.65, _FATE, "DealDamage block"),
    Theme("704.5f", 0.8, _FATE, "shrinks"),
    Theme("700.4", 0.7, "", "dies", beside="GoElsewhere"),
    Theme("614.6", 0.7, "", "GoElsewhere", beside="dies"),
    Theme("603.6c", 0.55, _REMOVAL, "leaves"),
    Theme("614.1a", 0.6, "wh.many", "ChangeAmount"),
    Theme("614.1c", 0.55, "verb.enter noun.counter", "Enter"),
    Theme("615.12", 0.8, "", "Unpreventable", beside="Prevent keyword.protection"),
    Theme("615.1", 0.55, "noun.damage verb.stop verb.save", "Prevent"),
    Theme("603.2d", 0.9, "", "TriggersMore"),
    Theme("202.3", 0.6, "", "mana-value"),
    Theme("202.3", 0.8, "noun.value"),
    Theme("202.3e", 0.85, "", "mana-value", beside="x"),
    Theme("121.2", 0.6, "", "draws", beside="Draw"),
    Theme("119.7", 0.75, "", "CantGainLife"),
    Theme("109.5", 0.45, "verb.steal"),
    Theme("613.4a", 0.7, f"{_SIZE} {_FATE}", "counted-size"),
    Theme("613.8a", 0.7, "", "ChangeTypes", cards=2),
    Theme("611.2c", 0.5, f"{_SIZE} verb.benefit", "Affect"),
    Theme("700.2", 0.45, "noun.mode", "Modes"),
    Theme("701.21a", 0.6, "", "Sacrifice", beside="keyword.indestructible"),
    Theme("702.12b", 0.85, f"{_FATE} verb.destroy", "keyword.indestructible"),
    Theme("702.2b", 0.8, _FATE, "keyword.deathtouch"),
    Theme("702.2c", 0.9, "", "keyword.deathtouch", beside="keyword.trample"),
    Theme("702.19b", 0.7, "verb.block verb.connect", "keyword.trample"),
    Theme("702.7b", 0.7, "verb.block", "keyword.first-strike"),
    Theme("702.4b", 0.7, _COMBAT, "keyword.double-strike"),
    Theme("702.15b", 0.7, "noun.life verb.gain", "keyword.lifelink"),
    Theme("702.11b", 0.75, "", "keyword.hexproof", beside="targets"),
    Theme("702.18a", 0.8, "", "keyword.shroud", beside="targets aura equipment"),
    Theme("702.16b", 0.75, "", "keyword.protection", beside="targets"),
    Theme("702.16e", 0.7, f"noun.damage {_FATE}", "keyword.protection"),
    Theme("702.21a", 0.8, "", "keyword.ward", beside="targets"),
    Theme("702.9b", 0.6, "verb.block", "keyword.flying", beside="permission"),
    Theme("702.26d", 0.8, _TRIGGER, "PhaseOut"),
    Theme("708.2", 0.7, "state.morph state.face_down"),
    Theme("708.8", 0.8, "when.face_up"),
    Theme("303.4a", 0.5, _MAY, "aura"),
    Theme("104.4a", 0.9, "noun.tie"),
    Theme("800.4a", 0.8, "verb.concede verb.quit"),
)
_BY_WORD = {
    "thing.commander": "commander",
    "setting.commander": "commander",
    "thing.token": "token",
    "verb.block": "block",
    "noun.life": "life",
    "verb.attack": "attack",
    **dict.fromkeys(_MAY.split(), "permission"),
}
_TESTS: dict[str, Callable[[object], object]] = {
    "trigger": lambda part: isinstance(part, Trigger),
    "intervening": lambda part: isinstance(part, Trigger) and part.condition is not None,
    "layers": lambda part: (
        isinstance(part, LoseAbilities | SetSize) or (isinstance(part, Change) and not isinstance(part, ModifySize))
    ),
    "can't": lambda part: isinstance(part, Clause) and type(part.effect).__name__.startswith(("Cant", "Forbidden")),
    "shrinks": lambda part: (
        isinstance(part, ModifySize) and not (isinstance(part.toughness, int) and part.toughness >= 0)
    ),
    "until": lambda part: getattr(part, "to", "") == "exile" and getattr(part, "until", None),
}


def _signs_of(thing: Thing) -> set[str]:
    parts = [*cards.everything_of(thing), *(each.trigger for each in cards.triggers_of(thing))]
    patterns = (
        each for trigger in cards.triggers_of(thing) for each in trigger.trigger.when if isinstance(each, EventPattern)
    )
    signs = {type(part).__name__ for part in parts} | {name for name, test in _TESTS.items() if any(map(test, parts))}
    text = thing.named.card.faces[max(thing.named.face, 0)].text if thing.named else ""
    shown = {
        "targets": cards.slots_of(cards.spell_program(thing)),
        "aimed-trigger": any(cards.slots_of(each.does.value) for each in cards.triggers_of(thing)),
        "mana-value": "mana value" in text,
        "x": cards.has_x(thing, in_life=False),
        "draws": cards.watches_draws(thing),
        "counted-size": cards.has_a_counted_size(thing),
    }
    signs |= {f"keyword.{each.name.replace(' ', '-')}" for each in parts if isinstance(each, Keyword)}
    return signs | set(map(cards.sort_of, patterns)) | thing.kinds | {sign for sign, holds in shown.items() if holds}


def themes_of(lexed: Lexed) -> Iterator[tuple[str, float]]:
    """Rules, each with how well its theme fits. A keyword that the question names and a card has fits best of all."""
    words = {f"{kind}.{value}" for each in lexed.lexemes for kind, value in each.senses.items()}
    things = [Thing((0, 0), each) for each in lexed.cards]
    signs = Counter(sign for thing in things for sign in _signs_of(thing))
    signs.update({sign for word, sign in _BY_WORD.items() if word in words})
    signs.update({word.replace(" ", "-") for word in words if word.startswith("keyword.")})
    for theme in THEMES:
        is_worded = not theme.words or not words.isdisjoint(theme.words.split())
        is_worded = is_worded and (not theme.beside or any(signs[each] for each in theme.beside.split()))
        if is_worded and (not theme.signs or max(signs[each] for each in theme.signs.split()) >= theme.cards):
            yield theme.rules, theme.weight
    for keyword in (
        each for thing in things for each in cards.everything_of(thing) if isinstance(each, Keyword) and each.rule
    ):
        is_named = not words.isdisjoint((f"keyword.{keyword.name}", f"method.{keyword.name}"))
        yield keyword.rule, _BOTH if is_named else _SEVERAL * (keyword.kind != "static")
