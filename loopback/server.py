"""Serves a world on a port of this machine, and points discord.py at it."""

import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import discord
import yarl
from aiohttp import web
from aiohttp.typedefs import Handler

from loopback.rest import Rest

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 25 << 20


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any page open in a browser can call this machine, under its own origin or its own name."""
    own = f"http://{request.host}"
    name = request.host.partition(":")[0]
    if name not in (HOST, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text=f"This is served to {HOST} only.")
    return await handler(request)


@asynccontextmanager
async def listen(app: web.Application, port: int = 0) -> AsyncIterator[int]:
    """Yields the port, which is a free one by default."""
    app.middlewares.append(_refuse_other_sites)
    with socket.create_server((HOST, port), backlog=1024) as listener:
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        try:
            yield listener.getsockname()[1]
        finally:
            await runner.cleanup()


@asynccontextmanager
async def serve(rest: Rest) -> AsyncIterator[int]:
    """Yields Discord's port."""
    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.router.add_get("/gateway", rest.world.gateway.serve)
    app.router.add_route("*", "/api/v10/{path:.*}", rest.serve)
    async with listen(app) as port:
        try:
            yield port
        finally:
            rest.world.gateway.cut()


@contextmanager
def discord_at(port: int) -> Iterator[None]:
    """Meanwhile, every discord.py client in this process talks to that port alone."""
    route, gateway = discord.http.Route, discord.gateway.DiscordWebSocket
    real = route.BASE, gateway.DEFAULT_GATEWAY
    route.BASE = f"http://{HOST}:{port}/api/v10"
    gateway.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    try:
        yield
    finally:
        route.BASE, gateway.DEFAULT_GATEWAY = real
