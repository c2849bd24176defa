"""Sentences that no grammar reads, but whose form tells which topics they can bear on.

A sentence of no known form bears on every topic, from every zone.
"""

import re
from functools import cache

from kb.oracle.abilities import EVERY_TOPIC, EVERYWHERE, Clause, Topic, Unread
from kb.oracle.changes import Change
from kb.oracle.clauses import Clauses
from kb.oracle.combat import Cant
from kb.oracle.conditions import CONDITIONS, DURING
from kb.oracle.grammar import LONGEST_PHRASE
from kb.oracle.partial.instructions import COMMON_KEYWORD, may_leave
from kb.oracle.partial.openings import FORMS
from kb.oracle.replacements import Forbidden, Replacement
from kb.oracle.text import without_quotes

_OUTSIDE_COMBAT = EVERY_TOPIC - {
    Topic.ATTACK,
    Topic.BLOCK,
    Topic.DAMAGE_ASSIGNMENT,
    Topic.CHARACTERISTICS,
    Topic.TARGET,
}
# Words with which a sentence could change characteristics besides what its form says.
_ALSO_CHANGES = re.compile(
    rf"^(?!.*\b(?:spells?|cards?)\b).*\b(?:ha(?:s|ve)|gains?|loses?|enters with) {COMMON_KEYWORD}(?! counter)|emblem|"
    rf"to gain|"
    r"\bgets? (?:an additional )?[+-]|\b(?:ha(?:s|ve)|gains?|loses?) (?:base|all abilities|\"\")|"
    r"in addition to (?:its|their) other [ct]"
    r"(?:olor|ype)|\bbecomes? an? "
)
# Whatever its form, a sentence that says what may or may not be done bears on that.
_VERBS = (
    (re.compile(r"\battacks?\b|\bbe attacked|attackers|\battacking\b(?! [\w-]*(?:creatures?|you|or)\b)"), Topic.ATTACK),
    (re.compile(r"\bblocks?\b|\bbe blocked|blockers|\bblocking\b(?! [\w-]*(?:creatures?|it|or)\b| ~)"), Topic.BLOCK),
    (re.compile(r"\btarget"), Topic.TARGET),
    (re.compile(r"\b(?:can't|cannot|can|may|must|be|only) cast\b|\bcasting\b"), Topic.CAST),
    (re.compile(r"\bassign"), Topic.DAMAGE_ASSIGNMENT),
    (
        re.compile(r"\b(?:can't|cannot|can|must|be|only) activate|\bactivation|\b(?:equip|unearth|power-up) cost"),
        Topic.ACTIVATE,
    ),
    (re.compile(r"\b(?:can't|cannot|must|only) (?:play|be played)"), Topic.LAND_PLAY),
    (re.compile(r"\bcosts? \S+ (?:more|less)\b"), Topic.COST),
)
# A form tells only how a sentence begins. One that goes on to a second statement, with a new subject, may say anything.
SECOND_STATEMENT = re.compile(
    r"; |(?:,? and|, but) (?!(?:you|it|they|that|its|their|the|this|those|if|as|an?|for|with|x|y|can|can't)\b|~)"
    r"(?!abilities |[\w ]+ are (?:created|copies))"
    r"(?:[\w-]+ ){1,6}(?:can't|cannot|must|may|are|is|cast spells|costs? \S+ more)\b"
)
# Unlike a permission, a ban or a tax that we can't read is heeded wherever its card is.
_HINDERS = re.compile(r"can't (?:cast|play|be cast|be activated)|\bcasts? \w+ only|costs? \S+ more to cast")
_FROM_ELSEWHERE = re.compile(
    r"cast ~|~ costs|~'s (?:mana )?cost|~ (?:is )?(?:from|in) |~ would be put|^x can't|^spend only|"
    r"~ can't be (?:cast|played)|play ~|~ is (?:at |on )?(?:the )?top|~ (?:is|remains) (?:exiled|suspended)"
)
_OWN_COST = re.compile(
    r"as an additional cost to cast ~,|(?:if [^,]+, )?~ costs |x can't be|.*rather than pay ~'s mana cost$|"
    r"(?:if [^,]+, )?rather than pay ~'s mana cost, |you can't (?:spend mana to )?cast ~"
)
_OWN_ENTERING = re.compile(r"(?:if [^,]+, )?(?:as )?(?:~|it) (?:enters|escapes)\b")
_SEQUEL = re.compile(
    r"(?:if (?:you|they|that player|a player|no one) (?:do|does|don't|doesn't|can't)|otherwise|when you do|then|"
    r"if [^,]*\b(?:this way|that \w+|it's|it was|it has|they)\b[^,]*|for each [^,]+|you (?:gain|lose|may)|put|remove|"
    r"exile|"
    r"draw|that (?:player|much)|each of those|the \w+ cost is|its \w+ cost is|those spells|(?:and )?you may spend|"
    r"(?:it|~|that \w+|they) (?:enters?|deals)|this (?:effect|cost|ability)|do this only|you may activate each|"
    r"sacrifice|return|shuffle|"
    r"mana of any)\b"
)
_CHANGES_SOMETHING = re.compile(
    r"\b(?:gets? [+-]|(?:gains?|loses?) (?!\S+ life|life|that much|twice|the game)|becomes?|\"\"|"
    r"is an? \w+ in addition)"
)


