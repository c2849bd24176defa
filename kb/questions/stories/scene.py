"""What a question tells of a game: the things in it, what is done, and what is asked."""

from typing import Any

from kb.questions.choices import Choices, MisfitError, Span
from kb.questions.lexemes import Lexeme
from kb.questions.stories.parties import OPPONENT as OPPONENT
from kb.questions.stories.parties import TEAMMATE as TEAMMATE
from kb.questions.stories.parties import YOU as YOU
from kb.questions.stories.parties import Party as Party
from kb.questions.stories.parties import Thing as Thing
from kb.questions.stories.parties import opponent_at as opponent_at
from kb.questions.stories.parties import other as other
from ontology.messages import Sayable, say
from ontology.values import Struct, field

TWO_HEADED = "two_headed_giant"
TURN_FACE_UP = "Turn face up"


class Deed(Struct, eq=False):
    """One step of the story. `kind` is the step's `type`."""

    kind: str
    player: str
    span: Span
    thing: Thing | None = None
    targets: list[Party] = field(default_factory=list)
    # For an attack, each attacker with what it attacks; for a block, each blocker with its attacker.
    pairs: list[tuple[Thing, Party]] = field(default_factory=list)
    # The attackers of which it is said whom they attack.
    sent: list[Thing] = field(default_factory=list)
    # For an effect: its Oracle wording, and the verb and the amount that tell a reader of it.
    text: str = ""
    told: str = ""
    detail: str = ""
    # It isn't done where this shows that an earlier deed did it.
    unless: "Asked | None" = None
    # What would show the same, should an earlier deed be told only afterwards.
    sign: "Asked | None" = None
    # What is said to come of it.
    outcome: "Asked | None" = None
    # A colour, a creature type or a card name that its player chooses.
    word: str = ""
    is_at_an_ability: bool = False
    # It has the same targets as that deed.
    aimed_like: "Deed | None" = None
    # The cards that are exiled or tapped to help pay for it.
    helpers: list[Thing] = field(default_factory=list)
    # What picks out an activated ability: `equip`, `mana`, `sacrifice`, `+1`.
    selectors: set[str] = field(default_factory=set)
    # What it is said to be for, in the concepts of `glosses`.
    aims: set[str] = field(default_factory=set)
    method: str = ""
    # An optional cost that is paid besides, where the method is another way to cast it.
    extra: str = ""
    # How often an optional cost is paid, where it may be several times.
    times: int = 0
    # What is done with those that it is `paid_with`.
    paid_by: str = "sacrifice"
    # Life is to be paid for Phyrexian mana, and it is asked whether it can be.
    is_paid_in_life: bool = False
    # The mana that is said to be spent on it, a letter for each, where all its colours are told.
    mana: str = ""
    # The modes that are told, from 1, each with its targets.
    modes: dict[int, list[Party]] = field(default_factory=dict)
    x: int | None = None
    paid_with: list[Thing] = field(default_factory=list)
    chosen: list[Party] = field(default_factory=list)
    # `response`, `trigger` (in response to what the last spell set off), `later`, or nothing where it isn't said.
    # It is `beneath` where just one trigger, which is on top of the stack, resolves first.
    timing: str = ""
    step: str | None = None
    # Whose turn it is said to be.
    turn_of: str | None = None
    turn: int = 1
    is_this_turn: bool = False
    # It is the last deed of an earlier turn, or the first of a later one.
    ends_a_turn: bool = False
    begins_a_turn: bool = False
    is_turns_later: bool = False
    is_between_the_strikes: bool = False
    # The story tells of the mana that paid for it, which the request leaves to the engine.
    is_priced: bool = False
    # Delve or convoke, where it is said to have been used.
    helped_by: str = ""
    is_past: bool = False
    is_under_way: bool = False
    is_asked: bool = False
    # It is only wished for or tried, so the question may tell it again.
    is_wanted: bool = False
    # Only "then" makes it later, which people also say of a response.
    is_loosely_later: bool = False
    # Its verb, as in "I reanimate it", may be the name of the spell that does it.
    may_be_a_card: bool = False
    # It is told as a rule would be: "once it is animated".
    is_hypothetical: bool = False
    # "Does Shock kill it?" supposes a cast, and "can it block the Angel?" implies an attack.
    is_supposed: bool = False
    is_implied: bool = False


