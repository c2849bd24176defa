"""Cutting a question into clauses, with or without punctuation."""

from functools import cache

from kb.questions.choices import UnclearError
from kb.questions.stories.linking import AUXILIARIES, Linker
from kb.questions.stories.phrases import NOMINAL, Phrase, read_phrase
from kb.questions.stories.rows import is_a_spell, kinds_of, speaker_of
from kb.questions.tokens import grammar_of
from kb.questions.vocabulary import lexicon_file

_INTRANSITIVE = ("die", "enter", "survive", "attack", "resolve", "trigger", "connect", "return", "fizzle", "work")
_MARKS = ("not", "decline", "want", "must", "asks", "legal", "fact")
_STRAND_A_PREPOSITION = ("have", "attack", "put", "enter", "return", "hit", "deal")
_TAKE_A_PARTICLE = ("cast", "play", "put", "tap", "attack", "enter", "reveal", "activate", "use", "connect")
_SPEAKERS = {"i": "i", **dict.fromkeys(("he", "she", "they"), "third")}
_GIVING = ("deal", "give")
_SAY_HOW_IT_STANDS = ("", "be", "have", "control")
_PARTICLES = ("in", "on", "at", "to", "for", "with", "over", "through", "around", "across")


@cache
def _spell_names() -> frozenset[str]:
    return frozenset(lexicon_file("spell-verbs")["en"].split())


