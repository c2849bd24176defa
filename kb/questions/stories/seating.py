"""Which player each name, description and pronoun means, where a story may have several opponents."""

from kb.questions.choices import MisfitError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.clauses import Clause
from kb.questions.stories.persons import GENDERS, genders_of_names
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import YOU, Scene, opponent_at
from ontology.messages import say
from ontology.values import Struct, field

# Nobody is two of these. Any of them may be "my opponent" or "my friend" as well.
_KIN = (
    *("brother", "sister", "wife", "husband", "girlfriend", "boyfriend", "cousin", "nephew", "niece", "son"),
    *("daughter", "dad", "mom", "mum", "uncle", "aunt", "father", "mother"),
)
_SYNONYMS = dict.fromkeys(("opp", "opps", "oppo", "op", "villain", "enemy"), "opponent") | dict.fromkeys(
    ("buddy", "mate", "pal"), "friend"
)
_OPEN = say("ask-open-player")


class _Person(Struct, eq=False):
    labels: list[str] = field(default_factory=list)
    name: str = ""
    gender: str = ""
    seat: str = ""


def _is_set_apart(phrase: Phrase) -> bool:
    """ "Another opponent", "the third player"."""
    is_ranked = phrase.has("ordinal") and not phrase.has("ordinal", "1")
    return is_ranked or phrase.has("det", "other") or phrase.word == "other"


def _is_an_opponent(phrase: Phrase, clause: Clause) -> bool:
    if phrase.kind == "name":
        return True
    if phrase.plural or (phrase.count or 1) > 1 or phrase.has("det", "each", "all", "both", "any", "no"):
        return False
    if phrase.is_("person", "player"):
        is_someone = phrase.has("det", "a") or phrase.count == 1
        is_active = (phrase.before_verb and not phrase.prep) or phrase not in clause.phrases
        is_active = is_active or clause.verb in ("attack", "connect")
        is_particular = _is_set_apart(phrase) or phrase.has("det", "next") or phrase.has("ordinal")
        return is_particular or (is_someone and is_active and not clause.is_asked)
    return phrase.is_("person", "opponent") and not _is_a_pronoun(phrase)


def _is_a_pronoun(phrase: Phrase) -> bool:
    is_one = phrase.kind in ("pronoun", "owner") and phrase.value in ("he", "they", "third", "theirs")
    return (is_one and not phrase.owner) or phrase.word in ("his", "her", "their")


def _label_of(phrase: Phrase, *, russian: bool) -> str:
    word = "opponent" if russian or phrase.word in ("player", "other") else _SYNONYMS.get(phrase.word, phrase.word)
    apart = ["other"] * (_is_set_apart(phrase) and not phrase.has("ordinal")) + ["next"] * phrase.has("det", "next")
    return " ".join([*phrase.values("ordinal"), *apart, word])


def _is_indefinite(phrase: Phrase) -> bool:
    is_another = phrase.has("det", "other") and not (phrase.has("det", "the") or phrase.owner)
    return phrase.has("det", "a") or phrase.count == 1 or is_another


def _identify(scene: Scene, phrase: Phrase, people: list[_Person], last: _Person | None) -> _Person:
    """Two descriptions that may be one person are tried as one and as two."""
    name, label = phrase.value if phrase.kind == "name" else "", _label_of(phrase, russian=scene.russian)
    known = [each for each in people if (each.name == name if name else label in each.labels)]
    if known and (name or not _is_indefinite(phrase)):
        return known[-1]
    is_pointed_at = phrase.has("det", "the") and not _is_set_apart(phrase) and phrase.word in ("opponent", "player")
    if is_pointed_at and last and not (last.labels or last.name):
        # "An opponent", and then "that opponent".
        last.labels.append(label)
        return last
    gender = genders_of_names().get(name.lower() or phrase.word, "")
    fitting = [each for each in people if not (name and each.name) and {gender, each.gender} != {"he", "she"}]
    if phrase.word in _KIN and not name:
        fitting = [each for each in fitting if not any(one in _KIN for one in each.labels)]
    if _is_set_apart(phrase):
        is_a_further_one = phrase.has("ordinal") or _is_indefinite(phrase) or len(people) < 2
        fitting = [] if is_a_further_one else [each for each in fitting if each is not last]
    has_room = scene.player_count is None or len(people) < scene.player_count - 1 or not fitting
    options = [*fitting, *[_Person()] * has_room]
    person = options[scene.fork(_OPEN, len(options))]
    people += [person] * (person not in people)
    person.labels += [label] if not _is_indefinite(phrase) or phrase.word in _KIN else []
    person.name, person.gender = person.name or name, person.gender or gender
    return person


