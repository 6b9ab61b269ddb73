import os
import socket
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from aurora.contracts.providers import PROVIDERS
from fakes.model_server import ModelServer
from support.days import Days
from support.domains import free_domains
from support.stack import Stack

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# One domain a worker, on this machine alone, so that tests never hear a real robot or each other.
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and "AURORA_TEST_DOMAINS" in os.environ:
    os.environ["ROS_DOMAIN_ID"] = os.environ["AURORA_TEST_DOMAINS"].split()[int(worker[2:])]
else:
    domains = [str(domain) for domain in free_domains()]
    os.environ.update(ROS_DOMAIN_ID=domains[0], AURORA_TEST_DOMAINS=" ".join(domains))
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"
else:
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"


@pytest.fixture(autouse=True)
def aurora_home(tmp_path, monkeypatch):
    """Every test has its own home and working folder, and none of the developer's secrets."""
    monkeypatch.setenv("AURORA_HOME", str(tmp_path / "home"))
    keys = [variable for provider in PROVIDERS.values() for variable in provider.variables]
    keys += ["AURORA_WEB_MODEL_KEY", "AURORA_REFLECTION_MODEL_KEY", "AURORA_MAIL_PASSWORD"]
    keys += ["TELEGRAM_BOT_TOKEN", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"]
    for variable in "AURORA_TOKEN", "AURORA_MODEL_KEY", *keys:
        # Set first, so that what a test's `.env` loads is undone too.
        monkeypatch.setenv(variable, "")
        monkeypatch.delenv(variable)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def days():
    with closing(Days()) as days:
        yield days


@pytest.fixture
def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def data():
    """The folder of public data sets, which are not part of the repository."""
    if not os.environ.get("AURORA_DATA"):
        pytest.skip("AURORA_DATA is not set")
    return Path(os.environ["AURORA_DATA"])


@pytest.fixture
def model_server():
    server = ModelServer()
    yield server
    server.stop()


@pytest.fixture
def stack(model_server, free_port, tmp_path):
    """The real graph with the fake model, not yet started: call `start()`.

    Recall's models take seconds to load, so a test that needs them starts with `**BY_MEANING`.
    """
    settings = {"model.url": model_server.url, "embedder.model": "none"}
    stack = Stack(free_port, tmp_path / "stack.log", settings)
    yield stack
    stack.stop()
