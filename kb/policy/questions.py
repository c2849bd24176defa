"""A question on tournament policy. Which infraction a story is, and whether it was cheating, stays the judge's call."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from kb.library import Library
from kb.library.policy import PolicyView
from kb.policy.bodies import PenaltyRuling, PolicyFindings
from kb.policy.infractions import INFRACTIONS, Infraction, Rel
from kb.policy.likelihood import POSSIBLY, SURELY, odds_of_policy
from kb.policy.penalties import describe, name_of, rule_on
from kb.policy.predicates import Call, Earlier, named
from kb.policy.stated import read_stated, stated_rels
from kb.policy.table_questions import answer_from_tables
from kb.rulings.needs import Need, missing_fact, need, needs_and_reasons
from kb.rulings.ruling import Ruling
from kb.search.loading import policy_searcher_of
from kb.search.policy.searcher import PolicySearcher, Query
from kb.search.policy.terms import label_key
from kb.search.words import is_russian, split_words
from ontology.messages import Lang, listed, say

_HITS, _CANDIDATES, _CITED = 5, 3, 2
# An infraction is a candidate if it scores this share of the best section.
_CLOSE = 0.7
_STORY = (POSSIBLY + SURELY) / 2
_OTHER_LEVEL = 0.6


@dataclass(frozen=True, slots=True)
class PolicyAnswer:
    findings: PolicyFindings
    # None where the question may as well be on the rules of the game: the sections are then only further reading.
    ruling: Ruling | None


def answer_on_policy(library: Library, question: str, lang: Lang, *, cards: int = 0) -> PolicyAnswer | None:
    """None for a question that isn't on policy. A verdict under the rules of the game should always come first.

    `cards` is how many cards the question names, which makes it likelier to be on the rules.
    """
    view, searcher = library.policy.at(), policy_searcher_of(library)
    query = searcher.read(view, question)
    rels = stated_rels(question)
    rel: Rel = rels[0] if len(rels) == 1 else "competitive"
    table = answer_from_tables(library, question, lang)
    likelihood = odds_of_policy(searcher, query, question, cards)
    if not query.scores or (likelihood < POSSIBLY and not table):
        return None
    infractions = _named_infractions(view, searcher, query, question)
    penalty = _penalty(view, question, infractions, lang) if likelihood >= SURELY else None
    ruling: Ruling | None = table[0] if table else penalty
    cited = (
        [step["rule"] for step in sorted(ruling["chain"], key=lambda step: step["role"] == "supporting")]
        if ruling
        else []
    )
    ranked = _ranked(view, query, rel, cited)
    candidates = [] if ruling or likelihood < _STORY else _candidates(view, query, ranked, list(infractions))
    findings = PolicyFindings(
        policy=searcher.hits(view, query, ranked[:_HITS], lang),
        penalty=penalty,
        candidates=[describe(library, view, each, rel, lang) for each in candidates],
    )
    if table and table[1] is not None:
        findings["answer"] = table[1]
    if ruling is None and likelihood >= SURELY:
        ruling = _left_to_the_judge(findings, lang)
    return PolicyAnswer(findings, ruling and _bare(ruling))


def _named_infractions(
    view: PolicyView, searcher: PolicySearcher, query: Query, question: str
) -> dict[str, list[tuple[int, int]]]:
    """Where each is called by its proper name, initials or id. To "stall" or to "cheat" a card into play is neither."""
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for start, end, term in query.terms:
        concept = searcher.concepts[term[1:]] if term[0] == "#" else None
        if concept and concept["scheme"] == "infractions":
            written = question[start:end]
            is_inflected = is_russian(written) or " " in written
            form = (lambda name: label_key(split_words(name))) if is_inflected else str.lower
            if form(written) in map(form, concept["names"]):
                places[concept["sections"][0]].append((start, end))
    for section, span in query.named.items():
        if (reference := view.sections[section]["summary"]) and reference in INFRACTIONS:
            places[reference].append(span)
    everywhere = [span for spans in places.values() for span in spans]
    widest = {
        section: [s for s in spans if not any(o != s and o[0] <= s[0] and s[1] <= o[1] for o in everywhere)]
        for section, spans in places.items()
    }
    return {section: spans for section, spans in widest.items() if spans}


def _penalty(
    view: PolicyView, question: str, names: dict[str, list[tuple[int, int]]], lang: Lang
) -> PenaltyRuling | None:
    if len(names) != 1:
        return None
    [(section, places)] = names.items()
    infraction = INFRACTIONS[section]
    stated = read_stated(question, places, infraction)
    # Two letters may as well be a deck's colours.
    is_sure = stated.is_settled or any(end - start > 2 for start, end in places)
    if not is_sure or not (stated.asks_the_penalty or (stated.is_settled and (stated.earlier or stated.facts))):
        return None
    earlier, facts = ([Earlier(section)] * stated.earlier, stated.facts) if stated.is_settled else ([], {})
    call = Call(infraction, name_of(view, infraction), stated.rel or "competitive", earlier, facts)
    ruling = rule_on(view, call, lang, states_rel=stated.rel is not None)
    if ruling["penalty"] and not stated.is_settled:
        lacking = missing_fact(
            say("penalty-unsettled", name=call.name, penalty=named(ruling["penalty"])), field="facts"
        )
        ruling["needs"], ruling["reasons"] = needs_and_reasons([lacking], lang)
        ruling["verdict"], ruling["summary"], ruling["penalty"] = "unknown", ruling["needs"][0], None
        ruling["chain"] = [{**step, "role": "supporting"} for step in ruling["chain"]]
    return ruling


def _ranked(view: PolicyView, query: Query, rel: Rel, first: Sequence[str]) -> list[str]:
    """The JAR answers at Regular REL what the IPG does at the other levels."""
    scores = query.scores
    if rel == "regular":
        for infraction in INFRACTIONS.values():
            if (own := view.locate(infraction.id)) and (handled := view.locate(infraction.jar.section)):
                scores[handled] = max(scores.get(handled, 0), scores.get(own, 0))
    for section in scores:
        if section.startswith("IPG" if rel == "regular" else "JAR") and section not in query.named:
            scores[section] *= _OTHER_LEVEL
    best_first = sorted(scores, key=lambda section: -scores[section])
    return [section for section in dict.fromkeys([*first[:_CITED], *best_first]) if section in view.sections]


def _candidates(view: PolicyView, query: Query, ranked: Sequence[str], names: Sequence[str]) -> list[Infraction]:
    """Any error may have been cheating, so that is offered with them."""
    best = query.scores.get(ranked[0], 0) * (_OTHER_LEVEL if ranked[0].startswith("JAR") else 1)
    close = [view.sections[each]["summary"] for each in ranked if query.scores.get(each, 0) >= _CLOSE * best]
    found = [each for each in dict.fromkeys([*names, *close]) if each in INFRACTIONS][:_CANDIDATES]
    if any(each and not each.startswith("IPG 4") for each in found):
        found.append("IPG 4.8")
    return [INFRACTIONS[each] for each in dict.fromkeys(found) if each]


def _left_to_the_judge(findings: PolicyFindings, lang: Lang) -> Ruling:
    best, candidates = findings["policy"][0], findings["candidates"]
    lacking: Need = need(
        "no_rule", say("policy-read-the-section", section=best["id"], title=best["title"]), rule=best["id"]
    )
    if candidates and (any(best["id"] == each["id"] for each in candidates) or best["id"].startswith("JAR A")):
        names = listed((say("common-quoted", text=each["name"]) for each in candidates), "or")
        lacking = missing_fact(say("policy-judges-call", section=best["id"], names=names), field="infraction")
    needs, reasons = needs_and_reasons([lacking], lang)
    return Ruling(
        verdict="unknown", summary=needs[0], edition=best["edition"], chain=[], assumptions=[], needs=needs,
        reasons=reasons, likely=None,
    )  # fmt: skip


def _bare(ruling: Ruling) -> Ruling:
    """Only the fields that every ruling has."""
    return cast("Ruling", {name: value for name, value in ruling.items() if name in Ruling.__annotations__})
