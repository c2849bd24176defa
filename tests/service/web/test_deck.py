import pytest
from playwright.sync_api import expect


def test_a_pasted_deck_is_checked_and_its_link_is_shared(visit, bare_site, viewport):
    reader = visit(bare_site, "#/deck", viewport)
    reader.page.get_by_label("Format").select_option(label="Limited")
    reader.page.get_by_label("Deck list").fill("20 Forest\n19 Coper Kettle")
    reader.press("Check the deck")
    expect(reader.verdict).to_contain_text("Illegal")
    reader.page.reload()
    expect(reader.settled().part("Violations")).to_contain_text("39")
    reader.part("Unknown cards").get_by_role("button", name="line 2").click()
    selected = "list => list.value.slice(list.selectionStart, list.selectionEnd)"
    assert reader.page.get_by_label("Deck list").evaluate(selected) == "19 Coper Kettle"
    reader.page.keyboard.type("20 Island")
    expect(reader.verdict).to_have_count(0)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_an_uploaded_file_is_read_in_its_own_encoding(visit, bare_site, encoding):
    text = "Колода\n4 Медный Чайник\n20 Остров"
    reader = visit(bare_site, "#/deck")
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    reader.page.get_by_label("Upload a file").set_input_files(file)
    expect(reader.page.get_by_label("Deck list")).to_have_value(text)


def test_a_refused_upload_keeps_the_list(visit, bare_site):
    reader = visit(bare_site, "#/deck")
    reader.may_be_refused("422")
    reader.page.get_by_label("Deck list").fill("20 Forest")
    file = {"name": "huge.txt", "mimeType": "text/plain", "buffer": b"1 Island\n" * 120_000}
    reader.page.get_by_label("Upload a file").set_input_files(file)
    expect(reader.page.get_by_role("alert")).to_contain_text("huge.txt: The deck file is too large")
    expect(reader.page.get_by_label("Deck list")).to_have_value("20 Forest")
