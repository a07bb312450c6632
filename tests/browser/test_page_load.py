from playwright.sync_api import expect


def test_first_page_is_under_150_kb_and_same_origin(sessions, server):
    gm = server.connect_gm(server.create_table("arple"))
    gm.act("", "start-sample")
    gm.close()
    ann = sessions.open_player(gm.table, "Ann")
    expect(ann.locator(".ready-made").first).to_be_visible()
    ann.wait_for_load_state("networkidle")
    resources = ann.evaluate(
        """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => [entry.name, entry.encodedBodySize])"""
    )
    assert all(url.startswith(sessions.url) for url, _ in resources)
    assert 20_000 < sum(size for _, size in resources) < 150_000
