"""The keyword actions that create tokens."""

from kb.oracle.instructions.grammars import ACTIONS, SEQUELS, Revision, revising
from kb.oracle.instructions.tokens import TOKENS
from kb.oracle.nouns import singular_subtypes
from kb.oracle.phrases import THE_OBJECT
from kb.oracle.programs import Step, Steps
from kb.oracle.steps import PLAINLY, Arrival, Token
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import CREATURE, Quantity, State, That, all_of
from ontology.values import replace


class Investigate(Step):
    pass


class Populate(Step):
    arrival: Arrival = PLAINLY
    participles = ("created",)
    makes = all_of(State.TOKEN, CREATURE)


class Amass(Step):
    subtype: str
    size: Quantity
    participles = ("amassed",)


class Incubate(Step):
    size: Quantity


ACTIONS.means((Investigate(),), "investigate")
ACTIONS.means((Populate(),), "populate")
THE_OBJECT.means(That("army", participle="amassed"), "the army you amassed|the amassed army")


def token_called(words: str) -> Token:
    """For the tokens that the rules themselves describe."""
    token = TOKENS.read(f"{words} token")
    assert token is not None
    return token


@ACTIONS.form(r"amass (\w+) <quantity>")
def _amass(plural: str, size: Quantity) -> Steps | None:
    subtype = singular_subtypes().get(plural)
    return (Amass(subtype, size),) if subtype in CREATURE_TYPES and subtype else None


@ACTIONS.form("incubate <quantity>")
def _incubate(size: Quantity) -> Steps:
    return (Incubate(size),)


@SEQUELS.form("the token enters <arrival>")
def _the_copy_enters(arrival: Arrival) -> Revision:
    return revising(Populate, lambda step: replace(step, arrival=arrival))
