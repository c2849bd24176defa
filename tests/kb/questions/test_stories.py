"""Questions on what comes of a story, with invented cards and no rule text imported."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.questions import AskRequest, ask
from service import rulings
from tests.kb.questions.libraries import library_with
from tests.made_up_cards import atomic

RULING = {"date": "2026-01-01", "text": "If it is phased out when the creature dies, its ability won't trigger."}


def creature(name, text="", russian=None, size="2", line="Creature — Beast", **fields):
    return atomic(name, line, russian, manaCost="{1}{G}", text=text, power=size, toughness=size, **fields)


def spell(name, text, russian=None, line="Instant"):
    return atomic(name, line, russian, manaCost="{1}{R}", text=text)


CARDS = [
    creature("Mossy Badger", russian="Мшистый Барсук"),
    creature("Iron Tortoise", "Indestructible"),
    creature("Rolling Boar", "Trample", size="5"),
    creature("Grave Tallyman", "Whenever another creature dies, you gain 1 life.", rulings=[RULING]),
    creature("Brusk, Lord of Soot", line="Legendary Creature — Ogre"),
    creature("Brusk, Ash Tyrant", size="6", line="Legendary Creature — Ogre"),
    spell("Cinder Flick", "Cinder Flick deals 2 damage to any target.", "Щелчок Угля"),
    spell("Sudden Sprout", "Target creature gets +2/+2 until end of turn."),
    spell("Slow Doom", "Destroy target creature.", line="Sorcery"),
    spell("Bitter Rain", "Destroy all creatures.", line="Sorcery"),
    spell("Homeward Gust", "Return target creature to its owner's hand."),
    spell(
        "Ember Riddle", "Choose one —\n• Ember Riddle deals 1 damage to target creature.\n• Destroy target creature."
    ),
    creature("Veiled Ox", "Morph {1}", size="5"),
    creature("Road Filcher", "Whenever Road Filcher deals combat damage to a player, you gain 1 life."),
    spell("Deep Musing", "Draw two cards.", line="Sorcery"),
    atomic("Toll Arch", "Artifact", manaCost="{2}", text="Noncreature spells cost {1} more to cast."),
]


@pytest.fixture(scope="module")
def library():
    return library_with(CARDS, "stories")


def answer(library, question):
    return ask(library, AskRequest(question=question))


ANSWERED = [
    ("Does Cinder Flick kill Mossy Badger?", True),
    ("Убьёт ли Щелчок Угля Мшистого Барсука?", True),
    ("opp casts cinder flick on my mossy badger i cast sudden sprout on it in response does it survive", True),
    ("I cast Sudden Sprout on my Mossy Badger and they respond with Cinder Flick on it. Does it survive?", False),
    ("I cast Sudden Sprout on my Mossy Badger. How big is it?", "4/4"),
    ("My 2/2 gets +1/+1, and then gets a -1/-1 counter. What is its power?", 2),
    ("What does Cinder Flick cost under Toll Arch?", "{2}{R}"),
    ("I have Grave Tallyman and two other creatures, and cast Bitter Rain. How many times does it trigger?", 2),
    ("У меня Grave Tallyman, оппонент жертвует фишку. Сколько жизней я получу?", 1),
    ("Rolling Boar is blocked by a 2/2. What is the most damage it can deal to my opponent?", 3),
    ("I'm at 2 life and they Cinder Flick me. Do I lose?", True),
    ("I cast Deep Musing and draw two cards. How many cards do I draw in total?", 2),
    ("I cast Cinder Flick on their 4/4 last turn and I Cinder Flick it again this turn. Does it die?", False),
    ("@judge weird one from last night. He says it dies 🙂. Does Slow Doom kill Iron Tortoise?", False),
    ("Does Slow Doom kill Brusk?", True),
]


@pytest.mark.parametrize(("question", "value"), ANSWERED)
def test_the_answer_is_to_the_question_as_it_was_worded(library, question, value):
    found = answer(library, question)
    assert (found["verdict"], found["answer"], type(found["answer"])) == ("decided", value, type(value)), found["needs"]
    assert found["summary"].startswith(("Yes", "Да") if value is True else "No" if value is False else str(value))
    assert rulings.play(library, found["understood"])["verdict"] in ("decided", "depends")


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("I cast Ember Riddle to destroy their 2/2. Does it die?", True),
        ("I cast Ember Riddle choosing the first mode on their 2/2. Does it die?", False),
        ("Кастую Ember Riddle, выбираю 1 урон в 2/2 оппа. Оно умрет?", False),
        ("They Cinder Flick my morph. Does it die?", True),
        ("They Cinder Flick my face-down Veiled Ox and I turn it face up in response. Does it die?", False),
        ("My 2/2 gained flying until end of turn. Does it have flying?", True),
        ("They Cinder Flick my 2/2 and I pump it to a 3/3 in response. Does it die?", False),
        ("I Cinder Flick my 3/3 with two +1/+1 counters. Does it keep the counters?", True),
        ("I Homeward Gust their Mossy Badger. Does it go to their hand?", True),
        ("I Homeward Gust their Mossy Badger. Does it go to my hand?", False),
        ("I Cinder Flick their Mossy Badger. Does it go to my graveyard?", False),
        ("Я кастую Homeward Gust на Mossy Badger оппа. Он вернется мне в руку?", False),
        ("Road Filcher нанес урон плейнсволкеру. Он сработает?", False),
        ("I have a 2/2 and a 1/1 and cast Bitter Rain. Does only the 1/1 die?", None),
        ("I give my 2/2 +2/+2 and they Cinder Flick it in response. Does it die?", None),
        ("I cast Sudden Sprout on my Mossy Badger. How big is it on their turn?", None),
        ("Toll Arch was on my battlefield last turn. What does Cinder Flick cost now?", None),
    ],
)
def test_modes_faces_and_small_words_change_the_answer_or_leave_it_open(library, question, value):
    found = answer(library, question)
    assert (found["verdict"], found["answer"]) == ("unknown" if value is None else "decided", value), found["needs"]


def test_the_situation_is_read_back(library):
    found = answer(library, "opp cinder flicks my mossy badger does it die")
    assert found["read_back"] == (
        "You have Mossy Badger on the battlefield. Your opponent casts Cinder Flick, targeting Mossy Badger. "
        "Does Mossy Badger die?"
    )


def test_what_happens_has_no_value_and_says_where_the_cards_end(library):
    found = answer(library, "I have Mossy Badger and Iron Tortoise and cast Bitter Rain. What happens?")
    assert (found["verdict"], found["answer"]) == ("decided", None)
    assert "Mossy Badger is in a graveyard. Iron Tortoise is on the battlefield." in found["summary"]


@pytest.mark.parametrize(
    ("question", "verdict", "futile"),
    [
        ("Can I cast Slow Doom on Iron Tortoise?", "legal", True),
        ("Can I cast Slow Doom on Mossy Badger?", "legal", False),
        ("They cast Slow Doom on my Mossy Badger. Can I cast Sudden Sprout on it to save it?", "legal", True),
        ("They cast Cinder Flick on my Mossy Badger. Can I cast Sudden Sprout on it to save it?", "legal", False),
        ("Can I kill Iron Tortoise with Slow Doom?", "decided", True),
    ],
)
def test_an_act_that_does_not_do_what_it_is_for_is_futile(library, question, verdict, futile):
    found = answer(library, question)
    assert (found["verdict"], found["futile"], found["answer"]) == (verdict, futile, verdict == "legal")


@pytest.mark.parametrize(
    ("question", "verdict", "values"),
    [
        ("Their Rolling Boar is blocked by my 4/4. How much damage do I take?", "depends", {0, 1}),
        ("Grave Tallyman is on the battlefield. My 2/2 dies. Do I gain life?", "unknown", {True, False}),
        ("Does Cinder Flick kill Brusk?", "unknown", {True, False}),
        ("Does Cinder Flick kill Mosy Badger?", "unknown", {True}),
    ],
)
def test_each_option_is_a_whole_question_that_is_decided(library, question, verdict, values):
    found = answer(library, question)
    assert found["verdict"] == verdict, found["summary"]
    assert {answer(library, each["question"])["answer"] for each in found["options"]} == values


@pytest.mark.parametrize(
    "question",
    [
        "Does Grave Tallyman trigger?",
        "My creature gets +2/+2. How big is it?",
        "Does Cinder Flick not kill Mossy Badger?",
        "I took 3 damage and I'm at 2 life. Do I lose?",
        "He says it dies, but it is phased out. Does Cinder Flick kill Mossy Badger?",
        "Sorry I am the monarch. Does Cinder Flick kill Mossy Badger?",
    ],
)
def test_what_tells_too_little_or_too_much_is_unknown(library, question):
    assert answer(library, question)["verdict"] == "unknown"


def test_an_unknown_leads_with_the_likeliest_passage_and_then_its_reason(library):
    found = answer(library, "Does Grave Tallyman trigger if it is phased out when a creature dies?")
    assert found["best"] == {"kind": "ruling", "card": "Grave Tallyman", **RULING}
    assert found["summary"].startswith("No verdict")
    assert found["summary"].index(RULING["text"]) < found["summary"].index(found["needs"][0])


@pytest.mark.parametrize("question", [question for question, _ in ANSWERED[:-2]])
def test_one_strange_word_anywhere_undoes_an_answer(library, question):
    words = question.split()
    for place in range(0, len(words) + 1, 3):
        assert answer(library, " ".join([*words[:place], "zorbly", *words[place:]]))["verdict"] == "unknown"


WORDS = sorted({word for question, _ in ANSWERED for word in question.split()} | {"0", "99", "twice", "it", "'s", "("})


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.sampled_from([question for question, _ in ANSWERED]), st.data())
def test_a_garbled_story_still_gets_an_answer(library, question, data):
    words = question.split()
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(words) - 1))
        words[place : place + data.draw(st.integers(0, 1))] = [data.draw(st.sampled_from(WORDS))]
    found = answer(library, " ".join(words))
    assert (found["verdict"] == "unknown") == bool(found["needs"])


def test_the_stories_of_one_question_share_one_bound_on_their_work(library, monkeypatch):
    question = "I cast Cinder Flick on my opponent's Mossy Badger. Does it die?"
    assert answer(library, question)["answer"] is True
    monkeypatch.setattr("kb.questions.engine._MOST_WORK", 10)
    assert [each["code"] for each in answer(library, question)["reasons"]] == ["search_limit"]
