"""Changes to characteristics with one part left blank: an unread condition or count is then merely unknown.

"~ gets +1/+1 for each <something>" can't bear on anything but its size.
"""

import re

from kb.oracle.abilities import EVERYWHERE, Clause
from kb.oracle.changes import Change, GainAbilities, ModifySize, SetSize
from kb.oracle.clauses import SENTENCES, Clauses
from kb.oracle.conditions import CONDITIONS
from kb.oracle.keyword_table import keyword_table
from kb.oracle.keywords import keyword
from kb.oracle.partial.statics import SECOND_STATEMENT
from kb.oracle.phrases import OBJECTS
from kb.oracle.pronouns import is_unanchored
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.terms import ALWAYS, Has, Ref, Unstated
from kb.oracle.text import without_quotes
from ontology.values import replace

_PART = re.compile(
    r"(?:^as long as|(?<= )(?:as long as|for each|where x is|equal to|if|unless)) ([^,\"]+)(?:, rounded \w+)?"
)
# A blank must not swallow another predicate, or anything said about what may be done.
_SAYS_MORE = re.compile(
    r"\band (?:ha(?:s|ve)|gets?|gains?|loses?|is|are|its|it)\b|\b(?:can|can't|cannot|may|must|attacks?|blocks?|"
    r"targets?)\b"
)
_SAYS_WHERE_IT_IS = re.compile(r"~ (?:is|isn't|remains) (?:in |on |at |the top|exiled|suspended)")
_UNREAD = Unstated("X")


@CONDITIONS.form("⟨(.+)⟩")
@EACH.form("⟨(.+)⟩")
@QUANTITIES.form("⟨(.+)⟩")
def _blank(text: str) -> Unstated:
    return Unstated(text)


def with_a_blank(body: str) -> Clauses | None:
    if SECOND_STATEMENT.search(without_quotes(body)):
        return None
    for part in _PART.finditer(body):
        if not _SAYS_MORE.search(part[1]) and body.count('"', 0, part.start()) % 2 == 0:
            clauses = SENTENCES.read(f"{body[: part.start(1)]}⟨{part[1]}⟩{body[part.end() :]}")
            if clauses and all(isinstance(each.effect, Change) and not is_unanchored(each) for each in clauses):
                elsewhere = _SAYS_WHERE_IT_IS.search(part[1])
                return tuple(replace(each, zones=EVERYWHERE) for each in clauses) if elsewhere else clauses
    if not re.search(r"\b(?:can|can't|may|must|attacks?|blocks?|targets?|gains?|loses?)\b|\band ha(?:s|ve)\b", body):
        if re.match(r"~ has power and toughness each equal to |~'s power (?:and toughness are|is|becomes) ", body):
            return (Clause(SetSize(_UNREAD, _UNREAD if "toughness" in body else None), Ref.SELF),)
        if (sized := re.match(r"(.+?) gets? [+-]x/[+-]y, where x is ", body)) and (subject := OBJECTS.read(sized[1])):
            return (Clause(ModifySize(_UNREAD, _UNREAD), subject),)
    return None


def going_on_from(previous: Clauses, body: str) -> Clauses | None:
    """A sentence that extends or replaces the change before it."""
    last = previous[-1]
    if not isinstance(last.effect, Change):
        return None
    if re.fullmatch(r"(?:if [^,]+, )?it gets [+-]\d+/[+-]\d+ instead(?: as long as [^,]+)?", body):
        return (Clause(ModifySize(_UNREAD, _UNREAD), last.subject),)
    if not body.startswith("the same is true for "):
        return None
    others = body.removeprefix("the same is true for ")
    if (subject := OBJECTS.read(others)) is not None:
        return tuple(replace(clause, subject=subject) for clause in previous)
    names = re.split(",? and |, ", others)
    if not isinstance(last.effect, GainAbilities) or not all(name in keyword_table() for name in names):
        return None
    # Protection and landwalk of an unknown kind are taken for the widest, since they are only in doubt.
    widest = {"protection": ALWAYS, "landwalk": Has("types", "land")}
    gained = GainAbilities(tuple(keyword(name, quality=widest.get(name)) for name in names))
    return (Clause(gained, last.subject, Unstated(others)),)
