"""The server against a bare FastAPI route, in one run, on the full corpus. Needs ../shared and Linux.

python -m tests.benchmarks.service
"""

import http.client
import json
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote, urlencode

import yaml

from tests.play_cases import cases as play_cases
from tests.real_texts import real_home, real_library
from tests.servers import RULECHAIN, free_port, running
from tests.shared import shared_path

BARE = [("GET", "/v1/health", None)]
TARGETS = {"rule look-up": 2, "adjudication": 4, "search": 6, "ask": 30, "play": 30, "100-card deck check": 12}
ROUNDS = 5
CONNECTIONS = 64
REQUESTS_PER_CONNECTION = 60


def cases(name):
    return yaml.safe_load(shared_path("cases", f"{name}.yaml").read_text(encoding="utf-8"))["cases"]


def post(path, body):
    return "POST", path, json.dumps(body).encode()


def search(words):
    return "GET", f"/v1/search?{urlencode({'q': words})}", None


def with_typo(words):
    longest = max(words.split(), key=len)
    return words.replace(longest, longest[:2] + longest[3] + longest[2] + longest[4:]) if len(longest) > 4 else words


def workloads():
    games = [case["request"] for name in ("table", "cards") for case in cases(name) if "action" in case["request"]]
    queries = [case["q"] for case in cases("search")]
    decks = sorted(shared_path("decks", "precons", "commander").iterdir())[::4]
    numbers = random.Random(1).sample(real_library().edition().numbers, 300)
    return {
        "rule look-up": [("GET", f"/v1/rules/{number}", None) for number in numbers],
        "adjudication": [post("/v1/adjudicate", game) for game in games],
        "search": list(map(search, queries)),
        "search with a typo": [search(with_typo(words)) for words in queries],
        "ask": [post("/v1/ask", case["request"]) for case in cases("ask")],
        "play": [post("/v1/play", case["request"]) for case in play_cases("mechanics")[::5]],
        "100-card deck check": [
            post("/v1/decks/check", {"format": "commander", "list": path.read_text(encoding="utf-8")}) for path in decks
        ],
    }


def timed(port, requests, statuses=(200,)):
    """Seconds for each request, over one kept-alive connection."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
    times = []
    for method, path, body in requests:
        start = time.perf_counter()
        connection.request(method, path, body, {"Content-Type": "application/json"} if body else {})
        reply = connection.getresponse()
        content = reply.read()
        times.append(time.perf_counter() - start)
        assert reply.status in statuses, (path, content[:300])
    connection.close()
    return times


def ours(port, workers=1):
    command = [*RULECHAIN, "serve", "--port", str(port), "--workers", str(workers)]
    return running(command, port, real_home().path, stderr=subprocess.DEVNULL)


def bare(port):
    return running([sys.executable, "-m", "tests.benchmarks.bare_server", str(port)], port)


def start_time(server, requests=()):
    start = time.perf_counter()
    with server(port := free_port()):
        timed(port, requests)
        return time.perf_counter() - start


def worker_memory(process, workers):
    """Resident megabytes of the largest worker."""
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in (children if workers > 1 else [process.pid])]
    return max(int(status.partition("VmRSS:")[2].split()[0]) for status in statuses) / 1024


def until_idle(process):
    """Waits until the server stops using the processor, and returns how many seconds that took."""
    start, used = time.perf_counter(), None
    while used != (used := Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]):
        time.sleep(0.2)
    return time.perf_counter() - start


def memory_when_full(work):
    """A worker that has been asked for every card, for misspelt ones, and for every edition's rules and search."""
    library = real_library()
    names = [card.name for card in library.cards]
    lists = ["\n".join(f"1 {name}" for name in names[start : start + 100]) for start in range(0, len(names), 100)]
    requests = [("GET", f"/v1/cards/{quote(name)}", None) for name in names]
    requests += [post("/v1/decks/check", {"format": "commander", "list": cards}) for cards in lists]
    requests += [search(with_typo(name)) for name in names[::100]]
    requests += [request for requests in work.values() for request in requests]
    for edition in library.editions:
        requests += [("GET", f"/v1/rules/{n}?edition={edition}", None) for n in library.edition(edition).numbers]
    with ours(port := free_port()) as process:
        timed(port, requests, statuses=(200, 404))
        print(f"after {len(requests)} requests for every card and rule: {worker_memory(process, 1):.0f} MB")
        timed(port, [("GET", f"/v1/search?q=trample&edition={edition}", None) for edition in library.editions])
        print(f"after a search in every edition too: {worker_memory(process, 1):.0f} MB")


def latency(work):
    with bare(bare_port := free_port()), ours(port := free_port()) as process:
        print(f"background loading ended {until_idle(process):.1f} s after the start")
        for name, requests in work.items():
            before = timed(bare_port, BARE * 200)
            first = statistics.median(timed(port, requests)) / statistics.median(before + timed(bare_port, BARE * 200))
            baseline, times = [], []
            for _ in range(ROUNDS):
                baseline += timed(bare_port, BARE * 200)
                times += timed(port, requests)
            unit, median = statistics.median(baseline), statistics.median(times)
            print(
                f"{name}: {median / unit:.1f}x (target {TARGETS.get(name, '-')}); first pass {first:.1f}x; "
                f"{median * 1000:.2f} ms against {unit * 1000:.2f} ms; {len(requests)} different requests"
            )


def load(work, workers):
    mix = [request for requests in work.values() for request in requests]
    batches = [random.Random(seed).choices(mix, k=REQUESTS_PER_CONNECTION) for seed in range(CONNECTIONS)]
    with ours(port := free_port(), workers) as process, ThreadPoolExecutor(CONNECTIONS) as pool:
        # The first pass meets a server that has loaded nothing yet, and must not fail either.
        for _ in range(2):
            start = time.perf_counter()
            done = sum(map(len, pool.map(lambda batch: timed(port, batch), batches)))
        rate = done / (time.perf_counter() - start)
        memory = worker_memory(process, workers)
        print(
            f"{CONNECTIONS} connections, {workers} worker(s): {rate:.0f} requests/s, none failed, {memory:.0f} MB each"
        )


def main():
    work = workloads()
    latency(work)
    starts = [(start_time(ours), start_time(ours, work["adjudication"][:1]), start_time(bare)) for _ in range(ROUNDS)]
    start, verdict, unit = (statistics.median(column) for column in zip(*starts, strict=True))
    print(f"warm start: {start / unit:.1f}x (target 3); {start:.2f} s against {unit:.2f} s")
    print(f"start to the first verdict: {verdict / unit:.1f}x; {verdict:.2f} s")
    for workers in (1, 2):
        load(work, workers)
    memory_when_full(work)


if __name__ == "__main__":
    main()