class Cutter(Linker):
    def cut(self) -> None:
        row = self.row
        while row.at < len(row.lexemes):
            lexeme = row.peek()
            readings = (
                self._nobody,
                self._link,
                self._wh,
                self._auxiliary,
                self._mark,
                self._verb,
                self._phrase,
                self._particle,
            )
            if not any(read() for read in readings):
                raise UnclearError(lexeme.span)
        self.close("stop")

    def _nobody(self) -> bool:
        """ "Nobody pays" is said of every player."""
        row = self.row
        if row.russian or not row.sees("none") or not any(row.sees("verb", ahead=each) for each in (1, 2)):
            return False
        if self.clause.verb or self.clause.phrases:
            self.close("chain")
        span = row.next().span
        self.clause.marks |= {"not": span, "nobody": span}
        return True

    def _particle(self) -> bool:
        """A preposition with no noun of its own: "I swung in with it", "there is a Wall around"."""
        row, clause, lexeme = self.row, self.clause, self.row.peek()
        if row.russian or not row.sees("prep"):
            return False
        if row.sees("prep", "paying") and row.sees("prep", "with", "using", ahead=1):
            row.at += 1
            if phrase := read_phrase(row):
                phrase.prep = "paying"
                clause.phrases.append(phrase)
            return phrase is not None
        is_last = row.sees_any(("link", "when", "prep"), 1)
        if clause.verb in _SAY_HOW_IT_STANDS and lexeme.word == "around" and clause.phrases and is_last:
            clause.phrases.append(Phrase(row.next().span, "state", "out"))
            return True
        is_elided = (
            lexeme.word == "to" and row.sees("link", ahead=1) and bool(clause.marks.keys() & {"can", "want", "not"})
        )
        if is_elided or (lexeme.word in _PARTICLES and clause.verb not in _SAY_HOW_IT_STANDS and is_last):
            clause.marks["on"] = row.next().span
            return True
        return False

    def _wh(self) -> bool:
        row, clause = self.row, self.clause
        if not row.sees("wh"):
            return False
        is_open = row.russian and not clause.wh and clause.verb in ("", "be", "become", "cost", "get", "deal", "take")
        if (
            not is_open
            or (clause.verb and row.sees("wh", "happens"))
            or (clause.is_whole and not clause.verb and row.sees("wh", "many"))
        ):
            self.close("chain")
        self.clause.wh, self.clause.is_asked = row.next().senses["wh"], True
        return True

    def _subject_ahead(self) -> int:
        """How many phrases at the end of a whole clause are rather the subject of the verb that comes now."""
        clause = self.clause
        after = [each for each in clause.phrases if not each.before_verb or not clause.verb]
        if not after or (last := after[-1]).prep or last.span[0] > self.row.peek().span[0]:
            return 0
        if not (last.is_person or last.is_thing or last.is_("noun", "trigger", "ability")):
            return 0
        if self.row.russian and not last.may_be("nomn"):
            return 0
        is_done_by_a_player = clause.verb in ("resolve", "return") and any(each.is_person for each in clause.bare[:1])
        is_spare = len(after) > 1 or (clause.verb in _INTRANSITIVE and not is_done_by_a_player) or clause.is_passive
        return int(
            (is_spare and not last.is_listed)
            or (last.is_person and self.row.peek().form != "base")
            or last.is_("pronoun", "i")
        )

    def _auxiliary(self) -> bool:
        row = self.row
        kind = next((each for each in AUXILIARIES if row.sees(each)), None)
        if kind is None or (row.sees("verb", "cost") and self.clause.wh):
            return False
        if row.peek().word == "been" and self.clause.verb == "have" and self._has_no_object():
            # "It has been dealt 3."
            self.clause.verb, self.clause.is_perfect, self.clause.marks["be"] = "", True, row.next().span
            return True
        is_there = row.peek().word == "there"
        opens = not row.russian and row.sees_any(NOMINAL, 1) and not (row.sees("verb", ahead=1) or is_there)
        if self.clause.verb and not (row.russian and kind != "can" and self.clause.wh):
            carried = self._subject_ahead()
            is_new = kind != "be" or row.sees_any(("owner", "pronoun", "card"), 1) or row.sees("det", "the", ahead=1)
            self.close("chain", carried=0 if opens and is_new else carried)
            self.clause.continues = not (self.clause.phrases or opens or row.russian)
        elif kind == "be" and row.sees("pronoun", "i", ahead=-1) and len(self.clause.phrases) > 1 and not row.russian:
            self.close("chain", carried=1)
        elif opens and kind != "be" and self.clause.phrases and not self.clause.wh and self.clause.bare:
            self.close("chain")
        clause, lexeme = self.clause, row.next()
        is_elided = (
            clause.link in ("and", "relative", "then") and kind == "be" and not row.sees_any(("owner", "pronoun"))
        )
        is_elided = is_elided or (clause.link == "relative" and not row.russian)
        if (opens and not clause.bare and not is_elided and not clause.continues) or (kind == "can" and row.russian):
            clause.is_asked = True
        clause.marks[kind] = lexeme.span
        clause.speaker = clause.speaker or lexeme.speaker
        if lexeme.senses[kind] == "past":
            clause.marks["past"] = lexeme.span
        return True

    def _has_no_object(self) -> bool:
        return all(each.before_verb for each in self.clause.phrases)

    def _mark(self) -> bool:
        row, lexeme = self.row, self.row.peek()
        if row.sees("when", "first") and row.sees("ordinal") and row.sees_any(NOMINAL, 1):
            return False
        if self._only_stresses_the_deed():
            return bool(row.next())
        is_a_determiner = row.sees("det") and row.sees_any(("det", "number", "card"), 1)
        is_a_determiner = is_a_determiner and not (row.peek(1).named and row.peek(1).form == "past" and not row.russian)
        is_before_a_verb = not self.clause.verb and any(each.is_person for each in self.clause.bare)
        if row.sees("when") and not (is_a_determiner and not (is_before_a_verb and is_a_spell(row.peek(1)))):
            if (
                row.sees("when", "now")
                and self.clause.verb
                and row.sees_any(("person", "pronoun"), 1)
                and not row.russian
            ):
                self.close("then")
            name = lexeme.senses["when"]
        elif row.sees("method") and not row.sees("card", ahead=1) and not (row.sees("verb") and not self.clause.verb):
            name = "method." + lexeme.senses["method"]
        elif row.sees("legal", "yes") or row.sees("aside"):
            name = "can" if row.sees("legal") else "aside"
        elif (name := next((each for each in _MARKS if row.sees(each)), "")) == "fact":
            name = lexeme.senses["fact"]
        if not name or name == "legal" or (name == "decline" and (row.russian or self.clause.is_asked)):
            return False
        name = "not" if name == "decline" else name
        if (
            name in ("must", "want", "not")
            and self.clause.verb
            and (row.sees("verb", ahead=1) or (name == "want" and row.sees("prep", "to", ahead=1)))
            and self.clause.verb != "choose"
            and not (self.clause.verb == "have" and row.peek(1).form == "past" and self._has_no_object())
        ):
            self.close("chain", carried=self._subject_ahead())
        if row.sees("fact") and not (self.clause.verb or self.clause.phrases) and row.sees("link", "and", ahead=1):
            # "I have the mana and cast it": the entry took the subject with it.
            self.clause.speaker = _SPEAKERS.get(lexeme.word, "")
        self.clause.is_asked |= name == "asks"
        self.clause.is_at_once |= name == "together"
        self.clause.is_in_turn |= name == "sequel" and lexeme.word in ("one", "back", "in")
        self.clause.speaker = self.clause.speaker or lexeme.speaker
        self.clause.marks[name] = row.next().span
        return True

    def _only_stresses_the_deed(self) -> bool:
        """ "I only cast it last turn". What isn't told isn't done anyway. "It only works on…" is a claim."""
        row, clause, verb = self.row, self.clause, self.row.peek(1)
        if row.peek().word != "only" or row.russian or clause.is_asked or clause.verb:
            return False
        is_a_deed = row.sees("verb", ahead=1) and not row.sees("verb", "have", "control", "hold", "get", ahead=1)
        is_told = verb.form == "past" or any(each.is_person for each in clause.bare) or not clause.bare
        return is_told and (is_a_deed or row.sees_any(("want", "when"), 1))

    def _is_a_verb(self, *, has_subject: bool) -> bool:
        row, clause, lexeme = self.row, self.clause, self.row.peek()
        if not row.sees("verb") or not row.sees_any((*NOMINAL, "prep")):
            return row.sees("verb")
        if row.sees("prep"):
            if row.sees("verb", "hold") and any(is_a_spell(row.peek(ahead)) for ahead in (1, 2)):
                return not clause.verb
            is_a_manner = row.sees("prep", "wearing", "paying", "naming", "sacrificing", "discarding")
            return not clause.verb and (
                "be" in clause.marks
                or not is_a_manner
                or (
                    row.sees("prep", "sacrificing", "discarding")
                    and ("do" in clause.marks or clause.link in ("stop", "after"))
                )
            )
        if row.sees("state"):
            is_done = lexeme.form != "ing" and ("be" in clause.marks or lexeme.form == "done")
            has_subject = has_subject or (row.sees_any(("owner", "det"), 1) and not row.russian)
            return not (clause.verb or is_done) and has_subject and not row.sees_any(("thing", "size"), 1)
        if row.russian and (lexeme.form == "done" or row.sees("verb", "equip", "enchant", "crew")):
            return True
        if row.russian:
            return lexeme.cases is None and not (row.sees("noun") and lexeme.word.endswith(("р", "ров", "ра")))
        if clause.wh == "many" and not clause.phrases:
            return False
        follows_a_player = bool(clause.phrases) and clause.phrases[-1].is_person and not clause.phrases[-1].prep
        is_inflected = lexeme.form in ("past", "ing") or (clause.form == "ing" and "do" in clause.marks)
        return (
            is_inflected
            or (has_subject and not clause.verb)
            or (follows_a_player and clause.verb not in ("deal", "give"))
        )

    def _card_is_the_verb(self) -> bool:
        """ "I Bolt it", "it gets Murdered"."""
        row, clause, named = self.row, self.clause, self.row.peek().named
        if (
            named is None
            or row.russian
            or (row.sees_any(("possessive", "verb", "be"), 1) and not row.sees("noun", ahead=1))
        ):
            return False
        if not (is_a_spell(row.peek()) or "aura" in kinds_of(row.peek())):
            # "He Wastelanded it."
            return row.peek().form in ("past", "ing")
        last = clause.phrases[-1] if clause.phrases else None
        follows = last is not None and not last.prep and (last.is_person or last.is_("pronoun", "they"))
        is_a_new_subject = last is not None and not last.before_verb and clause.verb != "give"
        follows = follows and (not clause.verb or is_a_new_subject)
        is_second = (
            clause.link in ("and", "then", "purpose", "comma")
            and not clause.phrases
            and row.sees_any(("pronoun", "owner", "det", "person"), 1)
        )
        return follows or row.peek().form in ("past", "ing") or (is_second and not clause.verb)

    def _verb(self) -> bool:
        row, clause, lexeme = self.row, self.clause, self.row.peek()
        has_subject = bool(clause.bare or clause.marks) or clause.link not in ("stop", "chain")
        if clause.verb not in ("", "choose") and row.sees("method", ahead=1) and row.peek(1).span == lexeme.span:
            # "I cast it kicked."
            return bool(row.next())
        is_a_card = self._card_is_the_verb()
        if not is_a_card and not self._is_a_verb(has_subject=has_subject):
            return False
        is_participle = lexeme.form in ("past", "done") or (lexeme.word in ("put", "cast", "hit") and not row.russian)
        # In "chump blocked by", only the last word shows it.
        is_participle |= (
            row.sees("verb", "block")
            and lexeme.form == "base"
            and ("be" in clause.marks or row.sees("prep", "by", ahead=1))
        )
        follows_at_once = not any(not each.before_verb for each in clause.phrases)
        is_participle |= row.sees("verb", "block") and clause.verb == "get" and follows_at_once
        is_unreal = clause.verb == "have" and follows_at_once and is_participle and not clause.is_asked
        if is_unreal and (modal := clause.marks.get("do") or clause.marks.get("can")):
            # "I should have cast it."
            clause.marks["unreal"] = modal
        if clause.verb == "have" and clause.form == "past" and follows_at_once:
            # "I had cast it."
            clause.marks["sometime"] = lexeme.span
        if clause.verb == "get" and is_participle and follows_at_once and not row.russian:
            clause.verb, clause.marks["be"] = "", lexeme.span
        elif (clause.verb in ("have", "go") and follows_at_once and not row.russian) or (
            clause.verb == "choose" and follows_at_once and not row.russian
        ):
            clause.is_perfect, clause.verb = clause.verb == "have", ""
        elif clause.verb or (clause.is_whole and (lexeme.speaker or clause.bare[-1].is_person)):
            carried = 0 if lexeme.speaker and not clause.phrases[-1:] else self._subject_ahead()
            is_a_participle = not row.russian and lexeme.form == "past" and row.sees("prep", "by", "with", ahead=1)
            is_a_participle = is_a_participle and not (carried and clause.phrases[-1].is_person)
            self.close("chain", carried=0 if is_a_participle and clause.verb not in _INTRANSITIVE else carried)
            self.clause.continues = not self.clause.phrases and not row.russian
        clause = self.clause
        has_agent = (
            row.sees("prep", "by", ahead=1)
            and is_participle
            and not (row.peek(2).form == "ing" and row.sees_any(("verb", "card"), 2) and not row.sees("state", ahead=2))
        )
        clause.is_passive = lexeme.form == "done" or (
            is_participle and not row.russian and ("be" in clause.marks or has_agent)
        )
        clause.verb, clause.card = ("cast", lexeme.named) if is_a_card else (lexeme.senses["verb"], None)
        has_an_object = row.sees_any(("card", "det", "owner", "number", "pronoun"), 1) and not row.sees("when", ahead=1)
        is_of_a_player = [each.is_person for each in clause.bare] == [True] and "past" not in clause.marks
        if clause.is_passive and has_an_object and is_of_a_player and not row.russian and clause.verb not in _GIVING:
            # "She's cast it" is "she has".
            clause.is_passive, clause.is_perfect = False, clause.mark("be")
            clause.verb = "have" if clause.verb == "get" else clause.verb
        clause.may_name_a_card = not _spell_names().isdisjoint(grammar_of(lexeme.word).verb_lemmas)
        clause.form, clause.speaker = lexeme.form, clause.speaker or speaker_of(lexeme)
        if row.russian and lexeme.form == "past" and lexeme.word.endswith("ли") and not clause.speaker:
            # «Его заблокировали» is what others did.
            clause.speaker = "" if clause.link in ("and", "then") else "others"
        clause.span = (clause.span[0], row.next().span[1])
        if row.peek().named and row.peek().span == lexeme.span:
            clause.card = row.next().named
        is_reflexive = lexeme.word.endswith(("ся", "сь")) and clause.verb in (
            "exile",
            "destroy",
            "counter",
            "sacrifice",
        )
        clause.is_passive |= is_reflexive
        return True

    def _phrase(self) -> bool:
        row, clause = self.row, self.clause
        if row.sees("prep", "on") and row.sees("pronoun", "host", ahead=1) and clause.verb not in ("have", "be", ""):
            clause.phrases.append(Phrase(row.peek().span, "pronoun", "it", "on"))
            row.at += 2
            return True
        if row.sees("prep", "wearing") and "be" in clause.marks and not clause.verb:
            clause.verb = "wear"
        row.may_wear = clause.verb in ("", "have", "control", "attack", "be", "block", "cast", "play", "connect")
        is_counted = clause.wh in ("many", "size") and not clause.marks.keys() & {"do", "can"}
        awaits_a_verb = not is_counted and not (
            clause.verb and not any(not each.before_verb for each in clause.phrases)
        )
        phrase = read_phrase(
            row, awaits_a_verb=awaits_a_verb and (not clause.verb or not row.sees("det")), grants=clause.verb == "give"
        )
        if phrase is None:
            if row.sees("prep", "on", "in", "for", "with") and clause.verb in _STRAND_A_PREPOSITION:
                # "It has the Boots on."
                clause.marks["on"] = row.next().span
                return True
            if row.sees("prep") and clause.wh and (row.sees("link", ahead=1) or row.at + 1 == len(row.lexemes)):
                clause.marks["on"] = row.next().span
                return True
            return False
        if phrase.prep == "under" and phrase.is_("pronoun", "mine", "theirs") and row.peek().word == "control":
            whose = Phrase(phrase.span, "owner", "i" if phrase.value == "mine" else "he", word=phrase.word)
            phrase = Phrase((phrase.span[0], row.next().span[1]), "noun", "control", "under", owner=whose)
        is_beside_its_verb = not any(each.prep and not each.before_verb for each in clause.phrases)
        if clause.verb in _TAKE_A_PARTICLE and is_beside_its_verb and not (row.russian or clause.is_passive):
            if phrase.is_("state", "out") and not phrase.prep:
                # "I slam it down."
                clause.verb = "play" if clause.verb == "put" else clause.verb
                return True
            if phrase.kind == "state" and phrase.prep == "in":
                # "I put it in tapped."
                clause.marks["on"], phrase.prep = phrase.span, ""
        is_a_heading = not clause.verb and not clause.marks and not clause.wh and clause.link in ("stop", "chain")
        is_a_heading = (
            is_a_heading and len(clause.phrases) > 1 and bool(clause.phrases[0].named) and not clause.phrases[0].prep
        )
        is_a_heading = is_a_heading and bool(clause.phrases[-1].prep)
        is_a_time = (clause.link in ("before", "after") or "contrast" in clause.marks) and bool(clause.phrases)
        if (is_a_heading or (is_a_time and not clause.verb)) and phrase.is_person and not (phrase.prep or row.russian):
            # In chat, "phoenix in my yard i cast it"; and "before the Shock I had cast it".
            self.close("chain")
            clause, self.clause.span = self.clause, phrase.span
        if "be" in clause.marks and not clause.verb and not row.russian:
            is_subject = clause.is_asked and not any(each.is_thing or each.is_person for each in clause.bare)
            clause.verb = "" if is_subject and not phrase.prep else "be"
        clause.marks |= {f"method.{each}": phrase.span for each in phrase.values("method")}
        phrase.mods = [each for each in phrase.mods if each.kind != "method"]
        last = next(reversed(clause.phrases), None)
        is_counted_too = phrase.kind == "thing" and not phrase.prep and bool(phrase.count or phrase.has("det", "a"))
        if (
            last
            and last.kind == "thing"
            and last.prep == "with"
            and is_counted_too
            and not (clause.verb or row.russian)
        ):
            # In chat, "with 2 instants a sorcery and a land".
            phrase.prep, phrase.is_listed = "with", True
        phrase.before_verb = not clause.verb
        clause.phrases.append(phrase)
        return True