class Asked(Struct):
    """`what` is one of the measures. A count is asked as a number or, with `is_counted` false, as yes or no."""

    what: str
    span: Span
    things: list[Thing] = field(default_factory=list)
    player: str | None = None
    detail: str = ""
    quality: str = ""
    qualities: list[str] = field(default_factory=list)
    source: Thing | None = None
    is_counted: bool = False
    # "Does the Orb stop it?" asks whether it doesn't happen, and takes for granted that it otherwise would.
    stopper: Thing | None = None
    is_negated: bool = False
    is_the_most: bool = False
    is_a_possibility: bool = False
    # It asks whether a player may, though no act of theirs is ruled on.
    is_a_permission: bool = False
    # It asks whether the value is otherwise than it would be without this card; for a cost, `change` says which way.
    without: Thing | None = None
    change: int = 0
    is_in_total: bool = False
    is_again: bool = False
    # "From that": it may be asked of the last deed alone.
    is_of_the_last: bool = False
    # It is no if it isn't so of every one of the things.
    is_of_all: bool = False
    # It is yes if it is so of any one of them.
    is_of_any: bool = False
    # It means one of several abilities, so only "none of them" settles it.
    is_of_one: bool = False
    # "For the Elves": the deed that it is asked about.
    occasion: Deed | None = None
    # The answer is yes if the number is this one.
    equals: int | str | None = None
    # The two things whose order is asked, or what the deed that may be stopped is for.
    parts: "list[Asked]" = field(default_factory=list)
    # The keyword that is said to save it.
    shield: str = ""
    # The card that is said to save it.
    helper: Thing | None = None
    # With 1 the number is to be more than `equals`, and with -1 less.
    bound: int = 0
    # By how much it is to differ from what it is `without` a card: a number, or `double`.
    margin: str = ""
    # "Does it have flying from the Anthem?": a yes must be this card's doing.
    owed_to: Thing | None = None
    # "Does Murder kill it?" isn't so if it is gone for another reason.
    doer: Thing | None = None
    # "Does it die and come back?": what is asked first.
    premise: "Asked | None" = None
    # "Do I have to?": the player whose choice it may be.
    duty_of: str | None = None
    # For a price: the generic mana that cards pay in place of mana, and the modes that are chosen.
    helped: int = 0
    modes: list[int] = field(default_factory=list)
    # It is asked of the time after the combat.
    is_afterwards: bool = False
    is_of_this_turn: bool = False
    # The players whose amounts are added to that of `player` or, `is_of_all`, must each be the same.
    allies: list[str] = field(default_factory=list)


