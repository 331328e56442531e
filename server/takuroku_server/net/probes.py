"""What a supervisor, a proxy and Prometheus ask of a node."""

import os
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from websockets.http11 import Response

from takuroku_server.net import site
from takuroku_server.store.link import Store

SHARED_METRICS = "PROMETHEUS_MULTIPROC_DIR"


def liveness() -> Response:
    """It says nothing of Redis: restarting a node would not bring Redis back."""
    return site.text(HTTPStatus.OK, "ok")


def readiness(store: Store, *, is_draining: bool) -> Response:
    """One shard that is down stops only its own tables, so it must not take every node out of service."""
    if is_draining:
        return site.text(HTTPStatus.SERVICE_UNAVAILABLE, "draining")
    if not any(store.health):
        return site.text(HTTPStatus.SERVICE_UNAVAILABLE, "Redis cannot be written to")
    return site.text(HTTPStatus.OK, "ready")


def metrics() -> Response:
    """Any worker answers for all of them."""
    registry = REGISTRY
    if SHARED_METRICS in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    response = site.text(HTTPStatus.OK, generate_latest(registry).decode().rstrip())
    del response.headers["Content-Type"]
    response.headers["Content-Type"] = CONTENT_TYPE_LATEST
    return response
