"""The players that phrases stand for."""

from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.context import Context, contradiction, nothing_after, only_mods
from kb.questions.meaning.scene import Person, Tie
from kb.questions.meaning.settings import apply_modifiers, apply_setting
from kb.questions.syntax.trees import Phrase

ANY_TIME = ("this_turn", "earlier")
_MOST_AT_ONCE = 4
_MODIFIERS = (
    *(
        "det.a",
        "det.the",
        "det.other",
        "det.own",
        "det.new",
        "det.both",
        "det.part",
        "det.only",
        "det.same",
        "det.rest",
    ),
    *(
        "side",
        "setting",
        "players",
        "sizes",
        "state.gone",
        "state.living",
        "person",
        "ordinal.2",
        "ordinal.1",
        "ordinal.3",
        "ordinal.4",
        "out_of",
    ),
    *("state.attacking", "state.drained", "state.left"),
)
_RELATIONS = {"opponent": "opponent", "teammate": "teammate", "neighbour": "next"}


def person(context: Context, phrase: Phrase) -> Person:
    first, *others = persons(context, phrase)
    if others:
        raise MisfitError(phrase.span)
    return first


def persons(context: Context, phrase: Phrase) -> list[Person]:
    found = _own_persons(context, phrase)
    if context.scene.me not in found:
        context.mention(phrase, found)
    for other in phrase.also:
        found = found + persons(context, other)
    return found


def _own_persons(context: Context, phrase: Phrase) -> list[Person]:
    if phrase.kind == "antecedent":
        return [each for each in context.antecedent if isinstance(each, Person)]
    if phrase.kind == "pronoun":
        only_mods(phrase, "det.own", "det.only", "det.both", "det.part")
        return [_pronoun(context, phrase)]
    if phrase.is_("noun", "team"):
        return [_member_of(context, phrase)]
    if phrase.is_("noun", "face"):
        only_mods(phrase, "det.the", "det.own")
        return [person(context, phrase.owner) if phrase.owner else context.opponent_of(context.speaker)]
    if phrase.kind not in ("person", "name"):
        raise MisfitError(phrase.span)
    count = phrase.count or (
        2 if phrase.has("det", "both") or (phrase.plural and phrase.has("det", "other") and context.russian) else 1
    )
    if count > _MOST_AT_ONCE:
        raise UnclearError(phrase.span)
    found: list[Person] = []
    for _ in range(count):
        described = Person(
            phrase.span, phrase.value if phrase.kind == "person" else "", phrase.value if phrase.kind == "name" else ""
        )
        describe(context, described, phrase)
        described.ties += [Tie("other", each) for each in found]
        found.append(_known(context, described, phrase) if count == 1 else described)
        if found[-1] is described:
            context.scene.persons.append(described)
        add_relatives(context, found[-1], phrase)
    return found


def add_relatives(context: Context, described: Person, phrase: Phrase) -> None:
    for clause in phrase.relatives:
        clause.phrases[0].value = "person"
        context.antecedent = [described]
        context.state(context, clause)


def _pronoun(context: Context, phrase: Phrase, *, is_owner: bool = False) -> Person:
    if phrase.value in ("i", "we", "you"):
        return context.me
    if phrase.value == "self":
        return context.speaker
    if phrase.value == "each_other":
        return context.new_person(Tie("teammate", context.speaker))
    if phrase.value not in ("he", "they", "third"):
        raise MisfitError(phrase.span)
    groups = [
        group
        for group in context.antecedents(phrase)
        if len(group) == 1 and (is_owner or group[0] not in context.taken)
    ]
    if candidates := [each for (each,) in groups if isinstance(each, Person)]:
        living = [each for each in candidates if not each.left or (is_owner and phrase.value != "he")]
        return context.choices.among(living or candidates)
    if any(isinstance(group[0], Person) for group in context.antecedents(phrase)):
        raise MisfitError(phrase.span)
    # With nobody named, "they" are the other side of the table.
    context.choices.strain += bool(groups)
    return context.opponent_of(context.me)


