"""`rulechain check`, and the re-pin that follows a review of what it lists."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from corpus.digest import split_reference
from corpus.errors import BadInputError
from corpus.numbers import tidy_number
from kb.checker.claims import Claims, own_claims
from kb.checker.coverage import coverage
from kb.checker.digest import DigestChange, digest_changes
from kb.checker.faults import Fault, examples_without_scenario, own_faults
from kb.checker.pins import Location, is_pinned, pinned_editions, pins_of, reference_of
from kb.checker.policy import PolicyPinChange, accept_policy_wordings, is_policy, policy_pin_changes, stale_policy_pin
from kb.checker.policy_pins import SHIPPED_POLICY_PINS, policy_reviews_path
from kb.checker.repinning import accept_wordings
from kb.checker.reviews import SHIPPED_REVIEWS, reviews_path
from kb.checker.statuses import Status
from kb.editions.marking import Run, mark_changes
from kb.library import EditionView, Library
from ontology.messages import Lang, say


class PinChange(TypedDict):
    """A cited rule that isn't where, or as, it was pinned. `words` needs the pinned edition to be imported too."""

    reference: str
    number: str | None
    change: Literal["moved", "reworded", "gone"]
    predicates: list[str]
    words: list[Run]


class CheckReport(TypedDict):
    ok: bool
    edition: str
    predicates: int
    cited_rules: int
    counts: dict[Status, int]
    scope: dict[Status, int]
    examples_without_scenario: list[str]
    unplayed_examples: dict[str, str]
    pins: list[PinChange]
    policy_pins: list[PolicyPinChange]
    digest: list[DigestChange]
    faults: list[Fault]


class Repinned(TypedDict):
    reference: str
    number: str


class RepinReport(TypedDict):
    """`gone` lists the cited rules that the edition lacks: no wording of theirs can be accepted."""

    edition: str
    file: str
    accepted: list[Repinned]
    gone: list[str]


def check(library: Library, edition: str | None = None, claims: Claims | None = None, lang: Lang = "en") -> CheckReport:
    """A pin that only moved is listed. One that is reworded or gone is also a fault, as its verdicts are `unknown`."""
    view, claims = library.edition(edition), claims or own_claims()
    pins, policy_pins = _pin_changes(library, view, claims), policy_pin_changes(library)
    faults = [*own_faults(claims, lang), *(_stale(pin, view.id, lang) for pin in pins if pin["change"] != "moved")]
    faults += [stale_policy_pin(pin, lang) for pin in policy_pins if pin["change"] != "moved"]
    covered = coverage(library, view.id, claims)
    return CheckReport(
        ok=not faults,
        edition=view.id,
        predicates=len(claims.predicates),
        cited_rules=len(claims.citers()),
        counts=covered["counts"],
        scope=covered["scope"],
        examples_without_scenario=examples_without_scenario(claims),
        unplayed_examples=dict(claims.unplayed),
        pins=pins,
        policy_pins=policy_pins,
        digest=digest_changes(view),
        faults=faults,
    )


def repin(
    library: Library,
    edition: str | None,
    rules: Sequence[str] | None,
    *,
    home: Path | None,
    reviewer: str,
    claims: Claims | None = None,
) -> RepinReport:
    """Accept the wordings of these rules, or with None of all that `check` lists as reworded.

    Sections of tournament policy are accepted only by name, apart from rules.
    They are kept in the data folder `home`, or with None in the program's own file, for a checkout to commit.
    The library that is opened next has them.
    """
    if rules and any(map(is_policy, rules)):
        path = policy_reviews_path(home) if home else SHIPPED_POLICY_PINS
        pinned = accept_policy_wordings(library, edition, rules, path, reviewer)
        accepted_sections = [Repinned(reference=pin.section, number=section) for section, pin in pinned.items()]
        return RepinReport(
            edition=max(pin.edition for pin in pinned.values()), file=str(path), accepted=accepted_sections, gone=[]
        )
    view = library.edition(edition)
    if not library.has_rules:
        raise BadInputError("There is no wording to accept: import an edition first.", field="edition")
    pins = _pin_changes(library, view, claims or own_claims())
    if rules is None:
        rules = [pin["reference"] for pin in pins if pin["change"] == "reworded"]
    references = [reference_of(pinned, number) for pinned in pinned_editions() for number in pins_of(pinned)]
    path = reviews_path(home) if home else SHIPPED_REVIEWS
    reviews = accept_wordings(
        view.id,
        {number: rule["text"] for number, rule in view.rules.items()},
        {reference: Location(*view.locate(reference)) for reference in references},
        [_tidy(rule) for rule in rules],
        path,
        reviewer,
    )
    accepted = {review.reference: review.number for review in reviews}
    return RepinReport(
        edition=view.id,
        file=str(path),
        accepted=[Repinned(reference=reference, number=number) for reference, number in accepted.items()],
        gone=[pin["reference"] for pin in pins if pin["change"] == "gone" and pin["reference"] not in accepted],
    )


def _tidy(rule: str) -> str:
    """A gone rule is cited as "2026-08-07/801.3", so that form is taken too."""
    reference, equals, named = rule.strip().partition("=")
    edition, number = split_reference(reference)
    return reference_of(edition, tidy_number(number)) + equals + tidy_number(named)


def _pin_changes(library: Library, view: EditionView, claims: Claims) -> list[PinChange]:
    changes = []
    for reference, predicates in claims.citers(view.id).items():
        pinned, pinned_number = split_reference(reference)
        number, verified = view.locate(reference)
        if not is_pinned(reference) or (verified and number == pinned_number):
            continue
        change = PinChange(reference=reference, number=number, change="moved", predicates=predicates, words=[])
        if number is None:
            change["change"] = "gone"
        elif not verified:
            change["change"] = "reworded"
            if library.has_rules and pinned in library.editions and pinned != view.id:
                known = library.edition(pinned).rules.get(pinned_number)
                change["words"] = mark_changes(known["text"], view.rules[number]["text"]) if known else []
        changes.append(change)
    return changes


def _stale(pin: PinChange, edition: str, lang: Lang) -> Fault:
    message = say(f"checker-pin-{pin['change']}", rule=pin["reference"], number=pin["number"] or "", edition=edition)
    return Fault(kind="stale_pin", subject=pin["reference"], message=message.in_(lang))
