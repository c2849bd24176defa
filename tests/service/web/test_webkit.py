"""One visit in the engine of an iPhone's browser, through WebKitGTK's WebDriver."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.servers import free_port
from tests.service.web.visits import fight, link

_PATIENCE = 60


def eventually(attempt):
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(httpx.ConnectError, httpx.HTTPStatusError):
            if result := attempt():
                return result
        time.sleep(0.1)
    return pytest.fail("WebKit never got there")


@pytest.fixture
def webkit(tmp_path):
    """Sends a WebDriver command to a new session."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("no WebKit: put `WebKitWebDriver` and `Xvfb` on PATH")
    with ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate)
            return process

        display = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE, text=True)
        screen = {"DISPLAY": f":{display.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        port = free_port()
        start("WebKitWebDriver", f"--port={port}", env=os.environ | screen | {"HOME": str(tmp_path), "LANG": "C.UTF-8"})
        driver = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=_PATIENCE, trust_env=False)
        )
        eventually(lambda: driver.get("/status"))
        session = driver.post("/session", json={"capabilities": {}}).raise_for_status().json()["value"]["sessionId"]
        stack.callback(driver.delete, f"/session/{session}")
        yield (
            lambda path, **body: driver.post(f"/session/{session}/{path}", json=body).raise_for_status().json()["value"]
        )


def test_a_story_is_ruled_on_edited_reloaded_and_undone(webkit, bare_site):
    def find(path):
        return eventually(lambda: next(iter(webkit("element", using="xpath", value=path).values())))

    def press(name):
        webkit(f"element/{find(f'//button[.={name!r} or @aria-label={name!r}]')}/click")

    attack = {"type": "attack", "player": "Anna", "attackers": {"bear": "Boris"}}
    block = {"type": "block", "player": "Boris", "blockers": {"wolf": ["bear"]}}
    webkit("url", url=f"{bare_site}/{link('table', fight(attack, block))}")
    assert find("//tr[th='bear']/td[2][.='Graveyard']")
    press("Remove: Step 2")
    webkit("refresh")
    press("Get the ruling")
    assert find("//tr[th='Life']/td[2][.='18']")
    press("Undo")
    press("Get the ruling")
    assert find("//tr[th='bear']/td[2][.='Graveyard']")
