"""Routes of the Odds page. They need no key, so their jobs run in a separate pool."""

from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.dice.errors import MAX_EXPRESSION_LENGTH
from tablekeep.web.jobs import odds_chart
from tablekeep.web.routes.base import JsonRoute, get_app_state, parse_json_body
from tablekeep.web.routes.job_responses import NO_COMPRESSION_HEADERS, run_until_disconnect

MAX_EXPRESSIONS = 6

# Twice the parser's limit, so that a slightly long expression gets the parser's error message.
ExpressionText = Annotated[str, StringConstraints(max_length=2 * MAX_EXPRESSION_LENGTH)]


class OddsRequest(BaseModel):
    rolls: Annotated[list[ExpressionText], Field(min_length=1, max_length=MAX_EXPRESSIONS)]
    fractions: bool = False
    format: Literal["csv", "json"] = "json"


async def chart_odds(request: Request) -> odds_chart.OddsChart:
    body = await parse_json_body(request, OddsRequest)
    job = partial(odds_chart.build_chart, body.rolls, body.fractions)
    return await run_until_disconnect(request, get_app_state(request).worker_pools.odds, job)


async def export_odds(request: Request) -> Response:
    body = await parse_json_body(request, OddsRequest)
    job = partial(odds_chart.export_odds, body.rolls, body.format)
    data = await run_until_disconnect(request, get_app_state(request).worker_pools.odds, job)
    headers = NO_COMPRESSION_HEADERS | {
        "Content-Disposition": f'attachment; filename="odds.{body.format}"'
    }
    media_type = "text/csv" if body.format == "csv" else "application/json"
    return Response(data, headers=headers, media_type=media_type)


ROUTES = [
    JsonRoute("POST", "/api/odds", chart_odds, body_type=OddsRequest),
    Route("/api/odds/export", export_odds, methods=["POST"]),
]
