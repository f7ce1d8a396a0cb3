"""Starts the installed ``fivestud demo`` and plays one hand in it, as its page would."""

import asyncio
import re
from asyncio.subprocess import PIPE

import aiohttp

from loopback.model import walk

PATIENCE_S = 180
THINK_S = 2


async def play(socket: aiohttp.ClientWebSocketResponse) -> int:
    """Starts practice, and checks and calls until the hand is over. Counts the clicks."""
    buttons: dict[str, str] = {}

    async def watch() -> None:
        async for frame in socket:
            if screen := frame.json().get("screen"):
                buttons.clear()
                for message in screen["messages"]:
                    enabled = (it for it in walk(message["components"]) if not it.get("disabled"))
                    ids = [it["custom_id"] for it in enabled if "custom_id" in it]
                    buttons.update(dict.fromkeys(ids, message["id"]))

    watching, clicks = asyncio.create_task(watch()), 0
    await socket.send_json({"do": "go", "member": None, "channel": None})
    while not any(it.startswith("own-next") for it in buttons):
        wanted = "own-act:.*:(cc|pb):" if clicks else "practice"
        if it := next((it for it in buttons if re.match(wanted, it)), None):
            await socket.send_json({"do": "click", "message": buttons[it], "custom_id": it})
            clicks += 1
        await asyncio.sleep(THINK_S)
    watching.cancel()
    return clicks


async def main() -> None:
    demo = await asyncio.create_subprocess_exec("fivestud", "demo", stdout=PIPE)
    assert demo.stdout
    try:
        async with asyncio.timeout(PATIENCE_S), aiohttp.ClientSession() as session:
            url = (await demo.stdout.readline()).decode().split()[-1]
            async with session.ws_connect(f"{url}socket") as socket:
                print(f"Played a hand to its end, in {await play(socket)} clicks.")
    finally:
        demo.terminate()
        await demo.wait()


if __name__ == "__main__":
    asyncio.run(main())
