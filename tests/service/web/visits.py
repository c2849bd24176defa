"""One reader's visit to the page, and requests for it."""

import base64
import json
import zlib
from itertools import count

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
# A name for the test's own server that, unlike a loopback address, the browser doesn't take for secure.
VENUE = "venue.test"

BEAR = {"type_line": "Creature — Bear", "power": "2", "toughness": "2"}

_visits = count()
_FORGET = """async () => {
  const { storeOf } = await import("./page/scripts/store.js");
  for (const name of ["box", "table", "deck", "penalty"]) storeOf(name).set(null);
  sessionStorage.clear();
  return localStorage.length;
}"""
_GO_TO = """(address) => {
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


def fight(*steps):
    """Anna's 2/2 and her +2/+2 trick, and Boris's 3/3."""
    trick = {"type_line": "Instant", "mana_cost": "{G}", "text": "Target creature gets +2/+2 until end of turn."}
    objects = {
        "bear": {**BEAR, "controller": "Anna"},
        "wolf": {**BEAR, "power": "3", "toughness": "3", "controller": "Boris"},
        "surge": {**trick, "controller": "Anna"},
    }
    return {"game": {"players": ["Anna", "Boris"], "objects": objects}, "steps": list(steps)}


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
        self.alert = page.get_by_role("alert")
        self.verdict = page.locator(".verdict :is(h1, h2)")
        self._listeners = {"pageerror": self._failed, "console": self._logged, "request": self._asked}
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def load(self, address):
        # An address that differs only in its fragment wouldn't load the page anew.
        self.page.goto(f"{self.site}/?visit={next(_visits)}{address}")
        return self.settled()

    def open(self, address):
        return self.head_for(address).settled()

    def head_for(self, address):
        self.page.evaluate(_GO_TO, address or "#/")
        return self

    def hold(self, route):
        """Keeps the next request to a route waiting. The function that is returned lets it through."""
        held = []
        self.page.route(f"**{route}*", lambda request: held.append(request), times=1)

        def release():
            while not held:
                self.page.wait_for_timeout(10)
            held[0].continue_()

        return release

    def unfold(self, label):
        self.main.locator("summary", has_text=label).first.click()

    def end(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        self.page.unroute_all(behavior="ignoreErrors")
        if self.page.url != "about:blank" and self.page.evaluate(_FORGET):
            self.page.evaluate("localStorage.clear()")
            self.page.goto("about:blank")
        return self.faults

    def settled(self):
        expect(self.page.locator("main h1")).to_be_visible()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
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
        self.settled()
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
