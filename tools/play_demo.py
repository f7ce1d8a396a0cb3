"""Starts the installed ``fivestud demo`` and plays one hand in it, as its page would."""

import asyncio
import json
import re
from asyncio.subprocess import PIPE

import aiohttp

PATIENCE_S = 180
THINK_S = 2


async def play(socket: aiohttp.ClientWebSocketResponse) -> int:
    """Starts practice, and checks and calls until the hand can be reviewed. Counts the clicks."""
    buttons: dict[str, str] = {}

    async def watch() -> None:
        async for frame in socket:
            if screen := frame.json().get("screen"):
                buttons.clear()
                for message in screen["messages"]:
                    ids = re.findall(r'"custom_id": "([^"]+)"', json.dumps(message))
                    buttons.update(dict.fromkeys(ids, message["id"]))

    watching, clicks = asyncio.create_task(watch()), 0
    await socket.send_json({"do": "go", "member": None, "channel": None})
    await socket.send_json({"do": "send", "text": "/stud practice public: True"})
    while not any(it.startswith("review:") for it in buttons):
        if it := next((it for it in buttons if re.match("act:.*:(cc|pb):", it)), None):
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
