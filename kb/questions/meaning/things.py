"""The cards and objects that phrases stand for."""

import re

from kb.oracle.abilities import Keyword
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.reading import read_face
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import Context, Fits, contradiction, nothing_after, only_mods, settle
from kb.questions.meaning.persons import add_seat, owner_of, persons
from kb.questions.meaning.roles import may_be_person, may_be_thing
from kb.questions.meaning.scene import Person, Referent, Thing
from kb.questions.meaning.settings import apply_setting
from kb.questions.syntax.trees import Phrase
from kb.questions.vocabulary import Sense
from ontology.values import replace

_MOST_AT_ONCE = 12
_ARTICLES = ("a", "the", "own", "other", "both", "part", "plain", "same", "new")
_STATE_FACTS = {
    "tapped": ("tapped", True),
    "untapped": ("tapped", False),
    "sick": ("summoning_sick", True),
    "settled": ("summoning_sick", False),
}
_OPPOSITES = {"tapped": "untapped", "untapped": "tapped", "sick": "settled"}


def any_thing(_: Thing) -> bool:
    return True


def is_usable(thing: Thing) -> bool:
    """It can be cast or activated."""
    has_ability = re.search(r"[}\]]:|: |^(?:equip|crew|\w*cycling)", thing.text, re.MULTILINE) is not None
    return not thing.named or thing.is_spell or has_ability or ("aura" in thing.kinds and not thing.attached_to)


def may_fight(thing: Thing) -> bool:
    return not thing.kinds.isdisjoint(("creature", "vehicle")) or not thing.kinds - {"card", "permanent"}


def referents(context: Context, phrase: Phrase, fits: Fits = any_thing) -> list[Referent]:
    """Players or objects."""
    if phrase.is_("pronoun", "he", "they", "third"):
        groups = _antecedents(context, phrase, fits, people=True)
        found = context.choices.among(groups) if groups else list[Referent](persons(context, phrase))
        context.scene.things += [each for each in found if isinstance(each, Thing) and each not in context.scene.things]
        if len({type(group[0]) for group in groups}) > 1:
            found[0].is_guessed = True
        latest = _latest_head(groups)
        if (
            fits is any_thing
            and context.russian
            and isinstance(latest, Thing)
            and "you " not in latest.text
            and may_fight(latest)
        ):
            # "У оппонента Разведчик. Можно выбрать его целью?" is about the creature, if the spell can target one.
            context.choices.strain += isinstance(found[0], Person)
        return [*found, *(each for other in phrase.also for each in referents(context, other, fits))]
    own = _alone(phrase)
    is_thing = may_be_thing(own) and (
        not may_be_person(own) or not context.subject or isinstance(context.subject[0], Thing)
    )
    is_thing = is_thing or (own.is_("pronoun", "self") and not context.russian and context.speaker is context.scene.me)
    # A spell aimed "в себя" is aimed at its caster.
    is_thing = is_thing and not (own.is_("pronoun", "self") and any(each.is_spell for each in context.topic))
    found = list(things(context, own, fits) if is_thing else persons(context, own))
    return [*found, *(each for other in phrase.also for each in referents(context, other, fits))]


def _latest_head(groups: list[list[Referent]]) -> Referent | None:
    """In "существо оппонента" the creature is what was spoken of, though the player is named last."""
    first, second = [*(group[0] for group in groups), None, None][:2]
    is_inside = first and first.span and isinstance(second, Thing) and first.span[1] == second.span[1]
    return second if is_inside else first


def _alone(phrase: Phrase) -> Phrase:
    return replace(phrase, also=[]) if phrase.also else phrase


def thing(context: Context, phrase: Phrase, fits: Fits = any_thing) -> Thing:
    first, *others = things(context, phrase, fits)
    if others:
        raise MisfitError(phrase.span)
    return first


