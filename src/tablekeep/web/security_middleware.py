"""Validates each request's Host and Origin headers, and adds security headers to responses."""

import base64
import hashlib
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tablekeep.web.hosting.addresses import ServerAddress


def build_security_headers(index_html: str) -> dict[str, str]:
    """Return the response headers. The only inline script, the import map, is allowed by hash."""
    import_maps = re.findall(r'<script type="importmap">(.*?)</script>', index_html, re.DOTALL)
    digests = (
        base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in import_maps
    )
    policy = (
        "default-src 'none'",
        " ".join(["script-src 'self'", *(f"'sha256-{digest}'" for digest in digests)]),
        "style-src 'self'",
        "img-src 'self' blob: data:",
        "font-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
    }


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, address: ServerAddress, headers: dict[str, str]) -> None:
        self.app = app
        self.address = address
        self.headers = headers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self.headers)
                # Static files are revalidated on every load, so an upgrade applies immediately.
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (
            error_message := self._find_header_error(Headers(scope=scope))
        ):
            app = PlainTextResponse(error_message, 403)
            if scope["type"] == "websocket":
                app = WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _find_header_error(self, headers: Headers) -> str:
        host = headers.get("host", "")
        if not self.address.is_allowed_host(host):
            return f"Host {host[:100]!r} is not allowed. To use it, start Tablekeep with --url."
        if "origin" in headers and not self.address.is_allowed_origin(headers["origin"], host):
            return f"Origin {headers['origin'][:100]!r} is another site, and is not allowed."
        return ""
