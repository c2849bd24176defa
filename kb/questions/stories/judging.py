"""Which plays settle a question, and when their answer is none to what was asked."""

from collections.abc import Sequence

from kb.oracle.casting.costs import Objects
from kb.oracle.keyword_table import keyword_table
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.probes import might_be_allowed
from kb.questions.stories import cards, comparing
from kb.questions.stories.allowing import Umpire
from kb.questions.stories.gauges import Value
from kb.questions.stories.land_drops import lands_left, opening_hand
from kb.questions.stories.lateness import Lookahead
from kb.questions.stories.measures import together
from kb.questions.stories.rehearsing import End, Found
from kb.questions.stories.scene import Asked, Thing
from kb.questions.stories.steps import Move
from kb.questions.stories.vacuity import must_not_be_for_lack_of_a_cause
from ontology.messages import say
from ontology.values import replace

_ON_A_TARGET = ("601.2c", "115.", "702.11", "702.16", "702.18", "303.4")
# Other rules by which a keyword shows in a chain.
_ALSO_UNDER = {
    **dict.fromkeys(("first strike", "double strike"), ("510.4",)),
    **dict.fromkeys(("hexproof", "shroud"), ("603.3d", "608.2b")),
}
_BEFORE_DAMAGE = (None, "upkeep", "draw", "main", "beginning_of_combat", "declare_attackers", "declare_blockers")


def _is_a_way_out(end: End, player: str) -> bool:
    return end.value is False and all(each.get("player") == player for each in end.choices)


