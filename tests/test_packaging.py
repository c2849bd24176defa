"""What a user gets from the wheel, with no checkout beside it."""

import json
import os
import subprocess
import sys
import zipfile

from service.http import examples
from tests.servers import ROOT

_PACKAGES = ("corpus", "kb", "ontology", "service")


def test_the_wheel_is_whole_and_rules(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
        shipped = set(wheel.namelist())
    sources = [
        path
        for package in _PACKAGES
        for path in (ROOT / package).rglob("*.*")
        if "__pycache__" not in path.parts and path.suffix != ".public"
    ]
    assert {path.relative_to(ROOT).as_posix() for path in sources} <= shipped
    assert "rulechain/py.typed" in shipped

    script = "import json, sys, kb, rulechain\n"
    script += "print(kb.__file__, rulechain.Rulechain().adjudicate(json.load(sys.stdin))['verdict'])"
    result = subprocess.run(
        [sys.executable, "-c", script],
        input=json.dumps(next(iter(examples.ADJUDICATE.values()))),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "RULECHAIN_HOME": str(tmp_path / "home")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.strip() == f"{site / 'kb' / '__init__.py'} illegal"
