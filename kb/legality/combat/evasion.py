"""The keywords that keep a creature from being blocked (509.1b)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kb.game.layers import (
    Board,
    Characteristics,
    Truth,
    Unknown,
    both,
    either,
    grounds_of,
    grounds_of_term,
    negated,
    some,
)
from kb.game.layers.evaluation import compared
from kb.game.layers.grounds import a_kind, color_words
from kb.game.layers.object_tests import share
from kb.game.requests.combat import Block
from kb.game.state import Game
from kb.legality.combat.blockers import unless_banded
from kb.legality.combat.defending_player import defending_player_is_the_one_attacked
from kb.legality.combat.scene import blocks_of, broken, combat_board, defending
from kb.legality.wording import as_printed, has_keyword
from kb.oracle.abilities import Keyword
from kb.oracle.combat import AsThough, BlockableDespite
from kb.oracle.terms import BATTLEFIELD, Has, Related, Who, all_of
from kb.rulings.findings import Finding, Findings, Weight, as_answer, holds, supports
from kb.rulings.registry import predicate
from ontology.messages import Sayable, as_card, say, term
from ontology.values import replace

_DEFENDERS_LANDS = all_of(BATTLEFIELD, Has("types", "land"), Related("controlled by", Who.DEFENDING))
_ALSO_OF_THE_ATTACKER = {"intimidate": ("colors",), "skulk": ("size",)}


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

    def thanks_to(self, *keywords: str) -> Sayable | None:
        keyword = next((each for each in keywords if self.blocker.has(each) is True), None)
        return has_keyword(self.blocker.label, keyword, alone=len(self.block.blockers) == 1) if keyword else None

    def thanks_to_its_kind(self) -> Sayable:
        blocker = self.blocker
        if blocker.is_a("artifact") is True:
            return say("grounds-is", card=as_card(blocker.label), kind=a_kind("artifact"))
        return say("block-is-of-color", card=as_card(blocker.label), words=color_words(blocker.colors.sure))

    def judged(
        self, evades: Truth, rule: Sayable, *aspects: str, since: Sayable | None, given: Iterable[Finding] = ()
    ) -> list[Finding]:
        """`rule` is what the keyword, the first of `aspects`, demands; `since`, what gets a blocker past it."""
        game, blocker, attacker = self.board.game, self.blocker, self.attacker
        grounds = [
            *given,
            *grounds_of(game, attacker.object.id, aspects[0], *_ALSO_OF_THE_ATTACKER.get(aspects[0], ())),
            *grounds_of(game, blocker.object.id, *aspects),
        ]
        if evades is False:
            because = as_answer(say("block-despite-evasion", blocker=blocker.label, attacker=attacker.label, rule=rule))
            if attacker.has(aspects[0]) is False:
                loser = attacker if attacker.object.id in self.board.with_keyword(aspects[0]) else blocker
                since = say("legality-lacks", card=as_card(loser.label), keyword=term(aspects[0]))
                because = say("legality-sentence", clause=since)
            since = since or say("block-as-though", keyword=term(aspects[0]))
            return [holds(because, weight=Weight.IN_DOUBT, since=since, given=grounds)]
        because = as_answer(say("block-evaded", blocker=blocker.label, attacker=attacker.label, rule=rule))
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
    yield supports(say("block-evasion-restricts"))


@predicate("702.9b", "702.17b", "702.9c", "702.17c", on=Block)
def flying_evades_the_ground(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "flying"):
        flies, reaches = meeting.blocker_has("flying"), meeting.blocker_has("reach")
        evades = both(meeting.attacker_has("flying"), negated(either(flies, reaches)))
        rule = say("block-flying")
        yield from meeting.judged(evades, rule, "flying", "reach", since=meeting.thanks_to("flying", "reach"))
        if meeting.blocker.has("reach") is True and flies is not True and meeting.attacker.has("flying") is not False:
            label = meeting.blocker.label
            yield holds(
                say("legality-sentence", clause=has_keyword(label, "reach")), weight=Weight.IN_DOUBT, rule="702.17b"
            )


@predicate("702.36b", "702.36c", on=Block)
def fear_evades_all_but_black_and_artifacts(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "fear"):
        brave = either(meeting.blocker.is_a("artifact"), meeting.blocker.colors.has("B"))
        rule = say("block-fear")
        yield from meeting.judged(
            both(meeting.attacker.has("fear"), negated(brave)),
            rule,
            "fear",
            "artifact",
            "colors",
            since=meeting.thanks_to_its_kind(),
        )


@predicate("702.13b", "702.13c", on=Block)
def intimidate_evades_other_colors(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "intimidate"):
        brave = either(meeting.blocker.is_a("artifact"), share(meeting.blocker, meeting.attacker, "colors"))
        rule = say("block-intimidate")
        evades = both(meeting.attacker.has("intimidate"), negated(brave))
        yield from meeting.judged(evades, rule, "intimidate", "artifact", "colors", since=meeting.thanks_to_its_kind())


@predicate("702.28b", "702.28c", on=Block)
def shadow_meets_only_shadow(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "shadow"):
        attacker, blocker = meeting.attacker_has("shadow"), meeting.blocker_has("shadow")
        # "As though" only ever permits (609.4).
        evades = either(
            both(attacker, negated(blocker)),
            both(negated(meeting.attacker.has("shadow")), meeting.blocker.has("shadow")),
        )
        rule = say("block-shadow")
        yield from meeting.judged(evades, rule, "shadow", since=meeting.thanks_to("shadow"))


@predicate("702.31b", "702.31c", on=Block)
def horsemanship_evades_those_on_foot(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "horsemanship"):
        evades = both(meeting.attacker.has("horsemanship"), negated(meeting.blocker_has("horsemanship")))
        rule = say("block-horsemanship")
        yield from meeting.judged(evades, rule, "horsemanship", since=meeting.thanks_to("horsemanship"))


@predicate("702.118b", "702.118c", on=Block)
def skulk_evades_greater_power(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "skulk"):
        powers = [0 if each.power is None else each.power for each in (meeting.blocker, meeting.attacker)]
        evades = both(meeting.attacker.has("skulk"), compared(powers[0], ">", powers[1]))
        rule = say("block-skulk")
        since = say("block-no-greater-power", card=meeting.blocker.label)
        yield from meeting.judged(evades, rule, "skulk", "size", since=since)


@predicate("702.16f", on=Block)
def protection_evades_its_quality(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "protection"):
        board, blocker = meeting.board, meeting.blocker.object.id
        for keyword, sure, view in board.keywords(meeting.attacker.object.id, "protection"):
            fits = (
                Unknown((say("block-protection-from-what", card=meeting.attacker.label),))
                if keyword.quality is None
                else board.matches(keyword.quality, blocker, view)
            )
            rule = say("block-protection", ability=(ability := as_printed(keyword.text, meeting.attacker.object)))
            since = say("block-not-covered", ability=ability, card=meeting.blocker.label)
            given = grounds_of_term(board.game, keyword.quality, blocker)
            yield from meeting.judged(both(sure, fits), rule, "protection", since=since, given=given)


@predicate("702.14c", "702.14d", "702.14e", on=Block)
def landwalk_evades_the_lands_owner(game: Game, block: Block) -> Findings:
    for meeting in meetings(game, block, "landwalk"):
        board, attacker = meeting.board, meeting.attacker.object
        for keyword, sure, view in board.keywords(attacker.id, "landwalk"):
            view = replace(view, defending=defending(board, attacker.attacking))
            lands = board.select(_DEFENDERS_LANDS, replace(view, source=None))
            kind = keyword.quality or _DEFENDERS_LANDS
            has_one = some(both(truth, board.matches(kind, land, view)) for land, truth in lands.items())
            walks = both(
                both(sure, meeting.attacker_has("landwalk")), negated(_is_ignored(board, attacker.id, keyword))
            )
            rule = say("block-landwalk", ability=keyword.text.lower())
            given = defending_player_is_the_one_attacked(board, attacker.id, attacker.attacking)
            given += grounds_of_term(board.game, kind, *list(lands)[:8])
            since = say("block-no-such-land", ability=keyword.text.lower()) if has_one is False else None
            yield from meeting.judged(both(walks, has_one), rule, "landwalk", since=since, given=given)


def _is_ignored(board: Board, attacker: str, keyword: Keyword) -> Truth:
    effects = board.affecting(BlockableDespite, attacker)
    return some(truth for force, truth in effects if force.effect.keyword.parameter in ("", keyword.parameter))
