"""When a spell may be cast (117.1a)."""

from kb.game.layers import Unknown, board_of, both, either, grounds_of, needs, some
from kb.game.state import Game
from kb.legality.casting.moments import player_has_priority, sorcery_moment, timing_is_that_of_a_sorcery
from kb.legality.casting.proposals import SpellProposal
from kb.legality.casting.spell_tests import is_about_the_spell
from kb.legality.casting.wording import citing
from kb.oracle.casting.effects import CastsAsThoughFlash, CastsOnlyAsSorcery
from kb.oracle.changes import GainAbilities
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_CARD_TYPES = {
    "creature": ("302.1", Words("A creature spell", "Заклинание существа")),
    "planeswalker": ("306.1", Words("A planeswalker spell", "Заклинание planeswalker'а")),
    "sorcery": ("307.1", Words("A sorcery", "Волшебство")),
    "enchantment": ("303.1", Words("An enchantment spell", "Заклинание чар")),
    "artifact": ("301.1", Words("An artifact spell", "Заклинание артефакта")),
    "battle": ("310.1", Words("A battle spell", "Заклинание битвы")),
}


@predicate("117.1a", on=SpellProposal, stage=-1)
def caster_has_priority(game: Game, spell: SpellProposal) -> Findings:
    yield from player_has_priority(spell.before, spell.player, "117.1a")


@predicate("117.1a", "304.1", *(rule for rule, _ in _CARD_TYPES.values()), on=SpellProposal)
def spell_is_cast_at_a_time_for_its_type(game: Game, spell: SpellProposal) -> Findings:
    found, label = board_of(game)[spell.source], spell.label
    is_instant = found.is_a("instant")
    if is_instant is True and "sorcery" not in found.types.sure:
        because = Words(
            f"{label} is an instant, which may be cast at any time with priority.",
            f"«{label}» — мгновенное заклинание: его можно разыграть в любой момент, имея приоритет.",
        )
        yield holds(because, rule="304.1")
        return
    rule, kind = next((_CARD_TYPES[name] for name in _CARD_TYPES if name in found.types.sure), ("117.1a", None))
    obstacle, given, assuming = sorcery_moment(spell.before, spell.player)
    if obstacle is None:
        because = Words(
            f"It is a main phase of the turn of {spell.player}, and the stack is empty.",
            f"Идёт главная фаза хода игрока {spell.player}, и стек пуст.",
        )
        yield holds(because, rule=rule, given=given, assuming=assuming)
    elif isinstance(is_instant, Unknown):
        yield from needs(is_instant)
    elif is_instant:
        yield holds(Words(f"{label} is an instant.", f"«{label}» — мгновенное заклинание."), rule="304.1")
    else:
        because = Words(
            f"{label} isn't an instant, and {obstacle.en}.", f"«{label}» — не мгновенное заклинание, а {obstacle.ru}."
        )
        yield violated(because, given=given)
        if kind is not None:
            because = Words(
                f"{kind.en} is cast in a main phase of one's own turn, with the stack empty.",
                f"{kind.ru} разыгрывают в главной фазе своего хода при пустом стеке.",
            )
            yield violated(because, rule=rule, given=given)


@predicate("702.8a", "601.3", on=SpellProposal, overrides=spell_is_cast_at_a_time_for_its_type)
def flash_lets_it_be_cast_as_an_instant(game: Game, spell: SpellProposal) -> Findings:
    board, label = board_of(game), spell.label
    if sorcery_moment(spell.before, spell.player).obstacle is None or board[spell.source].is_a("instant") is True:
        return
    has_flash = board.has(spell.source, "flash")
    if has_flash is not True and board.any_of(GainAbilities):
        where_it_lay = board_of(spell.before)[spell.source].keywords("flash")
        has_flash = either(has_flash, some(held.sure for _, held in where_it_lay if held.timestamp is not None))
    if has_flash is True:
        because = Words(f"{label} has flash.", f"У карты «{label}» есть Миг.")
        yield holds(because, given=grounds_of(game, spell.source, "flash"))
        return
    if method := next((method for method in spell.methods if method.flash), None):
        because = Words(
            f"Cast in this way, {label} needn't wait for a main phase.",
            f"При таком способе розыгрыша «{label}» не нужно ждать главной фазы.",
        )
        yield holds(because, rule="601.3", assuming=method.assuming)
        return
    doubts = [has_flash] if isinstance(has_flash, Unknown) else []
    for force, applies in board.affecting(CastsAsThoughFlash, spell.player, it=spell.source):
        truth = both(applies, is_about_the_spell(game, spell.before, spell.source, force, force.effect.spells))
        if truth is True:
            yield holds(
                citing(force, f"{label} may be cast as though it had flash", f"«{label}» разыгрывается с Мигом")
            )
            return
        if isinstance(truth, Unknown):
            doubts.append(truth)
    yield from (need for doubt in doubts for need in needs(doubt))


@predicate("601.3", on=SpellProposal)
def effect_holds_the_caster_to_sorcery_timing(game: Game, spell: SpellProposal) -> Findings:
    for force, applies in board_of(game).affecting(CastsOnlyAsSorcery, spell.player):
        obstacle, given, assuming = sorcery_moment(spell.before, spell.player)
        given = [*timing_is_that_of_a_sorcery(game, spell.player), *given]
        if obstacle is None:
            because = citing(force, "The spell is cast at sorcery timing", "Заклинание разыгрывается как волшебство")
            yield holds(because, given=given, assuming=assuming)
        elif isinstance(applies, Unknown):
            yield from needs(applies)
        else:
            en, ru = f"{spell.player} can't cast it, as {obstacle.en}", f"Разыграть нельзя, так как {obstacle.ru}"
            yield violated(citing(force, en, ru), given=given)
