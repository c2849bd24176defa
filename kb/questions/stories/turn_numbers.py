"""A turn's number only sets the scene: "on turn two", "since turn three", "for five turns"."""

from kb.questions.lexemes import Lexeme
from kb.questions.stories.pieces import has


def without_turn_numbers(row: list[Lexeme]) -> list[Lexeme]:
    """Two numbers may count turns, and one in the question may be what is asked about, so those stay."""
    row = _with_durations(row)
    places = [at for at, each in enumerate(row) if each.word == "turn" and has(row[at + 1 : at + 2], "number")]
    places = [at for at in places if not has(row[max(at - 1, 0) : at], "owner") and has([row[at]], "time")]
    if len(places) != 1:
        return row
    (place,), after = places, row[places[0] + 2 :]
    end = next((at for at, each in enumerate(after) if has([each], "link", "stop", "query")), len(after))
    opens_the_story = (
        place <= 1
        and has(after[1:4], "verb", "play", "cast")
        and not any(each.senses.keys() & {"can", "do", "wh"} for each in after[:3])
    )
    is_on_a_size = has(row[:place], "wh", "size") and has(row[max(place - 1, 0) : place], "prep", "on")
    if not (opens_the_story or is_on_a_size or has(after[end : end + 1], "link", "stop")):
        return row
    start = place - has(row[max(place - 1, 0) : place], "prep", "on", "for", "in", "by")
    if [each.word for each in row[max(start - 2, 0) : start]] == ["it", "is"]:
        return [*row[: start - 2], *after]
    is_past = has(after[end:], "when", "now") or has(after[end:], "link", "then")
    span = (row[start].span[0], row[place + 1].span[1])
    follows_a_play = has(row[start - 1 : start], "link") and has(row[:start], "verb", "cast", "play")
    if follows_a_play and start < place and not is_past:
        # "I cast it. On turn five I attack."
        return [*row[:start], Lexeme({"when": "turns_later"}, span), *after]
    return [*row[:start], *[Lexeme({"when": "earlier"}, span)] * (is_past and start < place), *after]


def _with_durations(row: list[Lexeme]) -> list[Lexeme]:
    kept, place = list[Lexeme](), 0
    while place < len(row):
        first, *rest = row[place : place + 3]
        words = [each.word for each in rest]
        is_since = first.word == "since" and words[:1] == ["turn"] and has(rest[1:], "number")
        is_for = first.word == "for" and has(rest[:1], "number") and words[1:] in (["turns"], ["rounds"])
        kept.append(Lexeme({"when": "earlier"}, (first.span[0], rest[-1].span[1])) if is_since or is_for else first)
        place += 3 if is_since or is_for else 1
    return kept
