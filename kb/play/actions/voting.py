"""Votes (701.38) and villainous choices (701.55)."""

from collections import Counter

from kb.game.objects import OURS
from kb.oracle.actions.voting import MOST_VOTES, ExtraVote, FaceAChoice, Vote, votes_for
from kb.oracle.events import Kind
from kb.oracle.terms import Who
from kb.play.actions.taking import as_an_action
from kb.play.events import happen
from kb.play.following import follow, verb
from kb.play.frames import Frame, candidates, players_of
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say


def _votes_of(play: Play, player: str) -> int:
    count = 1
    for force, truth in play.board.affecting(ExtraVote, player):
        if play.sure(truth) and (
            not force.effect.is_optional
            or play.choose(player, "may", [True, False], about=force.view.source, ordinary=0)
        ):
            play.explain(say("action-votes-again", player=player), player, rule="701.38d")
            count += 1
    return count


@verb(Vote, "701.38a", "701.38b", "701.38d")
def each_player_votes_in_turn(play: Play, frame: Frame, step: Vote) -> None:
    options = step.words if step.among is None else tuple(candidates(play, frame, step.among))
    tally: Counter[str] = Counter()
    ballots: set[str] = set()
    voters = players_of(play, frame, Who.ANY) if options else []
    for player in (each for each in play.game.table.turn_order(frame.controller) if each in voters):
        for _ in range(_votes_of(play, player)):
            open_to_them = (
                options
                if step.words
                else [*tally, *one_of_each(play.game, (each for each in options if each not in tally))]
            )
            vote = play.choose(player, "vote", open_to_them, asks=say("action-which-vote"))
            tally[vote] += 1
            ballots.add(f"{player}{OURS}{vote}")
            play.tell(
                say("action-votes", player=player, option=vote if step.words else play.label(vote)),
                player,
                frame.source,
            )
    most = [each for each in tally if tally[each] == max(tally.values())]
    frame.memory = frame.memory.updated(
        {MOST_VOTES.key: tuple(most), "voted for": tuple(tally), "votes are tied": int(len(most) > 1)}
    )
    for word in step.words:
        frame.memory = frame.memory.updated({votes_for(word).key: tally[word], f"lead of {word}": int(most == [word])})
    happen(play, [frame.event(Kind.ACTION, detail="vote", tags=frozenset(ballots))])


@verb(FaceAChoice, "701.55a", "701.55b", "701.55d")
def either_option_may_be_taken(play: Play, frame: Frame, step: FaceAChoice) -> None:
    player = frame.actor

    def process() -> None:
        place = play.choose(
            player, "option", range(len(step.options)), label=lambda each: say("choice-numbered", number=each + 1)
        )
        play.tell(
            say("action-faces-a-choice", player=player, number=place + 1), player, frame.source, weight=Weight.BASIC
        )
        frame.actor = frame.controller
        follow(play, frame, step.options[place])
        frame.actor = player

    as_an_action(play, frame.event(Kind.ACTION, detail="villainous choice"), process)
