from playwright.sync_api import expect


def test_a_route_can_be_tried_with_no_outside_request(browser, bare_site):
    with browser.new_context() as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{bare_site}/docs")
        route = page.locator("#operations-rulings-adjudicate")
        route.locator(".opblock-summary-control").click()
        route.get_by_role("button", name="Execute").click()
        expect(route.locator(".live-responses-table")).to_contain_text("809.3c")
    assert [url for url in asked if not url.startswith((bare_site, "data:", "blob:"))] == []
