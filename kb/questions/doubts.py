"""Why an `illegal` for the game as staged may not be the answer to the question.

A request says all that is there, and a question only some of it: the engine is right that a Vehicle isn't a creature,
but whoever asks whether it can block may mean to crew it.
"""

import re

from kb.game.layers import board_of
from kb.game.layers.amounts import NOTHING_ELSE as NOTHING_ELSE_IN_ZONE
from kb.game.requests.bodies import AdjudicateRequest
from kb.game.scene import build_game
from kb.game.state import CardSource
from kb.legality.casting.wording import NOTHING_ELSE
from kb.oracle.abilities import Activated, Keyword, Triggered
from kb.oracle.reading import read_face
from kb.oracle.text import without_reminders
from kb.questions.meaning.reader import Reading
from kb.questions.meaning.scene import Thing, Tie
from kb.questions.staging.stage import Request
from kb.questions.vocabulary import Sense
from kb.rulings.ruling import Ruling
from kb.rulings.words import Lang, Words

_SIZE = re.compile(r"power|toughness|damage|сил[аыуео]|выносливост|поврежден")
_CONDITION = re.compile(r"only if|unless (?!they.re mana)|as long as", re.IGNORECASE)
# What an ability must say to make an illegal act legal: any act, and then each kind of act.
_CHANGES = (
    r"\bbecomes? (?!the target|blocked|tapped|untapped|the monarch)|"
    r"\bloses? (?!\w+ life|life|the game|that much)|\btransform"
)
_GAINS = r"\b(?:gains?|has|have|put) (?:[^.]*(?:{0}|choice|abilities|“|\")|control)"
_PLAYS = r"as though|\bmay (?:cast|play|activate)|\bonto the battlefield|\bcop(?:y|ies)|\bcosts? .* less|\bcan be"
_ENABLES = {
    "attack": rf"{_CHANGES}|{_GAINS.format('haste|flying')}|\bcan attack|as though|additional combat|attacking\.",
    "block": rf"{_CHANGES}|{_GAINS.format('flying|reach|shadow|horsemanship')}|\bcan (?:block|be)|as though",
    "assign_damage": rf"{_CHANGES}|{_GAINS.format('trample|deathtouch')}|as though",
    "activate": rf"{_CHANGES}|{_GAINS.format('haste|flying')}|{_PLAYS}|\battach",
    "cast": rf"{_CHANGES}|{_GAINS.format('flash|flying|retrace|escape|jump-start')}|{_PLAYS}",
    "play_land": rf"{_CHANGES}|{_PLAYS}|\badditional",
    "look_at_hand": r"look at|reveals? their hand",
}
_UNTAPS = r"|(?<!n't )\buntap\b"
_GROWS = r"|\bgets? [+-]|[+-]1/[+-]1 counter|base power"
_OTHER_SPELLS = re.compile(r"^(?:bestow|morph|megamorph|disguise|prototype)\b", re.MULTILINE)
_MAKES_A_WEARER = re.compile(r"^(?:living weapon|for mirrodin|job select)", re.MULTILINE)
# Hexproof and shroud.
_TARGETING_RULES = ("702.11b", "702.18")
_OTHER_FACES = ("adventure", "modal_dfc", "omen", "prepare")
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
_OTHER_TIMES = re.compile(
    r"^(?:madness|miracle|suspend|ninjutsu|channel|mayhem|sneak)|when you cycle|"
    r"^[^(\n]*(?:discard this card|exile this card from your hand)",
    re.MULTILINE,
)
_OTHER_PRICES = re.compile(
    r"delve|convoke|improvise|affinity|emerge|offering|assist|rather than pay|costs? [^.]* less|without paying|"
    r"spectacle|surge|prowl"
)
_FACT_WORDS = {"cards_in_hand": "in hand", "counters": "counter", "life": "less life"}
_STATE_RULES = ("107.5", "302.6", "602.5a")
_TIMING_RULES = ("117.1", "301.1", "302.1", "303.1", "305.", "306.1", "307.", "505.6", "602.5d", "606.3")
# No ability of a printed card moves a seat or a team.
_TABLE_RULES = ("8", "9")
# Broken by what is there, so that more being there changes nothing.
_LANDWALK = "702.14c"


