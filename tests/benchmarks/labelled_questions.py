"""Grades every labelled question, of which the tests take only some: python -m tests.benchmarks.labelled_questions"""

import sys

from tests.kb.questions.labels import ACTS, STORIES, TRAPS, grade, grade_of, grade_of_a_story, labelled
from tests.real_texts import real_library


def main():
    wrong = []
    for name in sys.argv[1:] or (*ACTS, *TRAPS, *STORIES):
        graded = grade(real_library(), labelled(name), grade_of_a_story if name in STORIES else grade_of)
        print(f"{name}:", ", ".join(f"{len(questions)} {kind}" for kind, questions in graded.items()))
        wrong += graded["wrong"]
    print(*wrong, sep="\n")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
