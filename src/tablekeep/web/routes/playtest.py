"""The host's playtest of a table's adventure. It changes nothing at the table."""

from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablekeep.web.routes.base import parse_json_body, require_host
from tablekeep.web.routes.job_responses import make_progress_response

MAX_BROWSER_RUNS = 1000


class PlaytestRequest(BaseModel):
    """`adventure` is an adventure's id."""

    adventure: str
    runs: Annotated[int, Field(ge=1, le=MAX_BROWSER_RUNS)]
    seed: Annotated[int, Field(ge=-(2**53), le=2**53)] | None = None


async def run_playtest(request: Request) -> Response:
    app_state = require_host(request)
    body = await parse_json_body(request, PlaytestRequest)
    session = await app_state.sessions.get_session(request.path_params["table"])
    # Imported here so that a server that runs no playtest never loads the bots.
    from tablekeep.playtesting.setup import build_table_setup
    from tablekeep.web.jobs import playtest_runner

    setup = await session.run_locked(
        lambda: build_table_setup(session.table.vantage(), body.adventure)
    )
    job = partial(playtest_runner.run_playtest_job, setup, body.runs, body.seed)
    return make_progress_response(app_state.worker_pools.playtest, job)


ROUTES = [Route("/api/tables/{table}/playtest", run_playtest, methods=["POST"])]
