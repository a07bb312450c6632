"""Creates pages at a `TableDriver`, and reads them as a seat does."""

from tablekeep.table.views import table_view


def create_page(driver, title, text="", *, seat=None, public=False, **values):
    """Return the new page's id."""
    driver.take_offer(None, "new-note", seat=seat, title=title, text=text, **values)
    page_id = driver.table.history.world.pages[-1].id
    if public:
        driver.take_offer(None, f"publish-handout:{page_id}")
    return page_id


def get_page(driver, page_id):
    return next(page for page in driver.table.history.world.pages if page.id == page_id)


def build_seat_view(driver, seat=None, **subscription):
    seat_id = driver.get_seat_id(seat)
    return table_view.build_view(driver.table, seat_id, table_view.Subscription(**subscription))


def list_titles(driver, seat=None, **subscription):
    pages = build_seat_view(driver, seat, journal=True, **subscription).journal.pages
    return sorted(summary.title for summary in pages.values())


def format_nodes(nodes):
    """Return text such as `p[Roll roll=2d6[2d6]]`."""
    return "".join(
        node
        if isinstance(node, str)
        else f"{node.tag}{node.target and '='}{node.target}[{format_nodes(node.children)}]"
        for node in nodes
    )
