"""Why a `legal` for the game as staged may not be the answer to the question.

The rules allow many an act that comes to nothing. Whoever asks whether they can "use" Murder on an indestructible
creature wants to know whether it works, and would take `legal` for a yes.
"""

import re

from kb.oracle.text import without_reminders
from kb.questions.meaning.reader import Reading
from kb.questions.meaning.scene import Thing
from kb.questions.staging.stage import Request
from kb.questions.vocabulary import Sense
from kb.rulings.words import Words

# What the card that is used does, and what another card may say against that.
_RESISTANCES = (
    (r"\bdestroy|damage to|\bfights?\b", r"indestructible|\bprevent|would be (?:dealt|destroyed)"),
    (r"\bcounter target", r"can't be countered"),
    (r"\bregenerate\b", r"can't be regenerated"),
    (r"\bgain control|\bexchange control", r"can't gain control"),
)
# An effect that checks its target only as it resolves.
_MAY_DO_NOTHING = re.compile(r"target[^.]* if |\bchange (?:a|the) target|new targets for target")
_HINDERS = re.compile(
    r"can't(?! be regenerated)|\binstead\b|\bonly (?:any|during)|\bprevent|\bcounter (?:it|that)|don't|doesn't|\bskip"
)
_COMES_TOO_LATE = re.compile(r"can't (?:be blocked|block|attack)|\btap target|gains? (?:flying|menace|fear)")
_OPEN_YIELD = re.compile(r"\badd [^.]*(?:could produce|for each|exiled|among|equal to|\bx\b|chosen)")
_CHANGES_MANA = re.compile(r"produces? [^.]*instead")
_EMPTIES_GRAVEYARDS = re.compile(r"(?:card|token) would be put into [^.]*graveyard[^.]*instead")
_AVOIDS_GRAVEYARDS = re.compile(r"would be put into a graveyard from anywhere")
_LEAVES_AT_END = re.compile(
    r"^at the beginning of (?:the|your) end step, (?:sacrifice|return|exile) this", re.MULTILINE
)
_MAY_NOT_ENTER = re.compile(r"if this \w+ would enter, (?:sacrifice|you may discard)")
_MAY_EVADE = re.compile(r"\bha(?:s|ve)\b.*(?:flying|protection|menace|fear|shadow)|can't be blocked")
_MAY_BE_SHIELDED = re.compile(r"\bha(?:s|ve)\b.*(?:hexproof|shroud|protection)")
_ALLOWED_BUT = Words(
    "Whether the question is on what is allowed or on what comes of it: the act is allowed, but may come to nothing.",
    "Вопрос о том, что разрешено, или о том, что получится: действие разрешено, но может ничего не дать.",
)


def futility_of(request: Request, reading: Reading) -> Words | None:
    if _may_not_work(reading) or _may_give_no_mana(reading):
        return _ALLOWED_BUT
    if absent := _may_not_be_there(request, reading):
        return Words(
            f"Whether {absent} can be where the act needs it.", f"Может ли «{absent}» находиться там, где это нужно."
        )
    if guarded := _may_be_out_of_reach(reading):
        return Words(
            f"Whether the condition in the text of {guarded} is met.", f"Выполнено ли условие карты «{guarded}»."
        )
    return None


def _says(thing: Thing) -> str:
    return "\n".join([without_reminders(thing.text), *thing.keywords])


def _targets(reading: Reading) -> list[Thing]:
    return [each for each in reading.act.targets if isinstance(each, Thing)]


def _bystanders(reading: Reading) -> list[Thing]:
    return [each for each in reading.scene.things if each not in (*reading.act.sources, *reading.act.targets)]


