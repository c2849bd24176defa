"""What follows the word "target": where the description ends, and what it means."""

import re

from kb.oracle.grammar import Grammar
from kb.oracle.instructions.groups import OPENS_IT, TOGETHER
from kb.oracle.nouns import ADJECTIVES, HEADS
from kb.oracle.phrases import ANY_TARGET, ANYTHING
from kb.oracle.programs import Slot, Together
from kb.oracle.terms import (
    BATTLEFIELD,
    Ambiguous,
    Filter,
    Marked,
    Not,
    Ref,
    State,
    Who,
    all_of,
    any_of,
    is_pronoun,
)
from kb.oracle.walking import walk
from ontology.values import replace

_DESCRIPTIONS: Grammar[Filter] = Grammar("target_description")
_ABILITIES: Grammar[Filter] = Grammar("stack_ability")

_LONGEST = 26
# After one of these the description is certainly over.
_ENDS = re.compile(
    r"""\Z|[.;:]|'s?\b|'\ |\ —|\ \||\ \d|,\ (?!or\b|and/or|each\ (?:with|of\ which)|with|that\ (?!player|creature))|
    \ (?:
    (?:get|gain|become|deal|fight|block|attack|lose|draw|discard|reveal|sacrifice|mill|exile|shuffle|choose|create|put|
    take|skip|look|return|untap|tap|phase|explore|connive|control|own|pay|face|destroy|assign|investigate|add|activate|
    exchange|separate|name|flip|roll|play|cast|surveil|proliferate|endure|manifest|amass|guess|remove|win|count)s?|
    searches|scries|dies|discarded|without\ paying|on\ your\ choice|
    has|have|is|are|isn't|can|can't|may|must|do|does|doesn't|don't|would|and|then|to|into|onto|
    until|unless|if|for|equal|instead|at|where|
    each(?!\ with)|both|twice|under|during|this\ (?:turn|combat)|perpetually|also|
    (?<!blocked\ )by|as\ (?:though|you\ cast|long)|on\ (?:top|the\ (?:top|bottom))|
    from\ combat|that\ (?:much|many)|a\ number|
    (?:two|three|x)\ times|
    (?:second|third|fourth)\ from|of\ (?:an\ opponent's|their|your|defending\ player's)\ choice
    (?!\ (?:they|that|you|an\ opponent|from|with))
    )\b""",
    re.VERBOSE,
)
# These can only narrow it.
_NARROWS = re.compile(
    r" (?:with|without|that|that's|whose|who|of|each with|named|other than|not|from|in|you|you've|"
    r"an opponent|chosen|cast|dealt|"
    r"blocking|blocked|attacking|attached|exiled|put|controlled|except)\b"
)
_MAY_WIDEN = re.compile(r"\b(?:and/)?or (?!less|greater|more|fewer|equal|toughness|blocked|was |were |blocking)")
_AND_WITHIN = re.compile(r" and (?!control\b|toughness|with\b|that\b|(?:white|blue|black|red|green)$)")
_THAT_PLAYERS = re.compile(
    r" (?:(?:that player or that planeswalker's controller|that player|that opponent|they) controls?|"
    r"(?:from|in) (?:that player's|their) (graveyard))\b"
)
_TOGETHER: dict[str, Together] = {
    " from a single graveyard": "one player's",
    " in a single graveyard": "one player's",
    " from a player's graveyard": "one player's",
    " from an opponent's graveyard": "one player's",
    " controlled by the same player": "one player's",
    " with the same controller": "one player's",
    " a player controls": "one player's",
    " an opponent controls": "perhaps one player's",
    " controlled by different players": "different players'",
    " with different controllers": "different players'",
}
_ANY_BUT = re.compile(r" that isn't (an? \w+)$")
_GROUP = re.compile(f" ((?:{OPENS_IT}).+?)(?= from | in |$)")
_ZONE_ENDING = re.compile(r" (?:from|in) (?:\S+ ){0,2}graveyards?\b")

_ABILITIES.means(
    State.ABILITY, "(?:activated or triggered )?abilit(?:y|ies)", "activated ability,? or triggered ability"
)


@_ABILITIES.form("(activated|triggered|loyalty) ability")
def _ability_of_a_kind(kind: str) -> Filter:
    return all_of(State.ABILITY, Marked(kind))


@_DESCRIPTIONS.form("(?!an? |each |all |any |the |it\\b|they|them|that |those |you\\b|~)<anything>", "<stack_ability>")
def _as_it_is(description: Filter) -> Filter:
    return description


@_DESCRIPTIONS.form("<objects> or <stack_ability>", "<stack_ability> or <objects>")
def _either(first: Filter, second: Filter) -> Filter:
    return any_of(first, second)


@_DESCRIPTIONS.form("(spell or )?<stack_ability> (?=you |an opponent |with a single|that targets)<qualifier>")
def _qualified_ability(spell: str | None, ability: Filter, qualifier: Filter) -> Filter:
    return all_of(any_of(State.SPELL, ability) if spell else ability, qualifier)


@_DESCRIPTIONS.form("(?=.*abilit)<target_description> (?=from an? .+ source$)<qualifier>")
def _by_its_source(ability: Filter, source: Filter) -> Filter:
    return all_of(ability, source)


