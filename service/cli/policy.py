"""Commands on tournament policy."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import typer

from corpus.errors import BadInputError
from ontology.messages import Lang, say
from service.cli.printing import change_label, print_changed_words, print_hits, print_list
from service.cli.terminal import Exit, JsonOption, LangOption, open_rulechain, show
from service.cli.terminal import say as echo

DayOption = Annotated[str | None, typer.Option(help="A date: the documents in effect on it are used.")]


def policy(
    section: Annotated[
        list[str] | None, typer.Argument(help="Such as MTR 4.2, IPG 2.5, GRV or JAR Serious Problems; none lists them.")
    ] = None,
    history: Annotated[bool, typer.Option("--history", help="Follow it through every imported edition.")] = False,
    edition: DayOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a section of the MTR, IPG or JAR."""
    rulechain, code = open_rulechain(), lang.code if lang else "en"
    typed = " ".join(section or ())
    if typed.upper() in ("", "MTR", "IPG", "JAR"):
        show(rulechain.policy_contents(edition=edition, lang=code), as_json, lambda body: _print_contents(body, typed))
    elif history:
        show(rulechain.policy_history(typed, edition=edition), as_json, lambda page: _print_history(page, code))
    else:
        show(rulechain.policy(typed, edition=edition, lang=code), as_json, lambda page: _print_section(page, code))


def penalty(
    infraction: Annotated[list[str], typer.Argument(help="An id, a name or the usual initials, such as GRV.")],
    rel: Annotated[str | None, typer.Option(help="regular, competitive (the default) or professional.")] = None,
    earlier: Annotated[list[str] | None, typer.Option(help="An infraction penalized before; may repeat.")] = None,
    fact: Annotated[list[str] | None, typer.Option(help="The id of a fact that is so; may repeat.")] = None,
    edition: DayOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out the penalty and the remedy for an infraction."""
    code = lang.code if lang else "en"
    request = {"infraction": " ".join(infraction), "earlier": earlier or [], "facts": dict.fromkeys(fact or (), True)}
    ruling = open_rulechain().penalty(request | {"edition": edition, "lang": code} | ({"rel": rel} if rel else {}))
    show(ruling, as_json, lambda body: _print_penalty(body, code))
    raise typer.Exit(Exit.DONE if ruling["verdict"] == "decided" else Exit.UNKNOWN)


def print_policy_hits(hits: Iterable[Mapping[str, Any]], lang: Lang) -> None:
    if shown := [{**hit, "rule": hit["id"], "heading": hit["title"], "snippet_source": hit["source"]} for hit in hits]:
        echo(f"\n{_label('sections', lang)}:", bold=True)
        print_hits(shown, lang)


def show_policy_diff(document: str, old: str, new: str, under: str | None, as_json: bool, lang: Lang) -> None:
    if under:
        raise BadInputError(say("policy-diff-is-whole"), field="under")
    show(open_rulechain().policy_diff(document, old, new), as_json, lambda page: _print_diff(page, lang))


def _print_diff(page: Mapping[str, Any], lang: Lang) -> None:
    for change in page["changes"]:
        ids = " -> ".join(dict.fromkeys(filter(None, (change["old"], change["new"]))))
        echo(f"{change_label(change['kind'], lang)} {ids}  {change['title']}", bold=True)
        print_changed_words(change["words"])


def print_policy_findings(answer: Mapping[str, Any], lang: Lang) -> None:
    """What an answer to a question holds on policy."""
    if answer["penalty"]:
        _print_remedy_and_questions(answer["penalty"], lang)
    _print_titled("candidates", [f"{each['id']} {each['name']}: {each['sign']}" for each in answer["candidates"]], lang)
    print_policy_hits(answer["policy"], lang)


def _label(key: str, lang: Lang) -> str:
    return say(f"policy-label-{key}").in_(lang)


def _penalty_name(penalty: str, lang: Lang) -> str:
    return say(f"penalty-is-{penalty.replace('_', '-')}").in_(lang)


def _print_titled(key: str, lines: list[str], lang: Lang) -> None:
    if lines:
        echo(f"\n{_label(key, lang)}:", bold=True)
    for line in lines:
        echo(f"- {line}", indent=2)


def _print_contents(body: Mapping[str, Any], only: str) -> None:
    for document in (each for each in body["documents"] if only.upper() in ("", each["id"])):
        echo(f"{document['title']} ({document['edition']})", bold=True)
        for section in document["sections"]:
            title = (
                "" if section["title"].startswith(section["id"][4:]) and len(section["id"]) > 5 else section["title"]
            )
            echo(f"{section['id']}  {title}".rstrip(), indent=4 if section["parent"] else 2)


def _print_section(page: Mapping[str, Any], lang: Lang) -> None:
    echo(f"{page['id']}  {page['title']} ({page['edition']})", bold=True)
    if page["penalty"]:
        echo(f"{_label('penalty', lang)}: {_penalty_name(page['penalty'], lang)}")
    for language in ("ru", "en") if lang == "ru" else ("en", "ru"):
        if (version := page["text"][language]) and version["text"]:
            source = "outdated" if version.get("status") == "outdated" else version["source"]
            echo(f"\n[{_label(source, lang)}] {version['text']}", paragraphs=True)
    echo()
    for key, name in (("children", "sections-under"), ("cites", "cites"), ("cited_by", "cited-by")):
        if page[key]:
            echo(f"{_label(name, lang)}: {', '.join(page[key])}")


def _print_history(page: Mapping[str, Any], lang: Lang) -> None:
    for stage in page["history"]:
        echo(f"{stage['edition']}  {stage['id'] or '-'}  {change_label(stage['change'], lang)}".rstrip(), bold=True)
        print_changed_words(stage["words"])


def _print_penalty(ruling: Mapping[str, Any], lang: Lang) -> None:
    """Without the sections' texts, which run to pages."""
    echo(ruling["summary"], color="green" if ruling["penalty"] else "yellow", bold=True)
    if ruling["likely_penalty"]:
        echo(f"{_label('likely', lang)}: {_penalty_name(ruling['likely_penalty'], lang)}")
    for step in ruling["chain"]:
        echo(f"{step['rule']}: {step['because']}", indent=2)
    _print_remedy_and_questions(ruling, lang)
    print_list("assumptions", ruling["assumptions"], lang)


def _print_remedy_and_questions(ruling: Mapping[str, Any], lang: Lang) -> None:
    echo(f"\n{_label('remedy', lang)} [{_label(ruling['remedy_source'], lang)}]:", bold=True)
    echo(ruling["remedy"], indent=2, paragraphs=True)
    lines = [
        f"{each['question']} --fact {each['id']}: {_penalty_name(each['penalty'], lang)}"
        for each in ruling["questions"]
        if not each["answer"]
    ]
    _print_titled("questions", lines, lang)


COMMANDS = (policy, penalty)
