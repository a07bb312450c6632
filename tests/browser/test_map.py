import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, SHARED_DISPLAY, assert_accessible
from tests.support.images import encode_image, make_plain_image, make_universal_vtt
from tests.support.map_pages import read_map_colours, tap_point, to_client_point, upload_map
from tests.support.pages import click_button, submit_dialog
from tests.support.tables import SAMPLES_DIRECTORY

BRENNA, RAIDER = "brenna-oakarm", "npc-raider"


@pytest.fixture
def client(server):
    """The GM's WebSocket client at a new table with Brenna and a raider."""
    client = server.connect_gm(server.create_table("arple"))
    for name in "brenna", "raider":
        client.act(
            None, "load", files=[client.upload(SAMPLES_DIRECTORY / "arple" / f"{name}.yaml")]
        )
    yield client
    client.close()


def tap_square(page, x, y):
    tap_point(page, x + 0.5, y + 0.5)


def drag_across_squares(page, *squares, drop=True):
    page.mouse.move(*to_client_point(page, squares[0][0] + 0.5, squares[0][1] + 0.5))
    page.mouse.down()
    for x, y in squares[1:]:
        page.mouse.move(*to_client_point(page, x + 0.5, y + 0.5), steps=2)
    if drop:
        page.mouse.up()


def find_token(page, character_id):
    return page.locator(f'.token:not(.drag-preview)[data-token="{character_id}"]')


def expect_token_at(page, character_id, x, y):
    expected_style = f"transform: translate({x + 0.5}px, {y + 0.5}px) scale(0.01);"
    expect(find_token(page, character_id)).to_have_attribute("style", expected_style)


def measure_scale(page):
    return to_client_point(page, 1, 0)[0] - to_client_point(page, 0, 0)[0]


def test_prepared_scene_is_hidden_until_gm_shows_it(sessions, client):
    gm, ann = sessions.open_gm(client.table), sessions.open_player(client.table, "Ann")
    click_button(gm, "Scene")
    click_button(gm.locator(".scene-main"), "New scene")
    gm.get_by_label("Name", exact=True).fill("The <i>crypt</i>")
    gm.get_by_label("To read aloud").fill("It is cold.")
    gm.get_by_label("Your notes").fill("The urn is trapped.")
    click_button(gm.get_by_role("dialog"), "New scene")
    expect(gm.get_by_text("The urn is trapped.")).to_be_visible()
    assert_accessible(gm)
    click_button(gm, "Draw on a blank grid")
    click_button(gm.get_by_role("dialog"), "Draw on a blank grid")

    click_button(gm, "Draw")
    click_button(gm, "Line")
    for corner in (2, 2), (20, 2), (20, 8), (20, 8):
        gm.mouse.click(*to_client_point(gm, *corner))
    click_button(gm, "Pen")
    drag_across_squares(gm, (3, 9), (5, 11), (7, 9))
    expect(gm.locator(".map-line")).to_have_count(3)
    click_button(gm, "Erase")
    tap_square(gm, 5, 11)
    expect(gm.locator(".map-line")).to_have_count(2)
    click_button(gm, "Label")
    gm.get_by_role("textbox", name="Label").fill("<b>Hall</b>")
    tap_square(gm, 4, 4)
    click_button(gm, "Secret")
    tap_square(gm, 4, 8)
    expect(gm.locator(".map-label")).to_have_count(2)
    assert_accessible(gm)

    click_button(gm, "Fog")
    click_button(gm, "Hide all")
    tap_square(gm, 1, 1)
    tap_square(gm, 10, 10)
    for name, square in ("Brenna Oakarm", (3, 6)), ("Raider", (15, 6)):
        gm.get_by_label("Tokens").select_option(label=name)
        tap_square(gm, *square)
    expect_token_at(gm, RAIDER, 15, 6)
    expect(ann.get_by_role("button", name="Scene")).to_have_count(0)

    click_button(gm, "Show to the players")
    click_button(ann, "Scene")
    ann.get_by_role("heading", name="The <i>crypt</i>").click()
    expect(ann.locator(".read-aloud")).to_have_text("It is cold.")
    expect(ann.locator(".map-label")).to_have_text(["<b>Hall</b>"])
    expect(ann.locator(".map-line")).to_have_attribute("points", "2,2 11,2")
    expect(ann.locator(".token")).to_have_count(1)
    assert "trapped" not in ann.content()

    click_button(gm, "Fog")
    drag_across_squares(gm, (11, 5), (16, 7))
    expect_token_at(ann, RAIDER, 15, 6)
    gm.get_by_role("button", name="Undo").click()
    expect(find_token(ann, RAIDER)).to_have_count(0)
    expect(gm.get_by_text("The GM undoes: “The fog lifts.”").first).to_be_visible()
    gm.set_viewport_size(PHONE["viewport"])
    assert_accessible(gm)


