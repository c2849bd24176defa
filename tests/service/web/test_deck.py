from playwright.sync_api import expect

from tests.service.web.visits import link

CHECK = "Check the deck"
OLD_DECK = {"format": "commander", "list": "50 Forest\n49 Island", "commanders": ["Ada the Host"]}


def upload(reader, data, name="deck.txt"):
    reader.page.get_by_label("Upload a file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def test_a_pasted_deck_is_checked_and_its_link_is_shared(visit, tea_site):
    reader = visit(tea_site, "#/deck")
    reader.page.get_by_label("Format").select_option(label="Limited")
    reader.page.get_by_label("Deck list").fill("20 Forest\n19 Coper Kettle")
    reader.press("Check the deck")
    expect(reader.verdict).to_be_visible()
    reader.page.reload()
    expect(reader.settled().part("The deck as read")).to_contain_text("39")
    reader.part("Unknown cards").get_by_role("button", name="line 2").click()
    selected = "list => list.value.slice(list.selectionStart, list.selectionEnd)"
    assert reader.page.get_by_label("Deck list").evaluate(selected) == "19 Coper Kettle"
    reader.page.keyboard.type("20 Island")
    expect(reader.verdict).to_have_count(0)


def test_a_check_during_an_upload_is_of_the_new_deck_without_the_old_commander(visit, bare_site):
    text = "Колода\n4 Медный Чайник\n20 Остров"
    reader = visit(bare_site, link("deck", OLD_DECK, ruled=False))
    release = reader.hold("/page/deck-text")
    upload(reader, text.encode("cp1251"))
    with reader.page.expect_request("**/v1/decks/check") as sent:
        reader.press(CHECK)
        release()
    assert sent.value.post_data_json == {"format": "commander", "list": text, "lang": "en"}
    expect(reader.settled().main).to_contain_text("typed for another list: Ada the Host")
    reader.press("Undo")
    expect(reader.page.get_by_label("Deck list")).to_have_value(OLD_DECK["list"])
    expect(reader.page.get_by_label("Commander", exact=True)).to_have_value("Ada the Host")


def test_a_commander_stays_through_an_edit_of_the_list_but_not_under_another_list(visit, bare_site):
    reader = visit(bare_site, link("deck", OLD_DECK, ruled=False))
    cards, commander = reader.page.get_by_label("Deck list"), reader.page.get_by_label("Commander", exact=True)
    cards.fill("50 Forest\n48 Island\n1 Swamp")
    cards.fill("")
    expect(commander).to_have_value("Ada the Host")
    cards.fill("60 Plains\n39 Mountain")
    expect(commander).to_have_value("")
    reader.press("Put it back")
    reader.page.get_by_label("Ban lists as of").fill("2022-05-01")
    sent = reader.sent_by(CHECK, "/v1/decks/check")
    assert (sent["commanders"], sent["list"], sent["as_of"]) == (
        ["Ada the Host"],
        "60 Plains\n39 Mountain",
        "2022-05-01",
    )


def test_a_refused_or_late_upload_keeps_the_list(visit, bare_site):
    reader = visit(bare_site, "#/deck")
    reader.may_be_refused("422")
    cards = reader.page.get_by_label("Deck list")
    cards.fill("20 Forest")
    upload(reader, b"1 Island\n" * 120_000, "huge.txt")
    expect(reader.alert).to_contain_text("huge.txt is too large")
    expect(cards).to_have_value("20 Forest")
    reader.hold("/page/deck-text")
    upload(reader, b"1 Island")
    with reader.page.expect_event("requestfailed"):
        cards.fill("21 Forest")
    expect(reader.settled().page.get_by_label("Deck list")).to_have_value("21 Forest")
