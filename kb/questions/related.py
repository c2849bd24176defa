"""The rules, card texts and official rulings that bear on a question, whether it was understood or not."""

from kb.library import EditionView, Library
from kb.questions.bodies import Answer, Best
from kb.questions.lexemes import Lexed
from kb.questions.passages import MOST_CARDS, Passages, passages_for
from kb.questions.weighed import keywords_weighed
from kb.search.loading import searcher_of
from kb.search.words import split_words
from ontology.messages import say

_HITS_BESIDE_A_VERDICT = 3
_LONGEST_QUOTE = 400


def add_further_reading(
    body: Answer, library: Library, view: EditionView, question: str, lexed: Lexed, *, is_on_policy: bool
) -> None:
    names = [each.span for each in lexed.lexemes if each.named]
    words = [word for word in split_words(question) if not any(start <= word.start < end for start, end in names)]
    cards = list({each.card.name: each.card for each in lexed.cards}.values())[:MOST_CARDS]
    searcher = searcher_of(library, view)
    if body["verdict"] != "unknown":
        if body["route"] == "/v1/play":
            body["chain"] += keywords_weighed(body["chain"], lexed, view, body["lang"])
        body["related"], body["cards"] = searcher.beside(words, cards, _HITS_BESIDE_A_VERDICT, body["lang"])
        return
    found = passages_for(searcher, view, question, words, lexed, body["lang"])
    body["related"], body["cards"] = found.hits, found.cards
    body["best"] = best = _best(body, found, is_on_policy=is_on_policy)
    # A name to settle, or a case to pick, is a shorter way to the answer than any passage.
    if best and best["kind"] != "policy" and not body["options"]:
        text = (
            best["text"]
            if len(best["text"]) <= _LONGEST_QUOTE
            else best["text"][:_LONGEST_QUOTE].rpartition(" ")[0] + "…"
        )
        if best["kind"] == "rule":
            summary = say("ask-best-rule", number=best["rule"], text=text, need=body["needs"][0])
        else:
            summary = say("ask-best-ruling", card=best["card"], text=text, need=body["needs"][0])
        body["summary"] = summary.in_(body["lang"])


def _best(body: Answer, found: Passages, *, is_on_policy: bool) -> Best | None:
    if is_on_policy and body["policy"]:
        return Best(kind="policy", id=body["policy"][0]["id"], text=body["policy"][0]["snippet"])
    if found.ruling:
        card, ruling = found.ruling
        return Best(kind="ruling", card=card.name, date=ruling.date, text=ruling.text)
    if found.hits:
        return Best(kind="rule", rule=found.hits[0]["rule"], text=found.hits[0]["snippet"])
    return None
