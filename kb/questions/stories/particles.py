"""English verbs whose second half comes after their object: "flash it back", "turn it face up"."""

import re
from dataclasses import replace

from kb.questions.lexemes import Lexeme

_LONGEST_OBJECT = 5
_BACK = re.compile(r" back\b", re.IGNORECASE)


def with_whole_verbs(row: list[Lexeme], question: str) -> list[Lexeme]:
    whole: list[Lexeme] = []
    for place, lexeme in enumerate(row):
        ahead = row[place + 1 : place + 1 + _LONGEST_OBJECT]
        ahead = ahead[: next((at for at, each in enumerate(ahead) if "link" in each.senses), None)]
        has_an_object = bool(ahead) and not ahead[0].senses.keys().isdisjoint(("card", "pronoun", "det", "owner"))
        is_turned = any(each.senses.get("when") == "face_up" for each in ahead)
        if (
            lexeme.word.startswith("flash")
            and has_an_object
            and any(_BACK.match(question, each.span[1]) for each in ahead)
        ):
            whole += [replace(lexeme, senses={"verb": "cast"}), replace(lexeme, senses={"method": "flashback"})]
        elif lexeme.word.startswith(("turn", "flip")) and has_an_object and is_turned:
            whole.append(replace(lexeme, senses={"verb": "turn_over"}))
        else:
            whole.append(lexeme)
    return whole
