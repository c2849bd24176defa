"""Sentences that no grammar reads, but whose form tells which topics they can bear on."""

from kb.engine.oracle.abilities import EVERYWHERE, Clause, Unread
from kb.engine.oracle.clauses import Clauses


def outline(body: str) -> Clauses:
    return (Clause(Unread(), zones=EVERYWHERE),)


def outline_of_sequel(body: str, previous: Clauses) -> Clauses | None:
    return None
