"""Asking whether a card doubles, raises or lowers an amount. The story is played with the card, and without it."""

from kb.oracle.replacements import TriggersMore
from kb.questions.stories import acts, cards, exercises, pairings, permanents
from kb.questions.stories.occasions import maker_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.remedies import is_vague
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, is_untouched, other
from ontology.messages import say

_CHANGES = {"doubled": (1, "double"), "increased": (1, ""), "reduced": (-1, "")}
# The sort of event that each noun speaks of, and what counts it.
_SORTS = {"damage": "damage", "mana": "add mana", "counter": "put counters", "loyalty": "put counters"}
_COUNTED_BY = {
    "damage": "damage",
    "add mana": "mana",
    "put counters": "counters_put",
    "create": "tokens",
    "draw": "draws",
    "gain life": "life_gained",
    "lose life": "life_lost",
}
_BY_VERB = {"gain": "gain life", "lose": "lose life", "draw": "draw", "deal": "damage", "create": "create"}


def _sorts_it_changes(card: Thing) -> list[str]:
    sorts = [exercises.sort_of(each) for each in permanents.patterns_of(card)]
    return list(dict.fromkeys("add mana" if each == "tap" else each for each in sorts if each in (*_COUNTED_BY, "tap")))


def _sort_called(phrase: Phrase) -> str:
    if phrase.kind == "thing" and not phrase.named:
        is_a_token = phrase.has("thing", "token") or phrase.has("subtype")
        return "create" if is_a_token else "draw" if phrase.has("thing", "card") else ""
    kind = "".join(phrase.values("kind")).removeprefix("does ")
    return _SORTS.get(phrase.value) or {"drain": "lose life", **_BY_VERB}.get(kind, "")


def _take_its_bearer(roles: Roles, amount: Phrase) -> tuple[Phrase | None, str]:
    """ "Of Shock", "that my Bears deal", "I gain": whose it is, and the sort that its verb shows."""
    clause, following, sort = roles.clause, roles.following, ""
    whose = amount.of or clause.take_one(lambda each: each.is_thing and each.prep in ("from", "of", "by", "on", "for"))
    if following and following.link in ("chain", "relative") and following.verb in (*_BY_VERB, "enter", "get", "put"):
        sort, roles.following = _BY_VERB.get(following.verb, ""), None
        doer = following.take_one(lambda each: each.is_thing and each.prep in ("", "from", "with", "on"))
        whose = whose or doer
        following.take(lambda each: each.is_("pronoun", "i") and each.before_verb)
        following.take(lambda each: each.is_("person", "opponent", "player") and each.prep == "to")
        acts.require(roles, not following.phrases and following.marks.keys() <= {"do", "on", "be"})
    return whose, sort


def _of_a_cost(roles: Roles, card: Thing, cost: Phrase, change: int) -> Asked:
    whose = cost.of or roles.clause.take_one(lambda each: each.prep in ("of", "for"))
    acts.require(roles, whose is not None and not roles.scene.deeds)
    assert whose is not None
    is_activated, kinds = (
        whose.is_("noun", "ability") or cost.has("kind"),
        {*whose.values("kind"), *cost.values("kind")},
    )
    things = roles.things([whose.of or whose], lambda each: each is not card)
    acts.require(roles, len(things) == 1 and things[0].named is not None)
    thing = things[0]
    thing.controller = thing.controller or YOU
    card.likely = card.likely or (thing.controller if change < 0 else other(thing.controller))
    if not is_activated:
        acts.require(roles, not cards.has_x(thing, in_life=False) and "land" not in thing.kinds)
        thing.zone = "hand"
        return Asked("cost", cost.span, [thing], thing.controller)
    abilities = cards.activations_of(thing)
    uses = [
        each
        for each in exercises.uses_of(thing)
        if each.place
        and kinds <= cards.selectors_of(abilities[each.place - 1])
        and "{" in abilities[each.place - 1].text.partition(":")[0].replace("{T}", "")
    ]
    exercises.put_to_work(roles, thing, exercises.one_of(roles, uses), thing.controller)
    return Asked("paid", cost.span, [thing], thing.controller)


