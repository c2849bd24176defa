"""The engine takes longer to import than all the rest, so it loads in the background while look-ups are answered."""

import threading

from starlette.concurrency import run_in_threadpool

_loaded = threading.Event()
# Two threads that import one package by different modules can deadlock.
_loading = threading.Lock()


def load_engine() -> None:
    """Call before importing anything that needs the engine."""
    if _loaded.is_set():
        return
    with _loading:
        import service.rulings  # noqa: F401
        from kb.engine.registry import all_predicates

        all_predicates()
        _loaded.set()


async def engine_loaded() -> None:
    if not _loaded.is_set():
        await run_in_threadpool(load_engine)
