"""Nothing that is typed at the table is lost, and nothing half typed is ruled on."""

from playwright.sync_api import expect

from tests.service.web.visits import emperors_attack, fight, link

RULE = "Get the ruling"
ATTACK = {"type": "attack", "player": "Anna", "attackers": {"bear": "Boris"}}


def test_a_half_filled_row_is_kept_and_flagged_through_a_look_at_the_rules_and_a_reload(visit, bare_site):
    reader = visit(bare_site, link("table", fight(), ruled=False))
    page = reader.page
    reader.press("+ Block")
    page.get_by_label("Creature", exact=True).select_option(label="wolf · Boris")
    reader.follow("Rules")
    page.reload()
    reader.settled().press("РУ: Русский")
    page.get_by_role("link", name="Стол", exact=True).click()
    reader.press("Получить решение")
    blocked = page.get_by_label("Блокирует 1", exact=True)
    expect(blocked).to_be_focused()
    expect(reader.alert).to_contain_text("не заполнено")
    assert "ruled" not in page.url
    blocked.select_option(label="bear · Anna")
    sent = reader.sent_by("Получить решение", "/v1/adjudicate")
    assert sent["action"] == {"type": "block", "player": "Boris", "blockers": {"wolf": ["bear"]}}
    expect(reader.verdict).to_contain_text("По правилам")


def test_a_steps_player_still_follows_its_card_after_an_undo(visit, bare_site):
    reader = visit(bare_site, link("table", fight(ATTACK), ruled=False))
    reader.press("+ Block")
    blocker = reader.item("Step 2").get_by_label("Creature", exact=True)
    blocker.select_option(label="bear · Anna")
    reader.item("Step 2").get_by_label("Blocks 1", exact=True).select_option(label="wolf · Boris")
    reader.press("Undo")
    blocker.select_option(label="wolf · Boris")
    reader.item("Step 2").get_by_label("Blocks 1", exact=True).select_option(label="bear · Anna")
    assert reader.sent_by(RULE, "/v1/play")["steps"][1]["player"] == "Boris"


def test_a_link_to_a_declaration_that_would_change_on_its_way_is_not_ruled_on(visit, bare_site):
    twice = ATTACK | {"attackers": [["bear", "Boris"], ["bear", "Anna"], ["wolf", None]]}
    reader = visit(bare_site, link("table", fight(twice)))
    expect(reader.alert.locator("li")).to_contain_text(["already listed", "isn’t filled in"])
    expect(reader.verdict).to_have_count(0)


def test_a_double_tap_removes_one_player_whose_references_are_flagged_until_it_is_undone(visit, bare_site):
    request = emperors_attack()
    request["game"]["objects"]["bear"]["owner"] = "Anna"
    reader = visit(bare_site, link("table", request, ruled=False))
    remove = reader.page.get_by_role("button", name="Remove: Seat 1")
    remove.scroll_into_view_if_needed()
    spot = remove.bounding_box()
    for _ in range(2):
        reader.page.mouse.click(spot["x"] + 20, spot["y"] + 20)
    expect(reader.part("Players").locator(".item")).to_have_count(5)
    expect(reader.main.locator(".incomplete")).to_have_attribute("aria-label", "Card 1")
    reader.press(RULE)
    expect(reader.page.get_by_label("Owner")).to_be_focused()
    expect(reader.alert).to_contain_text("Card 1, Owner: what this named was removed")
    reader.press("New table")
    reader.press("Undo")
    reader.press("Undo")
    assert reader.sent_by(RULE, "/v1/adjudicate")["game"] == request["game"] | {"effects": []}


def test_enter_completes_a_half_typed_name_and_rules_on_nothing(visit, tea_site):
    reader = visit(tea_site, link("table", fight(ATTACK), ruled=False))
    reader.press("Add a card")
    name = reader.page.get_by_label("Card name")
    name.press("Enter")
    name.fill("Copper K")
    expect(name).to_have_attribute("aria-expanded", "true")
    name.press("Enter")
    expect(name).to_have_value("Copper Kettle")
    name.press("Enter")
    expect(reader.main.locator(".outcome")).to_be_empty()


def test_a_misspelt_card_is_corrected_with_a_tap(visit, tea_site):
    request = fight({"type": "cast", "player": "Anna", "object": "surge"})
    request["game"]["objects"]["surge"] = {"card": "Coper Kettle", "controller": "Anna"}
    reader = visit(tea_site, link("table", request))
    sent = reader.sent_by("Copper Kettle", "/v1/adjudicate")
    assert sent["game"]["objects"][sent["action"]["object"]] == {
        "card": "Copper Kettle",
        "controller": "Anna",
        "zone": "hand",
    }


def test_a_team_variant_offers_to_seat_the_players_who_are_there(visit, bare_site):
    reader = visit(bare_site, link("table", fight({"type": "setup"}), ruled=False))
    reader.may_be_refused("422")
    reader.page.get_by_label("Variant", exact=True).select_option(label="Two-Headed Giant")
    reader.press("Seat them in teams")
    game = reader.sent_by(RULE, "/v1/adjudicate")["game"]
    assert [(each["name"], each["team"]) for each in game["players"]] == list(
        zip(["Anna", "Boris", "Vera", "Gleb"], "AABB", strict=True)
    )
    expect(reader.verdict).to_contain_text("✓Legal")
