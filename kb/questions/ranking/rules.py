"""Orders the rules for a question by its themes, its keywords and the rules' own words."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from string import ascii_lowercase
from typing import TYPE_CHECKING

from kb.library import EditionView
from kb.questions.ranking.asked import Asked
from kb.questions.ranking.themes import themes_shown
from kb.search.cards import keywords_of
from kb.search.documents import defining_rule, rules_of
from kb.search.termbase import load_termbase

if TYPE_CHECKING:
    from kb.search.searcher import Searcher

# How likely a judge is to show a keyword's rule: when it is only on a card or only in the words, when it is in both,
# and when the sentence that asks has it too.
_MENTIONED, _MEANT, _ASKED = 0.18, 0.4, 0.8
_ACTION = 0.5
# Most games have these, so they count only through the themes.
_EVERYDAY = frozenset(
    {"activate", "cast", "create", "play", "reveal", "shuffle", "tap", "untap", "tap-and-untap", "double", "destroy"}
    | {"exile", "sacrifice", "discard", "search", "counter-a-spell-or-ability", "attach", "equip", "enchant", "mill"}
    | {"scry", "flying", "haste", "flash", "vigilance", "reach", "trample", "deathtouch", "lifelink", "first-strike"}
    | {"double-strike", "hexproof", "indestructible", "protection", "menace", "ward", "defender"}
)
_EVERYDAY_ASKED = 0.1
# The same for the best match of words: a story's are mostly beside the point, and with no card they are all there is.
_WORDS_OF_A_STORY, _WORDS_ALONE = 0.12, 0.8
_CANDIDATES, _FALLING_OFF = 12, 3
# The signs of one rule overlap, so each but the strongest counts for less.
_FURTHER_SIGN = 0.6
# The factor for each better hit under the same rule.
_CROWDING = 0.85


def family_of(number: str) -> str:
    return number.rstrip(ascii_lowercase)


def _by_keywords(asked: Asked, view: EditionView) -> Iterator[tuple[str, float]]:
    printed = {each.id for card in asked.whole.cards for each in keywords_of(card)}
    said, in_asking = ({sign[1:] for sign in part.signs.words if sign[0] == "@"} for part in asked)
    for name in sorted(printed | said):
        concept = load_termbase().concepts[name]
        if concept.scheme not in ("keywordAbilities", "keywordActions"):
            continue
        is_meant = name in said and (name in printed or not asked.whole.cards)
        if name in _EVERYDAY:
            weight = _EVERYDAY_ASKED * (is_meant and name in in_asking)
        else:
            weight = _MENTIONED if not is_meant else _ASKED if name in in_asking else _MEANT
            weight *= _ACTION if concept.scheme == "keywordActions" else 1
        yield from ((number, weight) for number in rules_of(concept, view)[:1] if weight)


def _by_words(asked: Asked, searcher: "Searcher") -> Iterator[tuple[str, float]]:
    matches = searcher.ranked(asked.whole.words, asked.whole.cards, _CANDIDATES)
    share = _WORDS_OF_A_STORY if asked.whole.cards else _WORDS_ALONE
    for number, score in matches:
        best = matches[0][1]
        yield number, share * min(best, 1.0) * (score / best) ** _FALLING_OFF


def ranked_rules(asked: Asked, searcher: "Searcher | None", view: EditionView) -> list[tuple[str, float]]:
    """Each rule with about how likely a judge is to show it, best first. With no searcher, by its signs alone."""
    themes = themes_shown("themes", asked.whole.signs, asked.asking.signs)
    themed = ((view.locate(each.rule)[0], each.weight) for each in themes)
    scores: dict[str, float] = defaultdict(float)
    signs = (*themed, *_by_keywords(asked, view), *(_by_words(asked, searcher) if searcher else ()))
    for located, weight in sorted(signs, key=lambda each: -each[1]):
        if located and (number := defining_rule(view, located)):
            weight *= _FURTHER_SIGN if number in scores else 1
            scores[number] += (1 - scores[number]) * weight
    better = Counter[str]()
    for number in sorted(scores, key=lambda each: -scores[each]):
        scores[number] *= _CROWDING ** better[family_of(number)]
        better[family_of(number)] += 1
    return sorted(scores.items(), key=lambda each: -each[1])
