"""Interactions with a map in the browser. `scope` is a page, or a locator that contains the map."""

from playwright.sync_api import expect

from tests.support.images import decode_image


def to_client_points(scope, points):
    """Convert `points` from map coordinates to the page's client coordinates."""
    script = """(svg, points) => points.map(([x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return [point.x, point.y];
    })"""
    return scope.locator(".map-view svg").evaluate(script, [list(point) for point in points])


def to_client_point(scope, x, y):
    return to_client_points(scope, [(x, y)])[0]


def tap_point(scope, x, y):
    """Tap the map at (`x`, `y`) on a touch device, and click it otherwise."""
    page = scope.locator(".map-view").page
    if page.evaluate("navigator.maxTouchPoints"):
        page.touchscreen.tap(*to_client_point(scope, x, y))
    else:
        page.mouse.click(*to_client_point(scope, x, y))


def drag_between_points(scope, start, end):
    """Drag with a finger on a touch device, and with the mouse otherwise."""
    page = scope.locator(".map-view").page
    start, end = to_client_points(scope, [start, end])
    if page.evaluate("navigator.maxTouchPoints"):
        session = page.context.new_cdp_session(page)
        for event_type, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": touches})
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()


def read_map_colours(page, *points):
    """Return the RGB colour on screen at each map point, once the map's tiles have loaded."""
    expect(page.locator(".map-raster:not([data-loading])")).to_be_attached()
    screenshot = decode_image(page.screenshot())
    client_points = to_client_points(page, points)
    return [screenshot.getpixel((round(x), round(y)))[:3] for x, y in client_points]


def upload_map(page, name, data, label="A picture or a Universal VTT file"):
    media_type = "image/png" if name.endswith(".png") else "application/octet-stream"
    page.get_by_label(label).set_input_files({"name": name, "mimeType": media_type, "buffer": data})
