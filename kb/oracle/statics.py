"""A paragraph of static abilities, sentence by sentence. What no grammar reads is kept, as `Unread`."""

import re

from kb.oracle.abilities import EVERYWHERE, Ability, Clause, Keyword, Static, Topic, Unread
from kb.oracle.changes import ChangeColors, ChangeTypes, SetSize
from kb.oracle.clauses import AFTER_A_KEYWORD, PARAGRAPHS, SENTENCES, Clauses, as_clauses, meaning_it, only_while
from kb.oracle.events import Kind
from kb.oracle.instructions.antecedents import EXILED_WITH_IT, UnboundError
from kb.oracle.instructions.binding import Scope
from kb.oracle.instructions.reading import lines_of
from kb.oracle.likewise import likewise
from kb.oracle.partial.blanks import going_on_from, with_a_blank
from kb.oracle.partial.statics import outline, outline_of_sequel
from kb.oracle.pronouns import is_unanchored, other_than_its_subject, pronouns
from kb.oracle.quoting import quoted_as_printed
from kb.oracle.replacements import Forbidden, Replacement
from kb.oracle.terms import Not, Ref, That
from kb.oracle.text import normalise, whole_sentences, without_quotes
from kb.oracle.walking import rewritten
from kb.oracle.watching.triggers import read_triggered
from ontology.values import replace

# On an instant or sorcery, these speak of the card itself and not of what it does as it resolves (113.6).
_ABOUT_THE_SPELL = re.compile(
    r"\bcast ~|\bto cast ~|~ costs?\b|~'s (?:mana )?cost|~ (?:can't|can|has|is (?:all|colorless|white|blue|black|red|"
    r"green))\b|^spend only|^x can't|^a deck can|~ is (?:in|on) |~ would be put|^remove ~ from your deck|"
    r"^if ~ was kicked, it has |^while |opening hand|^draft |as you draft"
)
_ON_RESOLUTION = re.compile(
    r"^(?:then )?if [^,]*\b(?:cast ~|~'s [^,]*cost)[^,]*, (?!you may (?:cast ~|pay)|~ costs|it costs)|as you cast ~"
)
_TWO_IN_ONE = re.compile(r"(If [^,.]+, )([^,.]+ can't be countered) and ")
_LINKED_TRIGGER = re.compile(r'^[^"]*?\. (?=When(?:ever)? |At the beginning )')


def read_statics(paragraph: str, names: tuple[str, ...], qualifying: Keyword | None = None) -> tuple[Ability, ...]:
    said = PARAGRAPHS.read(normalise(paragraph, names))
    if said is not None and (whole := _bound(as_clauses(said))):
        return (
            Static(
                text=paragraph, clauses=quoted_as_printed(_placed(whole), [(paragraph, normalise(paragraph, names))])
            ),
        )
    if linked := _LINKED_TRIGGER.search(paragraph):
        # A static ability and the triggered one that follows it in its paragraph (603.11).
        trigger = paragraph[linked.end() :]
        statics = read_statics(paragraph[: linked.end()].strip(), names, qualifying)
        if "this way" in trigger or trigger.startswith("When you do"):
            # Its event is one that only the sentence before it brings about.
            statics += (Static(text=paragraph, clauses=(Clause(Unread(frozenset({Topic.PLAYING}))),)),)
        return (*statics, read_triggered(trigger, lines_of(trigger, names)))
    found: list[Static] = []
    for sentence in whole_sentences(paragraph, names):
        body = normalise(sentence, names)
        previous = found[-1].clauses if found else ()
        clauses = _qualifying(qualifying, body) if qualifying else _sentence(body, previous)
        if found and (alike := likewise(normalise(found[-1].text, names), body)) != [body]:
            spelt_out = tuple(clause for each in alike for clause in _sentence(each, ()))
            clauses = clauses if any(isinstance(each.effect, Unread) for each in spelt_out) else spelt_out
        found.append(Static(text=sentence, clauses=quoted_as_printed(clauses, [(sentence, body)])))
    return tuple(found)


