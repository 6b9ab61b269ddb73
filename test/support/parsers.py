"""Aurora's own parsers, each with valid samples to damage.

A trial reads the bytes and uses the result. It may raise `AuroraError`, and nothing else. It
writes in the working folder and the home.
"""

import asyncio
import io
import json
import math
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np
from PIL import Image

from aurora.agency.planning.goal_reading import read_goal
from aurora.agency.planning.mentions import Names
from aurora.agency.planning.timetable import parse_when, split_time
from aurora.agency.skills.library import Library
from aurora.agency.skills.reading import read_skill
from aurora.agency.stepper import Stepper
from aurora.agency.tools.manifest import read_manifest
from aurora.agency.understanding.gazetteer import Gazetteer
from aurora.body.hardware import ld19, ugv_protocol
from aurora.body.hardware.odometry import Odometry
from aurora.body.loading import load_world
from aurora.body.protocol import Observation
from aurora.body.saved_map import SavedMap
from aurora.channels.gateway.conversation import Conversation
from aurora.channels.gateway.relay import Relay
from aurora.contracts import configuration, maps
from aurora.contracts.bus import LocalBus
from aurora.contracts.errors import AuroraError
from aurora.contracts.home import CONFIG
from aurora.contracts.periods import find_period
from aurora.contracts.robot_settings import UgvSettings
from aurora.contracts.times import parse_end
from aurora.contracts.tools import ToolSpec
from aurora.memory.transfer.reading import rows_of
from aurora.memory.transfer.staging import Staging
from fakes.beast import ld19_packet
from fakes.firmware import VERSIONS, Firmware
from support.home import furnished_map

NOW = datetime(2027, 3, 27, 20, 0, tzinfo=ZoneInfo("Europe/Berlin"))


class Parser(NamedTuple):
    trial: Callable[[bytes], object]
    samples: list[bytes]


PARSERS: dict[str, Parser] = {}


def parser(*samples):
    def register(trial):
        given = [each.encode() if isinstance(each, str) else each for each in samples]
        PARSERS[trial.__name__] = Parser(trial, given)
        return trial

    return register


def saved(name, data):
    (path := Path(name)).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def fed(reader, stream):
    """In pieces, of a size that differs from stream to stream."""
    size = 20 + sum(stream) % 700
    pieces = (stream[at : at + size] for at in range(0, len(stream), size))
    return [found for piece in pieces for found in reader.feed(piece)]


def text_of(data):
    return data.decode(errors="replace")


TURN = b"".join(ld19_packet(9.6 * n, range(500 + n, 512 + n)) for n in range(37))
BODIES = [ld19_packet(angle, range(900, 912))[:-1] for angle in (340, 350, 0, 10)]


def _after_lidar_noise(noise):
    turns = fed(ld19.Turns(), TURN + noise + TURN * 2 + TURN[: ld19.PACKET_BYTES])
    assert np.array_equal(turns[-1].metres, ld19.points_of([TURN])[1])
    for turn in turns:
        assert np.isfinite([*turn.degrees, *turn.ages_s, turn.seconds]).all()
        assert not (turn.metres < ld19.RANGE_MIN_M).any()


@parser(TURN)
def lidar(data):
    _after_lidar_noise(data)


@parser(*BODIES)
def lidar_with_a_right_crc(data):
    body = (ld19.HEADER + data[2:]).ljust(46, b"\0")[:46]
    _after_lidar_noise((body + bytes([ld19.crc(body)])) * 2)


def _feedback_of(version):
    firmware = Firmware(version)
    firmware.hear(ugv_protocol.set_up(pan_tilt=True))
    return firmware.run(0.05, (0.2, 0.2), 0.5)


@parser(*map(_feedback_of, VERSIONS))
def serial_feedback(data):
    lines = fed(ugv_protocol.Lines(), data + b'\n{"T":1001,"L":0.125,"R":0.25}\r\n')
    heard = list(filter(None, map(ugv_protocol.feedback_in, lines)))
    assert heard[-1][:2] == (0.125, 0.25)
    odometry = Odometry(UgvSettings().track_width_m, True, None)
    for count, feedback in enumerate(heard):
        odometry.add(feedback, 0.05, count * 0.05)
        assert all(map(math.isfinite, odometry.velocity))


def publishing(topic, data):
    return json.dumps({"op": "publish", "topic": topic, "msg": {"data": data}})