def read_slot(after: str, *, any_target: bool) -> tuple[Slot, int] | None:
    """The slot that the text after "target" begins with, and the length of its description."""
    if any_target and (but := _ANY_BUT.match(after)) and (kind := ADJECTIVES.read(but[1])):
        return Slot(any_of(Who.ANY, all_of(ANY_TARGET, Not(kind))), is_any_target=True), but.end()
    ends = [found.start() for found in re.finditer(r"[ ,.;:']|\Z", after) if found.start()][:_LONGEST]
    for end in reversed(ends):
        phrase = after[1:end]
        if phrase.endswith(" chosen at random") and (slot := _described(phrase.removesuffix(" chosen at random"))):
            return replace(slot, at_random=True), end
        # Cut off in the middle, a comparison would be with something else.
        narrowed = _NARROWS.match(after, end) and not re.search(r"\b(?:than|equal|number|among)\b", phrase)
        if not (narrowed or _ENDS.match(after, end)) or not _may_describe(phrase):
            continue
        slot = _described(phrase)
        if slot is not None:
            return _ended(slot, after, end)
    return _ended(Slot(ANY_TARGET, is_any_target=True), after, 0) if any_target else None


def _may_describe(phrase: str) -> bool:
    if re.search(r"\bor (?:it|that \w+|you)$", phrase):
        return False
    if _AND_WITHIN.search(phrase) or re.search(r"\btarget \w|controls? this turn|time counters on it$|[.;:]", phrase):
        return False
    if re.search(r"\b(?:blocking|blocked by) (?:enchanted|equipped) ", phrase):
        return False
    # Commas make a list, which ends in "or", or join denials.
    last = re.split(", (?!non)", phrase)
    return len(last) == 1 or last[-1].startswith(("or ", "and/or "))


def _described(phrase: str) -> Slot | None:
    if (words := _GROUP.search(phrase)) and (group := TOGETHER.read(words[1])) is not None:
        slot = _described(phrase.replace(words[0], ""))
        return slot and replace(
            slot,
            group=group,
            unsure=words[1] if any(map(is_pronoun, walk(group))) else slot.unsure,
        )
    together: Together = next((how for words, how in _TOGETHER.items() if words in phrase), "")
    phrase = re.sub(r" (?:controlled by|with) (?:the same|different) (?:player|controller)s?$", "", phrase)
    of_that_player = _THAT_PLAYERS.search(phrase)
    if of_that_player:
        phrase = _THAT_PLAYERS.sub(" in a graveyard" if of_that_player[1] else "", phrase)
    found = _meaning(phrase.replace(" each with ", " with "))
    if found is None:
        return None
    return Slot(found, of_that_player=of_that_player is not None, together=together)


def _meaning(phrase: str) -> Filter | None:
    # After "target", "enchanted creature" is any creature with an Aura, not the one that the source is on.
    if phrase.startswith(("enchanted ", "equipped ")) and Ref.HOST in walk(_DESCRIPTIONS.read(phrase)):
        return HEADS.read(phrase)
    phrase = re.sub(r"^(white|blue|black|red|green) or (\w+) (non.*)", r"\1 \3 or \2 \3", phrase)
    *earlier, _ = items = re.split(r", (?:or |(?!non\w+ creature))", phrase)
    # In these lists each item is whole, and shares no words with the others.
    if earlier and ("ability" in phrase or any(" with " in item or item == "spell" for item in earlier)):
        meanings = [meaning for item in items if (meaning := _DESCRIPTIONS.read(item)) is not None]
        if {"activated ability", "triggered ability"} <= set(items):
            meanings.append(State.ABILITY)
            items.append("ability")
        return any_of(*meanings) if len(meanings) == len(items) else None
    return _DESCRIPTIONS.read(phrase)


def _ended(slot: Slot, after: str, end: int) -> tuple[Slot, int] | None:
    rest = after[end:]
    # A list that goes on past what could be read may allow more than the part that was.
    goes_on = re.match(r"(?:,|s? and) ([\w-]+)", rest)
    if goes_on and (rest[0] == "," or after[:end].endswith("s")) and _is_descriptive(goes_on[1]):
        return None
    if _ENDS.match(rest):
        return slot, end
    narrowing = re.split(r"[.;]|, (?:then|where)|\b(?:until|unless|gets?|gains?)\b", rest)[0]
    if not _NARROWS.match(rest) or _MAY_WIDEN.search(narrowing) or "that target " in narrowing:
        return None
    # A card, as opposed to a permanent, is somewhere else (109.2a).
    elsewhere = Not(BATTLEFIELD) if re.search(r"\bcards?$", after[:end]) else None
    narrower = slot.filter if elsewhere is None else all_of(slot.filter, elsewhere)
    return replace(slot, filter=narrower, unsure=narrowing.strip()), end


def _is_descriptive(word: str) -> bool:
    return word in ("activated", "triggered", "player", "players") or ADJECTIVES.read(word) is not None


def with_shared_endings(slots: list[Slot], gaps: list[str]) -> tuple[Slot, ...] | None:
    """In "target creature card and target land card from your graveyard", the ending describes both."""
    ending = ""
    for place in reversed(range(len(slots))):
        slot = slots[place]
        phrase = slot.text.partition("target ")[2]
        listed = place + 1 < len(slots) and gaps[place + 1] in (", ", " and ", ", and ", " and/or ", ", and/or ")
        ending = ending if listed else ""
        if own := _ZONE_ENDING.search(phrase) or re.search(r" (?:you|an opponent) (?:don't )?controls?", phrase):
            ending = own.group()
        elif re.match(r"(?:\S+ ){0,5}cards?\b", phrase) and not (slot.unsure or re.search("exile|suspended", phrase)):
            if "graveyard" not in ending or (shared := ANYTHING.read(phrase + ending)) is None:
                return None
            slots[place] = replace(slot, filter=shared)
        elif (
            "control" in ending
            and "control" not in phrase
            and not slot.other_than
            and (shared := ANYTHING.read(phrase + ending)) is not None
        ):
            slots[place] = replace(slot, filter=Ambiguous(phrase + ending, (slot.filter, shared)))
    return tuple(slots)
