"""Sentences that no grammar reads, but whose form tells which topics they can bear on.

A sentence of no known form bears on every topic, from every zone.
"""

import re
from functools import cache

from kb.engine.oracle.abilities import EVERY_TOPIC, EVERYWHERE, Clause, Inert, Topic, Unread
from kb.engine.oracle.changes import Change
from kb.engine.oracle.clauses import Clauses
from kb.engine.oracle.combat import Cant
from kb.engine.oracle.conditions import CONDITIONS, DURING
from kb.engine.oracle.text import without_quotes

_CASTING = (Topic.CAST, Topic.COST, Topic.LAND_PLAY)
_HARM = (Topic.DAMAGE, Topic.LIFE)
_LEAVING = (Topic.ZONE_CHANGE, Topic.STATE_BASED)
_OUTSIDE_COMBAT = EVERY_TOPIC - {
    Topic.ATTACK,
    Topic.BLOCK,
    Topic.DAMAGE_ASSIGNMENT,
    Topic.CHARACTERISTICS,
    Topic.TARGET,
}
_SUBJECT = r"[\w~' ,/+-]+?"
_IF = r"(?:if|the (?:first|next) time) [^,]*(?:, [^,]*){0,3}? would "

# Each form, by how it begins, with the topics that it may bear on. The first that fits counts.
_FORMS: tuple[tuple[str, tuple[Topic, ...]], ...] = (
    (r".*\benters? as a copy|as (?:~|it) (?:enters|is turned).*\b(?:it|~) (?:becomes|gains|has|is an?)\b", tuple(Topic)),
    (r"(?:if [^,]+, )?(?:~|it) (?:enters|escapes) (?:tapped )?with (?!.*counter)|.* counters? on it and with (?!an? )", tuple(Topic)),
    (r"as (?:~|it)(?: enters| is turned face up| transforms| becomes attached)[^,]*, ", ()),
    (rf"(?:if [^,]+, |until [^,]+, )?(?:you may have )?{_SUBJECT} (?:enters?|escapes) (?:tapped|untapped|prepared|with|under|face down)\b", ()),
    (r"if it's neither day nor night, it becomes day as ~ enters$", ()),
    (r"if ~ is in your opening hand|if ~ is your commander, choose a color before|any time you could mulligan|room abilities of dungeons|you may reveal ~ from your opening hand|(?:before|as) (?:you shuffle|the game begins)", ()),
    (r"(?:after you draft|you may exert ~ as it attacks$|draft ~|reveal ~ as you draft|as you draft|instead of drafting|immediately after the draft|during the draft)", ()),
    (r"~ can be your commander$|a deck can have |remove ~ from your deck before playing|~ can't be your commander$", ()),
    (rf"{_IF}(?:enter|be turned face up|explore|connive|proliferate|scry|surveil|learn|investigate|untap|flip|roll|assemble|planeswalk|create|copy|search|mill|discard|cause you to discard)", ()),
    (r"if (?:an effect would create|one or more [\w ]*tokens would be created)", ()),
    (r"if [^,]*(?:, [^,]*){0,3} triggers?, (?:that ability|it) triggers an additional time$", ()),
    (r"if a spell or ability an opponent controls causes you to discard", ()),
    (rf"{_SUBJECT} (?:entering|dying)[\w ]* (?:don't|doesn't) cause abilities[\w ]* to trigger$", ()),
    (rf"{_IF}draw |.*\bmaximum hand size\b", (Topic.HAND,)),
    (rf"{_IF}(?:deal|be dealt|reduce your life)|prevent |all (?:combat )?damage that would be dealt|.*damage.* can't be prevented", (*_HARM, Topic.COUNTERS)),
    (r"(?:all )?(?:combat )?damage (?:isn't removed|doesn't cause|is dealt|dealt|that would|can't)", (*_HARM, Topic.STATE_BASED)),
    (rf"{_IF}(?:gain|lose|pay) [\w ]*life|{_IF}cause [\w ]+ to (?:gain|lose) life", (*_HARM, Topic.COST)),
    (rf"{_IF}(?:lose|win) the game", (Topic.WIN_LOSE, Topic.STATE_BASED)),
    (rf"{_IF}(?:be put on|put [^,]*counters?|get [^,]*(?:counters?|\{{e\}}))", (Topic.COUNTERS, Topic.DAMAGE)),
    (rf"{_IF}(?:die|be destroyed|be put into|leave the battlefield|be exiled)", _LEAVING),
    (rf"{_IF}begin |(?:each player |players )?skips? (?:your|their) (?:draw|upkeep|untap) steps?$", (Topic.TURNS,)),
    (r"if (?:you tap|a player taps|[\w ]+ is tapped) [\w ]*for (?:two or more )?mana, |if you would lose unspent mana", (Topic.MANA,)),
    (r"(?:you|players) (?:may|can) spend (?:[\w ]+ )?mana as though|mana of any type can be spent|spend only ", (Topic.MANA, Topic.COST)),
    (r"(?:you|players) don't lose unspent [\w ]*mana as steps and phases end$", ()),
    (r"(?:players |your opponents )?plays? with (?:the top card of|their hands|your hand)[\w ]* revealed$", ()),
    (r"you may look at (?:the top card of your library|face-down creatures[\w ']*|cards exiled with ~)(?: any time)?$", ()),
    (r"(?:you may )?reveal (?:the first|each) card you draw|while (?:voting|you're searching)", (Topic.CAST,)),
    (r"(?:you may choose not to untap|untap (?:all|each|~)) [^,]*during [\w ']*untap steps?$", ()),
    (rf"{_SUBJECT} (?:don't|doesn't|can't) untap (?:more than [\w ]+ )?during [\w ']*untap steps?\b", ()),
    (rf"{_SUBJECT} (?:crews?|saddles?|stations?) (?:vehicles|mounts|permanents)[^.]*(?:as though|using) its", (Topic.ACTIVATE,)),
    (r"~ has all (?:activated|loyalty) abilities of ", (Topic.ACTIVATE, Topic.MANA)),
    (r"(?:you may |once [\w ]+, you may )activate |(?:the first )?[\w ]*abilit(?:y|ies) [^,]*(?:costs? \S+ (?:less|more)|can't be activated)", (Topic.ACTIVATE,)),
    (r"(?:as an additional cost to cast|.*rather than pay ~'s mana cost$|rather than pay|cast ~ only|you can't cast ~|x can't be)", _CASTING),
    (r"(?:once [\w ]+, |during [\w ']+, |until [\w ]+, )?(?:you|each player|any player|players|its owner) may (?:look at [^,]+, and (?:you may )?)?(?:cast|play|pay [^,]* rather than pay|plot|foretell)\b", _CASTING),
    (r"[^\"]*(?:\bspells?\b|~|commander)[^\"]* costs? (?:up to )?(?:\S+ (?:less|more)|an additional [^,]+) to cast\b", (Topic.COST,)),
    (r"(?:the (?:first|next) |each )?[\w ,-]*spells? (?:you|your opponents) (?:cast|control)\b[^\"]* (?:has|have|gains?|can't be countered)\b", (*_CASTING, Topic.DAMAGE)),
    (r"each [\w ,-]*cards? (?:in your (?:hand|graveyard)|you own that isn't on the battlefield)[\w ']* has \w+", (*_CASTING, Topic.ACTIVATE)),
    (r"(?:players|you|your opponents|each (?:player|opponent)) can't (?:cast|play)\b", _CASTING),
    (r"(?:players|you|your opponents|each (?:player|opponent)) can't (?:search|draw|shuffle|venture|become the monarch)", (Topic.HAND,)),
    (r"[\w ,]*cards (?:in|from) [\w ]+ can't enter$", (Topic.LAND_PLAY,)),
    (r"(?:all )?[\w-]+ costs (?:you pay |your opponents pay )?cost \S+ (?:less|more)|players can't cycle", (Topic.COST, Topic.ACTIVATE)),
    (r"(?:~ can be attached only to|counters remain on ~)", (Topic.STATE_BASED, Topic.ACTIVATE)),
    (r"spells and abilities your opponents control can't cause (?:you|their controller) to (?:sacrifice|search|discard)", ()),
    (r"if [^,]+ attacks, [^,]+ attacks? if able$|each (?:opponent must|player may) attack |~ can't attack a player it has", (Topic.ATTACK,)),
    (r"this effect (?:can't reduce|reduces only)", (Topic.COST, Topic.ACTIVATE)),
    (r"the \"\" doesn't apply", (Topic.STATE_BASED,)),
    (rf"{_SUBJECT} can't attack(?: [\w' ]+)? (?:unless|if) (?!.*\band can)", (Topic.ATTACK,)),
    (rf"{_SUBJECT} can't (?:block|be blocked)(?: [\w' ]+)? (?:unless|if|as long as|by) (?!.*\band can)", (Topic.BLOCK,)),
    (rf"{_SUBJECT} can't attack or block (?:unless|if) (?!.*\band can)", (Topic.ATTACK, Topic.BLOCK)),
)  # fmt: skip
# Whatever its form, a sentence that says what may or may not be done bears on that.
_VERBS = (
    (re.compile(r"\battacks?\b|\bbe attacked|attackers"), Topic.ATTACK),
    (re.compile(r"\bblocks?\b|\bbe blocked|blockers"), Topic.BLOCK),
    (re.compile(r"\btarget"), Topic.TARGET),
    (re.compile(r"\b(?:can't|cannot|can|may|must|be|only) cast\b|\bcasting\b"), Topic.CAST),
    (re.compile(r"\bassign"), Topic.DAMAGE_ASSIGNMENT),
)
_FROM_ELSEWHERE = re.compile(
    r"cast ~|~ costs|~'s (?:mana )?cost|~ (?:is )?(?:from|in) |~ would be put|^x can't|^spend only|~ can't be (?:cast|played)|play ~"
)
_SEQUEL = re.compile(
    r"(?:if (?:you|they|that player|a player|no one) (?:do|does|don't|doesn't|can't)|otherwise|when you do|then|"
    r"if [^,]*\b(?:this way|that \w+|it's|it was|it has|they)\b[^,]*|for each [^,]+|you (?:gain|lose|may)|put|remove|exile|"
    r"draw|that (?:player|much)|each of those|the \w+ cost is|its \w+ cost is|those spells|(?:and )?you may spend|"
    r"(?:it|~|that \w+|they) (?:enters?|deals)|this (?:effect|cost|ability)|do this only|sacrifice|return|shuffle|mana of any)\b"
)
_CHANGES_SOMETHING = re.compile(
    r"\b(?:gets? [+-]|(?:gains?|loses?) (?!\S+ life|life|that much|twice|the game)|becomes?|\"\"|is an? \w+ in addition)"
)


