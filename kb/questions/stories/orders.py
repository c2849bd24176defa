"""Asking which of two things happens first. Each half of the question is read by its concepts alone."""

from kb.questions.choices import Span, UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories import cards
from kb.questions.stories.exercises import bring_its_targets
from kb.questions.stories.glosses import concepts_in, said_of
from kb.questions.stories.pieces import has
from kb.questions.stories.roles import FIRST_STEPS
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Scene, Thing

_IDLE = frozenset({"det", "owner", "possessive", "prep", "do", "be", "must", "can", "side", "tint"})
_TELLING = frozenset(
    {"card", "verb", "noun", "kind", "pronoun", "person", "name", "thing", "subtype", "time", "zone", "keyword"}
)
_EVENTS = {
    "draw": "draws",
    "gain": "life_gained",
    "die": "dies",
    "enter": "enters",
    "discard": "discarded",
    "sacrifice": "sacrificed",
    "search": "searches",
    "deal": "damage",
    "take": "damage",
    "create": "tokens",
}
_GOT = {"card": "draws", "life": "life_gained", "token": "tokens", "counter": "counters_put", "damage": "damage"}
# What the lexicon has as one phrase that begins with "before" or "after".
_MOMENTS: dict[tuple[str, str], dict[str, str]] = {
    ("before", "before_blocks"): {"time": "declare_blockers"},
    ("before", "after_blocks"): {"time": "combat_damage"},
    ("before", "before_combat"): {"time": "declare_attackers"},
    ("before", "response"): {"thing": "spell"},
    ("before", "trigger_response"): {"noun": "trigger"},
    ("after", "resolved"): {"noun": "trigger"},
}


def _sentence_asked(lexemes: list[Lexeme]) -> tuple[int, int] | None:
    """From the last verb that stands before its subject to the end of that sentence."""
    starts = [
        place
        for place, each in enumerate(lexemes)
        if each.senses.keys() & {"do", "can"}
        and not each.russian
        and (not place or "link" in lexemes[place - 1].senses)
    ]
    if not starts:
        return None
    ends = (at for at in range(starts[-1], len(lexemes)) if lexemes[at].senses.get("link") in ("stop", "query"))
    return starts[-1], next(ends, len(lexemes))


def take_the_order(scene: Scene, lexemes: list[Lexeme]) -> list[Lexeme]:
    """Puts one lexeme in the place of such a question, and keeps its halves for when the story has been read."""
    start, end = _sentence_asked(lexemes) or (0, 0)
    words = lexemes[start + 1 : end]
    cut = next((at for at, each in enumerate(words) if each.word in ("before", "after", "first")), None)
    if cut is None:
        return lexemes
    joint, one, two = words[cut], words[:cut], words[cut + 1 :]
    if (moment := _MOMENTS.get((joint.word, joint.senses.get("when", "")))) and not two:
        two = [Lexeme(moment, joint.span)]
    elif "link" not in joint.senses and not (joint.word == "first" and not two):
        return lexemes
    is_on_resolving = has(one, "verb", "resolve", "work")
    is_an_event = is_on_resolving or has(one, "verb", "get", "lose", *_EVENTS)
    is_permitted = has([lexemes[start]], "can") and not has(one, "verb", "draw", "gain", "get")
    if not is_an_event or is_permitted or (joint.word == "after" and not has(one, "verb", "resolve")):
        return lexemes
    if not all(each.senses.keys() & (_IDLE | _TELLING) and not has([each], "prep", "without") for each in (*one, *two)):
        return lexemes
    scene.halves = (two, one) if joint.word == "after" else (one, two)
    scene.may_be_so = has([lexemes[start]], "can")
    return [*lexemes[:start], Lexeme({"wh": "order"}, (lexemes[start].span[0], words[-1].span[1])), *lexemes[end:]]


def _the_one(things: list[Thing], span: Span) -> Thing:
    if len(things) != 1:
        raise UnclearError(span)
    return things[0]


