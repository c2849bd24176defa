"""What a spell or ability leaves in force once it has resolved (611.2). What it did once is in the stated game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count

from kb.oracle.abilities import Clause, Effect, Inert, Topic, Unread
from kb.oracle.becoming import STILL, keeping_types
from kb.oracle.blanks import going_on_from
from kb.oracle.changes import Change, GainControl, ModifySize, SetSize
from kb.oracle.clauses import SENTENCES, Clauses, meaning_it
from kb.oracle.phrases import OBJECTS
from kb.oracle.pronouns import pronouns, says_other
from kb.oracle.sketches import LASTS, is_one_shot, sketch
from kb.oracle.terms import (
    BATTLEFIELD,
    Condition,
    Filter,
    Not,
    Quantity,
    Ref,
    State,
    Targeted,
    Unstated,
    Who,
    about_players,
    all_of,
)
from kb.oracle.text import sentences, without_quotes

_DURATION = re.compile(
    r"^(?:until (?:end of turn|end of combat|your next turn|the end of your next turn)|this turn), |"
    r",? (?:until (?:end of turn|end of combat|your next (?:turn|upkeep)|the end of your next turn)|this turn|"
    r"this combat|for the rest of the game|for as long as (?:you control ~|~ remains (?:tapped|on the battlefield)))"
)
_PROVISO = re.compile(r"(?:then )?(?:(?:if|when|unless) [^,]+, |otherwise, |for each [^,]+, )")
_TARGET = re.compile(r"(?<!the )(?<!any )(?<!that )(?<!a )\btarget(?= )|any (?:other )?target|\btargets(?=[.,]|$)")
_MAKES_AN_OBJECT = re.compile(r"\b(?:create|creates|onto the battlefield|to the battlefield|manifest|cloak|amass)\b")
_JOINT = re.compile(r", then |,? and |, ")
_WHAT_HAPPENED = Unstated(
    "what was so, or was chosen, as the effect resolved",
    "что было выбрано или как обстояло дело при разрешении эффекта",
)
_SOME_PLAYER = all_of(Who.ANY, Unstated("which player the effect applies to", "на какого игрока действует эффект"))
_SOME_OBJECT = all_of(BATTLEFIELD, Unstated("which object the effect applies to", "на какой объект действует эффект"))
_PREDICATE = re.compile(r"(?<=\b(?:it|re|ey)) (?:gets?|gains?|can't) .*")
_REPLACES_A_MOVE = re.compile(r"if [^,]+ would (?:die|be put into) [^,]+, exile (?:it|that card) instead")
# With no duration, this is done as the spell resolves (608.2g).
_CASTS_AT_ONCE = re.compile(r"you may (?:cast|play) (?!.* this turn)")
_AFTER_HAVE = re.compile(r"you may have (.+?) (get|gain|lose|become|block|attack|assign)\b")


@lru_cache(maxsize=4096)
def read_lasting(body: str, *, strict: bool) -> Clauses:
    """A subject that is still `Ref.IT` is whatever the trigger condition named.

    With `strict`, a sentence must be read or be of a known one-shot form; otherwise it must merely lack the words
    that continuous effects are made with.
    """
    found: list[Clause] = []
    antecedent: Filter | None = None
    numbered = _numbered(body)
    for sentence in sentences(numbered):
        sentence = sentence.removesuffix(".")
        if STILL.fullmatch(sentence):
            found = list(keeping_types(tuple(found)))
            continue
        if sentence.startswith("the same is true ") and found:
            found += going_on_from(tuple(found), sentence) or (Clause(Unread()),)
            continue
        clauses = _sentence(sentence, strict)
        if (sentence.endswith(" instead") or ", instead " in sentence) and " would " not in sentence:
            # It replaces what was said before, so neither is certain. With "would", it replaces an event.
            found = [_in_doubt(clause) for clause in found]
        if re.search(r"target@|\bchoose\b", numbered[: numbered.find(sentence) + len(sentence)]):
            # "Other creatures" may be other than the one that was picked.
            clauses = tuple(_in_doubt(clause) if says_other(clause.subject) else clause for clause in clauses)
        clauses = _meaning_that_player(clauses)
        first_of_its_own = next((clause.subject for clause in clauses if clause.subject is not Ref.IT), None)
        if clauses and clauses[0].subject is Ref.IT:
            antecedent = _named_in(_PREDICATE.sub("", sentence), antecedent)
        found += meaning_it(antecedent, clauses) if antecedent else clauses
        antecedent = first_of_its_own or _named_in(sentence, antecedent)
    fixed = (_as_it_resolved(clause) for clause in found if not isinstance(clause.effect, Inert))
    if strict:
        return meaning_it(_SOME_OBJECT, tuple(fixed))
    # Whoever a trigger gave control to, the stated game shows it.
    return tuple(clause for clause in fixed if not isinstance(clause.effect, GainControl))


def _numbered(body: str) -> str:
    """Each "target" outside quotes gets its place among them."""
    parts = re.split(r'("[^"]*")', body)
    total, places = sum(len(_TARGET.findall(part)) for part in parts[::2]), count()
    parts[::2] = [_TARGET.sub(lambda word: f"{word[0]}@{next(places)}/{total}", part) for part in parts[::2]]
    return "".join(parts)


def _named_in(sentence: str, earlier: Filter | None) -> Filter | None:
    """What a later "it" would mean."""
    sentence = without_quotes(sentence)
    targets = re.findall(r"target@(\d+)/(\d+) ?(player|opponent)?", sentence)
    if made := _MAKES_AN_OBJECT.search(sentence):
        is_itself = re.search(r"(?:return|put) (?:~|it)\b|(?:return|put) ~", sentence)
        return all_of(_SOME_OBJECT, State.TOKEN if "create" in made[0] else None if is_itself else Not(Ref.SELF))
    if len(targets) > 1:
        return _SOME_OBJECT
    if targets and not targets[0][2]:
        words = sentence[sentence.index("target@") :].split(" ")
        phrases = (OBJECTS.read(" ".join(words[:end]).rstrip(",")) for end in range(min(len(words), 9), 1, -1))
        return next(filter(None, phrases), Targeted(BATTLEFIELD, int(targets[0][0]), int(targets[0][1])))
    if re.search(r"\b(?:on|untap|tap) ~", sentence):
        return Ref.SELF
    names_another = re.search(
        r"\b(?:an?|each|all|another|any number of) (?:[\w-]+ ){0,3}(?:creature|permanent|land)", sentence
    )
    return _SOME_OBJECT if names_another else earlier


def _meaning_that_player(clauses: Clauses) -> Clauses:
    """The player whom the same sentence began by targeting."""
    first = clauses[0].subject if clauses else None
    if not (isinstance(first, Targeted) and isinstance(first.fits, Who)):
        return clauses
    return tuple(replace(clause, subject=first) if clause.subject is Who.THAT else clause for clause in clauses)


def _in_doubt(clause: Clause) -> Clause:
    return replace(clause, condition=all_of(_WHAT_HAPPENED, clause.condition))


def _sentence(sentence: str, strict: bool) -> Clauses:
    if (clauses := _statement(sentence)) is not None:
        return clauses
    if is_one_shot(sentence, strict=strict):
        return ()
    if strict and _REPLACES_A_MOVE.fullmatch(sentence):
        return (Clause(Unread(frozenset({Topic.ZONE_CHANGE, Topic.STATE_BASED}))),)
    for joint in _JOINT.finditer(sentence):
        done, rest = sentence[: joint.start()], sentence[joint.end() :]
        if done.count('"') % 2 == 0 and is_one_shot(done, strict=True) and (clauses := _statement(rest)) is not None:
            optional = re.search(r"\b(?:may|if|unless|otherwise|when)\b", done)
            return tuple(map(_in_doubt, clauses)) if optional else clauses
    return (Clause(Unread()),) if strict else sketch(sentence)


def _statement(sentence: str) -> Clauses | None:
    if proviso := _PROVISO.match(sentence):
        clauses = _statement(sentence[proviso.end() :].removeprefix("instead ").removesuffix(" instead"))
        return None if clauses is None else tuple(map(_in_doubt, clauses))
    if optional := _AFTER_HAVE.match(sentence):
        clauses = _statement(f"{optional[1]} {optional[2]}{sentence[optional.end() :]}")
        return None if clauses is None else tuple(map(_in_doubt, clauses))
    if not LASTS.search(sentence) and (is_one_shot(sentence, strict=True) or _CASTS_AT_ONCE.match(sentence)):
        return None
    for bare in _without_duration(sentence.removeprefix("then ")):
        if control := re.fullmatch(r"(?:you )?gain control of (.+)", bare):
            subject = OBJECTS.read(control[1])
            return None if subject is None else (Clause(GainControl(), subject),)
        if (clauses := SENTENCES.read(bare)) is not None:
            return clauses
    return None


def _without_duration(sentence: str) -> Iterator[str]:
    """Some forms hold their own "this turn", so the sentence is tried with it too."""
    parts = re.split(r'("[^"]*")', sentence)
    parts[::2] = [_DURATION.sub("", part) for part in parts[::2]]
    yield "".join(parts)
    yield sentence


def _as_it_resolved(clause: Clause) -> Clause:
    """A change to characteristics took its condition and its numbers from the moment it resolved (611.2c-d)."""
    effect: Effect = clause.effect
    if clause.subject is not Ref.IT and not {Ref.IT, Who.THAT}.isdisjoint(pronouns(clause.subject)):
        # It points back at something that an earlier sentence named.
        is_player = clause.subject is not None and about_players(clause.subject)
        clause = replace(clause, subject=_SOME_PLAYER if is_player else _SOME_OBJECT)
    if clause.subject in (Who.ITS_CONTROLLER, Who.ITS_OWNER):
        clause = replace(clause, subject=_SOME_PLAYER)
    if not isinstance(effect, Change):
        return replace(clause, zones=None)
    if isinstance(effect, SetSize):
        effect = SetSize(effect.power and _then(effect.power), effect.toughness and _then(effect.toughness))
    elif isinstance(effect, ModifySize):
        effect = ModifySize(_then(effect.power), _then(effect.toughness))
    condition: Condition | None = _WHAT_HAPPENED if clause.condition else None
    return Clause(effect, clause.subject, condition)


def _then(quantity: Quantity) -> Quantity:
    return (
        quantity
        if isinstance(quantity, int)
        else Unstated("the number that the effect used as it resolved", "число, взятое эффектом при разрешении")
    )