async def answers_to(*texts):
    """What the gateway says to these frames. It must then still answer a good one."""
    conversation, answers = Conversation(Relay(LocalBus(), None), "Grace"), []
    for text in texts:
        conversation.receive(text)
    assert not conversation.outbox.overflowed.is_set()
    conversation.outbox.put("end")
    while (answer := await conversation.outbox.get()) != "end":
        answers.append(json.loads(answer.encode()))
    # Long enough for the rate limit to admit one more.
    await asyncio.sleep(0.002 if len(texts) > 1000 else 0)
    conversation.receive('{"op":"call_service","service":"/a","id":"good"}')
    assert (
        json.loads(await asyncio.wait_for(conversation.outbox.get(), 60))["op"]
        == "service_response"
    )
    conversation.end()
    return answers


@parser(
    '{"op":"subscribe","id":"a","topic":"/gce/response","throttle_rate":10,"queue_length":2}\n'
    '{"op":"unsubscribe","id":"a","topic":"/gce/response"}',
    '{"op":"advertise","id":1,"topic":"/cns/neural_input","type":"std_msgs/String"}\n'
    + publishing("/cns/neural_input", "stop"),
    '{"op":"fragment","id":"f","data":"{\\"op\\":","num":0,"total":2}\n'
    '{"op":"fragment","id":"f","data":"\\"set_level\\"}","num":1,"total":2}',
    '{"op":"call_service","id":7,"service":"/rosapi/topics"}',
)
def gateway_frames(data):
    asyncio.run(answers_to(*text_of(data).split("\n")))


@parser(
    '/body/teleop {"sender":"page","stamp":1.5,"linear":0.2,"angular":0}',
    '/body/emergency_stop {"engaged":true}',
    '/body/display {"lines":["a","b"]}',
    '/cns/rl_reward {"response_id":"a","reward_type":"positive","intensity":1}',
    '/mcc/request {"id":"1","op":"list","args":{"limit":5,"session":"default"}}',
    '/cns/neural_input {"text":"stop","turn_id":"a"}',
)
def gateway_payloads(data):
    asyncio.run(answers_to(publishing(*text_of(data).partition(" ")[::2])))


def _walk(path):
    world = load_world(str(path), changes=3).after(10**9)
    assert len(world.cast(world.grid.centre(world.start), np.arange(4.0), 3)) == 4


@parser(
    "; A flat.\n#########\n#A.1+2.B#\n#ss.#..f#\n#########\n1 = lounge\n2 = kitchen\ns = sofa\n"
    "f = fridge\n@40 close 4,1\n@50 move 7,2 to 6,2\n@60 vanish 1,2\n@70 open 4,1\n"
)
def text_map(data):
    _walk(saved("map.txt", data))


@parser("type octile\nheight 3\nwidth 4\nmap\n@..T\n.GS.\nW..O\n")
def moving_ai_map(data):
    _walk(saved("map.map", data))


def _picture(kind):
    Image.new("L", (6, 5), 254).save(file := io.BytesIO(), kind)
    return file.getvalue()


DESCRIPTION = (
    "image: map.pgm\nresolution: 0.25\norigin: [-1.5, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\n"
    "free_thresh: 0.196\nmode: trinary\n"
)
PICTURES = [*map(_picture, ("PPM", "PNG", "BMP")), b"P2\n2 2\n1000\n999 999\n999 999\n"]


def _map_server(description, picture):
    saved("map.pgm", picture)
    path = saved(maps.PICTURE, description)
    with suppress(AuroraError):
        SavedMap(Path())
    _walk(path)


@parser(DESCRIPTION)
def map_server_yaml(data):
    _map_server(data, PICTURES[0])


@parser(*PICTURES)
def map_server_image(data):
    _map_server(DESCRIPTION, data)


@parser(
    '{"position":[4,1],"energy":57,"sensor_radius":3,"north":"Wall","east":"Empty","south":"Wall",'
    '"west":"Battery","nearby_objects":[{"type":"Battery","position":[7,1]}]}'
)
def observation(data):
    Stepper().act(Observation.decode(text_of(data))).line()


def _show(skill):
    """What the page and the CLI do with one."""
    ToolSpec(name="a", description=skill.description, parameters=skill.parameters).encode()
    json.dumps([skill.document.data, skill.instructions], ensure_ascii=False).encode()


