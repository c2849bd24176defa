"""What would set a trigger off, where no story tells it: the question's condition, or else a plain creature."""

from kb.oracle.steps import Move
from kb.oracle.terms import Ref
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, exercises
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Scene, Thing
from kb.questions.vocabulary import Sense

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
    of_keywords = {text for texts in cards.triggered_keywords(source).values() for text in texts}
    triggers = [each.trigger for each in cards.triggers_of(source) if each.text not in of_keywords]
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
