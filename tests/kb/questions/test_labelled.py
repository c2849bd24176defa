import pytest

from kb.questions import AskRequest, ask
from tests.kb.questions.labels import ACTS, FOLDER, grade, grade_of_a_story, labelled
from tests.real_texts import real_library

EVERY = 6


@pytest.mark.parametrize("name", ACTS)
def test_questions_on_what_is_allowed_are_mostly_decided_and_never_wrongly(name):
    pairs = labelled(name, every=EVERY)
    graded = grade(real_library(), pairs)
    assert graded["wrong"] == []
    assert len(graded["right"]) >= 0.75 * len(pairs), graded["unknown"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_questions_on_stories_are_mostly_decided_and_never_wrongly(lang):
    pairs = labelled("stories", lang, EVERY)
    graded = grade(real_library(), pairs, grade_of_a_story)
    assert graded["wrong"] == []
    assert len(graded["right"]) >= 0.7 * len(pairs), graded["unknown"]


@pytest.mark.parametrize(("name", "share"), [("traps", 0.3), ("lookalikes", 0.22)])
def test_no_trap_draws_the_wrong_verdict_and_not_by_deciding_nothing(name, share):
    pairs = labelled(name, every=EVERY)
    graded = grade(real_library(), pairs)
    assert graded["wrong"] == []
    assert len(graded["right"]) >= share * len(pairs)


def test_a_fact_that_is_told_loosely_is_read_or_stops_the_reading():
    pairs = labelled("reports")
    graded = grade(real_library(), pairs, grade_of_a_story)
    assert graded["wrong"] == []
    assert sum(question in graded["right"] for question, label in pairs if label != "undecided") >= 15


@pytest.mark.parametrize("name", ["mended", *sorted(each.stem for each in FOLDER.glob("told-*.yaml"))])
def test_each_way_of_telling_a_story_gets_its_label(name):
    graded = grade(real_library(), labelled(name), grade_of_a_story)
    assert graded["wrong"] + graded["unknown"] == []


@pytest.mark.parametrize(
    ("question", "meant"),
    [
        ("Can Serra Angle block Wind Drake?", "Can Serra Angel block Wind Drake?"),
        ("Can Gaint Spider block Wind Drake?", "Can Giant Spider block Wind Drake?"),
        ("Does Lightening Bolt kill Hill Giant?", "Does Lightning Bolt kill Hill Giant?"),
        ("Может ли Ангел Серы атаковать?", "Может ли «Ангел Серры» атаковать?"),
        ("Can I cast Counterspel on Wind Drake?", "Can I cast Counterspell on Wind Drake?"),
        ("Does Wrath of Good kill Hill Giant?", "Does Wrath of God kill Hill Giant?"),
        ("Can Serra attack?", "Can Serra Angel attack?"),
        # Only one of these has a Russian name in the card data.
        ("Сколько стоит Шеолдред?", "Сколько стоит Sheoldred, the Apocalypse?"),
        ("Могу ли я разыграть Карна за четыре маны?", "Могу ли я разыграть Karn, Silver Golem за четыре маны?"),
        ("What does Elesh Norn cost?", "What does Elesh Norn, Grand Cenobite cost?"),
        ("Может ли Атракса быть командиром?", None),
        ("Does Lightning Bolt kill Sheoldred?", None),
        ("What does Sheoldred cost?", "What does Sheoldred, the Apocalypse cost?"),
    ],
)
def test_a_misspelt_or_shared_name_is_asked_about_only_where_it_matters(question, meant):
    answer = ask(real_library(), AskRequest(question=question))
    assert (answer["verdict"] == "unknown") == (meant is not None)
    assert meant is None or meant in [each["question"] for each in answer["options"]]


@pytest.mark.parametrize(
    ("card", "color", "verdict"),
    [
        ("Steam Vents", "green", "illegal"),
        ("Sulfurous Springs", "red", "legal"),
        ("River of Tears", "black", "unknown"),
        ("Bloom Tender", "red", "unknown"),
        ("Branchloft Pathway", "white", "unknown"),
    ],
)
def test_a_colour_of_mana_is_denied_only_of_a_card_that_always_makes_the_same(card, color, verdict):
    assert ask(real_library(), AskRequest(question=f"Can I tap {card} for {color} mana?"))["verdict"] == verdict


@pytest.mark.parametrize("question", ["Can I attack with the Ring?", "Can I cast my signature spell?"])
def test_words_of_the_game_are_no_card_names(question):
    answer = ask(real_library(), AskRequest(question=question))
    assert (answer["verdict"], answer["cards"], answer["options"]) == ("unknown", [], [])


def test_a_nickname_is_said_to_be_one_and_brackets_make_a_name_exact():
    answer = ask(real_library(), AskRequest(question="Does bolt kill Hill Giant?"))
    assert answer["assumptions"][0] == "“bolt” is taken to be Lightning Bolt."
    answer = ask(real_library(), AskRequest(question="Can [[Serra]] attack?"))
    assert list(answer["understood"]["game"]["objects"]) == ["Serra"]


def test_an_old_ban_list_is_the_headline_and_no_passage_is_offered():
    answer = ask(real_library(), AskRequest(question="Is Fury legal in Modern?"))
    assert (answer["verdict"], answer["likely"], answer["best"]) == ("unknown", "legal", None)
    assert answer["summary"].startswith(f"No verdict. {answer['needs'][0]}")


@pytest.mark.parametrize(
    "question",
    [
        "Can I target Darksteel Colossus with Murder?",
        "Can I cast Counterspell on Supreme Verdict?",
        "Can I use Murder on Grizzly Bears?",
        "My opponent casts Wrath of God. Can I respond with Negate?",
    ],
)
def test_a_question_on_what_is_allowed_is_decided_whatever_comes_of_the_act(question):
    assert grade(real_library(), [(question, "legal")])["right"] == [question]


@pytest.mark.parametrize(("lang", "name"), [("ru", "существо"), ("en", "creature")])
def test_an_unnamed_object_is_named_in_the_language_of_the_answer(lang, name):
    answer = ask(real_library(), AskRequest(question="Может ли император атаковать на первом ходу?", lang=lang))
    assert answer["verdict"] == "illegal"
    assert list(answer["understood"]["game"]["objects"]) == [name]


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("Гнев Богов", ["Anger of the Gods"]),
        # It is printed as «Гнев Божий», and the list of nicknames has this word-for-word name.
        ("Гнев Бога", ["Wrath of God"]),
        ("Гнев Предков", ["Ancestral Anger"]),
        ("Гнев Предка", []),
    ],
)
def test_the_fixed_part_of_a_russian_name_must_be_as_printed(name, cards):
    answer = ask(real_library(), AskRequest(question=f"Можно ли разыграть {name} в ход противника?"))
    assert answer["verdict"] == ("illegal" if cards else "unknown")
    assert [each["name"] for each in answer["cards"]] == cards


def test_each_card_is_credited_with_its_own_triggers():
    question = "I have Syndic of Tithes and Basilica Screecher. I cast Opt. How many extort triggers do I get?"
    summary = ask(real_library(), AskRequest(question=question))["summary"]
    assert summary == "2. Syndic of Tithes triggers once. Basilica Screecher triggers once."


def test_a_question_on_how_a_combat_ends_plays_all_of_it():
    question = "Оппонент атакует Тифозными Крысами, я блокирую их Гигантским Пауком. Чем закончится бой?"
    assert "наносит 1 повреждение" in ask(real_library(), AskRequest(question=question))["summary"]
