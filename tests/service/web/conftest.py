import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import serving
from tests.service.web.visits import DESKTOP, PHONE, VENUE, Visit

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {VENUE} 127.0.0.1",
]
_PATIENCE = 30_000


# Playwright's event loop must be gone before other packages' tests start theirs.
@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("RULECHAIN_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("no Chromium: put `chromium` on PATH, or set RULECHAIN_CHROMIUM")
    expect.set_options(timeout=_PATIENCE)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def bare_site(browser, empty_home):
    with serving(empty_home.path) as url:
        yield url


@pytest.fixture(scope="package")
def tea_site(browser, tea_home):
    with serving(tea_home.path) as url:
        yield url


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def viewport(request):
    return request.param


@pytest.fixture(scope="package")
def tabs(browser):
    """One tab for each site and browser language, kept throughout: a new one costs more than most tests do."""

    @cache
    def tab(site, locale):
        context = browser.new_context(locale=locale, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
        context.set_default_timeout(_PATIENCE)
        return context.new_page()

    return tab


@pytest.fixture
def visit(tabs):
    """Opens an address; `anew` reloads the page. A visit must end with no error and no request to elsewhere."""
    visits = []

    def start(site, address="", viewport=PHONE, locale="en-GB", color_scheme="light", *, anew=False):
        page = tabs(site, locale)
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        visits.append(Visit(page, site))
        return visits[-1].load(address) if anew or page.url == "about:blank" else visits[-1].open(address)

    yield start
    assert [fault for each in visits for fault in each.end()] == []
