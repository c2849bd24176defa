"""Which player a phrase means."""

from functools import cache

from kb.questions.choices import UnclearError
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import OPPONENT, TEAMMATE, TWO_HEADED, YOU, Scene, Thing, other
from kb.questions.vocabulary import lexicon_file
from ontology.messages import say

GENDERS = {**dict.fromkeys(("he", "him", "his", "himself"), "he"), **dict.fromkeys(("she", "her", "hers"), "she")}


@cache
def genders_of_names() -> dict[str, str]:
    return {word: gender for gender, words in lexicon_file("genders").items() for word in words.split()}


def player_of(scene: Scene, phrase: Phrase, actor: str | None = None) -> str:
    if phrase.is_("noun", "face") or (phrase.is_("pronoun", "theirs") and phrase.owner):
        attack = scene.last("attack") if scene.is_asking and scene.last("cast", "activate") is None else None
        return (
            player_of(scene, phrase.owner, actor) if phrase.owner else other(attack.player if attack else actor or YOU)
        )
    if phrase.kind == "owner" or phrase.before_verb:
        scene.opponents_gender = GENDERS.get(phrase.word, scene.opponents_gender)
    if phrase.kind in ("person", "name"):
        scene.opponents_gender = genders_of_names().get(phrase.word, scene.opponents_gender)
    if phrase.players:
        # His own things are the actor's.
        players = (actor,) if actor in phrase.players and phrase.kind == "owner" and actor else phrase.players
        phrase.players = (players[scene.fork(say("ask-open-player"), len(players))],)
        return scene.seat(phrase.players[0])
    is_a_team = scene.variant_played == TWO_HEADED
    if phrase.value in ("i", "you", "mine") or (is_a_team and phrase.value == "we"):
        return YOU
    if phrase.value == "self":
        return actor or YOU
    is_plain = phrase.count in (None, 1) and not phrase.plural and not phrase.has("det", "other", "all")
    if phrase.is_("person", "opponent") and is_plain and not phrase.has("ordinal"):
        return OPPONENT
    if phrase.is_("person", "teammate") and is_plain and is_a_team and (not phrase.owner or phrase.owner.value == "i"):
        return scene.seat(TEAMMATE)
    if phrase.kind in ("pronoun", "owner") and phrase.value in ("he", "they", "third", "theirs"):
        return OPPONENT
    if phrase.is_("person", "controller", "owner") and is_plain:
        return _whose(scene, phrase)
    if phrase.is_("owner", "it"):
        # "Its Germ" is of whoever has it.
        return _whose(scene, Phrase(phrase.span, "person", "controller", owner=phrase))
    if phrase.is_("person", "nonactive") and is_plain and len(scene.seats) == 2:
        return other(player_of(scene, Phrase(phrase.span, "person", "active")))
    if phrase.is_("person", "active", "attacking") and is_plain:
        attack = scene.last("attack")
        if attack is None and (scene.deeds or phrase.value == "attacking") and not scene.active:
            raise UnclearError(phrase.span)
        scene.active = scene.active or (None if attack else OPPONENT)
        return attack.player if attack else scene.active or OPPONENT
    if phrase.is_("person", "player") and phrase.has("det", "the") and (aimed_at := _aimed_at(scene, actor)):
        return aimed_at[scene.fork(say("ask-open-player"), len(aimed_at))]
    if phrase.is_("person", "defending") or (
        phrase.is_("person", "player") and (phrase.has("det", "the") or (scene.russian and scene.last("attack")))
    ):
        attack = scene.last("attack")
        attacked = {each for _, each in attack.pairs if isinstance(each, str)} if attack else set()
        return attacked.pop() if len(attacked) == 1 else other(attack.player if attack else actor or YOU)
    raise UnclearError(phrase.span)


def _aimed_at(scene: Scene, actor: str | None) -> list[str]:
    """ "That player" is one whom the last deed aims at, or the opponent who did it."""
    last = scene.deeds[-1] if scene.deeds else None
    players = [each for each in last.targets if isinstance(each, str)] if last else []
    if not (last and players) or not (scene.is_asking or actor in (None, last.player)):
        return []
    return list(dict.fromkeys([*players, *([] if last.player == YOU else [last.player])]))


def _whose(scene: Scene, phrase: Phrase) -> str:
    """ "Its controller", "the Giant's owner". After a theft that the story plays, only the owner is known."""
    things = [each for each in scene.things if not (each.prop or each.facts.get("is_made"))]
    if phrase.of:
        things = [each for each in things if each.named and phrase.of.named and each.named.card == phrase.of.named.card]
    else:
        things = [each for each in things if not each.is_spell] if phrase.owner and phrase.owner.value == "it" else []
        things = [each for each in things if each.mentioned == max(one.mentioned for one in things)]
    steals = any(
        each.told == "steal"
        or (each.thing and each.thing.named and "steal" in said_of(each.thing.named, with_activations=True))
        for each in scene.deeds
    )
    if not things or (steals and phrase.value == "controller"):
        raise UnclearError(phrase.span)
    thing = things[scene.fork(say("ask-open-pronoun"), len(things))]
    thing.controller = thing.controller or thing.likely or (YOU, OPPONENT)[scene.fork(say("ask-open-player"))]
    return str(thing.facts.get("owner", thing.controller) if phrase.value == "owner" else thing.controller)


def is_said_of_a_card(scene: Scene, pronoun: Phrase, things: list[Thing]) -> bool:
    """In "I Shock him", it may be the opponent or their planeswalker."""
    beings = [each for each in things if each.named and not each.kinds.isdisjoint(("creature", "planeswalker"))]
    if not beings or (scene.is_asking and not any(each.is_topic and "planeswalker" in each.kinds for each in beings)):
        return False
    gender, has_a_total = GENDERS.get(pronoun.word), "life" in scene.players[OPPONENT]
    is_a_legend = any(not each.kinds.isdisjoint(("legendary", "planeswalker")) for each in beings)
    if pronoun.players and len(scene.seats) > 2:
        return is_a_legend and bool(scene.fork(say("ask-open-pronoun")))
    if scene.opponents_gender not in ("", gender) or (gender == "she" and not (scene.opponents_gender or has_a_total)):
        return True
    is_spoken_of = bool(scene.opponents_gender) or has_a_total
    is_likely = gender == "she" or any(
        "planeswalker" in each.kinds or ("legendary" in each.kinds and (each.is_topic or not is_spoken_of))
        for each in beings
    )
    return is_likely and bool(scene.fork(say("ask-open-pronoun")))
