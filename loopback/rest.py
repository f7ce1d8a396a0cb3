"""Discord's HTTP side: reading a call, rate limits, and faults on demand."""

import asyncio
import json
import math
import re
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from time import monotonic

from aiohttp import web

from loopback import gateway
from loopback.buckets import Buckets
from loopback.model import Json, Rejected
from loopback.routes import ROUTES, Call, Handler
from loopback.world import World

TOKEN = "MTIwMDAwMDAwMDAwMDAwMDAwMQ.loopback.not-a-real-token"
GLOBAL_LIMIT = 50
LOST, SLOW, SLOW_UPLOAD = "lost", "slow", "slow upload"


@dataclass
class Fault:
    """What happens to calls that match ``pattern``, such as ``POST /channels/``."""

    pattern: str
    what: int | str
    """A status; ``LOST``, where the call works and its reply never comes; ``SLOW``; or
    ``SLOW_UPLOAD``, which spares calls that carry no file."""
    times: float = math.inf
    share: float = 1
    seconds: float = 0.2
    """How long a slow call or a 429 takes."""
    code: int = 0
    """Discord's error code, to go with a status."""
    hits: int = 0


class Rest:
    def __init__(self, world: World, seed: int = 1) -> None:
        self.world = world
        self.faults: list[Fault] = []
        self.route_buckets = Buckets(5, 5)
        """For each route, in each channel or server."""
        self.token_buckets = Buckets(5, 2)
        self.calls = self.uploads = 0
        self.busiest_second = 0
        """In calls that count against the global limit."""
        self.global_429s = 0
        self.invalid: Counter[int] = Counter()
        """The answers of 401, 403 and 429. Discord bans at 10,000 in ten minutes."""
        self.refused: deque[str] = deque(maxlen=200)
        """The latest refusals, each with its call and its reason."""
        self.watchers: list[Callable[[str, Call], None]] = []
        """Each is told of every call, with its method and path, before it takes effect."""
        self._rng = Random(seed)
        self._counted: deque[float] = deque()

    async def serve(self, request: web.Request) -> web.Response:
        line = f"{request.method} /{request.match_info['path']}"
        try:
            call = self._read(request, await request.read())
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        await asyncio.sleep(self.world.one_way_s)
        fault = self._fault(line, call)
        if fault and fault.what in (SLOW, SLOW_UPLOAD):
            await asyncio.sleep(fault.seconds)
        response = self._respond(request, line, call, fault)
        if response.status in (401, 403, 429):
            self.invalid[response.status] += 1
        await asyncio.sleep(self.world.one_way_s)
        if fault and fault.what == LOST and request.transport:
            request.transport.abort()
        return response

    def _read(self, request: web.Request, raw: bytes) -> Call:
        uploads = {}
        if request.content_type == "multipart/form-data":
            boundary = raw[: raw.index(b"\r\n")]
            for part in raw.split(boundary)[1:-1]:
                head, _, data = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
                if file := re.search(r'name="files\[(\d+)]"; filename="(.*)"', head.decode()):
                    uploads[file[1]] = file[2], data
                else:
                    raw = data
        body = json.loads(raw) if raw else {}
        return Call(self.world, body, uploads, request.query, gateway.address(request))

    def _fault(self, line: str, call: Call) -> Fault | None:
        for it in self.faults:
            applies = re.match(it.pattern, line) and (call.uploads or it.what != SLOW_UPLOAD)
            if applies and it.hits < it.times and self._rng.random() < it.share:
                it.hits += 1
                return it
        return None

    def _respond(
        self, request: web.Request, line: str, call: Call, fault: Fault | None
    ) -> web.Response:
        self.calls += 1
        self.uploads += len(call.uploads)
        for watcher in self.watchers:
            watcher(line, call)
        handler, arguments = _route(line)
        section, now = line.split("/")[1], self.world.now()
        by_token = section in ("interactions", "webhooks")
        if not by_token and self._over_the_limit():
            self.global_429s += 1
            body = {"message": "You are being rate limited.", "retry_after": 1, "global": True}
            return _json(body, 429, {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"})
        name = "webhook" if section == "webhooks" else handler.__name__
        buckets, key = self._buckets(section), (name, arguments[:1])
        try:
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Rejected(401, 0, "401: Unauthorized")
            if buckets:
                buckets.take(key, now)
            if fault and isinstance(fault.what, int):
                raise Rejected(fault.what, fault.code, wait_s=fault.seconds)
            result = handler(call, *arguments)
            response = web.Response(status=204) if result is None else _json(result, 200, {})
        except Rejected as error:
            response = self._refuse(line, error)
        if buckets:
            response.headers.update(buckets.headers(name, key, now))
        return response

    def _buckets(self, section: str) -> Buckets | None:
        if section in ("channels", "guilds"):
            return self.route_buckets
        return self.token_buckets if section == "webhooks" else None

    def _refuse(self, line: str, error: Rejected) -> web.Response:
        self.world.rejections[error.code or error.status] += 1
        self.refused.append(f"{re.sub('x{100,}', '…', line)}: {error.status} {error.code} {error}")
        body: Json = {"message": str(error), "code": error.code}
        if error.status != 429:
            return _json(body, error.status, {})
        headers = {"Retry-After": str(math.ceil(error.wait_s)), "X-RateLimit-Scope": "user"}
        return _json(body | {"retry_after": error.wait_s, "global": False}, 429, headers)

    def _over_the_limit(self) -> bool:
        now = monotonic()
        self._counted.append(now)
        while self._counted[0] <= now - 1:
            self._counted.popleft()
        self.busiest_second = max(self.busiest_second, len(self._counted))
        return len(self._counted) > GLOBAL_LIMIT


def _route(line: str) -> tuple[Handler, tuple[str | None, ...]]:
    for pattern, handler in ROUTES:
        if match := pattern.fullmatch(line):
            return handler, match.groups()
    raise NotImplementedError(line)


def _json(value: object, status: int, headers: dict[str, str]) -> web.Response:
    # Without `Via`, discord.py takes a 429 for a ban by Cloudflare.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **headers}
    return web.Response(body=json.dumps(value).encode(), status=status, headers=headers)
