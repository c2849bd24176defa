"""What is done to "all creatures" or "my artifacts" is also done to those that are only named later."""

from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import Clause
from kb.questions.stories.persons import player_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import Deed, Scene, Thing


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