def _is_crowded(scene: Scene, phrases: list[Phrase]) -> bool:
    if scene.player_count:
        return scene.player_count > 2
    names = {each.value for each in phrases if each.kind == "name"}
    kin = {each.word for each in phrases if each.word in _KIN and each.kind != "name"}
    # "The other player" is the one opponent, and "another" is a second.
    has_another = any(_is_set_apart(each) and (each.has("ordinal") or _is_indefinite(each)) for each in phrases)
    has_another = has_another and (len(phrases) > 1 or any(each.has("ordinal", "3", "4") for each in phrases))
    return len(names) > 1 or len(kin) > 1 or has_another


def _meant_by(
    pronoun: Phrase, clause: Clause, spoken: list[tuple[Clause, _Person]], people: list[_Person]
) -> list[_Person]:
    """The last one spoken of who fits. Across sentences, a person of no known gender doesn't rule out the others."""
    gender, found = GENDERS.get(pronoun.word, ""), list[_Person]()
    last: Clause | None = None
    for where, person in reversed(spoken):
        if last not in (None, where):
            break
        if not gender or person.gender in ("", gender):
            found.append(person)
            is_sure = person.gender == gender or where.sentence == clause.sentence
            last = where if gender and is_sure else last
    found = found or ([] if spoken else [each for each in people if not gender or each.gender in ("", gender)])
    return list(dict.fromkeys(found))


def _take_the_seats(scene: Scene, people: list[_Person], *, has_a_speaker: bool) -> None:
    """Nobody says who sits where, so each is tried as the first opponent, who is also meant wherever none is named."""
    is_told_by_a_judge = not has_a_speaker and sum(bool(each.name) for each in people) > 1
    if is_told_by_a_judge:
        is_told_by_a_judge = scene.player_count == len(people) or (not scene.player_count and not scene.fork(_OPEN))
    seats = [YOU] * is_told_by_a_judge + [opponent_at(place) for place in range(1, len(people) + 1)]
    if len(people) - is_told_by_a_judge >= (scene.player_count or len(people) + 1):
        raise MisfitError(need=say("ask-open", points=_OPEN))
    first = scene.fork(_OPEN, len(people)) if people else 0
    for person, seat in zip([*people[first:], *people[:first]], seats, strict=False):
        person.seat = scene.seat(seat)
        if person.name and len(people) > 1:
            scene.notes.append(say("ask-taken-as-the-player", words=person.name, player=seat))


def seat_the_players(scene: Scene, clauses: list[Clause], mentions: list[Lexeme]) -> None:
    """Gives each phrase the players that it may mean. `mentions` are of what is passed over."""
    told = [(clause, part) for clause in clauses for phrase in clause.phrases for part in phrase.parts]
    told.sort(key=lambda each: each[1].span)
    phrases = [phrase for clause, phrase in told if _is_an_opponent(phrase, clause)]
    if not _is_crowded(scene, phrases):
        for phrase in (each for each in phrases if not each.has("ordinal")):
            is_the_only_one = not _is_set_apart(phrase) or not _is_indefinite(phrase) or phrase.value == "player"
            phrase.players = (opponent_at(1),) if is_the_only_one else ()
        return
    people: list[_Person] = []
    meant: dict[Phrase, _Person] = {}
    for phrase in phrases:
        meant[phrase] = _identify(scene, phrase, people, next(reversed(meant.values()), None))
    has_a_speaker = any(phrase.value in ("i", "we", "you", "mine") or clause.speaker == "i" for clause, phrase in told)
    _take_the_seats(scene, people, has_a_speaker=has_a_speaker)
    if any(each.has("ordinal", "3") and each.value == "player" for each in phrases):
        scene.seat(opponent_at(2))
    spare, spoken = opponent_at(sum(each.seat != YOU for each in people) + 1), list[tuple[Clause, _Person]]()
    for clause, phrase in told:
        if phrase in meant:
            phrase.players = (meant[phrase].seat,)
            spoken.append((clause, meant[phrase]))
        elif _is_a_pronoun(phrase) and people:
            seats = [each.seat for each in _meant_by(phrase, clause, spoken, people)]
            since = max((each.span for each in meant if each.span < phrase.span), default=(0, 0))
            between = [each for each in mentions if since < each.span < phrase.span]
            for name in (each.senses["name"] for each in between if "name" in each.senses):
                if {genders_of_names().get(name.lower()), GENDERS.get(phrase.word)} != {"he", "she"}:
                    seats.append(next((each.seat for each in people if each.name == name), spare))
            phrase.players = tuple(dict.fromkeys(seats)) or (spare,)
