"""What happens? An event, then state-based actions, as a ruling with the state that follows."""

from kb.game.requests.bodies import ResolveRequest
from kb.game.state import CardSource
from kb.play.stories.after import After
from kb.rulings.findings import undecided
from kb.rulings.ruling import Rulebook, Ruling, conclude
from kb.rulings.trace import Trace
from ontology.messages import say


class Resolution(Ruling):
    """A ruling on an event. `after` is null with `unknown`, unless that comes with `likely`."""

    after: After | None


def resolve(request: ResolveRequest, rulebook: Rulebook, cards: CardSource) -> Resolution:
    gap = say("ruling-no-rule")
    return {**conclude(Trace([undecided(gap)]), rulebook, request.lang, summary=gap), "after": None}
