"""Where things are, when a clause tells of several places or leaves one out: "two on my side, four on his"."""

from kb.questions.choices import UnclearError
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from ontology.values import replace

_STATIC = ("have", "control", "be", "")


def settle_the_places_told(clauses: list[Clause]) -> None:
    _name_the_zone_pointed_at(clauses)
    _name_the_same_zone(clauses)
    for clause in list(clauses):
        _part_by_place(clauses, clause)
    _name_what_is_counted(clauses)


def _name_the_zone_pointed_at(clauses: list[Clause]) -> None:
    """ "In there" is the one zone that was spoken of."""
    told: list[Phrase] = []
    for phrase in (part for clause in clauses for each in clause.phrases for part in each.parts if part.kind == "zone"):
        if phrase.value == "there":
            if (
                len({(each.value, each.owner and each.owner.value == "i") for each in told if each.owner}) > 1
                or len({each.value for each in told}) != 1
            ):
                raise UnclearError(phrase.span)
            phrase.value, phrase.owner = told[-1].value, next((each.owner for each in told if each.owner), None)
        told += [phrase] * (phrase.value not in ("battlefield", "stack"))


def _name_the_same_zone(clauses: list[Clause]) -> None:
    """ "I have two in my graveyard, and he has four in his"."""
    zone = ""
    for phrase in (each for clause in clauses if clause.verb in _STATIC for each in clause.phrases):
        if phrase.kind == "zone" and (phrase.value != "battlefield" or phrase.owner):
            zone = phrase.value
        elif not zone or phrase.prep != ("on" if zone == "battlefield" else "in"):
            continue
        elif phrase.is_("pronoun", "mine", "theirs"):
            phrase.owner = phrase.owner or replace(phrase, kind="owner", value="i" if phrase.value == "mine" else "he")
            phrase.kind, phrase.value = "zone", zone
        elif phrase.is_("person", "opponent") and phrase.word == "opps":
            phrase.owner = replace(phrase, prep="", plural=False)
            phrase.kind, phrase.value, phrase.plural, phrase.players = "zone", zone, False, ()


def _part_by_place(clauses: list[Clause], clause: Clause) -> None:
    """A clause for each place of a list that has no subject."""
    places = [at for at, each in enumerate(clause.phrases) if each.kind == "zone" and each.prep in ("in", "on")]
    if clause.verb not in ("", "be") or clause.is_asked or len(places) < 2 or places[0] == 0:
        return
    first, rest = clause.phrases[: places[0] + 1], clause.phrases[places[0] + 1 :]
    if (
        not rest[0].prep
        and (rest[0].kind == "thing" or _is_a_count(rest[0]))
        and all(each.is_thing for each in first[:-1])
    ):
        clause.phrases, rest[0].is_listed = first, False
        more = Clause((rest[0].span[0], rest[-1].span[1]), "comma", clause.sentence, phrases=rest)
        clauses.insert(clauses.index(clause) + 1, more)
        _part_by_place(clauses, more)


def _is_a_count(phrase: Phrase) -> bool:
    return (phrase.is_("number") or phrase.is_("noun", "one")) and not phrase.mods and not phrase.prep


def _name_what_is_counted(clauses: list[Clause]) -> None:
    """ "One Rite of Flame in my graveyard and two in his"."""
    counted: Phrase | None = None
    for clause in clauses:
        rest, place = clause.phrases[:-1], next(reversed(clause.phrases), None)
        if not (rest and place) or clause.verb not in _STATIC or clause.is_asked or place.kind != "zone":
            counted = None
        elif counted and _is_a_count(rest[-1]) and place.owner:
            count, span = rest[-1].count or 1, rest[-1].span
            mods = [each for each in counted.mods if each.kind != "det"]
            more = replace(
                counted, span=span, count=count, plural=count > 1, mods=mods, owner=place.owner, is_listed=False
            )
            clause.phrases[-2] = more
        else:
            things = [each for each in rest if each.kind == "thing"]
            counted = things[0] if len(things) == 1 and not things[0].extras else None