def test_map_supports_fight_by_touch_mouse_and_keyboard(sessions, client):
    gm, ann = sessions.open_gm(client.table), sessions.open_player(client.table, "Ann")
    shared_display = sessions.open_page(sessions.get_link(client.table, "screen"), SHARED_DISPLAY)
    client.act(BRENNA, "give", to="Ann")
    client.act(None, "new-scene", name="Yard")
    client.act(None, "grid:yard", width=10, height=8)
    client.act(RAIDER, "move-token:yard", x=7, y=2)
    client.act(None, "show-scene:yard")

    expect(ann.get_by_text("Tap a square to put Brenna Oakarm there.")).to_be_visible()
    tap_square(ann, 1, 1)
    expect_token_at(ann, BRENNA, 1, 1)
    tap_square(ann, 1, 1)
    expect(ann.locator(".token.selected")).to_be_attached()
    tap_square(ann, 3, 2)
    expect_token_at(shared_display, BRENNA, 3, 2)
    portrait = client.server.send_http_request(
        "POST", f"api/tables/{client.table}/pictures", content=encode_image(make_plain_image())
    )
    client.act(BRENNA, "portrait", picture=portrait.json()["id"])
    expect(find_token(shared_display, BRENNA).locator("image")).to_be_attached()

    drag_across_squares(gm, (7, 2), (5, 3), drop=False)
    expect(shared_display.locator(".token.drag-preview")).to_be_attached()
    expect(gm.locator(".map-measure")).to_have_text("2 squares, 10 ft")
    gm.mouse.up()
    expect_token_at(ann, RAIDER, 5, 3)

    gm.get_by_role("application", name="Map").focus()
    for key in "n", "Enter", "ArrowLeft", "ArrowUp", "Enter":
        gm.keyboard.press(key)
    expect(gm.get_by_role("status").filter(has_text="column 3, row 2")).to_be_attached()
    expect_token_at(ann, BRENNA, 2, 1)

    click_button(ann, "Map tools")
    click_button(ann, "Ruler")
    tap_square(ann, 0, 0)
    tap_square(ann, 6, 3)
    expect(ann.locator(".map-measure")).to_have_text("6 squares, 30 ft")
    click_button(ann, "Ping")
    tap_square(ann, 8, 1)
    expect(
        gm.get_by_role("status").filter(has_text="Ann points at column 9, row 2")
    ).to_be_attached()
    click_button(ann, "Move")

    client.act(None, "start-fight")
    if client.view["fight"]["turn"] != BRENNA:
        click_button(gm, "End turn")
    expect(shared_display.locator(".token.current-turn")).to_have_attribute("data-token", BRENNA)
    expect(find_token(gm, RAIDER).locator(".token-health")).to_be_attached()
    expect(find_token(ann, RAIDER).locator(".token-health")).to_have_count(0)
    tap_square(gm, 5, 3)
    expect(gm.get_by_role("button", name="Move token")).to_be_visible()
    tap_square(gm, 9, 0)
    expect(gm.locator(".token-card")).to_have_count(0)
    tap_square(ann, 5, 3)
    attack = ann.locator(f'.target-offers [data-offer="attack:{RAIDER}"]')
    expect(attack).to_contain_text("%")
    assert_accessible(ann)
    assert_accessible(shared_display)
    attack.tap()
    expect(gm.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile("Attack"))


