"""The keywords that keep a creature from being blocked (509.1b)."""

from collections.abc import Iterator
from typing import NamedTuple

from kb.game.layers import Board, Characteristics, Truth, both, either, grounds_of, grounds_of_term, negated, some
from kb.game.layers.evaluation import compared
from kb.game.layers.object_tests import share
from kb.game.requests.combat import Block
from kb.game.state import Game
from kb.legality.combat.blockers import unless_banded
from kb.legality.combat.defending_player import defending_player_is_the_one_attacked
from kb.legality.combat.scene import blocks_of, broken, combat_board, defending
from kb.oracle.abilities import Keyword
from kb.oracle.combat import AsThough, BlockableDespite
from kb.oracle.terms import BATTLEFIELD, Has, Related, Who, all_of
from kb.rulings.findings import Finding, Findings, holds, supports
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_DEFENDERS_LANDS = all_of(BATTLEFIELD, Has("types", "land"), Related("controlled by", Who.DEFENDING))


class Meeting(NamedTuple):
    """One blocker and one attacker."""

    board: Board
    block: Block
    blocker: Characteristics
    attacker: Characteristics

    def blocker_has(self, keyword: str) -> Truth:
        return either(self.blocker.has(keyword), self._pretends(keyword, theirs=False))

    def attacker_has(self, keyword: str) -> Truth:
        return both(self.attacker.has(keyword), negated(self._pretends(keyword, theirs=True)))

    def _pretends(self, keyword: str, *, theirs: bool) -> Truth:
        board, blocker = self.board, self.blocker.object.id
        return some(
            both(truth, whom is None or board.matches(whom, self.attacker.object.id, force.about(board, blocker)))
            for force, truth in board.affecting(AsThough, blocker)
            for whom in (force.effect.whom,)
            if (force.effect.deed, force.effect.keyword.name, force.effect.theirs) == ("block", keyword, theirs)
        )

    def judged(self, evades: Truth, rule: Words, *aspects: str, given: list[Finding] | None = None) -> list[Finding]:
        """`rule` says what the keyword demands. A block that it allows is in the chain too."""
        game, blocker, attacker = self.board.game, self.blocker, self.attacker
        grounds = [
            *(given or ()),
            *(step for each in (attacker, blocker) for step in grounds_of(game, each.object.id, *aspects)),
        ]
        if evades is False:
            return [
                holds(
                    Words(
                        f"{blocker.label} can block {attacker.label}: {rule.en}.",
                        f"«{blocker.label}» может блокировать «{attacker.label}»: {rule.ru}.",
                    ),
                    given=grounds,
                )
            ]
        because = Words(
            f"{blocker.label} can't block {attacker.label}: {rule.en}.",
            f"«{blocker.label}» не может блокировать «{attacker.label}»: {rule.ru}.",
        )
        evades = both(evades, unless_banded(self.board, self.block.blockers[blocker.object.id]))
        return broken(evades, because, given=grounds + evasion_is_a_restriction())


def meetings(game: Game, block: Block, keyword: str) -> Iterator[Meeting]:
    """Those in which the attacker, or with shadow either creature, has the keyword, may have it, or has lost it."""
    board = combat_board(game, block)
    concerned = board.with_keyword(keyword)
    for blocker, attacker in blocks_of(block) if concerned else ():
        if attacker in concerned or (keyword == "shadow" and blocker in concerned):
            yield Meeting(board, block, board[blocker], board[attacker])


@predicate("509.1b")
def evasion_is_a_restriction() -> Findings:
    yield supports(Words("An evasion ability restricts blocks.", "Способность уклонения ограничивает блок."))


@predicate("702.9b", "702.17b", on=Block)
def flying_evades_the_ground(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "flying"):
        flies, reaches = meeting.blocker_has("flying"), meeting.blocker_has("reach")
        evades = both(meeting.attacker_has("flying"), negated(either(flies, reaches)))
        rule = Words(
            "only flying or reach stops a creature that has flying", "Полёт блокируют только Полётом или Захватом"
        )
        yield from meeting.judged(evades, rule, "flying", "reach")
        if reaches is True and flies is not True:
            label = meeting.blocker.label
            yield holds(Words(f"{label} has reach.", f"У существа «{label}» есть Захват."), rule="702.17b")


