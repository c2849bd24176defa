"""The rule that explains a verdict, where the chain tells only what happened.

Play cites a rule as it acts, so it says nothing of a trigger that no event matched or a bonus that didn't apply.
"""

from collections.abc import Iterator
from typing import Any

from kb.library import EditionView
from kb.questions.bodies import Answer
from kb.questions.ranking.asked import Asked
from kb.questions.ranking.card_signs import signs_of
from kb.questions.ranking.rules import family_of
from kb.questions.ranking.themes import Signs, themes_shown
from kb.rulings.ruling import Step
from ontology.messages import say

_MOST_STEPS = 2


def _of_the_verdict(body: Answer, request: dict[str, Any]) -> Iterator[str]:
    yield f"verdict:{'futile' if body['futile'] else body['verdict']}"
    if not body["answer"] and body["answer"] is not None:
        yield "answer:no"
    for query in request.get("queries", [])[:1]:
        yield f"asks:{query.get('event', query['ask'])}"
    for act in request.get("steps", [request["action"]] if "action" in request else []):
        yield from (f"does:{act['type']}", *["does:respond"] * bool(act.get("in_response")))
    for step in body["chain"]:
        yield from (f"cites:{step['rule']}", f"cites:{family_of(step['rule'])}")


def background_to(body: Answer, asked: Asked, view: EditionView) -> list[Step]:
    """Each step says, in the digest's words, what its rule says: it claims nothing of this game."""
    request = body["understood"] or {}
    if "game" not in request:
        return []
    found = frozenset(_of_the_verdict(body, request))
    subject = request["game"].get("objects", {}).get((request.get("queries") or [{}])[0].get("object"), {})
    subjects = [
        card for card in asked.whole.cards if subject.get("card") in (card.name, *(each.name for each in card.faces))
    ]
    whole = Signs(asked.whole.signs.words | found, asked.whole.signs.cards)
    asking = Signs(asked.asking.signs.words, [signs_of(card) for card in subjects or asked.asking.cards])
    steps: dict[str, Step] = {}
    for theme in sorted(themes_shown("background.yaml", whole, asking), key=lambda each: -each.weight):
        number, is_verified = view.locate(theme.rule)
        if number and is_verified and f"cites:{number}" not in found and (line := view.summary(number)):
            because = say("ranking-background", summary=line[body["lang"]]).in_(body["lang"])
            steps[number] = Step(
                rule=number,
                role="supporting",
                because=because,
                predicate="",
                verified=True,
                text=dict(view.text(number)),
            )
    return list(steps.values())[:_MOST_STEPS]
