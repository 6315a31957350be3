from playwright.sync_api import expect


def test_the_docs_page_works_with_no_other_host(desk, server):
    asked = []
    desk.on("request", lambda request: asked.append(request.url))
    desk.goto("/api/v1/docs/")
    desk.get_by_text("/api/v1/validate/").click()
    desk.get_by_role("button", name="Try it out").click()
    desk.get_by_role("button", name="Execute").click()
    expect(desk.locator(".live-responses-table")).to_contain_text('"allowance": 1300')
    assert [url for url in asked if not url.startswith((server.url, "data:"))] == []