class Judge(Umpire, Lookahead):
    def judge(self) -> Found:
        for done, state in self.scene.states:
            found = self.play(self.measure(state), self.staged.moves[:done])
            if found.ruling["verdict"] == "unknown":
                return found
            if found.values != [True] and not self._is_so_meanwhile(state, done):
                raise MisfitError(need=say("ask-does-not-come-true"))
        unsure = self._drop_what_is_told_twice()
        if not unsure:
            return self._settled()
        # Each may be something more, so the answer must be the same with it and without.
        with_them = self._settled()
        for move in unsure:
            self._drop(move)
        found = self._settled()
        if (found.values, found.is_futile) != (with_them.values, with_them.is_futile):
            raise UnclearError(unsure[0].deed.span, need=say("ask-result-or-new"))
        return found

    def _is_so_meanwhile(self, state: Asked, done: int) -> bool:
        """What is told between two deeds may be so before the first has resolved, or its combat is over."""
        told, later = self.staged.moves[:done], self.staged.moves[done : done + 1]
        is_in_combat = any(each.deed.kind == "attack" for each in told) and not self.scene.has_connected
        is_under_way = (
            any(
                each.ways[0].get("in_response") or (is_in_combat and each.deed.step in _BEFORE_DAMAGE)
                for each in later
                if each.deed.turn == told[-1].deed.turn
            )
            if told
            else False
        )
        if told and told[-1].ways[0].get("in_response") and self._is_so_once_it_resolves(state, told):
            return True
        if not told or not (state.what == "size" or (is_under_way and not self.scene.says_so)):
            return False
        return self.play(self.measure(state), told, halt=True).values == [True]

    def _is_so_once_it_resolves(self, state: Asked, told: list[Move]) -> bool:
        """What a response brings about is told before the rest of the stack has resolved."""
        last = told[-1]
        others = [each for each in self.scene.seats if each != last.deed.player]
        passing = {"type": "pass", "player": last.deed.player, "passed": others, "in_response": True}
        return self.play(self.measure(state), [*told, Move(last.deed, [passing])], halt=True).values == [True]

    def _settled(self) -> Found:
        if self.scene.act:
            return self.permission()
        asked = self.scene.asked
        assert asked is not None
        if asked.premise and (found := self._outcome(asked.premise)).values != [True]:
            if True in found.values:
                raise UnclearError(asked.span)
            self.scene.asked = asked.premise
            return found
        return self._outcome(asked)

    def _drop_what_is_told_twice(self) -> list[Move]:
        """In "I cast Divination and draw two cards", two are drawn, and not four. Gives those that are in doubt."""
        unsure = []
        for move in [each for each in self.staged.moves if each.deed.unless]:
            unless, place = move.deed.unless, self.staged.moves.index(move)
            assert unless is not None
            found = self.play(self.measure(replace(unless, equals=None, is_counted=False)), self.staged.moves[:place])
            if not found.ends or None in found.values:
                raise UnclearError(move.deed.span, need=say("ask-result-or-new"))
            if True in found.values and move.deed.timing == "later" and not unless.things:
                unsure.append(move)
            elif True in found.values:
                self._drop(move)
        return unsure

    def _drop(self, move: Move) -> None:
        assert move.deed.unless is not None
        self.staged.moves.remove(move)
        self.scene.deeds = [each for each in self.scene.deeds if each is not move.deed]
        self.scene.checks.append(replace(move.deed.unless, is_counted=False))

    def _before_combat_damage(self, found: Found, asked: Asked) -> Found:
        """How big it is, or what it has, is asked of the fight itself where it is gone by the end of that."""
        scene, attack = self.scene, self.scene.last("attack")
        is_over = scene.until or self.staged.until or scene.has_connected or asked.is_afterwards
        if attack is None or is_over or any(each.step not in _BEFORE_DAMAGE for each in scene.deeds):
            return found
        is_blocked = scene.last("block") or any(each.step == "declare_blockers" for each in scene.deeds)
        until = {"turn": attack.turn, "step": "declare_blockers" if is_blocked else "declare_attackers"}
        earlier = self.play(self.measure(asked), until=until) if attack.turn == found.ends[0].turn else found
        return earlier if earlier.ends and None not in earlier.values else found

    def _outcome(self, asked: Asked) -> Found:
        if asked.duty_of:
            self.staged.choices.append({"kind": "may", "player": asked.duty_of, "every_way": True, "always": True})
        if asked.what in ("zone", "returns") and any(each.facts.get("commander") for each in asked.things):
            self.staged.choices.append({"kind": "command-zone", "every_way": True, "always": True})
        if asked.what == "triggers" and asked.quality in ("copy", "token"):
            return comparing.triggers_for_the_copy(self, asked)
        if asked.what == "triggers" and asked.quality == "itself":
            return comparing.triggers_for_itself(self, asked)
        if asked.what == "opening hand":
            return opening_hand(self, asked)
        if asked.what == "lands":
            return lands_left(self, asked)
        if compare := comparing.COMPARISONS.get(asked.what):
            found = compare(self, asked)
        elif asked.what == "stacked" or (asked.what, asked.quality) == ("triggers", "meanwhile"):
            found = self.play(self.measure(asked), self.staged.moves, halt=True)
        elif asked.what == "paid":
            # What is said to be sacrificed for it must be, or it was paid for in another way.
            paid = [
                each
                for each in self.scene.checks
                if each.detail == "sacrificed" and set(each.things) <= set(self.scene.deeds[-1].paid_with)
            ]
            measure = together(
                [self.measure(each) for each in (asked, *paid)], lambda values: values[0] if all(values[1:]) else None
            )
            found = self.play(measure, self.staged.moves, halt=True)
        else:
            found = self.play(self.measure(asked), any_will_do=asked.is_a_possibility)
        if found.ruling["verdict"] == "illegal":
            return self._forestalled(found, asked) or self._supposed_in_vain(found, asked)
        if asked.what in ("size", "has", "boost") and None in found.values:
            found = self._before_combat_damage(found, asked)
        if asked.is_the_most and asked.what == "counters got" and any(found.values):
            # A way in which it gets none shows no kind of counter.
            found.ends = [end for end in found.ends if end.value]
        if asked.is_the_most and found.ends and all(isinstance(each, int) for each in found.values):
            found.ends = [max(found.ends, key=lambda end: end.value if isinstance(end.value, int) else 0)]
            self._must_have_no_more_to_use()
        if asked.without and found.ends and not compare:
            return comparing.is_changed(self, found, asked)
        if asked.detail == "either" and found.ends and None not in found.values:
            found.ends = [replace(found.ends[0], value=len(found.values) > 1)]
        if asked.duty_of and (ways_out := [end for end in found.ends if _is_a_way_out(end, asked.duty_of)]):
            found.ends = ways_out
        if asked.is_of_one and any(found.values):
            raise UnclearError(need=say("ask-which-ability"))
        if self.scene.is_only_a_yes_settled and False in found.values:
            raise UnclearError(need=say("ask-no-occasion"))
        if asked.source and found.ends and not any(found.values):
            self._must_not_be_its_cost(asked.source)
        if self.scene.purpose and True in found.values:
            raise UnclearError(need=say("ask-of-unknown-use"))
        if asked.is_a_possibility and True in found.values:
            found.ends = [end for end in found.ends if end.value]
        elif asked.is_a_possibility and found.ends and not asked.is_a_permission:
            unused = [each for thing in self.scene.things for each in cards.activations_of(thing) if not each.adds_mana]
            if unused:
                raise UnclearError(need=say("ask-might-use", sentence=unused[0].text))
        if None in found.values:
            # "How big is it?" takes for granted that it is still there.
            error = MisfitError if asked.what == "size" and found.values == [None] else UnclearError
            story = self.engine.what_happens(found.request)
            raise error(need=say("ask-not-as-worded", story=story) if story else say("ask-no-value"))
        if found.ends:
            self._must_be_of_the_last_deed(found, asked)
            self.must_not_be_too_soon(found, asked)
            must_not_be_for_lack_of_a_cause(found, asked)
            comparing.must_not_hang_on_a_loss(self, found, asked)
            comparing.must_owe_nothing_to_its_source(self, found, asked)
            if asked.shield and (not asked.is_negated) in found.values:
                self._must_be_the_keywords_doing(found, asked.shield)
            if asked.owed_to and any(found.values):
                comparing.must_be_owed_to(self, asked.owed_to, asked)
            if asked.stopper and True in found.values and not compare:
                comparing.must_be_its_doing(self, asked.stopper, asked)
        return found

    def _must_be_the_keywords_doing(self, found: Found, keyword: str) -> None:
        """What is too big to die isn't saved by its flying."""
        entry = keyword_table().get(keyword.partition(" from ")[0].rstrip(" 0123456789"))
        rules = (entry.rule, *_ALSO_UNDER.get(keyword, ())) if entry else ("122.1", "614.", "615.", "701.")
        if not any(step["rule"].startswith(rules) for step in found.ruling["chain"]):
            raise UnclearError(need=say("ask-saved-anyway"))

    def _must_have_no_more_to_use(self) -> None:
        for thing in (
            each
            for each in self.scene.things
            if self.scene.last("attack") and not self.scene.deeds_of(each, "activate")
        ):
            if pumps := [each for each in cards.activations_of(thing) if "pump" in cards.selectors_of(each)]:
                raise UnclearError(need=say("ask-might-use", sentence=pumps[0].text))

    def _must_not_be_its_cost(self, source: Thing) -> None:
        """In "how much does it deal if I sacrifice a Goblin?", that may be how its ability is paid for."""
        told = {each.told for each in self.scene.deeds if each.kind == "effect"}
        for activation in cards.activations_of(source) if not self.scene.deeds_of(source, "activate") else ():
            if told & {part.verb for option in activation.cost for part in option if isinstance(part, Objects)}:
                raise UnclearError(need=say("ask-which-ability"))

    def _is_on_the_target(self, found: Found) -> bool:
        rules = [step["rule"] for step in found.ruling["chain"] if step["role"] == "decisive"]
        return bool(rules) and all(each.startswith(_ON_A_TARGET) for each in rules)

    def _forestalled(self, found: Found, asked: Asked) -> Found | None:
        """ "Does the Leyline stop it?" It does, if the deed isn't even allowed, and would be without it."""
        failed, guard = (
            self.failed(found),
            asked.stopper or asked.helper or (asked.without if asked.what == "differs" else None),
        )
        if failed is not self.staged.moves[-1] or failed is None or failed.deed.thing is guard:
            return None
        if guard is None or guard in failed.deed.targets:
            is_its_doing = asked.what == "stopped" and self._is_on_the_target(found)
        else:
            is_its_doing = (
                self.is_allowed_without(guard) if not self.scene.deeds_of(guard, "cast", "activate") else False
            )
        if not is_its_doing:
            return None
        found.ends = [End(not (asked.what == "stopped" and asked.is_negated), [])]
        return found

    def _supposed_in_vain(self, found: Found, asked: Asked) -> Found:
        """ "Does Doom Blade kill a Black Knight?" It can't be cast at it, so no."""
        failed = self.failed(found)
        is_a_fate = asked.what in ("dies", "killed", "survives", "works", "zone", "removed") or (
            asked.detail in ("countered", "damage") and not asked.is_counted
        )

        if not (failed and failed.deed.is_supposed and failed is self.staged.moves[-1] and is_a_fate):
            raise self.impossible(found)
        if failed.deed.timing == "response" and asked.what == "survives":
            raise self.impossible(found)
        lands = [each for each in self.scene.things if "land" in each.kinds and each.controller == failed.deed.player]
        if doubt := might_be_allowed(self.engine, found.request, is_whole=self.scene.is_listed_whole or len(lands) > 1):
            raise UnclearError(need=doubt)
        victims = [each for each in failed.deed.targets if isinstance(each, Thing) and not each.zone]
        is_there = Asked("zone", asked.span, victims, detail="battlefield")
        earlier = self.staged.moves[:-1] if asked.detail != "countered" else []
        if victims and (
            any(map(cards.may_become_a_creature, victims))
            or self.play(self.measure(is_there), earlier).values != [True]
        ):
            raise self.impossible(found)
        if earlier and not (victims and self._is_on_the_target(found) and not failed.ways[0].get("in_response")):
            raise self.impossible(found)
        found.ends = [End((asked.what in ("survives", "resolves")) != asked.is_negated, [])]
        return found

    def _counts(self, asked: Asked, moves: Sequence[Move]) -> list[Value]:
        return self.play(self.measure(replace(asked, is_counted=True, equals=None, is_negated=False)), moves).values

    def _must_owe_nothing_to_later_deeds(self, asked: Asked) -> None:
        """ "Did his Sol Ring trigger it?" isn't answered by what the next spell set off."""
        moves = self.staged.moves
        end = next((place + 1 for place, move in enumerate(moves) if move.deed is asked.occasion), len(moves))
        if (
            asked.what == "triggers"
            and end < len(moves)
            and self._counts(asked, moves[:end]) != self._counts(asked, moves)
        ):
            raise UnclearError(need=say("ask-all-or-the-last"))

    def _must_be_of_the_last_deed(self, found: Found, asked: Asked) -> None:
        """After several deeds, "how many?" may ask about them all or about the last."""
        moves = self.staged.moves
        self._must_owe_nothing_to_later_deeds(asked)
        starts = [
            place
            for place, move in enumerate(moves)
            if not move.ways[0].get("in_response") and move.deed.kind != "block"
        ]
        if (attack := self.scene.last("attack")) and attack in [move.deed for move in moves]:
            # What is done in a combat is part of it.
            begun = [move.deed for move in moves].index(attack)
            starts = [place for place in starts if place <= begun or moves[place].deed.step == "second_main"]
        cut = next(
            (place for place, move in enumerate(moves) if move.deed is asked.occasion), starts[-1] if starts else 0
        )
        if moves and self.staged.until and self.staged.until["turn"] > moves[-1].deed.turn:
            cut = len(moves)
        is_a_tally = asked.what in ("events", "triggers")
        spans_turns = any(end.turn > 1 for end in found.ends)
        if (
            not (cut or (moves and spans_turns))
            or not is_a_tally
            or (asked.source and asked.source.is_spell and not spans_turns)
        ):
            return
        deeds = [move.deed for move in moves]
        is_one_telling = len({deed.is_past for deed in deeds}) == 1 and not self.scene.says_now and asked.is_counted
        is_one_telling = is_one_telling and not asked.is_of_the_last
        if (asked.is_in_total or is_one_telling or deeds[0].span == deeds[-1].span) and not (
            spans_turns or asked.occasion
        ):
            return
        before = self.play(self.measure(replace(asked, is_counted=True, equals=None, is_negated=False)), moves[:cut])
        is_of_the_last = (asked.occasion or asked.is_again) and asked.equals is None and not spans_turns
        if spans_turns and before.values == [0] and (opening := self._as_its_turn_began(asked, cut)):
            # "Two turns later I cast it. Do I draw?" isn't asked of that turn's draw.
            before, is_of_the_last = opening, asked.detail == "draws" and asked.equals is None
            is_of_the_last = is_of_the_last and not (asked.is_in_total or asked.is_of_this_turn)
        if is_of_the_last and len(before.values) == 1 and isinstance(earlier := before.values[0], int) and earlier:
            counted = self.play(self.measure(replace(asked, is_counted=True, is_negated=False)))
            found.ends = [
                replace(
                    end, value=end.value - earlier if asked.is_counted else (end.value > earlier) != asked.is_negated
                )
                for end in counted.ends
                if isinstance(end.value, int)
            ]
        elif before.values != [0]:
            raise UnclearError(need=say("ask-all-or-the-last"))

    def _as_its_turn_began(self, asked: Asked, cut: int) -> Found | None:
        """The count before the last deed, where that is the first of its turn and comes after the draw."""
        moves = self.staged.moves
        deed = moves[cut].deed if cut < len(moves) else None
        last = moves[cut - 1].deed.turn if cut else 1
        if deed is None or deed.turn == last or deed.step in ("untap", "upkeep", "draw"):
            return None
        counted = self.measure(replace(asked, is_counted=True, equals=None, is_negated=False))
        return self.unchecked().play(counted, moves[:cut], until={"turn": deed.turn, "step": "draw"})
