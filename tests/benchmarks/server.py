"""Measures the server on loopback. Run: python tests/benchmarks/server.py"""

import asyncio
import json
import os
import random
import statistics
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).parents[1]))

from frontends.protocol.calling import request
from frontends.web.serving import served

DEPTH = 200
SAMPLES = 300
PLAYERS = 50
THINKING_SECONDS = 0.5
ROUNDS = 10
ROUND_SECONDS = 1.5
TARGET = 3


class Client:
    """HTTP at its barest, as a library's own cost would hide the server's."""

    @classmethod
    async def connect(cls, port):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def fetch(self, line, body=b""):
        """The reply's body. `seconds` is then how long it took."""
        head = f"{line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        start = time.perf_counter()
        self.writer.write(head.encode() + body)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        body = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        self.seconds = time.perf_counter() - start
        assert head.split()[1] == b"200", head
        return body

    async def call(self, method, **params):
        reply = json.loads(
            await self.fetch("POST /rpc", json.dumps(request(method, **params)).encode())
        )
        assert "result" in reply, reply
        return reply["result"]

    async def step(self, state, chance):
        """Play at random, but keep off the foundations so that the game lasts."""
        moves = [move for move in state["view"]["legal"] if "f" not in move]
        if not moves:
            return await self.call("new", variant="box-fan", deal=chance.randrange(1, 10**6))
        return await self.call("play", game=state["game"], move=chance.choice(moves))


async def move_against_file(port):
    """Median seconds of a move and of a small file, asked for in turn."""
    client, chance = await Client.connect(port), random.Random(1)
    state = await client.call("new", variant="box-fan", deal=7)
    moves, files = [], []
    while len(moves) < SAMPLES:
        deep = state["view"]["played"] >= DEPTH
        state = await client.step(state, chance)
        if deep and state["view"]["played"]:
            moves.append(client.seconds)
            await client.fetch("GET /icon.svg")
            files.append(client.seconds)
        if state["view"]["played"] >= DEPTH + 20:
            state = await client.call("new", variant="box-fan", deal=chance.randrange(1, 10**6))
    return statistics.median(moves), statistics.median(files)


async def crowd(port, seed):
    """The seconds of every request that the players make in one round."""
    times, end = [], time.monotonic() + ROUND_SECONDS

    async def player(number):
        client, chance = await Client.connect(port), random.Random(f"{seed} {number}")
        await asyncio.sleep(chance.uniform(0, THINKING_SECONDS))
        state = await client.call("new", variant="box-fan", deal=number + 1)
        while time.monotonic() < end:
            await asyncio.sleep(chance.uniform(0, 2 * THINKING_SECONDS))
            state = await client.step(state, chance)
            times.append(client.seconds)
        client.writer.close()

    await asyncio.gather(*map(player, range(PLAYERS)))
    return times


async def search(port, seconds):
    """A game with a hook is searched in Python, and a survey uses all of its time."""
    client = await Client.connect(port)
    await client.call("survey", variant="forest-glade", seconds=seconds)
    client.writer.close()


async def crowd_against_search(port):
    quiet, searching = [], []
    await search(port, 0.1)
    for seed in range(ROUNDS):
        quiet += await crowd(port, seed)
        running = asyncio.create_task(search(port, ROUND_SECONDS + 2 * THINKING_SECONDS + 0.5))
        searching += await crowd(port, seed)
        assert not running.done(), "the search ended before the round"
        await running
    return searching, quiet


def report(what, cost, baseline):
    print(f"{what}: {1000 * cost:.2f} ms against {1000 * baseline:.2f} ms, {cost / baseline:.2f}x")
    return cost / baseline <= TARGET


def main():
    with served() as address:
        port = urlsplit(address).port
        met = report(f"A move {DEPTH} in, against a file", *asyncio.run(move_against_file(port)))
        times = asyncio.run(crowd_against_search(port))
    slow = [statistics.quantiles(each, n=20)[-1] for each in times]
    met &= report(f"95th percentile of {PLAYERS} players with a search, against without", *slow)
    print(f"{sum(map(len, times))} requests, and none failed.")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
    sys.exit(0 if met else f"A ratio is above the target of {TARGET}.")


if __name__ == "__main__":
    main()
