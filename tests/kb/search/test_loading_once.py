import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kb.search.once import once


def test_threads_that_ask_at_the_same_time_get_one_copy():
    together = threading.Barrier(4)

    @once
    def load():
        time.sleep(0.02)
        return object()

    def ask(_):
        together.wait()
        return load()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(ask, range(4)))) == 1


def test_a_load_that_failed_is_tried_again():
    divisors = [1, 0]
    load = once(lambda: 6 // divisors.pop())
    with pytest.raises(ZeroDivisionError):
        load()
    assert (load(), load()) == (6, 6)