def owner_of(context: Context, phrase: Phrase) -> Person:
    """The player to whom a phrase's head belongs."""
    assert phrase.owner is not None
    if phrase.owner.kind != "pronoun":
        return person(context, phrase.owner)
    if phrase.has("det", "own") and phrase.owner.value in ("he", "they", "third") and context.subject:
        return context.speaker
    context.scene.has_teams = context.scene.has_teams or (phrase.owner.value == "we" and phrase.kind != "noun")
    return _pronoun(context, phrase.owner, is_owner=True)


def _member_of(context: Context, team: Phrase) -> Person:
    only_mods(team, "det.the", "det.a", "det.other", "det.own", "det.same", "side", "setting", "det.all")
    nothing_after(team, owner=True)
    apply_modifiers(context.scene, team)
    context.scene.has_teams = True
    if team.has("side", "enemy") or team.has("det", "other"):
        return context.opponent_of(context.speaker)
    return owner_of(context, team) if team.owner else context.speaker


def _viewpoint(context: Context, described: Person) -> Person:
    """Whose opponent "the opponent" is."""
    speaker = next(
        (
            each
            for each in (*context.subject, *context.outer_subject)
            if isinstance(each, Person) and each is not described
        ),
        None,
    )
    if speaker is None or speaker is context.scene.me:
        return context.me
    return context.choices.among((speaker, context.me)) if context.is_personal else speaker


def describe(context: Context, described: Person, phrase: Phrase) -> None:
    """Adds to a player what a phrase says of them, but for its relative clauses."""
    only_mods(phrase, *_MODIFIERS, *(["det.all"] if phrase.count else []))
    apply_modifiers(context.scene, phrase)
    owner = owner_of(context, phrase) if phrase.owner else None
    for noun in (*phrase.values("person"), *([phrase.value] if phrase.kind == "person" else [])):
        _add_noun(context, described, noun, owner, phrase)
    for side in phrase.values("side"):
        described.ties.append(Tie("opponent" if side == "enemy" else "teammate", _viewpoint(context, described)))
    if phrase.has("det", "other") or phrase.has("ordinal", "2", "3", "4"):
        peers = [each for each in context.scene.persons if each.noun == described.noun and each is not described]
        described.ties += [
            Tie("other", each)
            for each in (*peers, context.speaker, *([context.me] if context.is_personal else []))
            if each is not described
        ]
    if phrase.has("state", "drained"):
        described.facts["mana"] = ""
    if phrase.has("state", "gone"):
        described.left = ANY_TIME
    if phrase.has("state", "attacking"):
        _take_the_turn(context, described, phrase)
    for extra in phrase.extras:
        if extra.kind == "seat":
            add_seat(context, described, extra, owner=owner)
        elif extra.is_("noun", "team"):
            described.ties.append(Tie("team", _member_of(context, extra)))
            described.ties.append(Tie("other", context.speaker))
        else:
            raise MisfitError(extra.span)
    gone = [each for each in context.scene.persons if each.left]
    if phrase.has("det", "new") and phrase.value == "neighbour" and not phrase.extras and len(gone) == 1:
        # The new neighbour is on the side where the old one sat.
        described.ties += [tie for tie in gone[0].ties if tie.kind in ("left", "right") and tie.seats == 1]
    if any(tie.kind in ("left", "right", "away") for tie in described.ties):
        described.ties = [
            tie
            for tie in described.ties
            if tie.kind != "next"
            or phrase.value != "neighbour"
            or any(each.seats > 1 for each in described.ties) is False
        ]


