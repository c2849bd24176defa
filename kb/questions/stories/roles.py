"""Who does what to what, in either language's order of words; and when."""

from collections.abc import Callable

from kb.questions.choices import UnclearError
from kb.questions.staging.props import props_for
from kb.questions.stories import cards
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import Fits, anything, party_of, player_of, things_of
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Party, Scene, Thing, opponent_at, other
from kb.questions.stories.timing import set_its_time
from kb.questions.vocabulary import Sense
from ontology.messages import say

_AIMS = ("on", "at", "in", "to", "targeting", "against")
# The step in which a phase that is spoken of begins.
FIRST_STEPS = {"combat": "beginning_of_combat", "ending": "end"}
_MARKED_STEPS = {
    "after_blocks": "declare_blockers",
    "before_blocks": "declare_attackers",
    "after_combat": "second_main",
    "after_first_strike": "combat_damage",
}


class Roles:
    """One clause, as its parts are taken."""

    def __init__(self, scene: Scene, clause: Clause) -> None:
        self.scene, self.clause, self.russian = scene, clause, scene.russian
        self.player: str | None = None
        # It is the act of a question "may I?".
        self.is_permission = False
        # It says what brings it about, so it isn't the last deed's result told over again.
        self.has_a_cause = False
        # The next clause, until this one takes it for part of itself.
        self.following: Clause | None = None
        self.clauses_left = 0
        self.read_question: Callable[[Clause], Asked] | None = None

    def read_following(self) -> Asked:
        assert self.following is not None
        assert self.read_question is not None
        following, self.following = self.following, None
        return self.read_question(following)

    @property
    def is_the_last(self) -> bool:
        """No clause is still to be read, so the story will gain no deed."""
        return self.clauses_left <= (self.following is None)

    def unclear(self) -> UnclearError:
        return UnclearError(self.clause.span)

    def is_subject(self, phrase: Phrase) -> bool:
        if phrase.prep:
            return False
        return phrase.may_be("nomn") or bool(phrase.count) if self.russian else phrase.before_verb

    def stated_player(self, *, or_pronoun: bool = True) -> str | None:
        """The player who is the subject, if one is. `or_pronoun`: "they" and «он» are players here."""
        clause, values = self.clause, ("they", "third", "he") if or_pronoun else ()

        def fits(each: Phrase) -> bool:
            is_one = (each.is_person and each.value not in ("face", "self", "he")) or each.is_("pronoun", "", *values)
            if clause.is_passive:
                return is_one and each.prep == "by"
            is_oblique = self.russian and (
                each.cases is None and each.value == "opponent" and not each.before_verb and clause.speaker == "i"
            )
            return is_one and self.is_subject(each) and not is_oblique

        if phrase := clause.take_one(fits):
            self.player = player_of(self.scene, phrase)
        elif clause.speaker == "i":
            self.player = YOU
        return self.player

    def actor(self, otherwise: str | None = None) -> str:
        """With no subject it is whoever acted last in this sentence, and else the asker."""
        scene, clause = self.scene, self.clause
        if self.player is None and self.stated_player() is None:
            goes_on = clause.link not in ("stop", "and_but") and not (clause.is_passive or clause.is_asked)
            goes_on = goes_on and not (clause.speaker in ("third", "others") and scene.last_player == YOU)
            if self.russian and goes_on and not clause.speaker and scene.last_player == OPPONENT and not scene.deeds:
                # «У оппа Талия, разыграл Шок» doesn't say who did.
                scene.last_player = (YOU, OPPONENT)[scene.fork(say("ask-open-caster"))]
            is_third = clause.speaker in ("third", "others")
            is_played = clause.verb in ("cast", "play", "respond") and not (clause.is_passive or clause.is_asked)
            if is_played and clause.form == "present" and not (self.russian or scene.last_subjects or otherwise):
                # "Casts Opt" isn't said of oneself.
                goes_on, is_third = goes_on and scene.last_player != YOU, True
            self.player = (scene.last_player if goes_on else None) or otherwise or (OPPONENT if is_third else YOU)
        assert self.player is not None
        scene.last_player = self.player
        return self.player

    def things(self, phrases: list[Phrase], fits: Fits = anything, *, is_new: bool = False) -> list[Thing]:
        found = [
            thing
            for phrase in phrases
            for thing in things_of(self.scene, phrase, fits, actor=self.player, is_new=is_new)
        ]
        if len(phrases) > 1:
            self.scene.groups.append(found)
        return found

    def subjects(self, fits: Fits = anything, *, is_new: bool = False) -> list[Thing]:
        """The things that the clause is about, named or carried over."""
        scene, clause = self.scene, self.clause
        phrases = clause.take(lambda each: _may_be_a_thing(each) and self.is_subject(each) and each.before_verb)
        # «Получил -2/-0 и блокирует Grizzly Bears»: a name with no case is then the object.
        goes_on = (
            self.russian
            and clause.link == "and"
            and clause.verb in ("block", "attack", "kill")
            and any(map(fits, scene.last_subjects))
        )
        phrases = phrases or clause.take(
            lambda each: _may_be_a_thing(each) and self.is_subject(each) and not (goes_on and each.cases is None)
        )
        for phrase in phrases:
            phrase.before_verb = True
        found = self.things(phrases, fits, is_new=is_new)
        if not found and self.player is None:
            is_carried = (
                clause.continues
                or clause.link == "relative"
                or (clause.link == "comma" and clause.form == "done" and not clause.sees(self.is_subject))
            )
            carried = (
                scene.last_named if is_carried else scene.last_subjects if clause.link != "stop" or self.russian else []
            )
            found = [each for each in carried if fits(each)]
        owner = clause.take_one(lambda each: each.prep == "near" and each.is_person) if found else None
        for thing in found:
            thing.mentioned, thing.is_topic = scene.clause, True
            thing.controller = thing.controller or (player_of(scene, owner) if owner else None)
        scene.last_subjects = found or scene.last_subjects
        return found

    def say_the_subject_again(self) -> None:
        """ "And gets hit": a passive clause with no subject is about that of the clause before."""
        scene, clause = self.scene, self.clause
        if clause.link == "stop" or any(each.is_thing or each.is_person for each in clause.bare):
            return
        things = scene.last_named if clause.continues or clause.link == "relative" else scene.last_subjects
        if len(things) > 1 or not (things or scene.last_player):
            raise self.unclear()
        if things and things[0].named:
            subject = Phrase(clause.span, "thing", named=things[0].named, mods=[Sense("det", "the")])
        elif things or scene.last_player == YOU:
            subject = Phrase(clause.span, "pronoun", "it" if things else "i")
        else:
            subject = Phrase(clause.span, "person", "opponent")
        subject.before_verb = True
        clause.phrases.insert(0, subject)

    def object_phrases(self) -> list[Phrase]:
        clause = self.clause
        if clause.is_passive:
            return clause.take(lambda each: _may_be_a_thing(each) and self.is_subject(each))
        return clause.take(
            lambda each: (
                _may_be_a_thing(each)
                and not each.prep
                and not each.is_instrumental
                and (self.russian or not each.before_verb)
                # "Him" may be a player, which `parties` weighs.
                and not (each.is_("pronoun", "he") and clause.verb in ("ping", "hit"))
            )
        )

    def objects(self, fits: Fits = anything, *, is_new: bool = False) -> list[Thing]:
        """What it is done to. In a passive clause that is the subject."""
        if self.clause.is_passive:
            player, self.player = self.player, None
            found = self.subjects(fits, is_new=is_new)
            self.player = player
            return found
        return self.things(self.object_phrases(), fits, is_new=is_new)

    def struck(self, source: Thing | None, fits: Fits) -> list[Party]:
        """The things and players that it is done to. "Him" is the opponent, or else a creature of theirs."""
        scene, clause, actor = self.scene, self.clause, self.player or YOU
        pronoun = next((each for each in clause.bare if each.is_("pronoun", "he") and not each.before_verb), None)
        found: list[Party] = []
        if pronoun and source and actor == YOU and not clause.is_passive and may_aim_at_a_player(source):
            others = [each for each in scene.things if each is not source and not each.is_spell and fits(each)]
            latest = max((each.mentioned for each in others if each.mentioned < scene.clause), default=None)
            foes = [each for each in others if each.mentioned == latest]
            foes = [each for each in foes if each.controller != actor or "legendary" in each.kinds]
            is_sure = scene.last_player != OPPONENT and any(
                each.is_topic and "legendary" in each.kinds and each.controller != actor for each in foes
            )
            if not foes or (not is_sure and scene.fork(say("ask-open-pronoun"))):
                clause.phrases.remove(pronoun)
                found.append(player_of(scene, pronoun, actor))
        if source and actor == YOU and not clause.is_passive and may_aim_at_a_player(source):
            # "Them" is the opponent where no card could be meant.
            is_alone = not any(each is not source and fits(each) for each in scene.things)
            them = clause.take(lambda each: is_alone and each in clause.bare and each.is_("pronoun", "they"))
            found += [player_of(scene, each, actor) for each in them]
        found += self.objects(lambda each: each is not source and fits(each))
        return found + self.parties(clause.take(lambda each: each.is_person and not each.prep))

    def means(self, fits: Fits = anything, *preps: str) -> list[Thing]:
        """What it is done with."""
        wanted = ("with", "using", "by", *preps)

        def is_one(each: Phrase) -> bool:
            is_bare = (
                not each.prep
                and self.russian
                and (each.is_instrumental or (self.clause.is_passive and each.may_be("ablt")))
            )
            return _may_be_a_thing(each) and (each.prep in wanted or is_bare or is_uninflected(each))

        def is_uninflected(each: Phrase) -> bool:
            """«Верну фишку в руку Unsummon»: an English name shows no case."""
            is_a_spell = each.named is not None and each.cases is None and Thing(each.span, each.named).is_spell
            has_an_object = self.clause.sees(lambda one: one.is_thing and not one.prep and one.span < each.span)
            is_done_by_spells = self.clause.verb in ("bounce", "kill", "destroy", "exile", "blink", "steal")
            return self.russian and is_a_spell and not each.prep and has_an_object and is_done_by_spells

        return self.things(self.clause.take(is_one), fits)

    def parties(self, phrases: list[Phrase], fits: Fits = anything) -> list[Party]:
        return [
            party
            for phrase in phrases
            for party in self.all_opponents(phrase) or party_of(self.scene, phrase, self.player or YOU, fits)
        ]

    def all_opponents(self, phrase: Phrase) -> list[Party]:
        """ "Both opponents", "each of my three opponents". It is empty for any other phrase."""
        scene = self.scene
        is_all = phrase.is_("person", "opponent") and phrase.has("det", "each", "all", "both")
        if not is_all or phrase.has("det", "other") or self.player not in (None, YOU):
            return []
        if count := phrase.count or 2 * (phrase.has("det", "both") or "both" in phrase.word):
            scene.seat(opponent_at(count))
        opponents: list[Party] = [scene.seat(each) for each in scene.seats if other(each) == YOU]
        return opponents if len(opponents) > 1 and count in (0, len(opponents)) else []

    def aims(self, fits: Fits = anything) -> list[Party]:
        """What it is aimed at. «Ему в лицо» is one player."""
        clause, scene = self.clause, self.scene
        pronoun = next((each for each in clause.phrases if each.prep in _AIMS and each.is_("pronoun", "he")), None)
        legends = [each for each in scene.things if "legendary" in each.kinds and each.mentioned == scene.clause - 1]
        legends = [each for each in legends if fits(each) and each.controller not in (None, self.player or YOU)]
        is_open = len(legends) == 1 and self.player in (None, YOU) and not (scene.aims_at_things or clause.is_asked)
        if pronoun and is_open and scene.fork(say("ask-open-pronoun")):
            # "She has Thalia, and I cast Shock on her."
            clause.phrases.remove(pronoun)
            return list(self.things([pronoun], legends.__contains__))
        found = self.parties(
            clause.take(lambda each: each.prep in _AIMS and (each.is_person or _may_be_a_thing(each))), fits
        )
        if self.russian and found and isinstance(found[0], str):
            whose = clause.take_one(
                lambda each: not each.prep and each.may_be("datv") and (each.is_person or each.value == "third")
            )
            found = [player_of(self.scene, whose, self.player)] if whose else found
        return found

    def amount(self, *nouns: str) -> int | None:
        """ "3 damage", or a bare "3" or "for 3"."""
        phrase = self.clause.take_one(
            lambda each: (
                each.count is not None
                and (each.is_("noun", "one", *nouns) or each.is_("number"))
                and not (each.of or each.has("keyword") or each.has("quality"))
            )
        )
        return phrase.count if phrase else None

    def moment(self) -> tuple[str | None, str | None]:
        """Whose turn and which step the clause speaks of."""
        clause, player = self.clause, None
        step = next((step for mark, step in _MARKED_STEPS.items() if clause.mark(mark)), None)
        step = "main" if clause.mark("before_combat") else step
        clause.mark("late")
        scene, named = self.scene, ""
        while phrase := clause.take_one(
            lambda each: each.kind == "time" and not each.count and not each.has("ordinal")
        ):
            is_bare = not (phrase.mods or phrase.owner or phrase.prep or self.russian)
            is_unsaid = is_bare and (phrase.value == "turn" or (phrase.value == "combat" and clause.link == "after"))
            if phrase.has("det", "other", "each", "all") or is_unsaid:
                raise UnclearError(phrase.span)
            scene.has_passed |= phrase.has("det", "next")
            whose = player_of(scene, phrase.owner, self.player) if phrase.owner else player
            if player not in (None, whose):
                raise UnclearError(phrase.span)
            player = whose
            if phrase.value not in ("turn", "combat", "main", "ending") and named not in ("", phrase.value):
                raise UnclearError(phrase.span)
            named = named if phrase.value in ("turn", "combat", "main", "ending") else phrase.value
            # Once an attack is told, "the combat" is the whole of that one.
            attack = None if scene.has_passed or "next_turn" in clause.marks else scene.last("attack")
            is_under_way = phrase.value == "combat" and attack is not None and player in (None, attack.player)
            is_under_way = is_under_way and not (attack and attack.ends_a_turn) and clause.verb not in ("go", "begin")
            step = step if phrase.value == "turn" or is_under_way else FIRST_STEPS.get(phrase.value, phrase.value)
        return player, step

    def do(self, kind: str, thing: Thing | None = None, player: str | None = None) -> Deed:
        """Adds a deed, at the time that the clause gives it."""
        scene, clause = self.scene, self.clause
        deed = Deed(kind, player or self.actor(), clause.span, thing)
        deed.is_past = (clause.form == "past" and not clause.is_passive) or "past" in clause.marks
        # "I cracked them to pay for it" tells of one time.
        deed.is_past |= clause.link == "purpose" and any(each.is_past for each in scene.deeds[-1:]) and kind == "cast"
        deed.is_under_way = clause.form in ("present", "ing") or self.russian
        deed.is_this_turn = clause.mark("this_turn", "just", "at_once", "same_turn")
        deed.ends_a_turn = clause.mark("last_turn", "earlier")
        deed.is_wanted = "want" in clause.marks
        deed.may_be_a_card = kind == "effect" and clause.may_name_a_card
        if kind == "cast" and scene.deeds:
            clause.mark("again")
        if kind in ("cast", "activate", "play_land") and not clause.is_asked:
            clause.mark("for_the_turn")
        if kind == "activate" and thing and scene.deeds_of(thing, "activate"):
            clause.mark("again")
        set_its_time(self, deed)
        scene.deeds.append(deed)
        scene.last_player = scene.last_player if kind == "effect" or clause.is_passive else deed.player
        return deed


def may_aim_at_a_player(source: Thing) -> bool:
    programs = [cards.spell_program(source), *(each.program for each in cards.activations_of(source))]
    programs += [each.does.value for each in cards.triggers_of(source)]
    slots = [slot for each in programs for slot in cards.slots_of(each)]
    return any(prop.fields is None for slot in slots for prop in props_for(slot.filter))


def _may_be_a_thing(phrase: Phrase) -> bool:
    return phrase.is_thing or (phrase.kind == "number" and phrase.count == 1)
