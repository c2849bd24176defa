"""The manual misses no route, command, option or method, and its examples and links work."""

import re

import pytest
import typer.main
import yaml

from rulechain import Rulechain
from service.cli import app
from service.http.app import create_app
from tests.real_texts import cached_home
from tests.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def test_every_route_is_documented():
    paths = create_app(cached_home("empty")).openapi()["paths"]
    routes = [f"`{method.upper()} {path}`" for path, item in paths.items() for method in item]
    assert [route for route in routes if route not in page("docs/api.md")] == []


def test_every_command_and_option_is_documented():
    rows = page("docs/commands.md").splitlines()
    for name, command in typer.main.get_command(app).commands.items():
        (row,) = [row for row in rows if re.search(rf"`{name}[ `]", row.partition(" | ")[0])]
        options = [flag for option in command.params for flag in option.opts + option.secondary_opts]
        assert [flag for flag in options if flag.startswith("--") and flag != "--json" and flag not in row] == []


def test_every_method_is_documented():
    assert [name for name in vars(Rulechain) if name[0] != "_" and f"`{name}`" not in page("docs/api.md")] == []


def test_the_readme_lists_every_page():
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in page("README.md")] == []


@pytest.mark.parametrize("path", [*PAGES, ROOT / "README.ru.md"], ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_examples_rule_as_the_manual_says(monkeypatch):
    monkeypatch.setenv("RULECHAIN_HOME", str(cached_home("empty").path))
    exec(blocks("docs/api.md", "python")[0], {})
    assert Rulechain().adjudicate(yaml.safe_load(blocks("docs/requests.md", "yaml")[0]))["verdict"] == "illegal"
    ruling = Rulechain().adjudicate(yaml.safe_load(blocks("README.md", "yaml")[0]))
    shown = " ".join(blocks("README.md", "text")[0].split())
    for sentence in (ruling["summary"], *(text["text"] for step in ruling["chain"] for text in step["text"].values())):
        assert sentence in shown
