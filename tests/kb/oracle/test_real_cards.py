from itertools import islice

from kb.game.layers.printed import derived_colors
from kb.oracle.abilities import Topic, Unread, static_clauses
from kb.oracle.keyword_table import keyword_table
from kb.oracle.reading import read_face
from tests.real_cards import cards_of_2022
from tests.shared import shared_path


def test_each_keyword_has_the_number_of_its_rule():
    lines = shared_path("corpus", "en", "MagicCompRules-20260807.txt").read_text(encoding="utf-8-sig").splitlines()
    headings = dict(line.lower().split(". ", 1) for line in lines if line.startswith("702.") and ". " in line[:9])
    numbered = {entry.rule: name for name, entry in reversed(keyword_table().items())}
    assert len(numbered) == len(headings.keys() - {"702", "702.1"})
    assert [name for rule, name in numbered.items() if not headings[rule].startswith(name)] == []


def test_a_sample_of_real_cards_has_the_colors_of_the_data_and_little_unread():
    cards = [card for card in islice(cards_of_2022(), 0, None, 20) if card.legalities and card.faces[0].mana_cost]
    assert [card.name for card in cards if derived_colors(card, 0) != card.faces[0].colors] == []
    obscure = [
        card
        for card in cards
        for ability in read_face(card.faces[0]).abilities
        for clause in static_clauses(ability)
        if isinstance(clause.effect, Unread) and Topic.CHARACTERISTICS in clause.effect.topics
    ]
    assert len(obscure) < 0.03 * len(cards)
