"""Starting, restarting and ending the real processes."""

import os
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest
from diagnostic_msgs.msg import DiagnosticStatus

from support.graph import ros_peer
from support.stack import AURORA, BY_MEANING, alive, aurora, aurora_json, until

CNC = [sys.executable, "-c", "from aurora.ros.executables import cnc; cnc()"]
NODES = {"body", "mcc", "gce", "cnc", "gateway", "voice", "igniter"}


def all_ok(peer):
    statuses = peer.diagnostics
    return set(statuses) == NODES and all(s.level == DiagnosticStatus.OK for s in statuses.values())


def began_at(process):
    """A fork has one thread until its turn comes."""
    _, second, *_ = Path(f"/proc/{process.pid}/task").iterdir()
    return psutil.Process(int(second.name)).create_time()


def test_nodes_start_in_order_and_each_is_restarted(stack):
    with ros_peer() as peer:
        stack.start(**BY_MEANING)
        until(lambda: all_ok(peer))
        starts = [began_at(stack.process_of(node)) for node in ("body", "cnc", "gateway")]
        assert starts == sorted(starts)
        for node in ("body", "gateway", "cnc"):
            killed = stack.process_of(node)
            killed.kill()
            until(lambda node=node, old=killed: stack.process_of(node) not in (None, old))
        # Sent while the brain is still starting.
        assert aurora("chat", "hello").stdout == "Noted, thank you.\n"
        until(lambda: all_ok(peer))


def test_a_turn_ends_when_the_brain_is_killed_under_it(stack, model_server):
    model_server.say("Well", threading.Event())
    stack.start()
    chat = subprocess.Popen(
        [*AURORA, "chat", "hello", "--session", "work"], stderr=subprocess.PIPE, text=True
    )
    until(lambda: model_server.requests)
    stack.process_of("cnc").kill()
    assert "restarted" in chat.communicate(timeout=120)[1]
    assert chat.returncode == 1


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_no_process_is_left_behind(stack, number):
    # While recall's models load, in threads that must not keep a process alive.
    processes = stack.start(**BY_MEANING).processes()
    assert len(processes) == 4
    if number == signal.SIGINT:
        assert stack.stop() == 0
    else:
        stack.igniter.kill()
    until(lambda: not any(map(alive, processes)))
    assert "Traceback" not in stack.log.read_text()


def test_the_stack_is_usable_while_the_model_loads(stack, model_server):
    model_server.loading = True
    with ros_peer() as peer:
        stack.start()
        until(lambda: "gce" in peer.diagnostics and "Waiting" in peer.diagnostics["gce"].message)
    chat = subprocess.Popen(
        [*AURORA, "chat", "hello"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    assert "Waiting for the model" in chat.stderr.readline()
    until(lambda: "I've seen the" in aurora("chat", "what have you seen?").stdout)
    model_server.loading = False
    assert chat.communicate(timeout=120)[0] == "Noted, thank you.\n"


def test_a_taken_port_or_a_second_start_is_refused_clearly(stack):
    with socket.create_server(("127.0.0.1", stack.port)):
        assert stack.start(wait=False).igniter.wait(120) == 1
    assert f"Port {stack.port} is in use" in stack.log.read_text()
    stack.start(profile="desk")
    # Its forks have the same stderr, so this returns only once they are gone too.
    assert "already up" in aurora("up", check=False).stderr
    assert "already up" in subprocess.run(CNC, capture_output=True, text=True, timeout=60).stderr
    assert aurora_json("config", "profile") == {"profile": "desk"}


def test_brain_nodes_run_alone_by_ros_parameters_and_the_cli_finds_them(model_server):
    url = f"model.url:={model_server.url}"
    nodes = [
        subprocess.Popen([*CNC, "--ros-args", "-p", f"stack.nodes:={node}", "-p", url])
        for node in ("cnc", "mcc", "gce")
    ]
    try:
        with ros_peer() as peer:
            peer.wait_for_brain()
            until(lambda: len({beat["pid"] for beat in peer.heard["/cns/health"]}) == 3)
            until(Path(os.environ["AURORA_HOME"], "memory.db").exists)
        assert aurora("chat", "hello").stdout == "Noted, thank you.\n"
        assert aurora_json("memory", "stats")["episodes"] == 2
    finally:
        for node in nodes:
            node.terminate()
        assert [node.wait(30) for node in nodes] == [0, 0, 0]