def _trigger(scene: Scene, half: list[Lexeme], named: list[Thing], span: Span) -> Asked:
    sorts = [each.senses["kind"] for each in half if "kind" in each.senses]
    sorts += [f"does {each.senses['verb']}" for each in half if each.senses.get("verb") == "reveal"]
    keywords = [each.senses["keyword"] for each in half if "keyword" in each.senses]

    def texts_of(thing: Thing) -> list[str]:
        if keywords:
            return cards.triggered_keywords(thing).get(keywords[0], [])
        return [
            each.text
            for each in cards.triggers_of(thing)
            if all(
                each in cards.triggers_on(thing, sort) or sort[5:] in concepts_in(cards.steps_of(each.does.value))
                for sort in sorts
            )
        ]

    thing = _the_one([each for each in named or scene.things if texts_of(each)], span)
    texts = texts_of(thing)
    return Asked("moment", span, [thing], quality=texts[0] if len(texts) == 1 and (sorts or keywords) else "")


def _player(scene: Scene, half: list[Lexeme]) -> str | None:
    if has(half[:1], "pronoun", "i"):
        return YOU
    is_another = has(half[:1], "pronoun", "he") or has(half[:2], "person", "opponent") or has(half[:1], "name")
    is_another = is_another and not has(half[:3], "possessive")
    return OPPONENT if is_another and len(scene.seats) == 2 else "" if is_another else None


def _moment(scene: Scene, half: list[Lexeme], span: Span) -> Asked:
    named = [
        thing
        for each in half
        if each.named
        for thing in scene.things
        if thing.named and thing.named.card == each.named.card
    ]
    named = list(dict.fromkeys(named))
    if len(named) != len({each.named.card.name for each in half if each.named}) or len(named) > 1:
        raise UnclearError(span)
    verbs = [each.senses["verb"] for each in half if "verb" in each.senses and "noun" not in each.senses]
    verb, player = verbs[0] if verbs else "", _player(scene, half)
    cast = [each.thing for each in scene.deeds if each.kind == "cast" and each.thing]
    # What a cascade turns up is cast by no deed.
    cast += [each for each in named if each.zone == "library" and scene.shown_by]
    if len(verbs) > 1 + ("reveal" in verbs):
        raise UnclearError(span)
    if steps := [each.senses["time"] for each in half if "time" in each.senses]:
        if named or verb not in ("", "work", "begin") or steps[0] == "turn":
            raise UnclearError(span)
        return Asked("moment", span, detail="step", quality=FIRST_STEPS.get(steps[0], steps[0]))
    is_a_trigger = has(half, "noun", "trigger", "ability") or has(half, "keyword") or "reveal" in verbs
    if is_a_trigger and set(verbs) <= {"resolve", "work", "reveal"}:
        return _trigger(scene, half, named, span)
    if has(half, "zone", "battlefield") and verb in ("", "hit", "enter"):
        verb = "enter"
    if verb in ("", "resolve", "work"):
        thing = _the_one(named or cast, span)
        is_idle = all(
            each.named or each.senses.keys() & {*_IDLE, "pronoun", "verb"} or has([each], "thing", "spell")
            for each in half
        )
        if not is_idle or player is not None:
            raise UnclearError(span)
        return (
            Asked("moment", span, [thing], detail="resolves") if thing in cast else _trigger(scene, [], [thing], span)
        )
    nouns = [
        value for each in half for kind, value in each.senses.items() if kind in ("noun", "thing") and value in _GOT
    ]
    nouns += ["token"] * has(half, "subtype")
    event = (
        "life_lost"
        if verb == "lose" and nouns == ["life"]
        else _EVENTS.get(verb) or (_GOT[nouns[0]] if nouns and verb == "get" else "")
    )
    if verb in ("die", "lose") and player and not (nouns or named):
        return Asked("moment", span, player=player, detail="lost")
    if not event or (nouns and event not in (_GOT[nouns[0]], "life_lost")):
        raise UnclearError(span)
    if not named and has(half[:1], "pronoun", "it", "they") and event in ("dies", "enters"):
        named = [each for each in scene.things if "creature" in each.kinds and (event == "dies" or each in cast)]
    if event in ("dies", "enters", "sacrificed", "discarded") or (
        event == "damage" and verb != "deal" and player is None
    ):
        return Asked("moment", span, [_the_one(named, span)], detail=event)
    if event == "counters_put":
        return Asked("moment", span, [_the_one(named, span)], detail=event)
    if player is None and not named:
        raise UnclearError(span)
    return Asked(
        "moment", span, player=None if verb == "deal" else player or None, detail=event, source=next(iter(named), None)
    )


