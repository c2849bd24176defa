"""How players voted. The event of a vote has a tag for each ballot: the voter, and the choice."""

from kb.game.layers import Truth, View
from kb.game.layers.evaluation import PLAYER_TESTS, Situation, evaluates
from kb.game.objects import OURS
from kb.oracle.actions.voting import VotedLikeYou


@evaluates(PLAYER_TESTS, VotedLikeYou)
def _voted_like_you(situation: Situation, term: VotedLikeYou, player: str, view: View) -> Truth:
    vote = next((each for each in reversed(situation.game.log) if each.detail == "vote"), None)
    ballots = [tag.partition(OURS) for tag in (vote.tags if vote else ())]
    yours, theirs = ({choice for voter, _, choice in ballots if voter == each} for each in (view.controller, player))
    return bool(theirs & yours if term.alike else theirs - yours)
