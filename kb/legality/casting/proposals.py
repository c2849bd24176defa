"""One particular way to take an action. Each is judged by itself, and the action is legal if any of them is."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from kb.game.layers import Truth, View, board_of
from kb.game.records import EMPTY, FrozenMap
from kb.game.state import Game
from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import FREE, Cost
from kb.oracle.casting.effects import ITS_TARGETS, AdditionalCost, Adjustment, MayCast
from kb.oracle.casting.ways import SpecialAction
from kb.oracle.programs import Program, Slot
from kb.rulings.findings import Finding, Findings, Status, assumed, undecided
from kb.rulings.needs import search_limit
from kb.rulings.trace import Trace, evaluate
from ontology.messages import Name, Sayable, say
from ontology.values import Value, replace

# Each attempt goes over the whole game, so a large game gets fewer.
_MOST_ATTEMPTS = 400
_MOST_OBJECTS_WEIGHED = 40_000
_MOST_SHOWN = 4
UPGRADES = ("kicker", "bargain", "teamwork", "gift", "additional cost")
# The subject of a violation which shows that the request means another face or way, if there is one.
NOT_THE_WAY_MEANT = "not the way meant"
_TOO_MANY = search_limit(say("cast-too-many-ways"))
_DOUBTS_ALL = (Status.UNREAD, Status.MISSING_CARD)


class Method(Value):
    """A keyword or an effect by which a spell may be cast otherwise than from the hand for its mana cost."""

    name: Sayable
    rule: str
    # It lets the card be cast from the zone that it is in.
    opens: bool = False
    instead: Cost | None = None
    is_alternative: bool = False
    extra: Cost = FREE
    discount: Adjustment | None = None
    flash: bool = False
    available: Truth = True
    assuming: tuple[Sayable, ...] = ()
    # What `Paid` calls it.
    keyword: str = ""
    # A permission that works once a turn is used up under this key.
    permit: Hashable = None
    # All that the effect which allows it says.
    manner: MayCast | None = None

    @property
    def excludes_others(self) -> bool:
        return self.is_alternative or self.instead is not None


class Proposal(Value, kw_only=True):
    player: str
    source: str
    # The game as stated. A spell is judged in a game in which it has moved to the stack (601.2a).
    before: Game
    program: Program
    # None where the request leaves them out.
    targets: tuple[str, ...] | None
    x: int | None
    modes: tuple[int, ...] = ()
    # The optional costs that are paid, each once for each time.
    optional: tuple[AdditionalCost, ...] = ()
    # It is cast while something resolves, so nobody needs priority (608.2g).
    by_an_effect: bool = False
    methods: tuple[Method, ...] = ()
    assuming: tuple[Sayable, ...] = ()

    @property
    def label(self) -> Name:
        return self.before.label(self.source)

    @property
    def upgraded(self) -> bool:
        """The optional cost that the text asks about, such as a kicker, is paid."""
        return any(each.name in UPGRADES for each in self.optional)

    @property
    def view(self) -> View:
        memory = EMPTY if self.targets is None else FrozenMap({ITS_TARGETS.key: self.targets})
        return View(self.player, self.source, x=self.x, memory=memory)

    @property
    def slots(self) -> tuple[Slot, ...]:
        return self.program.slots(self.modes, upgraded=self.upgraded)


class SpellProposal(Proposal, kw_only=True):
    @property
    def zone(self) -> str:
        return self.before.objects[self.source].zone


class AbilityProposal(Proposal, kw_only=True):
    ability: Activation


class SpecialProposal(Proposal, kw_only=True):
    action: SpecialAction


class Attempt(NamedTuple):
    game: Game
    proposal: object
    # Attempts that differ only in choices which the request leaves out share a way, and one speaks for them all.
    way: Hashable = None


def best_of(attempts: Iterable[Attempt]) -> Findings:
    """The findings of the first legal attempt; else of one in doubt; else what is wrong with every way."""
    failures: dict[Hashable, list[Finding]] = {}
    doubtful: list[Finding] | None = None
    remaining: Iterator[Attempt] = iter(attempts)
    weighed = 0
    for game, proposal, way in islice(remaining, _MOST_ATTEMPTS):
        findings = _settled(evaluate(game, proposal, game.edition))
        if isinstance(proposal, Proposal) and proposal.assuming:
            findings.append(assumed(*proposal.assuming))
        statuses = {finding.status for finding in findings if not finding.overridden}
        if any(map(is_certain_violation, findings)):
            kept = [each for each in findings if is_certain_violation(each) or each.status in _DOUBTS_ALL]
            leant_on = list(board_of(game).assumptions)
            failures.setdefault(way, [_also_assuming(each, leant_on) for each in kept])
        elif statuses.isdisjoint((Status.VIOLATED, Status.UNDECIDED, *_DOUBTS_ALL)):
            yield from findings
            return
        elif doubtful is None:
            doubtful = findings
        weighed += len(game.objects)
        if weighed > _MOST_OBJECTS_WEIGHED:
            break
    if doubtful is not None:
        yield from doubtful
    elif next(remaining, None) is not None:
        yield undecided(_TOO_MANY)
    else:
        yield from _faults(list(failures.values()))


def _settled(trace: Trace) -> list[Finding]:
    """What an undecided exception may override is left out: the exception's doubt stands for it."""
    return [
        replace(finding, overridden=True) if finding in trace.overridden else finding
        for finding in trace.findings
        if finding not in trace.doubted or finding in trace.overridden
    ]


def is_certain_violation(finding: Finding) -> bool:
    return finding.status is Status.VIOLATED and not finding.overridden and not _rests_on_a_doubt(finding)


def _rests_on_a_doubt(finding: Finding) -> bool:
    return any(ground.status is Status.UNDECIDED or _rests_on_a_doubt(ground) for ground in finding.given)


def _also_assuming(finding: Finding, facts: list[Sayable]) -> Finding:
    return replace(finding, assuming=(*finding.assuming, *facts)) if facts else finding


def _is_not_meant(way: list[Finding]) -> bool:
    return any(each.subject == NOT_THE_WAY_MEANT for each in way)


def _faults(failures: list[list[Finding]]) -> Findings:
    """Where every way fails for the same first reason, one of them says it all."""
    failures.sort(key=_is_not_meant)
    meant = [way for way in failures if not _is_not_meant(way)]
    firsts = [next(each for each in way if each.status is Status.VIOLATED) for way in meant or failures]
    shown = 1 if len({each.because for each in firsts}) == 1 else min(len(firsts), _MOST_SHOWN)
    for first in firsts[1:] if meant else ():
        first.gist = first.because if first.because != firsts[0].because else None
    for place, way in enumerate(failures):
        yield from (finding for finding in way if place < shown or finding.status in _DOUBTS_ALL)
