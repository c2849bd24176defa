"""Against a real server process."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from kb.home import Home
from tests.made_up_texts import english, later_english, write
from tests.servers import ROOT, RULECHAIN, serving


def test_an_import_is_picked_up_with_no_failed_request(tea_home, tmp_path, monkeypatch):
    home = Home(tmp_path / "home", borrow_from=[tea_home.path])
    home.import_paths([write(tmp_path / "first.txt", english())])
    monkeypatch.setenv("RULECHAIN_HOME", str(home.path))
    command = [*RULECHAIN, "import", write(tmp_path / "later.txt", later_english())]
    with serving(home.path, "--workers", "2") as url, ThreadPoolExecutor() as pool:
        importing = pool.submit(subprocess.run, command, cwd=ROOT, check=True, capture_output=True)
        seen = []
        while not importing.done():
            seen.append(httpx.get(f"{url}/v1/rules/801.2a", trust_env=False, timeout=60))
            time.sleep(0.05)
        importing.result()
        seen.append(httpx.get(f"{url}/v1/rules/801.2a", trust_env=False, timeout=60))
    assert {reply.status_code for reply in seen} == {200}
    assert (seen[0].json()["edition"], seen[-1].json()["edition"]) == ("2020-03-03", "2021-05-05")


def test_schemathesis_passes_the_openapi_document(tea_home, tmp_path):
    with serving(tea_home.path) as url:
        # The first request waits for the engine, which on a busy machine is longer than Schemathesis would.
        httpx.get(f"{url}/openapi.json", trust_env=False, timeout=120)
        start = "import gc; gc.set_threshold(100_000); from schemathesis.cli import schemathesis; schemathesis()"
        command = [sys.executable, "-c", start]
        command += ["--config-file", ROOT / "tests" / "service" / "schemathesis.toml", "run", f"{url}/openapi.json"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr[-2000:]


def test_output_that_is_closed_early_is_not_taken_for_a_verdict(tea_home):
    environment = os.environ | {"RULECHAIN_HOME": str(tea_home.path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*RULECHAIN, "sources"], cwd=ROOT, env=environment, **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