class Scene(Struct):
    choices: Choices
    russian: bool
    things: list[Thing] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    players: dict[str, dict[str, Any]] = field(default_factory=lambda: {YOU: {}, OPPONENT: {}})
    is_commander: bool = False
    active: str | None = None
    player_count: int | None = None
    # The count is only that of the players who are spoken of.
    may_have_more_players: bool = False
    # Talk may hint at a low life total, or at more players, where these aren't told.
    may_be_low: bool = False
    may_be_crowded: bool = False
    # "To finish it off" hints at damage that isn't told.
    may_be_wounded: bool = False
    # Where the last talk begins that may tell of a deed in a figure of speech.
    loose_talk_at: int = -1
    # What talk says came of the play, which the play must bear out.
    signs: list[Lexeme] = field(default_factory=list)
    variant_played: str | None = None
    step: str | None = None
    # The step that the question asks about.
    until: str | None = None
    until_turn_of: str | None = None
    # It says that there is nothing more: "my only creature", "no other artifacts".
    is_listed_whole: bool = False
    # What the last clause shows of the next deed's time.
    next_timing: str = ""
    # Whose turn, and the step, in which an ability is said to trigger as the story opens.
    opening: tuple[str | None, str | None] = (None, None)
    next_moment: tuple[str | None, str | None] = (None, None)
    has_connected: bool = False
    is_unblocked: bool = False
    says_now: bool = False
    # A total is told as what came of a deed: "I Shocked him, so he is at 2".
    says_so: bool = False
    has_drawn: bool = False
    has_passed: bool = False
    commander_damage: list[tuple[str, Thing, int]] = field(default_factory=list)
    # Which size was made up for the creatures that have none.
    variant: int | None = None
    payments: dict[str, bool] = field(default_factory=dict)
    # How often a player pays who doesn't always.
    times_paid: dict[str, int] = field(default_factory=dict)
    # An attacker is said to assign just lethal damage to its blockers.
    is_trampling_over: bool = False
    # Each player's open mana, once so many deeds are done.
    mana_left: dict[str, tuple[int, int]] = field(default_factory=dict)
    mana_colors: dict[str, str] = field(default_factory=dict)
    # For a player's zone whose cards are counted: how many deeds were done by then, and the words.
    counted_at: dict[tuple[str, str], tuple[int, Span]] = field(default_factory=dict)
    # Those whose life is only said to be over some number, and by how much it is taken to be.
    roughly_known: set[str] = field(default_factory=set)
    margin: int | None = None
    # Spells and abilities that resolved before the story, each with its targets.
    effects: list[tuple[Thing, list[Thing]]] = field(default_factory=list)
    # The words that say that a named card was drawn, which the story doesn't play.
    drawn: Span | None = None
    # A player's devotion, once so many deeds are done.
    devotion: list[tuple[str, int, int, Span]] = field(default_factory=list)
    # A total that is told once so many deeds are, in their own tense: it may be of before them or of after.
    totals: list[tuple[int, Asked]] = field(default_factory=list)
    # The power of all of a player's creatures, as the story begins.
    power: list[tuple[str, int, Span]] = field(default_factory=list)
    # Cards that only what is passed over has named, each with the clause before it.
    talked_of: list[Thing] = field(default_factory=list)
    # It has told of what is only wished for or yet to come.
    has_looked_ahead: bool = False
    # It has told of a deed that was given up, so the question supposes none in its place.
    has_given_up: bool = False
    # What the clause before says was given up.
    plan: Deed | None = None
    # What was last said not to be there.
    denied: Thing | None = None
    # The targets of a card's triggered ability, and what a card's search finds.
    aimed: list[tuple[Thing, list[Party]]] = field(default_factory=list)
    found: list[tuple[Thing, list[Party]]] = field(default_factory=list)
    # Other choices that are told: each with its kind, the card that asks, and the option.
    decided: list[tuple[str, Thing, str | int | list[int]]] = field(default_factory=list)
    # A card that enters as a copy without being cast, and what it copies.
    originals: list[tuple[Thing, Thing]] = field(default_factory=list)
    # Pairs of permanents, of which the first is said to have been there before the second.
    elders: list[tuple[Thing, Thing]] = field(default_factory=list)
    # The question is whether a player may do something.
    is_on_permission: bool = False
    is_on_mana: bool = False
    # A deed that is done to all of a sort: its types, whose they are, and whether no more is said of it.
    sweeps: list[tuple[Deed, frozenset[str], str | None, bool]] = field(default_factory=list)
    # The question speaks of a player, so it matters whose the cards are.
    is_on_a_player: bool = False
    # Whose turn and which step the story has come to, so long as nothing is done there.
    reached: tuple[str | None, str | None] = (None, None)
    # The card that turned up those that are in the library.
    shown_by: Thing | None = None
    phased: list[Thing] = field(default_factory=list)
    # It tells of a result that the request doesn't carry, so a choice that seems open may have been made.
    is_narrowed: bool = False
    verbs_passed_over: set[str] = field(default_factory=set)
    # It speaks of a choice, so none is assumed.
    is_every_way: bool = False
    # What is said to be so once that many deeds are done: "so it is a 2/3".
    states: list[tuple[int, Asked]] = field(default_factory=list)
    asked: Asked | None = None
    # The act that is asked about, and what it is meant to do.
    act: Deed | None = None
    purpose: Asked | None = None
    # The act was named by its result: "can I counter it?"
    is_named_by_result: bool = False
    # How the act is to be done, which only playing it shows: for free, by a keyword, for mana of a colour.
    manner: Asked | None = None
    # "Does it have to attack?" asks whether the act of not attacking is forbidden.
    is_on_a_duty: bool = False
    # The words of the two things whose order is asked, and whether it asks only if that order can be had.
    halves: tuple[list[Lexeme], list[Lexeme]] | None = None
    may_be_so: bool = False
    # "Does this card stop me from doing it?" asks whether the act is forbidden.
    forbidder: Thing | None = None
    # So does "does hexproof stop me?", by this keyword, and "is it illegal?", by `anything`.
    hindrance: str = ""
    # "Does Humility make it lose flying?": the card that is asked about.
    cause: Thing | None = None
    # Only the story shows what the act is, or which card it is done with.
    has_found_the_means: bool = False
    # The occasion was made up, and a no may be owed to that.
    is_only_a_yes_settled: bool = False
    # Things that are said to have happened to something. A way in which they don't is no way of this story.
    checks: list[Asked] = field(default_factory=list)
    notes: list[Sayable] = field(default_factory=list)
    # What each fork of the reading leaves open, and the options that were taken.
    forks: list[Sayable] = field(default_factory=list)
    clause: int = 0
    is_asking: bool = False
    # Whose things the spell of this clause would ordinarily be aimed at.
    side_aimed_at: str | None = None
    # It can be aimed at no player, so "her" and "them" are cards.
    aims_at_things: bool = False
    # "He" or "she", once a pronoun has shown it.
    opponents_gender: str = ""
    # The player who is later said to block.
    defender: str | None = None
    # The question is on the asker's own life, so an attacker of no stated side may be the opponent's.
    may_be_attacked: bool = False
    last_player: str | None = None
    last_subjects: list[Thing] = field(default_factory=list)
    last_named: list[Thing] = field(default_factory=list)
    groups: list[list[Thing]] = field(default_factory=list)

    def fork(self, left_open: Sayable, count: int = 2) -> int:
        """Where the question can be taken several ways. It is decided only if they all give the same answer."""
        if count > 1:
            self.forks.append(left_open)
        return self.choices.among(range(count))

    @property
    def seats(self) -> list[str]:
        """In turn order."""
        if self.variant_played == TWO_HEADED:
            return [YOU, TEAMMATE, OPPONENT, opponent_at(2)]
        return [YOU, *map(opponent_at, range(1, self.player_count or 2))]

    def seat(self, player: str) -> str:
        """Makes room for a player who is spoken of."""
        is_open = (self.player_count is None or self.may_have_more_players) and self.variant_played != TWO_HEADED
        while player not in self.seats:
            if player == TEAMMATE or not is_open:
                raise MisfitError(need=say("ask-open", points=say("ask-open-player")))
            self.player_count, self.may_have_more_players = len(self.seats) + 1, True
        self.players.setdefault(player, {})
        return player

    def side_of(self, player: str) -> str:
        """Whose turn it is when it is this player's."""
        return other(other(player)) if self.variant_played == TWO_HEADED else player

    def turns_between(self, player: str, following: str) -> int:
        order = list(dict.fromkeys(map(self.side_of, self.seats)))
        return (order.index(self.side_of(following)) - order.index(self.side_of(player)) - 1) % len(order) + 1

    def add(self, thing: Thing) -> Thing:
        thing.mentioned = self.clause
        self.things.append(thing)
        return thing

    def last(self, *kinds: str) -> Deed | None:
        return next((deed for deed in reversed(self.deeds) if deed.kind in kinds), None)

    def deeds_of(self, thing: Thing, *kinds: str) -> list[Deed]:
        return [deed for deed in self.deeds if deed.thing is thing and deed.kind in kinds]


def is_untouched(scene: Scene, thing: Thing) -> bool:
    """Only then is what is said of it surely so from the start."""
    return not any(
        deed.thing is thing or thing in (*deed.targets, *deed.paid_with) for deed in scene.deeds if not deed.is_asked
    )
