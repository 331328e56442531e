"""How a node faces the network."""

import contextlib
import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

LOOPBACK = ipaddress.ip_network("127.0.0.0/8"), ipaddress.ip_network("::1")


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8640
    public_url: str | None = None
    rate_limit: bool = True
    proxies: tuple[Network, ...] = LOOPBACK
    drain_seconds: float = 0

    def caller(self, peer: str, forwarded_for: Sequence[str]) -> str:
        """Whom the limits on one address count against: the nearest hop that is not a trusted proxy."""
        address, hops = ipaddress.ip_address(peer), ",".join(forwarded_for).split(",")
        with contextlib.suppress(ValueError):
            while hops and any(address in network for network in self.proxies):
                address = ipaddress.ip_address(hops.pop().strip())
        if isinstance(address, ipaddress.IPv6Address):
            # A household is given a whole /64.
            return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
        return str(address)

    def allows(self, origin: str | None, host_header: str | None) -> bool:
        """A page may connect if it came from this server. Programs send no Origin."""
        if origin is None or origin == self.public_url:
            return True
        try:
            page = urlsplit(origin)
            if page.netloc != host_header:
                return False
            # Any other name could be a stranger's, pointed at this address.
            return page.hostname in ("localhost", self.host) or bool(ipaddress.ip_address(page.hostname or ""))
        except ValueError:
            return False


def origin_of(url: str) -> str:
    """As a browser would send it. Raises ValueError for anything but a site's root."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
        raise ValueError("give a site's address with no path, such as https://table.example.org")
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
    usual = parts.port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{host}" if usual else f"{parts.scheme}://{host}:{parts.port}"
