import re

from playwright.sync_api import expect


def test_browsing_from_the_contents_to_a_rule_and_along_its_links(visit, tea_site, viewport):
    reader = visit(tea_site, viewport=viewport)
    reader.follow("Rules")
    reader.follow("801 Reach")
    expect(reader.main).to_contain_text("Sugar goes left.")
    reader.settled().follow("801.4")
    expect(reader.main.locator("h1")).to_contain_text("801.4")
    expect(reader.main.locator(".example")).to_contain_text("У Ады досягаемость 1")
    english, russian = (reader.main.locator(f".quoted[lang={lang}]").first.bounding_box() for lang in ("en", "ru"))
    assert (english["x"] < russian["x"]) == (viewport["width"] > 500), "side by side only where both fit"
    reader.settled().part("Cited by").get_by_role("link", name="800.2").click()
    expect(reader.main.locator("h1")).to_contain_text("800.2")
    # The translation has the old number, and leads to the rule that it meant.
    reader.main.locator(".quoted[lang=ru]").get_by_role("link", name="801.3").click()
    expect(reader.main.locator("h1")).to_contain_text("801.4")


def test_a_reworded_rule_shows_its_outdated_translation_and_changed_words(visit, tea_site):
    reader = visit(tea_site, "#/rule/801.2b")
    expect(reader.main.locator(".version", has_text="Молоко")).to_contain_text("outdated")
    expect(reader.part("History").locator("ins")).to_contain_text("slowly")


def test_a_sections_history_leads_to_what_changed_in_it(visit, tea_site):
    reader = visit(tea_site, "#/rule/801")
    expect(reader.part("History")).not_to_contain_text("unchanged")
    reader.follow("added: 1, renumbered: 1, reworded: 1")
    expect(reader.main.locator("ins")).to_contain_text(["slowly", "Nobody stands on a chair."])
    reader.follow("All chapters")
    expect(reader.main.locator("summary").first).to_contain_text("8. Large Parties")
    reader.page.get_by_label("From").select_option("2021-05-05")
    expect(reader.main).to_contain_text("Nothing changed.")


def test_an_open_rule_is_followed_into_another_edition(visit, tea_site):
    reader = visit(tea_site, "#/rule/801.4")
    edition = reader.page.get_by_label("Edition")
    reader.may_be_refused("ERR_FAILED")
    reader.page.route("**/history?*", lambda route: route.abort(), times=1)
    edition.select_option("2020-03-03")
    expect(reader.alert).to_contain_text("can’t be reached")
    reader.press("Try again")
    expect(reader.page).to_have_url(re.compile(r"#/rule/801\.3\?edition=2020-03-03$"))
    reader.follow("Previous: 801.2c")
    expect(reader.main).to_contain_text("Lemon stays")
    expect(edition).to_have_value("2020-03-03")
    expect(reader.open("#/rule/801.3").main).to_contain_text("Nobody stands on a chair.")
    edition.select_option("2020-03-03")
    expect(reader.main).to_contain_text("801.3, has no counterpart")


def test_the_glossary_links_to_its_rules(visit, tea_site):
    reader = visit(tea_site, "#/rules")
    reader.follow("Glossary")
    reader.follow("Cup, Mug")
    expect(reader.main).to_contain_text("What holds tea.")
    reader.follow("800.2")
    expect(reader.main).to_contain_text("A guest who leaves")


def test_the_digest_is_marked_and_so_is_an_executable_rule(visit, bare_site):
    reader = visit(bare_site, "#/rule/809.3c")
    expect(reader.main.locator("h1")).to_have_text("809.3c executable")
    expect(reader.main.locator(".bilingual").first.locator(".source")).to_have_text(
        ["EN Model-written digest", "RU Model-written digest"]
    )


def test_back_returns_to_the_place_that_was_left(visit, bare_site):
    reader = visit(bare_site, "#/rules")
    reader.press("8. Multiplayer Rules")
    expect(reader.main.get_by_role("link", name="801")).to_be_in_viewport()
    reader.follow("809")
    expect(reader.main.locator("h1")).to_contain_text("809")
    assert reader.page.evaluate("scrollY") == 0
    expect(reader.main.get_by_role("link").last).to_have_text("Next: 810 →")
    reader.page.go_back()
    expect(reader.main.get_by_role("link", name="809 Emperor")).to_be_in_viewport()
    expect(reader.main.locator("h1")).not_to_be_in_viewport()
