"""Each kind of filter, tried on a player."""

from kb.game.layers.choices import choice_is_undefined, chosen_player
from kb.game.layers.evaluation import CONDITIONS, PLAYER_TESTS, Situation, View, evaluates
from kb.game.layers.truth import Truth, Unknown, both, some, unknown
from kb.game.objects import GONE
from kb.game.table.defenders import defender_of
from kb.oracle.terms import Marked, PlayerOf, Ref, Remembered, SharesLife, Such, These, Who
from ontology.messages import say
from ontology.values import replace


@evaluates(PLAYER_TESTS, Who)
def _is_who(situation: Situation, who: Who, player: str, view: View) -> Truth:
    game = situation.game
    match who:
        case Who.ANY:
            return True
        case Who.ACTIVE:
            return game.active is not None and player in game.table.side(game.active)
        case Who.ATTACKING:
            side = game.table.side(game.active) if game.active else ()
            return player in side and (
                len(side) == 1 or unknown(say("layers-who-is-meant", card=situation.label(view.source)))
            )
        case Who.THAT:
            return (
                player == view.that_player
                if view.that_player
                else unknown(say("layers-who-is-meant", card=situation.label(view.source)))
            )
        case Who.DEFENDING:
            return _is_defending(situation, player, view)
        case Who.ENCHANTED:
            return view.source is not None and situation[view.source].object.attached_to == player
        case Who.CHOSEN if choice_is_undefined(situation, view):
            return False
        case Who.CHOSEN:
            chosen = chosen_player(situation, view)
            return chosen if isinstance(chosen, Unknown) else chosen == player
        case Who.ITS_CONTROLLER | Who.ITS_OWNER | Who.HOSTS_CONTROLLER:
            pointed = situation.pointed_at(Ref.HOST, view) if who is Who.HOSTS_CONTROLLER else view.it
            if pointed is None:
                return (
                    False
                    if who is Who.HOSTS_CONTROLLER
                    else unknown(say("layers-who-is-meant", card=situation.label(view.source)))
                )
            found = situation[pointed]
            return found.object.owner == player if who is Who.ITS_OWNER else found.controlled_by(player)
    return _seen_from_the_controller(situation, who, player, view)


@evaluates(CONDITIONS, SharesLife)
def _shares_life(situation: Situation, term: SharesLife, view: View) -> Truth:
    who = Who.TEAM if situation.game.table.shares_life else Who.YOU
    return _seen_from_the_controller(situation, who, view.that_player or "", view)


def _seen_from_the_controller(situation: Situation, who: Who, player: str, view: View) -> Truth:
    you = view.controller
    if isinstance(you, Unknown):
        return you
    if who is Who.YOU or who is Who.OTHER:
        return (player == you) == (who is Who.YOU)
    same_team = situation.game.table.same_team(you, player)
    return not same_team if who is Who.OPPONENT else same_team and (who is Who.TEAM or player != you)


def _is_defending(situation: Situation, player: str, view: View) -> Truth:
    """508.5: the player whom the creature in question is attacking."""
    if (defending := view.defending or view.memory.get("defending")) is not None:
        return isinstance(defending, tuple) and player in defending
    game = situation.game
    for creature in (view.it, view.source, situation.pointed_at(Ref.HOST, view)):
        if creature and (target := situation[creature].object.attacking) and target != GONE:
            return player == (situation[target].object.controller if target in game.past else defender_of(game, target))
    if game.active is None or game.table.same_team(game.active, player):
        return False
    in_combat = game.step in ("declare_attackers", "declare_blockers", "combat_damage", "end_of_combat")
    return (in_combat and len(game.table.opponents(game.active)) == 1) or unknown(say("layers-who-is-defending"))


@evaluates(PLAYER_TESTS, Such)
def _such(situation: Situation, term: Such, player: str, view: View) -> Truth:
    return situation.holds(term.condition, replace(view, that_player=player))


@evaluates(PLAYER_TESTS, Remembered)
def is_remembered(situation: Situation, term: Remembered, name: str, view: View) -> Truth:
    names = view.memory.get(term.key)
    if isinstance(names, tuple):
        return name in names
    is_a_player = name in situation.game.players
    may_be = term.kind == "either" or is_a_player == (term.kind == "player")
    return may_be and Unknown((say("layers-who-is-meant", card=situation.label(view.source)),))


@evaluates(PLAYER_TESTS, These)
def _is_one_of_these(situation: Situation, term: These, player: str, view: View) -> Truth:
    return player in term.names


@evaluates(PLAYER_TESTS, PlayerOf)
def _has_it(situation: Situation, term: PlayerOf, player: str, view: View) -> Truth:
    """A player stands for themselves, in "that player or that planeswalker's controller"."""

    def has(name: str) -> Truth:
        if not situation.is_object(name):
            return name == player
        return situation[name].object.owner == player if term.role == "owner" else situation[name].controlled_by(player)

    return some(both(truth, has(name)) for name, truth in situation.select(term.of, view).items())


@evaluates(PLAYER_TESTS, Marked)
def _is_marked(situation: Situation, term: Marked, player: str, view: View) -> Truth:
    game = situation.game
    is_anothers = term.word in ("monarch", "initiative") and any(word == term.word for _, word in game.marks)
    if is_anothers or game.players[player].states("designations"):
        return (player, term.word) in game.marks
    return (player, term.word) in game.marks or unless_unstated(situation, term.word, view)


def unless_unstated(situation: Situation, word: str, view: View) -> Truth:
    """What a request can't state is taken not to be so in a story. Otherwise it isn't known."""
    if not situation.game.history_known:
        return Unknown((say("layers-whether-it-is", card=situation.label(view.source), word=word),))
    situation.assumptions[say("layers-it-is-not", word=word)] = None
    return False
