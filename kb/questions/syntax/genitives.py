"""Whether a Russian noun belongs to the one before it."""

from kb.questions.syntax.cursor import Cursor
from kb.questions.syntax.trees import PEOPLE, THINGS, Phrase


def share_descriptions(cursor: Cursor, phrase: Phrase, owner: Phrase) -> None:
    """In "генерал соперников, который сидит рядом" it is the general who sits there."""
    is_seated = all(clause.verb in ("sit", "leave", "be", "eliminate") for clause in owner.relatives)
    if phrase.kind in PEOPLE or (phrase.kind in THINGS and not is_seated and cursor.choices.either()):
        phrase.relatives, owner.relatives = phrase.relatives + owner.relatives, []
    if phrase.kind in PEOPLE:
        phrase.extras, owner.extras = phrase.extras + owner.extras, []


def may_be_genitive(cursor: Cursor) -> bool:
    lexeme = cursor.peek()
    return "verb" not in lexeme.senses and (lexeme.cases is None or "gent" in lexeme.cases)


def is_genitive_of(cursor: Cursor, phrase: Phrase, owner: Phrase) -> bool:
    if owner.cases is not None and "gent" not in owner.cases:
        return False
    is_person = owner.kind in PEOPLE or owner.is_("noun", "team")
    if phrase.kind in ("time", "zone") or phrase.is_("noun", "control"):
        return is_person or (phrase.kind == "time" and owner.kind == "time")
    if phrase.is_("noun", "target"):
        return owner.kind in THINGS | {"noun"} and (
            (owner.cases is not None and "accs" not in owner.cases) or cursor.choices.either()
        )
    if phrase.is_("noun", "deck") and owner.kind in THINGS and "accs" in (owner.cases or ("accs",)):
        return cursor.choices.either()
    if phrase.is_("noun", "damage") and phrase.count is not None:
        return False
    if phrase.is_("noun", "ability", "deck") or phrase.is_("person", "controller") or not phrase.kind:
        return is_person or owner.kind in (*THINGS, "format", "setting") or owner.is_("noun", "game")
    if phrase.is_("thing", "commander") and owner.is_("noun", "deck"):
        return True
    if phrase.is_("thing", "card", "spell", "token") and owner.kind == "thing":
        return owner.cases is not None and not owner.mods
    if phrase.is_("person", "teammate", "player", "emperor", "general", "neighbour") and is_person:
        return owner.is_("noun", "team") or (phrase.cases is not None and "nomn" not in phrase.cases)
    if (
        not is_person
        or phrase.owner
        or not (phrase.kind in THINGS or phrase.is_("noun", "life", "face", "team", "damage"))
    ):
        return False
    if owner.cases is not None and "accs" not in owner.cases:
        return True
    # "атаковать Гигантом оппонента" is an attack on the opponent, unless that makes no sense.
    attaches = cursor.choices.either()
    is_instrument = phrase.cases is not None and "ablt" in phrase.cases and "accs" not in phrase.cases
    cursor.choices.strain += attaches == (is_instrument and not phrase.prep)
    return attaches
