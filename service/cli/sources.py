"""Commands that change or list what is imported."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from kb.home import ImportReport, SourceReport
from ontology import messages
from service.cli.terminal import JsonOption, LangOption, open_rulechain, say, show, tell


def import_(
    paths: Annotated[list[Path], typer.Argument(help="Files or folders. Each file is recognised by its content.")],
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add rule texts, Russian translations, policy documents and card files."""
    show(open_rulechain().import_files(*paths), as_json, print_import)


def fetch(
    rules: Annotated[
        bool, typer.Option(help="The current rules, and the edition that the Russian text renders.")
    ] = True,
    cards: Annotated[bool, typer.Option(help="The cards, with their rulings and Russian names.")] = True,
    policy: Annotated[bool, typer.Option(help="The MTR, the IPG and the JAR.")] = True,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Download the rules, tournament policy and the cards from their publishers, and import them."""
    show(open_rulechain().fetch(rules=rules, cards=cards, policy=policy), as_json, print_import)


def sources(lang: LangOption = None, as_json: JsonOption = False) -> None:
    """List what is imported."""
    show({"sources": open_rulechain().sources()}, as_json, _print_sources)


def remove(
    source: Annotated[str, typer.Argument(help="An id or a file name from `sources`, or an edition's date.")],
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Undo an import."""
    show(
        open_rulechain().remove(source),
        as_json,
        lambda gone: tell(messages.say("upkeep-removed", source=_describe(gone))),
    )


def print_import(report: ImportReport) -> None:
    for source in report["imported"]:
        tell(messages.say("upkeep-imported", source=_describe(source)))
        _print_notes(source)
    for source in report["unchanged"]:
        tell(messages.say("upkeep-unchanged", file=source["name"]))
    for remark in (*report["passed_over"], *report["notes"]):
        say(remark, color="yellow")


def _print_sources(body: Mapping[str, Any]) -> None:
    for source in body["sources"]:
        say(f"{source['id']}  {_describe(source)}")
        _print_notes(source)
    if not body["sources"]:
        tell(messages.say("upkeep-nothing-imported", how=messages.say("upkeep-how-to-get-texts")))


def _print_notes(source: SourceReport) -> None:
    for remark in source["notes"]:
        say(remark, indent=4)


def _describe(source: SourceReport) -> str:
    return f"{source['name']}: {source['description']}"


COMMANDS = (import_, fetch, sources, remove)
