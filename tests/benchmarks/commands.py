"""Cold commands, as ratios of processor time within one run. Needs ../shared.

    python -m tests.benchmarks.commands [CHECKOUT]

With a checkout of another release, it also compares an import with that release's.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.real_texts import edition_paths, real_home
from tests.servers import ROOT, RULECHAIN
from tests.shared import shared_path

ROUNDS = 9
RULE, SEARCH = ("rule", "702.19"), ("search", "trample")
ASK = "ask", "Can Giant Spider block Serra Angel?"


def seconds(command, home="", checkout=ROOT):
    environment = os.environ | {"RULECHAIN_HOME": str(home), "PYTHONPATH": str(checkout)}
    # An installed program has its byte code.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=checkout, env=environment, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(name, measured, unit):
    print(f"{name}: {measured / unit:.2f}x; {measured:.2f} s against {unit:.2f} s", flush=True)


def compare(name, measured, unit):
    """In turns, after a round that makes the byte code and whatever is made at its first use."""
    _, *rounds = [(measured(), unit()) for _ in range(ROUNDS + 1)]
    report(name, *map(median, zip(*rounds, strict=True)))


def command(home, *arguments):
    return lambda: seconds([*RULECHAIN, *arguments], home)


def importing(modules):
    return lambda: seconds([sys.executable, "-c", f"import uvicorn, {modules}"])


def in_an_empty_folder():
    with TemporaryDirectory() as empty:
        return command(empty, *RULE)()


def compare_imports(other):
    files = edition_paths()["2026-08-07"], shared_path("corpus", "cards", "AtomicCards.json.gz")
    seconds([sys.executable, "-c", "import service.cli, service.rulings, kb.home.builder"], checkout=other)
    with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
        unit, imported = seconds([*RULECHAIN, "import", *files], theirs, other), command(ours, "import", *files)()
        report("importing one edition and the cards, against the other release", imported, unit)
        report("the first question after that, against a later one", command(ours, *ASK)(), command(ours, *ASK)())


def main():
    home = real_home().path
    compare("ask against rule", command(home, *ASK), command(home, *RULE))
    compare("a search in another edition", command(home, *SEARCH, "--edition", "2014-02-01"), command(home, *SEARCH))
    with TemporaryDirectory() as used:
        compare("the first command in an empty folder", in_an_empty_folder, command(used, *RULE))
    compare("the server's imports against FastAPI's", importing("service.http.app"), importing("fastapi"))
    compare("the same with the engine", importing("service.http.app, service.http.openapi"), importing("fastapi"))
    if sys.argv[1:]:
        compare_imports(Path(sys.argv[1]).resolve())


if __name__ == "__main__":
    main()
