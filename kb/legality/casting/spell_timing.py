"""When a spell may be cast (117.1a)."""

from kb.game.layers import Unknown, board_of, both, either, grounds_of, needs, some
from kb.game.state import Game
from kb.legality.casting.moments import player_has_priority, sorcery_moment, timing_is_that_of_a_sorcery
from kb.legality.casting.proposals import SpellProposal
from kb.legality.casting.spell_tests import is_about_the_spell
from kb.legality.wording import citing, has_keyword
from kb.oracle.casting.effects import CastsAsThoughFlash, CastsOnlyAsSorcery
from kb.oracle.changes import GainAbilities
from kb.rulings.findings import Findings, Weight, as_answer, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import as_card, say

_CARD_TYPES = {
    "creature": ("302.1", say("cast-kind-creature")),
    "planeswalker": ("306.1", say("cast-kind-planeswalker")),
    "sorcery": ("307.1", say("cast-kind-sorcery")),
    "enchantment": ("303.1", say("cast-kind-enchantment")),
    "artifact": ("301.1", say("cast-kind-artifact")),
    "battle": ("310.1", say("cast-kind-battle")),
}


@predicate("117.1a", on=SpellProposal, stage=-1)
def caster_has_priority(game: Game, spell: SpellProposal) -> Findings:
    yield from player_has_priority(spell.before, spell.player, "117.1a")


@predicate("117.1a", "304.1", *(rule for rule, _ in _CARD_TYPES.values()), on=SpellProposal)
def spell_is_cast_at_a_time_for_its_type(game: Game, spell: SpellProposal) -> Findings:
    found, label = board_of(game)[spell.source], spell.label
    is_instant = found.is_a("instant")
    # Where targets are named, the question is about them.
    weight = Weight.ROUTINE if spell.targets else Weight.BASIC
    if is_instant is True and "sorcery" not in found.types.sure:
        because = say("cast-instant-any-time", card=label)
        yield holds(because, weight=weight, since=say("cast-since-instant"), rule="304.1")
        return
    rule, kind = next((_CARD_TYPES[name] for name in _CARD_TYPES if name in found.types.sure), ("117.1a", None))
    obstacle, given, assuming = sorcery_moment(spell.before, spell.player)
    if obstacle is None:
        because = say("moment-main-phase", player=spell.player)
        yield holds(
            because,
            weight=weight,
            since=say("cast-since-main-phase", player=spell.player),
            rule=rule,
            given=given,
            assuming=assuming,
        )
    elif isinstance(is_instant, Unknown):
        yield from needs(is_instant)
    elif is_instant:
        yield holds(say("cast-is-an-instant", card=label), weight=weight, rule="304.1")
    else:
        because = say("cast-no-instant", card=label, obstacle=obstacle)
        yield violated(because, given=given)
        if kind is not None:
            because = say("cast-in-a-main-phase", kind=kind)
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
        because = say("legality-sentence", clause=has_keyword(label, "flash"))
        yield holds(
            because,
            since=has_keyword(label, "flash", alone=not spell.targets),
            given=grounds_of(game, spell.source, "flash"),
        )
        return
    if method := next((method for method in spell.methods if method.flash), None):
        because = say("cast-method-has-own-timing", card=label)
        yield holds(because, rule="601.3", assuming=method.assuming)
        return
    doubts = [has_flash] if isinstance(has_flash, Unknown) else []
    for force, applies in board.affecting(CastsAsThoughFlash, spell.player, it=spell.source):
        truth = both(applies, is_about_the_spell(game, spell.before, spell.source, force, force.effect.spells))
        if truth is True:
            yield holds(
                citing(force, say("cast-as-though-flash", card=label)),
                since=say("legality-allowed-by", card=as_card(force.label)),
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
            because = citing(force, say("cast-at-sorcery-timing"))
            yield holds(because, weight=Weight.IN_DOUBT, given=given, assuming=assuming)
        elif isinstance(applies, Unknown):
            yield from needs(applies)
        else:
            because = say("cast-only-as-a-sorcery", player=spell.player, card=spell.label, obstacle=obstacle)
            yield violated(as_answer(citing(force, because)), given=given)
