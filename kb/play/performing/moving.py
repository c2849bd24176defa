"""Objects change zones (400.7), all at once."""

from kb.game.happenings import Event, Lasting
from kb.game.layers.printed import printed
from kb.game.layers.truth import Unknown
from kb.game.objects import OURS, GameObject, successor
from kb.game.records import EMPTY
from kb.oracle.effects.permanents import KeepsItsCounters
from kb.oracle.events import Kind
from kb.oracle.origins import asks_what_it_brought
from kb.oracle.terms import These
from kb.play.events import happen, performs
from kb.play.libraries import arrange
from kb.play.performing.timestamps import players_order_what_enters_together
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

# What a card takes with it wherever it goes.
_ITS_OWN = (
    "card", "type_line", "mana_cost", "power", "toughness", "text", "owner", "token", "commander", "commander_casts",
    "unlisted", "kind",
)  # fmt: skip
_RULES = {"destroyed": "701.8a", "sacrificed": "701.21a", "discarded": "701.9a", "milled": "701.17a"}
_WITH_A_BACK = ("transform", "modal_dfc", "battle")
_DOUBLE_FACED = (*_WITH_A_BACK, "flip", "meld", "adventure", "omen", "prepare")


def arrived(old: GameObject, event: Event, timestamp: int) -> GameObject:
    """The new object that it becomes. Only a spell hands anything on, to the permanent that it becomes (400.7d)."""
    entry, kept = event.entry, {name: value for name, value in vars(old).items() if name in _ITS_OWN}
    card = old.own or old.match
    # A token copy is created with the same face up as its original (707.8a).
    turns_over = event.origin != "nowhere" or not (card.card and card.card.layout in _WITH_A_BACK)
    if turns_over and card.card and card.face and card.card.layout in (*_DOUBLE_FACED, "split", "aftermath"):
        card = type(card)(card.card)
    controller = entry.controller or old.owner
    fields = {"match": card, "exceptions": old.exceptions if old.token and old.own is None else ()}
    if old.zone == "stack" and event.to == "battlefield" and "countered" not in event.tags:
        fields |= {"cast": old.cast, "x": old.x, "memory": old.memory, "chosen": old.chosen}
        is_a_face = old.match.card is card.card or old.kind == "copy"
        fields |= {"match": old.match, "exceptions": old.exceptions} if is_a_face else {}
        fields |= {"token": True, "kind": "spell"} if old.kind == "copy" else {}
    if entry.match is not None:
        fields |= {
            "match": entry.match,
            "exceptions": entry.exceptions,
            "own": card if entry.is_copy or event.to == "stack" else None,
        }
    if event.to == "battlefield":
        fields |= {"summoning_sick": True, "attacking": entry.attacking, "attached_to": entry.attached_to}
        fields |= {"memory": fields.get("memory", EMPTY).updated(entry.memory)} if entry.memory else {}  # type: ignore[attr-defined]
    elif event.to == "exile":
        fields |= {"exiled_by": entry.exiled_by}
    return GameObject.of(
        **kept | fields,
        id=successor(old.id),
        zone=event.to,
        controller=controller,
        default_controller=_caster_of_a_stolen_spell(old, event) or controller,
        timestamp=timestamp,
        incarnation=old.incarnation + 1,
        tapped=entry.tapped,
        face_down=entry.face_down,
        counters=EMPTY,
        marks=frozenset(),
    )


def _caster_of_a_stolen_spell(old: GameObject, move: Event) -> str | None:
    """The thief has the permanent only by the effect that took the spell (110.2b)."""
    resolves = (old.zone, move.to, old.kind) == ("stack", "battlefield", "spell") and "countered" not in move.tags
    return old.cast.player if resolves and old.cast and move.entry.controller == old.controller else None


