"""The rule that explains a verdict, where the chain tells only what happened.

Play cites a rule as it acts, so it says nothing of a trigger that no event matched or a bonus that didn't apply.
"""

from collections.abc import Iterator, Sequence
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
_SURE = 0.55
# Play cites a keyword wherever it has a bearing.
_KEYWORDS = "702."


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


def background_to(body: Answer, asked: Asked, view: EditionView, likeliest: Sequence[tuple[str, float]]) -> list[Step]:
    """Each step says, in the digest's words, what its rule says: it claims nothing of this game.

    `likeliest` are the rules that would be shown with no verdict. A sure one of them is kept, if there is room.
    """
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
    themes = sorted(themes_shown("background.yaml", whole, asking), key=lambda each: -each.weight)
    sure = [number for number, score in likeliest if score >= _SURE and not number.startswith(_KEYWORDS)]
    sure = [number for number in sure if f"cites:{family_of(number)}" not in found]
    candidates = [(*view.locate(each.rule), "ranking-background") for each in themes]
    for number, is_verified, code in (*candidates, *((number, True, "ranking-bears") for number in sure[:1])):
        is_new = number not in steps and f"cites:{number}" not in found
        if number and is_verified and is_new and (line := view.summary(number)):
            because = say(code, summary=line[body["lang"]]).in_(body["lang"])
            steps[number] = Step(
                rule=number,
                role="supporting",
                because=because,
                predicate="",
                verified=True,
                text=dict(view.text(number)),
            )
    return list(steps.values())[:_MOST_STEPS]
