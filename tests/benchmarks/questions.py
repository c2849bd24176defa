"""Grades files of questions in the form of the shared ones: python -m tests.benchmarks.questions FILE..."""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import median

from tests.kb.questions.grading import cases_in, graded, shows_the_rule
from tests.real_texts import real_library


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", default="wrong", help="the grades to list, such as wrong,missed")
    parser.add_argument(
        "--part", choices=("all", "tuning", "set-aside"), default="all", help="every third is set aside"
    )
    options = parser.parse_args()
    library = real_library()
    for path in options.files:
        grades, shown, times = Counter(), Counter(), []
        for place, case in enumerate(cases_in(path)):
            is_left_out = options.part != "all" and (place % 3 == 2) != (options.part == "set-aside")
            if is_left_out or "question" not in case.get("request", {}):
                continue
            started = time.process_time()
            grade, answer = graded(library, case)
            times.append(time.process_time() - started)
            grades[grade] += 1
            if "finds" in case:
                shown[shows_the_rule(case, answer)] += 1
            if grade in options.show:
                print(
                    f"{grade} {place}: {case['request']['question']}",
                    *answer["needs"] or [answer["summary"]],
                    sep="\n    ",
                )
        print(
            f"{path.name}: {grades.total()} questions, {grades['right']} right, {grades['missed']} missed,"
            f" {grades['wrong']} wrong; a judge's rule shown for {shown[True]} of {shown.total()};"
            f" CPU: median {1000 * median(times):.0f} ms, second longest {1000 * sorted(times)[-2]:.0f} ms"
        )


if __name__ == "__main__":
    main()
