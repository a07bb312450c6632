"""HTTP routes. A request's key is the bearer token of its Authorization header."""

from tablekeep.web.routes import (
    downloads,
    generator,
    hosting,
    images,
    lab,
    library,
    lobby,
    log_export,
    maps,
    odds,
    playtest,
    reference,
    sheets,
    solo,
    table_admin,
    uploads,
)

ROUTES = [
    *lobby.ROUTES,
    *solo.ROUTES,
    *hosting.ROUTES,
    *table_admin.ROUTES,
    *library.ROUTES,
    *lab.ROUTES,
    *generator.ROUTES,
    *playtest.ROUTES,
    *images.ROUTES,
    *maps.ROUTES,
    *log_export.ROUTES,
    *odds.ROUTES,
    *reference.ROUTES,
    *downloads.ROUTES,
    *sheets.ROUTES,
    *uploads.ROUTES,
]
