"""Whether a description fits a card: "my only land, a Swamp", "the spell was Shock", "the bird"."""

from collections.abc import Callable

from kb.oracle.changes import ModifySize
from kb.oracle.steps import Counter, DealDamage, Destroy, Search
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.scene import Thing
from kb.questions.vocabulary import Sense

_BIG = 10
_CREATURES = ("attacker", "blocker", "commander")
# What players call a creature by its picture, with the types that look so.
_LOOKALIKES = {
    "bird": "phoenix griffin drake hippogriff",
    "fish": "merfolk shark kraken leviathan serpent whale",
    "robot": "construct golem myr thopter juggernaut servo scarecrow",
    "dragon": "drake",
    "lizard": "dinosaur salamander crocodile basilisk",
    "dinosaur": "lizard",
    "snake": "serpent naga wurm",
    "worm": "wurm",
    "demon": "devil imp",
    "devil": "demon imp",
    "horse": "unicorn pegasus",
    "dog": "wolf jackal",
    "monkey": "ape",
    "ape": "monkey",
    "rat": "mouse",
    "insect": "spider scorpion",
    "treefolk": "plant dryad",
    "spirit": "specter wraith",
    "ox": "minotaur",
}


def _does(thing: Thing, *kinds: type) -> bool:
    return any(isinstance(step, kinds) for step in cards.steps_of(cards.spell_program(thing)))


def _sweeps(thing: Thing) -> bool:
    program = cards.spell_program(thing)
    return cards.is_hostile(program) and not cards.slots_of(program)


def _is_called(thing: Thing, *words: str) -> bool:
    return thing.named is not None and not set(thing.named.name.lower().split()).isdisjoint(words)


def _can(thing: Thing, selector: str) -> bool:
    return any(selector in cards.selectors_of(each) for each in cards.activations_of(thing))


# What players call a card by what it does.
LOOKS: dict[str, Callable[[Thing], bool]] = {
    "told of": lambda _: True,
    "sweeper": _sweeps,
    "counter": lambda thing: _does(thing, Counter),
    "pump": lambda thing: _does(thing, ModifySize) and not _does(thing, Destroy, DealDamage),
    "lord": lambda thing: (
        cards.has_a_static_ability(thing) and any(isinstance(each, ModifySize) for each in cards.everything_of(thing))
    ),
    "mana": lambda thing: _can(thing, "mana"),
    "pinger": lambda thing: _can(thing, "ping"),
    "outlet": lambda thing: _can(thing, "sacrifice"),
    "manland": lambda thing: _can(thing, "animate"),
    "fetch": lambda thing: any(isinstance(each, Search) for each in cards.everything_of(thing)),
    "weapon": lambda thing: "equipment" in thing.kinds,
    "stick": lambda thing: _is_called(thing, "scepter", "staff", "rod", "wand", "cane"),
}


def looks_like(thing: Thing, word: str) -> bool:
    return thing.named is not None and not thing.kinds.isdisjoint(_LOOKALIKES.get(word, "").split())


def bulk_of(thing: Thing) -> int | None:
    """Its power and toughness together, as printed."""
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    numbers = [str(face.power), str(face.toughness)] if face else thing.size.split("/")
    return sum(map(int, numbers)) if all(map(str.isdecimal, numbers)) else None


def is_big(named: Named) -> bool:
    return (bulk_of(Thing((0, 0), named)) or 0) >= _BIG


def may_describe(mods: list[Sense], named: Named) -> bool:
    """Only its types are compared. A size or a colour is checked once it is said of the card."""
    thing = Thing((0, 0), named)

    def fits(kind: str, word: str) -> bool:
        if kind == "look":
            return word not in LOOKS or LOOKS[word](thing)
        if kind == "size" or word in _CREATURES:
            return "creature" in thing.kinds
        others = {"card": True, "spell": "land" not in thing.kinds, "permanent": not thing.is_spell, "token": False}
        return others.get(word, word in thing.kinds)

    return all(fits(*mod) for mod in mods if mod.kind in ("thing", "subtype", "size", "look"))
