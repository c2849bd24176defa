"""Names, cases, capitals and numbers, on messages made for the purpose."""

import copy
import itertools

import pytest

from corpus.errors import BadInputError
from ontology.messages import Speech, card_name, catalogue, listed, nameless, person, say, term

IMP = card_name("Moss Imp", "Моховой Бес", "creature")
_numbers = itertools.count()


@pytest.fixture
def made(monkeypatch):
    sources, real = {}, catalogue.entries
    monkeypatch.setattr(catalogue, "entries", lambda file, lang: sources if file == "made" else real(file, lang))

    def make(source, **arguments):
        code = f"made-{next(_numbers)}"
        sources[code] = f"{code} = {source}"
        return say(code, **arguments)

    return make


@pytest.mark.parametrize(
    ("player", "english", "russian"),
    [
        ("anna", "anna has it. It is anna's.", "anna может. У игрока anna есть. Ход игрока anna."),
        ("you", "You have it. It is your.", "Вы можете. У вас есть. Ваш ход."),
        (
            "opponent",
            "Your opponent has it. It is your opponent's.",
            "Оппонент может. У оппонента есть. Ход оппонента.",
        ),
        (
            "teammate 2",
            "Teammate 2 has it. It is teammate 2's.",
            "Напарник 2 может. У напарника 2 есть. Ход напарника 2.",
        ),
    ],
)
def test_players(made, player, english, russian):
    source = '{ $player } { VERB($player, "has", "have") } it. It is { GEN($player) }.'
    assert made(source, player=player).in_("en") == english
    source = (
        '{ $player } { VERB($player, "может", "можете") }. У { GEN($player) } есть. { OWN($player, "ход", "ваш") }.'
    )
    assert made(source, player=player).in_("ru") == russian


@pytest.mark.parametrize(
    ("name", "english", "russian"),
    [
        (IMP, "Moss Imp", "Существо «Моховой Бес» (Moss Imp) повёрнуто, нет карты «Моховой Бес»"),
        (card_name("Fen", None, "land"), "Fen", "Земля «Fen» повёрнута, нет карты «Fen»"),
        (nameless("a", "artifact"), "The artifact “a”", "Артефакт «a» повёрнут, нет карты «a»"),
        (nameless("существо", "permanent"), "The creature", "Существо повёрнуто, нет карты"),
        (nameless("token 2", "creature"), "Token 2", "Фишка 2 повёрнута, нет карты 2"),
        (listed([person("A"), person("B")]), "A and B", "Игроки A и B повёрнуты, нет игроков A и B"),
        (listed([person("you"), person("B")], "or"), "You or B", "Вы или игрок B повёрнуты, нет вас или игрока B"),
    ],
)
def test_names_take_a_noun_that_agrees(made, name, english, russian):
    assert name.in_("en") == english
    source = '{ NOM($x) } { AGREE($x, "повёрнут", "повёрнута", "повёрнуто", "повёрнуты") }, нет { GEN($x, as: "card") }'
    assert made(source, x=name).in_("ru") == russian


def test_one_name_in_two_zones_is_worded_twice():
    said = [say("ruling-unread-sentence", card=card_name("Fen", None, noun), sentence="") for noun in ("card", "land")]
    assert [each.in_("ru").split()[3] for each in said] == ["карты", "земли"]


def test_one_speech_gives_an_english_name_once():
    speech = Speech("ru")
    assert [speech(IMP), speech(IMP)] == ["«Моховой Бес» (Moss Imp)", "«Моховой Бес»"]


def test_an_inner_message_has_a_capital_only_where_a_sentence_starts(made):
    inner = made("{ $player } won", player="you")
    assert made("{ $a }. So: { $a }", a=inner).in_("en") == "You won. So: you won"


def test_what_a_user_typed_stays_as_it_is(made):
    assert made("{ $text }", text="you { $x }").in_("ru") == "you { $x }"
    assert made("{ $inner }", inner=made("{ $player } won", player="anna")).in_("en") == "anna won"


@pytest.mark.parametrize(
    ("count", "cards"), [(1, "карта"), (3, "карты"), (11, "карт"), (-2, "карты"), (10001, "карта")]
)
def test_numbers_have_plurals_and_no_separators(made, count, cards):
    source = "{ $n } { $n ->\n [one] карта\n [few] карты\n *[other] карт\n}"
    assert made(source, n=count).in_("ru") == f"{count} {cards}"
    assert made("{ $n }", n=count).in_("en") == str(count)


def test_a_long_argument_is_cut_short(made):
    inner = made("“{ $text }” { $names }", text="a" * 5000, names=listed([IMP] * 500))
    assert made("{ $inner }!", inner=inner).in_("ru").endswith("…!")


def test_terms_come_from_the_termbase():
    assert [term(word).in_("ru") for word in ("reach", "first strike")] == ["«Захват»", "«Первый удар»"]


def test_a_name_is_the_string_that_was_stated():
    assert copy.deepcopy(card_name("Moss Imp", "Моховой Бес", stated="моховой бес")) == "моховой бес"


def test_an_error_is_english_unless_asked():
    error = BadInputError(say("ruling-unknown-card", card="Fen"), field="card")
    assert str(error).startswith("The text of “Fen”")
    assert error.in_("ru").startswith("Текст карты «Fen»")


@pytest.mark.parametrize(
    ("kind", "russian"), [("loyalty", "верности"), ("+1/+1", "+1/+1"), ("flying", "«Полет»"), ("tea", "«tea»")]
)
def test_a_counter_has_its_russian_name(kind, russian):
    assert say("play-counter-is-spent", card=card_name("Moss Imp"), kind=kind).in_("ru").endswith(f"жетон {russian}.")


@pytest.mark.parametrize(
    ("text", "russian"),
    [
        ("cycling {1}{W}", "Цикл {1}{W}"),
        ("crew 2", "Экипаж 2"),
        ("Protection from red and from artifacts", "Защита от красного и от артефактов"),
        ("hexproof from kettles", "hexproof from kettles"),
        ("{T}: Pour tea.", "{T}: Pour tea."),
    ],
)
def test_a_keyword_is_quoted_in_russian_and_a_sentence_as_it_is(text, russian):
    assert say("activate-keyword-is-activated", sentence=text).in_("ru").startswith(f"«{russian}»")


@pytest.mark.parametrize(
    ("text", "end"), [("persist", "«Упорство»."), (term("dash"), "«Рывок»."), ("Pour tea.", "«Pour tea.»")]
)
def test_a_quotation_ends_a_sentence_with_one_stop_and_one_pair_of_marks(text, end):
    assert say("play-triggers", card=card_name("Moss Imp"), sentence=text).in_("ru").endswith(f": {end}")


def test_a_counter_that_is_asked_about_has_its_russian_name():
    answer = say("answer-counters", card=card_name("Moss Imp"), kind=term("loyalty"), value=5)
    assert answer.in_("ru").endswith("5 жетонов верности.")


@pytest.mark.parametrize(
    ("english", "russian"),
    [("Knight Ally Token", "«Рыцарь Союзник» (Knight Ally Token)"), ("Kettle Token", "«Kettle Token»")],
)
def test_a_token_goes_by_its_russian_subtypes(english, russian):
    assert card_name(english, noun="token").in_("ru") == russian