def things(context: Context, phrase: Phrase, fits: Fits = any_thing) -> list[Thing]:
    found = _own_things(context, phrase, fits)
    context.mention(phrase, found)
    context.taken += found
    for other in phrase.also:
        more = things(context, other, fits)
        for each in more if found[0].controller and phrase.owner else ():
            each.controller = each.controller or found[0].controller
        for each in more:
            each.is_only = each.is_only or found[0].is_only
        found = found + more
    # "X and Y on the battlefield"
    last = phrase.also[-1] if phrase.also else phrase
    for each in found if any(extra.kind == "zone" for extra in last.extras) else ():
        each.zone = each.zone or found[-1].zone
    if phrase.also:
        context.mention(phrase, found)
    if phrase.has("listed") and str(len(found)) not in phrase.values("listed"):
        raise contradiction(phrase)
    return found


def _antecedents(context: Context, pronoun: Phrase, fits: Fits, *, people: bool) -> list[list[Referent]]:
    groups = [group for group in context.antecedents(pronoun) if not set(group) <= set(context.taken)]
    groups = [group for group in groups if people or isinstance(group[0], Thing)]
    fitting = [
        group for group in groups if all(not each.left if isinstance(each, Person) else fits(each) for each in group)
    ]
    if pronoun.value == "they" and fitting and len(fitting[0]) > 1:
        return [group for group in fitting if not set(group) < set(fitting[0])]
    if pronoun.value == "he" and any(isinstance(group[0], Person) for group in fitting):
        return [group for group in fitting if isinstance(group[0], Person) or "legendary" in group[0].kinds]
    return fitting or groups


def _own_things(context: Context, phrase: Phrase, fits: Fits) -> list[Thing]:
    if phrase.kind == "antecedent" or phrase.is_("pronoun", "self", "itself"):
        meant = context.antecedent if phrase.kind == "antecedent" else context.topic or context.subject
        if found := [each for each in meant if isinstance(each, Thing)]:
            return found
        raise MisfitError(phrase.span)
    if phrase.kind == "pronoun":
        only_mods(phrase, "det.only", "det.both", "det.all", "det.part", "det.own")
        groups = _antecedents(context, phrase, fits, people=False)
        if not groups or not may_be_thing(phrase):
            raise MisfitError(phrase.span)
        found = [each for each in context.choices.among(groups) if isinstance(each, Thing)]
        context.scene.things += [each for each in found if each not in context.scene.things]
        for each in found:
            each.is_only = each.is_only or phrase.has("det", "only")
        return [context.choices.among(found)] if phrase.has("det", "part") and phrase.count == 1 else found
    if not may_be_thing(phrase):
        raise MisfitError(phrase.span)
    count = phrase.count if phrase.count is not None else 2 if phrase.has("det", "both") else 1
    if not 0 < count <= _MOST_AT_ONCE:
        raise UnclearError(phrase.span)
    described = _described(context, phrase)
    found = _known(context, described, phrase)
    if not found:
        is_vague = phrase.count is None and phrase.plural and not phrase.has("det", "both")
        found = [described, *(_described(context, phrase) for _ in range(count - 1))]
        described.is_vague, described.is_counted = is_vague, phrase.count is not None and not phrase.has("det", "part")
        context.scene.things += found
    for each in found:
        _add_details(context, each, phrase)
    for clause in phrase.relatives:
        clause.phrases[0].value = "thing"
        context.antecedent = list(found)
        context.state(context, clause)
    return found


def _described(context: Context, phrase: Phrase) -> Thing:
    described = Thing(phrase.span, phrase.named)
    if phrase.owner:
        described.controller = owner_of(context, phrase)
    elif phrase.has("det", "own"):
        described.controller = context.speaker
    head = [Sense(phrase.kind, phrase.value)] if phrase.kind in ("thing", "subtype") else []
    for mod in (*phrase.mods, *head):
        add_modifier(context, described, mod, phrase)
    if (
        not described.named
        and not described.words
        and ("token" in described.facts or described.keywords or described.measures or described.lacks)
    ):
        described.words.add("creature")
    return described


