"""The official preconstructed decks, real deck files, and the 2022 data's own view of each card."""

import gzip
import random
from collections import Counter

import orjson
import pytest

from corpus.decks import read_deck
from kb.decks import DeckRequest, check_deck, deck_text
from kb.legality.decks.commanders import can_lead
from kb.legality.decks.formats import FORMATS
from kb.oracle.construction.profile import profile_of
from tests.real_cards import cards_of_2022, real_cards
from tests.real_texts import real_library
from tests.scenarios.runner import BareRulebook
from tests.shared import shared_path

MISPRINTED = "nec-Upgrades_Unleashed"
OFF_COLOR = {"W": "Holy Day", "U": "Unsummon", "B": "Terror", "R": "Shock", "G": "Giant Growth"}


def check(form, text, rulebook=None, **fields):
    request = DeckRequest(format=form, list=text, card_pool="any", **fields)
    return check_deck(request, rulebook or BareRulebook(), real_cards())


def precons(pattern):
    return {path.stem: deck_text(path.read_bytes()) for path in sorted(shared_path("decks", "precons").glob(pattern))}


@pytest.mark.parametrize(
    ("form", "pattern", "count"),
    [
        ("commander", "commander*/*", 189),
        ("brawl", "brawl/*", 4),
        ("planar", "commander-planechase/*", 9),
        ("planar", "planechase/[!p]*", 4),
        ("planar", "planechase/pc2-*", 4),
        ("scheme", "archenemy/arc-*", 4),
        ("scheme", "archenemy/*Bolas*", 1),
        ("commander_scheme", "commander-archenemy/*", 4),
    ],
)
def test_preconstructed_decks_are_legal(form, pattern, count):
    verdicts = Counter(check(form, text)["verdict"] for name, text in precons(pattern).items() if name != MISPRINTED)
    assert verdicts == {"legal": count}


def test_the_deck_that_was_sold_with_two_of_a_land_is_illegal():
    (violation,) = check("commander", precons(f"*/{MISPRINTED}*")[MISPRINTED])["violations"]
    assert (violation["rule"], violation["cards"]) == ("903.5b", ["Mossfire Valley"])


def test_one_swapped_card_is_the_only_fault():
    chance = random.Random(5)
    for name, text in precons("commander*/*").items():
        if name == MISPRINTED:
            continue
        singles = [line for line in read_deck(text).cards if line.count == 1 and line.section == "deck"]
        cards = {line.line: real_cards().find(line.spellings[0]).card for line in singles}
        gone, doubled = chance.sample([line for line, card in cards.items() if not profile_of(card).is_basic_land], 2)
        identity = check("commander", text)["deck"]["color_identity"]
        swaps = [(cards[doubled].name, "903.5b")]
        swaps += [(card, "903.5c") for color, card in OFF_COLOR.items() if color not in identity][:1]
        for card, rule in swaps:
            lines = text.split("\n")
            lines[gone - 1] = f"1 {card}"
            (violation,) = check("commander", "\n".join(lines))["violations"]
            assert (violation["rule"], violation["cards"]) == (rule, [card]), name
            assert gone in violation["lines"]


@pytest.mark.parametrize(
    ("pattern", "form", "sizes"),
    [
        ("archidekt/giada*", "commander", (100, 0)),
        ("arena/[af]*", "commander", (100, 0)),
        ("arena/doom*", "constructed", (80, 15)),
        ("cockatrice/Breya*", "commander", (100, 0)),
        ("cockatrice/Tuvasa*", "commander", (100, 3)),
        ("cockatrice/gruul*", "constructed", (60, 15)),
        ("forge/SCG*", "constructed", (60, 15)),
        ("forge/Slivers*", "commander", (100, 0)),
        ("moxfield/death*", "constructed", (80, 15)),
        ("moxfield/gilanra*", "commander", (100, 0)),
        ("mtgo-dek/BW*", "constructed", (60, 15)),
        ("mtgo-dek/Deck*", "commander", (100, 0)),
        ("mtgo-txt/[BGH]*", "commander", (100, 0)),
        ("mtgo-txt/Deck*", "constructed", (60, 15)),
        ("xmage/*", "constructed", (60, 15)),
    ],
)
def test_real_deck_files_are_legal(pattern, form, sizes):
    rulings = [check(form, deck_text(path.read_bytes())) for path in shared_path("decks", "formats").glob(pattern)]
    assert {(r["verdict"], r["deck"]["size"], r["deck"]["sideboard"]) for r in rulings} == {("legal", *sizes)}


def test_every_line_of_every_real_file_is_read():
    unknown = set()
    for path in shared_path("decks", "formats").glob("*/*"):
        ruling = check("limited", deck_text(path.read_bytes()))
        assert ruling["unread_lines"] == []
        unknown |= {card["name"] for card in ruling["unknown_cards"]}
    # Two tokens in the collections, and one card that is newer than the data.
    assert unknown == {"Clue", "Treasure", "Radagast of Rhosgobel"}


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
        lambda text: text.upper().encode(),
        lambda text: text.lower().encode(),
        lambda text: text.replace("\n1 ", "\n1\t").encode(),
        lambda text: text.replace("\n1 ", "\n1x ").encode(),
        lambda text: text.replace("\n1 ", "\n1;").encode(),
    ],
)
def test_a_list_saved_another_way_gets_the_same_ruling(resave):
    def substance(ruling):
        return [ruling[key] for key in ("verdict", "summary", "chain", "assumptions", "violations")]

    for text in (precons("*/nec-*") | precons("*/who-*")).values():
        assert substance(check("commander", deck_text(resave(text)))) == substance(check("commander", text))


def test_the_rules_of_2014_judge_by_their_own_words():
    edition = real_library().edition("2014-02-01")
    leaders = ("Krenko, Mob Boss", "Heart of Kiran")
    rulings = [check("commander", "99 Wastes", edition, commanders=[name]) for name in leaders]
    assert [ruling["verdict"] for ruling in rulings] == ["legal", "illegal"]
    assert check("commander", "99 Wastes", commanders=["Heart of Kiran"])["verdict"] == "legal"
    assert check("constructed", "60 Relentless Rats", edition)["verdict"] == "legal"
    assert check("brawl", "59 Wastes", edition, commanders=["Krenko, Mob Boss"])["verdict"] == "unknown"


def test_colour_identity_and_eligibility_agree_with_the_data_of_2022():
    data = orjson.loads(gzip.decompress(shared_path("cards", "AtomicCards-2022-04-25.json.gz").read_bytes()))["data"]
    leaders = {
        name.partition(" // ")[0]
        for name, faces in data.items()
        if faces[0].get("leadershipSkills", {}).get("commander")
    }
    del data
    other_identity, other_eligibility = [], []
    for card in (card for card in cards_of_2022() if card.legalities):
        profile = profile_of(card)
        # The data counts basic land types into identity; the rules have 903.5d for them.
        if profile.identity | profile.land_colors != card.color_identity:
            other_identity.append(profile)
        if can_lead(profile, FORMATS["commander"], "2026-08-07") != (card.faces[0].name in leaders):
            other_eligibility.append(profile)
    # The data gives a melded permanent the identity of its two cards, but it is no card itself.
    assert [profile.is_melded for profile in other_identity] == [True] * 3
    # Legendary Vehicles may lead since 2025.
    assert ["vehicle" in profile.types.subtypes for profile in other_eligibility] == [True] * 6