_REMAKES = r"loses? all|as though|transform|\bcopy|face[ -]|morph|disguise|level|choice|exchange"
_HASTE = rf"{_REMAKES}|haste|dash|blitz|riot|unearth|suspend|ninjutsu|attacking|awaken|isn't a creature|bestow|encore"
_LIFTS = rf"{_REMAKES}|destroy|sacrifice|exile|return|protection|attach|ignore|\bcan (?:attack|block)"
# What some card of the scene must say, or else this reason stands whatever the question leaves out.
_REMEDIES = {
    "attacker_is_not_summoning_sick": _HASTE,
    "summoning_sick_creature_cant_tap_for_its_ability": _HASTE,
    "flying_evades_the_ground": rf"{_REMAKES}|flying|reach|\bloses|becomes",
    "defender_cant_attack": rf"{_REMAKES}|defender|becomes",
    "no_effect_forbids_the_attack": _LIFTS,
    "no_effect_forbids_the_block": _LIFTS,
}
_FLAT_BAN = re.compile(r"(?:This|Enchanted) creature can't (?:attack|block|attack or block)(?:\.|, and)")
_KEYWORD_LINE = re.compile(r"^[a-z]+(?: strike)?(?:, [a-z]+(?: strike)?)* *$", re.MULTILINE)


def _is_beyond_remedy(predicate: str | None, because: str, reading: Reading) -> bool:
    if predicate not in _REMEDIES or (_REMEDIES[predicate] is _LIFTS and not _FLAT_BAN.search(because)):
        return False
    for thing in reading.scene.things:
        text = without_reminders(thing.text)
        if thing.attacks or predicate == "defender_cant_attack":
            # The keyword that is in the way is no remedy for itself.
            text = _KEYWORD_LINE.sub("", text)
        if re.search(_REMEDIES[predicate], text):
            return False
    return True


