"""The links that lead to the page."""

import io
import ipaddress
import socket

import psutil

from aurora.channels.gateway.address import LOOPBACK_OF, Address
from aurora.contracts.home import gateway_token
from aurora.contracts.settings import Settings

# Bridges and tunnels, which a phone on the same Wi-Fi cannot reach. A Jetson's USB port is l4tbr0.
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "l4tbr", "tun", "tailscale", "wg")


def page_links(settings: Settings) -> list[str]:
    """The link for this machine, then those for the LAN, likeliest first."""
    others = _lan_links(settings)
    if not others and (host := settings.https_host()):
        others = [_link(settings, host, "https")]
    return [*dict.fromkeys([_link(settings, settings.gateway.host), *others])]


def invitation(settings: Settings) -> str:
    first, *others = page_links(settings)
    lan = _lan_links(settings)
    lines = [f"Open {first}", *(f"{'On the LAN' if lan else 'Or'}: {link}" for link in others)]
    if lan:
        import segno

        code = io.StringIO()
        segno.make_qr(lan[0]).terminal(code, compact=True)
        lines += ["Scan this with a phone on the same network:", code.getvalue().rstrip("\n")]
    return "\n".join(lines)


def _lan_links(settings: Settings) -> list[str]:
    if host := settings.https_host():
        return [_link(settings, name, "https") for name in lan_hosts(host)]
    return [_link(settings, name) for name in lan_hosts(settings.gateway.host)]


def _link(settings: Settings, host: str, scheme: str = "http") -> str:
    port = settings.gateway.port + (scheme == "https")
    return Address(host=host, port=port, token=gateway_token()).url(scheme)


def lan_hosts(host: str) -> list[str]:
    if host not in LOOPBACK_OF:
        return [host] if _reaches_lan(host) else []
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    interfaces = psutil.net_if_addrs()
    return [
        entry.address
        for name in sorted(interfaces, key=lambda name: name.startswith(VIRTUAL_INTERFACES))
        for entry in interfaces[name]
        if name not in down and entry.family == family and _reaches_lan(entry.address)
    ]


def _reaches_lan(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() != "localhost"
    return not (address.is_loopback or address.is_link_local)
