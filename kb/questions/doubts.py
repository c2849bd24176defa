"""Why an `illegal` for the game as staged may not be the answer to the question.

A request says all that is there, and a question only some of it: the engine is right that a Vehicle isn't a creature,
but whoever asks whether it can block may mean to crew it.
"""

import re

from kb.engine.layers.amounts import NOTHING_ELSE as NOTHING_ELSE_IN_ZONE
from kb.engine.oracle.abilities import Activated, Keyword, Triggered
from kb.engine.oracle.reading import read_face
from kb.engine.rules.casting.wording import NOTHING_ELSE
from kb.engine.ruling import Ruling
from kb.engine.words import Lang, Words
from kb.questions.meaning.reader import Reading
from kb.questions.meaning.scene import Thing

_SIZE = re.compile(r"power|toughness|damage|сил[аыуео]|выносливост|поврежден")
_CONDITION = re.compile(r"only if|unless|as long as", re.IGNORECASE)
# What an ability must say to make an illegal act legal.
_ENABLES = re.compile(
    r"\bbecomes? (?!the target|blocked|tapped)|\bgains? (?!\d|x |life|that much)|\bloses? (?!\d|x |life|the game)|\bcan (?:attack|block|be)|"
    r"as though|\bmay (?:cast|play|activate)|\buntap|\btransform|\badditional|\bonto the battlefield|\bcop(?:y|ies)|\bcosts? .* less"
)
_ENABLING_KEYWORDS = (
    "crew",
    "station",
    "level up",
    "reconfigure",
    "ninjutsu",
    "morph",
    "megamorph",
    "disguise",
    "saddle",
    "unearth",
)
# No ability of a printed card moves a seat or a team.
_TABLE_RULES = ("8", "9")


def doubt_of(ruling: Ruling, reading: Reading, lang: Lang) -> Words | None:
    decisive = [step for step in ruling["chain"] if step["role"] == "decisive"]
    if ruling["verdict"] != "illegal" or any(step["rule"].startswith(_TABLE_RULES) for step in decisive):
        return None
    scene, act = reading.scene, reading.act
    reasons = " ".join([*(step["because"] for step in decisive), *(each.text for each in scene.things)])
    # A power that counts cards is worked out whether it matters or not.
    may_count = _CONDITION.search(reasons) or _SIZE.search(" ".join(step["because"] for step in decisive))
    facts = (NOTHING_ELSE, *(NOTHING_ELSE_IN_ZONE.values() if may_count or "equal to" not in reasons else ()))
    assumes_all = any(fact.in_(lang) in ruling["assumptions"] for fact in facts)
    is_conditional = any(
        _CONDITION.search(step["because"].partition("“")[2] or step["because"].rpartition("«")[2]) for step in decisive
    )
    if (assumes_all or is_conditional) and not _is_closed(reading):
        return Words(
            "What else there is in the game: with only what the question names, it would be illegal.",
            "Что ещё есть в партии: если есть только названное в вопросе, действие не разрешено.",
        )
    if act.sources and act.sources[0].zone in ("exile", "library") and act.kind != "activate":
        return Words(
            "What put the card there, and whether that lets it be played.",
            "Как карта туда попала и разрешено ли её оттуда разыграть.",
        )
    used = {each.source for each in scene.activations} | (
        set(act.sources) if act.kind in ("activate", "cast") else set()
    )
    for thing in scene.things:
        if (
            thing.named
            and thing not in used
            and thing.zone != "stack"
            and (text := _enabling_ability(thing, is_target=thing in act.targets))
        ):
            return Words(
                f"Whether this ability of {thing.named.name} has been used: “{text}”",
                f"Была ли использована эта способность карты «{thing.named.name}»: «{text}»",
            )
    return None


def _is_closed(reading: Reading) -> bool:
    """Whether the question says that there is no more of what some card counts."""
    scene = reading.scene
    texts = " ".join(each.text for each in scene.things)
    lacks_it = any(all(word in texts for word in each.words) for each in scene.absences)
    is_listed = any(each.is_only for each in scene.things) or "alone" in scene.moment.when
    return lacks_it or is_listed or bool(reading.act.means)


def _enabling_ability(thing: Thing, *, is_target: bool) -> str | None:
    for ability in read_face(thing.face).abilities if thing.face else ():
        if isinstance(ability, Keyword) and ability.name in _ENABLING_KEYWORDS:
            return ability.text
        effect = (
            ability.effect if isinstance(ability, Activated) else ability.body if isinstance(ability, Triggered) else ""
        )
        if _ENABLES.search(effect) and (not is_target or re.search(r"~ (?:becomes|loses)|transform", effect)):
            return ability.text
    return None
