import os
import sys
from concurrent.futures import ThreadPoolExecutor

from kb.library.apart import apart
from tests.real_texts import library_of


def whereabouts(library, word):
    return f"{os.getpid()} {library.editions[0]} {word}".encode()


def test_beside_other_threads_a_child_does_the_work_and_this_process_does_if_it_cannot(monkeypatch, tmp_path):
    with ThreadPoolExecutor() as pool:
        child = pool.submit(apart, whereabouts, library_of(), "tea").result().split()
        monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
        here = pool.submit(apart, whereabouts, library_of(), "tea").result().split()
    assert child[1:] == here[1:] == [b"2026-08-07", b"tea"]
    assert int(child[0]) != int(here[0]) == os.getpid()
