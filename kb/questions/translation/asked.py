"""Finding the clause that asks."""

from kb.questions.choices import UnclearError
from kb.questions.translation.clauses import SUBORDINATE, Clause


def find_the_questions(clauses: list[Clause], links: list[str]) -> None:
    """Each question mark ends one, which may only put the one before in other words."""
    ends = [at for at, each in enumerate(clauses) if each.link == "query"][: links.count("query")] or [len(clauses)]
    for start, end in zip([0, *ends], ends, strict=False):
        if not start or any(each.is_whole for each in clauses[start:end]):
            _find_the_question(clauses[start:end], is_marked="query" in links)


def _find_the_question(clauses: list[Clause], *, is_marked: bool) -> None:
    """By its words, or else by its tone: the last main clause before the question mark."""
    start = max((at for at, each in enumerate(clauses) if each.link == "stop" and _goes_on(clauses[at:])), default=0)
    mains, is_main = list[Clause](), True
    for clause in (each for each in clauses[start:] if each.verb or each.groups or each.words):
        is_main = (
            is_main
            if clause.link in ("and", "and_but", "then") and not clause.has("can")
            else clause.link not in SUBORDINATE
        )
        is_finite = clause.verb is None or clause.verb.verb.form not in ("ing", "adjective")
        mains += [clause] if is_main and is_finite and not clause.is_a_preface else []
    sentence = [each for each in clauses[start:] if not each.is_empty]
    if not mains and [each.link for each in sentence] == ["because"]:
        # «Он ведь может блочить?»
        mains, sentence[0].link = sentence, "stop"
    marked = [each for each in mains if each.has("wh") or each.has("asks") or each.has("inquiry")]
    marked = marked or [each for each in mains if each.has("can") and not each.has("not")]
    if len(mains) > 1 and mains[-1].link == "or" and mains[-1].verb and not mains[-1].bare and mains[-2].verb:
        # «Он умрёт или выживет?» asks the first.
        second = mains.pop()
        second.is_asked, marked = True, [each for each in marked if each is not second]
    if len(marked) > 1 or not mains or (not marked and (not is_marked or mains[-1].link == "or")):
        raise UnclearError
    asked = (marked or mains)[-1]
    if not marked and asked.link == "and" and len(mains) > 1 and mains[-2].verb and mains[-2].verb.verb.agrees != "i":
        # It may ask both.
        raise UnclearError
    asked.is_asked = True


def _goes_on(clauses: list[Clause]) -> bool:
    return any(each.verb or each.groups or each.words for each in clauses)
