"""What a story's question was taken to ask, in words."""

from kb.oracle.keyword_table import keyword_table
from kb.questions.stories.objects import label_of
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Thing
from ontology.messages import Argument, Name, Sayable, listed, nameless, people, person, say, term
from ontology.values import replace

_OF_PLAYERS = (
    "damage",
    "life_gained",
    "life_lost",
    "draws",
    "tokens",
    "mana",
    "discarded",
    "sacrificed",
    "milled",
    "searches",
    "scries",
    "surveils",
    "investigates",
    "proliferates",
)
_OF_OBJECTS = (
    "enters",
    "leaves",
    "dies",
    "sacrificed",
    "discarded",
    "resolves",
    "countered",
    "copied",
    "targeted",
    "counters_removed",
    "transforms",
    "control_gained",
)
_COUNTED = ("triggers", "counters", "counters got", "poison")


def subject_of(thing: Thing, ids: dict[Thing, str]) -> Name:
    return nameless("token") if thing.facts.get("is_made") else label_of(thing, ids[thing])


def _of_events(asked: Asked, card: Argument, ids: dict[Thing, str], *, is_counted: bool) -> Sayable:
    event, form = "copied" if asked.detail == "copies" else asked.detail, "many" if is_counted else "any"
    if event in ("commander_damage", "counters_put"):
        return say(f"ask-back-{form}-{event}")
    if event == "damage" and asked.source and not (asked.things or asked.player):
        return say(f"ask-back-{form}-dealt", card=subject_of(asked.source, ids))
    question: Sayable
    if event in _OF_PLAYERS and (event == "damage" or not asked.things):
        question = say(f"ask-back-{form}-{event}", card=card)
    else:
        card = card if asked.things else nameless("object")
        question = say(f"ask-back-event-{event}" if event in _OF_OBJECTS else "ask-back-of-works", card=card)
        question = say("ask-back-how-often", question=question) if is_counted else question
    question = say("ask-back-only-kind", question=question, kind=term(asked.quality)) if asked.quality else question
    return say("ask-back-from", question=question, card=subject_of(asked.source, ids)) if asked.source else question


def moment_of(asked: Asked, ids: dict[Thing, str]) -> Sayable:
    if asked.detail == "step":
        return say("ask-back-moment-of-a-step", step=say(f"terms-step-{asked.quality}"))
    thing = next(iter(asked.things), asked.source)
    card = subject_of(thing, ids) if thing else person(asked.player) if asked.player else say("answer-all")
    if not asked.detail:
        return say("ask-back-moment-of-a-trigger", card=card)
    return say("ask-back-moment", event=asked.detail, card=card)