@predicate("702.36b", on=Block)
def fear_evades_all_but_black_and_artifacts(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "fear"):
        brave = either(meeting.blocker.is_a("artifact"), meeting.blocker.colors.has("B"))
        rule = Words(
            "fear allows only black and artifact blockers", "Страх допускает только чёрных существ и артефакты"
        )
        yield from meeting.judged(
            both(meeting.attacker.has("fear"), negated(brave)), rule, "fear", "artifact", "colors"
        )


@predicate("702.13b", on=Block)
def intimidate_evades_other_colors(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "intimidate"):
        brave = either(meeting.blocker.is_a("artifact"), share(meeting.blocker, meeting.attacker, "colors"))
        rule = Words(
            "intimidate allows only artifacts and blockers that share a colour",
            "Устрашение допускает только артефакты и существ с общим цветом",
        )
        evades = both(meeting.attacker.has("intimidate"), negated(brave))
        yield from meeting.judged(evades, rule, "intimidate", "artifact", "colors")


@predicate("702.28b", on=Block)
def shadow_meets_only_shadow(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "shadow"):
        attacker, blocker = meeting.attacker_has("shadow"), meeting.blocker_has("shadow")
        # "As though" only ever permits (609.4).
        evades = either(
            both(attacker, negated(blocker)),
            both(negated(meeting.attacker.has("shadow")), meeting.blocker.has("shadow")),
        )
        rule = Words("both must have shadow, or neither", "Тень должна быть либо у обоих, либо ни у одного")
        yield from meeting.judged(evades, rule, "shadow")


@predicate("702.31b", on=Block)
def horsemanship_evades_those_on_foot(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "horsemanship"):
        evades = both(meeting.attacker.has("horsemanship"), negated(meeting.blocker_has("horsemanship")))
        rule = Words("only horsemanship stops horsemanship", "Верховую езду блокируют только Верховой ездой")
        yield from meeting.judged(evades, rule, "horsemanship")


@predicate("702.118b", on=Block)
def skulk_evades_greater_power(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "skulk"):
        powers = [0 if each.power is None else each.power for each in (meeting.blocker, meeting.attacker)]
        evades = both(meeting.attacker.has("skulk"), compared(powers[0], ">", powers[1]))
        rule = Words(
            "skulk allows no blocker with greater power", "Скрытность не допускает блокирующих с большей силой"
        )
        yield from meeting.judged(evades, rule, "skulk", "size")


@predicate("702.16f", on=Block)
def protection_evades_its_quality(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "protection"):
        board, blocker = meeting.board, meeting.blocker.object.id
        for keyword, sure, view in board.keywords(meeting.attacker.object.id, "protection"):
            fits = (
                board.unstated("from what it has protection", view, "от чего у него Защита")
                if keyword.quality is None
                else board.matches(keyword.quality, blocker, view)
            )
            rule = Words(
                f"{keyword.text.lower()} allows no such blocker",
                f"Защита ({keyword.text}) не допускает таких блокирующих",
            )
            given = grounds_of_term(board.game, keyword.quality, blocker)
            yield from meeting.judged(both(sure, fits), rule, "protection", given=given)


@predicate("702.14c", on=Block)
def landwalk_evades_the_lands_owner(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "landwalk"):
        board, attacker = meeting.board, meeting.attacker.object
        for keyword, sure, view in board.keywords(attacker.id, "landwalk"):
            view = view._replace(defending=defending(board, attacker.attacking))
            lands = board.select(_DEFENDERS_LANDS, view._replace(source=None))
            kind = keyword.quality or _DEFENDERS_LANDS
            has_one = some(both(truth, board.matches(kind, land, view)) for land, truth in lands.items())
            walks = both(
                both(sure, meeting.attacker_has("landwalk")), negated(_is_ignored(board, attacker.id, keyword))
            )
            rule = Words(
                f"{keyword.text.lower()} works only while the defending player controls such a land",
                f"Знание земель ({keyword.text}) действует, только пока у защищающегося игрока есть такая земля",
            )
            given = defending_player_is_the_one_attacked(board, attacker.id, attacker.attacking)
            given += grounds_of_term(board.game, kind, *list(lands)[:8])
            yield from meeting.judged(both(walks, has_one), rule, "landwalk", given=given)


def _is_ignored(board: Board, attacker: str, keyword: Keyword) -> Truth:
    effects = board.affecting(BlockableDespite, attacker)
    return some(truth for force, truth in effects if force.effect.keyword.parameter in ("", keyword.parameter))
