"""The 23 infractions: each one's base penalty, and the yes/no facts that change it. Sections go by the digest's ids."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from corpus.policy.records import Penalty
from ontology.messages import Sayable, say

Rel = Literal["regular", "competitive", "professional"]
# Mildest first.
SEVERITY: tuple[Penalty, ...] = ("none", "warning", "game_loss", "match_loss", "disqualification")

JAR_INTRODUCTION = "JAR Introduction"
_TRIGGER = "JAR A player forgets a triggered ability"
_SEEN = "JAR A player sees a card in a library that they shouldn’t have seen"
_DRAWN = "JAR A player accidentally draws more cards or has more cards in their hand than they were supposed to"
_OTHER_ERROR = "JAR A player makes an in-game error not mentioned above"
_DECK = "JAR A player has illegal, insufficient, or another player’s cards in their deck"
_UNWANTED = "JAR General Unwanted Behaviors"
_SERIOUS = "JAR Serious Problems"


@dataclass(frozen=True, slots=True)
class Fact:
    """If it is so, the penalty is `penalty`."""

    id: str
    penalty: Penalty
    # The section that says so, where that isn't the infraction's own.
    section: str | None = None
    # It matters only if this other fact is so, and then undoes it.
    undoes: str | None = None
    # The infraction is then another.
    becomes: str | None = None

    @property
    def question(self) -> Sayable:
        return say(f"penalty-fact-{self.id.replace('_', '-')}")


@dataclass(frozen=True, slots=True)
class Handling:
    """What one document does about an infraction."""

    section: str
    penalty: Penalty
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Infraction:
    ipg: Handling
    jar: Handling

    @property
    def id(self) -> str:
        return self.ipg.section

    def at(self, rel: Rel) -> Handling:
        return self.jar if rel == "regular" else self.ipg


_KNEW = Fact("knew_it_was_illegal", "disqualification", becomes="IPG 4.8")
_TEN_MINUTES = Fact("ten_minutes_late", "match_loss")
_KNOWING = Fact("deliberate_and_knowing", "disqualification", _SERIOUS)


def _taught(section: str, *facts: Fact) -> Handling:
    """At Regular REL a mistake is fixed and explained, not penalized."""
    repeated = Fact("warned_of_game_loss", "game_loss", _UNWANTED if section == _UNWANTED else JAR_INTRODUCTION)
    return Handling(section, "none", (*facts, repeated, _KNOWING))


def _infraction(number: str, penalty: Penalty, jar: Handling, *facts: Fact) -> Infraction:
    return Infraction(Handling(f"IPG {number}", penalty, facts), jar)


_BOUGHT = Handling(_UNWANTED, "none", (*_taught(_UNWANTED).facts[:-1], Fact(_KNEW.id, "disqualification")))
_REMOVED = Handling(_SERIOUS, "disqualification")
_UPSETTING = Handling(
    JAR_INTRODUCTION,
    "none",
    (Fact("made_no_attempt_to_stop", "game_loss"), Fact("went_on_after_game_loss", "disqualification")),
)
_STALLING = Handling(_SERIOUS, "disqualification", (Fact("did_not_know_it_was_illegal", "none", _UNWANTED),))

_ALL = (
    _infraction("2.1", "none", _taught(_TRIGGER), Fact("detrimental_trigger", "warning")),
    _infraction("2.2", "warning", _taught(_SEEN)),
    _infraction(
        "2.3",
        "warning",
        _taught(_DRAWN),
        Fact("face_down_without_morph", "game_loss"),
        Fact("morph_reported_in_time", "warning", undoes="face_down_without_morph"),
    ),
    _infraction("2.4", "warning", _taught(_DRAWN), Fact("slip_without_advantage", "none")),
    _infraction("2.5", "warning", _taught(_OTHER_ERROR)),
    _infraction("2.6", "warning", _taught(_OTHER_ERROR)),
    _infraction(
        "3.1",
        "game_loss",
        _taught(_UNWANTED, _TEN_MINUTES),
        Fact("under_one_minute_late", "warning"),
        _TEN_MINUTES,
        Fact("excused_and_back_in_time", "none"),
    ),
    _infraction("3.2", "match_loss", _taught(_UNWANTED), Fact("allowed_between_games", "game_loss")),
    _infraction("3.3", "warning", _taught(_UNWANTED), Fact("slow_on_purpose", "disqualification", becomes="IPG 4.7")),
    _infraction("3.4", "game_loss", _taught(_DECK), Fact("obvious_and_waived", "none")),
    _infraction(
        "3.5",
        "warning",
        _taught(_DECK),
        Fact("wrong_count_presented", "game_loss"),
        Fact("opponent_saw_sideboard_card", "game_loss"),
        Fact("too_many_copies", "game_loss"),
        Fact("companion_cannot_be_met", "game_loss"),
        Fact("only_sideboard_cards_missing", "none"),
    ),
    _infraction("3.6", "warning", _taught(JAR_INTRODUCTION)),
    _infraction("3.7", "warning", _taught(JAR_INTRODUCTION), Fact("only_day_and_night", "none", "MTR 4.9")),
    _infraction(
        "3.8",
        "warning",
        _taught(JAR_INTRODUCTION),
        Fact("pattern_gives_advantage", "game_loss"),
        Fact("replaced_with_basic_lands", "game_loss"),
    ),
    _infraction("3.9", "warning", _taught(_UNWANTED)),
    _infraction("4.1", "warning", _UPSETTING),
    _infraction(
        "4.2", "match_loss", _REMOVED, Fact("malicious", "disqualification"), Fact("no_remorse", "disqualification")
    ),
    _infraction("4.3", "match_loss", _BOUGHT, _KNEW),
    _infraction("4.4", "match_loss", _BOUGHT, _KNEW),
    _infraction("4.5", "disqualification", _REMOVED),
    _infraction("4.6", "disqualification", _REMOVED),
    _infraction("4.7", "disqualification", _STALLING),
    _infraction("4.8", "disqualification", _REMOVED),
)
INFRACTIONS = {infraction.id: infraction for infraction in _ALL}
# Facts that can't both be so.
EXCLUSIVE = (
    {"ten_minutes_late", "under_one_minute_late"},
    {"ten_minutes_late", "excused_and_back_in_time"},
    *({"only_sideboard_cards_missing", fact.id} for fact in INFRACTIONS["IPG 3.5"].ipg.facts[:-1]),
)


def all_facts() -> Iterator[tuple[str, str, str, str, str]]:
    """Each fact's id, infraction, level, penalty and section, for the graph."""
    for infraction in _ALL:
        for rel, handling in (("competitive", infraction.ipg), ("regular", infraction.jar)):
            for fact in handling.facts:
                yield fact.id, infraction.id, rel, fact.penalty, fact.section or handling.section
