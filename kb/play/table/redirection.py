"""In 2014, noncombat damage to a player could be dealt to their planeswalker instead."""

from kb.game.happenings import Event
from kb.oracle.events import Kind
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces
from kb.rulings.findings import Weight
from ontology.messages import person, say

MODERN_PLANESWALKERS_SINCE = "2019-01-25"


@replaces(Kind.DAMAGE, "2014-02-01/306.7", before=MODERN_PLANESWALKERS_SINCE)
def damage_could_go_to_a_planeswalker(play: Play, event: Event) -> list[Candidate]:
    game, player, dealer = play.game, event.what or "", event.who or ""
    if "combat" in event.tags or player not in game.table.opponents(dealer):
        return []
    theirs = (each.id for each in game.in_zone("battlefield") if each.controller == player)
    if not (walkers := [name for name in theirs if play.sure(play.board[name].is_a("planeswalker"))]):
        return []

    def apply(damage: Event) -> list[Event]:
        asks = say("event-who-takes-the-damage", player=player)
        recipient = play.choose(dealer, "redirect", [player, *walkers], ordinary=0, about=player, asks=asks)
        if recipient != player:
            told = say("event-redirected", player=dealer, card=play.label(recipient), spared=person(player))
            play.tell(told, player, recipient, rule="2014-02-01/306.7", weight=Weight.EXCEPTION)
        return [damage.but(what=recipient)]

    return [Candidate(("306.7", player), say("event-redirection"), apply)]
