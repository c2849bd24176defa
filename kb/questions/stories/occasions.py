"""What would set a trigger off, where no story tells it: the question's condition, or else a plain creature."""

from kb.oracle.events import Kind
from kb.oracle.steps import Move, Token
from kb.oracle.terms import Ref
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, exercises, happenings
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Scene, Thing, other
from kb.questions.vocabulary import Sense
from ontology.messages import say

_DEEDS = ("cast", "play", "enter", "die", "attack", "block", "draw", "gain", "sacrifice", "discard", "activate", "kill")
_COMING_BACK = ("blink", "return", "reanimate")


def _watches_others(thing: Thing, *sorts: str) -> bool:
    patterns = [one for each in cards.triggers_of(thing) for one in each.trigger.when]
    return any(each.what is not Ref.SELF for each in patterns if cards.sort_of(each) in sorts)


def make_it_another(roles: Roles, source: Thing) -> None:
    """With no articles, the «существо» that comes or dies would be taken for the card that watches."""
    condition = roles.following
    if not (roles.russian and condition and condition.verb in _DEEDS and _watches_others(source, "enters", "dies")):
        return
    for phrase in condition.bare if not roles.scene.deeds else ():
        if phrase.kind == "thing" and not (phrase.named or phrase.has("det")):
            phrase.mods.append(Sense("det", "a"))


def _brings_back(thing: Thing) -> bool:
    return any(isinstance(each, Move) and each.to == "battlefield" for each in cards.everything_of(thing))


def is_its_occasion(roles: Roles, source: Thing, *, is_on_entering: bool) -> bool:
    """Otherwise the condition only tells how things stand when the card is cast."""
    condition = roles.following
    if condition is None:
        return False
    phrases = [part for each in condition.phrases for part in each.parts]
    names = [*(each.named for each in phrases), condition.card]
    named = [Thing(condition.span, each) for each in names if each and each != source.named]
    triggers = [each.trigger for each in cards.written_triggers(source)]
    its = [each for each in phrases if each.is_("pronoun", "it", "he") or (each.named and each.named == source.named)]
    if its:
        has_another = any(cards.sort_of(each) in ("dies", "leaves") for trigger in triggers for each in trigger.when)
        is_cast = condition.verb in ("cast", "play", "enter") and not its[0].prep and not condition.card
        is_brought = condition.verb in _COMING_BACK or any(each.is_spell and _brings_back(each) for each in named)
        is_at_work = condition.verb in ("attack", "block") or (
            has_another and (condition.verb in _DEEDS or bool(named))
        )
        return is_cast or is_brought or (is_at_work and not is_on_entering)
    if condition.verb not in _DEEDS or "not" in condition.marks:
        return False
    if _watches_others(source, "enters") or any(map(cards.has_a_static_ability, named)):
        return _watches_others(source, "enters")
    acts.require(roles, not any(each.is_spell or cards.triggers_of(each) for each in named) and not is_on_entering)
    acts.require(roles, not any(each.condition for each in triggers))
    return True


def must_not_ask_when_it_triggers(scene: Scene, asking: Clause, clauses: list[Clause]) -> None:
    """ "Does it trigger when Opt resolves?" isn't answered by its having triggered as Opt was cast."""
    if scene.asked is None or scene.asked.what != "triggers":
        return
    is_on_casting = any(cards.triggers_on(each, "cast") for each in scene.asked.things)
    for each in (one for one in clauses if one.sentence == asking.sentence and one.link in ("when", "while")):
        if each.span > asking.span and each.verb == "resolve" and is_on_casting:
            raise UnclearError(each.span)


def suppose_its_tokens(roles: Roles, maker: Thing, player: str) -> Deed:
    uses = [each for each in exercises.uses_of(maker) if "create" in each.sorts]
    use = exercises.one_of(roles, [each for each in uses if each.how != "trigger"] or uses)
    if use.how == "cast":
        maker.facts.pop("is_present", None)
    deed = exercises.put_to_work(roles, maker, use, player)
    acts.require(roles, deed is not None)
    assert deed is not None
    return deed


def maker_of(scene: Scene, tokens: Phrase) -> Thing | None:
    """The card in "the tokens from Lingering Souls"."""
    if tokens.maker is None:
        return None
    maker, tokens.maker = tokens.maker, None
    return next((each for each in scene.things if each.named == maker), None) or scene.add(Thing(tokens.span, maker))


def suppose_the_tokens(roles: Roles) -> None:
    """A question that tells no play asks of them as they are made."""
    scene = roles.scene
    for tokens in roles.clause.phrases if not scene.deeds and roles.is_the_last else ():
        if not tokens.count and (maker := maker_of(scene, tokens)):
            suppose_its_tokens(roles, maker, player_of(scene, tokens.owner) if tokens.owner else YOU)
            tokens.mods = [Sense("det", "the"), *(each for each in tokens.mods if each.kind != "det")]
            return


def ask_of_the_copy(roles: Roles, asked: Asked, copy: Phrase) -> None:
    """Only of a card that watches spells, so that nothing that the spells then do sets it off."""
    scene, clause = roles.scene, roles.clause
    kinds = {
        pattern.kind for thing in asked.things for each in cards.triggers_of(thing) for pattern in each.trigger.when
    }
    acts.require(roles, kinds <= {Kind.CAST, Kind.COPY} and bool(scene.deeds) and asked.equals is None)
    acts.require(
        roles, all(scene.deeds_of(each, "cast") or each.keeper for each in roles.things([copy.of] if copy.of else []))
    )
    acts.require(roles, not any(cards.has_keyword(each, "cascade") for each in scene.things))
    scene.checks.append(Asked("events", copy.span, detail="copied"))
    asked.quality = "copy"
    clause.mark("again")


