"""How many labelled questions are decided, and what a question costs beside its search alone."""

from statistics import median

from kb.questions import AskRequest, ask
from kb.search import search
from tests.benchmarks.search import cpu_ms
from tests.kb.questions.labels import ACTS, TRAPS, grade, grade_of, grade_of_a_story, labelled
from tests.real_texts import real_library


def main():
    library = real_library()
    print(f"{'questions':15}{'lang':6}{'count':>6}{'right':>7}{'unknown':>9}{'wrong':>7}")
    for name in (*ACTS, "stories", *TRAPS):
        for lang in ("en", "ru"):
            pairs = labelled(name, lang)
            right, wrong, unknown = (
                len(each)
                for each in grade(library, pairs, grade_of_a_story if name == "stories" else grade_of).values()
            )
            print(f"{name:15}{lang:6}{len(pairs):6}{right:7}{unknown:9}{wrong:7}")
    for lang in ("en", "ru"):
        questions = [question for name in (*ACTS, "stories") for question, _ in labelled(name, lang)[::5]]
        asked = median(cpu_ms(lambda q: ask(library, AskRequest(question=q)), [each], 3) for each in questions)
        searched = median(cpu_ms(lambda q: search(library, None, q, 5), [each], 3) for each in questions)
        print(f"{lang}: a median of {asked:.1f} ms of CPU a question, {asked / searched:.1f} times its search")


if __name__ == "__main__":
    main()
