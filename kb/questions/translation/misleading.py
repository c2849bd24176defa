"""Russian that the story reader would read, but wrongly. It is read only in translation."""

from itertools import pairwise

from kb.questions.choices import Span
from kb.questions.lexemes import Lexeme


def misleading_words(lexemes: list[Lexeme]) -> list[Span]:
    return [each.span for each in (*_told_as_possible(lexemes), *_given_to_me(lexemes), *_compared(lexemes))]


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
