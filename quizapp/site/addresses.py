"""The addresses at which a server can listen and be reached."""

import ipaddress
import socket

import ifaddr

from content.errors import InputError

_EVERY_INTERFACE = {"0.0.0.0", "::"}
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "utun", "tun", "vEthernet")


def try_address(host: str, port: int) -> tuple[str, int]:
    """Left to Daphne, a port in use is only logged. Port 0 comes back as a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            address, bound = probe.getsockname()[:2]
            return address, bound
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host} port {port}: {reason.rstrip('.')}.") from None


def list_reachable(host: str) -> list[str]:
    """Host names to print. 0.0.0.0 means nothing to a phone, so each real address stands in."""
    if host not in _EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    adapters = sorted(ifaddr.get_adapters(), key=lambda a: a.nice_name.startswith(_VIRTUAL))
    found = (
        ipaddress.ip_address(ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)
    )
    return ["127.0.0.1", *(str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local))]


def list_allowed(host: str) -> list[str]:
    name = socket.gethostname()
    return [*list_reachable(host), host, name, f"{name}.local"]
