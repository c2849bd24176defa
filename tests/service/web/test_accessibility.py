import pytest
from playwright.sync_api import expect

from tests.service.web.visits import emperors_attack, fight, link

_CONTROLS = {"button", "checkbox", "combobox", "image", "link", "spinbutton", "textbox"}
# WCAG's contrast ratio of each piece of HTML text, against the nearest background behind it.
_LOWEST_CONTRAST = """() => {
  const channels = (color) => color.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = (color) => [0.2126, 0.7152, 0.0722].reduce((sum, w, i) => sum + w * linear(channels(color)[i]), 0.05);
  const behind = (node) => {
    const color = getComputedStyle(node).backgroundColor;
    return channels(color)[3] === 0 ? behind(node.parentElement) : color;
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  const texts = [...document.querySelectorAll("body :not(svg *)")].filter(hasText);
  const ratios = texts.map((node) => light(getComputedStyle(node).color) / light(behind(node)));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
  .map((node) => node.closest("label.check") ?? node)
  .filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => node.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_controls_have_names_and_room_and_text_has_contrast(visit, tea_site, scheme):
    reader = visit(tea_site, color_scheme=scheme, locale={"light": "en-GB", "dark": "ru-RU"}[scheme])
    browser = reader.page.context.new_cdp_session(reader.page)
    paper = reader.page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(paper[4:].split(",")[0]) < 128) == (scheme == "dark")
    deck = link("deck", {"format": "commander", "list": "1 Copper Kettle"})
    story = link("table", fight({"type": "attack", "player": "Anna", "attackers": {"bear": "Boris"}}))
    # The views are shared out between the two schemes.
    light = ("#/rule/801.2b", "#/rule/100.1", "#/changes", "#/penalty/IPG 3.1", story)
    dark = ("#/search?q=reach", "#/glossary", deck, link("table", emperors_attack()))
    for address in light if scheme == "light" else dark:
        reader.open(address)
        reader.page.evaluate("for (const _ of [1, 2]) document.querySelectorAll('details').forEach(d => d.unfold?.())")
        nodes = [node for node in browser.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
        names = [node["name"]["value"].strip() for node in nodes if node["role"]["value"] in _CONTROLS]
        assert names
        assert all(names), address
        assert reader.page.evaluate(_LOWEST_CONTRAST) >= 4.5, address
        assert reader.page.evaluate(_SMALL_TARGETS) == [], address
        reader.settled()


def test_a_ruling_by_keyboard_alone(visit, bare_site):
    reader = visit(bare_site, anew=True)
    page = reader.page

    def tab_to(target):
        for _ in range(80):
            page.keyboard.press("Tab")
            if target.evaluate("node => node === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    tab_to(page.get_by_role("button", name="Skip to the content"))
    page.keyboard.press("Enter")
    expect(reader.main.locator("h1")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    tab_to(page.get_by_role("link", name="Table", exact=True))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="At the table")).to_be_focused()
    variant = page.get_by_label("Variant", exact=True)
    tab_to(variant)
    page.keyboard.press("e")
    expect(variant).to_be_focused()
    expect(page.get_by_role("img", name="Emperor. Clockwise: Anna, team A, General")).to_be_visible()
    tab_to(page.get_by_role("button", name="+ Concede"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Step 1").locator("summary").first).to_be_focused()
    tab_to(page.get_by_role("button", name="Get the ruling"))
    page.keyboard.press("Enter")
    expect(reader.verdict).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Legal.")
