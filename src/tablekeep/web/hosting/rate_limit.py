"""Limits each client's requests that have no valid key."""

import ipaddress
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tablekeep.web.hosting.addresses import ServerAddress
from tablekeep.web.hosting.listener import LOOPBACK
from tablekeep.web.hosting.token_bucket import TokenBucket

MAX_REQUEST_BURST = 300
MAX_REQUESTS_PER_SECOND = 10
STATIC_FILE_COST = 0.02
"""A page loads about a hundred files, so fifty count as one request."""
_MAX_TRACKED_CLIENTS = 10_000
_REFUND_KEY = "refund_rate_limit"
_MESSAGE = f"Too many requests without a key: the limit is {MAX_REQUESTS_PER_SECOND} a second."


def refund_request(scope: Scope) -> None:
    """Exclude the request from its client's limit. Call it once its key has proved valid."""
    if refund := scope.get("state", {}).pop(_REFUND_KEY, None):
        refund()


class RateLimitMiddleware:
    """uvicorn takes the client's address from X-Forwarded-For if the peer is on loopback."""

    def __init__(self, app: ASGIApp, address: ServerAddress) -> None:
        self.app = app
        self._address = address
        self._get_bucket: Callable[[str], TokenBucket] = lru_cache(_MAX_TRACKED_CLIENTS)(
            lambda client: TokenBucket(MAX_REQUEST_BURST, MAX_REQUESTS_PER_SECOND)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, host = self.app, (scope.get("client") or (LOOPBACK,))[0]
        # With a configured URL, loopback may be a proxy that does not name its client.
        if scope["type"] != "lifespan" and (host != LOOPBACK or self._address.url):
            is_static = scope["type"] == "http" and not scope["path"].startswith("/api/")
            bucket, cost = (
                self._get_bucket(_get_network(host)),
                STATIC_FILE_COST if is_static else 1,
            )
            if bucket.consume_tokens(cost):
                scope.setdefault("state", {})[_REFUND_KEY] = lambda: bucket.add_tokens(cost)
            elif scope["type"] == "websocket":
                app = WebSocketClose()
            else:
                app = JSONResponse({"error": {"message": _MESSAGE}}, 429, {"Retry-After": "1"})
        await app(scope, receive, send)


def _get_network(host: str) -> str:
    """One IPv6 client controls a whole /64, so it counts as one."""
    with suppress(ValueError):
        return str(ipaddress.IPv6Network((host, 64), strict=False))
    return host
