"""Hidden pages, secret passages and private notes change no byte that another seat receives."""

from tests.faults.test_secrets import assert_same_messages, create_harness_pair
from tests.support.sessions import UNINFORMED_SEATS, make_act_message

SECRET_TEXT = "The Inn hides Forgery, Inn and 9d9"


def probe_journal(harness, seat, step, **subscription):
    subscription |= {"sheet_id": "npc-mara", "people": True}
    known_ids = [*harness.table.vantage("seat-ann").pages.by_id]
    guessed_ids = (
        "inn",
        "inn-2",
        "forgery",
        "scene:Lair",
        "person:Wight",
        "scene:Town",
        "person:Mara",
    )
    requests = [
        *(
            {"type": "subscribe", "subscription": {"journal": True, "page_id": i, **subscription}}
            for i in (*guessed_ids, *known_ids)
        ),
        *({"type": "search_pages", "search": word} for word in ("inn", "forgery", "plots", "e")),
        {"type": "render_text", "text": "Forgery, Inn, Lair, Wight and Diary"},
        {"type": "get_recap"},
    ]
    if seat != "screen":
        requests.append({"type": "search", "query": "forgery"})
    if seat == "seat-ann":
        requests += [make_act_message(f"edit-note:{page_id}") for page_id in guessed_ids]
        requests.append(make_act_message("rename-folder", folder="Plots", name="Mine"))
    for index, request in enumerate(requests):
        harness.send_request(seat, f"probe-{step}-{index}", request)


def play_evening(harness, has_secrets):
    def add_secret(text):
        return text if has_secrets else ""

    act = harness.act_as_gm
    act("town", "new-scene", name="Town", text="Quiet." + add_secret(" :::secret Lair:::"))
    act("grid", "grid:town")
    if has_secrets:
        act("s1", "new-handout", title="Inn", text=SECRET_TEXT)
        act("s2", "new-handout", title="Forgery", text=SECRET_TEXT)
        act("s3", "edit-note:forgery", folder="Plots")
        act("s4", "set-quest:forgery", status="open")
        act("s5", "give-handout:forgery", to=["seat-cy"])
        act("s6", "place-pin:town", page="forgery", x=1, y=1)
        act("s7", "new-scene", name="Lair")
        act("s8", "add-npc", line="Wight: health 9", hidden=True)
        harness.send_request("seat-cy", "s9", make_act_message("new-note", title="Diary"))
    act("show", "show-scene:town")
    description = "Tall." + add_secret(" :::secret A spy:::")
    act("mara", "add-npc", line="Mara: health 9")
    act("describe", "describe", "npc-mara", description=description)
    assert harness.table.state["npc-mara"].description == description
    yield
    page_id = "inn-2" if has_secrets else "inn"
    text = (
        f"Forgery, Lair and Wight{add_secret(' :::secret Town:::')}.\n\n- Ale"
        + add_secret(f"\n- :::secret {SECRET_TEXT}:::\n\n:::secret\n[Ale]: https://x.test\n:::")
        + "\n\n[Ale]"
    )
    act("inn", "new-handout", title="Inn", text=text)
    act("pin", "place-pin:town", page=page_id, x=2, y=2)
    act("publish", f"publish-handout:{page_id}")
    act("quest", f"set-quest:{page_id}", status="open")
    harness.send_request("seat-ann", "note", make_act_message("new-note", title="A", text="Inn"))
    yield
    if has_secrets:
        act("s10", f"edit-note:{page_id}", text=f"{text}\n:::secret More")
        act("s11", "set-quest:forgery", status="failed")
    act("end", "end-evening")
    harness.table.clock = lambda: 10**6
    harness.force_full_sync()
    yield


def test_hidden_pages_and_passages_do_not_change_player_messages(monkeypatch):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    steps = zip(play_evening(control, False), play_evening(with_secrets, True), strict=True)
    for step, _ in enumerate(steps):
        for harness in control, with_secrets:
            for seat in UNINFORMED_SEATS:
                probe_journal(harness, seat, step)
        assert_same_messages(control, with_secrets)
    with_secrets.force_full_sync()
    assert '"pins":[{' in with_secrets.drain_messages("seat-ann")[-1]
    pages = with_secrets.table.history.world.pages
    assert [page.title for page in pages[:5]] == ["Inn", "Forgery", "Diary", "Inn", "A"]
    assert "New quest: Inn" in pages[5].text


def test_players_private_note_does_not_change_gm_messages(monkeypatch):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    note = make_act_message("new-note", title="Diary", text="Forgery", folder="Plots")
    with_secrets.send_request("seat-bo", "note", note)
    (page,) = with_secrets.table.history.world.pages
    for harness in control, with_secrets:
        for viewed_seat in "", "seat-bo":
            probe_journal(harness, "gm", viewed_seat, seat_id=viewed_seat)
            subscription = {"page_id": page.id, "seat_id": viewed_seat}
            request = {"type": "subscribe", "subscription": subscription}
            harness.send_request("gm", f"open-{viewed_seat}", request)
    assert control.drain_messages("gm") == with_secrets.drain_messages("gm")
