"""The whole catalogue, against itself and against the source that uses it."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

from ontology.messages import card_name, catalogue, person, say
from ontology.messages.catalogue import FOLDER, entries

ROOT = FOLDER.parent.parent
FILES = sorted({path.stem for path in FOLDER.glob("*/*.ftl")})
# What Russian cards and judges leave in Latin letters: names, abbreviations and the like. Capitals alone, and
# whatever stands in backticks (commands, fields, values), pass too.
LATIN = {
    "planeswalker", "magic", "oracle", "rulechain", "scryfall", "mtgjson", "wizards", "of", "the", "coast",
    "python", "turtle", "arena",
}  # fmt: skip


class Parts(visitor.Visitor):
    def __init__(self, node):
        self.arguments, self.named, self.texts, self.references = set(), set(), [], []
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.arguments.add(node.id.name)

    def visit_TextElement(self, node):  # noqa: N802
        self.texts.append(node.value)

    def visit_StringLiteral(self, node):  # noqa: N802
        self.texts.append(node.parse()["value"])

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.append(node.id.name)

    visit_TermReference = visit_MessageReference  # noqa: N815

    def visit_FunctionReference(self, node):  # noqa: N802
        first = node.arguments.positional[0]
        if node.id.name != "NUMBER":
            self.named.add(first.id.name)
        self.visit(node.arguments.positional)


@cache
def messages(file, lang):
    body = FluentParser().parse((FOLDER / lang / f"{file}.ftl").read_text(encoding="utf-8")).body
    assert not [entry.content for entry in body if isinstance(entry, fluent.Junk | fluent.Term)]
    found = [entry for entry in body if isinstance(entry, fluent.Message)]
    assert [entry.id.name for entry in found] == list(entries(file, lang)), "a code is repeated"
    return {entry.id.name: Parts(entry.value) for entry in found}


@cache
def source():
    """Every string literal, every f-string's start, and every call of `say` with its file."""
    literals, starts, calls = set(), set(), []
    for path in (path for top in ("corpus", "kb", "ontology", "service") for path in (ROOT / top).rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        # The command line has a `say` of its own, which prints.
        is_imported = re.search(r"from ontology.messages import (?:\([^)]*|.*)\bsay\b", text)
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                literals.add(node.value)
            elif isinstance(node, ast.JoinedStr) and node.values and isinstance(node.values[0], ast.Constant):
                starts.add(node.values[0].value)
            elif isinstance(node, ast.Call) and ast.unparse(node.func) == ("say" if is_imported else "messages.say"):
                calls.append((path.relative_to(ROOT), node))
    return literals, tuple(start for start in starts if re.fullmatch(r"[a-z]\w*-[\w-]*", start)), calls


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_codes_and_arguments(file):
    english, russian = messages(file, "en"), messages(file, "ru")
    assert english.keys() == russian.keys()
    assert [code for code in english if not code.startswith(f"{file}-")] == []
    assert [code for code in english if english[code].arguments != russian[code].arguments] == []


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("file", FILES)
def test_each_message_can_be_worded(file, lang):
    for code, parts in messages(file, lang).items():
        assert not parts.references, code
        arguments = {name: card_name("Moss Imp") if name in parts.named else 2 for name in parts.arguments}
        assert say(code, **arguments).in_(lang)


@pytest.mark.parametrize("file", FILES)
def test_no_english_leaks_into_russian(file):
    leaks = {}
    for code, parts in messages(file, "ru").items():
        prose = re.sub(r"`[^`]*`", "", " ".join(parts.texts))
        words = [word for word in re.findall("[A-Za-z][A-Za-z_]+", prose) if not word.isupper()]
        if strange := [word for word in words if word.lower() not in LATIN]:
            leaks[code] = strange
    assert leaks == {}


@pytest.mark.parametrize("file", FILES)
def test_each_message_is_used(file):
    literals, starts, _ = source()
    # The terms are there for whoever needs them.
    assert file == "terms" or [c for c in entries(file, "en") if c not in literals and not c.startswith(starts)] == []


def test_each_code_in_the_source_exists_and_gets_its_arguments():
    catalogue = {code: parts for file in FILES for code, parts in messages(file, "en").items()}
    faults = []
    for path, call in source()[2]:
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for choice in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(choice, ast.JoinedStr) and isinstance(choice.values[0], ast.Constant):
                if not any(code.startswith(choice.values[0].value) for code in catalogue):
                    faults.append(f"{path}:{call.lineno}: no code starts with {choice.values[0].value}")
            elif isinstance(choice, ast.Constant):
                if choice.value not in catalogue:
                    faults.append(f"{path}:{call.lineno}: there is no {choice.value}")
                elif None not in given and (lacking := catalogue[choice.value].arguments - given):
                    faults.append(f"{path}:{call.lineno}: {choice.value} lacks {lacking}")
    assert faults == []


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_plain_message_is_worded_as_fluent_words_it(lang):
    codes = [code for file in FILES for code in entries(file, lang)]
    plain = {code: found[1] for code in codes if (found := catalogue._plain(code, lang))}
    assert len(plain) > len(codes) // 2
    for value in (person("you"), card_name("Moss Imp", "Моховой Бес", "creature")):
        for code, slots in plain.items():
            arguments = tuple((slot.name, value) for slot in slots)
            assert catalogue.word(code, arguments, lang) == catalogue._by_fluent(code, arguments, lang), code
