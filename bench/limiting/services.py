"""The gateway, chat, missions, memory, the web and scripts, each on servers of its own."""

import asyncio
import gzip
import json
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp

import harness
from aurora import Memory
from aurora.channels.gateway.limits import Outbox
from aurora.channels.gateway.server import Gateway
from aurora.contracts import missions, operations, topics
from aurora.contracts.body import Point
from aurora.contracts.bus import LocalBus
from aurora.contracts.chat import RawText
from aurora.contracts.errors import AuroraError
from aurora.contracts.fast_time import run_fast
from aurora.contracts.home import gateway_token
from aurora.contracts.pictures import ImageInput
from aurora.contracts.settings import GatewaySettings
from aurora.knowledge.web.fetcher import open_fetcher
from fakes.model_server import ModelServer
from fakes.web_site import Answer, WebSite, redirect
from limiting.table import awkward, limit
from support.brain import in_loop
from support.errands import running_grace, until
from support.parsers import answers_to, publishing
from support.scripts import run_tool, write_tool

IDLE_FRAME = '{"op":"set_level"}'


@in_loop
async def send(texts):
    if answers := await answers_to(*texts):
        raise AuroraError(answers[0]["msg"])


def fragments(chars):
    whole = IDLE_FRAME.ljust(chars)
    parts = [whole[at : at + 500_000] for at in range(0, chars, 500_000)]
    total = {"op": "fragment", "total": len(parts)}
    return [json.dumps({**total, "num": n, "data": part}) for n, part in enumerate(parts)]


def with_gateway(job):
    @in_loop
    async def run(size):
        gateway = Gateway(LocalBus(), GatewaySettings(port=(port := harness.free_port())))
        serving = asyncio.create_task(gateway.run())
        await until(lambda: gateway.health().level == "ok", 10)
        async with aiohttp.ClientSession() as http, AsyncExitStack() as sockets:
            url = f"ws://127.0.0.1:{port}/?token={gateway_token()}"
            await job(lambda: sockets.enter_async_context(http.ws_connect(url)), size)
        serving.cancel()

    return run


@with_gateway
async def clients(connect, count):
    try:
        for _ in range(count):
            await connect()
    except aiohttp.WSServerHandshakeError as error:
        raise AuroraError(f"HTTP {error.status}") from None


@with_gateway
async def huge_frame(connect, size):
    socket = await connect()
    try:
        await socket.send_str(IDLE_FRAME.ljust(size))
    except ConnectionError:
        raise AuroraError("closed") from None
    if (answer := await socket.receive()).type is not aiohttp.WSMsgType.TEXT:
        raise AuroraError(f"closed: {answer.data}")


def backlog(texts):
    outbox = Outbox()
    for text in texts:
        outbox.put(text)
    if outbox.overflowed.is_set():
        raise AuroraError("overflowed")


limit("gateway: frame", 2 * 10**6, "2,000,000 char", send, lambda n: [IDLE_FRAME.ljust(n)], 3)
limit("gateway: fragments", 2 * 10**6, "2,000,000 char", send, fragments, far=4)
limit("gateway: bytes read", 8 * 10**6 - 1, "closed", huge_frame, far=10, step=2)
# The credit grows while the burst is read.
limit("gateway: burst", 2000, "1,000 frames", send, lambda n: [IDLE_FRAME] * n, far=5, step=500)
limit("gateway: clients", 64, "503", clients)
limit("gateway: frames waiting", 20_000, "overflowed", backlog, lambda n: ["a"] * n)
limit("gateway: MB waiting", 16, "overflowed", backlog, lambda n: ["a" * 10**6] * n, step=2)
limit(
    "gateway: picture",
    1_900_000,
    "1900000",
    lambda data: ImageInput.checked(image_base64=data),
    lambda n: "A" * n,
    10,
)
for shape, frame in {
    "deep JSON": '{"op":"publish","topic":"a","msg":' + "[" * 10**6,
    "a long number": '{"op":"set_level","id":' + "9" * 10**6 + "}",
    "many bad items": publishing("/body/display", '{"lines":[' + "1," * 990_000 + "1]}"),
    "many unknown keys": json.dumps(
        {"op": "publish", "topic": "/body/stop", "msg": dict.fromkeys(range(150_000), 1)}
    ),
}.items():
    awkward(f"gateway: {shape}", send, lambda frame=frame: [frame])


def with_grace(job):
    async def run(given):
        async with running_grace({"model.url": ModelServer().url, "embedder.model": "none"}) as her:
            await job(her, given)

    return lambda given: run_fast(run(given))


