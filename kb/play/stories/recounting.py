"""What happened, as a judge would put it: like things together, outcomes named, and the procedure left out."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from kb.game.layers import board_of
from kb.game.state import Game
from kb.oracle.events import Kind
from kb.oracle.replacements import Forbidden
from kb.play.play import Told
from kb.rulings.chain import gists, with_grounds
from kb.rulings.findings import Finding, Status, Weight
from ontology.messages import Argument, Name, Reason, Sayable, listed, people, say, term
from ontology.values import replace

_MOST_SENTENCES = 7
_MOST_NAMED = 6
# What goes with nearly every event of its kind, or only follows from the line before it.
_PROCEDURE = frozenset(
    {
        "play-spell-resolves", "play-ability-resolves", "event-no-further-action", "event-no-action", "outcome-out",
        "outcome-over", "outcome-team-lost", "outcome-team-drew", "leaving-objects", "starting-first-turn",
        "play-is-unattached", "play-shuffles", "account-would",
    }
)  # fmt: skip
# Rules worth quoting, whose lines add nothing to a summary.
_GOES_WITHOUT_SAYING = frozenset({"play-life-is-shared", "play-poison-is-shared", "play-picks-a-replacement"})
# Why something that might have happened didn't.
_NEAR_MISSES = frozenset(
    {
        "event-survives", "play-condition-not-met", "event-too-little-poison", "event-too-little-commander-damage",
        "event-no-commander-damage-in-brawl", "event-waits-for-its-ability",
    }
)  # fmt: skip
# Nothing happens by these, but a summary has them.
_NOTED = frozenset(
    {
        "play-cant-be-attached", "account-protection-sheds", "play-out-of-range", "play-ability-for-later",
        "starting-no-draw", "starting-no-draw-for-the-team", "starting-everyone-draws",
    }
)  # fmt: skip
_CHECKS_OF_A_CREATURE = frozenset({"event-survives", "play-has-lethal-damage", "play-has-no-toughness"})
_LOSSES = frozenset({"play-has-no-life", "play-drew-from-nothing", "play-has-lethal-poison"})
# What the players were said to do, and where the game stands at the start and at the end.
_FRAMING_RULES = frozenset({"103.1", "103.8a", "104.2a", "800.4", "601.2i", "602.2a", "508.1k", "509.1g", "500.1"})
_OF_SEVERAL = {
    "play-is-destroyed": "destroyed",
    "play-is-sacrificed": "sacrificed",
    "play-is-discarded": "discarded",
    "play-is-milled": "milled",
    "play-goes-to-exile": "exiled",
    "play-goes-to-hand": "to-hand",
    "play-goes-to-graveyard": "to-graveyard",
    "play-goes-to-library": "to-library",
    "play-has-lethal-damage": "lethal",
    "play-has-no-toughness": "no-toughness",
    "event-survives": "survive",
}
_BANNED_BY_RULE = {"119.7": "gain-life", "119.8": "lose-life"}
_BANNED = {
    Kind.COUNTER: "countered",
    Kind.PUT_COUNTERS: "counters",
    Kind.DRAW: "draw",
    Kind.LOSE_GAME: "lose",
    Kind.UNTAP: "untap",
}


def is_procedure(finding: Finding) -> bool:
    return finding.rule in ("608.2n", "104.2c") or (
        _code(finding) in _PROCEDURE and not finding.rule.startswith("608.3")
    )


def is_near_miss(finding: Finding) -> bool:
    return _code(finding) in _NEAR_MISSES


def weight_in_a_chain(finding: Finding) -> Weight:
    if is_near_miss(finding):
        return Weight.BASIC
    if _code(finding) == "leaving-control-ends":
        return Weight.IN_DOUBT
    return Weight.ROUTINE if frames_it(finding) else finding.weight


def frames_it(finding: Finding) -> bool:
    return finding.rule in _FRAMING_RULES


def recounted(told: Sequence[Told], before: Game) -> list[Told]:
    """Each line with what only the whole event shows: what a ban stopped, or how many unlisted cards moved."""
    lines: list[Told] = []
    spared = {line.about[0] for line in told if _code(line.finding) == "outcome-forbidden"}
    last_checks = {line.about[0]: line for line in told if _code(line.finding) in _CHECKS_OF_A_CREATURE}
    for line in told:
        if _code(line.finding) == "event-survives" and last_checks[line.about[0]] is not line:
            # State-based actions are checked again, and it may not survive that.
            continue
        because = _with_its_outcome(line, lines, before)
        if _code(line.finding) in _LOSSES and line.about[0] in spared:
            because = say("account-would", step=line.finding.because)
        lines.append(line if because is None else line._replace(finding=replace(line.finding, because=because)))
    return _together(lines, only_unlisted=True)


def account_of(lines: Sequence[Told], before: Game, after: Game, *, is_whole: bool = True) -> Sayable:
    """Where there is too much to say, the weightiest and the latest is kept."""
    worth_saying = [
        line
        for previous, line in zip((None, *lines), lines, strict=False)
        if not (previous and _is_an_echo(previous.finding, line.finding))
        and (line.finding.status is Status.HOLDS or is_near_miss(line.finding) or _code(line.finding) in _NOTED)
        and not is_procedure(line.finding)
        and _code(line.finding) not in _GOES_WITHOUT_SAYING
    ]
    findings = [line.finding for line in _together(worth_saying, only_unlisted=False)]
    sentences: dict[Sayable, int] = {}
    if not any(each.status is Status.HOLDS for each in findings):
        first = next((line.finding.because for line in lines if line.finding.status is Status.HOLDS), None)
        sentences[first or say("play-nothing-happens")] = Weight.EXCEPTION
        if is_whole and _has_changed_nothing(lines, before, after):
            sentences[say("account-no-effect")] = Weight.EXCEPTION
    last_shield = next((each for each in reversed(findings) if each.rule in ("615.1", "615.7")), None)
    for finding in findings:
        sentences.update(dict.fromkeys(_causes_of(finding, findings), Weight.ROUTINE))
        sentences[_in_short(finding)] = max(finding.weight, Weight.BASIC if finding.rule == "119.3" else 0)
        if finding is last_shield:
            sentences.update(dict.fromkeys(_prevented(after), Weight.EXCEPTION))
    if not is_whole:
        sentences[say("account-rest-is-open")] = Weight.EXCEPTION
    kept = set(sorted(sentences, key=sentences.__getitem__)[-_MOST_SENTENCES:])
    return listed((each for each in sentences if each in kept), "space")


def _code(finding: Finding) -> str:
    return finding.because.code if isinstance(finding.because, Reason) else ""


def _arguments(finding: Finding) -> dict[str, Argument]:
    return dict(finding.because.arguments) if isinstance(finding.because, Reason) else {}


def _is_an_echo(previous: Finding, finding: Finding) -> bool:
    return _code(previous) == "play-exiled-for-want-of-a-controller" and _code(finding) == "play-goes-to-exile"


def _in_short(finding: Finding) -> Sayable:
    """The life that is gained has a line of its own."""
    if _code(finding) != "play-lifelink":
        return finding.because
    clause = say("legality-has", card=_arguments(finding)["card"], keyword=term("lifelink"))
    return say("legality-sentence", clause=clause)


def _with_its_outcome(line: Told, earlier: Sequence[Told], before: Game) -> Sayable | None:
    finding, code = line.finding, _code(line.finding)
    if code == "play-cant-happen":
        stated = _arguments(finding)
        if earlier and finding.status is Status.SUPPORTS and finding.rule == "101.2":
            return say("account-cant-wins")
        banned = _BANNED_BY_RULE.get(finding.rule) or _banned_by(before, stated["sentence"])
        if banned is None:
            return None
        return say("account-banned", outcome=say(f"account-no-{banned}", whom=stated["whom"]), **stated)
    if code == "outcome-forbidden":
        return say("account-game-goes-on", **_arguments(finding))
    if code == "play-cant-be-attached" and finding.rule in ("801.8", "801.9"):
        return say("play-out-of-range", card=_arguments(finding)["card"], whom=_arguments(finding)["host"])
    if code == "play-cant-be-attached" and finding.rule in ("702.16c", "702.16d"):
        return say("account-protection-sheds", **_arguments(finding))
    if code == "play-enters" and (spell := before.objects.get(line.about[0])) and spell.zone == "stack":
        has_lost_its_host = any(_code(each.finding) == "play-target-is-illegal" for each in earlier)
        if has_lost_its_host and board_of(before)[spell.id].has("bestow") is True:
            return say("account-enters-unbestowed", **_arguments(finding))
    return None


def _has_changed_nothing(lines: Sequence[Told], before: Game, after: Game) -> bool:
    """A spell has resolved, and all that came of it is that it left the stack."""
    has_resolved = any(_code(line.finding) == "play-spell-resolves" for line in lines)
    is_as_it_was = (len(after.lasting), len(after.delayed)) == (len(before.lasting), len(before.delayed))
    events = [(event.kind, event.origin) for event in after.log[len(before.log) :]]
    return has_resolved and is_as_it_was and events == [(Kind.MOVE, "stack")]


def _banned_by(game: Game, sentence: Argument) -> str | None:
    kinds = {force.effect.event.kind for force in board_of(game).in_force(Forbidden) if force.text == sentence}
    return _BANNED.get(kinds.pop()) if len(kinds) == 1 else None


def _causes_of(finding: Finding, others: Iterable[Finding]) -> Iterator[Sayable]:
    if _code(finding) == "play-target-is-illegal":
        yield from [ground.because for ground in finding.given if not ground.rule.startswith("613")][:1]
    # An effect that has just begun is told of already.
    if not any(each.rule == "611.2a" for each in others):
        yield from gists(with_grounds(finding))


def _prevented(game: Game) -> Iterator[Sayable]:
    amounts: Counter[tuple[str, str]] = Counter()
    for event in (each for each in game.log if each.kind is Kind.PREVENT):
        amounts[event.by or "", event.what or ""] += event.amount
    if len(amounts) > 2:
        yield say("account-prevented-in-all", amount=amounts.total())
        return
    for (source, whom), amount in amounts.items():
        yield say("account-prevented", amount=amount, card=game.label(source), whom=game.label(whom))


def _is_unlisted(card: Argument | None) -> bool:
    return isinstance(card, Name) and not card.is_proper and not card.russian and card.noun == "card"


def _likeness(line: Told, *, only_unlisted: bool) -> Hashable:
    """Lines that can be said as one have the same; None for a line that stands alone."""
    code, stated = _code(line.finding), _arguments(line.finding)
    occasion = (code, line.turn, line.step, line.source)
    if code in _OF_SEVERAL and line.finding.rule != "608.2n":
        is_unlisted = _is_unlisted(stated["card"])
        return (*occasion, is_unlisted) if is_unlisted == only_unlisted else None
    if code == "play-draws":
        return (*occasion, stated["player"]) if only_unlisted else None
    if only_unlisted:
        return None
    if code == "play-deals-damage":
        return *occasion, stated["card"], stated["amount"]
    return (*occasion, line.about) if code in ("play-gains-life", "play-loses-life") else None


def _together(lines: Sequence[Told], *, only_unlisted: bool) -> list[Told]:
    """Each group is told where its last line was."""
    groups: dict[Hashable, list[Told]] = {}
    for place, line in enumerate(lines):
        key = _likeness(line, only_unlisted=only_unlisted) or place
        groups[key] = groups.pop(key, [])
        groups[key].append(line)
    return [
        group[-1]._replace(finding=replace(group[-1].finding, because=because)) if because else group[-1]
        for group in groups.values()
        for because in (_as_one(group, only_unlisted=only_unlisted),)
    ]


def _as_one(group: Sequence[Told], *, only_unlisted: bool) -> Sayable | None:
    last, count = group[-1], len(group)
    code, stated = _code(last.finding), [_arguments(line.finding) for line in group]
    if only_unlisted and code in _OF_SEVERAL and _is_unlisted(stated[0]["card"]):
        cards = say("account-cards", count=count)
        return say(f"account-several-{_OF_SEVERAL[code]}", cards=cards, count=count)
    if code in ("play-gains-life", "play-loses-life") and not only_unlisted and (count > 1 or len(last.about) > 1):
        amount = sum(each["amount"] for each in stated if isinstance(each["amount"], int))
        if len(last.about) == 1:
            return say(code, **stated[-1] | {"amount": amount})
        change = "gains" if code == "play-gains-life" else "loses"
        return say(f"account-team-{change}", names=people(last.about), amount=amount, life=stated[-1]["life"])
    if count == 1:
        return None
    if code == "play-draws":
        return say("account-draws", player=stated[0]["player"], count=count)
    if code == "play-deals-damage":
        whom = _named(each["whom"] for each in stated)
        return say("account-deals-each", card=stated[0]["card"], amount=stated[0]["amount"], whom=whom)
    return say(f"account-several-{_OF_SEVERAL[code]}", cards=_named(each["card"] for each in stated), count=count)


def _named(names: Iterable[Argument]) -> Sayable:
    shown = [
        name if count == 1 else say("account-times", card=name, count=count) for name, count in Counter(names).items()
    ]
    if len(shown) > _MOST_NAMED:
        return say("legality-and-others", names=listed(shown[:_MOST_NAMED], "comma"))
    return listed(shown)