def _plain(asked: Asked, ids: dict[Thing, str]) -> Sayable:
    what, is_counted = asked.what, asked.is_counted or asked.equals is not None
    card: Argument = person(asked.player) if asked.player else people((YOU, OPPONENT))
    card = listed(subject_of(each, ids) for each in asked.things) if asked.things else card
    if what == "opening hand":
        return _plain(replace(asked, what="count", detail="hand"), ids)
    if what == "stacked":
        return say("ask-back-stacked")
    if what == "lands":
        return say("ask-back-lands", player=asked.player or YOU)
    if what == "both":
        return listed([question_of(each, ids) for each in asked.parts if each.what != "works"], "space")
    if what == "order":
        return say(
            "ask-back-order",
            kind=asked.detail,
            one=moment_of(asked.parts[0], ids),
            other=moment_of(asked.parts[1], ids),
        )
    if what == "count" and asked.detail == "tokens":
        return say("ask-back-count", card=card, where=say("terms-in-battlefield"), kind=term(asked.quality or "token"))
    if what == "zone" and asked.player and asked.detail == "battlefield":
        return say("ask-back-controlled", card=card, player=asked.player)
    if what == "count" and not asked.quality and asked.detail != "battlefield" and asked.player:
        is_own = asked.detail in ("hand", "graveyard", "library")
        where = say(f"answer-in-own-{asked.detail}", player=asked.player) if is_own else say(f"terms-in-{asked.detail}")
        return say("ask-back-count-cards", card=card, where=where)
    if what in ("zone", "count"):
        where, kind = say(f"terms-in-{asked.detail}"), term(asked.quality or "permanent")
        return say(f"ask-back-{what}", card=card, where=where, kind=kind)
    if what == "differs" and asked.detail:
        return say("ask-back-of-a-keyword" + "-twice" * bool(asked.quality), keyword=term(asked.detail), card=card)
    if what == "boost":
        return say("ask-back-boost", card=card, boost=asked.detail)
    if what == "has":
        are_keywords = all(each in keyword_table() for each in asked.qualities)
        qualities = listed(map(term, asked.qualities), "and" if are_keywords else "comma")
        return say("ask-back-keywords" if are_keywords else "ask-back-quality", card=card, qualities=qualities)
    if what == "events":
        return _of_events(asked, card, ids, is_counted=is_counted)
    if what == "size" and asked.detail in ("power", "toughness"):
        return say(f"ask-back-of-{asked.detail}", card=card)
    if what == "cost" and asked.detail and asked.detail != "alternative":
        return say("ask-back-cost-by", card=card, way=term(asked.detail))
    form = "any" if what in _COUNTED and not is_counted else "of"
    return say(f"ask-back-{form}-{asked.detail if what == 'status' else what.replace(' ', '-')}", card=card)


def question_of(asked: Asked, ids: dict[Thing, str]) -> Sayable:
    if asked.what == "happens":
        return say("ask-back-happens")
    if (asked.what, asked.detail, asked.is_negated) == ("status", "lost", True) and not asked.is_a_possibility:
        return say("ask-back-stays", card=person(asked.player or YOU))
    if asked.premise:
        return listed([question_of(asked.premise, ids), question_of(replace(asked, premise=None), ids)], "space")
    question = _plain(asked, ids)
    if asked.player and asked.what in ("zone", "returns") and (asked.what, asked.detail) != ("zone", "battlefield"):
        question = say("ask-back-whose", question=question, player=asked.player)
    if asked.what == "attached" and asked.source:
        question = say("ask-back-attached-to", question=question, card=subject_of(asked.source, ids))
    if asked.what == "triggers" and asked.quality in ("copy", "token"):
        question = say(f"ask-back-for-the-{asked.quality}", question=question)
    if (asked.what, asked.quality) == ("triggers", "meanwhile"):
        question = say("ask-back-meanwhile", question=question)
    if asked.allies and asked.player:
        code = "ask-back-of-each" if asked.is_of_all else "ask-back-together"
        question = say(code, question=question, players=people((asked.player, *asked.allies)))
    if asked.owed_to:
        question = say("ask-back-from", question=question, card=subject_of(asked.owed_to, ids))
    if asked.bound and asked.equals is not None:
        side = "more" if asked.bound > 0 else "less"
        question = say("ask-back-bound", question=question, side=side, value=asked.equals)
    elif asked.equals is not None:
        question = say("ask-back-equals", question=question, value=asked.equals)
    if asked.without and asked.what != "differs":
        change = "less" if asked.change < 0 else "other" if asked.what == "cost" and not asked.change else "more"
        question = say(f"ask-back-than-{change}", question=question, card=subject_of(asked.without, ids))
        if asked.margin:
            exactly = say("ask-back-by-how-much", question=question, value=asked.margin)
            question = say("ask-back-double", question=question) if asked.margin == "double" else exactly
    question = say("ask-back-possible", question=question) if asked.is_a_possibility else question
    question = say("ask-back-whatever", question=question, player=asked.duty_of) if asked.duty_of else question
    question = say("ask-back-most", question=question) if asked.is_the_most else question
    return say("ask-back-opposite", question=question) if asked.is_negated else question
