"""What a named card does, where that shows which sense a word has."""

from kb.questions.stories import cards
from kb.questions.stories.glosses import said_of
from kb.questions.stories.scene import Thing
from kb.questions.translation.words import Word


def as_a_thing(word: Word | None) -> Thing:
    """One that isn't a card has no abilities."""
    return Thing((0, 0), word.named if word else None)


def speaks_of(word: Word | None, *concepts: str) -> bool:
    return bool(word and word.named and not set(concepts).isdisjoint(said_of(word.named, with_activations=True)))


def takes_a_target(word: Word | None) -> bool:
    return bool(cards.slots_of(cards.spell_program(as_a_thing(word))))


def has_modes(word: Word | None) -> bool:
    program = cards.spell_program(as_a_thing(word))
    return bool(program and program.choice)


def takes_one_as_it_enters(word: Word | None) -> bool:
    return any(cards.slots_of(each.does.value) for each in cards.own_entering_triggers(as_a_thing(word)))


def only_serves_its_controller(word: Word | None) -> bool:
    thing = as_a_thing(word)
    if cards.triggers_of(thing):
        return not cards.watches_an_opponent(thing)
    return speaks_of(word, "token", "counter", "pump", "gain") and not cards.speaks_of_opponents(thing)
