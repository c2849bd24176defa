"""Announcing targets (601.2c)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, product

from kb.game.layers import Unknown, board_of, needs
from kb.game.state import Game
from kb.game.table.ranges import in_range
from kb.legality.casting.proposals import NOT_THE_WAY_MEANT, AbilityProposal, Proposal, SpellProposal
from kb.legality.casting.target_fit import (
    Split,
    bounds_of,
    is_legal,
    splits_of,
    target_findings,
    targets_go_together,
)
from kb.legality.casting.targetability import Aim
from kb.legality.casting.wording import NOTHING_ELSE
from kb.legality.wording import as_printed, citing
from kb.oracle.abilities import Triggered
from kb.oracle.casting.effects import MustTarget
from kb.oracle.programs import Slot
from kb.oracle.terms import ALWAYS
from kb.rulings.findings import Finding, Findings, Status, Weight, holds, undecided, unread, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import listed, quoted, say

_MOST_SPLITS = 100
_WHICH_TARGETS = missing_fact(say("target-which"), field="targets")


class Chooser:
    """Judges ways of filling some slots, and remembers what it found of each target."""

    def __init__(self, game: Game, aim: Aim, slots: Sequence[Slot]) -> None:
        self.game, self.aim, self.slots = game, aim, slots
        self._found: dict[tuple[int, str], list[Finding]] = {}

    def one(self, place: int, target: str) -> list[Finding]:
        if (place, target) not in self._found:
            self._found[place, target] = target_findings(self.game, self.aim, self.slots[place], target)
        return self._found[place, target]

    def judge(self, split: Split) -> list[Finding]:
        singly = [each for place, chosen in enumerate(split) for target in chosen for each in self.one(place, target)]
        return singly + targets_go_together(self.game, self.aim, self.slots, split)

    def badness(self, split: Split) -> tuple[int, int]:
        statuses = [each.status for each in self.judge(split)]
        return statuses.count(Status.VIOLATED), statuses.count(Status.UNDECIDED)

    def candidates(self, place: int) -> list[str]:
        """Those that may be legal, the certain ones first."""
        game = self.game
        near = [each for each in (*game.objects, *game.table.playing) if in_range(game, self.aim.player, each)]
        open_ = [each for each in near if all(found.status is not Status.VIOLATED for found in self.one(place, each))]
        return sorted(open_, key=lambda each: not is_legal(self.one(place, each)))


@predicate("601.2c", "702.6a", on=(SpellProposal, AbilityProposal), stage=2)
def targets_are_chosen_as_the_text_asks(game: Game, proposal: Proposal) -> Findings:
    for part in proposal.program.parts(proposal.modes):
        if part.unread:
            text = as_printed(part.unread, board_of(game)[proposal.source].object)
            yield unread(say("target-unread", card=proposal.label, sentence=text))
            return
    slots = proposal.slots
    if not slots and not proposal.targets:
        return
    if len(slots) > _MOST_SPLITS:
        yield undecided(_WHICH_TARGETS)
        return
    chooser = Chooser(
        game, Aim(proposal.player, proposal.source, isinstance(proposal, SpellProposal), proposal.x), slots
    )
    bounds: list[tuple[int, int | None]] = []
    for least, most in (bounds_of(game, chooser.aim, slot) for slot in slots):
        if isinstance(least, Unknown) or isinstance(most, Unknown):
            yield from needs(least if isinstance(least, Unknown) else most)  # type: ignore[arg-type]
            return
        bounds.append((least, most))
    if proposal.targets is None:
        yield from _some_targets_exist(chooser, bounds)
        return
    splits = list(islice(splits_of(proposal.targets, bounds), _MOST_SPLITS + 1))
    if not splits:
        yield _wrong_number(game, proposal)
        return
    best = min(splits, key=chooser.badness)
    findings = chooser.judge(best)
    if not is_legal(findings) and (len(splits) > _MOST_SPLITS or _may_be_spliced(game, proposal)):
        yield undecided(_WHICH_TARGETS)
        return
    yield from findings or [holds(say("target-none-needed"))]
    if is_legal(findings):
        yield from required_target_is_chosen(chooser, best)
    elif isinstance(proposal, AbilityProposal) and proposal.ability.kind == "equip" and chooser.badness(best)[0]:
        because = say("target-equip")
        yield violated(because, rule="702.6a")


def _may_be_spliced(game: Game, proposal: Proposal) -> bool:
    board = board_of(game)
    held = (each for each in game.in_zone("hand") if each.controller == proposal.player)
    return len(proposal.targets or ()) > len(proposal.slots) and any(
        keyword.quality is None or board.matches(keyword.quality, proposal.source, proposal.view) is not False
        for each in held
        for keyword, _ in board[each.id].keywords("splice")
    )


def _wrong_number(game: Game, proposal: Proposal) -> Finding:
    label, count = proposal.label, len(proposal.targets or ())
    abilities = (held.ability for held in board_of(game)[proposal.source].abilities)
    if _may_be_spliced(game, proposal):
        return undecided(_WHICH_TARGETS)
    if not proposal.slots:
        programs = (each.does.value for each in abilities if isinstance(each, Triggered))
        triggers = (part.slots or part.unread for program in programs for part in program.every_part)
        can_mutate = board_of(game)[proposal.source].has("mutate") is True
        if isinstance(proposal, SpellProposal) and not can_mutate and any(triggers):
            return undecided(missing_fact(say("target-for-the-trigger", card=label), field="targets"))
        return violated(say("target-has-none", card=label), subject=NOT_THE_WAY_MEANT)
    asked = listed(quoted(as_printed(slot.text, board_of(game)[proposal.source].object)) for slot in proposal.slots)
    because = say("target-wrong-number", card=label, asked=asked, count=count)
    return violated(because, subject=NOT_THE_WAY_MEANT if count else None)


def _some_targets_exist(chooser: Chooser, bounds: list[tuple[int, int | None]]) -> Findings:
    game, source = chooser.game, chooser.game.label(chooser.aim.source)
    options: list[list[tuple[str, ...]]] = []
    for place, (least, _) in enumerate(bounds):
        candidates = chooser.candidates(place) if least else []
        if len(candidates) < least:
            asked = as_printed(chooser.slots[place].text, board_of(game)[chooser.aim.source].object)
            because = say("target-too-few", card=source, asked=asked)
            yield violated(because, assuming=[NOTHING_ELSE])
            return
        options.append(list(islice(combinations(candidates, least), _MOST_SPLITS)))
    split = next((each for each in islice(product(*options), _MOST_SPLITS) if is_legal(chooser.judge(each))), None)
    if split is None:
        tried = [chooser.judge(each) for each in islice(product(*options), _MOST_SPLITS + 1)]
        faults = [[each for each in found if each.status is Status.VIOLATED] for found in tried]
        if all(faults) and len(tried) <= _MOST_SPLITS and all(len(each) < _MOST_SPLITS for each in options):
            because = say("target-no-choice-fits", card=source)
            yield violated(because, assuming=[NOTHING_ELSE])
        else:
            doubts = [each for found in tried for each in found if each.status is Status.UNDECIDED]
            yield from doubts[:1] or [undecided(_WHICH_TARGETS)]
    elif example := [game.label(target) for chosen in split for target in chosen]:
        such = listed(example)
        yield holds(
            say("target-some-exist", card=source),
            assuming=[say("target-assumed-such-as", such=such)],
        )


def _substitutions(chooser: Chooser, split: Split, targets: Iterable[str]) -> Iterator[tuple[str, Split]]:
    """Each way to put one of these, where it may be legal, in the place of a chosen target."""
    for target in (each for each in targets if in_range(chooser.game, chooser.aim.player, each)):
        for place, chosen in enumerate(split):
            if all(each.status is not Status.VIOLATED for each in chooser.one(place, target)):
                for index in range(len(chosen)):
                    others = (*chosen[:index], target, *chosen[index + 1 :])
                    yield target, (*split[:place], others, *split[place + 1 :])


@predicate("601.2c")
def required_target_is_chosen(chooser: Chooser, split: Split) -> Findings:
    board = board_of(chooser.game)
    chosen = {target for targets in split for target in targets}
    demands = board.affecting(MustTarget, chooser.aim.player)
    # Copies of one demand ask for no more than one of them does.
    distinct = {(force.effect, force.view.controller, applies): force for force, applies in demands}
    for (effect, _, applies), force in distinct.items():
        required = board.select(effect.objects, force.view)
        if any(required.get(target) is True for target in chosen):
            yield holds(citing(force, say("target-required-is-chosen")), weight=Weight.IN_DOUBT)
            continue
        able = list(islice(_substitutions(chooser, split, required), _MOST_SPLITS))
        must = next((name for name, other in able if required[name] is True and is_legal(chooser.judge(other))), None)
        is_described = all(slot.filter is not ALWAYS for slot in chooser.slots)
        if must is not None and applies is True and is_described and chosen.isdisjoint(required):
            label = chooser.game.label(must)
            yield violated(citing(force, say("target-required", card=label)))
        elif able:
            yield undecided(citing(force, say("target-whether-required")))