@cache
def _forms() -> list[tuple[re.Pattern[str], frozenset[Topic]]]:
    return [(re.compile("|".join(patterns)), frozenset(topics)) for topics, patterns in FORMS]


def outline(body: str) -> Clauses:
    if len(body) > LONGEST_PHRASE:
        return (Clause(Unread(), zones=EVERYWHERE),)
    whole = without_quotes(body)
    bare = _without_its_condition(whole)
    forms = (topics for form, topics in _forms() if form.match(bare) or form.match(whole))
    if (topics := next(forms, None)) is None:
        return (Clause(Unread(), zones=EVERYWHERE),)
    return _bearing_on(EVERY_TOPIC if _ALSO_CHANGES.search(whole) else topics, whole)


def outline_of_sequel(body: str, previous: Clauses) -> Clauses | None:
    """ "If you do, ..." goes on with the sentence before it, and bears on what that one bears on."""
    bare, before = without_quotes(body), previous[-1]
    if re.match(r"if [^,]* would be put into", bare):
        return None
    if re.match(r"(?:the|its|their) [\w-]+ cost is equal to ", bare):
        return _bearing_on(frozenset({Topic.CAST, Topic.COST, Topic.ACTIVATE}), bare, before.zones)
    if re.fullmatch(r"(?:if you (?:do|cast [\w ]+ this way), )?(?:it|they) gains? haste(?: until end of turn)?", bare):
        return (*may_leave(bare), Clause(Unread(frozenset({Topic.PLAYING})), zones=before.zones))
    if (
        not _SEQUEL.match(bare)
        or _ALSO_CHANGES.search(bare)
        or _CHANGES_SOMETHING.search(bare)
        or re.search(r"\benters? as a", bare)
    ):
        return None
    if isinstance(before.effect, Unread):
        if before.effect.only_itself and before.effect.topics == {Topic.ENTERING}:
            return (before,)
        topics = before.effect.topics
    elif isinstance(before.effect, Replacement | Forbidden):
        topics = frozenset({Topic.PLAYING})
    elif isinstance(before.effect, Change) or type(before.effect).__module__ == Cant.__module__:
        return None
    else:
        topics = _OUTSIDE_COMBAT
    return _bearing_on(topics, bare, before.zones)


def _without_its_condition(body: str) -> str:
    if opening := re.match(r"(as long as|during|if) ([^,]+), ", body):
        understood = (DURING if opening[1] == "during" else CONDITIONS).read(opening[2]) is not None
        if understood or (opening[1] == "as long as" and not _CHANGES_SOMETHING.search(opening[2])):
            return _without_its_condition(body[opening.end() :])
    return body


def _bearing_on(topics: frozenset[Topic], body: str, zones: frozenset[str] | None = None) -> Clauses:
    if SECOND_STATEMENT.search(body):
        return (Clause(Unread(), zones=EVERYWHERE),)
    spoken_of = {topic for verb, topic in _VERBS if verb.search(body)}
    anywhere = (
        _FROM_ELSEWHERE.search(body)
        or _HINDERS.search(body)
        or (topics != EVERY_TOPIC and topics & {Topic.ATTACK, Topic.BLOCK})
    )
    only_itself = topics | spoken_of <= {Topic.CAST, Topic.COST, Topic.LAND_PLAY} and _OWN_COST.match(body) is not None
    only_itself = only_itself or (topics | spoken_of == {Topic.ENTERING} and _OWN_ENTERING.match(body) is not None)
    return (Clause(Unread(topics | spoken_of, only_itself), zones=EVERYWHERE if anywhere else zones),)