def ask_of_the_token(roles: Roles, asked: Asked) -> None:
    """The card that leads to it may enter too, and set the same trigger off."""
    scene = roles.scene
    last = next((each for each in reversed(scene.deeds) if not each.unless), scene.deeds[-1])
    has_entered = last.told == "enters" or (
        last.kind in ("cast", "play_land") and last.thing and not last.thing.is_spell
    )
    if has_entered and any(cards.triggers_on(each, "enters") for each in asked.things):
        acts.require(roles, asked.equals is None and not any(cards.triggers_on(each, "cast") for each in scene.things))
        acts.require(
            roles,
            not any(cards.triggers_on(each, "dies") or cards.triggers_on(each, "leaves") for each in asked.things),
        )
        scene.checks.append(Asked("events", roles.clause.span, detail="tokens"))
        asked.quality = "token"
        roles.clause.mark("again")


def tokens_of(source: Thing) -> set[str]:
    """ "Does it trigger for an Insect?" may say what it would give."""
    return concepts_in(each for each in cards.everything_of(source) if isinstance(each, Token)) - {"creature"}


def set_it_off(roles: Roles, source: Thing, *, is_entering: bool) -> None:
    """ "Does it trigger for itself?" supposes the one thing that its trigger watches for."""
    sorts = (
        {"enters"}
        if is_entering
        else {cards.sort_of(each) for one in cards.triggers_of(source) for each in one.trigger.when}
    )
    source.controller = source.controller or YOU
    if sorts == {"enters"}:
        acts.cast(roles, source, source.controller)
    elif sorts == {"dies"}:
        exercises.let_it_die(roles, source)
    else:
        raise roles.unclear()


def occasion_of(roles: Roles, cause: Thing, source: Thing) -> Deed:
    """ "For the Elves": the last deed, which the question itself may be the first to tell of."""
    scene = roles.scene
    if cause is source and scene.deeds_of(cause, "cast"):
        raise roles.unclear()
    involved = [
        each
        for each in scene.deeds
        if each.thing is cause or cause in each.targets or any(cause in pair for pair in each.pairs)
    ]
    makers = [
        each
        for each in scene.things
        if not cause.named
        and cause.words - {"creature", "token"}
        and cause.words - {"creature", "token"} <= tokens_of(each)
    ]
    if makers and not (involved or cause.facts.get("is_made")):
        # "For the Cats" means those that a card of the story makes.
        acts.require(roles, len(makers) == 1 and makers[0] is not source and not scene.deeds)
        cause.facts["is_made"] = True
        return suppose_its_tokens(roles, makers[0], source.controller or YOU)
    if scene.deeds and (cause.facts.get("is_made") or cause.zone == "library"):
        return scene.deeds[-1]
    sorts = {cards.sort_of(pattern) for each in cards.triggers_of(source) for pattern in each.trigger.when}
    sorts |= {"cast"} if "prowess" in source.keywords else set()
    if sorts == {"cast"} and (casts := scene.deeds_of(cause, "cast")):
        # What is done to a spell afterwards is nothing to a trigger that watches for casting.
        return casts[-1]
    if involved:
        return involved[-1]
    # A spell is cast. A creature may enter, attack or die, so only a trigger that watches for one of these tells which.
    if sorts == {"enters"} and cause.words <= {"token", "creature"} and "token" in cause.words and not cause.named:
        player = cause.controller = cause.controller or source.controller or YOU
        scene.things.remove(cause)
        return happenings.effect(roles, *exercises.PLAIN_EFFECTS["create"], player, [])
    if (
        not (cause.is_spell or (sorts and sorts <= {"enters", "cast"}))
        or cause.facts.get("is_present")
        or "token" in cause.kinds
    ):
        raise roles.unclear()
    players = [source.controller or source.likely or YOU]
    player = (
        cause.controller
        or [*players, other(players[0])][scene.fork(say("ask-open-caster"), 1 + cards.watches_an_opponent(source))]
    )
    return acts.cast(roles, cause, player)


def is_the_token_told_of(scene: Scene, phrase: Phrase) -> bool:
    """ "For it", "for the Beast", just after a token is said to be made."""
    last = next((each for each in scene.deeds[-1:] if each.told == "tokens"), None)
    if last is None or phrase.named:
        return False
    is_called_so = phrase.has("det", "the") and phrase.has("subtype") and not phrase.plural
    return phrase.is_("pronoun", "it") or (is_called_so and phrase.values("subtype")[0] in last.text.lower().split())


def take_what_it_gives(roles: Roles) -> None:
    """ "Does it trigger for two cards?" names the result, where an ability draws and none waits for a card to move."""
    things = roles.scene.things
    patterns = (pattern for each in things for ability in cards.triggers_of(each) for pattern in ability.trigger.when)
    waits = any(
        each.kind is Kind.DRAW or (each.kind is Kind.MOVE and "battlefield" not in (*each.origin, *each.to))
        for each in patterns
    )
    if any(map(cards.draws_cards, things)) and not waits:
        roles.clause.take_one(
            lambda each: (
                each.prep == "for"
                and each.values("thing") == ["card"]
                and not (each.named or each.has("det", "each", "the", "that"))
            )
        )