@with_grace
async def chat(grace, texts):
    for text in texts:
        grace.bus.publish(topics.NEURAL_INPUT, RawText(data=text))
    await until(lambda: sum(response.ends_turn for response in grace.responses) >= len(texts))
    for response in grace.responses:
        if response.type == "error":
            assert "Internal" not in response.content
            raise AuroraError(response.content)


@with_grace
async def plan(grace, goal):
    await grace.call(missions.PLAN, missions.Assignment.checked(goal=goal))


@with_grace
async def start(grace, count):
    for _ in range(count):
        await grace.start("wait 10 minutes")


@with_grace
async def schedule(grace, count):
    for n in range(count):
        asked = missions.Appointment(goal=f"wait {n + 1} seconds", when="in 100 days")
        await grace.call(missions.SCHEDULE, asked)


@with_grace
async def name_places(grace, count):
    for n in range(count):
        await grace.name(f"spot {n}", Point(x=1, y=1))


@with_grace
async def import_batch(grace, count):
    records = [{"text": f"Note {n}."} for n in range(count)]
    await grace.memory(operations.IMPORT, operations.Batch.checked(records=records))


def remember(text):
    with Memory("a.db", embedder="none") as memory:
        memory.remember(text)
        memory.flush()
        assert memory.recall(text)


def words(chars):
    return ("my dog is called Rex and " * (chars // 25 + 1))[:chars]


limit("chat: characters", 100_000, "100,000", chat, lambda n: [words(n)], far=19)
limit("chat: turns waiting", 200, "200 messages", chat, lambda n: ["hello"] * n, far=10)
limit("memory: characters", 100_000, "100,000", remember, words)
limit("memory: records in a batch", 500, "500 items", import_batch)
limit("memory: places", 200, "200 names", name_places)
limit(
    "mission: goal characters", 2000, "2000 char", plan, lambda n: "go to the" + "hall".rjust(n - 9)
)
limit("mission: clauses", 40, "40 parts", plan, lambda n: "wait 1 second. " * n, far=3)
limit("mission: under way", 20, "20 missions", start)
limit("mission: schedules", 100, "100 schedules", schedule)
for unit in " ", "\n", "a", "1", ".", "'a ", "if ", "twice ":
    awkward(
        f"chat: {unit!r} throughout", chat, lambda u=unit: [f"what is {u * (99_000 // len(u))} x?"]
    )
    awkward(
        f"mission: {unit!r} throughout",
        plan,
        lambda u=unit: f"go to the hall {u * (1980 // len(u))} x",
    )


@in_loop
async def fetch(answers):
    site = WebSite()
    for path, answer in answers.items():
        site.serve(path, answer)
    async with open_fetcher([site.host]) as fetcher:
        await fetcher.fetch(site.url + "/0")


def zipped(size):
    return {"/0": Answer(gzip.compress(b"a" * size, 1), headers={"Content-Encoding": "gzip"})}


def redirects(count):
    return {f"/{n}": redirect(f"/{n + 1}") for n in range(count)} | {f"/{count}": "Here."}


def long_address(chars):
    """With a port of five digits."""
    path = "/" + "a" * (chars - len("http://127.0.0.1:12345/"))
    return {"/0": redirect(path), path: "Here."}


limit("web: bytes, unzipped", 10**7, "10 MB", fetch, zipped, far=30)
limit("web: redirects", 5, "5 times", fetch, redirects)
limit("web: address", 2000, "2,000 char", fetch, long_address, far=4)


def script_limit(name, most, words, code, limits=None, **more):
    @in_loop
    async def run(size):
        text = "#!/bin/sh\n" + code.replace("SIZE", str(size))
        folder = write_tool(
            Path("tool").absolute(), text, "run", may=["write"], limits=limits or {}
        )
        if not (result := await run_tool(folder)).ok:
            raise AuroraError(result.text)

    limit(f"script: {name}", most, words, run, **more)


script_limit("output", 64_000, "64 kB", "yes | head -c SIZE", step=2000, far=10**4)
script_limit("MB in a file", 16, "16 MB", "exec head -c SIZE000000 /dev/zero >/tmp/a")
script_limit(
    "MB in data",
    60,
    "64 MB",
    "for n in $(seq SIZE); do yes | head -c 1M >data/$n; done",
    step=10,
    far=4,
)
script_limit("files in data", 2000, "2,000 files", "cd data; seq SIZE | xargs touch", far=5)
script_limit(
    "MB of memory",
    240,
    "256 MB|memory",
    "exec dd if=/dev/zero of=/dev/null bs=SIZEM count=1",
    step=30,
    far=3,
)
script_limit(
    "processes", 30, "32 processes", "for n in $(seq SIZE); do sleep 1 & done; wait", step=4, far=3
)
script_limit("seconds, of 2", 1, "2 s", "sleep SIZE", {"seconds": 2}, step=2)