@cache
def _forms() -> list[tuple[re.Pattern[str], frozenset[Topic]]]:
    return [(re.compile(pattern), frozenset(topics)) for pattern, topics in _FORMS]


def outline(body: str) -> Clauses:
    whole = without_quotes(body)
    bare = _without_its_condition(whole)
    forms = (topics for form, topics in _forms() if form.match(bare) or form.match(whole))
    if (topics := next(forms, None)) is None:
        return (Clause(Unread(), zones=EVERYWHERE),)
    return _bearing_on(topics, whole)


def outline_of_sequel(body: str, previous: Clauses) -> Clauses | None:
    """ "If you do, ..." goes on with the sentence before it, and bears on what that one bears on."""
    bare, before = without_quotes(body), previous[-1]
    if re.match(r"when(?:ever)? (?:you do|they do|[^,]* this way)[^,]*, ", bare):
        return (Clause(Inert("a reflexive trigger, which is assumed not to have been used")),)
    if re.match(r"(?:the|its|their) [\w-]+ cost is equal to ", bare):
        return _bearing_on(frozenset({Topic.CAST, Topic.COST, Topic.ACTIVATE}), bare, before.zones)
    if not _SEQUEL.match(bare) or _CHANGES_SOMETHING.search(bare):
        return None
    if isinstance(before.effect, Inert | Unread):
        topics = before.effect.topics if isinstance(before.effect, Unread) else frozenset()
    elif isinstance(before.effect, Change) or type(before.effect).__module__ == Cant.__module__:
        return None
    else:
        topics = _OUTSIDE_COMBAT
    return _bearing_on(topics, bare, before.zones)


def _without_its_condition(body: str) -> str:
    if opening := re.match(r"(as long as|during|if) ([^,]+), ", body):
        understood = (DURING if opening[1] == "during" else CONDITIONS).read(opening[2]) is not None
        if understood or (opening[1] == "as long as" and not _CHANGES_SOMETHING.search(opening[2])):
            return body[opening.end() :]
    return body


def _bearing_on(topics: frozenset[Topic], body: str, zones: frozenset[str] | None = None) -> Clauses:
    spoken_of = {topic for verb, topic in _VERBS if verb.search(body)}
    if not topics and not spoken_of:
        return (Clause(Inert("happens as it enters, outside the game, or to nothing that can be asked about")),)
    anywhere = _FROM_ELSEWHERE.search(body) or (topics != EVERY_TOPIC and topics & {Topic.ATTACK, Topic.BLOCK})
    return (Clause(Unread(topics | spoken_of), zones=EVERYWHERE if anywhere else zones),)