def add_modifier(context: Context, described: Thing, mod: Sense, phrase: Phrase, *, holds: bool = True) -> None:
    kind, value = mod
    if not holds and kind in ("keyword", "state"):
        if kind == "state" and value not in _OPPOSITES:
            raise UnclearError(phrase.span)
        kind, value, holds = ("lacks", value, True) if kind == "keyword" else (kind, _OPPOSITES[value], True)
    if not holds:
        raise UnclearError(phrase.span)
    if kind == "det" and (value in (*_ARTICLES, "only") or (value in ("all", "copy") and (phrase.count or 0) > 1)):
        described.is_only = described.is_only or value == "only"
    elif kind == "side":
        described.controller = context.opponent_of(context.speaker) if value == "enemy" else context.speaker
    elif kind == "state":
        _add_state(described, value, phrase)
    elif kind in ("keyword", "lacks"):
        _add_keyword(described, value, phrase, has=kind == "keyword")
    elif kind == "size":
        power, toughness = map(int, value.split("/"))
        _add_measure(described, "power", power, phrase)
        _add_measure(described, "toughness", toughness, phrase)
    elif kind in ("thing", "subtype", "quality"):
        _add_word(context, described, value, phrase)
    elif kind not in ("listed", "out_of") and not (kind == "ordinal" and value in ("1", "2") and not described.named):
        raise MisfitError(phrase.span)


def _add_state(described: Thing, state: str, phrase: Phrase) -> None:
    if state in _STATE_FACTS:
        settle(described.facts, *_STATE_FACTS[state], phrase)
        described.zone = described.zone or "battlefield"
    elif state == "fresh":
        described.is_new, described.zone = True, "battlefield"
    elif state in ("attacking", "blocking", "out", "left", "living"):
        described.attacks = described.attacks or state == "attacking"
        described.blocks = described.blocks or state == "blocking"
        described.zone = described.zone or "battlefield"
    else:
        raise UnclearError(phrase.span)


def _add_keyword(described: Thing, keyword: str, phrase: Phrase, *, has: bool) -> None:
    abilities = read_face(described.face).abilities if described.face else ()
    printed = {
        f"{each.name} from {each.parameter}" if each.name == "protection" else each.name
        for each in abilities
        if isinstance(each, Keyword)
    }
    is_printed = keyword in printed or (
        keyword.endswith("walk") and re.search(rf"(?:^|, ){keyword}", described.text, re.MULTILINE)
    )
    if keyword == "protection" or (is_printed and not has):
        raise UnclearError(phrase.span)
    if not has:
        described.lacks.add(keyword)
    elif not is_printed:
        described.keywords.append(keyword)


def _add_measure(described: Thing, measure: str, value: int, phrase: Phrase) -> None:
    if described.face is None:
        described.measures[measure] = value
    elif getattr(described.face, measure, None) != str(value):
        raise UnclearError(phrase.span)


def _add_word(context: Context, described: Thing, word: str, phrase: Phrase) -> None:
    if word in ("attacker", "blocker"):
        _add_state(described, "attacking" if word == "attacker" else "blocking", phrase)
        word = "creature"
    if word == "commander":
        apply_setting(context.scene, "commander", phrase)
        described.facts["commander"] = True
        described.words |= set() if described.named else {"legendary", "creature"}
    elif word == "token":
        described.facts["token"], described.zone = True, "battlefield"
    elif word in ("companion", "partner", "loyalty", "mana", "tap"):
        raise UnclearError(phrase.span)
    elif word == "nonflying":
        _add_keyword(described, "flying", phrase, has=False)
    elif described.face and word not in ("card", "spell", "permanent"):
        colors = read_face(described.face).colors or ("colorless",)
        if word not in described.kinds and COLOR_LETTERS.get(word, word) not in colors:
            raise UnclearError(phrase.span)
    elif word in COLOR_LETTERS or word == "colorless":
        described.colors.add(word)
    elif word.startswith("non"):
        described.lacks.add(word.removeprefix("non"))
    elif not described.face or word == "spell":
        described.words.add(word)