@performs(
    Kind.MOVE, "400.7", "701.13a", "110.2a", *_RULES.values(), "110.5b", "111.13", "122.2", "400.3", "403.4", "613.7d",
    "707.10f", "712.14", "712.8a",
)  # fmt: skip
def objects_change_zones(play: Play, events: list[Event]) -> list[Event]:
    from kb.play.performing.entering import ready_to_enter, with_its_first_counters

    present = {each.what: each for each in events if each.what in play.game.objects}
    ready = [ready_to_enter(play, each) if each.to == "battlefield" else each for each in present.values()]
    moves = list(filter(None, ready))
    if moves[1:] and any(each.to == "battlefield" for each in moves):
        moves = players_order_what_enters_together(play, moves) or moves
    game, board = play.game, play.board
    objects, past, clock, done = dict(game.objects), dict(game.past), game.clock, []
    for event in moves:
        old = objects.pop(event.what or "")
        past[old.id] = last = board[old.id].copied()
        last.attachments = tuple(board.attached_to(old.id)) if old.zone == "battlefield" else ()
        new = None
        if event.to != "gone" and old.kind != "ability":
            clock += 1
            new = _with_what_goes_with_it(play, arrived(old, event, clock), old, event)
            objects[new.id] = new
        done.append(event.but(new=new and new.id, origin=old.zone, who=event.entry.controller or event.who))
    play.change(objects=objects, past=past, clock=clock)
    _count_cards(play, done)
    for event in done:
        _tell_of(play, event)
        if lasting := effects_carry_over(play.game.lasting, event):
            play.change(lasting=lasting)
        if event.to == "library" and event.new:
            arrange(play, event.new, event.entry.position, event.entry.shuffled)
    for owner in dict.fromkeys(
        past[each.what or ""].object.owner
        for each in done
        if each.entry.position == "shuffled" or "shuffled in" in each.tags
    ):
        happen(play, [Event.of(kind=Kind.ACTION, who=owner, detail="shuffle")])
        cards_keep_their_places_through_a_shuffle(
            play, [each for each in done if past[each.what or ""].object.owner == owner]
        )
    with_its_first_counters(play, done)
    return [
        _discarded_unseen(play, each) if "discarded" in each.tags and each.to == "library" else each for each in done
    ]


def _discarded_unseen(play: Play, move: Event) -> Event:
    """What looks for the card finds one with no characteristics (701.9c)."""
    card = play.game.objects[move.new or ""]
    blank = printed(card.but(id=f"{OURS}unseen {card.id}", zone="exile", face_down=True))
    # Undefined isn't the same as nonland, and filters have no word for it.
    doubt = Unknown((say("play-discarded-unseen", card=card.label),))
    blank.types = blank.types.adding(frozenset({"land"}), doubt)
    play.change(past={**play.game.past, blank.object.id: blank})
    return move.but(new=blank.object.id)


def _with_what_goes_with_it(play: Play, new: GameObject, old: GameObject, move: Event) -> GameObject:
    """Its source is noted only where that asks, since it would keep alike tokens apart."""
    board, source = play.board, move.source or ""
    keeping = board.affecting(KeepsItsCounters, old.id)
    if any(move.to not in force.effect.but_in and play.sure(truth) for force, truth in keeping):
        new = new.but(counters=old.counters)
    abilities = board[source].abilities if move.to == "battlefield" and board.is_object(source) else ()
    return new.but(brought_by=source) if any(asks_what_it_brought(held.ability) for held in abilities) else new


def _count_cards(play: Play, moves: list[Event]) -> None:
    for move in (each for each in moves if not play.game.past[each.what or ""].object.token):
        owner = play.game.past[move.what or ""].object.owner
        for zone, change in ((move.origin, -1), (move.to, 1)):
            if (
                zone in ("hand", "library")
                and (size := getattr(play.game.players[owner], f"cards_in_{zone}")) is not None
            ):
                play.update_players([owner], **{f"cards_in_{zone}": size + change})


def _tell_of(play: Play, move: Event) -> None:
    if move.tags & {"drawn", "cast", "untold", "created"}:
        return
    how = next((tag for tag in _RULES if tag in move.tags), "")
    label, about = play.label(move.what), (move.what, play.game.past[move.what or ""].object.owner)
    if move.to == "battlefield":
        play.tell(say("play-enters", card=play.label(move.new), player=move.who or ""), *about, rule="110.2a")
    elif how and move.to == "graveyard":
        play.tell(say(f"play-is-{how}", card=label), *about, rule=_RULES[how], weight=Weight.BASIC)
    else:
        rule = "701.13a" if move.to == "exile" else "400.7"
        play.tell(say(f"play-goes-to-{move.to}", card=label), *about, rule=rule, weight=Weight.BASIC)


@procedure("400.7a", "112.4")
def effects_carry_over(effects: tuple[Lasting, ...], move: Event) -> tuple[Lasting, ...] | None:
    """From a spell to the permanent that it becomes. None where there are none to carry."""
    if move.new is None or (move.origin, move.to) != ("stack", "battlefield"):
        return None

    def onto_the_permanent(effect: Lasting) -> Lasting:
        subject = effect.clause.subject
        if not isinstance(subject, These) or move.what not in subject.names:
            return effect
        return effect.but(clause=replace(effect.clause, subject=These(subject.names | {move.new or ""})))

    is_affected = any(move.what in getattr(each.clause.subject, "names", ()) for each in effects)
    return tuple(map(onto_the_permanent, effects)) if is_affected else None


@procedure("701.24g")
def cards_keep_their_places_through_a_shuffle(play: Play, moves: list[Event]) -> None:
    for move in moves:
        if move.to == "library" and move.new in play.game.objects and move.entry.position != "shuffled":
            arrange(play, move.new or "", move.entry.position, move.entry.shuffled)
