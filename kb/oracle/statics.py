"""A paragraph of static abilities, sentence by sentence. What no grammar reads is kept, as `Unread`."""

import re
from dataclasses import replace

from kb.oracle.abilities import EVERYWHERE, Ability, Clause, Keyword, SpellText, Static, Topic, Unread
from kb.oracle.blanks import going_on_from, with_a_blank
from kb.oracle.changes import ChangeColors, ChangeTypes, SetSize
from kb.oracle.clauses import PARAGRAPHS, SENTENCES, Clauses, as_clauses, meaning_it, only_while
from kb.oracle.outlines import outline, outline_of_sequel
from kb.oracle.pronouns import is_unanchored, other_than_its_subject, pronouns
from kb.oracle.terms import Not, Ref
from kb.oracle.text import normalise, sentences, without_quotes

# On an instant or sorcery, these speak of the card itself and not of what it does as it resolves (113.6).
_ABOUT_THE_SPELL = re.compile(
    r"\bcast ~|\bto cast ~|~ costs?\b|~'s (?:mana )?cost|~ (?:can't|can|has|is (?:all|colorless|white|blue|black|red|"
    r"green))\b|^spend only|^x can't|^a deck can|~ is (?:in|on) |~ would be put|^remove ~ from your deck|"
    r"^while |opening hand|^draft |as you draft"
)
_ON_RESOLUTION = re.compile(
    r"^(?:then )?if [^,]*\b(?:cast ~|~'s [^,]*cost)[^,]*, (?!you may (?:cast ~|pay)|~ costs|it costs)|as you cast ~"
)


def read_statics(paragraph: str, names: tuple[str, ...], qualifying: Keyword | None = None) -> tuple[Ability, ...]:
    if (said := PARAGRAPHS.read(normalise(paragraph, names))) is not None:
        return (Static(text=paragraph, clauses=_placed(as_clauses(said))),)
    found: list[Static] = []
    for sentence in _whole_sentences(paragraph, names):
        body = normalise(sentence, names)
        previous = found[-1].clauses if found else ()
        clauses = _qualifying(qualifying, body) if qualifying else _sentence(body, previous)
        found.append(Static(text=sentence, clauses=clauses))
    return tuple(found)


def _whole_sentences(paragraph: str, names: tuple[str, ...]) -> list[str]:
    """A full stop inside the card's own name ends no sentence."""
    dotted = [name for name in names if re.search(r"[.!] |!$", name)]
    for name in dotted:
        paragraph = paragraph.replace(name, "~")
    return sentences(paragraph)


def _sentence(body: str, previous: Clauses) -> Clauses:
    subject = previous[0].subject if previous else None
    if body.startswith("otherwise, ") and subject and previous[0].condition:
        clauses = SENTENCES.read(body.removeprefix("otherwise, "))
        # With no subject of its own, nothing would say what the condition's "it" is.
        if clauses and all(each.subject or Ref.IT not in pronouns(previous[0].condition) for each in clauses):
            return only_while(Not(previous[0].condition), meaning_it(subject, clauses))
    elif clauses := SENTENCES.read(body):
        clauses = meaning_it(subject, clauses) if subject else clauses
        if not any(map(is_unanchored, clauses)):
            return _placed(clauses)
    if previous and (clauses := going_on_from(previous, body) or outline_of_sequel(body, previous)):
        return clauses
    return _placed(clauses) if (clauses := with_a_blank(body)) else outline(body)


def _placed(clauses: Clauses) -> Clauses:
    """Characteristic-defining abilities work in every zone (604.3)."""
    return tuple(
        replace(each, zones=EVERYWHERE) if _defines(each) else other_than_its_subject(each) for each in clauses
    )


def _defines(clause: Clause) -> bool:
    if clause.subject is not Ref.SELF or clause.condition is not None:
        return False
    effect = clause.effect
    if isinstance(effect, ChangeTypes):
        return not effect.types and "<chosen>" not in effect.subtypes
    return isinstance(effect, SetSize) or (isinstance(effect, ChangeColors) and "<chosen>" not in effect.colors)


def _qualifying(keyword: Keyword, body: str) -> Clauses:
    """A sentence after a keyword's cost says more about that cost, or about when it may be paid."""
    if re.match(
        r"(?:this (?:ability|cost) |activate |x can't|if you cast|if ~|spend only|~ costs|equip |you can't )", body
    ):
        topics = {Topic.ACTIVATE} if keyword.kind == "activated" else {Topic.CAST, Topic.COST}
        return (Clause(Unread(frozenset(topics), only_itself=True), Ref.SELF, zones=EVERYWHERE),)
    return _sentence(body, ())


def read_spell_paragraph(paragraph: str, names: tuple[str, ...]) -> tuple[Ability, ...]:
    """What an instant or sorcery says about casting it is static; the rest it does as it resolves."""
    parts = _whole_sentences(paragraph, names)
    about = [_is_about_the_spell(normalise(sentence, names)) for sentence in parts]
    if about and about[0] and (all(about) or PARAGRAPHS.read(normalise(paragraph, names)) is not None):
        return read_statics(paragraph, names)
    statics = [
        ability
        for sentence, static in zip(parts, about, strict=True)
        if static
        for ability in read_statics(sentence, names)
    ]
    rest = " ".join(sentence for sentence, static in zip(parts, about, strict=True) if not static)
    return (*statics, SpellText(text=rest, body=normalise(rest, names)))


def _is_about_the_spell(body: str) -> bool:
    bare = without_quotes(body)
    if not bare.startswith("spend only"):
        bare = re.sub(r"spent to cast ~", "spent", bare)
    if bare.startswith("as an additional cost to cast"):
        return True
    return _ABOUT_THE_SPELL.search(bare) is not None and not _ON_RESOLUTION.search(bare)
