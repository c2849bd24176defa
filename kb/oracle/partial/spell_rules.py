"""Sentences on an instant or sorcery that lay down a rule with no duration, as a static ability does.

Nothing says that such a sentence waits for the spell to resolve, so it is heeded wherever its card is.
"""

import re
from collections.abc import Sequence

from kb.oracle.abilities import Deferred, Topic
from kb.oracle.casting.targets import Line
from kb.oracle.partial.instructions import is_one_shot
from kb.oracle.programs import Program, UnreadStep
from kb.oracle.text import without_quotes
from kb.oracle.walking import walk

_SPEAKS_OF = (
    (r"\battack", {Topic.ATTACK}),
    (r"\b(?:un)?block", {Topic.BLOCK}),
    (r"\bassign", {Topic.DAMAGE_ASSIGNMENT}),
    (r"\b(?:un)?target", {Topic.TARGET}),
    (r"\bcast|\bspells?\b", {Topic.CAST}),
    (r"\bactivat", {Topic.ACTIVATE}),
    (r"\bplay(?:ed|s|ing)?\b", {Topic.CAST, Topic.LAND_PLAY}),
    (r"\bcosts?\b", {Topic.COST}),
)
_LOOKS_BACK = re.compile(r"\b(?:if|unless|as long as)\b(?:(?!would|able|can't)[^,])* this turn")
_DURATION = re.compile(
    r"\bth(?:is|at) (?:turn|combat)\b|\buntil (?:(?:the )?end of|your|that|~)|\bfor as long as [^,]*\bremains?\b|"
    r"\brest of the game\b|\bnext (?:[\w-]+ ){0,2}(?:turn|step|phase|upkeep|spell|time)\b"
)
_OWN_TARGET = re.compile(
    r"(?<!can )(?<!can't )(?<!not )(?<!must )(?<!may )(?<!only )(?<!the )(?<!a )(?<!that )(?<!spells )(?<!abilities )"
    r"\btarget (?!(?:of|on|in|an?|only|if|unless|until|while|during|as)\b)"
)
_LAYS_DOWN = re.compile(
    r"\b(?:can|(?<!who )can't(?!,| be regenerated| be countered| be prevented)|cannot|must|as though|only|requires?|"
    r"each (?:turn|combat)|to (?:attack|block|activate|cast(?! ~| th| it)))\b"
)
# It goes on from an earlier sentence.
_SEQUEL = re.compile(
    r"^(?:it|they|that|those|then|also|otherwise|x is|the new|only you|spend this mana)\b|\bthis way\b|"
    r"\b(?:the|each) cop(?:y|ies)\b|\bfrom among\b|\b(?:th(?:ose|at)|the exiled|the other) (?:card|spell|pla|cre|pile)|"
    r"\b(?:cast|play|have) (?:it|them)\b|\binstead\b|^the \w+ cost is equal to "
)
_DONE_ONCE = re.compile(
    r"^when|\b(?:new|any) targets?\b|\bwithout paying (?:its|that card's) mana cost|\binstead\b|\bgoad\b|"
    r"\bbecome blocked$|\bcast up to \w+ |\bfrom your sideboard$|^(?:x is|seek|spell commander$|they enter)"
)
_OPENING_CONDITION = re.compile(r"^if [^,]+, ")


def rules_laid_down(lines: Sequence[Line], does: Deferred[Program]) -> tuple[tuple[str, frozenset[Topic]], ...]:
    """Each such sentence that isn't read as an instruction, with the topics that it speaks of."""
    suspects = [(line.text, _topics_of(without_quotes(line.body), is_first=line.opens_paragraph)) for line in lines]
    if not any(topics for _, topics in suspects):
        return ()
    unread = " ".join(step.text for step in walk(does.value) if isinstance(step, UnreadStep))
    return tuple((text, topics) for text, topics in suspects if topics and text in unread)


def _topics_of(sentence: str, *, is_first: bool) -> frozenset[Topic]:
    if _OWN_TARGET.search(sentence) or (not is_first and _SEQUEL.search(sentence)):
        return frozenset()
    if not _LAYS_DOWN.search(sentence):
        sentence = _OPENING_CONDITION.sub("", sentence)
        if _DONE_ONCE.search(sentence) or is_one_shot(sentence, strict=True):
            return frozenset()
    if _DURATION.search(_LOOKS_BACK.sub("", sentence)):
        return frozenset()
    return frozenset(topic for words, named in _SPEAKS_OF if re.search(words, sentence) for topic in named)
