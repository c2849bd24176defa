"""The engine takes longer to import than all the rest, so it loads in the background while look-ups are answered.

docs/measurements.md has the measurement.
"""

import asyncio
import gc
import logging
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from importlib import import_module
from typing import get_args

from starlette.concurrency import run_in_threadpool

from kb import search
from kb.home import LiveLibrary
from kb.library import Library
from ontology.messages import Lang, catalogue
from service.http import examples, rehearsal

# With what a command imports only where it needs it.
_ENGINE = ("service.rulings", "kb.decks")
_READER = ("kb.policy.questions", *(f"kb.questions.{name}" for name in ("partial", "verdicts", "translation.attempt")))
_CARDS_READ_AHEAD = 1500

_loaded = threading.Event()
_reads_questions = threading.Event()
_warm = threading.Event()
# Two threads that import one package by different modules can deadlock.
_loading = threading.Lock()


def load_engine() -> None:
    """Call before importing anything that needs the engine."""
    if _loaded.is_set():
        return
    with _loading:
        for module in _ENGINE:
            import_module(module)
        from kb.rulings.registry import all_predicates

        all_predicates()
        _loaded.set()


async def engine_loaded() -> None:
    if not _loaded.is_set():
        await run_in_threadpool(load_engine)


def load_reader(library: Library) -> None:
    """Loads what questions of either language need, by asking some."""
    load_engine()
    from service import rulings

    with _loading:
        if not _reads_questions.is_set():
            for module in _READER:
                import_module(module)
            for request in examples.ASK.values():
                rulings.ask(library, request)
            _reads_questions.set()


async def reader_loaded(library: Library) -> None:
    if not _reads_questions.is_set():
        await run_in_threadpool(load_reader, library)


def is_warm() -> bool:
    """Whether all that search and questions need is imported."""
    return _warm.is_set()


@asynccontextmanager
async def warming_up(live: LiveLibrary) -> AsyncIterator[None]:
    """Does in a thread what the first requests of each kind would otherwise wait for."""
    stopping = threading.Event()

    def warm_up() -> None:
        try:
            for _ in _steps(live.current()):
                if stopping.is_set():
                    break
        except Exception:
            # A request that needs the same will report it.
            logging.getLogger(__name__).exception("Loading in the background failed")

    loading = asyncio.create_task(asyncio.to_thread(warm_up))
    yield
    stopping.set()
    await loading


def _steps(library: Library) -> Iterator[object]:
    load_engine()
    from kb.game.requests.stories import STEPS_BY_TYPE
    from kb.oracle import reading
    from kb.oracle.playability import is_playable
    from kb.rulings.registry import all_predicates
    from service import rulings

    # Request models are compiled, and the edition's texts loaded, on first use.
    yield [rulings.adjudicate(library, request) for request in examples.ADJUDICATE.values()]
    yield [rulings.resolve(library, request) for request in examples.RESOLVE.values()]
    yield [rulings.play(library, request) for request in examples.PLAY.values()]
    load_reader(library)
    yield None
    reading.prepare()
    search.prepare(library)
    yield [rulings.check_deck(library, request) for request in examples.DECK.values()]
    _warm.set()
    yield [each.model_rebuild() for each in STEPS_BY_TYPE.values()]
    for lang in get_args(Lang):
        catalogue.prepare(lang)
        yield lang
    view = library.edition()
    yield [view.cite(rule) for each in all_predicates() for rule in each.rules]
    for card in library.cards.best_known(_CARDS_READ_AHEAD):
        yield [is_playable(ability) for face in card.faces for ability in reading.read_face(face).abilities]
        yield rulings.adjudicate(library, rehearsal.beside(card.name))["verdict"]
    for _ in range(rehearsal.ROUNDS):
        yield [rulings.adjudicate(library, request)["verdict"] for request in rehearsal.ADJUDICATE]
    # What is loaded by now stays, so the collector needn't go through it again.
    gc.collect()
    gc.freeze()
