"""How an answer is worded: its reason, its read-back and its options, with invented cards."""

import pytest

from kb.questions import AskRequest, ask
from service import rulings
from tests.kb.questions.libraries import library_with
from tests.kb.questions.test_asking import CARDS, creature
from tests.made_up_cards import atomic

MORE = [
    creature("Gate Greeter", "Привратный Зазывала", "Whenever another creature enters, you gain 1 life."),
    creature("Toll Troll", "Мытный Тролль", "Creature spells cost {1} more to cast."),
    creature("Night Owl", "Ночная Сова", "{1}: Draw a card. Activate only during your upkeep."),
    atomic("Small Doom", "Instant", manaCost="{B}", text="Destroy target creature if it has mana value 1 or less."),
]


@pytest.fixture(scope="module")
def answer():
    library = library_with([*CARDS, *MORE], "wording")

    def asked(question):
        return ask(library, AskRequest(question=question))

    asked.library = library
    return asked


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("I have two 2/2s with flying and my Mossy Badger dies. What happens?", "2 creatures (2/2, flying)"),
        ("I have Gate Greeter and cast Mossy Badger. How much life do I gain?", "How much life do you gain?"),
        ("Can I cast Slow Doom on my opponent's turn?", "It is your opponent's turn."),
        ("Is it illegal to attack with a tapped Mossy Badger?", "Is that forbidden?"),
        ("Can I tap Island for red mana?", "Can that make red mana?"),
        ("Is Slow Doom legal in Modern?", "The format is Modern. The deck has 1 × Slow Doom and 59 × Plains."),
        ("У меня 3 жизни. Могу ли я заплатить 4 жизни?", "У вас 3 жизни. Вы платите 4 жизни. Разрешено ли это?"),
        ("У меня Привратный Зазывала, разыгрываю Мшистого Барсука. Зазывала сработает?", "Сработает ли способность"),
        ("Мой Мшистый Барсук умирает. Что произойдёт?", "Существо «Мшистый Барсук» уничтожают."),
    ],
)
def test_the_read_back_tells_it_in_plain_words(answer, question, told):
    assert told in answer(question)["read_back"]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("My opponent has Toll Troll. What does my Mossy Badger cost?", "Creature spells cost {1} more to cast."),
        ("I have Gate Greeter and cast Cinder Flick on my opponent. Does the Greeter trigger?", "creature enters"),
        ("Can I cast Small Doom on Mossy Badger?", "if it has mana value 1 or less"),
        ("My opponent casts Mossy Badger. Can I respond with Polite Refusal?", "“target spell”"),
        ("I cast Cinder Flick on Mossy Badger. Does it die?", "toughness of 2"),
        ("Must Mossy Badger attack?", "No. Nothing in the game requires it."),
        ("Can I activate Night Owl?", "This takes the moment to be the upkeep step."),
        ("Can I tap Island for red mana?", "No. Here Island makes no red mana."),
    ],
)
def test_the_summary_gives_the_reason_for_what_was_asked(answer, question, reason):
    found = answer(question)
    assert found["verdict"] != "unknown", found["needs"]
    assert reason in found["summary"]


def test_players_are_called_by_what_they_are_to_the_asker(answer):
    found = answer("In Two-Headed Giant, may I look at my teammate’s hand?")
    players = [each["name"] for each in found["understood"]["game"]["players"]]
    assert players == ["you", "teammate", "opponent", "opponent 2"]
    assert "You look at your teammate's hand." in found["read_back"]


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Can Cinder Flick target Shy Newt?", [False, True]),
        ("Может ли моё существо блокировать Грозовую Цаплю?", [False, True]),
        ("Can Pond Wyrm attack?", [False]),
        ("Может ли Мшистый Барсуг блокировать Грозовую Цаплю?", [False]),
    ],
)
def test_what_is_left_open_of_an_act_has_options_that_settle_it(answer, question, answers):
    found = answer(question)
    assert found["verdict"] == "unknown"
    assert [answer(each["question"])["answer"] for each in found["options"]] == answers
    assert len({each["label"] for each in found["options"]}) == len(answers)


def test_an_unknown_keeps_the_table_the_totals_and_the_sides_that_were_read(answer):
    found = answer("В Двухголовом гиганте у меня 3 жизни и Мшистый Барсук, оппонент фробникует Storm Heron. Что будет?")
    game = found["partial"]["game"]
    assert (found["understood"], game["variant"], game["players"][0]["life"]) == (None, "two_headed_giant", 3)
    sides = {name: each["controller"] for name, each in game["objects"].items()}
    assert sides == {"Mossy Badger": "you", "Storm Heron": "opponent"}
    assert rulings.play(answer.library, found["partial"])["verdict"] == "decided"


def test_an_unknown_keeps_the_steps_before_the_words_that_stopped_it(answer):
    found = answer("My Mossy Badger attacks and Storm Heron blocks it. Then I frobnicate. Does the Badger die?")
    assert [step["type"] for step in found["partial"]["steps"]] == ["attack", "block"]
    assert answer("Can Mossy Badger attack?")["partial"] is None


def test_a_question_of_very_many_readings_is_given_up_early(answer, monkeypatch):
    from kb.questions.staging import situations

    staged, stage = [], situations.Stage
    monkeypatch.setattr(situations, "Stage", lambda *arguments: staged.append(1) or stage(*arguments))
    assert answer("a creature with flying, " * 25 + "can it block it")["verdict"] == "unknown"
    assert 0 < len(staged) < 100