def _known(context: Context, described: Thing, phrase: Phrase) -> list[Thing]:
    """What was named or described so before, with what this phrase adds to it."""
    is_indefinite = phrase.has("det", "a", "other") or phrase.has("ordinal", "2")
    if is_indefinite or (not described.named and (phrase.relatives or phrase.extras) and not described.attacks):
        return []
    same = [each for each in context.scene.things if each not in context.taken and _may_be(each, described)]
    if phrase.count is not None and not phrase.has("det", "part", "the", "all", "both"):
        return []
    wanted = phrase.count or (2 if phrase.has("det", "both") else len(same) if phrase.plural else 1)
    if not same or len(same) < wanted:
        return []
    # Without articles, "существо" may as well be another one.
    is_definite = (
        described.named
        or described.attacks
        or described.blocks
        or phrase.has("det", "the", "part", "both", "all")
        or phrase.owner
    )
    if not is_definite and (not context.russian or context.choices.either()):
        return []
    found = same if len(same) == wanted else [context.choices.among(same)] if wanted == 1 else same[:wanted]
    for each in found:
        each.controller = each.controller or described.controller
        each.facts |= described.facts
        each.keywords += [keyword for keyword in described.keywords if keyword not in each.keywords]
        each.zone, each.is_only = each.zone or described.zone, each.is_only or described.is_only
        each.attacks, each.blocks = each.attacks or described.attacks, each.blocks or described.blocks
        each.is_new = each.is_new if described.is_new is None else described.is_new
        if each.is_implied:
            each.span, each.is_implied = described.span, False
    return found


def _may_be(known: Thing, described: Thing) -> bool:
    if described.controller and known.controller not in (None, described.controller):
        return False
    if (
        described.controller
        and known.controller is None
        and known.attacks
        and not described.attacks
        and not described.named
    ):
        return False
    if described.named:
        return known.named is not None and known.named.card == described.named.card
    has_keywords = all(each in known.keywords or each in known.text for each in described.keywords)
    return (
        described.words - {"card", "permanent", "spell", "legendary"} <= known.kinds
        and ("spell" not in described.words or known.is_spell or bool(known.cast))
        and has_keywords
        and described.lacks <= known.lacks
        and described.colors <= known.colors
        and described.measures.items() <= known.measures.items()
        and described.facts.items() <= known.facts.items()
        and (known.attacks or not described.attacks)
        and (known.blocks or not described.blocks)
    )


def _add_details(context: Context, described: Thing, phrase: Phrase) -> None:
    for extra in phrase.extras:
        if extra.kind == "zone":
            place(context, described, extra)
        elif extra.kind == "seat":
            # An object is where its controller is.
            described.controller = described.controller or context.new_person()
            add_seat(context, described.controller, extra)
        elif extra.is_("noun", "control") and extra.owner:
            described.controller, described.zone = (
                owner_of(context, extra),
                "battlefield",
            )
        elif extra.kind == "noun":
            add_amount(described, extra)
        elif extra.prep in ("with", "under"):
            for attachment in things(context, extra):
                attach(attachment, described, extra)
        else:
            raise MisfitError(extra.span)


def add_amount(described: Thing, amount: Phrase) -> None:
    """Power 3; two +1/+1 counters; four loyalty."""
    only_mods(amount, "det.a", "det.only", "counter", "state.left")
    nothing_after(amount)
    count = amount.count if amount.count is not None else 1 if amount.value == "counter" and not amount.plural else None
    kinds = amount.values("counter") or (
        ["loyalty"] if amount.value == "loyalty" or "planeswalker" in described.kinds else []
    )
    if count is None or amount.prep == "without":
        raise UnclearError(amount.span)
    if amount.value in ("power", "toughness", "value"):
        _add_measure(described, amount.value, count, amount)
    elif amount.value in ("counter", "loyalty") and len(kinds) == 1:
        described.facts.setdefault("counters", {})[kinds[0]] = count
    else:
        raise UnclearError(amount.span)


def attach(attachment: Thing, host: Referent, phrase: Phrase) -> None:
    if attachment.kinds.isdisjoint(("aura", "equipment")) or not attachment.named or attachment is host:
        raise MisfitError(phrase.span)
    attachment.attached_to, attachment.zone = host, "battlefield"
    if isinstance(host, Thing):
        host.zone = host.zone or "battlefield"


def place(context: Context, described: Thing, zone: Phrase) -> None:
    only_mods(zone, "det.the", "det.a", "det.own")
    nothing_after(zone, owner=True)
    if zone.prep not in ("in", "on", "from") or described.zone not in (None, zone.value):
        raise MisfitError(zone.span)
    if described.is_spell and zone.value == "battlefield":
        raise MisfitError(zone.span)
    described.zone = zone.value
    if zone.owner:
        owner = owner_of(context, zone)
        if described.controller not in (None, owner):
            raise contradiction(zone)
        described.controller = owner
