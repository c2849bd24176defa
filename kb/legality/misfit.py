"""The fact by which an object falls outside a description: "it is black", "its mana value is 2"."""

from kb.game.layers import Board, View
from kb.game.layers.amounts import stat_of
from kb.game.layers.grounds import a_kind, color_words
from kb.oracle.terms import AllOf, AnyOf, Filter, Has, HasKeyword, Measures, Not, Related, State
from ontology.messages import Lang, Phrase, Reason, Sayable, listed, say, term
from ontology.values import Value

_STATS = {"power": "power", "toughness": "toughness", "mana value": "mana-value"}
_STATES = {State.TAPPED: "tapped", State.ATTACKING: "attacking", State.BLOCKING: "blocking", State.TOKEN: "token"}


class WithTheMisfit(Phrase, Value):
    """A clause, followed by that fact where there is a plain one. It is looked for only when this is shown."""

    clause: Reason
    board: Board
    description: Filter | None
    name: str
    view: View

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WithTheMisfit) and self.clause == other.clause

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.clause)

    def draft(self, lang: Lang, /) -> str:
        fact = self.fact()
        return (say("misfit-because", clause=self.clause, fact=fact) if fact else self.clause).draft(lang)

    def fact(self) -> Sayable | None:
        return self._fact(self.description, False) if self.board.is_object(self.name) else None

    def _fact(self, part: Filter | None, truth: bool) -> Sayable | None:
        """What makes this part of the description true, or false."""
        board, found = self.board, self.board[self.name]
        if part is None or board.matches(part, self.name, self.view) is not truth:
            return None
        so = "yes" if truth else "no"
        match part:
            case Not():
                return self._fact(part.part, not truth)
            case AllOf() | AnyOf():
                facts = [self._fact(each, truth) for each in part.parts]
                if isinstance(part, AnyOf) is truth:
                    return next(filter(None, facts), None)
                return listed(filter(None, dict.fromkeys(facts))) if 0 < len(facts) < 3 and all(facts) else None
            case Has("colors") if isinstance(colors := found.colors.known, frozenset):
                return say("misfit-color", words=color_words(colors))
            case Has(aspect, word) if aspect != "colors":
                return say(f"misfit-kind-{so}", kind=a_kind(word))
            case HasKeyword(keyword, ""):
                return say(f"misfit-keyword-{so}", keyword=term(keyword))
            case Measures(stat) if stat in _STATS:
                value = stat_of(board, stat, self.name, self.view)
                return say(f"misfit-{_STATS[stat]}", value=value) if isinstance(value, int) else None
            case Related("controlled by") if isinstance(found.controller, str):
                return say("misfit-controller", player=found.controller)
            case State() if part in _STATES:
                return say(f"misfit-{_STATES[part]}-{so}")
        return None
