"""Words whose part of speech only their neighbours show."""

from itertools import pairwise

from kb.questions.choices import UnclearError
from kb.questions.translation.descriptions import with_abilities_described
from kb.questions.translation.inflection import Conjugated, inflected
from kb.questions.translation.words import Word
from ontology.values import replace

_NOMINAL = ("card", "thing", "subtype", "size", "quality", "owner", "det", "number", "keyword", "state", "side")
_STOP = Word("link", "stop")
_COMING_TO = ("выйдет", "обойдется", "встанет", "получится", "будет")
_ATTACKING = ("state", "attacking", None)
_UNDERGONE = ("cast", "sacrifice", "exile", "destroy", "discard", "activate", "counter", "cycle")


def in_their_places(words: list[Word]) -> list[Word]:
    for at, word in enumerate(words):
        _mind_its_sentence(word, words[:at], words[at + 1 :])
    words = _with_places_named(with_abilities_described(_with_what_was_named(words)))
    for before, word, after in zip([_STOP, *words], words, words[1:], strict=False):
        # «Существо, снаряжённое Молотом» has a clause.
        if not (before.is_("link", "comma") and word.is_("verb", "equip", "enchant", "block", "exile")):
            _make_it_an_adjective(word, after)
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word.typed == "ведь" and before.kind != "link":
            word.kind, word.english = "adverb", ""
        if word.typed == "раз" and before.is_("link", "comma") and after.kind != "link":
            word.kind, word.english = "link", "because"
        if word.kind == "none" and before.is_("link", "comma") and after.is_("link", "comma"):
            word.kind = "retraction"
        if (
            word.typed == "пока"
            and before.kind != "link"
            and after.kind in ("prep", "det", "not", "none", "number", "state", "link", "be")
        ):
            word.kind, word.english = "adverb", ""
        if word.is_("link", "like"):
            word.kind, word.english = ("prep", "as") if after.kind in (*_NOMINAL, "noun") else ("link", "like")
        is_arriving = before.is_("verb", "enter", "come back", "declare") or before.kind in ("state", "adverb")
        is_arriving = is_arriving or (before.is_("link", "and") and any(each.kind == "state" for each in words))
        if word.is_("thing", "attacker") and word.typed.endswith(("щим", "щими", "щей")) and is_arriving:
            is_declared = before.is_("verb", "declare") and not before.verb.is_passive
            word.kind, word.english, word.cases = (word.kind, word.english, word.cases) if is_declared else _ATTACKING
    for before, word in pairwise(words):
        if word.kind == "verb" and word.verb.form == "adjective" and word.verb.is_passive and before.kind != "link":
            # «Выйдет повёрнутым».
            word.kind, word.english, word.cases = "state", inflected(word.english, "done"), None
    return _without_correlatives(_with_events_as_clauses(_with_phrases_joined(_with_others(words))))


def _mind_its_sentence(word: Word, before: list[Word], after: list[Word]) -> None:
    if word.is_("link", "that") and all(each.is_("link", "stop", "and_but", "and") for each in before[-1:]):
        # «Что со Следопытом?»
        is_asking = not (before and before[-1].english != "stop" and any(each.is_("verb", "say") for each in before))
        word.kind, word.english = ("wh", "what") if is_asking else (word.kind, word.english)
    if word.kind == "can" and word.typed.startswith(("успел", "сумел")) and not (before and before[-1].kind == "not"):
        # «Успел дать» did it.
        end = next((each for each in after if each.is_("link", "stop", "query")), _STOP)
        word.kind = "goes on" if end.english == "stop" else word.kind


def _with_what_was_named(words: list[Word]) -> list[Word]:
    """«Игла, названа Лилиана»."""
    for at, (card, comma, verb, name) in enumerate(zip(words, words[1:], words[2:], words[3:], strict=False)):
        is_a_label = (
            verb.is_("verb", "name") and verb.verb.form == "done" and name.kind in ("card", "subtype", "quality")
        )
        if card.named and comma.is_("link", "comma") and is_a_label:
            return [*words[: at + 1], Word("prep", "named"), *words[at + 3 :]]
    return words


def _with_places_named(words: list[Word]) -> list[Word]:
    """«Оттуда» is from the zone that was spoken of last."""
    row: list[Word] = []
    for word in words:
        zones = [each for each in row if each.kind == "zone"]
        if word.kind != "there":
            row.append(word)
        elif zones:
            row += [Word("prep", word.english), replace(zones[-1], cases=None, span=word.span)]
        else:
            raise UnclearError
    return row