def _on_the_stack(scene: Scene, span: Span) -> list[Asked]:
    cast = [
        Asked("moment", span, [each.thing], detail="resolves")
        for each in scene.deeds
        if each.kind == "cast" and each.thing
    ]
    return [*cast, *(Asked("moment", span, [each]) for each in scene.things if cards.triggers_of(each))]


def read_the_pair(scene: Scene, span: Span, *, is_on_the_choice: bool) -> Asked:
    """ "Which resolves first?", "can I choose the order?": of two triggers, or a spell and a trigger."""
    both = _on_the_stack(scene, span)
    triggers = [each for each in both if not each.detail]
    parts = triggers if len(triggers) == 2 else both
    if len(parts) != 2 or (is_on_the_choice and all(each.things[0].controller not in (None, YOU) for each in parts)):
        raise UnclearError(span)
    _bring_the_step(scene, parts, span)
    for source in (each.things[0] for each in parts if not each.detail):
        bring_its_targets(scene, source, span)
    return Asked(
        "order", span, detail="either" if is_on_the_choice else "which", parts=parts, is_a_permission=is_on_the_choice
    )


def _may_do(thing: Thing, event: str) -> bool:
    verbs = {verb for verb, each in _EVENTS.items() if each == event}
    return thing.named is not None and not verbs.isdisjoint(said_of(thing.named, with_activations=False))


def _the_other(scene: Scene, first: Asked, span: Span) -> Asked:
    """ "Does it resolve first?", where there is one spell and one trigger, or two spells."""
    others = [each for each in _on_the_stack(scene, span) if (each.things, each.detail) != (first.things, first.detail)]
    if first.detail not in ("", "resolves"):
        # "Do I draw first?" is asked of what the other card does.
        others = [each for each in others if not _may_do(each.things[0], first.detail)]
    if len(others) != 1:
        raise UnclearError(span)
    return others[0]


def read_the_order(scene: Scene, span: Span) -> Asked:
    assert scene.halves is not None
    one, two = scene.halves
    first = _moment(scene, one, span)
    parts = [first, _moment(scene, two, span) if two else _the_other(scene, first, span)]
    _bring_the_step(scene, parts, span)
    for source in (each.things[0] for each in parts if not each.detail):
        bring_its_targets(scene, source, span)
    return Asked("order", span, parts=parts, is_a_possibility=scene.may_be_so)


def _bring_the_step(scene: Scene, parts: list[Asked], span: Span) -> None:
    """With no deed, the triggers are those of a step."""
    if not scene.deeds:
        steps = {
            each.detail
            for thing in scene.things
            for one in cards.triggers_on(thing, "step")
            for each in one.trigger.when
        }
        step = scene.step or scene.until or scene.opening[1] or (steps.pop() if len(steps) == 1 else None)
        if step is None:
            raise UnclearError(span)
        is_with_the_draw = step == "upkeep" and any(each.quality == "draw" for each in parts)
        scene.opening, scene.until = (
            (scene.active or scene.opening[0] or YOU, step),
            "draw" if is_with_the_draw else step,
        )