def test_camera_responds_to_buttons_wheel_keyboard_and_touch(sessions, client):
    client.act(None, "new-scene", name="Yard")
    client.act(None, "grid:yard")
    client.act(None, "show-scene:yard")
    gm = sessions.open_gm(client.table, PHONE)
    click_button(gm, "Scene")
    svg = gm.locator(".map-view svg")

    def measure_zoom_factor(gesture):
        previous_scale, previous_view_box = measure_scale(gm), svg.get_attribute("viewBox")
        gesture()
        expect(svg).not_to_have_attribute("viewBox", previous_view_box)
        return measure_scale(gm) / previous_scale

    def dispatch_touches(*frames):
        session = gm.context.new_cdp_session(gm)
        event_types = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
        for event_type, touches in zip(event_types, [*frames, []], strict=True):
            points = [{"x": x, "y": 350, "id": touch_id} for touch_id, x in enumerate(touches)]
            session.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": points})

    fitted_scale = measure_scale(gm)
    assert measure_zoom_factor(lambda: dispatch_touches([150, 210], [120, 240])) == pytest.approx(2)
    origin_x = to_client_point(gm, 0, 0)[0]
    assert measure_zoom_factor(lambda: dispatch_touches([200], [100])) == pytest.approx(1)
    assert to_client_point(gm, 0, 0)[0] == pytest.approx(origin_x - 100, abs=0.1)
    assert measure_zoom_factor(lambda: click_button(gm, "Zoom in")) == pytest.approx(1.4)
    assert measure_zoom_factor(lambda: gm.get_by_role("application").press("-")) == pytest.approx(
        1 / 1.4
    )
    gm.mouse.move(180, 350)
    assert measure_zoom_factor(lambda: gm.mouse.wheel(0, -100)) > 1
    measure_zoom_factor(lambda: click_button(gm, "Fit the map"))
    assert measure_scale(gm) == pytest.approx(fitted_scale)


def test_uploaded_map_image_is_masked_under_fog(sessions, client):
    client.act(None, "new-scene", name="Crypt")
    gm, ann = sessions.open_gm(client.table), sessions.open_player(client.table, "Ann")
    click_button(gm, "Scene")
    click_button(gm.locator(".scene-outline"), "Crypt")
    sessions.expected_errors.append("400")
    upload_map(gm, "notes.txt", b"hello")
    expect(gm.get_by_role("alert")).to_contain_text("not a picture")
    upload_map(gm, "photo.png", encode_image(make_plain_image()))
    gm.get_by_label("Squares across").fill("12")
    submit_dialog(gm)
    expect(gm.locator("#map-edge rect")).to_have_attribute("height", "9")

    image = make_plain_image((1600, 1200), "green")
    image.paste(Image.new("RGB", (800, 1200), "red"), (800, 0))
    click_button(gm, "Details")
    upload_map(gm, "crypt.dd2vtt", make_universal_vtt(image, (8, 6), origin=(31, 4)))
    expect(gm.locator("#map-edge rect")).to_have_attribute("width", "8")
    client.act(None, "lay-fog:crypt", left=4)
    client.act(None, "show-scene:crypt")
    click_button(ann, "Scene")
    ann.locator(".map-fog").evaluate("fog => fog.style.visibility = 'hidden'")
    clear, masked = read_map_colours(ann, (2.5, 2.5), (4.1, 2.5))
    assert clear == pytest.approx((0, 128, 0), abs=6)
    assert max(masked) < 20
    client.act(None, "lift-fog:crypt")
    expect(ann.locator(".map-fog")).to_have_attribute("d", "")
    assert read_map_colours(ann, (6.5, 2.5))[0] == pytest.approx((255, 0, 0), abs=6)
