"""Commands that give a verdict."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from corpus.decoding import decode
from corpus.errors import BadInputError
from ontology.messages import Lang, say
from service.cli.policy import print_policy_findings
from service.cli.printing import print_answer, print_ruling
from service.cli.terminal import EditionOption, Exit, JsonOption, LangOption, open_rulechain, read_file, show
from service.documents import MAX_BODY_BYTES, TooLargeError

_EXITS = {
    "legal": Exit.DONE,
    "decided": Exit.DONE,
    "illegal": Exit.ILLEGAL_OR_FAILED,
    "depends": Exit.UNKNOWN,
    "unknown": Exit.UNKNOWN,
}


def ask(
    question: Annotated[list[str], typer.Argument(help="A question on the rules, in English or Russian.")],
    edition: EditionOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Ask in plain words."""
    answer = open_rulechain().ask(
        " ".join(question), edition=edition, lang=lang.code if lang else None, brief=not as_json
    )
    deliver(answer, as_json, answer["lang"], _print_answer)


def judge(
    file: Annotated[Path, typer.Argument(help="A request as YAML or JSON; - reads standard input.")],
    edition: EditionOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rule on a game: is its `action` legal, what does its `event` do, or how do its `steps` end?"""
    from service.typed_yaml import read_json_or_yaml

    data = read_file(file, MAX_BODY_BYTES)
    if len(data) > MAX_BODY_BYTES:
        raise TooLargeError
    request = read_json_or_yaml(decode(data, str(file)))
    if not isinstance(request, dict):
        raise BadInputError(say("printed-not-a-request", file=str(file)))
    request |= stated(edition=edition, lang=lang and lang.code)
    rulechain = open_rulechain()
    is_a_story = not request.keys().isdisjoint(("steps", "until", "queries"))
    ruling = (rulechain.play if is_a_story else rulechain.resolve if "event" in request else rulechain.adjudicate)(
        request
    )
    deliver(ruling, as_json, request.get("lang", "en"))


def _print_answer(answer: Mapping[str, Any], lang: Lang) -> None:
    print_answer(answer, lang)
    print_policy_findings(answer, lang)


def stated(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def deliver(
    ruling: Mapping[str, Any],
    as_json: bool,
    lang: Lang,
    print_plainly: Callable[[Mapping[str, Any], Lang], None] = print_ruling,
) -> NoReturn:
    show(ruling, as_json, lambda body: print_plainly(body, lang))
    raise typer.Exit(_EXITS[ruling["verdict"]])


COMMANDS = (ask, judge)
