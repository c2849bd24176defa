"""The keywords that a judge would have weighed, though nothing came of them."""

from collections.abc import Iterator

from kb.library import EditionView
from kb.oracle.abilities import Keyword
from kb.oracle.reading import read_text
from kb.questions.lexemes import Lexed
from kb.questions.stories import cards
from kb.questions.stories.scene import Thing
from kb.rulings.ruling import Step
from kb.search.documents import defining_rule
from ontology.messages import Lang, say, term

_MOST_KEYWORDS = 3
# These bear on nearly any question about the creature that has them, or on its being cast.
_TELLING = frozenset(
    {
        "hexproof",
        "shroud",
        "indestructible",
        "protection",
        "ward",
        "persist",
        "undying",
        "double strike",
        "first strike",
    }
    | {"trample", "lifelink", "deathtouch", "flashback", "prowess", "storm", "split second"}
)


def _keywords_in(lexed: Lexed) -> Iterator[Keyword]:
    """Those that the question names come first."""
    for word in (each.senses["keyword"] for each in lexed.lexemes if "keyword" in each.senses):
        yield from (each for each in read_text(word.capitalize()) if isinstance(each, Keyword))
    for named in lexed.cards:
        parts = cards.everything_of(Thing((0, 0), named))
        yield from (each for each in parts if isinstance(each, Keyword) and each.name in _TELLING)


def keywords_weighed(chain: list[Step], lexed: Lexed, view: EditionView, lang: Lang) -> list[Step]:
    """One step for each keyword that the chain doesn't speak of yet."""
    cited = {step["rule"].rstrip("abcdefghijklmnopqrstuvwxyz") for step in chain}
    steps: dict[str, Step] = {}
    for keyword in _keywords_in(lexed):
        heading = view.cite(keyword.rule).number if keyword.rule else ""
        if heading and heading not in cited and (number := defining_rule(view, heading)):
            because = say("ask-keyword-weighed", keyword=term(keyword.name)).in_(lang)
            step = Step(
                rule=number,
                role="supporting",
                because=because,
                predicate="",
                verified=True,
                text=dict(view.text(number)),
            )
            steps.setdefault(heading, step)
    return list(steps.values())[:_MOST_KEYWORDS]
