"""The host's control of the server itself, and the health check."""

from dataclasses import dataclass

from pydantic import BaseModel
from starlette.requests import Request

from tablekeep.web.hosting.reach import Reach
from tablekeep.web.routes.base import JsonRoute, parse_json_body, require_host


class SetReachRequest(BaseModel):
    """`includes_lan` serves the network as well, if `reach` is "internet"."""

    reach: Reach
    includes_lan: bool = False


@dataclass(frozen=True, slots=True)
class ReachStatus:
    """`tunnel_url` is "" until the tunnel is connected."""

    reach: Reach
    tunnel_url: str
    tunnel_error: str


@dataclass(frozen=True, slots=True)
class HealthStatus:
    status: str = "ok"


async def get_reach(request: Request) -> ReachStatus:
    hosting = require_host(request).hosting
    return ReachStatus(hosting.reach, hosting.address.tunnel_url, hosting.tunnel_error)


async def set_reach(request: Request) -> ReachStatus:
    hosting = require_host(request).hosting
    body = await parse_json_body(request, SetReachRequest)
    await hosting.set_reach(body.reach, includes_lan=body.includes_lan)
    return await get_reach(request)


async def stop_server(request: Request) -> None:
    require_host(request).is_stop_requested = True


async def get_health(_: Request) -> HealthStatus:
    return HealthStatus()


ROUTES = [
    JsonRoute("GET", "/api/reach", get_reach),
    JsonRoute("PUT", "/api/reach", set_reach, body_type=SetReachRequest),
    JsonRoute("POST", "/api/stop", stop_server),
    JsonRoute("GET", "/health", get_health),
]
