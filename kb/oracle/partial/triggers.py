"""A trigger condition that isn't read still names its kinds of event, and often their subject."""

import re

from kb.oracle.events import ON_BATTLEFIELD, EventPattern, Kind
from kb.oracle.phrases import OBJECTS
from kb.oracle.terms import is_pronoun

_KINDS = {
    r"\benters?\b|\bcreates?\b": (Kind.MOVE,),
    r"\bdies?\b|\bleaves?\b|put into|sacrifice|discard|\bmill|\bexiled?s?\b": (Kind.MOVE,),
    "destroy|returned|onto the battlefield": (Kind.MOVE,),
    r"\battacks?\b|attacked": (Kind.ATTACK, Kind.UNBLOCKED),
    r"\bblocks?\b|becomes? blocked": (Kind.BLOCK, Kind.BLOCKED),
    r"\bdeals?\b|\bdealt\b(?! damage by| damage this)|prevented": (Kind.DAMAGE, Kind.PREVENT),
    r"\bcasts?\b|\bexpend\b|\bspends?\b|\bplays?\b|\bkicks?\b": (Kind.CAST, Kind.PLAY_LAND, Kind.ACTIVATE),
    r"\bcop(?:y|ies)\b": (Kind.COPY,),
    r"\bactivates?\b|\bactivated\b|\bcycles?\b|\bcrews?\b|crewed|\bsaddles?\b|saddled|\bstations?\b": (Kind.ACTIVATE,),
    r"\btargets? of\b|\bcrime\b": (Kind.TARGET,),
    r"\b(?:gains?|loses?|pays?)\b.*\blife\b": (Kind.GAIN_LIFE, Kind.LOSE_LIFE),
    r"\bdraws?\b": (Kind.DRAW,),
    r"\bcounters?\b.* (?:put on|removed)|"
    r"\b(?:puts?|removes?|gets?)\b.*(?:counter|\{e\})": (
        Kind.PUT_COUNTERS,
        Kind.REMOVE_COUNTERS,
    ),
    r"\bcountered\b|\bcounters a\b": (Kind.COUNTER,),
    r"\b(?:un)?taps?\b|becomes? (?:un)?tapped|(?:is|are) tapped": (Kind.TAP, Kind.UNTAP),
    r"\battached\b.*|\battach\b": (Kind.ATTACH, Kind.UNATTACH),
    r"\btransforms?\b": (Kind.TRANSFORM,),
    r"face up": (Kind.TURN_FACE_UP,),
    r"(?:gains?|loses?) control": (Kind.CONTROL,),
    r"^at ": (Kind.STEP_BEGINS,),
    r"\b(?:scry|scries|surveils?|rolls?|flips?|wins?|explores?|connives?|mutates?|exploits?|exerts?|unlock|tempts|"
    r"completes?|votes?|voting|search(?:es)?|shuffles?|reveals?|clash|proliferates?|investigates?|forages?|discovers?|"
    r"collects?|manifests?|bend|monstrous|renowned|level|chaos|planeswalks?|encounter|set \S+ in motion|specializes?|"
    r"visit|open|foretell|plotted|gift|enlists?|evolves?|trains?|mentors?|solve|"
    r"day|night|monarch|initiative)\b": (Kind.ACTION,),
}
_SUBJECT = re.compile(r"when(?:ever)? (?:\w+ or more )?(.+?) (?:attacks?|blocks?|becomes? blocked|enters?)\b(?!.* or )")
_STEPS = {"upkeep": "upkeep", "end step": "end", "draw step": "draw", "beginning of combat": "beginning_of_combat"}


def unread_patterns(opening: str) -> tuple[EventPattern, ...]:
    kinds = dict.fromkeys(kind for words, named in _KINDS.items() if re.search(words, opening) for kind in named)
    found = _SUBJECT.match(opening)
    subject = OBJECTS.read(found[1]) if found and len(kinds) <= 2 else None
    steps = [step for words, step in _STEPS.items() if words in opening]
    only_enters = re.search(r"\benters?\b", opening) and " or " not in opening.partition(" enter")[2] and subject
    return tuple(
        EventPattern(
            kind,
            what=None if is_pronoun(subject) else subject,
            to=ON_BATTLEFIELD if only_enters and kind is Kind.MOVE else frozenset(),
            detail=steps[0] if kind is Kind.STEP_BEGINS and len(steps) == 1 else "",
            unread=True,
        )
        for kind in kinds or (Kind.ANY,)
    )
