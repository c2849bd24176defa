import pytest

from kb.questions import AskRequest, ask
from kb.questions.choices import UnclearError
from kb.questions.lexemes import lex
from kb.questions.translation.attempt import translated
from kb.search.loading import names_of
from tests.real_texts import real_library


def in_english(question):
    library = real_library()

    def lexed(text):
        return lex(text, names_of(library), library.cards, for_stories=True)

    return translated(question, lexed(question), lexed, None, is_whole=True).english.text


@pytest.mark.parametrize(
    ("russian", "english"),
    [
        ("Ветряного Дрейка блокирует Гигантский Паук. он умрёт?", "Giant Spider blocks Wind Drake. does it die?"),
        (
            "Hill Giant изгнали Swords to Plowshares. что будет?",
            "Hill Giant was exiled by Swords to Plowshares. what happens?",
        ),
        (
            "у меня две карты в руке, у оппа пять. могу кастовать Шок?",
            "i have two cards in my hand, my opponent has five cards in his hand. can i cast Shock?",
        ),
        ("могу кинуть Шок в оппа, ой нет, в себя?", "can i cast Shock on myself?"),
        (
            "у меня Hill Giant, атакую им и Гризли. что будет?",
            "i have Hill Giant, i attack with it and Grizzly Bears. what happens?",
        ),
        (
            "опп вывел Ветряного Дрейка. могу изгнать его Дорогой Изгнания?",
            "my opponent played Wind Drake. can i exile it with Path to Exile?",
        ),
    ],
)
def test_cases_and_endings_give_the_english_order(russian, english):
    assert in_english(russian) == english


@pytest.mark.parametrize(
    "russian",
    [
        "у оппа Гризли, разыграл Шок. они умрут?",
        "опп блочит Hill Giant. он умрёт?",
        "у оппа 2 жизни и Hill Giant. кидаю в него Шок. я выиграл?",
        "кидаю Шок не в Талию, Стража Трейбена, а в Гризли. они умрут?",
        "кидаю Шок в Гризли. они не умрут?",
    ],
)
def test_what_russian_leaves_open_is_not_settled_by_the_translation(russian):
    with pytest.raises(UnclearError):
        in_english(russian)


def test_what_the_english_leaves_unread_is_pointed_at_in_the_askers_own_words():
    answer = ask(real_library(), AskRequest(question="у меня Hill Giant. я тасую Гризли. гигант умрёт?"))
    assert (answer["verdict"], answer["not_understood"]) == ("unknown", ["я тасую Гризли"])
