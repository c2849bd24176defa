"""Questions on invented cards, with no rule text imported."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from corpus.errors import BadInputError
from kb.questions import AskRequest, ask
from service import rulings
from tests.kb.questions.libraries import library_with
from tests.made_up_cards import atomic
from tests.real_texts import library_of

LEGAL = {"commander": "Legal", "modern": "Legal"}


def creature(name, russian, text="", cost="{1}{G}", line="Creature — Beast", **fields):
    return atomic(name, line, russian, manaCost=cost, text=text, power="2", toughness="2", legalities=LEGAL, **fields)


CARDS = [
    creature("Mossy Badger", "Мшистый Барсук"),
    creature(
        "Storm Heron", "Грозовая Цапля", "Flying", "{1}{U}", rulings=[{"date": "2026-01-01", "text": "It soars."}]
    ),
    creature("Shy Newt", "Робкий Тритон", "Hexproof"),
    creature("Ember Adept", "Огненный Адепт", "{T}: This creature deals 1 damage to any target.", "{2}{R}"),
    creature("Brusk, Lord of Soot", "Бруск, Владыка Сажи", cost="{2}{R}", line="Legendary Creature — Ogre"),
    creature("Pond Wyrm", "Прудовый Змей", "This creature can't attack unless defending player controls an Island."),
    atomic(
        "Cinder Flick",
        "Instant",
        "Щелчок Угля",
        manaCost="{R}",
        text="Cinder Flick deals 1 damage to any target.",
        legalities=LEGAL,
    ),
    atomic("Polite Refusal", "Instant", manaCost="{U}{U}", text="Counter target spell.", legalities=LEGAL),
    atomic(
        "Slow Doom",
        "Sorcery",
        manaCost="{B}",
        text="Destroy target creature.",
        legalities={"commander": "Legal", "modern": "Banned"},
    ),
    atomic(
        "Lullaby Chains",
        "Enchantment — Aura",
        manaCost="{W}",
        text="Enchant creature\nEnchanted creature can't attack or block.",
    ),
    atomic("Tin Cart", "Artifact — Vehicle", manaCost="{2}", text="Crew 1", power="3", toughness="3"),
    *(atomic(name, f"Basic Land — {name}", legalities=LEGAL) for name in ("Plains", "Island", "Mountain")),
]


@pytest.fixture(scope="module")
def library():
    return library_with(CARDS, "asking")


def answer(library, question, **fields):
    return ask(library, AskRequest(question=question, **fields))


DECIDED = [
    ("Can Storm Heron block Mossy Badger?", "legal"),
    ("Can Storm Heron be blocked by Mossy Badger?", "illegal"),
    ("can mossy badger block storm heron", "illegal"),
    ("Можно ли Мшистым Барсуком заблокировать Грозовую Цаплю?", "illegal"),
    ("Можно ли Мшистого Барсука заблокировать Грозовой Цаплей?", "legal"),
    ("Меня атакует Storm Heron. Могут ли мои существа без полёта и захвата её заблокировать?", "illegal"),
    ("Lullaby Chains is on my Mossy Badger. Can the Badger attack?", "illegal"),
    ("Can Mossy Badger attack the turn I cast it?", "illegal"),
    ("I cast Mossy Badger last turn. Can it attack?", "legal"),
    ("Is it illegal to attack with a tapped Mossy Badger?", "illegal"),
    ("My opponent controls an Island. Can Pond Wyrm attack?", "legal"),
    ("My opponent has no Islands. Can Pond Wyrm attack?", "illegal"),
    ("Can I target my own Shy Newt with Cinder Flick?", "legal"),
    ("Можно ли сыграть Щелчок Угля в Робкого Тритона оппонента?", "illegal"),
    ("Can I cast Slow Doom in my main phase?", "legal"),
    ("Can I cast Slow Doom in response to Cinder Flick?", "illegal"),
    ("The stack is empty. Can I cast Polite Refusal?", "illegal"),
    ("Can I cast Polite Refusal with an Island and a Mountain?", "illegal"),
    ("Могу я пингануть Огненным Адептом оппонента в его апкип?", "legal"),
    ("I want to crew Tin Cart with Mossy Badger. Is that allowed?", "legal"),
    ("I have played a land this turn. Can I play another?", "illegal"),
    ("I'm at 3 life. Can I pay 4 life?", "illegal"),
    ("Can I put Polite Refusal in my Brusk deck?", "illegal"),
    ("Может ли Бруск, Владыка Сажи быть командиром?", "legal"),
    ("Can I run five copies of Cinder Flick in Modern?", "illegal"),
    ("Is Slow Doom legal in Modern?", "illegal"),
    ("Can I attack with Mossy Badger and Storm Heron at once?", "legal"),
    ("Can I cast Brusk, Lord of Soot from the command zone?", "legal"),
    ("Can I cast Polite Refusal with an empty stack?", "illegal"),
    ("Можно ли направить Щелчок Угля в самого себя?", "legal"),
    ("I have a turn marker and the player two seats to my left has a turn marker. Can I begin my turn?", "illegal"),
    ("I have a turn marker and the player four seats to my left has a turn marker. Can I begin my turn?", "legal"),
]


@pytest.mark.parametrize(("question", "verdict"), DECIDED)
def test_what_was_understood_gets_the_same_ruling_from_its_own_route(library, question, verdict):
    found = answer(library, question)
    assert found["verdict"] == verdict, found["needs"]
    rule = {"/v1/decks/check": rulings.check_deck, "/v1/play": rulings.play}.get(found["route"], rulings.adjudicate)
    again = rule(library, found["understood"])
    # A story that can be played is `decided`.
    assert again["verdict"] == ("decided" if (found["route"], verdict) == ("/v1/play", "legal") else verdict)
    # In a story, the steps that decide are those that bear on what was asked.
    told, shown = ([step | {"role": None} for step in each["chain"]] for each in (again, found))
    assert told == shown[: len(told)]


@pytest.mark.parametrize(
    ("question", "need"),
    [
        ("Can Cinder Flick target Shy Newt?", "leaves open"),
        ("Can my creature block Storm Heron?", "leaves open"),
        ("Can Pond Wyrm attack?", "What else there is"),
        ("Can Tin Cart attack?", "Crew 1"),
        ("Can't Mossy Badger attack?", "n't"),
        ("Can Mossy Badger attack? Can Storm Heron block?", "One question"),
        ("Can Mossy Badger attack unless it rains?", "“unless” and “rains”"),
        ("Can Mosy Badger attack?", "Mosy"),
        ("What is the penalty for playing two lands?", "question of tournament policy"),
        ("Какой штраф за лишнюю карту?", "о турнирных правилах"),
    ],
)
def test_an_unknown_says_what_is_missing(library, question, need):
    found = answer(library, question)
    assert found["verdict"] == "unknown"
    assert need in " ".join(found["needs"])
    assert not any(step["role"] == "decisive" for step in found["chain"])


@pytest.mark.parametrize("question", [question for question, _ in DECIDED])
def test_one_strange_word_anywhere_undoes_a_verdict(library, question):
    words = question.split()
    for place in range(0, len(words) + 1, 2):
        found = answer(library, " ".join([*words[:place], "zorbly", *words[place:]]))
        assert found["verdict"] == "unknown"
        assert any("zorbly" in piece for piece in found["not_understood"])


def test_an_unknown_brings_the_cards_and_the_related_rules(library):
    found = answer(library, "What happens if Storm Heron loses flying after blockers are declared?")
    assert (found["verdict"], found["understood"], found["route"]) == ("unknown", None, None)
    (card,) = found["cards"]
    assert (card["text"], card["rulings"][0]["text"]) == ("Flying", "It soars.")
    assert any(hit["rule"].startswith(("702.9", "509")) for hit in found["related"])


def test_the_answer_is_in_the_askers_language_unless_one_is_stated(library):
    assert answer(library, "Может ли Mossy Badger атаковать?")["lang"] == "ru"
    assert answer(library, "Can Мшистый Барсук attack?")["lang"] == "en"
    stated = answer(library, "Может ли Mossy Badger атаковать?", lang="en")
    assert (stated["lang"], stated["summary"].isascii()) == ("en", True)


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Может ли император атаковать на первом ходу?", "illegal"),
        ("Can a creature with flying be blocked by a creature with reach?", "legal"),
        ("In Two-Headed Giant, may I look at my teammate’s hand?", "legal"),
        ("Range of influence 1, six players. Can I attack the player two seats to my left?", "illegal"),
        ("Six players. Can I attack the player two seats to my left?", "legal"),
        ("Range of influence 1, six players. Can I attack an opponent?", "unknown"),
        ("Можно ли играть в Императора командами три на четыре?", "illegal"),
        ("Can Mossy Badger attack?", "unknown"),
    ],
)
def test_with_nothing_imported(question, verdict):
    assert answer(library_of(), question)["verdict"] == verdict


def test_a_blank_or_endless_question_is_refused(library):
    with pytest.raises(BadInputError, match="empty"):
        answer(library, " \u200b ")
    with pytest.raises(ValidationError, match="2000"):
        AskRequest(question="a" * 2001)


WORDS = sorted({word for question, _ in DECIDED for word in question.split()} | {"0", "99", "2/2", "+1", "'s", "("})


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.sampled_from([question for question, _ in DECIDED]), st.data())
def test_a_garbled_question_still_gets_an_answer(library, question, data):
    words = question.split()
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(words) - 1))
        words[place : place + data.draw(st.integers(0, 1))] = [data.draw(st.sampled_from(WORDS))]
    found = answer(library, " ".join(words))
    assert (found["verdict"] == "unknown") == bool(found["needs"])
    assert all(piece in " ".join(words) for piece in found["not_understood"])
