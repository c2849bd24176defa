"""Rounds for a number of players, and time limits, from the tables of the MTR."""

from collections.abc import Iterable
from typing import Literal, cast

from typing_extensions import TypedDict

from corpus.errors import BadInputError
from corpus.policy.records import TableKind
from kb.library import Library
from kb.library.policy import PolicyView
from kb.rulings.needs import Need, need, needs_and_reasons
from kb.rulings.ruling import Ruling, Step
from ontology.messages import Lang, Sayable, say
from ontology.messages.catalogue import entries

ROUNDS, TIME_LIMITS = "MTR E", "MTR B"
MOST_PLAYERS = 10**6


class RoundsRuling(Ruling):
    """`playoff` is how many players the cut takes, or null where there is none."""

    rounds: int | None
    pairing: Literal["swiss", "single_elimination"] | None
    playoff: int | None


class TimeLimit(TypedDict):
    """`minutes` is null where there is no limit."""

    event: str
    stage: str
    minutes: int | None
    summary: str


class PickTime(TypedDict):
    cards: int
    seconds: int | None


class TimeLimitsRuling(Ruling):
    limits: list[TimeLimit]
    picks: list[PickTime]


def rounds(
    library: Library,
    players: int,
    *,
    draft_playoff: bool | None = None,
    teams: bool = False,
    edition: str | None = None,
    lang: Lang = "en",
) -> RoundsRuling:
    if not 1 <= players <= MOST_PLAYERS:
        raise BadInputError(say("policy-bad-players", most=MOST_PLAYERS), field="players")
    view = library.policy.at(edition, "MTR")
    table = _rows(view, ROUNDS, "rounds")
    conditions = ("", "teams" if teams else "", "draft_playoff" if draft_playoff else "other_playoff")
    row = next((row for row in table if _takes_in(row[0], players) and row[4] in conditions), None)
    if row is None:
        lacking = say("policy-rounds-no-row", players=players) if table else say("policy-table-unread", section=ROUNDS)
        return RoundsRuling(
            **_ruling(view, ROUNDS, need("no_rule", lacking), lang), rounds=None, pairing=None, playoff=None
        )
    count, playoff = int(row[1]), int(row[3]) if row[3] else None
    cut = say("policy-rounds-cut", top=playoff) if playoff else say("policy-rounds-no-cut")
    code = "policy-rounds-swiss" if row[2] == "swiss" else "policy-rounds-knockout"
    ruling = _ruling(view, ROUNDS, say(code, players=players, rounds=count, cut=cut), lang)
    if draft_playoff is None and row[4] == "other_playoff":
        other = next(each for each in table if each[0] == row[0] and each[4] == "draft_playoff")
        ruling["summary"] += " " + say("policy-rounds-with-draft", rounds=int(other[1]), top=int(other[3])).in_(lang)
        ruling["assumptions"].append(say("policy-rounds-assumes-no-draft").in_(lang))
    ruling["assumptions"].append(say("policy-rounds-assumes-no-byes").in_(lang))
    pairing = cast("Literal['swiss', 'single_elimination']", row[2])
    return RoundsRuling(**ruling, rounds=count, pairing=pairing, playoff=playoff)


def time_limits(
    library: Library, events: Iterable[str] = (), *, edition: str | None = None, lang: Lang = "en"
) -> TimeLimitsRuling:
    """Of some events, or by default of all."""
    view, wanted = library.policy.at(edition, "MTR"), set(events)
    rows = [row for row in _rows(view, TIME_LIMITS, "time_limits") if not wanted or row[0] in wanted]
    limits = [_limit(event, stage, minutes, lang) for event, stage, minutes in rows]
    picks = [
        PickTime(cards=int(cards), seconds=int(seconds) if seconds else None)
        for cards, seconds in _rows(view, TIME_LIMITS, "draft_timing")
    ]
    found: Sayable = say("policy-limits", limits=" ".join(limit["summary"] for limit in limits))
    if not limits:
        found = need("no_rule", say("policy-table-unread", section=TIME_LIMITS))
    return TimeLimitsRuling(**_ruling(view, TIME_LIMITS, found, lang), limits=limits, picks=picks)


def _rows(view: PolicyView, reference: str, kind: TableKind) -> list[list[str]]:
    section = view.model_of(reference)
    return section["tables"].get(kind, []) if section else []


def _takes_in(span: str, players: int) -> bool:
    low, _, high = span.removesuffix("+").partition("-")
    return int(low) <= players and (span.endswith("+") or players <= int(high or low))


def _limit(event: str, stage: str, minutes: str, lang: Lang) -> TimeLimit:
    code = f"policy-event-{event.replace('_', '-')}"
    # Another edition may list an event that we have no word for.
    name = say(code) if code in entries("policy", lang) else event
    length = say("policy-minutes", minutes=int(minutes)) if minutes else say("policy-no-limit")
    summary = say(f"policy-stage-{stage.replace('_', '-')}", event=name, length=length).in_(lang)
    return TimeLimit(event=event, stage=stage, minutes=int(minutes) if minutes else None, summary=summary)


def _ruling(view: PolicyView, reference: str, found: Sayable, lang: Lang) -> Ruling:
    """The figures are read from the edition itself, so they need no pin."""
    needs, reasons = needs_and_reasons([found] if isinstance(found, Need) else [], lang)
    citation, summary = view.cite(reference), found.in_(lang)
    step = Step(
        rule=citation.number, role="decisive", because=summary, predicate="", verified=True, text=dict(citation.text)
    )
    return Ruling(
        verdict="unknown" if needs else "decided",
        summary=summary,
        edition=view.editions["MTR"]["id"],
        chain=[] if needs else [step],
        assumptions=[],
        needs=needs,
        reasons=reasons,
        likely=None,
    )
