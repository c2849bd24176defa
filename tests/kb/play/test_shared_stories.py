"""The shared play cases: none is wrong but those that we dispute, and no fewer are right than before."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from tests.play_cases import cases, graded

DISPUTED = yaml.safe_load(Path(__file__).with_name("disputed_cases.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("name", "share"), [("mechanics", 0.88), ("single-cards", 0.8)])
def test_play_cases(name, share):
    grades = {case["from"]: graded(case)[:2] for case in cases(name)}
    wrong = {case: why for case, (grade, why) in grades.items() if grade == "wrong"}
    assert wrong.keys() == DISPUTED.keys() & grades.keys(), wrong
    assert Counter(grade for grade, _ in grades.values())["right"] >= share * len(grades)