def _add_noun(context: Context, described: Person, noun: str, owner: Person | None, phrase: Phrase) -> None:
    scene = context.scene
    if noun in ("emperor", "general", "archenemy", "head"):
        apply_setting(scene, {"general": "emperor", "head": "two_headed_giant"}.get(noun, noun), phrase)
        if described.role not in ("", noun):
            raise contradiction(phrase)
        described.role = "" if noun == "head" else noun
        if owner:
            is_of_team = phrase.owner is not None and phrase.owner.is_("noun", "team")
            described.ties.append(Tie("team" if is_of_team else "teammate", owner))
        elif noun == "head" and context.subject:
            # "The other head" is one's teammate, unless it follows "one head".
            is_first = not any(each.noun == "head" and each is not described for each in scene.persons)
            is_own = is_first and (phrase.has("det", "other") or (phrase.has("ordinal", "2") and context.russian))
            described.ties.append(Tie("teammate" if is_own else "opponent", context.speaker))
    elif noun in _RELATIONS:
        described.ties.append(Tie(_RELATIONS[noun], owner or _viewpoint(context, described)))
    elif owner and phrase.owner and phrase.owner.is_("noun", "team"):
        described.ties += [Tie("team", owner), Tie("other", context.speaker)]
    elif noun == "hero":
        apply_setting(scene, "archenemy", phrase)
        archenemy = next((each for each in scene.persons if each.role == "archenemy"), None) or context.new_person()
        archenemy.role = "archenemy"
        described.ties.append(Tie("opponent", archenemy))
    elif noun == "active":
        _take_the_turn(context, described, phrase)
    elif noun in ("nonactive", "defending"):
        scene.moment.turn = scene.moment.turn or (context.speaker if context.subject else context.new_person())
        described.ties.append(Tie("opponent", scene.moment.turn))
    elif owner is scene.me and noun == "player":
        described.ties.append(Tie("other", owner))
    elif owner or noun == "controller":
        raise MisfitError(phrase.span)


def _take_the_turn(context: Context, described: Person, phrase: Phrase) -> None:
    if context.scene.moment.turn is not None:
        raise UnclearError(phrase.span)
    context.scene.moment.turn = described


def add_seat(
    context: Context, described: Person, seat: Phrase, *, owner: Person | None = None, holds: bool = True
) -> None:
    holds = holds != seat.has("not")
    kind = seat.value
    if kind in ("apart", "outside"):
        kind, holds = "next" if kind == "apart" else "inside", not holds
    context.scene.is_multiplayer = True
    if kind in ("edge", "middle"):
        described.ties.append(Tie("middle", described, holds=holds == (kind == "middle")))
    elif kind == "between":
        others = [each for each in context.scene.persons if each is not described and each is not context.me]
        if not others:
            raise UnclearError(seat.span)
        described.ties.append(Tie(kind, context.me, holds=holds, and_=context.choices.among(others)))
    else:
        anchor = _anchor(context, described, seat.owner) if seat.owner else owner or _viewpoint(context, described)
        if anchor is described:
            raise MisfitError(seat.span)
        described.ties.append(Tie(kind, anchor, seat.count or 1, holds))


def _anchor(context: Context, described: Person, phrase: Phrase) -> Person:
    if phrase.kind != "pronoun":
        return person(context, phrase)
    taken, context.taken = context.taken, [described]
    anchor = _pronoun(context, phrase)
    context.taken = taken
    return anchor


def _known(context: Context, described: Person, phrase: Phrase) -> Person:
    """The player who was described so before, if the phrase is definite."""
    scene = context.scene
    if described.name:
        known = next((each for each in scene.persons if each.name == described.name), described)
        known.facts |= described.facts
        known.ties += [] if known is described else described.ties
        return known
    if phrase.has("det", "a", "other", "new", "part") or phrase.relatives or described is scene.moment.turn:
        return described
    same = [
        each
        for each in scene.persons
        if described.noun
        in (
            each.noun,
            each.role,
            "player" if each.span and phrase.has("det", "the") else "",
            "opponent" if not each.span and each.ties else "",
        )
        and set(described.ties) <= set(each.ties)
        and each.left == described.left
        and each not in context.taken
        and (each is not scene.me or not described.ties)
    ]
    if not same:
        return described
    known = context.choices.among(same)
    known.facts |= described.facts
    known.span, known.noun = known.span or described.span, known.noun or described.noun
    return known
