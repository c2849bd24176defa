from playwright.sync_api import expect


def test_the_penalty_follows_the_infraction_the_facts_and_the_record(visit, bare_site):
    reader = visit(bare_site, "#/penalty")
    infraction = reader.page.get_by_label("Infraction", exact=True)
    infraction.select_option("IPG 3.1")
    expect(reader.verdict).to_contain_text("Game Loss")
    reader.page.get_by_label("first minute").check()
    expect(reader.verdict).to_contain_text("Warning")
    expect(reader.part("Remedy")).to_contain_text("Model-written digest")
    reader.may_be_refused("422")
    reader.page.get_by_label("more than ten minutes").check()
    expect(reader.alert).to_contain_text("can’t both be so")
    infraction.select_option("IPG 2.5")
    for _ in range(2):
        reader.press("+ An earlier infraction of this player’s")
    expect(reader.verdict).to_contain_text("Game Loss")
    reader.page.get_by_label("Rules enforcement level").select_option(label="Regular")
    expect(reader.verdict).to_contain_text("No penalty")


def test_a_penalty_that_was_asked_for_in_words_opens_in_the_form_with_the_players_record(visit, bare_site):
    reader = visit(bare_site, "#/ask?q=What is the penalty for a third GRV?")
    expect(reader.verdict).to_contain_text("Game Loss")
    reader.follow("Open the penalty form")
    expect(reader.page.get_by_label("Earlier infraction 2", exact=True)).to_have_value("IPG 2.5")
    expect(reader.verdict).to_contain_text("Game Loss")


def test_policy_is_found_from_the_contents_and_by_search(visit, bare_site):
    reader = visit(bare_site, "#/rules")
    reader.follow("Tournament policy")
    reader.follow("Tardiness")
    expect(reader.main.locator("h1")).to_contain_text("IPG 3.1")
    reader.enter("GRV")
    reader.part("Tournament policy").get_by_role("link", name="IPG 2.5").click()
    reader.follow("Work out the penalty")
    expect(reader.verdict).to_contain_text("Warning")