def _with_phrases_joined(words: list[Word]) -> list[Word]:
    """«Повёрнутым и атакующим», «в следующий ход оппонента»."""
    row: list[Word] = []
    for word in words:
        first, second = [_STOP, _STOP, *row][-2:]
        are_states = first.kind == word.kind == "state" and word.cases is None
        if are_states and second.is_("link", "and") and word.typed.endswith(("м", "ми", "й")):
            row[-2:] = [replace(first, english=f"{first.english} and {word.english}", cases=None)]
        elif (
            second.is_("adverb", "next turn", "last turn")
            and word.is_("person", "opponent")
            and word.typed.endswith("а")
        ):
            which = Word("det", second.english.split()[0])
            row[-1:] = [Word("prep", "in"), which, Word("time", "turn", span=second.span), word]
        elif first.is_("sign", "plus", "minus") and second.is_("noun", "ability") and word.kind == "number":
            # «Минус 3».
            first.english = f"{'+' if first.english == 'plus' else '-'}{word.english}"
        elif word.is_("pronoun", "everyone") and word.typed == "у":
            # «Три оппонента, у каждого…» leaves the asker out.
            are_foes = any(one.kind == "number" and other.is_("person", "opponent") for one, other in pairwise(row))
            each_foe = [Word("det", "each"), Word("person", "opponent", span=word.span)]
            row += [Word("prep", "near"), *(each_foe if are_foes else [word])]
        elif word.kind == "sign" and second.is_("prep", "on") and any(each.kind == "sign" for each in row[-5:]):
            # «Минусить её на -2».
            next(each for each in reversed(row) if each.kind == "sign").english = word.english
            row.pop()
        elif word.is_("zone", "battlefield") and first.named and [each.english for each in row[-3:-2]] == ["with"]:
            # «С Пиромантом на столе».
            row[-3:] = [Word("prep", "under"), first]
        elif not (word.typed in _COMING_TO and any(each.typed == "почем" for each in row)):
            row.append(word)
    return row


def _with_others(words: list[Word]) -> list[Word]:
    """«Ещё два гоблина» are two others. Elsewhere «ещё» is "still", which is what is taken anyway."""
    row = list(words)
    for at in reversed([at for at, each in enumerate(words) if each.is_("more", "yet")]):
        figure, *rest = words[at + 1 : at + 4] or [words[at]]
        sort = next((each for each in rest if each.kind not in ("owner", "quality")), figure)
        is_a_sort = sort.kind == "subtype" or sort.is_("thing", "creature", "artifact", "enchantment", "permanent")
        follows_a_card = any(each.named for each in words[:at])
        if figure.kind == "number" and is_a_sort and follows_a_card:
            row.insert(at + 2, Word("det", "other"))
        del row[at]
    return row


def _make_it_an_adjective(word: Word, after: Word) -> None:
    """«Это снаряжение», «атакующее существо», «заблокированный Медведь»."""
    is_alike = word.cases is None or after.cases is None or bool(word.cases & after.cases)
    if word.is_("det", "only") and after.kind == "verb" and after.verb.form == "past" and after.english == "enter":
        word.kind, word.english = "adverb", "just"
    if word.is_("det", "only") and (after.kind == "prep" or after.typed in ("его", "ее", "их")):
        word.kind, word.english = "adverb", "only"
    if word.typed in ("одни", "одних", "одними") and after.kind in ("thing", "subtype"):
        word.kind, word.english, after.plural = "det", "only", True
    if word.typed == "после" and word.is_("link", "then") and after.named and "gent" in (after.cases or {"gent"}):
        # «После резолва Гнева».
        word.kind, word.english = "event", "resolve"
    if word.typed == "чары":
        word.plural = False
    if word.typed == "всего" and after.kind == "number":
        word.kind, word.english, word.cases = "det", "only", None
    if after.kind not in ("card", "thing", "subtype", "size", "quality", "owner") or not is_alike:
        return
    is_neuter = after.genders == {"neut"} and after.kind == "thing"
    if word.is_("pronoun", "that") and (is_neuter or word.typed in ("этого", "этому", "этим", "этом")):
        word.kind, word.english = "det", "the"
    elif word.is_("thing", "attacker", "blocker") and "ющ" in word.typed:
        word.kind, word.english = "state", word.english.replace("er", "ing")
    elif word.kind == "verb" and word.verb.form == "adjective" and word.cases:
        word.kind, word.english = "state", inflected(word.english, "done" if word.verb.is_passive else "ing")


def _with_events_as_clauses(words: list[Word]) -> list[Word]:
    """«На выход Гризли» is «когда Гризли выходят», and goes to the end of its clause."""
    row, waiting, at = list[Word](), list[Word](), 0
    while at < len(words):
        word, at = words[at], at + 1
        if word.kind != "event":
            row += [*waiting, word] if word.kind == "link" else [word]
            waiting = [] if word.kind == "link" else waiting
            continue
        end = _end_of_a_genitive(words, at)
        if end == at and word.english == "enter":
            row.append(Word("adverb", "as it enters"))
            continue
        verb = Conjugated(
            "present", "sing", is_passive=word.english in _UNDERGONE, is_reflexive=word.english == "resolve"
        )
        link = Word("link", "after" if word.english == "resolve" else "when")
        waiting += [link, *(replace(each, cases=None) for each in words[at:end])]
        waiting.append(Word("verb", word.english, word.typed, verb=verb, span=word.span))
        at = end
    return row + waiting


def _end_of_a_genitive(words: list[Word], start: int) -> int:
    end, has_a_head = start, False
    while (
        end < len(words) and (word := words[end]).kind in (*_NOMINAL, "person") and "gent" in (word.cases or {"gent"})
    ):
        if has_a_head and (word.named or word.kind in ("owner", "det", "number")):
            break
        end, has_a_head = end + 1, has_a_head or word.kind in ("card", "thing", "subtype")
    return end


def _without_correlatives(words: list[Word]) -> list[Word]:
    """«И полёт, и натиск»."""
    for at in range(1, len(words) - 4):
        before, first, one, comma, second, other = words[at - 1 : at + 5]
        is_paired = first.typed == second.typed == "и" and comma.is_("link", "comma") and one.kind == other.kind
        if is_paired and before.kind != one.kind and one.kind in _NOMINAL:
            return [each for each in words if each is not first and each is not comma]
    return words
