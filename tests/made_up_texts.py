"""An invented rulebook about a tea party, its translation and a card file, in the real files' shapes."""

import gzip
import json

RULES = """\
1. Tea Concepts

100. General

100.1. A party has two or more guests and one pot. See section 8, “Large Parties.”

100.1a A guest may bring 100 biscuits. See rules 801.2a–c and 801.

100.2. The host pours first.
     Nobody pours twice running.
Example: Ada pours for Bo, who holds Copper Kettle. Bo may not pour back (see rule 100.1).

Example: Bo spills.

7. Further Customs

701. Keyword Actions

701.1. Some verbs are customs.

701.2. Stir and Sip

701.2a To stir a cup, move a spoon in it.

702. Keyword Abilities

702.1. Some abilities have names. The ability words are brew, second cup, and steep.

702.2. Piping

702.2a Piping is a static ability.

702.2b A cup with piping can’t be sipped.

8. Large Parties

800. General

800.1. A large party has 3 or more guests.

800.2. A guest who leaves takes their cup along. See rule 801.3.

801. Reach

801.1. Reach is how far a guest can pass a plate, counted in 2 directions.

801.2. Three things are passed.

801.2a Sugar goes left.

801.2b Milk goes right.

801.2c Lemon stays where it is. See rule 100.2.

801.3. A guest can pass only within reach.
Example: Ada has reach 1 and can’t pass to Cy.
"""

GLOSSARY = """\
Cup, Mug
1. What holds tea.
2. What a guest takes along. See rule 800.2.

Reach
How far a guest passes. See rule 801, “Reach.”
"""

RUSSIAN = """\
Magic: The Gathering Comprehensive Rules: 8. Большие чаепития

800. Общие понятия

Анна 19.02.14 в 10:25

800.1. На большом чаепитии 3 гостя или больше.

Анна 19.02.14 в 10:26

800.2. Уходящий гость забирает свою чашку. См. правило 801.3.

Борис 20.02.14 в 08:00

801. Досягаемость

801.1. Досягаемость — это то, как далеко гость передаёт тарелку в 2 стороны.

801.2. Передают три вещи.

801.2a Сахар идёт налево.

801.2b Молоко идёт направо.

801.2c Лимон остаётся на месте. См. правило 100.2.

801.3. Гость передаёт только в пределах досягаемости.

Пример: У Ады досягаемость 1, и она не может передать тарелку Саю.

Анна 21.02.14 в 09:00
"""


def english(date="March 3, 2020", rules=RULES, glossary=GLOSSARY):
    headings = [line for line in rules.splitlines() if line.partition(". ")[0].isdigit()]
    title = "Magic: The Gathering Comprehensive Rules"
    parts = [title, f"These rules are effective as of {date}.", "Contents", *headings, "Glossary", "Credits", rules]
    return "\n\n".join([*parts, "Glossary", glossary, "Credits", "Made up for tests.\n"])


def later_english(date="May 5, 2021"):
    """A new 801.3 moves the old one to 801.4, and 801.2b is reworded."""
    rules = RULES.replace("801.3", "801.4").replace("801.4. A", "801.3. Nobody stands on a chair.\n\n801.4. A")
    return english(date, rules.replace("Milk goes right.", "Milk goes right, slowly."))


def card_file():
    card = {"name": "Copper Kettle", "type": "Artifact", "layout": "normal", "manaCost": "{1}", "colorIdentity": []}
    body = {"meta": {"date": "2020-01-01", "version": "5"}, "data": {"Copper Kettle": [card]}}
    return gzip.compress(json.dumps(body).encode(), mtime=0)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_corpus(folder):
    """Two editions, a translation of the first, and a card."""
    write(folder / "en" / "first.txt", english())
    write(folder / "en" / "later.txt", later_english())
    write(folder / "russian.txt", RUSSIAN)
    write(folder / "cards.json.gz", card_file())
    return folder
