"""Commands for those who keep the rules, the pins and the translation up to date."""

import getpass
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from corpus.errors import BadInputError, asked_language
from corpus.files import replacing
from kb.home import Home
from ontology import messages
from service.cli.printing import print_changed_words
from service.cli.terminal import EditionOption, Exit, JsonOption, LangOption, note, open_rulechain, say, show, tell

_FORMAT_BY_SUFFIX = {".nq": "nquads", ".jsonld": "jsonld", ".json": "jsonld"}


def check(edition: EditionOption = None, lang: LangOption = None, as_json: JsonOption = False) -> None:
    """Check the predicates against an edition's rules, and list the pins that moved, were reworded or are gone."""
    report = open_rulechain().check(edition=edition, lang=asked_language())
    show(report, as_json, _print_check)
    raise typer.Exit(Exit.DONE if report["ok"] else Exit.ILLEGAL_OR_FAILED)


def repin(
    rules: Annotated[
        list[str] | None, typer.Argument(help="As `check` lists them, or PIN=NUMBER for one it lost.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Every rule that `check` lists as reworded.")] = False,
    reviewer: Annotated[str | None, typer.Option(help="Who read the changes; by default your login name.")] = None,
    shipped: Annotated[bool, typer.Option("--shipped", help="In a checkout: write to the program's own file.")] = False,
    edition: EditionOption = None,
    as_json: JsonOption = False,
) -> None:
    """Accept an edition's new wordings, once you have read them and the predicates still hold."""
    from kb.checker.check import repin as accept

    if every == bool(rules):
        raise BadInputError("name the rules that you have reviewed, or give --all")
    home = Home()
    report = accept(
        home.open(note),
        edition,
        rules or None,
        home=None if shipped else home.path,
        reviewer=reviewer or getpass.getuser(),
    )
    # Build now, so that a running server picks the reviews up.
    if not shipped:
        home.open(note)
    show(report, as_json, _print_repin)


def translation(edition: EditionOption = None, lang: LangOption = None, as_json: JsonOption = False) -> None:
    """The translators' report: what is untranslated or outdated, and where the languages differ."""
    show(open_rulechain().translation(edition=edition, lang=asked_language()), as_json, _print_translation)


def export(
    format: Annotated[
        str | None, typer.Option("--format", "-f", help="turtle (the default), nquads or jsonld.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")] = None,
) -> None:
    """Write the graph as Turtle, N-Quads or JSON-LD."""
    library = Home().open(note)
    if output is None:
        library.export(sys.stdout.buffer, format or "turtle")
        return
    try:
        with replacing(output) as file:
            library.export(file, format or _FORMAT_BY_SUFFIX.get(output.suffix, "turtle"))
    except OSError as error:
        raise BadInputError(f"{output} can't be written: {error.strerror}") from None


def _print_check(report: Mapping[str, Any]) -> None:
    for pin in report["pins"]:
        _print_pin(pin, f" -> {pin['number']}" if pin["number"] not in (None, pin["reference"]) else "")
    for pin in report["policy_pins"]:
        _print_pin(pin, f" -> {pin['number'] or '-'}")
    for change in ("reworded", "unsummarised"):
        if passages := [each["passage"] for each in report["digest"] if each["change"] == change]:
            title = messages.say(f"upkeep-digest-{change}", count=len(passages)).in_(asked_language())
            say(f"{title}: {'; '.join(passages)}", color="yellow")
    for fault in report["faults"]:
        tell(messages.say("upkeep-fault", fault=fault["message"]), color="red")
    tell(
        messages.say(
            "upkeep-cited", edition=report["edition"], predicates=report["predicates"], rules=report["cited_rules"]
        )
    )
    for key in ("counts", "scope"):
        tell(messages.say(f"upkeep-statuses-{key}", **report[key]))
    tell(messages.say("upkeep-passed" if report["ok"] else "upkeep-failed", count=len(report["faults"])), bold=True)


def _print_pin(pin: Mapping[str, Any], now: str) -> None:
    change = messages.say(f"upkeep-pin-{pin['change']}").in_(asked_language())
    say(f"{change} {pin['reference']}{now} ({', '.join(pin['predicates'])})")
    print_changed_words(pin["words"])


def _print_repin(report: Mapping[str, Any]) -> None:
    say(f"Wordings of {report['edition']} accepted: {len(report['accepted'])}. They are kept in {report['file']}.")
    if report["gone"]:
        say(f"Gone from this edition, so still unverified: {', '.join(report['gone'])}", color="yellow")


def _print_translation(report: Mapping[str, Any]) -> None:
    for rule in report["outdated"]:
        tell(messages.say("upkeep-outdated", number=rule["number"], old=rule["translated_number"]), bold=True)
        print_changed_words(rule["words"])
    for rule in report["outdated_examples"]:
        tell(messages.say("upkeep-outdated-example", number=rule["number"]), bold=True)
    for rule in report["discrepancies"]:
        for each in rule["discrepancies"]:
            english, russian = (", ".join(each[side]) or "-" for side in ("only_english", "only_russian"))
            kind = messages.say(f"upkeep-kind-{each['kind']}")
            tell(messages.say("upkeep-discrepancy", kind=kind, number=rule["number"], english=english, russian=russian))
    for rule in report["errata"]:
        for erratum in rule["errata"]:
            tell(messages.say("upkeep-erratum", number=rule["number"], erratum=erratum[asked_language()]))
    for rule in report["removed"]:
        tell(messages.say("upkeep-rule-removed", edition=rule["edition"], number=rule["number"]))
    for remark in report["notes"]:
        say(remark, color="yellow")
    counts = {key: report[key] for key in ("edition", "translated", "rules")}
    counts |= {key: len(report[key]) for key in ("outdated", "untranslated")}
    tell(messages.say("upkeep-translated", **counts), bold=True)


COMMANDS = (check, repin, translation, export)
