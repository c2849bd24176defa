from playwright.sync_api import expect

from tests.service.web.visits import emperors_attack, link


def test_a_new_question_takes_the_old_verdict_away_and_can_be_cancelled_and_asked_again(visit, bare_site):
    reader = visit(bare_site, link("table", emperors_attack()))
    reader.hold("/v1/ask")
    reader.enter("In Two-Headed Giant, may I look at my teammate’s hand?")
    expect(reader.page.get_by_role("progressbar")).to_be_visible()
    expect(reader.verdict).to_have_count(0)
    reader.press("Cancel")
    release = reader.hold("/v1/ask")
    reader.press("Try again")
    reader.box.fill("And the next one")
    release()
    expect(reader.verdict).to_contain_text("Legal")
    expect(reader.box).to_have_value("And the next one")
    expect(reader.box).to_be_focused()
    expect(reader.main.locator(".question")).to_be_visible()


def test_an_edit_drops_the_ruling_that_is_on_its_way_and_a_failure_keeps_the_table(visit, bare_site):
    reader = visit(bare_site, link("table", emperors_attack(), ruled=False))
    reader.may_be_refused("502")
    life = reader.item("Seat 1").get_by_label("Life", exact=True)
    reader.hold("/v1/adjudicate")
    with reader.page.expect_request("**/v1/adjudicate"):
        reader.press("Get the ruling")
    with reader.page.expect_event("requestfailed", lambda request: "adjudicate" in request.url):
        life.fill("7")
    expect(reader.main.locator(".outcome")).to_be_empty()
    reader.page.route("**/v1/adjudicate", lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    reader.press("Get the ruling")
    expect(reader.alert).to_contain_text("502")
    assert reader.sent_by("Try again", "/v1/adjudicate")["game"]["players"][0]["life"] == 7
    expect(reader.verdict).to_contain_text("Illegal")
