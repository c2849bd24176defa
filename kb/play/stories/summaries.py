"""A story's answers, and the choices that they depend on, in a sentence or two."""

from collections.abc import Hashable, Sequence

from kb.game.layers.grounds import a_kind
from kb.game.naming import name_of_card
from kb.game.requests.stories import Query
from kb.oracle.keyword_table import keyword_table
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.play.stories.naming import by_id, is_an_id
from kb.play.stories.queries import Answer
from kb.play.stories.recounting import account_of, recounted
from kb.play.stories.searching import Way
from kb.rulings.findings import Finding
from ontology.messages import Argument, Sayable, listed, say, term

_MOST_SENTENCES = 4
_LAST_LINES = 200


def answers_in_words(way: Way, queries: Sequence[Query], answers: Hashable, findings: Sequence[Finding]) -> Sayable:
    """With no queries, the last things of note that happened."""
    if not (queries and isinstance(answers, tuple)):
        return account_of(recounted(way.told[-_LAST_LINES:], way.game), way.game, way.game)
    sentences = [_answered(way, query, answer) for query, answer in zip(queries, answers, strict=True)]
    return listed(sentences[:_MOST_SENTENCES], "space")


def _answered(way: Way, query: Query, answer: Answer) -> Sayable:
    game, name = way.game, query.name or query.object
    if name is None:
        card: Argument = query.player or ""
    elif is_an_id(game, name) or name in game.players:
        card = game.label(found.id if (found := by_id(game, name)) else name)
    else:
        card = name_of_card(name, game.cards.find(name, suggest=False))
    details: dict[str, Argument] = {
        "card": card,
        "player": query.player or "",
        "kind": term(query.kind or ""),
        "quality": term(query.quality or ""),
    }
    if query.ask == "events":
        return say(f"answer-event-{query.event}", card=card or say("answer-all"), value=str(answer))
    if query.ask == "order" and isinstance(answer, tuple):
        return say("answer-order", moments=listed(map(str, answer))) if answer else say("answer-never")
    if answer is None and query.ask == "size":
        return say("answer-no-size", card=card)
    if answer is None:
        return say("answer-none", card=card)
    if isinstance(answer, tuple):
        return say("answer-several", card=card, values=listed(map(str, answer)))
    if query.ask == "count" and query.player and query.zone in ("hand", "graveyard", "library"):
        zone = say(f"answer-in-own-{query.zone}", player=query.player)
        return say("answer-count-named-of" if name else "answer-cards-of", **details, where=zone, value=answer)
    if query.ask == "count":
        where = say(f"terms-in-{query.zone or 'battlefield'}")
        return say(
            f"answer-count{'-named' if name else ''}{'-of' if query.player else ''}",
            **details,
            where=where,
            value=answer,
        )
    if query.ask == "zone" and answer != "gone":
        return say("answer-zone", card=card, where=say(f"terms-in-{answer}"))
    if query.ask == "controller":
        return say("answer-controller", card=card, player=str(answer))
    if query.ask == "has" and (statement := _having(card, (query.quality or "").lower(), is_so=bool(answer))):
        return say("legality-sentence", clause=statement)
    if query.ask in ("status", "zone", "tapped", "has"):
        return say(f"answer-{query.ask}-{str(answer).lower()}", **details)
    if query.ask == "counters" and name is None:
        details["card"] = game.label(query.player or "")
    return say(f"answer-{query.ask}", **details, value=answer)


def _having(card: Argument, quality: str, *, is_so: bool) -> Sayable | None:
    if quality in keyword_table():
        return say("legality-has" if is_so else "answer-lacks", card=card, keyword=term(quality))
    if quality in COLOR_LETTERS:
        color = say(f"terms-color-{COLOR_LETTERS[quality]}")
        return say(f"summary-has_color-{'allowed' if is_so else 'refused'}", card=card, color=color)
    if quality in CARD_TYPES | SUPERTYPES:
        return say("grounds-is" if is_so else "grounds-is-not", card=card, kind=a_kind(quality))
    return None


def choices_in_words(ways: Sequence[Way], *, are_all: bool) -> Sayable:
    """The questions at which the outcomes part."""
    questions: dict[Sayable, None] = {}
    for way in ways[1:]:
        parting = (
            ours for ours, theirs in zip(ways[0].decisions, way.decisions, strict=False) if ours.taken != theirs.taken
        )
        if (decision := next(parting, None)) and decision.question:
            questions[decision.question.asked()] = None
    return say(
        "answer-depends" if are_all else "answer-depends-at-least",
        questions=listed(list(questions)[:_MOST_SENTENCES]),
        count=len(ways),
    )