def doubt_of(ruling: Ruling, reading: Reading, lang: Lang) -> Words | None:
    decisive = [step for step in ruling["chain"] if step["role"] == "decisive"]
    if ruling["verdict"] != "illegal" or any(step["rule"].startswith((*_TABLE_RULES, _LANDWALK)) for step in decisive):
        return None
    if any(_is_beyond_remedy(step["predicate"], step["because"], reading) for step in decisive):
        return None
    scene, act = reading.scene, reading.act
    reasons = " ".join([*(step["because"] for step in decisive), *(each.text for each in scene.things)])
    # A power that counts cards is worked out whether it matters or not.
    is_on_size = _SIZE.search(" ".join(step["because"] for step in decisive)) is not None
    may_count = _CONDITION.search(reasons) or is_on_size
    facts = (NOTHING_ELSE, *(NOTHING_ELSE_IN_ZONE.values() if may_count or "equal to" not in reasons else ()))
    is_plain = any(step["rule"].startswith((*_TIMING_RULES, *_STATE_RULES)) for step in decisive)
    is_plain = is_plain and not re.search(
        r"(?:haste|flash)[^\n]* (?:as long as|if)|(?:as long as|if) [^\n]*(?:haste|flash)", reasons
    )
    assumes_all = not is_plain and any(fact.in_(lang) in ruling["assumptions"] for fact in facts)
    is_conditional = any(
        _CONDITION.search(step["because"].partition("“")[2] or step["because"].rpartition("«")[2]) for step in decisive
    )
    in_play = [
        *act.sources,
        *(
            each
            for each in (*act.targets, *(one for _, others in act.pairs for one in others))
            if isinstance(each, Thing)
        ),
    ]
    is_on_timing = any(step["rule"].startswith(_TIMING_RULES) for step in decisive)
    is_conditional = is_conditional or any(_may_change(each, act.kind, is_on_timing=is_on_timing) for each in in_play)
    if other_target := _other_target(reading):
        return other_target
    is_on_targeting = any(
        step["rule"].startswith(_TARGETING_RULES) or "you control" in step["because"] for step in decisive
    )
    if act.may_be_a_state and is_on_targeting:
        return Words("Whether it is attached by targeting.", "Прикрепляется ли карта с выбором цели.")
    attaches = r": attach (?:this|it)\b" + r"|, (?:you may )?attach (?:this|it)\b" * act.may_be_any_attaching
    if Sense("kind", "equip") in act.selectors and is_on_timing and re.search(attaches, act.sources[0].text):
        return Words("Which of its abilities attaches it.", "Какой из способностей прикрепляется карта.")
    if act.kind in ("attack", "block") and any(_MAKES_A_WEARER.search(each.text) for each in in_play):
        return Words("Whether the Equipment or its token is meant.", "Речь о Снаряжении или о его фишке.")
    has_x = any(each.face and "{X}" in each.face.mana_cost and each.zone != "battlefield" for each in in_play)
    if has_x and "x" not in act.fields and any("mana value" in step["because"] for step in decisive):
        return Words("What X is.", "Чему равен X.")
    if act.kind == "cast" and (other_way := _other_way_to_cast(reading)):
        return other_way
    if (assumes_all or is_conditional) and not _is_closed(reading):
        return Words(
            "What else there is in the game: with only what the question names, it would be illegal.",
            "Что ещё есть в партии: если есть только названное в вопросе, действие не разрешено.",
        )
    zone, text = (act.sources[0].zone, act.sources[0].text) if act.sources else (None, "")
    may_return = zone == "graveyard" and not act.method and "from your graveyard to the battlefield" in text
    if (zone in ("exile", "library") or (may_return and not act.sources[0].is_spell)) and act.kind != "activate":
        return Words(
            "What put the card there, and whether that lets it be played.",
            "Как карта туда попала и разрешено ли её оттуда разыграть.",
        )
    used = {each.source for each in scene.activations} | (
        set(act.sources) if act.kind in ("activate", "cast") else set()
    )
    enables = _ENABLES.get(act.kind, _CHANGES)
    enables += (
        _UNTAPS
        if any(each.facts.get("tapped") for each in scene.things) or scene.activations or "times" in act.fields
        else ""
    )
    for thing in scene.things:
        grows = is_on_size and thing in in_play and "counters" not in thing.facts
        if (
            grows
            and thing.face
            and re.search(r"enters[^.]* with [^.]*\+1/\+1|^(?:modular|graft)", thing.text, re.MULTILINE)
        ):
            return Words(
                f"What counters are on {thing.face.name}.", f"Какие жетоны лежат на карте «{thing.face.name}»."
            )
        if (
            thing.named
            and thing not in used
            and thing.zone != "stack"
            and (
                ability := _enabling_ability(
                    thing, enables + _GROWS * grows, is_theirs=thing in act.targets or _is_theirs(thing, reading)
                )
            )
        ):
            return Words(
                f"Whether this ability of {thing.named.name} has been used: “{ability}”",
                f"Была ли использована эта способность карты «{thing.named.name}»: «{ability}»",
            )
    return None


def deaths_in(request: Request, reading: Reading, cards: CardSource) -> list[Words]:
    """A request is taken as it stands, but a creature that the scene shrinks to nothing wouldn't be there."""
    things = reading.scene.things
    if (
        not any("/-" in each.text or "/-" in str(each.facts) for each in things if each.zone != "hand")
        or len(things) < 2
    ):
        return []
    stated = AdjudicateRequest.model_validate(request)
    game = build_game(stated.game, stated.action, cards, "")
    board = board_of(game)
    return [
        Words(
            f"How {each.label} is still there with no toughness.",
            f"Как «{each.label}» остаётся в игре без выносливости.",
        )
        for each in game.in_zone("battlefield")
        if isinstance(toughness := board[each.id].toughness, int)
        and toughness <= 0
        and not (each.face and each.face.toughness == "0")
    ]


