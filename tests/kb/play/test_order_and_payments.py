from kb.game.requests.stories import PlayRequest
from kb.play.stories.playing import play
from tests.scenarios.runner import BareRulebook, InventedCards


def _permanent(text):
    return {"type_line": "Enchantment", "mana_cost": "{1}", "text": text}


CARDS = InventedCards(
    {
        "Study": {"type_line": "Sorcery", "mana_cost": "{X}{2}{U}", "text": "You gain X life."},
        "Bell": _permanent("Whenever you cast a spell, each opponent loses 1 life."),
        "Gong": _permanent("Whenever you cast a spell, you gain 1 life."),
        "Coupon": _permanent("Spells you cast cost {1} less to cast."),
    }
)


def played(queries, *permanents):
    objects = {name: {"card": name, "controller": "Ann"} for name in permanents}
    objects["Study"] = {"card": "Study", "controller": "Ann", "zone": "hand"}
    request = {
        "game": {"players": ["Ann", "Bob"], "objects": objects},
        "steps": [{"type": "cast", "player": "Ann", "object": "Study", "x": 3}],
        "queries": queries,
    }
    return play(PlayRequest.model_validate(request), BareRulebook(), CARDS)


def test_a_trigger_resolves_before_the_spell_and_its_event_shares_its_moment():
    queries = [
        {"ask": "order", "object": "Bell"},
        {"ask": "order", "event": "life_lost", "player": "Bob"},
        {"ask": "order", "event": "resolves", "object": "Study"},
        {"ask": "order", "event": "dies"},
    ]
    trigger, loss, spell, deaths = played(queries, "Bell")["answers"]
    assert trigger == loss
    assert trigger[0] < spell[0]
    assert deaths == []


def test_both_orders_of_one_players_triggers_are_told_apart():
    ruling = played([{"ask": "order", "object": "Bell"}, {"ask": "order", "object": "Gong"}], "Bell", "Gong")
    assert sorted(each["answers"][0] < each["answers"][1] for each in ruling["outcomes"]) == [False, True]


def test_what_was_paid_holds_x_and_the_reductions():
    queries = [
        {"ask": "paid", "object": "Study"},
        {"ask": "x", "object": "Study"},
        {"ask": "paid", "object": "Study", "method": "flashback"},
        {"ask": "paid", "object": "Coupon"},
    ]
    assert played(queries, "Coupon")["answers"] == ["{4}{U}", 3, None, None]
