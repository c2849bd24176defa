"""A first look-up builds what it reads, without the engine."""

import os
import subprocess
import sys

from kb.checker.pins import locate_without_texts
from kb.home.citations import declared_citations, read_citations, read_locations
from tests.servers import ROOT


def test_the_shipped_citations_are_those_that_the_predicates_declare():
    assert read_citations() == declared_citations(), "run `python -m kb.home.citations`"


def test_the_shipped_locations_are_those_that_the_pins_give():
    assert read_locations() == locate_without_texts(), "run `python -m kb.home.citations`"


def test_a_first_look_up_names_its_predicates_without_importing_the_engine(tmp_path):
    script = (
        "import sys, rulechain; print(*rulechain.Rulechain().rule('809.3c')['predicates']);"
        "print([name for name in sys.modules if name.startswith(('kb.oracle', 'kb.legality', 'kb.play'))])"
    )
    environment = os.environ | {"RULECHAIN_HOME": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, text=True)
    predicates, engine = output.splitlines()
    assert predicates.split() == sorted(name for name, rules in read_citations().items() if "809.3c" in rules) != []
    assert engine == "[]"