def _suppose_it(roles: Roles, card: Thing, partner: Thing | None, sort: str) -> None:
    scene = roles.scene
    acts.require(roles, roles.is_the_last)
    if partner is None:
        card.controller, scene.is_only_a_yes_settled = card.controller or YOU, True
        patterns = [each for each in permanents.patterns_of(card) if exercises.sort_of(each) == sort]
        acts.require(roles, bool(patterns))
        exercises.bring_its_occasion(roles, card, patterns[0])
        return
    pairings.suppose_the_pair(roles, card, partner, "on", sort)


def read_scaling(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    change, margin = next(each for mark, each in _CHANGES.items() if clause.mark(mark))
    changers = [each for each in scene.things if permanents.patterns_of(each) and cards.clauses_of(each)]
    is_unsaid = len(changers) == 1 and clause.take_one(lambda each: each.before_verb and is_vague(each))
    doers = changers if is_unsaid else roles.subjects(lambda each: bool(permanents.patterns_of(each)))
    acts.require(roles, len(doers) == 1 and not doers[0].is_spell)
    card = doers[0]
    card.mentioned, card.is_topic = 0, False
    if number := clause.take_one(lambda each: each.is_("number") and each.prep in ("", "by")):
        margin = str(number.count)
    amount = clause.take_one(lambda each: each.prep in ("", "to"))
    acts.require(roles, amount is not None and not amount.count and is_untouched(scene, card))
    assert amount is not None
    if amount.is_("noun", "cost") or amount.has("kind", "equip", "cycling", "crew"):
        asked = _of_a_cost(roles, card, amount, change)
        asked.without, asked.change, asked.margin = card, change, margin
        return asked
    whose, sort = _take_its_bearer(roles, amount)
    sort, sorts = _sort_called(amount) or sort, _sorts_it_changes(card)
    is_open = (
        amount.named
        or is_vague(amount)
        or amount.is_("pronoun", "they")
        or amount.is_("noun", "life", "trigger", "ability")
    )
    acts.require(roles, bool(sort or is_open))
    whose = whose or (amount if amount.named or (sort == "create" and not scene.deeds) else None)
    maker = maker_of(scene, amount)
    partners = [maker] if maker else roles.things([whose], lambda each: each is not card) if whose else []
    acts.require(roles, len(partners) < 2)
    partner = next(iter(partners), None)
    if not sort and any(isinstance(each, TriggersMore) for each in cards.everything_of(card)):
        asked = _of_triggers(roles, card, partner)
    else:
        sort = sort or (sorts[scene.fork(say("ask-open-ability"), len(sorts))] if sorts else "")
        acts.require(roles, bool(sort))
        if not scene.deeds:
            _suppose_it(roles, card, partner, sort)
        acts.require(
            roles,
            partner is None
            or partner not in scene.things
            or not is_untouched(scene, partner)
            or _is_at_work(scene, partner),
        )
        asked = Asked("events", clause.span, detail=_COUNTED_BY[sort], is_counted=True, is_in_total=True)
    card.likely = card.likely or (YOU if change > 0 else None)
    asked.without, asked.change, asked.margin = card, change, margin
    return asked


def _is_at_work(scene: Scene, thing: Thing) -> bool:
    return bool(cards.triggers_of(thing)) or any(thing in pair for deed in scene.deeds for pair in deed.pairs)


def _of_triggers(roles: Roles, card: Thing, partner: Thing | None) -> Asked:
    others = [each for each in roles.scene.things if each is not card and cards.triggers_of(each)]
    things = [partner] if partner else others
    acts.require(roles, len(things) == 1)
    if not roles.scene.deeds:
        _suppose_it(roles, card, things[0], "")
    return Asked("triggers", roles.clause.span, things, is_counted=True, is_in_total=True)