def _may_not_work(reading: Reading) -> bool:
    act, targets = reading.act, _targets(reading)
    if act.kind not in ("cast", "activate") or act.says_target:
        return False
    does = "\n".join(map(_says, act.sources))
    if "enchant creature card in a graveyard" in does and any("protection" in _says(each) for each in targets):
        return True
    if not act.may_mean_the_effect:
        return False
    shields = "\n".join(map(_says, targets + _bystanders(reading)))
    is_in_combat = any(each.attacks or each.blocks for each in targets) or any(
        "block" in step or "damage" in step for step in reading.scene.moment.steps
    )
    present = [each for each in _bystanders(reading) if each.zone != "stack"]
    # A card that speaks of activating or casting has been weighed by the ruling itself.
    hindrances = [line for each in present for line in _says(each).splitlines() if _HINDERS.search(line)]
    return bool(
        any(re.search(deed, does) and re.search(answer, shields) for deed, answer in _RESISTANCES)
        or (act.targets and _MAY_DO_NOTHING.search(does))
        or (not act.targets and _may_aim_at_what_is_coming(does, reading))
        or (is_in_combat and _COMES_TOO_LATE.search(does))
        or any(not re.search(r"activate|can't (?:cast|attack|block)", line) or "unless" in line for line in hindrances)
        or (re.search(r"\bcast\b", does) and any("cast" in line for line in hindrances))
    )


def _may_aim_at_what_is_coming(does: str, reading: Reading) -> bool:
    """To respond to a creature spell with Shock may be to aim at the creature, which isn't there yet."""
    is_coming = any(each.zone == "stack" and each.named and not each.is_spell for each in _bystanders(reading))
    return is_coming and "target" in does and not re.search(r"target [^.]*spell", does)


def _may_give_no_mana(reading: Reading) -> bool:
    act = reading.act
    if Sense("quality", "mana") not in act.selectors:
        return False
    yields = [line for each in act.sources for line in _says(each).splitlines() if "add " in line]
    is_on_color = any(each.kind == "color" for each in act.selectors)
    is_open = [_OPEN_YIELD.search(line) for line in yields if not is_on_color or "add {c}." not in line]
    return bool(is_open and all(is_open)) or (
        is_on_color and any(_CHANGES_MANA.search(each.text) for each in _bystanders(reading))
    )


def _may_not_be_there(request: Request, reading: Reading) -> str | None:
    """The staging puts each object where the act needs it, which the cards or the scene may rule out."""
    scene, act = reading.scene, reading.act
    objects = request["game"].get("objects", {})
    zones = {each.get("card"): each.get("zone", "battlefield") for each in objects.values()}
    for thing in scene.things:
        if thing.named is None:
            continue
        zone = zones.get(thing.named.name)
        is_later = act.kind == "block" or "next_turn" in scene.moment.when
        if (
            (zone == "graveyard" and _AVOIDS_GRAVEYARDS.search(thing.text))
            or (thing in act.targets and thing.cast == "now" and zone == "battlefield")
            or (zone == "battlefield" and is_later and not thing.attacks and _is_gone_by_then(thing, reading))
            or (thing in act.sources and zone == "battlefield" and thing.is_new and _MAY_NOT_ENTER.search(thing.text))
        ):
            return thing.named.name
    told = {each.named.name for each in scene.things if each.named and each.zone == "graveyard"}
    is_emptied = any(_EMPTIES_GRAVEYARDS.search(each.text) for each in _bystanders(reading))
    is_on_an_ability = bool(scene.activations) and not any(each.zone == "stack" for each in scene.things)
    for name, each in objects.items():
        if (is_emptied and each.get("zone") == "graveyard" and each.get("card") not in told) or (
            is_on_an_ability and each.get("zone") == "stack" and "card" not in each and _answers_spells(reading)
        ):
            return str(name)
    return None


def _answers_spells(reading: Reading) -> bool:
    return any(
        re.search(r"target [^.]*spell", each.text) and "ability" not in each.text for each in reading.act.sources
    )


def _is_gone_by_then(thing: Thing, reading: Reading) -> bool:
    is_blocked = any(thing in others for _, others in reading.act.pairs)
    return not is_blocked and _LEAVES_AT_END.search(thing.text) is not None


def _may_be_out_of_reach(reading: Reading) -> str | None:
    """Nobody asks about blocking a creature that flies "as long as" something holds, and means that it doesn't."""
    act, scene = reading.act, reading.scene
    if scene.absences or any(each.is_only for each in scene.things) or any(each.facts for each in scene.persons):
        return None
    attackers = [each for _, others in act.pairs for each in others if act.kind == "block" and isinstance(each, Thing)]
    for things, guard in ((attackers, _MAY_EVADE), (_targets(reading), _MAY_BE_SHIELDED)):
        for thing in things:
            lines = [line for line in _says(thing).splitlines() if "as long as" in line and "untapped" not in line]
            if thing.named and not thing.facts and any(guard.search(line) for line in lines):
                return thing.named.name
    return None
