import re

from playwright.sync_api import expect

from tests.service.web.visits import link


def test_every_example_works_with_nothing_imported(visit, bare_site, viewport):
    # Between them, the two widths cover both languages.
    reader = visit(bare_site, viewport=viewport, locale="ru-RU" if viewport["width"] < 500 else "en-GB")
    expect(reader.main.get_by_text("rulechain fetch")).to_have_count(1)
    examples = [each.get_attribute("href") for each in reader.page.locator(".examples a").all()]
    assert len(examples) == 9
    for address in examples:
        reader.open(address)
        answer = reader.main.locator(".verdict:not(.unknown), .hits li, .bilingual")
        assert answer.count() > 0, address
        assert reader.main.locator(".verdict.unknown, .problem").count() == 0, address


def test_the_box_tells_numbers_searches_and_questions_apart(visit, tea_site):
    reader = visit(tea_site)
    for typed, view in [
        ("CR 801.2A", "rule/801.2A"),
        ("sugar", "search"),
        ("may a guest stir twice", "ask"),
        ("правило 801,2с", "rule/"),
        ("можно ли пролить чай", "ask"),
        ("досягаемость", "search"),
        ("Lemon first?", "ask"),
        ("what happens if the pot cracks", "ask"),
        ("ipg 2.5", "policy/IPG%202.5"),
    ]:
        reader.enter(typed)
        expect(reader.page).to_have_url(re.compile(f"#/{view}"))
        assert reader.settled().main.locator(".problem").count() == 0


def test_a_cards_name_is_not_taken_for_a_question(visit, tea_site):
    reader = visit(tea_site)
    names = {"names": [{"name": "Will Stir", "lang": "en", "card": "Will Stir"}]}
    reader.page.route("**/v1/cards?*", lambda route: route.fulfill(json=names))
    reader.enter("will stir")
    expect(reader.main.locator("h1")).to_have_text("Search: will stir")
    reader.follow("Ask this as a question")
    expect(reader.verdict).to_contain_text("Unknown")


def test_search_marks_words_and_back_and_forward_work(visit, tea_site):
    reader = visit(tea_site)
    reader.enter("sugar")
    expect(reader.main.locator("mark").first).to_have_text("Sugar")
    reader.settled().follow("801.2a")
    expect(reader.main.locator("h1")).to_contain_text("801.2a")
    reader.page.go_back()
    expect(reader.main.locator("h1")).to_have_text("Search: sugar")
    expect(reader.box).to_have_value("sugar")
    reader.page.go_forward()
    expect(reader.page).to_have_title("801.2a · rulechain")


def test_a_card_name_is_completed_by_keyboard_and_by_touch(visit, tea_site):
    reader = visit(tea_site)
    option = reader.page.get_by_role("option", name="Copper Kettle")
    reader.box.fill("Can I cast copper ke")
    expect(reader.box).to_have_attribute("aria-expanded", "true")
    reader.box.press("Escape")
    expect(option).to_be_hidden()
    reader.box.press("ArrowDown")
    expect(option).to_be_visible()
    reader.box.press("ArrowDown")
    expect(reader.box).to_have_attribute("aria-activedescendant", option.get_attribute("id"))
    reader.box.press("Enter")
    expect(reader.box).to_have_value("Can I cast Copper Kettle")
    assert "#/ask" not in reader.page.url
    reader.box.fill("Cop")
    option.tap()
    expect(reader.box).to_have_value("Copper Kettle")
    reader.box.fill("Is Coper Kettle, or Bo, hot")
    reader.box.evaluate("box => box.setSelectionRange(6, 6)")
    reader.page.keyboard.type("p")
    option.tap()
    expect(reader.box).to_have_value("Is Copper Kettle, or Bo, hot")


def test_a_long_question_is_in_sight_and_outlasts_a_change_of_language_or_edition_and_a_reload(visit, tea_site):
    reader = visit(tea_site)
    question = "if the pot is cold and the cups are full and nobody has poured twice, may the host still stir"
    reader.box.fill(question)
    reader.press("РУ: Русский")
    reader.page.get_by_label("Редакция").select_option("2020-03-03")
    reader.page.reload()
    expect(reader.settled().box).to_have_value(question)
    assert reader.box.evaluate("box => box.clientHeight > 60 && box.scrollHeight <= box.clientHeight")


