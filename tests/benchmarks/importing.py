"""Ten editions against one: the time to import them, and the memory of a server that is asked about one.

Run as `python -m tests.benchmarks.importing`. Each figure comes from a fresh process, in CPU time.
"""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_TIME = 12
MOST_MEMORY = 1.05


def import_seconds(folder, paths):
    """All of it, and all but lineage. Loading the program is left out of both, as it would flatter the ratio."""
    import kb.home.builder  # noqa: F401
    from kb.home import Home
    from kb.rulings.registry import all_predicates

    all_predicates()
    marks = [("", time.process_time())]
    Home(folder).import_paths(paths, lambda doing: marks.append((doing, time.process_time())))
    marks.append(("", time.process_time()))
    steps = [(doing, end - start) for (doing, start), (_, end) in pairwise(marks)]
    total = sum(seconds for _, seconds in steps)
    return total, total - sum(seconds for doing, seconds in steps if doing.startswith("Tracing"))


def serving_megabytes(folder):
    from kb.home import Home

    library = Home(folder).open()
    library.editions_page()
    view = library.edition()
    for number in view.numbers:
        view.rule_page(number)
    view.cite("809.3c")
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main():
    from tests.real_texts import edition_paths

    paths = list(edition_paths().values())
    figures = {}
    for count in (1, 10):
        with TemporaryDirectory() as folder:
            total, rest = in_fresh_process(import_seconds, folder, paths[-count:])
            figures[count] = rest, in_fresh_process(serving_megabytes, folder)
        print(f"{count:2} editions: {total:.1f} s, {rest:.1f} s without lineage; serving {figures[count][1]:.1f} MB")
    time_ratio, memory_ratio = (ten / one for ten, one in zip(figures[10], figures[1], strict=True))
    print(f"time {time_ratio:.1f}x (at most {MOST_TIME}x), memory {memory_ratio:.2f}x (at most {MOST_MEMORY}x)")
    return int(time_ratio > MOST_TIME or memory_ratio > MOST_MEMORY)


if __name__ == "__main__":
    sys.exit(main())
