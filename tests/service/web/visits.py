"""One reader's visit to the page, and requests for it."""

import base64
import json
import zlib
from itertools import count

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

BEAR = {"type_line": "Creature — Bear", "power": "2", "toughness": "2"}

_visits = count()
_GO_TO = """(address) => {
  document.querySelector("main").replaceChildren();
  history.pushState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}"""


def emperors_attack(emperor="Boris", creature="bear"):
    names = ["Anna", emperor, "Vera", "Gleb", "Dina", "Egor"]
    players = [{"name": name, "team": team} for name, team in zip(names, "AAABBB", strict=True)]
    return {
        "game": {"variant": "emperor", "players": players, "objects": {creature: {**BEAR, "controller": emperor}}},
        "action": {"type": "attack", "player": emperor, "attackers": {creature: "Gleb"}},
    }


def link(view, request, *, ruled=True):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(request).encode())).decode().rstrip("=")
    return f"#/{view}?r={packed}" + ("&ruled=1" if ruled else "")


class Visit:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.faults = []
        self._refusals = []
        self.main = page.get_by_role("main")
        self.box = page.get_by_role("search").get_by_role("combobox")
        self.verdict = page.locator(".verdict :is(h1, h2)")
        self._listeners = {"pageerror": self._failed, "console": self._logged, "request": self._asked}
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def load(self, address):
        # An address that differs only in its fragment wouldn't load the page anew.
        self.page.goto(f"{self.site}/?visit={next(_visits)}{address}")
        return self.settled()

    def open(self, address):
        self.page.evaluate(_GO_TO, address or "#/")
        return self.settled()

    def end(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        self.page.unroute_all()
        if self.page.evaluate("localStorage.length"):
            self.page.evaluate("localStorage.clear()")
            self.page.goto("about:blank")
        return self.faults

    def settled(self):
        expect(self.page.locator("main:not([aria-busy]) h1")).to_be_visible()
        assert self.page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, "the page overflows"
        return self

    def enter(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def part(self, title):
        return self.main.locator("section").filter(has=self.page.get_by_role("heading", name=title, exact=True))

    def item(self, title):
        """A player or a card of the editor, opened."""
        group = self.page.get_by_role("group", name=title, exact=True)
        if group.locator("details").first.get_attribute("open") is None:
            group.locator("summary").first.click()
        return group

    def sent_by(self, button, route):
        with self.page.expect_request(f"**{route}") as sent:
            self.press(button)
        expect(self.main.locator(".outcome")).to_be_visible()
        return sent.value.post_data_json

    def may_be_refused(self, *causes):
        """Chromium logs each failed request as an error."""
        self._refusals += causes

    def _logged(self, message):
        expected = message.text.startswith("Failed to load") and any(each in message.text for each in self._refusals)
        if message.type == "error" and not expected:
            self.faults.append(f"{message.text} at {message.location['url']}")

    def _failed(self, error):
        self.faults.append(str(error))

    def _asked(self, request):
        if not request.url.startswith(f"{self.site}/"):
            self.faults.append(f"asked {request.url}")
