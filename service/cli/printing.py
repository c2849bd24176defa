"""Rulings and rule texts, for a person to read."""

from collections.abc import Iterable, Mapping
from typing import Any

import typer

from ontology import messages
from ontology.messages import Lang
from service.cli.aftermath import aftermath
from service.cli.terminal import one_line, safe, say

_COLORS = {"legal": "green", "decided": "green", "illegal": "red", "depends": "yellow", "unknown": "yellow"}


def label(key: str, lang: Lang) -> str:
    return messages.say(f"printed-label-{key}").in_(lang)


def change_label(kind: str | None, lang: Lang) -> str:
    return messages.say(f"printed-change-{kind}").in_(lang) if kind else ""


def print_ruling(ruling: Mapping[str, Any], lang: Lang) -> None:
    verdict = ruling["verdict"]
    say(f"{label(verdict, lang).upper()}: {ruling['summary']}", color=_COLORS[verdict], bold=True)
    if ruling["likely"]:
        say(f"{label('likely', lang)}: {label(ruling['likely'], lang)}")
    print_list("outcomes", map(_outcome, ruling.get("outcomes") or ()), lang)
    print_list("timeline", (line["what"] for line in ruling.get("timeline") or ()), lang)
    quoted = set()
    for step in ruling["chain"]:
        marks = [label(step["role"], lang), *([] if step["verified"] else [label("unverified", lang)])]
        say(f"\n{step['rule']} ({', '.join(marks)}) {step['because']}", bold=step["role"] == "decisive")
        if step["rule"] not in quoted:
            quoted.add(step["rule"])
            print_text(step["text"], lang, indent=4)
    for key in ("needs", "assumptions", "warnings"):
        print_list(key, ruling.get(key, ()), lang)
    if ruling.get("answers"):
        # The summary has said them in words, and their values are English.
        print_data("answers", ruling["answers"] if lang == "en" else None, lang)
    elif ruling.get("after"):
        print_list("after", (line.in_(lang) for line in aftermath(ruling["after"])), lang)
    say(f"\n{label('edition', lang)} {ruling['edition']}.")


def _outcome(outcome: Mapping[str, Any]) -> str:
    return " ".join([*(choice["says"] for choice in outcome["choices"]), outcome["summary"]])


def print_answer(answer: Mapping[str, Any], lang: Lang) -> None:
    print_ruling(answer, lang)
    print_list("read_back", filter(None, [answer["read_back"]]), lang)
    print_list("options", (f"{each['label']} → {each['question']}" for each in answer["options"]), lang)
    print_data("understood", answer["understood"], lang)
    if answer["verdict"] == "unknown":
        print_cards(answer["cards"])
        if answer["related"]:
            say(f"\n{label('related', lang)}:", bold=True)
            print_hits(answer["related"], lang)


def print_text(text: Mapping[str, Any], lang: Lang, indent: int = 0) -> None:
    """Both languages, the reader's own first."""
    for language in ("ru", "en") if lang == "ru" else ("en", "ru"):
        if not (version := text[language]):
            continue
        marks = [label(version["source"], lang)]
        if version.get("status") == "outdated" and version["source"] == "digest":
            marks.append(label("possibly-outdated", lang))
        elif version.get("status") == "outdated":
            marks += [*(version[key] for key in ("number", "edition") if key in version), label("outdated", lang)]
        say(f"[{', '.join(marks)}] {version['text']}", indent=indent, paragraphs=True)
        for erratum in version.get("errata", ()):
            say(f"[{label('erratum', lang)}] {erratum[lang]}", indent=indent, color="yellow")
        if "digest" in version:
            say(f"[{label('digest', lang)}] {version['digest']}", indent=indent)


def print_list(title: str, lines: Iterable[str], lang: Lang) -> None:
    for position, line in enumerate(lines):
        if position == 0:
            say(f"\n{label(title, lang)}:", bold=True)
        say(f"- {line}", indent=2)


def print_data(title: str, data: Any, lang: Lang) -> None:
    if data:
        import yaml

        say(f"\n{label(title, lang)}:", bold=True)
        text = yaml.safe_dump(_in_lines(data), allow_unicode=True, sort_keys=False, default_flow_style=None, width=100)
        say(text.rstrip(), indent=2, paragraphs=True)


def _in_lines(data: Any) -> Any:
    if isinstance(data, dict):
        return {_in_lines(key): _in_lines(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_in_lines, data))
    return one_line(data) if isinstance(data, str) else data


def print_changed_words(runs: Iterable[Mapping[str, Any]]) -> None:
    """The brackets stay, so that the changes show without colour."""
    styles = {"same": ("{}", None), "removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green")}
    parts = [
        typer.style(styles[run["change"]][0].format(safe(run["text"])), fg=styles[run["change"]][1]) for run in runs
    ]
    if parts:
        typer.echo("    " + "".join(parts).replace("\n", "\n    "))


def print_hits(hits: Iterable[Mapping[str, Any]], lang: Lang) -> None:
    for hit in hits:
        say(f"{hit['rule']}  {hit['heading']}", bold=True)
        snippet, parts, position = hit["snippet"], [], 0
        for mark in hit["marks"]:
            marked = typer.style(safe(snippet[mark["start"] : mark["end"]]), fg="cyan")
            parts += [safe(snippet[position : mark["start"]]), marked]
            position = mark["end"]
        source = "" if hit["snippet_source"] == "official" else f"[{label(hit['snippet_source'], lang)}] "
        typer.echo("    " + source + "".join(parts) + safe(snippet[position:]))


def print_cards(cards: Iterable[Mapping[str, Any]]) -> None:
    for card in cards:
        say(f"\n{card['name']} {card['mana_cost']}  {card['type_line']}", bold=True)
        say(card["text"], indent=4, paragraphs=True)
        for ruling in card["rulings"]:
            say(f"- {ruling['date']}: {ruling['text']}", indent=4, paragraphs=True)
