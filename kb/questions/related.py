"""The rules, card texts and official rulings that bear on a question, whether it was understood or not."""

from kb.library import EditionView, Library
from kb.questions.bodies import Answer, Best
from kb.questions.lexemes import Lexed
from kb.questions.ranking.asked import MOST_CARDS, asked_in
from kb.questions.ranking.background import background_to
from kb.questions.ranking.official_rulings import Telling, telling_ruling
from kb.questions.ranking.rules import ranked_rules
from kb.questions.read_back import card_called
from kb.search.cards import card_hit
from kb.search.loading import searcher_of
from kb.search.numbers import take_numbers
from ontology.messages import say

_HITS, _HITS_BESIDE_A_VERDICT = 5, 3
_LONGEST_QUOTE = 400


def add_further_reading(
    body: Answer,
    library: Library,
    view: EditionView,
    question: str,
    lexed: Lexed,
    *,
    is_on_policy: bool,
    is_brief: bool,
) -> None:
    """`is_brief`: a verdict comes without the cards' texts and the related rules."""
    asked, is_decided = asked_in(question, lexed), body["verdict"] != "unknown"
    if is_decided:
        # Beside cards, the words count for too little to make a rule a sure one.
        likeliest = ranked_rules(asked, None if asked.whole.cards else searcher_of(library, view), view)
        body["chain"] += background_to(
            body, asked, view, _with_numbers(likeliest, view, question)[:_HITS_BESIDE_A_VERDICT]
        )
        if is_brief:
            return
    searcher = searcher_of(library, view)
    wanted = searcher.weights_of(asked.whole.words)
    named = (*lexed.cards, *(each for _, cards in lexed.ambiguous for each in cards))
    cards = list({each.card.name: each.card for each in named}.values())[:MOST_CARDS]
    body["cards"] = [card_hit(card, view, wanted) for card in cards]
    hits = _with_numbers(ranked_rules(asked, searcher, view), view, question)
    hits = hits[: _HITS_BESIDE_A_VERDICT if is_decided else _HITS]
    body["related"] = searcher.hits_at(hits, wanted, body["lang"])
    if is_decided:
        return
    if body["likely"] or any(each["code"] == "stale_legalities" for each in body["reasons"]):
        # The rules have been applied, and no passage can say what has changed since.
        return
    body["best"] = best = _best(body, telling_ruling(asked, hits, searcher, view), is_on_policy=is_on_policy)
    # A name to settle, or a case to pick, is a shorter way to the answer than any passage.
    is_on_a_name = any(each["code"] in ("unknown_card", "ambiguous_card") for each in body["reasons"][:1])
    if best and best["kind"] != "policy" and not (body["options"] and (is_on_a_name or len(body["options"]) > 1)):
        text = best["text"]
        if len(text) > _LONGEST_QUOTE:
            text = text[:_LONGEST_QUOTE].rpartition(" ")[0] + "…"
        if best["kind"] == "rule":
            summary = say("ask-best-rule", number=best["rule"], text=text, need=body["needs"][0])
        else:
            summary = say(
                "ask-best-ruling", card=card_called(best["card"], library.cards), text=text, need=body["needs"][0]
            )
        body["summary"] = summary.in_(body["lang"])


def _with_numbers(ranked: list[tuple[str, float]], view: EditionView, question: str) -> list[tuple[str, float]]:
    return list((dict.fromkeys(take_numbers(view, question)[0], 1.0) | dict(ranked)).items())


def _best(body: Answer, telling: Telling | None, *, is_on_policy: bool) -> Best | None:
    if is_on_policy and body["policy"]:
        return Best(kind="policy", id=body["policy"][0]["id"], text=body["policy"][0]["snippet"])
    if telling:
        return Best(kind="ruling", card=telling.card.name, date=telling.ruling.date, text=telling.ruling.text)
    if body["related"]:
        return Best(kind="rule", rule=body["related"][0]["rule"], text=body["related"][0]["snippet"])
    return None
