"""Each act is first ruled on by the predicates that answer "is this legal?"."""

from collections.abc import Iterable

from kb.game.state import Game
from kb.legality.casting.proposals import Attempt, best_of, is_certain_violation
from kb.play.play import GAPS, IllegalError, Play, UnknowableError
from kb.rulings.chain import with_grounds
from kb.rulings.findings import Finding, Status, Weight
from kb.rulings.ruling import Claim
from ontology.values import replace


def findings_on(play: Play, attempts: Iterable[Attempt]) -> list[Finding]:
    def counted() -> Iterable[Attempt]:
        for attempt in attempts:
            play.allowance.spend(20 + len(attempt.game.objects))
            yield attempt

    return list(best_of(counted()))


def is_allowed(findings: list[Finding]) -> bool:
    """An unread sentence may lift a restriction, so it outweighs a violation."""
    gaps = [each for top in findings if not top.overridden for each in with_grounds(top) if each.status in GAPS]
    if any(map(is_certain_violation, findings)) and all(gap.status is Status.UNDECIDED for gap in gaps):
        return False
    if gaps:
        raise UnknowableError(*gaps)
    return True


def must_be_legal(play: Play, game: Game, question: object, *about: str, claim: Claim | None = None) -> None:
    findings = findings_on(play, [Attempt(game, question)])
    if not is_allowed(findings):
        raise IllegalError(findings, claim)
    for finding in (each for each in findings if not each.overridden):
        play.assumptions.update(dict.fromkeys(finding.assuming))
        if finding.status is Status.HOLDS and finding.weight >= Weight.IN_DOUBT:
            play.record(replace(finding, status=Status.SUPPORTS), *about)
