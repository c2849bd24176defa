"""How often a judge's rule is shown, and what that costs: python -m tests.benchmarks.ranking FILE..."""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from kb.questions import AskRequest, ask
from kb.questions.lexemes import lex
from kb.questions.ranking.asked import asked_in
from kb.questions.ranking.rules import family_of, ranked_rules
from kb.questions.ranking.themes import themes_shown
from kb.search import search
from kb.search.loading import names_of, searcher_of
from tests.kb.questions.grading import cases_in, shows_the_rule
from tests.real_texts import real_library


def _timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def _rank(library, question, lexed):
    view, asked = library.edition(None), asked_in(question, lexed)
    return asked, ranked_rules(asked, searcher_of(library, view), view)


def _is_wanted(number, case):
    return number in case["finds"] or family_of(number) in case["finds"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--themes", action="store_true", help="list how often each theme fitted and was wanted")
    options = parser.parse_args()
    library, themes, ratios = real_library(), defaultdict(list), []
    for path in options.files:
        counts = Counter()
        for case in (each for each in cases_in(path) if "finds" in each):
            answer, question = ask(library, AskRequest(**case["request"])), case["request"]["question"]
            kind = "unknown" if answer["verdict"] == "unknown" else "ruled"
            lexed = lex(question, names_of(library), library.cards, for_stories=True)
            (asked, ranked), spent = _timed(_rank, library, question, lexed)
            ratios.append(spent / _timed(search, library, None, question[:200], 5)[1])
            counts.update({kind: 1, f"{kind} shown": shows_the_rule(case, answer)})
            counts["first"] += any(_is_wanted(number, case) for number, _ in ranked[:1])
            for theme in themes_shown("themes", asked.whole.signs, asked.asking.signs):
                themes[theme.rule, theme.weight, theme.wording].append(_is_wanted(theme.rule, case))
        print(
            f"{path.name}: in the chain for {counts['ruled shown']} of {counts['ruled']}, among three hits for"
            f" {counts['unknown shown']} of {counts['unknown']} unknown; ranked first for {counts['first']}"
        )
    print(f"The ranking costs a median of {median(ratios):.1f} times a search for the question.")
    for (rule, weight, wording), wanted in sorted(themes.items()) if options.themes else ():
        print(f"{rule:9}{weight:5.0%}{sum(wanted):4} of {len(wanted):<4}{wording}")


if __name__ == "__main__":
    main()
