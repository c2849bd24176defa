"""Votes (701.38) and villainous choices (701.55)."""

import re

from kb.oracle.abilities import Clause, Effect
from kb.oracle.clauses import STATEMENTS
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import EventPattern, Kind
from kb.oracle.instructions.grammars import INSTRUCTIONS
from kb.oracle.programs import By, Step, Steps
from kb.oracle.qualifiers import TRAITS
from kb.oracle.quantities import EACH
from kb.oracle.terms import Compare, Condition, Filter, Fits, Quantity, Remembered, Term, Who
from kb.oracle.watching.events import EVENTS
from ontology.values import Value


class Vote(Step):
    """For one of some words, or for an object or a player. Each player votes, from the controller on."""

    words: tuple[str, ...] = ()
    among: Filter | None = None
    is_secret: bool = False


class FaceAChoice(Step):
    """The player chooses. The options are worded for the controller."""

    options: tuple[Steps, ...]


class ExtraVote(Effect):
    """Of players."""

    is_optional: bool


class VotedLikeYou(Term, Value):
    """Of a player, in the last vote: for some choice that the controller voted for or, if not `alike`, didn't."""

    alike: bool
    looks_at = ("the game",)


MOST_VOTES = Remembered("most votes", "either")
_VOTES = "(?:starting with you, each player|each player (secretly)) votes for"
_REVEALED = "(?:, then those votes are revealed)?"

STATEMENTS.means(Clause(ExtraVote(True), Who.YOU), "while voting, you may vote an additional time")
STATEMENTS.means(Clause(ExtraVote(False), Who.YOU), "while voting, you get an additional vote")
EVENTS.means((EventPattern(Kind.ACTION, detail="vote"),), "players finish voting")
PLAYER_STATES.means(Fits(Who.THAT, VotedLikeYou(True)), "voted for a choice you voted for")
PLAYER_STATES.means(Fits(Who.THAT, VotedLikeYou(False)), "voted for a choice you didn't vote for")
CONDITIONS.means(Compare(Remembered("votes are tied", "number"), "==", 1), "the vote is tied")
TRAITS.means(MOST_VOTES, "the most votes or tied for most votes")
TRAITS.means(Remembered("voted for", "either"), "one or more votes")


def votes_for(word: str) -> Remembered:
    return Remembered(f"votes for {word}", "number")


@INSTRUCTIONS.form(rf"{_VOTES} (?!an? )([a-z]+(?:, [a-z]+)*,? or [a-z]+){_REVEALED}")
def _for_a_word(secretly: str | None, words: str) -> Steps:
    return (Vote(tuple(re.split(",? or |, ", words)), is_secret=bool(secretly)),)


@INSTRUCTIONS.form(f"{_VOTES} (?=an? )<objects>{_REVEALED}")
def _for_an_object(secretly: str | None, among: Filter) -> Steps:
    return (Vote(among=among, is_secret=bool(secretly)),)


@CONDITIONS.form("([a-z]+) gets more votes")
def _wins_the_vote(word: str) -> Condition:
    return Compare(Remembered(f"lead of {word}", "number"), ">=", 1)


@EACH.form("([a-z]+) votes?")
def _each_vote(word: str) -> Quantity:
    return votes_for(word)


@INSTRUCTIONS.form("<players> faces? a villainous choice — <instruction>, or <instruction>")
def _villainous(players: Filter, first: Steps, second: Steps) -> Steps:
    return (By(players, (FaceAChoice((first, second)),)),)
