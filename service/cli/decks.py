"""The deck check."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ontology.messages import Lang, Reason, Speech, card_name, listed, say
from service.cli import terminal
from service.cli.printing import print_ruling
from service.cli.rulings import deliver, stated
from service.cli.terminal import EditionOption, JsonOption, LangOption, open_rulechain, read_file


def deck(
    file: Annotated[Path, typer.Argument(help="A deck file in any common format; - reads standard input.")],
    format: Annotated[str, typer.Option("--format", "-f", help="Such as commander, modern, limited or planar.")],
    commander: Annotated[
        list[str] | None, typer.Option(help="A commander that the file doesn't mark; may repeat.")
    ] = None,
    companion: Annotated[str | None, typer.Option(help="A companion that the file doesn't mark.")] = None,
    players: Annotated[int | None, typer.Option(help="How many share a communal planar deck.")] = None,
    card_pool: Annotated[str | None, typer.Option(help="`any` skips ban lists and set legality.")] = None,
    as_of: Annotated[str | None, typer.Option(help="The day whose ban lists apply, as 2026-08-07.")] = None,
    commander_masters: Annotated[
        bool | None, typer.Option(help="Whether a Commander draft used Commander Masters boosters.")
    ] = None,
    edition: EditionOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a deck, with the rule behind each finding."""
    from corpus.decks import MAX_BYTES, deck_text

    request = stated(
        list=deck_text(read_file(file, MAX_BYTES), str(file)),
        format=format,
        commanders=commander,
        companion=companion,
        players=players,
        card_pool=card_pool,
        as_of=as_of,
        commander_masters=commander_masters,
        edition=edition,
        lang=lang and lang.code,
    )
    deliver(open_rulechain().check_deck(request), as_json, request.get("lang", "en"), _print_deck_ruling)


def _print_deck_ruling(ruling: Mapping[str, Any], lang: Lang) -> None:
    print_ruling(ruling, lang)
    title = say("report-violations" if ruling["verdict"] == "illegal" else "report-likely-violations")
    _print_list(title, [f"{each['rule']}: {each['because']}" for each in ruling["violations"]], lang)
    _print_list(say("report-as-read"), list(map(Speech(lang), _as_read(ruling))), lang)


def _as_read(ruling: Mapping[str, Any]) -> list[Reason]:
    read = ruling["deck"]
    names = {card["name"]: card_name(card["name"], card["russian_name"]) for card in read["cards"]}
    lines = [say("report-sizes", deck=read["size"], sideboard=read["sideboard"])]
    if read["commanders"]:
        lines.append(say("report-commanders", cards=listed(names[name] for name in read["commanders"])))
    if read["companion"]:
        lines.append(say("report-companion", card=names[read["companion"]]))
    if (changers := ruling["game_changers"]) is not None:
        cards = listed(names[name] for name in changers)
        lines.append(say("report-game-changers", cards=cards) if changers else say("report-no-game-changers"))
    lines += [say("report-set-aside", line=each["line"], text=each["text"]) for each in ruling["set_aside"]]
    lines += [say("report-card-data", file=each["name"], date=each["date"] or "none") for each in ruling["card_data"]]
    return lines


def _print_list(title: Reason, lines: Sequence[str], lang: Lang) -> None:
    if lines:
        terminal.say(f"\n{title.in_(lang)}", bold=True)
    for line in lines:
        terminal.say(f"- {line}", indent=2)


COMMANDS = (deck,)
