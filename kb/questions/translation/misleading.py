"""Russian that the story reader would read, but wrongly. It is read only in translation."""

from itertools import groupby, pairwise

from kb.questions.choices import Span
from kb.questions.lexemes import Lexeme
from kb.questions.stories.rows import is_a_spell
from kb.questions.translation.words import card_word

_WAS_OR_WILL_BE = ("был", "была", "было", "были", "будет", "будут", "висел", "висела", "стоял", "стояла")
_GENDERS = {
    **dict.fromkeys(("она", "ее", "нее", "ей", "ней"), "femn"),
    **dict.fromkeys(("он", "его", "него", "ему", "нем"), "masc"),
}


def misleading_words(lexemes: list[Lexeme], question: str) -> list[Span]:
    finders = (
        _told_as_possible,
        _given_to_me,
        _compared,
        _run_on,
        _dated_afterwards,
        _both_before_the_verb,
        _of_another_time,
    )
    found = [each for find in finders for each in find(lexemes)] + _settled_by_gender(lexemes, question)
    return [each.span for each in found]


def _sentences(lexemes: list[Lexeme]) -> list[list[Lexeme]]:
    sentences: list[list[Lexeme]] = [[]]
    for each in lexemes:
        sentences[-1].append(each)
        if each.senses.get("link") in ("stop", "query"):
            sentences.append([])
    return [each for each in sentences if each]


def _told_as_possible(lexemes: list[Lexeme]) -> list[Lexeme]:
    """In «Опп может дать Шок. Они умрут?» the first sentence asks nothing."""
    sentences = _sentences(lexemes)
    asking = [word for each in sentences if each[-1].senses.get("link") == "query" for word in each]
    if not any("verb" in each.senses for each in asking) or any("can" in each.senses for each in asking):
        return []
    told = [each for sentence in sentences if sentence[-1].senses.get("link") == "stop" for each in sentence]
    return [
        each for before, each in pairwise([lexemes[-1], *told]) if "can" in each.senses and "not" not in before.senses
    ]


def _given_to_me(lexemes: list[Lexeme]) -> list[Lexeme]:
    """«Мне дадут духа?» asks what I get, and not what anybody does."""
    giving = [each for each in lexemes if each.word in ("дадут", "дают")]
    return giving if any(each.word == "мне" for each in lexemes) else []


def _compared(lexemes: list[Lexeme]) -> list[Lexeme]:
    """«На 2 жизни больше» is no total."""
    rows = zip(lexemes, lexemes[1:], lexemes[2:], lexemes[3:], strict=False)
    return [
        by
        for by, figure, _, more in rows
        if by.word == "на" and "number" in figure.senses and more.word in ("больше", "меньше")
    ]


def _run_on(lexemes: list[Lexeme]) -> list[Lexeme]:
    """With no marks and a free order of words, a denial or a repeated name may belong to either clause."""
    for _, words in groupby(lexemes, lambda each: "link" in each.senses):
        run = list(words)
        verbs = [
            each
            for each in run
            if not each.senses.keys().isdisjoint(("verb", "can")) and each.form in ("past", "present")
        ]
        if len(verbs) > 1 and (denial := [each for each in run if "not" in each.senses]):
            return denial
        if repeated := [second for first, second in pairwise(run) if first.named and first.named == second.named]:
            return repeated
    return []


def _settled_by_gender(lexemes: list[Lexeme], question: str) -> list[Lexeme]:
    """In «Жрица целит в Дракона, я убиваю её» it isn't the card that was named last."""
    named: list[Lexeme] = []
    for each in lexemes:
        named += [each] if each.named and each.russian and not (each.word or is_a_spell(each)) else []
        if (gender := _GENDERS.get(each.word)) and len({one.named for one in named}) > 1:
            *earlier, last = (card_word(one, question[slice(*one.span)]).genders for one in named)
            if last and gender not in last and any(gender in one for one in earlier):
                return [each]
    return []


def _dated_afterwards(lexemes: list[Lexeme]) -> list[Lexeme]:
    """«Землю я клал, но в прошлый ход»."""
    rows = zip(lexemes, lexemes[1:], lexemes[2:], strict=False)
    return [
        time
        for link, time, end in rows
        if link.word in ("но", "только", "правда")
        and time.senses.get("when") in ("last_turn", "earlier")
        and "link" in end.senses
    ]


def _both_before_the_verb(lexemes: list[Lexeme]) -> list[Lexeme]:
    """In «Serra Angel Гризли заблочить могут?» only the verb's number shows who blocks."""
    rows = zip(lexemes, lexemes[1:], lexemes[2:], strict=False)
    return [
        second
        for first, second, verb in rows
        if first.named and second.named and verb.senses.get("verb") in ("block", "kill")
        if all(each.cases is None or each.cases >= {"nomn", "accs"} for each in (first, second))
    ]


def _of_another_time(lexemes: list[Lexeme]) -> list[Lexeme]:
    """What «было» or «будет» is not so «сейчас»."""
    *told, asking = _sentences(lexemes) or [[]]
    if not any(each.senses.get("when") == "now" for each in asking):
        return []
    return [
        each
        for sentence in told
        for each in sentence
        if each.senses.get("when") == "next_turn" or (each.word in _WAS_OR_WILL_BE and _only_places(sentence))
    ]


def _only_places(sentence: list[Lexeme]) -> bool:
    return any(each.named for each in sentence) and not any(
        "verb" in each.senses or "number" in each.senses for each in sentence
    )
