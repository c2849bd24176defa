"""From an infraction and its facts to a ruling with the penalty and the remedy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from corpus.errors import BadInputError
from corpus.policy.records import short_title
from corpus.suggestions import nearest
from kb.graph.policy_layout import Bilingual
from kb.library import Citation, Library
from kb.library.policy import PolicyView
from kb.policy.bodies import InfractionsPage, ListedInfraction, PenaltyRequest, PenaltyRuling, Question
from kb.policy.infractions import EXCLUSIVE, INFRACTIONS, SEVERITY, Infraction, Rel
from kb.policy.naming import find_infraction, initials_of
from kb.policy.predicates import Call, Earlier, decide, named, penalty_of
from kb.rulings.ruling import conclude
from ontology.messages import Lang, Sayable, listed, say


@dataclass(frozen=True, slots=True)
class _Rulebook:
    id: str
    view: PolicyView

    def cite(self, reference: str, /) -> Citation:
        return self.view.cite(reference)


@dataclass(frozen=True, slots=True)
class Titled:
    """An infraction's name, from the digest."""

    title: Bilingual

    def in_(self, lang: Lang, /) -> str:
        category, _, name = self.title[lang].partition(" — ")
        is_a_degree = short_title(self.title["en"]) == self.title["en"]
        return f"{category} — {name.lower() if lang == 'ru' else name}" if is_a_degree else name


def penalty(library: Library, request: PenaltyRequest) -> PenaltyRuling:
    view = view_for(library, request.edition, request.rel)
    infraction = find_infraction(library, view, request.infraction, "infraction")
    earlier = [
        Earlier(find_infraction(library, view, each.infraction, f"earlier.{place}").id, each.penalty)
        for place, each in enumerate(request.earlier)
    ]
    _check_facts(infraction, request.facts)
    call = Call(infraction, name_of(view, infraction), request.rel, earlier, request.facts)
    return rule_on(view, call, request.lang, states_rel=request.states("rel"))


def list_infractions(library: Library, rel: Rel, edition: str | None, lang: Lang) -> InfractionsPage:
    view = view_for(library, edition, rel)
    return InfractionsPage(
        edition=view.editions["JAR" if rel == "regular" else "IPG"]["id"],
        rel=rel,
        infractions=[describe(library, view, each, rel, lang) for each in INFRACTIONS.values()],
    )


def view_for(library: Library, edition: str | None, rel: Rel) -> PolicyView:
    return library.policy.at(edition, "JAR" if rel == "regular" else "IPG")


def name_of(view: PolicyView, infraction: Infraction) -> Titled:
    return Titled(view.summaries[infraction.id]["title"])


def describe(library: Library, view: PolicyView, infraction: Infraction, rel: Rel, lang: Lang) -> ListedInfraction:
    call, summary = Call(infraction, name_of(view, infraction), rel, (), {}), view.summaries[infraction.id]
    is_verified = all(view.cite(finding.rule).verified for finding in decide(call).findings)
    return ListedInfraction(
        id=view.cite(infraction.id).number,
        name=call.name.in_(lang),
        category=summary["title"][lang].partition(" — ")[0],
        initials=initials_of(library, infraction),
        sign=summary["sign"][lang] if summary["sign"] else "",
        penalty=call.handling.penalty if is_verified else None,
        questions=list(_questions(view, call, lang, every=True)),
    )


def rule_on(view: PolicyView, call: Call, lang: Lang, *, states_rel: bool) -> PenaltyRuling:
    trace = decide(call)
    result = penalty_of(trace)
    summary = say("penalty-summary", name=call.name, rel=say(f"penalty-rel-{call.rel}"), penalty=named(result))
    rulebook = _Rulebook(view.edition_of(call.handling.section)["id"], view)
    ruling = conclude(trace, rulebook, lang, summary=summary, success="decided")
    is_decided = ruling["verdict"] == "decided"
    ruling["assumptions"] += [each.in_(lang) for each in _assumptions(call, states_rel)]
    remedy, remedy_source = _remedy(view, call, lang)
    return PenaltyRuling(
        **ruling,
        infraction=view.cite(call.infraction.id).number,
        name=call.name.in_(lang),
        rel=call.rel,
        earlier=[{"infraction": view.cite(each.infraction).number, "penalty": each.penalty} for each in call.earlier],
        penalty=result if is_decided else None,
        likely_penalty=None if is_decided else result,
        sections=list(dict.fromkeys(step["rule"] for step in ruling["chain"])),
        remedy=remedy,
        remedy_source=remedy_source,
        questions=list(_questions(view, call, lang)),
    )


def _check_facts(infraction: Infraction, facts: Mapping[str, bool]) -> None:
    """A fact of the other level is let be, so that a client may change the level and keep its answers."""
    known = list(dict.fromkeys(fact.id for handling in (infraction.ipg, infraction.jar) for fact in handling.facts))
    for name in facts:
        if name not in known:
            message = say("penalty-no-such-fact", fact=name, infraction=infraction.id)
            raise BadInputError(message, field=f"facts.{name}", suggestions=nearest(name, known))
    for pair in EXCLUSIVE:
        if all(map(facts.get, pair)):
            raise BadInputError(say("penalty-facts-conflict", facts=listed(sorted(pair))), field="facts")


def _questions(view: PolicyView, call: Call, lang: Lang, *, every: bool = False) -> Iterator[Question]:
    by_id = {fact.id: fact for fact in call.handling.facts}
    for fact in call.handling.facts:
        if fact.undoes and not (every or call.facts.get(fact.undoes)):
            continue
        against = {name: False for pair in EXCLUSIVE if fact.id in pair for name in pair}
        supposed = {**call.facts, **against, fact.id: True, **({fact.undoes: True} if fact.undoes else {})}
        without = by_id[fact.undoes].penalty if fact.undoes else call.handling.penalty
        yield Question(
            id=fact.id,
            question=fact.question.in_(lang),
            penalty=penalty_of(decide(replace(call, facts=supposed))),
            effect="upgrade" if SEVERITY.index(fact.penalty) > SEVERITY.index(without) else "downgrade",
            section=view.cite(fact.section or call.handling.section).number,
            needs=fact.undoes,
            answer=call.facts.get(fact.id),
        )


def _assumptions(call: Call, states_rel: bool) -> Iterator[Sayable]:
    if not states_rel:
        yield say("penalty-assumes-competitive")
    for fact in call.handling.facts:
        if fact.id not in call.facts and (fact.undoes is None or call.facts.get(fact.undoes)):
            yield say("penalty-assumes-no", question=fact.question)
    if call.rel == "regular":
        if call.repeats:
            yield say("penalty-assumes-no-count-at-regular")
        return
    if not call.infraction.id.startswith("IPG 4."):
        yield say("penalty-assumes-unintentional")
    if any(each.penalty is None for each in call.repeats) and call.handling.facts:
        yield say("penalty-assumes-usual-earlier")
    if not call.earlier and call.handling.penalty != "disqualification":
        yield say("penalty-assumes-first")


def _remedy(view: PolicyView, call: Call, lang: Lang) -> tuple[str, Literal["official", "digest"]]:
    """Imported text comes first. A Russian reader gets ours, unless the section has been reworded since."""
    reference = call.handling.section
    summary, section = view.summaries[reference], view.model_of(reference)
    if section and view.edition_of(reference)["is_official"] and (lang == "en" or not section["verified"]):
        remedies = [part["text"] for part in section["parts"] if part["kind"] == "remedy"]
        if official := section["text"] if call.rel == "regular" else "\n".join(remedies):
            return official, "official"
    return (summary["remedy"] or summary["text"])[lang], "digest"
