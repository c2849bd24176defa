"""A real `rulechain serve` on loopback, for tests and benchmarks."""

import http.client
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RULECHAIN = (sys.executable, "-m", "service.cli")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, port, home=None, *, patience=120, **options):
    """Yields the process once it answers /v1/health."""
    environment = os.environ | ({"RULECHAIN_HOME": str(home)} if home else {})
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, **options) as process:
        try:
            deadline = time.monotonic() + patience
            while not _answers(port, patience):
                assert process.poll() is None, "the server stopped"
                assert time.monotonic() < deadline, "the server didn't start"
                time.sleep(0.01)
            yield process
        finally:
            process.terminate()


@contextmanager
def serving(home, *flags, **options):
    """Yields the server's URL."""
    port = free_port()
    with running([*RULECHAIN, "serve", "--port", str(port), *flags], port, home, **options):
        yield f"http://127.0.0.1:{port}"


def _answers(port, patience):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=patience)
    try:
        connection.request("GET", "/v1/health")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()