@parser(
    *(path.read_bytes() for path in sorted(CONFIG.glob("skills/*.yaml"))),
    "parameters:\n  n: {type: integer, default: 2, minimum: 1}\n  to: {type: places, default: a}\n"
    "steps:\n- repeat: $n\n  until: n > 1\n  steps:\n  - &a {say: hello, retries: 2}\n  - *a\n",
)
def skill(data):
    _show(read_skill(saved("skill.yaml", data)))


@parser(*(path.read_bytes() for path in sorted(CONFIG.glob("skills/*/SKILL.md"))))
def playbook(data):
    _show(read_skill(saved("playbook.md", data)))


@parser(
    "name: count\ndescription: Counts.\nparameters:\n  text: text\n  n: {type: number, default: 1}"
    "\nmay: [write]\nsecrets: MY_KEY\nlimits: {seconds: 30, memory_mb: 256}\n"
)
def tool_manifest(data):
    saved("tool.yaml", data)
    read_manifest(Path.cwd())[0].model_dump_json()


@parser(
    "# Mine.\nprofile: desk\nowner:\n  name: Ana\n  timezone: Europe/Berlin\ngateway.port: 9413\n",
    "gateway: {port: 9413}\nweb.private_hosts: [wiki.lan:80]\nmodel.url: http://pc.test/v1\n"
    "mcp:\n  servers:\n    house: {command: lamp, args: [a], timeout_s: 5}\n",
)
def settings(data):
    path = saved(configuration.home_file(), data)
    with suppress(AuroraError):
        configuration.load_settings().model_dump_json()
    configuration.save_settings(path, {"owner.name": "Bo"}, unset=["gateway.port"])


def stage(path):
    """Checks a file as `aurora memory import` does, and counts its records."""
    with closing(Staging(NOW.tzinfo, "dmy")) as staging:
        for row in rows_of(path, "utf-8-sig"):
            staging.add(row)
        if staging.problems:
            raise AuroraError(staging.problems[0])
        return sum(map(len, staging.batches()))


@parser(
    '{"id":1,"text":"Hello","speaker":"user","at":"2026-03-30T14:05+01:00","pinned":true}\n'
    '{"text":"A cup","kind":"seen","world":"real","turn_id":"a","source_id":7,"at":1774875900}\n'
)
def import_jsonl(data):
    stage(saved("a.jsonl", data))


@parser('id,text,speaker,at\r\n1,"Hello, ""you""",user,30/03/2026 14:05\r\n2,\'=1,Ana,46111.5\r\n')
def import_csv(data):
    stage(saved("a.csv", data))


@parser(
    '2026-03-30T14:05:00||{"user": "Hello", "assistant": "<think>a</think>Hi \\u00e9"}',
    '2026-03-30 14:05|user|{"text": "Hello"}',
)
def import_agi(data):
    at, speaker, content, *_ = *text_of(data).split("|", 2), "", ""
    Path("a.db").unlink(missing_ok=True)
    with closing(sqlite3.connect("a.db", isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute("CREATE TABLE episodes (id, timestamp NUMERIC, speaker NUMERIC, content)")
        db.execute("INSERT INTO episodes VALUES (1, ?, ?, ?)", (at, speaker, content))
    stage(Path("a.db"))


@parser("2026-03-30T14:05+01:00", "30 March 2026 2:05 pm", "3/30/26 14:05 UTC+1", "1774875900")
def time_of_day(data):
    parse_end(text_of(data), NOW.tzinfo, "mdy").isoformat()


@parser("what did I say 3 weeks ago", "on 30 March 2026", "in the last 2 years", "summer 2026")
def period(data):
    find_period(text_of(data), NOW)


@parser(
    "every evening at 9 patrol",
    "patrol on weekdays at 7 pm",
    "every Monday and Friday at 7:30, patrol",
    "patrol every 2 hours",
    "in ten minutes patrol",
    "patrol tonight at 11",
)
def schedule(data):
    when = parse_when(split_time(text_of(data))[0] or text_of(data), NOW)
    assert when.next_after(NOW).timestamp() > NOW.timestamp()
    when.in_words(NOW)


@cache
def _home():
    return Names(Gazetteer(furnished_map()), [], "Grace"), Library(None)


@parser(
    "go to the hall, wait 2 minutes and come back 3 times",
    'drive forward 1.5 metres, turn left 90 degrees and say "hello"',
    "if your battery is below 40 percent, charge; otherwise patrol the study and the hall",
)
def goal(data):
    read_goal(text_of(data), *_home())
