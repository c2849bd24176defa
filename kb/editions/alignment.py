"""Which edition a translation renders, and which of its rules each passage is."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from corpus.records import Note, TranslatedExample, TranslatedRule, Translation
from kb.editions.fit import Shapes, misfits, place_fragments
from kb.editions.history import Lineages
from kb.editions.numbers import section_of
from kb.editions.shapes import shape_of
from ontology.messages import quoted, say

# The published Russian text fits every edition from mid-2013 to early 2015; this is the one that its translators had.
_PREFERRED = "2014-02-01"
_AS_GOOD = 0.5
_MOST_NUMBERS_MISSING = 0.1


@dataclass(frozen=True)
class Alignment:
    translation: Translation
    edition: str | None
    """The imported edition that it renders. Without one, no rule is aligned."""
    rules: tuple[TranslatedRule, ...] = ()
    """Under their numbers in `edition`, the placed fragments among them."""
    notes: tuple[Note, ...] = ()


def align(translation: Translation, editions: Mapping[str, Shapes], lineages: Lineages) -> Alignment:
    """`editions` holds the shapes of the imported editions and of the other known ones."""
    translated = {rule.number: shape_of(rule.text, len(rule.examples)) for rule in translation.rules}
    placings = {edition: place_fragments(translation.fragments, shapes) for edition, shapes in editions.items()}
    against = {edition: misfit - placings[edition][0] for edition, misfit in misfits(translated, editions).items()}
    fitting = [
        edition
        for edition in _by_likelihood(against, _begun(translation))
        if sum(number not in editions[edition] for number in translated) <= 1 + _MOST_NUMBERS_MISSING * len(translated)
        and (placings[edition][1] or any("." in number and number in editions[edition] for number in translated))
    ]
    name = quoted(translation.title) if translation.title else say("import-untitled")
    imported = [edition for edition in fitting if edition in lineages.editions]
    if not imported:
        advice = (
            say("import-edition-lacking", text=name, edition=fitting[0])
            if fitting
            else say("import-fits-nothing", text=name)
        )
        return Alignment(translation, None, notes=(Note("missing", advice),))
    source, *rivals = imported
    places = placings[source][1]
    notes = [
        Note("missing", say("import-no-such-rule", text=name, edition=source, number=number), number)
        for number in translated
        if number not in editions[source]
    ]
    notes += [
        Note("fragment", say("import-unaligned", text=name, place=f.position, start=f.text[:40], edition=source))
        for f in translation.fragments
        if f.position not in places
    ]
    rules = tuple(rule for rule in _numbered(translation, places) if rule.number in editions[source])
    for rival in rivals:
        there = lineages.counterparts(source, rival)
        if doubtful := next((rule.number for rule in rules if there.get(rule.number) != rule.number), None):
            doubt = say("import-fits-two", text=name, edition=source, rival=rival, number=doubtful)
            notes.append(Note("conflict", doubt, doubtful))
            break
    return Alignment(translation, source, rules, tuple(notes))


def _by_likelihood(against: Mapping[str, float], begun: str | None) -> list[str]:
    """The editions that fit as well as any: first the one in effect when the work was begun."""
    best = min(against.values(), default=0.0)
    tied = sorted((edition for edition, misfit in against.items() if misfit <= best + _AS_GOOD), reverse=True)
    return sorted(tied, key=lambda edition: (edition != _PREFERRED, begun is not None and edition > begun))


def _begun(translation: Translation) -> str | None:
    credits = [*(rule.credit for rule in translation.rules), *(part.credit for part in translation.fragments)]
    return min((credit.date for credit in credits if credit.date), default=None)


def _numbered(translation: Translation, places: Mapping[int, str]) -> list[TranslatedRule]:
    placed: dict[str, TranslatedRule] = {}
    for fragment in translation.fragments:
        if (number := places.get(fragment.position)) is None:
            continue
        if fragment.is_example:
            example = TranslatedExample(fragment.text, fragment.credit)
            placed[number] = replace(placed[number], examples=(*placed[number].examples, example))
        else:
            placed[number] = TranslatedRule(number, fragment.text, credit=fragment.credit)
    # A heading over nothing but stray fragments is no surer than they are.
    doubtful = {fragment.section for fragment in translation.fragments}
    doubtful -= {section_of(n) for n in (*placed, *(rule.number for rule in translation.rules if not rule.is_heading))}
    return list((placed | {rule.number: rule for rule in translation.rules if rule.number not in doubtful}).values())