def test_an_unknown_answer_shows_what_it_has(visit, tea_site):
    reader = visit(tea_site)
    reader.enter("Can Copper Kettle frobnicate the sugar?")
    expect(reader.verdict).to_contain_text("Unknown")
    expect(reader.part("Not understood")).to_contain_text("frobnicate")
    expect(reader.part("Related rules")).to_contain_text("801.2a")
    expect(reader.part("Cards")).to_contain_text("{1} · Artifact")
    reader.follow("Set it up at the table")
    expect(reader.item("Card 1").get_by_label("Card name")).to_have_value("Copper Kettle")
    reader.page.go_back()
    reader.follow("Copper Kettle")
    expect(reader.main.locator("h1")).to_have_text("Copper Kettle")
    expect(reader.main.locator(".facts")).to_contain_text("LayoutOne face")
    expect(reader.part("Formats")).to_contain_text("not in the card data")


def test_what_was_read_of_an_unknown_question_is_brought_to_the_table(visit, tea_site):
    reader = visit(tea_site)
    reader.enter("In Two-Headed Giant I am at 3 life. Can I frobnicate my opponent's Copper Kettle?")
    reader.follow("Set it up at the table")
    expect(reader.item("Card 1").get_by_label("Card name")).to_have_value("Copper Kettle")
    expect(reader.item("Card 1").get_by_label("Controller").locator(":checked")).to_have_text("Opponent")
    expect(reader.main.get_by_label("Variant", exact=True).locator(":checked")).to_have_text("Two-Headed Giant")
    expect(reader.item("Seat 1").get_by_label("Life", exact=True)).to_have_value("3")


def test_a_ruling_from_the_box_opens_in_the_editor(visit, bare_site):
    reader = visit(bare_site)
    with reader.page.expect_response("**/v1/ask") as answered:
        reader.follow("can an emperor attack")
    understood = answered.value.json()["understood"]
    expect(reader.verdict).to_contain_text("Illegal")
    reader.unfold("How the question was read")
    expect(reader.main.locator(".seat")).to_have_count(6)
    reader.settled().follow("Correct at the table")
    sent = reader.sent_by("Get the ruling", "/v1/adjudicate")
    assert (sent["action"], sent["game"]["objects"]) == (understood["action"], understood["game"]["objects"])
    expect(reader.verdict).to_contain_text("Illegal")


def test_the_language_comes_from_the_browser_until_one_is_chosen(visit, bare_site):
    reader = visit(bare_site, locale="ru-RU")
    expect(reader.page.locator("html")).to_have_attribute("lang", "ru")
    expect(reader.page.get_by_role("contentinfo")).to_contain_text("неофициальный")
    reader.press("EN: English")
    expect(reader.main.locator("h1")).to_have_text("Is this legal? What happens?")
    reader.page.reload()
    expect(reader.page.locator("html")).to_have_attribute("lang", "en")
    expect(reader.page.get_by_role("contentinfo")).to_contain_text(re.compile("unofficial fan content.*model-written"))


def test_failures_say_why_and_offer_a_way_on(visit, tea_site):
    reader = visit(tea_site)
    reader.may_be_refused("404", "ERR_FAILED")
    alert = reader.page.get_by_role("alert")
    reader.enter("801.2d")
    expect(alert).to_contain_text("There is no rule '801.2d'")
    alert.get_by_role("link").first.click()
    expect(reader.main.locator("h1")).to_contain_text("801.2")
    misshapen = [{}, {"game": {"players": [{"name": {"id": "announcer"}}]}}, {"game": {"players": ["x" * 5_000_000]}}]
    for address in ("#/table?r=eJx1kDEO", "#/deck?r=!", *(link("table", request) for request in misshapen)):
        expect(reader.open(address).main).to_contain_text("This link is damaged")
    expect(reader.open("#/constructor/%E0").main).to_contain_text("no such address")
    reader.page.route("**/v1/search?*", lambda route: route.abort(), times=1)
    reader.enter("milk")
    expect(alert).to_contain_text("can’t be reached")
    reader.press("Try again")
    expect(reader.main.locator("mark").first).to_have_text("Milk")
