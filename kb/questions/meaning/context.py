"""What one reading of a question has gathered so far, and what its pronouns may stand for."""

from collections.abc import Callable, Collection

from kb.questions.choices import Choices, MisfitError, UnclearError
from kb.questions.meaning.scene import Person, Referent, Scene, Thing, Tie
from kb.questions.syntax.trees import Clause, Phrase
from ontology.messages import say
from ontology.values import Struct, field

Fits = Callable[[Thing], bool]

_CONTRADICTION = say("ask-contradiction")


class Context(Struct):
    choices: Choices
    russian: bool
    # The asker is in the question, as "I" or "my".
    is_personal: bool
    # Takes in a clause that describes the scene. Phrases hold clauses, and clauses phrases.
    state: "Callable[[Context, Clause], None]"
    scene: Scene = field(default_factory=Scene)
    subject: list[Referent] = field(default_factory=list)
    # In a relative clause, the subject of the clause around it.
    outer_subject: list[Referent] = field(default_factory=list)
    # What the clause at hand has named: none of it is meant by a plain pronoun in the same clause.
    taken: list[Referent] = field(default_factory=list)
    # Each phrase that named something, by where it starts.
    mentions: list[tuple[int, list[Referent]]] = field(default_factory=list)
    # What "who" and "which" stand for.
    antecedent: list[Referent] = field(default_factory=list)
    # In whose turn something that the scene tells of happened.
    past_turn: Person | None = None
    # The source of the act, for a clause that leaves its subject out.
    topic: list[Thing] = field(default_factory=list)

    @property
    def me(self) -> Person:
        if self.scene.me not in self.scene.persons:
            self.scene.persons.append(self.scene.me)
        return self.scene.me

    @property
    def speaker(self) -> Person:
        """The clause's subject if that is a player, else the asker."""
        return next((each for each in self.subject if isinstance(each, Person)), None) or self.me

    def new_person(self, *ties: Tie) -> Person:
        self.scene.persons.append(person := Person(ties=list(ties)))
        return person

    def opponent_of(self, person: Person) -> Person:
        known = (each for each in self.scene.persons if each.ties == [Tie("opponent", person)] and not each.left)
        return next(known, None) or self.new_person(Tie("opponent", person))

    def mention(self, phrase: Phrase, referents: Collection[Referent]) -> None:
        self.mentions.append((phrase.span[0], list(referents)))

    def antecedents(self, pronoun: Phrase) -> list[list[Referent]]:
        """What was named before a pronoun and agrees with it, latest first."""
        found: list[list[Referent]] = []
        for start, group in sorted(
            self.mentions, key=lambda mention: (-_end_of(mention, self.mentions), -len(mention[1]))
        ):
            if start < pronoun.span[0] and group and group not in found and _agrees(pronoun.value, group):
                found.append(group)
        return found


def _end_of(mention: tuple[int, list[Referent]], mentions: list[tuple[int, list[Referent]]]) -> int:
    """ "A and B" is as recent as B."""
    start, group = mention
    return max([start, *(at for at, part in mentions if len(group) > 1 and set(part) < set(group))])


def _agrees(pronoun: str, group: list[Referent]) -> bool:
    first = group[0]
    if pronoun == "third":
        return True
    if isinstance(first, Person):
        return pronoun == "they" or (pronoun == "he" and len(group) == 1)
    if pronoun == "they":
        return len(group) > 1 or (
            first.named is not None and first.named.name.split(" of ")[0].endswith(("s", "men", "folk"))
        )
    is_someone = first.named is not None and not first.kinds.isdisjoint(("creature", "planeswalker"))
    return len(group) == 1 and (pronoun != "he" or is_someone)


def only_mods(phrase: Phrase, *allowed: str) -> None:
    """Each of `allowed` is a kind of modifier, or `kind.value`. Any other isn't understood here."""
    for mod in phrase.mods:
        if mod.kind not in allowed and f"{mod.kind}.{mod.value}" not in allowed:
            raise MisfitError(phrase.span)


def nothing_after(phrase: Phrase, *, owner: bool = False) -> None:
    if phrase.extras or phrase.relatives or phrase.also or (phrase.owner and not owner):
        raise MisfitError(phrase.span)


def settle(facts: dict[str, object], key: str, value: object, phrase: Phrase | Clause) -> None:
    if facts.setdefault(key, value) != value:
        raise contradiction(phrase)


def contradiction(phrase: Phrase | Clause) -> UnclearError:
    return MisfitError(phrase.span, need=_CONTRADICTION)