def _may_change(thing: Thing, act: str, *, is_on_timing: bool) -> bool:
    """Whether what it is, or can do, hangs on a condition."""
    lines = [line for line in thing.text.splitlines() if "as long as" in line or "if you control" in line]
    useful = "haste" if act in ("attack", "activate") else "flying|reach"
    change = rf"\bha(?:s|ve)\b.*(?:{useful}|hexproof|shroud|protection|\")|\bcan|\bis\b.*creature|isn't"
    return any(re.search("flash" if is_on_timing else change, line) for line in lines)


def _other_target(reading: Reading) -> Words | None:
    """People name a card for its ability, for any spell that it can be cast as, and for what pays a cost."""
    act = reading.act
    text = act.sources[0].text if act.sources else ""
    for target in act.targets:
        if not isinstance(target, Thing) or target.named is None:
            continue
        name, is_stacked = target.named.name, re.search(r"target [^.]*spell", text) and target.zone in (None, "stack")
        has_other_face = target.named.card.layout in _OTHER_FACES and target.named.face <= 0
        if is_stacked and (has_other_face or _OTHER_SPELLS.search(target.text)):
            return Words(f"In which of its ways {name} is cast.", f"Каким из способов разыгрывается «{name}».")
        has_abilities = not target.is_spell or re.search(r"\bwhen|cycling|storm|cascade", target.text)
        if has_abilities and re.search(r"target [^.]*(?:activated|triggered|or) ability", text):
            return Words(
                f"Whether the target is {name} or its ability.", f"Цель — «{name}» или способность этой карты."
            )
        may_be_own = target.controller in (None, act.actor)
        if may_be_own and not act.says_target and re.search(r"(?:, |^)sacrifice an?\b", text, re.MULTILINE):
            return Words(f"Whether {name} is the target or is sacrificed.", f"«{name}» — цель или жертва.")
    return None


def _other_way_to_cast(reading: Reading) -> Words | None:
    act, (spell,) = reading.act, reading.act.sources
    if spell.named is None or act.method or act.means:
        return None
    is_short = act.actor is not None and ("mana" in act.actor.facts or act.actor.mana_amount is not None)
    is_short = is_short or any("land" in each.kinds for each in reading.scene.things)
    has_other_half = spell.named.card.layout in _OTHER_FACES and spell.named.face <= 0
    if (
        has_other_half
        or (_OTHER_TIMES.search(spell.text) and not act.targets)
        or (is_short and _OTHER_PRICES.search(spell.text))
    ):
        name = spell.named.name
        return Words(f"In which of its ways {name} is cast.", f"Каким из способов разыгрывается «{name}».")
    return None


def _is_closed(reading: Reading) -> bool:
    """Whether the question says that there is no more of what some card counts."""
    scene = reading.scene
    texts = " ".join(each.text for each in scene.things)
    lacks_it = any(all(word in texts for word in each.words) for each in scene.absences)
    is_listed = any(each.is_only for each in scene.things) or "alone" in scene.moment.when
    stated = {
        _FACT_WORDS.get(fact, fact)
        for facts in [each.facts for each in scene.persons] + [each.facts for each in scene.things]
        for fact in facts
    }
    is_counted = any(word in texts for word in stated & set(_FACT_WORDS.values()))
    return lacks_it or is_counted or is_listed or bool(reading.act.means)


def _is_theirs(thing: Thing, reading: Reading) -> bool:
    """An opponent doesn't use an ability to make the act legal."""
    actor, controller = reading.act.actor, thing.controller
    is_opposed = controller is not None and actor is not None and Tie("opponent", actor) in controller.ties
    return (is_opposed and "each player" not in thing.text and "any player" not in thing.text) or (
        thing.attacks and reading.act.kind == "block"
    )


def _enabling_ability(thing: Thing, enables: str, *, is_theirs: bool) -> str | None:
    for ability in read_face(thing.face).abilities if thing.face else ():
        if isinstance(ability, Keyword) and ability.name in _ENABLING_KEYWORDS:
            return ability.text
        effect = ability.text.lower() if isinstance(ability, Activated | Triggered) else ""
        if re.search(enables, effect) and (
            not is_theirs or re.search(r"~ (?:becomes|loses|gets)|transform|counters? on ~", effect)
        ):
            return ability.text
    return None
