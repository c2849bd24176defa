"""A clause in English order, and its wording as a statement or a question."""

from kb.questions.translation.clauses import SUBORDINATE, Clause
from kb.questions.translation.groups import Group
from kb.questions.translation.inflection import inflected
from kb.questions.translation.referents import require
from kb.questions.translation.words import Word
from ontology.values import Struct, field

_BEFORE_THE_VERB = ("already", "just", "also", "still", "only")
_OPENING = (
    "now",
    "last turn",
    "this turn",
    "first",
    "in response",
    "next turn",
    "after combat",
    "after blocks",
    "a turn later",
)


class Predicate(Struct):
    subject: str = ""
    verb: str = ""
    rest: list[str] = field(default_factory=list)
    is_plural: bool = False
    is_passive: bool = False
    # The question word with what it counts. It is the subject where there is no other.
    wh: str = ""
    # When it is, where that is told first.
    opening: str = ""


def takes_a_plural(subject: Group | None, said: str) -> bool:
    if subject is None or subject.said or (subject.is_("card") and not (subject.listed or subject.count)):
        return said == "they"
    if subject.is_("noun", "damage", "life", "mana", "devotion"):
        return False
    return said == "we" or subject.is_plural or said in ("both of them", "all of them")


def finite_word(clause: Clause) -> Word | None:
    """The word that shows the tense, and agrees with the subject."""
    helpers = [each for each in clause.words if each.kind in ("can", "want", "goes on", "be", "decline")]
    is_finite = clause.verb is not None and clause.verb.verb.form in ("past", "present")
    return clause.verb if is_finite else next(iter(helpers), clause.verb)


def _be(predicate: Predicate, *, is_past: bool) -> str:
    if is_past:
        return "were" if predicate.is_plural else "was"
    return "am" if predicate.subject == "i" else "are" if predicate.is_plural else "is"


def _verbs(predicate: Predicate, clause: Clause) -> tuple[str, list[str]]:
    """The auxiliary, if one is needed, and the rest."""
    finite, verb = finite_word(clause), predicate.verb
    is_past = finite is not None and not clause.is_asked and finite.verb.form in ("past", "done")
    is_past = is_past and not (finite and finite.verb.form == "done" and not clause.has("be", "past"))
    is_past = is_past and not (clause.link == "purpose" or (verb in ("be", "have") and not clause.has("be", "past")))
    is_third = not predicate.is_plural and predicate.subject != "i"
    is_negated = bool(clause.word("not") or clause.word("decline"))
    for kind in ("be", "goes on", "asks"):
        clause.word(kind)
    chain = ["be", inflected(verb, "done")] if predicate.is_passive else [verb]
    chain[:0] = ["have", "to"] if clause.word("must") else []
    chain[:0] = ["want", "to"] if clause.word("want") and not clause.is_asked else []
    negation = ["not"] * is_negated
    if clause.word("can"):
        return "could" if is_past else "can", negation + chain
    if not predicate.subject and not predicate.wh:
        return "", negation + chain
    if chain[0] == "be":
        return _be(predicate, is_past=is_past), negation + chain[1:]
    if is_negated or (clause.is_asked and predicate.subject):
        return "did" if is_past else "does" if is_third else "do", negation + chain
    return "", [inflected(chain[0], "past" if is_past else "s" if is_third else "base"), *chain[1:]]


def worded(predicate: Predicate, clause: Clause) -> str:
    require(not (clause.is_asked and (clause.has("not") or clause.has("decline"))))
    is_ongoing = clause.verb is not None and clause.verb.verb.form == "ing"
    auxiliary, verbs = ("", [inflected(predicate.verb, "ing")]) if is_ongoing else _verbs(predicate, clause)
    auxiliary = "without" if is_ongoing and clause.word("not") else auxiliary
    require(all(each.kind == "adverb" for each in clause.words) and not clause.groups)
    adverbs = list({each.english: each for each in clause.words}.values())
    # «Нанесёт ли раньше?» compares, and tells of no earlier time.
    require(not (clause.is_asked and any(each.typed in ("раньше", "ранее") for each in adverbs)))
    opening = [each for each in adverbs if each in clause.early and each.english in _OPENING]
    opening = [] if clause.is_asked or not predicate.subject or clause.link in SUBORDINATE else opening
    middle = [each for each in adverbs if each.english in _BEFORE_THE_VERB]
    closing = [each.english for each in adverbs if each not in opening and each not in middle]
    front = [predicate.wh, auxiliary, predicate.subject] if clause.is_asked else [predicate.subject, auxiliary]
    words = [*(each.english for each in opening), predicate.opening, *front, *(each.english for each in middle), *verbs]
    return " ".join(filter(None, [*words, *predicate.rest, *closing]))
