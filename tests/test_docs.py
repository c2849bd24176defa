"""The manual misses no route, command, option or method, and its links and examples work.

A block's language says how it is run, with the real texts imported:
- `console`: each `$` line is run, and prints the lines under it in that order; `...` stands for anything.
  `$ cat FILE` makes that file.
- `sh`: `curl` is run. The other commands may download, serve or need a reader's files, so they are only parsed.
- `yaml`, `json`: a request is posted. If the next block has a `verdict` or a `status`, it is a part of the answer.
- `python`: it is run.
- `sparql`: see tests/kb/graph/test_sparql.py.
A block whose first line is a comment with a path is an excerpt, and must be in that file.
"""

import json
import re
import shlex
import subprocess
import sys
from typing import NamedTuple

import pytest
import typer.main
import yaml
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from kb.game.requests.stories import PlayRequest
from rulechain import Rulechain
from service.cli import app
from service.http.app import create_app
from tests.real_texts import cached_home, real_home
from tests.scenarios.runner import InventedCards, Scenario
from tests.servers import ROOT

PAGES = [ROOT / "README.md", ROOT / "README.ru.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands
DIGEST = "[model-written digest] "
# The first of these keys that a request has tells its route.
ROUTES = {
    "action": "/v1/adjudicate",
    "event": "/v1/resolve",
    "steps": "/v1/play",
    "list": "/v1/decks/check",
    "question": "/v1/ask",
    "infraction": "/v1/penalty",
    "requests": "/v1/batch",
}


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    @property
    def data(self):
        return yaml.safe_load(self.text) if self.language in ("yaml", "json") else {}

    @property
    def is_an_answer(self):
        return bool(self.data.keys() & {"verdict", "status"})

    @property
    def extends_the_engine(self):
        is_engine_code = self.language == "python" and re.search(r"^from kb\.", self.text, re.MULTILINE)
        return bool(is_engine_code or "scenarios" in self.data or self.text.startswith("!"))


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks_of(path):
    text = path.read_text(encoding="utf-8")
    for found in re.finditer(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        language = "excerpt" if re.match(r"# \S+/\S+\n", found[2]) else found[1]
        yield Block(path.name, text.count("\n", 0, found.start()) + 1, language, found[2])


BLOCKS = [block for path in PAGES for block in blocks_of(path)]


def each_example(*languages):
    found = [
        each for each in BLOCKS if each.language in languages and not (each.is_an_answer or each.extends_the_engine)
    ]
    return pytest.mark.parametrize("block", found, ids=lambda block: f"{block.page}:{block.line}")


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app(real_home())) as client:
        yield client


@pytest.fixture
def _as_a_reader(monkeypatch, tmp_path):
    monkeypatch.setenv("RULECHAIN_HOME", str(real_home().path))
    monkeypatch.chdir(tmp_path)


def test_every_route_is_documented():
    paths = create_app(cached_home("empty")).openapi()["paths"]
    routes = [f"`{method.upper()} {path}`" for path, item in paths.items() for method in item]
    assert [route for route in routes if route not in page("docs/api.md")] == []


def test_every_command_and_option_is_documented():
    rows = page("docs/commands.md").splitlines()
    for name, command in COMMANDS.items():
        (row,) = [row for row in rows if row.startswith("|") and re.search(rf"`{name}[ `]", row.partition(" | ")[0])]
        options = [flag for option in command.params for flag in option.opts + option.secondary_opts]
        assert [flag for flag in options if flag.startswith("--") and flag != "--json" and flag not in row] == []


def test_every_method_is_documented():
    assert [name for name in vars(Rulechain) if name[0] != "_" and f"`{name}`" not in page("docs/api.md")] == []


def test_every_field_of_a_game_and_a_story_is_documented():
    manual = " ".join(page(f"docs/{name}.md") for name in ("requests", "multiplayer", "actions", "events", "stories"))
    schema = PlayRequest.model_json_schema()
    fields = {
        name: field
        for model in (schema, *schema["$defs"].values())
        for name, field in model.get("properties", {}).items()
    }
    steps = fields["steps"]["items"]["discriminator"]["mapping"]
    names = {*fields, *steps, *fields["ask"]["enum"]} - {"edition", "lang"}
    assert sorted(name for name in names if not re.search(rf"`{name}[`:]", manual)) == []


def test_the_readme_lists_every_page():
    assert [path.name for path in PAGES[2:] if f"(docs/{path.name})" not in page("README.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_no_example_escapes_these_tests():
    for before, block in zip([None, *BLOCKS], BLOCKS, strict=False):
        is_run = block.language in ("console", "sh", "yaml", "json", "python", "excerpt") or block.extends_the_engine
        assert is_run or (block.language, block.page) == ("sparql", "ontology.md"), block
        assert not block.is_an_answer or (before.page == block.page and before.data.keys() & ROUTES), block


def is_part_of(shown, answer):
    """A mapping may leave out keys, and a list of mappings or sentences may leave out items."""
    if isinstance(shown, dict):
        return isinstance(answer, dict) and all(
            key in answer and is_part(key, shown[key], answer[key]) for key in shown
        )
    if isinstance(shown, list) and shown and isinstance(answer, list):
        rest = iter(answer)
        return all(any(is_part_of(item, each) for each in rest) for item in shown)
    return shown == answer


def is_part(key, shown, answer):
    return shown == answer if key == "answers" else is_part_of(shown, answer)


@each_example("yaml", "json")
def test_a_request_gets_the_answer_shown(block, client):
    if "mcpServers" in block.data:
        (server,) = block.data["mcpServers"].values()
        parse([server["command"], *server["args"]])
        return
    reply = client.post(next(route for key, route in ROUTES.items() if key in block.data), json=block.data)
    following = BLOCKS[BLOCKS.index(block) + 1 :][:1]
    shown = next((each.data for each in following if each.is_an_answer), {})
    assert reply.status_code == shown.get("status", 200), reply.text
    assert is_part_of(shown, reply.json()), reply.text
    if "requests" in block.data:
        assert {each["status"] for each in reply.json()["answers"]} == {200}


def curl(words, client):
    path = next(word for word in words if "localhost:8000" in word).partition("localhost:8000")[2]
    body = json.loads(words[words.index("--json") + 1]) if "--json" in words else None
    reply = client.request("POST" if body else "GET", path, json=body)
    assert reply.status_code == 200, reply.text
    return json.dumps(reply.json(), ensure_ascii=False)


def parse(words):
    assert words[0] == "rulechain"
    command = COMMANDS[words[1]]
    command.make_parser(command.context_class(command)).parse_args(words[2:])


def without_digest_lines(lines):
    """Imported rules take the digest's place in the output, so its lines are checked with nothing imported."""
    number = None
    for line in lines:
        number = found[0] if (found := re.match(r"\d{3}\.\w+", line)) else number
        if line.strip().startswith(DIGEST):
            texts = Rulechain(cached_home("empty").path).rule(number)["text"].values()
            assert line.strip().removeprefix(DIGEST) in [each["text"] for each in texts]
        else:
            yield line


@each_example("console")
@pytest.mark.usefixtures("_as_a_reader")
def test_a_command_prints_what_is_shown(block, client, tmp_path):
    for session in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
        command, *shown = session.splitlines()
        words = shlex.split(command)
        if words[0] == "cat":
            (tmp_path / words[1]).write_text("\n".join(shown), encoding="utf-8")
            continue
        assert shown
        output = curl(words, client) if words[0] == "curl" else CliRunner().invoke(app, words[1:]).output
        rest = " ".join(output.split())
        for piece in (piece for line in without_digest_lines(shown) for piece in line.split("...") if piece.strip()):
            _, found, rest = rest.partition(" ".join(piece.split()))
            assert found, f"{piece!r} isn't in:\n{output}"


@each_example("sh")
def test_a_command_exists_with_its_options(block, request):
    for line in block.text.splitlines():
        match words := shlex.split(line, comments=True):
            case ["curl", *_]:
                curl(words, request.getfixturevalue("client"))
            case ["make", target]:
                assert f"\n{target}:" in page("Makefile")
            case ["python", "-m", module, *_]:
                assert (ROOT / f"{module.replace('.', '/')}.py").exists()
            case _ if words != ["pip", "install", "."]:
                parse(words)


@each_example("python")
@pytest.mark.usefixtures("_as_a_reader")
def test_python_runs(block):
    exec(block.text, {})


@each_example("excerpt")
def test_an_excerpt_is_in_its_file(block):
    path, *lines = block.text.removeprefix("# ").splitlines()
    assert " ".join(" ".join(lines).split()) in " ".join(page(path).split())


def test_every_benchmark_that_is_named_exists():
    named = set(re.findall(r"tests\.benchmarks\.(\w+)", " ".join(path.read_text(encoding="utf-8") for path in PAGES)))
    assert named - {path.stem for path in (ROOT / "tests" / "benchmarks").glob("*.py")} == set()


def test_the_invented_verb_trigger_and_keyword_make_their_scenario_pass():
    """In a process of its own, since they change the grammar."""
    added = [each for each in BLOCKS if each.extends_the_engine]
    (suite,) = [each.data for each in added if each.data]
    (entry,) = [each.text.strip() for each in added if each.language == "text"]
    assert Scenario("", suite["scenarios"][0], InventedCards(suite["cards"])).run()["verdict"] == "unknown"
    script = [
        "__name__ = 'kb.oracle.meanings.invented'",  # Only the engine's own modules may declare rules.
        f"import kb.oracle.keyword_table as table; table._KEYWORDS += {'; ' + entry!r}",
        *(each.text for each in added if each.language == "python"),
        "from tests.scenarios.runner import InventedCards, Scenario",
        f"scenario = Scenario('', {suite['scenarios'][0]!r}, InventedCards({suite['cards']!r}))",
        "print(scenario.faults(scenario.run()))",
    ]
    result = subprocess.run([sys.executable, "-c", "\n".join(script)], cwd=ROOT, capture_output=True, text=True)
    assert result.stdout == "[]\n", result.stderr
