"""Switching predicates off, and watching them. The engine calls them directly, so their code is swapped in place."""

import warnings
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FunctionType

from kb.rulings.registry import _procedures


def _relay(*args, _instead, **kwargs):
    return _instead(*args, **kwargs)


@contextmanager
def _replaced(function, instead):
    code, defaults = function.__code__, function.__kwdefaults__
    # From Python 3.13, swapping a generator's code for a function's warns.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        function.__code__ = _relay.__code__.replace(co_freevars=code.co_freevars)
        function.__kwdefaults__ = {"_instead": instead}
        try:
            yield
        finally:
            function.__code__, function.__kwdefaults__ = code, defaults


def switched_off(predicate):
    """A procedure then gives None, and any other predicate finds nothing."""
    nothing = None if id(predicate.function.__code__) in _procedures else ()
    return _replaced(predicate.function, lambda *_, **__: nothing)


@contextmanager
def watching(predicates, note):
    """Each call of one of them gives its name to `note`."""

    def noted(name, original, /, *args, **kwargs):
        note(name)
        return original(*args, **kwargs)

    with ExitStack() as stack:
        for each in predicates:
            function = each.function
            twin = FunctionType(
                function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
            )
            twin.__kwdefaults__ = function.__kwdefaults__
            stack.enter_context(_replaced(function, partial(noted, each.name, twin)))
        yield
