from playwright.sync_api import expect

from tests.service.web.visits import fight, link

RULE = "Get the ruling"


def row(reader, name):
    return reader.part("Before and after").get_by_role("row", name=name).locator("td")


def test_a_story_is_built_step_by_step_and_shows_its_timeline_and_board(visit, bare_site):
    reader = visit(bare_site, link("table", fight(), ruled=False))
    page = reader.page
    reader.press("+ Attack")
    page.get_by_label("Creature", exact=True).select_option(label="bear · Anna")
    page.get_by_label("Attacks", exact=True).select_option(label="Boris")
    reader.press("+ Block")
    block = reader.item("Step 2")
    block.get_by_label("Creature", exact=True).select_option(label="wolf · Boris")
    block.get_by_label("Blocks 1", exact=True).select_option(label="bear · Anna")
    reader.press("+ Cast a spell")
    cast = reader.item("Step 3").get_by_label("Card", exact=True)
    # A card that was picked by mistake mustn't stay in the hand.
    cast.select_option(label="wolf · Boris")
    cast.select_option(label="surge · Anna")
    objects = reader.sent_by(RULE, "/v1/play")["game"]["objects"]
    assert [each.get("zone") for each in objects.values()] == [None, None, "hand"]

    expect(reader.verdict).to_contain_text("It depends")
    reader.part("Pick an outcome").locator("strong", has_text="bear").click()
    expect(reader.verdict).to_contain_text("Decided")
    expect(reader.part("Timeline")).to_contain_text("surge: Target creature gets +2/+2")
    expect(reader.part("Timeline").get_by_role("link", name="704.5g")).to_be_visible()
    expect(row(reader, "wolf")).to_have_text(["Battlefield", "Graveyard"])
    expect(row(reader, "surge")).to_have_text(["Hand", "Graveyard"])

    wolf = reader.item("Card 2")
    wolf.get_by_text("More", exact=True).click()
    wolf.get_by_label("Tapped").check()
    assert "choices" not in reader.sent_by(RULE, "/v1/play")
    expect(reader.verdict).to_contain_text("Illegal")
    expect(reader.main.locator(".verdict")).to_contain_text("Step 2 can’t be taken")


def test_a_legal_act_is_also_played_out(visit, bare_site):
    reader = visit(bare_site, "#/table")
    reader.press(RULE)
    expect(reader.alert).to_contain_text("add what the players do")
    reader.press("+ Concede")
    reader.press(RULE)
    expect(reader.verdict).to_contain_text("✓Legal")
    expect(reader.part("Before and after").locator("h3")).to_have_text(["Anna lost", "Boris", "Vera", "Gleb"])
