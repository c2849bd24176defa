"""Commands that look rules up."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ontology import messages
from ontology.messages import Lang
from service.cli.policy import print_policy_hits, show_policy_diff
from service.cli.printing import (
    change_label,
    label,
    print_cards,
    print_changed_words,
    print_hits,
    print_text,
)
from service.cli.terminal import EditionOption, JsonOption, LangOption, open_rulechain, say, show


def rule(
    number: Annotated[str, typer.Argument(help="Such as 809.3c, 702.19 or 801.")],
    history: Annotated[bool, typer.Option("--history", help="Follow it through every imported edition.")] = False,
    edition: EditionOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a rule in both languages, with its examples and links."""
    rulechain = open_rulechain()
    if history:
        show(
            rulechain.history(number, edition=edition),
            as_json,
            lambda page: _print_history(page, lang.code if lang else "en"),
        )
    else:
        show(
            rulechain.rule(number, edition=edition),
            as_json,
            lambda page: _print_rule(page, lang.code if lang else "en"),
        )


def search(
    words: Annotated[list[str], typer.Argument(help="Words or a rule number, in English or Russian.")],
    limit: Annotated[int, typer.Option(help="The most hits to show.")] = 10,
    edition: EditionOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Search the rules, tournament policy, the glossary and the cards."""
    results = open_rulechain().search(" ".join(words), limit=limit, edition=edition, lang=lang.code if lang else "en")
    show(results, as_json, lambda body: _print_results(body, lang.code if lang else "en"))


def diff(
    old: Annotated[str, typer.Argument(help="An edition's effective date.")],
    new: Annotated[str, typer.Argument(help="Another.")],
    under: Annotated[str | None, typer.Option(help="Only this chapter, section or rule.")] = None,
    document: Annotated[str | None, typer.Option(help="MTR, IPG or JAR, in place of the rules.")] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what changed between two editions, with the changed words marked."""
    if document:
        show_policy_diff(document, old, new, under, as_json, lang.code if lang else "en")
    else:
        show(
            open_rulechain().diff(old, new, under=under),
            as_json,
            lambda page: _print_diff(page, lang.code if lang else "en"),
        )


def _print_rule(page: Mapping[str, Any], lang: Lang) -> None:
    say(f"{page['number']} ({page['edition']})", bold=True)
    print_text(page["text"], lang)
    in_russian = {example["position"]: example for example in page["examples_ru"]}
    for position, example in enumerate(page["examples"], 1):
        say(f"\n{label('example', lang)}:", bold=True)
        print_text({"en": {**page["text"]["en"], "text": example}, "ru": in_russian.get(position)}, lang, indent=2)
    say()
    for key in ("children", "cites", "cited_by", "predicates"):
        if page[key]:
            say(f"{label(key, lang)}: {', '.join(page[key])}")


def _print_history(page: Mapping[str, Any], lang: Lang) -> None:
    previous = None
    for stage in page["history"]:
        say(f"{stage['edition']}  {stage['number'] or '-'}  {change_label(stage['change'], lang)}".rstrip(), bold=True)
        if stage["words"]:
            print_changed_words(stage["words"])
        elif stage["text"] and not previous:
            say((stage["text"][lang] or stage["text"]["en"])["text"], indent=4, paragraphs=True)
        for kind, count in stage["changes_within"].items():
            words = messages.say("printed-count-of-changes", count=count, kind=change_label(kind, lang))
            say(words.in_(lang), indent=4)
        previous = stage["text"]


def _print_results(results: Mapping[str, Any], lang: Lang) -> None:
    if results["corrected"]:
        say(messages.say("printed-corrected", query=results["corrected"]).in_(lang) + "\n")
    print_hits(results["hits"], lang)
    print_policy_hits(results["policy"], lang)
    for entry in results["glossary"]:
        say("\n" + " / ".join(filter(None, (entry["term"], entry["term_ru"]))), bold=True)
        print_text(entry["text"], lang, indent=4)
        if not entry["definition"]:
            say(", ".join(entry["rules"]), indent=4)
    print_cards(results["cards"])
    if not (results["hits"] or results["glossary"] or results["cards"] or results["policy"]):
        say(messages.say("printed-nothing-found").in_(lang))


def _print_diff(page: Mapping[str, Any], lang: Lang) -> None:
    for change in (*page["headings"], *page["changes"]):
        numbers = " -> ".join(dict.fromkeys(filter(None, (change["old"], change["new"]))))
        kinship = [
            messages.say(f"printed-{key}", number=change[key]).in_(lang)
            for key in ("split_from", "merged_into")
            if change[key]
        ]
        say(", ".join([f"{change_label(change['kind'], lang)} {numbers}", *kinship]), bold=True)
        print_changed_words(change["words"])
    counts = [
        messages.say("printed-count-of-changes", count=count, kind=change_label(kind, lang))
        for kind, count in page["counts"].items()
    ]
    say(
        messages.say("printed-changes", old=page["from"], new=page["to"], counts=messages.listed(counts, "comma")).in_(
            lang
        )
    )


COMMANDS = (rule, search, diff)