def _sentence(body: str, previous: Clauses) -> Clauses:
    subject = previous[0].subject if previous else None
    if body.startswith("otherwise, ") and subject and previous[0].condition:
        clauses = _bound(SENTENCES.read(body.removeprefix("otherwise, ")))
        # With no subject of its own, nothing would say what the condition's "it" is.
        if clauses and all(each.subject or Ref.IT not in pronouns(previous[0].condition) for each in clauses):
            return only_while(Not(previous[0].condition), meaning_it(subject, clauses))
    elif clauses := _bound(SENTENCES.read(body)):
        clauses = meaning_it(subject, clauses) if subject else clauses
        if not any(map(is_unanchored, clauses)):
            return _placed(clauses)
    if previous and (clauses := going_on_from(previous, body) or outline_of_sequel(body, previous)):
        return clauses
    return _placed(clauses) if (clauses := with_a_blank(body)) else outline(body)


def _bound(clauses: Clauses | None) -> Clauses | None:
    """A replacement effect has pronouns of its own. Elsewhere in a static ability, "that creature" is its subject."""

    def settled(part: object) -> object:
        if isinstance(part, Replacement):
            scope = Scope()
            scope.name(Ref.SELF, Ref.SELF)
            return scope.bind(part)
        if isinstance(part, That) and part.participle == "exiled":
            return EXILED_WITH_IT
        return (
            Ref.IT
            if isinstance(part, That) and part.noun not in ("amount", "other object") and not part.participle
            else None
        )

    try:
        return rewritten(clauses, settled)
    except UnboundError:
        return None


def _placed(clauses: Clauses) -> Clauses:
    """Characteristic-defining abilities work in every zone (604.3)."""
    return tuple(
        replace(each, zones=EVERYWHERE) if _defines(each) or _guards_the_spell(each) else other_than_its_subject(each)
        for each in clauses
    )


def _guards_the_spell(clause: Clause) -> bool:
    """113.6g."""
    effect = clause.effect
    return (
        clause.subject is Ref.SELF and isinstance(effect, Forbidden) and effect.event.kind in (Kind.COUNTER, Kind.COPY)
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
    if (qualify := AFTER_A_KEYWORD.read(body)) and (said := qualify(keyword)):
        return as_clauses(said)
    if re.match(
        r"(?:this (?:ability|cost) |activate |x can't|if you cast|if ~|spend only|~ costs|equip |you can't )", body
    ):
        topics = {Topic.ACTIVATE} if keyword.kind == "activated" else {Topic.CAST, Topic.COST}
        return (Clause(Unread(frozenset(topics), only_itself=True), Ref.SELF, zones=EVERYWHERE),)
    return _sentence(body, ())


def about_the_spell(paragraph: str, names: tuple[str, ...]) -> tuple[tuple[Ability, ...], str]:
    """What an instant or sorcery says about casting it is static; the rest it does as it resolves."""
    parts = whole_sentences(_TWO_IN_ONE.sub(r"\1\2. \1", paragraph), names)
    about = [_is_about_the_spell(normalise(sentence, names)) for sentence in parts]
    if about and about[0] and (all(about) or PARAGRAPHS.read(normalise(paragraph, names)) is not None):
        return tuple(map(_on_the_stack, read_statics(" ".join(parts), names))), ""
    sorted_out = list(zip(parts, about, strict=True))
    statics = [ability for sentence, static in sorted_out if static for ability in read_statics(sentence, names)]
    return tuple(map(_on_the_stack, statics)), " ".join(sentence for sentence, static in sorted_out if not static)


def _on_the_stack(ability: Ability) -> Ability:
    """A spell is never on the battlefield. What isn't read of it may be part of what it does."""

    def placed(clause: Clause) -> Clause:
        effect = clause.effect
        if isinstance(effect, Unread) and not effect.only_itself:
            clause = (
                replace(clause, effect=replace(effect, topics=effect.topics | {Topic.PLAYING}))
                if clause.zones is None
                else clause
            )
        return replace(clause, zones=clause.zones or frozenset({"stack"}))

    return replace(ability, clauses=tuple(map(placed, ability.clauses))) if isinstance(ability, Static) else ability


def _is_about_the_spell(body: str) -> bool:
    bare = without_quotes(body)
    if not bare.startswith("spend only"):
        bare = re.sub(r"spent to cast ~", "spent", bare)
    if bare.startswith("as an additional cost to cast"):
        return True
    return _ABOUT_THE_SPELL.search(bare) is not None and not _ON_RESOLUTION.search(bare)
