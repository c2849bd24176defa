"""Commands for those who keep the rules, the pins and the translation up to date."""

import getpass
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from corpus.errors import BadInputError
from corpus.files import replacing
from kb.home import Home
from service.cli.printing import print_changed_words
from service.cli.terminal import EditionOption, Exit, JsonOption, note, open_rulechain, say, show

_FORMAT_BY_SUFFIX = {".nq": "nquads", ".jsonld": "jsonld", ".json": "jsonld"}


def check(edition: EditionOption = None, as_json: JsonOption = False) -> None:
    """Check the predicates against an edition's rules, and list the pins that moved, were reworded or are gone."""
    report = open_rulechain().check(edition=edition)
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


def translation(edition: EditionOption = None, as_json: JsonOption = False) -> None:
    """The translators' report: what is untranslated or outdated, and where the languages differ."""
    show(open_rulechain().translation(edition=edition), as_json, _print_translation)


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
        now = f" -> {pin['number']}" if pin["number"] not in (None, pin["reference"]) else ""
        say(f"{pin['change']} {pin['reference']}{now} ({', '.join(pin['predicates'])})")
        print_changed_words(pin["words"])
    for pin in report["policy_pins"]:
        say(f"{pin['change']} {pin['reference']} -> {pin['number'] or '-'} ({', '.join(pin['predicates'])})")
        print_changed_words(pin["words"])
    for change, title in (("reworded", "Digest lines to review"), ("unsummarised", "No digest line")):
        if passages := [each["passage"] for each in report["digest"] if each["change"] == change]:
            say(f"{title} ({len(passages)}): {'; '.join(passages)}", color="yellow")
    for fault in report["faults"]:
        say(f"fault: {fault['message']}", color="red")
    say(f"Edition {report['edition']}: {report['predicates']} predicates cite {report['cited_rules']} rules.")
    for title, key in (("All rules", "counts"), ("Multiplayer and variant rules", "scope")):
        say(f"{title}: " + ", ".join(f"{count} {status}" for status, count in report[key].items()) + ".")
    say("The check passed." if report["ok"] else f"The check failed; faults: {len(report['faults'])}.", bold=True)


def _print_repin(report: Mapping[str, Any]) -> None:
    say(f"Wordings of {report['edition']} accepted: {len(report['accepted'])}. They are kept in {report['file']}.")
    if report["gone"]:
        say(f"Gone from this edition, so still unverified: {', '.join(report['gone'])}", color="yellow")


def _print_translation(report: Mapping[str, Any]) -> None:
    for rule in report["outdated"]:
        say(f"outdated {rule['number']} (translated as {rule['translated_number']})", bold=True)
        print_changed_words(rule["words"])
    for rule in report["outdated_examples"]:
        say(f"outdated example of {rule['number']}", bold=True)
    for rule in report["discrepancies"]:
        for each in rule["discrepancies"]:
            sides = (", ".join(each[side]) or "-" for side in ("only_english", "only_russian"))
            say("{} differ in {}: only in English {}; only in Russian {}".format(each["kind"], rule["number"], *sides))
    for rule in report["errata"]:
        for erratum in rule["errata"]:
            say(f"erratum {rule['number']}: {erratum['en']}")
    for rule in report["removed"]:
        say(f"removed since {rule['edition']}: {rule['number']}")
    for remark in report["notes"]:
        say(remark, color="yellow")
    say(
        f"Edition {report['edition']}: {report['translated']} of {report['rules']} rules translated, "
        f"{len(report['outdated'])} of them outdated; {len(report['untranslated'])} untranslated (--json lists them).",
        bold=True,
    )


COMMANDS = (check, repin, translation, export)
