"""Deeds that are done to all of a sort, even those that are only named later, or by each opponent."""

from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import Clause
from kb.questions.stories.persons import player_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import YOU, Deed, Scene, Thing, opponent_at, other
from ontology.messages import say
from ontology.values import replace

_SAID_OF_ALL_AT_ONCE = ("", "be", "have", "control", "hold", "pay")
_DONE_BY_EACH = ("draw", "gain", "lose", "mill", "discard", "sacrifice", "create")


def for_each_opponent(scene: Scene, clause: Clause) -> list[tuple[Clause, str | None]]:
    """ "Each opponent draws a card" is read once for each of them. Any other clause is read once, for its subject."""
    who = next((each for each in clause.bare if each.before_verb), None)
    is_each = who is not None and who.is_("person", "opponent") and who.has("det", "each", "all", "both")
    if who is None or not is_each or clause.is_asked or clause.is_passive or clause.verb in _SAID_OF_ALL_AT_ONCE:
        return [(clause, None)]
    if who.count or who.has("det", "both"):
        scene.seat(opponent_at(who.count or 2))
    is_counted = bool(who.count or who.has("det", "both") or (scene.player_count and not scene.may_have_more_players))
    if (scene.is_commander or scene.may_have_more_players) and not is_counted:
        raise UnclearError(who.span, need=say("ask-open", points=say("ask-open-players")))
    opponents = [each for each in scene.seats if other(each) == YOU]
    if len(opponents) < 2:
        return [(clause, None)]
    if who.has("det", "other") or clause.verb not in _DONE_BY_EACH or clause.sees(_is_one_card):
        raise UnclearError(who.span)
    copies = [
        replace(clause, phrases=[replace(each) for each in clause.phrases if each is not who], marks=dict(clause.marks))
        for _ in opponents
    ]
    for place, each in enumerate(copies if clause.verb == "sacrifice" else ()):
        each.marks["forced"], each.is_at_once = who.span, place > 0
    return list(zip(copies, opponents, strict=True))


def _is_one_card(phrase: Phrase) -> bool:
    return phrase.is_thing and not phrase.has("det", "a") and not phrase.count


def whole_in(clause: Clause) -> Phrase | None:
    """It is taken before the clause is read."""
    for phrase in (each for each in clause.phrases if each.kind == "thing" and not (each.named or each.count)):
        is_whole = phrase.has("det", "all", "each") or (phrase.plural and phrase.owner and clause.verb != "attack")
        if is_whole and not phrase.has("det", "other") and not clause.is_asked:
            return phrase
    return None


def note_the_sweep(scene: Scene, clause: Clause, whole: Phrase | None) -> None:
    deed = scene.deeds[-1] if scene.deeds else None
    if whole is None or deed is None or deed.span != clause.span or deed.kind not in ("effect", "attack"):
        return
    words = frozenset({*whole.values("thing"), *whole.values("subtype")} - {"permanent"})
    is_plain = all(each.kind in ("det", "thing", "subtype") for each in whole.mods)
    player = deed.player if deed.kind == "attack" else player_of(scene, whole.owner) if whole.owner else None
    scene.sweeps.append((deed, words, player, is_plain))


def sweep_what_is_named_later(scene: Scene) -> None:
    for deed, words, player, is_plain in (each for each in scene.sweeps if each[0] in scene.deeds):
        later = [each for each in scene.things if each.span > deed.span and _is_left_out(deed, each)]
        later = [each for each in later if words <= each.kinds and player in (None, each.controller)]
        if later and not (is_plain and (deed.targets or deed.pairs)):
            raise UnclearError(later[0].span)
        if deed.kind == "attack":
            deed.pairs += [(each, deed.pairs[0][1]) for each in later]
        else:
            deed.targets += later


def _is_left_out(deed: Deed, thing: Thing) -> bool:
    is_there = thing.zone in ("", "battlefield") and not (thing.is_spell or thing.prop or thing.facts.get("is_made"))
    return is_there and thing not in (*deed.targets, *(each for each, _ in deed.pairs))
