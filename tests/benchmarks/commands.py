"""Cold commands, as ratios of processor time within one run. Needs ../shared.

python -m tests.benchmarks.commands
"""

import os
import resource
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.real_texts import real_home
from tests.servers import ROOT, RULECHAIN


def seconds(command, home=""):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=ROOT, env=os.environ | {"RULECHAIN_HOME": str(home)}, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(name, measured, unit):
    print(f"{name}: {measured / unit:.1f}x; {measured:.2f} s against {unit:.2f} s")


def main():
    home = real_home().path

    def command(*arguments, folder=home):
        return seconds([*RULECHAIN, *arguments], folder)

    def importing(modules):
        return seconds([sys.executable, "-c", f"import uvicorn, {modules}"])

    report("ask against rule", command("ask", "Can Giant Spider block Serra Angel?"), command("rule", "702.19"))
    search = command("search", "trample")
    for turn in ("first", "later"):
        report(f"a {turn} search in another edition", command("search", "trample", "--edition", "2014-02-01"), search)
    with TemporaryDirectory() as empty:
        report("the first command in an empty folder", *(command("rule", "702.19", folder=empty) for _ in range(2)))
    bare = importing("fastapi")
    report("the server's imports against FastAPI's", importing("service.http.app"), bare)
    report("the same with the engine", importing("service.http.app, service.http.openapi"), bare)


if __name__ == "__main__":
    main()
