"""Lineage against all pairs, ten imports against one, and memory: `python -m tests.benchmarks.editions`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rapidfuzz import fuzz, process

from kb.editions.numbers import wordings_of
from kb.editions.tracing import trace
from kb.home import Home
from tests.real_texts import edition_paths, real_edition

TODAY = "2026-08-07"
ONE_WORKER = """
import re, sys
from pathlib import Path
from kb.home import Home
view = Home(Path(sys.argv[1])).open().edition()
pages = [view.rule_page(number) for number in view.numbers]
view.cite("801.3")
print(re.search(r"VmRSS:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def cpu_seconds(work, *args, **kwargs):
    start = time.process_time()
    work(*args, **kwargs)
    return time.process_time() - start


def lineage():
    new = wordings_of(real_edition(TODAY))
    for edition in ("2026-06-19", "2014-02-01", "2008-10-01"):
        old = wordings_of(real_edition(edition))
        ours = cpu_seconds(trace, old, new)
        plain = cpu_seconds(process.cdist, list(old.values()), list(new.values()), scorer=fuzz.ratio)
        print(f"lineage from {edition}: {ours:.2f} s, {ours / plain:.2f} of all pairs ({plain:.2f} s); at most 0.33")


def imports(folder):
    paths = list(edition_paths().values())
    Home(folder / "warm-up").open()
    one = cpu_seconds(Home(folder / "one").import_paths, paths[-1:])
    ten = cpu_seconds(Home(folder / "ten").import_paths, paths[-10:])
    print(f"import: one {one:.1f} s, ten {ten:.1f} s with their lineage, {ten / one:.1f} times; at most 12")
    if sys.platform == "linux":
        one, ten = (
            int(subprocess.check_output([sys.executable, "-c", ONE_WORKER, folder / n])) for n in ("one", "ten")
        )
        print(f"memory after every rule of one edition: {one >> 10} MB with one imported, {ten >> 10} MB with ten")


if __name__ == "__main__":
    lineage()
    with tempfile.TemporaryDirectory() as scratch:
        imports(Path(scratch))
