"""A bot process, seen from outside."""

import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE, STDOUT
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Process:
    @classmethod
    async def start(cls, folder, environment, arguments, first=()):
        """Run the launcher with no settings but those given. It imports from ``first`` first."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("FIVESTUD_", "DISCORD_"))
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "benchmarks.loopback.launcher", *map(str, arguments)),
            cwd=folder,
            env=inherited | environment | {"PYTHONPATH": os.pathsep.join(map(str, (*first, ROOT)))},
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
        )
        return cls(process)

    def __init__(self, process):
        self._process = process
        self.pid = process.pid
        self._lines = []
        self._replies = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    @property
    def log(self):
        return "".join(self._lines)

    @property
    def running(self):
        return self._process.returncode is None

    @property
    def megabytes(self):
        """Resident memory. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) * 1024 / 1e6

    @property
    def kept_waiting_s(self):
        """How long other work has kept its main thread off a core. Linux only."""
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[1]) / 1e9

    async def order(self, order, value):
        """See the launcher. Returns the CPU time that the process has used, in all its threads."""
        self._process.stdin.write(f"{order} {value}\n".encode())
        return await asyncio.wait_for(self._replies.get(), 30)

    async def cpu_s(self):
        return await self.order("nothing", "-")

    async def kill(self):
        if self.running:
            self._process.kill()
        return await self.ended()

    async def terminate(self):
        self._process.terminate()
        return await self.ended()

    async def ended(self):
        """The exit status."""
        async with asyncio.timeout(60):
            await self._reader
            self._process.stdin.close()
            return await self._process.wait()

    async def _read(self):
        async for raw in self._process.stdout:
            line = raw.decode()
            if reply := re.search(r"obeyed (\S+)", line):
                self._replies.put_nowait(float(reply[1]))
            else:
                self._lines.append(line)
