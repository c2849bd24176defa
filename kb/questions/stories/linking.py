"""Where one clause ends and the next begins: conjunctions, relative words, and lists that only look like them."""

from abc import ABC, abstractmethod

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories import cards
from kb.questions.stories.clauses import Clause
from kb.questions.stories.phrases import NOMINAL, Phrase, read_phrase
from kb.questions.stories.rows import Row, is_a_spell
from kb.questions.stories.scene import Thing
from kb.questions.vocabulary import Sense

AUXILIARIES = ("do", "be", "can")
_TAKE_ANY_LIST = ("have", "be", "get", "")
_CUTS = ("stop", "query")
_DELAYS = {"later": "later", **dict.fromkeys(("afterwards", "afterward", "subsequently", "after"), "afterwards")}


def _is_on_resolving(link: Lexeme) -> bool:
    """ "After it resolves" is one entry of the lexicon, as "after that" is."""
    return link.word == "after" and link.span[1] - link.span[0] > len("after that")


class Linker(ABC):
    def __init__(self, row: Row) -> None:
        self.row, self.clauses, self.sentence = row, list[Clause](), 0
        self.clause = Clause(row.peek().span)
        self.queries: set[int] = set()

    def close(self, link: str, *, carried: int = 0) -> None:
        """`carried` phrases at its end are the next clause's subject."""
        old, new = self.clause, Clause(self.row.peek().span, link, self.sentence)
        if carried:
            old.phrases, new.phrases = old.phrases[:-carried], old.phrases[-carried:]
            new.phrases[0].is_listed, new.span = False, new.phrases[0].span
            for phrase in new.phrases:
                phrase.before_verb = True
        if old.verb or old.wh or old.phrases or old.marks:
            old.span = (old.span[0], max(old.span[1], (old.phrases[-1].span if old.phrases else old.span)[1]))
            self.clauses.append(old)
        elif link in ("comma", "and", "and_but", "clause", "chain") and old.link != "comma":
            new.link = old.link if old.link != "stop" or link == "comma" else link
        self.clause = new

    @abstractmethod
    def _is_a_verb(self, *, has_subject: bool) -> bool: ...

    def _link(self) -> bool:
        row, clause = self.row, self.clause
        link = row.peek().senses.get("link")
        is_relative = self._opens_a_relative_clause()
        if (row.sees("wh") and not is_relative) or (row.sees("det", "next") and row.sees("time", ahead=1)):
            return False
        if self._opens_a_contrast() or (row.sees("prep", "naming") and clause.verb and self._picks_a_mode()):
            return True
        if is_relative:
            link = "relative"
        elif (
            row.sees("prep", "to")
            and is_a_spell(row.peek(1))
            and row.sees_any(("pronoun", "owner", "det", "person"), 2)
            and clause.verb in ("", "pay", "tap")
            and (clause.verb or clause.marks)
            and not row.russian
        ):
            # "To Bolt it".
            if not clause.verb:
                return bool(row.next())
            link = "purpose"
        elif row.sees("prep", "to") and row.sees("verb", ahead=1) and not row.russian:
            if not clause.verb or ("not" in clause.marks and clause.is_asked) or clause.verb == "choose":
                return bool(row.next())
            link = "purpose" if not row.sees("noun", ahead=1) or row.sees_any(NOMINAL, 2) else None
        elif (
            row.sees("prep", "from")
            and row.peek(1).form == "ing"
            and row.sees_any(("verb", "card"), 1)
            and clause.verb in ("stop", "keep")
        ):
            link = "purpose"
        elif row.sees("prep", "by") and row.peek(1).form == "ing" and row.sees_any(("verb", "card"), 1):
            link = "and" if clause.verb == "respond" else "means" if clause.verb and not row.russian else None
        elif row.sees("prep", "response") and row.sees("verb", ahead=1) and not row.sees_any(NOMINAL, 1):
            clause.marks["response"], link = row.peek().span, "purpose"
        elif row.peek().word == "once" and clause.verb and not row.sees_any(NOMINAL, 1):
            clause.phrases.append(Phrase(row.next().span, "noun", "time", count=1))
            return True
        if link is None or (link == "like" and row.sees("prep")):
            return False
        if row.peek().word == "so" and clause.is_asked and "can" in clause.marks:
            link = "purpose"
        is_denied = link == "or" and self._is_under_a_denial()
        if link == "same_turn" and row.sees_any(("link", "wh"), 1) and clause.verb and not row.russian:
            # "It survives the turn."
            clause.phrases.append(Phrase(row.next().span, "time", "turn", mods=[Sense("det", "the")]))
            return True
        is_leading = link == "same_turn" and not clause.verb
        if is_leading or (link == "or" and not is_denied) or (row.russian and link in ("before", "same_turn", "just")):
            raise UnclearError(row.peek().span)
        if (link in ("and", "comma") or is_denied) and row.sees("link") and (self._aims_at_more() or self._lists()):
            if is_denied and clause.phrases[-2].has("det", "no"):
                clause.phrases[-1].mods += [mod for mod in clause.phrases[-2].mods if mod.kind == "det"]
            return True
        if is_denied and not ("not" in clause.marks and row.sees("verb", ahead=1)):
            raise UnclearError(row.peek().span)
        if link == "before" and row.sees("link", ahead=1):
            clause.marks["sometime"] = row.next().span
            return True
        if link == "then" and row.sees("link", *_CUTS, ahead=1):
            # "How big is it after that?"
            clause.marks["resolved"] = row.next().span
            return True
        # What is done as soon as a thing happens may be a response to it, or not.
        link = "when" if link == "just" else link
        if link == "query":
            self.queries.add(self.sentence)
        if is_denied and row.sees("any", ahead=2):
            # "He didn't block or cast anything."
            row.at += 3
            return True
        self.sentence += link in _CUTS
        delay = _DELAYS.get(row.peek().word, "") if link == "then" and not _is_on_resolving(row.peek()) else ""
        delay = delay or ("" if clause.verb or clause.phrases else clause.delay)
        is_inferred = "reason" in row.next().senses
        leads = not (clause.verb or clause.phrases) and clause.link != "comma"
        self.close("stop" if link in _CUTS else "and" if is_denied else link)
        self.clause.leads, self.clause.is_inferred, self.clause.delay = leads, is_inferred, delay
        self.clause.is_set_off = clause.link == "comma" and not (clause.verb or clause.phrases)
        self.clause.marks |= {"not": clause.marks["not"]} if is_denied else {}
        return True

    def _picks_a_mode(self) -> bool:
        """ "Choosing to draw", "choosing 4 damage"."""
        row = self.row
        if any(row.sees("noun", "damage", "mode", ahead=each) for each in (1, 2, 3)) and not row.sees("prep", ahead=1):
            self.close("and")
            self.clause.verb = "choose"
        elif not (row.sees("prep", "to", ahead=1) and row.sees("verb", ahead=2)):
            return False
        return bool(row.next())

    def _lists(self) -> bool:
        """Takes "and B" as more of the same list, unless B starts a clause."""
        row, clause, start = self.row, self.clause, self.row.at
        last = clause.phrases[-1] if clause.phrases else None
        if last is None or last.span[1] != row.peek(-1).span[1] or last.is_person or last.kind in ("zone", "time"):
            return False
        is_comma = row.next().senses["link"] == "comma"
        # Only a list of three has a comma before its "and".
        is_set_off = is_comma and row.sees("link", "and") and not last.is_listed
        if is_comma and row.sees("link", "and"):
            is_comma = not row.next()
        has_verb = clause.is_whole
        is_aimed = (
            not row.russian
            and is_a_spell(row.peek())
            and (
                row.sees("pronoun", "it", "they", ahead=1)
                or row.sees_any(("owner", "person"), 1)
                or (row.sees("det", "the", "that", ahead=1) and row.sees_any(("card", "thing", "subtype"), 2))
            )
        )
        # "And copy his spell", "and exile it".
        is_done = row.sees("verb") and row.sees_any(("owner", "det", "card", "pronoun"), 1) and not row.russian
        phrase = (
            None
            if row.sees("prep")
            or is_aimed
            or (is_done and not row.sees_any(("state", "thing")))
            or self._is_a_verb(has_subject=True)
            else read_phrase(row, awaits_a_verb=True)
        )
        if phrase is not None and not phrase.is_person and not phrase.is_("pronoun", "they", "third", "it", "that"):
            is_inverted = row.sees_any(("do", "can")) and row.sees_any(NOMINAL, 1) and not row.russian
            is_inverted = is_inverted or (row.sees("be") and row.sees_any(("owner", "pronoun"), 1) and not row.russian)
            # "And the Anthem is mine." asks nothing.
            ends = (each.senses.get("link") for each in row.lexemes[row.at :])
            is_inverted = is_inverted and next((each for each in ends if each in ("stop", "query")), "") != "stop"
            acts = row.sees_any(("verb", "not", "aside", "asks", "when", *AUXILIARIES)) and not is_inverted
            acts = acts and not (row.sees("when") and not row.sees_any(("verb", "be"), 1))
            acts = acts or self._is_said_of_a_zone()
            goes_on = (
                not is_comma
                or row.sees("link", "and")
                or (row.sees("link", "comma", "stop") and has_verb and phrase.is_thing)
            )
            is_alike = (phrase.is_thing == last.is_thing and clause.verb != "take") or clause.verb in _TAKE_ANY_LIST
            is_a_pair = clause.verb in ("block", "attack") and row.sees("prep", "with") and len(clause.phrases) > 2
            goes_on = goes_on and not (is_set_off and has_verb and row.sees("link", "and"))
            if goes_on and is_alike and not (acts and has_verb) and not is_a_pair:
                phrase.prep, phrase.before_verb, phrase.is_listed = last.prep, last.before_verb, True
                phrase.cases = phrase.cases or last.cases
                if phrase.owner is None and not phrase.has("det") and phrase.count is None:
                    phrase.owner = last.owner if last.owner and last.owner.kind == "owner" else None
                clause.phrases.append(phrase)
                return True
        row.at = start
        return False

    def _opens_a_relative_clause(self) -> bool:
        """ "Which died", "which I blocked", "my opponent, who is at 3"."""
        row, clause = self.row, self.clause
        if row.russian or not (clause.phrases or (clause.link == "comma" and not clause.is_asked)):
            return row.peek().word.startswith("котор")
        if row.sees("wh", "who"):
            is_beside = row.sees_any(("card", "person", "name", "thing"), -1 - (not clause.phrases))
            is_last = next((each for each in row.lexemes[row.at :] if each.senses.get("link") in _CUTS), None)
            return is_beside and is_last is not None and is_last.senses["link"] == "stop"
        if not row.sees("relative"):
            return False
        has_a_subject = row.sees("pronoun", "i", "he", "they", "we", ahead=1) or row.sees_any(("person", "name"), 1)
        has_a_subject = has_a_subject or (row.sees("owner", ahead=1) and row.sees("person", ahead=2))
        is_of_a_thing = row.peek().word != "that" or [each.kind for each in clause.phrases if each.kind != "zone"][
            -1:
        ] == ["thing"]
        return row.sees_any(("verb", "be", "when", "do"), 1) or (has_a_subject and is_of_a_thing)

    def _opens_a_contrast(self) -> bool:
        """ "Rather than kill it", ", not on her Bears"."""
        row, clause = self.row, self.clause
        follows_a_deed = bool(self.clauses) and self.clauses[-1].verb not in ("", "be", "have", "control")
        is_denied = (
            row.sees("not")
            and not row.russian
            and clause.link == "comma"
            and not (clause.phrases or clause.marks or clause.verb)
            and follows_a_deed
            and (row.sees_any(("card", "owner"), 1) or row.sees("det", "the", ahead=1) or row.sees("prep", ahead=1))
        )
        if not (is_denied or row.sees("link", "instead")):
            return False
        span = row.next().span
        self.close("comma")
        self.clause.marks["contrast"] = span
        return True

    def _is_under_a_denial(self) -> bool:
        """ "No artifacts or enchantments" are none of either."""
        last = self.clause.phrases[-1:]
        is_denied = "not" in self.clause.marks or any(each.has("det", "no") or each.prep == "without" for each in last)
        return is_denied and not self.clause.is_asked

    def _aims_at_more(self) -> bool:
        """ "At him and his Bears", of a spell that has several targets."""
        row, clause = self.row, self.clause
        named = clause.card or next((each.named for each in clause.bare if each.named), None)
        slots = cards.slots_of(cards.spell_program(Thing(clause.span, named)))
        is_aimed = bool(clause.phrases) and clause.phrases[-1].prep in ("at", "on", "targeting", "between")
        if not (is_aimed and row.sees("link", "and") and (len(slots) > 1 or any(each.most != 1 for each in slots))):
            return False
        start = row.at
        row.next()
        phrase = read_phrase(row, awaits_a_verb=True)
        is_a_party = phrase is not None and (phrase.is_person or (phrase.is_thing and phrase.owner is not None))
        if phrase is None or not is_a_party or phrase.prep or not row.sees("link"):
            row.at = start
            return False
        phrase.prep, phrase.is_listed = clause.phrases[-1].prep, True
        clause.phrases.append(phrase)
        return True

    def _is_said_of_a_zone(self) -> bool:
        """ "And the only card in my hand is Opt"."""
        row = self.row
        ends = [at + 1 for at in (1, 2) if row.sees("zone", ahead=at) and row.sees("prep", "in", "on")]
        return not row.russian and any(row.sees("be", ahead=at) and row.sees("card", ahead=at + 1) for at in ends)
