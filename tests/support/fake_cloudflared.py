"""A stand-in for `cloudflared`. It prints what a quick tunnel prints, and proxies on loopback.

Each run appends a JSON line to the file in `FAKE_CLOUDFLARED_LOG`.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit


async def copy_stream(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


async def run_proxy():
    origin = urlsplit(sys.argv[sys.argv.index("--url") + 1])

    async def forward_connection(reader, writer):
        origin_reader, origin_writer = await asyncio.open_connection(origin.hostname, origin.port)
        await asyncio.gather(copy_stream(reader, origin_writer), copy_stream(origin_reader, writer))

    proxy = await asyncio.start_server(forward_connection, "127.0.0.1", 0)
    run = {"pid": os.getpid(), "port": proxy.sockets[0].getsockname()[1], "arguments": sys.argv[1:]}
    with Path(os.environ["FAKE_CLOUDFLARED_LOG"]).open("a", encoding="utf-8") as log_file:
        print(json.dumps(run), file=log_file)
    for line in (
        'ERR Post "https://api.trycloudflare.com/tunnel": timeout',
        "INF |  Your quick Tunnel has been created! Visit it at:  |",
        f"INF |  https://run-{os.getpid()}.trycloudflare.com      |",
        "INF Registered tunnel connection connIndex=0 protocol=quic",
    ):
        print(f"2024-06-01T12:00:00Z {line}", file=sys.stderr, flush=True)
    expiry_path = Path(os.environ["FAKE_CLOUDFLARED_LOG"]).with_name(f"expired-{os.getpid()}")
    for _ in range(1200):
        await asyncio.sleep(0.1)
        if expiry_path.exists():
            line = 'ERR Register tunnel error from server side error="Unauthorized: Not found"'
            print(f"2024-06-01T12:00:00Z {line}", file=sys.stderr, flush=True)


def install_program(directory):
    """Put the stand-in in `directory`, and return an environment that finds only it."""
    command = f'"{sys.executable}" "{__file__}"'
    if sys.platform == "win32":
        (directory / "cloudflared.bat").write_text(f"@{command} %*")
    else:
        (directory / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (directory / "cloudflared").chmod(0o755)
    return os.environ | {"PATH": str(directory), "FAKE_CLOUDFLARED_LOG": str(directory / "runs")}


def expire_tunnel(directory, run):
    """Make `run` behave as after its tunnel was deleted: it reports errors, and does not exit."""
    (directory / f"expired-{run['pid']}").touch()


def list_runs(directory):
    path = directory / "runs"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


if __name__ == "__main__":
    asyncio.run(run_proxy())
