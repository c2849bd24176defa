"""What part each phrase plays in its clause: by word order in English, by case in Russian."""

from collections.abc import Callable

from kb.questions.choices import Choices, MisfitError
from kb.questions.syntax.trees import NOMINAL, PEOPLE, THINGS, Clause, Phrase

Test = Callable[[Phrase], bool]
# The cases that a name may stand in where it shows none.
_UNDECLINED = {"": {"accs"}, "be": {"accs"}, "assign": {"datv", "ablt"}}
_PERSONAL = ("i", "we", "you", "everyone", "each_other")


def may_be_person(phrase: Phrase) -> bool:
    if phrase.kind == "pronoun":
        return phrase.value not in ("it", "itself", "that", "host")
    return phrase.kind in PEOPLE or phrase.is_("noun", "team", "face") or phrase.is_("antecedent", "person")


def may_be_thing(phrase: Phrase) -> bool:
    if phrase.kind == "pronoun":
        return phrase.value not in _PERSONAL
    is_counted = phrase.has("det", "a", "the", "other", "both") and (phrase.has("keyword") or phrase.has("quality"))
    is_described = not phrase.kind and (phrase.has("size") or is_counted)
    return (
        phrase.kind in THINGS
        or phrase.is_("antecedent", "thing")
        or phrase.is_("noun", "one")
        or (is_described and not is_ability(phrase))
    )


def may_be_either(phrase: Phrase) -> bool:
    return may_be_person(phrase) or may_be_thing(phrase)


def is_ability(phrase: Phrase) -> bool:
    return phrase.is_("noun", "ability") or (not phrase.kind and phrase.has("sign"))


def anything(_: Phrase) -> bool:
    return True


class Parts:
    """A clause's phrases by marker: "subj", "obj", or a preposition. Whatever isn't taken is a misfit."""

    def __init__(self, clause: Clause, phrases: list[Phrase], choices: Choices, *, russian: bool) -> None:
        self.clause, self.choices = clause, choices
        marked = _russian_markers(clause, phrases, choices) if russian else _english_markers(clause, phrases)
        self.left = list(zip(marked, phrases, strict=True))

    def sees(self, test: Test, *markers: str) -> bool:
        return any(test(phrase) and (not markers or marker in markers) for marker, phrase in self.left)

    def take(self, test: Test, *markers: str) -> Phrase | None:
        """The first that fits, by the order of `markers`."""
        for wanted in markers or ("",):
            for place, (marker, phrase) in enumerate(self.left):
                if wanted in (marker, "") and test(phrase):
                    return self.left.pop(place)[1]
        return None

    def take_all(self, test: Test, *markers: str) -> list[Phrase]:
        return list(iter(lambda: self.take(test, *markers), None))

    def need(self, test: Test, *markers: str) -> Phrase:
        if phrase := self.take(test, *markers):
            return phrase
        raise MisfitError(self.clause.span)

    def finish(self) -> None:
        if self.left:
            raise MisfitError(*(phrase.span for _, phrase in self.left))


def _english_markers(clause: Clause, phrases: list[Phrase]) -> list[str]:
    markers = []
    for phrase in phrases:
        marker = phrase.prep or ("subj" if phrase.before_verb and "subj" not in markers else "obj")
        if marker == "obj" and phrase.before_verb and clause.verb not in ("", "be") and phrase.kind != "antecedent":
            marker = "stray"
        if marker == "for" and phrase.before_verb and clause.asks and clause.verb not in ("", "be"):
            marker = "subj"
        markers.append(marker)
    if clause.form == "done":
        return [{"subj": "obj", "by": "subj"}.get(marker, marker) for marker in markers]
    return markers


def _russian_markers(clause: Clause, phrases: list[Phrase], choices: Choices) -> list[str]:
    bare = [phrase for phrase in phrases if not phrase.prep]
    subject = _russian_subject(clause, bare, choices)
    markers = []
    for phrase in phrases:
        if phrase.prep:
            marker = {"with": "along", "using": "with"}.get(phrase.prep, phrase.prep)
        elif phrase is subject:
            marker = "subj"
        elif phrase.kind not in NOMINAL and not may_be_either(phrase) and phrase.cases is None:
            marker = "obj"
        else:
            cases = phrase.cases or (_UNDECLINED.get(clause.verb, {"accs", "ablt"}))
            options = [
                marker for case, marker in (("accs", "obj"), ("ablt", "with"), ("datv", "dative")) if case in cases
            ]
            marker = choices.among(options or ["obj"])
        markers.append(marker)
    if clause.form == "done":
        return [{"subj": "obj", "with": "subj"}.get(marker, marker) for marker in markers]
    return markers


def _russian_subject(clause: Clause, bare: list[Phrase], choices: Choices) -> Phrase | None:
    if "impersonal" in clause.marks and clause.verb not in ("", "be") and clause.form == "base":
        # "Можно ли мне...", but "передать напарнику".
        able = [each for each in bare if each.before_verb and may_be_either(each) and "datv" in (each.cases or ())]
        is_fight = clause.verb in ("attack", "block")
        able = [
            each
            for each in able
            if each.is_("pronoun", "i", "we")
            or each.kind != "pronoun"
            or (is_fight and "ablt" not in (each.cases or ()))
        ]
        is_sure = able and (able[0].kind == "pronoun" or "ablt" not in (able[0].cases or ()))
        return able[0] if able and (is_sure or choices.either()) else None
    if (
        clause.form in ("base", "ing")
        and clause.verb not in ("", "be")
        and not clause.asks
        and clause.link != "relative"
        and "want" not in clause.marks
        and ("can" not in clause.marks or "impersonal" in clause.marks)
    ):
        return None
    able = [each for each in bare if each.cases is None or "nomn" in each.cases]
    able = [each for each in able if may_be_either(each) or is_ability(each) or each.kind in ("zone", "noun")]
    sure = [
        each
        for each in able
        if (each.cases is not None and each.cases.isdisjoint(("accs", "ablt"))) or each.is_("pronoun", "i", "we")
    ]
    if sure and able[0] is not sure[0] and able[0].before_verb and sure[0].named and not sure[0].before_verb:
        # People leave card names undeclined.
        return choices.among((sure[0], able[0]))
    if sure:
        return sure[0]
    if clause.speaker or not able:
        return None
    if able[0].before_verb:
        # "Медведя блокирует Паук" has a sure subject; with two doubtful ones the first is it.
        return able[0]
    if "can" in clause.marks and "impersonal" not in clause.marks and any(each.before_verb for each in bare):
        return able[0]
    takes = choices.either()
    choices.strain += takes and clause.verb not in ("enter", "resolve", "leave", "sit")
    return able[0] if takes else None
