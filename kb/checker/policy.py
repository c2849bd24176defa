"""The sections that penalties rest on, against the imported policy: which are reworded, and accepting those."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from filelock import FileLock
from typing_extensions import TypedDict

from corpus.errors import BadInputError
from corpus.policy.digest import load_policy_digest
from corpus.policy.records import TITLES
from kb.checker.faults import Fault
from kb.checker.policy_pins import PolicyPin, add_policy_pins
from kb.editions.marking import Run, mark_changes
from kb.library import Library
from kb.library.policy import document_of
from ontology.messages import Lang, say


class PolicyPinChange(TypedDict):
    """A cited section that isn't where, or as, it was pinned. `words` needs a pinned edition to be imported too."""

    reference: str
    number: str | None
    edition: str
    change: Literal["moved", "reworded", "gone"]
    predicates: list[str]
    words: list[Run]


def is_policy(reference: str) -> bool:
    return reference.strip()[:3].upper() in TITLES


def policy_pin_changes(library: Library) -> list[PolicyPinChange]:
    view, changes = library.policy.at(), []
    for reference, summary in view.summaries.items():
        number, section = view.locate(reference), view.model_of(reference)
        if not summary["predicates"] or (section and section["verified"] and number == reference):
            continue
        editions = library.policy.editions[document_of(reference)]
        wordings = (each for edition in reversed(editions) for each in edition["sections"].values())
        known = next((each for each in wordings if each["summary"] == reference and each["verified"]), None)
        changes.append(
            PolicyPinChange(
                reference=reference,
                number=number,
                edition=view.edition_of(reference)["id"],
                change="gone" if not section else "moved" if section["verified"] else "reworded",
                predicates=summary["predicates"],
                words=mark_changes(known["text"], section["text"])
                if known and section and not section["verified"]
                else [],
            )
        )
    return changes


def stale_policy_pin(pin: PolicyPinChange, lang: Lang) -> Fault:
    message = say(f"policy-pin-{pin['change']}", section=pin["reference"], edition=pin["edition"])
    return Fault(kind="stale_pin", subject=pin["reference"], message=message.in_(lang))


def accept_policy_wordings(
    library: Library, edition: str | None, sections: Sequence[str], path: Path, reviewer: str
) -> dict[str, PolicyPin]:
    """Pins each of the sections, or none if one is wrong. A penalty that the text has changed can't be accepted."""
    view, pins = library.policy.at(edition), {}
    for typed in sections:
        name = view.find(typed) if is_policy(typed) else None
        reference = name and view.sections[name]["summary"]
        if not (name and reference):
            raise view.not_found(typed, "rules")
        section, shown = view.sections[name], view.edition_of(name)
        if section["penalty"] != load_policy_digest()[reference].section.penalty:
            raise BadInputError(say("policy-pin-other-penalty", section=name, edition=shown["id"]), field="rules")
        pins[name] = PolicyPin(reference, shown["id"], section["key"], " ".join(reviewer.split()) or "unnamed")
    with FileLock(path.with_suffix(".lock")):
        add_policy_pins(path, pins.values())
    return pins
