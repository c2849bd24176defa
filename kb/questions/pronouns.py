"""«В него» is the opponent where the spell can target a player, and no card that was told of."""

from kb.questions.lexemes import Lexeme
from kb.questions.names import Named
from kb.questions.staging.props import props_for
from kb.questions.stories import cards
from kb.questions.stories.rows import kinds_of
from kb.questions.stories.scene import Thing


def aims_only_at_players(named: Named, earlier: list[Lexeme] | None = None) -> bool:
    """With `earlier`, so does a spell for any target where those words tell of no other."""
    thing = Thing((0, 0), named)
    programs = [cards.spell_program(thing), *(each.program for each in cards.activations_of(thing))]
    slots = [slot for each in programs for slot in cards.slots_of(each)]
    is_any_a_target = earlier is None or any(
        not kinds_of(each).isdisjoint(("creature", "planeswalker", "battle", "vehicle", "land"))
        or not each.senses.keys().isdisjoint(("thing", "subtype", "size"))
        for each in earlier
    )
    return bool(slots) and all(
        (slot.is_any_target and not is_any_a_target) or all(prop.fields is None for prop in props_for(slot.filter))
        for slot in slots
    )


def said_of_the_opponent(lexemes: list[Lexeme], question: str) -> str | None:
    """The question with «оппа», which is as long, for such a pronoun, or None if it has none."""
    for place, lexeme in enumerate(lexemes):
        if lexeme.word != "него" or not place or lexemes[place - 1].word not in ("в", "на"):
            continue
        start = max((at for at in range(place) if "link" in lexemes[at].senses), default=-1) + 1
        end = next((at for at in range(place, len(lexemes)) if "link" in lexemes[at].senses), len(lexemes))
        named = [each.named for each in lexemes[start:end] if each.named]
        is_told_of = any(each.senses.get("person") == "opponent" for each in lexemes[:start])
        is_mine = any(each.speaker == "i" or "can" in each.senses or each.word == "я" for each in lexemes[start:end])
        is_mine = is_mine or any(
            "verb" in each.senses and each.word.endswith(("у", "ю")) for each in lexemes[start:end]
        )
        if is_told_of and is_mine and len(named) == 1 and aims_only_at_players(named[0], lexemes[:start]):
            return f"{question[: lexeme.span[0]]}оппа{question[lexeme.span[1] :]}"
    return None
