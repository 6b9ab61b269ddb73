"""The soak's week has the fault itself: a restart after the clock was put back."""

import re
from pathlib import Path

import pytest

from aurora.ros.ports import PROFILES, fresh_port


def offset():
    with fresh_port() as variables:
        return int(re.search(r"<offsetd3>(\d+)", Path(variables[PROFILES]).read_text())[1])


@pytest.mark.parametrize(("domain", "fresh"), [(0, 500), (101, 500), (232, 1)])
def test_ports_are_fresh_and_exist_in_every_domain(monkeypatch, domain, fresh):
    monkeypatch.delenv(PROFILES, raising=False)
    monkeypatch.setenv("ROS_DOMAIN_ID", str(domain))
    offsets = {offset() for _ in range(500)}
    assert len(offsets) == fresh
    assert 7400 + 250 * domain + max(offsets) + 2 * 30 <= 65535


def test_the_owners_own_profiles_stay_in_force(monkeypatch):
    monkeypatch.setenv(PROFILES, "mine.xml")
    with fresh_port() as variables:
        assert not variables
