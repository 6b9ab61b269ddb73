"""ROS domains in which a test or a benchmark cannot meet a running Aurora."""

import random

import psutil

# DDS gives each domain this range of UDP ports.
FIRST_PORT, PORTS_EACH = 7400, 250
# Higher ones reach the ports that Linux hands out.
LAST_DOMAIN = 101


def busy_domains():
    ports = (socket.laddr.port for socket in psutil.net_connections("udp") if socket.laddr)
    return {(port - FIRST_PORT) // PORTS_EACH for port in ports}


def free_domains():
    """In a random order, so that two runs that start together seldom take the same."""
    free = sorted(set(range(1, LAST_DOMAIN + 1)) - busy_domains())
    return random.SystemRandom().sample(free, len(free))
